"""Running jobs on every core. Workers are forked, so that they have the whole plan without its being sent."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from printkit.common.report import PrintkitError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
# Fewer jobs do not repay starting the workers, and more workers only use up memory.
_FEWEST_JOBS, _MOST_WORKERS = 3, 4


@contextmanager
def results_of(jobs: Sequence[Callable[[], T]], size: Callable[[int], float] = lambda _: 0) -> Iterator[Iterator[T]]:
    """Yields the jobs' results in order. No job is still running after the block.

    The largest jobs start first, by the `size` of each index, so that no worker is left with a long one at the end.
    Each worker has a pipe of its own, so it can be killed at any moment: a pool's shared queue would then hang.
    """
    count = min(_cores(), _MOST_WORKERS, len(jobs)) if len(jobs) >= _FEWEST_JOBS else 1
    if count == 1:
        yield (job() for job in jobs)
        return
    import multiprocessing

    fork, workers, pipes = multiprocessing.get_context("fork"), [], []
    try:
        # Only the main process handles these signals, and it stops the workers. They inherit the mask, and keep it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
        try:
            for _ in range(count):
                ours, theirs = fork.Pipe()
                worker = fork.Process(target=_work, args=(jobs, theirs))
                worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        yield _gathered(pipes, sorted(range(len(jobs)), key=size, reverse=True))
    finally:
        for worker in workers:
            worker.kill()
        for worker, pipe in zip(workers, pipes, strict=True):
            worker.join()
            pipe.close()


def _gathered(pipes: Sequence["Connection"], order: Sequence[int]) -> Iterator[Any]:
    from multiprocessing.connection import wait

    waiting, idle = list(reversed(order)), list(pipes)
    running: dict[Any, int] = {}
    done: dict[int, tuple[Any, Exception | None]] = {}
    for number in range(len(order)):
        try:
            while number not in done:
                while idle and waiting:
                    pipe = idle.pop()
                    running[pipe] = waiting.pop()
                    pipe.send(running[pipe])
                ready = wait(list(running))
                for pipe in (pipe for pipe in pipes if pipe in ready):
                    done[running.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
        except (EOFError, OSError) as lost:
            raise PrintkitError("The build was stopped, perhaps for lack of memory. Split the kit.") from lost
        result, error = done.pop(number)
        if error:
            raise error
        yield result


def _cores() -> int:
    """The number of cores to use. Forking is safe only on Linux, and only where no other thread might hold a lock."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    import multiprocessing

    return len(os.sched_getaffinity(0)) if multiprocessing.parent_process() is None else 1


def _work(jobs: Sequence[Callable[[], object]], pipe: "Connection") -> None:
    threading.Thread(target=_end_with_the_build, daemon=True).start()
    while True:
        job = jobs[pipe.recv()]
        try:
            pipe.send((job(), None))
        except Exception as error:
            pipe.send((None, error))


def _end_with_the_build() -> None:
    from multiprocessing import parent_process

    if build := parent_process():
        build.join()
        os._exit(1)
