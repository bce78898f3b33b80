import json
from pathlib import Path
from random import Random

import pytest
from fake_scryfall import creature, json_lines
from support import card, write

from printkit.cards import index, names
from printkit.cards.library import Library
from printkit.common.report import Report
from printkit.reading.files import decoded


@pytest.fixture
def stats(run):
    return lambda content: json.loads(run("stats", write("deck.txt", content), "--json").stdout)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("1 Fire/Ice\n1 Fire / Ice\n1 Fire /// Ice\n1 Fire", {"Fire // Ice": 4}),
        ("1 SP//dr, Piloted by Peni", {"SP//dr, Piloted by Peni": 1}),
        *(("1 Junún Efreet".encode(code), {"Junún Efreet": 1}) for code in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("1 junun efreet", {"Junún Efreet": 1}),
        ("1 Commander’s Sphere\n1 Æther Vial", {"Commander's Sphere": 1, "Aether Vial": 1}),
        ("1 Serra Angel (DAR) 33\n1 Opt (ZZZ) 1", {"Serra Angel": 1, "Opt": 1}),
        ("1 Insectile Aberration", {"Delver of Secrets // Insectile Aberration": 1}),
    ],
)
def test_names_as_people_write_them(stats, content, expected):
    assert {row["name"]: row["count"] for row in stats(content)} == expected


@pytest.mark.parametrize(
    ("saved", "opened"),
    [("utf-8", "cp1252"), ("cp1252", "cp1251"), ("cp1252", "utf-8"), ("mac-roman", "cp1252"), ("ascii", "ascii")],
)
def test_a_name_that_a_wrong_encoding_garbled_is_found(stats, saved, opened):
    accented = [each.name for each in index.Index().all_cards() if not each.name.isascii()]
    clean = "".join(f"1 {name}\n" for name in [*accented, "Urza’s Saga", "Æther Vial"])
    garbled = clean.encode(saved, "replace").decode(opened, "replace")
    assert garbled != clean and stats(garbled) == stats(clean)


def test_a_foreign_name_is_not_taken_for_a_garbled_one():
    foreign = ["Forêt", "Île", "Montaña", "Plaine brûlée", "Bär", "Opté", "稲妻", "Шок"]
    assert not any(Library(Report()).find(foreign).values())


def test_an_accent_in_a_longer_list_is_never_taken_for_windows_1252():
    random, every = Random(1), [each.name for each in index.Index().all_cards()]
    for accented in [name for name in every if not name.isascii()] * 5:
        text = "".join(f"1 {name}\n" for name in [accented, *random.sample(every, 29)])
        assert decoded(text.encode(), Path("deck.txt")).text == text


def test_a_rebalanced_card_is_used_if_known_and_otherwise_its_paper_card(run):
    assert card("A-Akki Ronin").name == "A-Akki Ronin"
    result = run("stats", write("deck.txt", "4 A-Unholy Heat"), "--json")
    assert json.loads(result.stdout)[0]["name"] == "Unholy Heat"
    assert "rebalanced" in result.stderr


def test_unknown_names_are_all_listed_and_never_guessed(run, tmp_path):
    result = run("build", "tactics", write("deck.txt", "1 Rofellos\n1 Opt\n1 Lightnig Bolt"), "-o", "out")
    assert result.exit_code == 1 and not (tmp_path / "out").exists()
    assert 'deck.txt:1: Unknown card "Rofellos". Did you mean "Rofellos' in result.stderr
    assert 'deck.txt:3: Unknown card "Lightnig Bolt". Did you mean "Lightning Bolt"' in result.stderr


def test_deck_json_is_printed_even_with_unknown_names(run):
    result = run("deck", write("deck.txt", "1 Lightnig Bolt"), "--json")
    assert result.exit_code == 1 and json.loads(result.stdout)["entries"][0]["card"] is None


def test_a_reversible_card_with_fields_only_on_its_faces(run, stats):
    face = {"name": "Propaganda", "mana_cost": "{2}{U}", "type_line": "Enchantment", "oracle_text": ""}
    record = {"name": "Propaganda // Propaganda", "layout": "reversible_card", "card_faces": [face, face]}
    run("cards", "import", write("cards.jsonl", json_lines([record])))
    [row] = stats("1 Propaganda // Propaganda")
    assert (row["name"], [face["ability_range"] for face in row["faces"]]) == ("Propaganda", [3])


def test_a_face_that_the_index_lacks_is_named(stats):
    assert stats("1 Bonecrusher Giant")[0]["faces"][1] == {"name": "Stomp", "missing": True}


def test_a_real_card_beats_a_token_and_a_foreign_name_matches(run):
    records = [creature("Opt", layout="token"), creature("Moss Hart", printed_name="Mooshirsch", layout="brand_new")]
    run("cards", "import", write("cards.jsonl", json_lines(records)))
    assert card("Opt").front.is_spell
    assert card("mooshirsch").name == "Moss Hart"


def test_every_built_in_card_is_found_by_its_own_name_and_has_no_rules_text():
    cards = list(index.Index().all_cards())
    found = Library(Report()).find([each.name for each in cards])
    assert len(cards) > 33_000
    assert [each.name for each in cards if names.key(found[each.name].name) != names.key(each.name)] == []
    assert not any(face.text for each in cards for face in each.faces)
