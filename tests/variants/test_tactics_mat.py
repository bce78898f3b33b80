"""The mat and what follows its map, read back from the real output."""

import io
import re
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from pages import kit_faults, made
from PIL import Image
from support import MM, build, facts, notes, numbered, pixels, players, problems, write

from printkit.variants.tactics.map_choice import map_names

LAYOUT = 'layout = """\n1 . G G . -\n. U # . B .\nw . . R 2 .\n"""'


def kit(map="", top="", rest=""):
    return f'variant = "tactics"\n{top}\n[map]\n{map}\n{rest}'


def grid_pixels(built, scale=1):
    """The poster, less its bleed and frame."""
    game = built.game
    edge = round((9 + (game["board"]["width"] - game["columns"] * game["square"]) / 2) * scale)
    return pixels(built.path("mat-poster"), scale=scale)[edge:-edge, edge:-edge]


def test_the_default_mat_is_light_on_ink():
    posters = (build(kit(rest=f'[print]\nink = "{ink}"'), "mat").path("mat-poster") for ink in ("full", "low"))
    full, low = (1 - pixels(poster)[9:-9, 9:-9].mean() / 255 for poster in posters)
    assert full < 0.06 and low <= full / 2


def test_the_title_and_numbers_face_every_side():
    built = build(kit('columns = 8\nrows = 8\nsquare = "1in"\ntitle = "Quay"'), "mat")
    [page] = built.pages("mat-poster")

    def turns(letter):
        return {tuple(np.sign(np.round(c["matrix"][:2], 3))) for c in page.chars if c["text"] == letter}

    assert len(turns("Q")) == 2 and len(turns("3")) == 4
    assert [page.width - 18, page.height - 18] == pytest.approx(list(built.game["board"].values()), abs=0.01)


def test_each_square_shows_its_own_terrain():
    built = build(kit('terrain = "random"\nsquare = "1in"'), "mat")
    picture = grid_pixels(built)
    tints = {"W": "b8901a", "U": "2379b8", "B": "54466b", "R": "c9502c", "G": "3f8438"}
    tints = {mark: 255 - (255 - np.array(list(bytes.fromhex(color)))) * 0.2 for mark, color in tints.items()}
    for row, line in enumerate(built.game["squares"]):
        for column, mark in enumerate(line):
            square = picture[row * 72 : row * 72 + 72, column * 72 : column * 72 + 72]
            shown = {other: (np.abs(square - tint).max(axis=2) < 3).mean() for other, tint in tints.items()}
            if mark in tints:
                assert max(shown, key=shown.get) == mark
            else:
                assert max(shown.values()) < 0.3


def test_the_facts_planning_map_and_rules_follow_a_layout():
    built = build(kit(LAYOUT, rest=players("Ann", "Bo", "Cy")), "planning-map", "rules")
    assert built.game["squares"] == ["1.GG.-", ".U#.B.", "W..R2."]
    assert (built.game["columns"], built.game["rows"]) == (6, 3)
    assert "Ann 1,3 Bo 5,1 Cy" in built.text("planning-map") and "Swamp" in built.text("planning-map")
    for words in ("seat 1 at 1,3 and seat 2 at 5,1", "a d6 and then a d4", "printkit’s house rule", "is blocked,"):
        assert words in built.text("rules")


def test_rules_leave_out_what_the_map_lacks():
    bare, marked = (build(kit(map), "rules").text("rules") for map in ("", 'layout = "1 G 2"'))
    assert "terrain" not in bare.lower() and "blocked square" not in bare and "a d20 twice" in bare
    assert "terrain square" in marked and "blocked square" not in marked and not re.search(r"a d\d", marked)


@pytest.mark.parametrize(
    ("map", "words"),
    [
        ('layout = """\n. . .\n\n. ? .\n"""', "kit.toml:7: map.layout, row 2 from the top, column 2"),
        ('layout = "1#\\n#2"', "kit.toml:4: map.layout, row 2 from the top, column 2: start 2 is walled off"),
        ('layout = "# . -"', "room for 1 avatar"),
        ('layout = "- -"', "room for 0 avatars"),
        ('layout = ""', "there are no squares"),
        ('layout = ".."\nterrain = "random"', "Keep one"),
        ('name = "ruined kep"', 'Did you mean "ruined-keep"?'),
        ('terrain = "random"\nrows = 3\ncolumns = 3', "at least 10 squares"),
        ('background = "kit.toml"', "not a PNG or JPEG"),
    ],
)
def test_a_bad_map_is_refused(map, words):
    assert [problem for problem in problems(kit(map)) if words in problem]


def test_the_command_lines_map_wins():
    assert facts(kit(LAYOUT), **{"map.name": "High Pass"})["game"]["rows"] == 22


def test_a_random_map_stands_until_a_new_one_is_asked_for():
    def squares(seed=1, **options):
        return build(kit('terrain = "random"', f"seed = {seed}"), "planning-map", **options).game["squares"]

    first, redrawn = squares(), squares(redraw=True)
    # The seed alone gives the first, so this one comes from the record.
    assert first != redrawn == squares() != squares(seed=2)


def test_sheets_that_an_outline_leaves_blank_are_not_printed():
    def tiles(corner):
        layout = "\\n".join(["....." + corner * 7] * 7 + ["." * 12] * 5)
        return len(build(kit(f'layout = "{layout}"'), "mat").texts("mat"))

    assert tiles("-") <= tiles(".") - 4


@pytest.mark.parametrize("color", ["black", "white"])
def test_a_background_keeps_its_shape_is_stored_once_and_leaves_the_grid_legible(color):
    picture = Image.new("RGB", (400, 200), color)
    picture.paste("red", (180, 80, 220, 120))
    picture.save("under.png")
    built = build(kit('columns = 10\nrows = 10\nsquare = "1in"\nbackground = "under.png"'), "mat")
    assert len(built.texts("mat")) > 2 and built.path("mat").read_bytes().count(b"/DCTDecode") == 1
    shown = grid_pixels(built, 2)
    down, across = np.nonzero((shown[..., 0] > 200) & (shown[..., 1] < 60))
    assert (np.ptp(down), np.ptp(across)) == pytest.approx((288, 288), abs=8)
    assert np.ptp(shown[500, 280:296].mean(axis=1)) > 120


def test_an_svg_tile_holds_only_its_own_part_of_the_background():
    Image.linear_gradient("L").resize((1440, 1440)).save("under.png")
    built = build(kit('square = "1in"\nbackground = "under.png"'), "mat", format="svg")
    last = sorted((built.folder / "svg").glob("mat-*.svg"))[-1]
    [image] = ElementTree.parse(last).findall(".//{*}image")
    part = Image.open(io.BytesIO(b64decode(image.get("{http://www.w3.org/1999/xlink}href").split(",")[1])))
    down = float(image.get("y")) - (built.game["board"]["height"] - 1440) / 2
    assert part.size == pytest.approx((float(image.get("width")), 1440 - down), abs=0.1) and part.width < 800
    assert down > 600 and part.getpixel((0, 0))[0] == pytest.approx(down / 1440 * 255, abs=3)


def test_a_coarse_or_trimmed_background_gets_a_note_and_a_turned_photo_stands_upright():
    toml = kit('columns = 4\nrows = 8\nsquare = "1in"\nbackground = "under.jpg"')
    Image.new("RGB", (80, 80)).save("under.jpg")
    coarse, trimmed = notes(toml)
    assert "10 dpi" in coarse and "288 × 576" in coarse and "50%" in trimmed
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    Image.new("RGB", (800, 400)).save("under.jpg", exif=on_its_side)
    assert notes(toml) == []


@pytest.mark.parametrize(("short", "long", "seats"), [(900, 1400, 2), (700, 700, 2), (900, 1400, 6), (1500, 3000, 8)])
def test_the_mat_fits_the_table_and_leaves_room_for_cards(short, long, seats):
    toml = kit(top=f'table = "{short}x{long}mm"', rest=players(*numbered(seats)))
    side = facts(toml)["game"]["board"]["width"]
    room = min(short * MM - (16 * 72 if seats > 4 else 0), long * MM - 16 * 72)
    assert 0.85 * room < side <= room and not [note for note in notes(toml) if "does not fit" in note]


def test_the_mat_is_fitted_for_everyone_at_the_table_however_they_are_seated():
    table = 'table = "90x140cm"'
    in_the_file = facts(kit(top=table, rest=players(*numbered(6))))["game"]["square"]
    decks = [write(f"{name}.txt", "60 Island") for name in numbered(6)]
    write("names.txt", "\n".join(numbered(6)))
    event = kit(top=table, rest='[event]\nroster = "names.txt"\ntable_size = 6')
    assert in_the_file < facts(kit(top=table))["game"]["square"]
    assert build(kit(top=table), "rules", decks=decks).game["square"] == pytest.approx(in_the_file, abs=0.01)
    assert facts(event)["game"]["square"] == in_the_file


def test_who_decides_the_square():
    both = kit('square = "2in"', 'table = "90x140cm"')
    assert facts(both)["game"]["square"] == 144 and "does not fit the table" in notes(both)[0]
    assert facts(both, table="90x140cm")["game"]["square"] < 144
    assert facts(both, table="90x140cm", **{"map.square": "1in"})["game"]["square"] == 72
    assert "cannot fit a table" in problems(kit(top='table = "50x60cm"'))[0]


def test_the_pieces_follow_the_fitted_square():
    fitted = build(kit(top='table = "60x90cm"'), "counters", out="fitted")
    given = build(kit(f'square = "{fitted.game["square"]}pt"'), "counters", out="given")
    assert fitted.game["square"] < 72 and np.array_equal(*(pixels(k.path("counters")) for k in (fitted, given)))


@pytest.mark.parametrize("options", [(), ("--cut-on-grid", "--paper", "a4"), ("--set", "map.name=caldera")])
def test_the_kitchen_tip_is_true(run, options):
    promised = re.search(r"1.5in gives a (\d+)-sheet", run("build", "tactics", "--only", "rules", *options).stderr)[1]
    run("build", "tactics", "--only", "mat", "--format", "pdf", "--square", "1.5in", "-o", "small", *options)
    assert len(pypdfium2.PdfDocument("small/mat.pdf")) == int(promised) + 1


def test_the_margin_tip_is_true(run):
    margins = (), ("--margin", "0.25in")
    usual, paper_without_end_margin = (
        run("build", "tactics", "--only", "mat", "--format", "pdf", *more).stderr for more in margins
    )
    sheets = [int(re.search(r"(\d+) sheets in all", said)[1]) for said in (usual, paper_without_end_margin)]
    assert f"saves {sheets[0] - sheets[1]} sheets" in usual


def test_terrain_tiles_are_optional_true_to_the_squares_and_bring_their_rules():
    built = build(kit('square = "1in"'), "terrain-tiles")
    assert built.manifest["parts"]["terrain-tiles"]["optional"] and "landwalk" in built.text("terrain-tiles")
    water = np.abs(pixels(built.path("terrain-tiles")) - (211, 228, 241)).max(axis=2) < 3
    columns = np.nonzero(water[: np.nonzero(water)[0].min() + 140].any(axis=0))[0]
    assert np.ptp(columns) == pytest.approx(144, abs=4)
    assert "terrain-tiles" not in [part.name for part in made(kit('square = "12in"\nrows = 2'), "rules").plan.parts]


@pytest.mark.parametrize(
    ("map", "paper", "ink"),
    [
        *((f'name = "{name}"\nsquare = "1in"', "a5", "mono") for name in map_names()),
        ('name = "caldera"\nsquare = "0.25in"', "tabloid", "low"),
        ('name = "caldera"\nsquare = "0.6in"', "letter", "full"),
        (LAYOUT, "a4", "full"),
        ("rows = 1\ncolumns = 1", "a4", "full"),
        ('terrain = "random"\nrows = 3\ncolumns = 100\nsquare = "0.5in"', "a4", "full"),
    ],
)
def test_no_words_collide_on_any_map(map, paper, ink):
    title = f'title = "{"The Long Winter Siege " * 3}"\npaper = "{paper}"'
    result = made(kit(map, title, f'[print]\nink = "{ink}"'), "mat", "planning-map", "terrain-tiles", "rules")
    assert kit_faults(result) == []
