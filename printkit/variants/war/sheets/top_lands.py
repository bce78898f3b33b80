"""The spare of each Top Land, as a card that shows its region."""

from collections.abc import Mapping
from random import Random

from printkit.art import map_decorations
from printkit.art.colors import mana_color
from printkit.art.ornaments import flourish
from printkit.art.terrain_areas import TerrainArea
from printkit.drawing.box import Box
from printkit.drawing.outlines import subdivided
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import (
    Canvas,
    Component,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Panel,
    Sized,
    Text,
    column,
    row,
)
from printkit.layout.painter import Painter
from printkit.sheets.part import PartContext
from printkit.sheets.rules_box import TypeSize, rules_box
from printkit.sheets.stat_card import CARD, OVERHANG
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.rules.top_lands import mana_words
from printkit.variants.war.sheets.heraldry import RegionMarks, badge, pip_cluster

_EDGE = "accent/solid"
_BORDER, _VIEW, _HEAD, _FOOT, _BADGE, _PIP = 6.0, 130.0, 22.0, 36.0, 30.0, 14.0
_USUAL, _SMALL = TypeSize("reminder", 8), TypeSize("reminder_tiny", 6)
# For a land whose text is known: the height of the view and the size of the text, roomiest first.
_LAYOUTS = ((_VIEW, _USUAL), (104.0, _USUAL), (80.0, _USUAL), (80.0, _SMALL), (0.0, _USUAL), (0.0, _SMALL))
_MOTIF, _KEEP, _RIM_POINTS = 25.0, 58.0, 16


def top_lands(campaign: Campaign, texts: Mapping[str, str], context: PartContext) -> list[Content]:
    pieces = tuple(
        Piece(
            f"top-land/{region.id}",
            f"{region.id}'s Top Land",
            CARD.w,
            CARD.h,
            _card(region, texts.get(region.land.name, "")),
            edge=_EDGE,
        )
        for region in campaign.regions
    )
    return [Cutouts(pieces, f"Spare Top Lands · {context.title}", context.kit.print.bleed, overhang=OVERHANG)]


def _card(region: Region, text: str) -> Element:
    place = RegionMarks.of(region)
    pips = pip_cluster(place.colors, _PIP, _HEAD * 0.9)
    head = Sized(row(Grow(Text(place.land, "name")), pips, gap="tight"), None, _HEAD)
    kind = Text(region.land.front.type_line, "flavour", lines=1)
    rest = "" if region.land.is_basic_land else " Keep the real card at hand, for the rest of its text."
    words = column(kind, Grow(Text(mana_words(region.land) + rest, "reminder")), gap="hair")
    home = column(Text("Top Land of", "flavour"), Grow(Text(place.name, "name")))
    foot = Sized(row(badge(place.id, _BADGE), Grow(Sized(home, None, _BADGE)), gap="easy"), None, _FOOT)
    view = Canvas(_paint_view, (place.colors, place.keep), None, _VIEW)
    face = column(Panel(head, "inset"), view, Grow(Panel(column(Grow(words), flourish(), foot), "card_title_compact")))
    if text:
        layouts = (
            Component(_with_text, (head, place.colors, place.keep, kind, text, foot, *each)) for each in _LAYOUTS
        )
        return Canvas(_paint_card, (FirstThatFits(tuple(layouts)),))
    return Canvas(_paint_card, (face,))


def _with_text(
    head: Element, colors: str, keep: Canvas, kind: Text, text: str, foot: Element, view: float, size: TypeSize
) -> Element:
    picture = Canvas(_paint_view, (colors, keep), None, view) if view else Divider("thin")
    words = column(kind, rules_box(text, size, mana_color(colors)), Grow(), flourish(), foot, gap="hair")
    return column(Panel(head, "inset"), picture, Grow(Panel(words, "card_title_compact")))


def _paint_card(painter: Painter, face: Element) -> None:
    window = painter.box.inset(_BORDER)
    painter.rect(painter.box, _EDGE)
    painter.rect(window, "paper", "accent", 0.8, _BORDER)
    painter.put(face, window)


def _paint_view(painter: Painter, colors: str, keep: Canvas) -> None:
    box = painter.box
    painter.put(Canvas(_paint_country, (colors,), repeats=True), box)
    painter.stamp(keep, (box.cx, box.cy + _KEEP * 0.45), _KEEP / map_decorations.SIZE)


def _paint_country(painter: Painter, colors: str) -> None:
    """Paint a card's landscape, larger than its window so that the land runs off every edge."""
    box = painter.box
    outline = tuple(subdivided(box.inset(-_MOTIF * 0.7).corners, _RIM_POINTS))
    country = TerrainArea(outline, box.middle, colors, Random(colors))
    with painter.clipping(box):
        country.wash(painter, "field")
        country.plant(painter, _MOTIF, [Box.around(box.cx, box.cy + 6, _KEEP * 0.8, _KEEP * 0.6)])
    painter.rule([[(0, y), (box.w, y)] for y in (0, box.h)], "thin")
