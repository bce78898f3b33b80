"""The battle chart, and the record for putting a campaign away."""

from printkit.layout.content import Content, Flow, Sheet
from printkit.layout.elements import Element, Table, TableColumn, Text, grid
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.sheets.battle_chart import battle_chart
from printkit.variants.war.sheets.heraldry import player_name

_LONG_LIST, _EVENINGS = 24, 4


def aids(campaign: Campaign, life: int, context: PartContext) -> list[Content]:
    return [battle_chart(context, life), _record(context, campaign)]


def _record(context: PartContext, campaign: Campaign) -> Sheet:
    is_narrow = context.paper.is_narrow
    across = 1 if is_narrow or len(campaign.regions) < _LONG_LIST else 2
    evenings = _EVENINGS if is_narrow or across == 2 else 2 * _EVENINGS
    style = "cell" if across == 1 else "list_entry"
    columns = (
        TableColumn("Id", 0, style="strong_cell" if across == 1 else "list_count"),
        TableColumn("Region", 3.2, style=style),
        *(TableColumn(f"Eve {number + 1}", 1.15, "center") for number in range(evenings)),
    )
    rows: tuple[tuple[str | Element, ...], ...] = (
        ("", Text("Date", "flavour")),
        ("", Text("Next to move", "flavour")),
        *((region.id, region.name) for region in campaign.regions),
    )
    height = max(13.5, min(44, 540 * across / (len(rows) + 1)))
    key = grid(
        (player_name(number, name) for number, name in enumerate(campaign.players)), 2 if is_narrow else 4, "snug"
    )
    about = "At each evening’s end, write the owner’s number, M for each Mage, and F if fortified"
    table = Flow((Table(columns, rows, "form", height),), across)
    return sheet(context, "record", "Campaign record", about, key, table)
