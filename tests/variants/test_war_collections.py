"""What is dealt from whose box, and what happens when the boxes hold too little."""

import json
import re
import tomllib
from collections import Counter
from functools import partial
from random import Random

import jsonschema
import pytest
from support import Kit, build, card, facts, players, problems, write

import printkit
from printkit.cards import index
from printkit.pipeline import starters

TWO = players("North", "South")
BARRED = {"Jeweled Bird": 2, "Chaos Orb": 1, "Crusade": 3, "Cleanse": 1, "Adorable Kitten": 1, "Backup Plan": 1}


def box(name, owned):
    write(name, "".join(f"{count} {title}\n" for title, count in owned.items()))
    return Counter(owned)


def singles(count, seed=1, colors="WUBRG"):
    cards = (
        c for c in index.Index().all_cards() if not c.barred and c.front.cost and set(c.front.colors) <= set(colors)
    )
    names = [c.name for c in cards if re.fullmatch("[A-Za-z]+ [A-Za-z ]+", c.name)]
    return dict.fromkeys(Random(seed).sample(names, count), 1)


def kit(map='layout = "W W"', more="", collection="box.txt"):
    return f'variant = "war"\ncollection = {json.dumps(collection)}\n[map]\n{map}\n{more}\n{TWO}'


def dealt(game):
    piles = [Counter(region["deck"]) + Counter([region["land"]]) for region in game["regions"]]
    return sum(map(Counter, game["spellbooks"].values()), sum(piles, Counter()))


def notes(built):
    return [str(note) for note in built.result.notes]


def test_barred_cards_are_not_dealt_and_one_note_counts_them():
    box("box.txt", {"Savannah Lions": 40, "Disenchant": 2, **BARRED})
    built = build(kit(), "overview")
    assert set(dealt(built.game)) == {"Savannah Lions", "Disenchant", "Plains"}
    [note] = [note for note in notes(built) if any(name in note for name in BARRED)]
    assert all(words in note for words in ("9 cards", "2 ante", "1 dexterity", "1 conspiracy", "4 withdrawn", "1 joke"))


def test_barred_cards_do_not_count_as_supply():
    box("box.txt", {"Savannah Lions": 39, **BARRED})
    assert "1 more permanent castable with white" in problems(kit())[0]


@pytest.mark.parametrize(
    ("keys", "back"),
    [
        ('allow = "withdrawn"', {"Crusade": 3, "Cleanse": 1}),
        ('allow = ["Ante", "chaos orb"]', {"Jeweled Bird": 2, "Chaos Orb": 1}),
        ('allow = ["withdrawn", "joke"]\nexclude = ["Crusade"]', {"Cleanse": 1, "Adorable Kitten": 1}),
        ('allow = ["Chaos Orb", "conspiracy"]\nexclude = ["dexterity"]', {"Chaos Orb": 1}),
    ],
)
def test_kinds_and_cards_can_be_allowed_back(keys, back):
    permanents = sum(count for name, count in back.items() if card(name).front.is_permanent)
    box("box.txt", {"Savannah Lions": 40 - permanents, "Disenchant": 1, **BARRED})
    cards = dealt(facts(kit(more=f"[deal]\n{keys}"))["game"])
    assert {name: count for name, count in cards.items() if name in BARRED} == back


def test_excluded_cards_are_in_no_deck_or_book_and_on_no_region():
    out = {"Sol Ring": 9, "Disenchant": 4, "Tundra": 2, "Conspiracy": 9}
    box("box.txt", {"Ornithopter": 80, "Healing Salve": 4, **out})
    exclude = f"[deal]\nexclude = {json.dumps(list(out))}\n"
    assert not dealt(facts(kit('layout = "? ? ? B"', exclude))["game"]).keys() & out
    assert "Tundra" not in dealt(facts(f'variant = "war"\n{exclude}')["game"])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('exclude = ["Sol Rign"]', 'Did you mean "Sol Ring"?'),
        ('allow = ["dexterty"]', 'Did you mean "dexterity"?'),
        ('allow = ["Crusade"]\nexclude = ["crusade"]', "Keep one"),
        ('exclude = ["Plains"]', 'deal.basics = "owned"'),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(keys, message):
    box("box.txt", {"Savannah Lions": 40})
    [problem] = problems(kit(more=f"[deal]\n{keys}"))
    assert message in problem and re.match(r"kit.toml:\d", problem)


def test_a_hand_built_deck_may_hold_a_barred_card():
    box("box.txt", {"Savannah Lions": 39, "Crusade": 1})
    write("a1.txt", "19 Savannah Lions\n1 Crusade\n10 Plains")
    built = build(kit(more='[regions.A1]\ndeck = "a1.txt"'), "overview")
    assert dealt(built.game)["Crusade"] == 1 and "Crusade" not in " ".join(notes(built))


ODD_LANDS = {"Azorius Chancery": 4, "Mystic Gate": 4, "Dromar's Cavern": 4, "Kjeldoran Outpost": 4, "Peat Bog": 4}


@pytest.mark.parametrize("basics", ["unlimited", "owned"])
def test_only_lands_that_make_one_mana_and_stay_are_chosen(basics):
    plain = dict.fromkeys(("Plains", "Island", "Swamp", "Mountain", "Forest"), 40)
    box("box.txt", {"Ornithopter": 120, "Badlands": 1, **ODD_LANDS, **plain})
    game = facts(kit("rows = 2\ncolumns = 3", f'[deal]\nbasics = "{basics}"'))["game"]
    assert {region["land"] for region in game["regions"]} <= {"Badlands", *plain}
    assert "makes one mana and stays in play" in problems(kit('layout = "WU W"'))[0]


@pytest.mark.parametrize(("columns", "odd"), [(3, 0), (4, 1)])
def test_a_list_of_lands_gives_odd_ones_only_when_the_rest_run_out(columns, odd):
    box("lands.txt", {"Azorius Chancery": 4, "Plains": 3})
    game = facts(f'variant = "war"\n[map]\nrows = 1\ncolumns = {columns}\nlands = "lands.txt"\n{TWO}')["game"]
    assert dealt(game)["Azorius Chancery"] == odd


def test_a_pinned_odd_land_is_described_rightly():
    pins = '[regions.A1]\nland = "Azorius Chancery"\n[regions.B1]\nland = "Dromar\'s Cavern"\n'
    built = build(f'variant = "war"\n[map]\nlayout = "? ?"\n{pins}{TWO}', "top-lands")
    text = built.text("top-lands")
    assert "more than one mana: white and blue" in text and "white or blue" not in text
    assert "blue or black mana, with a drawback" in text
    assert [note.split("'s Top Land")[0] for note in notes(built)] == ["A1", "B1"]


def test_a_pool_deals_as_one_collection_and_every_card_goes_home(run):
    common = singles(60, 3)
    owned = {
        "ann": box("ann.txt", singles(250, 1) | common | {"Plains": 7}),
        "bo": box("bo.txt", singles(250, 2) | common),
    }
    box("all.txt", owned["ann"] + owned["bo"])
    assert run("build", "war", "ann.txt", "bo.txt", "--only", "overview").exit_code == 0
    build_war = partial(printkit.build, "war", settings={"deal.pull": "all"})
    pool = Kit(build_war("pool", decks=["ann.txt", "bo.txt"], only=["pull-lists", "return-lists"]))
    merged = Kit(build_war("merged", decks=["all.txt"], only=["overview"])).game
    assert {key: value for key, value in pool.game.items() if key != "loans"} == merged
    assert [loan["owner"] for loan in pool.game["loans"]] == ["ann", "bo", None]
    for region in merged["regions"]:
        shares = [Counter(loan["decks"].get(region["id"], {})) for loan in pool.game["loans"]]
        assert sum(shares, Counter()) == region["deck"]
    total = Counter()
    for loan, path in zip(pool.game["loans"], sorted((pool.folder / "loans").iterdir()), strict=True):
        lent = Counter({e["card"]: e["count"] for e in json.loads(run("deck", path, "--json").stdout)["entries"]})
        total += lent
        if loan["owner"]:
            assert lent <= owned[loan["owner"]]
        else:
            assert all(card(name).is_basic_land for name in lent)
        for part, heading in (("pull-lists", "Pull list"), ("return-lists", "Return list")):
            text = " ".join(page for page in pool.texts(part) if f"{heading}: {loan['owner'] or 'unlisted'}" in page)
            assert [name for name in lent if name not in text] == []
    assert total == dealt(merged)


def test_the_lists_say_how_many_go_to_and_come_from_each_pile():
    box("ann.txt", {"Savannah Lions": 20, "Disenchant": 2, "Plains": 11})
    box("bo.txt", {"Bog Wraith": 20, "Swamp": 11})
    box("cy.txt", {"Grizzly Bears": 1})
    pooled = partial(kit, 'layout = "W B"', collection=["ann.txt", "bo.txt", "cy.txt"])
    assert "20 Savannah Lions (ann)" in build(pooled(), "pull-lists").text("pull-lists")
    built = build(pooled('[deal]\npull = "all"'), "pull-lists", "return-lists")
    ann, bo, cy = built.texts("pull-lists")[:3]
    assert "20 Savannah Lions A1 ×20" in ann and "11 Swamp B1 top, B1 ×10" in bo and "Bog Wraith" not in ann
    assert "No card" in cy
    ann, bo, cy = built.texts("return-lists")
    assert re.search("A1 .* 20 Savannah Lions 11 Plains Spells .* 2 Disenchant", ann) and "A1" not in bo


def test_a_deck_comes_from_one_box_where_it_can():
    box("ann.txt", {"Savannah Lions": 12, "Bog Wraith": 20})
    box("bo.txt", {"Savannah Lions": 20, "Bog Wraith": 12})
    loans = facts(kit('layout = "W B"', collection=["ann.txt", "bo.txt"]))["game"]["loans"]
    assert [list(loan["decks"]) for loan in loans if loan["owner"]] == [["B1"], ["A1"]]


@pytest.mark.parametrize(
    ("files", "owners"),
    [
        (["ann/new/box.txt", "bo/new/box.txt", "cy/cards.txt"], ["ann/new/box", "bo/new/box", "cards"]),
        (["box.txt", "bo/Box.txt"], ["box (1)", "bo/Box"]),
        (["box.txt", "box.dec"], ["box.txt", "box.dec"]),
    ],
)
def test_files_of_one_name_are_told_apart(files, owners):
    for name in files:
        box(name, {"Savannah Lions": 20})
    loans = facts(kit(collection=files))["game"]["loans"]
    assert [loan["owner"] for loan in loans if loan["owner"]] == owners


def test_one_file_is_not_pooled_with_itself():
    box("box.txt", {"Savannah Lions": 40})
    write("other/empty.txt", "")
    assert "given twice" in problems(kit(collection=["box.txt", "other/../box.txt"]))[0]


def test_one_collection_is_a_string_or_a_list():
    box("box.txt", {"Savannah Lions": 40})
    assert facts(kit()) == facts(kit(collection=["box.txt"])) and "loans" not in facts(kit())["game"]
    for collection in ("box.txt", ["box.txt"]):
        jsonschema.validate(tomllib.loads(kit(collection=collection)), starters.schema())


@pytest.mark.parametrize(("size", "colors", "least"), [(300, "WUBRG", 6), (120, "WUBRG", 2), (200, "R", 6)])
def test_the_starter_fits_its_map_to_the_collection(size, colors, least):
    owned = box("cube.txt", singles(size, colors=colors))
    built = Kit(printkit.build("war", "out", decks=["cube.txt"], only=["rules"]))
    regions = len(built.game["regions"])
    assert least <= regions < 12 and f"over {regions} regions" in built.text("rules")
    assert any(f"fitted to the collection, and has {regions} regions" in note for note in notes(built))
    assert all(sum(region["deck"].values()) == 30 for region in built.game["regions"])
    assert all(card(name).is_basic_land for name in dealt(built.game) - owned)


def test_a_starter_that_no_map_suits_says_how_to_get_a_kit_file(run):
    box("few.txt", {"Ornithopter": 30})
    result = run("build", "war", "few.txt")
    assert result.exit_code == 1 and "printkit init war" in result.stderr and "deck_size = 20" in result.stderr


def offered(message):
    """Each option's settings, read as the TOML that they are, and the regions that it promises."""
    for option in message.split("\n\n")[1:]:
        tables = tomllib.loads(option)
        settings = {f"{table}.{key}": value for table, keys in tables.items() for key, value in keys.items()}
        yield settings, int(re.search(r"(\d+) regions", option)[1])


@pytest.mark.parametrize(
    ("colors", "map", "more", "keys"),
    [
        ("WUBRG", "", "", {"map.rows", "deal.deck_size"}),
        ("WUBRG", "rows = 3\ncolumns = 4", "", {"map.rows", "deal.deck_size"}),
        ("WUBRG", 'shape = "ring"\nstart = "all"', "", {"map.rows", "deal.deck_size"}),
        ("WUBRG", 'shape = "continent"', players("East", "West"), {"map.rows", "deal.deck_size"}),
        ("WUBRG", 'layout = "W W W W\\n? ? ? ?"', "", {"map.layout", "deal.deck_size"}),
        ("WUBRG", "", '[regions.A3]\nland = "Tundra"', {"map.rows", "deal.deck_size"}),
        ("WUBRG", "", '[regions.A1]\ndeck = "a1.txt"', {"map.rows"}),
        ("WUBRG", "rows = 2\ncolumns = 2", '[deal]\nbasics = "owned"', {"deal.basics"}),
        ("UR", "rows = 3\ncolumns = 3", "", {"map.layout"}),
    ],
)
def test_every_option_for_a_kit_file_builds(colors, map, more, keys):
    box("box.txt", singles(300, colors=colors))
    write("a1.txt", "20 Savannah Lions\n10 Plains")
    [message] = problems(kit(map, more))
    options = list(offered(message))
    assert keys <= {key for settings, _ in options for key in settings}
    for settings, regions in options:
        assert len(facts(kit(map, more), **settings)["game"]["regions"]) == regions


@pytest.mark.parametrize(
    ("part", "clause"),
    [
        ("rules", "more than one mana or has to leave play"),
        ("rules", "Your group may pick others"),
        ("rules", "Mages on regions of your own"),
        ("aids", "Spellbook goes to the winner or, after a draw, fortifies"),
        ("aids", "withdraw to a bordering region of their own"),
    ],
)
def test_the_sheets_keep_clauses_that_are_easily_lost(starter, part, clause):
    assert clause in starter("war").text(part)


def test_joke_cards_are_known_offline():
    box("box.txt", {"Savannah Lions": 40, "Disenchant": 2, "Chaos Confetti": 4, "Booster Tutor": 4, "Cheatyface": 4})
    built = build(kit(), "overview")
    assert set(dealt(built.game)) == {"Savannah Lions", "Disenchant", "Plains"}
    assert any("12 joke" in note for note in notes(built))


def test_the_deal_says_what_was_evened_out_and_a_spare_land_asks_for_the_real_one():
    box("box.txt", {"Savannah Lions": 40, "Disenchant": 2, "Horizon Canopy": 1})
    built = build(kit('layout = "WG W"', '[regions.A1]\nland = "Horizon Canopy"'), "top-lands")
    assert built.text("top-lands").count("real card at hand") == 1
    assert "but not by rules text" in " ".join(map(str, built.result.tips))


def test_a_card_that_is_both_a_spell_and_a_permanent_is_dealt_once():
    box("box.txt", {"Raging Goblin": 40, "Lightning Colt": 20})
    game = build(kit('layout = "R R"'), "overview").game
    assert dealt(game)["Lightning Colt"] == 20
