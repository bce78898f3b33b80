"""The rule sheet's pictures."""

from itertools import combinations

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.pips import pip
from printkit.art.terrain import emblem
from printkit.cards.card import COLORS
from printkit.drawing.box import Box, polar
from printkit.layout.elements import Canvas, Element, row
from printkit.layout.painter import Painter
from printkit.sheets.markers import counter
from printkit.sheets.rule_sheet import captioned, worked_turn
from printkit.sheets.stat_card import CARD
from printkit.variants.war.rules.grid import borders_of, parse_layout
from printkit.variants.war.rules.land_placement import opposed, opposed_borders
from printkit.variants.war.sheets.heraldry import RegionMarks, badge
from printkit.variants.war.sheets.map_art import Geography, moved, paint_land
from printkit.variants.war.sheets.map_geometry import USUAL_SIDE, plot
from printkit.variants.war.sheets.small_map import RegionOwner, land_area, small_map

_WHEEL, _SET_UP, _PIP = 92.0, 104.0, 17.0
_A1, _B1, _C1, _A2, _B2, _C2 = ((row, column) for row in range(2) for column in range(3))
_SECOND = (RegionOwner(_C1, 1), RegionOwner(_C2, 1, 1))
# Each panel of the worked turn: its words, who holds what after it, and the Mage's step.
_TURN = (
    (
        ("Fortify", "Player 1 has a Mage in A2, and puts two spells from their Spellbook into its deck."),
        (RegionOwner(_A1, 0, 1), RegionOwner(_B1, 0, 1), RegionOwner(_A2, 0, 1), *_SECOND),
        None,
    ),
    (
        ("Move", "The first Mage steps from A1 into B1, which Player 1 owns. That Mage is done."),
        (RegionOwner(_A1, 0), RegionOwner(_B1, 0, 2), RegionOwner(_A2, 0, 1), *_SECOND),
        (_A1, _B1),
    ),
    (
        ("Take", "The second Mage attacks B2. Nobody owns it, so it is Player 1’s with no battle."),
        (RegionOwner(_A1, 0), RegionOwner(_B1, 0, 2), RegionOwner(_A2, 0), RegionOwner(_B2, 0, 1), *_SECOND),
        (_A2, _B2),
    ),
    (
        ("Fight", "The third attacks C1, and Player 2 defends. B1’s deck beats C1’s, so the Mage moves in."),
        (
            RegionOwner(_A1, 0),
            RegionOwner(_B1, 0, 1),
            RegionOwner(_C1, 0, 1),
            RegionOwner(_A2, 0),
            RegionOwner(_B2, 0, 1),
            _SECOND[1],
        ),
        (_B1, _C1),
    ),
)
_PARTS = (
    "Its Region deck and label",
    "A Mage, standing on the deck",
    "A marker, if its deck holds spells",
    "Its owner’s marker",
)


def figures() -> dict[str, Element]:
    sample = small_map(_geography("WG W WU U R\nG . U UB B"))
    steps = ((Canvas(_paint_step, (claims, step)), *words) for words, claims, step in _TURN)
    return {
        "setup": Canvas(_paint_set_up, (), None, _SET_UP),
        "turn": worked_turn(steps),
        "wheel": captioned(
            Canvas(_paint_wheel, (), None, _WHEEL), "Dashed lines join opposing colours. Solid lines join allies."
        ),
        "map": captioned(sample, "A small map with a gap at B2. Only the zigzag border is opposed."),
    }


def _geography(layout: str) -> Geography:
    colors = parse_layout(layout)
    places = tuple(RegionMarks(cell, "", "", its) for cell, its in colors.items())
    return Geography(places, tuple(opposed_borders(colors, borders_of(colors))), 1)


def _paint_step(painter: Painter, claims: tuple[RegionOwner, ...], step: tuple[tuple[int, int], ...] | None) -> float:
    geography = _geography("W WU U\nG W U")
    room = painter.put_across(small_map(geography, claims))
    area = land_area(room, geography)
    if step:
        start, end = (geography.square(cell, area) for cell in step)
        y, reach = start.y + start.h * 0.52, start.w * 0.3
        painter.arrow([(end.x - reach, y), (end.x + reach, y)], "ink", 1.8)
    else:
        square = geography.square(_A2, area)
        tower = Box.around(square.cx, square.y + square.h * 0.52, square.w / 4, square.w / 4)
        painter.put(icon("tower", color="accent"), tower)
    return room.h


def _paint_set_up(painter: Painter) -> None:
    """One region of the board, with all that stands on it, and a line from each thing to its words."""
    square, words = painter.box.inset(0, 4).cut_left(painter.box.h - 8, 16)
    geography, scale, places = _geography("G"), square.w / USUAL_SIDE, plot(USUAL_SIDE)
    plan = (Box.around(*places.deck.middle, CARD.w, CARD.h), places.marker, places.name)
    deck, marker, name = moved([Box(b.x * scale, b.y * scale, b.w * scale, b.h * scale) for b in plan], square)
    land = geography.shaped(square, (2, 1), 2, 2)
    paint_land(painter, geography, land, square, 13, lambda place, square: (deck.inset(5), name))
    painter.label("Elder Wood", name, "name", size=name.h * 0.62)
    for lift in (0, 1.2, 2.4):
        painter.rect(Box(deck.x, deck.y + 2.4 - lift, deck.w, deck.h - 2.4), "paper", "accent", 0.6, 3)
    label, rest = deck.inset(4).cut_top(deck.h * 0.3)
    painter.rect(label, "green/field", "accent", 0.4, 1.5)
    painter.put(row(badge("A1", label.h * 0.62), emblem("G", label.h * 0.8), gap="snug", align="center"), label)
    mage = Box.around(*rest.middle, deck.w * 0.42, deck.w * 0.42)
    tower = Box(square.right - (marker.right - square.x), marker.y, marker.w, marker.h)
    painter.put(counter(icon("mage", mage.w * 0.66, livery_color(0)), 0), mage)
    painter.put(counter(icon("flag", marker.w * 0.55, livery_color(0)), 0), marker)
    painter.rect(tower, "paper", "accent", 0.7, 2)
    painter.put(icon("tower", color="accent"), tower.inset(3))
    below = square.bottom - 0.5
    starts = (
        [(label.right, label.cy)],
        [(mage.right, mage.cy)],
        [(tower.right, tower.cy - 4)],
        [(marker.cx, marker.bottom), (marker.cx, below + 4), (square.right + 4, below + 4)],
    )
    for start, text, line in zip(starts, _PARTS, words.rows(len(_PARTS)), strict=True):
        painter.line([*start, (line.x - 3, line.cy)], "ink", 0.5)
        painter.circle(start[0], 1.2, "ink")
        painter.label(text, line, "caption", "ink", "left")


def _paint_wheel(painter: Painter) -> None:
    box = painter.box
    at = {color: polar(box.h * 0.44, 180 + 72 * i, (box.cx, box.h * 0.54)) for i, color in enumerate(COLORS)}
    for one, other in combinations(COLORS, 2):
        if opposed(one, other):
            painter.line([at[one], at[other]], "alert", 1, (3, 2))
        else:
            painter.line([at[one], at[other]], "muted", 1)
    for color, point in at.items():
        painter.put(pip(color, _PIP), Box.around(*point, _PIP, _PIP))
