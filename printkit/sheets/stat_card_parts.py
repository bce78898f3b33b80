"""Each player's deck as stat cards, with their backs, and as sleeve strips."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from printkit.art.colors import livery_color
from printkit.art.ornaments import flourish
from printkit.art.patterns import pattern
from printkit.cards.card import Card, Face
from printkit.decks.deck import MAIN, PLAYED, Deck
from printkit.decks.entries import Section
from printkit.decks.seats import Seat
from printkit.kit.lengths import MM
from printkit.kit.model import CardOptions
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element, Grow, Panel, Picture, Sized, Text, column, row
from printkit.sheets.face_view import Describe, FaceView, Reminder, Stat, legend_line, stat_row
from printkit.sheets.owner_edge import edged, livery_edge, owner_name
from printkit.sheets.part import Part, PartContext
from printkit.sheets.stat_card import CARD, OVERHANG, card_faces

TYPE_ORDER = ("Creature", "Planeswalker", "Battle", "Instant", "Sorcery", "Artifact", "Enchantment", "Land", "Other")
_STRIP = (CARD.w, 22 * MM)
_SWATCH, _OWNER, _LOGO, _ICON = (18.0, 7.0), 40.0, (44.0, 26.0), 13.0


class CardStyle(Struct, frozen=True):
    """A variant's settings for stat cards: which cards get one, and what they show."""

    describe: Describe
    # The quick reference on the backs. A stat's value is its explanation.
    reference: tuple[Stat, ...]
    wanted: Callable[[Card], bool] = lambda card: True
    # Whether a card's stat card would add nothing of its own, so that it is printed only on request.
    is_plain: Callable[[Card], bool] = lambda card: False
    # The reminder that a face gains when it is its deck's commander.
    as_commander: Callable[[Face], Reminder | None] = lambda face: None


def deck_order(card: Card) -> tuple[int, int, str]:
    return TYPE_ORDER.index(card.front.main_type), card.front.mana_value, card.name


def _printed_sections(options: CardOptions) -> tuple[Section, ...]:
    return PLAYED if options.sideboard else (*MAIN, "companion")


def printed_copies(deck: Deck, options: CardOptions) -> Counter[Card]:
    copies = deck.copies(_printed_sections(options))
    return Counter({card: copies[card] for card in sorted(copies, key=deck_order)})


def card_parts(seats: Sequence[Seat], style: CardStyle, options: CardOptions, are_optional: bool = False) -> list[Part]:
    """The parts for stat cards and sleeve strips, or no parts if no deck has a card to print."""
    cards = (card for seat in seats if seat.deck for card in seat.deck.copies(_printed_sections(options)))
    if not any(_is_printed(card, style, options) for card in cards):
        return []
    how = "Cut on the marks. They are card size, so they fit sleeves."
    cards_part = Part("cards", "Stat cards", partial(_cards, seats, style), how, "card", shared=True)
    parts = [structs.replace(cards_part, double_sided=options.backs, optional=are_optional)]
    if options.strips:
        how = "Cut out, and slide each in front of its card's art."
        parts.append(Part("strips", "Sleeve strips", partial(_strips, seats, style), how, shared=True))
    return parts


def _chosen(seats: Sequence[Seat], style: CardStyle, options: CardOptions) -> Iterator[tuple[Seat, Card, int, int]]:
    """Each card to print, as its seat, the card, its copies in all and its copies in the main deck."""
    for seat in seats:
        if seat.deck:
            main = seat.deck.copies(MAIN)
            for card, count in printed_copies(seat.deck, options).items():
                if _is_printed(card, style, options):
                    yield seat, card, count, main[card]


def _is_printed(card: Card, style: CardStyle, options: CardOptions) -> bool:
    if not style.wanted(card):
        return False
    if card.is_basic_land and options.basic_lands is not None:
        return options.basic_lands
    has_text = options.rules_text and not card.is_basic_land and any(face.text for face in card.faces)
    return has_text or not style.is_plain(card)


def _as_commander(style: CardStyle, card: Card, face: Face) -> FaceView:
    view = style.describe(card, face)
    reminder = style.as_commander(face) if face is card.front else None
    return structs.replace(view, reminders=(reminder, *view.reminders)) if reminder else view


def _tag(number: int | None, count: int, in_main: int) -> str:
    words = [f"×{in_main}"] if in_main else []
    if count > in_main:
        words.append(f"side ×{count - in_main}")
    if number:
        words.insert(0, f"no. {number}" if count > in_main else f"counter {number}")
    return " · ".join(words)


def _cards(seats: Sequence[Seat], style: CardStyle, context: PartContext) -> list[Content]:
    return [stat_cards(seats, style, context)]


def stat_cards(seats: Sequence[Seat], style: CardStyle, context: PartContext) -> Cutouts:
    options, pieces = context.kit.cards, []
    back = reference_back(context.game, style.reference) if options.backs else None
    commanders = {seat.name: seat.deck.copies(["commander"]) for seat in seats if seat.deck}
    for seat, card, count, in_main in _chosen(seats, style, options):
        describe = partial(_as_commander, style) if card in commanders[seat.name] else style.describe
        tag = _tag(seat.set.numbers.get(card.name) if seat.set else None, count, in_main)
        plain, art = card_faces(card, describe, options.rules_text, {}), context.pictures.art_for(seat)
        pictured = card_faces(card, describe, options.rules_text, art) if art else plain
        for number, (face, bare) in enumerate(zip(pictured, plain, strict=True), 1):
            front = edged(face, seat.livery, seat.owner, tag)
            says = (edged(bare, seat.livery, seat.owner, tag), back) if art else ()
            key, name = f"card/{seat.set_id or seat.name}/{card.name}/{number}", seat.named(f"{card.name} card")
            copies, edge = count if options.per_copy else 1, livery_edge(seat.livery)
            pieces.append(Piece(key, name, CARD.w, CARD.h, front, back, copies, edge, seat.set_id, says))
    return Cutouts(tuple(pieces), f"Stat cards · {context.title}", context.kit.print.bleed, overhang=OVERHANG)


def reference_back(game: str, reference: Sequence[Stat]) -> Element:
    title = column(Text(game, "heading", lines=1), Text("Quick reference", "flavour"))
    rules = (legend_line(stat, _ICON, "small") for stat in reference)
    content = column(row(Grow(title), Picture(*_LOGO)), flourish(), *(Grow(rule, valign="middle") for rule in rules))
    return Panel(Panel(content, "card_back"), "card_margin")


def _strips(seats: Sequence[Seat], style: CardStyle, context: PartContext) -> list[Content]:
    pieces = (
        Piece(
            f"strip/{seat.set_id or seat.name}/{card.name}/{number}",
            seat.named(f"{face.name} strip"),
            *_STRIP,
            _strip(card, face, seat, style.describe),
            copies=count,
            deck=seat.set_id,
        )
        for seat, card, count, _ in _chosen(seats, style, context.kit.cards)
        for number, face in enumerate(card.faces, 1)
    )
    return [Cutouts(tuple(pieces), f"Sleeve strips · {context.title}")]


def _strip(card: Card, face: Face, seat: Seat, describe: Describe) -> Element:
    view = describe(card, face)
    owner = Sized(owner_name(seat.owner, "tag", livery_color(seat.livery)), _OWNER)
    head = row(Grow(Text(face.name, "name_small", lines=1)), pattern(seat.livery, *_SWATCH), owner, gap="tight")
    numbers = stat_row(view.stats, "figure")
    return Panel(column(head, numbers, Grow(Text(" · ".join(view.remarks), "note")), gap="tight"), "card_title")
