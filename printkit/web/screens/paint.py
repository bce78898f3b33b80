"""Paint a map. The variant gives the brushes, and reads and writes the squares."""

from collections.abc import Sequence
from contextlib import suppress
from random import getrandbits
from typing import Annotated, Any

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct, to_builtins

from printkit.art.colors import mana_color
from printkit.cards.card import COLORS
from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.kit.toml_file import value_at
from printkit.pipeline.loading import Request, load
from printkit.publish.storage.stored_kit import read_stored_kit
from printkit.variants.map_editing import EditableMap, MapKeys, MarkGrid, SquareFault
from printkit.variants.setup import PriorState
from printkit.web.kit_folder import FolderFiles, Versions
from printkit.web.open_kit import Edit, OpenKit, posted
from printkit.web.tabs import Tab

routes = Blueprint("paint", __name__, url_prefix="/kits/<name>/map")
TABS = (Tab("Map", "paint.painter", lambda kit: bool(kit.loaded and kit.loaded[0].paintable), place=2),)
_SIDE = Meta(min_length=1, max_length=limits.SQUARES)
_Extent = Annotated[int, Meta(ge=1, le=limits.SQUARES)]


class _Change(Struct):
    """A change to the map. It has one of `grid`, `ready`, `side`, `edits` and `text`."""

    seen: Versions
    grid: Annotated[tuple[Annotated[tuple[Annotated[str, Meta(max_length=5)], ...], _SIDE], ...], _SIDE] | None = None
    # A ready map's title, and the columns and rows to make it for.
    ready: tuple[str, _Extent, _Extent] | None = None
    # A square's side, as it was typed.
    side: Annotated[str, Meta(max_length=40)] | None = None
    # The kit file edits that a remedy's button asks for.
    edits: Sequence[Edit] = ()
    # The whole kit file as it once was, so that undo brings back its very keys and comments.
    text: str | None = None
    # The questions that the user has already said yes to.
    accepted: Sequence[str] = ()


class _Painting(Struct):
    text: str
    side: str
    # The map's squares. Empty if the map cannot be painted, and `unreadable` then says why.
    grid: MarkGrid = ()
    faults: Sequence[SquareFault] = ()
    unreadable: str = ""


class _KitMap:
    """The map of a kit file that has this text."""

    def __init__(self, kit: OpenKit, text: str) -> None:
        request, files = Request(str(kit.path)), FolderFiles(kit.folder, {kit.path: kit.as_saved(text)})
        self.text = text
        loaded = load(request, files, Report())
        self.file, self.keys = loaded.file, loaded.kit
        self.paintable: EditableMap[Any] = loaded.variant.paintable or abort(404)
        self.record = {kit.folder.name_of(kit.places.record): kit.folder.version(kit.places.record)}
        self.past = PriorState()
        # The preview beside the map says what is wrong with a record.
        with suppress(PrintkitError):
            past = read_stored_kit(kit.output, request, files, Report()).past_for(request)
            self.past = past if past.variant == self.keys.variant else PriorState()

    def painting(self) -> _Painting:
        side = str(value_at(self.file.data, ("map", self.paintable.side_key)) or "")
        try:
            grid = self.paintable.read(self.keys, self.file, self.past)
        except PrintkitError as error:
            return _Painting(self.text, side, unreadable=str(error))
        if max(len(grid), len(grid[0])) > limits.SQUARES:
            return _Painting(self.text, side, unreadable=f"The painter's limit is {limits.SQUARES} squares a side.")
        return _Painting(self.text, side, grid, self.paintable.faults(self.keys, grid))


@routes.get("")
def painter(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    if not TABS[0].suits(kit):
        return redirect(url_for("make.opened", name=name))
    kit_map = _KitMap(kit, kit.text)
    kit.versions |= kit_map.record
    paintable = kit_map.paintable
    box = {
        "brushes": paintable.brushes,
        "blank": paintable.blank,
        "tones": {color: mana_color(color) for color in COLORS},
        "columnNames": [paintable.column_name(column) for column in range(limits.SQUARES)],
        "rowsCountUpward": paintable.rows_count_upward,
        "record": next(iter(kit_map.record)),
    }
    return render_template("paint.html", kit=kit, paintable=paintable, box=box, painting=kit_map.painting())


@routes.get("/now")
def now(name: str) -> ResponseReturnValue:
    """The current map. The page asks for it when the record has changed, since the record may hold the map."""
    kit = OpenKit(name)
    kit_map = _KitMap(kit, kit.text)
    return {"painting": to_builtins(kit_map.painting()), "record": kit_map.record}


@routes.post("")
def change(name: str) -> ResponseReturnValue:
    """Saves a change to the map, even one with faults. One that needs a warning waits until that is accepted."""
    kit, sent = OpenKit(name), posted(_Change)
    kit.folder.check_unchanged(kit.path, sent.seen)
    before = _KitMap(kit, kit.text)
    if sent.text is None and not sent.edits:
        # New keys go in first, so that [map] is never empty.
        keys = sorted(_keys(before.paintable, sent).items(), key=lambda item: item[1] is None)
        sent.edits = [(("map", key), value) for key, value in keys]
    after = _KitMap(kit, kit.text_with(sent.edits) if sent.text is None else sent.text)
    painting = after.painting()
    if sent.grid and painting.grid != sent.grid:
        raise PrintkitError(f"That is not a map of this game, so it was not saved. {painting.unreadable}".strip())
    # The question includes the record's version, so that a yes holds only for the deal that it was given for.
    warning = after.paintable.warning(before.keys, after.keys, after.past)
    if warning and (question := f"{warning} {after.record}") not in sent.accepted:
        return {"warning": warning, "question": question}
    saved = kit.save({kit.path: kit.as_saved(after.text)}, sent.seen, "the painting of the map")
    return {"saved": saved, "painting": to_builtins(painting)}


def _keys(paintable: EditableMap[Any], sent: _Change) -> MapKeys:
    if sent.grid:
        return paintable.write(sent.grid)
    if sent.side is not None:
        return {paintable.side_key: sent.side.strip() or None}
    for ready in paintable.ready_maps():
        if sent.ready and sent.ready[0] == ready.title:
            return ready.keys(*sent.ready[1:], getrandbits(32))
    raise PrintkitError("The page asked for a map that this game does not have. Reload it.")
