"""The 63 × 88 mm stat card: each face in the roomiest layout that holds it."""

from collections.abc import Sequence

from msgspec import structs

from printkit.cards.card import Card, Face
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import SMALLEST
from printkit.kit.lengths import MM
from printkit.layout.flow import stack
from printkit.sheets.face import Describe, FaceView, Reminder, heading, notes, stat_row
from printkit.sheets.theme import SMALL, UNIT, Theme

CARD = Box(0, 0, 63 * MM, 88 * MM)
# Inside a border that forgives a cut 3 mm out.
FOOT, BODY = CARD.inset(8.5).cut_bottom(9, UNIT)

_SIZES = (SMALL, 7, 6.5, SMALLEST)
_STATS, _COMPACT_STATS = 46.0, 34.0
_MISSING = Reminder(
    "Missing from the card data.", "Read the card itself, or run “printkit cards sync” and build again."
)

_Item = tuple[Face, FaceView, str]


def card_bodies(theme: Theme, card: Card, describe: Describe, rules_text: bool) -> list[Drawing]:
    """What fills BODY. One card holds two faces; more faces, or long rules text, run on to another card."""
    items: list[_Item] = []
    for face in card.faces:
        view = describe(card, face)
        if face.missing:
            view = structs.replace(view, reminders=(_MISSING,))
        items.append((face, view, face.text if rules_text else ""))
    bodies = []
    for start in range(0, len(items), 2):
        pair = items[start : start + 2]
        shared = _shared(theme, pair) if len(pair) == 2 else None
        bodies += [shared] if shared else [_alone(theme, item) for item in pair]
    return bodies


def _alone(theme: Theme, item: _Item) -> Drawing:
    face, view, text = item
    head = heading(theme, face, BODY.w, compact=False)
    for size in _SIZES:
        words = notes(theme, view.reminders, text, BODY.w - UNIT, size)
        spare = BODY.h - head.height - _STATS - words.height - 3 * UNIT
        if spare >= (0 if not view.diagram else 76 if size > 7 else 52):
            sketch = theme.sketch(BODY.w, BODY.h)
            sketch.place(head, 0, 0)
            tall = _STATS if view.diagram else min(_STATS + spare, 64)
            sketch.place(stat_row(theme, view.stats, BODY.w, tall), 0, head.height)
            y = head.height + tall + UNIT + 1
            if view.diagram:
                # In steps, so that many cards share one drawing.
                side = min(108, spare // 8 * 8 + 4)
                sketch.place(view.diagram(theme, BODY.w, side), 0, y)
                y += side + UNIT
            sketch.place(words, UNIT / 2, y)
            return sketch.done()
    brief = (face, structs.replace(view, reminders=()), text)
    return _shared(theme, [item]) or _shared(theme, [brief]) or _crowded(theme, brief)


def _shared(theme: Theme, items: Sequence[_Item]) -> Drawing | None:
    for size in _SIZES[1:]:
        spare = BODY.h - sum(_compact(theme, item, size, _COMPACT_STATS).height + UNIT for item in items) + UNIT
        if spare >= 0:
            tall = _COMPACT_STATS + min(18, spare / len(items)) // 6 * 6
            panels = [_compact(theme, item, size, tall) for item in items]
            return stack(panels, min(3 * UNIT, BODY.h - sum(panel.height for panel in panels)))
    return None


def _compact(theme: Theme, item: _Item, size: float, tall: float) -> Drawing:
    """The diagram, without its key, stands beside the numbers."""
    face, view, text = item
    row = theme.sketch(BODY.w, tall + 3)
    side = min(tall, max(32, BODY.w - 42 * len(view.stats)))
    if view.diagram:
        row.place(view.diagram(theme, side, side), BODY.w - side, (tall - side) / 2)
    row.place(stat_row(theme, view.stats, BODY.w - (side + 3 if view.diagram else 0), tall), 0, 0)
    words = notes(theme, view.reminders, text, BODY.w, size)
    return stack([heading(theme, face, BODY.w, compact=True), row.done(), words])


def _crowded(theme: Theme, item: _Item) -> Drawing:
    """The last resort: rules text as one plain paragraph."""
    face, view, text = item
    top, sketch = _compact(theme, (face, view, ""), SMALLEST, _COMPACT_STATS), theme.sketch(BODY.w, BODY.h)
    sketch.place(top, 0, 0)
    sketch.fit(" ".join(text.split()), sketch.box.cut_top(top.height)[1], SMALLEST, valign="top")
    return sketch.done()
