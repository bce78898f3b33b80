"""A campaign from the terminal, with real files and real paper."""

import json
import re
import shlex
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support import snapshot, texts, write
from war_table import listing, shoebox

OUT = Path("output/war")
THREE_EVENINGS = """
build war
printed war
campaign status war
campaign fortify war C1 blaze "2 incin"
campaign attack war C1 B1
campaign attack war D2 gallows
campaign move war D1 C1
campaign end-turn war
campaign attack war A2 B2
campaign attack war B3 C3
campaign end-turn war
campaign end-evening war
printed war
campaign attack war C2 B2 won --capture assass --keep recollect --withdraw B3
campaign end-turn war
campaign attack war C3 C2 ceded
campaign attack war B3 B2 retreated
campaign end-turn war
campaign end-evening war
printed war
campaign attack war C1 C2 lost
campaign undo war
campaign attack war C1 C2 drawn --added "lava axe" --defender-added peek
campaign end-evening war
campaign set war North=B1+1,C1+2,D1,D2 South=A2,A3,B2+1,B3+1,C3 --turn South
campaign spells war B2 South assassinate
printed war
"""


def manifest(folder=OUT):
    return json.loads((folder / "manifest.json").read_bytes())


def pages(folder):
    """The words of every page of every part, but for the map, which is slow to read and is compared as bytes."""
    return Counter(
        page for part in manifest(folder)["parts"] if part != "map" for page in texts(folder / f"{part}.pdf")
    )


def test_three_evenings_waste_no_sheet_in_silence(run):
    on_paper, reprints = Counter(), []
    for line in THREE_EVENINGS.strip().splitlines():
        if line.startswith("printed") and not on_paper:
            on_paper, board = pages(OUT), (OUT / "map.pdf").read_bytes()
        elif line.startswith("printed"):
            fresh = [page for page in texts(OUT / "changes.pdf") if not page.startswith("Changes")]
            named = re.findall(r"Overview|Spell log|Spellbook: \w+", " ".join(manifest()["changes"]["throw_away"]))
            for title in (name.replace("Overview", "The map") for name in named):
                [old] = [page for page in on_paper if page.startswith(title)]
                del on_paper[old]
            on_paper.update(fresh)
            reprints.append(named)
            # A build from nothing but the kit and its record says what ought to be on the table.
            shutil.rmtree("whole", ignore_errors=True)
            write("whole/war.record.json", Path("war.record.json").read_bytes())
            assert run("build", "war", "-o", "whole", "--format", "pdf").exit_code == 0
            assert on_paper == pages(Path("whole")) and Path("whole/map.pdf").read_bytes() == board
        result = run(*shlex.split(line))
        assert result.exit_code == 0, (line, result.stderr)
    assert reprints[0] == ["Overview", "Spellbook: North", "Spell log"] and len(reprints) == 3
    game, paper = manifest()["game"], " ".join(on_paper)
    assert game["campaign"] == {"evening": 4, "turn": "South", "winner": None}
    assert "Evening 4 · South’s turn" in paper and "North and South drew at Gallows Peaks (C2)" in paper
    assert "Gallows Peaks 5 Peek · Blaze · Incinerate ×2 · Lava Axe" in paper
    assert "2 Incinerate" in (OUT / "decks/C2.txt").read_text()


def test_an_order_is_for_the_kit_as_it_was_last_built(run):
    write("mine.csv", listing(shoebox(1, 150)))
    options = ("--seed", 5, "--paper", "a4", "--only", "overview,labels", "--format", "pdf")
    assert "fitted" in run("build", "war", "mine.csv", *options).stderr
    before, labels = manifest()["game"], (OUT / "labels.pdf").read_bytes()
    assert run("campaign", "end-turn", "war").exit_code == 0
    assert [r["deck"] for r in manifest()["game"]["regions"]] == [r["deck"] for r in before["regions"]]
    assert (OUT / "labels.pdf").read_bytes() == labels
    state = json.loads(run("campaign", "status", "war", "--json").stdout)
    assert state["turn"] == "South" and len(state["regions"]) == len(before["regions"]) < 12


def test_a_lost_card_reprints_only_the_lists_that_name_it(run):
    box = shoebox(1)
    write("box.csv", listing(box))
    kit = write("war.toml", 'variant = "war"\ncollection = "box.csv"\n[map]\nrows = 2\ncolumns = 2')
    assert run("build", kit, "--format", "pdf").exit_code == run("printed", kit).exit_code == 0
    gone = next(name for name in manifest()["game"]["regions"][1]["deck"] if box[name] == 1)
    write("box.csv", listing(box - Counter([gone])))
    assert f"Take {gone} out of B1, and put in " in run("build", kit, "--format", "pdf").stderr
    assert set(manifest()["changes"]["pieces"]) - {"Overview"} == {"B1's deck list"}
    assert all(words in texts(OUT / "changes.pdf")[0] for words in (f"Take {gone} out of B1", "not pulled yet"))


def test_another_seed_with_only_one_part_leaves_no_stale_part(run):
    assert run("build", "war", "--only", "labels,overview,pull-lists", "--format", "pdf").exit_code == 0
    assert "drawn afresh" in run("build", "war", "--seed", 2, "--only", "labels", "--format", "pdf").stderr
    assert [path.name for path in OUT.glob("*.pdf")] == ["labels.pdf"] and not list(OUT.glob("decks/*"))


@pytest.mark.parametrize(
    ("words", "status", "reason"),
    [
        ("move war C1 A3", 1, "not adjacent"),
        ("status war", 0, ""),
        ("set war North", 2, "North=A1,B1+2"),
        ("set war North=A1+x", 2, "number of Mages"),
        ("spells war north south", 1, "Name the spells"),
        ("end-turn zones", 1, "has no campaign"),
        ("status tournament", 1, "is an event"),
    ],
)
def test_status_and_refusals_write_nothing(run, words, status, reason):
    result = run("campaign", *words.split())
    assert result.exit_code == status and reason in result.stderr
    assert [name for name in snapshot(".") if not name.endswith(".lock")] == []


def test_an_order_after_an_undo_draws_again_what_the_undone_one_changed(run):
    assert run("build", "war", "--only", "overview,log,pull-lists").exit_code == 0
    dealt = (OUT / "pull-lists.pdf").read_bytes()
    assert run("campaign", "fortify", "war", "C1", "blaze").exit_code == 0
    assert (OUT / "pull-lists.pdf").read_bytes() != dealt and run("undo", "war").exit_code == 0
    assert "Removed" not in run("campaign", "attack", "war", "C1", "B1").stderr
    assert (OUT / "pull-lists.pdf").read_bytes() == dealt and not (OUT / "map.pdf").exists()
