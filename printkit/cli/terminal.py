"""Talking to the terminal. Messages go to stderr, and results to stdout."""

import signal
import sys
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from printkit.common.report import PrintkitError, Problem, Report, counted

offline_option = click.option("--offline", is_flag=True, help="Never ask Scryfall.")
out_option = click.option(
    "-o", "--out", metavar="DIR", type=click.Path(path_type=Path), help="The output folder. Default: output/<kit name>."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class ErrorReportingGroup(click.Group):
    """A click group that turns a `PrintkitError` into a message and exit status 1."""

    def invoke(self, ctx: click.Context) -> Any:
        if threading.current_thread() is threading.main_thread():
            # SIGTERM, or the terminal closing, cleans up just as Ctrl-C does.
            for stop in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)):
                if signal.getsignal(stop) != signal.SIG_IGN:
                    signal.signal(stop, signal.default_int_handler)
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except PrintkitError as error:
            show_problems(error.problems)
            ctx.exit(1)


class TerminalReport(Report):
    def show_note(self, note: Problem) -> None:
        say(click.style("note: ", fg="yellow") + plain(str(note)))

    def progress(self, step: str) -> None:
        say(click.style(f"{plain(step)}…", dim=True))


def say(message: str = "") -> None:
    click.echo(message, err=True)


def plain(text: str) -> str:
    """The text with unprintable characters escaped, so that a file's name cannot control the terminal."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def show_problems(problems: Sequence[Problem]) -> None:
    for problem in problems:
        say(click.style("error: ", fg="red", bold=True) + "\n".join(map(plain, problem.lines())))
    if len(problems) > 1:
        say(f"{counted(len(problems), 'problem')}.")


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, indent=1))


def table(header: Sequence[str], rows: Iterable[Sequence[object]], right: Iterable[int] = ()) -> str:
    """The rows as text in aligned columns. The columns whose indices are in `right` are flush right."""
    lines = [list(header), *([plain(str(cell)) for cell in row] for row in rows)]
    widths, numeric = [max(map(len, column)) for column in zip(*lines, strict=True)], set(right)
    text = [
        "  ".join(cell.rjust(widths[i]) if i in numeric else cell.ljust(widths[i]) for i, cell in enumerate(line))
        for line in lines
    ]
    return "\n".join([click.style(text[0].rstrip(), bold=True), *(line.rstrip() for line in text[1:])])


def part_names(given: Sequence[str]) -> tuple[str, ...]:
    """The part names in all the --only options, each of which is a comma-separated list."""
    return tuple(name.strip().lower() for names in given for name in names.split(",") if name.strip())
