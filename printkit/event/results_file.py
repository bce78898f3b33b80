"""Reading results: one row a match, or one row a player where tables are larger."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Report, did_you_mean, listed, listed_briefly, quoted
from printkit.event.results_csv_form import EDITION, as_text
from printkit.event.rules.results import Result
from printkit.event.rules.score_parsing import Score, impossible, of_games, parse_score
from printkit.reading.cells import is_date, is_no, is_total, is_yes, whole_number
from printkit.reading.files import Files
from printkit.reading.tables import FileRow, Header, find_header, missing_columns, read_table
from printkit.reading.text_or_workbook import read_list

_FIRST, _SECOND = "(?:player|p)?(?:1|a|one)", "(?:(?:player|p)?(?:2|b|two)|opponent|opp)"
_WON = "(?:games?)?(?:wins?|won|score|games)"
COLUMNS = {
    "round": ("round", "rnd|rd", "round(?:number|no)", "runde|ronde|ronda"),
    "table": ("table", "pod", "(?:table|pod)(?:number|no)", "tisch|mesa"),
    "player": ("player", "(?:player|p)(?:1|a|one)(?:name)?", "(?:player)?name", "spieler1?"),
    "opponent": ("opponent(?:name)?", "(?:player|p)(?:2|b|two)(?:name)?", "opp|oponent|vs|versus|against|gegner"),
    "third player": ("(?:player|p)(?:3|c|three)(?:name)?",),
    "wins": ("(?:games?)?(?:wins?|won)|w", f"(?:player|{_FIRST}){_WON}|{_WON}{_FIRST}"),
    "losses": ("(?:games?)?(?:losses|loses|loss|lost|looses)|l", f"{_SECOND}{_WON}|{_WON}{_SECOND}"),
    "draws": ("(?:games?)?(?:draws?|drawn|ties?|tied)|d",),
    "result": ("(?:match)?results?", "outcome|ergebnis|record"),
    "score": ("(?:game)?score|games",),
    "winner": ("(?:match)?winner", "wonby"),
    "drop": (f"(?:player|{_FIRST})?drop(?:s|ped)?|drop{_FIRST}",),
    "opponent drop": (f"{_SECOND}drop(?:s|ped)?|drop{_SECOND}",),
}
_GAME_COLUMNS = ("wins", "losses", "draws")
_TOLD_COLUMNS = ("result", "score", "winner")
_NEEDED = "round, player, opponent, wins, losses and draws (or round, table, player and result)"


def read_results(
    path: Path, names: Sequence[str], best_of: int, files: Files, report: Report
) -> tuple[list[Result], int]:
    """The file's results, and the edition in a form's header (or 0). Faults in single rows go to `report`."""
    text = read_list(path, files, report, "result|match|round", _header).text
    header = _header(text)
    columns = set(header.places) if header else set()
    # Games won say nothing without games lost.
    scored = {*_TOLD_COLUMNS} & columns or {"wins", "losses"} <= columns
    if header is None or not scored or not {"opponent", "table"} & columns:
        raise missing_columns(text, path, _NEEDED)
    table = read_table(text, path, header)
    if crowded := next((row for row in table.rows if not is_no(row.get("third player"))), None):
        message = "A table of three or more needs a row for each player: round, table, player and result."
        raise PrintkitError(message, path, crowded.line)
    if unread := [quoted(heading) for heading in table.unread()]:
        report.note(f"Not read: {listed_briefly(unread)}. Results have {_NEEDED}, and drop.", path, header.line)
    reader, results = _Reader(path, names, best_of, columns), dict[tuple[int, str], Result]()
    for row in (*(row for row in table.above if reader.names_a_player(row)), *table.rows):
        if not reader.names_a_player(row) and (len(row.filled) < 2 or is_total(row.filled[0])):
            report.note(f"Skipped {quoted(', '.join(row.filled))}, which names no player.", path, row.line)
            continue
        with report.collecting():
            _add(results, reader.match(row) if "opponent" in columns else reader.seat(row), path)
        report.stop_if_too_many_problems(path)
    edition = re.search(rf"\b{EDITION} (\d{{1,9}})\b", " ".join(header.headings))
    return list(results.values()), int(edition[1]) if edition else 0


def _header(text: str) -> Header | None:
    return find_header(text, COLUMNS, required=["round", "player"])


def _table_number(row: FileRow) -> int:
    number = whole_number(row.get("table")) or 0
    return number if 0 < number <= limits.PLAYERS else 0


def _add(results: dict[tuple[int, str], Result], row: Sequence[Result], path: Path) -> None:
    """Adds one row's results. A match may be listed again from the opponent's side, if the two rows agree."""
    earlier = [results.get((result.round, result.player)) for result in row]
    one, other = earlier[0], earlier[-1]
    mirrored = one and other and one is not other and one.table == other.table and one.score == row[0].score
    for result, before in zip(row, earlier, strict=True):
        if before and not mirrored:
            message = f"{result.player} already plays round {result.round}, in row {before.line}. Keep one."
            raise PrintkitError(message, path, result.line)
    for result, before in zip(row, earlier, strict=True):
        kept = structs.replace(before, drops=before.drops or result.drops) if before else result
        results[result.round, result.player] = kept


class _Reader:
    def __init__(self, path: Path, names: Sequence[str], best_of: int, columns: set[str]) -> None:
        self.path, self.names, self.best_of, self.columns = path, names, best_of, columns
        self.known = {form.casefold(): name for name in names for form in (as_text(name), name)}
        self.by_games: dict[tuple[str, ...], Score | None] = {}

    def names_a_player(self, row: FileRow) -> bool:
        return row.get("player").casefold() in self.known

    def match(self, row: FileRow) -> list[Result]:
        round, player, against = self.round(row), self.player(row, "player"), row.get("opponent")
        if against.casefold() not in self.known and re.fullmatch(r"\W*+(bye|none|n/a)?\W*", against, re.IGNORECASE):
            return [self.unseated(row, round, player, "bye" in against.casefold())]
        opponent = self.player(row, "opponent")
        if opponent == player:
            raise self.fault(row, "opponent", "another player")
        score, leaving = self.score(row, player, opponent), self.leaving(row, player, opponent)
        if score and score.outcome == "bye":
            raise self.fault(row, "opponent", "none, since the result is a bye")
        table, number = f"row {row.line}", _table_number(row)
        return [
            Result(round, table, player, score, row.line, player in leaving, number),
            Result(round, table, opponent, score and score.reversed(), row.line, opponent in leaving, number),
        ]

    def seat(self, row: FileRow) -> list[Result]:
        round, player = self.round(row), self.player(row, "player")
        score, table = self.score(row, player, None), row.get("table").casefold()
        if table == "bye" or (score and (score.outcome == "bye" or (score.outcome == "loss" and is_no(table)))):
            return [self.unseated(row, round, player, table == "bye")]
        if not table:
            raise self.fault(row, "table", 'the table\'s number, or "bye" as the result')
        if (number := whole_number(table)) is not None:
            table = str(number)
        leaves = player in self.leaving(row, player, None)
        return [Result(round, table, player, score, row.line, leaves, _table_number(row))]

    def unseated(self, row: FileRow, round: int, player: str, called_bye: bool) -> Result:
        """The result of a player who had no opponent: a bye, unless the score says that the round was not won."""
        score = self.score(row, player, None)
        if not score or score.outcome == "win" or score.given == (0, 0, 0):
            score = Score("bye")
        if called_bye and score.outcome != "bye":
            message = f"A bye cannot be a {score.outcome}. Clear the score, or for a missed round clear the word bye."
            raise PrintkitError(message, self.path, row.line)
        return Result(round, "", player, score, row.line, player in self.leaving(row, player, None))

    def score(self, row: FileRow, player: str, opponent: str | None) -> Score | None:
        """The row's score. Most rows give only games, in a few combinations, so each combination is parsed once."""
        if any(map(row.get, _TOLD_COLUMNS)):
            return self.agreed(row, player, opponent)
        if (games := tuple(map(row.get, _GAME_COLUMNS))) not in self.by_games:
            self.by_games[games] = self.agreed(row, player, opponent)
        return self.by_games[games]

    def agreed(self, row: FileRow, player: str, opponent: str | None) -> Score | None:
        """The score that the row's columns give. Columns that disagree are an error."""
        said = [self.games(row), *(self.cell(row, column, player, opponent) for column in _TOLD_COLUMNS)]
        scores = [score for score in said if score]
        games = [score.given for score in scores if score.given]
        won, lost, drawn = (
            {each[at] for each in games} | ({whole_number(row.get(column))} - {None})
            for at, column in enumerate(_GAME_COLUMNS)
        )
        if len(won) > 1 or len(lost) > 1 or len(drawn - {0}) > 1 or len({score.outcome for score in scores}) > 1:
            filled = [column for column in (*_GAME_COLUMNS, *_TOLD_COLUMNS) if row.get(column)]
            cells = listed(f"{column} = {quoted(row.get(column))}" for column in filled)
            raise PrintkitError(f"These disagree: {cells}. Correct one.", self.path, row.line)
        draws = self.number(row, "draws", 0, 9) if row.get("draws") else 0
        if not scores:
            return of_games((0, 0, draws)) if draws else None
        if not games:
            return scores[0]
        score = Score(scores[0].outcome, (*games[0][:2], draws or max(games)[2]))
        if reason := impossible(score, self.best_of):
            raise PrintkitError(reason, self.path, row.line)
        return score

    def games(self, row: FileRow) -> Score | None:
        if not row.get("wins") and not row.get("losses"):
            return None
        if whole_number(row.get("wins")) is None and not row.get("losses") and (word := parse_score(row.get("wins"))):
            return word
        if not {"wins", "losses"} <= self.columns:
            return None
        won, lost, drawn = (self.number(row, column, 0, 99) if row.get(column) else 0 for column in _GAME_COLUMNS)
        return of_games((won, lost, drawn))

    def cell(self, row: FileRow, column: str, player: str, opponent: str | None) -> Score | None:
        if not (text := row.get(column)):
            return None
        # The cell may read "Ann", "Ann won 2-1", "1-1-0 Draw" or "2-1".
        told = re.fullmatch(r"(?P<name>.+?)(?: (?:won|wins))?(?: (?P<games>\d ?[-–] ?\d(?: ?[-–] ?\d)?))?", text)
        winner = self.known.get(text.casefold()) or (told and self.known.get(told["name"].casefold()))
        if told and winner and (opponent is None or winner in (player, opponent)):
            games = parse_score(told["games"]) if told["games"] and text.casefold() not in self.known else None
            won = games or Score("win")
            if won.outcome == "loss":
                won = won.reversed()
            if won.outcome == "win":
                return won if winner == player else won.reversed()
        elif score := parse_score(text):
            return score
        if text in ("-", "–"):
            return None
        if is_date(text):
            raise PrintkitError(
                f"{column} = {quoted(text)}: a spreadsheet has turned the score into a date or a time. Format the "
                "column as text and type the scores again, or use wins and losses columns.",
                self.path,
                row.line,
            )
        raise self.fault(row, column, "games such as 2-1, the winner's name, win, loss, draw, ID or double loss")

    def leaving(self, row: FileRow, player: str, opponent: str | None) -> set[str | None]:
        found: set[str | None] = set()
        for column, own in (("drop", player), ("opponent drop", opponent)):
            if not (cell := row.get(column).casefold()):
                continue
            both = [player, opponent]
            meanings = {"both": both, "player": both[:1], "opponent": both[1:], "2": both[1:]}
            parts = [cell] if cell in self.known else re.split(" ?[,;&+] ?| and ", cell)
            named = set(map(self.known.get, parts))
            if None not in named and named <= {player, opponent}:
                found |= named
            elif is_yes(cell) or cell in ("drop", "dropped", "d"):
                found.add(own)
            elif cell in meanings:
                found.update(meanings[cell])
            elif not is_no(cell) and cell != "0":
                raise self.fault(row, column, 'the name of the player in this row who leaves, or "both"')
        return found

    def round(self, row: FileRow) -> int:
        return self.number(row, "round", 1, limits.ROUNDS)

    def number(self, row: FileRow, column: str, low: int, high: int) -> int:
        value = whole_number(re.sub(r"^(?:round|r) ?", "", row.get(column).casefold()))
        if value is None or not low <= value <= high:
            raise self.fault(row, column, f"a number from {low} to {high}")
        return value

    def player(self, row: FileRow, column: str) -> str:
        written = row.get(column)
        if written.casefold() not in self.known:
            remedy = did_you_mean(written, self.names) or ' A player who leaves stays on it, marked "dropped".'
            raise PrintkitError(f"{quoted(written)} is not on the roster.{remedy}", self.path, row.line)
        return self.known[written.casefold()]

    def fault(self, row: FileRow, column: str, expected: str) -> PrintkitError:
        cell = row.get(column)
        cause = " A spreadsheet has turned it into a date." if is_date(cell) and column in _GAME_COLUMNS else ""
        return PrintkitError(f"{column} = {quoted(cell)}: expected {expected}.{cause}", self.path, row.line)
