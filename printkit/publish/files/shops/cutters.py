"""Sheets for cutting machines. The art and the cut lines come from the same boxes."""

import math
from collections.abc import Iterator, Sequence

from msgspec import structs

from printkit.common.report import PrintkitError, counted, listed, listed_briefly
from printkit.drawing.box import Box, extent
from printkit.drawing.shapes import BLACK, WHITE, Drawing, Group, Rect, Style
from printkit.kit.lengths import INCH, MM, describe, describe_sides, parse_paper
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.engine import LayoutEngine
from printkit.layout.impose import impose
from printkit.layout.nesting import NestedPiece, nest, quarter_turned
from printkit.layout.packing import Packing
from printkit.layout.page import Page, Paper
from printkit.layout.printout import side_of
from printkit.publish.files.part_files import File, for_printer, kit_pdf
from printkit.publish.files.png_files import check_pixels, named_pictures
from printkit.publish.files.shops.shop_job import ShopFiles, ShopJob, is_card
from printkit.publish.files.shops.specifications import DesignCutter, MarkCutter
from printkit.render.svg import SvgWriter
from printkit.sheets.part import paper_of

_Sheets = Sequence[Sequence[NestedPiece]]
_CUT = Style(None, BLACK, 0.25)


def marked_sheet_files(job: ShopJob, shop: MarkCutter) -> ShopFiles | None:
    paper = paper_of(job.plan.kit)
    inset = math.ceil(max(shop.inset, *paper.margins) / MM - 1e-6) * MM
    frame = Box(0, 0, paper.width, paper.height).inset(inset)
    # In either area, a square as wide as a mark's arm stays bare at each corner.
    sheets, lines = _nested(job, (frame.inset(0, shop.arm), frame.inset(shop.arm, 0)), shop.bleed)
    if not sheets:
        return None
    cut_files = {f"{job.stem}-{number:02}.dxf": sheet for number, sheet in enumerate(sheets, 1)}

    def files() -> Iterator[File]:
        # Imported late, since it is slow to load.
        from printkit.render.dxf import dxf_bytes

        pages = _marked_pages(job, sheets, frame, paper, shop)
        yield f"{job.stem}.pdf", kit_pdf(job.plan, job.part.title, pages, job.part.double_sided)
        for name, sheet in cut_files.items():
            yield name, dxf_bytes([_outline(each, shop.card_corner) for each in sheet], paper.width, paper.height)

    sides = ", on both sides. Cut with the marks face up" if job.part.double_sided else ""
    size = describe_sides(paper.width, paper.height)
    about = [
        f"{job.stem}.pdf: {counted(len(sheets), 'sheet')} of {size}{sides}.",
        f"Marks: type 1, {describe(shop.arm)} long, {describe(shop.line)} thick, inset {describe(inset)} all round.",
        *(f"{name}: {counted(len(sheet), 'piece')}" for name, sheet in cut_files.items()),
    ]
    return ShopFiles([*about, *lines], files())


def _marked_pages(job: ShopJob, sheets: _Sheets, frame: Box, paper: Paper, shop: MarkCutter) -> Sequence[Page]:
    engine, placed = ElementEngine(job.plan.styles), [each for sheet in sheets for each in sheet]
    faces = [_drawn(each, engine, shop.bleed) for each in placed]
    backs = [_drawn(each, engine, shop.bleed, is_back=True) for each in placed] if job.part.double_sided else []
    numbers = iter(range(len(placed)))
    # These margins keep the caption between the marks.
    between = structs.replace(paper, margin=frame.x + shop.arm, end_margin=frame.y)
    packing = Packing(between, [[(next(numbers), each.box) for each in sheet] for sheet in sheets], frame, shop.bleed)
    pages = impose(faces, packing, engine, job.part.title, "none", backs, job.plan.kit.print.duplex)
    for front in range(0, len(pages), 2 if backs else 1):
        pages[front] = structs.replace(pages[front], shapes=(*pages[front].shapes, *_marks(frame, shop)))
    return for_printer(job.plan, pages, job.part.double_sided)


def _marks(frame: Box, shop: MarkCutter) -> list[Rect]:
    """A square at the top left, and an L at the top right and at the bottom left."""
    arm, line = shop.arm, shop.line
    boxes = (
        Box(frame.x, frame.y, shop.square, shop.square),
        Box(frame.right - arm, frame.y, arm, line),
        Box(frame.right - line, frame.y, line, arm),
        Box(frame.x, frame.bottom - arm, line, arm),
        Box(frame.x, frame.bottom - line, arm, line),
    )
    return [Rect(box, Style(BLACK)) for box in boxes]


def design_files(job: ShopJob, shop: DesignCutter) -> ShopFiles | None:
    paper, dpi = paper_of(job.plan.kit), job.plan.kit.print.dpi
    papers = {name: parse_paper(name) for name in shop.areas}
    fitting = [name for name, (wide, tall) in papers.items() if wide <= paper.width + 1 and tall <= paper.height + 1]
    if not fitting:
        raise PrintkitError(f"The paper is too small for {shop.title}. Use {listed(papers, 'or')}.")
    area = Box(0, 0, *shop.areas[fitting[0]])
    # The gap is needed only between pieces.
    sheets, lines = _nested(job, [area.inset(-shop.gap / 2)], shop.gap / 2)
    if not sheets:
        return None
    engine = ElementEngine(job.plan.styles)
    designs = {f"{job.stem}-{n:02}": _design(sheet, shop.card_corner, engine) for n, sheet in enumerate(sheets, 1)}
    check_pixels([(job.part.name, art) for art, _ in designs.values()], dpi)
    if job.part.double_sided:
        lines.append(f"These are the fronts alone, since {shop.title} prints on one side.")
        job.report.note(lines[-1])

    def files() -> Iterator[File]:
        yield from named_pictures([(f"{stem}.png", art) for stem, (art, _) in designs.items()], dpi, clear=True)
        for stem, (_, cuts) in designs.items():
            yield f"{stem}.svg", SvgWriter(clear=True).file(cuts, f"{job.plan.title}: {job.part.title}")

    sizes = (f"{stem}.png: {art.width / INCH:.3f} × {art.height / INCH:.3f} in" for stem, (art, _) in designs.items())
    return ShopFiles([f"{counted(len(sheets), 'sheet')} of {fitting[0].title()}.", *sizes, *lines], files())


def _design(sheet: Sequence[NestedPiece], card_corner: float, engine: LayoutEngine) -> tuple[Page, Page]:
    """The art and its cut paths. They have no margin, so the picture's size is the design's."""
    whole = extent(each.box for each in sheet)
    art, cuts = [], []
    for each in sheet:
        box = Box(each.box.x - whole.x, each.box.y - whole.y, each.box.w, each.box.h)
        cuts.append(outline := _outline(structs.replace(each, box=box), card_corner))
        face = Group(_drawn(each, engine, 0).shapes, box.x, box.y)
        art.append(Group((Rect(box, Style(WHITE)), face), clip=outline))
    return Page(whole.w, whole.h, tuple(art)), Page(whole.w, whole.h, tuple(cuts))


def _nested(job: ShopJob, areas: Sequence[Box], bleed: float) -> tuple[_Sheets, list[str]]:
    """The job's pieces nested on sheets, and any extra lines for the instructions."""
    found, lines = nest([piece for item in job.cutouts for piece in item.pieces], areas, bleed), []
    if job.part.copies > 1:
        lines.append(f"Make {job.part.copies} copies of each sheet.")
    if names := list(dict.fromkeys(piece.name for piece in found.too_large)):
        lines.append(f"Too large for the machine, so cut by hand from {job.part.name}.pdf: {listed_briefly(names, 5)}.")
        job.report.note(lines[-1])
    return found.sheets, lines


def _drawn(nested: NestedPiece, engine: LayoutEngine, bleed: float, is_back: bool = False) -> Drawing:
    side = side_of(nested.piece, nested.piece.back if is_back else nested.piece.face, bleed, engine)
    # Seen from behind, a turn goes the other way.
    return quarter_turned(side, clockwise=not is_back) if nested.is_turned else side


def _outline(nested: NestedPiece, card_corner: float) -> Rect:
    return Rect(nested.box, _CUT, card_corner if is_card(nested.piece) else 0)
