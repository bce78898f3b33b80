"""One step of an event: take in the files, carry out the command, repair the rounds, and pair the next if due."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct, structs

from printkit.common.remedies import run
from printkit.common.report import PrintkitError
from printkit.event import commands
from printkit.event.rules import player_commands, players
from printkit.event.rules.cut import CutProgress, check_the_cut, check_the_seeds, make_the_cut, play_the_cut
from printkit.event.rules.event import Event
from printkit.event.rules.messages import paired, seat_changes, tables_named, with_verb
from printkit.event.rules.players import player_called
from printkit.event.rules.result_checks import completed_results
from printkit.event.rules.result_commands import enter_result
from printkit.event.rules.result_rows import (
    ResultsFile,
    note_the_drops,
    outdate_rows,
    rows_by_round,
    take_in,
    withdraw,
)
from printkit.event.rules.results import last_scored
from printkit.event.rules.returning_players import open_drop, remember_drop
from printkit.event.rules.round_plan import discard_what_is_unwanted, set_round_count
from printkit.event.rules.round_repair import repair
from printkit.event.rules.rounds import Round
from printkit.event.rules.schedule import schedule
from printkit.event.rules.swiss_rounds import next_swiss_round
from printkit.event.rules.teams import settle_teams
from printkit.saved.record import Moves
from printkit.variants.setup import StatusCommand

_ATTEMPTS = 12
_HANDLERS: Mapping[type, Callable[[Event, Any], str]] = {
    commands.EnterResult: enter_result,
    commands.AddPlayer: player_commands.add_player,
    commands.DropPlayer: player_commands.drop_player,
    commands.BringBack: player_commands.bring_back,
    commands.RenamePlayer: player_commands.rename_player,
    commands.GiveBye: player_commands.give_bye,
    commands.SwapPlayers: player_commands.swap_players,
    commands.FixTable: player_commands.fix_table,
    commands.KeepApart: player_commands.keep_apart,
}


class StepOptions(Struct, frozen=True):
    """What one step is asked to do. A plain build has no `command`."""

    seed: int
    command: commands.EventCommand | StatusCommand | None = None
    redraw: bool = False
    pairs_next_round: bool = True
    # The seed for a fresh draw, or None if the kit sets its own; and the kit's seed, whether set or the default.
    fresh_seed: int | None = None
    kit_seed: int = 1


class EventStep:
    """Applies one build or command to an event, and says what changed."""

    def __init__(self, event: Event, files: Sequence[ResultsFile], asked: StepOptions) -> None:
        self.event, self.asked, self.before = event, asked, list(event.rounds)
        self._scores_before = {number: dict(own) for number, own in event.scores.items()}
        self._was_due = bool(event.rounds) and event.unfinished > len(event.rounds)
        self.said, self.cut = "", CutProgress()
        self.last_rows = last_scored(result for file in files for result in file.results)
        players.date_the_drops(event, self.last_rows)
        settle_teams(event, afresh=not event.rounds)
        self.files = [
            structs.replace(f, results=completed_results(f.results, event.teams, f.path, event.report)) for f in files
        ]
        event.report.stop_if_problems()
        self.rows = rows_by_round(event, self.files)
        scored = (n for n, own in self.rows.items() if any(row.is_table and row.scores for row in own))
        self.last_round_in_files = max(scored, default=0)

    def run(self) -> None:
        event, command = self.event, self.asked.command
        self._read_the_files()
        seed = self.asked.seed if command is None else event.settings.seed
        discard_what_is_unwanted(event, seed, self.asked.redraw, self.asked.fresh_seed, self.asked.kit_seed)
        if command is not None and not event.rounds and not isinstance(command, commands.PairRound):
            raise PrintkitError("No round has been paired yet.", remedies=[run("To begin, {}.", "event pair")])
        set_round_count(event, self.last_round_in_files)
        vanished = {name for name in event.entrants if players.left_the_roster(event, name)}
        attendance = dict(event.settings.attendance)
        event.may_reseat = isinstance(command, commands.SeatCommand) and command.reseat
        if handler := _HANDLERS.get(type(command)):
            self.said = handler(event, command)
            if isinstance(command, commands.RenamePlayer):
                self.before, self._scores_before = list(event.rounds), event.scores
            set_round_count(event, self.last_round_in_files)
        has_dropped_one = (
            isinstance(command, commands.DropPlayer) and player_called(command.player, event.entrants) in vanished
        )
        players.check_the_vanished(event, is_mending=has_dropped_one or isinstance(command, commands.RenamePlayer))
        if isinstance(command, commands.PairRound) and command.again:
            if event.coming > len(event.rounds):
                raise PrintkitError(f"Round {len(event.rounds)} has results, so it cannot be paired again.")
            self._unpair(event.coming)
        had = len(event.rounds)
        build_pairs = command is None and (self.asked.pairs_next_round or not had)
        self._play(may_pair=build_pairs or isinstance(command, commands.PairRound))
        if isinstance(command, commands.PairRound) and len(event.rounds) <= had:
            raise self._nothing_to_pair()
        if command is None and (number := event.unfinished) <= event.last_begun:
            waiting = tables_named(event.tables_out(number))
            event.report.note(
                f"Round {number} is unfinished: there is no result yet for {waiting}. "
                'If someone did not play it, say when they "joined" or "dropped" on the roster.',
                event.options.results,
            )
        event.settings.drops = {name: drop for name, drop in event.settings.drops.items() if open_drop(event, name)}
        if isinstance(command, commands.DropPlayer) and not has_dropped_one:
            name = player_called(command.player, event.entrants)
            remember_drop(event, name, attendance.get(name, {}), self.before)
        players.forget_the_vanished(event)
        players.give_liveries(event)
        outdate_rows(event, self.before, self._scores_before)

    @property
    def has_news(self) -> bool:
        """Whether a result was corrected, or the files said anything new."""
        is_corrected = isinstance(self.asked.command, commands.EnterResult) and self.asked.command.correction
        return is_corrected or any(row.is_new for own in self.rows.values() for row in own)

    @property
    def is_play(self) -> bool:
        """Whether results were taken in, or the round that they were waiting for was paired."""
        return self.has_news or (self._was_due and len(self.event.rounds) > len(self.before))

    def moves(self) -> Moves:
        event = self.event
        forward, back = list[str](), list[str]()
        for number, old in enumerate(self.before, 1):
            new = event.round(number)
            if number > len(event.rounds):
                forward.append(f"Round {number} is no longer paired: take its pairings down.")
            elif new != old and event.changes_in(number).is_new:
                forward.append(f"Round {number} is paired afresh: everyone finds their table again.")
                back.append(f"Round {number} is as it was paired before: everyone finds their table again.")
            elif new != old:
                forward += seat_changes(number, old, new, event.scored(number))
                back += seat_changes(number, new, old, self._scores_before.get(number, {}))
        for number in range(len(self.before) + 1, len(event.rounds) + 1):
            back.append(f"Round {number} is no longer paired: take its pairings down.")
        return Moves(list(map(self._titled, forward)), list(map(self._titled, back)))

    def summary(self) -> str:
        """The sentence that describes this step in the record."""
        rounds = self.event.rounds
        new = [number for number in range(1, len(rounds) + 1) if self.event.changes_in(number).is_new]
        if self.said or not new:
            return self._titled(self.said) or "The kit's files were taken in."
        if len(new) > 1:
            return f"Rounds {new[0]} to {new[-1]} are paired."
        return paired(self.cut.round_title(new[0]), rounds[new[0] - 1])

    def _titled(self, news: str) -> str:
        """The message with a leading "Round N" replaced by its name in the cut, known only once the step has run."""
        return re.sub(r"^Round (\d+)(?=[,:])", lambda found: self.cut.round_title(int(found[1])), news)

    def _unpair(self, number: int) -> None:
        """Discards a round to pair it again, trying other seeds until the tables differ. A chosen bye stands."""
        event = self.event
        old = event.round(number)
        event.discard(number)
        event.changes_in(number).byes.update(set(event.settings.chosen_byes.get(number, ())) & set(old.byes))
        for _ in range(_ATTEMPTS if old.tables and not old.cut and (event.settings.swiss or number == 1) else 0):
            drawn = self._drawn(number)
            if not drawn or set(map(frozenset, drawn[0].tables)) != set(map(frozenset, old.tables)):
                break
            event.settings.attempts += 1

    def _drawn(self, number: int) -> list[Round]:
        """New pairings for that round; and in a scheduled event, for the rounds that follow it."""
        event = self.event
        if event.settings.swiss:
            paired_now = next_swiss_round(event, self.rows.get(number, ()), self.last_rows)
            return [paired_now] if paired_now else []
        rounds = range(number, event.length + 1)
        wanted = (
            event.field_if_enough(event.to_seat(n) if event.changes_in(n).byes else event.playing(n), n) for n in rounds
        )
        return schedule(list(filter(None, takewhile(bool, wanted))), event.pairing_seed, event.rounds)

    def _is_whole(self, number: int) -> bool:
        return set(self.event.rounds[number - 1].everyone()) == set(self.event.playing(number))

    def _read_the_files(self) -> None:
        for file in self.files:
            note_the_drops(self.event, file)
            if not file.is_form:
                withdraw(self.event, file, self.rows)
        for number in sorted(self.rows):
            take_in(self.event, number, self.rows[number])
        self.event.report.stop_if_problems()

    def _play(self, may_pair: bool) -> None:
        event = self.event
        players.name_the_unseated(event)
        if event.options.cut and not event.last_begun:
            check_the_cut(event)
        number = 1
        while number <= event.length and (number <= len(event.rounds) or self._draw(number, may_pair)):
            if event.rounds[number - 1].cut:
                break
            if number not in event.restored or not self._is_whole(number):
                repair(event, number, self.before)
            if not event.rounds[number - 1].tables:
                event.discard(number)
                break
            number += 1
        event.report.stop_if_problems()
        if not event.rounds:
            event.field_of(event.playing(1), 1)
            raise PrintkitError("Round 1 cannot be seated: too few are left without a bye.", event.options.results)
        is_due = not event.settings.swiss or event.unfinished >= number
        if number <= event.length and is_due and (event.settings.seeds or not event.can_seat(number)):
            message = f"Too few players are left for round {number}, so the event ends before it."
            event.report.note(message, event.options.roster)
            event.length = number - 1
        self._play_the_cut(may_pair)

    def _draw(self, number: int, may_pair: bool) -> bool:
        event, rows = self.event, self.rows.get(number, ())
        if event.settings.swiss and number < self.last_round_in_files and not any(row.is_table for row in rows):
            message = f"Round {number} has no results, but round {self.last_round_in_files} has. Add them."
            raise PrintkitError(message, self.files[0].path)
        if event.settings.swiss and number > self.last_round_in_files and not (may_pair and event.unfinished == number):
            return False
        drawn = self._drawn(number)
        for at, round in enumerate(drawn, number):
            self._open(at, round)
        return bool(drawn)

    def _open(self, number: int, round: Round) -> None:
        self.event.rounds.append(round)
        self.event.changes_in(number).is_new = True
        take_in(self.event, number, self.rows.get(number, ()))

    def _play_the_cut(self, may_pair: bool) -> None:
        event = self.event
        if not event.settings.seeds:
            is_due = may_pair or self.last_round_in_files > event.length or not event.can_seat(event.length + 1)
            if not (event.options.cut and is_due and event.unfinished > event.length):
                return
            make_the_cut(event)
        elif self.has_news and event.last_begun <= event.length:
            check_the_seeds(event)
        while True:
            had = len(event.rounds)
            self.cut = play_the_cut(event, may_pair or self.last_round_in_files > had)
            if len(event.rounds) <= had or had + 1 not in self.rows:
                break
            take_in(event, had + 1, self.rows[had + 1])
            event.report.stop_if_problems()
        if self.cut.is_over and self.last_round_in_files > len(event.rounds):
            message = f"There are results for round {self.last_round_in_files}, which is after the final. Remove them."
            raise PrintkitError(message, self.files[0].path)

    def _nothing_to_pair(self) -> PrintkitError:
        event, number = self.event, self.event.unfinished
        if number > len(event.rounds):
            return PrintkitError(
                "The event is over.", remedies=[run("For the final standings, {}.", "event standings")]
            )
        waiting = f"{with_verb(self.cut.round_title(number))} waiting for {tables_named(event.tables_out(number))}."
        if not event.settings.swiss and number <= event.length:
            return PrintkitError(f"Every round of the schedule is paired already. {waiting}")
        return PrintkitError(waiting, remedies=[run("To enter each, {}.", "event result", rest="TABLE …")])
