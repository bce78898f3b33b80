"""Region labels: on plain paper, as bands round the decks, or on label stock."""

from printkit.drawing.typesetting import Span
from printkit.kit.lengths import INCH, MM
from printkit.kit.toml_file import TomlFile
from printkit.layout.content import Content, Cutouts, Piece, Stickers
from printkit.layout.elements import Canvas, Divider, Element, Grow, Panel, Sized, Text, Turned, column, row
from printkit.layout.painter import Painter
from printkit.reading.files import Files
from printkit.sheets.part import Part, PartContext
from printkit.variants.war.kit import LabelOptions
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.legality import color_words
from printkit.variants.war.sheets.heraldry import RegionMarks, badge, color_pips, landscape, pip_cluster
from printkit.variants.war.sheets.label_stock import label_sheet

_PLAIN = (63 * MM, 1.15 * INCH)
# Round a 30-card deck: the front, a side each way, and two flaps that overlap behind.
_BAND_FRONT, _BAND_SIDE, _BAND_FLAP, _BAND_HEIGHT = 67 * MM, 13 * MM, 42 * MM, 29 * MM
_BAND = (_BAND_FRONT + 2 * (_BAND_SIDE + _BAND_FLAP), _BAND_HEIGHT)
# A label is designed for this size, and enlarged for larger stock.
_DESIGN = (178.0, 80.0)
_HEAD, _BADGE, _PIP = 30.0, 26.0, 12.0


def labels_part(campaign: Campaign, options: LabelOptions, source: TomlFile, files: Files) -> Part:
    kind = options.stock.lower()
    stock = None if kind in ("plain", "bands", "band") else label_sheet(options, source, files)
    is_band = kind.startswith("band") and not stock

    def compose(context: PartContext) -> list[Content]:
        size, pieces = stock.label if stock else _BAND if is_band else _PLAIN, []
        for region in campaign.regions:
            place = RegionMarks.of(region)
            label = Canvas(_paint_label, (place, region.neighbors))
            face = _band(place, label) if is_band else label
            pieces.append(Piece(f"label/{place.id}", f"{place.id}'s label", *size, face))
        if stock:
            return [Stickers(tuple(pieces), stock, options.start)]
        return [Cutouts(tuple(pieces), f"Region labels · {context.title}")]

    if stock:
        how = f"The first label prints at position {options.start}. Try a plain sheet against the light first."
        return Part("labels", "Region labels", compose, how, f"labels ({options.stock})")
    how = "Cut out, wrap round the deck and tape." if is_band else "Cut out, and keep each with its deck."
    return Part("labels", "Region labels", compose, how)


def _paint_label(painter: Painter, place: RegionMarks, neighbors: tuple[str, ...]) -> None:
    scale = max(1, min(painter.box.w / _DESIGN[0], painter.box.h / _DESIGN[1]))
    painter.put(_label(place, neighbors), painter.box.inset(3.5 * scale), scale=scale)


def _label(place: RegionMarks, neighbors: tuple[str, ...]) -> Element:
    names = column(
        Grow(Text(place.name, "region_name"), valign="bottom"), Text(place.land, "flavour", "accent", lines=1)
    )
    pips = pip_cluster(place.colors, _PIP, _PIP * 1.7)
    head = Sized(row(badge(place.id, _BADGE), Grow(Sized(names)), pips, gap="snug"), None, _HEAD)
    lands = f"{color_words(place.colors).capitalize()} lands only" if len(place.colors) < 3 else "These lands only"
    borders = Text((Span("Borders ", "bold"), ", ".join(neighbors)), "note", "ink", "right", lines=1)
    facts = row(Grow(Text(lands, "note", lines=1)), borders, gap="tight")
    words = Panel(column(head, facts, gap="hair"), "label_words")
    return Panel(column(words, Grow(landscape(place.colors))), "label_edge")


def _band(place: RegionMarks, label: Element) -> Element:
    """A band to wrap round a deck. Its sides name the deck, to be read when decks stand in a box."""
    spine = row(
        Text(place.id, "figure", "accent"), color_pips(place.colors, _PIP * 3, _PIP * 1.5), gap="snug", align="center"
    )
    folded = column(Divider("fold"), Grow(spine, valign="middle"), Divider("fold"))
    back = column(badge(place.id, _BADGE * 1.4), Text(place.name, "flavour", align="center", lines=2), align="center")
    return row(
        Sized(Panel(back, "padded", valign="middle"), _BAND_FLAP),
        Sized(Turned(folded, 270), _BAND_SIDE),
        Sized(label, _BAND_FRONT),
        Sized(Turned(folded, 90), _BAND_SIDE),
        Sized(Text("Tape under the other end.", "caption", align="center"), _BAND_FLAP),
    )
