"""A board as a part: home-printer tiles behind an assembly page, a poster, roll strips and the whole artwork."""

from collections.abc import Callable

from printkit import limits
from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, Drawing, without_text_under
from printkit.drawing.typesetting import SMALLEST
from printkit.kit.lengths import INCH, describe
from printkit.layout.marks import ruler
from printkit.layout.page import Page
from printkit.layout.tile_pages import poster, tile_pages
from printkit.layout.tiles import Tiling, strips, tile
from printkit.report import PrintkitError, counted
from printkit.sheets.frame import GUTTER, Frame, steps
from printkit.sheets.press import Part, Press, Printout
from printkit.sheets.theme import HEADING, UNIT


def board_part(
    name: str, title: str, size: tuple[float, float], draw: Callable[[Press], Drawing], cell: float | None = None
) -> Part:
    """`cell` is the side of the board's squares, if it has a grid that seams can follow."""
    measure = f"{describe(size[0])} × {describe(size[1])}"

    def tiling(press: Press) -> Tiling:
        if max(size) > limits.BOARD_INCHES * INCH:
            raise PrintkitError(
                f"The {name} would be {measure}. The limit is {limits.BOARD_INCHES} in a side, "
                "which is what one PDF page holds. Make it smaller under [map]."
            )
        options = press.kit.print
        return tile(*size, press.paper, options.overlap, cell if options.cut_on_grid else None)

    def printout(press: Press) -> Printout:
        tiles, board, options = tiling(press), draw(press), press.kit.print
        label, type = f"{press.title} · {title}", press.theme.type
        pages = tile_pages(board, tiles, label, type)
        if tiles.count > 1:
            pages.insert(0, _assembly(press, board, tiles, title, measure))
        large = {"poster": [poster(board, WHITE)]}
        if options.roll:
            cut = strips(*size, options.roll, options.margin, options.overlap)
            large["strips"] = tile_pages(board, cut, label, type, "Strip")
        return Printout(pages, whole=board, large_formats=large)

    how = (
        f"{measure}. Print one tile first and check its ruler. Trim each tile on its dashed lines, lay it over its "
        "neighbours and tape it, as the first page shows. Or take the poster to a print shop."
    )
    return Part(name, title, printout, how, check=tiling)


def _assembly(press: Press, board: Drawing, tiles: Tiling, title: str, measure: str) -> Page:
    frame, theme = Frame(press), press.theme
    sketch = frame.sketch()
    area = sketch.box.cut_bottom(112, GUTTER)[1].fitted(board.width, board.height)
    area = Box(area.x, 0, area.w, area.h)
    scale = area.w / board.width
    miniature = Drawing(board.width, board.height, without_text_under(SMALLEST / scale, board.shapes))
    sketch.place(miniature, area.x, area.y, scale)
    for index in range(tiles.count):
        own = tiles.owned(index)
        box = Box(area.x + own.x * scale, area.y + own.y * scale, own.w * scale, own.h * scale)
        sketch.rect(box, None, theme.alert, 0.9)
        size = max(SMALLEST, min(HEADING, tiles.paper.usable[0] * scale / 4))
        sketch.circle((box.cx, box.cy), size * 0.95, WHITE, theme.alert, 0.9)
        sketch.text(str(index + 1), box.cx, box.cy, size, "bold", theme.alert, "center")
    advice = Box(0, area.bottom + GUTTER, frame.width, 94)
    instructions = [
        ("Print at 100%.", "Turn off “fit to page”. Print this page first, and measure the ruler below."),
        ("Trim", "the top and left of each tile along the dashed lines. Tiles at the top or left edge have fewer."),
        ("Lay", "the tiles out in number order, each on the dotted lines of those before it, so the diamonds close."),
        ("Tape", "one row at a time, then join the rows. The labels vanish under the overlap; trim the outside last."),
    ]
    end = steps(sketch, theme, instructions, advice)
    sketch.place(ruler(theme.type), 14, end + UNIT / 2)
    shape = f"{counted(tiles.count, 'tile')}, {tiles.across} across and {tiles.down} down · {measure}"
    return frame.pages(f"{title}: assembly", shape, [sketch.done()])[0]
