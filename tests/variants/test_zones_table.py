"""Zones on a table: the board's and the mats' shapes, real cards laid in them, and the choice between the two."""

from itertools import combinations, product
from random import Random

import pytest
from pages import kit_faults, made
from shapely import Polygon, box, unary_union
from support import LONG_NAME, MM, build, facts, numbered, pixels, players, write

from printkit.common.report import Report
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files
from printkit.variants.zones.geometry import board_plan
from printkit.variants.zones.rules import ZoneGraph

ZONES = 'variant = "zones"\n'
CARD = (63 * MM, 88 * MM)
COUNTS = range(2, 9)


def seated(count, teams=False):
    return players(*numbered(count), team=[f"T{seat // 2}" if teams else "" for seat in range(count)])


def team_splits(count):
    """Every way to cut a ring of seats into two or more teams that sit side by side."""
    for size in range(2, count + 1):
        for cuts in combinations(range(count), size):
            yield [str(sum(1 for cut in cuts if cut <= seat) % size) for seat in range(count)]


def lay_cards(room):
    """The most real cards, in straight rows from any corner of `room`, that lie wholly inside it."""
    left, top, right, bottom = room.bounds
    corners, roomy, best = set(room.exterior.coords), room.buffer(0.01, join_style="mitre"), []
    for (width, height), (x, y) in product((CARD, CARD[::-1]), corners):
        xs = [x + n * width for n in range(-int((x - left) / width), int((right - x + 0.01) / width))]
        ys = [y + n * height for n in range(-int((y - top) / height), int((bottom - y + 0.01) / height))]
        cards = (box(at, down, at + width, down + height) for at, down in product(xs, ys))
        best = max(best, [card for card in cards if roomy.contains(card)], key=len)
    assert unary_union(best).area == pytest.approx(len(best) * CARD[0] * CARD[1])
    return len(best)


def mats_of(game):
    return [(m["id"], box(m["x"], m["y"], m["x"] + m["width"], m["y"] + m["height"])) for m in game["mats"]]


def assert_borders(shapes, connected):
    for one, other in combinations(shapes, 2):
        shared = shapes[one].intersection(shapes[other])
        assert shared.area < 1e-3
        assert (shared.length > 36) if {one, other} in connected else shared.length == 0


@pytest.mark.parametrize("count", COUNTS)
def test_the_boards_zones_share_a_border_exactly_when_they_connect(count):
    random, splits = Random(count), list(team_splits(count))
    for teams in random.sample(splits, min(len(splits), 25)):
        realm = ZoneGraph(teams)
        least = board_plan(realm)
        plan = board_plan(realm, (least.width * random.uniform(1, 2), least.height * random.uniform(1, 2)))
        connected = [set(pair) for pair in realm.connections]
        assert len(connected) == 6 * count + sum(1 for i in range(count) if teams[i] == teams[i - 1])
        shapes = {zone: Polygon(plan.polygon(zone)) for zone in realm.zones}
        assert_borders(shapes, connected)
        assert box(0, 0, plan.width, plan.height).contains(unary_union(list(shapes.values())))


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize("paper", ["letter", "a4", "a5", "tabloid", "140x200mm", "260x260mm"])
def test_mats_touch_exactly_when_they_connect(count, paper):
    game = facts(f'{ZONES}paper = "{paper}"\n{seated(count)}')["game"]
    mats = [(name, box(*(round(n, 2) for n in mat.bounds))) for name, mat in mats_of(game)]
    shapes = {zone: unary_union([mat for name, mat in mats if name == zone]) for zone in game["reach"]}
    assert_borders(shapes, [set(pair) for pair in game["connections"]])
    # On odd paper the board may be the playable one, or the cheaper.
    if not paper.endswith("mm"):
        assert unary_union(list(shapes.values())).bounds == pytest.approx((0, 0, *game["board"].values()), abs=0.01)
    assert game["cards_per_zone"] >= 8


@pytest.mark.parametrize(("count", "teams"), [(2, False), *product(COUNTS[1:], (False, True))])
def test_eight_real_cards_lie_in_every_zone_of_the_board_and_of_the_mats(count, teams):
    game = facts(ZONES + seated(count, teams))["game"]
    assert min(lay_cards(Polygon(zone["polygon"])) for zone in game["zones"]) >= game["smallest_zone_cards"] >= 8
    held = {zone: sum(lay_cards(mat) for name, mat in mats_of(game) if name == zone) for zone in game["reach"]}
    assert min(held.values()) >= game["cards_per_zone"] >= 8
    assert held["H"] >= 4 * count


@pytest.mark.parametrize("paper", ["letter", "a4", "a5", "legal"])
def test_the_cards_leave_a_printed_mats_name_in_view(paper):
    kit = build(f'{ZONES}paper = "{paper}"\n{seated(3, teams=True)}', "zone-mats")
    held = {"S1": 0, "L1": 0}
    for page, (zone, mat) in zip(kit.pages("zone-mats")[1:], mats_of(kit.game), strict=True):
        if zone not in held:
            break
        assert page.width * page.height == pytest.approx(mat.area, rel=1e-4)
        [band] = [curve for curve in page.curves if curve["width"] > page.width * 0.8 and curve["height"] < 60]
        words = page.crop((0, band["top"], page.width, page.height)).extract_text()
        assert zone in words and "Connects to" in words
        held[zone] += lay_cards(box(0, 0, page.width, band["top"]))
    assert min(held.values()) == kit.game["cards_per_zone"] >= 8


def test_large_paper_holds_two_mats():
    kit = build(f'{ZONES}paper = "a3"', "zone-mats")
    assert kit.manifest["parts"]["zone-mats"]["pages"] == 1 + 14 / 2 and kit.game["cards_per_zone"] == 8


def test_the_manifest_polygons_are_the_ones_on_the_poster(starter):
    kit = starter("zones")
    [page] = kit.pages("board-poster")
    large = [shape for shape in (*page.curves, *page.rects) if shape["width"] > 500 and shape["height"] > 500]
    drawn = [Polygon([(x - 9, y - 9) for x, y in shape["pts"]]) for shape in large]
    for zone in kit.game["zones"]:
        assert min(Polygon(zone["polygon"]).hausdorff_distance(shape) for shape in drawn) < 0.1


@pytest.mark.parametrize(
    ("keys", "needed", "optional"),
    [
        ("", "zone-mats", "board"),
        ('table = "90x140cm"', "zone-mats", "board"),
        ('map.size = "36in"', "zone-mats", "board"),
        ('map.size = "48in"\ntable = "90x140cm"', "zone-mats", "board"),
        ('map.size = "48in"', "board", "zone-mats"),
        ('print.roll = "36in"', "board", "zone-mats"),
        ('table = "85x130cm"', "board", "zone-mats"),
    ],
)
def test_the_build_counts_and_advises_the_same_playable_thing(keys, needed, optional):
    plan = made(ZONES + keys, "rules").plan
    assert [part.name for part in plan.parts if part.optional] == [optional]
    assert plan.facts["game"]["surface"] == needed and plan.facts["game"]["cards_per_zone"] >= 8
    assert f"play on the {needed}:" in plan.tips[0].message


def test_map_size_is_the_side_of_the_board():
    kit = build(ZONES + 'map.size = "48in"', "board")
    [page] = kit.pages("board-poster")
    assert kit.game["board"] == {"width": 48 * 72, "height": 48 * 72}
    assert (page.width - 18, page.height - 18) == (48 * 72, 48 * 72)


def test_any_table_is_either_fitted_or_refused_with_one_that_will_do():
    random, outcomes = Random(3), set()
    for _ in range(25):
        count = random.choice(COUNTS)
        short, long = sorted((random.randint(60, 150), random.randint(90, 280)))
        kit = f'{ZONES}table = "{short}x{long}cm"\n{seated(count, count > 2 and random.random() < 0.5)}'
        refused = stages.lay_out_kit(Request(str(write("kit.toml", kit)), only=("rules",)), Files(), Report()).problems
        outcomes.add(bool(refused))
        if refused:
            [problem] = map(str, refused)
            assert "kit.toml:2" in problem and f"Zones for {count} cannot fit" in problem
            short, long = map(int, problem.split("it needs ")[1].split(" cm")[0].split(" × "))

        game = facts(kit, table=f"{short}x{long}cm")["game"]
        spare = (long * 10 - game["board"]["width"] / MM, short * 10 - game["board"]["height"] / MM)
        assert min(spare) > -0.01 and max(spare) > 199.9 and game["cards_per_zone"] >= 8
        right, bottom = unary_union([Polygon(zone["polygon"]) for zone in game["zones"]]).bounds[2:]
        assert right < long * 10 * MM and bottom < short * 10 * MM
    assert outcomes == {True, False}


@pytest.mark.parametrize(("count", "keys"), [(8, 'paper = "a5"'), (7, 'map.size = "12in"'), (2, 'paper = "a3"')])
def test_awkward_tables_keep_their_words_in_place(count, keys):
    names = [f"{LONG_NAME} {name}" for name in numbered(count)]
    teams = [f"{LONG_NAME} {seat // 2}" if count > 2 else "" for seat in range(count)]
    assert kit_faults(made(f"{ZONES}{keys}\n{players(*names, team=teams)}")) == []


def test_the_board_is_light_on_ink():
    kits = (build(f'{ZONES}print.ink = "{ink}"\n{seated(2)}', "board") for ink in ("full", "low"))
    full, low = (1 - pixels(kit.path("board-poster")).mean() / 255 for kit in kits)
    assert full < 0.12 and low < full / 2
