"""One step of the night: take in the files, carry out the order, mend the rounds, and pair the next if it is due."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct, structs

from printkit.event import orders
from printkit.event.rules import desk_orders, players
from printkit.event.rules.claims import ResultsFile, claims_by_round, note_the_drops, outdate_rows, take_in, withdraw
from printkit.event.rules.comebacks import open_drop, remember_drop
from printkit.event.rules.cut import CutSoFar, check_the_cut, check_the_seeds, make_the_cut, play_the_cut
from printkit.event.rules.format import discard_what_is_unwanted, measure
from printkit.event.rules.night import Night
from printkit.event.rules.players import player_called
from printkit.event.rules.repair import repair
from printkit.event.rules.result_orders import enter_result
from printkit.event.rules.results import last_scored
from printkit.event.rules.rounds import Round
from printkit.event.rules.schedule import schedule
from printkit.event.rules.swiss_rounds import next_swiss_round
from printkit.event.rules.teams import settle_teams
from printkit.event.rules.telling import paired, seat_changes, tables_named, with_verb
from printkit.event.rules.verdicts import settled
from printkit.record import Moves
from printkit.remedies import run
from printkit.report import PrintkitError
from printkit.variants.setup import Status

_ATTEMPTS = 12
_HANDLERS: Mapping[type, Callable[[Night, Any], str]] = {
    orders.EnterResult: enter_result,
    orders.AddPlayer: desk_orders.add_player,
    orders.DropPlayer: desk_orders.drop_player,
    orders.BringBack: desk_orders.bring_back,
    orders.RenamePlayer: desk_orders.rename_player,
    orders.GiveBye: desk_orders.give_bye,
    orders.SwapPlayers: desk_orders.swap_players,
    orders.FixTable: desk_orders.fix_table,
    orders.KeepApart: desk_orders.keep_apart,
}


class Occasion(Struct, frozen=True):
    """A build, which has no order, or an order."""

    seed: int
    order: orders.EventOrder | Status | None = None
    redraw: bool = False
    pairs_on: bool = True
    # Where the kit sets no seed: one for a fresh draw. And the kit's, set or not.
    fresh_seed: int | None = None
    kit_seed: int = 1


class NightStep:
    def __init__(self, night: Night, files: Sequence[ResultsFile], asked: Occasion) -> None:
        self.night, self.asked, self.before = night, asked, list(night.rounds)
        self._scores_before = {number: dict(own) for number, own in night.scores.items()}
        self._was_due = bool(night.rounds) and night.unfinished > len(night.rounds)
        self.said, self.cut = "", CutSoFar()
        self.last_rows = last_scored(result for file in files for result in file.results)
        players.date_the_drops(night, self.last_rows)
        settle_teams(night, afresh=not night.rounds)
        self.files = [structs.replace(f, results=settled(f.results, night.teams, f.path, night.report)) for f in files]
        night.report.stop_if_problems()
        self.claims = claims_by_round(night, self.files)
        scored = (n for n, own in self.claims.items() if any(claim.is_table and claim.scores for claim in own))
        self.last_claimed = max(scored, default=0)

    def run(self) -> None:
        night, order = self.night, self.asked.order
        self._read_the_files()
        seed = self.asked.seed if order is None else night.desk.seed
        discard_what_is_unwanted(night, seed, self.asked.redraw, self.asked.fresh_seed, self.asked.kit_seed)
        if order is not None and not night.rounds and not isinstance(order, orders.PairRound):
            raise PrintkitError("No round has been paired yet.", remedies=[run("To begin, {}.", "event pair")])
        measure(night, self.last_claimed)
        vanished = {name for name in night.entrants if players.has_vanished(night, name)}
        attendance = dict(night.desk.attendance)
        night.may_reseat = isinstance(order, orders.SeatOrder) and order.reseat
        if handler := _HANDLERS.get(type(order)):
            self.said = handler(night, order)
            if isinstance(order, orders.RenamePlayer):
                self.before, self._scores_before = list(night.rounds), night.scores
            measure(night, self.last_claimed)
        has_dropped_one = (
            isinstance(order, orders.DropPlayer) and player_called(order.player, night.entrants) in vanished
        )
        players.check_the_vanished(night, is_mending=has_dropped_one or isinstance(order, orders.RenamePlayer))
        if isinstance(order, orders.PairRound) and order.again:
            if night.coming > len(night.rounds):
                raise PrintkitError(f"Round {len(night.rounds)} has results, so it cannot be paired again.")
            self._unpair(night.coming)
        had = len(night.rounds)
        build_pairs = order is None and (self.asked.pairs_on or not had)
        self._play(may_pair=build_pairs or isinstance(order, orders.PairRound))
        if isinstance(order, orders.PairRound) and len(night.rounds) <= had:
            raise self._nothing_to_pair()
        if order is None and (number := night.unfinished) <= night.last_begun:
            waiting = tables_named(night.tables_out(number))
            night.report.note(
                f"Round {number} is unfinished: there is no result yet for {waiting}. "
                'If someone did not play it, say when they "joined" or "dropped" on the roster.',
                night.options.results,
            )
        night.desk.drops = {name: drop for name, drop in night.desk.drops.items() if open_drop(night, name)}
        if isinstance(order, orders.DropPlayer) and not has_dropped_one:
            name = player_called(order.player, night.entrants)
            remember_drop(night, name, attendance.get(name, {}), self.before)
        players.forget_the_vanished(night)
        players.give_liveries(night)
        outdate_rows(night, self.before, self._scores_before)

    @property
    def has_news(self) -> bool:
        """Whether a result was corrected, or the files said anything new."""
        is_corrected = isinstance(self.asked.order, orders.EnterResult) and self.asked.order.correction
        return is_corrected or any(claim.is_new for own in self.claims.values() for claim in own)

    @property
    def is_play(self) -> bool:
        """Whether results were taken in, or the round that they were waiting for was paired."""
        return self.has_news or (self._was_due and len(self.night.rounds) > len(self.before))

    def moves(self) -> Moves:
        night = self.night
        forward, back = list[str](), list[str]()
        for number, old in enumerate(self.before, 1):
            new = night.round(number)
            if number > len(night.rounds):
                forward.append(f"Round {number} is no longer paired: take its pairings down.")
            elif new != old and night.upset(number).is_new:
                forward.append(f"Round {number} is paired afresh: everyone finds their table again.")
                back.append(f"Round {number} is as it was paired before: everyone finds their table again.")
            elif new != old:
                forward += seat_changes(number, old, new, night.scored(number))
                back += seat_changes(number, new, old, self._scores_before.get(number, {}))
        for number in range(len(self.before) + 1, len(night.rounds) + 1):
            back.append(f"Round {number} is no longer paired: take its pairings down.")
        return Moves(list(map(self._titled, forward)), list(map(self._titled, back)))

    def summary(self) -> str:
        """What the record calls this step."""
        rounds = self.night.rounds
        new = [number for number in range(1, len(rounds) + 1) if self.night.upset(number).is_new]
        if self.said or not new:
            return self._titled(self.said) or "The kit's files were taken in."
        if len(new) > 1:
            return f"Rounds {new[0]} to {new[-1]} are paired."
        return paired(self.cut.round_title(new[0]), rounds[new[0] - 1])

    def _titled(self, news: str) -> str:
        """A round of the cut has a name, which is known only once the step has run."""
        return re.sub(r"^Round (\d+)(?=[,:])", lambda found: self.cut.round_title(int(found[1])), news)

    def _unpair(self, number: int) -> None:
        """A bye that the organiser chose stands. Other lots are tried until the tables differ."""
        night = self.night
        old = night.round(number)
        night.discard(number)
        night.upset(number).byes.update(set(night.desk.chosen_byes.get(number, ())) & set(old.byes))
        for _ in range(_ATTEMPTS if old.tables and not old.cut and (night.desk.swiss or number == 1) else 0):
            drawn = self._drawn(number)
            if not drawn or set(map(frozenset, drawn[0].tables)) != set(map(frozenset, old.tables)):
                break
            night.desk.attempts += 1

    def _drawn(self, number: int) -> list[Round]:
        """That round; and for a schedule, those that follow it."""
        night = self.night
        if night.desk.swiss:
            paired_now = next_swiss_round(night, self.claims.get(number, ()), self.last_rows)
            return [paired_now] if paired_now else []
        rounds = range(number, night.length + 1)
        wanted = (
            night.field_if_enough(night.to_seat(n) if night.upset(n).byes else night.playing(n), n) for n in rounds
        )
        return schedule(list(filter(None, takewhile(bool, wanted))), night.pairing_seed, night.rounds)

    def _is_whole(self, number: int) -> bool:
        return set(self.night.rounds[number - 1].everyone()) == set(self.night.playing(number))

    def _read_the_files(self) -> None:
        for file in self.files:
            note_the_drops(self.night, file)
            if not file.is_form:
                withdraw(self.night, file, self.claims)
        for number in sorted(self.claims):
            take_in(self.night, number, self.claims[number])
        self.night.report.stop_if_problems()

    def _play(self, may_pair: bool) -> None:
        night = self.night
        players.name_the_unseated(night)
        if night.options.cut and not night.last_begun:
            check_the_cut(night)
        number = 1
        while number <= night.length and (number <= len(night.rounds) or self._draw(number, may_pair)):
            if night.rounds[number - 1].cut:
                break
            if number not in night.restored or not self._is_whole(number):
                repair(night, number, self.before)
            if not night.rounds[number - 1].tables:
                night.discard(number)
                break
            number += 1
        night.report.stop_if_problems()
        if not night.rounds:
            night.field_of(night.playing(1), 1)
            raise PrintkitError("Round 1 cannot be seated: too few are left without a bye.", night.options.results)
        is_due = not night.desk.swiss or night.unfinished >= number
        if number <= night.length and is_due and (night.desk.seeds or not night.can_seat(number)):
            message = f"Too few players are left for round {number}, so the event ends before it."
            night.report.note(message, night.options.roster)
            night.length = number - 1
        self._play_the_cut(may_pair)

    def _draw(self, number: int, may_pair: bool) -> bool:
        night, claims = self.night, self.claims.get(number, ())
        if night.desk.swiss and number < self.last_claimed and not any(claim.is_table for claim in claims):
            message = f"Round {number} has no results, but round {self.last_claimed} has. Add them."
            raise PrintkitError(message, self.files[0].path)
        if night.desk.swiss and number > self.last_claimed and not (may_pair and night.unfinished == number):
            return False
        drawn = self._drawn(number)
        for at, round in enumerate(drawn, number):
            self._open(at, round)
        return bool(drawn)

    def _open(self, number: int, round: Round) -> None:
        self.night.rounds.append(round)
        self.night.upset(number).is_new = True
        take_in(self.night, number, self.claims.get(number, ()))

    def _play_the_cut(self, may_pair: bool) -> None:
        night = self.night
        if not night.desk.seeds:
            is_due = may_pair or self.last_claimed > night.length or not night.can_seat(night.length + 1)
            if not (night.options.cut and is_due and night.unfinished > night.length):
                return
            make_the_cut(night)
        elif self.has_news and night.last_begun <= night.length:
            check_the_seeds(night)
        while True:
            had = len(night.rounds)
            self.cut = play_the_cut(night, may_pair or self.last_claimed > had)
            if len(night.rounds) <= had or had + 1 not in self.claims:
                break
            take_in(night, had + 1, self.claims[had + 1])
            night.report.stop_if_problems()
        if self.cut.is_over and self.last_claimed > len(night.rounds):
            message = f"There are results for round {self.last_claimed}, which is after the final. Remove them."
            raise PrintkitError(message, self.files[0].path)

    def _nothing_to_pair(self) -> PrintkitError:
        night, number = self.night, self.night.unfinished
        if number > len(night.rounds):
            return PrintkitError(
                "The event is over.", remedies=[run("For the final standings, {}.", "event standings")]
            )
        waiting = f"{with_verb(self.cut.round_title(number))} waiting for {tables_named(night.tables_out(number))}."
        if not night.desk.swiss and number <= night.length:
            return PrintkitError(f"Every round of the schedule is paired already. {waiting}")
        return PrintkitError(waiting, remedies=[run("To enter each, {}.", "event result", rest="TABLE …")])
