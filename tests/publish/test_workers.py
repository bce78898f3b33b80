"""Parts are drawn by workers, which a test can have only in a process of its own."""

import os
import signal
import subprocess
import sys
import textwrap

import pytest
from support import snapshot, write

pytestmark = pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
# A shell that runs the tests in the background has told them to ignore Ctrl-C.
START = """import os, signal, time
from printkit.publish.staging.workers import results_of
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


def python(code, **options):
    """It returns only once every process that holds its output has ended."""
    command = [sys.executable, "-c", START + textwrap.dedent(code)]
    return subprocess.run(command, capture_output=True, text=True, timeout=100, **options)


def test_jobs_run_elsewhere_and_come_back_in_order():
    code = """
        with results_of([lambda number=number: (number, os.getpid()) for number in range(6)]) as results:
            numbers, workers = zip(*results)
        print(numbers, os.getpid() in workers)
    """
    assert python(code).stdout == "(0, 1, 2, 3, 4, 5) False\n"


def test_the_largest_job_starts_first():
    code = """
        with results_of([time.monotonic] * 9, lambda number: number) as results:
            starts = list(results)
        print(starts.index(min(starts)) > 4)
    """
    assert python(code).stdout == "True\n"


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_no_worker_outlives_a_stopped_build(stop):
    stop = getattr(signal, stop)
    code = f"""
        with results_of([os.getpid, *[lambda: time.sleep(1000)] * 3]) as results:
            next(results)
            os.kill(os.getpid(), {int(stop)})
            next(results)
    """
    assert python(code).returncode == -stop


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", "lack of memory"),
        ("open('/dev/full', 'wb', 0).write(b'x')", "Free some disk space"),
    ],
)
def test_a_worker_that_fails_leaves_the_folder_whole(run, fault, words):
    write("kit.toml", 'variant = "star"\n')
    run("build", "kit.toml", "--format", "pdf")
    write("kit.toml", 'variant = "star"\ntitle = "New"\n')
    before = snapshot(".")
    code = f"""
        from printkit.cli import main
        from printkit.publish.staging import render_parts
        render_parts.built_part = lambda part, printout: {fault}
        main(["build", "kit.toml", "--format", "pdf"])
    """
    result = python(code)
    assert (result.returncode, words in result.stderr, "Traceback" in result.stderr) == (1, True, False)
    assert snapshot(".") == before


def test_an_interrupt_at_any_moment_ends_the_jobs():
    """Large results keep the workers writing, which is when a shared queue would be left locked."""
    code = """
        import multiprocessing, random
        signal.signal(signal.SIGALRM, lambda *_: os.kill(os.getpid(), signal.SIGINT))
        moments, stops = random.Random(1), 0
        for _ in range(150):
            try:
                signal.setitimer(signal.ITIMER_REAL, moments.uniform(0.02, 0.04))
                with results_of([lambda: bytes(300_000)] * 2_000) as results:
                    for result in results:
                        pass
                time.sleep(100)
            except KeyboardInterrupt:
                stops += 1
        print(stops, multiprocessing.active_children())
    """
    assert python(code).stdout == "150 []\n"
