"""The player aids: one reference sheet for the table, and each player's maps of what their zones reach."""

from collections.abc import Sequence

from printkit.art.icons import icon
from printkit.art.zone_landmarks import HEIGHT, WIDTH, landmark
from printkit.decks.seats import Seat
from printkit.drawing.typesetting import Span
from printkit.layout.content import Content, Cutouts, Fit, Flow, Sheet
from printkit.layout.elements import Canvas, Element, Grow, Table, TableColumn, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.face_view import legend_line, reminder_text
from printkit.sheets.owner_edge import player_panel
from printkit.sheets.page import heading, numbered_steps, sheet
from printkit.sheets.part import PartContext
from printkit.sheets.trackers import panel_width
from printkit.variants.zones.rules import NAMES, Kind, Zone, ZoneGraph, control, zones_in_land_order
from printkit.variants.zones.small_map import SmallMap, reach_map
from printkit.variants.zones.stat_cards import EVERY_CARD, KEYWORDS

_PANEL_HEIGHT, _ICON, _SIGHTS = 176.0, 14.0, 66.0
_CHARTED: dict[Kind, str] = {"S": "Your Stronghold", "L": "Your Borderland", "H": "The Heartlands"}
_PRESENT = {
    "None": (False, False),
    "Only yours": (True, False),
    "Only theirs": (False, True),
    "Both sides’": (True, True),
}
_STATE_ICONS = {"Yours": "tower", "Occupied": "flag", "Contested": "swords"}
_TURN = (
    ("Untap and draw,", "as usual. Untap whatever you control, in every zone."),
    ("Main phase.", "Play a land in the zone where you have the fewest. Cast, and move."),
    ("Combat.", "Each attacker picks its own zone or a connected one. Untapped hostile creatures there must block."),
    ("Second main phase.", "Cast, and move again. Beware: a creature that moves into a zone with no land is exiled."),
    ("Mark", "each zone that is Occupied or Contested, and put your owner markers on cards among a rival’s."),
)


def aids(table: SmallMap, realm: ZoneGraph, seats: Sequence[Seat], context: PartContext) -> list[Content]:
    size, panels = (panel_width(context.paper), _PANEL_HEIGHT), []
    for chair, seat in enumerate(seats):
        maps, tag = _reach(table, realm, chair), "The Heartlands reach every zone"
        panels.append(player_panel(f"aid/{seat.name}", "reach maps", size, maps, seat.name, seat.livery, tag))
    return [_reference(context), Cutouts(tuple(panels), f"Reach maps · {context.title}")]


def _reach(table: SmallMap, realm: ZoneGraph, chair: int) -> Element:
    maps = (
        column(
            Text(f"From {zone.id}, your {NAMES[zone.kind]}", "name_small", align="center", lines=1),
            Grow(reach_map(table.turned_to(chair), realm, zone)),
            Text(_reach_in_words(realm, zone), "small", align="center", lines=1),
            gap="snug",
        )
        for zone in zones_in_land_order(chair)[:3]
    )
    return row(*map(Grow, maps), gap="loose")


def _reach_in_words(realm: ZoneGraph, start: Zone) -> str:
    reach = realm.reach(start)
    beyond = [zone.id for zone in realm.zones if zone not in reach]
    if len(beyond) < len(reach) / 2:
        return f"Reaches all but {' '.join(beyond)}" if beyond else "Reaches every zone"
    return f"Reaches {' '.join(zone.id for zone in reach)}"


def _reference(context: PartContext) -> Sheet:
    columns = (TableColumn("Creatures there", 0.62, style="strong_cell"), *map(TableColumn, _CHARTED.values()))
    rows = tuple((label, *(_state(*control(kind, *there)) for kind in _CHARTED)) for label, there in _PRESENT.items())
    every_card = (legend_line(stat, _ICON, "body") for stat in EVERY_CARD)
    cards = column(heading("Every card"), *every_card, gap="snug")
    sights = Canvas(_paint_sights, height=_SIGHTS)
    keywords = column(heading("Keywords"), *(reminder_text(each, "body") for each in KEYWORDS), sights, gap="snug")
    return sheet(
        context,
        "reference",
        "At a glance",
        "One for the table: the turn, control, and what holds for every card",
        Flow((heading("Your turn"), numbered_steps(_TURN)), gap="snug"),
        Flow((heading("Who controls a zone"), Table(columns, rows, "striped")), gap="snug"),
        row(Grow(cards), Grow(keywords), gap="wide", valign="top"),
        fit=Fit(1, largest=1.35, smallest=0.7),
    )


def _paint_sights(painter: Painter) -> None:
    """Paint the landmark that each kind of zone is known by."""
    sights = {"Stronghold": "castle", "Borderland": "watchtower", "Heartlands": "great tree"}
    for (name, art), box in zip(sights.items(), painter.box.columns(len(sights), painter.space("tight")), strict=True):
        words, picture = box.cut_bottom(painter.space("loose"), painter.space("snug"))
        scale = picture.fitted(WIDTH, HEIGHT).w / WIDTH
        painter.stamp(landmark(art, "parchment", small=True), (box.cx, picture.bottom), scale)
        painter.label(name, words, "caption")


def _state(state: str, more: str) -> Element:
    tone = {"Yours": "accent", "Occupied": "alert"}.get(state, "muted")
    words = Text((Span(f"{state}. ", "bold", tone), more), "cell")
    return row(icon(_STATE_ICONS[state], _ICON * 0.7, tone), Grow(words), gap="snug", valign="top")
