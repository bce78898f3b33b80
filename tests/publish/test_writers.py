"""The PDF and SVG writers, and the joining of PDFs."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image
from support import build, snapshot, write

from printkit.drawing.box import Box
from printkit.drawing.font_files import InstalledFonts, mapped_font
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import BLACK, Glyphs
from printkit.drawing.shapes import Image as Picture
from printkit.layout.page import Page
from printkit.reading.files import TEMPLATES
from printkit.render.pdf import pdf_bytes
from printkit.render.pdf_joining import PartCopies, joined
from printkit.render.svg import SvgWriter


def font(name="Alegreya-Bold"):
    return Font([mapped_font(TEMPLATES / f"fonts/{name}.ttf")], InstalledFonts())


def page_of(*lines, face=None, size=10, **more):
    face = face or font()
    shapes = (Glyphs(10, 1.5 * size * row, line, face, size, BLACK) for row, line in enumerate(lines, 1))
    return Page(600, 400, tuple(shapes), **more)


def texts(pdf):
    return [page.get_textpage().get_text_bounded().split("\r\n") for page in pypdfium2.PdfDocument(pdf)]


def test_ligatures_and_more_glyphs_than_one_subset_holds_can_be_copied():
    face = font("SourceSans3-Regular")
    letters = "".join(chr(code) for code in sorted(face.files[0].face.unicodes) if chr(code).islower())[:400]
    lines = ["Affinity for fish, 1990", *re.findall(".{40}", letters)]
    pdf = pdf_bytes([page_of(lines[0]), page_of(*lines, face=face)], "")
    assert texts(pdf)[0] == lines[:1] and pdf.count(b"/FontFile2") > 2
    assert pypdf.PdfReader(io.BytesIO(pdf)).pages[1].extract_text().split("\n") == lines


@pytest.mark.parametrize("name", ["Alegreya-MediumItalic", "SourceSans3-Bold"])
def test_letters_have_the_same_outlines_in_both_formats(name):
    page = page_of("Quag&8@ßŒg", "§éжΩ%?fjord", face=font(name), size=90)
    pdf = pypdfium2.PdfDocument(pdf_bytes([page], ""))[0].render(scale=2).to_pil()
    svg = resvg_py.svg_to_bytes(svg_string=SvgWriter().file(page, "").decode(), width=1200, height=800, dpi=96)
    one, other = (np.asarray(each.convert("L"), int) for each in (pdf, Image.open(io.BytesIO(bytes(svg)))))
    assert (one < 128).mean() > 0.05 and (abs(one - other) > 200).mean() < 1e-4


def test_a_jpeg_goes_in_once_and_as_it_is():
    Image.effect_noise((60, 40), 50).convert("RGB").save(file := io.BytesIO(), "JPEG")
    pages = [Page(99, 99, (Picture(Box(x, 0, 60, 40), file.getvalue()),) * 2) for x in range(3)]
    assert pdf_bytes(pages, "").count(file.getvalue()) == 1


def test_joined_files_have_every_copy_with_bookmarks_boxes_and_preferences():
    odd = pdf_bytes([page_of(word, bleed=9) for word in ("one", "two", "three")], "")
    parts = [PartCopies("Lim-Dûl", odd, 2), PartCopies("Last", pdf_bytes([page_of("end")], ""), 1)]
    whole = joined(parts, "All", "short")
    reader = pypdf.PdfReader(io.BytesIO(whole))
    assert [lines[0] for lines in texts(whole)] == ["one", "two", "three", ""] * 2 + ["end", ""]
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert (marks, reader.metadata.title) == ([("Lim-Dûl", 0), ("Last", 8)], "All")
    assert reader.viewer_preferences == {"/PrintScaling": "/None", "/Duplex": "/DuplexFlipShortEdge"}
    assert [list(page.trimbox) for page in reader.pages[:3]] == [[9, 9, 591, 391]] * 3
    assert joined(parts, "All", "short") == whole


def test_a_part_that_is_only_a_pdf_gets_a_preview_until_it_has_a_picture():
    kit = 'variant = "star"'
    build(kit, "tents")
    build(kit, "rules")
    pictures = re.findall('<img src="([^"]+)"', Path("out/index.html").read_text(encoding="utf-8"))
    assert pictures == ["previews/tents.jpg", "previews/rules.jpg"]
    assert all(np.asarray(Image.open(f"out/{picture}")).std() > 10 for picture in pictures)
    build(kit, "rules", format="svg")
    assert [name for name in snapshot("out") if name.endswith(".jpg")] == pictures[:1]


def test_a_large_part_is_written_in_batches_and_listed_in_order():
    write("players.csv", "".join(f"Player {number}\n" for number in range(130)))
    kit = build('variant = "tactics"\nevent.roster = "players.csv"\nevent.rounds = 2', "packets", format="both")
    about = kit.manifest["parts"]["packets"]
    assert about["files"] == ["packets.pdf", *(f"svg/packets-{n:02}.svg" for n in range(1, about["pages"] + 1))]
    welcomes = [" ".join(ElementTree.parse(f"out/{name}").getroot().itertext()) for name in about["files"][1::4]]
    assert [re.search(r"Player (\d+)", text)[1] for text in welcomes[::43]] == ["0", "43", "86", "129"]
