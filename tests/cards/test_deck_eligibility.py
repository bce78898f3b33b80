"""Which card a name means, and which cards belong in no deck."""

import json

import pytest
from fake_scryfall import creature, json_lines
from support import build, card, players, write

from printkit.cards.store import Store

REAL = creature("Moss Hart", power="7", legalities={"vintage": "legal"})
PLAYTEST = creature("Moss Hart", power="1", set_type="funny", promo_types=["playtest"])
MTGJSON = {"name": "Moss Hart", "layout": "normal", "type": "Creature — Beast", "toughness": "2"}


def stats(run, deck):
    return json.loads(run("stats", write("deck.txt", deck), "--json").stdout)


def test_the_built_in_facts_have_the_real_namesakes(run):
    poison, herring = (row["faces"][0] for row in stats(run, "1 Pick Your Poison\n1 Red Herring"))
    assert (poison["spell_range"], herring["move"], herring["upkeep_move"]) == (1, 2, "mana")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("source", ["scryfall", "mtgjson"])
def test_a_real_card_beats_a_playtest_one_in_an_import(run, source, order):
    printings = [MTGJSON | {"power": "7"}, MTGJSON | {"power": "1", "isFunny": True}][::order]
    mtgjson = json.dumps({"meta": {}, "data": {"Moss Hart": printings}}).encode()
    run("cards", "import", write("data", mtgjson if source == "mtgjson" else json_lines([REAL, PLAYTEST][::order])))
    assert card("Moss Hart").front.power == "7"


@pytest.mark.parametrize("order", [1, -1])
def test_a_real_card_beats_a_playtest_one_in_a_kits_own_data(order):
    write("own.jsonl", json_lines([REAL, PLAYTEST][::order]))
    write("deck.txt", "1 Moss Hart")
    kit = build('variant = "tactics"\ncard_data = ["own.jsonl"]\n' + players("Ann", deck=["deck.txt"]), "cards")
    assert "7 Move" in kit.text("cards")


def test_an_imported_playtest_card_does_not_hide_a_built_in_real_one(run):
    run("cards", "import", write("data", json_lines([PLAYTEST | {"name": "Grizzly Bears"}])))
    assert card("Grizzly Bears").front.power == "2"


@pytest.mark.parametrize("name", ["Brisela, Voice of Nightmares", "Balloon Stand", "Backup Plan", "Boomflinger"])
def test_what_goes_in_no_deck_is_named_and_set_aside(run, name):
    result = run("stats", write("deck.txt", f"1 Opt\n1 {name}"), "--json")
    assert [row["name"] for row in json.loads(result.stdout)] == ["Opt"]
    assert name in result.stderr


@pytest.mark.parametrize("source", ["scryfall", "mtgjson"])
def test_tokens_of_one_name_all_survive_an_import(run, source):
    spirit = {"name": "Spirit", "layout": "token", "toughness": "1"}
    scryfall = [spirit | {"object": "card", "type_line": "Token Creature — Spirit", "power": power} for power in "123"]
    tokens = [spirit | {"type": "Token Creature — Spirit", "power": power} for power in "123"]
    mtgjson = json.dumps({"meta": {}, "data": {"name": "Set", "cards": [], "tokens": tokens}}).encode()
    run("cards", "import", write("data", mtgjson if source == "mtgjson" else json_lines(scryfall)))
    assert sorted(record.faces[0].power for _, record in Store().find({"spirit"})["spirit"]) == ["1", "2", "3"]
