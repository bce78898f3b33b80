"""Squares drawn as countries keep the adjacency of their grid."""

from itertools import combinations
from random import Random

import pytest
from shapely import LineString, Polygon, box

from printkit.art.coast import CoastShape, shape_land
from printkit.art.terrain_areas import facings

SIDE, SWAY, REACH = 300, (12, 7), 100


def squares_of(seed):
    random = Random(seed)
    return [(row, column) for row in range(4) for column in range(4) if random.random() < 0.7]


@pytest.mark.parametrize("seed", range(25))
def test_countries_share_a_line_only_where_squares_share_an_edge(seed):
    land = shape_land(squares_of(seed), CoastShape(SIDE, SWAY, REACH, seed))
    countries = {square: Polygon(outline) for square, outline in land.outlines.items()}
    for (row, column), country in countries.items():
        square = box(column * SIDE, row * SIDE, (column + 1) * SIDE, (row + 1) * SIDE)
        assert country.is_valid and country.contains(square.buffer(-max(SWAY) - 1))
        assert square.buffer(REACH + 1, join_style="mitre").contains(country)
    for one, other in combinations(countries, 2):
        shared = countries[one] & countries[other]
        assert shared.area < 1e-6
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1:
            assert shared.length == pytest.approx(LineString(land.borders[one, other]).length) and shared.length > 250
        else:
            assert (countries[one].buffer(1) & countries[other]).area < 20


def test_squares_that_touch_at_a_corner_have_water_between_them():
    first, second = map(Polygon, shape_land([(0, 0), (1, 1)], CoastShape(SIDE, SWAY, REACH)).outlines.values())
    assert first.distance(second) > 5


def test_a_coast_follows_its_seed_and_only_the_squares_near_it():
    def first(squares, seed):
        return shape_land(squares, CoastShape(SIDE, SWAY, REACH, seed)).outlines[0, 0]

    row = [(0, column) for column in range(4)]
    assert first(row, 1) == first(row[:3], 1) != first(row, 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_country_turns_its_forest_to_the_forest_next_door(seed):
    assert facings({(0, 0): "G", (0, 1): "WG", (0, 2): "W"}, Random(seed))[0, 1] in (5 / 8, 6 / 8, 7 / 8)
