"""What a group needs on paper to stop for the night: where the spells lie, and how to pack away."""

from printkit.art.icons import icon
from printkit.common.report import counted
from printkit.layout.content import Content, Fit, Flow, Sheet
from printkit.layout.elements import Canvas, Element, Grow, Panel, Table, TableColumn, Text, column, grid, row
from printkit.layout.painter import Painter
from printkit.sheets.form_fields import tick_box
from printkit.sheets.page import heading, numbered_steps, sheet
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.sheets.card_lists import columns_on, in_collection_order, with_count
from printkit.variants.war.sheets.heraldry import badge, player_name

_BADGE, _ICON, _TICK, _LINE, _LEAST_LINES, _HEAD = 19.0, 15.0, 9.0, 21.0, 5, 16.0
# The most spells in one row of the table, which keeps any row shorter than a page.
_SPELLS_PER_ROW = 30
_EVENINGS, _FEW_REGIONS, _SHORT_NAME = 4, 36, 24
_PACKING = (
    ("Finish the battle.", "Borrowed Top Lands go home. Added spells that nobody took go back to their Spellbook."),
    ("Write down the map.", "Owners, Mages and who is next go on the campaign record, unless the overview has them."),
    ("Write down the spells", "that have changed places, on the spell log."),
    ("Bundle each deck", "with its spells, its label and its spare Top Land. Tick it off below."),
    ("Bundle each Spellbook", "with its list, and its player’s Mages and markers."),
    ("Box the decks", "in order of id, with these sheets on top."),
)
_RESUMING = (
    ("Lay out the map,", "and return each deck to its region."),
    ("Put out the markers and Mages", "from the overview, or from the record’s last column if that is later."),
    ("Mark as fortified", "each region that has spells on the spell log."),
    ("Hand out the Spellbooks.", "If one seems short, check it against its list and the log."),
    ("Take up the turn", "where it stood."),
)


def log(campaign: Campaign, deck_size: int, context: PartContext) -> list[Content]:
    """The spell log and the packing list. Neither shows an owner or a turn, so only a moved spell outdates them."""
    return [_spell_log(context, campaign), _packing_list(context, campaign, deck_size)]


def _spell_log(context: PartContext, campaign: Campaign) -> Sheet:
    books = (_spellbook(campaign, player) for player in range(len(campaign.players)))
    rows = tuple(line for region in campaign.regions for line in _fortress(region))
    columns = (
        TableColumn("", 0),
        TableColumn("Region", 1),
        TableColumn("Cards", 0, "center"),
        TableColumn("Spells", 3),
    )
    is_wordy = max(map(len, campaign.players)) > _SHORT_NAME
    across = min(len(campaign.players), 2 if is_wordy else columns_on(context) + 1)
    body = (
        heading("In Spellbooks"),
        grid(books, across, "snug"),
        heading("In regions"),
        Table(columns, rows) if rows else Text("No region was fortified when this was printed.", "flavour"),
        heading("Moved since"),
        Grow(Canvas(_paint_lines), least=_HEAD + _LEAST_LINES * _LINE),
    )
    about = "Where the instants and sorceries lie. Write down each that passes to another region or Spellbook"
    return sheet(context, "spell-log", "Spell log", about, Flow(body, gap="easy"))


def _spellbook(campaign: Campaign, player: int) -> Element:
    book = campaign.spellbooks.get(player)
    if book is None:
        held = "Keeps their own list"
    else:
        held = f"{counted(book.total(), 'spell')}, as on their list" if book else "No spells"
    return Panel(column(player_name(player, campaign.players[player]), Text(held, "flavour"), gap="tight"), "outcome")


def _fortress(region: Region) -> list[tuple[str | Element, ...]]:
    spells = region.spells
    names = [with_count(card.front.name, spells[card]) for card in in_collection_order(spells)]
    head = (
        badge(region.id, _BADGE),
        Text(region.name, "name_small"),
        Text(str(spells.total()), "strong", align="center"),
    )
    return [
        (*(("", "", "") if start else head), "\xa0· ".join(names[start : start + _SPELLS_PER_ROW]))
        for start in range(0, len(names), _SPELLS_PER_ROW)
    ]


def _paint_lines(painter: Painter) -> None:
    """Paint blank rows for writing down moved spells, as many as the page has room for."""
    lines = int((painter.box.h - _HEAD) // _LINE)
    titles = (("Eve", 0.7), ("Copies", 0.9), ("Spell", 4), ("From", 2), ("To", 2))
    columns = tuple(TableColumn(title, share) for title, share in titles)
    painter.put(Table(columns, (("",),) * lines, "form", (painter.box.h - _HEAD) / lines), painter.box)


def _packing_list(context: PartContext, campaign: Campaign, deck_size: int) -> Sheet:
    steps = row(_steps("tower", "Tonight", _PACKING), _steps("flag", "Next time", _RESUMING), gap="wide", valign="top")
    is_short = len(campaign.regions) <= _FEW_REGIONS
    ticks = (tick_box(_TICK if is_short else _TICK * 0.75),) * _EVENINGS
    columns = (
        TableColumn("", 0, style="strong_cell" if is_short else "list_count"),
        TableColumn("Deck", 1, style="cell" if is_short else "list_entry"),
        *(
            TableColumn(f"Eve {evening + 1}" if is_short else str(evening + 1), 0, "center")
            for evening in range(_EVENINGS)
        ),
    )
    rows = [(region.id, region.name, *ticks) for region in campaign.regions]
    rows += [(str(number), f"{name}’s Spellbook", *ticks) for number, name in enumerate(campaign.players, 1)]
    table = Table(columns, tuple(rows), row_height=_LINE if is_short else 0)
    count = Text(f"Tick a column each evening. A deck has {deck_size} cards, and any spells on the log.", "flavour")
    body = (steps, heading("In the box"), count, Flow((table,), 2 if is_short else columns_on(context)))
    about = "So that the war can be taken up where it stopped"
    return sheet(context, "packing-list", "Packing away", about, *body, fit=Fit(1, largest=1.3, smallest=0.9))


def _steps(picture: str, title: str, steps: tuple[tuple[str, str], ...]) -> Element:
    head = row(icon(picture, _ICON, "accent"), Text(title, "heading"), gap="snug")
    return Grow(Panel(column(head, numbered_steps(steps), gap="snug"), "outcome"))
