from itertools import pairwise

import numpy as np
import pdfplumber
import pytest
from support import MM, build, players, word_at, write

from printkit.layout.packing import stack_order

# In the order that stat cards are printed: by cost, then by name.
NAMES = [
    *("Brainstorm", "Consider", "Disenchant", "Impulse", "Incinerate", "Naturalize", "Negate", "Terror"),
    *("Cancel", "Capsize", "Dissolve", "Murder", "Dismiss", "Rewind", "Opportunity", "Searing Wind"),
]


def cards(count, paper="letter", printing="", options="", parts=("cards",)):
    write("ann.txt", "".join(f"1 {name}\n" for name in NAMES[:count]))
    printing += "" if "margin" in printing else '\nmargin = "0.25in"'
    toml = f'variant = "tactics"\npaper = "{paper}"\n[print]\n{printing}\n[cards]\n{options}\n'
    return build(toml + players("Ann", deck=["ann.txt"]), *parts)


def cuts(page):
    """Where the crosses at the cards' corners are."""
    arms = [
        line
        for line in page.lines
        if 5.8 < max(line["width"], line["height"]) < 6.2 and not any(line["stroking_color"])
    ]
    xs = sorted({round(line["x0"], 2) for line in arms if not line["width"]})
    return xs, sorted({round(line["top"], 2) for line in arms if not line["height"]})


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_nine_true_size_cards_make_one_page_and_ten_make_two(paper):
    [page] = cards(9, paper).pages("cards")
    xs, ys = cuts(page)
    assert list(np.diff(xs)) == pytest.approx([63 * MM] * 3, abs=0.02)
    assert list(np.diff(ys)) == pytest.approx([88 * MM] * 3, abs=0.02)
    assert [text.count("Ann") for text in cards(10, paper).texts("cards")] == [9, 1]


@pytest.mark.parametrize(("paper", "pages"), [("a5", 4), ("a4", 2), ("a3", 1)])
def test_sixteen_cards(paper, pages):
    assert len(cards(16, paper, 'margin = "5mm"').texts("cards")) == pages


def test_cut_marks_stay_outside_the_cards_and_survive_the_first_cut():
    [page] = cards(9).pages("cards")
    xs, ys = cuts(page)
    marks = [line for line in page.lines if line["linewidth"] == 0.3 and not any(line["stroking_color"])]
    assert all(round(line["x0"], 2) in xs if not line["width"] else round(line["top"], 2) in ys for line in marks)
    for strip in pairwise(ys):
        left = {round(line["x0"], 2) for line in marks if not line["width"] and strip[0] < line["bottom"] < strip[1]}
        assert left == set(xs)


def test_full_or_no_cut_marks():
    assert (
        sum(1 for line in cards(9, printing='cut_marks = "full"').pages("cards")[0].lines if line["height"] > 700) == 4
    )
    assert cuts(cards(9, printing='cut_marks = "none"').pages("cards")[0]) == ([], [])


def test_bleed_parts_the_cards():
    xs, _ = cuts(cards(9, printing='bleed = "3mm"').pages("cards")[0])
    assert list(np.diff(xs)[:3]) == pytest.approx([63 * MM, 6 * MM, 63 * MM], abs=0.02)


@pytest.mark.parametrize(
    ("duplex", "places"), [("long", {(0, 2), (0, 1), (0, 0), (1, 2)}), ("short", {(2, 0), (2, 1), (2, 2), (1, 0)})]
)
def test_backs_are_mirrored(duplex, places):
    front, back = cards(4, printing=f'duplex = "{duplex}"', options="backs = true").pages("cards")
    frames = [curve for curve in back.curves if curve["width"] > 150]
    assert {(int((c["top"] - 21) // (88 * MM)), int((c["x0"] - 38) // (63 * MM))) for c in frames} == places
    assert word_at(front, "Impulse")["x0"] < 100


def test_sleeve_strips_are_card_width():
    xs, ys = cuts(cards(9, options="strips = true", parts=["strips"]).pages("strips")[0])
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((63 * MM, 22 * MM), abs=0.02)


def test_a_printer_that_runs_short_is_corrected_on_that_axis_alone(run):
    assert run("calibrate", "--save", "Office", "--across", "99mm", "--down", "150").exit_code == 0
    [page] = cards(9, printing='printer = "office"').pages("cards")
    xs, ys = cuts(page)
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((63 * MM / 0.99, 88 * MM), abs=0.02)
    assert (page.width, page.height) == (612, 792)
    assert "101.01%" in run("calibrate", "--list").stdout


def test_a_duplex_offset_moves_the_backs_alone(run):
    def places(printing):
        front, back = cards(4, printing=printing, options="backs = true").pages("cards")
        return np.array([(word["x0"], word["top"]) for word in (word_at(front, "Ann"), word_at(back, "Quick"))])

    run("calibrate", "--save", "office", "--back-x", "2", "--back-y", "1")
    # Seen through the front, the back fell 2 mm right: that is 2 mm left on its own side, so it must move right.
    assert places('printer = "office"') - places("") == pytest.approx(np.array([[0, 0], [2 * MM, -MM]]), abs=0.02)


def test_the_calibration_sheet_is_true_and_wild_readings_are_refused(run):
    assert run("calibrate", "-o", "test").exit_code == 0
    front, _ = pdfplumber.open("test/calibrate.pdf").pages
    longest = [max(line[side] for line in front.lines) for side in ("width", "height")]
    assert longest == pytest.approx([100 * MM, 150 * MM], abs=0.02)
    assert "fit to page" in run("calibrate", "--save", "x", "--across", "90").stderr


@pytest.mark.parametrize("count", [1, 5, 13, 20])
def test_a_cut_stack_is_in_order(count):
    order = stack_order(count, 5)
    assert [piece for slot in range(5) for piece in order[slot::5]][:count] == list(range(count))
