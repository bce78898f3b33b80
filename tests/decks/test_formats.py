import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import totals, write

from printkit.cards.library import Library
from printkit.common.report import PrintkitError, Report
from printkit.decks.read import read_decklist
from printkit.reading.files import Files

# Each holds four Opt and two Fire // Ice, and three Negate in the sideboard.
DECKS = {
    "plain": "4 Opt\n2x Fire // Ice\n\nSideboard\n3 Negate",
    "arena": "About\nName Test\n\nDeck\n4 Opt (ELD) 59\n2 Fire // Ice (MH2) 290\n\nSideboard\n3 Negate (M20) 69",
    "mtgo": "4 Opt\n2 Fire/Ice\n\n3 Negate",
    "dek": '<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Opt"/>'
    '<Cards Quantity="2" Sideboard="false" Name="Fire/Ice"/><Cards Quantity="3" Sideboard="true" Name="Negate"/>'
    "</Deck>",
    "moxfield": "4 Opt (ELD) 59 *F*\n2 Fire / Ice (MH2) 290 #Burn\n\nSIDEBOARD:\n3 Negate (M20) 69",
    "archidekt": "4x Opt (eld) 59 [Draw] ^Have,#37d67a^\n2x Fire // Ice (mh2) [Burn]\n3x Negate (m20) 69 [Sideboard]",
    "deckstats": "//Main\n4 [ELD#59] Opt\n2 Fire // Ice # good\n\n//Sideboard\nSB: 3 Negate",
    "tappedout": "4x Opt (ELD:59) *f*\n2x Fire / Ice\n\nSideboard:\n3x Negate",
    "cockatrice": '<cockatrice_deck><zone name="main"><card number="4" name="Opt"/>'
    '<card number="2" name="Fire // Ice"/>'
    '</zone><zone name="side"><card number="3" name="Negate"/></zone></cockatrice_deck>',
    "xmage": "NAME:Test\n4 [ELD:59] Opt\n2 [APC:128] Fire // Ice\nSB: 3 [M20:69] Negate\nLAYOUT MAIN:(1,1)(NONE)|()",
    "forge": "[metadata]\nName=Test\n[Main]\n4 Opt|ELD|1\n2 Fire // Ice|APC\n[Sideboard]\n3 Negate|M20",
    "workstation": "// Deck file\n    4 [IN] Opt\n    2 [AP] Fire/Ice\n// Sideboard\nSB:  3 [MOR] Negate",
    "apprentice": "// NAME: Test\n        4 Opt\n        2 Fire/Ice\nSB:  3 Negate",
    "csv": "Board,Qty,Name,Foil\nmain,4,Opt,\nmain,2,Fire // Ice,foil\nside,3,Negate,",
}
COLLECTIONS = [
    "Count,Tradelist Count,Name,Edition\n2,1,Opt,eld",
    "Name,Set code,Quantity,ManaBox ID\nOpt,ELD,2,77",
    '"sep=,"\nFolder Name,Quantity,Card Name\nBox,2,Opt',
    "Quantity,Name,Simple Name,Set\n2,Opt (Showcase),Opt,Eldraine",
    "Name,CMC,Type,maybeboard\nOpt,1,Instant,false\nOpt,1,Instant,false",
    "Name;Quantity;Condition\nOpt;2;anything",
    "My shoebox;;\n;;\nName;Quantity;Condition\nOpt;2;anything\n;;",
    "Name,Count\nOpt,2.00E+00",
    " NAME \t QTY \nopt\t2.0",
]


@pytest.mark.parametrize("kind", DECKS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_every_format_is_known_by_its_content(read, kind, encoding, newline):
    found = read(DECKS[kind].replace("\n", newline).encode(encoding), "deck.dek")
    assert found == {("main", "Opt"): 4, ("main", "Fire // Ice"): 2, ("sideboard", "Negate"): 3}


@pytest.mark.parametrize("text", COLLECTIONS)
def test_one_reader_serves_every_spreadsheet(read, text):
    assert read(text) == {("main", "Opt"): 2}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 Opt\n\nSIDEBOARD:\n2 Negate", {"main": 4, "sideboard": 2}),
        ("//Main\n3 Abrade\n\n//To buy\n2 Shock\n\n//Sideboard\nSB: 2 Pounce", {"main": 5, "sideboard": 2}),
        ("56 Island\n4 Opt\n\n15 Negate", {"main": 60, "sideboard": 15}),
        ("24 Island\n\n21 Opt\n\n15 Negate", {"main": 60}),
        ("Commander\n1 Opt\n\nCompanion\n1 Shock\n\nDeck\n9 Island", {"commander": 1, "companion": 1, "main": 9}),
    ],
)
def test_sections(read, text, expected):
    assert totals(read(text)) == expected


def test_standard_input(run):
    assert json.loads(run("deck", "-", "--json", input="4 Opt").stdout)["entries"] == [
        {"line": 1, "count": 4, "written": "Opt", "card": "Opt", "section": "main"}
    ]


def test_the_maybeboard_is_reported_and_left_out(run):
    deck = write("deck.txt", "1x Sol Ring (c21) 263 [Ramp]\n1x Opt (eld) 59 [Maybeboard{noDeck}{noPrice}]")
    result = run("stats", deck, "--json")
    assert [row["name"] for row in json.loads(result.stdout)] == ["Sol Ring"]
    assert "Left out the maybeboard, 1 card" in result.stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Foo,Bar\n1,2", 'Found the columns "Foo" and "Bar", but need "Name"'),
        ("", "No cards here"),
        ("Name,Count\nOpt,lots", 'deck.txt:2: The count "lots"'),
        ('Count,Name\n1,"Opt\n2,Shock\n', "never closes"),
        (b"%PDF-1.7\x00\x01\x02", "not a text file"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><Deck/>', "entities"),
        ("<Deck><Cards", "not a whole .dek"),
        ("1 Opt\n" * 200_002, "200,000 rows"),
    ],
)
def test_a_bad_file_is_never_an_empty_success(run, content, words):
    result = run("deck", write("deck.txt", content))
    assert result.exit_code == 1 and words in result.stderr


@st.composite
def damaged(draw):
    text = draw(st.sampled_from([*DECKS.values(), *COLLECTIONS]))
    at = draw(st.integers(0, len(text)))
    insert = draw(st.text(max_size=4) | st.sampled_from(['"', "\n", ",", "[", "(", "<", "²", "9" * 30]))
    return (text[:at] + insert + text[at + draw(st.integers(0, 9)) :]).encode()


@given(damaged() | st.binary(max_size=60))
def test_any_file_gives_entries_or_a_clear_error(content):
    with contextlib.suppress(PrintkitError):
        entries = read_decklist(write("deck.txt", content), Files(), Library(Report())).entries
        assert entries and all(entry.count > 0 and entry.line > 0 for entry in entries)
