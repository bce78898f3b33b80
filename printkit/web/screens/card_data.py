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
    current, received = session(), 0
    if current.offline:
        raise PrintkitError("printkit was started offline, so it fetches nothing. Start it again without that.")

    def advance(chunk: int, _total: int) -> None:
        nonlocal received
        received += chunk
        current.step = f"Fetching cards from Scryfall: {received // limits.MIB} MB"

    with current.working():
        count = Store().save(bulk_records(current.report(), advance), "sync")
        current.forget()
    return {"cards": count}
