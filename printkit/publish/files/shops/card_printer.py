"""One picture for each side of a card, with all that matters inside the printer's safe area."""

from msgspec import structs

from printkit.common.report import counted, slug
from printkit.drawing.box import Box
from printkit.kit.lengths import INCH
from printkit.layout.content import Cutouts, Piece
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.elements import Element, Paint
from printkit.layout.engine import LayoutEngine
from printkit.layout.packing import Size
from printkit.layout.page import Page
from printkit.layout.painter import Painter
from printkit.pipeline.stages import composed
from printkit.publish.files.png_files import named_pictures
from printkit.publish.files.shops.shop_job import ShopFiles, ShopJob, is_card
from printkit.publish.files.shops.specifications import CardPrinter
from printkit.sheets.card_art import CardPictures
from printkit.sheets.shop_art import plain_back
from printkit.sheets.stat_card import CARD, OVERHANG


def card_printer_files(job: ShopJob, shop: CardPrinter) -> ShopFiles | None:
    cutouts = _without_pictures(job)
    cards = [(piece, item.overhang) for item in cutouts for piece in item.pieces if is_card(piece) and piece.copies]
    if not cards:
        return None
    engine = ElementEngine(job.plan.styles)
    plain = _side(plain_back(job.plan.game), (CARD.w, CARD.h), "accent/solid", OVERHANG, shop, engine)
    sizes = {piece.back: _size(piece) for piece, _ in cards}
    backs = {back: _side(back, size, None, 0, shop, engine) if back else plain for back, size in sizes.items()}
    pictures: dict[str, Page] = {}
    lines, digits = [], max(3, len(str(len(cards))))
    for number, (piece, border) in enumerate(cards, 1):
        copies, stem = piece.copies * job.part.copies, f"{job.stem}-{number:0{digits}}"
        words = slug(piece.name.replace("'s ", " "))
        front = f"{stem}-front-x{copies}-{words}".rstrip("-") + ".png"
        back = f"{job.stem}-back-of-all.png" if len(backs) == 1 else f"{stem}-back.png"
        pictures[front] = _side(piece.face, _size(piece), piece.edge, border, shop, engine)
        pictures[back] = backs[piece.back]
        lines.append(f"{copies} × {piece.name}: {front}, with {back}")
    total = counted(sum(piece.copies for piece, _ in cards) * job.part.copies, "card")
    summary = (
        f"{total}. Each picture is {shop.picture[0]} × {shop.picture[1]} pixels at {shop.dpi} dpi, with its bleed."
    )
    return ShopFiles([summary, "", *lines], named_pictures(list(pictures.items()), shop.dpi))


def _without_pictures(job: ShopJob) -> list[Cutouts]:
    """The job's cut-outs without Scryfall's pictures, which are only for printing at home."""
    if job.plan.pictures == CardPictures():
        return job.cutouts
    job.report.note("Scryfall's pictures are left out of a card printer's files, which have printkit's own designs.")
    plain = composed(structs.replace(job.plan, pictures=CardPictures()), job.part)
    return structs.replace(job, content=plain).cutouts


def _size(piece: Piece) -> Size:
    return piece.width, piece.height


def _side(face: Element, own: Size, edge: Paint | None, border: float, shop: CardPrinter, engine: LayoutEngine) -> Page:
    """One side of a card as a page. `border` is the width of its plain edge, which may lie outside the safe area."""
    painter = Painter(engine, *(pixels * INCH / shop.dpi for pixels in shop.picture))
    middle = painter.box.middle
    room = Box.around(*middle, *(pixels * INCH / shop.dpi for pixels in shop.safe)).inset(-border)
    is_wide = own[0] > own[1]
    size = (room.h, room.w) if is_wide else (room.w, room.h)
    # Laying the card out again at this size keeps its type size. Only a card that is too full for that is shrunk.
    side = engine.boxed(face, *size)
    if not side.fits:
        side = engine.boxed(face, *own)
    if edge:
        painter.rect(painter.box.inset(-1), edge)
    painter.centre(side, middle, 90 if is_wide else 0, min(size[0] / side.width, size[1] / side.height))
    return painter.as_page()
