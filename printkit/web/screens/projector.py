"""The projector's view of an event. It changes nothing."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from printkit.common.report import alphabetical, listed
from printkit.event.status_view import EventState, RoundState
from printkit.web.open_event import OpenEvent

routes = Blueprint("projector", __name__, url_prefix="/kits/<name>/projector")
# A stage of the cut with more lines than this could not be read across a room, so it is shown as a list.
_BRACKET_LINES = 8


class _Posting(Struct):
    name: str
    # The table's number, or 0 for a bye.
    table: int = 0
    about: str = ""


def _by_name(round: RoundState) -> list[_Posting]:
    postings = [_Posting(name) for name in round.byes]
    for table in round.tables:
        for seat, name in enumerate(table.players, 1):
            others = [other for side in table.sides if name not in side for other in side]
            about = f"plays {listed(others)}" if len(table.players) == 2 else f"seat {seat} of {len(table.players)}"
            postings.append(_Posting(name, table.number, about))
    return sorted(postings, key=lambda posting: alphabetical(posting.name))


def _what_the_room_wants(state: EventState) -> str:
    if state.next == "results":
        return "pairings"
    return "bracket" if state.next == "pair" and state.bracket and state.bracket.seeds else "standings"


def _view(kit: OpenEvent) -> dict[str, object]:
    view = kit.view() if kit.has_begun() else None
    if not (view and (state := view.state)):
        return {"kit": kit, "state": None}
    number, show = request.args.get("round", 0, int), request.args.get("show") or _what_the_room_wants(state)
    round = state.rounds[(number if 0 < number <= len(state.rounds) else state.seated) - 1]
    stages = state.bracket.stages if state.bracket else ()
    legible = [stage for stage in stages if sum(max(len(bout), 2) for bout in stage.bouts) <= _BRACKET_LINES]
    shown = {"round": round, "show": show, "postings": _by_name(round), "stages": legible}
    return {"kit": kit, "view": view, "state": state, **shown}


@routes.get("/")
def opened(name: str) -> ResponseReturnValue:
    return render_template("projector.html", **_view(OpenEvent(name)))


@routes.get("/view")
def view(name: str) -> ResponseReturnValue:
    kit = OpenEvent(name)
    return {"html": render_template("projector-view.html", **_view(kit)), "saved": kit.versions}
