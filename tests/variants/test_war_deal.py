import json
import re
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import build, card, facts, players, problems, write

from printkit.cards import index, mana
from printkit.common.report import PrintkitError

TWO = players("Ann", "Bo")
known = cache(card)


@cache
def pool():
    return [each for each in index.Index().all_cards() if not each.is_basic_land and not each.name.startswith("A-")]


def collect(owned):
    write(
        "box.csv", "Count,Name\n" + "".join('{},"{}"\n'.format(n, name.replace('"', '""')) for name, n in owned.items())
    )
    return Counter(owned)


def shoebox(seed, distinct):
    random = Random(seed)
    return collect({each.name: random.randint(1, 4) for each in random.sample(pool(), distinct)})


def kit(map, more=""):
    return f'variant = "war"\ncollection = "box.csv"\n[map]\n{map}\n{more}\n{TWO}'


def assert_legal(game, owned, size=30, lands=10, free_basics=True):
    used = Counter()
    for region in game["regions"]:
        deck, colors = Counter(region["deck"]), "".join(region["colors"])
        fronts = [known(name).front for name in deck.elements()]
        assert (len(fronts), sum(1 for front in fronts if front.is_a("Land"))) == (size, lands)
        assert all(front.is_permanent and set(front.makes) <= set(colors) for front in fronts)
        assert all(mana.castable(front.cost, colors) for front in fronts)
        used += deck + Counter([region["land"]])
    for book in game["spellbooks"].values():
        assert all(known(name).front.is_spell for name in book)
        used += book
    assert len({sum(book.values()) for book in game["spellbooks"].values()}) == 1
    assert [name for name in used - owned if not (free_basics and known(name).is_basic_land)] == []


@settings(max_examples=25)
@given(
    st.integers(0, 999),
    st.integers(60, 500),
    st.integers(1, 4),
    st.integers(2, 4),
    st.sampled_from([(30, 10), (20, 8)]),
)
def test_every_deal_is_legal_or_the_shortage_is_named(seed, distinct, rows, columns, sizes):
    owned = shoebox(seed, distinct)
    try:
        game = facts(
            kit(f"rows = {rows}\ncolumns = {columns}", "[deal]\ndeck_size = {}\nlands = {}".format(*sizes)), seed=seed
        )
    except PrintkitError as error:
        assert re.search(r"\d+ more permanents? castable with", str(error))
    else:
        assert_legal(game["game"], owned, *sizes)


def test_the_standard_game_gets_playable_decks_of_like_strength():
    owned = shoebox(1, 4000)
    game = facts(kit("rows = 8\ncolumns = 10", players("Cy", "Di")))["game"]
    assert_legal(game, owned)
    assert game["spellbook_size"] == sum(game["spellbooks"]["Ann"].values()) == 200
    assert game["deck_strength"]["weakest"] > 0.97 * game["deck_strength"]["strongest"]
    for region in game["regions"]:
        fronts = [known(name).front for name in Counter(region["deck"]).elements()]
        spells = [front for front in fronts if not front.is_a("Land")]
        assert sum(1 for front in spells if front.is_a("Creature")) >= 13
        assert 2.4 < sum(front.mana_value for front in spells) / 20 < 4
        assert all(mana.castable(front.cost, "".join(land.makes for land in fronts)) for front in spells)
    colors = [
        Counter(known(name).front.colors for name in Counter(book).elements()) for book in game["spellbooks"].values()
    ]
    assert all(abs(colors[0][color] - other[color]) <= 2 for other in colors for color in "WUBRG")


def test_a_deal_with_no_card_to_spare_is_found():
    """The artifacts must all go to the black deck, though every deck could take them."""
    owned = collect({"Savannah Lions": 30, "Wind Drake": 10, "Ornithopter": 20, "Tundra": 1})
    game = facts(kit('layout = "W WU B"'))["game"]
    assert_legal(game, owned)
    assert game["regions"][2]["deck"] == {"Ornithopter": 20, "Swamp": 10}


def test_a_shortage_names_the_colour_and_a_map_that_does_fit():
    collect({"Savannah Lions": 60, "Bog Wraith": 19})
    assert "41 more permanents castable with black" in problems(kit('layout = "W B B B"'))[0]
    owned = shoebox(3, 300)
    rows, columns = re.search(r"rows = (\d+)\ncolumns = (\d+)", problems(kit("rows = 8\ncolumns = 10"))[0]).groups()
    assert_legal(facts(kit(f"rows = {rows}\ncolumns = {columns}"))["game"], owned)


def test_basics_can_be_limited_to_those_owned():
    toml = kit('layout = "W W"', '[deal]\nbasics = "owned"')
    owned = collect({"Savannah Lions": 40, "Plains": 22})
    assert_legal(facts(toml)["game"], owned, free_basics=False)
    collect({"Savannah Lions": 40, "Plains": 21})
    assert "1 more land making white" in problems(toml)[0]


def test_hand_built_decks_are_taken_out_of_the_collection_first():
    owned = collect({"Savannah Lions": 21, "White Knight": 19})
    write("a1.txt", "20 Savannah Lions\n10 Plains")
    assert_legal(facts(kit('layout = "W W"', '[regions.A1]\ndeck = "a1.txt"'))["game"], owned)


def test_tokens_and_unknown_rows_are_set_aside_and_listed():
    collect({"Savannah Lions": 40, "Beast Token (4/4)": 3, "Event Ticket": 9, "Not a Card": 1})
    notes = " ".join(map(str, build(kit('layout = "W W"'), "overview").result.notes))
    assert all(f'"{name}"' in notes for name in ("Beast Token (4/4)", "Event Ticket", "Not a Card"))


def test_check_names_each_card_and_reason(run):
    write("a1.txt", "18 Savannah Lions\n1 Opt\n9 Plains\n1 Swamp\n1 Wastes\n1 City of Brass")
    write("book.txt", "1 Opt\n1 Grizzly Bears")
    pin = '[map]\nlayout = "? ?"\n[regions.A1]\nland = "Tundra"\ndeck = "a1.txt"\n'
    result = run(
        "check",
        write("kit.toml", f'variant = "war"\n{pin}' + players("Ann", "Bo", spellbook=["book.txt", ""])),
        "--json",
    )
    found = [(p["file"], p["line"], p["message"]) for p in json.loads(result.stdout)["problems"]]
    expected = [
        ("a1.txt", None, "31 cards"),
        ("a1.txt", None, "12 lands"),
        ("a1.txt", 2, "Opt is not a permanent"),
        ("a1.txt", 4, "Swamp makes black"),
        ("a1.txt", 6, "City of Brass makes black, red and green"),
        ("book.txt", 2, "Grizzly Bears is not an instant or sorcery"),
    ]
    assert result.exit_code == 1
    assert all(got[:2] == want[:2] and want[2] in got[2] for got, want in zip(found, expected, strict=True))


@pytest.mark.parametrize("part", ["map-poster", "overview", "labels", "top-lands", "pull-lists", "aids"])
def test_the_starter_names_every_region(starter, part):
    """Each name follows its own id, with no other between: a list of neighbours has ids too."""
    after_ids = re.findall(r"\b([A-Z]\d+)\b(.*?)(?=\b[A-Z]\d+\b|$)", starter("war").text(part))
    for region in starter("war").game["regions"]:
        assert any(id == region["id"] and region["name"] in words for id, words in after_ids), region["id"]


def test_the_text_decklists_read_back_as_the_dealt_decks(run, starter):
    for region in starter("war").game["regions"]:
        result = run("deck", starter("war").folder / f"decks/{region['id']}.txt", "--json")
        entries = json.loads(result.stdout)["entries"]
        assert {entry["card"]: entry["count"] for entry in entries} == region["deck"]
