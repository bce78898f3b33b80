"""Kits that were in use under 0.2.0 go on, with nothing drawn afresh and nothing to print again."""

import json
import lzma
import shutil
from pathlib import Path

import pytest
from support import ROOT, players, snapshot, texts, write

KITS = {"tactics": "thursday.toml", "event": "friday.toml", "campaign": "war"}
NOTHING = {"parts": [], "pieces": []}


def unpack(sample):
    """Returns its output folder."""
    shutil.copytree(ROOT / "tests/released/0.2.0" / sample, ".", dirs_exist_ok=True)
    [packed] = Path().glob("output/*/.printkit.json.xz")
    packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    packed.unlink()
    return packed.parent


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def works(run, *words):
    result = run(*words)
    assert result.exit_code == 0, result.stderr
    return " ".join(result.output.split())


@pytest.mark.parametrize("first", ["build", "check", "printed"])
@pytest.mark.parametrize("sample", KITS)
def test_any_command_converts_and_then_the_output_folder_may_go(run, sample, first):
    folder, kit = unpack(sample), KITS[sample]
    old = manifest(folder)
    works(run, first, kit)
    assert json.loads(Path(f"{folder.name}.record.json").read_bytes())["version"] == 2
    shutil.rmtree("output")
    works(run, "build", kit, "--format", "pdf")
    new = manifest(folder)
    assert old["game"].items() <= new["game"].items()
    assert new.get("event", {}).get("rounds") == old.get("event", {}).get("rounds")
    assert new["changes"] == NOTHING and not (folder / "changes.pdf").exists()


def test_the_event_plays_on_to_its_cut(run):
    folder = unpack("event")
    assert "Round 2 is waiting for tables 2 and 3" in works(run, "event", "status")
    for words in (["result", 2, "2-0"], ["result", 3, "2-0"], ["pair"]):
        works(run, "event", *words)
    assert len(manifest(folder)["event"]["cut"]["seeds"]) == 4
    assert not {"mat", "counters", "packets"} & set(manifest(folder)["changes"]["parts"])


def test_the_events_steps_can_still_be_undone(run):
    unpack("event")
    assert "Undid: Round 2, table 1: Ann beat Di" in works(run, "event", "undo")


def test_the_campaign_plays_on(run):
    folder = unpack("campaign")
    assert "South's turn ended" in works(run, "campaign", "end-turn", "war")
    assert manifest(folder)["changes"]["parts"] == ["overview"] and "Evening 2" in texts(folder / "overview.pdf")[0]


def test_a_second_command_converts_nothing(run):
    unpack("tactics")
    works(run, "check", "thursday.toml")
    before = snapshot(".")
    works(run, "check", "thursday.toml")
    assert snapshot(".") == before


def test_a_new_kit_finds_the_old_kits_pieces_in_their_colours_and_numbers(run):
    unpack("tactics")
    numbers = json.loads(Path("thursday.record.json").read_bytes())["draws"]["counters"]
    keys = 'variant = "tactics"\npaper = "a4"\ntable = "75x120cm"\n'
    write("next.toml", keys + players("Cy", "Di", deck=["south.txt", "north.txt"]))
    works(run, "build", "next.toml", "--format", "pdf")
    assert not {"counters", "trays", "deck-sheets", "aids"} & {*manifest(Path("output/next"))["changes"]["parts"]}
    sets = json.loads(Path("printkit-box.json").read_bytes())["sets"].values()
    assert [(each["livery"], each["numbers"]) for each in sets] == [(0, numbers["Ann"]), (1, numbers["Bo"])]
