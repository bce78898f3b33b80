"""The playtest cards and Scryfall's card pictures, for a kit that asks for them."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from printkit.cards import names
from printkit.cards.picture_library import OFFLINE, PictureLibrary
from printkit.cards.printings import Printing, PrintingRequest
from printkit.common.remedies import run
from printkit.common.report import Report, counted, listed_briefly
from printkit.decks.seats import Seat
from printkit.pipeline.playtest_cards import chosen_printings, playtest_cards, printings_in, wants_pictures
from printkit.pipeline.playtest_tokens import made_by
from printkit.reading.pictures import Jpeg
from printkit.sheets.card_art import CardArt, CardPictures
from printkit.sheets.part import Part
from printkit.sheets.playtest_cards import PlaytestCard, playtest_part
from printkit.sheets.stat_card import CARD
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup

# A picture whose aspect ratio differs from a card's by more than this fraction is not of a whole card.
_SHAPE_TOLERANCE = 0.04


def real_cards(setup: Setup[Any], variant: Variant[Any], game: Game) -> tuple[list[Part], CardPictures]:
    kit, report, library = setup.kit, setup.report, PictureLibrary(setup.library)
    if kit.cards.pictures and not wants_pictures(kit):
        report.note(
            "Scryfall's pictures may not be recoloured, so mono ink prints cards in text, and pieces without art."
        )
    cards = playtest_cards(setup, game.seats, game.playtest, library) if kit.cards.playtest else []
    if kit.cards.playtest and not cards:
        has_decks = game.playtest is not None or any(seat.deck for seat in game.seats)
        report.note("No playtest card is needed." if has_decks else "There is no deck to print playtest cards for.")
    report.stop_if_problems()
    whole = _whole_cards(cards, library, report) if wants_pictures(kit) else {}
    _note_missing_text([each for each in cards if (each.printing, 0) not in whole], report)
    art = _art(setup, game.seats, library) if wants_pictures(kit) and "cards" in variant.parts else {}
    return [playtest_part(cards, variant.stats_of, kit.cards)] if cards else [], CardPictures(whole, art, library.found)


def _whole_cards(
    cards: Sequence[PlaytestCard], library: PictureLibrary, report: Report
) -> dict[tuple[PrintingRequest, int], Jpeg]:
    pictured = {each.printing: each for each in cards if each.printing}
    printings = library.printings(pictured)
    _note_other_printings(printings, report)
    sides = {
        (request, side): faces[0].name for request, each in pictured.items() for side, faces in enumerate(each.sides)
    }
    addresses = {
        (request, side): printings[request].sides[side].whole
        for request, side in sides
        if _has_side(printings, request, side)
    }
    found = _fetched(sides, addresses, {request for request, _ in sides} - printings.keys(), library)
    for key, photo in found.items():
        if isinstance(photo, Jpeg) and abs(photo.width / photo.height * CARD.h / CARD.w - 1) > _SHAPE_TOLERANCE:
            found[key] = "the picture is not the shape of a card"
    # A token that is known only from its maker's text has no printing.
    unlisted = OFFLINE if library.is_offline else "Scryfall does not list the token"
    tokens = ((each.card.name, unlisted) for each in cards if each.variety and not each.printing)
    _note_failures([*((sides[key], photo) for key, photo in found.items()), *tokens], "Printed in text", report)
    return {key: photo for key, photo in found.items() if isinstance(photo, Jpeg)}


def _art(setup: Setup[Any], seats: Sequence[Seat], library: PictureLibrary) -> dict[Path, dict[str, CardArt]]:
    chosen, own = chosen_printings(setup), {names.key(card.name) for card in setup.kit.custom_cards}
    decks = {
        seat.deck.path: {
            card: request
            for card, request in reversed(printings_in(seat.deck, setup.kit, chosen))
            if not card.is_basic_land and card.layout != "unknown" and names.key(card.name) not in own
        }
        for seat in seats
        if seat.deck
    }
    requests = dict.fromkeys(request for cards in decks.values() for request in cards.values())
    printings = library.printings(requests)
    _note_other_printings(printings, setup.report)
    made = made_by(list(printings.values()), library)
    # The printing and side that supply the art, by deck file and the name on a piece.
    places: dict[tuple[Path, str], tuple[PrintingRequest, int]] = {}
    for path, cards in decks.items():
        tokens: dict[str, dict[str, Printing]] = {}
        for card, request in cards.items():
            sides = len(printings[request].sides) if request in printings else 0
            places |= {(path, face.name): (request, side) for side, face in enumerate(card.faces[: sides or 1])}
            for token in (made[id] for id in (printings[request].makes if sides else ()) if id in made):
                tokens.setdefault(f"{token.record.faces[0].name} token", {})[token.record.identity] = token
        # A counter does not say which of several tokens of its name it is, so those have no art.
        for name, (token, *others) in ((name, list(alike.values())) for name, alike in tokens.items()):
            if token.sides and not others:
                printings[request := PrintingRequest("", token.id)] = token
                places[path, name] = request, 0
    sides_wanted = {place: name for (_, name), place in places.items()}
    shown = {place: printings[place[0]].sides[place[1]] for place in sides_wanted if _has_side(printings, *place)}
    found = _fetched(
        sides_wanted, {place: side.art for place, side in shown.items()}, requests - printings.keys(), library
    )
    _note_failures(
        ((sides_wanted[place], photo) for place, photo in found.items()), "Printed without art", setup.report
    )
    art: dict[Path, dict[str, CardArt]] = {}
    for (path, name), place in places.items():
        if isinstance(photo := found[place], Jpeg):
            art.setdefault(path, {})[name] = CardArt(photo, shown[place].artist)
    return art


def _has_side(printings: Mapping[PrintingRequest, Printing], request: PrintingRequest, side: int) -> bool:
    return request in printings and side < len(printings[request].sides)


def _fetched(
    sides: Iterable[tuple[PrintingRequest, int]],
    addresses: Mapping[tuple[PrintingRequest, int], str],
    unknown: set[PrintingRequest],
    library: PictureLibrary,
) -> dict[tuple[PrintingRequest, int], Jpeg | str]:
    """For each side of a card, its picture or the reason why there is none."""
    photos = library.pictures(dict.fromkeys(addresses.values()))
    found: dict[tuple[PrintingRequest, int], Jpeg | str] = {}
    for side in sides:
        if side in addresses:
            found[side] = photos[addresses[side]]
        elif side[0] in unknown:
            found[side] = OFFLINE if library.is_offline else "Scryfall does not have the card"
        else:
            found[side] = "Scryfall has no picture yet"
    return found


def _note_failures(pictures: Iterable[tuple[str, Jpeg | str]], outcome: str, report: Report) -> None:
    by_reason: dict[str, dict[str, None]] = {}
    for name, reason in pictures:
        if isinstance(reason, str):
            by_reason.setdefault(reason, {})[name] = None
    for reason, cards in by_reason.items():
        report.note(f"{outcome}, because {reason}: {'; '.join(sorted(cards))}.")


def _note_other_printings(printings: Mapping[PrintingRequest, Printing], report: Report) -> None:
    if others := [(request, printing) for request, printing in printings.items() if not printing.answers(request)]:
        swaps = [f"{printing.code.upper()} for {request.name} ({request.code.upper()})" for request, printing in others]
        report.note(f"Scryfall lacks {counted(len(swaps), 'printing')}, so these stand in: {listed_briefly(swaps)}.")


def _note_missing_text(cards: Sequence[PlaytestCard], report: Report) -> None:
    if blank := sorted({each.card.name for each in cards if not each.has_text}):
        message = f"The rules text of {counted(len(blank), 'card')} is not known, and is left to write in"
        report.note(f"{message}: {'; '.join(blank)}.", remedies=[run("To fetch it, {}.", "cards sync")])
