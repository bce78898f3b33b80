"""An event as it stands: its players, rounds and results. Each build or command works on one `Event`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from msgspec import Struct

from printkit.common.report import PrintkitError, Report
from printkit.event.roster import Entrant
from printkit.event.rules.results import Result
from printkit.event.rules.rounds import History, Round, Side
from printkit.event.rules.score_parsing import Score
from printkit.event.rules.standings import FLOOR, POD_FLOOR, Points
from printkit.event.rules.table_allocation import Field, FieldError, field_for
from printkit.kit.model import EventOptions
from printkit.variants.setup import TableSizes

BYE = Score("bye")


class LateEntry(Struct, frozen=True, omit_defaults=True):
    """The team and decklist of a player who was added by a command, and not on the roster."""

    team: str = ""
    deck: str = ""


class DropChanges(Struct, frozen=True):
    """What a drop changed in one round: each changed table and the byes, as pairs of (before, after)."""

    tables: dict[int, tuple[list[str], list[str]]]
    byes: tuple[list[str], list[str]]


class Drop(Struct, frozen=True):
    """A player's drop, with what is needed to take it back."""

    # The first round that the player misses.
    round: int
    # The player's entry in `EventSettings.attendance` before the drop.
    attendance: dict[int, bool]
    rounds: dict[int, DropChanges]


class EventSettings(Struct, omit_defaults=True):
    """The event's recorded settings: all that has been drawn or decided, apart from the rounds and results."""

    seed: int
    swiss: bool
    table_size: int | None = None
    # The team of each player who has one, in the order in which the teams were first named.
    teams: dict[str, str] = {}
    added: dict[str, LateEntry] = {}
    # By player and round, whether they are in from that round on. It overrules the roster for that round.
    attendance: dict[str, dict[int, bool]] = {}
    # By player, the round after which the results form says that they left.
    left: dict[str, int] = {}
    # The same as `left`, for the results file; and by round, the name of the file that last had rows for it.
    left_in_results: dict[str, int] = {}
    results_files: dict[int, str] = {}
    # By round, the byes that were awarded, which pairing never moves.
    awarded: dict[int, list[str]] = {}
    fixed: dict[str, int] = {}
    apart: list[tuple[str, str]] = []
    # The sides in the top cut, best first; and the sides that tied at the cut line, in the order drawn by lot.
    seeds: list[Side] = []
    lots: list[Side] = []
    # The value of event.cut when the seeds were chosen.
    cut: int = 0
    # The player who has each livery (colour and pattern). It keeps their pieces' colours when the roster is sorted.
    liveries: list[str] = []
    # Whether a draw scores 1 by default, however many share it. Only events converted from an older format set this.
    every_draw_scores: bool = False
    # Whether pods follow the multiplayer addenda to the Tournament Rules. An event that began without them keeps its
    # number of rounds, its tiebreaker floor and its cut.
    follows_addenda: bool = False
    # The kit's seed, which maps and deals still follow when `seed` was drawn afresh.
    map_seed: int | None = None
    # How often a round has been paired again to get other tables.
    attempts: int = 0
    # By round, the players whom the organiser chose for the bye that the round has anyway.
    chosen_byes: dict[int, list[str]] = {}
    # What each player's drop changed, while it might still be taken back.
    drops: dict[str, Drop] = {}


@dataclass
class RoundChanges:
    """What this build or command has done to a round, which `repair` then takes into account."""

    # The players who lost their table to a change, and need another even if the round has begun.
    displaced: set[str] = field(default_factory=set)
    # The tables and byes that have just been set by hand.
    given: set[int] = field(default_factory=set)
    byes: set[str] = field(default_factory=set)
    # Whether the round has just been paired, so that nobody is sitting down yet.
    is_new: bool = False


@dataclass
class Event:
    options: EventOptions
    tables: TableSizes
    report: Report
    kit_folder: Path
    settings: EventSettings
    rounds: list[Round]
    # The scores by round, and then by player. Byes have none.
    scores: dict[int, dict[str, Score]]
    # For each file of results, by round: the checksum of each row that has been taken in.
    taken_in: dict[str, dict[int, set[str]]]
    # The checksums of form rows that no longer hold, oldest first. Their count is the form's edition.
    outdated: list[str] = field(default_factory=list)
    # The players by name: the roster's, then the late entries, and then those whom only the record knows.
    entrants: dict[str, Entrant] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    # The number of rounds before the cut.
    length: int = 0
    round_changes: dict[int, RoundChanges] = field(default_factory=dict)
    # Whether tables may no longer suit the teams, and the pairs that have just been set apart.
    teams_changed: bool = False
    parted: list[tuple[str, str]] = field(default_factory=list)
    # The rounds restored by taking back a drop; and whether players may be taken from games under way.
    restored: set[int] = field(default_factory=set)
    may_reseat: bool = False

    @property
    def pod_size(self) -> int:
        """The usual table size of an event that follows the multiplayer addenda, and 0 for any other."""
        size = self.options.table_size or self.tables.usual
        return size if self.settings.follows_addenda and size > 2 and not any(self.teams.values()) else 0

    @property
    def pairing_seed(self) -> int | str:
        return f"{self.settings.seed} again {self.settings.attempts}" if self.settings.attempts else self.settings.seed

    @property
    def points(self) -> Points:
        win, draw, bye = self.options.win_points, self.options.draw_points, self.options.bye_points
        if draw is None and self.settings.every_draw_scores:
            draw = 1
        return Points(win, draw, win if bye is None else bye, POD_FLOOR if self.pod_size else FLOOR)

    def changes_in(self, number: int) -> RoundChanges:
        return self.round_changes.setdefault(number, RoundChanges())

    def round(self, number: int) -> Round:
        """The round with that number, or an empty round if it is not paired yet."""
        return self.rounds[number - 1] if number <= len(self.rounds) else Round([], [])

    def ever_placed(self) -> set[str]:
        """Everyone who has had a seat or a bye."""
        return {name for round in self.rounds for name in round.everyone()}

    @property
    def highest_table(self) -> int:
        return max(max(round.numbered()) for round in self.rounds)

    def scored(self, number: int) -> dict[str, Score]:
        return self.scores.setdefault(number, {})

    def has_begun(self, number: int) -> bool:
        if not (scores := self.scores.get(number)):
            return False
        return any(name in scores for table in self.round(number).tables for name in table)

    @property
    def last_begun(self) -> int:
        return next((number for number in range(len(self.rounds), 0, -1) if self.has_begun(number)), 0)

    def tables_out(self, number: int) -> list[int]:
        scores = self.scored(number)
        tables = self.rounds[number - 1].numbered()
        return [at for at, table in tables.items() if not all(map(scores.__contains__, table))]

    @property
    def unfinished(self) -> int:
        """The first round that still lacks a result, or the one after the last that is paired."""
        return next((n for n in range(1, len(self.rounds) + 1) if self.tables_out(n)), len(self.rounds) + 1)

    @property
    def in_play(self) -> int:
        """The first round that still lacks a result, or else the last that is paired."""
        return min(self.unfinished, len(self.rounds))

    @property
    def coming(self) -> int:
        """The first round that has not begun, and on which no later round's pairings depend."""
        if self.settings.swiss or (self.rounds and self.rounds[-1].cut):
            return max(self.last_begun + 1, len(self.rounds))
        return self.last_begun + 1

    def discard(self, first: int) -> None:
        """Discards round `first` and all after it. If no round of the cut is left, the seeds go too."""
        if first <= len(self.rounds):
            del self.rounds[first - 1 :]
            self.round_changes = {number: changes for number, changes in self.round_changes.items() if number < first}
        if not any(round.cut for round in self.rounds):
            self.settings.seeds, self.settings.lots, self.settings.cut = [], [], 0

    def comings_and_goings(self, name: str) -> dict[int, bool]:
        entrant = self.entrants[name]
        last = entrant.last_round or 0
        marks = {1: False} | {entrant.first_round: entrant.first_round <= last} | {last + 1: False}
        for left in (self.settings.left_in_results, self.settings.left):
            if name in left:
                marks[left[name] + 1] = False
        return marks | self.settings.attendance.get(name, {})

    def plays(self, name: str, number: int) -> bool:
        marks = self.comings_and_goings(name)
        return marks[max(at for at in marks if at <= number)]

    def playing(self, number: int) -> list[str]:
        names = [name for name in self.entrants if self.plays(name, number)]
        if not self.tables.team_size or not self.settings.attendance or not self.teams:
            return names
        # A team that a command has left short sits out, so that its players can come and go one at a time.
        sizes = Counter(self.teams[name] for name in names)
        short = {self.teams[name] for name in self.settings.attendance if name in self.teams}
        short = {team for team in short if sizes[team] < self.tables.team_size}
        return [name for name in names if self.teams[name] not in short]

    def to_seat(self, number: int) -> list[str]:
        """The players who need a seat in that round: those who are in it, with no result and no bye given to them."""
        excused = {*self.settings.awarded.get(number, ()), *self.changes_in(number).byes, *self.scored(number)}
        return [name for name in self.playing(number) if name not in excused]

    def field_of(self, names: Sequence[str], number: int) -> Field:
        if self.settings.map_seed is not None and self.tables.team_size:
            # A place in a team is a role, so where the team was drawn by lot, so are its places.
            names = sorted(names, key=lambda name: 0 if self.entrants[name].team else self._lot(name))
        try:
            return field_for(names, self.teams, self.tables, self.options.table_size)
        except FieldError as error:
            raise PrintkitError(f"Round {number} cannot be seated. {error}", self.options.roster) from error

    def _lot(self, name: str) -> float:
        return Random(f"{self.settings.seed}/{name}").random()

    def field_if_enough(self, names: Sequence[str], number: int) -> Field | None:
        teams = [self.teams[name] or name for name in names]
        if len(set(teams)) < max(2, self.tables.teams) or len(names) < self.tables.sizes[0]:
            return None
        if self.in_lanes and min(map(teams.count, set(teams))) * self.tables.teams < self.tables.sizes[0]:
            return None
        return self.field_of(names, number)

    def can_seat(self, number: int) -> bool:
        return self.field_if_enough(self.to_seat(number), number) is not None

    @property
    def in_lanes(self) -> bool:
        """Whether the whole event is between teams that each send players to every table."""
        return bool(self.tables.teams) and len(set(self.teams.values())) == self.tables.teams

    def side_of(self, name: str, among: Iterable[str]) -> Side:
        team = "" if self.in_lanes else self.teams[name]
        return tuple(other for other in among if self.teams[other] == team) if team else (name,)

    def history(self, number: int) -> History:
        """The meetings and byes before that round, with the pairs who are kept apart."""
        return History(self.rounds[: number - 1], self.settings.apart)

    def results(self, numbers: Iterable[int]) -> list[Result]:
        """A result for every seat and bye in those rounds, whether or not it is in yet."""
        found, left = [], self.settings.left | self.settings.left_in_results
        for number in numbers:
            round, scores = self.round(number), self.scored(number)
            seats = {name: str(at) for at, table in round.numbered().items() for name in table}
            unseated = dict.fromkeys([*round.byes, *self.settings.awarded.get(number, ())], BYE)
            unseated |= {name: score for name, score in scores.items() if name not in seats}
            found += [Result(number, at, n, scores.get(n), 0, left.get(n) == number) for n, at in seats.items()]
            found += [Result(number, "", n, score, 0, left.get(n) == number) for n, score in unseated.items()]
        return found

    def counted(self, before: int) -> list[Result]:
        """The results that earn points: a round's byes count once it has begun."""
        rounds = enumerate(self.rounds[: before - 1], 1)
        return self.results(number for number, round in rounds if not round.cut and self.has_begun(number))
