"""Result slips, arranged so that they are still in order after the stack of sheets is cut."""

from collections.abc import Sequence

from printkit.event.sheets.match_terms import MatchTerms, terms_text
from printkit.event.sheets.round_info import EventRounds
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece, UsedPieces
from printkit.layout.elements import Component, Divider, Element, Grow, Panel, Sized, Text, column, row
from printkit.layout.packing import capacity
from printkit.sheets.form_fields import tick_box
from printkit.sheets.part import PartContext

# The height that a slip needs apart from its players' lines, and the height of each of those lines.
_FRAME, _NARROW_FRAME, _DUEL_LINE, _LINE = 82.0, 92.0, 28.0, 22.0
_WIDEST, _NARROW, _MARKS = 7.5 * INCH, 6 * INCH, INCH / 4
_SEAT, _FIELD, _SMALL_FIELD, _GAMES_BOX, _TICK = 14.0, 42.0, 26.0, 21.0, 11.0
# The most players that a slip lists in one column. Larger tables take two.
_ONE_COLUMN = 8
_BLANK = "____"


def slips(rounds_info: EventRounds, context: PartContext) -> list[Content]:
    size = _size(rounds_info, context)
    pieces = (
        Piece(
            f"slip/{heat.number}/{table}",
            f"{heat.title} slip for table {table}",
            *size,
            Component(_slip, (context.title, heat.title, str(table), tuple(names), heat.duels, heat.terms)),
        )
        for heat in rounds_info.to_play
        for table, names in heat.tables.items()
    )
    served = (f"slip/{heat.number}/{table}" for heat in rounds_info.done for table in heat.tables)
    return [
        Cutouts(tuple(pieces), f"Result slips · {context.title}", turn=False, stacked=True),
        UsedPieces(tuple(served)),
    ]


def blank_slips(rounds_info: EventRounds, context: PartContext) -> Cutouts:
    """Blank slips, enough for one round and rounded up to full sheets."""
    size, seats = _size(rounds_info, context), rounds_info.most_seats
    face = _slip(context.title, f"Round {_BLANK}", _BLANK, ("",) * seats, seats == 2, rounds_info.paired[0].terms)
    on_a_sheet = max(1, capacity(size, context.paper)[1])
    copies = rounds_info.blank_tables + -rounds_info.blank_tables % on_a_sheet
    blank = Piece("blank slip", "Blank result slip", *size, face, copies=copies)
    return Cutouts((blank,), f"Blank result slips · {context.title}", turn=False)


def _size(rounds_info: EventRounds, context: PartContext) -> tuple[float, float]:
    """A slip's width and height. There is one slip to a row, so that every cut runs straight across the stack."""
    seats, (across, down) = rounds_info.most_seats, context.paper.usable
    width, room = min(across - _MARKS, _WIDEST), down - _MARKS
    least = (_FRAME if width > _NARROW else _NARROW_FRAME) + _lines(seats) * (_DUEL_LINE if seats == 2 else _LINE)
    return width, room / max(1, room // least)


def _lines(seats: int) -> int:
    return seats if seats <= _ONE_COLUMN else -(-seats // 2)


def _slip(event: str, round: str, table: str, names: tuple[str, ...], is_duel: bool, terms: MatchTerms) -> Element:
    head = row(
        Text(round, "heading", "accent"),
        Text(f"Table {table}", "figure"),
        Grow(Text(event, "flavour", align="right", lines=2)),
        gap="loose",
    )
    seats, lines = list(enumerate(names, 1)), _lines(len(names))
    lists = (
        Grow(_players(seats[start : start + lines], lines, _fields(is_duel, terms), lines < len(seats)))
        for start in range(0, len(seats), lines)
    )
    advice = "Write each player’s games." if is_duel else "Tick the winner or winning team, or all who drew."
    if not terms.points and not is_duel:
        advice = "Tick the winner or winning team."
    leaving = " Tick Drop to leave the event." if terms.points else ""
    foot = column(Text(f"{advice}{leaving} Sign, and hand this in.", "label"), terms_text(terms, "reminder_small"))
    return Panel(column(head, Grow(row(*lists, gap="loose", valign="top")), foot, gap="snug"), "result_slip")


def _fields(is_duel: bool, terms: MatchTerms) -> list[tuple[str, float]]:
    """Each box's heading and size. Nobody draws or drops in single elimination."""
    if is_duel:
        fields = [("Games won", _GAMES_BOX), ("Drawn", _GAMES_BOX)]
    else:
        fields = [("Won", _TICK), ("Drew", _TICK)] if terms.points else [("Won", _TICK)]
    return [*fields, ("Drop", _TICK)] if terms.points else fields


def _players(
    seats: Sequence[tuple[int, str]], lines: int, fields: Sequence[tuple[str, float]], is_halved: bool
) -> Element:
    def line(seat: Element | None, name: Element, boxes: Sequence[Element], signed: Element | None) -> Element:
        cells = (Sized(box, _SMALL_FIELD if is_halved else _FIELD, align="center") for box in boxes)
        signing = Grow(signed, 1.5 if is_halved else 2.4)
        return row(Sized(seat, _SEAT) if lines > 2 else None, Grow(name, 4), *cells, signing, gap="tight")

    titles = [Text(title, "column_head") for title, _ in fields]
    head = line(None, Text("Player", "column_head"), titles, Text("Signed", "column_head", align="center"))
    boxes, style = [tick_box(size) for _, size in fields], "slip_name_small" if is_halved else "slip_name"
    rows: list[Element] = []
    for seat, name in seats:
        player = line(Text(str(seat), "body", "muted"), Text(name, style), boxes, None)
        rows += [Grow(player, valign="middle"), Divider()]
    return column(head, Sized(None, height="tight"), Divider("firm"), *rows, *[Grow()] * (lines - len(seats)))
