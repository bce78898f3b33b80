"""The rule sheet's pictures: this table, reach, and one turn worked through."""

from typing import NamedTuple

from printkit.art.icons import icon
from printkit.decks.seats import Seat
from printkit.drawing.box import Box, Point
from printkit.layout.elements import Canvas, Element, Grow, row
from printkit.layout.painter import Painter
from printkit.sheets.rule_sheet import captioned, worked_turn
from printkit.variants.zones.rules import HEARTLANDS, Zone, ZoneGraph
from printkit.variants.zones.small_map import SmallMap, owners_map, paint_owners, reach_map, small_map
from printkit.variants.zones.zone_label import zone_ink
from printkit.variants.zones.zone_placement import arrange

_TABLE_HEIGHT, _REACH_HEIGHT, _SCENE_ASPECT = 104.0, 76.0, 1.16
_HOME, _LEFT, _RIGHT, _THEIRS = Zone("S", 0), Zone("L", 0), Zone("R", 0), Zone("R", 1)


class _Token(NamedTuple):
    """A piece in the example turn. Its `face` is a creature's power and toughness, or an icon's name."""

    zone: Zone
    face: str
    chair: int = 0


class _Scene(NamedTuple):
    lead: str
    words: str
    tokens: tuple[_Token, ...]
    # The piece that has just changed, and the zone that it came from if it moved.
    new: _Token
    origin: Zone | None = None


_LANDS = tuple(_Token(zone, "land", zone.seat or 0) for zone in (_HOME, _LEFT, Zone("S", 1), Zone("L", 1), _THEIRS))
_THIRD, _ELF = _Token(_RIGHT, "land"), _Token(_THEIRS, "1/1", 1)
_TURN = (
    _Scene(
        "Land",
        "R1 and H have none, and R1 comes first. Your 2/2 has been in L1 since last turn.",
        (*_LANDS, _ELF, _Token(_LEFT, "2/2")),
        _THIRD,
    ),
    _Scene(
        "Cast",
        "Tap all three lands for a 3/3, in R1. Not in H: it has no land, and is not yours.",
        (*_LANDS, _THIRD, _ELF, _Token(_LEFT, "2/2")),
        _Token(_RIGHT, "3/3"),
    ),
    _Scene(
        "Attack",
        "The 2/2 attacks R2, next door. Their 1/1 is there, so it must block, and dies.",
        (*_LANDS, _THIRD, _ELF, _Token(_RIGHT, "3/3")),
        _Token(_THEIRS, "2/2"),
        _LEFT,
    ),
    _Scene(
        "Occupy",
        "Only you have a creature in R2, so its land is yours. From there you can attack S2.",
        (*_LANDS[:-1], _Token(_THEIRS, "land"), _THIRD, _Token(_RIGHT, "3/3"), _Token(_THEIRS, "2/2")),
        _Token(_THEIRS, "flag"),
    ),
)


def figures(table: SmallMap, realm: ZoneGraph) -> dict[str, Element]:
    links = " Dashes join teammates." if table.links else ""
    reaches = (Grow(reach_map(table, realm, zone, _REACH_HEIGHT)) for zone in (_HOME, _LEFT))
    duel = small_map(ZoneGraph(["", ""]), arrange(2, 4, 3), [Seat("", livery) for livery in range(2)])
    scenes = ((Canvas(_paint_scene, (duel, scene)), scene.lead, scene.words) for scene in _TURN)
    return {
        "board": captioned(owners_map(table, _TABLE_HEIGHT), f"This table. Zones that share a side connect.{links}"),
        "reach": captioned(row(*reaches, gap="roomy"), "Shaded: within reach of S1, and of L1."),
        "turn": worked_turn(scenes),
    }


def _paint_scene(painter: Painter, table: SmallMap, scene: _Scene) -> float:
    room = Box(0, 0, painter.box.w, painter.box.w / _SCENE_ASPECT)
    boxes, tokens = paint_owners(painter, table, room), (*scene.tokens, scene.new)
    side = boxes[HEARTLANDS].h * 0.42
    places: dict[_Token, Point] = {}
    for zone, box in boxes.items():
        head, field = box.inset(side * 0.22).cut_top(side * 0.75, side * 0.12)
        painter.label(zone.id, head.inset(0, -2), "tag", zone_ink(table.livery(zone)), "left")
        here = [token for token in tokens if token.zone == zone and token.face != "land"]
        places |= {
            token: (field.cx + (at - (len(here) - 1) / 2) * side * 1.4, field.cy) for at, token in enumerate(here)
        }
        places |= {token: (head.right - side * 0.4, head.cy) for token in tokens if token[:2] == (zone, "land")}
    for token, (x, y) in places.items():
        size = (side * 0.8, side * 0.7) if token.face == "land" else (side * 1.2, side * 0.9)
        _token(painter, token, Box.around(x, y, *size), token == scene.new)
    if scene.origin:
        start, target = boxes[scene.origin], boxes[scene.new.zone]
        bend = (start.cx, target.y + target.h * 0.35)
        painter.arrow([(start.cx, start.y), bend, (target.x, bend[1])], "ink", 1.2)
    return room.h


def _token(painter: Painter, token: _Token, box: Box, is_new: bool) -> None:
    """Paint a piece. The reader's are filled and the opponent's hollow, so that they differ without colour."""
    ink = zone_ink(token.chair)
    ground, text_color = ("paper", ink) if token.chair else (ink, "paper")
    if is_new:
        painter.rect(box.inset(-1.5), "paper", "ink", 0.8, 2.6)
    painter.rect(box, ground, ink, 0.6, 1.4)
    if "/" in token.face:
        painter.label(token.face, box.inset(-2), "tag", text_color, size=box.h * 0.7)
    else:
        painter.put(icon(token.face, color=text_color), box.inset(0.8))
