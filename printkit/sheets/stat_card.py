"""The 63 × 88 mm stat card: each face in the roomiest layout that holds it."""

from collections.abc import Mapping

from msgspec import Struct, structs

from printkit.art.card_landscapes import landscape
from printkit.art.colors import mana_color
from printkit.art.ornaments import flourish
from printkit.art.pips import pips
from printkit.cards.card import Card, Face
from printkit.drawing.box import Box
from printkit.kit.lengths import MM
from printkit.layout.elements import (
    Canvas,
    Column,
    Component,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Panel,
    Text,
    column,
    row,
)
from printkit.layout.painter import Painter
from printkit.sheets.card_art import CREDIT_HEIGHT, CardArt, credit_for, paint_art
from printkit.sheets.face_view import (
    Describe,
    FaceView,
    Reminder,
    Stat,
    card_words,
    printed_stats,
    stat_block,
    stat_row,
)

CARD = Box(0, 0, 63 * MM, 88 * MM)
# This much of a card's border may be lost at the paper's end, which lets eight cards onto Letter.
OVERHANG = 4.0
_PIP = 10.0
# The least height of art, and the heights that are tried for art and its credit on half a card.
_LEAST_ART, _HALF_CARD_ART = 20.0, (50.0, 38.0, 27.0)
# A whole card's layouts, roomiest first: the text style, and whether there is a landscape and a diagram.
_WHOLE_CARD = (("reminder", True), ("reminder_small", True), ("reminder_small", False), ("reminder_tiny", False))
# Half a card's layouts, roomiest first: the landscape's height, and the text style.
_HALF_CARD = ((17.0, "reminder"), (0.0, "reminder_small"), (0.0, "reminder_tiny"), (0.0, None))
# Two faces share a card unless they have more characters of rules text than this between them.
_SHARED_TEXT = 330
_MISSING = Reminder(
    "Missing from the card data.", "Read the card itself, or run “printkit cards sync” and build again."
)


class _Title(Struct, frozen=True, cache_hash=True):
    name: str
    cost: str
    type_line: str
    size: str


class _Shown(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """All that a card says of one face."""

    title: _Title
    colors: str
    view: FaceView
    rules_text: str
    art: CardArt | None = None


def card_faces(card: Card, describe: Describe, rules_text: bool, art: Mapping[str, CardArt]) -> list[Element]:
    """The stat cards for a card. One holds two faces; more faces, or long rules text, run on to another."""
    shown = [_shown(face, describe(card, face), face.text if rules_text else "", art) for face in card.faces]
    faces: list[Element] = []
    for start in range(0, len(shown), 2):
        pair = tuple(shown[start : start + 2])
        if len(pair) == 2 and sum(len(each.rules_text) for each in pair) <= _SHARED_TEXT:
            faces.append(Component(_shared, pair))
        else:
            faces += [Component(_alone, (each,)) for each in pair]
    return faces


def _shown(face: Face, view: FaceView, rules_text: str, art: Mapping[str, CardArt]) -> _Shown:
    title = _Title(face.name, face.cost, face.type_line, printed_stats(face))
    view = structs.replace(view, reminders=(_MISSING,)) if face.missing else view
    return _Shown(title, face.colors or face.makes, view, rules_text, art.get(face.name))


def _alone(shown: _Shown) -> Element:
    """A face on a card of its own. To fit, the landscape gives way first, then the text size, then the diagram."""
    return FirstThatFits((Component(_whole_card, (shown, *_WHOLE_CARD[0])), Component(_tighter, (shown,))))


def _tighter(shown: _Shown) -> Element:
    layouts = (Component(_whole_card, (shown, *layout)) for layout in _WHOLE_CARD[1:])
    return FirstThatFits((*layouts, Component(_crowded, (shown,))))


def _whole_card(shown: _Shown, words: str, is_pictured: bool) -> Element:
    view, tone = shown.view, mana_color(shown.colors)
    title = Component(_title, (shown.title, "name", "card_title", 2))
    body = Component(_body, (view.stats, view.diagram, view.reminders, shown.rules_text, words, is_pictured))
    if not is_pictured:
        return column(Panel(column(title, Divider("thin", tone)), "card_head", tone), body)
    head = Column((title, Grow(_picture(shown)), Divider("thin", tone)))
    return Column((Grow(Panel(head, "card_head", tone)), body))


def _picture(shown: _Shown, height: float | None = None) -> Canvas:
    drawn = landscape(shown.colors, shown.title.name, height)
    return Canvas(_paint_art, (shown.art, drawn), None, height) if shown.art else drawn


def _paint_art(painter: Painter, art: CardArt, drawn: Canvas) -> None:
    """Paints a card's art and credit, or the drawn landscape if the art would be a sliver or no credit fits."""
    line, place = painter.box.cut_bottom(CREDIT_HEIGHT)
    credit = credit_for(painter, art, line.w - 8)
    if credit and place.h >= _LEAST_ART:
        paint_art(painter, art, place)
        painter.label(credit, line.inset(4, 0), "credit", align="right")
    else:
        painter.put(drawn, painter.box, valign="bottom")


def _body(
    stats: tuple[Stat, ...],
    diagram: Element | None,
    reminders: tuple[Reminder, ...],
    rules_text: str,
    words: str,
    with_diagram: bool,
) -> Element:
    numbers = Component(_numbers, (stats, diagram)) if with_diagram else Component(stat_row, (stats, "figure"))
    text = Component(card_words, (reminders, rules_text, words))
    has_numbers, has_words = stats or diagram, reminders or rules_text
    divider = flourish("muted") if has_numbers and has_words else None
    body = column(numbers if has_numbers else None, divider, text if has_words else None, gap="snug")
    return Panel(body, "card_body")


def _numbers(stats: tuple[Stat, ...], diagram: Element | None) -> Element:
    style = "number" if len(stats) < 4 else "figure"
    if diagram and not (isinstance(diagram, Canvas) and diagram.width):
        return column(stat_row(stats, style), diagram, gap="snug")
    stacked = column(*(Component(stat_block, (stat, style)) for stat in stats), gap="tight")
    return row(Grow(stacked), diagram, gap="snug", valign="top")


def _shared(*pair: _Shown) -> Element:
    even = (column(*(Grow(Component(_half, (shown, *layout))) for shown in pair)) for layout in _HALF_CARD[:2])
    uneven = (column(*(Component(_half, (shown, *layout)) for shown in pair)) for layout in _HALF_CARD[1:])
    with_art = (
        column(*(Component(_half, (shown, height if shown.art else _HALF_CARD[0][0], "reminder")) for shown in pair))
        for height in _HALF_CARD_ART
        if any(shown.art for shown in pair)
    )
    return FirstThatFits((*with_art, *even, *uneven))


def _half(shown: _Shown, height: float, words: str | None) -> Element:
    numbers = stat_row(shown.view.stats, "number" if height and len(shown.view.stats) < 4 else "figure")
    text = card_words(shown.view.reminders, shown.rules_text, words) if words else _remarks(shown)
    head = _head(shown, "name_small", "card_title_compact", height)
    return column(head, Panel(column(numbers, text, gap="tight"), "card_body"))


def _crowded(shown: _Shown) -> Element:
    """The last resort: the card's words as one plain paragraph."""
    body = column(stat_row(shown.view.stats, "figure"), Grow(_remarks(shown)), gap="tight")
    return column(_head(shown, "name_small", "card_title_compact", 0, lines=5), Grow(Panel(body, "card_body")))


def _remarks(shown: _Shown) -> Text:
    return Text(" ".join(shown.rules_text.split()) or ", ".join(shown.view.remarks), "reminder_tiny")


def _head(shown: _Shown, style: str, panel: str, height: float, lines: int = 2) -> Element:
    tone, title = mana_color(shown.colors), Component(_title, (shown.title, style, panel, lines))
    view = _picture(shown, height) if height else None
    return Panel(column(title, view, Divider("thin", tone)), "card_head", tone)


def _title(title: _Title, style: str, panel: str, lines: int) -> Element:
    name = FirstThatFits((Text(title.name, f"{style}_line", lines=1), Text(title.name, style, lines=lines)))
    cost = Component(pips, (title.cost, _PIP, "right")) if title.cost else None
    kind = Component(_kind, (title.type_line, title.size)) if title.type_line else None
    return Panel(column(row(Grow(name, least=CARD.w / 2), cost, gap="tight"), kind), panel)


def _kind(type_line: str, size: str) -> Element:
    words, numbers = Text(type_line, "flavour", lines=2), Text(size, "label", "muted") if size else None
    return row(Grow(words), numbers, gap="snug", valign="top")
