"""Counters that stand in for cards on the mat."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs

from printkit.art.avatar_figure import wanderer
from printkit.art.colors import livery_color
from printkit.cards.card import COLORS
from printkit.decks.seats import DeckSet, Seat
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element
from printkit.sheets.markers import FIGURE_CELLS, emblem_face, standing_figure
from printkit.sheets.part import Part, PartContext
from printkit.sheets.stat_card_parts import printed_copies
from printkit.variants.tactics.counter_art import art_face
from printkit.variants.tactics.counter_face import counter_face, twin_face
from printkit.variants.tactics.counter_specs import BLANK, NeededCounter, basic_land, counters_needed
from printkit.variants.tactics.kit import MatOptions

_LARGEST, SMALLEST_COUNTER = 1.25 * INCH, 0.47 * INCH
_SMALLEST_SHARE = 0.7
# For a player with no decklist: basic lands of each type, and blanks with their twins.
_GENERIC_LANDS, _GENERIC_PAIRS = 8, 25
# For a player with a decklist: spare blanks and twins, for copies, stolen cards and whatever the list does not show.
_SPARE_PAIRS = 3
_HOW = "Cut the rows, then sort each row onto the tray as you cut it. Keep each avatar’s strip whole."


def counter_side(mat: MatOptions, printed: Sequence[float]) -> float:
    """A counter's side: a size already printed, if it fits the squares and is not much too small, or a new one."""
    best = max(SMALLEST_COUNTER, min(_LARGEST, mat.square * 0.94))
    return max((side for side in printed if best * _SMALLEST_SHARE <= side <= max(best, mat.square)), default=best)


def counter_parts(seats: Sequence[Seat]) -> list[Part]:
    listed, unlisted = [seat for seat in seats if seat.deck], [seat for seat in seats if seat.set and not seat.deck]
    own = Part("counters", "Counters", partial(_counters, seats), _HOW, "card", shared=True)
    sets = list({seat.set_id: seat for seat in unlisted}.values())
    if len(sets) == len(unlisted):
        return [own]
    how = "One set for each player with no decklist. Players at one table take different colours."
    generic = structs.replace(own, compose=partial(_counters, sets), how=how, copies=-(-len(unlisted) // len(sets)))
    if not listed:
        return [generic]
    own = structs.replace(own, compose=partial(_counters, listed))
    return [own, structs.replace(generic, name="generic-counters", title="Generic counters")]


def _avatar_face(livery: int) -> Element:
    return emblem_face(wanderer(livery_color(livery)), "Avatar")


def _counters(seats: Sequence[Seat], context: PartContext) -> list[Content]:
    pieces = tuple(piece for seat in seats if seat.set for piece in _set_pieces(seat, seat.set, context))
    return [Cutouts(pieces, f"Counters · {context.title}")]


def _set_pieces(seat: Seat, own: DeckSet, context: PartContext) -> Iterator[Piece]:
    # The side is limited so that an avatar's folding strip fits across the paper.
    side = min(own.counter_sides[0], context.paper.usable[0] / FIGURE_CELLS)

    def piece(key: str, name: str, face: Element, copies: int = 1, cells: int = 1) -> Piece:
        # The size is in the key, so that counters printed for another mat are not taken to be out of date.
        key = f"counter/{own.id}/{key}@{side:.1f}"
        return Piece(key, name, side * cells, side, face, copies=copies, deck=own.id)

    figure = standing_figure(_avatar_face(seat.livery), seat.livery, own.name)
    yield piece("avatar", "avatar", figure, cells=FIGURE_CELLS)
    if seat.deck:
        needed = counters_needed(printed_copies(seat.deck, context.kit.cards), own, seat.deck.copies(["commander"]))
    else:
        needed = [NeededCounter(f"{land.name}/0", land, copies=_GENERIC_LANDS) for land in map(basic_land, COLORS)]
    for each in needed:
        form = f"({each.spec.state})" if each.spec.state else ""
        name = " ".join(filter(None, (each.spec.name, "counter", each.number, form)))
        livery = None if each.is_given else seat.livery
        plain = piece(each.key, name, counter_face(each.spec, each.number, livery), each.copies)
        if art := context.pictures.art_for(seat).get(each.spec.name):
            yield structs.replace(plain, face=art_face(each.spec, each.number, livery, art), says=(plain.face, None))
        else:
            yield plain
    for count in range(1, (_SPARE_PAIRS if seat.deck else _GENERIC_PAIRS) + 1):
        # A spare's number starts with S, to tell it from the deck's own numbers.
        number = f"S{count}" if seat.deck else str(count)
        yield piece(f"blank/{count}", f"blank counter {number}", counter_face(BLANK, number, seat.livery))
        yield piece(f"twin/{count}", f"twin of blank counter {number}", twin_face(number, seat.livery))
