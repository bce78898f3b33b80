"""A deal that 0.1.0 left behind, and a record that is damaged."""

import json
from collections import Counter

import pytest
from war_table import War, dealt, in_use, shoebox

from printkit.report import PrintkitError

OLD = json.loads("""{"variant": "war", "title": "War Magic", "parts": {}, "game": {"regions": [
 {"id": "A1", "name": "Lark Shoals", "row": 1, "column": 1, "land": "Azorius Chancery", "colors": ["W", "U"],
  "neighbors": ["B1"], "owner": "Bo", "mages": 3, "deck": {"Chaos Orb": 1, "Island": 1, "Wind Drake": 1}},
 {"id": "B1", "name": "Bright Mesa", "row": 1, "column": 2, "land": "Plains", "colors": ["W"],
  "neighbors": ["A1"], "owner": "Ann", "mages": 3, "deck": {"Crusade": 1, "Plains": 1, "Savannah Lions": 1}}],
 "opposed_borders": 0, "spellbook_size": 10, "spellbooks": {"Ann": {"Opt": 1}, "Bo": {"Holy Day": 1}},
 "deck_strength": {"weakest": 9.2, "strongest": 9.8}}}""")


def upgraded():
    names = ["Azorius Chancery", "Chaos Orb", "Wind Drake", "Crusade", "Savannah Lions", "Opt", "Holy Day"]
    war = War(Counter([*names, "Serra Angel", "Air Elemental", "White Knight"]), rows=1, columns=2)
    war.deal, war.manifest = {"deck_size": 3, "lands": 1}, OLD
    return war


def test_an_upgrade_keeps_what_older_rules_dealt():
    war = upgraded()
    for _ in range(2):
        assert war.build() == []
        assert (war.game["regions"], war.game["spellbooks"]) == (OLD["game"]["regions"], OLD["game"]["spellbooks"])
        assert "Kept 2 cards that an older printkit dealt, and this one would not: Chaos Orb and Crusade" in war.notes
    war.deal["exclude"] = ["dexterity"]
    del war.box["Crusade"]
    assert [move.split(" out of")[0] for move in war.build()] == ["Take Chaos Orb", "Take Crusade"]


def test_an_upgrade_with_another_map_draws_afresh():
    war = upgraded()
    war.map = {"layout": "W\nU"}
    war.build()
    assert list(war.regions) == ["A1", "A2"] and "Chaos Orb" not in in_use(war.game)


@pytest.mark.parametrize(("seed", "is_kept"), [(5, True), (6, False)])
def test_an_upgrade_tells_from_the_names_whether_the_seed_is_the_same(seed, is_kept):
    old = War(shoebox(1))
    old.seed = 5
    old.build()
    war = War(shoebox(1) + shoebox(2))
    war.seed, war.manifest = seed, {"variant": "war", "game": old.game}
    war.build()
    assert (war.game == old.game) == is_kept


@pytest.mark.parametrize(
    "damage",
    [
        lambda draws: draws["map"]["regions"].update({"nowhere": {"name": "", "land": ""}}),
        lambda draws: draws["map"]["regions"].update({"Z9": {"name": "", "land": ""}}),
        lambda draws: draws["decks"].update({"F7": {"Opt": 1}}),
        lambda draws: draws["decks"]["A1"].update({"Opt": -1}),
        lambda draws: draws["start"]["Ann"].update(regions=["A1", "B1", "C1", "A2", "B2", "C2"]),
        lambda draws: draws["spellbooks"].update(Nobody={}),
        lambda draws: draws.pop("map"),
        lambda draws: draws.pop("asked"),
    ],
)
def test_a_record_that_contradicts_itself_is_refused(damage):
    war = dealt({"Savannah Lions": 200}, layout="W W W\nW W W")
    damage(war.draws)
    with pytest.raises(PrintkitError, match="The record is damaged"):
        war.build()
