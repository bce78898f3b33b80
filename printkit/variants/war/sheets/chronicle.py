"""The latest events of a campaign, and where its turn stands."""

from collections.abc import Mapping
from itertools import groupby

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.common.report import listed
from printkit.layout.elements import Element, Table, TableColumn, Text
from printkit.variants.war.rules.campaign import Campaign, ChronicleEntry, EntryKind
from printkit.variants.war.sheets.card_lists import with_count

# Moves and the ends of turns show on the map, and would crowd out the battles.
_PICTURES: Mapping[EntryKind, str] = {
    "taken": "flag",
    "battle": "swords",
    "out": "crown",
    "spells": "tower",
    "note": "spell",
}
_LATEST, _ICON = 8, 9.0


def progress(campaign: Campaign) -> str:
    evening = f"Evening {campaign.evening}"
    if campaign.winner is not None:
        return f"{evening} · {campaign.players[campaign.winner]} has won the war"
    if campaign.turn is None:
        return f"{evening} · anyone may move first"
    turn = f"{evening} · {campaign.players[campaign.turn]}’s turn"
    spent = listed(with_count(region, count) for region, count in campaign.acted.items())
    return f"{turn} · Mages that have acted: {spent}" if spent else turn


def chronicle(campaign: Campaign) -> Element:
    latest = [entry for entry in campaign.chronicle if entry.kind in _PICTURES][-_LATEST:]
    if not latest:
        return Text("No region has yet changed hands.", "flavour")
    rows: list[tuple[str | Element, ...]] = []
    for evening, entries in groupby(latest, key=lambda entry: entry.evening):
        for number, entry in enumerate(entries):
            rows.append(("" if number else f"Eve {evening}", _picture(campaign, entry), entry.sentences[0]))
    return Table((TableColumn("", 0, style="strong_cell"), TableColumn("", 0), TableColumn()), tuple(rows))


def _picture(campaign: Campaign, entry: ChronicleEntry) -> Element:
    color = livery_color(campaign.players.index(entry.player)) if entry.player in campaign.players else "accent"
    return icon(_PICTURES[entry.kind], _ICON, color)
