"""The command line. Each command imports what it needs only when it runs, so that --help is instant."""

import atexit
import gc
import os
from collections import UserDict
from importlib import import_module
from typing import Any, cast

import click

from printkit import __version__
from printkit.cli.terminal import ErrorReportingGroup
from printkit.common.garbage_collection import COLLECTION_THRESHOLD

# The module that each command is in.
_MODULES = {
    **dict.fromkeys(("build", "check", "init", "schema"), "kits"),
    **dict.fromkeys(("deck", "stats"), "decks"),
    **dict.fromkeys(("printed", "undo", "redo"), "record"),
    **{name: name for name in ("box", "calibrate", "campaign", "cards", "event", "web")},
}


class _ImportedOnUse(UserDict[str, Any]):
    def __getitem__(self, command: str) -> Any:
        return getattr(import_module(f"{__name__}.{self.data[command]}"), command)


@click.group(
    cls=ErrorReportingGroup,
    commands=_ImportedOnUse(_MODULES),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="printkit")
def main() -> None:
    """Print everything needed to play Magic: The Gathering as a board game.

    \b
    Examples:
      printkit build tactics my-deck.txt your-deck.txt
      printkit init war campaign
    """


def run() -> None:
    """The program's entry point."""
    gc.set_threshold(COLLECTION_THRESHOLD)
    status = 1
    # Skip the interpreter's teardown, which also wastes time. This handler is registered first, so it runs last.
    atexit.register(lambda: os._exit(status))
    try:
        main(prog_name="printkit")
    except SystemExit as stop:
        status = cast(int, stop.code)
        raise
