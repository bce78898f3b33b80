"""What a sheet is made of. Elements are plain values, so that they can be hashed and their layout reused.

An element is as wide as it is allowed and as tall as it needs. Styles, colours and spaces are names from the theme.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal

from msgspec import Struct

from printkit.drawing.typesetting import Align, Span

VerticalAlign = Literal["top", "middle", "bottom"]
# A name under the theme's [spaces], or a length in points where the game sets the size and the theme does not.
Space = str | float
# A name under the theme's [colors], optionally with a slash and a name under [tints] to thin it: "green/field".
Paint = str


class _Element(Struct, frozen=True, cache_hash=True, gc=False):
    pass


class Text(_Element, frozen=True):
    """Text that wraps. Past its height or `lines` it shrinks, and as a last resort it is shortened."""

    content: "str | tuple[str | Span | Element, ...]"
    style: str = "body"
    color: Paint | None = None
    align: Align = "left"
    lines: int = 0


class Row(_Element, frozen=True):
    """Children side by side. Each has its natural width, and those that `Grow` share the rest."""

    children: "tuple[Element, ...]"
    gap: Space = 0
    valign: VerticalAlign = "middle"
    align: Align = "left"


class Column(_Element, frozen=True):
    """Children one below another. Where the column's height is set, those that `Grow` share what is left."""

    children: "tuple[Element, ...]"
    gap: Space = 0
    # With no alignment, each child has the whole width.
    align: Align | None = None


class Grow(_Element, frozen=True):
    """An element that takes spare room in a row, a column or a page. With no child it is a stretchable gap."""

    child: "Element | None" = None
    share: float = 1
    least: float = 0
    valign: VerticalAlign = "top"


class Sized(_Element, frozen=True):
    """A box of a set width or height, or both. With no child it is a gap."""

    child: "Element | None" = None
    width: Space | None = None
    height: Space | None = None
    align: Align | None = None
    valign: VerticalAlign = "middle"


class Panel(_Element, frozen=True):
    """A child with padding, fill and border from a style under the theme's [panels], where "tone" means `tone`."""

    child: "Element | None"
    style: str
    tone: Paint = "accent"
    valign: VerticalAlign = "top"


class Layers(_Element, frozen=True):
    """Children drawn each over the one before, in a box as tall as the tallest."""

    children: "tuple[Element, ...]"


class Turned(_Element, frozen=True):
    """A child turned clockwise. A quarter turn needs its height set."""

    child: "Element"
    angle: Literal[90, 180, 270]


class Divider(_Element, frozen=True):
    """A horizontal line, in a style under the theme's [lines]."""

    style: str = "hair"
    tone: Paint = "accent"


class FirstThatFits(_Element, frozen=True):
    """The first option in which nothing is shortened or overflows; failing that, the last."""

    options: "tuple[Element, ...]"


class Canvas(_Element, frozen=True):
    """A board or diagram, drawn by `paint(painter, *arguments)`: a module-level function, given plain values.

    Without a width or height it fills the space given. If no height is given, `paint` returns the height that it used.
    """

    paint: Callable[..., float | None]
    arguments: tuple[Hashable, ...] = ()
    width: float | None = None
    height: float | None = None
    # Whether the canvas is drawn so often that an output file should hold it only once.
    repeats: bool = False


class Component(_Element, frozen=True):
    """An element built only if needed, by `build(*arguments)`: a module-level function, given plain values."""

    build: "Callable[..., Element]"
    arguments: tuple[Hashable, ...] = ()


class Picture(_Element, frozen=True):
    """A PNG or JPEG, as large as fits. With no data it is the theme's logo, or nothing if there is none."""

    width: float
    height: float
    data: bytes | None = None
    # The picture's own width divided by its height.
    aspect: float = 1


class TableColumn(Struct, frozen=True):
    title: str = ""
    # The column's share of the spare width. With 0, the column is as wide as its cells.
    share: float = 1
    align: Align = "left"
    style: str = "cell"
    color: Paint | None = None


class Table(_Element, frozen=True):
    """A table whose rows grow to hold their cells. Its head is repeated in each column and page that it runs on to."""

    columns: tuple[TableColumn, ...]
    # A string in place of a row is the heading of a group of rows.
    rows: "tuple[tuple[str | Element, ...] | str, ...]"
    style: str = "list"
    # The least height of a row, for writing in.
    row_height: Space = 0


class Keep(_Element, frozen=True):
    """An element that stays in the same column as whatever follows it."""

    child: "Element"


Element = (
    Text
    | Row
    | Column
    | Grow
    | Sized
    | Panel
    | Layers
    | Turned
    | Divider
    | FirstThatFits
    | Canvas
    | Component
    | Picture
    | Table
    | Keep
)


def row(*children: Element | None, gap: Space = 0, valign: VerticalAlign = "middle", align: Align = "left") -> Row:
    """A Row of the children. Here and in `column`, a child of None is left out."""
    return Row(tuple([child for child in children if child is not None]), gap, valign, align)


def column(*children: Element | None, gap: Space = 0, align: Align | None = None) -> Column:
    return Column(tuple([child for child in children if child is not None]), gap, align)


def grid(cells: Iterable[Element], across: int, gap: Space = 0) -> Column:
    """A grid of cells of equal width. Where its height is set, the rows share that equally too."""
    grown = [Grow(cell) for cell in cells]
    grown += [Grow()] * (-len(grown) % across)
    rows = (Row(tuple(grown[start : start + across]), gap, "top") for start in range(0, len(grown), across))
    return Column(tuple(map(Grow, rows)), gap)
