"""The event's commands about players and their seats."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.event_shared import recording_command, round_option

if TYPE_CHECKING:
    from printkit.event.commands import EventCommand

_name_argument = click.argument("name", nargs=-1, required=True)
_reseat_option = click.option("--reseat", is_flag=True, help="Move players out of games under way, to even the tables.")


@recording_command("add")
@_name_argument
@click.option("--team", default="", metavar="TEAM", help="By default, drawn if the game needs one.")
@click.option("--deck", metavar="FILE", type=click.Path(path_type=Path), help="Their decklist.")
@round_option("the first that has no results yet")
@_reseat_option
def add(name: tuple[str, ...], team: str, deck: Path | None, round: int | None, reseat: bool) -> EventCommand:
    """Add a late player, by their whole name.

    \b
    Example:
      printkit event add Lee Park
    """
    from printkit.event.commands import AddPlayer

    return AddPlayer(" ".join(name), team, str(deck.absolute()) if deck else "", round, reseat=reseat)


@recording_command("drop")
@_name_argument
@round_option("they miss the first round that has no results yet")
@_reseat_option
def drop(name: tuple[str, ...], round: int | None, reseat: bool) -> EventCommand:
    """Take a player out. Their results stand.

    \b
    Example:
      printkit event drop bo
    """
    from printkit.event.commands import DropPlayer

    return DropPlayer(" ".join(name), round, reseat=reseat)


@recording_command("back")
@_name_argument
@round_option("the first that has no results yet")
@_reseat_option
def back(name: tuple[str, ...], round: int | None, reseat: bool) -> EventCommand:
    """Bring back a player who dropped.

    \b
    Example:
      printkit event back bo
    """
    from printkit.event.commands import BringBack

    return BringBack(" ".join(name), round, reseat=reseat)


@recording_command("rename")
@click.argument("old")
@_name_argument
def rename(old: str, name: tuple[str, ...]) -> EventCommand:
    """Correct a late player's name, or follow a correction on the roster.

    \b
    Example:
      printkit event rename lee Leigh Park
    """
    from printkit.event.commands import RenamePlayer

    return RenamePlayer(old, " ".join(name))


@recording_command("bye")
@_name_argument
@click.option("--cancel", is_flag=True, help="Take back one that was awarded.")
@round_option("the first that has no results yet")
def bye(name: tuple[str, ...], cancel: bool, round: int | None) -> EventCommand:
    """Move the round's bye to a player, or award them one.

    \b
    Example:
      printkit event bye cy
    """
    from printkit.event.commands import GiveBye

    return GiveBye(" ".join(name), round, cancel)


@recording_command("swap")
@click.argument("name")
@click.argument("other")
@round_option("the round in play")
def swap(name: str, other: str, round: int | None) -> EventCommand:
    """Make two players change places.

    \b
    Example:
      printkit event swap ann di
    """
    from printkit.event.commands import SwapPlayers

    return SwapPlayers(name, other, round)


@recording_command("fix")
@_name_argument
@click.argument("table", type=click.IntRange(0))
def fix(name: tuple[str, ...], table: int) -> EventCommand:
    """Keep a player at one table. Table 0 frees them.

    \b
    Example:
      printkit event fix ann 1
    """
    from printkit.event.commands import FixTable

    return FixTable(" ".join(name), table)


@recording_command("apart")
@click.argument("name")
@click.argument("other")
@click.option("--cancel", is_flag=True, help="Let them meet again.")
def apart(name: str, other: str, cancel: bool) -> EventCommand:
    """Keep two players from meeting, before the cut.

    \b
    Example:
      printkit event apart ann bo
    """
    from printkit.event.commands import KeepApart

    return KeepApart(name, other, cancel)


COMMANDS = (add, drop, back, rename, bye, swap, fix, apart)
