"""The results so far, as a CSV: one row a match, or one row a player where tables are larger."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from printkit import limits
from printkit.event.rounds import Round
from printkit.reading.files import read_text
from printkit.reading.tables import Row, missing_columns, read_table, whole_number
from printkit.report import PrintkitError, Report, did_you_mean, quoted

Outcome = Literal["win", "loss", "draw", "bye"]
Games = tuple[int, int, int]
COLUMNS = {
    "round": ("round", "rnd", "roundnumber"),
    "table": ("table", "pod", "tablenumber"),
    "player": ("player", "player1", "playera", "name"),
    "opponent": ("opponent", "player2", "playerb"),
    "wins": ("wins", "won", "gameswon", "wins1", "player1wins"),
    "losses": ("losses", "lost", "gameslost", "wins2", "player2wins"),
    "draws": ("draws", "drawn", "gamesdrawn", "ties"),
    "result": ("result", "score", "outcome"),
    "winner": ("winner",),
}
_WORDS: dict[Outcome, str] = {"win": "w|win|won|winner", "loss": "l|loss|lost|lose", "draw": "d|draw|drawn|tied?"}
# Games won, lost and drawn, where only the match's outcome is given.
_ONE_GAME: dict[Outcome, Games] = {"win": (1, 0, 0), "loss": (0, 1, 0), "draw": (0, 0, 1)}
BYE_GAMES = (2, 0, 0)


class Result(Struct, frozen=True):
    """One player's part in one round."""

    round: int
    # Equal for the players of one table.
    table: str
    player: str
    # None until it is filled in.
    games: Games | None
    line: int = 0

    @property
    def outcome(self) -> Outcome | None:
        if not self.table or not self.games:
            return None if self.table else "bye"
        won, lost, _ = self.games
        return "win" if won > lost else "loss" if won < lost else "draw"


def read_results(path: Path, names: Sequence[str], report: Report) -> list[Result]:
    """The results of every round that has begun to be filled in. Faults in single rows go to `report`."""
    report.inputs.add(path)
    text = read_text(path)
    table = read_table(text, path, COLUMNS, required=["round", "player"])
    if (
        table is None
        or not {"opponent", "table"} & {*table.columns}
        or not {"wins", "result", "winner"} & {*table.columns}
    ):
        needed = "round, player, opponent, wins, losses and draws (or round, table, player and result)"
        raise missing_columns(text, path, needed)
    reader, results = _Reader(path, names), dict[tuple[int, str], Result]()
    for row in table.rows:
        with report.collecting():
            for result in reader.match(row) if "opponent" in table.columns else reader.seat(row):
                if earlier := results.get((result.round, result.player)):
                    message = f"{result.player} already plays round {result.round}, in row {earlier.line}. Keep one."
                    raise PrintkitError(message, path, row.line)
                results[result.round, result.player] = result
    begun = {result.round for result in results.values() if result.table and result.games}
    return [result for result in results.values() if result.round in begun]


def played_rounds(results: Iterable[Result]) -> dict[int, Round]:
    tables: dict[int, dict[str, list[str]]] = {}
    for result in results:
        tables.setdefault(result.round, {}).setdefault(result.table, []).append(result.player)
    return {
        n: Round([seats for key, seats in its.items() if key], its.get("", [])) for n, its in sorted(tables.items())
    }


def results_to_fill(rounds: Sequence[Round], results: Iterable[Result]) -> str:
    """Every round so far in the form that `read_results` takes, with the results that are known."""
    known = {(result.round, result.player): result for result in results}
    duels = all(len(table) == 2 for round in rounds for table in round.tables)
    rows: list[Sequence[object]] = [
        ("round", "table", "player", *(("opponent", "wins", "losses", "draws") if duels else ("result",)))
    ]
    for number, round in enumerate(rounds, 1):
        for table, seats in enumerate(round.tables, 1):
            found = [known.get((number, name), Result(number, "?", name, None)) for name in seats]
            if duels:
                rows.append((number, table, *map(_as_text, seats), *(found[0].games or ("", "", ""))))
            else:
                rows += [(number, table, _as_text(result.player), result.outcome or "") for result in found]
        rows += [(number, "", _as_text(name), "bye", *[""] * 3 * duels) for name in round.byes]
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    # The mark tells a spreadsheet that this is UTF-8.
    return f"\ufeff{file.getvalue()}"


def _as_text(name: str) -> str:
    """A spreadsheet would take "=1+1" for a formula."""
    return f"'{name}" if name[0] in "=+-@" else name


class _Reader:
    def __init__(self, path: Path, names: Sequence[str]) -> None:
        self.path, self.names = path, names
        self.known = {form.casefold(): name for name in names for form in (_as_text(name), name)}

    def match(self, row: Row) -> list[Result]:
        round, player = self.round(row), self.player(row, "player")
        if row.get("opponent").casefold() not in self.known and re.fullmatch(
            r"\W*(bye)?\W*", row.get("opponent"), re.I
        ):
            return [Result(round, "", player, BYE_GAMES, row.line)]
        opponent = self.player(row, "opponent")
        games = self.games(row, player, opponent)
        reverse = games and (games[1], games[0], games[2])
        table = f"row {row.line}"
        return [Result(round, table, player, games, row.line), Result(round, table, opponent, reverse, row.line)]

    def seat(self, row: Row) -> list[Result]:
        round, player = self.round(row), self.player(row, "player")
        if "bye" in (row.get("result").casefold(), row.get("table").casefold()):
            return [Result(round, "", player, BYE_GAMES, row.line)]
        if not row.get("table"):
            raise self.fault(row, "table", 'the table\'s number, or "bye" as the result')
        return [Result(round, row.get("table").casefold(), player, self.games(row, player, None), row.line)]

    def games(self, row: Row, player: str, opponent: str | None) -> Games | None:
        columns = ("wins", "losses", "draws")
        if any(map(row.get, columns)):
            won, lost, drawn = (self.number(row, column, 0, 9, "0") for column in columns)
            return won, lost, drawn
        if score := re.fullmatch(r"'?(\d) ?[-–:/] ?(\d)(?: ?[-–:/] ?(\d))?", row.get("result")):
            return int(score[1]), int(score[2]), int(score[3] or 0)
        column = "result" if row.get("result") else "winner"
        if not (cell := row.get(column).casefold()):
            return None
        if (winner := self.known.get(cell)) and (opponent is None or winner in (player, opponent)):
            return _ONE_GAME["win" if winner == player else "loss"]
        if outcome := next((outcome for outcome, words in _WORDS.items() if re.fullmatch(words, cell)), None):
            return _ONE_GAME[outcome]
        raise self.fault(
            row, column, "win, loss, draw, the winner's name, or games such as 2-1 (kept from being a date)"
        )

    def round(self, row: Row) -> int:
        return self.number(row, "round", 1, limits.ROUNDS)

    def number(self, row: Row, column: str, low: int, high: int, if_empty: str = "") -> int:
        value = whole_number(re.sub(r"^(?:round|r) ?", "", row.get(column).casefold()) or if_empty)
        if value is None or not low <= value <= high:
            raise self.fault(row, column, f"a number from {low} to {high}")
        return value

    def player(self, row: Row, column: str) -> str:
        written = row.get(column)
        if written.casefold() not in self.known:
            remedy = did_you_mean(written, self.names) or ' A player who leaves stays on it, marked "dropped".'
            raise PrintkitError(f"{quoted(written)} is not on the roster.{remedy}", self.path, row.line)
        return self.known[written.casefold()]

    def fault(self, row: Row, column: str, expected: str) -> PrintkitError:
        return PrintkitError(f"{column} = {quoted(row.get(column))}: expected {expected}.", self.path, row.line)
