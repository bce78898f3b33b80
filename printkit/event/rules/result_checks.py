"""Whether a table's results, given one row a player, can all be true."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import structs

from printkit.common.report import Report, listed
from printkit.event.rules.results import Result, by_table
from printkit.event.rules.score_parsing import Score


def completed_results(
    results: Sequence[Result], teams: Mapping[str, str], path: Path | None, report: Report
) -> list[Result]:
    """The results, with empty scores filled in at tables that have a winner. Impossible tables go to `report`."""
    filled: dict[Result, Result] = {}
    for seats in by_table(results).values():
        winners = {_side(seat, teams) for seat in seats if seat.outcome == "win"}
        if fault := _fault(seats, winners):
            rows = listed(dict.fromkeys(seat.line for seat in seats))
            report.problem(f"{fault} Correct this table of round {seats[0].round}: rows {rows}.", path, seats[0].line)
        elif winners:
            for seat in seats:
                score = seat.score or Score("win" if _side(seat, teams) in winners else "loss")
                filled[seat] = structs.replace(seat, score=score)
    return [filled.get(result, result) for result in results]


def _side(result: Result, teams: Mapping[str, str]) -> tuple[str, str]:
    return (teams[result.player], "") if teams[result.player] else ("", result.player)


def _fault(seats: Sequence[Result], winners: set[tuple[str, str]]) -> str:
    outcomes = [seat.outcome for seat in seats]
    won = listed(seat.player for seat in seats if seat.outcome == "win")
    if len(seats) < 2:
        return f"{seats[0].player} is alone at a table."
    if len(winners) > 1:
        return f"{won} cannot all win: they are opponents."
    if winners and ("draw" in outcomes or "double loss" in outcomes):
        return f"{won} won, so the table was not drawn or lost by all."
    if None in outcomes:
        return ""
    if outcomes.count("draw") == 1:
        return "One player cannot draw alone."
    if len(seats) > 2 and set(outcomes) == {"loss"}:
        return 'Nobody won or drew. If all lost, write "double loss".'
    one, other = seats[0].score, seats[-1].score
    if len(seats) == 2 and one and other and one.given and other.given and one.reversed() != other:
        return "The two players' games disagree."
    return ""
