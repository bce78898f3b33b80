"""Choose a game, or a kit that is already in the folder."""

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct

from printkit.reading.files import template_data
from printkit.report import PrintkitError
from printkit.variants import STARTERS
from printkit.web.new_kits import bring_kit, start_kit
from printkit.web.open_kit import OpenKit, posted, workshop

routes = Blueprint("home", __name__)


class _Choice(Struct):
    starter: str
    paper: str = ""


def _front_door(kit: OpenKit) -> str:
    if not kit.loaded:
        return url_for("make.kit_file", name=kit.name)
    return url_for("desk.opened" if kit.loaded[1].event else "make.opened", name=kit.name)


@routes.get("/")
def first_page() -> ResponseReturnValue:
    name = current_app.config["FIRST_KIT"]
    if name and (workshop().folder.path / name).is_file():
        return redirect(_front_door(OpenKit(name)))
    return games()


@routes.get("/games")
def games() -> ResponseReturnValue:
    kits = [OpenKit(path.name) for path in workshop().folder.kits()]
    described = {name: game for name, game in template_data("web/games.toml").items() if name in STARTERS}
    return render_template("home.html", games=described, kits=kits, front_door=_front_door)


@routes.post("/kits")
def start() -> ResponseReturnValue:
    choice = posted(_Choice)
    if choice.starter not in STARTERS:
        raise PrintkitError("There is no such game. Reload the page.")
    with workshop().working():
        return {"go": _front_door(OpenKit(start_kit(workshop().folder, choice.starter, choice.paper).name))}


@routes.post("/kits/brought")
def bring() -> ResponseReturnValue:
    uploads = {file.filename or "": file.read() for file in request.files.getlist("file")}
    with workshop().working():
        return {"go": url_for("make.opened", name=bring_kit(workshop().folder, uploads).name)}
