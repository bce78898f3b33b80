"""Larger tables after players have come or gone: as few change table as leaves every table a fair size."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from printkit.event.rules.field import Field
from printkit.event.rules.rounds import APART, History, Side, free_number

_Groups = dict[int, list[Side]]


def refilled(
    field: Field,
    homes: Mapping[int, Sequence[Side]],
    taken: Collection[int],
    fewest: int,
    spoilt: Collection[int],
    history: History,
) -> _Groups:
    """`homes` has who is left at each table. A table takes from `fewest` sides of each lane to the field's most.

    At the `spoilt` tables, a side trades places with another if that makes fewer meetings repeat.
    """
    lane_of = {side: at for at, lane in enumerate(field.lanes) for side in lane}
    shares = _shares(field, homes, taken, fewest)
    groups: _Groups = {at: list(homes.get(at, ())) for at in shares}
    for index, lane in enumerate(field.lanes):
        for at, table in groups.items():
            while len(own := [side for side in table if lane_of[side] == index]) > shares[at]:
                table.remove(max(reversed(own), key=lambda side: (-history.byes(side), _clash(side, table, history))))
        seated = {side for table in groups.values() for side in table}
        had_seats = {side for table in homes.values() for side in table}
        # Where some must rest, it is those who have rested least, and then those who were resting already.
        loose = sorted((s for s in lane if s not in seated), key=lambda s: (-history.byes(s), s not in had_seats))
        for side in loose:
            roomy = [at for at, table in groups.items() if sum(lane_of[s] == index for s in table) < shares[at]]
            if roomy:
                groups[min(roomy, key=lambda at: _clash(side, groups[at], history))].append(side)
    moving = {side for at, table in groups.items() for side in table if side not in homes.get(at, ())}
    while trade := _best_trade(groups, moving, spoilt, lane_of, history):
        groups = {at: [trade.get(side, side) for side in table] for at, table in groups.items()}
        moving.update(trade)
    return groups


def _best_trade(
    groups: _Groups, moving: set[Side], spoilt: Collection[int], lane_of: Mapping[Side, int], history: History
) -> dict[Side, Side]:
    """Those who are moving anyway trade freely. Anyone else moves only to mend a table."""
    trades = []
    for at, mine in groups.items():
        for a in (side for side in mine if at in spoilt or side in moving):
            if not (now := _clash(a, mine, history)):
                continue
            for other, theirs in groups.items():
                for b in theirs if other != at else ():
                    if lane_of[a] == lane_of[b] and len(a) == len(b) and (at in spoilt or now >= APART or b in moving):
                        after = _clash(a, set(theirs) - {b}, history) + _clash(b, set(mine) - {a}, history)
                        trades.append(
                            (after - now - _clash(b, theirs, history), b not in moving, other not in spoilt, a, b)
                        )
    if not trades or min(trades)[0] >= 0:
        return {}
    a, b = min(trades)[3:]
    return {a: b, b: a}


def _clash(side: Side, table: Iterable[Side], history: History) -> int:
    return sum(history.meetings(side, other) for other in table if other != side)


def _shares(field: Field, homes: Mapping[int, Sequence[Side]], taken: Collection[int], fewest: int) -> dict[int, int]:
    """By table: the number of tables, and their sizes, that take the fewest from their seats."""
    total, most, lanes = sum(field.shares), max(field.shares), len(field.lanes)
    left = {at: len(table) // lanes for at, table in homes.items()}
    fullest = sorted(homes, key=lambda at: (-len(homes[at]), at))
    plans = []
    for count in range(len(field.shares), total // fewest + 1):
        numbers = fullest[:count]
        while len(numbers) < count:
            numbers.append(free_number([*taken, *numbers]))
        shares = {at: max(fewest, min(most, left.get(at, 0))) for at in sorted(numbers)}
        for _ in range(total - sum(shares.values())):
            shares[min(shares, key=shares.__getitem__)] += 1
        for _ in range(sum(shares.values()) - total):
            shares[max(reversed(shares), key=shares.__getitem__)] -= 1
        plans.append(shares)
    return min(plans, key=lambda shares: sum(max(0, size - shares.get(at, 0)) for at, size in left.items()))
