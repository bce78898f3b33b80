"""The 63 × 88 mm stat card: each face in the roomiest layout that holds it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from printkit.art.colors import mana_color
from printkit.art.ornaments import flourish
from printkit.art.pips import pips
from printkit.art.terrain import scene
from printkit.cards.card import Card, Face
from printkit.drawing.box import Box
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import MM
from printkit.layout.elements import (
    Canvas,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Paint,
    Panel,
    Text,
    column,
    row,
)
from printkit.sheets.face import Describe, FaceView, Reminder, card_words, printed_stats, stat_block, stat_row
from printkit.sheets.owned import edged

CARD = Box(0, 0, 63 * MM, 88 * MM)
# The border forgives a cut that strays.
_BORDER, _FOOT = 5.0, 18.0
_TALL_VIEW, _WIDE_VIEW, _STRIP_VIEW = 66.0, 44.0, 17.0
# Two faces share a card unless they have more rules text than this between them.
_SHARED_TEXT = 330
_MISSING = Reminder(
    "Missing from the card data.", "Read the card itself, or run “printkit cards sync” and build again."
)


class _Shown(Struct, frozen=True):
    face: Face
    view: FaceView
    rules_text: str

    @property
    def colors(self) -> str:
        return self.face.colors or self.face.makes

    @property
    def tone(self) -> Paint:
        return mana_color(self.colors)

    @property
    def reminders(self) -> tuple[Reminder, ...]:
        return (_MISSING,) if self.face.missing else self.view.reminders


def card_faces(card: Card, describe: Describe, rules_text: bool) -> list[Element]:
    """One card holds two faces. More faces, or long rules text, run on to another card."""
    shown = [_Shown(face, describe(card, face), face.text if rules_text else "") for face in card.faces]
    faces: list[Element] = []
    for start in range(0, len(shown), 2):
        pair = shown[start : start + 2]
        if len(pair) == 2 and sum(len(each.rules_text) for each in pair) <= _SHARED_TEXT:
            faces.append(FirstThatFits(tuple(_shared(pair))))
        else:
            faces += [FirstThatFits(tuple(_alone(each))) for each in pair]
    return faces


def stat_card(face: Element, livery: int, owner: str, tag: str) -> Element:
    return edged(face, livery, owner, tag, _BORDER, _FOOT)


def _alone(shown: _Shown) -> Iterator[Element]:
    """What gives way first: the landscape, then the size of the words, then the diagram."""
    title, stats = _title(shown, "name", "card_title"), shown.view.stats
    beside = isinstance(shown.view.diagram, Canvas) and shown.view.diagram.width is not None
    numbers = _numbers(shown)
    if beside or not shown.view.diagram:
        style = "number" if len(stats) < 4 else "figure"
        stacked = column(*(stat_block(stat, style) for stat in stats), gap="tight")
        numbers = row(Grow(stacked), shown.view.diagram, gap="snug", valign="top")
    elif shown.view.diagram:
        numbers = column(numbers, shown.view.diagram, gap="snug")
    for view in (_TALL_VIEW, _WIDE_VIEW, _STRIP_VIEW):
        yield _face(shown, column(title, scene(shown.colors, view)), numbers, "reminder")
    yield _face(shown, column(title, scene(shown.colors, _STRIP_VIEW)), numbers, "reminder_small")
    for style in ("reminder_small", "reminder_tiny"):
        yield _face(shown, title, _numbers(shown, "figure"), style)
    yield _crowded(shown)


def _face(shown: _Shown, head: Element, numbers: Element, style: str) -> Element:
    words = card_words(shown.reminders, shown.rules_text, style)
    body = column(numbers, flourish(shown.tone), words, gap="snug")
    return column(_head(shown, head), Panel(body, "card_body"))


def _shared(pair: Sequence[_Shown]) -> Iterator[Element]:
    def half(shown: _Shown, view: float, style: str | None) -> Element:
        title = _title(shown, "name_small", "card_title_compact")
        words = card_words(shown.reminders, shown.rules_text, style) if style else _remarks(shown)
        body = column(_numbers(shown, "number" if view else "figure"), words, gap="tight")
        return column(
            _head(shown, column(title, scene(shown.colors, view) if view else None)), Panel(body, "card_body")
        )

    yield column(*(Grow(half(shown, _STRIP_VIEW, "reminder")) for shown in pair))
    yield column(*(Grow(half(shown, 0, "reminder_small")) for shown in pair))
    for style in ("reminder_small", "reminder_tiny", None):
        yield column(*(half(shown, 0, style) for shown in pair))


def _crowded(shown: _Shown) -> Element:
    """The last resort: the card's words as one plain paragraph."""
    body = column(_numbers(shown, "figure"), Grow(_remarks(shown)), gap="tight")
    return column(_head(shown, _title(shown, "name_small", "card_title_compact", 5)), Grow(Panel(body, "card_body")))


def _remarks(shown: _Shown) -> Text:
    return Text(" ".join(shown.rules_text.split()) or ", ".join(shown.view.remarks), "reminder_tiny")


def _head(shown: _Shown, content: Element) -> Element:
    return column(Panel(content, "card_head", shown.tone), Divider("thin", shown.tone))


def _title(shown: _Shown, style: str, panel: str, lines: int = 2) -> Element:
    face = shown.face
    name: Element = Text(face.name, style, lines=lines)
    if len(face.name) < 24:
        name = FirstThatFits((Text(face.name, f"{style}_line", lines=1), name))
    top = row(Grow(name, least=CARD.w / 2), pips(face.cost, align="right") if face.cost else None, gap="tight")
    numbers = (Span(f"  {size}", "bold"),) if (size := printed_stats(face)) else ()
    kind = Text((face.type_line, *numbers), "flavour", lines=2) if face.type_line else None
    return Panel(column(top, kind), panel)


def _numbers(shown: _Shown, style: str = "number") -> Element:
    return stat_row(shown.view.stats, style if len(shown.view.stats) < 4 else "figure")
