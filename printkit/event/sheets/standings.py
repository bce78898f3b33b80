"""The standings: filled in as far as the results go, with room to write the rest."""

from printkit.drawing.typesetting import Span
from printkit.event.rules.results import Result, results_to_fill
from printkit.event.rules.standings import ranks
from printkit.event.rules.tournament import Tournament
from printkit.layout.printout import Printout
from printkit.sheets.frame import Frame
from printkit.sheets.hand import BODY
from printkit.sheets.press import Press
from printkit.sheets.table import Grid, GridCell, GridColumn

RESULTS_FILE = "results-to-fill.csv"
_KEY = (
    "Win or bye 3, draw 1. Ties go to opponents’ match wins (OMW), then game wins (GW), then opponents’ game wins "
    "(OGW). Each counts as at least 33%."
)


def draw_standings(event: Tournament, press: Press) -> Printout:
    frame, played = Frame(press), event.rounds_played
    per_page = 5 if frame.narrow else 8
    tiebreakers = ("OMW %", "GW %", "OGW %")[: 3 if event.duels else 1]
    about = f"After round {played} of {event.length}" if played else "Write in each round’s points"
    if played and event.unfinished <= played:
        about = f"Round {event.unfinished} of {event.length} is unfinished"
    height = max(17, min(32, (frame.height - 26) / len(event.standings)))
    gone = {entrant.name for entrant in event.entrants if (entrant.last_round or 0) <= played < event.length}
    pages = []
    for first in range(1, event.length + 1, per_page):
        rounds = range(first, min(first + per_page, event.length + 1))
        columns = [GridColumn("Rank", 0.85, "center"), GridColumn("Player", 4.2)]
        columns += [GridColumn(f"Round {n}" if len(rounds) < 6 else f"R{n}", 1.15, "center") for n in rounds]
        columns += [GridColumn(title, 1.1, "center") for title in ("Points", *tiebreakers)]
        grid = Grid(frame.theme, columns, frame.width, BODY + (height > 24 and not frame.narrow), height, boxed=True)
        rows = []
        for rank, row in zip(ranks(event.standings), event.standings, strict=True):
            team = f" · {event.teams[row.name]}" * bool(event.teams[row.name])
            cells: list[GridCell] = [
                str(rank) * bool(played),
                Span(row.name + team + " (dropped)" * (row.name in gone), "bold"),
            ]
            cells += [_outcome(row.results.get(n), event.duels) or "–" * (n < played) for n in rounds]
            if played:
                cells += [Span(str(row.points), "bold"), *(f"{float(100 * share):.1f}" for share in row.tiebreakers)]
            rows.append(grid.row(cells[: len(columns)]))
        heading = "Final standings" if event.is_over else "Standings"
        pages += frame.pages(heading, about, frame.flow(rows, head=grid.head()), _KEY)
    return Printout(pages, texts={RESULTS_FILE: results_to_fill(event.rounds, event.entered)})


def _outcome(result: Result | None, with_games: bool) -> str:
    if not result or not result.score:
        return ""
    outcome, games = result.score.outcome.removeprefix("double "), result.score.given
    if outcome == "bye" or not games or not with_games:
        return outcome.title()
    return f"{outcome[0].upper()} {games[0]}–{games[1]}"
