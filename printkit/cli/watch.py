"""build --watch. It polls the few files that a build read, which works with every editor and on network drives."""

import gc
from collections.abc import Callable
from pathlib import Path
from time import sleep, time_ns
from typing import TYPE_CHECKING

from printkit.cli.terminal import say, show_problems
from printkit.common.report import PrintkitError

if TYPE_CHECKING:
    from printkit.reading.files import Files

_POLL_SECONDS = 0.4


def watch(build: Callable[["Files"], None]) -> None:
    from printkit.reading.files import Files

    try:
        while True:
            files, started = Files(), time_ns()
            try:
                build(files)
            except PrintkitError as error:
                if not any(path.exists() for path in files.asked):
                    raise
                show_problems(error.problems)
            gc.collect()
            seen = {path: _changed_at(path) for path in files.asked}
            # A file that was saved during the build may have been read before the save.
            if not any(when and started < when <= time_ns() for when in seen.values()):
                say("Watching for changes. Press Ctrl-C to stop.")
                while all(_changed_at(path) == when for path, when in seen.items()):
                    sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        say("Stopped.")


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
