"""What War Magic prints, read back from its pages."""

import re
from collections import Counter

import numpy as np
import pytest
from pages import kit_faults, made, words
from shapely import box
from shapely.affinity import translate
from support import LONG_NAME, build, facts, notes, numbered, pixels, players, problems, word_at, write

from printkit.common.report import Report
from printkit.kit.lengths import INCH, MM
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.page import Page
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files
from printkit.render.pdf import pdf_bytes
from printkit.variants.war.rules.play.commands import SetRealms, StatedRealm
from printkit.variants.war.sheets.heraldry import RegionMarks
from printkit.variants.war.sheets.map_art import Geography
from printkit.variants.war.sheets.map_geometry import marker_side, plot
from printkit.variants.war.sheets.small_map import RegionOwner, small_map

WAR = 'variant = "war"\n'
TWO = players("Ann", "Bo")


def kit(layout, top="", more=""):
    return f'{WAR}{top}\n[map]\nlayout = """\n{layout}\n"""\n{more}\n{TWO}'


def digests(result):
    return {key: piece.digest for printout in result.printouts.values() for key, piece in printout.pieces.items()}


def changed(before, after):
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


def sea_of(result, columns, side):
    return (result.printouts["map"].whole.width - columns * side) / 2


def test_labels_start_part_way_down_a_sheet():
    kit = build(WAR + '[map]\nrows = 5\ncolumns = 5\n[labels]\nstock = "Avery 5160"\nstart = 8', "labels")
    marks = [[word for word in page.extract_words() if word["text"] == "Borders"] for page in kit.pages("labels")]
    assert [len(words) for words in marks] == [23, 2]
    first = min(marks[0], key=lambda word: (round(word["top"]), word["x0"]))
    assert ((first["top"] - 36) // 72, (first["x0"] - 13.5) // 198) == (2, 1)


@pytest.mark.parametrize(
    ("stock", "corner", "size"),
    [
        ("5160", (13.5, 36), (189, 72)),
        ("5163", (11.7, 36), (288, 144)),
        ("L7160", (21.2, 43.9), (181.4, 108)),
        ("L7163", (9.5, 43), (280.9, 108)),
    ],
)
def test_a_long_title_stays_inside_its_label(stock, corner, size):
    title = "Quizzical quays of the quixotic quorum quietly quaffing"
    kit = build(
        f'{WAR}[map]\nrows = 2\ncolumns = 2\n[regions.A1]\nname = "{title}"\n[labels]\nstock = "{stock}"', "labels"
    )
    page = kit.pages("labels")[0]
    label = page.within_bbox((corner[0] + 2, corner[1] + 2, corner[0] + size[0] - 2, corner[1] + size[1] - 2))
    words = [word for word in label.extract_words() if word["text"] in title.split()]
    tag = word_at(label, "A1")
    assert len(title) == 55 and " ".join(word["text"] for word in words) == title
    assert min(word["x0"] for word in words) > tag["x1"]


@pytest.mark.parametrize("ink", ["full", "mono"])
@pytest.mark.parametrize(("layout", "is_opposed"), [("W B", True), ("W U", False), ("U\nG", True), ("U\nB", False)])
def test_only_an_opposed_border_has_a_zigzag(layout, is_opposed, ink):
    built = build(kit(layout, f'[print]\nink = "{ink}"'), "map")
    side, is_upright = 306, " " in layout
    start = round((built.game["board"]["width"] - side * (2 if is_upright else 1)) / 2) + 9
    picture = pixels(built.path("map-poster"), scale=2)
    picture = picture if is_upright else picture.transpose(1, 0, 2)
    strip = picture[2 * (start + 40) : 2 * (start + side - 60), 2 * (start + side - 9) : 2 * (start + side + 9)]
    dark = strip[:, :, 1] < 70
    # A plain border is dashed, and a zigzag is unbroken and keeps turning.
    middles = np.array([np.flatnonzero(line).mean() for line in dark if line.any()])
    turns = np.count_nonzero(np.diff(np.sign(np.diff(middles[::4]))))
    assert (dark.any(axis=1).mean() > 0.95 and turns > 20) == is_opposed


def test_the_overview_marks_opposed_borders_too():
    def alarm(layout):
        return (
            abs(pixels(build(kit(layout), "overview").path("overview"), scale=2) - (0xB3, 0x26, 0x1E)).max(axis=2) < 8
        ).sum()

    assert alarm("W B") > alarm("W U") + 200


@pytest.mark.parametrize("inches", [3.75, 4.25, 8])
def test_a_deck_facing_any_way_hides_no_name_colour_or_marker(inches):
    side = inches * INCH
    toml = kit("WU WUBRG\nG R", more=f'square = "{inches}in"')
    result = made(toml, "map")
    sea, places = sea_of(result, 2, side), plot(side)
    lines = list(words(result.printouts["map"].whole.shapes))
    decks = [
        box(places.deck.cx - w / 2, places.deck.cy - h / 2, places.deck.cx + w / 2, places.deck.cy + h / 2)
        for w, h in ((63 * MM, 88 * MM), (88 * MM, 63 * MM))
    ]
    covered, spot = decks[0] | decks[1], places.marker
    assert box(0, 0, side, side).buffer(0.01).contains(covered) and marker_side(side) == spot.w
    assert covered.intersection(box(spot.x, spot.y, spot.right, spot.bottom)).area < 1
    for region in facts(toml)["game"]["regions"]:
        x, y = sea + (region["column"] - 1) * side, sea + (region["row"] - 1) * side
        clear = translate(box(0, 0, side, side) - covered, x, y)
        assert {region["id"], region["name"], *region["colors"]} <= {
            text for text, _, ink in lines if clear.contains(ink)
        }


@pytest.mark.parametrize("map", ["rows = 3\ncolumns = 4", "rows = 8\ncolumns = 10", 'layout = "B B B\\nB B B\\nB B B"'])
def test_the_map_is_light_on_ink(map):
    def cover(ink):
        built = build(f'{WAR}[print]\nink = "{ink}"\n[map]\n{map}\n{TWO}', "map", out=ink)
        return 1 - pixels(built.path("map-poster")).mean() / 255

    assert 2 * cover("low") <= cover("full") < 0.15


@pytest.mark.parametrize(("short", "long"), [(70, 90), (90, 140), (120, 240)])
@pytest.mark.parametrize(("columns", "rows"), [(4, 3), (2, 6), (10, 8)])
def test_the_board_fits_the_table_with_room_for_hands(short, long, columns, rows):
    board = facts(f'{WAR}table = "{short}x{long}cm"\n[map]\ncolumns = {columns}\nrows = {rows}')["game"]["board"]
    narrow, wide = sorted(side / MM / 10 for side in board.values())
    assert narrow <= short - 20 and wide <= long - 20
    assert narrow > (short - 20) * 0.8 or wide > (long - 20) * 0.8 or min(columns, rows) * 8 * 2.54 < narrow


def test_the_board_in_the_facts_is_the_poster():
    built = build(kit("W U B", 'table = "60x100cm"'), "map")
    page = built.pages("map-poster")[0]
    assert list(built.game["board"].values()) == pytest.approx([page.width - 18, page.height - 18], abs=0.02)


def test_a_table_too_small_for_decks_is_told_what_would_hold_them():
    [note] = notes(f'{WAR}table = "90x140cm"')
    short, long, columns, rows = re.search(r"of (\d+) × (\d+) cm, or a map of (\d+) columns and (\d+)", note).groups()
    assert "kit.toml:2" in note and "Decks cannot fit" in note
    assert notes(f'{WAR}table = "{short}x{long}cm"') == []
    assert notes(f'{WAR}table = "90x140cm"\n[map]\ncolumns = {columns}\nrows = {rows}') == []
    assert "Region decks in a box" in build(f'{WAR}table = "90x140cm"', "rules").text("rules")
    assert "cannot fit this table" in problems(f'{WAR}table = "50x60cm"')[0]


def test_a_size_in_the_kit_wins_over_the_table():
    toml = kit("W U B", 'table = "50x60cm"', 'square = "7in"')
    assert facts(toml)["game"]["board"]["width"] > 21 * INCH and "does not fit the table" in notes(toml)[0]


def test_new_owners_change_only_the_overview():
    toml = kit("W U B\nG R W")
    before = digests(made(toml))
    command = SetRealms((StatedRealm("1", ("A1", "B1", "C1")), StatedRealm("2", ("A2",))))
    after = stages.lay_out_kit(Request("kit.toml", command=command), Files(), Report())
    assert changed(before, digests(after)) == {"overview"}


def test_a_swapped_card_changes_only_the_lists_that_name_it():
    def printed(creature, spell):
        write("a1.txt", f"19 Savannah Lions\n1 {creature}\n10 Plains")
        write("b1.txt", "20 Bog Wraith\n10 Swamp")
        write("ann.txt", f"9 Disenchant\n1 {spell}")
        write("bo.txt", "10 Terror")
        pins = '[regions.A1]\ndeck = "a1.txt"\n[regions.B1]\ndeck = "b1.txt"\n'
        return digests(
            made(f'{WAR}[map]\nlayout = "W B"\n{pins}' + players("Ann", "Bo", spellbook=["ann.txt", "bo.txt"]))
        )

    before = printed("Serra Angel", "Opt")
    assert changed(before, printed("White Knight", "Opt")) == {"deck-list/A1/1"}
    assert changed(before, printed("Serra Angel", "Shock")) == {"master-list", "spellbook/Ann"}


def test_a_region_keeps_its_pieces_when_others_change():
    pin = '[regions.A1]\nname = "Gate"\nland = "Plains"'
    before, after = (digests(made(kit(layout, more=pin), "labels", "top-lands")) for layout in ("W U B", "W R G B"))
    assert {"label/B1", "top-land/B1"} <= changed(before, after)
    assert not {"label/A1", "top-land/A1"} & changed(before, after) and "label/A1" in before


def test_the_slips_list_every_card_of_a_long_deck():
    result = made("war", "pull-lists", **{"deal.deck_size": 60, "deal.lands": 20, "map.columns": 2, "map.rows": 2})
    printout = result.printouts["pull-lists"]
    slips = [page for page in printout.pages if any("Region decks" in text for text, _, _ in words(page.shapes))]
    printed = Counter(text for page in slips for text, _, _ in words(page.shapes))
    dealt = Counter(name.split(" // ")[0] for region in result.plan.facts["game"]["regions"] for name in region["deck"])
    assert {name: printed[name] for name in dealt} == dealt and printed["continued"] and not printout.fit_problems


def test_top_lands_are_card_size_and_take_the_bleed():
    page = build(kit("W U", '[print]\nbleed = "3mm"'), "top-lands").pages("top-lands")[0]
    sizes = Counter((round(rect["width"] / MM), round(rect["height"] / MM)) for rect in page.rects)
    assert sizes[63, 88] == sizes[69, 94] == 2


@pytest.mark.parametrize(("top", "life"), [("", 20), ("life = 35", 35)])
def test_the_rules_and_the_chart_give_the_starting_life(top, life):
    built = build(kit("W U", top), "rules", "aids")
    front, _ = built.texts("rules")
    assert f"Start at {life} life" in built.text("rules") and f"Start at {life} life" in built.text("aids")
    assert front.index("Setting up") < front.index("One turn") < front.index("4 Fight") < front.index("Your turn")


@pytest.mark.parametrize(
    ("top", "map"),
    [
        ('paper = "a5"', 'rows = 5\ncolumns = 6\nshape = "ring"\nstart = "all"\nmages = 12\n[labels]\nstock = "bands"'),
        ('table = "45x55cm"\n[print]\nink = "mono"', 'rows = 4\ncolumns = 6\nstart = "all"'),
        ('table = "90x180cm"', 'rows = 2\ncolumns = 30\nstart = "all"'),
        ('paper = "a4"', "rows = 9\ncolumns = 1"),
    ],
)
def test_awkward_maps_for_eight_keep_their_words_apart(top, map):
    names = [f"{LONG_NAME} {name}" for name in numbered(8)]
    assert kit_faults(made(f"{WAR}{top}\n[map]\n{map}\n" + players(*names))) == []


@pytest.mark.parametrize("ink", ["full", "low", "mono"])
def test_a_fortified_region_has_its_tower_in_any_ink(ink):
    geography = Geography((RegionMarks((0, 0), "", "", "G"),), (), 1)
    engine = ElementEngine(made(kit("W U"), "rules", **{"print.ink": ink}).plan.styles)
    drawn = engine.boxed(small_map(geography, (RegionOwner((0, 0), None, is_fortified=True),)), 240, 240)
    write("map.pdf", pdf_bytes([Page(240, 240, drawn.shapes)], ""))
    # The region is 150 wide, and the tower's plate is at the left of its foot.
    inside_the_plate = pixels("map.pdf", scale=4)[4 * 166 : 4 * 184, 4 * 56 : 4 * 74].mean(axis=2)
    assert 0.2 < (inside_the_plate < 128).mean() < 0.8
