"""Each round's pairings, by table and by name."""

from collections.abc import Sequence

from msgspec import structs

from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.event.rounds import Round
from printkit.event.tournament import Tournament
from printkit.layout.flow import stack
from printkit.layout.page import Page
from printkit.report import alphabetical, counted
from printkit.sheets.frame import GUTTER, Frame, section
from printkit.sheets.press import Press, Printout
from printkit.sheets.table import Cell, Column, Grid
from printkit.sheets.theme import BODY, HEADING, LEAD

# Type size and row height. The sheet is read from a wall, so it takes the largest that keeps to one page.
_SCALES = ((HEADING, 34), (HEADING, 29), (HEADING - 1, 25), (LEAD + 1, 22), (LEAD, 19), (LEAD, 17), (BODY + 1, 15))


def draw_pairings(event: Tournament, press: Press) -> Printout:
    frame = Frame(press)
    return Printout(
        [page for number, round in event.to_print().items() for page in _pages(frame, event, number, round)]
    )


def blank_pairings(event: Tournament, press: Press) -> list[Page]:
    frame, seats = Frame(press), max(len(table) for round in event.rounds for table in round.tables)
    across = _across(seats, frame)
    lines = -(-seats // across)
    height = max(24, min(68, (frame.height - 24) / (event.table_count * lines + 1)))
    columns = [Column("Table", 0.45, "center"), *_seat_columns(seats, across), Column("Winner", 0.8)]
    grid = Grid(frame.theme, columns, frame.width, HEADING, height, boxed=True)
    rows = [
        stack([grid.row([Span(str(n + 1), "bold")]), *[grid.row()] * (lines - 1)]) for n in range(event.table_count)
    ]
    bodies = frame.flow([*rows, grid.row([Span("Bye", "bold")])], head=grid.head())
    return frame.pages("Round ____", "Pairings, to fill in by hand", bodies)


def _pages(frame: Frame, event: Tournament, number: int, round: Round) -> list[Page]:
    heading, about = f"Round {number}", f"of {event.length} · {counted(len(round.tables), 'table')}"
    for size, height in _SCALES:
        table_head, tables = _by_table(frame, round, size, height)
        name_head, names = _by_name(frame, event, round, size, height)
        top = stack([_title(frame, "By table"), table_head, *tables])
        top = stack([Drawing(top.width, top.height + GUTTER, top.shapes), _title(frame, "By name")])
        if top.height + name_head.height + sum(row.height for row in names) / 2 > frame.height:
            continue
        if len(below := frame.flow(names, 2, head=name_head, reserve=top.height)) == 1:
            pages = frame.pages(heading, about, [stack([top, *below])])
            break
    else:
        pages = frame.pages(heading, f"{about} · by table", frame.flow(tables, head=table_head))
        pages += frame.pages(heading, f"{about} · by name", frame.flow(names, 2, head=name_head))
    return [structs.replace(pages[0], bookmark=heading), *pages[1:]]


def _title(frame: Frame, title: str) -> Drawing:
    sketch = frame.sketch(15)
    section(sketch, frame.theme, title, sketch.box)
    return sketch.done()


def _across(seats: int, frame: Frame) -> int:
    """Seats to a line. Where three teams alternate, each gets a column."""
    return 3 if seats % 3 == 0 else min(seats, 2 if frame.narrow else 4)


def _seat_columns(seats: int, across: int) -> list[Column]:
    if seats == 2:
        return [Column("Player", 1.6), Column("Opponent", 1.6)]
    return [Column(f"Seat {n + 1}" if seats == across else "Seat and player", 1.3) for n in range(across)]


def _by_table(frame: Frame, round: Round, size: float, height: float) -> tuple[Drawing, list[Drawing]]:
    theme, seats = frame.theme, max(map(len, round.tables))
    across = _across(seats, frame)
    size = min(size, LEAD) if across > 2 else size
    grid = Grid(theme, [Column("Table", 0.45, "center"), *_seat_columns(seats, across)], frame.width, size, height)

    def lines(label: str, cells: Sequence[Cell]) -> list[Drawing]:
        tags = [Span(label, "bold", theme.accent), *[Span("")] * len(cells)]
        return [grid.row([tags[start], *cells[start : start + across]]) for start in range(0, len(cells), across)]

    rows = []
    for number, table in enumerate(round.tables, 1):
        names = table if seats == across else [f"{seat} · {name}" for seat, name in enumerate(table, 1)]
        block = stack(lines(str(number), names))
        rows.append(grid.shaded(block) if number % 2 == 0 else block)
    return grid.head(), rows + lines("Bye", round.byes)


def _by_name(
    frame: Frame, event: Tournament, round: Round, size: float, height: float
) -> tuple[Drawing, list[Drawing]]:
    theme, width = frame.theme, frame.column_width(2)
    last = Column("Opponent", 3) if event.duels else Column("Seat", 0.9, "center")
    columns = [Column("Player", 3 if event.duels else 4.5), Column("Table", 1, "center"), last]
    grid = Grid(theme, columns, width, min(size, BODY + 1 if event.duels else LEAD), height)
    places: dict[str, tuple[str, str]] = dict.fromkeys(round.byes, ("Bye", ""))
    for number, table in enumerate(round.tables, 1):
        places |= {name: (str(number), table[1 - i] if event.duels else str(i + 1)) for i, name in enumerate(table)}
    rows = [
        grid.row([Span(name, "bold"), Span(places[name][0], "bold", theme.accent), places[name][1]])
        for name in sorted(places, key=alphabetical)
    ]
    return grid.head(), rows
