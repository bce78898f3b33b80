"""Which playtest cards a kit needs: its decks' cards, less those that are owned, with their tokens."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from printkit.cards import names
from printkit.cards.card import Card
from printkit.cards.picture_library import PictureLibrary
from printkit.cards.printings import PrintingRequest, printing_code
from printkit.common.report import counted, did_you_mean, quoted
from printkit.decks.deck import Deck, as_collection, load_decks
from printkit.decks.seats import Seat
from printkit.kit.model import Kit
from printkit.pipeline.playtest_tokens import playtest_tokens
from printkit.sheets.playtest_cards import PlaytestCard
from printkit.sheets.stat_card_parts import deck_order, printed_copies
from printkit.variants.setup import Setup

_MELDS_INTO = re.compile(r"meld them into ([^.]+)")
_Copies = Counter[tuple[Card, PrintingRequest]]


def wants_pictures(kit: Kit) -> bool:
    return kit.cards.pictures and kit.print.ink != "mono"


def chosen_printings(setup: Setup[Any]) -> dict[str, str]:
    """The printings that the kit file chooses, by the name key of each card's first face."""
    chosen, known = {}, setup.library.find_locally(setup.kit.cards.printings)
    for name, written in setup.kit.cards.printings.items():
        chosen[names.key(name.split(" // ")[0])] = code = printing_code(written)
        if not code:
            expected = 'a set\'s code, with or without a collector number, such as "M10 146"'
            message = f"cards.printings has {quoted(written)} for {name}: expected {expected}."
            setup.file.problem(("cards", "printings", name), message)
        elif not known[name]:
            hint = did_you_mean(name, setup.library.suggestions(name))
            message = f"cards.printings names {quoted(name)}, which is no known card.{hint}"
            setup.report.note(message, setup.file.path, setup.file.line(("cards", "printings", name)))
    return chosen


def printings_in(deck: Deck, kit: Kit, chosen: Mapping[str, str]) -> _Copies:
    """A deck's copies to print, by card and printing: the kit's choice, or else the printing on the deck's line."""
    left, copies = printed_copies(deck, kit.cards), _Copies()
    for line in deck.lines:
        if line.card and (count := min(line.entry.count, left[line.card])):
            name = line.card.front.name
            copies[line.card, PrintingRequest(name, chosen.get(names.key(name), line.entry.printing))] += count
            left[line.card] -= count
    return copies


def playtest_cards(
    setup: Setup[Any], seats: Sequence[Seat], dealt: Mapping[Card, int] | None, pictures: PictureLibrary
) -> list[PlaytestCard]:
    """The playtest cards to print. `dealt`, if given, has the cards that the game uses in place of players' decks."""
    kit, library, chosen = setup.kit, setup.library, chosen_printings(setup)
    if dealt is None:
        needed = _Copies()
        for deck in (seat.deck for seat in seats if seat.deck):
            needed += printings_in(deck, kit, chosen)
        lacking = _not_owned(needed, setup)
    else:
        if kit.cards.owned:
            setup.report.note("This game deals from the kit's collection, so cards.owned is not used.")
        found = library.find([card.name for card in dealt], with_text=True)
        requests = {
            card: PrintingRequest(card.front.name, chosen.get(names.key(card.front.name), "")) for card in dealt
        }
        needed = lacking = Counter({(found[card.name] or card, requests[card]): dealt[card] for card in dealt})
    melded = _melded(needed, lacking, setup, chosen)
    needed, lacking = needed + melded, lacking + melded
    own = {names.key(card.name) for card in kit.custom_cards}
    cards: Counter[PlaytestCard] = Counter()
    listed: dict[Card, list[str]] = {}
    for card, request in lacking:
        listed.setdefault(card, []).append(request.code)
    for (card, request), count in sorted(lacking.items(), key=lambda item: deck_order(item[0][0])):
        is_real = card.layout != "unknown" and names.key(card.name) not in own
        has_text = card.is_basic_land or (library.has_text(card) and not card.lacks_a_face)
        pictured = request if is_real and wants_pictures(kit) else None
        cards[PlaytestCard(card, 0, has_text, pictured, listed=tuple(listed[card]) if is_real else ())] += count
    playable = [structs.replace(each, copies=count) for each, count in cards.items()]
    if kit.cards.tokens:
        playable += playtest_tokens(needed, library, pictures, wants_pictures(kit))
    return playable


def _not_owned(needed: _Copies, setup: Setup[Any]) -> _Copies:
    options, report, owned = setup.kit.cards, setup.report, Counter[str]()
    for listing in load_decks([options.owned] if options.owned else [], setup.files, setup.library).values():
        collection = as_collection(listing, report, built_decks=True).copies()
        owned.update({card.name: count for card, count in collection.items()})
        lists_basics = any(card.is_basic_land for card in collection)
        if options.basic_lands is None and not lists_basics and any(card.is_basic_land for card, _ in needed):
            report.note("It lists no basic lands, so they are taken as owned.", listing.path)
            options = structs.replace(options, basic_lands=False)
    lacking = _Copies()
    for (card, request), count in needed.items():
        if not (card.is_basic_land and options.basic_lands is False):
            lacking[card, request] = max(0, count - owned[card.name])
            owned[card.name] = max(0, owned[card.name] - count)
    if options.owned and needed and not report.problems:
        have, total = needed.total() - lacking.total(), counted(needed.total(), "card")
        report.note(f"You own {have:,} of the {total} listed, and lack {lacking.total():,}.", options.owned)
    return +lacking


def _melded(needed: _Copies, lacking: _Copies, setup: Setup[Any], chosen: Mapping[str, str]) -> _Copies:
    """One of each card that a pair melds into, unless both real cards are owned, since their backs show it."""
    halves = {card.name for card, _ in lacking if card.layout == "meld"}
    results = [
        found[1]
        for card, _ in needed
        if (found := _MELDS_INTO.search(card.front.text))
        if card.name in halves or any(half in card.front.text for half in halves)
    ]
    cards = filter(None, setup.library.find(results, with_text=True).values()) if results else ()
    return Counter((card, PrintingRequest(card.name, chosen.get(names.key(card.name), ""))) for card in cards)
