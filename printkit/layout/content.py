"""What a part is made of, before any of it is on a page."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from printkit.drawing.fonts import Font
from printkit.layout.elements import Element, Paint, Space
from printkit.layout.labels import LabelSheet
from printkit.layout.tiles import Tiling
from printkit.reading.pictures import Photo


class Flow(Struct, frozen=True):
    """Blocks poured down columns, which are balanced on its last page. A block that grows takes the page's rest."""

    blocks: tuple[Element, ...]
    columns: int = 1
    gap: Space = "roomy"
    new_page: bool = False


class Fit(Struct, frozen=True):
    """Scale the body to the largest size that takes so few pages; failing that, to the largest that takes fewest."""

    pages: int
    largest: float = 1
    smallest: float = 1


class Sheet(Struct, frozen=True):
    """Whole pages. Its key is the same from build to build, and its name is for people."""

    key: str
    name: str
    body: tuple[Flow, ...]
    head: Element | None = None
    foot: Element | None = None
    landscape: bool = False
    fit: Fit | None = None
    bookmark: str = ""
    # Below the body, and never scaled with the rest: a ruler.
    true_size: Element | None = None
    # In a double-sided part, what fills the back of its last page. Without one, the next sheet starts there.
    reverse: "Sheet | None" = None
    # Its one block is laid over the whole paper at true size, and must itself keep to where the printer reaches.
    edge_to_edge: bool = False
    # Runs on from its last page. They may share paper, so they are reprinted as one.
    sequel: "Sheet | None" = None
    # The id of the deck's set that it belongs to.
    deck: str = ""


class Piece(Struct, frozen=True):
    """Something to cut out or peel off. Its key is the same from build to build, and its name is for people."""

    key: str
    name: str
    width: float
    height: float
    face: Element
    back: Element | None = None
    copies: int = 1
    # The colour that runs into the bleed.
    edge: Paint | None = None
    # The id of the deck's set that it belongs to.
    deck: str = ""
    # What its hash takes in place of its face and back, so that a picture can come or go without outdating it.
    says: tuple[object, ...] = ()


class Cutouts(Struct, frozen=True):
    """Pieces go on in order, in strips. One of another height starts a new strip, on the first sheet with room."""

    pieces: tuple[Piece, ...]
    caption: str
    bleed: float = 0
    # Whether the paper may be turned to hold more.
    turn: bool = True
    # How much of a piece's plain border may lie where the printer might not reach, at the paper's ends.
    overhang: float = 0
    # For pieces of one size: cut all the sheets at once, pile up the heaps, and they are in order.
    stacked: bool = False


class Stickers(Struct, frozen=True):
    pieces: tuple[Piece, ...]
    stock: LabelSheet
    # The first free label of a part-used sheet, counted along the rows from 1.
    start: int = 1


class Board(Struct, frozen=True):
    """A piece larger than the paper: tiles, a poster, and strips if there is a roll."""

    piece: Piece
    caption: str
    tiles: Tiling
    strips: Tiling | None = None
    # The sheets that a printer which reaches the ends of the paper would save.
    spared: int = 0
    # The side of its squares, if it has a grid.
    cell: float | None = None


class TextFile(Struct, frozen=True):
    path: str
    text: str
    # It is there to be filled in where it lies, and the build then takes in what was written.
    is_form: bool = False


class UsedPieces(Struct, frozen=True):
    """The keys of what has done its job. It is no longer printed, and nobody is told to throw it away."""

    keys: tuple[str, ...]


Content = Sheet | Cutouts | Stickers | Board | TextFile | UsedPieces


class PieceIdentity(Struct, frozen=True, omit_defaults=True):
    """A piece or a sheet, as later builds will know it."""

    name: str
    digest: str
    copies: int = 1
    # For what takes several pages, a hash of each.
    pages: tuple[str, ...] = ()
    deck: str = ""


def members(item: Content) -> Sequence[Piece | Sheet]:
    if isinstance(item, Cutouts | Stickers):
        return item.pieces
    if isinstance(item, Board):
        return [item.piece]
    return [item] if isinstance(item, Sheet) else []


def inventory(content: Iterable[Content]) -> dict[str, PieceIdentity]:
    """By key. Equal pieces may share one."""
    found: dict[str, PieceIdentity] = {}
    for member in (member for item in content for member in members(item)):
        earlier, said = found.get(member.key), digest(member)
        if earlier and earlier.digest != said:
            raise ValueError(f"Two different pieces have the key {member.key}.")
        copies = member.copies if isinstance(member, Piece) else 1
        found[member.key] = PieceIdentity(
            member.name, said, copies + (earlier.copies if earlier else 0), deck=member.deck
        )
    return found


def digest(item: Piece | Sheet) -> str:
    """A hash of what it says, and of a piece's size. Styles are only names here, so a new theme changes nothing."""
    if isinstance(item, Piece):
        said: object = (round(item.width, 2), round(item.height, 2), *(item.says or (item.face, item.back)))
    else:
        said = (item.head, item.body, item.foot, *([digest(item.sequel)] if item.sequel else []))
    return short_hash(said)


def short_hash(value: object) -> str:
    return sha256(encoded(value)).hexdigest()[:16]


def encoded(value: object) -> bytes:
    """Elements or shapes as bytes that are the same in every run."""
    try:
        return msgspec.msgpack.encode(value, enc_hook=_plain, order="deterministic")
    except OverflowError:
        # A seed may be longer than MessagePack's 64 bits.
        return msgspec.json.encode(value, enc_hook=_plain, order="deterministic")


def _plain(value: Callable[..., object] | Font | Photo | Path | float) -> object:
    if callable(value):
        return value.__name__
    if isinstance(value, Photo):
        return value.digest
    if isinstance(value, Font):
        return value.files[0].name
    return value.name if isinstance(value, Path) else float(value)
