"""printed and undo."""

from pathlib import Path

import click

from printkit.cli.terminal import TerminalReport, out_option, plain, say
from printkit.report import listed


@click.command()
@click.argument("kit")
@out_option
def printed(kit: str, out: Path | None) -> None:
    """Mark the output folder, as it stands, as on paper. Later builds write changes.pdf with only what is new.

    \b
    Example:
      printkit printed friday.toml
    """
    from printkit.publish.marking import mark_printed

    folder, parts = mark_printed(kit, out, TerminalReport())
    say(plain(f"On paper, from {folder}: {listed(parts)}. Later builds put what is new in changes.pdf."))


@click.command()
@click.argument("kit")
@out_option
def undo(kit: str, out: Path | None) -> None:
    """Take back the last change to the kit's record: a draw, a result or a move.

    \b
    Example:
      printkit undo friday.toml
    """
    from printkit.publish import build

    *earlier, step = build.undo(kit, out, TerminalReport()).steps
    say(plain(f"Undid: {step.what}"))
    if step.moves:
        say("If these were done at the table, reverse them:")
    for move in reversed(step.moves):
        say(f"  {plain(move)}")
    if earlier:
        say(plain(f"Next to undo: {earlier[-1].what}"))
    say("The sheets are as they were until you build again.")
