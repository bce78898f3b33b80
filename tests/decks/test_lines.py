"""What each line of a text list is taken for."""

import json
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import totals, write

from printkit.cards import index
from printkit.cards.library import Library
from printkit.common.report import Report
from printkit.decks.deck import load_decks
from printkit.reading.files import Files

EZURI = "Ezuri, Renegade Leader"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 Grizzly Bears\n1 Acquire\n4 Serra Angel", {"main": 9}),
        ("> 4 Opt\n>\n> Sideboard\n> 2 Negate", {"main": 4, "sideboard": 2}),
        ("4 Serra Angel {3}{W}{W}\n20 Mountains\n1 Urza&#39;s Saga", {"main": 25}),
        ("Deck\n4\nOpt\n20x\nIsland\nSideboard\n2\nNegate", {"main": 24, "sideboard": 2}),
        ("Opt\n4\nIsland\n20\n\nSideboard\nNegate\nx2", {"main": 24, "sideboard": 2}),
        ("4 Grizzly Bears\nAcquire\n4 Serra Angel", {"main": 9}),
        ("4 Grizzly Bears\nAcquire:\n4 Serra Angel", {"main": 4, "maybeboard": 4}),
        ("Llanowar Elves\n\nOpt\n\nCommand Tower\n10 Forest", {"main": 13}),
        ("Commander\n1 Opt\n\nSol Ring\n10 Forest", {"commander": 1, "main": 11}),
        ("Commander\n1x Opt\n\nCounterspell\n1x Negate\n\nRamp\n1x Sol Ring", {"commander": 1, "main": 2}),
        ("Counterspell (3)\n2 Negate\n1 Cancel\n\nLands (2)\n2 Island", {"main": 5}),
        (
            f"## Commander\n- {EZURI}\n\n## Creatures (2)\n- Llanowar Elves\n- Elvish Mystic",
            {"commander": 1, "main": 2},
        ),
        (
            "# Elves\n**Main**\n* 4 [[Opt]]\n* [Shock](https://x.test/a)\n\n**Sideboard**\n+ 2 `Negate`",
            {"main": 5, "sideboard": 2},
        ),
        (
            "## Sideboard\n### Instants\n2 Negate\n### Lands\n1 Island\n## Creatures\n4 Shivan Dragon",
            {"sideboard": 3, "main": 4},
        ),
        ("## Deck\n4 Opt\n## Notes\nKeep two lands\n2 ways to win", {"main": 4}),
        (f"Commander - {EZURI}\n30 Forest", {"commander": 1, "main": 30}),
        ("Commander - Big Green Things\n30 Forest", {"main": 30}),
        *(
            (f"Commanders: Tymna the Weaver {joint} Thrasios, Triton Hero\n30 Forest", {"commander": 2, "main": 30})
            for joint in ("/", "&", "and")
        ),
        ("Commander: Esika, God of the Tree // The Prismatic Bridge\n30 Forest", {"commander": 1, "main": 30}),
        ("Commander: Bruna, the Fading Light // Brisela, Voice of Nightmares\n9 Plains", {"commander": 1, "main": 9}),
        ("(4) Opt\n2 Shock $0.25\n1 Negate - €1,20", {"main": 7}),
        ("4 Opt\n\nСайдборд\n20 Negate", {"main": 4, "sideboard": 20}),
        ("24 Grizzly Bears\n\n12 Opt\n\n24 Island\n\n15 Negate", {"main": 60, "sideboard": 15}),
        ("24 Grizzly Bears\n\n16 Opt\n\n20 Island", {"main": 60}),
        ("60 Opt\n\n4 Wasteland", {"main": 60, "sideboard": 4}),
        ("Count,Name\n2,Total War\n4,Opt\n6,Total cards", {"main": 6}),
        ("Name,Non-foil,Foil,Etched\nOpt,3,1,1", {"main": 5}),
        ("Card,Main,Side\nOpt,4,0\nNegate,2,1\nDuress,,3", {"main": 6, "sideboard": 4}),
        ("Card,Qty,Sideboard\nOpt,4,\nNegate,2,1\nDuress,0,3", {"main": 6, "sideboard": 4}),
        ("amount,card_name,is_sideboard\n4,Opt,0\n2,Negate,1", {"main": 4, "sideboard": 2}),
        # CubeCobra gives some real cards the type of their token.
        ("Name,Type\nEarthshaker Khenra,Token Creature - Zombie Jackal Warrior", {"main": 1}),
        ("X-23, Deadly Weapon x2\n_____-o-saurus x2", {"main": 4}),
        ("<deck><item><card><name>Opt</name></card><count>4</count></item></deck>", {"main": 4}),
        ('[["Opt", 4], [20, "Island"]]', {"main": 24}),
        ('[{"name": "Opt", "number": 4}, {"name": "Shock", "number": "156"}]', {"main": 5}),
        ('[{"name": "Opt", "qty": 4}, {"name": "Negate", "qty": 2, "sideboard": true}]', {"main": 4, "sideboard": 2}),
        ("1. Opt\n2. Shock\n3. Negate", {"main": 3}),
        ("4. Opt\n2. Shock", {"main": 6}),
        (
            "| Qty | Card |\n|--:|:--|\n| 4 | **Opt** |\n\n## Sideboard\n\nCard | Qty\n---|---\nNegate | 2",
            {"main": 4, "sideboard": 2},
        ),
        (f"COMMANDER: 1 {EZURI}\n30 Forest", {"commander": 1, "main": 30}),
        (f"Commander: {EZURI}\nDeck: Elves\nLands: 30 Forest", {"commander": 1, "main": 30}),
        (f"Commander\n1 {EZURI}\n1 Opt\n30 Forest", {"commander": 1, "main": 31}),
        ("4 Opt\nSideboard: 2 Negate\n1 Shock", {"main": 4, "sideboard": 3}),
        (f"統率者\n1 {EZURI}\n\nデッキ\n9 Forest\n\nサイドボード\n1 Opt", {"commander": 1, "main": 9, "sideboard": 1}),
        ("24 Lands\n24 Island\n\n4 Spells\n4 Opt\n28 cards", {"main": 28}),
        ("My best deck\n4 Opt\n\nBig things\n2 Shivan Dragon\nShared via some app", {"main": 6}),
        ("15 Swamp\n\n60 Island", {"main": 60, "sideboard": 15}),
        ("25 Opt\n\n15 Forest", {"main": 40}),
        ("22 Opt\n\n14 Forest", {"main": 36}),
        ("60 Island\n\n15 Forest", {"main": 60, "sideboard": 15}),
        (f"99 Forest\n\n1 {EZURI}", {"main": 99, "commander": 1}),
        ("1 Opt [Tokens]\n\nTokens\n1 Raise the Alarm\n1 Ornithopter", {"main": 3}),
    ],
)
def test_sections_and_totals(read, text, expected):
    assert totals(read(text)) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Opt 4x",
        "Opt x4",
        "Opt (XLN) *4",
        "Opt (XLN) 65 x4",
        "Opt 4",
        "Opt - 4",
        "Opt: 4",
        "Opt (4)",
        "Opt×4",
        "4 - Opt",
    ],
)
def test_a_count_may_follow_the_name(read, line):
    assert read(f"{line}\n20 Island") == {("main", "Opt"): 4, ("main", "Island"): 20}


@pytest.mark.parametrize("name", ["Borrowing 100,000 Arrows", "Spider-Man 2099", "Circle of Protection: Red"])
def test_a_number_or_colon_in_a_name_is_part_of_it(read, name):
    assert read(f"{name}\nOpt (XLN) 65") == {("main", name): 1, ("main", "Opt"): 1}


@pytest.mark.parametrize("rest", ["Serra Angel\n20 Forest", "4 Serra Angel", "\n4 Serra Angel"])
def test_a_typo_on_the_first_line_is_no_title(run, rest):
    result = run("deck", write("deck.txt", f"Sol Rign\n{rest}"))
    assert result.exit_code == 1 and 'deck.txt:1: Unknown card "Sol Rign". Did you mean "Sol Ring"?' in result.stderr


@pytest.mark.parametrize(
    "rest",
    [
        "\nTokens\n1 Saproling",
        "1 Saproling [token]",
        "//Tokens\n1 Saproling\n1 Ornithopter",
        "1x Saproling (tdom) 11 [Tokens{noDeck}]",
        f"\nDisplay Commander\n1 {EZURI}",
    ],
)
def test_tokens_and_a_display_commander_are_reported_and_left_out(run, read, rest):
    assert read(f"4 Opt\n{rest}") == {("main", "Opt"): 4}
    assert "Left out" in run("deck", "deck.txt").stderr


def test_a_word_does_not_match_a_card_with_a_blank_in_its_name(run):
    [entry] = json.loads(run("deck", write("deck.txt", "1 Goblin"), "--json").stdout)["entries"]
    assert entry["card"] is None


@pytest.mark.parametrize("name", ["Bosque", "Rick, Steadfast Leader"])
def test_another_languages_or_editions_name(run, read, name):
    advice = run("deck", write("deck.txt", f"4 {name}")).stderr
    assert "another language's or edition's name" in advice and "printkit cards import" in advice
    cards = [
        {"name": "Forest", "type_line": "Basic Land — Forest", "printed_name": "Bosque"},
        {"name": "Forest", "type": "Basic Land — Forest", "layout": "normal", "flavorName": "Rick, Steadfast Leader"},
    ]
    run("cards", "import", write("cards.json", json.dumps(cards[0 if name == "Bosque" else 1])))
    assert read(f"4 {name}") == {("main", "Forest"): 4}


def test_every_line_can_be_shown(run):
    deck = write("deck.txt", "Creatures\n4 Serra Angel\n// for now\n0 Opt")
    rows = [row.split(None, 1)[1].split() for row in run("deck", deck, "--all").stdout.splitlines()[1:]]
    assert [row[0] for row in rows] == ["heading", "4", "comment", "leftover"]
    others = json.loads(run("deck", deck, "--json").stdout)["other_lines"]
    assert [(other["line"], other["kind"]) for other in others] == [(1, "heading"), (3, "comment"), (4, "leftover")]


@cache
def every_name():
    return sorted(card.name for card in index.Index().all_cards())


LIKE_HEADINGS = ["Acquire", "Counterspell", "Sacrifice", "Blink", "Recall", "Sylvan Library", "Command Tower"]
NAMES = st.sampled_from(LIKE_HEADINGS) | st.integers(0, 33_000).map(lambda at: every_name()[at])
FORMS = st.sampled_from(
    ["{0} {1}", "{0}x {1}", "- {0} {1}", "* {0}x {1} (ABC) 12", "{1} x{0}", "{0} {1} # good", "{0}\t{1}"]
)
DECORATION = st.sampled_from(
    [
        *(
            "",
            "",
            "Creatures",
            "Lands (24)",
            "## Ramp",
            "### Counterspell",
            "Sacrifice:",
            "My deck",
            "Deck",
            "SIDEBOARD:",
        ),
        *("Commander", "Companion", "// a remark", "# 4 more", "---", "Tokens", "**Spells**", "Notes", "[Main]"),
    ]
)


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(1, 30), NAMES, FORMS, st.lists(DECORATION, max_size=3)), min_size=1, max_size=8))
def test_no_counted_card_is_lost_and_every_line_is_accounted_for(rows):
    lines = [line for count, name, form, before in rows for line in (*before, form.format(count, name))]
    path = write("deck.txt", "\n".join(lines))
    deck = load_decks([path], Files(), Library(Report()))[path]
    found, listed = Counter(), Counter()
    for line in deck.lines:
        found[line.card and line.card.name] += line.entry.count
    for count, name, _, _ in rows:
        listed[name] += count
    del found[None]
    assert found == listed
    numbers = [line.entry.line for line in deck.lines] + [other.line for other in deck.other_lines]
    assert sorted(numbers) == [number for number, line in enumerate(lines, 1) if line]


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("2-3 Opt\n20 Island", 1, 'deck.txt:1: The count "2-3" is not a whole number'),
        ("Creatures\n2\nLlanowar Elves\nElvish Mystic\nLands\n1\nForest", 1, 'Unknown card "2"'),
        ("4\nOpt\n3\nSerra Angl\n20\nIsland", 1, 'deck.txt:4: Unknown card "Serra Angl"'),
        ("Burn\n59 Mountain", 0, 'Read "Burn" as one card'),
    ],
)
def test_a_doubtful_count_or_title_is_never_taken_in_silence(run, text, status, words):
    result = run("deck", write("deck.txt", text))
    assert result.exit_code == status and words in result.stderr
