"""What a printer does to a sheet, undone: each would waste paper without failing any other test."""

import numpy as np
import pytest
from support import MM, build, players, word_at, write

from printkit.drawing.shapes import Group
from printkit.layout.page import Page, corrected

DECK = "1 Brainstorm\n17 Opt"


def cards(paper, duplex):
    write("deck.txt", DECK)
    toml = f'variant = "tactics"\npaper = "{paper}"\n'
    toml += f'[print]\nmargin = "0.25in"\nduplex = "{duplex}"\n[cards]\nbacks = true\nper_copy = true\n'
    return build(toml + players("Ann", "Bo", deck=["deck.txt", ""]), "cards")


@pytest.mark.parametrize(("paper", "landscape"), [("a4", False), ("a3", True)])
@pytest.mark.parametrize("duplex", ["long", "short"])
def test_a_back_lands_behind_its_front_and_the_same_way_up(paper, landscape, duplex):
    kit = cards(paper, duplex)
    front, back, *_ = kit.pages("cards")
    assert (front.width > front.height) == landscape
    flips_sideways = (duplex == "long") != landscape
    name, capitals = word_at(front, "Brainstorm"), [char for char in back.chars if char["text"] == "Q"]
    assert {char["matrix"][0] > 0 for char in capitals} == {flips_sideways}
    x, y = capitals[0]["x0"], capitals[0]["top"]
    x, y = (back.width - x, y) if flips_sideways else (x, back.height - y)
    assert 0 < x - name["x0"] < 63 * MM and abs(y - name["top"]) < 15 * MM
    assert f"/Duplex /DuplexFlip{duplex.title()}Edge".encode() in kit.path("cards").read_bytes()


def test_a_profile_is_for_the_paper_held_upright_and_turns_with_it():
    pages = corrected(
        [Page(600, 800, ()), Page(600, 800, ()), Page(800, 600, ()), Page(800, 600, ())], (1.1, 1), (3, 5)
    )
    upright, behind, turned, behind_turned = (page.shapes[0] for page in pages)
    assert isinstance(upright, Group) and (upright.scale, turned.scale) == ((1.1, 1), (1, 1.1))
    assert (behind.x - upright.x, behind.y - upright.y) == pytest.approx((3, 5))
    assert (behind_turned.x - turned.x, behind_turned.y - turned.y) == pytest.approx((-5, 3))


def test_both_scales_of_the_ruler_are_true():
    page = build('variant = "tactics"', "mat").pages("mat")[0]
    base = next(line for line in page.lines if line["width"] == pytest.approx(144) and not line["height"])
    ticks = [line for line in page.lines if not line["width"] and line["height"] < 6]
    below = sorted(line["x0"] for line in ticks if line["top"] == pytest.approx(base["top"], abs=0.01))
    above = sorted(line["x0"] for line in ticks if line["bottom"] == pytest.approx(base["top"], abs=0.01))
    assert list(np.diff(below)) == pytest.approx([10 * MM] * 5, abs=0.02)
    assert list(np.diff(above)) == pytest.approx([18] * 8, abs=0.02)


def test_the_mats_first_row_is_at_the_bottom_and_its_first_column_at_the_left():
    [page] = build('variant = "tactics"\n[map]\nrows = 3\ncolumns = 2\nsquare = "0.9in"', "mat").pages("mat-poster")
    origin, above, beside = (word_at(page, label) for label in ("1,1", "1,3", "2,1"))
    assert origin["top"] - above["top"] == pytest.approx(2 * 0.9 * 72, abs=0.1)
    assert beside["x0"] - origin["x0"] == pytest.approx(0.9 * 72, abs=0.1)


def test_the_numbers_round_the_mats_edge_count_up_and_to_the_right():
    built = build('variant = "tactics"\n[map]\nrows = 5\ncolumns = 4\nsquare = "1in"', "mat")
    [page] = built.pages("mat-poster")
    left, top = (page.width - 4 * 72) / 2, (page.height - 5 * 72) / 2
    digits = [char for char in page.chars if char["text"].isdigit()]
    beside = sorted((char for char in digits if char["x1"] < left), key=lambda char: -char["top"])
    above = sorted((char for char in digits if char["bottom"] < top), key=lambda char: char["x0"])
    assert ["".join(char["text"] for char in edge) for edge in (beside, above)] == ["12345", "1234"]
