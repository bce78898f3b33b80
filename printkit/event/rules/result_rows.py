"""Taking a file's results into the record.

The latest change wins. A row counts when it is new or has changed. A row that a command has since overruled does not
count again, and is reported for as long as it disagrees.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from printkit.common.report import listed, listed_briefly
from printkit.event.rules.event import BYE, Event
from printkit.event.rules.messages import told
from printkit.event.rules.results import Result, by_table, last_scored
from printkit.event.rules.rounds import Round, free_number, round_of
from printkit.event.rules.score_parsing import Score


class ResultsFile(Struct, frozen=True):
    """The results read from one file: the kit's results file, or the form that printkit writes."""

    path: Path
    results: Sequence[Result]
    # Whether this is the form. printkit rewrites the form, so a row missing from it does not withdraw a result.
    is_form: bool = False
    edition: int = 0

    @property
    def key(self) -> str:
        return "form" if self.is_form else "results"


class ResultRow(Struct, frozen=True):
    """What a file says of one table, or of one player who had none."""

    file: ResultsFile
    seats: Sequence[Result]
    mark: str
    is_new: bool
    # Whether the row is as printkit wrote it on an earlier form, and no longer holds.
    is_outdated: bool = False

    @property
    def line(self) -> int:
        return self.seats[0].line

    @property
    def is_table(self) -> bool:
        return bool(self.seats[0].table)

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    @property
    def scores(self) -> dict[str, Score]:
        return {seat.player: seat.score for seat in self.seats if seat.score}


def rows_by_round(event: Event, files: Iterable[ResultsFile]) -> dict[int, list[ResultRow]]:
    rows: dict[int, list[ResultRow]] = {}
    for file in files:
        seen, outdated = event.taken_in.setdefault(file.key, {}), set(event.outdated[file.edition :])
        for seats in (*by_table(file.results).values(), *([result] for result in file.results if not result.table)):
            number, mark = seats[0].round, _mark((seat.player, seat.score) for seat in seats)
            row = ResultRow(file, seats, mark, mark not in seen.get(number, ()))
            if file.is_form and _row_mark(number, {seat.player: seat.score for seat in seats}) in outdated:
                row = ResultRow(file, seats, mark, is_new=False, is_outdated=True)
            rows.setdefault(number, []).append(row)
    return rows


def _mark(seats: Iterable[tuple[str, Score | None]]) -> str:
    said = sorted(f"{name} {score.outcome} {score.given}" if score else name for name, score in seats)
    return f"{crc32('|'.join(said).encode()):08x}"


def _row_mark(number: int, seats: Mapping[str, Score | None]) -> str:
    """A checksum of a row as the form shows it: with games for a match of two, and only outcomes for a larger table."""
    is_match = len(seats) == 2
    shown = ((name, score and Score(score.outcome, score.games if is_match else None)) for name, score in seats.items())
    return f"{number}:{_mark(shown)}"


def outdate_rows(event: Event, rounds: Sequence[Round], scores: Mapping[int, Mapping[str, Score]]) -> None:
    """Records which rows of these earlier rounds and scores no longer hold, since old copies of the form have them."""
    for number, old in enumerate(rounds, 1):
        was, now = (old, scores.get(number, {})), (event.round(number), event.scored(number))
        if was != now:
            event.outdated += sorted(_rows(number, *was) - _rows(number, *now))


def _rows(number: int, round: Round, scores: Mapping[str, Score]) -> set[str]:
    """The checksums of a round's rows on the form: each bye, and each table both blank and as it is scored."""
    rows: list[Mapping[str, Score | None]] = [dict.fromkeys(table) for table in round.tables]
    rows += [{name: scores.get(name) for name in table} for table in round.tables]
    return {_row_mark(number, row) for row in (*rows, *({name: BYE} for name in round.byes))}


def note_the_drops(event: Event, file: ResultsFile) -> None:
    """Records the drops that a file gives. A drop counts unless the player has a later result."""
    settings = event.settings
    left = settings.left if file.is_form else settings.left_in_results
    for name, number in list(left.items()):
        if not file.is_form and _is_source(event, file, number):
            del left[name]
    played = last_scored(file.results)
    for result in file.results:
        name = result.player
        if result.drops and played.get(name, 0) <= result.round:
            if left.get(name) != result.round and not (
                file.is_form and settings.left_in_results.get(name) == result.round
            ):
                event.report.note(f"{name} drops after round {result.round}.", file.path, result.line)
                left[name] = result.round
        elif left.get(name) == result.round:
            del left[name]


def _is_source(event: Event, file: ResultsFile, number: int) -> bool:
    """Whether that round's rows came from this file. Rows from a file that the kit used to name are kept."""
    return event.settings.results_files.get(number, file.path.name) == file.path.name


def withdraw(event: Event, file: ResultsFile, rows: Mapping[int, Sequence[ResultRow]]) -> None:
    """Clears from the record any result that came from the results file and is no longer in it."""
    for number, seen in event.taken_in[file.key].items():
        own = [row for row in rows.get(number, ()) if row.file is file]
        if not (gone := seen - {row.mark for row in own}) or not _is_source(event, file, number):
            continue
        scores, awarded = event.scored(number), event.settings.awarded.get(number, [])
        tables = event.round(number).tables
        seated = {name for table in tables for name in table}
        restated = {name for row in own for name in row.scores}
        cleared = []
        for names in (*tables, *([name] for name in scores if name not in seated)):
            if _mark((name, scores.get(name)) for name in names) in gone and not restated & {*names}:
                cleared += [name for name in names if scores.pop(name, None)]
        cleared += [name for name in awarded if _mark([(name, BYE)]) in gone]
        awarded[:] = [name for name in awarded if name not in cleared]
        if cleared:
            what = f"round {number}'s result for {listed_briefly(cleared)}"
            event.report.note(f"This file no longer has {what}, so it is cleared.", file.path)
        seen -= gone


def take_in(event: Event, number: int, rows: Sequence[ResultRow]) -> None:
    """Takes a round's new rows into the event. If the round is not paired yet, only byes and missed rounds count."""
    is_paired = number <= len(event.rounds)
    if not (rows := [row for row in rows if is_paired or not row.is_table]):
        return
    for file in {row.file.key: row.file for row in rows}.values():
        event.taken_in[file.key][number] = {row.mark for row in rows if row.file is file}
        if not file.is_form:
            event.settings.results_files[number] = file.path.name
    if not (new := [row for row in rows if row.is_new]):
        return
    seating = _Reseating(event, number)
    for row in new:
        seating.take(row)
    if is_paired:
        event.rounds[number - 1] = round_of(seating.tables, seating.byes, event.rounds[number - 1].cut)


class _Reseating:
    def __init__(self, event: Event, number: int) -> None:
        self.event, self.number, self.scores = event, number, event.scored(number)
        round = event.round(number)
        self.tables, self.places, self.byes = round.numbered(), round.places(), list(round.byes)
        self.first_places, self.is_cut, self.changes = dict(self.places), round.cut, event.changes_in(number)

    def take(self, row: ResultRow) -> None:
        names, scores = row.players, row.scores
        at = self.places.get(names[0])
        stands = at is not None and row.is_table and set(self.tables[at]) == set(names)
        if self.is_cut and not self._suits_the_cut(row, stands):
            return
        if at is not None and stands:
            if scores and not _agrees(scores, self.scores):
                self._forget(self.tables[at], row)
                self.scores.update(scores)
        elif row.is_table:
            self._seat(row)
        elif scores[names[0]].outcome != "bye":
            self._unseat(row)
            self.scores.update(scores)
        elif names[0] not in self.byes:
            self._unseat(row)
            self.event.settings.awarded.setdefault(self.number, []).append(names[0])
            self.byes.append(names[0])

    def _suits_the_cut(self, row: ResultRow, stands: bool) -> bool:
        outcomes = {score.outcome for score in row.scores.values()}
        if not stands and not set(row.players) <= set(self.byes):
            fault = f"Round {self.number} is in the top cut, and has no table of {listed(row.players)}."
        elif stands and outcomes and "win" not in outcomes:
            fault = "A match in the top cut needs a winner."
        else:
            return stands
        self.event.report.problem(f"{fault} Correct this row.", row.file.path, row.line)
        return False

    def _seat(self, row: ResultRow) -> None:
        self._unseat(row)
        names, written = row.players, row.seats[0].number
        wanted = [written, *(self.first_places.get(name, 0) for name in names), len(self.tables) + 1]
        at = free_number(self.tables, wanted)
        self.tables[at] = names
        self.places |= dict.fromkeys(names, at)
        self.scores.update(row.scores)
        self.changes.given.add(at)
        if row.scores and self.first_places and not self.changes.is_new:
            message = f"{listed(names)} met in round {self.number}, which is not as it was paired. That stands."
            self.event.report.note(message, row.file.path, row.line)

    def _unseat(self, row: ResultRow) -> None:
        awarded = self.event.settings.awarded.get(self.number, [])
        for name in row.players:
            if name in self.places:
                table = self.tables.pop(self.places[name])
                self._forget(table, row)
                self.changes.displaced.update(table)
                for other in table:
                    del self.places[other]
            self.scores.pop(name, None)
            for names in (self.byes, awarded):
                if name in names:
                    names.remove(name)

    def _forget(self, table: Sequence[str], row: ResultRow) -> None:
        if all(name in self.scores for name in table):
            message = f"This row takes the place of round {self.number}'s earlier result: {told(table, self.scores)}."
            self.event.report.note(message, row.file.path, row.line)
        for name in table:
            self.scores.pop(name, None)


def _agrees(claimed: Mapping[str, Score], recorded: Mapping[str, Score]) -> bool:
    """Whether a row's scores match the recorded ones. A bare outcome agrees with any games that give it."""
    return all(
        name in recorded
        and score.outcome == recorded[name].outcome
        and (score.given is None or score.games == recorded[name].games)
        for name, score in claimed.items()
    )


def name_the_overruled(event: Event, rows: Mapping[int, Sequence[ResultRow]], rewritten: Path | None) -> None:
    """Reports rows that disagree with the record. In a form about to be `rewritten`, it reports only outdated rows."""
    for number, own in rows.items():
        if number > len(event.rounds):
            continue
        round, scores = event.rounds[number - 1], event.scored(number)
        tables, places = round.numbered(), round.places()
        for row in (row for row in own if row.file.path != rewritten or row.is_outdated):
            name = row.seats[0].player
            table = tables[places[name]] if name in places else []
            if row.is_table:
                is_true = set(table) == set(row.players) and _agrees(row.scores, scores)
            else:
                is_true = not table and _agrees(row.scores, {name: BYE} if name in round.byes else scores)
            if not is_true:
                unseated = f"{name} has the bye" if name in round.byes else f"{name} has no table"
                now = told(table, scores) if table else unseated
                message = f"This row is out of date, and does not count. In round {number}, {now}."
                remedy = "" if row.file.path == rewritten else " Correct the row."
                event.report.note(message + remedy, row.file.path, row.line)
