"""Deck pages, exports and rosters as people have really saved them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import problems, totals, write

from printkit.cards.library import Library
from printkit.common.report import PrintkitError, Report
from printkit.decks.deck import as_collection, load_decks
from printkit.event.roster import read_roster
from printkit.reading.files import Files

KRENKO = "Krenko, Mob Boss"
MOUNTAINS = {"name": "Mountain", "quantity": 99}
LURRUS = {"Lurrus of the Dream-Den": {"quantity": 1, "isCompanion": True, "card": {"name": "Lurrus of the Dream-Den"}}}
LIST = "4 Shock\n56 Mountain"
ARENA = "Deck\n60 {}\n\nSideboard\n4 Shock\n\n"
BEFORE = [
    "",
    "# Red deck\n\nThis is the deck that I took to the last three nights.\n\n",
    "Shock - the best card in this deck\nAbrade\nBoth are cheap, and both are needed.\n\n## Decklist\n",
    "4 reasons to play red this season.\n\n",
]
AFTER = [
    "",
    "\n\n## Tips\n* **Shock / Abrade:** keep these for small blockers.\n* **Utility:** these lands draw late.",
    "\n\n## How it wins\n**Shock**\n\nIt kills a blocker.\n\n**Abrade**\n\nIt might come in.",
    "\n\n## Matchups\nShock - keep these for small blockers\nAbrade (for artifacts)",
    "\n\n## Against control\nBoard like this, on the draw too.\n-2 Shock\n+2 Duress\nOut: 2 Shock\n2 ways to win",
    "\nThanks for reading!\nOpt",
    "\n\n4 Shock - keep these for small blockers.",
]


@given(st.sampled_from(BEFORE), st.sampled_from(["4 Shock\n56 Mountain", "Shock\nMountain"]), st.sampled_from(AFTER))
def test_prose_round_a_list_is_never_cards(before, cards, after):
    if cards[0] == "S" and ("Abrade\n" in before or "**Abrade**" in after or "Opt" in after):
        # With no counts, a card's name alone on a line beside the list is part of it.
        before, after = BEFORE[1], AFTER[1]
    path = write("deck.md", before + cards + after)
    deck = load_decks([path], Files(), Library(Report()))[path]
    found = [(line.entry.count, line.entry.written, line.entry.section) for line in deck.lines]
    counts = (4, 56) if cards[0] == "4" else (1, 1)
    assert found == [(counts[0], "Shock", "main"), (counts[1], "Mountain", "main")]
    assert len(deck.lines) + len(deck.other_lines) == len(list(filter(None, path.read_text().split("\n"))))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 Opt\n4 Shock - kills their early blockers.\n\nBurn:\n4 Abrade - also hits artifacts.", {"main": 12}),
        (f"Commander\n{KRENKO}\n\nThis deck goes wide.\n\n99 Mountain", {"commander": 1, "main": 99}),
        ("60 Island\n\nSideboard\nNegate\nOpt\nThanks for reading!", {"main": 60, "sideboard": 2}),
        ("| Type | Count |\n|---|---|\n| Lands | 56 |\n| Spells | 4 |\n\n4 Shock\n56 Mountain", {"main": 60}),
        (f"CM: 1 {KRENKO}\n99 Mountain", {"commander": 1, "main": 99}),
        ('"Shock","RED","INSTANT","1",\n"Opt","BLUE","INSTANT","3",\n"Fog","GREEN","INSTANT","1",', {"main": 5}),
        ("XLN;65;Opt;4;main\nM20;69;Negate;2;side", {"main": 4, "sideboard": 2}),
        ("Name,Total,Foil\nOpt,4,1", {"main": 4}),
        ("Name,Total,Foil\nOpt,4,3", {"main": 4}),
        ("Name,Qty,Price,Total\nOpt,4,2,8", {"main": 4}),
        (f"{KRENKO}\n\n99 Mountain", {"commander": 1, "main": 99}),
        (f"{KRENKO}\n\n4 {KRENKO}\n56 Mountain", {"main": 60}),
        ("Fog\n\n4 Opt\n55 Island", {"main": 60}),
        ("Sol Ring - this is the best ramp there is.\nArcane Signet\nGoblin Matron", {"main": 3}),
        (f"Commander\n{KRENKO} - he is the heart of the deck.\n\nDeck\n99 Mountain", {"commander": 1, "main": 99}),
        *(
            (f"{LIST}\n\n{rest}", {"main": 60, "sideboard": 2})
            for rest in (
                "Sideboard\nDuress - good against control decks.\nNegate - good against combo decks.",
                "## Sideboard\nThese come in against control decks.\nDuress\nNegate",
                "Sideboard\n2 Duress\n\n## Sideboard guide\nIn:\n2 Duress\nOut:\n2 Shock",
                "## Changelog\n+4 Duress\n-4 Shock\n\n## Sideboard\n2 Duress",
                "The sideboard is tuned for my local meta.\n\n2 Duress",
            )
        ),
        *(
            (text.format(LIST), {"main": 60})
            for text in (
                "Deck: Burn\n{}",
                "Shock\n{}",
                "Creatures\n4 Goblin Guide\n\nCuts\n2 Opt\n\nThe rest\n56 Mountain",
                "Burn\nby Ann Reed\n\n{}",
                "{}\n\n## Cards I cut\n- 2 Opt",
                "{}\n\n| CMC | Cards |\n|---|---|\n| 1 | 4 |",
                "{}\n\nAverage CMC: 1.4\nPrice: $420",
            )
        ),
        ("4,Lightning Bolt,M10\n20,Mountain,M10", {"main": 24}),
        ("Shock,M19,4\nOpt,XLN,3", {"main": 7}),
        ('{"companion": "Lurrus of the Dream-Den", "main": ["60 Plains"]}', {"main": 60, "companion": 1}),
        ('{"commander": "Tymna the Weaver", "partner": "Kraum, Ludevic\'s Opus"}', {"commander": 2}),
    ],
)
def test_the_list_is_found(read, text, expected):
    assert totals(read(text)) == expected


def test_an_unknown_card_after_a_remark_is_still_a_card(run):
    result = run("deck", write("deck.txt", "4 Opt\n\nThese are from the newest set.\n4 Brand New Wyvern"))
    assert result.exit_code == 1 and 'Unknown card "Brand New Wyvern"' in result.stderr


@pytest.mark.parametrize("title", ["Fog\n", "Burn\n", "Burn"])
def test_the_one_name_with_no_count_at_the_top_is_a_title(run, read, title):
    assert totals(read(f"{title}\n4 Opt\n56 Island")) == {"main": 60}
    assert f'deck.txt:1: Read "{title.strip()}" as the title' in run("deck", "deck.txt").stderr


@pytest.mark.parametrize(
    "deck",
    [
        {"commander": KRENKO, "cards": [{"name": KRENKO, "quantity": 1, "category": "commander"}, MOUNTAINS]},
        {"commander": KRENKO, "cards": [{"name": KRENKO, "quantity": 1}, MOUNTAINS]},
        {"commander": {"name": KRENKO, "category": "creature", "qty": 1}, "cards": [MOUNTAINS]},
        {"commander": {"name": KRENKO}, "cards": [MOUNTAINS]},
        [{"name": "Mob", "commanders": [KRENKO], "mainboard": [MOUNTAINS]}],
    ],
)
def test_a_commander_in_json_is_one_card(read, deck):
    assert totals(read(json.dumps(deck))) == {"commander": 1, "main": 99}


def test_a_companion_that_is_also_in_the_sideboard_is_one_card(read):
    deck = {"mainboard": [MOUNTAINS], "sideboard": LURRUS, "companions": LURRUS}
    assert totals(read(json.dumps(deck))) == {"main": 99, "companion": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Deck,Quantity,Name\nMain,60,Mountain\nSideboard,4,Duress",
        "Name,Deck,Sideboard\nMountain,60,\nDuress,,4",
        "Deck Name,Board,Quantity,Name\nBurn,main,60,Mountain\nBurn,side,4,Duress",
    ],
)
def test_a_deck_column_names_a_section_or_one_deck_or_counts_the_copies(read, text):
    assert totals(read(text)) == {"main": 60, "sideboard": 4}


@pytest.mark.parametrize(
    "text",
    [
        ARENA.format("Mountain") + ARENA.format("Island"),
        f"Commander\n1 {KRENKO}\n\nDeck\n99 Mountain\n\nCommander\n1 Ezuri, Renegade Leader\n\nDeck\n99 Forest",
        f"# Burn\n{LIST}\n\n# Delver\n4 Opt\n56 Island",
        f"Deck 1: Burn\n{LIST}\n\nSideboard\n4 Duress\n\nDeck 2: Delver\n60 Island",
        "Deck,Quantity,Name\nBurn,60,Mountain\nDelver,56,Island\ndelver,4,Opt",
        json.dumps([{"name": name, "mainboard": {"Opt": 4}} for name in ("Mine", "Yours")]),
        json.dumps({"decks": [{"name": name, "cards": [MOUNTAINS]} for name in ("Mine", "Yours")]}),
    ],
)
def test_two_decks_are_no_deck_but_may_be_a_collection(run, text):
    path = write("deck.txt", text)
    result = run("deck", path)
    assert result.exit_code == 1 and "holds two decks" in result.stderr
    assert "holds two decks" in problems('variant = "tactics"\n[[players]]\ndeck = "deck.txt"\n[[players]]')[0]
    library = Library(Report())
    assert as_collection(load_decks([path], Files(), library)[path], library.report).copies()
    assert not library.report.problems


@pytest.mark.parametrize("text", ["Opt,XLN,65\nShock,M19,156", "Opt,4,1\nShock,2,0", "Name,Price,Total\nOpt,2,8"])
def test_a_count_that_is_in_doubt_is_not_guessed(run, text):
    assert run("deck", write("deck.csv", text)).exit_code == 1


@pytest.mark.parametrize("row", ["Elephant,MPR,1", "Innistrad Checklist,ISD,1", "Eldrazi Spawn,PLST,2"])
def test_a_token_or_checklist_in_a_collection_is_set_aside(run, row):
    result = run("deck", write("cards.csv", f"Name,Set,Quantity\nOpt,XLN,4\n{row}"))
    assert result.exit_code == 0 and f'Set aside "{row.split(",")[0]}"' in result.stderr


def roster(text):
    report = Report()
    return read_roster(write("players.csv", text), Path(), Files(), report), list(map(str, report.notes))


def test_a_roster_whose_rows_are_longer_than_its_header_is_refused():
    with pytest.raises(PrintkitError, match="longer than the header"):
        roster("Rank,Name,Points\n1,1,Ann Reed,9\n2,2,Bo Lind,6")


def test_several_names_on_one_line_of_a_roster():
    entrants, notes = roster("Eve\nAnn, Bo, Cy, Di\nKing, Martin, Jr.")
    assert [each.name for each in entrants] == ["Eve", "Ann", "Bo", "Cy", "Di", "King, Martin, Jr."]
    assert "as 4 players" in notes[0]


def test_dropped_as_zero_or_one_is_no_or_yes():
    assert roster("Name,Dropped\nAnn,0\nBo,0.0\nCy,1") == roster("Name,Dropped\nAnn,no\nBo,no\nCy,yes")
    assert [each.last_round for each in roster("Name,Dropped\nAnn,0\nBo,2\nCy,1")[0]] == [0, 2, 1]
