"""Whoever does what the moves say ends with the table as it should be."""

import re
from collections import Counter
from random import Random

from printkit.variants.war.rules.play.table_moves import TablePlacement, table_moves

REGIONS = ("A1", "A2", "B1", "B2")


def test_following_the_moves_puts_every_mage_right_and_moves_none_without_need():
    random = Random(1)
    for _ in range(300):
        old, new = (Counter(random.choices(REGIONS, k=random.randrange(5))) for _ in range(2))
        table, handled = Counter(old), 0
        for move in table_moves(*(TablePlacement({}, {"Ann": dict(each)}, {}, ()) for each in (old, new))):
            count = int(re.search(r"Ann's (\d*) ?Mage", move)[1] or 1)
            table.subtract(dict.fromkeys(re.findall(r"(?:from|at) (\w\d)", move), count))
            table.update(dict.fromkeys(re.findall(r"(?:to|on) (\w\d)", move), count))
            handled += count
        assert table == new
        assert handled == max((old - new).total(), (new - old).total())


def test_markers_and_spells_read_both_ways():
    before = TablePlacement({"A1": "Ann"}, {}, {"A1's deck": {}, "Bo's Spellbook": {"Shock": 3}}, ())
    after = TablePlacement(
        {"A1": None}, {}, {"A1's deck": {"Peek": 1, "Shock": 2}, "Bo's Spellbook": {"Shock": 1}}, ["A1"]
    )
    assert table_moves(before, after) == [
        "Take Ann's marker off A1.",
        "Put Peek in A1's deck.",
        "Move 2 Shock from Bo's Spellbook to A1's deck.",
        "Mark A1 as fortified.",
    ]
    assert table_moves(after, before) == [
        "Put Ann's marker on A1.",
        "Take Peek out of A1's deck.",
        "Move 2 Shock from A1's deck to Bo's Spellbook.",
        "Take the fortified marker off A1.",
    ]
