"""The options, decorators and reporting that the `event` subcommands share."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.step_commands import KitInPlay, say_step
from printkit.cli.terminal import TerminalReport, json_option, offline_option, out_option

if TYPE_CHECKING:
    from printkit.event.commands import EventCommand


def round_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option("-r", "--round", type=click.IntRange(1), metavar="N", help=f"By default, {default}.")


def event_command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """A decorator that makes a click command from a function that takes `play` (a `KitInPlay`) and `as_json`."""

    def decorate(work: Callable[..., None]) -> click.Command:
        @click.option("-k", "--kit", envvar="PRINTKIT_KIT", metavar="KIT", help="By default, this folder's one event.")
        @out_option
        @offline_option
        @json_option
        @wraps(work)
        def run(kit: str | None, out: Path | None, offline: bool, **given: Any) -> None:
            from printkit.publish.actions.find_kit import the_only_event

            work(KitInPlay(kit or the_only_event(out), out, offline, TerminalReport()), **given)

        return click.command(name)(run)

    return decorate


def recording_command(name: str) -> Callable[[Callable[..., EventCommand]], click.Command]:
    """A decorator that makes a click command from a function that returns the `EventCommand` to carry out."""

    def decorate(make_command: Callable[..., EventCommand]) -> click.Command:
        @wraps(make_command)
        def work(play: KitInPlay, as_json: bool, **given: Any) -> None:
            _give(play, make_command(**given), as_json)

        return event_command(name)(work)

    return decorate


def _give(play: KitInPlay, command: EventCommand, as_json: bool) -> None:
    from printkit.cli.event_summary import event_state, say_next, say_to_print
    from printkit.event.commands import EnterResult

    if isinstance(command, EnterResult) and not command.correction:
        # Players may be queueing with results, so no sheet is drawn unless someone changes seat or the event ends.
        plan = play.record(command)
        step, moves, state = plan.step, plan.moves.forward, event_state(plan.state)
        built = play.draw() if moves or state.next == "over" else None
    else:
        built = play.draw(command)
        step, moves, state = built.step, built.moves, event_state(built.state)
    say_step(step, moves)
    if built:
        say_to_print(play, built, command)
    say_next(state, as_json)
