"""Make a kit: its players, lists and settings, and the kit file itself."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, get_args

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct, structs

from printkit.common.report import PrintkitError
from printkit.kit.lengths import paper_sizes
from printkit.kit.model import Kit
from printkit.kit.toml_file import Key, unwrap
from printkit.reading.files import template_data
from printkit.variants import STARTERS
from printkit.web.kit_folder import Versions
from printkit.web.kit_listing import ListedDeck, decks_of, kits_of
from printkit.web.list_files import ROSTER, ListChange, ListFile, list_file, typed_list, uploaded_list
from printkit.web.new_kits import samples
from printkit.web.open_kit import OpenKit, posted
from printkit.web.settings_form import Setting, grouped, settings_of
from printkit.web.tabs import Tab

routes = Blueprint("make", __name__, url_prefix="/kits/<name>")
TABS = (
    Tab("Make and print", "make.opened", lambda kit: bool(kit.loaded), place=0),
    Tab("Kit file", "make.kit_file", place=9),
)
# The kit keys that have their own places on the screen, outside the folded settings.
_UP_FRONT = {"variant", "paper", "table"}
_PLAYTEST_CHOICES = ("pictures", "tokens", "basic_lands", "second_faces", "owned")
_PAPERS_IN_INCHES = {"letter", "legal", "tabloid"}


class _Chair(Struct):
    name: Setting
    deck: ListFile
    others: list[Setting]


class _Sent(Struct, kw_only=True):
    seen: Versions
    # The description of the edit that Undo shows.
    what: Annotated[str, Meta(max_length=400)] = "the last edit"
    is_typing: bool = False


class _Edits(_Sent, kw_only=True):
    edits: list[tuple[Key, Any]]


class _Typed(_Sent, kw_only=True):
    key: Key
    text: str = ""
    # What to call the file.
    name: str = ""


@routes.get("/")
def opened(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    kit.session.forget()
    if not kit.loaded:
        return redirect(url_for(".kit_file", name=name))
    variant, keys = kit.loaded
    placed = {*_UP_FRONT, variant.file_key}
    settings = {setting.key: setting for setting in settings_of(variant.kit, kit.written)}
    up_front = [] if variant.has_table else [("cards", key) for key in _PLAYTEST_CHOICES]
    folded = (each for key, each in settings.items() if key[0] not in placed and key not in (ROSTER, *up_front))
    pooled = range(len(getattr(keys, variant.file_key)) + 1) if variant.file_key else ()
    units = "inches" if keys.paper.lower() in _PAPERS_IN_INCHES else "metric"
    return render_template(
        "make.html",
        kit=kit,
        variant=variant,
        settings=settings,
        papers=paper_sizes(),
        chairs=[] if keys.event else [_chair(kit, variant.kit, seat) for seat in range(len(keys.players))],
        roster=list_file(kit, ROSTER) if keys.event else None,
        pool=[list_file(kit, (variant.file_key, place)) for place in pooled],
        next_name=_next_name(keys),
        has_samples=bool(_samples(kit)),
        decks=_decks(kit) if keys.players and not (keys.event or variant.file_key) else [],
        map_sizes=template_data("web/war-sizes.toml")["sizes"] if variant.has_campaign else [],
        up_front=[each for group in grouped(settings[key] for key in up_front).values() for each in group],
        folded=grouped(folded),
        common_tables=template_data("web/tables.toml")[units],
    )


def _decks(kit: OpenKit) -> list[ListedDeck]:
    """The group's decks, or none if the box cannot be read. The preview says what is wrong with it."""
    with suppress(PrintkitError):
        box = kit.session.box()
        return decks_of(kit.folder, box, kits_of(kit.folder, box))
    return []


def _chair(kit: OpenKit, kind: type, seat: int) -> _Chair:
    players = next(field for field in structs.fields(kind) if field.name == "players")
    player = get_args(unwrap(players.type)[0])[0]
    settings = {setting.key[-1]: setting for setting in settings_of(player, kit.written, ("players", seat))}
    return _Chair(settings.pop("name"), list_file(kit, settings.pop("deck").key), list(settings.values()))


def _next_name(keys: Kit) -> str:
    taken = {player.name.casefold() for player in keys.players}
    return next(f"Player {number}" for number in count(len(keys.players) + 1) if f"player {number}" not in taken)


def _samples(kit: OpenKit) -> list[Path]:
    starter = kit.loaded[1].variant if kit.loaded else ""
    return list(samples(starter).values()) if starter in STARTERS else []


@routes.get("/file")
def kit_file(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    return render_template("kit-file.html", kit=kit, file=ListFile((), name, kit.text))


@routes.post("/edits")
def edit(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Edits)
    return _saved(kit, kit.save({kit.path: kit.with_edits(sent.edits)}, sent.seen, sent.what, sent.is_typing))


@routes.post("/typed")
def typed(name: str) -> ResponseReturnValue:
    """Saves a typed list. With no key, the text is that of the kit file itself."""
    kit, sent = OpenKit(name), posted(_Typed)
    if not sent.key:
        return _saved(kit, kit.save({kit.path: kit.as_saved(sent.text)}, sent.seen, sent.what, sent.is_typing))
    return _saved_list(kit, sent, typed_list(kit, sent.key, sent.text, sent.name))


@routes.post("/uploaded")
def uploaded(name: str) -> ResponseReturnValue:
    kit, sent, file = OpenKit(name), posted(_Typed, request.form["about"]), request.files["file"]
    return _saved_list(kit, sent, uploaded_list(kit, sent.key, file.read(), file.filename or ""))


@routes.post("/sample")
def sample(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Typed)
    if not (choices := _samples(kit)):
        raise PrintkitError("This game comes with no sample list.")
    path = choices[sum(part for part in sent.key if isinstance(part, int)) % len(choices)]
    return _saved_list(kit, sent, uploaded_list(kit, sent.key, path.read_bytes(), path.name))


@routes.post("/edits/<any(undo, redo):direction>")
def step(name: str, direction: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    with kit.session.working():
        kit.session.forget()
        return _saved(kit, kit.session.edits(kit.path).step(direction))


def _saved(kit: OpenKit, versions: Versions) -> dict[str, object]:
    return {"saved": versions, "edits": kit.session.edits(kit.path).next()}


def _saved_list(kit: OpenKit, sent: _Typed, change: ListChange) -> ResponseReturnValue:
    saved = kit.save(change.files, {**sent.seen, **change.unused}, sent.what, sent.is_typing)
    file = list_file(OpenKit(kit.name), sent.key)
    return _saved(kit, saved) | {"file": file.name, "text": file.text}
