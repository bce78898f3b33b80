"""`make bench`: time whole processes in turn, and compare their medians with the targets. Needs Linux or macOS."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from jobs import Job, installed_release, own_jobs, peer_jobs, script

# What browser.py times, and the most that each may take of the bare cards' time.
IN_THE_BROWSER = {"browser: a deck's edit shows": 0.9, "browser: a result among 64": 0.23}


class Run(NamedTuple):
    seconds: float
    mib: float


def measure(job: Job) -> Run:
    """Into an empty output folder and with no record, unless `before` makes them."""
    shutil.rmtree("out", ignore_errors=True)
    for record in (*Path().glob("*.record.json"), *Path().glob("printkit-box.json")):
        record.unlink()
    shutil.copy("box-80-whole.csv", "box-80.csv")
    for command in job.before:
        subprocess.run(command, check=True, capture_output=True)
    if job.start:
        shutil.rmtree("night", ignore_errors=True)
        shutil.copytree(job.start, "night")
    started, peak = time.perf_counter(), 0
    for command in job.commands:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"Failed: {' '.join(command)}")
        peak = max(peak, usage.ru_maxrss)
    return Run(time.perf_counter() - started, peak / (1 << (20 if sys.platform == "darwin" else 10)))


def table_row(job: Job, runs: dict[str, list[Run]]) -> str:
    seconds, mib = statistics.median(run.seconds for run in runs[job.name]), max(run.mib for run in runs[job.name])
    ratio = target = ""
    if job.against:
        times = seconds / statistics.median(run.seconds for run in runs[job.against])
        ratio = f"{times:.2f} × {job.against.removeprefix(f'{job.name} in ')}"
        if job.most_times:
            memory = f", {job.most_mib:g} MiB" if job.most_mib else ""
            is_met = times <= job.most_times and mib <= (job.most_mib or mib)
            target = f"{job.most_times:.2g} ×{memory}: {'met' if is_met else 'MISSED'}"
    return f"| {job.name} | {seconds:.2f} s | {mib:.0f} MiB | {ratio} | {target} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--peers", type=Path, default=sys.prefix, help="a virtual environment with the peers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        chosen = [*own_jobs(installed_release(Path(folder, "release"))), *peer_jobs(options.peers.resolve() / "bin")]
        runs: dict[str, list[Run]] = {job.name: [] for job in chosen}
        os.chdir(folder)
        os.environ.update(PRINTKIT_OFFLINE="1", PRINTKIT_HOME=folder)
        # An installed package has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # In processes of their own, since a child's peak memory starts from its parent's.
        subprocess.run(script("inputs.py")[0], check=True)
        subprocess.run(script("fill_picture_cache.py")[0], check=True)
        shutil.copy("box-80.csv", "box-80-whole.csv")
        for turn in range(options.turns):
            for job in (job for job in chosen if turn < 3 or not job.slow):
                runs[job.name].append(measure(job))
                if job.name == "540 cards":
                    megabytes = Path("out/cards.pdf").stat().st_size / 1e6
        *timed, memory = json.loads(subprocess.check_output(script("browser.py")[0]))
    for (name, most), (seconds, mib) in zip(IN_THE_BROWSER.items(), timed, strict=True):
        chosen.append(Job(name, [], "bare cards", most))
        runs[name] = [Run(seconds, mib)]
    print("| Job | Time | Peak memory | Ratio | Target |\n|---|---|---|---|---|")
    print("\n".join(table_row(job, runs) for job in chosen))
    print(f"\nThe 540 cards make {megabytes:.2f} MB of PDF, and the target is 1 MB.")
    print(f"The page's server holds {memory[0]:.0f} MiB after 20 edits, and {memory[1]:.0f} MiB after 200 more.")


if __name__ == "__main__":
    main()
