"""Choosing the printing that each card is pictured in."""

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from printkit.cards import names, scryfall
from printkit.cards.library import Library
from printkit.cards.picture_cache import PictureCache
from printkit.cards.picture_library import PictureLibrary
from printkit.cards.printings import Printing, PrintingRequest
from printkit.common.report import PrintkitError, Report
from printkit.reading.pictures import Jpeg
from printkit.web.open_kit import OpenKit, session
from printkit.web.problems import problems_of
from printkit.web.tabs import Tab

routes = Blueprint("printings", __name__)
TABS = (Tab("Pictures", "printings.cards", lambda kit: bool(kit.loaded and kit.loaded[1].cards.pictures), place=2),)


class _Pictured(Struct):
    name: str
    printing: Printing
    # The card's key under [cards.printings] in the kit file, if it has one.
    chosen_as: str


@routes.get("/kits/<name>/pictures")
def cards(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    draft = kit.draft()
    printings = draft.plan.pictures.printings if draft.plan else {}
    shown = {(wanted.name, each.id): each for wanted, each in printings.items() if wanted.name and each.sides}
    pictured = [_Pictured(card, shown[card, id], _chosen_as(kit, card)) for card, id in sorted(shown)]
    return render_template("printings.html", kit=kit, cards=pictured, faults=problems_of(kit, draft.report))


@routes.get("/kits/<name>/pictures/choices")
def choices(name: str) -> ResponseReturnValue:
    kit, card, page = OpenKit(name), request.args.get("card", ""), max(1, request.args.get("page", 1, int))
    if kit.session.offline:
        raise PrintkitError("printkit was started offline, so it cannot list printings. Start it again without that.")
    try:
        found, has_more = scryfall.printings_of(card, page, Report())
    except scryfall.Unavailable as reason:
        raise PrintkitError(f"Scryfall is not available ({reason}). Try again later.") from reason
    printings = [each for each in found if each.sides and each.answers(PrintingRequest(card))]
    # Cached, so that the thumbnails, and the build that follows a choice, need not ask Scryfall again.
    PictureCache().save_printings({PrintingRequest(card, each.code): each for each in printings})
    shown = {"card": card, "chosen_as": _chosen_as(kit, card), "now": request.args.get("now")}
    return render_template("printing-choices.html", kit=kit, printings=printings, page=page, has_more=has_more, **shown)


@routes.get("/pictures/<id>.jpg")
def thumbnail(id: str) -> ResponseReturnValue:
    """A printing's picture, served through the cache, since the page loads nothing from any other host."""
    library, wanted = PictureLibrary(Library(Report(), session().offline)), PrintingRequest("", id)
    printing = library.printings([wanted]).get(wanted) if "id" in wanted.identifier else None
    if not printing or not printing.sides:
        abort(404)
    side = printing.sides[0]
    held = PictureCache().pictures([side.whole])
    photo = held.get(side.whole) or library.pictures([side.thumbnail])[side.thumbnail]
    if not isinstance(photo, Jpeg):
        abort(404)
    return Response(photo.data, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})


def _chosen_as(kit: OpenKit, card: str) -> str:
    written = kit.loaded[1].cards.printings if kit.loaded else {}
    return next((key for key in written if names.key(key.split(" // ")[0]) == names.key(card)), "")
