"""The `box` commands: see what a group has printed, and correct that list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.step_commands import DIRECTIONS
from printkit.cli.terminal import TerminalReport, json_option, out_option, plain, print_json, say, table
from printkit.common import limits
from printkit.common.report import listed

if TYPE_CHECKING:
    from printkit.publish.actions.list_box import PieceGroup
    from printkit.publish.actions.undo import Direction

_THEN_BUILD = "The next build of a kit that needs it puts it in changes.pdf."
_COPIES = click.IntRange(1, limits.PLAYERS)


def _in_a_folder(command: Callable[..., None]) -> Callable[..., None]:
    kind = click.Path(exists=True, file_okay=False, path_type=Path)
    about = "The folder of the kits. By default, this one."
    return click.option("--in", "folder", metavar="DIR", default=".", type=kind, help=about)(command)


def _box_in(folder: Path) -> Path:
    from printkit.publish.storage.migration.conversion import convert_older_kits
    from printkit.saved.box import BOX_FILE

    convert_older_kits(folder, TerminalReport())
    return folder / BOX_FILE


@click.group(invoke_without_command=True)
@_in_a_folder
@click.option("--all", "every_piece", is_flag=True, help="List every piece, with its id.")
@json_option
@click.pass_context
def box(context: click.Context, folder: Path, every_piece: bool, as_json: bool) -> None:
    """Show what the kits of a folder have printed, or correct it.

    \b
    Examples:
      printkit box
      printkit box own friday.toml mat --copies 8
      printkit box lost "Serra Angel counter 12b"
    """
    if context.invoked_subcommand:
        if folder != Path():
            raise click.UsageError(f"Put --in after {context.invoked_subcommand}.")
        return
    import msgspec

    from printkit.publish.actions.list_box import contents_of_box
    from printkit.reading.files import Files
    from printkit.saved.box import read_box

    held = contents_of_box(read_box(_box_in(folder), Files()))
    sections = {"Set": held.sets, "Table pieces": held.table_pieces, "Paperwork of": held.paperwork}
    if as_json:
        print_json(msgspec.to_builtins(held))
    elif not any(sections.values()):
        say('The box is empty. After you print a kit, run "printkit printed KIT".')
    else:
        show = _every_piece if every_piece else _summary
        click.echo("\n\n".join(show(title, groups) for title, groups in sections.items() if groups))


def _summary(title: str, groups: Sequence[PieceGroup]) -> str:
    def about(group: PieceGroup) -> str:
        if title != "Table pieces":
            return listed(group.parts) + (f", for {group.file}" if group.file else "")
        first = [piece.name if piece.copies == 1 else f"{piece.name} ×{piece.copies}" for piece in group.pieces[:3]]
        return ", ".join(first) + (", …" if len(group.pieces) > len(first) else "")

    return table((title, "Pieces", ""), [(group.name, group.count, about(group)) for group in groups], right=(1,))


def _every_piece(title: str, groups: Sequence[PieceGroup]) -> str:
    rows = [
        (group.name, each.id, each.copies, each.name + (f", less page {listed(lost)}" if lost else ""), each.kit)
        for group in groups
        for each in group.pieces
        for lost in [each.lost_pages]
    ]
    return table((title, "Id", "Copies", "Piece", "Printed for"), rows, right=(2,))


@box.command()
@click.argument("kit")
@click.argument("part")
@click.option("--copies", type=_COPIES, metavar="N", help="By default, as many as the kit needs.")
@out_option
def own(kit: str, part: str, copies: int | None, out: Path | None) -> None:
    """Say that you already have a part of a kit, so that it is not asked for.

    \b
    Example:
      printkit box own friday.toml mat --copies 8
    """
    from printkit.pipeline.loading import Request
    from printkit.publish.actions.edit_box import own_part
    from printkit.publish.storage.paths import paths_for
    from printkit.reading.files import Files
    from printkit.saved.record import read_head
    from printkit.variants.setup import StatusCommand

    # A kit that has been built is taken as it was last built, with its options.
    is_built = read_head(paths_for(kit, out, Files()).record).kit
    request = Request(kit, command=StatusCommand() if is_built else None)
    say(plain(own_part(request, part.strip().lower(), copies, out, Files(), TerminalReport())))


@box.command()
@click.argument("name", nargs=-1)
@click.option("--deck", metavar="DECK", default="", help="Look in this deck's set. With no NAME, all of it is lost.")
@click.option("--copies", type=_COPIES, metavar="N", help="How many are lost. By default, one.")
@click.option("--page", "pages", type=int, metavar="N", multiple=True, help="Only this tile of a board, or page.")
@_in_a_folder
def lost(name: tuple[str, ...], deck: str, copies: int | None, pages: tuple[int, ...], folder: Path) -> None:
    """Say that a piece is lost, so that it is printed again. NAME is a piece, its first letters or id, or a part.

    \b
    Examples:
      printkit box lost "Serra Angel counter 12b" --deck wardens
      printkit box lost mat --page 5
    """
    from printkit.publish.actions.edit_box import lose

    if not (typed := " ".join(name).strip()) and not deck:
        raise click.UsageError("Name what is lost, or give --deck.")
    say(plain(f"{lose(_box_in(folder), typed, deck, copies, pages)} {_THEN_BUILD}"))


@box.command()
@click.argument("deck")
@_in_a_folder
def recolour(deck: str, folder: Path) -> None:
    """Give a deck's set a colour and pattern that no other has. Its pieces are then printed again.

    \b
    Example:
      printkit box recolour wardens
    """
    from printkit.publish.actions import edit_box

    say(plain(f"{edit_box.recolour(_box_in(folder), deck)} The next build puts its pieces in changes.pdf."))


def _stepping(direction: Direction) -> click.Command:
    what = "Take back the last change to the box." if direction == "undo" else "Take back an undo."

    @click.command(direction, help=f"{what}\n\n\b\nExample:\n  printkit box {direction}")
    @_in_a_folder
    def step(folder: Path) -> None:
        from printkit.publish.actions.edit_box import step_box

        say(plain(f"{'Undid' if direction == 'undo' else 'Redid'}: {step_box(_box_in(folder), direction)}"))

    return step


for _direction in DIRECTIONS:
    box.add_command(_stepping(_direction))
