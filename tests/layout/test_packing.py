"""Pieces on sheets, and what a home printer can reach."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import made, words
from shapely import box as rectangle
from shapely import union_all
from support import MM

from printkit.layout.packing import pack
from printkit.layout.page import Paper
from printkit.layout.tiles import snug_scale, tile
from printkit.variants import STARTERS

A4 = Paper(210 * MM, 297 * MM, 18, 42)
UNREACHED = 0.57 * 72


@given(st.lists(st.tuples(st.sampled_from([40, 72, 200]), st.sampled_from([40, 72, 250])), min_size=1, max_size=60))
def test_every_piece_is_placed_once_within_reach_and_over_no_other(sizes):
    packing = pack(sizes, A4)
    area = packing.paper.printable.inset(-0.01)
    assert sorted(index for slots in packing.sheets for index, _ in slots) == list(range(len(sizes)))
    for slots in packing.sheets:
        assert all((box.w, box.h) == sizes[index] for index, box in slots)
        covered = union_all([rectangle(box.x, box.y, box.right, box.bottom) for _, box in slots])
        assert covered.area == pytest.approx(sum(box.w * box.h for _, box in slots))
        assert rectangle(area.x, area.y, area.right, area.bottom).contains(covered)


def test_small_pieces_fill_what_large_ones_leave_and_cuts_are_counted():
    packing = pack([(180, 320)] * 7 + [(90, 90)] * 6, A4, turn=False)
    assert [len(slots) for slots in packing.sheets] == [12, 1]
    assert pack([(180, 250)] * 9, A4).cuts == 8


def test_a_board_a_little_over_a_row_of_sheets_is_made_to_fit():
    side = 2 * A4.usable[1] - 18 + 20
    scale = snug_scale(side, side, A4, 18)
    assert 0.92 <= scale < 1 and tile(side * scale, side * scale, A4, 18).count < tile(side, side, A4, 18).count
    assert snug_scale(500, 700, A4, 18) == 1


def test_tiles_that_a_board_does_not_reach_are_not_printed():
    tiling = tile(2000, 2000, A4, 18, reaches=lambda box: box.x + box.y < 2000)
    assert tiling.blank and list(tiling.numbers.values()) == list(range(1, tiling.count + 1))
    assert not {other for index in tiling.numbers for other in tiling.neighbours(index).values()} & set(tiling.blank)


@pytest.mark.parametrize("starter", STARTERS)
def test_by_default_no_word_lies_where_an_inkjet_cannot_reach(starter):
    for name, printout in made(starter).printouts.items():
        for page in printout.pages:
            axis, length = (1, page.height) if page.height > page.width else (0, page.width)
            spans = ((text, ink.bounds[axis], ink.bounds[axis + 2]) for text, _, ink in words(page.shapes))
            assert [text for text, low, high in spans if low < UNREACHED or high > length - UNREACHED] == [], name


def test_a_margin_or_a_profile_gives_nine_cards_back(run):
    def on_first_sheet(**settings):
        page = made("tactics", "cards", **settings).printouts["cards"].pages[0]
        return sum(1 for text, _, _ in words(page.shapes) if text.startswith("×") or text.startswith("counter "))

    run("calibrate", "--save", "laser", "--across", "100")
    run("calibrate", "--save", "inkjet", "--ends", "15")
    settings = ({}, {"print.margin": "0.25in"}, {"print.printer": "laser"}, {"print.printer": "inkjet"})
    assert [on_first_sheet(**each) for each in settings] == [8, 9, 9, 8]
