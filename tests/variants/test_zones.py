from itertools import combinations

import pytest
from shapely import Polygon
from support import LONG_NAME, build, facts, numbered, players, problems, write

from printkit.variants.zones.cards import stronghold_toughness
from printkit.variants.zones.geometry import BoardPlan
from printkit.variants.zones.rules import Realm, control

ZONES = 'variant = "zones"\n'


def team_splits(count):
    """Every way to cut a ring of seats into two or more teams that sit side by side."""
    for size in range(2, count + 1):
        for cuts in combinations(range(count), size):
            yield [str(sum(cut <= seat for cut in cuts) % size) for seat in range(count)]


@pytest.mark.parametrize("count", range(2, 9))
def test_zones_share_a_border_exactly_when_they_connect(count):
    for teams in team_splits(count):
        realm = Realm(teams)
        shapes = {zone: Polygon(BoardPlan(realm, 2592).polygon(zone)) for zone in realm.zones}
        connected = set(map(frozenset, realm.connections))
        assert len(connected) == 6 * count + sum(teams[i] == teams[i - 1] for i in range(count))
        for one, other in combinations(realm.zones, 2):
            shared = shapes[one].intersection(shapes[other])
            assert shared.area < 1e-6
            assert (shared.length > 36) if frozenset((one, other)) in connected else shared.length == 0


def test_the_manifest_polygons_are_the_ones_on_the_poster(starter):
    kit = starter("zones")
    [page] = kit.pages("board-poster")
    drawn = [Polygon([(x - 9, y - 9) for x, y in curve["pts"]]) for curve in page.curves if len(curve["pts"]) > 30]
    for zone in kit.game["zones"]:
        assert min(Polygon(zone["polygon"]).hausdorff_distance(shape) for shape in drawn) < 0.1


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


def test_zone_mats_are_recommended_only_when_zones_are_small():
    small = build(ZONES + players(*numbered(7), LONG_NAME), "zone-mats")
    assert "holds 1 card" in small.result.tips[0] and "zone-mats" in small.result.tips[0]
    assert len(small.texts("zone-mats")) == 25 and "R2" in small.texts("zone-mats")[1]
    assert "zone-mats" not in build(ZONES + '[map]\nsize = "60in"', "rules").result.tips[0]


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


def test_cards_say_what_changes():
    assert [stronghold_toughness(printed) for printed in ("4", "*", "1+*")] == ["6", "2+*", "3+*"]
    write("deck.txt", "1 Wall of Swords\n1 War Mammoth\n1 Bog Wraith\n1 Jeska, Warrior Adept")
    text = build(ZONES + players("Ann", "Bo", deck=["deck.txt", ""]), "cards").text("cards")
    assert all(words in text for words in ("3/7", "Cannot move", "Trample", "Landwalk: Swamp", "Flying", "legend rule"))
