"""Running jobs on every core. Workers are forked, so that they have the whole plan without its being sent."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from printkit.report import PrintkitError

T = TypeVar("T")
# Fewer do not repay starting the workers, and more workers only use up memory.
_FEWEST_JOBS, _MOST_WORKERS = 3, 4
# Empty, except in a worker.
_inherited: list[Callable[[], Any]] = []


@contextmanager
def results_of(jobs: Sequence[Callable[[], T]], size: Callable[[int], float] = lambda _: 0) -> Iterator[Iterator[T]]:
    """In order. No job is still running after the block.

    Jobs start from the largest, by the `size` of each number, so that no worker is left with a long one at the end.
    """
    workers = min(_cores(), _MOST_WORKERS) if len(jobs) >= _FEWEST_JOBS else 1
    if workers == 1:
        yield (job() for job in jobs)
        return
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others, numbers = set(multiprocessing.active_children()), range(len(jobs))
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (jobs,)) as pool:
        try:
            started = {number: pool.submit(_run, number) for number in sorted(numbers, key=size, reverse=True)}
            yield (started.pop(number).result() for number in numbers)
        except BrokenProcessPool as error:
            raise PrintkitError(
                "The build was stopped, perhaps for lack of memory. Use --only, or split it."
            ) from error
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def _cores() -> int:
    """Forking is safe only on Linux, and only where no other thread might hold a lock."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    import multiprocessing

    return len(os.sched_getaffinity(0)) if multiprocessing.parent_process() is None else 1


def _start_worker(jobs: Sequence[Callable[[], object]]) -> None:
    _inherited.extend(jobs)
    # The build itself answers these, and stops its workers.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_build, daemon=True).start()


def _end_with_the_build() -> None:
    from multiprocessing import parent_process

    if build := parent_process():
        build.join()
        os._exit(1)


def _run(number: int) -> Any:
    return _inherited[number]()
