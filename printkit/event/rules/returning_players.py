"""Taking a drop back: a player who returns before anyone has played on finds the tables as they were posted."""

from collections.abc import Mapping, Sequence

from printkit.event.rules.event import Drop, DropChanges, Event
from printkit.event.rules.rounds import Round, round_of


def remember_drop(event: Event, name: str, marks: Mapping[int, bool], before: Sequence[Round]) -> None:
    """Records what a drop changed, once the rounds are repaired. `marks` is the player's attendance before the drop."""
    changes = {}
    for number, (old, new) in enumerate(zip(before, event.rounds, strict=False), 1):
        if old != new and not old.cut:
            was, now = old.numbered(), new.numbered()
            tables = {at: (was.get(at, []), now.get(at, [])) for at in was | now if was.get(at) != now.get(at)}
            changes[number] = DropChanges(tables, (old.byes, new.byes))
    event.settings.drops[name] = Drop(max(event.settings.attendance[name]), dict(marks), changes)


def open_drop(event: Event, name: str) -> Drop | None:
    """The player's drop, if it can still be taken back, or else None.

    It can be until its first round begins, and then while the tables that it changed are unaltered and unplayed.
    """
    drop = event.settings.drops.get(name)
    if not drop or event.plays(name, drop.round) or drop.round < event.last_begun:
        return None
    first = drop.rounds.get(drop.round)
    return drop if (first and _is_unplayed(event, drop.round, first)) or drop.round >= event.coming else None


def take_back(event: Event, name: str, drop: Drop) -> None:
    event.settings.attendance[name] = dict(drop.attendance)
    if not drop.attendance:
        del event.settings.attendance[name]
    for number, change in drop.rounds.items():
        if _is_unplayed(event, number, change):
            tables = event.rounds[number - 1].numbered() | {at: was for at, (was, _) in change.tables.items()}
            event.rounds[number - 1] = round_of({at: seats for at, seats in tables.items() if seats}, change.byes[0])
            event.restored.add(number)


def _is_unplayed(event: Event, number: int, change: DropChanges) -> bool:
    round, scores = event.round(number), event.scored(number)
    tables, everyone = round.numbered(), set(round.everyone())
    is_as_left = round.byes == change.byes[1] and all(
        tables.get(at, []) == now for at, (_, now) in change.tables.items()
    )
    seated = [name for _, now in change.tables.values() for name in now]
    coming = {name for was, _ in change.tables.values() for name in was}.union(change.byes[0]) - {*seated, *round.byes}
    return bool(tables) and is_as_left and scores.keys().isdisjoint(seated) and everyone.isdisjoint(coming)
