"""A card's rules text, with its chapters, levels and loyalty costs set out at the side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.pips import with_pips
from printkit.drawing.typesetting import Span
from printkit.layout.elements import Column, Divider, Element, Grow, Paint, Panel, Sized, Text, column, row

_CHAPTER = re.compile(r"([IVX]+(?:, [IVX]+)*) — (.*)")
_LOYALTY = re.compile(r"\[?([+−–-](?:\d+|X)|0)\]?: (.*)")
_LEVEL = re.compile(r"(?:LEVEL|STATION) (\d+(?:[-–]\d+|\+))")
_CLASS_LEVEL = re.compile(r"(?:\{[^}]+\})+: Level \d")
_SIZE = re.compile(r"[\d*]+/[\d*]+")
_REMINDER = re.compile(r"(\([^()]*\))")
# A badge's width and a pip's size, as multiples of the type size.
_BADGE_WIDTH, _PIP = 2.9, 1.0


class TypeSize(NamedTuple):
    """The name of a text style, and its size in points."""

    style: str
    points: float


class _Paragraph(NamedTuple):
    lines: list[str]
    # The label to the left of the paragraph: a chapter, a range of levels or a loyalty cost.
    badge: str = ""
    # A level's power and toughness.
    size: str = ""


def rules_box(text: str, type_size: TypeSize, tone: Paint) -> Column:
    blocks: list[Element] = []
    for paragraph in _paragraphs(text):
        is_class_level = bool(paragraph.lines and _CLASS_LEVEL.fullmatch(paragraph.lines[0]))
        if blocks and (paragraph.badge or is_class_level):
            blocks.append(Divider("soft", tone))
        words = column(*(_line(line, type_size, is_class_level) for line in paragraph.lines), gap="tight")
        blocks.append(_with_badge(paragraph, words, type_size, tone) if paragraph.badge else words)
    return column(*blocks, gap="snug" if type_size.points >= 9 else "tight")


def _paragraphs(text: str) -> Iterator[_Paragraph]:
    level: _Paragraph | None = None
    for line in filter(None, map(str.strip, text.split("\n"))):
        if heading := _LEVEL.fullmatch(line):
            if level:
                yield level
            level = _Paragraph([], heading[1])
        elif level and not level.size and _SIZE.fullmatch(line):
            level = level._replace(size=line)
        elif level:
            level.lines.append(line)
        elif marked := _CHAPTER.fullmatch(line) or _LOYALTY.fullmatch(line):
            yield _Paragraph([marked[2]], marked[1])
        else:
            yield _Paragraph([line])
    if level:
        yield level


def _with_badge(paragraph: _Paragraph, words: Element, type_size: TypeSize, tone: Paint) -> Element:
    label = Text((Span(paragraph.badge, "bold"),), type_size.style, align="center")
    badge = Sized(Panel(label, "badge", tone, "middle"), _BADGE_WIDTH * type_size.points + 2)
    size = Text(paragraph.size, "standing") if paragraph.size else None
    return row(badge, Grow(words), size, gap="snug", valign="middle")


def _line(line: str, type_size: TypeSize, is_bold: bool) -> Text:
    """One line of rules text, with its pips drawn and its reminder text in italics, as players expect."""
    parts: list[str | Span | Element] = []
    for at, stretch in enumerate(_REMINDER.split(line)):
        for part in with_pips(stretch, max(7.0, _PIP * type_size.points)):
            if isinstance(part, str) and (at % 2 or is_bold):
                parts.append(Span(part, "bold" if is_bold else "italic"))
            else:
                parts.append(part)
    return Text(tuple(parts), type_size.style)
