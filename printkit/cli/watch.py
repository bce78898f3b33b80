"""build --watch. It polls the few files that a build read, which works with every editor and on network drives."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from time import sleep, time_ns

from printkit.cli.terminal import TerminalReport, say, show_problems
from printkit.report import PrintkitError, Report

_POLL_SECONDS = 0.4


def watch(build: Callable[[Report], None]) -> None:
    try:
        while True:
            report, started = TerminalReport(), time_ns()
            try:
                build(report)
            except PrintkitError as error:
                if not report.inputs:
                    raise
                show_problems(error.problems)
            seen = {path: _changed_at(path) for path in report.inputs}
            # A file that was saved during the build may have been read before the save.
            if not any(when and started < when <= time_ns() for when in seen.values()):
                say("Watching for changes. Press Ctrl-C to stop.")
                while all(_changed_at(path) == when for path, when in seen.items()):
                    sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        say("Stopped.")


def _changed_at(path: PathLike[str]) -> int | None:
    try:
        return Path(path).stat().st_mtime_ns
    except OSError:
        return None
