"""Each shop's files are read back and measured."""

import re
from itertools import combinations
from pathlib import Path
from random import Random
from typing import get_args

import ezdxf
import numpy as np
import pdfplumber
import pytest
import resvg_py
from ezdxf.path import make_path
from lxml import etree
from PIL import Image, ImageDraw
from support import MM, build, pixels, players, snapshot, write

import printkit
from printkit.cli.kits import build as command
from printkit.drawing.box import Box
from printkit.kit.model import PrintOptions
from printkit.kit.toml_file import unwrap
from printkit.layout.content import Piece
from printkit.layout.elements import Text
from printkit.layout.nesting import nest
from printkit.publish.files.shops.specifications import load_shop
from printkit.reading.files import template_data

DECK = "4 Grizzly Bears\n2 Fireball\n1 Delver of Secrets\n1 Tarmogoyf\n3 Serra Angel\n1 Manta Ray\n1 Terror\n1 Shock"


def tactics(shop, *only, name="Ann", deck=DECK, **settings):
    write("deck.txt", deck)
    toml = 'variant = "tactics"\n' + players(name, "Bo", deck=["deck.txt", ""])
    return build(toml, *only, settings={"print.shop": shop, **settings})


def said(result):
    return " ".join(note.message for note in result.notes)


def extent(mask):
    """Left, top, right and bottom, in pixels."""
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return columns[0], rows[0], columns[-1] + 1, rows[-1] + 1


def drawn_on(path):
    """Where a picture differs from its corner."""
    picture = np.asarray(Image.open(path)).astype(int)
    return abs(picture - picture[0, 0]).max(2) > 8


def test_the_option_the_key_and_the_figures_name_the_same_shops():
    names = {*template_data("shops.toml")}
    [option] = [parameter for parameter in command.params if "--for" in parameter.opts]
    assert {*option.type.choices} == {*get_args(unwrap(PrintOptions.__annotations__["shop"])[0])} == names | {"none"}
    assert all(load_shop(name).advice for name in names)


@pytest.mark.parametrize(("shop", "size", "ink"), [("game-crafter", (825, 1125), "full"), ("mpc", (822, 1122), "mono")])
def test_only_plain_border_lies_outside_a_cards_safe_area(shop, size, ink):
    settings = {"print.shop": shop, "print.ink": ink, "cards.backs": ink == "mono"}
    tactics(shop, "cards", "terrain-tiles", name="Jürgen Quigley-Pypy", **settings)
    printkit.build("war", "war", only=["top-lands"], format="pdf", settings=settings)
    pictures = [*Path("out", shop).iterdir(), *sorted(Path("war", shop).iterdir())[-3:]]
    assert len(pictures) > 11
    for path in pictures:
        assert Image.open(path).size == size and round(Image.open(path).info["dpi"][0]) == 300
        left, top, right, bottom = extent(drawn_on(path))
        assert max(size[0] - 2 * left, 2 * right - size[0]) <= 675, path
        assert max(size[1] - 2 * top, 2 * bottom - size[1]) <= 975, path
        assert right - left > 600 and bottom - top > 890


def test_cards_are_numbered_with_their_copies_and_back_whatever_their_names():
    tactics("mpc", "cards", name="../..\\CON: <é>*?", **{"cards.per_copy": True})
    names = sorted(path.name for path in Path("out/mpc").iterdir())
    assert names.pop() == "cards-back-of-all.png"
    found = [re.fullmatch(r"cards-(\d{3})-front-x(\d)-([a-z-]+)\.png", name).groups() for name in names]
    assert [int(number) for number, _, _ in found] == list(range(1, 9))
    assert {card: copies for _, copies, card in found}["grizzly-bears-card"] == "4"
    slip = Path("out/cards-mpc.txt").read_text(encoding="utf-8")
    assert "14 cards" in slip and all(f"mpc/{name}, with mpc/cards-back-of-all.png" in slip for name in names)


def test_a_shops_files_stay_while_they_are_true():
    tactics("mpc", "cards", "rules", deck="1 Fireball")
    before = snapshot("out/mpc")
    tactics("cricut", "cards", deck="1 Fireball")
    assert snapshot("out/mpc") == before and Path("out/rules.pdf").exists()
    tactics("none", "cards", deck="1 Shock")
    assert [name for name in snapshot("out") if "mpc" in name or "cricut" in name] == []


def test_a_playmat_has_the_squares_that_it_says_and_advice_that_works():
    first = tactics("playmat", "mat", **{"print.dpi": 36})
    [square] = re.findall(r"--square ([\d.]+in)", said(first.result))
    second = tactics("playmat", "mat", **{"print.dpi": 100, "map.square": square})
    assert "pieces fit it" in said(second.result)
    picture = Image.open("out/playmat/mat.png")
    assert picture.size == (2400, 1400)
    # The plate is the only white, and its neatline lies round the board.
    left, top, right, bottom = extent(np.asarray(picture).min(2)[:, 500:1900] > 250)
    assert top >= 38 and bottom <= 1400 - 38 and right - left == pytest.approx(bottom - top, abs=2)
    stated = float(re.search(r"squares are ([\d.]+) in", said(second.result))[1])
    board = (bottom - top) / 100 - 2 * (9 - 9 / 4) / 72
    assert second.game["square"] / second.game["board"]["height"] * board == pytest.approx(stated, abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("zones --only board --for playmat", "smallest zone spans"),
        ("zones --only board --for playmat --set map.size=13in", "No card lies flat"),
        ("tactics --only mat --for playmat --set map.rows=30 --set map.columns=30", "too small to play on"),
        ("star --for mpc", "no cards for MakePlayingCards"),
        ("tactics --only cards --for cricut --paper a5", "Use letter or a4"),
    ],
)
def test_what_cannot_be_made_is_refused_by_build_and_check(run, arguments, words):
    for verb in ("build", "check"):
        result = run(verb, *arguments.split())
        assert result.exit_code == 1 and words in " ".join(result.stderr.split())
    assert not Path("output").exists()


def cut_lines(path, height):
    """By layer, as points in millimetres from the paper's top left."""
    lines = {"PAPER": [], "CUT": []}
    for entity in ezdxf.readfile(path).modelspace():
        assert entity.is_closed
        lines[entity.dxf.layer].append(np.array([(p.x, height - p.y) for p in make_path(entity).flattening(0.02)]))
    return lines


@pytest.mark.parametrize(("paper", "duplex"), [("letter", "long"), ("a4", "short")])
def test_silhouette_cuts_lie_on_the_cards_and_clear_of_the_marks(paper, duplex):
    tactics("silhouette", "cards", paper=paper, **{"cards.backs": True, "print.duplex": duplex})
    front, back = pdfplumber.open("out/silhouette/cards.pdf").pages[:2]
    width, height = float(front.width) / MM, float(front.height) / MM
    lines = cut_lines("out/silhouette/cards-01.dxf", height)
    assert lines["PAPER"][0].max(0) == pytest.approx((width, height), abs=0.01) and len(lines["CUT"]) == 6

    def boxes(page):
        found = [shape for shape in (*page.rects, *page.curves) if shape["fill"]]
        return np.array([[shape[key] / MM for key in ("x0", "top", "x1", "bottom")] for shape in found])

    for line in lines["CUT"]:
        (left, top), (right, bottom) = line.min(0), line.max(0)
        assert sorted((right - left, bottom - top)) == pytest.approx((63, 88), abs=0.01)
        assert np.hypot(*(line - (left, top)).T).min() == pytest.approx(3 * (2**0.5 - 1), abs=0.05)
        behind = (width - right, top, width - left, bottom)
        if duplex == "short":
            behind = (left, height - bottom, right, height - top)
        for page, cut in ((front, (left, top, right, bottom)), (back, behind)):
            assert abs(boxes(page) - np.add(cut, (-1, -1, 1, 1))).max(1).min() < 0.02

    # A card turned one way has its back turned so that both read upright.
    turns = [round(page.chars[0]["matrix"][1] / abs(page.chars[0]["matrix"][1])) for page in (front, back)]
    assert turns[1] == (turns[0] if duplex == "short" else -turns[0])

    dark = pixels("out/silhouette/cards.pdf", scale=10 / MM).min(2) < 128
    right, bottom = round(width * 10) - 150, round(height * 10) - 150
    square, upper, lower = dark[:350, :350], dark[:350, right - 200 :], dark[bottom - 200 :, :350]
    assert extent(square) == pytest.approx((150, 150, 200, 200), abs=1)
    assert extent(upper) == pytest.approx((0, 150, 200, 350), abs=1) and not upper[157:, :193].any()
    assert extent(lower) == pytest.approx((150, 0, 350, 200), abs=1) and not lower[:193, 157:].any()


def test_all_of_mixed_pieces_art_is_inside_their_silhouette_cuts():
    kit = tactics("silhouette", "aids")
    cuts = 0
    for number, path in enumerate(sorted(Path("out/silhouette").glob("*.dxf"))):
        art = pixels("out/silhouette/aids.pdf", number, 4 / MM).min(2) < 240
        inside = Image.new("1", art.shape[::-1])
        for line in cut_lines(path, 279.4)["CUT"]:
            (left, top), (right, bottom) = (line.min(0) * 4).astype(int), (line.max(0) * 4).astype(int)
            assert art[top:bottom, left:right].any()
            ImageDraw.Draw(inside).rectangle((left - 6, top - 6, right + 6, bottom + 6), 1)
            cuts += 1
        # Only the marks and the caption are outside, at the paper's ends.
        assert not (art & ~np.asarray(inside))[36 * 4 : 243 * 4].any()
    assert cuts > 20 and "Too large" not in said(kit.result)
    before = snapshot("out")
    tactics("silhouette", "aids")
    assert snapshot("out") == before


@pytest.mark.parametrize(("paper", "most", "cards"), [("letter", (6.76, 9.26), 4), ("a4", (6.52, 9.94), 4)])
def test_cricut_paths_are_the_edges_of_what_is_opaque(paper, most, cards):
    tactics("cricut", "cards", "aids", paper=paper, **{"print.dpi": 100})
    slips = "".join(path.read_text(encoding="utf-8") for path in Path("out").glob("*-cricut.txt"))
    assert len(etree.parse("out/cricut/cards-01.svg").findall("{*}rect")) == cards
    for path in Path("out/cricut").glob("*.png"):
        picture, svg = Image.open(path), etree.parse(path.with_suffix(".svg")).getroot()
        inches = [float(svg.get(side).removesuffix("mm")) / 25.4 for side in ("width", "height")]
        assert np.less_equal(inches, most).all() and picture.size == pytest.approx(np.multiply(inches, 100), abs=0.51)
        listed = re.search(rf"{path.name}: ([\d.]+) × ([\d.]+) in", slips).groups()
        assert [*map(float, listed)] == pytest.approx(inches, abs=0.001)
        assert {etree.QName(node).localname for node in svg} == {"title", "defs", "rect"}
        for rect in svg.findall("{*}rect"):
            rect.set("fill", "black")
            rect.set("stroke", "none")
        svg.attrib.update({"width": str(picture.width), "height": str(picture.height), "preserveAspectRatio": "none"})
        filled = write("filled.png", bytes(resvg_py.svg_to_bytes(svg_string=etree.tostring(svg, encoding="unicode"))))
        cut, opaque = (np.asarray(each.getchannel("A")) > 127 for each in (Image.open(filled), picture))
        # They may differ along a line, but nowhere over two pixels each way.
        wrong = cut != opaque
        assert cut.any() and not (wrong[1:, 1:] & wrong[:-1, 1:] & wrong[1:, :-1] & wrong[:-1, :-1]).any()


def test_a_piece_too_large_for_the_machine_is_named():
    kit = tactics("silhouette", "aids", paper="a5")
    assert "cut by hand from aids.pdf" in said(kit.result)


@pytest.mark.parametrize("seed", range(20))
def test_every_copy_is_nested_apart_and_inside_the_area(seed):
    random, area = Random(seed), Box(40, 90, 400, 600)
    sizes = [(random.choice((30, 90, 390, 500, 700)), random.choice((30, 120, 450))) for _ in range(8)]
    pieces = [Piece(str(at), "", *size, Text(""), copies=random.randint(1, 4)) for at, size in enumerate(sizes)]
    found = nest(pieces, [area], 3)
    placed = [each.piece for sheet in found.sheets for each in sheet]
    for piece, size in zip(pieces, sizes, strict=True):
        fits = min(size) <= 394 and max(size) <= 594
        assert (placed.count(piece), piece in found.too_large) == ((piece.copies, False) if fits else (0, True))
    for sheet in found.sheets:
        for each in sheet:
            size, room = (each.piece.width, each.piece.height), each.box.inset(-3).within(area)
            assert (room.w - 6, room.h - 6) == pytest.approx(size[::-1] if each.is_turned else size)
        shared = (one.box.inset(-3).within(other.box.inset(-3)) for one, other in combinations(sheet, 2))
        assert all(min(box.w, box.h) < 1e-6 for box in shared)
