"""Repairing a paired round after a change, altering as few tables as possible."""

from collections.abc import Collection, Sequence
from itertools import combinations

from printkit.common.remedies import give
from printkit.common.report import listed
from printkit.event.rules.event import Event
from printkit.event.rules.fixed_tables import honour_fixed_tables
from printkit.event.rules.matching import pair_off
from printkit.event.rules.pod_rebalancing import refilled
from printkit.event.rules.rounds import History, Round, Side, free_number, round_of
from printkit.event.rules.standings import match_points
from printkit.event.rules.table_allocation import Field

# The cost of a new table: more than any difference of points, and less than a rematch or a second bye.
_NEW_TABLE = 10**10
_Tables = dict[int, list[str]]


def repair(event: Event, number: int, as_they_were: Sequence[Round]) -> None:
    """Repairs one round. `as_they_were` has the rounds before this step, to find meetings that have become repeats."""
    round, scores, changes = event.rounds[number - 1], event.scored(number), event.changes_in(number)
    # An open round has no results yet. A live one is open, or still has tables playing.
    is_open = number >= event.coming or (changes.is_new and not event.has_begun(number))
    is_live = is_open or ((number == len(event.rounds) or not event.settings.swiss) and bool(event.tables_out(number)))
    if not is_live and not changes.displaced:
        return
    present = _present(event, number, is_open, is_live)
    here, tables = set(present), round.numbered()
    settled = {
        at: table
        for at, table in tables.items()
        if not is_live or not scores.keys().isdisjoint(table) or (at in changes.given and here.issuperset(table))
    }
    placed = dict.fromkeys(name for table in settled.values() for name in table)
    free = [name for name in present if name not in placed]
    whole = event.field_if_enough([*free, *placed], number)
    mended: _Tables = {}
    if whole:
        others = {at: table for at, table in tables.items() if at not in settled}
        spoilt = _spoilt(event, number, others, as_they_were) if is_open else set()
        spoilt |= {at for at, table in others.items() if _misfits(event, table, whole)}
        short = {at for at, table in others.items() if not here.issuperset(table)}
        mended = _mended(event, number, whole, free, settled, spoilt, short, is_open)
        playing = {at: table for at, table in others.items() if at not in spoilt | short}
        if not (is_open or event.may_reseat or changes.displaced) and (taken := _taken_from(playing, mended)):
            mended = _leaving_games_alone(others, mended, here, free, max(whole.shares))
            remedy = give(f"To move {listed(taken)} and even the tables out, undo this and add {{}}.", "--reseat")
            event.report.note(f"Round {number} is under way, so nobody leaves their game.", remedies=[remedy])
    seated = {*placed, *(name for table in mended.values() for name in table), *scores}
    awarded = [
        name for name in (*event.settings.awarded.get(number, ()), *sorted(changes.byes)) if event.plays(name, number)
    ]
    kept = [name for name in round.byes if name in here or name in awarded or not is_open]
    # In a round under way, whoever is left over sits out, unless the field is one that has byes.
    has_byes = is_open or whole is None or whole.in_pairs or sum(whole.shares) < len(whole.lanes[0])
    byes = dict.fromkeys([*kept, *awarded, *(free if has_byes else ())])
    event.rounds[number - 1] = round_of(settled | mended, (name for name in byes if name not in seated))
    changes.displaced.clear()
    if is_open and (changes.is_new or event.rounds[number - 1] != round):
        honour_fixed_tables(event, number)
    if is_open and (changes.is_new or event.parted):
        _name_those_not_apart(event, number)


def _taken_from(playing: _Tables, mended: _Tables) -> list[str]:
    return [name for at, table in playing.items() for name in table if name not in mended.get(at, ())]


def _leaving_games_alone(tables: _Tables, mended: _Tables, here: set[str], free: Sequence[str], most: int) -> _Tables:
    """The tables with nobody taken from a game. Whoever has no game joins one with room, or else sits the round out."""
    kept = {at: left for at, table in tables.items() if len(left := [name for name in table if name in here]) > 1}
    loose = set(free).difference(*kept.values())
    for name in (name for table in mended.values() for name in table if name in loose):
        if roomy := [table for table in kept.values() if len(table) < most]:
            min(roomy, key=len).append(name)
    return kept


def _name_those_not_apart(event: Event, number: int) -> None:
    places = event.rounds[number - 1].places()
    for one, other in event.settings.apart:
        if one in places and places[one] == places.get(other):
            event.report.note(f"{one} and {other} cannot be kept apart in round {number}.")


def _mended(
    event: Event,
    number: int,
    whole: Field,
    free: Sequence[str],
    settled: _Tables,
    spoilt: set[int],
    short: set[int],
    is_open: bool,
) -> _Tables:
    """The tables that are not `settled`, with all who are `free` seated if they can be.

    At a `spoilt` table some should not meet, and a `short` one has lost a player.
    """
    round = event.rounds[number - 1]
    others = {at: table for at, table in round.numbered().items() if at not in settled}
    waiting = set(free).difference(*others.values())
    if not spoilt | short and waiting <= set(round.byes) and not _could_sit(waiting, whole):
        return others
    if not whole.in_pairs:
        return _in_groups(event, number, free, settled, spoilt)
    # Those who are already playing are not disturbed to spare others a rematch.
    history = event.history(number)
    movable = spoilt | short | {at for at, table in others.items() if is_open and _is_movable(event, table, history)}
    staying = {at: table for at, table in others.items() if at not in movable}
    return staying | _in_pairs(event, number, whole, free, settled | staying, history)


def _present(event: Event, number: int, is_open: bool, is_live: bool) -> list[str]:
    """The players to seat. Once a round has begun, a newcomer waits for the next, unless entered for this one."""
    if is_open:
        return event.to_seat(number)
    if not is_live:
        return [name for name in event.to_seat(number) if name in event.changes_in(number).displaced]
    inside = {*event.rounds[number - 1].everyone(), *event.changes_in(number).displaced}

    def is_entered(name: str) -> bool:
        return event.settings.attendance.get(name, {}).get(number) or event.entrants[name].first_round == number > 1

    return [name for name in event.to_seat(number) if name in inside or is_entered(name)]


def _spoilt(event: Event, number: int, tables: _Tables, as_they_were: Sequence[Round]) -> set[int]:
    """The tables at which two players meet who should not, and who could when it was paired."""
    earlier, is_new = event.rounds[: number - 1], event.changes_in(number).is_new
    parted = event.settings.apart if is_new else event.parted
    was = earlier if is_new else as_they_were[: number - 1]
    changed = [at for at, round in enumerate(earlier) if at >= len(was) or round != was[at]]
    if not parted and not changed:
        return set()
    now, then = History((earlier[at] for at in changed), parted), History(was[at] for at in changed if at < len(was))
    return {
        at
        for at, table in tables.items()
        if any(now.meetings((a,), (b,)) > then.meetings((a,), (b,)) for a, b in combinations(table, 2))
    }


def _misfits(event: Event, table: Sequence[str], whole: Field) -> bool:
    """Whether a change of teams has left the table with parts of sides, or too many of one team."""
    if not event.teams_changed:
        return False
    lanes = [[side for side in lane if set(side) & set(table)] for lane in whole.lanes]
    if sorted(name for lane in lanes for side in lane for name in side) != sorted(table):
        return True
    return len(set(map(len, lanes))) > 1 or sum(map(len, lanes)) < 2 or len(lanes[0]) > max(whole.shares) + 1


def _could_sit(waiting: Collection[str], whole: Field) -> bool:
    """Whether more sides are waiting than need to have byes."""
    lanes = [[side for side in lane if side[0] in waiting] for lane in whole.lanes]
    return len(lanes[0]) > len(whole.lanes[0]) - sum(whole.shares) and sum(map(len, lanes)) > 1


def _is_movable(event: Event, table: Sequence[str], history: History) -> bool:
    """Whether the repair may break up the table. One made by hand with a rematch or more than two sides stays."""
    sides = {event.side_of(name, table) for name in table}
    return len(sides) == 2 and not history.meetings(*sides)


def _in_pairs(
    event: Event, number: int, whole: Field, free: Sequence[str], settled: _Tables, history: History
) -> _Tables:
    round = event.rounds[number - 1]
    loose = set(free).difference(*settled.values())
    sides = [side for side in (tuple(n for n in side if n in loose) for side in whole.lanes[0]) if side]
    if len(sides) < 2:
        return {}
    places = round.places()
    home = {side: next((places[name] for name in side if name in places), 0) for side in sides}
    together: dict[int, list[Side]] = {}
    for side in sides:
        together.setdefault(home[side], []).append(side)
    pairs = [pair for at, pair in together.items() if at and len(pair) == 2]
    singles = [side for at, group in together.items() if not at or len(group) != 2 for side in group]
    points = match_points(event.teams, event.counted(number) if event.settings.swiss else [], event.points)
    # `pair_off` tries far-apart sides last, so the pairs that it would hurt least to break up come first.
    level = points[singles[0][0]] if singles else 0
    pairs.sort(key=lambda pair: abs(points[pair[0][0]] - level))
    order = [*singles, *(side for pair in pairs for side in pair)]
    ahead = History(later for later in event.rounds[number:] if not later.cut)

    def sat_together(one: Side, other: Side) -> bool:
        return bool(home[one]) and home[one] == home[other]

    def cost(a: int, b: int) -> int:
        one = order[a]
        if b == len(order):
            return 0 if one[0] in round.byes else _NEW_TABLE + 10**6 * points[one[0]]
        if sat_together(one, order[b]):
            return 0
        return _NEW_TABLE * (1 + 2 * ahead.meetings(one, order[b])) + (points[one[0]] - points[order[b][0]]) ** 2

    later = 0 if event.settings.swiss or settled else event.length - number
    # Pairs that stay are numbered first, so that nobody else takes their table.
    found = sorted(pair_off(order, history, cost, later), key=lambda pair: not sat_together(*pair))
    tables: _Tables = {}
    for pair in found:
        at = free_number([*settled, *tables], [*(home[side] for side in pair), *round.numbered()])
        tables[at] = _seats(whole, round.numbered().get(at, []), pair)
    return tables


def _in_groups(event: Event, number: int, free: Sequence[str], settled: _Tables, spoilt: set[int]) -> _Tables:
    field, old = event.field_if_enough(free, number), event.rounds[number - 1].numbered()
    if field is None:
        return {}
    side_of = {side[0]: side for lane in field.lanes for side in lane}
    homes = {at: [side_of[name] for name in table if name in side_of] for at, table in old.items() if at not in settled}
    fewest = min(field.shares)
    if len(field.lanes) == 1 and not field.alternating and max(map(len, side_of.values())) == 1:
        # A table of three is worth keeping, where the game allows it, rather than reseat the room.
        fewest = min(fewest, max(3, event.tables.fewest, event.tables.sizes[0]))
    groups = refilled(field, homes, settled.keys(), fewest, spoilt, event.history(number))
    return {at: _seats(field, old.get(at, []), sides) for at, sides in groups.items()}


def _seats(field: Field, old: list[str], sides: Sequence[Side]) -> list[str]:
    """A table's names in seat order. Players who stay keep their seats, and whoever comes takes an empty one."""
    coming = [side for side in sides if side[0] not in old]
    by_first = {side[0]: side for side in sides}
    order = []
    for name in old:
        if name in by_first:
            order.append(by_first[name])
        elif coming and not any(name in side for side in sides):
            order.append(coming.pop(0))
    lane_of = field.lane_of() if len(field.lanes) > 1 else {}
    return field.seats(sorted([*order, *coming], key=lambda side: lane_of.get(side, 0)))
