"""Zones' rules, and what its cards, aids and markers say."""

import pytest
from support import build, facts, numbered, players, problems, write

from printkit.variants.zones.rules import control
from printkit.variants.zones.stat_cards import stronghold_toughness

ZONES = 'variant = "zones"\n'


def test_reach_with_four_players():
    game = facts(ZONES)["game"]
    assert len(game["zones"]) == 13
    assert set(game["reach"]["S1"]) == {"S1", "L1", "R1", "H", "R2", "L4"}
    assert len(game["reach"]["H"]) == 13


def test_teammates_are_seated_together_and_linked():
    game = facts(ZONES + players(*numbered(4), team=["Red", "Blue", "red", "Blue"]))["game"]
    assert [seat["name"] for seat in game["seats"]] == ["P1", "P3", "P2", "P4"]
    assert [pair for pair in game["connections"] if pair[0][0] == pair[1][0] == "S"] == [["S1", "S2"], ["S3", "S4"]]


@pytest.mark.parametrize("count", [1, 9])
def test_player_counts(count):
    assert "2 to 8" in problems(ZONES + players(*numbered(count)))[0]


@pytest.mark.parametrize(
    ("kind", "friendly", "hostile", "state"),
    [
        ("S", False, True, "Yours"),
        ("L", False, False, "Yours"),
        ("L", False, True, "Occupied"),
        ("L", True, True, "Contested"),
        ("H", False, False, "Contested"),
        ("H", False, True, "Occupied"),
    ],
)
def test_control(kind, friendly, hostile, state):
    assert control(kind, friendly, hostile)[0] == state


def with_deck(deck, *parts):
    write("deck.txt", deck)
    return build(ZONES + players("Ann", "Bo", deck=["deck.txt", ""]), *parts)


def test_cards_say_only_what_is_special():
    assert [stronghold_toughness(printed) for printed in ("4", "*", "1+*")] == ["6", "2+*", "3+*"]
    plain = ("Grizzly Bears", "Opt", "Isamaru, Hound of Konda", "Temple Garden")
    kit = with_deck("\n".join(("Wall of Swords", "War Mammoth", "Bog Wraith", *plain)), "cards", "aids")
    cards, aids = kit.text("cards"), kit.text("aids")
    assert all(words in cards for words in ("3/7", "Cannot move", "Trample", "Landwalk: Swamp", "Flying"))
    assert [name for name in plain if name in cards] == []
    for usual in ("legend rule", "is 2 zones", "in each main phase", "+2 toughness"):
        assert usual not in cards and aids.count(usual) == 1


def test_a_deck_with_nothing_special_has_no_cards():
    assert "cards" not in with_deck("4 Grizzly Bears\n4 Opt").manifest["parts"]


@pytest.mark.parametrize("teams", ["", "aabb"])
def test_the_aid_shades_exactly_what_the_rules_reach(teams):
    kit = build(ZONES + players(*numbered(4), team=list(teams) or [""] * 4), "aids")
    page = kit.pages("aids")[1]
    tiles = [curve for curve in page.curves if curve["fill"] and 15 < curve["width"] < 90 and curve["height"] > 15]
    names = [word for word in page.extract_words() if word["text"] in kit.game["reach"]]
    shown = []
    for tile in tiles:
        inside = (w for w in names if tile["x0"] < w["x0"] < tile["x1"] and tile["top"] < w["top"] < tile["bottom"])
        shown.append((next(inside)["text"], min(tile["non_stroking_color"]) < 1))
    maps = [{name for name, shaded in shown[at : at + 13] if shaded} for at in range(0, len(shown), 13)]
    assert maps == [set(kit.game["reach"][f"{kind}{seat}"]) for seat in "1234" for kind in "SLR"]
    assert "R2" in maps[0] and ("L2" in maps[0]) == bool(teams)


def test_mats_go_by_the_chair_and_the_build_says_who_sits_where():
    kit = build(ZONES + players(*numbered(4), team=["Red", "Blue", "Red", "Blue"]), "zone-mats")
    mats = kit.texts("zone-mats")
    assert "Seat 2 · Red" in mats[4] and "S2" in mats[4] and "S1 · L2 · R2" in mats[4]
    assert "From seat 1, the players are P1, P3, P2 and P4." in kit.result.tips


def test_commanders_bring_their_life_zone_and_damage():
    kit = with_deck("Commander\n1 Isamaru, Hound of Konda\n\nDeck\n99 Plains", "counters", "rules")
    assert kit.game["life"] == 40 and "Mark 40 life" in kit.text("rules") and "Commanders" in kit.text("rules")
    assert kit.text("counters").count("Command zone") == 2 and "Isamaru" not in kit.text("counters")
    plain = build(ZONES + "life = 25", "counters", "rules")
    assert plain.game["life"] == 25 and "Start at 25" in plain.text("counters")
    assert "Command" not in plain.text("counters") + plain.text("rules")


def test_the_rules_open_with_set_up_and_a_turn(starter):
    front = starter("zones").texts("rules")[0]
    places = [front.index(words) for words in ("Setting up", "One turn", "1 Land", "3 Attack", "4 Occupy", "The zones")]
    assert places == sorted(places)
