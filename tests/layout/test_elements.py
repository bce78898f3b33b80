"""The layout pass and pagination, with no Magic in sight."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import faults, words

from printkit.common.report import Report
from printkit.drawing.box import Box
from printkit.drawing.fonts import WORDS
from printkit.drawing.shapes import FitProblem, Group, Rect, Stamp, Style, fit_problems_in
from printkit.drawing.text_removal import without_text
from printkit.kit.model import Kit
from printkit.layout.content import Fit, Flow, Piece, Sheet, digest
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.elements import (
    Canvas,
    FirstThatFits,
    Grow,
    Keep,
    Panel,
    Sized,
    Table,
    TableColumn,
    Text,
    Turned,
    column,
    row,
)
from printkit.layout.page import Paper
from printkit.layout.paginate import paginate
from printkit.layout.printout import PrinterSettings, lay_out
from printkit.reading.files import Files
from printkit.sheets.theme import load_styles

LETTER = Paper(612, 792, 18, 18)


@pytest.fixture
def engine():
    return ElementEngine(load_styles(Kit(variant=""), Files(), Report()))


def lines(drawing):
    return [(text, round(size, 1)) for text, size, _ in words(drawing.shapes)]


def said(pages):
    return [[text for text, _, _ in words(page.shapes)] for page in pages]


def kinds(drawing):
    return [fit_problem.kind for fit_problem in fit_problems_in(drawing.shapes, set())]


def test_text_wraps_then_shrinks_then_is_shortened(engine):
    text = Text("Llanowar Elves")
    assert lines(engine.lay(text, 48)) == [("Llanowar", 9), ("Elves", 9)]
    [(whole, size)] = lines(engine.lay(text, 48, 10))
    assert whole == "Llanowar Elves" and 6 < size < 9
    cut = engine.lay(text, 30, 8)
    assert lines(cut)[0][0].endswith("…") and kinds(cut) == ["shortened"] and not cut.fits


def test_the_first_that_fits_is_chosen_and_overflow_is_returned(engine):
    options = FirstThatFits((Text("Carmen de la Cruz", lines=1), Text("Carmen", lines=1)))
    assert [lines(engine.lay(options, width))[0][0] for width in (90, 35)] == ["Carmen de la Cruz", "Carmen"]
    assert kinds(engine.lay(column(*[Text("a")] * 5), 50, 30)) == ["overflow"]


def test_what_grows_shares_the_rest(engine):
    laid = engine.lay(row(Sized(width=40), Grow(Text("a")), Grow(Text("b"), 3), gap=10), 220)
    assert [ink.bounds[0] for _, _, ink in words(laid.shapes)] == pytest.approx([50, 100], abs=0.2)


TEXTS = st.builds(
    Text, st.text("ab W-", max_size=30), st.sampled_from(["body", "title", "note"]), lines=st.integers(0, 2)
)
TREES = st.recursive(
    TEXTS,
    lambda inner: st.one_of(
        st.lists(inner | inner.map(Grow), max_size=3).map(lambda children: row(*children, gap="snug")),
        st.lists(inner | inner.map(Grow), max_size=3).map(lambda children: column(*children, gap="tight")),
        st.builds(Panel, inner, st.just("callout")),
        st.builds(Sized, inner, st.none() | st.floats(20, 90), st.none() | st.floats(10, 60)),
        st.builds(Turned, inner, st.sampled_from([90, 180, 270])),
    ),
    max_leaves=6,
)


@given(TREES, st.floats(30, 300), st.floats(20, 200))
def test_whatever_is_said_to_fit_is_inside_its_box_and_overlaps_nothing(engine, tree, width, height):
    drawing = engine.boxed(tree, width, height)
    assert drawing.fits == (kinds(drawing) == [])
    assert not drawing.fits or faults(drawing) == []


def numbers(count):
    return Table((TableColumn("Head"),), tuple((f"row {n}",) for n in range(count)))


def test_a_tables_head_tops_every_column_and_no_row_is_lost(engine):
    pages = said(paginate(Sheet("a", "A", (Flow((numbers(230),), columns=2),)), LETTER, engine))
    assert [page.count("Head") for page in pages] == [2, 2, 2] and pages[0][-1] == "1 of 3"
    assert [text for page in pages for text in page if text.startswith("row")] == [f"row {n}" for n in range(230)]


def test_the_last_page_has_balanced_columns(engine):
    [page] = paginate(Sheet("a", "A", (Flow((numbers(21),), columns=3),)), LETTER, engine)
    lefts = [round(ink.bounds[0]) for text, _, ink in words(page.shapes) if text.startswith("row")]
    assert [lefts.count(left) for left in sorted(set(lefts))] == [7, 7, 7]


@given(st.integers(30, 50))
def test_a_heading_is_never_last_on_its_page(engine, before):
    blocks = (*[Text("line")] * before, Keep(Text("Heading")), numbers(3))
    assert any(
        {"Heading", "row 0"} <= set(page) for page in said(paginate(Sheet("a", "A", (Flow(blocks),)), LETTER, engine))
    )


def test_below_another_flow_what_is_kept_together_waits_for_the_next_page(engine):
    kept = (Text("first"), Keep(Text("rule")), Sized(Text("figure"), None, 300))
    sheet = Sheet("key", "name", (Flow((Sized(None, None, 600),)), Flow(kept, columns=2)))
    pages = paginate(sheet, Paper(612, 792, 18, 18), engine)
    assert {"rule", "figure"} <= {text for text, _, _ in words(pages[1].shapes)}


def test_a_sheet_takes_the_largest_size_that_fits_its_pages(engine):
    def size(rows, pages):
        laid = paginate(Sheet("a", "A", (Flow((numbers(rows),)),), fit=Fit(pages, 2, 0.5)), LETTER, engine)
        assert len(laid) == pages and faults(laid[0]) == []
        return next(size for text, size, _ in words(laid[0].shapes) if text == "row 0")

    assert size(5, 1) == 18 > size(40, 1) > 9 > size(70, 1) >= 6
    assert size(70, 2) > size(70, 1)


def test_a_double_sided_sheet_fills_its_last_back(engine):
    spare = Sheet("spare", "Spare", (Flow((Text("notes"),)),))
    sheets = [
        Sheet(key, key, (Flow((numbers(rows),)),), reverse=spare) for key, rows in (("a", 1), ("b", 70), ("c", 1))
    ]
    pages = said(lay_out(sheets, PrinterSettings(LETTER), engine, double_sided=True).pages)
    assert [page == ["notes"] for page in pages] == [False, True, False, False, False, True]


def paint(painter, number):
    painter.label(str(number), painter.box)


def test_a_pieces_hash_follows_what_it_says_and_its_size_alone():
    def hashed(number=1, width=50, key="a"):
        return digest(Piece(key, key, width, 50, column(Text("x"), Canvas(paint, (number,)))))

    assert hashed() == hashed(key="b") and len({hashed(), hashed(number=2), hashed(width=51)}) == 3


def test_a_miniature_keeps_plain_stamps_whole_and_thins_the_others():
    tile = Rect(Box(0, 0, 1, 1), Style())
    plain, worded = Stamp((tile,)), Stamp((tile, Group((FitProblem("overflow", ""),))))
    first, mirrored, last = without_text((plain, Group((plain,), scale=(-1, 1)), worded))
    assert first is plain and mirrored.shapes[0] is plain and last.shapes == (tile,)


def test_an_edge_to_edge_sheet_has_the_whole_paper(engine):
    corner = Flow((column(Grow(), Text("corner", align="right")),))
    [page] = paginate(Sheet("a", "A", (corner,), landscape=True, edge_to_edge=True), LETTER, engine)
    [(_, _, ink)] = words(page.shapes)
    assert ink.bounds[2:] == pytest.approx((792, 612), abs=4)


def test_a_line_may_break_after_a_hyphen_or_slash_but_not_inside_a_size():
    words = WORDS.findall("Two-Headed and/or +1/+1, -X/-X or */*.")
    assert words == ["Two-", "Headed ", "and/", "or ", "+1/+1, ", "-X/-X ", "or ", "*/*."]
