"""A kit's pictures from Scryfall, and how art and its credit are drawn. None is stretched, recoloured or drawn over."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from printkit.cards.printings import Printing, PrintingRequest
from printkit.decks.seats import Seat
from printkit.drawing.box import Box
from printkit.layout.elements import Text
from printkit.layout.painter import Painter
from printkit.reading.pictures import Jpeg

CREDIT_HEIGHT = 8.0
# Faces tend to be near the top of a painting, so only this share of the cropped height comes off the top.
_EYE_LINE = 0.3


class CardArt(Struct, frozen=True):
    photo: Jpeg
    artist: str


class CardPictures(Struct, frozen=True):
    # Pictures of whole cards, by printing and side.
    cards: Mapping[tuple[PrintingRequest, int], Jpeg] = {}
    # Card art, by a deck's file and then by the name of a face or of a token's counter.
    art: Mapping[Path, Mapping[str, CardArt]] = {}
    # The printings that the pictures are from.
    printings: Mapping[PrintingRequest, Printing] = {}

    def art_for(self, seat: Seat) -> Mapping[str, CardArt]:
        return self.art.get(seat.deck.path, {}) if seat.deck else {}


def credit_for(painter: Painter, art: CardArt, width: float) -> str:
    """The fullest credit line that fits `width`, or "" if none does. The art must then not be shown."""
    surnames = " & ".join(artist.split()[-1] for artist in art.artist.split(" & ") if artist.strip())
    for artist, owner in (
        (art.artist, "Wizards of the Coast"),
        (art.artist, "Wizards"),
        (surnames, "Wizards"),
        (surnames, "WotC"),
    ):
        credit = f"{artist} · © {owner}" if artist else f"© {owner}"
        if painter.width_of(Text(credit, "credit")) <= width and painter.can_set(credit):
            return credit
    return ""


def paint_art(painter: Painter, art: CardArt, box: Box, radius: float = 0) -> None:
    """Paints the art so that it fills `box`, and crops what overflows."""
    scale = max(box.w / art.photo.width, box.h / art.photo.height)
    wide, tall = art.photo.width * scale, art.photo.height * scale
    with painter.clipping(box, radius):
        painter.picture(art.photo.data, Box(box.cx - wide / 2, box.y - (tall - box.h) * _EYE_LINE, wide, tall))
