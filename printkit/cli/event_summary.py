"""What an event command says: what it did, what to print, and what to do next."""

import shlex
from collections.abc import Sequence

import click
import msgspec

from printkit.cli.terminal import plain, print_json, say, table
from printkit.event import orders
from printkit.event.rules.telling import in_a_sentence, tables_named, with_verb
from printkit.event.state import EventPlayer, EventState
from printkit.publish.result import BuiltKit
from printkit.report import counted, listed


def summarise_order(order: orders.EventOrder, result: BuiltKit, kit: Sequence[str]) -> None:
    """`kit` is how another command would name it."""
    state = _state(result)
    if not isinstance(order, orders.ShowState | orders.DrawStandings | orders.DrawSheets):
        say(click.style(plain(result.step), bold=True))
    for move in result.moves:
        say(plain(move))
    if to_print := _to_print(order, result, state, kit):
        say(plain(to_print))
    say(plain(_next(state)))


def show_state(order: orders.EventOrder, result: BuiltKit, as_json: bool) -> None:
    state = _state(result)
    if as_json:
        print_json(msgspec.to_builtins(state))
    elif isinstance(order, orders.ShowState) and state.next == "results":
        round = state.rounds[state.round - 1]
        rows = [(each.number, " – ".join(each.players)) for each in round.tables if not each.outcomes]
        click.echo(table(("Table", "Players"), rows, right=(0,)))
    elif isinstance(order, orders.DrawStandings):
        click.echo(_standings(state))


def _state(result: BuiltKit) -> EventState:
    assert isinstance(result.state, EventState)
    return result.state


def _to_print(order: orders.EventOrder, result: BuiltKit, state: EventState, kit: Sequence[str]) -> str:
    if result.changed_pages:
        pages, marking = counted(result.changed_pages, "page"), shlex.join(["printkit", "printed", *kit])
        return f"Print {result.folder / 'changes.pdf'} ({pages}), then run: {marking}"
    wanted = []
    if result.moves or isinstance(order, orders.PairRound | orders.DrawSheets | orders.RenamePlayer):
        wanted += ["pairings", "slips", "bracket"]
    if isinstance(order, orders.DrawStandings) or state.next == "over":
        wanted += ["standings", "bracket"]
    files = [f"{name}.pdf" for name in dict.fromkeys(wanted) if name in result.parts]
    if isinstance(order, orders.AddPlayer) and "packets" in result.parts:
        files.append("the last packet of packets.pdf")
    return f"Print {listed(files)}, in {result.folder}." if files and result.changed_pages is None else ""


def _next(state: EventState) -> str:
    round = state.rounds[state.round - 1]
    if state.next == "results":
        return f"{with_verb(round.title)} waiting for {tables_named(round.out)}. Next: printkit event result"
    if state.next == "over":
        best = listed(player.name for player in state.players if player.rank == 1)
        return f"The event is over. First place: {best}."
    then = f", to make the top {state.bracket.size}" if state.next == "cut" and state.bracket else ""
    return f"{with_verb(round.title)} complete. Next: enter any drops, then run “printkit event pair”{then}."


def _standings(state: EventState) -> str:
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
