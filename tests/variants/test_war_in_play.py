"""What the kit may still change once play has begun."""

import pytest
from support import write
from war_table import War, field, shoebox

from printkit.common.report import PrintkitError


def begun(**keys):
    """With one of Ann's spells fortifying her first region, which is returned too."""
    war = War(shoebox(1, 700), **keys)
    war.build()
    home = next(id for id, owner in war.owners().items() if owner == "Ann")
    spell = next(name for name in war.game["spellbooks"]["Ann"] if war.box[name] == 1)
    war.command("fortify", region=home, put=[spell])
    return war, home, spell


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 2}, "seed 2 is not used"),
        ({"map": {"rows": 3, "columns": 3}}, "new map is not used"),
        ({"map": {"rows": 2, "columns": 3, "start": "all"}}, "printkit campaign set"),
    ],
)
def test_once_play_has_begun_another_seed_or_map_moves_nothing(change, words):
    war, _, _ = begun()
    vars(war).update(change)
    assert war.build() == [] and war.game == war.before and words in war.notes


def test_redraw_in_mid_war_deals_only_the_decks_that_nobody_has_held():
    war, _, _ = begun()
    war.seed = 2
    war.build(redraw=True)
    assert war.changes().keys() == war.regions.keys() - war.owners().keys() and war.changed_lands() == []
    war.assert_legal()
    assert war.build() == [] and "not used" not in war.notes


def test_a_lost_spell_is_replaced_where_it_now_lies_and_a_command_waits_for_that():
    war, home, spell = begun()
    del war.box[spell]
    with pytest.raises(PrintkitError, match='run "printkit build" first'):
        war.command("end-turn")
    [move] = war.build()
    [new] = war.regions[home]["spells"]
    assert move == f"Take {spell} out of {home}, and put in {new}."
    assert new in war.saved_state["spellbooks"]["Ann"] and spell not in war.saved_state["spellbooks"]["Ann"]


def test_players_change_in_mid_war():
    war, home, spell = begun(names=("Ann", "Bo", "Cy"))
    war.command("end-turn")
    war.names = ["Ann", "Bea", "Cy", "Di"]
    war.build()
    assert war.state.turn == "Bea" and list(war.changes()) == ["Bo's Spellbook", "Bea's Spellbook", "Di's Spellbook"]
    assert [(p.regions, sum(p.mages.values())) for p in war.state.players] == [(1, 3)] * 4
    war.names, war.out = ["Bea", "Cy", "Di"], ["Bea"]
    assert "Put all the cards of Ann's Spellbook back in the collection." in war.build()
    assert set(war.owners().values()) == {"Cy", "Di"} and war.state.turn == "Cy"
    assert war.regions[home]["spells"] == {spell: 1} and war.build() == []
    war.assert_legal()


def test_an_edit_to_a_hand_built_spellbook_follows_its_cards():
    war = field()
    war.command("fortify", region="A1", put=["opt"])
    write("ann.txt", "2 Shock\n1 Negate")
    assert war.build() == ["Take Opt out of A1.", "Put Negate into Ann's Spellbook."]
