"""Our own mana pips: a tinted disc and a letter."""

import re
from functools import lru_cache

from printkit.cards import mana
from printkit.cards.card import COLORS
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import SMALLEST, Inline, Span
from printkit.sheets.theme import Theme


@lru_cache(maxsize=1024)
def pip(theme: Theme, symbol: str, size: float) -> Drawing:
    """A hybrid or long symbol stretches into a lozenge, so that its letters stay readable."""
    letters = max(SMALLEST, size * 0.72)
    width = max(size, theme.type.width(symbol, letters, "bold") + size * 0.3) if len(symbol) > 1 else size
    sketch = theme.sketch(width, size)
    color = theme.mana("".join(part for part in symbol.split("/") if part in tuple(COLORS)))
    sketch.rect(sketch.box.inset(0.25), theme.wash(color, 0.35), color, 0.5 + size / 80, size)
    sketch.text(symbol, width / 2, size / 2, letters, "bold", align="center")
    return sketch.done().stamped()


@lru_cache(maxsize=4096)
def pips(theme: Theme, cost: str, size: float, most_width: float = 1e9) -> Drawing:
    """A cost such as "{2}{W}", on as many rows as `most_width` needs."""
    sketch, x, y, widest = theme.sketch(), 0.0, 0.0, 0.0
    for symbol in mana.symbols(cost):
        drawing = pip(theme, symbol, size)
        if x and x + drawing.width > most_width:
            x, y = 0, y + size * 1.08
        sketch.place(drawing, x, y)
        widest = max(widest, x + drawing.width)
        x += drawing.width + size * 0.08
    return Drawing(widest, y + size, tuple(sketch.shapes))


def color_pips(theme: Theme, colors: str, size: float, most_width: float = 1e9) -> Drawing:
    return pips(theme, mana.braced(colors), size, most_width)


def with_pips(theme: Theme, text: str, size: float) -> tuple[Inline, ...]:
    """Rules text as paragraph content, with its {symbols} drawn."""
    parts = re.split(r"\{([^{}]{1,7})\}", text)
    return tuple(pip(theme, part, max(8, size + 1)) if i % 2 else Span(part) for i, part in enumerate(parts) if part)
