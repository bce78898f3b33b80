"""What 0.1.0 wrote, and what its manual showed, works today."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import ROOT, Kit, snapshot, texts, word_at, write

import printkit

STARTERS = ("tactics", "zones", "allegiances", "war", "tournament")
# Each kit that has an output folder, and what of its manifest is on the table.
IN_PLAY = {
    "war/war.toml": {"game": ("regions", "spellbooks")},
    "allegiances/drawn.toml": {"game": ("seats",)},
    "tournament/tournament.toml": {"event": ("rounds",)},
    "night/night.toml": {"event": ("rounds", "standings")},
}
MANUAL = """
build tactics tactics/north.txt tactics/south.txt --square 1.5in --only deck-sheets,aids --format svg
build tactics tactics/north.txt --only cards,strips --paper a4 --set cards.backs=true --set cards.strips=true
build war war/collection.csv --seed 2 --only top-lands --format pdf --ink mono --offline
build tactics --only mat --square 0.5in --roll 24in --cut-on-grid --allow-unknown --format both -o elsewhere
check zones --json
check zones/zones.toml --paper 135x200mm
check tactics/tactics.toml --paper 135x200mm --square 1in
calibrate --paper a4 --printer office
calibrate --save office --across 99mm --down 150mm --back-x 1mm --back-y -0.5mm --duplex short
calibrate --list
cards status
init zones friday
schema
"""


@pytest.fixture(autouse=True)
def released(own_folder):
    shutil.copytree(ROOT / "tests/released", ".", dirs_exist_ok=True)


def loaded(path):
    return json.loads(Path(path).read_bytes())


def holds(new, old):
    """Later releases may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def has_key(value, key):
    if isinstance(value, list):
        return not value or has_key(value[0], key)
    return key[0] in value and (len(key) == 1 or has_key(value[key[0]], key[1:]))


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_builds_every_part_with_copies_of_the_theme_and_rules(name):
    settings = {"theme": "copies/theme.toml", "rules.text": f"copies/{name.replace('tournament', 'tactics')}.toml"}
    if name == "war":
        settings["labels.stock"] = "../copies/labels.toml"
    kit = Kit(printkit.build(f"{name}/{name}.toml", "out", format="pdf", settings=settings))
    keys = Path(name, "manifest-keys.txt").read_text().split()
    assert [key for key in keys if not has_key(kit.manifest, key.split("."))] == []
    assert kit.result.parts["rules"].sheets == 1 and not re.search(r"\{[a-z_]+\}", kit.text("rules"))


@pytest.mark.parametrize("line", MANUAL.strip().split("\n"))
def test_the_commands_of_the_manual_run(run, line):
    result = run(*shlex.split(line))
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("command", ["deck", "stats"])
def test_the_card_store_gives_the_same_json(run, command):
    assert holds(json.loads(run(command, "home/deck.txt", "--json").stdout), loaded(f"home/{command}.json"))


def test_a_printer_profile_corrects_as_it_did():
    def across(**settings):
        [page, *_] = Kit(printkit.build("tactics", "out", only=["rules"], settings=settings)).pages("rules")
        return word_at(page, "Tactics")["x0"] - page.width / 2

    assert across(**{"print.printer": "office"}) == pytest.approx(across(**{"print.margin": "0.25in"}) / 0.99, abs=0.05)


@pytest.mark.parametrize("kit", IN_PLAY)
def test_a_build_keeps_what_is_on_the_table_and_replaces_every_old_file(kit):
    out = Path(kit).parent / "out"
    old, before = loaded(out / "manifest.json"), snapshot(out)
    write(out / "notes.txt", "mine")
    # The second build has only the record to go by.
    for _ in range(2):
        built = Kit(printkit.build(kit, out, format="pdf"))
        for section, keys in IN_PLAY[kit].items():
            assert holds(built.manifest[section], {key: old[section][key] for key in keys})
        assert not built.result.moves
    after = snapshot(out)
    assert set(after) == {*loaded(out / ".printkit.json")["files"], ".printkit.json", "notes.txt"}
    assert [name for name in before if name.endswith((".pdf", ".svg")) and after.get(name) == before[name]] == []


def test_only_removes_the_other_old_parts_and_names_them(run):
    result = run("build", "night/night.toml", "-o", "night/out", "--format", "pdf", "--only", "pairings,slips")
    assert "table-signs" in result.stderr and not Path("night/out/table-signs.pdf").exists()


def test_an_event_goes_on_by_command_and_a_shared_draw_keeps_its_point(run):
    tables = loaded("night/out/manifest.json")["event"]["rounds"][1]["tables"]
    for words in (["result", "1", tables[0][0]], ["result", "2", tables[1][0]], ["pair"]):
        result = run("event", *words, "-k", "night/night.toml", "-o", "night/out")
        assert result.exit_code == 0, result.stderr
    event = loaded("night/out/manifest.json")["event"]
    assert event["rounds"][1]["tables"] == tables and "Round 3" in texts("night/out/pairings.pdf")[0]
    assert sum(row["points"] for row in event["standings"]) == 4 * 1 + 3 * 3
    assert Path("night/out/table-signs.pdf").exists()


def test_a_campaign_goes_on_by_command(run):
    regions = loaded("war/out/manifest.json")["game"]["regions"]
    assert run("campaign", "end-turn", "war/war.toml", "-o", "war/out").exit_code == 0
    assert holds(loaded("war/out/manifest.json")["game"]["regions"], regions) and Path("war/out/labels.pdf").exists()


def test_a_war_that_was_built_with_a_seed_keeps_its_map_and_deal(run):
    old = loaded("seeded-war/manifest.json")["game"]
    shutil.copytree("seeded-war", "output/war")
    for words in (["campaign", "end-turn", "war"], ["build", "war", "--format", "pdf"]):
        result = run(*words)
        assert result.exit_code == 0, result.stderr
        now = loaded("output/war/manifest.json")["game"]
        assert holds(now["regions"], old["regions"]) and now["spellbooks"] == old["spellbooks"]
    assert "--seed 2" in result.stderr
