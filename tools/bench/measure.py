"""`make bench`: time whole processes in turn, and compare their medians with the targets. Needs Linux or macOS."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PRINTKIT = str(Path(sys.executable).with_name("printkit"))

LOSE_A_CARD = [sys.executable, str(HERE / "lose_a_card.py")]


class Job(NamedTuple):
    name: str
    commands: list[list[str]]
    against: str = ""
    most_times: float = 0
    most_mib: float = 0
    # A slow job runs in the first three turns only.
    slow: bool = False
    # A folder that is copied afresh to night/ before each run.
    start: str = ""
    # What is run first, and not timed.
    before: tuple[list[str], ...] = ()


def build(words: str) -> list[list[str]]:
    return [[PRINTKIT, "build", *words.split(), "-o", "out"]]


def event(words: str) -> list[list[str]]:
    return [[PRINTKIT, "event", *words.split(), "--kit", "night/kit.toml", "-o", "night/out"]]


def jobs(peers: Path) -> list[Job]:
    cards = "--only cards --format pdf"
    lost_card = (*build("war-80.toml"), [PRINTKIT, "printed", "war-80.toml", "-o", "out"], LOSE_A_CARD)
    own = [
        Job("bare mat", [[sys.executable, str(HERE / "bare_mat.py")]]),
        Job("bare cards", [[sys.executable, str(HERE / "bare_cards.py")]]),
        Job("--help", [[PRINTKIT, "--help"]], "bare mat", 0.5),
        Job("60 in mat", build("tactics --only mat --format pdf"), "bare mat", 2),
        Job("540 cards", build(f"tactics cards-540.txt {cards}"), "bare cards", 2.5, 100),
        Job("80 regions", build("war-80.toml"), "bare cards", 12, 250),
        Job("80 regions, one card gone", build("war-80.toml"), "bare cards", 2, before=lost_card),
        Job("pair round 40 of 512", event("pair"), "bare cards", 6, start="night-512"),
        Job("a result among 64", event("result 1 2-1"), "bare cards", start="night-64"),
        Job("16 players", build("event-16.toml"), slow=True),
        Job("5,400 cards", build(f"tactics cards-5400.txt {cards}"), "540 cards", 12, slow=True),
        Job("800 regions", build("war-800.toml"), "80 regions", 12, slow=True),
        Job("160 players", build("event-160.toml"), "16 players", 12, slow=True),
    ]
    peer = [str(peers / "python"), str(HERE / "peer.py")]
    if not (peers / "plakativ").exists() or subprocess.run([peer[0], "-c", "import protograf"]).returncode:
        print(f"protograf and plakativ are not in {peers}, so they are left out.", file=sys.stderr)
        return own
    poster = "--size 60inx60in --pagesize letter --border 0.375in --cover-page --cutting-guides --page-numbers"
    tiling = [str(peers / "plakativ"), *poster.split(), "-o", "peer-tiles.pdf", "peer-mat.pdf"]
    return [
        *own,
        Job("protograf and plakativ: mat", [[*peer, "mat"], tiling], "bare mat", slow=True),
        Job("protograf: 540 cards", [[*peer, "cards"]], "bare cards", slow=True),
    ]


def measure(job: Job) -> tuple[float, float]:
    """Seconds, and peak memory in MiB, into an empty output folder and with no record, unless `before` makes them."""
    shutil.rmtree("out", ignore_errors=True)
    for record in Path().glob("*.record.json"):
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
    return time.perf_counter() - started, peak / (1 << (20 if sys.platform == "darwin" else 10))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=15)
    parser.add_argument("--peers", type=Path, default=sys.prefix, help="a virtual environment with the peers")
    options = parser.parse_args()
    chosen = jobs(options.peers.resolve() / "bin")
    runs: dict[str, list[tuple[float, float]]] = {job.name: [] for job in chosen}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(PRINTKIT_OFFLINE="1", PRINTKIT_HOME=folder)
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, HERE / "inputs.py"], check=True)
        shutil.copy("box-80.csv", "box-80-whole.csv")
        for turn in range(options.turns):
            for job in (job for job in chosen if turn < 3 or not job.slow):
                runs[job.name].append(measure(job))
                if job.name == "540 cards":
                    megabytes = Path("out/cards.pdf").stat().st_size / 1e6
    seconds = {name: statistics.median(run[0] for run in its) for name, its in runs.items()}
    print("| Job | Time | Peak memory | Ratio | Target |\n|---|---|---|---|---|")
    for job in chosen:
        mib, ratio = max(run[1] for run in runs[job.name]), seconds[job.name] / seconds[job.against or job.name]
        met = ratio <= job.most_times and mib <= (job.most_mib or mib)
        target = f"{job.most_times:g} ×" + f", {job.most_mib:g} MiB" * bool(job.most_mib)
        cells = [
            job.name,
            f"{seconds[job.name]:.2f} s",
            f"{mib:.0f} MiB",
            f"{ratio:.2f} × {job.against}" * bool(job.against),
        ]
        print("|", " | ".join([*cells, f"{target}: {'met' if met else 'MISSED'}" * bool(job.most_times)]), "|")
    print(
        f"\nThe 540 cards make {megabytes:.2f} MB of PDF. The target is 1 MB: {'met' if megabytes <= 1 else 'MISSED'}."
    )


if __name__ == "__main__":
    main()
