"""Choose a game, or a kit that is already in the folder."""

from contextlib import suppress

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct

from printkit.common.report import PrintkitError
from printkit.kit.toml_file import Key
from printkit.publish.actions.edit_box import put_away
from printkit.reading.files import template_data
from printkit.saved.box import GroupBox
from printkit.variants import STARTERS
from printkit.web.kit_listing import decks_of, kits_of
from printkit.web.new_kits import bring_kit, copy_kit, start_kit
from printkit.web.open_kit import OpenKit, posted, session

routes = Blueprint("home", __name__)


class _Choice(Struct):
    starter: str
    paper: str = ""
    # The first player's decklist.
    deck: str = ""


def _front_door(kit: OpenKit) -> str:
    if not kit.loaded:
        return url_for("make.kit_file", name=kit.name)
    return url_for("desk.opened" if kit.loaded[1].event else "make.opened", name=kit.name)


@routes.get("/")
def first_page() -> ResponseReturnValue:
    name = current_app.config["FIRST_KIT"]
    if name and (session().folder.path / name).is_file():
        return redirect(_front_door(OpenKit(name)))
    return games()


@routes.get("/games")
def games() -> ResponseReturnValue:
    box, folder = _box(), session().folder
    kits = kits_of(folder, box)
    described = {name: game for name, game in template_data("web/games.toml").items() if name in STARTERS}
    return render_template(
        "home.html", games=described, kits=kits, decks=decks_of(folder, box, kits), box=box, front_door=_front_door
    )


def _box() -> GroupBox:
    """The box, or an empty one if it cannot be read. Each kit's page says what is wrong with it."""
    with suppress(PrintkitError):
        return session().box()
    return GroupBox()


@routes.post("/kits")
def start() -> ResponseReturnValue:
    choice = posted(_Choice)
    if choice.starter not in STARTERS:
        raise PrintkitError("There is no such game. Reload the page.")
    with session().working():
        spare = [each.kit for each in kits_of(session().folder, _box()) if not (each.is_printed or each.is_put_away)]
        path = start_kit(session().folder, choice.starter, _usual_keys(choice), spare)
        return {"go": _front_door(OpenKit(path.name))}


def _usual_keys(choice: _Choice) -> dict[Key, object]:
    """The paper and table of the latest kit, so that a new one suits what is printed."""
    keys: dict[Key, object] = {("paper",): choice.paper, ("players", 0, "deck"): choice.deck}
    for path in session().folder.kits()[:1]:
        latest = OpenKit(path.name)
        keys |= {(key,): value for key in ("paper", "table") if isinstance(value := latest.written((key,)), str)}
    return {key: value for key, value in keys.items() if value}


@routes.post("/kits/<name>/copy")
def copy(name: str) -> ResponseReturnValue:
    with session().working():
        return {"go": _front_door(OpenKit(copy_kit(OpenKit(name)).name))}


@routes.post("/kits/<name>/<any('put-away', 'bring-back'):way>")
def shelve(name: str, way: str) -> ResponseReturnValue:
    """Puts a kit away, or brings it back. Its files stay where they are."""
    return {"said": put_away(session().box_path, OpenKit(name).name, way == "put-away")}


@routes.post("/kits/brought")
def bring() -> ResponseReturnValue:
    uploads = {file.filename or "": file.read() for file in request.files.getlist("file")}
    with session().working():
        return {"go": url_for("make.opened", name=bring_kit(session().folder, uploads).name)}
