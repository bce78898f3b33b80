"""Diagrams for the rule sheet and the aids, drawn by the code that computes the numbers."""

from functools import partial

from printkit.cards.card import Face
from printkit.cards.traits import CANT_BLOCK
from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import WHITE, Drawing
from printkit.drawing.typesetting import Span
from printkit.sheets.hand import BODY, SMALL, TINY, HandSketch, Theme, captioned
from printkit.sheets.icons import icon
from printkit.sheets.rule_sheet import Figure
from printkit.sheets.table import Grid, GridColumn
from printkit.variants.tactics.fights import same_square
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import LAND_ZONE, steps_between
from printkit.variants.tactics.zone_diagram import Reach, draw_zones, tint_zones

_BEARS, _ANGEL = Face("Grizzly Bears"), Face("Serra Angel", abilities=("flying",))
_FIGHTS = (
    (_BEARS, _ANGEL),
    (_ANGEL, _BEARS),
    (_ANGEL, Face("Dauthi Cutthroat", abilities=("shadow",))),
    (_ANGEL, Face("Ashenmoor Gouger", abilities=(CANT_BLOCK,))),
)
_ACROSS = 15


def figures(distance: Distance) -> dict[str, Figure]:
    return {
        "range": partial(_range, distance),
        "intercept": partial(_intercept, distance),
        "lands": partial(_lands, distance),
        "fights": _fights,
    }


def counting_grid(sketch: HandSketch, theme: Theme, box: Box, radius: int, zone: Reach, distance: Distance) -> None:
    """Every square numbered by its distance from the avatar."""
    side, centre = 2 * radius + 1, (box.cx, box.cy)
    cell = box.w / side
    tint_zones(sketch, theme, [zone], centre, cell, distance)
    sketch.grid(box, side, side, theme.line)
    draw_zones(sketch, theme, [zone], centre, cell, distance)
    for dx in range(-radius, radius + 1):
        for dy in range(-radius, radius + 1):
            if count := steps_between(dx, dy, distance):
                inside, size = count <= zone.squares, max(TINY, cell * 0.5)
                at = (box.cx + dx * cell, box.cy + dy * cell)
                color = theme.colors[zone.kind] if inside else theme.muted
                sketch.text(str(count), *at, size, "bold" if inside else "regular", color, "center")
    icon(sketch, "avatar", centre, cell * 0.72, theme.ink)


def _range(distance: Distance, theme: Theme, width: float) -> Drawing:
    side = width * 7 / _ACROSS
    sketch = theme.sketch(width, side)
    counting_grid(sketch, theme, Box(0, 0, side, side), 3, Reach("move", 1), distance)
    counting_grid(sketch, theme, Box(width - side, 0, side, side), 3, Reach("spell", 2), distance)
    return captioned(theme, sketch.done(), "Left: the summon zone at the start. Right: a spell cast for two mana.")


class _Scene:
    """A strip of the mat to stage an example on."""

    def __init__(self, theme: Theme, width: float, rows: int, distance: Distance) -> None:
        self.theme, self.distance, self.cell, self.rows = theme, distance, width / _ACROSS, rows
        self.sketch = theme.sketch(width, self.cell * rows)

    def at(self, column: float, row: float) -> Point:
        return (column + 0.5) * self.cell, (row + 0.5) * self.cell

    def ground(self, *zones: tuple[Reach, Point]) -> None:
        for zone, square in zones:
            tint_zones(self.sketch, self.theme, [zone], self.at(*square), self.cell, self.distance)
        self.sketch.grid(self.sketch.box, _ACROSS, self.rows, self.theme.line)
        for zone, square in zones:
            draw_zones(self.sketch, self.theme, [zone], self.at(*square), self.cell, self.distance)

    def piece(self, square: Point, letter: str, kind: str) -> None:
        color = self.theme.colors[kind]
        self.sketch.circle(self.at(*square), self.cell * 0.42, WHITE, color, 1.1)
        self.sketch.text(letter, *self.at(*square), max(TINY, self.cell * 0.55), "bold", color, "center")


def _intercept(distance: Distance, theme: Theme, width: float) -> Drawing:
    scene, blocker, toughness = _Scene(theme, width, 6, distance), (7, 3), 2
    scene.ground((Reach("intercept", toughness), blocker))
    path = [(column, 1) for column in range(4, 11)]
    scene.sketch.arrow([scene.at(4, 1), scene.at(9.6, 1)], theme.colors["move"], 1.2)
    for column, row in path:
        if steps_between(column - blocker[0], row - blocker[1], distance) <= toughness and column != path[-1][0]:
            scene.sketch.circle(scene.at(column, row), scene.cell * 0.17, theme.colors["intercept"])
    scene.piece(path[0], "A", "move")
    scene.piece(blocker, "B", "intercept")
    icon(scene.sketch, "avatar", scene.at(*path[-1]), scene.cell * 0.75, theme.ink)
    caption = "A (power 6) runs at the avatar. B (toughness 2) may meet it on any dotted square."
    return captioned(theme, scene.sketch.done(), caption)


def _lands(distance: Distance, theme: Theme, width: float) -> Drawing:
    scene, lands = _Scene(theme, width, 3, distance), [(4, 1), (7, 1), (12, 1)]
    scene.ground(*((Reach("ability", LAND_ZONE), land) for land in lands))
    for land in lands:
        icon(scene.sketch, "land", scene.at(*land), scene.cell * 0.75, theme.colors["ability"])
    scene.piece((5, 1), "1", "move")
    scene.piece((10, 1), "2", "move")
    return captioned(theme, scene.sketch.done(), "Three Swamps. A swampwalker is safe at 1, and can be caught at 2.")


def _fights(theme: Theme, width: float) -> Drawing:
    def named(face: Face) -> str:
        return face.name + "".join(f" ({ability})" for ability in face.abilities)

    grid = Grid(
        theme,
        [GridColumn("Attacker", 1), GridColumn("Ends on", 1.5), GridColumn("Result", 0.9)],
        width,
        SMALL,
        BODY * 1.5,
    )
    table = grid.whole([(named(a), named(d), Span(same_square(a, d), "bold")) for a, d in _FIGHTS])
    return captioned(theme, table, "Who fights when an attacker stops on a creature.")
