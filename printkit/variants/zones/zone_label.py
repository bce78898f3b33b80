"""The strip at a zone's near edge, which stays in view with cards in place: its name, owner, rule and connections."""

from msgspec import Struct

from printkit.art.colors import livery_color
from printkit.art.curves import parsed
from printkit.art.patterns import pattern
from printkit.drawing.box import Box, Point
from printkit.drawing.typesetting import Span
from printkit.layout.elements import Canvas, Element, FirstThatFits, Grow, Paint, Sized, Text, Turned, column, row
from printkit.layout.painter import Painter
from printkit.sheets.owner_edge import owner_name
from printkit.variants.zones.rules import NAMES, STRONGHOLD_TOUGHNESS, Kind, Zone

_BORDERLAND = "Yours, unless only hostile creatures are here."
OWN_RULE: dict[Kind, str] = {
    "S": f"Always yours. Friendly creatures here get +{STRONGHOLD_TOUGHNESS} toughness.",
    "L": _BORDERLAND,
    "R": _BORDERLAND,
    "H": "Held by the only side with creatures here. Otherwise contested.",
}
_ORDINALS = ("1st", "2nd", "3rd", "4th")
# Each kind of zone's badge, in a 24-unit square: a shield, two flags that point to their own side, and a medal.
_BADGES: dict[Kind, str] = {
    "S": "M2 1 L6.5 1 L6.5 3.5 L9.8 3.5 L9.8 1 L14.2 1 L14.2 3.5 L17.5 3.5 L17.5 1 L22 1 L22 12 "
    "C22 18 17 22 12 23.5 C7 22 2 18 2 12 Z",
    "L": "M0.5 12 L6.5 2.5 L23 2.5 L23 21.5 L6.5 21.5 Z",
    "R": "M23.5 12 L17.5 2.5 L1 2.5 L1 21.5 L17.5 21.5 Z",
    "H": "M12 1 C18 1 23 6 23 12 C23 18 18 23 12 23 C6 23 1 18 1 12 C1 6 6 1 12 1 Z",
}
# The pattern along a strip's top edge (battlements, stakes or furrows): its pitch, and one repeat's points as shares.
_STAKES = (7.0, ((0, 1), (0.5, 0)))
_CRESTS: dict[Kind, tuple[float, tuple[Point, ...]]] = {
    "S": (20.0, ((0, 0), (0.25, 0), (0.25, 1), (0.75, 1), (0.75, 0))),
    "L": _STAKES,
    "R": _STAKES,
    "H": (18.0, ((0, 1), (0.1, 0.55), (0.22, 0.22), (0.36, 0.04), (0.5, 0), (0.64, 0.04), (0.78, 0.22), (0.9, 0.55))),
}
_CREST, _BADGE, _SMALL_BADGE, _NAME, _LINKS, _SWATCH = 5.0, 38.0, 24.0, 146.0, 96.0, (26.0, 8.0)


class ZoneLabel(Struct, frozen=True):
    """What a zone's name strip shows."""

    zone: Zone
    # The owner's livery, or None for the Heartlands.
    livery: int | None
    owner: str
    connects: tuple[str, ...]


def zone_tone(livery: int | None) -> Paint:
    return "parchment" if livery is None else livery_color(livery)


def zone_ink(livery: int | None) -> Paint:
    return "accent" if livery is None else livery_color(livery)


def zone_ground(livery: int | None) -> Paint:
    return "parchment/wash" if livery is None else "parchment/faint"


def zone_fill(zone: Zone, livery: int | None) -> Paint:
    """A zone's fill in a small map. Borderlands are paler than the Strongholds and Heartlands that they lie between."""
    return f"{zone_tone(livery)}/{'shade' if zone.kind in 'SH' else 'faint'}"


def badge(kind: Kind, text: str, ink: Paint, size: float | None = None) -> Canvas:
    return Canvas(_paint_badge, (kind, text, ink), size, size)


def band(label: ZoneLabel) -> Canvas:
    return Canvas(_paint_band, (label,))


def _paint_badge(painter: Painter, kind: Kind, text: str, ink: Paint) -> None:
    box = painter.box.fitted(1, 1)
    painter.stamp_to_fit(Canvas(_paint_outline, (kind, ink), 24, 24, repeats=True))
    words = Box.around(box.cx + box.w * {"L": 0.05, "R": -0.05}.get(kind, 0), box.cy, box.w, box.h)
    painter.label(text, words, "label", painter.over_solid(ink), size=box.h * 0.5)


def _paint_outline(painter: Painter, kind: Kind, ink: Paint) -> None:
    painter.path(parsed(_BADGES[kind]), f"{ink}/solid", ink, 0.8)


def _paint_band(painter: Painter, label: ZoneLabel) -> None:
    box, (pitch, crest) = painter.box, _CRESTS[label.zone.kind]
    repeats, depth = max(1, round(box.w / pitch)), min(_CREST, box.h / 8)
    top = [((at + x) * box.w / repeats, y * depth) for at in range(repeats) for x, y in crest]
    outline = [*top, (box.w, top[0][1]), (box.w, box.h), (0, box.h)]
    painter.polygon(outline, f"{zone_tone(label.livery)}/wash", zone_ink(label.livery), 0.9)
    room = box.cut_top(depth)[1].inset(min(painter.space("roomy"), box.w / 20), box.h / 24)
    painter.put(_words(label), room)


def _words(label: ZoneLabel) -> Element:
    """The strip's contents. As room shrinks, the rule goes, then the connections and far badge, owner and name."""
    zone, ink = label.zone, zone_ink(label.livery)
    mark, small_mark = (badge(zone.kind, zone.id, ink, size) for size in (_BADGE, _SMALL_BADGE))
    swatch = None if label.livery is None else pattern(label.livery, *_SWATCH)
    owner = row(swatch, Grow(owner_name(label.owner, "subheading", ink)), gap="snug")
    name = column(Text(NAMES[zone.kind], "zone_name", lines=1), owner)
    lands = f"{_ORDINALS[zone.land_number - 1]} in a tie for your next land."
    rule = column(Text((Span(lands, "bold"),), "lead", lines=1), Text(OWN_RULE[zone.kind], "lead", lines=1))
    links = column(Text("Connects to", "flavour"), Text((Span(" · ".join(label.connects), "bold"),), "lead", lines=1))
    far = Sized(Turned(mark, 180), _BADGE)
    options = (
        row(mark, Sized(name, _NAME), Grow(rule, least=_NAME * 1.5), Sized(links, _LINKS), far, gap="loose"),
        row(mark, Grow(name, least=_LINKS), Sized(links, _LINKS), far, gap="roomy"),
        row(mark, Grow(name, least=_LINKS), gap="snug"),
        row(small_mark, Grow(Text(NAMES[zone.kind], "name_small", lines=2)), gap="snug"),
    )
    return FirstThatFits((*options, Text(zone.id, "strong", ink, "center", lines=1)))
