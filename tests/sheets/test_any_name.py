"""Any name prints, and can be found again."""

import os
import shutil
import subprocess
from xml.etree import ElementTree

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from support import build, pixels, players, problems, write

from printkit.common.report import PrintkitError, Report
from printkit.drawing import font_files
from printkit.kit.model import Kit
from printkit.reading.files import Files
from printkit.sheets.theme import load_styles

TACTICS = 'variant = "tactics"\n'
NAMES = ["山田太郎", "ليلى", "Dee 🐉", "प्रिया", "שרה", "김민준", "Ana 👩\u200d🔬"]


@pytest.fixture
def regular():
    return load_styles(Kit(variant=""), Files(), Report()).fonts["regular"]


@pytest.fixture
def noto(regular):
    """Optional for a contributor, and required where .ci/run has installed them."""
    if regular.lacking("".join(NAMES)) and not os.environ.get("PRINTKIT_CI"):
        pytest.skip("the Noto fonts are not installed")


def test_names_in_any_script_print_with_no_setting_and_stay_searchable(noto):
    write("players.csv", "\n".join(NAMES))
    kit = build(TACTICS + '[event]\nroster = "players.csv"\nrounds = 1', "pairings", format="both")
    readings = [
        kit.text("pairings"),
        pypdf.PdfReader(kit.path("pairings")).pages[0].extract_text(),
        " ".join(ElementTree.parse(kit.folder / "svg/pairings-01.svg").getroot().itertext()),
    ]
    if shutil.which("pdftotext"):
        readings.append(subprocess.run(["pdftotext", kit.path("pairings"), "-"], capture_output=True).stdout.decode())
    assert [[name for name in NAMES if name not in text] for text in readings] == [[]] * len(readings)
    red, green, blue = pixels(kit.path("pairings"), scale=2).transpose(2, 0, 1)
    assert ((green > red + 40) & (green > blue + 40)).sum() > 50, "the dragon is green"


def test_arabic_is_joined_and_runs_from_the_right(regular, noto):
    first, _, second = regular.runs("ليلى محمد")
    assert (first.text, second.text) == ("محمد", "ليلى") and first.right_to_left
    alone = [glyph for letter in "محمد" for glyph in regular.runs(letter)[0].glyphs]
    assert not set(first.glyphs) & set(alone)


def test_letters_are_kerned_on_the_page_too(regular):
    assert regular.width("AV") < regular.width("A") + regular.width("V")
    page = build('variant = "commander"\n' + players("AVAVAVAV", "B"), "aids").pages("aids")[0]
    word = next(word for word in page.extract_words(return_chars=True) if word["text"] == "AVAVAVAV")
    assert word["chars"][1]["x0"] < word["chars"][0]["x1"]


def one_glyph_font(character):
    pen, font = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    pen.lineTo((900, 0))
    pen.lineTo((450, 700))
    pen.closePath()
    font.setupGlyphOrder([".notdef", "one"])
    font.setupCharacterMap({ord(character): "one"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "one": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (1000, 0), "one": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "One", "styleName": "Regular", "psName": "One-Regular"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save("one.ttf")


def test_only_when_no_font_has_a_character_does_the_build_stop(monkeypatch):
    monkeypatch.setattr(font_files, "installed_paths", list)
    [problem] = problems(TACTICS + players("Ann 山"))
    assert all(words in problem for words in ('The player "Ann 山"', "U+5C71", "Install one", "fonts = ["))
    assert "U+5C71" in problems(TACTICS + '[rules]\nhouse = ["No 山."]')[0]
    one_glyph_font("山")
    kit = build(TACTICS + 'fonts = ["one.ttf"]\n' + players("Ann 山"), "planning-map", format="both")
    assert "Ann 山" in kit.text("planning-map")


def test_a_piece_that_fits_is_still_refused_for_a_character_that_no_font_has(monkeypatch):
    monkeypatch.setattr(font_files, "installed_paths", list)
    write("deck.txt", "1 Yama 山")
    card = '[[custom_cards]]\nname = "Yama 山"\ntype = "Instant"\ncost = "R"\n'
    with pytest.raises(PrintkitError, match=r"U\+5C71"):
        build(f'{TACTICS}[[players]]\ndeck = "deck.txt"\n[[players]]\n{card}', "cards")


def test_a_file_that_is_no_font_is_refused():
    write("one.ttf", "4 Opt")
    assert "one.ttf: Cannot use this font" in problems(TACTICS + 'fonts = ["one.ttf"]')[0]
