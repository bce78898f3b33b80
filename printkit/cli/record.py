"""The `printed`, `undo` and `redo` commands."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.step_commands import DIRECTIONS, KitInPlay, step_help
from printkit.cli.terminal import TerminalReport, out_option, part_names, plain, say
from printkit.common.report import listed

if TYPE_CHECKING:
    from printkit.publish.actions.undo import Direction


@click.command()
@click.argument("kit")
@click.option("--only", metavar="PART,...", multiple=True, help="These parts, which may be optional ones.")
@out_option
def printed(kit: str, only: tuple[str, ...], out: Path | None) -> None:
    """Put what the last build's print jobs hold into the box. Later builds ask only for what it lacks.

    \b
    Example:
      printkit printed friday.toml
    """
    from printkit.publish.actions.mark_printed import mark_printed
    from printkit.reading.files import Files

    folder, parts = mark_printed(kit, out, Files(), TerminalReport(), part_names(only))
    if parts:
        say(plain(f"In the box, from {folder}: {listed(parts)}. Later builds put what it lacks in changes.pdf."))
    else:
        say("The last build had nothing to print.")


def _stepping(direction: "Direction") -> click.Command:
    @click.command(direction, help=step_help(direction, f"printkit {direction} friday.toml"))
    @click.argument("kit")
    @out_option
    def step(kit: str, out: Path | None) -> None:
        if (
            earlier := KitInPlay(kit, out, True, TerminalReport())
            .undo_or_redo(direction, keep_first=False)
            .record.to_undo()
        ):
            say(plain(f"Next to undo: {earlier.what}"))
        say("The sheets are as they were until you build again.")

    return step


undo, redo = map(_stepping, DIRECTIONS)
