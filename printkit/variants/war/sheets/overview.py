"""The map on one page, with its starting owners and balance figures."""

from collections import Counter

from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE
from printkit.layout.printout import Printout
from printkit.report import counted
from printkit.sheets.frame import GUTTER, Frame, section
from printkit.sheets.hand import BODY, SMALL, TINY, UNIT, HandSketch, Theme
from printkit.sheets.patterns import pattern
from printkit.sheets.pips import color_pips
from printkit.sheets.press import Press
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.rules.top_lands import color_counts
from printkit.variants.war.sheets.board import cell_box, mage_marks, mark_opposed, terrain


def draw_overview(campaign: Campaign, press: Press) -> Printout:
    frame, theme = Frame(press), press.theme
    sketch = frame.sketch()
    below = 158 if not frame.narrow else 170
    area = sketch.box.cut_bottom(below, GUTTER)[1].fitted(campaign.columns, campaign.rows)
    side = area.w / campaign.columns
    for region in campaign.regions:
        _region(sketch, theme, region, cell_box(region.cell, side, (area.x, 0)))
    mark_opposed(sketch, theme, campaign.opposed, side, (area.x, 0))
    players, balance = Box(0, area.h + GUTTER, frame.width, below).columns(2, GUTTER)
    _players(sketch, theme, campaign, section(sketch, theme, "At the start", players))
    _balance(sketch, theme, campaign, section(sketch, theme, "Balance", balance))
    about = f"{counted(len(campaign.regions), 'region')} for {len(campaign.players)} players · seed {press.kit.seed}"
    return Printout(frame.pages("The map", about, [sketch.done()]))


def _region(sketch: HandSketch, theme: Theme, region: Region, box: Box) -> None:
    """As much as the cell has room for."""
    terrain(sketch, theme, region.colors, box, 0.26)
    inside = box.inset(box.w * 0.06)
    if region.owner is not None:
        livery = theme.livery(region.owner)
        foot, inside = box.cut_bottom(max(6.5, box.h * 0.17))[0], inside.cut_bottom(box.h * 0.13)[1]
        pattern(sketch, theme, livery, foot)
        plate = Box(foot.x, foot.y, foot.h * 1.2, foot.h)
        sketch.rect(plate, WHITE)
        sketch.text(str(region.owner + 1), plate.cx, plate.cy, max(6, foot.h * 0.8), "bold", livery.color, "center")
        if region.mages:
            hats = foot.cut_right(min(foot.w - plate.w, foot.h * region.mages + 2))[0]
            sketch.rect(hats, WHITE)
            mage_marks(sketch, theme, region.mages, hats.inset(1, 0.5), livery.color)
        sketch.rect(box.inset(0.8), None, livery.color, 1.6)
    sketch.rect(box, None, theme.muted, 0.4)
    if box.w < 42:
        lines = (region.id, region.colors) if inside.h > 13 and len(region.colors) * 5 < box.w else (region.id,)
        for text, row in zip(lines if box.w > 14 else (), inside.rows(len(lines)), strict=False):
            sketch.text(
                text, row.cx, row.cy, max(6, box.w * 0.22), "bold" if text == region.id else "regular", None, "center"
            )
        return
    head, rest = inside.cut_top(max(9, box.h * 0.17), 1)
    width = sketch.text(region.id, head.x, head.cy, head.h * 0.95, "bold", theme.accent)
    pips = color_pips(theme, region.colors, head.h)
    if pips.width < head.w - width:
        sketch.place(pips, head.right - pips.width, head.y)
    else:
        sketch.text(region.colors, head.right, head.cy, 6, "bold", align="right")
    if box.w > 75:
        land, rest = rest.cut_bottom(rest.h * 0.35)
        sketch.fit(region.land.front.name, land, BODY, color=theme.muted, align="center", valign="top")
    sketch.fit(region.name, rest, max(SMALL, box.w * 0.11), "bold" if box.w > 75 else "regular", align="center")


def _players(sketch: HandSketch, theme: Theme, campaign: Campaign, box: Box) -> None:
    rows = box.rows(max(len(campaign.players), 5), 1)
    for player, (name, row) in enumerate(zip(campaign.players, rows, strict=False)):
        livery, own = theme.livery(player), [region for region in campaign.regions if region.owner == player]
        swatch, rest = row.cut_left(20, UNIT)
        pattern(sketch, theme, livery, Box.around(swatch.cx, swatch.cy, 20, 10), 2)
        who, what = rest.cut_left(rest.w * 0.42, UNIT)
        sketch.fit(f"{player + 1}  {name}", who, BODY + 1, "bold", livery.color)
        mages = ", ".join(region.id + f" ×{region.mages}" * (region.mages > 1) for region in own if region.mages)
        sketch.fit(f"{counted(len(own), 'region')} · Mages at {mages}", what, BODY - 0.5)


def _balance(sketch: HandSketch, theme: Theme, campaign: Campaign, box: Box) -> None:
    counts = color_counts(region.colors for region in campaign.regions)
    bars, figures = box.cut_top(62, UNIT)
    for (color, count), row in zip(counts.items(), bars.rows(len(counts), 2), strict=True):
        sketch.place(color_pips(theme, color, row.h), row.x, row.y)
        bar = Box(row.x + row.h + UNIT, row.y + 1.5, (row.w - 64) * count / max(counts.values()), row.h - 3)
        sketch.rect(bar, theme.shade(theme.mana(color), 0.5), theme.mana(color), 0.5)
        sketch.text(counted(count, "region"), bar.right + UNIT, row.cy, SMALL)
    duals = sum(len(region.colors) > 1 for region in campaign.regions)
    borders = sum(map(len, campaign.borders.values())) // 2
    books = Counter(book.total() for book in campaign.spellbooks.values()) or [campaign.spellbook_size]
    lines = [
        ("Lands of two or more colours", f"{duals} of {len(campaign.regions)}"),
        ("Opposed borders (zigzag)", f"{len(campaign.opposed)} of {borders}"),
        ("Cards in a Spellbook", ", ".join(map(str, sorted(books)))),
    ]
    if campaign.strength:
        lines.append(("Deck strength, least to most", "{:g} to {:g}".format(*campaign.strength)))
    for (label, value), row in zip(lines, figures.rows(4), strict=False):
        number, words = row.cut_right(row.w * 0.36)
        sketch.fit(label, words, BODY if row.w > 200 else TINY + 1)
        sketch.fit(value, number, BODY, "bold", align="right")
        sketch.line([(row.x, row.y), (row.right, row.y)], theme.line, 0.35)
