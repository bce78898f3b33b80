"""What the benchmark times, and each job's target."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PRINTKIT = str(Path(sys.executable).with_name("printkit"))
Command = list[str]
# The last release, which the benchmark installs from git.
RELEASE = "036c63d"


class Job(NamedTuple):
    name: str
    commands: list[Command]
    against: str = ""
    most_times: float = 0
    most_mib: float = 0
    # A slow job runs in the first three turns only.
    slow: bool = False
    # A folder that is copied afresh to night/ before each run.
    start: str = ""
    # What is run first, and not timed.
    before: tuple[Command, ...] = ()


def script(name: str, *words: str) -> list[Command]:
    return [[sys.executable, str(HERE / name), *words]]


def build(words: str, printkit: str = PRINTKIT) -> list[Command]:
    return [[printkit, "build", *words.split(), "-o", "out"]]


def event(words: str) -> list[Command]:
    return [[PRINTKIT, "event", *words.split(), "--kit", "night/kit.toml", "-o", "night/out"]]


def installed_release(folder: Path) -> str:
    """The path of its command, in a virtual environment of its own."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    source = f"git+{HERE.parents[1].as_uri()}@{RELEASE}"
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", source], check=True)
    return str(folder / "bin/printkit")


def against_release(name: str, kit: str, released: str) -> list[Job]:
    then = Job(f"{name} in {RELEASE}", build(kit, released), "bare cards")
    return [then, Job(name, build(kit), then.name, 0.8)]


def own_jobs(released: str) -> list[Job]:
    cards, mat = "--only cards --format pdf", "tactics --only mat --format pdf"
    call = 'import printkit; printkit.build("tactics", "out", decks=["cards-540.txt"], only=["cards"], format="pdf")'
    war, first_draw = build("war-80.toml"), tuple(build("event-512.toml"))
    lost_card = (*war, [PRINTKIT, "printed", "war-80.toml", "-o", "out"], *script("lose_a_card.py"))
    move = [[PRINTKIT, "campaign", "end-turn", "war-80.toml", "-o", "out"]]
    return [
        Job("bare mat", script("bare_mat.py")),
        Job("bare cards", script("bare_cards.py")),
        Job("Typst: 540 cards", script("typst_cards.py"), "bare cards"),
        Job("--help", [[PRINTKIT, "--help"]], "bare mat", 0.5),
        Job("60 in mat", build(mat), "bare mat", 1.8),
        Job("540 cards", build(f"tactics cards-540.txt {cards}"), "bare cards", 1.8, 100),
        Job("540 cards, from Python", [[sys.executable, "-c", call]], "bare cards", 1.8, 100),
        Job("100 pictures", build("playtest cards-100.txt --pictures"), "bare cards", 4, 200),
        Job("540 playtest cards in text", build("playtest cards-540.txt --format pdf"), "bare cards"),
        *against_release("two Commander decks", "duel.toml", released),
        Job("two Commander decks, PNG", build("duel.toml --format png --dpi 150"), "bare cards", 8, slow=True),
        *against_release("80 regions", "war-80.toml", released),
        Job("80 regions, one card gone", war, "bare cards", 3, slow=True, before=lost_card),
        Job("80 regions, a campaign's step", move, "bare cards", slow=True, before=tuple(war)),
        *against_release("16 players", "event-16.toml", released),
        Job("--redraw of 512", build("event-512.toml --redraw"), "bare cards", 15, slow=True, before=first_draw),
        Job("a result among 64", event("result 1 2-1"), "bare cards", 1, start="night-64"),
        Job("pair round 40 of 512", event("pair"), "bare cards", 6, slow=True, start="night-512"),
        Job(
            "190 in mat", build(f"{mat} --set map.rows=63 --set map.columns=63 --paper a3"), "60 in mat", 10, slow=True
        ),
        Job("5,400 cards", build(f"tactics cards-5400.txt {cards}"), "540 cards", 10, slow=True),
        Job("800 regions", build("war-800.toml"), "80 regions", 10, slow=True),
        Job("160 players", build("event-160.toml"), "16 players", 10, slow=True),
    ]


def peer_jobs(peers: Path) -> list[Job]:
    peer = [str(peers / "python"), str(HERE / "peer.py")]
    if not (peers / "plakativ").exists() or subprocess.run([peer[0], "-c", "import protograf"]).returncode:
        print(f"protograf and plakativ are not in {peers}, so they are left out.", file=sys.stderr)
        return []
    poster = "--size 60inx60in --pagesize letter --border 0.375in --cover-page --cutting-guides --page-numbers"
    tiling = [str(peers / "plakativ"), *poster.split(), "-o", "peer-tiles.pdf", "peer-mat.pdf"]
    return [
        Job("protograf and plakativ: mat", [[*peer, "mat"], tiling], "bare mat", slow=True),
        Job("protograf: 540 cards", [[*peer, "cards"]], "bare cards", slow=True),
    ]
