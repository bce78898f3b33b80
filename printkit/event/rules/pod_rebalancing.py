"""Repairing larger tables after players come or go, moving as few as will leave every table a fair size."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from printkit.event.rules.rounds import APART, History, Side, free_number
from printkit.event.rules.table_allocation import Field

_Groups = dict[int, list[Side]]


def refilled(
    field: Field,
    homes: Mapping[int, Sequence[Side]],
    taken: Collection[int],
    fewest: int,
    spoilt: Collection[int],
    history: History,
) -> _Groups:
    """The sides at each table after the repair. `homes` has the sides that are still at each table before it.

    A table takes at least `fewest` sides of each lane, and at most the field's largest share. At the `spoilt`
    tables, a side trades places with another if that makes fewer meetings repeat.
    """
    lane_of = field.lane_of()
    shares = _shares(field, homes, taken, fewest)
    groups: _Groups = {at: list(homes.get(at, ())) for at in shares}
    had_seats = {side for table in homes.values() for side in table}

    def in_lane(at: int, lane: int) -> list[Side]:
        return [side for side in groups[at] if lane_of[side] == lane]

    for index, lane in enumerate(field.lanes):
        for at, table in groups.items():
            while len(own := in_lane(at, index)) > shares[at]:
                table.remove(max(reversed(own), key=lambda side: (-history.byes(side), _clash(side, table, history))))
        seated = {side for table in groups.values() for side in table}
        loose = [side for side in lane if side not in seated]
        # Where some must have byes, they go to those who have had fewest, and then to those who had no seat already.
        for side in sorted(loose, key=lambda side: (-history.byes(side), side not in had_seats)):
            if roomy := [at for at in groups if len(in_lane(at, index)) < shares[at]]:
                groups[min(roomy, key=lambda at: _clash(side, groups[at], history))].append(side)
    moving = {side for at, table in groups.items() for side in table if side not in homes.get(at, ())}
    while trade := _best_trade(groups, moving, spoilt, lane_of, history):
        groups = {at: [trade.get(side, side) for side in table] for at, table in groups.items()}
        moving.update(trade)
    return groups


def _best_trade(
    groups: _Groups, moving: set[Side], spoilt: Collection[int], lane_of: Mapping[Side, int], history: History
) -> dict[Side, Side]:
    """The swap that most reduces repeat meetings, or {}. A side not already `moving` swaps only to mend a table."""
    seats = [(at, side) for at, table in groups.items() for side in table]
    trades = []
    for here, one in seats:
        if not (here in spoilt or one in moving) or not (now := _clash(one, groups[here], history)):
            continue
        must_mend = here in spoilt or now >= APART
        for there, other in seats:
            is_alike = lane_of[one] == lane_of[other] and len(one) == len(other)
            if there != here and is_alike and (must_mend or other in moving):
                before = now + _clash(other, groups[there], history)
                after = _clash(one, set(groups[there]) - {other}, history)
                after += _clash(other, set(groups[here]) - {one}, history)
                if after < before:
                    trades.append((after - before, other not in moving, there not in spoilt, one, other))
    if not trades:
        return {}
    *_, one, other = min(trades)
    return {one: other, other: one}


def _clash(side: Side, table: Iterable[Side], history: History) -> int:
    return sum(history.meetings(side, other) for other in table if other != side)


def _shares(field: Field, homes: Mapping[int, Sequence[Side]], taken: Collection[int], fewest: int) -> dict[int, int]:
    """The size of each table, by its number, in the plan that moves the fewest sides from their seats."""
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
