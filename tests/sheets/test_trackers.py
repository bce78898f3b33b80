"""The life tracker that every variant shares."""

from types import SimpleNamespace

import pytest
from pages import faults, words

from printkit.common.report import Report
from printkit.decks.seats import Seat
from printkit.kit.model import Kit
from printkit.layout.content import Cutouts
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.printout import PrinterSettings, lay_out
from printkit.reading.files import Files
from printkit.sheets.part import paper_of
from printkit.sheets.theme import load_styles
from printkit.sheets.trackers import TrackerValues, tracker_piece, tracker_values

RIVALS = tuple((f"Player {n}", "Atraxa, Praetors' Voice") for n in range(29))


def printed(vitals, paper):
    engine = ElementEngine(load_styles(Kit(variant=""), Files(), Report()))
    context = SimpleNamespace(paper=paper_of(Kit(variant="tactics", paper=paper)))
    return lay_out([Cutouts((tracker_piece(context, "Ann", 0, vitals),), "")], PrinterSettings(context.paper), engine)


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize(
    "vitals",
    [
        TrackerValues(20),
        TrackerValues(999, 15),
        *(TrackerValues(40, 10, ("Tymna the Weaver", "Thrasios, Triton Hero"), RIVALS[:n]) for n in (1, 3, 10, 29)),
        TrackerValues(120, 15, ("",), RIVALS[:3]),
    ],
)
def test_a_tracker_fits_and_counts_what_it_should(vitals, paper):
    printout = printed(vitals, paper)
    [page] = printout.pages
    said = [text.strip() for text, _, _ in words(page.shapes)]
    assert faults(page) == [] and printout.fit_problems == []
    assert f"Start at {vitals.life}. Add the rows together." in said and f"Out at {vitals.poison}." in said
    assert said.count("21") == min(len(vitals.rivals), 10) and said.count("+18") == len(vitals.commanders)
    assert ("900" in said) == (vitals.life > 60)


def test_a_player_with_no_list_still_has_a_place_for_a_commander():
    ann, bob = Seat("Ann", 0), Seat("Bob", 1)
    assert tracker_values(ann, [bob], 40, commanders=True) == TrackerValues(40, 10, ("",), (("Bob", ""),))
    assert tracker_values(ann, [bob], 20, commanders=False) == TrackerValues(20)
