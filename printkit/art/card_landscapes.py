"""The drawn landscape at the head of a card."""

from printkit.art.terrain import scene
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

# The number of views of each terrain: enough that neighbouring cards differ, and few enough to keep files small.
_VIEWS = 4
# A landscape takes the tallest of these heights that the card's text leaves room for.
_HEIGHTS = (104.0, 84.0, 62.0, 42.0, 17.0)


def landscape(colors: str, card_name: str, height: float | None = None) -> Canvas:
    """A landscape for a card's colours. With no `height`, it stands at the bottom of whatever space it is given."""
    if height is None:
        return Canvas(_paint_to_fit, (colors, card_name))
    # Cards of the same several colours seldom lie side by side, so they need only one view.
    view = 0 if len(colors) > 1 else len(card_name) % _VIEWS
    art = scene(colors, height, view // 2)
    return Canvas(_paint_mirrored, (art,), None, height) if view % 2 else art


def _paint_mirrored(painter: Painter, art: Canvas) -> None:
    painter.stamp(art, (painter.box.w, 0), mirrored=True)


def _paint_to_fit(painter: Painter, colors: str, card_name: str) -> None:
    height = next((height for height in _HEIGHTS if height <= painter.box.h), _HEIGHTS[-1])
    painter.put(landscape(colors, card_name, height), painter.box, valign="bottom")
