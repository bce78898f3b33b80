"""Running a night. Each command makes one order, and says what it did and what comes next."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.terminal import TerminalReport, json_option, offline_option, out_option, plain, say

if TYPE_CHECKING:
    from printkit.event.orders import EventOrder
    from printkit.publish.result import BuiltKit

_SCORE = re.compile(r"\d+ ?[-–—−:/x] ?\d+.*|(?i:draw|double.loss|clear)|ID")


def round_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option("-r", "--round", type=click.IntRange(1), metavar="N", help=f"By default, {default}.")


@click.group()
def event() -> None:
    """Run a night: enter results, pair rounds, and handle who comes and goes.

    The kit need not be named where this folder has one event. A player is named by the first letters of their name.

    \b
    Examples:
      printkit event result 3 ann 2-1
      printkit event pair
    """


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


def _result(words: tuple[str, ...], round: int | None, correction: bool) -> EventOrder:
    from printkit.event.orders import EnterResult

    table = int(words[0]) if re.fullmatch(r"[0-9]{1,9}", words[0]) else 0
    rest = words[1:] if table else words
    scores = [word for word in rest if _SCORE.fullmatch(word)]
    if len(scores) > 1:
        raise click.UsageError("Give one result at a time.")
    score = "".join(scores).lower().replace("double-", "double ")
    names = [word for word in rest if word not in scores]
    # Only a draw names several players, so otherwise the words are one name.
    players = names if score == "draw" or not names else [" ".join(names)]
    return EnterResult(table, tuple(players), score, round, correction)


@order_command("result")
@click.argument("words", metavar="[TABLE] [NAME]... [SCORE]", nargs=-1, required=True)
@round_option("the round in play")
def result(words: tuple[str, ...], round: int | None) -> EventOrder:
    """Enter a table's result. It never replaces one.

    A score is told from the named player's side, or else from the first seat's.

    \b
    Examples:
      printkit event result 3 ann 2-1
      printkit event result 3 1-1-1
      printkit event result ann
      printkit event result 2 draw ann bo
    """
    return _result(words, round, correction=False)


@order_command("correct")
@click.argument("words", metavar="[TABLE] [NAME]... [SCORE]", nargs=-1, required=True)
@round_option("the last in which that table or player has a result")
def correct(words: tuple[str, ...], round: int | None) -> EventOrder:
    """Replace or clear a result. Rounds that are paired stand.

    \b
    Examples:
      printkit event correct 3 bo 2-1 --round 1
      printkit event correct 3 clear
    """
    return _result(words, round, correction=True)


@order_command("out")
def tables_out() -> EventOrder:
    """List the tables that have no result yet.

    \b
    Example:
      printkit event out
    """
    from printkit.event.orders import ShowState

    return ShowState()


@order_command("pair")
@click.option("--again", is_flag=True, help="Pair afresh a round that has no results yet.")
def pair(again: bool) -> EventOrder:
    """Pair the next round, or make the top cut.

    \b
    Example:
      printkit event pair
    """
    from printkit.event.orders import PairRound

    return PairRound(again)


@order_command("standings")
def standings() -> EventOrder:
    """Show the standings, and draw their sheet.

    \b
    Example:
      printkit event standings
    """
    from printkit.event.orders import DrawStandings

    return DrawStandings()


@order_command("undo")
def undo() -> EventOrder:
    """Take back the last step, and draw the sheets as they were.

    \b
    Example:
      printkit event undo
    """
    from printkit.event.orders import DrawSheets

    return DrawSheets()


COMMANDS = (result, correct, tables_out, pair, standings, undo)
