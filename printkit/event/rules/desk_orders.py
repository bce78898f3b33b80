"""Orders about players and seats. Each changes the night, leaves the repair to what follows, and says what it did."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from printkit import limits
from printkit.event import orders
from printkit.event.rules.comebacks import open_drop, take_back
from printkit.event.rules.field import team_order
from printkit.event.rules.fixed_tables import honour_fixed_tables
from printkit.event.rules.night import LateEntry, Night
from printkit.event.rules.players import has_vanished, late_entrant, player_called, rename
from printkit.event.rules.rounds import round_of
from printkit.event.rules.teams import settle_teams
from printkit.reading.files import one_line
from printkit.remedies import give, run
from printkit.report import PrintkitError, listed, quoted


def add_player(night: Night, order: orders.AddPlayer) -> str:
    name, team = _new_name(order.name), one_line(order.team)
    if taken := _spelt_alike(name, night.entrants):
        remedy = run("After a drop, {}.", "event back", taken)
        raise PrintkitError(f"{taken} is already in the event.", remedies=[remedy])
    if len(night.entrants) >= limits.PLAYERS:
        raise PrintkitError(f"The limit is {limits.PLAYERS} players.")
    team = _spelt_alike(team, night.teams.values()) or team
    if len(team) > limits.NAME_LENGTH:
        raise PrintkitError(f"The limit for a team's name is {limits.NAME_LENGTH} characters. Shorten it.")
    if team and night.in_lanes and team not in night.teams.values():
        raise PrintkitError(f"There is no team {quoted(team)}. Choose {listed(team_order(night.teams), 'or')}.")
    number = _round_to_change(night, order.round)
    deck, folder = Path(order.deck), night.kit_folder.absolute()
    # From the kit's folder where it can be, so that the folder may be moved.
    deck = deck.relative_to(folder) if deck.is_relative_to(folder) else deck
    night.desk.added[name] = late = LateEntry(team, deck.as_posix() if order.deck else "")
    night.desk.attendance[name] = {1: False} | {number: True}
    night.entrants[name] = late_entrant(night, name, late)
    settle_teams(night, afresh=False)
    return f"{name} joins from round {number}."


def drop_player(night: Night, order: orders.DropPlayer) -> str:
    name = player_called(order.player, night.entrants)
    number = _round_to_change(night, order.round, in_cut=True)
    if not night.plays(name, number) and not has_vanished(night, name):
        raise PrintkitError(f"{name} is already out.", remedies=[run("To bring them back, {}.", "event back", name)])
    if any(name in night.scored(later) for later in range(number, len(night.rounds) + 1)):
        raise PrintkitError(f"{name} has a result in round {number} or later. Drop them from the round after it.")
    _mark_attendance(night, name, number, False)
    at = night.round(number - 1).places().get(name) if number > 1 else None
    if at and name not in night.scored(number - 1):
        night.report.note(
            f"Table {at} of round {number - 1} still needs its result. If {name} gave up, that is a loss."
        )
    return f"{name} drops, and is out from round {number}."


def bring_back(night: Night, order: orders.BringBack) -> str:
    name = player_called(order.player, night.entrants)
    drop = open_drop(night, name)
    night.desk.drops.pop(name, None)
    if drop and order.round in (None, drop.round) and not has_vanished(night, name):
        take_back(night, name, drop)
        return f"{name} is back from round {drop.round}."
    is_seeded = any(name in side for side in night.desk.seeds)
    number = _round_to_change(night, order.round, in_cut=is_seeded or not night.desk.seeds)
    if night.plays(name, number):
        raise PrintkitError(f"{name} has not dropped.")
    if has_vanished(night, name):
        raise PrintkitError(f"{name} is no longer on the roster. Put the name back there first.", night.options.roster)
    _mark_attendance(night, name, number, True)
    return f"{name} is back from round {number}."


def _mark_attendance(night: Night, name: str, number: int, is_in: bool) -> None:
    earlier = {at: mark for at, mark in night.desk.attendance.get(name, {}).items() if at < number}
    night.desk.attendance[name] = earlier | {number: is_in}


def rename_player(night: Night, order: orders.RenamePlayer) -> str:
    """The roster is the organiser's, so a name that is on it is changed there first."""
    gone = [name for name, entrant in night.entrants.items() if entrant.line is None]
    if not gone:
        raise PrintkitError("Correct the name on the roster first, and then run this again.", night.options.roster)
    old, new = player_called(order.player, gone, "who is not on the roster"), _new_name(order.name)
    new = _spelt_alike(new, (name for name in night.entrants if name != old)) or new
    if new in night.ever_placed():
        raise PrintkitError(f"{new} already has a place of their own in this event. Choose another name.")
    if new not in night.entrants and old not in night.desk.added:
        raise PrintkitError(f"{quoted(new)} is not on the roster. Write it as it is there.", night.options.roster)
    rename(night, old, new)
    night.entrants.setdefault(new, structs.replace(night.entrants[old], name=new))
    del night.entrants[old]
    settle_teams(night, afresh=False)
    return f"{old} is now {new}."


def give_bye(night: Night, order: orders.GiveBye) -> str:
    name = player_called(order.player, night.entrants)
    number = _round_to_change(night, order.round)
    side, awarded = night.side_of(name, night.playing(number)), night.desk.awarded.setdefault(number, [])
    if order.cancel:
        if name not in awarded:
            raise PrintkitError(f"{name} was awarded no bye in round {number}. To move one, give it to another player.")
        awarded[:] = [other for other in awarded if other not in side]
        return f"{name}'s bye in round {number} is taken back."
    _check_free(night, name, number)
    round = night.round(number)
    if name in round.byes or name in awarded:
        raise PrintkitError(f"{name} already has a bye in round {number}.")
    seated = [other for other in round.places() if other in night.scored(number)]
    if not night.field_if_enough([*seated, *(other for other in night.to_seat(number) if other not in side)], number):
        raise PrintkitError(f"With that bye, too few are left to play round {number}.")
    resting = (other for other in round.byes if other not in awarded)
    if any(not night.in_lanes or night.teams[other] == night.teams[name] for other in resting):
        # The round's own bye moves, and may move again.
        night.upset(number).byes.update(side)
        night.desk.chosen_byes[number] = list(side)
    else:
        awarded += side
    return f"{name} is given a bye in round {number}."


def swap_players(night: Night, order: orders.SwapPlayers) -> str:
    one, other = _two(night, order.player, order.other)
    number = night.in_play if order.round is None else order.round
    if not 1 <= number <= len(night.rounds):
        raise PrintkitError(f"Round {number} is not paired yet.")
    round = night.rounds[number - 1]
    if round.cut:
        raise PrintkitError("The top cut is paired by its seeds, so nobody can be swapped in it.")
    for name in (one, other):
        _check_free(night, name, number)
        if name not in round.everyone():
            raise PrintkitError(f"{name} has no place in round {number}.")
    mine, theirs = night.side_of(one, round.everyone()), night.side_of(other, round.everyone())
    if other in mine:
        mine, theirs = (one,), (other,)
    if len(mine) != len(theirs) or (night.in_lanes and night.teams[one] != night.teams[other]):
        raise PrintkitError(f"Swapping {one} and {other} would leave the teams at their tables uneven.")
    traded = dict(zip((*mine, *theirs), (*theirs, *mine), strict=True))
    tables = {at: [traded.get(name, name) for name in table] for at, table in round.numbered().items()}
    night.rounds[number - 1] = round_of(tables, [traded.get(name, name) for name in round.byes])
    night.desk.awarded[number] = [traded.get(name, name) for name in night.desk.awarded.get(number, ())]
    changed = {at: table for at, table in tables.items() if table != round.numbered()[at]}
    night.upset(number).given.update(changed)
    history = night.history(number)
    for table in changed.values():
        if pair := next((pair for pair in night.desk.apart if set(pair) <= set(table)), None):
            raise PrintkitError(f"That would seat {listed(pair)} together, and they are kept apart.")
        if len(table) == 2 and history.meetings(tuple(table[:1]), tuple(table[1:])):
            night.report.note(f"{listed(table)} have met before.")
    honour_fixed_tables(night, number)
    return f"{one} and {other} swap places in round {number}."


def fix_table(night: Night, order: orders.FixTable) -> str:
    name, fixed = player_called(order.player, night.entrants), night.desk.fixed
    if not order.table:
        if not fixed.pop(name, None):
            raise PrintkitError(f"{name} has no fixed table.")
        return f"{name} no longer has a fixed table."
    highest = night.highest_table
    if not 1 <= order.table <= highest:
        raise PrintkitError(f"There is no table {order.table}. They run from 1 to {highest}.")
    if owner := next((other for other, at in fixed.items() if at == order.table and other != name), None):
        raise PrintkitError(f"Table {order.table} is fixed for {owner}. Choose another.")
    fixed[name] = order.table
    for number in range(night.coming, len(night.rounds) + 1):
        honour_fixed_tables(night, number)
    return f"{name} plays at table {order.table} from round {night.coming} on."


def keep_apart(night: Night, order: orders.KeepApart) -> str:
    one, other = sorted(_two(night, order.player, order.other))
    was_apart = any({one, other} == set(pair) for pair in night.desk.apart)
    night.desk.apart = [pair for pair in night.desk.apart if {one, other} != set(pair)]
    if order.cancel and not was_apart:
        raise PrintkitError(f"{one} and {other} are not kept apart.")
    if order.cancel:
        return f"{one} and {other} may meet again."
    if other in night.side_of(one, night.entrants):
        raise PrintkitError(f"{one} and {other} are one team, which always sits together.")
    night.desk.apart.append((one, other))
    night.parted.append((one, other))
    return f"{one} and {other} are kept apart from round {night.coming} on."


def _two(night: Night, typed: str, typed_too: str) -> tuple[str, str]:
    one, other = player_called(typed, night.entrants), player_called(typed_too, night.entrants)
    if one == other:
        raise PrintkitError(f"Both of those are {one}. Name two players.")
    return one, other


def _new_name(typed: str) -> str:
    if not 0 < len(name := one_line(typed)) <= limits.NAME_LENGTH:
        raise PrintkitError(f"A player's name needs from 1 to {limits.NAME_LENGTH} characters.")
    return name


def _spelt_alike(name: str, others: Iterable[str]) -> str:
    return next((other for other in others if other.casefold() == name.casefold()), "")


def _check_free(night: Night, name: str, number: int) -> None:
    if not night.plays(name, number):
        raise PrintkitError(f"{name} is not in round {number}.")
    if name in night.scored(number):
        remedy = run("To clear it first, {}.", "event correct", name, "clear")
        raise PrintkitError(f"{name} has a result in round {number}.", remedies=[remedy])


def _round_to_change(night: Night, given: int | None, in_cut: bool = False) -> int:
    """By default, the first round that has no result yet."""
    number = night.coming if given is None else given
    is_under_way = number == night.last_begun > 0 and night.tables_out(number)
    if number < night.coming and not is_under_way:
        raise PrintkitError(f"Round {number} is past changing. The next that can change is {night.coming}.")
    last = max(night.length, len(night.rounds)) + 1 if in_cut and night.options.cut else night.length
    if number > last:
        before = " before the cut" if night.options.cut else ""
        message = f"There is no round {number}{before}: the last is {night.length}."
        remedy = give("To change the one under way, give {}.", "--round", str(night.length))
        raise PrintkitError(message, remedies=[remedy] if night.unfinished == night.length else [])
    return number
