"""Cards whose printed numbers are not the whole story, as `stats` and the sheets show them."""

import json
import re

import pytest
from fake_scryfall import creature, json_lines
from support import build, numbered, players, write


def stats(run, name):
    [row] = json.loads(run("stats", write("deck.txt", f"1 {name}"), "--json").stdout)
    return row


def kit(deck, part, variant="tactics", options=""):
    write("deck.txt", deck)
    count = {"tactics": 1, "zones": 2, "allegiances": 6}[variant]
    seats = players(*numbered(count), deck=["deck.txt", *[""] * count])
    return build(f'variant = "{variant}"\n{options}\n{seats}', part)


def printed(deck, part, variant="tactics", options=""):
    return kit(deck, part, variant, options).text(part)


def counters(deck, square="3in"):
    return printed(deck, "counters", options=f'[map]\nsquare = "{square}"')


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("Mutavault", {"when": "animated", "move": 2, "intercept": 2}),
        ("Celestial Colonnade", {"when": "animated", "move": 4, "intercept": 4, "evasion": ["flying"]}),
        ("Gideon, Ally of Zendikar", {"when": "animated", "move": 5, "intercept": 5}),
        ("Triskelion", {"when": "as it enters", "move": 4, "intercept": 4}),
        ("Arcbound Fiend", {"when": "as it enters", "move": 3, "intercept": 3}),
        ("Whipcorder", {"when": "face down", "move": 2, "intercept": 2, "ability_range": 0}),
        ("Quicksilver Gargantuan", {"when": "as a copy", "move": 7, "intercept": 7, "ability_range": "?"}),
        ("Cyclonic Rift", {"when": "overloaded", "scope": "area", "spell_range": 7}),
        ("Coastal Discovery", {"when": "awakened", "scope": "targeted", "spell_range": 6}),
    ],
)
def test_stats_gives_forms(run, name, form):
    [given] = stats(run, name)["faces"][0]["forms"]
    assert form.items() <= given.items()


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("Opt", "scope", "self"),
        ("Raise the Alarm", "scope", "self"),
        ("Wrath of God", "scope", "area"),
        ("Cyclonic Rift", "scope", "targeted"),
        ("Kor Aeronaut", "scope", None),
        ("Jwari Shapeshifter", "varies", "copy"),
        ("Thassa, God of the Sea", "varies", "game"),
        ("White Knight", "evasion", ["protection from black"]),
        ("Brazen Borrower", "blocking", ["intercepts only flyers"]),
    ],
)
def test_stats_gives_traits(run, name, key, value):
    assert stats(run, name)["faces"][0][key] == value


@pytest.mark.parametrize(
    ("name", "token"),
    [
        ("Spectral Procession", ("Spirit", 3, 1, 1)),
        ("Army of the Damned", ("Zombie", 13, 2, 2)),
        ("Divine Visitation", ("Angel", None, 4, 4)),
        ("Secure the Wastes", ("Warrior", "X", 1, 1)),
        ("Dark Depths", ("Marit Lage", 1, 20, 20)),
    ],
)
def test_stats_gives_tokens(run, name, token):
    assert stats(run, name)["tokens"] == [dict(zip(("name", "count", "power", "toughness"), token, strict=True))]


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("Mutavault", "Animated: move and intercept 2 and 2.", "2 Move"),
        ("Celestial Colonnade", "4 and 4 with flying", "4 Move"),
        ("Gideon, Ally of Zendikar", "Animated: move and intercept 5 and 5.", "5 Move"),
        ("Triskelion", "As it enters: move and intercept 4 and 4.", "Counters set"),
        ("Arcbound Fiend", "3 Move 3 Intercept", "Counters set"),
        ("Endless One", "Counters set its numbers", "0 Intercept"),
        ("Whipcorder", "Face down: move and intercept 2 and 2. Ability 0.", "Counters set"),
        ("Clone", "takes the numbers of what it copies", "Ability 4"),
        ("Jwari Shapeshifter", "takes the numbers of what it copies", "Counters set"),
        ("Death's Shadow", "Depends on the game", "Counters set"),
        ("Thassa, God of the Sea", "Depends on the game", "Counters set"),
        ("Opt", "Self.", "Area"),
        ("Raise the Alarm", "Self.", "Area"),
        ("Cyclonic Rift", "Overloaded: area 7", "Self"),
        ("Kor Aeronaut", "Flying", "Mana spent"),
        ("Dauthi Cutthroat", "Shadow", "Flying"),
        ("Jhessian Zombies", "Fear", "Flying"),
        ("White Knight", "Protection from black", "Flying"),
        ("Brazen Borrower", "Intercepts only flyers", "Shadow"),
    ],
)
def test_a_tactics_card(name, said, unsaid):
    text = printed(f"1 {name}", "cards")
    assert said in text and unsaid not in text


def test_a_missing_adventure_has_only_a_spells_box():
    stomp = printed("1 Bonecrusher Giant", "cards").partition("Stomp")[2]
    assert "Spell range" in stomp and "Intercept" not in stomp


def test_text_too_odd_to_read_is_left_to_write_in(run):
    spell = {"object": "card", "name": "Hum", "type_line": "Sorcery", "mana_cost": "{G}", "oracle_text": "Hum a tune."}
    hart = creature("Moss Hart", text="This creature enters with a +1/+1 counter on it for each tune you know.")
    run("cards", "import", write("data", json_lines([spell, hart])))
    text = printed("1 Hum\n1 Moss Hart", "cards")
    assert "Area or self?" in text and "move and intercept ____ and ____" in text


@pytest.mark.parametrize(
    ("deck", "label", "least"),
    [
        ("1 Spectral Procession", "Spirit token", 3),
        ("1 Army of the Damned", "Zombie token", 13),
        ("4 Army of the Damned", "Zombie token", 52),
        ("1 Divine Visitation", "Angel token", 2),
        ("1 Whisperwood Elemental", "Face down", 2),
    ],
)
def test_there_are_enough_counters(deck, label, least):
    assert counters(deck).count(label) >= least


def test_a_token_of_no_stated_type_has_boxes(run):
    run("cards", "import", write("data", json_lines([creature("Moss Hart", text="Create a legendary Kite token.")])))
    assert "Kite token _/_/_" in counters("1 Moss Hart", "0.75in")


def test_no_token_passes_for_the_avatar():
    text = counters("1 Dark Depths")
    assert "Marit Lage token" in text
    assert text.count("Avatar") == counters("1 Island").count("Avatar")


def test_each_form_has_a_counter():
    text = counters("1 Celestial Colonnade\n1 Student of Warfare\n2 Whipcorder\n1 Death's Shadow", "0.75in")
    numbers = ("4/4/1", "1/1/1", "3/3/1", "2/2/2", "Face down 2/2")
    assert [text.count(each) for each in numbers] == [2, 1, 1, 2, 2]
    assert all(words in text for words in ("F1 Face down", "F2 Face down", "Level 7+", "Varies"))


@pytest.mark.parametrize(
    ("square", "marks"),
    [
        ("3in", ["Shadow", "Fear", "Protection from black", "intercepts only flyers"]),
        ("0.75in", ["Shadow", "Fear", "Protection from black", "Fly, vs fly"]),
        ("0.5in", ["Shadow", "Fear", "Pro B", "Fly, vs fly"]),
    ],
)
def test_counters_show_evasion_at_every_size(square, marks):
    text = counters("1 Dauthi Cutthroat\n1 Jhessian Zombies\n1 White Knight\n1 Brazen Borrower", square)
    assert [mark for mark in marks if mark not in text] == []


def test_the_smallest_counters_keep_their_copy_numbers():
    assert re.findall(r"(1b?) Jhes", counters("2 Jhessian Zombies", "0.5in")) == ["1", "1b"]


@pytest.mark.parametrize(
    ("variant", "name", "said", "unsaid"),
    [
        ("zones", "Arcbound Fiend", "3/5", "0/2"),
        ("zones", "Clone", "takes the numbers of what it copies", "0/2"),
        ("zones", "Endless One", "Counters set its numbers", "0/2"),
        ("zones", "Celestial Colonnade", "Animated: 4/6 in a Stronghold, flying.", "Counters set"),
        ("zones", "Death's Shadow", "Depends on the game", "Counters set"),
        ("zones", "Brazen Borrower", "Blocks only flyers", "Counters set"),
        ("allegiances", "Whipcorder", "Face down: dispatch costs 0.", "Not a creature"),
        ("allegiances", "Mutavault", "0 Dispatch", "Not a creature"),
        ("allegiances", "Clone", "mana value of what it copies", "pay 4"),
    ],
)
def test_the_other_variants_cards(variant, name, said, unsaid):
    text = printed(f"1 {name}", "cards", variant)
    assert said in text and unsaid not in text
