"""Mages that stand, and markers for owners and for fortified regions."""

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.sheets.markers import FIGURE_CELLS, counter, emblem_face, plain_marker, standing_figure
from printkit.sheets.owner_edge import owner_name
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.campaign import Campaign


def counters(campaign: Campaign, mages: int, side: float, context: PartContext) -> list[Content]:
    """The Mages and markers. `side` fits a marker in a region's corner; a Mage stands on the deck, so may be larger."""
    regions, figure = len(campaign.regions), min(INCH, side * 1.4, min(context.paper.usable) / FIGURE_CELLS)
    # Each player gets markers for twice a fair share of the regions, since a winner holds more only as the game ends.
    flags = min(regions, -(-2 * regions // len(campaign.players)))
    strip, figures, markers = (figure * FIGURE_CELLS, figure), [], []
    for player, name in enumerate(campaign.players):
        hat = icon("mage", color=livery_color(player))
        for number in range(1, mages + 1):
            face = standing_figure(emblem_face(hat, f"Mage {number}"), player, name)
            figures.append(Piece(f"mage/{name}/{number}", f"{name}'s Mage {number}", *strip, face))
        flag = counter(Canvas(_paint_flag, (player, name)), player)
        markers.append(Piece(f"owner/{name}", f"{name}'s owner markers", side, side, flag, copies=flags))
    tower = plain_marker("tower", "Fortified")
    markers.append(Piece("fortified", "Fortified markers", side, side, tower, copies=-(-regions // 2)))
    return [Cutouts((*figures, *markers), f"Mages and markers · {context.title}")]


def _paint_flag(painter: Painter, player: int, name: str) -> None:
    words, art = painter.box.inset(1.5).cut_bottom(max(8, painter.box.h * 0.28))
    painter.put(icon("flag", color=livery_color(player)), art.inset(1))
    painter.put(owner_name(name), words, "center")
