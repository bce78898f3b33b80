import pytest
from support import card

from printkit.cards import mana
from printkit.cards.derive import to_card
from printkit.cards.records import CardRecord, RecordFace


def face(text, type_line="Creature — Beast"):
    return to_card(CardRecord((RecordFace("Moss Hart", type_line, "{1}{G}", text, "2", "2"),))).front


@pytest.mark.parametrize(
    ("text", "abilities"),
    [
        ("Moss Hart can't block.", ("can't block",)),
        ("This creature can't block.", ("can't block",)),
        ("Moss Hart can't block alone.", ()),
        ("Flying, trample (Creatures with reach can still block it.)", ("flying", "trample")),
        ("Other Beasts have flying.", ()),
        ("{G}: This creature gains flying until end of turn.", ()),
        ('Other Beasts have "This creature can\'t block."', ()),
    ],
)
def test_only_own_unconditional_abilities_count(text, abilities):
    assert face(text).abilities == abilities


def test_landhome_needs_both_its_lines():
    first = "This creature can't attack unless defending player controls an Island."
    assert face(first).landhome is None
    assert face(f"{first}\nWhen you control no Islands, sacrifice this creature.").landhome == "Island"


@pytest.mark.parametrize(
    ("text", "targeted"),
    [
        ("Choose one —\n• Gain 2 life.\n• Tap target Beast.", True),
        ("Gain 2 life.\n{G}, Discard this card: Tap target Beast.", False),
    ],
)
def test_a_spell_is_targeted_by_its_own_modes(text, targeted):
    assert face(text, "Instant").targeted is targeted


def test_tokens_come_with_their_own_numbers():
    [token] = face("When this creature enters, create two 3/1 red Boar creature tokens with trample.").tokens
    boar = token.face
    assert (boar.name, boar.power, boar.toughness, boar.colors, boar.abilities) == (
        "Boar",
        "3",
        "1",
        "R",
        ("trample",),
    )


@pytest.mark.parametrize(
    ("name", "makes"), [("Tundra", "WU"), ("City of Brass", "WUBRG"), ("Wastes", ""), ("Evolving Wilds", "")]
)
def test_colours_that_lands_make(name, makes):
    assert card(name).front.makes == makes


@pytest.mark.parametrize(
    ("cost", "value"), [("{X}{R}", 1), ("{2/W}{2/W}", 4), ("{W/U}{B/P}", 2), ("{10}", 10), ("", 0)]
)
def test_mana_values(cost, value):
    assert mana.mana_value(cost) == value


def test_what_basics_can_cast():
    assert mana.castable("{1}{W/U}", "U") and mana.castable("{3}", "G")
    assert not mana.castable("{W}{U}", "U") and not mana.castable("{C}", "WU")


@pytest.mark.parametrize(
    ("text", "harmless"),
    [
        ("", True),
        ("Flying, vigilance\nSwampwalk (It can't be blocked as long as defending player controls a Swamp.)", True),
        ("This creature enters tapped.\n{T}: Add {G} or {W}.", True),
        ("{R}: Moss Hart gets +1/+0 until end of turn.", True),
        ("{R}: Target Beast gets +1/+0 until end of turn.", False),
        ("Flying\nOther Beasts have flying.", False),
        ("{T}: Add {G} for each Beast you control.", False),
        ("{T}, Sacrifice a Beast: Add {G}.", False),
        ("{T}: Add {G}. Each opponent loses 1 life.", False),
        ("Exalted", False),
        ("Hum a tune.", False),
    ],
)
def test_only_known_wordings_reach_nothing(text, harmless):
    assert face(text).reaches_nothing == harmless
