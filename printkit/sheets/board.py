"""A board as a part: home-printer tiles behind an assembly page, a poster, roll strips and the whole artwork."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import structs

from printkit.common import limits
from printkit.common.report import PrintkitError, counted
from printkit.drawing.box import Box
from printkit.kit.lengths import INCH, describe_size
from printkit.layout.content import Board, Content, Piece, Sheet
from printkit.layout.elements import Canvas, Element, Grow
from printkit.layout.marks import RULER
from printkit.layout.page import Paper
from printkit.layout.painter import Painter
from printkit.layout.printout import PrinterSettings
from printkit.layout.tiles import Tiling, strips, tile
from printkit.sheets.page import numbered_steps, sheet
from printkit.sheets.part import Part, PartContext

ASSEMBLY = "-assembly"
_LARGEST_NUMBER = 14
_ASSEMBLY = (
    ("Print at 100%.", "Turn off “fit to page”. Print this page first, and measure the ruler below."),
    ("Trim", "the top and left of each tile along the dashed lines. Tiles at the top or left edge have fewer."),
    ("Lay", "the tiles out in number order, each on the dotted lines of those before it, so the diamonds close."),
    ("Tape", "one row at a time, then join the rows. The labels vanish under the overlap; trim the outside last."),
)


def board_part(
    name: str,
    title: str,
    size: tuple[float, float],
    face: Callable[[PartContext], Element],
    cell: float | None = None,
    frame: float = 0,
    reaches: Callable[[Box], bool] | None = None,
    sketch: Element | None = None,
    unframed: Callable[[Paper], Tiling] | None = None,
) -> Part:
    """A board's part. `cell` is the side of its squares, if seams can follow a grid that is `frame` in from the edge.

    For a board that is not a rectangle, `reaches` says whether any of it lies in a box: other tiles are not printed.
    A `sketch` of the same size replaces the board on the assembly page, if the board is too busy for tile numbers.
    If the frame only fills what the tiles leave over, `unframed` tiles the board without it, to count `Board.spared`.
    """
    measure = describe_size(*size)

    def compose(context: PartContext) -> list[Content]:
        if max(size) > limits.BOARD_INCHES * INCH:
            raise PrintkitError(
                f"The {name} would be {measure}. The limit is {limits.BOARD_INCHES} in a side, "
                "which is what one PDF page holds. Make it smaller under [map]."
            )
        options, piece = context.kit.print, Piece(name, f"the {title.lower()}", *size, face(context))

        def tiled(paper: Paper) -> Tiling:
            return tile(*size, paper, options.overlap, cell if options.cut_on_grid else None, frame, reaches)

        tiles = tiled(context.paper)
        spared = tiles.count - (unframed or tiled)(PrinterSettings(context.paper).paper_without_end_margin).count
        roll = strips(*size, options.roll, context.paper.margin, options.overlap) if options.roll else None
        board = Board(piece, f"{context.title} · {title}", tiles, roll, spared, cell)
        return [_assembly(context, board, title, measure, sketch), board] if tiles.count > 1 else [board]

    how = (
        f"{measure}. Print one tile first and check its ruler. Trim each tile on its dashed lines, lay it over its "
        "neighbours and tape it, as the assembly page shows. Or take the poster to a print shop."
    )
    return Part(name, title, compose, how, is_board=True)


def with_one_assembly(part: Part, context: PartContext) -> list[Part]:
    """Splits off the assembly page of a board with several copies as a part of its own, since one page serves all."""

    def only(kind: type[Content], context: PartContext) -> list[Content]:
        return [item for item in part.compose(context) if isinstance(item, kind)]

    # A board that cannot be made reports its error later, when it is drawn.
    with suppress(PrintkitError):
        if part.is_board and part.copies > 1 and only(Sheet, context):
            name, title, how = f"{part.name}{ASSEMBLY}", f"{part.title}: assembly", "One page serves every copy."
            page = structs.replace(part, name=name, title=title, compose=partial(only, Sheet), how=how, copies=1)
            return [page, structs.replace(part, compose=partial(only, Board))]
    return [part]


def _assembly(context: PartContext, board: Board, title: str, measure: str, sketch: Element | None) -> Sheet:
    tiles = board.tiles
    shape = f"{counted(tiles.count, 'tile')}, {tiles.across} across and {tiles.down} down · {measure}"
    shown = structs.replace(board.piece, face=sketch) if sketch else board.piece
    plan = Grow(Canvas(_paint_plan, (shown, tiles)))
    page = sheet(context, f"{board.piece.key}/assembly", f"{title}: assembly", shape, plan, numbered_steps(_ASSEMBLY))
    return structs.replace(page, true_size=RULER)


def _paint_plan(painter: Painter, board: Piece, tiles: Tiling) -> None:
    area = painter.miniature(board.face, (board.width, board.height), painter.box)
    scale = area.w / board.width
    radius = max(5.5, min(_LARGEST_NUMBER, tiles.paper.usable[0] * scale / 4))
    for index, number in tiles.numbers.items():
        own = tiles.owned(index)
        box = Box(area.x + own.x * scale, area.y + own.y * scale, own.w * scale, own.h * scale)
        painter.rect(box, None, "alert", 0.9)
        painter.circle(box.middle, radius, "paper", "alert", 0.9)
        painter.label(str(number), Box.around(*box.middle, 2 * radius, 2 * radius), "tag", "alert", size=radius)
