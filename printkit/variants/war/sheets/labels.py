"""Region labels, on plain paper, as deck bands or on label stock; and the spare Top Lands."""

import re
from typing import Annotated

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.kit.lengths import INCH, MM, Length, parse_paper
from printkit.kit.model import Keys, about, length
from printkit.kit.toml_file import TomlFile
from printkit.layout.labels import LabelSheet, on_labels
from printkit.layout.printout import Printout
from printkit.reading.files import TEMPLATES, Files
from printkit.report import PrintkitError, listed, quoted
from printkit.sheets.hand import BODY, HEADING, LEAD, SMALL, TINY, TITLE, UNIT, Theme, imposition
from printkit.sheets.pips import color_pips
from printkit.sheets.press import Part, Press
from printkit.sheets.stat_card import CARD
from printkit.variants.war.kit import Labels
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.rules.legality import color_words
from printkit.variants.war.rules.top_lands import mana_words
from printkit.variants.war.sheets.board import Locator, terrain

_PLAIN = (63 * MM, 1.15 * INCH)
# Round a 30-card deck: the front, a side each way, and two flaps that overlap behind.
_BAND_FRONT, _BAND_SIDE, _BAND_FLAP, _BAND_HEIGHT = 67 * MM, 13 * MM, 42 * MM, 29 * MM

_Pair = Annotated[tuple[Annotated[Length, length("", "0in", "20in")], ...], about("Two lengths: across, then down.")]


class _Stock(Keys, frozen=True):
    paper: Annotated[str, about("The sheet's size.")]
    across: Annotated[int, about("Labels in a row.", 1, 20)]
    down: Annotated[int, about("Rows of labels.", 1, 40)]
    label: _Pair
    first: _Pair
    pitch: _Pair


def labels_part(campaign: Campaign, options: Labels, source: TomlFile, files: Files) -> Part:
    kind = options.stock.lower()
    sheet = None if kind in ("plain", "bands", "band") else _label_sheet(options, source, files)

    def draw(press: Press) -> Printout:
        theme = press.theme
        size = sheet.label if sheet else _PLAIN if kind == "plain" else (_BAND_FRONT, _BAND_HEIGHT)
        locator = Locator(theme, campaign, size[0] * 0.24, size[1] * 0.52)
        labels = [_label(theme, region, locator, *size) for region in campaign.regions]
        if sheet:
            return Printout(on_labels(labels, sheet, options.start))
        if kind != "plain":
            labels = [_band(theme, region, label) for region, label in zip(campaign.regions, labels, strict=True)]
        return Printout(press.cut_out(labels, "Region labels"))

    if sheet:
        how = f"The first label prints at position {options.start}. Try a plain sheet against the light first."
        return Part("labels", "Region labels", draw, how, f"labels ({options.stock})")
    how = "Cut out, and keep each with its deck." if kind == "plain" else "Cut out, wrap round the deck and tape."
    return Part("labels", "Region labels", draw, how)


def _label_sheet(options: Labels, kit: TomlFile, files: Files) -> LabelSheet:
    own = options.stock.lower().endswith(".toml")
    source = TomlFile(kit.path.parent / options.stock if own else TEMPLATES / "labels.toml", files, kit.report)
    name = next(iter(source.data), "") if own else re.sub(r"AVERY|[\s-]", "", options.stock.upper())
    if not isinstance(source.data.get(name), dict):
        choices = listed(map(quoted, ["plain", "bands", *source.data]), "or")
        expected = "a file with one table like those in templates/labels.toml" if own else choices
        message = f"labels.stock = {quoted(options.stock)}: expected {expected}."
        raise PrintkitError(message, kit.path, kit.line(("labels", "stock")))
    stock = source.table(_Stock, source.data[name], (name,))
    try:
        if stock is None:
            raise ValueError(name)
        (w, h), (x, y), (dx, dy), page = stock.label, stock.first, stock.pitch, parse_paper(stock.paper)
        off_page = x + dx * (stock.across - 1) + w > page[0] + 1 or y + dy * (stock.down - 1) + h > page[1] + 1
        if off_page or w < 2 * INCH or h < 0.9 * INCH:
            raise ValueError(name)
    except ValueError:
        message = "Label stock needs a known paper, pairs of lengths, and labels of at least 2 × 0.9 in that fit on it."
        raise PrintkitError(message, source.path) from None
    if options.start > stock.across * stock.down:
        message = f"labels.start = {options.start}: expected 1 to {stock.across * stock.down}, the labels on one sheet."
        kit.problem(("labels", "start"), message)
    return LabelSheet(page, (w, h), stock.across, stock.down, (x, y), (dx, dy))


def _label(theme: Theme, region: Region, locator: Locator, width: float, height: float) -> Drawing:
    sketch, k = theme.sketch(width, height), min(height / 72, width / 175)
    head, rest = sketch.box.inset(6 * k, 5 * k).cut_top(22 * k, 3 * k)
    terrain(sketch, theme, region.colors, head.cut_left(30 * k)[0], 0.3)
    tag, name = head.cut_left(30 * k, 4 * k)
    sketch.rect(tag, None, theme.ink, 0.7)
    sketch.fit(region.id, tag.inset(2), 15 * k, "bold", align="center")
    sketch.fit(region.name, name, 12 * k, "bold")
    picture, words = rest.cut_right(locator.map.width, UNIT)
    sketch.centre(locator.showing(region), (picture.cx, picture.cy))
    land, allowed, beside = words.rows(3)
    sketch.fit(region.land.front.name, land, 8.5 * k, "bold", theme.accent)
    pips = color_pips(theme, region.colors, 9 * k)
    sketch.place(pips, allowed.x, allowed.cy - pips.height / 2)
    spelt = f"{color_words(region.colors)} lands only" if len(region.colors) < 4 else "lands only"
    sketch.fit(spelt, allowed.cut_left(pips.width, 2)[1], 7.5 * k)
    sketch.fit(f"Borders {', '.join(region.neighbors)}", beside, 7.5 * k, color=theme.muted)
    return sketch.done()


def _band(theme: Theme, region: Region, label: Drawing) -> Drawing:
    sketch = theme.sketch(_BAND_FRONT + 2 * (_BAND_SIDE + _BAND_FLAP), _BAND_HEIGHT)
    front = sketch.box.inset(_BAND_SIDE + _BAND_FLAP, 0)
    sketch.place(label, front.x, 0)
    for x, angle in ((front.x - _BAND_SIDE, -90), (front.right, 90)):
        side = Box(x, 0, _BAND_SIDE, _BAND_HEIGHT)
        terrain(sketch, theme, region.colors, side.inset(0, 3), 0.25)
        sketch.text(f"{region.id} · {region.colors}", side.cx, side.cy, LEAD, "bold", align="center", angle=angle)
        sketch.lines([[(edge, 0), (edge, _BAND_HEIGHT)] for edge in (side.x, side.right)], theme.line, 0.5, (2, 2))
    sketch.text(region.id, _BAND_FLAP / 2, sketch.box.cy, TITLE, "bold", theme.muted, "center")
    sketch.text(
        "tape under the other end", sketch.box.w - _BAND_FLAP / 2, sketch.box.cy, TINY, "italic", theme.muted, "center"
    )
    return sketch.done()


def draw_top_lands(campaign: Campaign, press: Press) -> Printout:
    theme = press.theme
    locator = Locator(theme, campaign, 84, 52)
    cards = [_top_land(theme, region, locator) for region in campaign.regions]
    return Printout(press.cut_out(cards, "Spare Top Lands", imposition(CARD.w, CARD.h, press.paper)))


def _top_land(theme: Theme, region: Region, locator: Locator) -> Drawing:
    sketch, face = theme.sketch(CARD.w, CARD.h), region.land.front
    head, rest = CARD.inset(9).cut_top(26)
    sketch.fit(face.name, head.inset(2, 1), HEADING, "bold")
    art, rest = rest.cut_top(96, 3)
    terrain(sketch, theme, region.colors, art, 0.17)
    sketch.rect(art, None, theme.mana(region.colors), 0.9)
    sketch.centre(color_pips(theme, region.colors, min(46, 132 / len(region.colors))), (art.cx, art.cy))
    kind, rest = rest.cut_top(12)
    sketch.fit(face.type_line, kind.inset(2, 0), SMALL + 0.5, color=theme.muted)
    makes, rest = rest.cut_top(18, UNIT)
    sketch.fit(f"{mana_words(region.land)} Plays as the real card.", makes.inset(2, 0), SMALL + 0.5)
    sketch.line([(rest.x, rest.y), (rest.right, rest.y)], theme.line)
    picture, words = rest.inset(2, UNIT).cut_right(locator.map.width, UNIT)
    sketch.centre(locator.showing(region), (picture.cx, picture.cy))
    sketch.text("Top Land of", words.x, words.y + 5, TINY, color=theme.muted)
    sketch.text(region.id, words.x, words.y + 20, TITLE, "bold", theme.accent)
    sketch.fit(region.name, words.cut_top(31)[1], BODY + 1, "bold", valign="top")
    return sketch.done()
