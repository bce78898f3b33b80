"""The map on one page, with its owners and Mages, and its balance figures or, once play has begun, a chronicle."""

from collections import Counter

from printkit.art.colors import mana_color
from printkit.art.pips import pip
from printkit.art.terrain import NAMES
from printkit.common.report import counted
from printkit.layout.content import Content, Fit
from printkit.layout.elements import Element, Grow, Panel, Sized, Table, TableColumn, Text, column, row
from printkit.sheets.page import heading, sheet
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.top_lands import color_counts
from printkit.variants.war.sheets.card_lists import with_count
from printkit.variants.war.sheets.chronicle import chronicle, progress
from printkit.variants.war.sheets.heraldry import player_name
from printkit.variants.war.sheets.map_art import Geography
from printkit.variants.war.sheets.small_map import RegionOwner, small_map

_BAR, _PIP, _BAR_LABEL, _LEAST_MAP = 7.0, 10.0, 34.0, 190.0
_KEY = "A banner shows a region’s owner, with a hat for each Mage. A zigzag is an opposed border."


def overview(campaign: Campaign, context: PartContext) -> list[Content]:
    marked = (region for region in campaign.regions if region.owner is not None or region.spells)
    claims = tuple(RegionOwner(region.cell, region.owner, region.mages, bool(region.spells)) for region in marked)
    picture = Grow(small_map(Geography.of(campaign, campaign.seed), claims), least=_LEAST_MAP)
    if campaign.evening:
        players = column(heading("Today"), _players(campaign), gap="tight")
        beside = Grow(column(heading("Chronicle"), chronicle(campaign), gap="tight"), 1.35)
        about, key = progress(campaign), f"{_KEY} A tower is a fortified region."
    else:
        players = column(heading("At the start"), _players(campaign), gap="tight")
        beside = Grow(column(heading("Balance"), _colors(campaign), _figures(campaign), gap="snug"))
        size = f"{counted(len(campaign.regions), 'region')} for {len(campaign.players)} players"
        about, key = f"{size} · seed {campaign.seed}", _KEY
    below = row(Grow(players, 1.25), beside, gap="wide", valign="top")
    body = (picture, Text(key, "caption", align="center"), below)
    return [sheet(context, "overview", "The map", about, *body, fit=Fit(1, smallest=0.7), name="Overview")]


def _players(campaign: Campaign) -> Table:
    columns = (TableColumn("Player", 1.4), TableColumn("Regions", 0, "center"), TableColumn("Mages at"))
    rows = []
    for number, name in enumerate(campaign.players):
        own = [region for region in campaign.regions if region.owner == number]
        camps = (with_count(region.id, region.mages) for region in own if region.mages)
        rows.append((player_name(number, name), str(len(own)) if own else "out", ", ".join(camps)))
    return Table(columns, tuple(rows))


def _colors(campaign: Campaign) -> Element:
    counts = color_counts(region.colors for region in campaign.regions)
    most = max(counts.values())
    bars = (
        row(
            pip(color, _PIP),
            Sized(Text(NAMES[color], "flavour"), _BAR_LABEL),
            Grow(Sized(Panel(None, "bar", mana_color(color)), None, _BAR), count) if count else None,
            Text(str(count), "label"),
            Grow(None, most - count),
            gap="snug",
        )
        for color, count in counts.items()
    )
    return column(*bars, gap="hair")


def _figures(campaign: Campaign) -> Table:
    duals = sum(1 for region in campaign.regions if len(region.colors) > 1)
    borders = sum(map(len, campaign.borders.values())) // 2
    books = Counter(book.total() for book in campaign.spellbooks.values()) or [campaign.spellbook_size]
    rows = [
        ("Lands of two or more colours", f"{duals} of {len(campaign.regions)}"),
        ("Opposed borders", f"{len(campaign.opposed)} of {borders}"),
        ("Cards in a Spellbook", ", ".join(map(str, sorted(books)))),
    ]
    return Table((TableColumn(), TableColumn("", 0, "right", "strong_cell")), tuple(rows))
