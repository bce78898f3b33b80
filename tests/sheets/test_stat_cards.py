import pytest

from printkit.cards import index
from printkit.drawing.shapes import Group, Stamp, Text
from printkit.kit.model import Kit
from printkit.report import Report
from printkit.sheets.stat_card import BODY, card_bodies
from printkit.sheets.theme import Theme
from printkit.variants import load_variant

SHARDS = 4


def text_boxes(shapes, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Text):
            left, base = x + shape.x, y + shape.y
            yield left, base - shape.size * 0.66, left + shape.font.width(shape.text.rstrip()) * shape.size, base, shape
        elif isinstance(shape, Stamp):
            yield from text_boxes(shape.shapes, x, y)
        elif isinstance(shape, Group) and shape.scale == (1, 1):
            yield from text_boxes(shape.shapes, x + shape.x, y + shape.y)


def faults(body):
    boxes = sorted(text_boxes(body.shapes), key=lambda box: box[1])
    for at, (left, top, right, bottom, text) in enumerate(boxes):
        if left < -0.1 or top < 0 or right > BODY.w + 0.1 or bottom > BODY.h or text.size < 6:
            yield f"{text.text} is outside the card, or tiny"
        for other in boxes[at + 1 :]:
            if other[1] >= bottom:
                break
            if other[0] < right - 0.1 and left < other[2] - 0.1:
                yield f"{text.text} overlaps {other[4].text}"


@pytest.mark.parametrize(("name", "every"), [("tactics", 1), ("zones", 10), ("allegiances", 10)])
@pytest.mark.parametrize("shard", range(SHARDS))
def test_cards_draw_with_nothing_cut_off_or_overlapping(name, every, shard):
    variant, theme = load_variant(name), Theme(Kit(variant=name), Report())
    style = variant.card_style(variant.kit(variant=name))
    cards = filter(style.wanted, list(index.all_cards())[shard :: SHARDS * every])
    bodies = ((card, body) for card in cards for body in card_bodies(theme, card, style.describe, False))
    assert [f"{card.name}: {fault}" for card, body in bodies for fault in faults(body)] == []
    assert list(theme.type.shortened) == []
