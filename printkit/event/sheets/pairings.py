"""Each round's pairings, by table and by name, to be read from two metres."""

from collections.abc import Iterator, Sequence

from printkit.common.report import alphabetical
from printkit.event.sheets.match_terms import MatchTerms, terms_text
from printkit.event.sheets.round_info import EventRounds, RoundInfo
from printkit.layout.content import Content, Fit, Flow, Sheet, UsedPieces
from printkit.layout.elements import (
    Divider,
    Element,
    Grow,
    Keep,
    Layers,
    Panel,
    Sized,
    Table,
    TableColumn,
    Text,
    column,
    row,
)
from printkit.sheets.form_fields import write_line
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext

# The lines that one page holds, and the letters that half of its width does, in the smallest type that is allowed.
_LINES, _LETTERS, _NARROW_LETTERS = 17, 18, 15
_MOST_ENLARGED, _TALLEST_LINE = 1.8, 72.0
# What the margins, head and foot take from a page's height; and the height past which a sheet is simply enlarged.
_AROUND, _AROUND_NARROW, _TALLEST_PAGE = 236.0, 290.0, 842.0
_NUMBER, _SEAT, _CLOCK, _WRITING = 46.0, 17.0, 130.0, 30.0
_TABLE = TableColumn("Table", 0, "center", "wall_number")


def pairings(rounds_info: EventRounds, context: PartContext) -> list[Content]:
    served = (f"pairings/{heat.number}{view}" for heat in rounds_info.done for view in ("", "/tables", "/names"))
    return [*(each for heat in rounds_info.to_play for each in _sheets(context, heat)), UsedPieces(tuple(served))]


def _sheets(context: PartContext, heat: RoundInfo) -> list[Sheet]:
    """A round's pairings by table and by name: on one page if they fit, or else on a sheet each, to hang apart."""
    across = 1 if context.paper.is_narrow else 2
    names = [name for seats in (*heat.tables.values(), heat.byes) for name in seats]
    # Type grows to fill the page, but not so far that names break over lines. Then the lines move apart.
    scale = max(1, min(_MOST_ENLARGED, _LETTERS / max(map(len, names))))
    abreast = 2 if heat.duels else across
    table_lines = sum(-(-len(seats) // abreast) for seats in heat.tables.values()) + len(heat.byes)
    name_lines = -(-len(names) // across)
    broken = sum(len(name) // (_LETTERS + 1 if across == 2 else _NARROW_LETTERS) for name in names)
    together = across == 2 and table_lines + name_lines + 2 * broken <= _LINES

    def pitch(lines: int) -> float:
        shown = table_lines + name_lines + 1 if together else lines
        return min(_TALLEST_LINE, _list_height(context) / scale // (shown + broken))

    by_name = Flow((_by_name(heat, pitch(name_lines)),), columns=across)
    if heat.duels:
        by_table = Flow((_duels(heat, pitch(table_lines)),))
    else:
        by_table = Flow(tuple(_larger_tables(heat, across, pitch(table_lines))), gap=0)

    def listing(view: str, how: str, *body: Flow) -> Sheet:
        key, about = f"pairings/{heat.number}{view}", f"Pairings {how} · {heat.context}"
        name = f"{heat.title} pairings {how}" if view else f"{heat.title} pairings"
        return sheet(
            context, key, heat.title, about, *body, foot=_foot(heat.terms), fit=Fit(1, largest=scale), name=name
        )

    if together:
        return [listing("", "by table and by name", by_table, by_name)]
    return [listing("/tables", "by table", by_table), listing("/names", "by name", by_name)]


def _list_height(context: PartContext) -> float:
    return min(context.paper.height, _TALLEST_PAGE) - (_AROUND_NARROW if context.paper.is_narrow else _AROUND)


def _foot(terms: MatchTerms) -> Element:
    clock = Sized(write_line("Time is called at", "body"), _CLOCK, valign="bottom") if terms.minutes else None
    return Panel(row(Grow(terms_text(terms, "lead")), clock, gap="loose", valign="bottom"), "callout")


def _duels(heat: RoundInfo, pitch: float) -> Table:
    columns = (_TABLE, TableColumn("Seat 1", style="wall"), TableColumn("Seat 2", style="wall"))
    rows = [(str(number), *seats) for number, seats in heat.tables.items()]
    return Table(columns, (*rows, *(("Bye", name) for name in heat.byes)), "wall", pitch)


def _larger_tables(heat: RoundInfo, across: int, pitch: float) -> Iterator[Element]:
    """The list by table, for tables of more than two. A table's lines stay on one page, unless they fit on none."""
    first = Sized(Text("Table", "wall_head", align="center"), _NUMBER)
    yield Keep(column(row(first, Text("Seat and player", "wall_head"), gap="loose"), Divider("firm")))
    for number, names in heat.tables.items():
        seats = [_seated(str(seat), name) for seat, name in enumerate(names, 1)]
        yield from _table_lines(str(number), seats, across, pitch)
    if heat.byes:
        yield from _table_lines("Bye", [_seated("", name) for name in heat.byes], across, pitch)


def _seated(seat: str, name: str) -> Element:
    return row(Sized(Text(seat, "figure", "muted", "right"), _SEAT), Grow(Text(name, "wall")), gap="roomy")


def _table_lines(label: str, seats: Sequence[Element], across: int, pitch: float) -> Iterator[Element]:
    cells = [*map(Grow, seats), *[Grow()] * (-len(seats) % across)]
    for start in range(0, len(cells), across):
        number = Sized(None if start else Text(label, "wall_number", align="center"), _NUMBER)
        line = Panel(row(number, *cells[start : start + across], gap="snug"), "wall_line", valign="middle")
        yield Keep(Layers((Sized(None, height=pitch), line)))
    yield Divider("firm")


def _by_name(heat: RoundInfo, pitch: float) -> Table:
    places: dict[str, tuple[str | Element, ...]] = dict.fromkeys(heat.byes, ("Bye",))
    for number, seats in heat.tables.items():
        for seat, name in enumerate(seats, 1):
            places[name] = (str(number),) if heat.duels else (str(number), str(seat))
    columns = [TableColumn("Find your name", style="wall"), _TABLE]
    if not heat.duels:
        columns.append(TableColumn("Seat", 0, "center", "wall", "muted"))
    rows = tuple((name, *places[name]) for name in sorted(places, key=alphabetical))
    return Table(tuple(columns), rows, "wall", pitch)


def blank_pairings(rounds_info: EventRounds, context: PartContext) -> Sheet:
    seats, terms = rounds_info.most_seats, rounds_info.paired[0].terms
    players = [TableColumn("Seat 1"), TableColumn("Seat 2")] if seats == 2 else [TableColumn("Players, by seat", 2)]
    rows = tuple((str(number),) for number in (*range(1, rounds_info.blank_tables + 1), "Bye"))
    height = max(min(_WRITING * -(-seats // 2), _list_height(context) / 2), _list_height(context) // len(rows))
    form = Table((_TABLE, *players), rows, "wall_form", height)
    about = "Pairings, to fill in by hand"
    return sheet(context, "blank pairings", "Round ____", about, form, foot=_foot(terms), name="Blank pairings")
