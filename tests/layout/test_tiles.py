import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MM, build, pixels

from printkit.drawing.shapes import Box, Rect, Style
from printkit.layout.page import Paper
from printkit.layout.tiles import tile

A4 = Paper(210 * MM, 297 * MM, 10 * MM, 10 * MM)


def mat(map="", top="", printing="", margin='margin = "0.25in"'):
    return build(f'variant = "tactics"\n{top}\n[map]\n{map}\n[print]\n{margin}\n{printing}', "mat")


def test_the_orientation_with_fewest_sheets_wins():
    tiling = tile(540 * MM, 180 * MM, A4, 0)
    assert tiling.count == 2 and tiling.paper.width > tiling.paper.height


def test_overlap_is_not_wasted_on_the_last_tile():
    tiling = tile(370 * MM, 277 * MM, A4, 10 * MM)
    spans = [edge / MM for index in range(tiling.count) for edge in (tiling.shown(index).x, tiling.shown(index).right)]
    assert spans == pytest.approx([0, 190, 180, 370])


@given(st.integers(1, 20), st.integers(1, 20), st.floats(20, 200), st.floats(0, 30), st.booleans())
def test_tiles_cover_the_board_once_and_fit_the_paper(columns, rows, side, overlap, on_grid):
    tiling = tile(columns * side, rows * side, A4, overlap, side if on_grid else None)
    owned = [tiling.owned(index) for index in range(tiling.count)]
    assert sum(box.w * box.h for box in owned) == pytest.approx(columns * rows * side**2)
    for index, box in enumerate(owned):
        shown, (width, height) = tiling.shown(index), tiling.paper.usable
        assert 0 < shown.w <= width + 1e-3 and 0 < shown.h <= height + 1e-3
        assert not on_grid or abs(box.x / side - round(box.x / side)) + abs(box.y / side - round(box.y / side)) < 1e-6


@pytest.mark.parametrize(
    ("paper", "square", "on_grid", "tiles"),
    [
        ("letter", 3, 0, 48),
        ("a4", 3, 0, 48),
        ("a3", 3, 0, 24),
        ("letter", 3, 1, 70),
        ("a3", 3, 1, 28),
        ("letter", 1.5, 0, 12),
    ],
)
def test_sheet_counts(paper, square, on_grid, tiles):
    kit = mat(f'square = "{square}in"', f'paper = "{paper}"', f"cut_on_grid = {str(bool(on_grid)).lower()}")
    assert kit.manifest["parts"]["mat"]["pages"] == len(kit.texts("mat")) == tiles + 1


def test_every_square_appears_and_every_tile_says_where_it_goes():
    kit = mat('columns = 20\nrows = 14\nsquare = "25mm"', 'title = "Friday"\npaper = "a4"')
    _, *tiles = kit.texts("mat")
    assert len(set(re.findall(r"\b\d+,\d+\b", " ".join(tiles)))) == 280
    for number, text in enumerate(tiles, 1):
        assert all(words in text for words in ("Tactics · Mat", f"Tile {number} of {len(tiles)}", "2 in / 5 cm"))
        assert re.search(r"row \d, column \d [←↑→↓] \d", text)
    assert any("trim on this line" in text for text in tiles)
    for page in kit.pages("mat"):
        assert sorted((page.width, page.height)) == pytest.approx([210 * MM, 297 * MM], abs=0.01) and not page.images


def test_the_ruler_and_the_squares_are_true():
    page = mat().pages("mat")[10]
    uprights = sorted({round(line["x0"], 2) for line in page.lines if line["height"] > 4000})
    assert set(np.diff(uprights).round(2)) == {216}
    assert any(line["width"] == pytest.approx(144) and line["height"] == 0 for line in page.lines)


@pytest.mark.parametrize("ends", [18, 45])
def test_stitched_tiles_match_the_poster(ends):
    kit = mat('columns = 9\nrows = 8\nsquare = "2in"', margin=f'end_margin = "{ends}pt"')
    poster = pixels(kit.path("mat-poster"), scale=2)[18:-18, 18:-18]
    stitched = np.full_like(poster, 255)
    for number, text in enumerate(kit.texts("mat")[1:], 1):
        row, column = (int(n) - 1 for n in re.search(r"row (\d+), column (\d+)", text).groups())
        # Trim the top and left margins, and lay the sheet over the overlap of those before it.
        sheet = pixels(kit.path("mat"), number, 2)
        down, across = (2 * ends, 36) if len(sheet) > sheet.shape[1] else (36, 2 * ends)
        sheet = sheet[down:-down, across:-across]
        target = stitched[row * (len(sheet) - 36) :, column * (sheet.shape[1] - 36) :][: len(sheet), : sheet.shape[1]]
        target[:] = sheet[: len(target), : target.shape[1]]
    different = np.abs(stitched - poster).max(axis=2) > 60
    # What differs is the alignment diamonds. One point out of register is ten times worse.
    assert different.mean() < 0.0005
    assert (np.abs(np.roll(stitched, 2, axis=1) - poster).max(axis=2) > 60).mean() > 0.005


def test_the_poster_has_trim_and_bleed_boxes_and_the_svg_is_true_size(starter):
    kit = starter("tactics")
    [page] = kit.pages("mat-poster")
    side = page.width - 18
    assert 60 * 72 < side < 63 * 72
    assert page.page_obj.attrs["TrimBox"] == pytest.approx([9, 9, side + 9, side + 9])
    assert page.page_obj.attrs["BleedBox"] == pytest.approx([0, 0, side + 18, side + 18])
    assert f'width="{round(side / MM, 3):g}mm"' in (kit.folder / "mat.svg").read_text(encoding="utf-8")[:400]


def test_roll_paper_gives_strips():
    kit = mat(printing='roll = "24in"')
    length = pytest.approx(kit.pages("mat-poster")[0].height - 18 + 36)
    assert [sorted((page.width, page.height)) for page in kit.pages("mat-strips")] == [[24 * 72, length]] * 3


def test_what_lies_in_the_overlap_is_on_both_sheets():
    tiling = tile(370 * MM, 277 * MM, A4, 10 * MM)
    within, beyond = (Rect(Box(x * MM, 0, 2 * MM, 2 * MM), Style()) for x in (184, 194))
    assert tiling.shapes_by_tile([within, beyond]) == [[within], [within, beyond]]
