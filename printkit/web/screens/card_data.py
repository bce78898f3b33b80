"""Fetching every card, as `printkit cards sync` does."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from printkit.cards.scryfall import bulk_records
from printkit.cards.store import Store
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.web.open_kit import session

routes = Blueprint("card_data", __name__)


@routes.post("/cards/sync")
def sync() -> ResponseReturnValue:
    shop, received = session(), 0
    if shop.offline:
        raise PrintkitError("printkit was started offline, so it fetches nothing. Start it again without that.")

    def advance(chunk: int, _total: int) -> None:
        nonlocal received
        received += chunk
        shop.step = f"Fetching cards from Scryfall: {received // limits.MIB} MB"

    with shop.working():
        count = Store().save(bulk_records(shop.report(), advance), "sync")
        shop.forget()
    return {"cards": count}
