"""What the event's commands share: each makes one order, and says what it did and what comes next."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.terminal import TerminalReport, json_option, offline_option, out_option, plain, say

if TYPE_CHECKING:
    from printkit.event.orders import EventOrder
    from printkit.publish.result import BuiltKit


def round_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option("-r", "--round", type=click.IntRange(1), metavar="N", help=f"By default, {default}.")


def order_command(name: str) -> Callable[[Callable[..., EventOrder]], click.Command]:
    """A command from a function that makes its order."""

    def decorate(make_order: Callable[..., EventOrder]) -> click.Command:
        @click.option("-k", "--kit", envvar="PRINTKIT_KIT", metavar="KIT", help="By default, this folder's one event.")
        @out_option
        @offline_option
        @json_option
        @wraps(make_order)
        def run(kit: str | None, out: Path | None, offline: bool, as_json: bool, **given: Any) -> None:
            from printkit.cli.event_summary import show_state, summarise_order
            from printkit.publish.finding import the_only_event

            order, kit = make_order(**given), kit or the_only_event(out)
            result = _give(order, kit, out, offline, is_undo=name == "undo")
            summarise_order(order, result, [kit, "-o", str(out)] if out else [kit])
            show_state(order, result, as_json)

        return click.command(name)(run)

    return decorate


def _give(order: EventOrder, kit: str, out: Path | None, offline: bool, is_undo: bool) -> BuiltKit:
    from printkit.loading import Request
    from printkit.publish import build
    from printkit.reading.files import Files

    request = Request(kit, offline=offline, order=order)
    if is_undo:
        step = build.undo(request.kit, out, TerminalReport(), keep_first=True).steps[-1]
        say(plain(f"Undid: {step.what}"))
        for move in step.moves:
            say(plain(f"  No longer so: {move}"))
    return build.build_into(out, request, "pdf", Files(), TerminalReport())
