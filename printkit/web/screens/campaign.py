"""Campaign: give commands on the map, undo them, and print what they changed."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct, structs

from printkit.common.report import PrintkitError, Report
from printkit.pipeline.changes import changes_due
from printkit.publish.actions.build import CommandResult
from printkit.publish.actions.undo import Direction
from printkit.publish.output.ledger import read_ledger
from printkit.publish.staging.freshness import contents_of
from printkit.sheets.theme import load_styles
from printkit.variants.setup import StatusCommand
from printkit.variants.war.rules.play.commands import CampaignCommand
from printkit.variants.war.rules.play.status_view import CampaignState, campaign_state
from printkit.variants.war.sheets.screen_map import screen_map
from printkit.web.kit_folder import FolderFiles
from printkit.web.open_kit import OpenKit, posted
from printkit.web.problems import problems_of
from printkit.web.step_news import PostedVersions, StepNews, step_as_posted
from printkit.web.tabs import Tab
from printkit.web.theme_assets import svg_of


def _has_campaign(kit: OpenKit) -> bool:
    return bool(kit.loaded and kit.loaded[0].has_campaign and not kit.loaded[1].event)


routes = Blueprint("campaign", __name__, url_prefix="/kits/<name>/campaign")
TABS = (Tab("Campaign", "campaign.opened", _has_campaign, place=6),)


class _Posted(PostedVersions):
    command: CampaignCommand


class _Paper(Struct):
    # The name of the part to print, or "changes".
    sheet: str


def _open(name: str) -> OpenKit:
    kit = OpenKit(name)
    if kit.loaded and not _has_campaign(kit):
        abort(404, "This kit has no campaign.")
    kit.watch_record()
    return kit


def _outcome(kit: OpenKit) -> CommandResult:
    draft = kit.draft(StatusCommand())
    if not draft.outcome:
        raise PrintkitError(draft.report.problems)
    return draft.outcome


def _state(kit: OpenKit) -> CampaignState:
    return campaign_state(_outcome(kit).plan.state)


def _view(kit: OpenKit, outcome: CommandResult, news: StepNews, repairs: Sequence[str] = ()) -> dict[str, object]:
    state = campaign_state(outcome.plan.state)
    return {
        "kit": kit,
        "state": state,
        "atlas": screen_map(state),
        "repairs": repairs,
        "record": outcome.record,
        "news": news,
    }


def _view_afresh(kit: OpenKit, news: StepNews | None = None) -> dict[str, object]:
    """The template's values from the kit as it now stands. The page then watches every file that the kit names."""
    draft = kit.draft(StatusCommand())
    for path in draft.files.asked.keys() - {kit.places.box}:
        if kit.folder.holds(path) and not path.resolve().is_relative_to(kit.output.resolve()):
            kit.versions.setdefault(kit.folder.name_of(path.resolve()), kit.folder.version(path))
    if not draft.outcome:
        return {"kit": kit, "state": None, "faults": problems_of(kit, draft.report)}
    as_saved = structs.replace(draft.outcome, record=draft.outcome.stored.record)
    return _view(kit, as_saved, news or StepNews(), draft.outcome.plan.moves.forward)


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
    """The map as SVG, in full colour whatever the kit's ink. Its URL has the map's key, so a browser may cache it."""
    kit = _open(name)
    with kit.session.working():
        plan = _outcome(kit).plan
        drawn = screen_map(campaign_state(plan.state))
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


@routes.post("/command")
def command(name: str) -> ResponseReturnValue:
    kit, sent = _open(name), posted(_Posted)
    with kit.session.working():
        outcome = kit.give(sent.command, sent.seen)
        return _answer(kit, _view(kit, outcome, StepNews("Recorded", outcome.plan.step, outcome.plan.moves.forward)))


@routes.post("/settle")
def settle(name: str) -> ResponseReturnValue:
    kit = _open(name)
    with kit.session.working():
        outcome = kit.give(StatusCommand(), posted(PostedVersions).seen)
        news = StepNews("Recorded", "The changes to the kit are accepted.", outcome.plan.moves.forward)
        return _answer(kit, _view(kit, outcome, news))


@routes.post("/<any(undo, redo):direction>")
def step(name: str, direction: Direction) -> ResponseReturnValue:
    kit = _open(name)
    with kit.session.working():
        return _answer(kit, _view_afresh(kit, step_as_posted(kit, direction)))


@routes.get("/paper")
def paper(name: str) -> ResponseReturnValue:
    """The panel of sheets to print. Only what has changed is laid out."""
    kit = _open(name)
    with kit.session.working():
        outcome, changes = _outcome(kit), None
        plan, ledger, stored = outcome.plan, read_ledger(kit.output), outcome.stored
        if stored.boxed.paper:
            contents = contents_of(plan, {*ledger.parts, *stored.boxed.parts})[0]
            changes = changes_due(stored.box, stored.places.name, plan, outcome.record, contents, {})
        is_drawn = bool(ledger.parts) and not ledger.is_behind(outcome.record)
        return render_template("campaign-paper.html", kit=kit, plan=plan, changes=changes, is_drawn=is_drawn)


@routes.post("/build")
def build(name: str) -> ResponseReturnValue:
    """Builds one part, or the changes, from the campaign as it stands."""
    kit, sheet = _open(name), posted(_Paper).sheet
    built = kit.build(only=() if sheet == "changes" else (sheet,), command=StatusCommand())
    if sheet == "changes" and not built.changed_pages:
        return {}
    return {"download": url_for("printing.output_file", name=name, file=f"{sheet}.pdf")}
