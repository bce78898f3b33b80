"""The key that explains how to read a counter, drawn with sample counters."""

from printkit.cards.card import Face
from printkit.drawing.typesetting import Span
from printkit.layout.elements import Canvas, Element, Grow, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.face_view import Stat, legend_line
from printkit.sheets.rule_sheet import captioned
from printkit.variants.tactics.counter_face import counter_face, twin_face
from printkit.variants.tactics.counter_specs import BLANK, basic_land, counter_spec

_SPECTER = Face("Hypnotic Specter", "Creature", "{1}{B}{B}", 3, "B", "2", "2", evasion=("flying",))
_SPIDER = Face("Giant Spider", "Creature", "{3}{G}", 4, "G", "2", "4", abilities=("reach",), reaches_nothing=True)
_SIDE, _ICON = 64.0, 9.0
_NUMBERS = (
    Stat("Move", "is power.", "move", "move"),
    Stat("Intercept", "is toughness. A dash: it can’t.", "intercept", "intercept"),
    Stat("Ability", "range is mana value, if it matters.", "ability", "ability"),
    Stat("Spell range", "is the mana spent.", "spell", "spell"),
    Stat("Upkeep move", "of a planeswalker.", "upkeep"),
)
# The short forms on counters, with their meanings. They must cover whatever `brief_traits` can give.
SHORT_WORDS = (
    ("fly", "flying"),
    ("vs fly", "intercepts only flyers"),
    ("horse", "horsemanship"),
    ("intim.", "intimidate"),
    ("swampw.", "swampwalk, and so on"),
    ("islandhome", "landhome"),
    ("pro B", "protection from black (W, U, B, R, G)"),
    ("protected", "from something else"),
    ("unblock.", "can’t be blocked"),
    ("evasive", "some can’t block it"),
    ("varies", "see the card"),
    ("2/4/3", "move, intercept, ability"),
    ("12b", "card 12, second copy"),
    ("T, G, F, S", "token, given token, face down, spare"),
)


def counter_key() -> Element:
    samples = row(
        _sample(counter_face(counter_spec(_SPECTER), "12", 0)),
        _sample(counter_face(basic_land("U"), "", 1)),
        gap="snug",
    )
    numbers = (legend_line(stat, _ICON, "small", "snug") for stat in _NUMBERS)
    short = tuple(part for word, meaning in SHORT_WORDS for part in (Span(f"{word} ", "bold"), f"{meaning};  "))
    lands = "A land has a large emblem for each basic land type. Only a flyer has a dark band, and a commander a crown."
    return column(
        row(samples, Grow(column(*numbers, gap="tight")), gap="roomy"),
        Text(lands, "small"),
        Text((*short[:-1], f"{SHORT_WORDS[-1][1]}."), "small"),
        gap="snug",
    )


def card_and_counter() -> Element:
    pairs = (
        (Canvas(_paint_card, (_SPIDER.name,), _SIDE * 0.68, _SIDE), "A card"),
        (_sample(counter_face(counter_spec(_SPIDER), "7", 0)), "its counter"),
        (_sample(counter_face(BLANK, "3", 1)), "A blank"),
        (_sample(twin_face("3", 1)), "and its twin"),
    )
    cells = (captioned(picture, words) for picture, words in pairs)
    return row(*cells, gap="snug", valign="top", align="center")


def _sample(face: Element) -> Element:
    return Canvas(_paint_sample, (face,), _SIDE, _SIDE)


def _paint_sample(painter: Painter, face: Element) -> None:
    """Paint a sample counter with the page's zoom undone, since a counter's layout depends on its printed size."""
    painter.put(face, painter.box, scale=1 / painter.zoom)


def _paint_card(painter: Painter, name: str) -> None:
    painter.rect(painter.box.inset(0.6), "paper", "ink", 1.2, 3)
    title, rest = painter.box.inset(3.5).cut_top(21)
    art, text = rest.cut_top(rest.h * 0.5, 4)
    painter.label(name, title, "tag")
    painter.rect(art, "green/field", "line")
    painter.rule([[(line.x, line.y), (line.right, line.y)] for line in text.rows(3)], "hair")
