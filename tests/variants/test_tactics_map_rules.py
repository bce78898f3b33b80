"""Maps as squares: their text, their paths, and random ones."""

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from shapely import Polygon, box

from printkit.variants.tactics.map_choice import map_names, named_map
from printkit.variants.tactics.mat.outlines import loops, natural
from printkit.variants.tactics.rules.random_map import random_squares
from printkit.variants.tactics.rules.squares import SquareError, read_layout, spots, write_layout
from printkit.variants.tactics.rules.start_roll import start_dice
from printkit.variants.tactics.rules.walkable_areas import check_starts, patches, walkable_areas


def grids(marks, most=7):
    def rows(width):
        return st.lists(st.text(marks, min_size=width, max_size=width), min_size=1, max_size=most).map(tuple)

    return st.integers(1, most).flatmap(rows)


def areas(squares):
    """By the rule as it is printed: eight steps, but none between two barred squares that touch at a corner."""
    free = {(y, x) for y, row in enumerate(squares) for x, mark in enumerate(row) if mark not in "#-"}
    graph = nx.empty_graph(free)
    for y, x in free:
        for dy, dx in ((0, 1), (1, 0), (1, 1), (1, -1)):
            if (y + dy, x + dx) in free and (not (dy and dx) or {(y + dy, x), (y, x + dx)} & free):
                graph.add_edge((y, x), (y + dy, x + dx))
    return sorted(map(sorted, nx.connected_components(graph)))


def turned(squares):
    return tuple(row[::-1] for row in reversed(squares))


@given(grids(".WUBRG#-"), st.sampled_from(["", " ", "\t ", "\xa0"]), st.sampled_from(["\n", "\r\n", "\n \n"]))
def test_a_layout_survives_being_written_and_retyped(squares, space, line_end):
    text = write_layout(squares)
    assert read_layout(text) == read_layout(text.lower().replace(" ", space).replace("\n", line_end)) == squares


@given(st.text(max_size=30) | st.text(".g#-12\n ß", max_size=12))
def test_any_text_is_a_map_or_a_layout_error(text):
    try:
        squares = read_layout(text)
    except SquareError as error:
        assert "column" in str(error)
    else:
        assert len(set(map(len, squares))) == 1 and set("".join(squares)) <= set(".WUBRG#-123456789")


@pytest.mark.parametrize(
    ("text", "spot", "words"),
    [
        ("...\n. x .", (1, 1), '"x" is not a square'),
        ("0.", (0, 0), '"0" is not a square'),
        ("..\n...\n...", (0, 2), "has 2 squares, and row 2 has 3"),
        ("1.\n.1", (1, 1), "marked twice"),
        ("." * 101, (0, 100), "limit is 100"),
        ("1#\n#2", (1, 1), "start 2 is walled off from start 1"),
        ("1-23", (0, 0), "start 1 is walled off from start 2 and 3"),
    ],
)
def test_an_error_names_the_square(text, spot, words):
    with pytest.raises(SquareError, match=words) as raised:
        check_starts(read_layout(text))
    assert raised.value.spot == spot


@given(grids("..G#-"))
def test_walks_follow_the_printed_rule(squares):
    assert sorted(map(sorted, walkable_areas(squares))) == areas(squares)


@given(st.integers(1, 30), st.integers(1, 30), st.integers())
def test_a_random_map_is_fair_whole_and_joined_up(columns, rows, seed):
    assume(columns * rows >= 10)
    squares = random_squares(columns, rows, seed)
    assert [len(row) for row in squares] == [columns] * rows and squares == turned(squares)
    assert set("WUBRG") <= set("".join(squares)) and len(areas(squares)) == 1


def test_random_maps_differ_and_have_broad_terrain_open_ground_and_cover():
    maps = [random_squares(20, 20, seed) for seed in range(30)]
    assert len(set(maps)) == 30 and maps[3] == random_squares(20, 20, 3)
    for squares in maps:
        marks = "".join(squares)
        assert 160 <= marks.count(".") <= 260 and marks.count("#") >= 8
        assert all(marks.count(terrain) >= 16 and len(patches(spots(squares, terrain))[0]) >= 5 for terrain in "WUBRG")


@pytest.mark.parametrize("name", map_names())
def test_a_named_map_is_fair_and_joined_up(name):
    squares = read_layout(named_map(name).layout)
    assert tuple(row.translate(str.maketrans("1234", "2143")) for row in turned(squares)) == squares
    assert set("WUBRG1234") <= set("".join(squares)) and len(areas(squares)) == 1


@given(grids("..G", 5))
def test_a_patch_fills_most_of_its_own_squares_and_little_of_any_other(squares):
    for patch in patches(spots(squares, "G")):
        shores = [Polygon(natural(loop, squares)) for loop in loops(patch)]
        for row, column in spots(squares, ".G"):
            square = box(column, row, column + 1, row + 1)
            # A hole runs the other way round.
            cover = sum(s.buffer(0).intersection(square).area * (1 if s.exterior.is_ccw else -1) for s in shores)
            assert cover > 0.55 if (row, column) in patch else cover < 0.45


@pytest.mark.parametrize(
    ("columns", "rows", "dice"),
    [(20, 20, "a d20 twice"), (12, 7, "a d12 and then a d8"), (41, 13, "d10 + 10 × (d6 − 1) and then a d20")],
)
def test_the_start_roll_reaches_every_square(columns, rows, dice):
    assert start_dice(columns, rows) == dice
