"""Tick boxes and lines to write on."""

from printkit.layout.elements import Divider, Element, Grow, Panel, Sized, Text, row


def tick_box(size: float = 7) -> Element:
    return Sized(Panel(None, "tick"), size, size)


def write_line(label: str, style: str = "small") -> Element:
    return row(Text(label, style, "muted"), Grow(Divider()), gap="snug", valign="bottom")
