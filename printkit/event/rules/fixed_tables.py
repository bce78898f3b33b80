"""Players who must stay at one table."""

from printkit.common.report import listed
from printkit.event.rules.event import Event
from printkit.event.rules.rounds import round_of


def honour_fixed_tables(event: Event, number: int) -> None:
    """Moves each fixed player's game to their table, by swapping table numbers with the game that is there."""
    round, scores = event.rounds[number - 1], event.scored(number)
    tables, owners = round.numbered(), dict[int, str]()
    for name, wanted in sorted(event.settings.fixed.items(), key=lambda item: item[1]):
        at = next((at for at, table in tables.items() if name in table), None)
        if at in owners:
            who = listed([owners[at], name])
            event.report.note(f"{who} both have fixed tables, and meet in round {number}: at table {at}.")
        elif at is not None and scores.keys().isdisjoint([name, *tables.get(wanted, ())]):
            table, other = tables.pop(at), tables.pop(wanted, None)
            tables |= {at: other, wanted: table} if other else {wanted: table}
            owners[wanted] = name
    event.rounds[number - 1] = round_of(tables, round.byes, round.cut)
