"""Commands about players and seats. Each changes the event and says what it did; the rounds are repaired afterwards."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from printkit.common import limits
from printkit.common.remedies import give, run
from printkit.common.report import PrintkitError, listed, quoted
from printkit.event import commands
from printkit.event.rules.event import Event, LateEntry
from printkit.event.rules.fixed_tables import honour_fixed_tables
from printkit.event.rules.players import late_entrant, left_the_roster, player_called, rename
from printkit.event.rules.returning_players import open_drop, take_back
from printkit.event.rules.rounds import round_of
from printkit.event.rules.table_allocation import team_order
from printkit.event.rules.teams import settle_teams
from printkit.reading.files import one_line


def add_player(event: Event, command: commands.AddPlayer) -> str:
    name, team = _new_name(command.name), one_line(command.team)
    if taken := _spelt_alike(name, event.entrants):
        remedy = run("After a drop, {}.", "event back", taken)
        raise PrintkitError(f"{taken} is already in the event.", remedies=[remedy])
    if len(event.entrants) >= limits.PLAYERS:
        raise PrintkitError(f"The limit is {limits.PLAYERS} players.")
    team = _spelt_alike(team, event.teams.values()) or team
    if len(team) > limits.NAME_LENGTH:
        raise PrintkitError(f"The limit for a team's name is {limits.NAME_LENGTH} characters. Shorten it.")
    if team and event.in_lanes and team not in event.teams.values():
        raise PrintkitError(f"There is no team {quoted(team)}. Choose {listed(team_order(event.teams), 'or')}.")
    number = _round_to_change(event, command.round)
    deck, folder = Path(command.deck), event.kit_folder.absolute()
    # The path is kept relative to the kit's folder where it can be, so that the folder may be moved.
    deck = deck.relative_to(folder) if deck.is_relative_to(folder) else deck
    event.settings.added[name] = late = LateEntry(team, deck.as_posix() if command.deck else "")
    event.settings.attendance[name] = {1: False} | {number: True}
    event.entrants[name] = late_entrant(event, name, late)
    settle_teams(event, afresh=False)
    return f"{name} joins from round {number}."


def drop_player(event: Event, command: commands.DropPlayer) -> str:
    name = player_called(command.player, event.entrants)
    number = _round_to_change(event, command.round, in_cut=True)
    if not event.plays(name, number) and not left_the_roster(event, name):
        raise PrintkitError(f"{name} is already out.", remedies=[run("To bring them back, {}.", "event back", name)])
    if any(name in event.scored(later) for later in range(number, len(event.rounds) + 1)):
        raise PrintkitError(f"{name} has a result in round {number} or later. Drop them from the round after it.")
    _mark_attendance(event, name, number, False)
    at = event.round(number - 1).places().get(name) if number > 1 else None
    if at and name not in event.scored(number - 1):
        event.report.note(
            f"Table {at} of round {number - 1} still needs its result. If {name} gave up, that is a loss."
        )
    return f"{name} drops, and is out from round {number}."


def bring_back(event: Event, command: commands.BringBack) -> str:
    name = player_called(command.player, event.entrants)
    drop = open_drop(event, name)
    event.settings.drops.pop(name, None)
    if drop and command.round in (None, drop.round) and not left_the_roster(event, name):
        take_back(event, name, drop)
        return f"{name} is back from round {drop.round}."
    is_seeded = any(name in side for side in event.settings.seeds)
    number = _round_to_change(event, command.round, in_cut=is_seeded or not event.settings.seeds)
    if event.plays(name, number):
        raise PrintkitError(f"{name} has not dropped.")
    if left_the_roster(event, name):
        raise PrintkitError(f"{name} is no longer on the roster. Put the name back there first.", event.options.roster)
    _mark_attendance(event, name, number, True)
    return f"{name} is back from round {number}."


def _mark_attendance(event: Event, name: str, number: int, is_in: bool) -> None:
    earlier = {at: mark for at, mark in event.settings.attendance.get(name, {}).items() if at < number}
    event.settings.attendance[name] = earlier | {number: is_in}


def rename_player(event: Event, command: commands.RenamePlayer) -> str:
    """Renames a player in the record. The roster is the organiser's file, so a name on it is changed there first."""
    gone = [name for name, entrant in event.entrants.items() if entrant.line is None]
    if not gone:
        raise PrintkitError("Correct the name on the roster first, and then run this again.", event.options.roster)
    old, new = player_called(command.player, gone, "who is not on the roster"), _new_name(command.name)
    new = _spelt_alike(new, (name for name in event.entrants if name != old)) or new
    if new in event.ever_placed():
        raise PrintkitError(f"{new} already has a place of their own in this event. Choose another name.")
    if new not in event.entrants and old not in event.settings.added:
        raise PrintkitError(f"{quoted(new)} is not on the roster. Write it as it is there.", event.options.roster)
    rename(event, old, new)
    event.entrants.setdefault(new, structs.replace(event.entrants[old], name=new))
    del event.entrants[old]
    settle_teams(event, afresh=False)
    return f"{old} is now {new}."


def give_bye(event: Event, command: commands.GiveBye) -> str:
    name = player_called(command.player, event.entrants)
    number = _round_to_change(event, command.round)
    side, awarded = event.side_of(name, event.playing(number)), event.settings.awarded.setdefault(number, [])
    if command.cancel:
        if name not in awarded:
            raise PrintkitError(f"{name} was awarded no bye in round {number}. To move one, give it to another player.")
        awarded[:] = [other for other in awarded if other not in side]
        return f"{name}'s bye in round {number} is taken back."
    _check_free(event, name, number)
    round = event.round(number)
    if name in round.byes or name in awarded:
        raise PrintkitError(f"{name} already has a bye in round {number}.")
    seated = [other for other in round.places() if other in event.scored(number)]
    if not event.field_if_enough([*seated, *(other for other in event.to_seat(number) if other not in side)], number):
        raise PrintkitError(f"With that bye, too few are left to play round {number}.")
    resting = (other for other in round.byes if other not in awarded)
    if any(not event.in_lanes or event.teams[other] == event.teams[name] for other in resting):
        # The round has a bye anyway, so that bye moves to this player. Unlike an awarded bye, it may move again.
        event.changes_in(number).byes.update(side)
        event.settings.chosen_byes[number] = list(side)
    else:
        awarded += side
    return f"{name} is given a bye in round {number}."


def swap_players(event: Event, command: commands.SwapPlayers) -> str:
    one, other = _two(event, command.player, command.other)
    number = event.in_play if command.round is None else command.round
    if not 1 <= number <= len(event.rounds):
        raise PrintkitError(f"Round {number} is not paired yet.")
    round = event.rounds[number - 1]
    if round.cut:
        raise PrintkitError("The top cut is paired by its seeds, so nobody can be swapped in it.")
    for name in (one, other):
        _check_free(event, name, number)
        if name not in round.everyone():
            raise PrintkitError(f"{name} has no place in round {number}.")
    mine, theirs = event.side_of(one, round.everyone()), event.side_of(other, round.everyone())
    if other in mine:
        mine, theirs = (one,), (other,)
    if len(mine) != len(theirs) or (event.in_lanes and event.teams[one] != event.teams[other]):
        raise PrintkitError(f"Swapping {one} and {other} would leave the teams at their tables uneven.")
    traded = dict(zip((*mine, *theirs), (*theirs, *mine), strict=True))
    tables = {at: [traded.get(name, name) for name in table] for at, table in round.numbered().items()}
    event.rounds[number - 1] = round_of(tables, [traded.get(name, name) for name in round.byes])
    event.settings.awarded[number] = [traded.get(name, name) for name in event.settings.awarded.get(number, ())]
    changed = {at: table for at, table in tables.items() if table != round.numbered()[at]}
    event.changes_in(number).given.update(changed)
    history = event.history(number)
    for table in changed.values():
        if pair := next((pair for pair in event.settings.apart if set(pair) <= set(table)), None):
            raise PrintkitError(f"That would seat {listed(pair)} together, and they are kept apart.")
        if len(table) == 2 and history.meetings(tuple(table[:1]), tuple(table[1:])):
            event.report.note(f"{listed(table)} have met before.")
    honour_fixed_tables(event, number)
    return f"{one} and {other} swap places in round {number}."


def fix_table(event: Event, command: commands.FixTable) -> str:
    name, fixed = player_called(command.player, event.entrants), event.settings.fixed
    if not command.table:
        if not fixed.pop(name, None):
            raise PrintkitError(f"{name} has no fixed table.")
        return f"{name} no longer has a fixed table."
    highest = event.highest_table
    if not 1 <= command.table <= highest:
        raise PrintkitError(f"There is no table {command.table}. They run from 1 to {highest}.")
    if owner := next((other for other, at in fixed.items() if at == command.table and other != name), None):
        raise PrintkitError(f"Table {command.table} is fixed for {owner}. Choose another.")
    fixed[name] = command.table
    for number in range(event.coming, len(event.rounds) + 1):
        honour_fixed_tables(event, number)
    return f"{name} plays at table {command.table} from round {event.coming} on."


def keep_apart(event: Event, command: commands.KeepApart) -> str:
    one, other = sorted(_two(event, command.player, command.other))
    was_apart = any({one, other} == set(pair) for pair in event.settings.apart)
    event.settings.apart = [pair for pair in event.settings.apart if {one, other} != set(pair)]
    if command.cancel and not was_apart:
        raise PrintkitError(f"{one} and {other} are not kept apart.")
    if command.cancel:
        return f"{one} and {other} may meet again."
    if other in event.side_of(one, event.entrants):
        raise PrintkitError(f"{one} and {other} are one team, which always sits together.")
    event.settings.apart.append((one, other))
    event.parted.append((one, other))
    return f"{one} and {other} are kept apart from round {event.coming} on."


def _two(event: Event, typed: str, typed_too: str) -> tuple[str, str]:
    one, other = player_called(typed, event.entrants), player_called(typed_too, event.entrants)
    if one == other:
        raise PrintkitError(f"Both of those are {one}. Name two players.")
    return one, other


def _new_name(typed: str) -> str:
    if not 0 < len(name := one_line(typed)) <= limits.NAME_LENGTH:
        raise PrintkitError(f"A player's name needs from 1 to {limits.NAME_LENGTH} characters.")
    return name


def _spelt_alike(name: str, others: Iterable[str]) -> str:
    return next((other for other in others if other.casefold() == name.casefold()), "")


def _check_free(event: Event, name: str, number: int) -> None:
    if not event.plays(name, number):
        raise PrintkitError(f"{name} is not in round {number}.")
    if name in event.scored(number):
        remedy = run("To clear it first, {}.", "event correct", name, "clear")
        raise PrintkitError(f"{name} has a result in round {number}.", remedies=[remedy])


def _round_to_change(event: Event, given: int | None, in_cut: bool = False) -> int:
    """The round that a command changes, checked: `given`, or else the first round that has no result yet."""
    number = event.coming if given is None else given
    is_under_way = number == event.last_begun > 0 and event.tables_out(number)
    if number < event.coming and not is_under_way:
        raise PrintkitError(f"Round {number} is past changing. The next that can change is {event.coming}.")
    last = max(event.length, len(event.rounds)) + 1 if in_cut and event.options.cut else event.length
    if number > last:
        before = " before the cut" if event.options.cut else ""
        message = f"There is no round {number}{before}: the last is {event.length}."
        remedy = give("To change the one under way, give {}.", "--round", str(event.length))
        raise PrintkitError(message, remedies=[remedy] if event.unfinished == event.length else [])
    return number
