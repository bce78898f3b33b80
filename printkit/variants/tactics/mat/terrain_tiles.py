"""Loose terrain, to lay on a mat that is already printed."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Canvas, Element, Panel, Text, column
from printkit.layout.page import Paper
from printkit.layout.painter import Painter
from printkit.sheets.part import Part, PartContext
from printkit.sheets.stat_card import CARD
from printkit.variants.tactics.mat.battlefield import Battlefield
from printkit.variants.tactics.mat.face import paint_grid
from printkit.variants.tactics.mat.key import MEANINGS, map_key, paint_patch
from printkit.variants.tactics.rules.squares import BLOCKED, TERRAINS

# The tiles of each terrain, as squares across, squares down and copies.
# Squares larger than _LARGE_SQUARE get the small set, which is about a sheet of each terrain.
_SET, _SMALL_SET, _LARGE_SQUARE = ((2, 2, 1), (2, 1, 2), (1, 1, 2)), ((2, 1, 2), (1, 1, 2)), 2 * INCH


def terrain_tile_parts(side: float, paper: Paper, rules: Sequence[str]) -> list[Part]:
    """The terrain tiles' part, in a list that is empty if one square is larger than the paper."""
    short, long = sorted(paper.usable)
    wanted = _SMALL_SET if side > _LARGE_SQUARE else _SET
    shapes = [shape for shape in wanted if shape[0] * side <= long and shape[1] * side <= short]

    def compose(context: PartContext) -> list[Content]:
        tiles = [
            Piece(
                f"terrain/{MEANINGS[mark]}/{across}x{down}",
                f"the {across} × {down} {MEANINGS[mark]} tile",
                across * side,
                down * side,
                Canvas(_paint_tile, (Battlefield((mark * across,) * down, side),)),
                # One tile fewer leaves room for the rules card, which would otherwise start a sheet of its own.
                copies=1 if wanted is _SMALL_SET and mark == BLOCKED and across > 1 else copies,
            )
            for across, down, copies in shapes
            for mark in TERRAINS + BLOCKED
        ]
        cards = [Piece("terrain/rules", "the terrain rules card", CARD.h, CARD.w, _rule_card(rules))] if rules else []
        return [Cutouts((*tiles, *cards), f"Terrain tiles · {context.title}")]

    how = "Cut out, and take turns to lay them on the mat before anyone rolls a start."
    return [Part("terrain-tiles", "Terrain tiles", compose, how, "card", optional=True)] if shapes else []


def _paint_tile(painter: Painter, field: Battlefield) -> None:
    paint_patch(painter, field)
    paint_grid(painter, field)
    if field.side >= 0.75 * INCH:
        name, size = MEANINGS[field.squares[0][0]], max(6, field.side * 0.07)
        plate = Box(size * 0.8, painter.box.h - size * 2.1, size * (1.2 + 0.5 * len(name)), size * 1.3)
        painter.rect(plate, "paper", "line", field.pen, size * 0.3)
        painter.label(name, plate, "map_title", size=size)


def _rule_card(rules: Sequence[str]) -> Element:
    words = column(*(Text(rule, "reminder") for rule in rules), gap="tight")
    key = map_key((TERRAINS + BLOCKED,))
    title = Text("Terrain: printkit’s house rule", "subheading", align="center")
    return Panel(Panel(column(title, key, words, gap="easy"), "card_back", valign="middle"), "padded")
