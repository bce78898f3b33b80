"""A packet's first sheet: how the event goes, the player's rounds, and their name tent."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from printkit.art.colors import livery_color
from printkit.art.ornaments import neatline
from printkit.art.patterns import pattern
from printkit.common.report import listed
from printkit.drawing.box import Box
from printkit.event.sheets.match_terms import MatchTerms, terms_text
from printkit.event.sheets.round_info import RoundInfo
from printkit.layout.content import Fit, Sheet
from printkit.layout.elements import Canvas, Divider, Element, Grow, Sized, Table, TableColumn, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.markers import tent
from printkit.sheets.page import heading, lead_in, numbered_steps, sheet
from printkit.sheets.part import PartContext

# The lines that fit above the tent, and the letters on each. A Swiss packet leaves a multiple of `_LINES` lines, so
# that it stays the same when late players lengthen the event.
_LINES, _LETTERS = 10, 60
_RECORD_HEIGHT, _LEAST_ROW, _TALLEST_ROW, _LEAST_TENT = 180.0, 18.0, 40.0, 230.0
# The most table-mates that a schedule names. With more, only the player's neighbours are named.
_MOST_NAMED = 7
_ONE_PAGE = Fit(1, smallest=0.6)
_Row = tuple[str, ...]


class PacketInfo(Struct, frozen=True):
    """What is the same in every packet."""

    terms: MatchTerms
    duels: bool
    # The top cut's size and its terms.
    cut: tuple[int, MatchTerms] | None
    # Each player's rounds, if they are known ahead; otherwise how many lines to leave.
    schedules: Mapping[str, Sequence[_Row]] | int


def lines_to_leave(rounds: int) -> int:
    return rounds + -rounds % _LINES


def schedules(rounds: Sequence[RoundInfo], duels: bool) -> dict[str, list[_Row]]:
    """Each player's schedule, as rows of a table. A round that a player misses has no row."""
    rows: dict[str, list[_Row]] = {}
    for paired_round in rounds:
        for name in paired_round.byes:
            rows.setdefault(name, []).append((str(paired_round.number), "Bye"))
        for table, names in paired_round.tables.items():
            for seat, name in enumerate(names):
                where = (str(table),) if duels else (str(table), str(seat + 1))
                rows.setdefault(name, []).append((str(paired_round.number), *where, _company(names, seat)))
    return rows


def _company(names: Sequence[str], seat: int) -> str:
    if len(names) - 1 > _MOST_NAMED:
        return f"{names[(seat + 1) % len(names)]} on your left, {names[seat - 1]} on your right"
    return listed([*names[:seat], *names[seat + 1 :]])


def front_sheets(
    context: PartContext, packet_info: PacketInfo, name: str, team: str, livery: int, registers: bool
) -> list[Sheet]:
    """A packet's opening sheets. Nothing may be printed behind the tent, so a long schedule has a sheet of its own."""
    rows: Sequence[_Row]
    if isinstance(packet_info.schedules, int):
        title, rows = "Your rounds", [()] * packet_info.schedules
    else:
        title, rows = "Your schedule", packet_info.schedules.get(name, ())
    record = _record(rows, packet_info.duels)
    is_long = sum(1 + len("".join(cells)) // _LETTERS for cells in rows) > _LINES
    label = f"Team {team}" if len(team) == 1 else team or context.title
    face = Canvas(_paint_face, (name, label, livery))
    advice = Text("Cut off your name tent here, and fold it on the dots.", "note")
    cutting = row(advice, Grow(Divider("trim")), gap="snug")
    body: list[Element] = [
        _guide(packet_info, registers),
        *([] if is_long else [column(Text(title, "heading"), record)]),
    ]
    body += [cutting, Sized(None, height="wide"), Grow(tent(face, face), least=_LEAST_TENT)]
    about = f"Your packet · {label}" if team else "Your packet"
    called = f"{name}'s name tent and rounds"
    first = sheet(context, f"packet/{name}", name, about, *body, foot=None, fit=_ONE_PAGE, name=called)
    sheets = [structs.replace(first, bookmark=name)]
    if is_long:
        fit = Fit(2, largest=1.2, smallest=0.8)
        sheets.append(sheet(context, f"schedule/{name}", name, title, record, fit=fit, name=f"{name}'s rounds"))
    return sheets


def _guide(packet_info: PacketInfo, registers: bool) -> Element:
    where = "on the pairings" if isinstance(packet_info.schedules, int) else "on your schedule, and check the pairings"
    steps = [
        ("Each round,", f"find your table {where}. Take your name tent with you."),
        ("Afterwards,", "fill in the table’s result slip, sign it, and hand it to the organiser."),
        ("To leave early,", "tick Drop on your last slip, or tell the organiser."),
    ]
    if registers:
        steps.insert(0, ("Before you play,", "check and sign your deck registration, and show it to the organiser."))
    match = [
        terms_text(packet_info.terms, "body"),
        Text("With a bye, you sit that round out and score without a slip."),
    ]
    if packet_info.cut:
        size, terms = packet_info.cut
        at_time = f" If time runs out, {terms.decider}." if terms.minutes else ""
        cut = f"After the last round, the best {size} play single elimination, with no draws.{at_time}"
        match.append(lead_in(f"Top {size}.", cut))
    return row(
        Grow(column(heading("On the night"), numbered_steps(steps), gap="snug"), 1.15),
        Grow(column(heading("The match"), *match, gap="snug")),
        gap="wide",
        valign="top",
    )


def _record(rows: Sequence[_Row], duels: bool) -> Table:
    where = ("Round", "Table") if duels else ("Round", "Table", "Seat")
    columns = (
        *(TableColumn(title, 0.7, "center", "standing") for title in where),
        TableColumn("Opponent" if duels else "With", 5, style="lead" if duels else "cell"),
        TableColumn("Result", 1.1, "center"),
        TableColumn("Points", 0.8, "center"),
    )
    return Table(columns, tuple(rows), "form", max(_LEAST_ROW, min(_TALLEST_ROW, _RECORD_HEIGHT / (len(rows) or 1))))


def _paint_face(painter: Painter, name: str, label: str, livery: int) -> None:
    frame = painter.box.inset(0, min(9, painter.box.h * 0.06))
    neatline(painter, frame, 1.4)
    band, above = frame.inset(8).cut_bottom(16, 2)
    words = Box.around(*band.middle, min(band.w * 0.7, painter.width_of(Text(label, "heading")) + 20), band.h)
    side = (band.w - words.w) / 2
    for patch in (band.cut_left(side)[0], band.cut_right(side)[0]):
        painter.put(pattern(livery, solid=True), patch.inset(0, 2))
    painter.label(label, words.inset(8, 0), "name", livery_color(livery))
    painter.label(name, above.inset(8, 0), "name", size=min(above.h * 0.8, 72, 2.1 * above.w / min(len(name), 32)))
