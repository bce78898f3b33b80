"""The `event` group, and its commands about results and rounds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import click

from printkit.cli import event_players
from printkit.cli.event_shared import event_command, recording_command, round_option
from printkit.cli.step_commands import DIRECTIONS, KitInPlay, say_step, step_help

if TYPE_CHECKING:
    from printkit.event.commands import EventCommand
    from printkit.publish.actions.undo import Direction

_SCORE = re.compile(r"\d+ ?[-–—−:/x] ?\d+.*|(?i:draw|double.loss|clear)|ID")


@click.group()
def event() -> None:
    """Run an event: enter results, pair rounds, and handle who comes and goes.

    The kit need not be named where this folder has one event. A player is named by the first letters of their name.

    \b
    Examples:
      printkit event result 3 ann 2-1
      printkit event pair
    """


def _result(words: tuple[str, ...], round: int | None, correction: bool) -> EventCommand:
    from printkit.event.commands import EnterResult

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


@recording_command("result")
@click.argument("words", metavar="[TABLE] [NAME]... [SCORE]", nargs=-1, required=True)
@round_option("the round in play")
def result(words: tuple[str, ...], round: int | None) -> EventCommand:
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


@recording_command("correct")
@click.argument("words", metavar="[TABLE] [NAME]... [SCORE]", nargs=-1, required=True)
@round_option("the round in play, or the last in which the named player has a result")
def correct(words: tuple[str, ...], round: int | None) -> EventCommand:
    """Replace or clear a result. Rounds that are paired stand.

    \b
    Examples:
      printkit event correct 3 bo 2-1 --round 1
      printkit event correct 3 clear
    """
    return _result(words, round, correction=True)


@event_command("status")
def status(play: KitInPlay, as_json: bool) -> None:
    """Say how the event stands, and list the tables that have no result yet.

    \b
    Example:
      printkit event status
    """
    from printkit.cli.event_summary import event_state, say_next, tables_out

    plan = play.status()
    say_step("", plan.moves.forward)
    say_next(event_state(plan.state), as_json, tables_out(event_state(plan.state)))


@recording_command("pair")
@click.option("--again", is_flag=True, help="Pair afresh a round that has no results yet.")
def pair(again: bool) -> EventCommand:
    """Pair the next round, or make the top cut.

    \b
    Example:
      printkit event pair
    """
    from printkit.event.commands import PairRound

    return PairRound(again)


@event_command("standings")
def standings(play: KitInPlay, as_json: bool) -> None:
    """Show the standings, and draw their sheet.

    \b
    Example:
      printkit event standings
    """
    from printkit.cli.event_summary import event_state, say_next, say_to_print, standings_table

    built = play.draw()
    say_step("", built.moves)
    say_to_print(play, built, wanted=("standings", "bracket"))
    say_next(event_state(built.state), as_json, standings_table(event_state(built.state)))


def _stepping(direction: Direction) -> click.Command:
    def step(play: KitInPlay, as_json: bool) -> None:
        from printkit.cli.event_summary import event_state, say_next, say_to_print

        play.undo_or_redo(direction)
        built = play.draw()
        say_step("", built.moves)
        say_to_print(play, built)
        say_next(event_state(built.state), as_json)

    step.__doc__ = step_help(direction, f"printkit event {direction}")
    return event_command(direction)(step)


_OUT_HELP = "List the tables that have no result yet, as status does.\n\n\b\nExample:\n  printkit event out"
_out = click.Command("out", callback=status.callback, params=status.params, help=_OUT_HELP)
for _command in (result, correct, status, _out, pair, standings, *map(_stepping, DIRECTIONS), *event_players.COMMANDS):
    event.add_command(_command)
