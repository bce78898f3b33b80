"""Each player's packet: name tent and schedule, deck registration and stat sheet, and the rules."""

from collections.abc import Callable, Sequence

from msgspec import structs

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, Stamp
from printkit.drawing.typesetting import Span
from printkit.event.rules.tournament import Tournament
from printkit.event.sheets.registration import registration
from printkit.layout.page import Page
from printkit.layout.printout import Printer, Printout, lay_out
from printkit.report import listed
from printkit.seats import Seat
from printkit.sheets.frame import GUTTER, Frame, section, steps
from printkit.sheets.hand import BODY, LEAD, TINY, TITLE, UNIT
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Part, Press
from printkit.sheets.table import Grid, GridCell, GridColumn
from printkit.sheets.tent import tent

# The share of the first page that is the tent.
_TENT = 0.44
_ROUTINE = (
    ("Before round 1,", "check and sign your deck registration, and show it to the organiser."),
    ("Each round,", "find your table on the pairings, and take your name tent with you."),
    ("Afterwards,", "fill in the table’s result slip. A win or a bye scores 3 points, and a draw 1."),
)
# Where a player is in a round: the table's number and its players, or no table for a bye.
_Places = dict[tuple[int, str], tuple[int | None, Sequence[str]]]


def draw_packets(
    event: Tournament,
    seats: Sequence[Seat],
    own: Callable[[Seat], Sequence[Part]],
    shared: Sequence[Part],
    press: Press,
) -> Printout:
    frame = Frame(press)
    rule_pages = [Page(page.width, page.height, (Stamp(page.shapes),)) for page in _pages_of(shared, press)]
    places: _Places = {}
    for number, round in enumerate(event.rounds, 1):
        places |= {(number, name): (None, ()) for name in round.byes}
        places |= {(number, name): (i, table) for i, table in enumerate(round.tables, 1) for name in table}
    notes = frame.pages("Life totals", "A column for each player", [_life_pad(frame, frame.height)])
    behind_tent = _life_pad(frame, frame.height * (1 - _TENT) - GUTTER)
    pages: list[Page] = []
    for seat in seats:
        opening = _opening(frame, event, places, seat, behind_tent)
        deck = registration(frame, seat) + _pages_of(own(seat), press)
        for leaves in ([structs.replace(opening[0], bookmark=seat.name), *opening[1:]], deck, rule_pages):
            # Each section takes whole sheets, so that none is printed on the back of another.
            pages += leaves + notes * (len(leaves) % 2)
    return Printout(pages, double_sided=True)


def _pages_of(parts: Sequence[Part], press: Press) -> list[Page]:
    pages: list[Page] = []
    for content in (part.compose(press) for part in parts):
        printout = (
            content if isinstance(content, Printout) else lay_out(content, Printer(press.paper), press.theme.setter)
        )
        pages += printout.pages
    return pages


def _opening(frame: Frame, event: Tournament, places: _Places, seat: Seat, life_pad: Drawing) -> list[Page]:
    """The schedule, over a tent to cut off. Nothing is printed behind the tent."""
    reserve = frame.height * _TENT + GUTTER
    height = max(18, min(44, (frame.height - reserve - 18) / event.length))
    columns = [GridColumn("Round", 0.8, "center"), GridColumn("Table", 0.8, "center")]
    columns += (
        [GridColumn("Opponent", 4)] if event.duels else [GridColumn("Seat", 0.7, "center"), GridColumn("With", 5)]
    )
    columns += [GridColumn("Result", 1.2, "center"), GridColumn("Points", 0.9, "center")]
    grid = Grid(frame.theme, columns, frame.width, LEAD + 2 * (height > 30) if event.duels else BODY + 1, height, True)
    rows = [grid.row(_appointment(event, places, seat.name, number + 1)) for number in range(event.length)]
    schedule = frame.flow(rows, head=grid.head(), reserve=reserve)
    front, back = frame.sketch(), frame.sketch()
    front.place(schedule[0], 0, 0)
    below = Box(0, 0, frame.width, frame.height - reserve).cut_top(sum(row.height for row in rows) + 18, GUTTER)[1]
    if below.h > 76:
        steps(front, frame.theme, _ROUTINE, section(front, frame.theme, "On the night", below), LEAD)
    front.place(_tent(frame, event, seat), 0, frame.height * (1 - _TENT))
    back.place(schedule[1] if len(schedule) > 1 else life_pad, 0, reserve * (frame.press.kit.print.duplex == "short"))
    about = "Your schedule" + ". Copy each round from the pairings." * event.swiss
    reverse = "Life totals" if len(schedule) == 1 else "Your schedule, continued"
    return frame.pages(seat.name, about, [front.done()]) + frame.pages(seat.name, reverse, [back.done(), *schedule[2:]])


def _appointment(event: Tournament, places: _Places, name: str, round: int) -> list[GridCell]:
    number = Span(str(round), "bold")
    if (round, name) not in places:
        return [number, "–" * (round <= len(event.rounds))]
    table, players = places[round, name]
    if table is None:
        return [number, Span("Bye", "bold")]
    others, seat = [other for other in players if other != name], players.index(name)
    if len(others) > 7:
        company = f"{players[(seat + 1) % len(players)]} on your left, {players[seat - 1]} on your right"
    else:
        company = listed(others)
    return [number, Span(str(table), "bold"), *[str(seat + 1)] * (not event.duels), company]


def _tent(frame: Frame, event: Tournament, seat: Seat) -> Drawing:
    theme, height = frame.theme, frame.height * _TENT
    face = theme.sketch(frame.width, height / 2)
    band, name = face.box.inset(3 * UNIT).cut_bottom(22, UNIT)
    team = event.teams[seat.name] or seat.team
    label = f"Team {team}" if len(team) == 1 else team or frame.press.title
    name_band(face, theme, theme.livery(seat.livery), band, label, LEAD + 1)
    face.fit(seat.name, name, TITLE * 2.6, "bold", align="center")
    sketch = frame.sketch(height)
    sketch.place(tent(theme, face.done(), face.done()), 0, 0)
    sketch.rect(sketch.box, None, theme.muted, 0.5)
    advice = "Cut out your name tent, and fold it on the dashes."
    sketch.fit(advice, Box(0, -10, frame.width, 9), TINY, "italic", theme.muted)
    return sketch.done()


def _life_pad(frame: Frame, height: float) -> Drawing:
    theme, sketch = frame.theme, frame.sketch(height)
    for game in sketch.box.columns(3, GUTTER):
        sketch.grid(game, 4, 1, theme.line)
        for column in game.columns(4):
            sketch.text("Who", column.x + 2, column.y + 5, TINY, color=theme.muted)
        sketch.line([(game.x, game.y + 24), (game.right, game.y + 24)], theme.accent, 0.7)
    return sketch.done().stamped()
