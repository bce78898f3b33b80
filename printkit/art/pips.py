"""printkit's own mana pips: a tinted disc and a letter."""

import re

from printkit.art.colors import mana_color
from printkit.cards import mana
from printkit.cards.card import COLORS
from printkit.drawing.typesetting import Align
from printkit.layout.elements import Canvas, Element, Text
from printkit.layout.painter import Painter

# A hybrid or long symbol stretches into a lozenge, by this much of its height for each further letter.
_STRETCH = 0.42
PIP_IN_TEXT = 8.4


def pip(symbol: str, size: float) -> Canvas:
    return Canvas(_paint, (symbol,), size * (1 + _STRETCH * (len(symbol) - 1)), size, repeats=True)


def pips(cost: str, size: float = 10, align: Align = "left") -> Text:
    """The pips of a cost such as "{2}{W}", or of colours such as "WU". They wrap like words."""
    symbols = mana.symbols(cost) if "{" in cost else cost
    return Text(tuple([pip(symbol, size) for symbol in symbols]), "tag", align=align)


def with_pips(text: str, size: float = PIP_IN_TEXT) -> tuple[str | Element, ...]:
    """Rules text with its {symbols} drawn."""
    parts = re.split(r"\{([^{}]{1,7})\}", text)
    return tuple(pip(part, size) if at % 2 else part for at, part in enumerate(parts) if part)


def _paint(painter: Painter, symbol: str) -> None:
    box, color = painter.box, mana_color("".join(part for part in symbol.split("/") if part in tuple(COLORS)))
    painter.rect(box.inset(0.3), f"{color}/relief", color, 0.45 + box.h / 80, box.h)
    painter.label(symbol, box, "tag", size=box.h * 0.7)
