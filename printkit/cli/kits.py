"""The commands that work on kit files: `build`, `check`, `init` and `schema`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from printkit.cli.summary import summarise
from printkit.cli.terminal import (
    TerminalReport,
    json_option,
    offline_option,
    out_option,
    part_names,
    plain,
    print_json,
    say,
)
from printkit.cli.watch import watch
from printkit.common.remedies import OPTION_KEYS
from printkit.common.report import PrintkitError, counted
from printkit.variants import STARTERS

if TYPE_CHECKING:
    from printkit.pipeline.loading import Request

_SHOPS = ["game-crafter", "mpc", "playmat", "silhouette", "cricut", "none"]


def _complete_kit(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    starters = [CompletionItem(name) for name in STARTERS if name.startswith(typed)]
    return starters if typed and starters else [*starters, CompletionItem(typed, type="file")]


def _one_collection(ctx: click.Context, parameter: click.Parameter, files: tuple[str, ...]) -> str | None:
    """Refuses a second file, since click would keep the last, and cards in the first would be printed."""
    if len(set(files)) > 1:
        raise click.BadParameter("It takes one collection. Put them together in one file.")
    return files[0] if files else None


def _kit_arguments(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the arguments and options that `build` and `check` share."""
    decorators = [
        click.argument("kit", shell_complete=_complete_kit),
        click.argument("decks", metavar="[DECK]...", nargs=-1, type=click.Path(path_type=Path, readable=False)),
        click.option("--paper", metavar="P", help='letter, legal, tabloid, a5 to a0, or a size such as "250x350mm".'),
        click.option("--square", metavar="LENGTH", help="The side of one square. 1.5in fits a kitchen table."),
        click.option("--table", metavar="SIZE", help="Fit the board and pieces to a table, such as 90x140cm."),
        click.option("--margin", metavar="LENGTH", help="The border that the printer cannot reach, all round."),
        click.option("--seed", type=int, help="Another map, deal, seating or schedule."),
        click.option("--ink", type=click.Choice(["full", "low", "mono"], False), help="Fewer tints, or black alone."),
        click.option("--printer", metavar="NAME", help='Apply a profile saved by "printkit calibrate".'),
        click.option("--roll", metavar="WIDTH", help="Also write the board as strips for roll paper."),
        click.option("--for", type=click.Choice(_SHOPS, False), help="Also write a shop's or cutter's files."),
        click.option("--dpi", type=int, help="The resolution of PNG pictures. By default, 300."),
        click.option("--cut-on-grid", is_flag=True, default=None, help="Keep seams out of the squares."),
        click.option("--allow-unknown", is_flag=True, default=None, help="Print write-in cards for unknown names."),
        click.option("--playtest/--no-playtest", default=None, help="Add a playable card for each copy in the decks."),
        click.option("--pictures/--no-pictures", default=None, help="Use Scryfall's pictures on cards and counters."),
        click.option(
            "--owned",
            metavar="FILE",
            multiple=True,
            callback=_one_collection,
            help="Print only the playtest cards that this collection lacks.",
        ),
        click.option("--tokens/--no-tokens", default=None, help="Add playtest cards for the decks' tokens."),
        click.option("--set", "extra", metavar="KEY=VALUE", multiple=True, help="Set any key: cards.backs=true."),
        click.option("--only", metavar="PART,...", multiple=True, help="These parts. Others stay unless out of date."),
        click.option("--redraw", is_flag=True, help="Draw afresh whatever has not been played yet."),
        click.option("--forget", is_flag=True, help="Drop the options and files that a kit in use has kept."),
        click.option("--trust-record", is_flag=True, help="Go on from the record, though it is an older copy."),
        out_option,
        offline_option,
    ]
    for decorate in reversed(decorators):
        command = decorate(command)
    return command


def _request(kit: str, decks: tuple[Path, ...], options: dict[str, Any]) -> Request:
    from printkit.pipeline.loading import Request

    only = part_names(options["only"])
    flags = {name: options[name] for name in ("offline", "redraw", "forget", "trust_record")}
    return Request(kit, decks, _settings(options), only=only, **flags)


def _settings(options: dict[str, Any]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for pair in options["extra"]:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} needs a value, as in cards.backs=true.", param_hint="--set")
        settings[key.strip().lower().replace("-", "_")] = value
    given = {key: options[option[2:].replace("-", "_")] for option, key in OPTION_KEYS.items()}
    return settings | {key: value for key, value in given.items() if value is not None}


@click.command()
@_kit_arguments
@click.option("--format", type=click.Choice(["pdf", "svg", "png", "both"], False), default="both", show_default=True)
@click.option("--watch", "watching", is_flag=True, help="Build again whenever the kit or a deck changes.")
def build(kit: str, decks: tuple[Path, ...], out: Path | None, format: str, watching: bool, **options: Any) -> None:
    """Write a kit as PDF and SVG, or as PNG.

    KIT is a kit file or a starter: tactics, zones, war, allegiances, emperor, star, two-headed-giant, commander, magic,
    tournament or playtest. DECK files take the place of the kit's decks; for war, they are collections to pool.

    \b
    Examples:
      printkit build tactics my-deck.txt your-deck.txt --square 1.5in
      printkit build playtest my-deck.txt --pictures
      printkit build friday.toml --only cards,counters --paper a4
      printkit build friday.toml --for game-crafter
    """
    from printkit.publish.actions.build import build_into
    from printkit.reading.files import Files

    request = _request(kit, decks, options)

    def once(files: Files) -> None:
        summarise(build_into(out, request, format, files, TerminalReport()))

    if not watching:
        once(Files())
    elif "-" in (kit, *map(str, decks)):
        raise click.UsageError("--watch needs files, and cannot follow standard input.")
    else:
        watch(once)


@click.command()
@_kit_arguments
@json_option
def check(kit: str, decks: tuple[Path, ...], out: Path | None, as_json: bool, **options: Any) -> None:
    """Check a kit and its decks without writing anything, naming every problem at once.

    \b
    Example:
      printkit check friday.toml
    """
    from printkit.publish.actions.build import check as check_kit
    from printkit.reading.files import Files

    problems = check_kit(out, _request(kit, decks, options), Files(), TerminalReport())
    if as_json:
        print_json({"problems": [problem.facts() for problem in problems]})
    if problems:
        raise PrintkitError(problems)
    say("No problems found.")


@click.command()
@click.argument("variant", type=click.Choice(STARTERS, False))
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def init(variant: str, folder: Path) -> None:
    """Copy a commented starter kit, with its decks, to edit.

    \b
    Example:
      printkit init zones friday
    """
    from printkit.pipeline.starters import copy_starter

    kit, *others = copy_starter(variant, folder)
    say(f"Wrote {plain(str(kit))} and {counted(len(others), 'more file')}. Edit it, then run:")
    say(f"  printkit build {plain(str(kit))}")


@click.command()
def schema() -> None:
    """Print the kit file's JSON Schema, which editors use to complete it.

    \b
    Example:
      printkit schema > kit.schema.json
    """
    from printkit.pipeline import starters

    print_json(starters.schema())
