"""The Flask application: its screens, what they share, and its error responses."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

import msgspec
from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, SecurityError

from printkit.common import limits
from printkit.common.report import PrintkitError, Problem, counted, listed, listed_briefly
from printkit.kit.toml_file import dotted
from printkit.reading.files import TEMPLATES
from printkit.web import theme_assets
from printkit.web.kit_folder import ChangedElsewhere, KitFolder
from printkit.web.open_kit import posted, session
from printkit.web.origin_checks import guard
from printkit.web.problems import for_the_page
from printkit.web.screens import (
    box,
    campaign,
    card_data,
    card_printings,
    desk,
    desk_setup,
    home,
    make,
    paint,
    printing,
    projector,
    record_remedies,
)
from printkit.web.session import Session

_SCREENS = (
    home,
    box,
    make,
    paint,
    printing,
    card_printings,
    record_remedies,
    card_data,
    campaign,
    desk,
    desk_setup,
    projector,
)
# Windows takes MIME types from its registry, where a script is often text/plain, and a browser then runs no module.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webp": "image/webp"}
_CAUSES = {
    404: "There is no such page or file here. It may have been moved or renamed.",
    413: f"The limit for an upload is {limits.UPLOAD_BYTES // limits.MIB} MiB. Is this the right file?",
    500: "printkit met a fault of its own. Your files are whole. Its terminal window has the details to report.",
}


def create_app(folder: Path, first_kit: str = "", offline: bool = False) -> Flask:
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    pages = TEMPLATES / "web"
    app = Flask("printkit", template_folder=pages, static_folder=pages / "static")
    app.extensions["session"] = Session(KitFolder(folder.resolve()), offline)
    app.config["FIRST_KIT"] = first_kit
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(counted=counted, listed=listed, listed_briefly=listed_briefly, dotted=dotted)
    app.jinja_env.globals.update(folder=folder.resolve(), limits=limits)
    app.jinja_env.filters["json"] = lambda value: msgspec.json.encode(value).decode()
    app.jinja_env.globals["tabs"] = sorted(
        (*make.TABS, *campaign.TABS, *paint.TABS, *desk.TABS, *card_printings.TABS), key=lambda tab: tab.place
    )
    guard(app)
    for module in (theme_assets, *_SCREENS):
        app.register_blueprint(module.routes)
    app.add_url_rule("/progress", view_func=_progress)
    app.add_url_rule("/changed", view_func=_changed, methods=["POST"])
    app.register_error_handler(PrintkitError, _bad_input)
    app.register_error_handler(HTTPException, _refused)
    return app


def _progress() -> ResponseReturnValue:
    return {"step": session().step}


def _changed() -> ResponseReturnValue:
    """The current version of each file that has changed since the page showed it."""
    folder = session().folder
    versions = {name: (seen, folder.version(folder.path / name)) for name, seen in posted(dict[str, str]).items()}
    return {name: now for name, (seen, now) in versions.items() if now != seen}


def _bad_input(error: PrintkitError) -> ResponseReturnValue:
    return _fault(error.problems, 409 if isinstance(error, ChangedElsewhere) else 422)


def _refused(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, SecurityError):
        return Response("printkit answers only at the address that it printed.", 400, mimetype="text/plain")
    status = error.code or 500
    return _fault([Problem(_CAUSES.get(status, error.description or ""))], status)


def _fault(problems: Sequence[Problem], status: int) -> ResponseReturnValue:
    shown = list(map(for_the_page, problems))
    lines = [str(each.problem) for each in shown]
    # A script's request accepts any type, and so gets JSON, which is listed first.
    if request.accept_mimetypes.best_match(("application/json", "text/html")) == "text/html":
        return render_template("fault.html", lines=lines), status
    return {
        "problems": lines,
        "offers": msgspec.to_builtins([offer for each in shown for offer in each.offers]),
    }, status
