"""Things to write on, tick, or move a coin along."""

from collections.abc import Sequence

from printkit.art.colors import livery_color
from printkit.art.patterns import pattern
from printkit.layout.elements import Divider, Element, Grow, Paint, Panel, Sized, Text, grid, row


def tick_box(size: float = 7) -> Element:
    return Sized(Panel(None, "tick"), size, size)


def write_line(label: str, style: str = "small") -> Element:
    return row(Text(label, style, "muted"), Grow(Divider()), gap="snug", valign="bottom")


def track(labels: Sequence[str], across: int, start: str = "", tone: Paint = "accent") -> Element:
    """Numbered cells, which share whatever height they are given."""
    cells = (
        Panel(Text(label, "track", align="center"), "track_start" if label == start else "track", tone, "middle")
        for label in labels
    )
    return grid(cells, across, "tight")


def name_plate(name: str, livery: int, style: str = "subheading") -> Element:
    """A player's name between two patches of their pattern."""
    patch = Grow(pattern(livery), least=8)
    return row(patch, Text(name, style, livery_color(livery), "center", lines=1), patch, gap="snug")
