"""The box: see what the group has printed, say what is lost or owned already, and undo either."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from printkit import limits
from printkit.publish import box_edits
from printkit.publish.box_contents import contents_of_box
from printkit.publish.undoing import Direction
from printkit.web.kit_folder import FolderFiles
from printkit.web.open_kit import OpenKit, posted, workshop

routes = Blueprint("box", __name__)


class _Lost(Struct):
    # A piece's id. With none, the whole of the deck's set.
    id: str = ""
    deck: str = ""
    pages: tuple[int, ...] = ()


class _Deck(Struct):
    deck: str


class _Owned(Struct):
    part: str
    copies: Annotated[int, Meta(ge=1, le=limits.PLAYERS)] | None = None


def _path() -> Path:
    return workshop().folder.within(workshop().box_path)


@routes.get("/box")
def opened() -> ResponseReturnValue:
    box = workshop().box()
    return render_template("box.html", box=box, held=contents_of_box(box))


@routes.post("/box/lost")
def lost() -> ResponseReturnValue:
    sent = posted(_Lost)
    return {"said": box_edits.lose(_path(), sent.id, sent.deck, pages=sent.pages) if sent.id or sent.deck else ""}


@routes.post("/box/recolour")
def recolour() -> ResponseReturnValue:
    return {"said": box_edits.recolour(_path(), posted(_Deck).deck)}


@routes.post("/box/<any(undo, redo):direction>")
def step(direction: Direction) -> ResponseReturnValue:
    return {"said": f"{'Undone' if direction == 'undo' else 'Redone'}: {box_edits.step_box(_path(), direction)}"}


@routes.post("/kits/<name>/owned")
def owned(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Owned)
    with kit.workshop.working():
        files, report = FolderFiles(kit.folder), kit.workshop.report()
        request = kit.workshop.request(kit.path)
        return {"said": box_edits.own_part(request, sent.part, sent.copies, kit.output, files, report)}
