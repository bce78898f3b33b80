import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import Point, Polygon
from support import build, card, players, write

from printkit.variants.tactics.numbers import steps_between
from printkit.variants.tactics.range_outlines import outline
from printkit.variants.tactics.same_square_combat import same_square
from printkit.variants.tactics.stats_report import face_facts

TARGETED, EXTENDABLE = {"targeted": True, "extendable": False}, {"targeted": True, "extendable": True}
# Move, intercept, spell range, ability range, and anything else.
NUMBERS = {
    "Giant Spider": (2, 4, None, 4, {}),
    "Ball Lightning": (6, 1, None, 3, {}),
    "Trained Armodon": (3, 3, None, 3, {}),
    "Elven Riders": (3, 3, None, 5, {}),
    "Glacial Wall": (0, 7, None, 3, {}),
    "Wall of Swords": (0, 5, None, 4, {}),
    "Ashenmoor Gouger": (4, None, None, 3, {}),
    "Jeska, Warrior Adept": (3, 1, None, 4, {}),
    "Prodigal Sorcerer": (1, 1, None, 3, {}),
    "Manta Ray": (3, 3, None, 3, {"landhome": "Island"}),
    "Volcanic Hammer": (None, None, 2, None, EXTENDABLE),
    "Incinerate": (None, None, 2, None, TARGETED),
    "Force of Will": (None, None, 5, None, {}),
    "Wrath of God": (None, None, 4, None, {"targeted": False, "extendable": False}),
    "Mirari's Wake": (None, None, 5, 5, {"placement": "spell_range"}),
    "Gauntlet of Power": (None, None, None, 5, {"placement": "summon_zone", "upkeep_move": "mana"}),
    "Ajani Goldmane": (None, None, None, 4, {"upkeep_move": 4}),
    "Tarmogoyf": ("*", "1+*", None, 2, {}),
    "Phyrexian Dreadnought": (12, 12, None, 1, {"upkeep_move": "mana"}),
    "Fireball": (None, None, "1+X", None, EXTENDABLE),
    "Bog Wraith": (3, 3, None, 4, {"landwalk": ("Swamp",)}),
    "Lord of Atlantis": (2, 2, None, 2, {"landwalk": ()}),
    "Island": (None, None, None, 1, {}),
    "Confiscate": (None, None, 6, 6, TARGETED | {"placement": "spell_range"}),
    "Boros Charm": (None, None, 2, None, TARGETED),
    "Skysovereign, Consul Flagship": (None, None, None, 5, {"upkeep_move": "mana"}),
    "Endless One": (0, 0, None, 0, {}),
    "Urza's Saga": (None, None, None, 1, {"placement": "summon_zone"}),
    "Entreat the Angels": (None, None, "3+2X", None, {}),
    "Spinal Parasite": (0, 0, None, 5, {}),
}
RULES = (
    "101a 101b 101c 201 301a 301b 401a 501 601a 602b 801a 801b 801c 802a 802b 802c 803a 803b 901a 901b 1001 1101 "
    "1201a 1201b 1201c 1301 1401a 1401b 1501a 1501b 1601"
)


def deck_kit(deck, *parts, options=""):
    write("ann.txt", deck)
    return build(f'variant = "tactics"\n{options}\n' + players("Ann", deck=["ann.txt"]), *parts)


@pytest.mark.parametrize("name", NUMBERS)
def test_numbers(name):
    *four, also = NUMBERS[name]
    expected = dict(zip(("move", "intercept", "spell_range", "ability_range"), four, strict=True)) | also
    assert expected.items() <= face_facts(card(name).front).items()


@pytest.mark.parametrize(
    ("attacker", "defender", "result"),
    [
        ("Grizzly Bears", "Serra Angel", "defender chooses"),
        ("Serra Angel", "Grizzly Bears", "they fight"),
        ("Serra Angel", "Dauthi Cutthroat", "no fight"),
        ("Serra Angel", "Ashenmoor Gouger", "they fight"),
        ("Giant Spider", "Serra Angel", "they fight"),
    ],
)
def test_same_square(attacker, defender, result):
    assert same_square(card(attacker).front, card(defender).front) == result


def test_each_face_has_its_own_numbers(run):
    [row] = json.loads(run("stats", write("deck.txt", "1 Delver of Secrets"), "--json").stdout)
    assert [(face["move"], face["ability_range"]) for face in row["faces"]] == [(1, 1), (3, 1)]
    assert [face.has("flying") for face in card("Delver of Secrets").faces] == [False, True]
    assert re.search(r"Insectile Aberration +3 +2 +– +1 +flying", run("stats", "deck.txt").stdout)


@given(st.integers(0, 9), st.integers(-11, 11), st.integers(-11, 11), st.sampled_from(["diagonal", "orthogonal"]))
def test_a_drawn_zone_holds_exactly_the_squares_in_range(reach, dx, dy, distance):
    assert Polygon(outline(reach, distance)).contains(Point(dx, dy)) == (steps_between(dx, dy, distance) <= reach)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Force of Will", "Mana spent decides"),
        ("Endless One", "Counters set its numbers"),
        ("Skysovereign, Consul Flagship", "6 Move 5 Intercept"),
        ("Bonecrusher Giant", "Missing from the card data"),
    ],
)
def test_what_a_stat_card_says(name, words):
    assert words in deck_kit(f"1 {name}", "cards").text("cards")


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("", 2),
        ("basic_lands = true", 3),
        ("basic_lands = true\nper_copy = true", 100),
        ("basic_lands = false", 2),
        ("sideboard = false", 1),
    ],
)
def test_which_stat_cards_are_printed(options, count):
    kit = deck_kit(
        "98 Forest\n1 Sol Ring\n1 Opt\nSideboard\n1 Sidar Kondo of Jamuraa", "cards", options=f"[cards]\n{options}"
    )
    assert len(re.findall(r"\bAnn\b", kit.text("cards"))) == count


def test_counters_cover_permanents_and_their_tokens():
    text = deck_kit("3 Grizzly Bears\n2 Raise the Alarm", "counters").text("counters")
    assert (text.count("Grizzly Bears"), text.count("Soldier"), text.count("Raise the Alarm")) == (3, 4, 0)
    assert "Avatar" in text


@pytest.mark.parametrize(("square", "side"), [("3in", 90), ("1in", 72 * 0.94)])
def test_counters_fit_the_squares(square, side):
    [page] = deck_kit("3 Grizzly Bears", "counters", options=f'[map]\nsquare = "{square}"').pages("counters")
    cuts = sorted({round(line["x0"], 2) for line in page.lines if line["x0"] == line["x1"] and line["height"] == 6})
    assert cuts[1] - cuts[0] == pytest.approx(side, abs=0.05)


def test_the_rule_sheet_is_one_sheet_with_every_number(starter):
    kit = starter("tactics")
    assert len(kit.texts("rules")) == 2
    assert set(RULES.split()) <= set(kit.text("rules").split())
    assert all(words in kit.text("rules") for words in ("defender chooses", "Ruling", "MTG Salvation"))
