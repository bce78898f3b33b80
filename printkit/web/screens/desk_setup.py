"""An event's names and settings, and pairing its first round."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from msgspec import structs

from printkit.common.report import PrintkitError
from printkit.event.clock import RoundClock
from printkit.event.commands import PairRound
from printkit.kit.model import EventOptions
from printkit.web.kit_folder import FolderFiles
from printkit.web.list_files import ROSTER, list_file
from printkit.web.open_event import OpenEvent
from printkit.web.open_kit import posted
from printkit.web.problems import problems_of
from printkit.web.settings_form import settings_of
from printkit.web.step_news import PostedVersions

routes = Blueprint("desk_setup", __name__, url_prefix="/kits/<name>/event")
_PAIRING, _USUAL_PAIRING = ("event", "pairing"), "swiss"


def _with_its_pairing(kit: OpenEvent) -> dict[Path, bytes]:
    """The kit file with the page's default pairing written in, or nothing if it already sets a pairing."""
    return {kit.path: kit.with_edits([(_PAIRING, _USUAL_PAIRING)])} if kit.written(_PAIRING) is None else {}


@routes.get("/setup")
def opened(name: str) -> ResponseReturnValue:
    kit = OpenEvent(name)
    if not kit.loaded:
        return redirect(url_for("make.kit_file", name=name))
    if kit.has_dealt_campaign():
        return render_template("desk-at-war.html", kit=kit)
    settings = {setting.key[-1]: setting for setting in settings_of(EventOptions, kit.written, ROSTER[:1])}
    if not (has_begun := kit.has_begun()):
        settings["pairing"] = structs.replace(settings["pairing"], default=_USUAL_PAIRING)
    roster = list_file(kit, ROSTER)
    # Play goes on at the desk while this page is open, and does not outdate it.
    kit.versions = {file: version for file, version in kit.versions.items() if file in (name, roster.name)}
    return render_template("desk-setup.html", kit=kit, settings=settings, roster=roster, has_begun=has_begun)


@routes.get("/outlook")
def outlook(name: str) -> ResponseReturnValue:
    """A summary of the event that these names and settings would give. Nothing is saved."""
    kit = OpenEvent(name)
    found = {"is_event": bool(kit.options), "has_begun": kit.has_begun(), "summary": "", "faults": ()}
    text = list_file(kit, ROSTER).text
    if kit.options and (text is None or text.strip() or found["has_begun"]):
        held = {} if found["has_begun"] else _with_its_pairing(kit)
        with kit.session.working():
            draft = kit.session.trial(kit.path, FolderFiles(kit.folder, held))
        found |= {"summary": draft.plan.tips[0].cause if draft.plan else "", "faults": problems_of(kit, draft.report)}
    return render_template("desk-outlook.html", kit=kit, **found)


@routes.post("/start")
def start(name: str) -> ResponseReturnValue:
    kit, seen = OpenEvent(name), posted(PostedVersions).seen
    with kit.session.working():
        if not kit.options:
            raise PrintkitError("Add the players' names first.")
        if not kit.has_begun():
            for path in (kit.path, kit.options.roster):
                kit.folder.check_unchanged(path, seen)
            settled = _with_its_pairing(kit)
            # The kit is tried in memory first, so that a refused start changes no file.
            if problems := kit.session.trial(kit.path, FolderFiles(kit.folder, settled)).report.problems:
                raise PrintkitError(problems)
            kit.save(settled, seen, "the way of pairing")
            kit.give(PairRound(), None)
            if kit.clock() not in (None, RoundClock()):
                kit.save_clock(RoundClock())
    return {"go": url_for("desk.opened", name=name)}
