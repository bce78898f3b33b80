"""A group prints a thing once: sets belong to decks, and table pieces serve every kit of the folder."""

import json
import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path

import pytest
from support import ROOT, numbered, players, snapshot, texts, write
from war_table import listing, shoebox

from printkit.publish.actions.edit_box import put_away
from printkit.reading.files import Files
from printkit.saved.box import BOX_FILE, GroupBox, read_box

KITCHEN = 'variant = "tactics"\npaper = "a4"\ntable = "75x120cm"\n'
SMALL = 'variant = "tactics"\n[map]\ncolumns = 10\nrows = 10\nsquare = "1in"\n'
BURN = "4 Goblin Guide\n4 Monastery Swiftspear\n4 Mogg Fanatic\n4 Keldon Marauders\n4 Ball Lightning\n"
BURN += "4 Lightning Bolt\n4 Shock\n4 Dragon Fodder\n4 Incinerate\n24 Mountain\n"
COMMANDERS = {"krenko": "Krenko, Mob Boss", "isamaru": "Isamaru, Hound of Konda", "talrand": "Talrand, Sky Summoner"}


@pytest.fixture(autouse=True)
def decks():
    for name in ("north", "south"):
        shutil.copy(ROOT / f"templates/starters/tactics/{name}.txt", ".")
    write("burn.txt", BURN)


@pytest.fixture
def evening(do):
    """Builds a kit for these decks, and returns its changes."""

    def built(name, *decks, top=SMALL, who=("Ann", "Bo", "Cy")):
        write(
            f"{name}.toml", f'title = "{name}"\n{top}' + players(*who[: len(decks)], deck=[f"{d}.txt" for d in decks])
        )
        do(f"build {name}.toml")
        return manifest(name)["changes"]

    return built


@pytest.fixture
def first_evening(evening, do):
    evening("first", "north", "south")
    do("printed first.toml")


def manifest(name):
    return json.loads(Path("output", name, "manifest.json").read_bytes())


def pages(name, file="changes.pdf"):
    path = Path("output", name, file)
    return texts(path) if path.exists() else []


def sheets(name):
    """Of the whole kit, counted in its print jobs."""
    return sum(len(pages(name, job["file"])) // (2 if job["double_sided"] else 1) for job in manifest(name)["jobs"])


def night(name, count=17, top=KITCHEN, first=1, more=""):
    write(f"{name}.txt", "\n".join(numbered(first + count - 1)[first - 1 :]))
    write(f"{name}.toml", f'title = "{name}"\n{top}[event]\nroster = "{name}.txt"\npairing = "swiss"\n{more}')


def test_a_new_deck_takes_four_sheets_and_then_any_two_play_with_nothing_new(evening, do):
    evening("first", "north", "south", top=KITCHEN)
    do("printed first.toml")
    changes = evening("second", "burn", "south", top=KITCHEN)
    assert changes["parts"] == ["deck-sheets", "trays", "counters"] and "throw_away" not in changes
    assert len(pages("second")) == changes["sheets"] <= 4
    do("printed second.toml")
    for pair in permutations(("north", "south", "burn"), 2):
        assert evening("third", *pair, top=KITCHEN, who=("Di", "Ann")) == {"parts": [], "pieces": []}
    assert pages("third") == []


def test_a_set_serves_a_larger_mat_but_not_one_that_it_would_overhang(first_evening, evening):
    assert "counters" not in evening("second", "north", "south", top=SMALL.replace("1in", "1.25in"))["parts"]
    changes = evening("third", "north", "south", top=SMALL.replace("1in", "0.75in"))
    assert "counters" in changes["parts"] and "throw_away" not in changes


def test_commander_decks_need_nothing_new_for_another_opponent(evening, do):
    for name, commander in COMMANDERS.items():
        write(f"{name}.txt", f"Commander\n1 {commander}\nDeck\n1 Beast Within\n98 Forest")
    for name, pair in (("first", ("krenko", "isamaru")), ("second", ("talrand", "krenko"))):
        evening(name, *pair)
        do(f"printed {name}.toml")
    assert evening("third", "isamaru", "talrand")["pieces"] == []


def test_zones_needs_nothing_new_for_other_players_or_seats(evening, do):
    evening("first", "north", "south", top='variant = "zones"\n')
    do("printed first.toml")
    assert evening("second", "burn", "north", top='variant = "zones"\n', who=("Cy", "Ann"))["pieces"] == []


def test_a_store_prints_160_sheets_once_and_then_only_its_paperwork(do):
    night("first")
    do("build first.toml", "printed first.toml")
    assert sheets("first") <= 160
    night("second", first=6)
    assert "The box lacks 5 sheets" in do("build second.toml")
    assert len(pages("second")) <= 8 and manifest("second")["changes"]["parts"] == ["pairings", "slips", "standings"]


def test_ordinary_magic_needs_only_its_paperwork(do):
    night("first", top='variant = "magic"\npaper = "a4"\n')
    do("build first.toml")
    assert sheets("first") <= 8 and manifest("first")["parts"]["packets"]["optional"]


def test_each_table_has_a_rule_sheet_unless_there_are_packets(do):
    for more, wanted in (("", {"rules": 3}), ("packets = true", {"packets": 1})):
        night("first", 6, SMALL, more=more)
        do("build first.toml")
        parts = {name: manifest("first")["parts"][name] for name in ("rules", "packets")}
        assert {name: part["copies"] for name, part in parts.items() if not part["optional"]} == wanted


def test_what_is_urgent_comes_first_and_each_paper_has_its_file(do):
    night("first", 4, SMALL)
    do("build first.toml", "printed first.toml")
    night("second", 6, SMALL)
    do("build second.toml")
    jobs = manifest("second")["changes"]["jobs"]
    assert {job["file"]: job["parts"] for job in jobs} == {
        "changes-urgent.pdf": ["pairings", "slips", "standings"],
        "changes-plain-paper.pdf": ["mat"],
        "changes-plain-paper-both-sides.pdf": ["rules"],
        "changes-card.pdf": ["table-signs", "counters", "aids"],
    }
    assert [len(pages("second", job["file"])) for job in jobs] == [
        job["sheets"] * (2 if job["double_sided"] else 1) for job in jobs
    ]
    assert "Round 1" in pages("second")[0] == pages("second", "changes-urgent.pdf")[0]
    do("printed second.toml --only pairings,slips,standings", "build second.toml")
    assert manifest("second")["changes"]["parts"] == ["table-signs", "mat", "counters", "aids", "rules"]


def test_a_store_says_that_it_owns_its_mats(do):
    night("first", 8, SMALL)
    assert "3 copies of mat" in do("box own first.toml mat --copies 3")
    do("build first.toml")
    tiles = [text for text in pages("first") if re.search(r"Tile \d of", text)]
    assert len(tiles) == manifest("first")["parts"]["mat"]["pages"]
    do("box own first.toml mat", "build first.toml")
    assert "mat" not in manifest("first")["changes"]["parts"]


def test_optional_parts_are_in_the_box_only_when_they_are_named(first_evening, do):
    def parts():
        return {piece["part"] for each in json.loads(do("box --json"))["sets"] for piece in each["pieces"]}

    assert parts() == {"counters", "trays", "deck-sheets"}
    do("printed first.toml --only cards")
    assert parts() == {"counters", "trays", "deck-sheets", "cards"}


def test_a_deck_stays_itself_when_it_is_edited_and_renamed(first_evening, evening, do):
    Path("north.txt").rename("wardens.txt")
    write("wardens.txt", Path("wardens.txt").read_text().replace("Grizzly Bears", "Air Elemental"))
    changes = evening("second", "south", "wardens")
    assert {piece.split(" counter ")[0] for piece in changes["pieces"]} == {"Bo's deck sheet", "Bo's Air Elemental"}
    assert changes["throw_away"] == ["Grove Wardens's deck sheet"] and len(pages("second")) == 2
    do("printed second.toml")
    write("wardens.txt", Path("wardens.txt").read_text().replace("Air Elemental", "Grizzly Bears"))
    assert evening("second", "south", "wardens")["pieces"] == ["Bo's deck sheet"]


def test_another_deck_in_the_same_file_leaves_the_first_in_the_box(first_evening, evening, do):
    north = Path("north.txt").read_text()
    write("north.txt", BURN)
    assert "throw_away" not in evening("first", "north", "south")
    do("printed first.toml")
    write("north.txt", north)
    assert evening("first", "north", "south")["pieces"] == []


def test_two_players_with_one_list_each_have_a_set(first_evening, evening):
    assert {piece.split("'s")[0] for piece in evening("second", "north", "north")["pieces"]} == {"Bo"}


def test_kits_that_are_built_before_either_is_marked_still_differ(evening, do):
    evening("first", "north", "south")
    evening("second", "burn", "south")
    do("printed first.toml", "printed second.toml")
    assert sorted(each["livery"] for each in json.loads(do("box --json"))["sets"]) == [0, 1, 2]


def test_sets_that_look_alike_are_named_with_the_cheaper_cure(first_evening, evening, do):
    box = json.loads(Path(BOX_FILE).read_bytes())
    for each in box["sets"].values():
        each["livery"] = 0
    write(BOX_FILE, json.dumps(box))
    said = do("build first.toml")
    assert "look alike" in said
    do(said.split("run: printkit ")[1].split(" Drawing")[0])
    assert "look alike" not in do("build first.toml")


def test_a_recoloured_set_is_thrown_away_by_its_own_name(first_evening, evening, do):
    do("box recolour storm")
    assert evening("second", "south", "north")["throw_away"] == ["All of Storm Coast's pieces in its former colour"]


@pytest.mark.parametrize("between", [(), ("build first.toml",)])
def test_marking_again_brings_back_nothing_that_is_lost(first_evening, do, between):
    for _ in range(2):
        do(*between, "box lost mat", "printed first.toml", "build first.toml")
        assert manifest("first")["changes"]["pieces"] == ["the mat"]
        do("printed first.toml")


def test_owning_a_part_keeps_the_builds_options(do):
    do("build tactics burn.txt south.txt --table 75x120cm --only mat", "box own tactics mat")
    assert "goes on with burn.txt south.txt --table 75x120cm" in do("build tactics --only mat")
    assert pages("tactics") == []


def test_a_round_that_is_played_out_is_not_asked_for_again(do):
    night("first", 4, 'variant = "magic"\n')
    do("build first.toml", "printed first.toml", "event result 1 2-0", "event result 2 2-0", "event pair")
    do("printed first.toml", "event undo")
    assert manifest("first")["changes"]["pieces"] == [] and "take its pairings down" in pages("first")[0]


def test_a_late_player_takes_the_generic_set_of_one_who_left(do):
    night("first", 4, SMALL)
    do("build first.toml", "printed first.toml", "event drop P3", "event add Lee")
    assert "counters" not in manifest("first")["changes"]["parts"]


def test_one_lost_counter_and_one_lost_tile_are_printed_again(first_evening, do):
    do('box lost "serra angel counter 9b"', "box lost mat --page 2", "build first.toml")
    tile, counter = pages("first")
    assert "Tile 2 of" in tile and counter.count("Serra Angel") == 1 and "9b" in counter
    do("printed first.toml", "printed first.toml", "build first.toml")
    assert pages("first") == [] and not any(piece.lost_pages for piece in read_box(Path(BOX_FILE), Files()).pieces)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("box lost serra", "fits"),
        ("box lost unicorn", "Nothing in the box"),
        ("box lost mat --page 99", "has pages 1 to"),
        ("box lost counters", "Several decks"),
        ("box recolour nobody", "no deck called"),
        ("box own first.toml matt", 'Did you mean "mat"'),
        ("printed first.toml --only matt", 'Did you mean "mat"'),
        ("box redo", "nothing to redo"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(first_evening, run, line, words):
    before, result = snapshot("."), run(*shlex.split(line))
    assert result.exit_code == 1 and words in " ".join(result.stderr.split()) and snapshot(".") == before


@pytest.mark.parametrize("line", ["box lost --deck grove", "box recolour storm", "box own first.toml mat --copies 8"])
def test_each_change_to_the_box_is_undone_and_redone(first_evening, do, line):
    def held():
        box = read_box(Path(BOX_FILE), Files())
        return set(box.pieces), box.sets, box.kits

    before = held()
    do(line)
    after = held()
    assert "Undid" in do("box undo") and held() == before != after
    assert "Redid" in do("box redo") and held() == after


def test_marking_a_kit_is_undone_like_any_step(first_evening, do):
    assert "was marked as printed" in do("undo first.toml") and "The box is empty" in do("box")
    do("redo first.toml")
    assert "it is all in the box" in do("build first.toml")


def test_two_writers_lose_nothing():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: put_away(Path(BOX_FILE), f"{number}.toml", True), range(24)))
    assert len(read_box(Path(BOX_FILE), Files()).kits) == 24 and read_box(Path("none"), Files()) == GroupBox()


def test_a_table_leaves_room_for_a_tray_a_tracker_and_cards(evening):
    evening("first", "north", "south", top=KITCHEN)
    room = (120 - manifest("first")["game"]["board"]["height"] * 2.54 / 72) / 2
    assert room >= 20.3 + 6.7


@pytest.fixture
def war(do):
    write("mine.csv", listing(shoebox(1, 1200)))
    keys = 'variant = "war"\npaper = "a4"\ntable = "90x160cm"\ncollection = "mine.csv"\n'
    write("war.toml", keys + '[map]\ncolumns = 6\nrows = 4\nstart = "all"\n' + players("Ann", "Bo", "Cy", "Di"))
    assert "pull 240 cards into 4 piles" in do("build war.toml --only pull-lists")
    return manifest("war")["game"]


def test_a_war_starts_with_its_spellbooks_alone(war, do):
    def listed():
        return " ".join(page for page in pages("war", "pull-lists.pdf") if "Master list" in page)

    spells = {name for book in war["spellbooks"].values() for name in book}
    assert war["to_pull"]["cards"] == sum(sum(book.values()) for book in war["spellbooks"].values()) == 240
    assert all(name.split(" // ")[0] in listed() for name in spells) and "A1" not in listed()
    assert "pull 984 cards into 28 piles" in do("build war.toml --only pull-lists --set deal.pull=all")
    assert "A1 top" in listed().replace("\xa0", " ")


def test_a_battle_names_the_decks_to_pull_once(war, run, do):
    state = json.loads(run("campaign", "status", "war.toml", "--json").stdout)
    origin, target = next((each["region"], at["target"]) for each in state["choices"] for at in each["attacks"])
    assert target in do("campaign status war.toml").partition("pull the deck from its slip")[2]
    said = " ".join(run("campaign", "attack", "war.toml", origin, target).stderr.split())
    assert "first pull the decks of" in said and origin in said
    do(f"campaign attack war.toml {origin} {target} lost")
    assert {*war["to_pull"]["later"]} - {*manifest("war")["game"]["to_pull"]["later"]} == {origin, target}


def test_an_optional_part_that_is_asked_for_is_not_said_to_be_in_the_box(do):
    do("build tactics --square 0.5in --format pdf", "printed tactics")
    said = do("build tactics --only cards --format pdf")
    assert "Print cards.pdf" in said and "all in the box" not in said
