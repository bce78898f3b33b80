"""What a sheet is made of. Elements are plain values, so that they can be hashed and their layout reused.

An element is as wide as it is allowed and as tall as it needs. Styles, colours and spaces are names from the theme.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal

from msgspec import Struct

from printkit.drawing.typesetting import Align, Span

VerticalAlign = Literal["top", "middle", "bottom"]
# A name under [spaces], or points where the size is the game's and not the theme's.
Space = str | float
# A name under [colors], with a name under [tints] after a slash if it is thinned: "green/field".
Paint = str


class _Element(Struct, frozen=True, cache_hash=True, gc=False):
    pass


class Text(_Element, frozen=True):
    """It wraps. Past its height or `lines` it shrinks, and as a last resort it is shortened."""

    content: "str | tuple[str | Span | Element, ...]"
    style: str = "body"
    color: Paint | None = None
    align: Align = "left"
    lines: int = 0


class Row(_Element, frozen=True):
    """Side by side. Each child has its natural width, and those that `Grow` share the rest."""

    children: "tuple[Element, ...]"
    gap: Space = 0
    valign: VerticalAlign = "middle"
    align: Align = "left"


class Column(_Element, frozen=True):
    """One below another. Where its height is set, children that `Grow` share what is left."""

    children: "tuple[Element, ...]"
    gap: Space = 0
    # Without one, each child has the whole width.
    align: Align | None = None


class Grow(_Element, frozen=True):
    """Takes spare room in a row, a column or a page. With no child it is a spring."""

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
    """Padding, fill and border from a style under [panels], in which "tone" stands for the colour given here."""

    child: "Element | None"
    style: str
    tone: Paint = "accent"
    valign: VerticalAlign = "top"


class Layers(_Element, frozen=True):
    """Each over the one before, in a box as tall as the tallest."""

    children: "tuple[Element, ...]"


class Turned(_Element, frozen=True):
    """Turned clockwise. A quarter turn needs its height set."""

    child: "Element"
    angle: Literal[90, 180, 270]


class Divider(_Element, frozen=True):
    """A line across, in a style under [lines]."""

    style: str = "hair"
    tone: Paint = "accent"


class FirstThatFits(_Element, frozen=True):
    """The first option in which nothing is shortened or overflows; failing that, the last."""

    options: "tuple[Element, ...]"


class Canvas(_Element, frozen=True):
    """A board or diagram, drawn by `paint(painter, *arguments)`: a function of a module, given plain values.

    Without a width or height it fills its room. Where there is no height to fill, `paint` returns the one it used.
    """

    paint: Callable[..., float | None]
    arguments: tuple[Hashable, ...] = ()
    width: float | None = None
    height: float | None = None
    # It is drawn often, so a file should hold it once.
    repeats: bool = False


class Component(_Element, frozen=True):
    """Stands for `build(*arguments)`: a function of a module, given plain values. It is built only if needed."""

    build: "Callable[..., Element]"
    arguments: tuple[Hashable, ...] = ()


class Picture(_Element, frozen=True):
    """A PNG or JPEG, as large as fits. With no data it is the theme's logo, or nothing if there is none."""

    width: float
    height: float
    data: bytes | None = None
    # Its own width over its height.
    aspect: float = 1


class TableColumn(Struct, frozen=True):
    title: str = ""
    # Its share of the width that is left. With none, it is as wide as its cells.
    share: float = 1
    align: Align = "left"
    style: str = "cell"
    color: Paint | None = None


class Table(_Element, frozen=True):
    """A row grows to hold its cells. Over columns and pages, the head is repeated."""

    columns: tuple[TableColumn, ...]
    # A string in place of a row heads a group.
    rows: "tuple[tuple[str | Element, ...] | str, ...]"
    style: str = "list"
    # The least height of a row, for writing in.
    row_height: Space = 0


class Keep(_Element, frozen=True):
    """Stays in the same column as whatever follows it."""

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
    """Here and in `column`, a child of None is left out."""
    return Row(tuple([child for child in children if child is not None]), gap, valign, align)


def column(*children: Element | None, gap: Space = 0, align: Align | None = None) -> Column:
    return Column(tuple([child for child in children if child is not None]), gap, align)


def grid(cells: Iterable[Element], across: int, gap: Space = 0) -> Column:
    """Equal cells. Where its height is set, the rows share it equally too."""
    grown = [Grow(cell) for cell in cells]
    grown += [Grow()] * (-len(grown) % across)
    rows = (Row(tuple(grown[start : start + across]), gap, "top") for start in range(0, len(grown), across))
    return Column(tuple(map(Grow, rows)), gap)
