"""Small example scenes on a grid, drawn with the same distance rule that the game uses."""

from itertools import product

from msgspec import Struct

from printkit.art.colors import livery_color, mana_color
from printkit.art.icons import icon
from printkit.art.terrain import emblem
from printkit.drawing.box import Box, Point
from printkit.drawing.outlines import between
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import steps_between
from printkit.variants.tactics.range_outlines import DASHES, ZoneRange, outline

# A square's column from the left and row from the top, both from 0.
SceneSquare = tuple[int, int]


class ScenePiece(Struct, frozen=True):
    """A piece in a scene: a creature if it has a letter, a land if it has a terrain, or else an avatar."""

    square: SceneSquare
    livery: int | None = None
    letter: str = ""
    terrain: str = ""


class Scene(Struct, frozen=True):
    """An example position on a small grid: its pieces, ranges, moves and marked squares."""

    columns: int
    rows: int
    distance: Distance
    actors: tuple[ScenePiece, ...] = ()
    zones: tuple[tuple[ZoneRange, SceneSquare], ...] = ()
    # Each arrow's first square, last square and kind, which sets its colour.
    moves: tuple[tuple[SceneSquare, SceneSquare, str], ...] = ()
    dots: tuple[SceneSquare, ...] = ()
    # Whether every square shows its distance from the first zone's middle.
    counted: bool = False


def scene_picture(scene: Scene) -> Canvas:
    """The picture of a scene, which takes the full width that it is given."""
    return Canvas(_paint, (scene,))


def distance_picture(radius: int, zone: ZoneRange, distance: Distance) -> Canvas:
    side, middle = 2 * radius + 1, (radius, radius)
    return scene_picture(Scene(side, side, distance, (ScenePiece(middle),), ((zone, middle),), counted=True))


def _paint(painter: Painter, scene: Scene) -> float:
    cell = painter.box.w / scene.columns
    mat = Box(0, 0, painter.box.w, cell * scene.rows)

    def at(square: Point) -> Box:
        return Box(square[0] * cell, square[1] * cell, cell, cell)

    def edge_of(zone: ZoneRange, middle: Box) -> list[Point]:
        return [(middle.cx + x * cell, middle.cy + y * cell) for x, y in outline(zone.squares, scene.distance)]

    edges = [(zone.kind, edge_of(zone, at(middle))) for zone, middle in scene.zones]
    with painter.clipping(mat):
        painter.rect(mat, "parchment/faint")
        for kind, edge in edges:
            painter.polygon(edge, f"{kind}/shade" if painter.spares_ink else f"{kind}/wash")
        painter.grid(mat, scene.columns, scene.rows, "line")
        for kind, edge in edges:
            painter.polygon(edge, None, kind, 1.1, DASHES[kind])
    painter.rect(mat, None, "accent", 0.7)
    if scene.counted:
        _distances(painter, scene, cell)
    for start, end, kind in scene.moves:
        short = 0.4 / steps_between(end[0] - start[0], end[1] - start[1], "diagonal")
        tip = at(between(end, start, short))
        painter.arrow([at(start).middle, tip.middle], kind, 1.3)
    for square in scene.dots:
        painter.circle(at(square).middle, cell * 0.17, "intercept", "paper")
    for actor in scene.actors:
        _actor(painter, actor, at(actor.square).inset(cell * 0.1))
    return mat.h


def _distances(painter: Painter, scene: Scene, cell: float) -> None:
    zone, (across, down) = scene.zones[0]
    for x, y in product(range(scene.columns), range(scene.rows)):
        if steps := steps_between(x - across, y - down, scene.distance):
            style, color = ("tag", zone.kind) if steps <= zone.squares else ("note", "muted")
            painter.label(str(steps), Box(x * cell, y * cell, cell, cell), style, color, size=cell * 0.5)


def _actor(painter: Painter, actor: ScenePiece, box: Box) -> None:
    """Paint a piece. The first player's creatures are square and the second's round, so they differ without colour."""
    color = "ink" if actor.livery is None else livery_color(actor.livery)
    if actor.terrain:
        painter.rect(box, f"{mana_color(actor.terrain)}/field", color, 0.9, 1)
        painter.put(emblem(actor.terrain), box.inset(box.w * 0.08))
    elif actor.letter:
        painter.rect(box, "paper", color, 1.3, box.w / 2 if actor.livery else 1)
        painter.label(actor.letter, box, "track", color, size=box.h * 0.72)
    else:
        painter.put(icon("avatar", color=color), box)
