"""What a part is made of, before any of it is on a page."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from printkit.drawing.fonts import Font
from printkit.layout.elements import Element, Paint, Space
from printkit.layout.labels import LabelSheet
from printkit.layout.tiles import Tiling
from printkit.reading.pictures import Jpeg


class Flow(Struct, frozen=True):
    """Blocks that run down columns, which are balanced on the last page. A `Grow` block takes the rest of its page."""

    blocks: tuple[Element, ...]
    columns: int = 1
    gap: Space = "roomy"
    new_page: bool = False


class Fit(Struct, frozen=True):
    """How to scale a sheet's body: the largest size that fits on `pages` pages, or else the largest on the fewest."""

    pages: int
    largest: float = 1
    smallest: float = 1


class Sheet(Struct, frozen=True):
    """Content that takes whole pages. Its key is the same from build to build, and its name is shown to the user."""

    key: str
    name: str
    body: tuple[Flow, ...]
    head: Element | None = None
    foot: Element | None = None
    landscape: bool = False
    fit: Fit | None = None
    bookmark: str = ""
    # An element below the body that is never scaled with the rest, such as a ruler.
    true_size: Element | None = None
    # In a double-sided part, the sheet that fills the back of the last page. Without one, the next sheet starts there.
    reverse: "Sheet | None" = None
    # Whether the only block covers the whole paper at true size. The block must itself keep to the printable area.
    edge_to_edge: bool = False
    # A sheet that runs on from this one's last page. The two may share paper, so they are reprinted together.
    continuation: "Sheet | None" = None
    # The id of the deck's set of pieces that this belongs to, if any.
    deck: str = ""


class Piece(Struct, frozen=True):
    """Something to cut out or peel off. Its key is the same from build to build, and its name is shown to the user."""

    key: str
    name: str
    width: float
    height: float
    face: Element
    back: Element | None = None
    copies: int = 1
    # The colour that runs into the bleed.
    edge: Paint | None = None
    # The id of the deck's set of pieces that this belongs to, if any.
    deck: str = ""
    # Values to hash in place of the face and back, so that a picture can come or go without outdating the piece.
    says: tuple[object, ...] = ()
    # The `says` of each other form of this piece, such as a card's picture, that will do if the box has it.
    substitutes: tuple[tuple[object, ...], ...] = ()


class Cutouts(Struct, frozen=True):
    """Pieces to cut out, placed in order in strips. A change of height starts a strip on the first sheet with room."""

    pieces: tuple[Piece, ...]
    caption: str
    bleed: float = 0
    # Whether the paper may be turned to hold more.
    turn: bool = True
    # How much of a piece's plain border may lie where the printer might not reach, at the paper's ends.
    overhang: float = 0
    # Whether to arrange pieces of one size so that cutting all the sheets at once and piling the heaps keeps the order.
    stacked: bool = False


class Stickers(Struct, frozen=True):
    """Pieces to print on sheets of ready-cut labels."""

    pieces: tuple[Piece, ...]
    stock: LabelSheet
    # The first free label of a part-used sheet, counted along the rows from 1.
    start: int = 1


class Board(Struct, frozen=True):
    """A piece larger than the paper, which is printed as tiles, as a poster and, if there is roll paper, as strips."""

    piece: Piece
    caption: str
    tiles: Tiling
    strips: Tiling | None = None
    # How many sheets would be saved by a printer that reaches the ends of the paper.
    spared: int = 0
    # The side of the board's squares, if it has a grid.
    cell: float | None = None


class TextFile(Struct, frozen=True):
    path: str
    text: str
    # Whether the user fills the file in where it lies, for the next build to read.
    is_form: bool = False


class UsedPieces(Struct, frozen=True):
    """The keys of pieces that have done their job. They are no longer printed, nor listed to be thrown away."""

    keys: tuple[str, ...]


Content = Sheet | Cutouts | Stickers | Board | TextFile | UsedPieces


class PieceIdentity(Struct, frozen=True, omit_defaults=True):
    """The name, hash and copies of a piece or a sheet, by which later builds tell whether it has changed."""

    name: str
    digest: str
    copies: int = 1
    # A hash of each page, if there are several.
    pages: tuple[str, ...] = ()
    deck: str = ""
    # The hashes of the pieces that would do in its place.
    substitutes: tuple[str, ...] = ()


def members(item: Content) -> Sequence[Piece | Sheet]:
    if isinstance(item, Cutouts | Stickers):
        return item.pieces
    if isinstance(item, Board):
        return [item.piece]
    return [item] if isinstance(item, Sheet) else []


def inventory(content: Iterable[Content]) -> dict[str, PieceIdentity]:
    """The identity of each piece and sheet, by key. Equal pieces may share a key, and their copies are added up."""
    found: dict[str, PieceIdentity] = {}
    for member in (member for item in content for member in members(item)):
        earlier, said = found.get(member.key), digest(member)
        if earlier and earlier.digest != said:
            raise ValueError(f"Two different pieces have the key {member.key}.")
        copies, substitutes = 1, tuple[str, ...]()
        if isinstance(member, Piece):
            copies = member.copies
            substitutes = tuple(digest(replace(member, says=says)) for says in member.substitutes)
        copies += earlier.copies if earlier else 0
        found[member.key] = PieceIdentity(member.name, said, copies, deck=member.deck, substitutes=substitutes)
    return found


def digest(item: Piece | Sheet) -> str:
    """A hash of the item's content, and of a piece's size. Styles are only names here, so no theme changes it."""
    if isinstance(item, Piece):
        said: object = (round(item.width, 2), round(item.height, 2), *(item.says or (item.face, item.back)))
    else:
        said = (item.head, item.body, item.foot, *([digest(item.continuation)] if item.continuation else []))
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


def _plain(value: Callable[..., object] | Font | Jpeg | Path | float) -> object:
    if callable(value):
        return value.__name__
    if isinstance(value, Jpeg):
        return value.digest
    if isinstance(value, Font):
        return value.files[0].name
    return value.name if isinstance(value, Path) else float(value)
