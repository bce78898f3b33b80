"""Clauses that change how a game is played, and that a rewording could lose."""

import pytest
from support import build, write

CLAUSES = {
    ("tactics", "rules"): [
        "Magic’s own rules must allow the block",
        "all other sources of mana",
        "graveyard and command zone are on your avatar’s square",
        "without being cast arrives in its controller’s summon zone",
        "Attack a battle",
        "power and toughness that the creature has now",
        "Ruling It reaches one square for each mana you spent",
        "A copy has the mana value that it copies",
        "prowess sees your spells only while your avatar is in range",
        "it fights as if it were untapped",
        "Menace needs two there",
        "If none fights, its damage goes through",
        "Trample damage beyond the blockers",
    ],
    ("tactics", "aids"): [
        "An untapped creature may meet",
        "unless a copy",
        "up to their mana value",
        "current power",
    ],
    ("zones", "rules"): [
        "any other zone do not have to block",
        "however it came there, is exiled",
        "has the fewest of your lands",
        "it fights there and comes back",
        "cannot be declared a blocker",
        "creatures of two rivals",
        "their Stronghold is closed",
    ],
    ("zones", "aids"): ["go where you have fewest"],
    ("zones", "counters"): ["A land goes where you have fewest"],
    ("allegiances", "rules"): [
        "9, 12 or 15 players",
        "A, B, C, A, B, C",
        "may not share mana or look at a teammate’s hand",
        "two seats to the left and two to the right. So Mana Flare works in five realms",
        "only the realms on either side of yours",
        "Team A goes first, then B, then C",
        "at 10 poison counters, or when you must draw and your library is empty",
        "Instead of attacking",
        "You may fetch it back",
        "Seat 4 is the first that is out of range",
        "Only then do ranges close over the gap",
        "A team wins when the other two have no player left",
    ],
    ("emperor", "rules"): ["General, Emperor, General", "no Emperor can attack", "out as soon as its Emperor is"],
    ("star", "rules"): ["both of your enemies are out", "Ruling. You may not attack a neighbour"],
    ("two-headed-giant", "rules"): ["one total of 30 life", "15 poison", "It skips its first draw", "other’s hands"],
    ("commander", "rules"): ["Mark 40 life", "costs 2 more than the time before", "21 combat damage"],
}


@pytest.mark.parametrize(("variant", "part"), CLAUSES)
@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_every_clause_is_printed_whole(variant, part, paper):
    kit = build(f'variant = "{variant}"\npaper = "{paper}"', part)
    text = kit.text(part)
    assert [clause for clause in CLAUSES[variant, part] if clause not in text] == []
    if part == "rules":
        assert kit.manifest["parts"][part]["sheets"] == 1


def test_a_wide_section_crosses_the_columns_and_an_empty_one_is_left_out():
    long = " ".join(["word"] * 60)
    write(
        "mine.toml",
        f'[[sections]]\ntitle = "Across"\nwide = true\nrules = [{{ text = "{long}" }}]\n'
        '[[sections]]\ntitle = "Hollow"\nrules = [{ text = "" }]',
    )
    kit = build('variant = "allegiances"\nrules.text = "mine.toml"', "rules")
    page = kit.pages("rules")[0]
    found = [word for word in page.extract_words() if word["text"] == "word"]
    assert max(word["x1"] for word in found) > page.width * 0.8 and "Hollow" not in kit.text("rules")


@pytest.mark.parametrize("variant", ["tactics", "zones", "war", "allegiances", "emperor"])
def test_every_game_opens_with_numbered_set_up_and_a_turn(starter, variant):
    front = starter(variant).texts("rules")[0]
    assert front.index("Setting up 1 ") < front.index("One turn, worked through")


def test_an_assembly_page_gives_the_size_as_a_tape_measure_would(starter):
    assert "53 × 46 cm (21 × 18 in)" in starter("war").texts("map")[0]
