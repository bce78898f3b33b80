"""The part that holds playtest cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from printkit.cards.card import Card, Face
from printkit.cards.printings import PrintingRequest
from printkit.kit.model import CardOptions
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element, Paint
from printkit.sheets.card_art import CardPictures
from printkit.sheets.face_view import Stat, printed_stats
from printkit.sheets.part import Part, PartContext
from printkit.sheets.playtest_face import picture_side, playtest_face, text_side
from printkit.sheets.stat_card import CARD, OVERHANG

# Card layouts that have all their faces on the front.
_ONE_SIDED = ("split", "aftermath", "adventure", "flip", "prepare")
StatsOf = Callable[[Face], tuple[Stat, ...]]


class PlaytestCard(Struct, frozen=True):
    card: Card
    copies: int
    has_text: bool
    # The printing whose picture to use, or None to print the card in text.
    printing: PrintingRequest | None = None
    # A hash that tells apart different tokens of one name.
    variety: str = ""
    # The codes of the printings that the lists name, whose pictures would serve for the card in text.
    listed: tuple[str, ...] = ()

    @property
    def sides(self) -> list[tuple[Face, ...]]:
        faces = self.card.faces
        return [faces[:1], faces[1:]] if len(faces) == 2 and self.card.layout not in _ONE_SIDED else [faces]


class _Side(Struct, frozen=True):
    name: str
    face: Element
    edge: Paint | None
    # The value to hash for this side, by which the box knows that it has been printed (see `Piece.says`).
    says: object
    # The same for the other forms of this side that would do in its place (see `Piece.substitutes`).
    substitutes: Sequence[object]


def playtest_part(cards: Sequence[PlaytestCard], stats_of: StatsOf, options: CardOptions) -> Part:
    has_backs = options.second_faces == "behind" and any(len(each.sides) > 1 for each in cards)
    how = "Cut on the marks, and sleeve each in front of a spare card. They are for casual play."
    compose = partial(_playtest_cards, cards, stats_of, has_backs)
    return Part("playtest", "Playtest cards", compose, how, double_sided=has_backs, shared=True)


def _playtest_cards(
    cards: Sequence[PlaytestCard], stats_of: StatsOf, has_backs: bool, context: PartContext
) -> list[Content]:
    pieces = []
    # Cards with backs go first, so that few sheets have anything on both sides.
    for each in sorted(cards, key=lambda each: has_backs and len(each.sides) == 1):
        sides = list(_sides(each, stats_of, context))
        for front, *back in [sides] if has_backs else ([side] for side in sides):
            key = f"playtest/{front.name}/{each.variety}/{each.printing.code if each.printing else ''}"
            says, behind = tuple(side.says for side in (front, *back)), back[0].face if back else None
            name = f"{front.name} {_kind(each.printing if (each.printing, 0) in context.pictures.cards else None)}"
            piece = Piece(key, name, CARD.w, CARD.h, front.face, behind, each.copies, front.edge, says=says)
            substitutes = zip(*(side.substitutes for side in (front, *back)), strict=False)
            pieces.append(structs.replace(piece, substitutes=tuple(substitutes)))
    return [Cutouts(tuple(pieces), "Playtest cards", context.kit.print.bleed, overhang=OVERHANG)]


def _kind(pictured: PrintingRequest | None) -> str:
    """Words that tell a text card from a pictured one in the box, and one printing from another."""
    if not pictured:
        return "playtest card"
    # A Scryfall id means nothing to a player.
    code = "" if "-" in pictured.code else pictured.code.upper()
    return f"picture card ({code})" if code else "picture card"


def _sides(each: PlaytestCard, stats_of: StatsOf, context: PartContext) -> Iterator[_Side]:
    for number, faces in enumerate(each.sides):
        name = " // ".join(face.name for face in faces)
        shown = tuple(playtest_face(face, each.has_text, stats_of(face)) for face in faces)
        footnote = _about_other_side(each.sides[1 - number][0]) if len(each.sides) > 1 else ""
        text = text_side(shown, footnote, each.card.layout == "flip")
        numbers = tuple(stat for face in shown for stat in face.stats)
        # A token's hash omits its text, which may quote whichever card of the decks makes it first.
        in_text = (name, each.variety, each.has_text, numbers) if each.variety else text
        # The hash omits the picture, so that one which comes late or leaves the cache causes no reprint.
        pictured = [(name, each.variety, code) for code in _codes(each, context.pictures)]
        if each.printing and (photo := context.pictures.cards.get((each.printing, number))):
            yield _Side(name, picture_side(photo), photo.border, pictured[0], pictured[1:])
        elif each.printing and each.has_text:
            yield _Side(name, text, None, pictured[0], [*pictured[1:], in_text])
        else:
            # A picture lacks a game's own numbers, and so does not serve for a card that has them.
            yield _Side(name, text, None, in_text, [] if numbers else pictured)


def _codes(each: PlaytestCard, pictures: CardPictures) -> Sequence[str]:
    """The codes under which the box may have this card's picture, with the one that is asked for first."""
    if not each.printing:
        return each.listed
    if not (found := pictures.printings.get(each.printing)):
        return [each.printing.code]
    looser = () if found.answers(each.printing) else (found.set, "")
    return [each.printing.code, found.code, found.id, *looser]


def _about_other_side(face: Face) -> str:
    return f"Other side: {face.name} {printed_stats(face)}".strip()
