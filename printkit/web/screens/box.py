"""The box: see what the group has, say what is printed, lost or owned already, and undo any of these."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, listed
from printkit.publish.actions import edit_box
from printkit.publish.actions.list_box import contents_of_box
from printkit.publish.actions.mark_printed import mark_printed
from printkit.publish.actions.undo import Direction
from printkit.publish.output.ledger import read_ledger
from printkit.saved.box import GroupBox
from printkit.web.kit_folder import FolderFiles
from printkit.web.open_kit import OpenKit, posted, session

routes = Blueprint("box", __name__)


class _Lost(Struct):
    # The lost piece's id. Empty means the whole of the deck's set.
    id: str = ""
    deck: str = ""
    pages: tuple[int, ...] = ()


class _Deck(Struct):
    deck: str


class _Step(Struct):
    # The number of the step that is meant, or None for whichever is next.
    step: int | None = None


class _Owned(Struct):
    part: str
    copies: Annotated[int, Meta(ge=1, le=limits.PLAYERS)] | None = None


def _path() -> Path:
    return session().folder.within(session().box_path)


@routes.get("/box")
def opened() -> ResponseReturnValue:
    box = session().box()
    return render_template("box.html", box=box, held=contents_of_box(box))


@routes.post("/box/lost")
def lost() -> ResponseReturnValue:
    sent = posted(_Lost)
    return {"said": edit_box.lose(_path(), sent.id, sent.deck, pages=sent.pages) if sent.id or sent.deck else ""}


@routes.post("/box/recolour")
def recolour() -> ResponseReturnValue:
    return {"said": edit_box.recolour(_path(), posted(_Deck).deck)}


@routes.post("/box/<any(undo, redo):direction>")
def step(direction: Direction) -> ResponseReturnValue:
    meant = posted(_Step).step
    with session().working():
        if meant not in (None, session().box().changes):
            raise PrintkitError("The box has changed since then, so nothing was undone. Open the box to see it.")
        what = edit_box.step_box(_path(), direction)
        if direction == "undo" and (kit := session().box().undone[-1].kit):
            session().downloads(session().folder.path / kit).note_unmarked()
    return {"said": f"{'Undone' if direction == 'undo' else 'Redone'}: {what}"}


@routes.post("/kits/<name>/printed")
def printed(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    with kit.session.working():
        downloads, files = kit.session.downloads(kit.path), FolderFiles(kit.folder)
        ledger, before = read_ledger(kit.output), kit.session.box()
        if downloads.are_all_marked(ledger):
            return {"said": "All that you downloaded is in the box already."}
        parts = mark_printed(str(kit.path), kit.output, files, kit.session.report(), downloads.to_mark(ledger))[1]
        downloads.note_marked(read_ledger(kit.output))
        return _with_undo(f"Now in the box: {listed(parts)}.", before)


@routes.post("/kits/<name>/owned")
def owned(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Owned)
    with kit.session.working():
        files, report = FolderFiles(kit.folder), kit.session.report()
        request, before = kit.session.request(kit.path), kit.session.box()
        return _with_undo(edit_box.own_part(request, sent.part, sent.copies, kit.output, files, report), before)


def _with_undo(said: str, before: GroupBox) -> ResponseReturnValue:
    """The news of a change, with the number of its step if it made one."""
    changes = session().box().changes
    return {"said": said, "step": changes if changes != before.changes else None}
