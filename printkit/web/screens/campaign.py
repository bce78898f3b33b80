"""Campaign: give orders on the map, undo them, and print what they changed."""

from collections.abc import Sequence
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Struct, structs

from printkit.pipeline import Plan, composed
from printkit.publish.build import is_behind
from printkit.publish.ledger import read_ledger
from printkit.publish.staging import changes_due
from printkit.record import KitRecord, read_record
from printkit.report import PrintkitError, Report
from printkit.sheets.theme import load_styles
from printkit.variants import load_campaign_map, load_campaign_orders
from printkit.web.faults import faults_of
from printkit.web.kit_folder import FolderFiles, Versions
from printkit.web.look import svg_of
from printkit.web.open_kit import OpenKit, posted
from printkit.web.tabs import Tab


def _has_campaign(kit: OpenKit) -> bool:
    return bool(kit.loaded and kit.loaded[0].has_campaign and not kit.loaded[1].event)


routes = Blueprint("campaign", __name__, url_prefix="/kits/<name>/campaign")
TABS = (Tab("Campaign", "campaign.opened", _has_campaign, place=6),)


class _Command(Struct):
    seen: Versions
    order: dict[str, Any] = {}


class _News(Struct):
    """What was just done, and what people must move to match it."""

    heading: str = ""
    what: str = ""
    moves: Sequence[str] = ()


def _open(name: str) -> OpenKit:
    kit = OpenKit(name)
    if kit.loaded and not _has_campaign(kit):
        abort(404, "This kit has no campaign.")
    kit.watch_record()
    return kit


def _plan(kit: OpenKit) -> Plan:
    draft = kit.draft(in_play=True)
    if not draft.plan:
        raise PrintkitError(draft.report.problems)
    return draft.plan


def _state(kit: OpenKit) -> Any:
    return _plan(kit).state


def _record(kit: OpenKit) -> KitRecord:
    return read_record(kit.places.record, FolderFiles(kit.folder))


def _view(kit: OpenKit, plan: Plan, news: _News) -> dict[str, object]:
    record = _record(kit)
    last = record.to_undo()
    atlas = load_campaign_map().screen_map(plan.state)
    return {"kit": kit, "state": plan.state, "atlas": atlas, "repairs": plan.moves, "last": last, "news": news}


def _view_afresh(kit: OpenKit) -> dict[str, object]:
    """It also watches every file that the kit names."""
    draft = kit.draft(in_play=True)
    for path in draft.files.asked:
        if kit.folder.holds(path) and not path.resolve().is_relative_to(kit.output.resolve()):
            kit.versions.setdefault(kit.folder.name_of(path.resolve()), kit.folder.version(path))
    if not draft.plan:
        return {"kit": kit, "state": None, "faults": faults_of(kit, draft.report)}
    return _view(kit, draft.plan, _News())


def _answer(kit: OpenKit, view: dict[str, object]) -> Response:
    return jsonify(html=render_template("campaign-view.html", **view), saved=kit.versions)


@routes.get("/")
def opened(name: str) -> ResponseReturnValue:
    return render_template("campaign.html", **_view_afresh(_open(name)))


@routes.get("/view")
def view(name: str) -> ResponseReturnValue:
    kit = _open(name)
    return _answer(kit, _view_afresh(kit))


@routes.get("/atlas.svg")
def atlas(name: str) -> ResponseReturnValue:
    """In full colour, whatever the kit's ink. Its address has the map's key, so a browser may keep it."""
    kit = _open(name)
    with kit.workshop.working():
        plan = _plan(kit)
        drawn = load_campaign_map().screen_map(plan.state)
        if request.args.get("key") != drawn.key:
            abort(404)
        in_color = structs.replace(plan.kit, print=structs.replace(plan.kit.print, ink="full"))
        styles = load_styles(in_color, FolderFiles(kit.folder), Report())
        art = drawn.unlettered if "unlettered" in request.args else drawn.picture
        picture = svg_of(art, drawn.room.w, drawn.room.h, styles, "The map")
    picture.headers["Cache-Control"] = "max-age=3600"
    return picture


@routes.get("/forms/<any(battle, fortify, spells):form>")
def form(name: str, form: str) -> ResponseReturnValue:
    state = _state(_open(name))
    regions = {region.id: region for region in state.regions}
    attacks = {(each.region, attack.target): attack for each in state.choices for attack in each.attacks}
    origin, target = request.args.get("origin", ""), request.args.get("target", "")
    attack = attacks.get((origin, target))
    if (form == "battle" and not attack) or (form == "fortify" and not (origin in regions and regions[origin].owner)):
        raise PrintkitError("The map has changed, and that can no longer be done. Choose again.")
    found = {"state": state, "regions": regions, "origin": origin, "attack": attack}
    return render_template("campaign-forms.html", form=form, **found)


@routes.post("/order")
def order(name: str) -> ResponseReturnValue:
    kit, command = _open(name), posted(_Command)
    given = posted(load_campaign_orders().CampaignOrder, msgspec.json.encode(command.order))
    with kit.workshop.working():
        before = _plan(kit)
        try:
            plan = kit.give(given, command.seen)[0]
        except PrintkitError as error:
            # The rules would send people to a command, where this page has a button.
            if before.moves and type(error) is PrintkitError:
                raise PrintkitError("The kit has changed. Accept the changes above the map, and then go on.") from error
            raise
        after: Any = plan.state
        answer = _answer(kit, _view(kit, plan, _News("Recorded", plan.step, after.moves_from(before.state))))
    # The next order's `before` is made while people move the pieces.
    answer.call_on_close(lambda: kit.draft(in_play=True))
    return answer


@routes.post("/settle")
def settle(name: str) -> ResponseReturnValue:
    kit = _open(name)
    with kit.workshop.working():
        plan = kit.give(None, posted(_Command).seen)[0]
        news = _News("Recorded", "The changes to the kit are accepted.", plan.moves)
        return _answer(kit, _view(kit, _plan(kit), news))


@routes.post("/undo")
def undo(name: str) -> ResponseReturnValue:
    kit = _open(name)
    with kit.workshop.working():
        before = _state(kit)
        step = kit.undo(posted(_Command).seen).steps[-1]
        moves = [f"If this was done, reverse it: {move}" for move in reversed(step.moves)]
        news = _News("Undone", step.what, moves or _state(kit).moves_from(before))
        return _answer(kit, _view(kit, _plan(kit), news))


@routes.get("/paper")
def paper(name: str) -> ResponseReturnValue:
    """Only what has changed is laid out."""
    kit = _open(name)
    with kit.workshop.working():
        plan, record, ledger, changes = _plan(kit), kit.draft(in_play=True).record, read_ledger(kit.output), None
        if record and ledger.on_paper:
            watched = {*ledger.parts, *ledger.on_paper.pieces}
            contents = {part.name: composed(plan, part) for part in plan.parts if part.name in watched}
            changes = changes_due(ledger.on_paper, plan, contents, ledger.parts, record)
        is_drawn = bool(ledger.parts) and not plan.moves and not is_behind(kit.places)
        return render_template("campaign-paper.html", kit=kit, plan=plan, changes=changes, is_drawn=is_drawn)
