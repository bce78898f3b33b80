"""Running a night: the event's commands about results and rounds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import click

from printkit.cli import event_players
from printkit.cli.event_order import order_command, round_option

if TYPE_CHECKING:
    from printkit.event.orders import EventOrder

_SCORE = re.compile(r"\d+ ?[-–—−:/x] ?\d+.*|(?i:draw|double.loss|clear)|ID")


@click.group()
def event() -> None:
    """Run a night: enter results, pair rounds, and handle who comes and goes.

    The kit need not be named where this folder has one event. A player is named by the first letters of their name.

    \b
    Examples:
      printkit event result 3 ann 2-1
      printkit event pair
    """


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


for _command in (result, correct, tables_out, pair, standings, undo, *event_players.COMMANDS):
    event.add_command(_command)
