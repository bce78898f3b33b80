"""Each round's pairings, by table and by name."""

from collections.abc import Sequence

from printkit.drawing.typesetting import Span
from printkit.event.rules.rounds import Round
from printkit.event.rules.tournament import Tournament
from printkit.layout.content import Content, Fit, Flow, Sheet
from printkit.layout.elements import Element, Table, TableColumn, Text, grid
from printkit.report import alphabetical, counted
from printkit.sheets.page import heading, sheet
from printkit.sheets.press import Press

# The sheet is read from a wall, so it takes the largest type that keeps to one page.
_FOR_A_WALL = Fit(1, largest=2.4, smallest=1.15)
_TABLE = TableColumn("Table", 0, "center", "figure", "accent")
_WRITING = 26.0


def pairings(event: Tournament, press: Press) -> list[Content]:
    return [_round(press, event, number, round) for number, round in event.to_print().items()]


def _round(press: Press, event: Tournament, number: int, round: Round) -> Sheet:
    about = f"of {event.length} · {counted(len(round.tables), 'table')}"
    by_table = Flow((heading("By table"), _by_table(round)), gap="snug")
    by_name = Flow((_by_name(round),), columns=2)
    title = Flow((heading("By name"),))
    return sheet(press, f"pairings/{number}", f"Round {number}", about, by_table, title, by_name, fit=_FOR_A_WALL)


def _by_table(round: Round) -> Table:
    columns: tuple[TableColumn, ...]
    rows: list[tuple[str | Element, ...]]
    if all(len(table) == 2 for table in round.tables):
        columns = (_TABLE, TableColumn("Player", style="lead"), TableColumn("Opponent", style="lead"))
        rows = [(str(number), *table) for number, table in enumerate(round.tables, 1)]
    else:
        columns = (_TABLE, TableColumn("Players, by seat", style="lead"))
        rows = [(str(number), _seats(table)) for number, table in enumerate(round.tables, 1)]
    rows += [(Text("Bye", "strong", align="center"), name) for name in round.byes]
    return Table(columns, tuple(rows), "striped")


def _seats(names: Sequence[str]) -> Element:
    """Where three teams alternate, each gets a column."""
    seats = (Text((Span(f"{seat}  ", "bold", "muted"), name), "cell") for seat, name in enumerate(names, 1))
    return grid(seats, 3 if len(names) % 3 == 0 else 2, "tight")


def _by_name(round: Round) -> Table:
    duels = all(len(table) == 2 for table in round.tables)
    places: dict[str, tuple[str, ...]] = dict.fromkeys(round.byes, ("Bye",))
    for number, table in enumerate(round.tables, 1):
        places |= {name: (str(number),) if duels else (str(number), str(seat)) for seat, name in enumerate(table, 1)}
    columns = [TableColumn("Player", style="lead"), TableColumn("Table", 0, "center", "strong", "accent")]
    if not duels:
        columns.append(TableColumn("Seat", 0, "center"))
    return Table(tuple(columns), tuple((name, *places[name]) for name in sorted(places, key=alphabetical)))


def blank_pairings(event: Tournament, press: Press) -> Sheet:
    seats = max(len(table) for round in event.rounds for table in round.tables)
    players = [TableColumn("Player"), TableColumn("Opponent")] if seats == 2 else [TableColumn("Players, by seat", 3)]
    rows = tuple((str(number),) for number in (*range(1, event.table_count + 1), "Bye"))
    form = Table((_TABLE, *players, TableColumn("Winner", 0.7)), rows, "form", _WRITING * -(-seats // 4))
    about = "Pairings, to fill in by hand"
    return sheet(press, "blank pairings", "Round ____", about, form, fit=Fit(1, 1.8), name="Blank pairings")
