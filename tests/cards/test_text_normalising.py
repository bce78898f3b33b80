"""Forms, scope, evasion and tokens, from invented rules text."""

import pytest

from printkit.cards.derive import to_card
from printkit.cards.records import CardRecord, RecordFace


def face(text, type_line="Creature — Beast", size="2/2", name="Moss Hart"):
    power, toughness = size.split("/") if size else (None, None)
    return to_card(CardRecord((RecordFace(name, type_line, "{1}{G}", text, power, toughness),))).front


def forms(face):
    return [(form.when, f"{form.power}/{form.toughness}", *form.evasion) for form in face.forms]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("This creature enters with five +1/+1 counters on it.", [("as it enters", "7/7")]),
        ("Moss Hart enters the battlefield with a -1/-1 counter on it.", [("as it enters", "1/1")]),
        ("This creature enters with twice X +1/+1 counters on it.", [("as it enters", "2+2X/2+2X")]),
        ("This creature enters with a +1/+1 counter on it for each Elk you own.", [("as it enters", "?/?")]),
        ("If this creature was kicked, it enters with six +1/+1 counters on it.", [("kicked", "8/8")]),
        ("Fabricate 4", [("may enter", "6/6")]),
        ("Menace\nDisguise {7}{G}", [("face down", "2/2")]),
        ("Level up {6}\nLEVEL 1-8\n3/7\nLEVEL 9+\n5/9\nFear", [("level 1–8", "3/7"), ("level 9+", "5/9", "fear")]),
        ("{9}: This creature has base power 7 until your next upkeep.", [("changed", "7/2")]),
        ("{9}: This creature's base power becomes your age and its base toughness becomes mine.", [("changed", "?/?")]),
        ("{9}: This creature becomes a copy of target Elk, except it's 6/1.", [("as a copy", "6/1")]),
        (
            "Fear\n{9}: Moss Hart becomes a 1/7 Elk and loses all abilities. It can't be blocked this turn.",
            [("changed", "1/7", "can't be blocked")],
        ),
        ("{9}: Untap target Elk. It becomes a 7/1 Boar until end of turn.", []),
        ("Each other Elk enters with a +1/+1 counter on it.", []),
    ],
)
def test_a_creatures_forms(text, expected):
    assert forms(face(text)) == expected


def test_a_legend_goes_by_its_first_name():
    legend = face("If Orrin was kicked, it enters with six +1/+1 counters on it.", name="Orrin, Moss Hart")
    assert forms(legend) == [("kicked", "8/8")]


@pytest.mark.parametrize(
    ("size", "text", "expected"),
    [
        ("", "{9}: This artifact becomes a 7/3 Elk creature with skulk.", [("animated", "7/3", "skulk")]),
        ("5/1", "Fear\nCrew 9", [("crewed", "5/1", "fear")]),
        ("5/1", "Living metal", [("on your turn", "5/1")]),
        ("0/0", "{9}: This Vehicle becomes an artifact creature. Put six +1/+1 counters on it.", [("animated", "6/6")]),
    ],
)
def test_an_artifacts_forms(size, text, expected):
    assert forms(face(text, "Artifact", size)) == expected


@pytest.mark.parametrize(
    ("text", "varies"),
    [
        ("You may have Moss Hart enter as a copy of any Elk.", "copy"),
        ("Whenever this creature blocks, you may have it become a copy of an Elk.", "copy"),
        ("Tap target Boar. It becomes a copy of an Elk.", None),
        ("This creature gets +3/+0 for each Elk in exile.", "game"),
        ("This creature and equipped Elk each get +3/+0 for each Boar.", "game"),
        ("{9}: This creature gets +3/+0 until end of turn.", None),
    ],
)
def test_numbers_that_vary(text, varies):
    assert face(text).varies == varies


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("Scry 7, then you gain 1 life for each creature you control.", "self"),
        ("Create nine 1/3 green Elk creature tokens.", "self"),
        ("Exile an Elk card from your hand. Create a token that's a copy of it.", "self"),
        ("Draw nine cards. Return Moss Hart to its owner's hand.", "self"),
        ("Reveal your library. An opponent separates those cards into nine piles. Draw one pile.", "self"),
        ("Draw nine cards. Each opponent mills nine cards.", "area"),
        ("Whenever an Elk blocks this turn, it gains fear.", "area"),
        ("Tap target Elk.", "targeted"),
        ("Hum a tune.", None),
    ],
)
def test_scope(text, scope):
    assert face(text, "Sorcery", "").scope == scope


@pytest.mark.parametrize(
    ("text", "evasion"),
    [
        ("Skulk, protection from Elk and from red", ("skulk", "protection from elk", "protection from red")),
        ("Moss Hart can't be blocked except by Elk.", ("blocked only by elk",)),
        ("Desertwalk", ("desertwalk",)),
        ("This creature has fear as long as you control an Elk.", ()),
        ("Other Elk have shadow.", ()),
    ],
)
def test_evasion(text, evasion):
    assert face(text).evasion == evasion


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Create eleven 1/3 green Elk creature tokens and a Food token.", [(11, "Elk"), (1, "Food")]),
        ("Create X 1/3 green Elk creature tokens with fear if it is night.", [("X", "Elk", "fear")]),
        ("Create a 1/3 green Elk creature token for each Boar.", [(None, "Elk")]),
        ('Create a 1/3 Elk creature token with "This token can\'t be blocked."', [(1, "Elk", "can't be blocked")]),
        ("Create Old Tom, a legendary 9/9 green Avatar creature token.", [(1, "Old Tom")]),
        ("Create a 9/9 green Avatar creature token.", [(1, "Avatar creature")]),
        ("Choose nine. You may choose the same mode more than once.\n• Create a Map token.", [(None, "Map")]),
        ("Scry 9, then populate twice.", [(2, "Copy")]),
        ("Scry 9. Copy target enchantment spell.", [(1, "Copy")]),
        ("Create whichever token rhymes with your name.", [(None, "Token")]),
        ("Destroy nine tokens.", []),
    ],
)
def test_tokens(text, expected):
    made = face(text, "Sorcery", "").tokens
    assert [(token.count, token.face.name, *token.face.evasion) for token in made] == expected


def test_a_vehicle_token_has_its_crewed_numbers():
    [token] = face("Create a 7/1 colorless Vehicle artifact token with crew 9.", "Sorcery", "").tokens
    assert forms(token.face) == [("crewed", "7/1")]


def test_a_mode_repeats_with_the_ability_that_heads_it():
    modes = ", choose one —\n• Create a Map token.\n• Scry 9."
    assert face(f"Whenever this creature blocks{modes}").tokens[0].repeats
    assert not face(f"When this creature enters{modes}").tokens[0].repeats
