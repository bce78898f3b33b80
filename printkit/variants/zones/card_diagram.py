"""A stat card's picture of its keyword: connected zones, the card as a dark disc, and a foe as a ring."""

from printkit.art.terrain import emblem
from printkit.cards.card import BASIC_LANDS, Face
from printkit.drawing.box import Box, Point
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

_HEIGHT, _DISC, _WORDS = 46.0, 5.0, 9.0
_TERRAINS = {land: color for color, land in BASIC_LANDS.items()}
_CAPTIONS = {
    "defender": ("a foe", "stops here", "no way on"),
    "trample": ("from here", "attacks", "and on to"),
    "landwalk": ("from here", "unblocked"),
    "evasion": ("a foe attacks", "may stay out"),
}


def diagram(face: Face) -> Canvas | None:
    terrain = next((_TERRAINS[land] for land in face.landwalk if land in _TERRAINS), "")
    has = {"defender": face.has("defender"), "trample": face.has("trample"), "landwalk": terrain}
    keyword = next((name for name, found in has.items() if found), "evasion" if face.evasion else "")
    if not keyword or (keyword == "evasion" and face.landwalk):
        return None
    return Canvas(_paint, (keyword, terrain if keyword == "landwalk" else ""), height=_HEIGHT, repeats=True)


def _paint(painter: Painter, keyword: str, terrain: str) -> None:
    words, road = painter.box.cut_bottom(_WORDS, painter.space("hair"))
    captions = _CAPTIONS[keyword]
    zones = road.inset(road.w * (3 - len(captions)) / 6, 0).columns(len(captions), painter.space("tight"))
    for zone, caption in zip(zones, captions, strict=True):
        painter.rect(zone, "parchment/wash", "line", 0.5, 4)
        painter.label(caption, Box(zone.x, words.y, zone.w, words.h), "note")
    first, second = (zone.middle for zone in zones[:2])
    attacks = keyword in ("trample", "landwalk")
    _piece(painter, first, is_own=attacks)
    stop = zones[-1].cx if keyword == "trample" else zones[1].x + _DISC * 2
    painter.arrow([(first[0] + _DISC * 1.6, first[1]), (stop, first[1])], "move" if attacks else "muted", 1.4)
    if terrain:
        painter.put(emblem(terrain), Box(second[0] - _DISC * 2.4, zones[1].y + 2, zones[1].w * 0.68, zones[1].h - 4))
    elif keyword == "trample":
        _piece(painter, (second[0], second[1] - _DISC * 2), is_own=False)
    elif keyword == "defender":
        _piece(painter, second, is_own=True)
        painter.rect(Box(zones[1].right - 4, zones[1].y + 2, 3, zones[1].h - 4), "ink", radius=1)
    else:
        painter.line(
            [(second[0] + _DISC, second[1] + _DISC * 2), (second[0] + _DISC, second[1])], "muted", 0.8, (1, 1.5)
        )
        _piece(painter, (second[0] + _DISC, second[1] - _DISC * 1.6), is_own=True)


def _piece(painter: Painter, at: Point, is_own: bool) -> None:
    painter.circle(at, _DISC, "ink" if is_own else "paper", "ink", 1)
