"""What the event's commands share: each makes one order, and says what it did and what comes next."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.play import Play, say_step
from printkit.cli.terminal import TerminalReport, json_option, offline_option, out_option

if TYPE_CHECKING:
    from printkit.event.orders import EventOrder


def round_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option("-r", "--round", type=click.IntRange(1), metavar="N", help=f"By default, {default}.")


def event_command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """A command from a function that takes the event's `play`, and `as_json`."""

    def decorate(work: Callable[..., None]) -> click.Command:
        @click.option("-k", "--kit", envvar="PRINTKIT_KIT", metavar="KIT", help="By default, this folder's one event.")
        @out_option
        @offline_option
        @json_option
        @wraps(work)
        def run(kit: str | None, out: Path | None, offline: bool, **given: Any) -> None:
            from printkit.publish.finding import the_only_event

            work(Play(kit or the_only_event(out), out, offline, TerminalReport()), **given)

        return click.command(name)(run)

    return decorate


def order_command(name: str) -> Callable[[Callable[..., EventOrder]], click.Command]:
    """A command from a function that makes its order."""

    def decorate(make_order: Callable[..., EventOrder]) -> click.Command:
        @wraps(make_order)
        def work(play: Play, as_json: bool, **given: Any) -> None:
            _give(play, make_order(**given), as_json)

        return event_command(name)(work)

    return decorate


def _give(play: Play, order: EventOrder, as_json: bool) -> None:
    from printkit.cli.event_summary import event_state, say_next, say_to_print
    from printkit.event.orders import EnterResult

    if isinstance(order, EnterResult) and not order.correction:
        # A queue may be waiting, and no sheet is wanted until someone moves or the event ends.
        plan = play.record(order)
        step, moves, state = plan.step, plan.moves.forward, event_state(plan.state)
        built = play.draw() if moves or state.next == "over" else None
    else:
        built = play.draw(order)
        step, moves, state = built.step, built.moves, event_state(built.state)
    say_step(step, moves)
    if built:
        say_to_print(play, built, order)
    say_next(state, as_json)
