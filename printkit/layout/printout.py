"""A part's content as pages, with the identity of each piece and what did not fit."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, Drawing, FitProblem, Rect, Style, fit_problems_in
from printkit.layout.content import (
    Board,
    Content,
    Cutouts,
    Piece,
    PieceIdentity,
    Sheet,
    Stickers,
    TextFile,
    inventory,
    short_hash,
)
from printkit.layout.elements import Element
from printkit.layout.engine import LayoutEngine
from printkit.layout.impose import CutMarks, impose
from printkit.layout.labels import on_labels
from printkit.layout.packing import fewest_sheets, pack, restacked
from printkit.layout.page import Duplex, Page, Paper
from printkit.layout.paginate import paginate
from printkit.layout.tile_pages import poster, tile_pages


class PrinterSettings(Struct, frozen=True):
    """How pages go onto paper."""

    paper: Paper
    cut_marks: CutMarks = "edge"
    duplex: Duplex = "long"

    @property
    def paper_without_end_margin(self) -> Paper:
        """The paper as it would be in a printer that reaches as near to the ends as to the sides."""
        return structs.replace(self.paper, end_margin=min(self.paper.margin, self.paper.end_margin))


class Printout(Struct, frozen=True):
    """Everything that one part writes."""

    pages: Sequence[Page]
    double_sided: bool = False
    # A board's whole artwork, poster and roll strips.
    whole: Page | None = None
    large_formats: Mapping[str, Sequence[Page]] = {}
    # Plain files by path, such as dealt decklists.
    texts: Mapping[str, str] = {}
    # The identity of each piece and sheet, by key.
    pieces: Mapping[str, PieceIdentity] = {}
    # Each fit problem, after the name of the piece or sheet that it is on.
    fit_problems: Sequence[tuple[str, FitProblem]] = ()
    # The number of straight cuts between pieces.
    cuts: int = 0
    # How many sheets would be saved by a printer that reaches the ends of the paper.
    spared: int = 0
    content: Sequence[Content] = ()

    @property
    def forms(self) -> set[str]:
        return {item.path for item in self.content if isinstance(item, TextFile) and item.is_form}


def lay_out(
    content: Sequence[Content], printer: PrinterSettings, engine: LayoutEngine, double_sided: bool = False
) -> Printout:
    run = _Run(printer, engine, double_sided)
    for item in content:
        match item:
            case Sheet():
                run.sheet(item)
            case Cutouts():
                run.cutouts(item)
            case Stickers():
                run.pages += on_labels(run.faces(item.pieces), item.stock, item.start)
            case Board():
                run.board(item)
            case TextFile():
                run.texts[item.path] = item.text
    pieces = inventory(content)
    pieces |= {
        key: structs.replace(pieces[key], pages=pages) for key, pages in run.page_hashes.items() if key in pieces
    }
    return Printout(
        run.pages,
        double_sided,
        run.whole,
        run.large_formats,
        run.texts,
        pieces,
        run.fit_problems,
        run.cuts,
        run.spared,
        content,
    )


def side_of(piece: Piece, element: Element | None, bleed: float, engine: LayoutEngine) -> Drawing:
    """A piece's face or back as a drawing, with the colour of its edge run on into the bleed."""
    side = engine.boxed(element, piece.width, piece.height)
    if not (bleed and piece.edge and element):
        return side
    edge = Rect(Box(0, 0, side.width, side.height).inset(-bleed), Style(engine.styles.palette[piece.edge]))
    return Drawing(side.width, side.height, (edge, *side.shapes), side.fits)


class _Run:
    def __init__(self, printer: PrinterSettings, engine: LayoutEngine, double_sided: bool) -> None:
        self.printer, self.engine, self.double_sided = printer, engine, double_sided
        self.pages: list[Page] = []
        self.whole: Page | None = None
        self.large_formats: dict[str, list[Page]] = {}
        self.texts: dict[str, str] = {}
        self.page_hashes: dict[str, tuple[str, ...]] = {}
        self.fit_problems: list[tuple[str, FitProblem]] = []
        self.cuts = self.spared = 0
        self._sheets: dict[Sheet, list[Page]] = {}
        self._searched: set[int] = set()

    def sheet(self, sheet: Sheet) -> None:
        self.pages += self._paginated(sheet)
        if self.double_sided and len(self.pages) % 2 and sheet.reverse:
            self.pages += self._paginated(sheet.reverse)[:1]

    def _paginated(self, sheet: Sheet) -> list[Page]:
        if sheet not in self._sheets:
            self._sheets[sheet] = pages = paginate(sheet, self.printer.paper, self.engine)
            for page in pages:
                self.fit_problems += [
                    (sheet.name, fit_problem) for fit_problem in fit_problems_in(page.shapes, self._searched)
                ]
            if sheet.continuation:
                pages += self._paginated(sheet.continuation)
            self._hash_pages(sheet.key, pages)
        return self._sheets[sheet]

    def cutouts(self, cutouts: Cutouts) -> None:
        if not cutouts.pieces:
            return
        printer, copies = self.printer, [piece for piece in cutouts.pieces for _ in range(piece.copies)]
        sizes = [(piece.width, piece.height) for piece in copies]
        if len(sizes) > limits.PIECES:
            raise PrintkitError(f"{len(sizes):,} pieces in one part: the limit is {limits.PIECES:,}. Split the kit.")
        ends = max(printer.paper_without_end_margin.end_margin, printer.paper.end_margin - cutouts.overhang)
        packing = pack(sizes, structs.replace(printer.paper, end_margin=ends), cutouts.bleed, cutouts.turn)
        packing = structs.replace(packing, paper=structs.replace(packing.paper, end_margin=printer.paper.end_margin))
        if cutouts.stacked:
            packing = restacked(packing)
        self.cuts += packing.cuts
        self.spared += len(packing.sheets) - fewest_sheets(
            sizes, printer.paper_without_end_margin, cutouts.bleed, cutouts.turn
        )
        faces, backs = self.faces(cutouts.pieces, cutouts.bleed), []
        if self.double_sided:
            backs = [self._side(piece, piece.back, cutouts.bleed) for piece in copies]
        self.pages += impose(faces, packing, self.engine, cutouts.caption, printer.cut_marks, backs, printer.duplex)

    def faces(self, pieces: Sequence[Piece], bleed: float = 0) -> list[Drawing]:
        """The drawn face of each copy of each piece."""
        faces = []
        for piece in pieces:
            face = self._side(piece, piece.face, bleed)
            faces += [face.stamped()] * piece.copies if piece.copies > 1 else [face]
        return faces

    def board(self, board: Board) -> None:
        [art] = self.faces([board.piece])
        self.whole = Page(art.width, art.height, art.shapes)
        tiles = tile_pages(art, board.tiles, board.caption, self.engine)
        self.pages += tiles
        self._hash_pages(board.piece.key, tiles)
        self.spared += board.spared
        edge = self.engine.styles.palette[board.piece.edge] if board.piece.edge else WHITE
        self.large_formats["poster"] = [poster(art, edge)]
        if board.strips:
            self.large_formats["strips"] = tile_pages(art, board.strips, board.caption, self.engine, "Strip")

    def _side(self, piece: Piece, element: Element | None, bleed: float) -> Drawing:
        side = side_of(piece, element, bleed, self.engine)
        if not side.fits or any(font.has_gaps for font in self.engine.styles.fonts.values()):
            self.fit_problems += [
                (piece.name, fit_problem) for fit_problem in fit_problems_in(side.shapes, self._searched)
            ]
        return side

    def _hash_pages(self, key: str, pages: Sequence[Page]) -> None:
        if len(pages) > 1:
            self.page_hashes[key] = tuple(short_hash(page.shapes) for page in pages)
