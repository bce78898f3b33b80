from collections import Counter

import networkx as nx
import pytest
from support import facts, numbered, players, problems, write

WAR = 'variant = "war"\n'
FOES = [set(pair) for pair in ("WB", "WR", "UR", "UG", "BG")]


def regions(toml="", **settings):
    return {region["id"]: region for region in facts(WAR + toml, **settings)["game"]["regions"]}


def graph(map):
    return nx.Graph({id: region["neighbors"] for id, region in map.items()})


def opposed(map):
    pairs = ((set(map[a]["colors"]), set(map[b]["colors"])) for a, b in graph(map).edges)
    return sum(1 for a, b in pairs if not a & b and any({x, y} in FOES for x in a for y in b))


@pytest.mark.parametrize("seed", range(12))
def test_the_standard_map_is_balanced_with_no_opposed_border(seed):
    map = regions(seed=seed)
    counts = Counter(color for region in map.values() for color in region["colors"])
    assert (len(map), opposed(map)) == (80, 0)
    assert sum(1 for region in map.values() if len(region["colors"]) == 2) >= 40
    assert len(counts) == 5 and max(counts.values()) - min(counts.values()) <= 2


@pytest.mark.parametrize("seed", range(6))
def test_sixteen_of_each_basic_give_no_opposed_border(seed):
    write("lands.txt", "16 Plains\n16 Island\n16 Swamp\n16 Mountain\n16 Forest")
    map = regions('[map]\nlands = "lands.txt"', seed=seed)
    assert opposed(map) == 0
    assert set(Counter(region["land"] for region in map.values()).values()) == {16}


def test_each_seed_gives_its_own_map():
    assert regions(seed=1) == regions(seed=1) != regions(seed=2)


def test_a_drawn_layout_with_gaps_and_pins():
    toml = '[map]\nlayout = """\nW B ?\n. ? UB\n"""\n[regions.c1]\nland = "tundra"\nname = "Gate"\nowner = "p2"\n'
    game = facts(WAR + toml + players("P1", "P2"))["game"]
    map = {region["id"]: region for region in game["regions"]}
    assert list(map) == ["A1", "B1", "C1", "B2", "C2"] and map["A1"]["neighbors"] == ["B1"]
    assert (map["C1"]["land"], map["C1"]["name"], map["C1"]["owner"]) == ("Tundra", "Gate", "P2")
    assert map["C2"]["colors"] == ["U", "B"] and game["opposed_borders"] == opposed(map) == 2
    assert game["spellbook_size"] == 25


@pytest.mark.parametrize("shape", ["rectangle", "ring", "cross", "diamond", "continent"])
@pytest.mark.parametrize(("start", "count"), [("one", 8), ("share", 3), ("all", 4), ("all", 7)])
def test_starting_regions_are_connected_and_equal(shape, start, count):
    map = regions(f'[map]\nshape = "{shape}"\nstart = "{start}"\n' + players(*numbered(count)))
    owned = [[id for id, region in map.items() if region["owner"] == name] for name in numbered(count)]
    assert nx.is_connected(graph(map)) and all(nx.is_connected(graph(map).subgraph(ids)) for ids in owned)
    assert max(len(ids) for ids in owned) - min(len(ids) for ids in owned) <= 1
    assert all(sum(map[id]["mages"] for id in ids) == 3 for ids in owned)
    assert (sum(len(ids) for ids in owned) == len(map)) == (start == "all")
    if start == "one":
        assert not graph(map).subgraph(ids[0] for ids in owned).edges


@pytest.mark.parametrize(
    ("map", "words"),
    [
        ('layout = "? . ?"', "must be connected"),
        ('layout = "? Q"', '"Q" in row 1'),
        ('layout = """\n. ? .\n? ? ?\n. ? .\n"""\nstart = "all"', "cannot be split"),
    ],
)
def test_clear_errors(map, words):
    assert words in problems(f"{WAR}[map]\n{map}\n" + players("Ann", "Bo"))[0]


def test_spellbook_size_rounds_halves_up():
    assert facts(WAR + "[map]\nrows = 1\ncolumns = 5")["game"]["spellbook_size"] == 13
