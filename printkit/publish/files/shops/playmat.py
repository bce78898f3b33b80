"""A board on a playmat: at its true size if it fits, and else shrunk, as far as it can still be played on."""

import math

import msgspec
from msgspec import Struct, structs

from printkit.common.remedies import set_key
from printkit.common.report import PrintkitError, Problem
from printkit.drawing.box import Box
from printkit.kit.lengths import INCH, MM, describe_sides, parse_length
from printkit.kit.model import Kit
from printkit.kit.toml_file import unwrap
from printkit.layout.content import Board, Piece
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.engine import LayoutEngine
from printkit.layout.page import Page
from printkit.layout.painter import Painter
from printkit.publish.files.png_files import check_pixels, named_pictures
from printkit.publish.files.shops.shop_job import ShopFiles, ShopJob
from printkit.publish.files.shops.specifications import MatPrinter
from printkit.sheets.shop_art import surround
from printkit.sheets.stat_card import CARD

# A suggested size of square is rounded down to a multiple of this.
_STEP = INCH / 32
# At this scale or larger, a board still suits its pieces.
_NEARLY_TRUE = 0.95


class _Outlined(Struct, frozen=True):
    polygon: list[tuple[float, float]]


class _ZoneFacts(Struct, frozen=True):
    """What the manifest says of a board that has zones."""

    zones: list[_Outlined] = []
    smallest_zone_cards: int | None = None


def playmat_files(job: ShopJob, shop: MatPrinter) -> ShopFiles | None:
    board = next((item for item in job.content if isinstance(item, Board)), None)
    if not board:
        return None
    piece, room = board.piece, Box(0, 0, *shop.size).inset(shop.border)
    upright = min(1, room.w / piece.width, room.h / piece.height)
    turned = min(1, room.w / piece.height, room.h / piece.width)
    scale, dpi = max(upright, turned), job.plan.kit.print.dpi
    verdict = _verdict(job, board, scale, room, shop)
    job.report.note(verdict.cause, remedies=verdict.remedies)
    page = _page(piece, scale, turned > upright, shop, ElementEngine(job.plan.styles))
    check_pixels([("playmat", page)], dpi)
    name = f"{job.stem}.png"
    lines = [f"{name} is {describe_sides(*shop.size)} at {dpi} dpi.", verdict.message]
    return ShopFiles(lines, named_pictures([(name, page)], dpi))


def _page(piece: Piece, scale: float, is_turned: bool, shop: MatPrinter, engine: LayoutEngine) -> Page:
    painter = Painter(engine, *shop.size)
    middle = painter.box.middle
    across, down = (piece.height, piece.width) if is_turned else (piece.width, piece.height)
    painter.put(surround(Box.around(*middle, across * scale, down * scale)), painter.box)
    painter.centre(engine.boxed(piece.face, piece.width, piece.height), middle, 90 if is_turned else 0, scale)
    return painter.as_page()


def _verdict(job: ShopJob, board: Board, scale: float, room: Box, shop: MatPrinter) -> Problem:
    """A note on how the board plays at this scale, with any remedy. A board that nobody could play on is refused."""
    name, square = job.part.title.lower(), (board.cell or 0) * scale
    spaces, has_room = _spaces(job, square, scale)
    size = "its true size" if scale == 1 else f"{math.floor(scale * 100)}% of its size"
    said = f"On a playmat the {name} is at {size}, and {spaces}."
    poster = f"{job.part.name}-poster.pdf printed at its true size"
    if not has_room:
        raise PrintkitError(f"{said} No card lies flat there. Make it larger, and have {poster}.")
    if scale >= _NEARLY_TRUE:
        return Problem(f"{said} The kit's pieces fit it.")
    if square >= max(shop.least_square, _least_square(job.plan.kit)):
        matching = f"{square // _STEP * _STEP / INCH:g}in"
        smaller = set_key("Build again with {}, and they match.", "map.square", matching)
        return Problem(f"{said} The kit's pieces are too large for that.", remedies=(smaller,))
    remedy = f"Have {poster}."
    if square:
        remedy = f"Use fewer squares, to bring it within {describe_sides(room.w, room.h)}, or have {poster}."
    if scale * 100 < shop.least_percent:
        raise PrintkitError(f"{said} That is too small to play on. {remedy}")
    return Problem(f"{said} Cards and pieces will overhang their places. {remedy}")


def _spaces(job: ShopJob, square: float, scale: float) -> tuple[str, bool]:
    """A phrase for the size of the board's spaces, and whether they had room for a card before it was shrunk."""
    if square:
        return f"its squares are {square / INCH:.2f} in ({square / MM:.0f} mm)", True
    facts = msgspec.convert(job.plan.facts["game"], _ZoneFacts)
    sides = (tuple(max(axis) - min(axis) for axis in zip(*zone.polygon, strict=True)) for zone in facts.zones)
    width, height = (side * scale / MM for side in min(sides, key=math.prod, default=(CARD.w, CARD.h)))
    what = "its smallest zone spans" if facts.zones else "a place for a card is"
    return f"{what} {width:.0f} × {height:.0f} mm", facts.smallest_zone_cards != 0


def _least_square(kit: Kit) -> float:
    """The smallest size that --square accepts for this game. Infinite if the game has no squares."""
    table = getattr(kit, "map", None)
    keys = {field.name: field.type for field in structs.fields(table)} if table else {}
    bounds = unwrap(keys["square"])[1].extra if "square" in keys else None
    return parse_length(bounds["low"]) if bounds else math.inf
