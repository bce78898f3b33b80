"""The box: see what the group has printed, say what is lost or owned already, and undo either."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from printkit.common import limits
from printkit.publish.actions import edit_box
from printkit.publish.actions.list_box import contents_of_box
from printkit.publish.actions.undo import Direction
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
    return {"said": f"{'Undone' if direction == 'undo' else 'Redone'}: {edit_box.step_box(_path(), direction)}"}


@routes.post("/kits/<name>/owned")
def owned(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Owned)
    with kit.session.working():
        files, report = FolderFiles(kit.folder), kit.session.report()
        request = kit.session.request(kit.path)
        return {"said": edit_box.own_part(request, sent.part, sent.copies, kit.output, files, report)}
