"""The results form: a CSV file that printkit writes and the organiser fills in."""

import csv
import io
from collections.abc import Iterable, Sequence

from printkit.event.rules.results import Result
from printkit.event.rules.rounds import Round, are_duels
from printkit.event.rules.score_parsing import Score

RESULTS_FILE = "results-to-fill.csv"
# The heading of an empty column that numbers the form once any row has gone out of date, to tell old copies from new.
EDITION = "edition"


def results_to_fill(rounds: Sequence[Round], results: Iterable[Result], edition: int = 0) -> str:
    """The form's CSV text: every round so far, with the results that are known, in a layout `read_results` takes."""
    known = {(result.round, result.player): result for result in results}
    duels = are_duels(rounds)
    scoring = ("opponent", "wins", "losses", "draws") if duels else ("result",)
    rows: list[Sequence[object]] = [("round", "table", "player", *scoring, "drop")]
    for number, round in enumerate(rounds, 1):
        for table, seats in round.numbered().items():
            found = [known.get((number, name), Result(number, "?", name, None)) for name in seats]
            if duels:
                leaving = [as_text(result.player) for result in found if result.drops]
                drop = "both" if len(leaving) == 2 else "".join(leaving)
                rows.append((number, table, *map(as_text, seats), *_games_cells(found[0].score), drop))
            else:
                rows += [(number, table, as_text(each.player), each.outcome or "", _yes(each.drops)) for each in found]
        unseated = {name: Result(number, "", name, Score("bye")) for name in round.byes}
        unseated |= {each.player: each for each in known.values() if each.round == number and not each.table}
        rows += [_unseated_row(result, duels) for result in unseated.values()]
    rows += [_unseated_row(each, duels) for each in known.values() if each.round > len(rounds) and not each.table]
    if edition:
        rows = [(*rows[0], f"{EDITION} {edition}"), *((*row, "") for row in rows[1:])]
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    # The byte order mark tells a spreadsheet that this is UTF-8.
    return f"\ufeff{file.getvalue()}"


def as_text(name: str) -> str:
    """The name, with an apostrophe before it if a spreadsheet would take it for a formula, as it would "=1+1"."""
    return f"'{name}" if name[0] in "=+-@" else name


def _unseated_row(result: Result, duels: bool) -> tuple[object, ...]:
    scoring: tuple[object, ...] = (result.outcome,)
    if duels:
        scoring = ("bye", "", "", "") if result.outcome == "bye" else ("", *_games_cells(result.score))
    return result.round, "", as_text(result.player), *scoring, _yes(result.drops)


def _games_cells(score: Score | None) -> tuple[object, ...]:
    if score and score.outcome == "double loss":
        return score.outcome, "", ""
    return score.games if score else ("", "", "")


def _yes(flag: bool) -> str:
    return "yes" if flag else ""
