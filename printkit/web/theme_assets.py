"""The sheets' colours, fonts and art, served so that the page matches them."""

from flask import Blueprint, Response, abort, send_from_directory

from printkit.art.colors import ALL_LIVERIES
from printkit.art.icons import icon
from printkit.art.patterns import pattern
from printkit.art.terrain import emblem, scene
from printkit.common.report import Report
from printkit.kit.model import Kit
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.elements import Element, Grow, Row
from printkit.layout.page import Page
from printkit.layout.styles import Styles
from printkit.reading.files import TEMPLATES, Files, template_data
from printkit.render.svg import SvgWriter
from printkit.sheets.theme import load_styles

routes = Blueprint("look", __name__, url_prefix="/look")
_FRIEZE = Row(tuple(Grow(scene(color, 44)) for color in "GURWB"))
_PICTURES: dict[str, tuple[Element, float, float]] = {color: (emblem(color), 32, 32) for color in "WUBRG"}
_PICTURES["frieze"] = (_FRIEZE, 1600, 44)
_PICTURES |= {name: (icon(name), 32, 32) for name in ("mage", "tower", "swords", "flag", "crown", "spell", "move")}
_PICTURES |= {f"livery{livery}": (pattern(livery, solid=True), 72, 12) for livery in range(ALL_LIVERIES)}


@routes.get("/colors.css")
def colors() -> Response:
    names = "".join(f"--{name}:{color};" for name, color in template_data("theme.toml")["colors"].items())
    return Response(f":root{{{names}}}", mimetype="text/css")


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(TEMPLATES / "fonts", name)


@routes.get("/<name>.svg")
def picture(name: str) -> Response:
    if name not in _PICTURES:
        abort(404)
    return svg_of(*_PICTURES[name], load_styles(Kit(variant=""), Files(), Report()), name)


def svg_of(element: Element, width: float, height: float, styles: Styles, title: str) -> Response:
    """An element as an SVG response. It is transparent, so that a style sheet can use an icon as a mask."""
    drawing = ElementEngine(styles).boxed(element, width, height)
    picture = SvgWriter(clear=True).file(Page(drawing.width, drawing.height, drawing.shapes), title)
    return Response(picture, mimetype="image/svg+xml")


@routes.after_request
def keep_for_an_hour(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=3600"
    return response
