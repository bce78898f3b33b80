"""What an event command says: what it did, what to print, and what to do next."""

import shlex
from collections.abc import Sequence

import click
import msgspec

from printkit.cli.step_commands import KitInPlay
from printkit.cli.summary import say_jobs
from printkit.cli.terminal import plain, print_json, say, table
from printkit.common.report import PrintkitError, listed
from printkit.event import commands
from printkit.event.rules.messages import in_a_sentence, tables_named, with_verb
from printkit.event.status_view import EventPlayer, EventState
from printkit.publish.output.results import BuiltKit

_PLAYERS_OWN = {"packets": "packet", "deck-sheets": "deck sheet", "trays": "tray", "counters": "counters"}


def event_state(state: object) -> EventState:
    if not isinstance(state, EventState):
        raise PrintkitError('This kit is not an event. Give it an [event] table, or run "printkit init tournament".')
    return state


def say_to_print(
    play: KitInPlay, built: BuiltKit, command: commands.EventCommand | None = None, wanted: Sequence[str] = ()
) -> None:
    """Says what to print: the changes if the kit is marked printed, or else new round sheets and the `wanted` parts."""
    if built.changed_pages:
        marking = shlex.join(["printkit", "printed", play.kit, *(["-o", str(play.out)] if play.out else [])])
        say(plain(f"Print {'this' if len(built.changes) == 1 else 'these'}, then run: {marking}"))
        say_jobs(built, built.changes)
    if built.changed_pages is not None:
        return
    if event_state(built.state).next == "over":
        wanted = ("standings", "bracket")
    elif {"pairings", "slips"} & {*built.drawn}:
        wanted = ("pairings", "slips", "bracket", *wanted)
    names = [name for name in dict.fromkeys(wanted) if name in built.parts and not built.parts[name].optional]
    files = [f"{name}.pdf" for name in names]
    if isinstance(command, commands.AddPlayer):
        own = (name for name in _PLAYERS_OWN if name in built.drawn and not built.parts[name].optional)
        files += [f"{command.name}'s {_PLAYERS_OWN[name]} at the end of {name}.pdf" for name in own]
    if files:
        say(plain(f"Print {listed(files)}, in {built.folder}."))


def say_next(state: EventState, as_json: bool, shown: str = "") -> None:
    """Says what to do next, then prints the state as JSON, or else the text `shown`."""
    say(plain(_next(state)))
    if as_json:
        print_json(msgspec.to_builtins(state))
    elif shown:
        click.echo(shown)


def tables_out(state: EventState) -> str:
    rows = [
        (each.number, " – ".join(each.players)) for each in state.rounds[state.round - 1].tables if not each.outcomes
    ]
    return table(("Table", "Players"), rows, right=(0,)) if rows else ""


def _next(state: EventState) -> str:
    round = state.rounds[state.round - 1]
    if state.next == "results":
        return f"{with_verb(round.title)} waiting for {tables_named(round.out)}. Next: printkit event result"
    if state.next == "over":
        best = listed(player.name for player in state.players if player.rank == 1)
        return f"The event is over. First place: {best}."
    then = f", to make the top {state.bracket.size}" if state.next == "cut" and state.bracket else ""
    return f"{with_verb(round.title)} complete. Next: enter any drops, then run “printkit event pair”{then}."


def standings_table(state: EventState) -> str:
    rows = [
        (
            player.rank,
            player.name,
            player.points,
            f"{player.won}-{player.lost}-{player.drawn}",
            *(f"{100 * share:.1f}" for share in player.tiebreakers),
            _remark(state, player),
        )
        for player in state.players
    ]
    return table(("Rank", "Player", "Points", "W-L-D", "OMW %", "GW %", "OGW %", ""), rows, right=(0, 2, 3, 4, 5, 6))


def _remark(state: EventState, player: EventPlayer) -> str:
    if player.status == "knocked out":
        played = [round for round in state.rounds if any(player.name in each.players for each in round.tables)]
        return f"lost in {in_a_sentence(played[-1].title)}"
    return "" if player.status == "playing" else player.status
