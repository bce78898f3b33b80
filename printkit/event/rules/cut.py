"""The top cut: single elimination, seeded from the standings. Its tables follow from the seeds and the results."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from printkit.common.remedies import run
from printkit.common.report import PrintkitError, counted, listed, listed_briefly
from printkit.event.rules.event import Event
from printkit.event.rules.fixed_tables import honour_fixed_tables
from printkit.event.rules.rounds import Round, Side, free_number, round_of
from printkit.event.rules.standings import merit, standings

# The sides that meet for one place in the next stage, the best seed first. A side that is alone goes through.
Bout = list[Side]


class CutProgress(Struct, frozen=True):
    """How far the top cut has been played."""

    # Each stage's bouts, with the round in which they are played: 0 where none is, or none is paired yet.
    stages: Sequence[tuple[int, Sequence[Bout]]] = ()
    # By player: 1 for making the cut, and 1 more for each stage that they came through.
    reached: dict[str, int] = {}
    # Whether the cut is a bracket of pairs. If not, the tables are larger and their winners are seated afresh by seed.
    is_tree: bool = True
    is_over: bool = False
    champion: Side = ()

    def title(self, stage: int) -> str:
        """The name of a stage, such as "Semifinals". Stages count from 1."""
        bouts = len(self.stages[stage - 1][1])
        return stage_name(2 * bouts) if self.is_tree or bouts == 1 else f"Stage {stage}"

    def round_title(self, number: int) -> str:
        """The title that heads a round's sheets: its stage's name in the cut, and otherwise "Round N"."""
        stages = (stage for stage, (round, _) in enumerate(self.stages, 1) if round == number)
        return next(map(self.title, stages), f"Round {number}")


def stage_name(players: int) -> str:
    """The name of the round of single elimination that starts with this many players."""
    names = {2: "Final", 4: "Semifinals", 8: "Quarterfinals"}
    size = 1 << (players - 1).bit_length()
    return names.get(size, f"Round of {size}")


def seed_order(size: int) -> list[int]:
    """The seeds from the top of the bracket down, placed so that the best two can meet only in the final."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def seeded(event: Event) -> tuple[list[Side], list[Side]]:
    """The sides that would make the cut now, best first; and any that tie across the cut line, in the order drawn."""
    playing = event.playing(event.length + 1)
    rows = standings(event.teams, event.counted(event.length + 1), event.points, {})
    merits: dict[Side, object] = {}
    for row in (row for row in rows if row.results and row.name in playing):
        merits.setdefault(event.side_of(row.name, sorted(playing)), merit(row))
    drawn = Random(f"{event.settings.seed}/lots").sample(sorted(merits), len(merits))
    levels = list(dict.fromkeys(merits.values()))
    order = sorted(drawn, key=lambda side: levels.index(merits[side]))
    seeds, rest = order[: event.options.cut], order[event.options.cut :]
    if not rest or merits[rest[0]] != merits[seeds[-1]]:
        return seeds, []
    return seeds, [side for side in order if merits[side] == merits[rest[0]]]


def make_the_cut(event: Event) -> None:
    event.settings.seeds, event.settings.lots = seeds, lots = seeded(event)
    event.settings.cut = event.options.cut
    if lots:
        level, through = [listed(side) for side in lots], [listed(side) for side in lots if side in seeds]
        event.report.note(f"{listed(sorted(level))} are level at the line. The lots fell to {listed(through)}.")


def check_the_seeds(event: Event) -> None:
    if (seeds := seeded(event)[0]) != event.settings.seeds:
        event.report.note(
            f"The cut stands, though its seeds would now be {listed_briefly([listed(side) for side in seeds])}.",
            remedies=[run("To seed it afresh, {}.", "event pair --again")],
        )


def check_the_cut(event: Event) -> None:
    """Checks that every stage of the cut can be seated, so that nobody learns otherwise after five rounds."""
    playing = event.playing(1)
    sides = list(dict.fromkeys(event.side_of(name, playing) for name in playing))[: event.options.cut]
    if event.in_lanes:
        raise PrintkitError("event.cut cannot be used where the whole event is between the same teams. Remove it.")
    while len(sides) > 1:
        if not (bouts := _groups(event, sides)):
            raise PrintkitError(
                f"event.cut = {event.options.cut} leaves {counted(len(sides), 'side')} at one stage, too few for a "
                "table of this game. Choose a cut that fills one table, or that has a table's worth of winners."
            )
        sides = [bout[0] for bout in bouts]


def play_the_cut(event: Event, may_pair: bool) -> CutProgress:
    """Brings the cut's rounds into line with its results, pairing one more if `may_pair`."""
    seeds, number = event.settings.seeds, event.length + 1
    field = event.field_if_enough([name for side in seeds for name in side], number)
    is_tree = field is None or field.in_pairs
    places = [seeds[seed - 1] if seed <= len(seeds) else () for seed in seed_order(len(seeds))] if is_tree else seeds
    reached = {name: 1 for side in seeds for name in side}
    stages: list[tuple[int, Sequence[Bout]]] = []
    while len(alive := sorted(filter(None, places), key=seeds.index)) > 1:
        if is_tree:
            bouts = [sorted(filter(None, places[at : at + 2]), key=seeds.index) for at in range(0, len(places), 2)]
        else:
            bouts = _groups(event, alive) or [alive]
        contested = [_still_in(event, number, bout) for bout in bouts]
        is_played = any(len(sides) > 1 for sides in contested)
        if is_played and number > len(event.rounds) and not may_pair:
            return CutProgress([*stages, (0, bouts)], reached, is_tree)
        if is_played:
            _seat_the_round(event, number, contested)
        stages.append((number if is_played else 0, bouts))
        places = [_winner(event, number, sides) for sides in contested]
        reached |= {name: len(stages) + 1 for side in places for name in side}
        if is_played and event.tables_out(number):
            _end_with(event, number)
            return CutProgress(stages, reached, is_tree)
        if is_played:
            number += 1
    _end_with(event, number - 1)
    return CutProgress(stages, reached, is_tree, True, alive[0] if alive else ())


def _groups(event: Event, sides: Sequence[Side]) -> list[Bout]:
    """One stage's bouts, with the seeds dealt to tables in snake order. Where some have no table, the best get byes."""
    field = event.field_if_enough([name for side in sides for name in side], event.length + 1)
    if field is None:
        return []
    shares = _pods_before_a_full_final(event, len(sides)) or field.shares
    resting, count = len(sides) - sum(shares), len(shares)
    turns = [
        table
        for seat in range(max(shares))
        for table in range(count)[:: -1 if seat % 2 else 1]
        if seat < shares[count - 1 - table]
    ]
    bouts: list[Bout] = [[] for _ in shares]
    for side, table in zip(sides[resting:], turns, strict=True):
        bouts[table].append(side)
    return [*([side] for side in sides[:resting]), *bouts]


def _pods_before_a_full_final(event: Event, players: int) -> list[int]:
    """The pod sizes for a stage whose byes make every later pod full (a top 7 has one pod of 4), or else []."""
    size, through = event.pod_size, 1
    while size and through * size < players:
        through *= size
    if through == 1:
        return []
    count = -(-(players - through) // (size - 1))
    each, over = divmod(players - through + count, count)
    is_playable = each >= max(3, event.tables.sizes[0])
    return [each + 1 if pod < over else each for pod in range(count)] if is_playable else []


def _still_in(event: Event, number: int, bout: Bout) -> Bout:
    """The bout without the sides that have dropped."""
    scores = event.scored(number)
    return [side for side in bout if any(name in scores or event.plays(name, number) for name in side)]


def _winner(event: Event, number: int, sides: Bout) -> Side:
    scores = event.scored(number)
    won = [side for side in sides if any(name in scores and scores[name].outcome == "win" for name in side)]
    return sides[0] if len(sides) == 1 else next(iter(won), ())


def _seat_the_round(event: Event, number: int, bouts: Sequence[Bout]) -> None:
    is_new = number > len(event.rounds)
    old = Round([], [], True) if is_new else event.rounds[number - 1]
    wanted = [_in_seat_order(event, number, bout) for bout in bouts if len(bout) > 1]
    for table in old.tables:
        if table[0] in event.scored(number) and set(table) not in map(set, wanted):
            raise _played_on(number, table)
    tables, places = dict[int, list[str]](), old.places()
    for table in wanted:
        tables[free_number(tables, (places.get(name, 0) for name in table))] = table
    round = round_of(tables, [name for bout in bouts if len(bout) == 1 for name in bout[0]], cut=True)
    event.rounds[number - 1 : number] = [round]
    if is_new:
        event.changes_in(number).is_new = True
    if round != old:
        honour_fixed_tables(event, number)


def _in_seat_order(event: Event, number: int, bout: Bout) -> list[str]:
    names = [name for side in bout for name in side]
    field = event.field_if_enough(names, number)
    return field.seats(bout) if field else names


def _end_with(event: Event, last: int) -> None:
    for number, round in enumerate(event.rounds[last:], last + 1):
        if played := next((table for table in round.tables if table[0] in event.scored(number)), None):
            raise _played_on(number, played)
    del event.rounds[last:]


def _played_on(number: int, table: Sequence[str]) -> PrintkitError:
    return PrintkitError(
        f"That would change who plays in round {number}, where {listed(table)} already have a result.",
        remedies=[run("To clear it first, {}.", "event correct", table[0], f"clear --round {number}")],
    )
