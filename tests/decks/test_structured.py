"""XML and JSON decks. Each holds one commander, four Opt, two Negate in the sideboard and a token."""

import json

import pytest
from support import write

KRENKO = "Krenko, Mob Boss"


def moxfield(name, count):
    return {"quantity": count, "boardType": "x", "card": {"name": name, "set": "abc"}}


def archidekt(name, count, category):
    card = {"edition": {"editioncode": "abc"}, "oracleCard": {"name": name}}
    return {"quantity": count, "categories": [category], "companion": False, "card": card}


def scryfall(name, count):
    return {"object": "deck_entry", "count": count, "raw_text": name, "card_digest": (name and {"name": name}) or None}


BOARDS = {"commanders": (KRENKO, 1), "mainboard": ("Opt", 4), "sideboard": ("Negate", 2)}
JSON = {
    "moxfield 2": {"name": "Mob", "main": {"name": "Opt"}, "mainboardCount": 4, "tokens": [{"name": "Goblin"}]}
    | {board: {card[0]: moxfield(*card)} for board, card in BOARDS.items()},
    "moxfield 3": {
        "name": "Mob",
        "createdByUser": {"userName": "x"},
        "hubs": [{"name": "Aggro"}],
        "boards": {board: {"count": card[1], "cards": {"Ab1": moxfield(*card)}} for board, card in BOARDS.items()}
        | {"maybeboard": {"count": 0, "cards": {}}},
        "tokens": [{"name": "Goblin"}],
    },
    "archidekt": {
        "name": "Mob",
        "categories": [
            {"name": "Boss", "isPremier": True, "includedInDeck": True},
            {"name": "Tokens & Extras", "includedInDeck": False},
        ],
        "cards": [
            archidekt(KRENKO, 1, "Boss"),
            archidekt("Opt", 4, "Tokens"),
            archidekt("Negate", 2, "Sideboard"),
            archidekt("Goblin", 1, "Tokens & Extras"),
        ],
    },
    "mtgjson": {
        "meta": {"version": "5"},
        "data": {
            "name": "Mob",
            "commander": [{"name": KRENKO, "count": 1}],
            "displayCommander": [{"name": KRENKO, "count": 1}],
            "mainBoard": [{"name": "Opt", "count": 4}],
            "sideBoard": [{"name": "Negate", "count": 2}],
            "tokens": [{"name": "Goblin", "count": 1}],
            "sealedProductUuids": ["a"],
        },
    },
    "scryfall": {
        "object": "deck",
        "name": "Mob",
        "sections": {"primary": ["commanders", "nonlands"], "secondary": ["outside"]},
        "entries": {
            "commanders": [scryfall(KRENKO, 1), scryfall("", 1)],
            "nonlands": [scryfall("Opt", 4)],
            "outside": [scryfall("Negate", 2)],
        },
        "tokens": ["Goblin"],
    },
    "by hand": {"commander": KRENKO, "main": {"Opt": 4}, "sideboard": ["2 Negate"], "tokens": {"Goblin": 9}},
}
XML = {
    "octgn": f'<deck game="a"><section name="Main"><card qty="4" id="b">Opt</card></section>'
    f'<section name="Sideboard"><card qty="2">Negate</card></section>'
    f'<section name="Command Zone"><card qty="1">{KRENKO}</card></section>'
    f'<section name="Tokens"><card qty="1">Goblin</card></section><notes>Hi</notes></deck>',
    "children": "<Deck><Name>Mob</Name>"
    + "".join(
        f"<{board}><Item><Name>{name}</Name><Number>77</Number><Quantity>{count}</Quantity></Item></{board}>"
        for board, (name, count) in (BOARDS | {"tokens": ("Goblin", 1)}).items()
    )
    + "</Deck>",
}
DECKS = XML | {kind: json.dumps(deck, indent=1) for kind, deck in JSON.items()}


@pytest.mark.parametrize("kind", DECKS)
def test_sections_counts_and_tokens(run, read, kind):
    assert read(DECKS[kind]) == {("commander", KRENKO): 1, ("main", "Opt"): 4, ("sideboard", "Negate"): 2}
    assert 'Left out "Goblin"' in run("deck", "deck.txt").stderr


def test_a_list_of_card_objects_is_one_of_each(read):
    cards = [{"object": "card", "name": "Opt"}, {"object": "card", "name": "Shock"}]
    assert read(json.dumps({"object": "list", "data": cards})) == read(json.dumps(cards)) == read("Opt\nShock")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('[\n{"name": "Opt"},\n{"name": "Sol Rign", "count": 1}]', "deck.json:3: Unknown card"),
        ('{\n"cards": [', "deck.json:2: This is not whole JSON"),
        ('{"colour": "red"}', "No cards here"),
        ('{"cards":' * 5000, "limit for nesting"),
        ("<a>" * 5000, "limit for nesting"),
    ],
    ids=lambda value: value[:14],
)
def test_faults_name_their_line(run, content, words):
    result = run("deck", write("deck.json", content))
    assert result.exit_code == 1 and words in result.stderr
