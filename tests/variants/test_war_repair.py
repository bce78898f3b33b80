"""When an input changes, the kit is made legal by the smallest change, and the moves say how."""

import json
from collections import Counter

import networkx as nx
import pytest
from support import write
from war_table import BASICS, War, dealt, follow, in_use, known, listing, piles, shoebox

from printkit.common.report import PrintkitError


def all_in_use(war, place):
    """A card of this pile that has no other copy anywhere."""
    owned = sum(war.boxes.values(), Counter())
    return next(name for name in piles(war.game)[place] if owned[name] == 1 and not known(name).front.is_a("Land"))


def test_one_card_added_moves_none():
    war = dealt()
    record = war.saved_state
    war.box.update(["Serra Angel", "Tundra", "Shock"])
    assert (war.build(), war.game, war.saved_state) == ([], war.before, record)


@pytest.mark.parametrize("place", ["C2", "Bo's Spellbook"])
def test_one_dealt_card_taken_out_changes_one_pile_by_one_card(place):
    war = dealt()
    gone = all_in_use(war, place)
    del war.box[gone]
    moves = war.build()
    [(out, into)] = war.changes().values()
    [new] = into.elements()
    assert moves == [f"Take {gone} out of {place}, and put in {new}."] and out == {gone: 1}
    assert known(new).front.is_a("Creature") == known(gone).front.is_a("Creature")
    war.assert_legal()
    war.box[gone] = 1
    assert war.build() == []


def test_a_pinned_deck_changes_that_region_and_the_decks_that_held_its_cards():
    war = dealt()
    wanted = Counter([all_in_use(war, "A1"), all_in_use(war, "B2")])
    colors = war.regions["C1"]["colors"]
    write("c1.csv", listing(wanted + Counter({"Ornithopter": 18, BASICS["WUBRG".index(colors[0])]: 10})))
    war.box["Ornithopter"] += 18
    war.pins["C1"] = {"deck": "c1.csv"}
    moves = war.build()
    assert war.changes().keys() == {"A1", "B2", "C1"} and war.changed_lands() == []
    assert [war.changes()[id][1].total() for id in ("A1", "B2")] == [1, 1]
    assert "(from A1)" in " ".join(moves) and follow(moves, war) == piles(war.game)
    war.assert_legal()


def test_a_pinned_deck_gets_a_top_land_that_makes_it_legal():
    war = dealt({"Savannah Lions": 60, "Bog Wraith": 60}, layout="W W")
    war.map["layout"] = "W ?"
    write("b1.txt", "20 Bog Wraith\n10 Swamp")
    war.pins["B1"] = {"deck": "b1.txt"}
    assert war.build()[0] == "Change B1's Top Land from Plains to Swamp."
    assert list(war.changes()) == ["B1"]


def test_a_pinned_land_changes_that_region_alone():
    war = dealt(shoebox(1, 900))
    old = war.regions["B1"]
    war.pins["B1"] = {"land": BASICS["WUBRG".index(old["colors"][0])] if len(old["colors"]) > 1 else "Plateau"}
    assert war.build()[0] == f"Change B1's Top Land from {old['land']} to {war.pins['B1']['land']}."
    assert (war.changed_lands(), list(war.changes())) == (["B1"], ["B1"])
    assert war.regions["B1"]["name"] == old["name"]
    war.assert_legal()


def test_a_land_pinned_from_another_region_is_replaced_there_by_its_like():
    war = dealt({"Savannah Lions": 99, "Wind Drake": 99, "Tundra": 1}, layout="WU W")
    war.map["layout"], war.pins["B1"], war.box["Adarkar Wastes"] = "? ?", {"land": "Tundra"}, 1
    war.build()
    assert [region["land"] for region in war.regions.values()] == ["Adarkar Wastes", "Tundra"] and not war.changes()


def test_a_deck_that_no_spare_suits_takes_from_one_that_a_spare_does():
    war = dealt({"Savannah Lions": 19, "Ornithopter": 2, "Bog Wraith": 19}, layout="W B")
    war.box.update({"Bog Wraith": 1, "Savannah Lions": -1})
    assert war.build() == [
        "Take Savannah Lions out of A1, and put in Ornithopter (from B1).",
        "Take Ornithopter out of B1, and put in Bog Wraith.",
    ]
    war.box["Savannah Lions"] -= 1
    with pytest.raises(PrintkitError, match="1 more permanent castable with white"):
        war.build()


@pytest.mark.parametrize(
    ("keys", "out", "into"),
    [
        ({"deck_size": 32}, 0, 2),
        ({"deck_size": 27}, 3, 0),
        ({"lands": 12}, 2, 2),
        ({"deck_size": 28, "lands": 8}, 2, 0),
    ],
)
def test_other_deck_sizes_move_only_the_difference(keys, out, into):
    war = dealt()
    war.deal = keys
    war.build()
    assert {place: (a.total(), b.total()) for place, (a, b) in war.changes().items()} == dict.fromkeys(
        war.regions, (out, into)
    )
    war.assert_legal()


def test_other_keys_of_the_deal_move_only_what_they_name():
    war = dealt()
    war.deal["exclude"] = [all_in_use(war, "A2")]
    assert len(war.build()) == 1 and list(war.changes()) == ["A2"]
    war.deal["spellbook_size"] = 28
    war.build()
    assert [(a.total(), b.total()) for a, b in war.changes().values()] == [(2, 0), (2, 0)]
    war.box.update(dict.fromkeys(BASICS, 40))
    war.deal["basics"] = "owned"
    assert war.build() == []
    war.box["Island"] = in_use(war.game)["Island"] - 1
    war.box["Wastes"] = 1
    assert len(war.build()) == 1
    war.assert_legal()


def test_short_spellbooks_neither_grow_nor_all_shrink_for_one_card():
    war = dealt({"Savannah Lions": 40, "Holy Day": 5, "Disenchant": 1, "Healing Salve": 1}, layout="W W")
    war.box["Swords to Plowshares"] = 1
    assert war.build() == [] and "now spells for 4 each" in war.notes
    war.box.update({"Holy Day": -3})
    war.build()
    assert sorted(sum(book.values()) for book in war.game["spellbooks"].values()) == [2, 3]


def test_a_renamed_player_keeps_everything():
    war = dealt(names=("Ann", "Bo", "Cy"))
    war.names[1] = "Bea"
    assert war.build() == ["Bea takes over the regions and cards of Bo."]
    assert json.dumps(war.game) == json.dumps(war.before).replace('"Bo"', '"Bea"')
    war.names.reverse()
    assert war.build() == [] and war.game["regions"] == war.before["regions"]


@pytest.mark.parametrize(("start", "most"), [("one", 1), ("share", 8), ("all", 12)])
def test_players_join_and_leave_and_no_deck_changes(start, most):
    war = dealt(shoebox(2, 1500), names=("Ann", "Bo", "Cy"), rows=4, columns=6, start=start)
    for names in (["Ann", "Bo", "Cy", "Di"], ["Ann", "Cy", "Di"]):
        before, war.names = war.owners(), names
        moves = war.build()
        assert all("Spellbook" in place and not (out and into) for place, (out, into) in war.changes().items())
        assert follow(moves, war) == piles(war.game)
        assert {sum(book.values()) for book in war.game["spellbooks"].values()} == {240 // len(names)}
        assert sum(1 for id in war.regions if before.get(id) != war.owners().get(id)) <= most
        borders = nx.Graph({id: region["neighbors"] for id, region in war.regions.items()})
        realms = [[id for id, owner in war.owners().items() if owner == name] for name in names]
        assert len(set(map(len, realms))) == 1 and all(nx.is_connected(borders.subgraph(ids)) for ids in realms)
        assert all(sum(war.regions[id]["mages"] for id in ids) == 3 for ids in realms)


def test_a_pinned_owner_and_more_mages_move_no_card():
    war = dealt(rows=3, columns=3)
    free = next(id for id in war.regions if id not in war.owners())
    theirs = next(id for id, owner in war.owners().items() if owner == "Bo")
    war.pins[free], war.map["mages"] = {"owner": "Ann"}, 4
    assert f"Give {free} to Ann." in war.build()
    assert war.owners() == {free: "Ann", theirs: "Bo"} and war.mages() == {free: 4, theirs: 4} and not war.changes()


@pytest.mark.parametrize("was_built", [False, True])
@pytest.mark.parametrize("start", ["one", "all"])
def test_owners_for_three_of_four_with_the_fourth_eliminated_are_exactly_those_given(was_built, start):
    war = War(names=("Ann", "Bo", "Cy", "Di"), rows=3, columns=4, start=start)
    if was_built:
        war.build()
    given = {"A1": "Ann", "D3": "Ann", "B1": "Ann", "C2": "Bo", "A3": "Cy", "B3": "Cy"}
    war.pins, war.out = {id: {"owner": name} for id, name in given.items()}, ["Di"]
    war.build()
    assert war.owners() == given and sum(war.mages().values()) == 9
    del war.pins["B3"], given["B3"]
    war.build()
    assert war.owners() == given
    war.pins["D1"] = {"owner": "Di"}
    with pytest.raises(PrintkitError, match="who is eliminated"):
        war.build()


def test_a_collection_joins_and_leaves():
    war = dealt()
    war.boxes["bo"] = shoebox(2) + war.box
    assert war.build() == [] and not war.changes()
    assert [loan["owner"] for loan in war.game["loans"] if loan["decks"]] == ["box", None]
    war.assert_legal()
    gone = next(n for n in war.regions["A1"]["deck"] if war.box[n] == 1)
    del war.box[gone]
    assert war.build() == [f"In A1, swap box's {gone} for bo's copies."]
    war.boxes["robert"] = war.boxes.pop("bo")
    assert war.build() == [] and war.game["loans"][1]["decks"] == {"A1": {gone: 1}}
    del war.boxes["robert"]
    assert len(war.build()) == 1 and war.changes()["A1"][0] == {gone: 1} and "loans" not in war.game


def test_when_an_owner_leaves_only_their_cards_go():
    war = War(shoebox(1))
    war.boxes["bo"] = shoebox(1, 100) + shoebox(2, 200)
    war.boxes["cy"] = shoebox(3, 200)
    war.build()
    loan = war.game["loans"][1]
    theirs = loan["decks"] | {f"{name}'s Spellbook": book for name, book in loan["spellbooks"].items()}
    del war.boxes["bo"]
    war.build()
    war.assert_legal()
    assert set(war.changed_lands()) <= set(loan["top_lands"])
    assert all(out <= Counter(theirs[at]) for at, (out, _) in war.changes().items() if at not in war.changed_lands())


def test_a_map_gets_its_decks_later():
    war = War()
    war.build()
    war.boxes["box"] = shoebox(1) + Counter(region["land"] for region in war.game["regions"])
    assert war.build()[0] == "Build the decks of A1, B1, C1, A2, B2 and C2 from the pull lists."
    assert war.changed_lands() == []
    war.assert_legal()


@pytest.mark.parametrize("change", [{"seed": 2}, {"map": {"rows": 3, "columns": 2}}, {"boxes": {"other": shoebox(9)}}])
def test_before_play_another_seed_map_or_collection_draws_afresh(change):
    war, fresh = dealt(), War(shoebox(1))
    for each in (war, fresh):
        vars(each).update(change)
    fresh.build()
    assert "drawn afresh" in war.build()[0] and war.game == fresh.game


def test_redraw_forgets_repairs():
    war = dealt()
    first, gone = war.game, all_in_use(war, "A1")
    del war.box[gone]
    war.build()
    war.box[gone] = 1
    war.build(redraw=True)
    assert war.game == first != war.before
