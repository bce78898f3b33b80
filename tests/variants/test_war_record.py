"""A War Magic record that is damaged."""

import pytest
from war_table import dealt

from printkit.common.report import PrintkitError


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
    damage(war.saved_state)
    with pytest.raises(PrintkitError, match="The record is damaged"):
        war.build()
