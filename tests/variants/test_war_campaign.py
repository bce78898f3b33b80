"""The rules of a turn."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest
from pages import kit_faults
from support import LONG_NAME
from war_table import War, field, in_use, shoebox

from printkit.common.report import PrintkitError, Report
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files
from printkit.variants.setup import PriorState
from printkit.variants.war.rules.play.commands import AttackOutcome
from printkit.variants.war.rules.play.status_view import CampaignState


def attack(war, outcome=None, origin="A1", target="B1", **more):
    return war.command("attack", origin=origin, target=target, outcome=outcome, **more)


def spells(war):
    return {id: r["spells"] for id, r in war.regions.items() if r["spells"]} | war.game["spellbooks"]


@pytest.mark.parametrize(
    ("outcome", "owner", "mages"),
    [
        ("ceded", "Ann", {"A1": 1, "B1": 1, "C1": 2}),
        ("won", "Ann", {"A1": 1, "B1": 1, "C1": 2}),
        ("defender-retreated", "Ann", {"A1": 1, "B1": 1, "C1": 2}),
        ("lost", "Bo", {"A1": 2, "B1": 2}),
        ("retreated", "Bo", {"A1": 2, "B1": 2}),
        ("drawn", None, {"A1": 2, "C1": 2}),
    ],
)
def test_each_outcome(outcome, owner, mages):
    war = field()
    said = attack(war, outcome)
    assert (war.regions["B1"]["owner"], war.mages()) == (owner, mages)
    assert ("Bo's 2 Mages withdrew to C1, rather than B2." in said) == ("C1" in mages)
    assert [(each.region, each.ready) for each in war.state.choices] == [("A1", 1)]


def test_both_sides_may_choose_where_to_withdraw():
    war = field(ann=("A1", "B2"), bo=("B1", "C1"))
    attack(war, "drawn", withdraw=["c1", "broken bay"])
    assert war.mages() == {"A1": 1, "B2": 1, "C1": 2}


def test_mages_with_nowhere_to_go_are_lost():
    war = field(bo=("B1", "C2"))
    assert "Bo lost 2 Mages" in attack(war, "won")
    assert war.mages() == {"A1": 1, "B1": 1} and not war.state.players[1].is_out


def test_the_winner_takes_a_fallen_players_spellbook_and_their_turn_is_skipped():
    war = field(bo=("B1",), cy=("C2",))
    assert "Bo is out of the war. Their Spellbook went to Ann." in attack(war, "ceded")
    assert spells(war) == {"Ann": {"Opt": 1, "Shock": 2, "Terror": 2, "Tidings": 1}, "Bo": {}}
    assert war.command("end-turn").endswith("Cy is next.")


def test_after_a_draw_every_spell_fortifies_the_region_and_the_last_player_wins():
    war = field(bo=("B1",))
    war.command("fortify", region="ash", put=["opt"])
    assert attack(war, "drawn", added=["sho"]).endswith("Ann has won the war.")
    assert spells(war) == {"B1": {"Opt": 1, "Shock": 1, "Terror": 2, "Tidings": 1}, "Ann": {"Shock": 1}, "Bo": {}}
    assert war.game["campaign"] == {"evening": 1, "turn": None, "winner": "Ann"} and war.state.choices == []
    with pytest.raises(PrintkitError, match="The war is over"):
        war.command("move", origin="A1", target="A2")


def test_captured_spells_come_from_the_losers_region_before_their_spellbook():
    war = field()
    war.command("fortify", region="A1", put=["shock"])
    attack(war, "retreated", capture=["shock"], keep=["opt"])
    assert spells(war) == {"B1": {"Shock": 1}, "Ann": {"Shock": 1}, "Bo": {"Opt": 1, "Terror": 2, "Tidings": 1}}
    attack(war, "won", capture=["2x ter"], keep=["shock"])
    assert spells(war) == {"B1": {"Terror": 2}, "Ann": {"Shock": 2}, "Bo": {"Opt": 1, "Tidings": 1}}
    assert war.regions["B1"]["deck"] == {"Terror": 2}


UNGUARDED = {"command": "attack", "origin": "A2", "target": "B2"}
GUARDED = {"command": "attack", "origin": "A1", "target": "B1"}


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"command": "move", "origin": "A1", "target": "B1"}, "B1 is Bo's, and a Mage moves only within"),
        ({"command": "move", "origin": "B1", "target": "B2"}, "It is Ann's turn"),
        ({"command": "move", "origin": "C1", "target": "B1"}, "No Mage is in C1. Ann's are at A1 and A2"),
        ({"command": "move", "origin": "A1", "target": "Z9"}, "ids run from A1 to C2"),
        ({"command": "move", "origin": "A1", "target": "broken"}, r"fits Broken Bay \(B2\) and Broken Tor"),
        (GUARDED | {"target": "B2"}, "not adjacent to A1, which borders B1 and A2"),
        (GUARDED | {"target": "A2"}, "already Ann's"),
        (GUARDED, "Say how the attack ended"),
        (GUARDED | {"outcome": "won", "withdraw": ["C2"]}, "Bo's to C1 or B2|Bo's to B2 or C1"),
        (GUARDED | {"outcome": "won", "withdraw": ["C1", "B2"]}, "withdraw together"),
        (GUARDED | {"outcome": "ceded", "capture": ["terror"]}, "only by the winner of a battle"),
        (GUARDED | {"outcome": "won", "capture": ["shock"]}, 'no "shock" in'),
        (GUARDED | {"outcome": "won", "capture": ["t"]}, "fits Terror and Tidings"),
        (GUARDED | {"outcome": "won", "capture": ["2 terror"], "keep": ["terror"]}, "has 1"),
        (GUARDED | {"outcome": "won", "added": ["opt"]}, "only in a draw"),
        (UNGUARDED | {"outcome": "defender-retreated"}, "cannot retreat"),
        (UNGUARDED | {"outcome": "lost", "keep": ["opt"]}, "only if both sides had a Mage"),
        (UNGUARDED | {"outcome": "won", "capture": ["terror"]}, 'no "terror" in B2'),
        (UNGUARDED | {"outcome": "drawn", "defender_added": ["terror"]}, "could add no Spellbook cards"),
        (UNGUARDED | {"outcome": "won", "withdraw": ["C1"]}, "No Mage has to withdraw"),
        ({"command": "fortify", "region": "B1", "put": ["terror"]}, "It is Ann's turn"),
        ({"command": "fortify", "region": "C2", "put": ["opt"]}, "Nobody owns C2"),
        ({"command": "fortify", "region": "A1", "take": ["opt"]}, 'no "opt" in A1'),
        ({"command": "set", "realms": [{"player": "zed", "regions": []}]}, "The players are Ann and Bo"),
        ({"command": "set", "realms": [{"player": "1", "regions": ["A1"], "mages": {"A1": 4}}]}, "from 0 to 3 Mages"),
        ({"command": "set", "realms": [{"player": "a", "regions": ["A1"], "mages": {"B1": 1}}]}, "their own regions"),
        ({"command": "set", "realms": [{"player": p, "regions": ["A1"]} for p in "ab"]}, "both Ann and Bo"),
        ({"command": "set", "realms": [{"player": p, "regions": []} for p in "ab"]}, "nobody on the map"),
    ],
)
def test_an_illegal_command_is_refused_with_the_reason(command, reason):
    war = field(mages={"A1": 1, "A2": 1, "B1": 1})
    with pytest.raises(PrintkitError, match=reason):
        war.command(**command)


def test_fortifying_needs_a_mage_and_comes_first_and_each_mage_acts_once():
    war = field(mages={"A1": 1})
    with pytest.raises(PrintkitError, match="no Mage in A2"):
        war.command("fortify", region="A2", put=["opt"])
    war.command("move", origin="A1", target="A2")
    with pytest.raises(PrintkitError, match="Fortifying comes first"):
        war.command("fortify", region="A2", put=["opt"])
    war.command("end-evening")
    with pytest.raises(PrintkitError, match="already moved"):
        war.command("move", origin="A2", target="A1")
    war.command("end-turn")
    war.command("end-turn")
    war.command("fortify", region="A2", put=["opt"])
    assert [deed.evening for deed in war.state.chronicle] == [1, 1, 1, 2, 2, 2]


def test_with_no_collection_a_spell_goes_by_its_full_name():
    war = War()
    war.build()
    home = next(iter(war.owners()))
    war.command("fortify", region=home, put=["2 lightning bolt"])
    war.command("fortify", region=home, take=["light"])
    assert war.build() == [] and spells(war) == {home: {"Lightning Bolt": 1}}
    for name, reason in (("Lightning Blot", 'Did you mean "Lightning Bolt"'), ("Serra Angel", "not an instant")):
        with pytest.raises(PrintkitError, match=reason):
            war.command("fortify", region=home, put=[name])


def test_setting_one_realm_leaves_the_others_and_keeps_the_count_of_mages():
    war = field()
    war.command("set", realms=[{"player": "Ann", "regions": ["A2", "B1"]}])
    assert war.owners() == {"A2": "Ann", "B1": "Ann", "B2": "Bo", "C1": "Bo"}
    assert [sum(player.mages.values()) for player in war.state.players] == [2, 2]
    assert "Bo is out, and their Spellbook still holds 3" in war.command("set", realms=[{"player": "b", "regions": []}])
    war.command("spells", origin="bo", target="ann", everything=True)
    assert sum(spells(war)["Ann"].values()) == 6


def any_command(state, random):
    """One that the state says is legal."""
    books = {player.name: player.spellbook for player in state.players}
    regions = {region.id: region for region in state.regions}

    def some(pile):
        return random.sample(sorted(pile), min(len(pile), random.randrange(3)))

    forts = [region for region in state.regions if region.may_fortify and books[region.owner]]
    if forts and random.random() < 0.3:
        at = random.choice(forts)
        return {"command": "fortify", "region": at.id, "put": [min(books[at.owner])], "take": some(at.spells)}
    if not state.choices:
        return {"command": "end-turn"}
    mage = random.choice(state.choices)
    if not mage.attacks:
        return {"command": "move", "origin": mage.region, "target": random.choice(mage.moves)}
    at, attacker = random.choice(mage.attacks), regions[mage.region].owner
    command = {"command": "attack", "origin": mage.region, "target": at.target, "outcome": random.choice(at.outcomes)}
    if command["outcome"] == "lost":
        return command | {"capture": some(books[attacker]), "withdraw": at.attacker_refuges[-1:]}
    if command["outcome"] == "won" and at.is_guarded:
        return command | {"keep": some(books[at.defender]), "withdraw": at.defender_refuges[-1:]}
    return command | {"added": some(books[attacker])} if command["outcome"] == "drawn" else command


@pytest.mark.parametrize("seed", range(4))
def test_random_play_takes_what_the_state_offers_and_loses_no_card(seed):
    random, war = Random(seed), War(shoebox(seed, 200), names=("Ann", "Bo", "Cy"), rows=2, columns=3, start="all")
    war.deal = {"deck_size": 4, "lands": 1, "spellbook_size": 5}
    war.boxes["more"] = shoebox(seed + 9, 30)
    war.build()
    cards, loans = in_use(war.game), war.game["loans"]
    for _ in range(40):
        mages = Counter({player.name: sum(player.mages.values()) for player in war.state.players})
        war.command(**any_command(war.state, random))
        assert (in_use(war.game), war.game["loans"]) == (cards, loans)
        for player in war.state.players:
            assert sum(player.mages.values()) <= mages[player.name] and not (player.is_out and player.spellbook)
        assert war.mages().keys() <= war.owners().keys()
        if war.state.winner:
            break
    assert msgspec.json.decode(msgspec.json.encode(war.state), type=CampaignState) == war.state
    assert any(deed.kind == "battle" for deed in war.state.chronicle)


def test_the_command_offers_every_outcome(run):
    refusal = run("campaign", "attack", "war", "A1", "B1", "nonsense")
    assert refusal.exit_code == 2 and all(f"'{outcome}'" in refusal.stderr for outcome in get_args(AttackOutcome))


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_the_sheets_of_a_crowded_war_keep_their_words_apart(paper):
    war = War(shoebox(1, 1200), [f"{number} {LONG_NAME} {LONG_NAME}"[:80] for number in range(8)], rows=3, columns=4)
    war.deal = {"deck_size": 4, "lands": 1, "spellbook_size": 50}
    war.build()
    for name, region in zip(war.names, war.regions, strict=False):
        war.command("spells", origin=name, target=region, everything=True)
    request = Request("kit.toml", settings={"paper": paper}, only=("overview", "log"))
    made = stages.lay_out_kit(request, Files(), Report(), PriorState("war", war.saved_state))
    assert not made.problems and kit_faults(made) == []
