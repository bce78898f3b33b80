"""The standings: filled in as far as the results go, with room to write the rest."""

from collections.abc import Sequence

from printkit.common.report import counted
from printkit.drawing.typesetting import Span
from printkit.event.results_csv_form import RESULTS_FILE, results_to_fill
from printkit.event.rules.results import Result
from printkit.event.rules.standings import Standing, ranks
from printkit.event.rules.summary import EventSummary
from printkit.event.sheets.match_terms import MatchTerms
from printkit.layout.content import Content, Fit, Sheet, TextFile
from printkit.layout.elements import Element, Table, TableColumn, Text
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext

_TIES = "Ties go to opponents’ match wins (OMW), then game wins (GW), then opponents’ game wins (OGW)."
_TIEBREAKERS = ("OMW %", "GW %", "OGW %")
# A short list has taller rows, so that it fills its page.
_LIST_HEIGHT, _LEAST_ROW, _TALLEST_ROW = 430.0, 17.0, 48.0


def standings_sheets(summary: EventSummary, terms: MatchTerms, context: PartContext) -> list[Content]:
    """The standings and the results form. A long event has a sheet for every 10 rounds, or 5 on narrow paper."""
    most = 5 if context.paper.is_narrow else 10
    runs = [range(first, min(first + most, summary.length + 1)) for first in range(1, summary.length + 1, most)]
    form = TextFile(
        RESULTS_FILE, results_to_fill(summary.rounds, summary.entered, len(summary.event.outdated)), is_form=True
    )
    return [*(_sheet(summary, terms, rounds, context) for rounds in runs), form]


def _sheet(summary: EventSummary, terms: MatchTerms, rounds: range, context: PartContext) -> Sheet:
    played, is_roomy = summary.rounds_played, len(rounds) <= 5 and not context.paper.is_narrow
    about, seeds = _progress(summary), summary.event.settings.seeds
    tiebreakers = _TIEBREAKERS if summary.duels else _TIEBREAKERS[:1]
    columns = (
        TableColumn("Rank", 0, "center", "subheading", "accent"),
        TableColumn("Player", 3.6 if is_roomy else 4),
        *(TableColumn(f"Round {n}" if is_roomy else f"R{n}", 1.1, "center") for n in rounds),
        TableColumn("Points", 0, "center", "standing"),
        *(TableColumn(title, 0, "center", "small", "muted") for title in tiebreakers),
    )
    rows = []
    for rank, standing in zip(ranks(summary.standings), summary.standings, strict=True):
        notes = [summary.teams[standing.name], "dropped" if standing.name in summary.dropped else ""]
        rows.append((str(rank) if played else "", *_cells(summary, standing, notes, rounds))[: len(columns)])
    height = max(_LEAST_ROW, min(_TALLEST_ROW, _LIST_HEIGHT / len(rows)))
    title = "Final standings" if summary.is_over else "Standings"
    name = title if len(rounds) == summary.length else f"{title}, rounds {rounds[0]} to {rounds[-1]}"
    floor = f"Each counts as at least {float(summary.points.floor):.0%}."
    table, foot = Table(columns, tuple(rows), "ledger", height), f"{terms.stakes} {_TIES} {floor}"
    if seeds:
        foot = f"The top {len(seeds)} rank first, by how far they went in the cut. {foot}"
    fit = Fit(1, largest=1.4 if is_roomy else 1, smallest=1 if is_roomy else 0.8)
    return sheet(context, f"standings/{rounds[0]}", title, about, table, foot=Text(foot), fit=fit, name=name)


def _progress(summary: EventSummary) -> str:
    played, seeds = summary.rounds_played, summary.event.settings.seeds
    if seeds and summary.is_over:
        return f"After {counted(summary.length, 'round')} and the top {len(seeds)}"
    if not played:
        return "Write in each round’s points"
    if summary.unfinished <= played:
        return f"Round {summary.unfinished} of {summary.length} is unfinished"
    return f"After round {played} of {summary.length}"


def _cells(summary: EventSummary, standing: Standing, notes: Sequence[str], rounds: range) -> list[str | Element]:
    asides = (Span(f" ({note})", "italic", "muted") for note in notes if note)
    cells: list[str | Element] = [Text((standing.name, *_honours(summary, standing.name), *asides), "standing")]
    for number in rounds:
        missed = "–" if number < summary.rounds_played else ""
        cells.append(_outcome(standing.results.get(number), summary.duels) or missed)
    if summary.rounds_played:
        cells += [str(standing.points), *(f"{float(100 * share):.1f}" for share in standing.tiebreakers)]
    return cells


def _honours(summary: EventSummary, name: str) -> list[Span]:
    if name not in summary.cut.reached:
        return []
    honour = "Champion" if name in summary.cut.champion else f"Top\u00a0{len(summary.event.settings.seeds)}"
    return [Span(f" · {honour}", "italic", "accent")]


def _outcome(result: Result | None, with_games: bool) -> str:
    if not result or not result.score:
        return ""
    outcome, games = result.score.outcome.removeprefix("double "), result.score.given
    if outcome == "bye" or not games or not with_games:
        return outcome.title()
    return f"{outcome[0].upper()} {games[0]}–{games[1]}"
