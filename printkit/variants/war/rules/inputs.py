"""A kit's inputs, read and checked: the map's outline, its pins (what it fixes in a region) and its card lists."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from msgspec import Struct, field, structs

from printkit.cards.card import Card
from printkit.common import limits
from printkit.common.report import PrintkitError, counted, did_you_mean, listed, quoted, suggesting
from printkit.decks.deck import MAIN, Deck, for_play, load_decks
from printkit.variants.setup import Setup
from printkit.variants.war.kit import RegionOptions, WarKit, WarPlayer
from printkit.variants.war.rules.card_counts import Pile
from printkit.variants.war.rules.exclusions import Exclusions, read_exclusions
from printkit.variants.war.rules.grid import (
    Borders,
    Cell,
    LayoutError,
    borders_of,
    distances,
    parse_layout,
    region_id,
    shape_cells,
)
from printkit.variants.war.rules.owned_collections import OwnedCollection, read_collections
from printkit.variants.war.rules.top_lands import top_colors


class Inputs(Struct, frozen=True):
    borders: Borders
    # The regions listed under [regions]. The next five fields hold what the kit fixes, by region.
    pinned: frozenset[Cell]
    colors: dict[Cell, str]
    lands: dict[Cell, Card]
    names: dict[Cell, str]
    owners: dict[Cell, int]
    decks: dict[Cell, Deck]
    # The hand-built Spellbooks, by index into the players.
    spellbooks: dict[int, Deck]
    eliminated: frozenset[int]
    collections: list[OwnedCollection]
    exclusions: Exclusions
    # The lands that map.lands lists.
    pool: Pile | None
    # Copies that the collections lack, and that are printed instead.
    playtest: Pile = field(default_factory=Counter)

    def hand_built_decks(self) -> dict[Cell, Pile]:
        return {cell: deck.copies(MAIN) for cell, deck in self.decks.items()}

    def hand_built_books(self, players: Sequence[str]) -> dict[str, Pile]:
        return {players[player]: deck.copies(MAIN) for player, deck in self.spellbooks.items()}


def read_inputs(setup: Setup[WarKit]) -> Inputs:
    kit, library = setup.kit, setup.library
    if kit.deal.lands >= kit.deal.deck_size:
        message = f"deal.lands = {kit.deal.lands}: expected fewer than the {kit.deal.deck_size} cards of a deck."
        setup.file.problem(("deal", "lands"), message)
    outline = _outline(setup)
    pins = _pins(setup, outline)
    books = [seat.keys.spellbook if isinstance(seat.keys, WarPlayer) else None for seat in setup.seats]
    built = [*(pin.deck for pin in pins.values()), *books, kit.map.lands]
    read = load_decks(filter(None, (*built, *kit.collection)), setup.files, library)
    played: dict[Path | None, Deck] = {p: for_play(read[p], library, kit.allow_unknown) for p in built if p in read}
    exclusions, owners = read_exclusions(setup), _pinned_owners(setup, pins)
    return Inputs(
        borders=borders_of(outline),
        pinned=frozenset(pins),
        colors={cell: colors for cell, colors in outline.items() if colors},
        lands=_pinned_lands(setup, pins, outline),
        names={cell: pin.name for cell, pin in pins.items() if pin.name},
        owners=owners,
        decks={cell: played[pin.deck] for cell, pin in pins.items() if pin.deck in played},
        spellbooks={i: played[book] for i, book in enumerate(books) if book in played},
        eliminated=_eliminated(setup, owners),
        collections=read_collections(setup, read, exclusions),
        exclusions=exclusions,
        pool=_pool(setup, played[kit.map.lands]) if kit.map.lands in played else None,
    )


def on_new_map(setup: Setup[WarKit], inputs: Inputs) -> Inputs:
    """The inputs with their borders and pinned colours read again, after a change to the kit's map."""
    outline = _outline(setup)
    if not inputs.pinned <= outline.keys():
        raise PrintkitError("The map lacks a region that is under [regions].", setup.file.path)
    colors = {cell: its for cell, its in outline.items() if its}
    return structs.replace(inputs, borders=borders_of(outline), colors=colors)


def _outline(setup: Setup[WarKit]) -> dict[Cell, str]:
    map, file = setup.kit.map, setup.file

    def fault(message: str, rows_below: int = 0) -> PrintkitError:
        line = file.line(("map", "layout" if map.has_layout else "columns"))
        return PrintkitError(message, file.path, line and line + rows_below)

    try:
        drawn = parse_layout(map.layout)
    except LayoutError as error:
        raise fault(f"map.layout has {error}.", error.row + 1) from error
    if not map.has_layout:
        drawn = dict.fromkeys(shape_cells(map.shape, map.rows, map.columns, Random(setup.kit.seed)), "")
    if len(drawn) > limits.REGIONS:
        raise fault(f"The map has {len(drawn):,} regions: the limit is {limits.REGIONS:,}.")
    if len(drawn) < len(setup.seats):
        message = f"The map has {counted(len(drawn), 'region')}, and {len(setup.seats)} players need one each."
        raise fault(f"{message} Make it larger.")
    reached = distances([min(drawn)], borders_of(drawn))
    if apart := [region_id(cell) for cell in drawn if cell not in reached]:
        message = f"The map must be connected, but {listed(apart[:8])} cannot be reached from {region_id(min(drawn))}."
        raise fault(f"{message} Regions join along edges, not at corners.")
    return drawn


def _pins(setup: Setup[WarKit], outline: Iterable[Cell]) -> dict[Cell, RegionOptions]:
    cells = {region_id(cell): cell for cell in sorted(outline)}
    pins = {}
    for written, pin in setup.kit.regions.items():
        cell = cells.get(written.strip().upper())
        if cell is None:
            span = f"{next(iter(cells))} to {next(reversed(cells))}"
            setup.file.problem(("regions", written), f"regions.{written} is not on the map, whose ids run {span}.")
        elif cell in pins:
            setup.file.problem(("regions", written), f"regions.{written} is given twice. Keep one.")
        else:
            pins[cell] = pin
    return pins


def _pinned_lands(setup: Setup[WarKit], pins: dict[Cell, RegionOptions], outline: dict[Cell, str]) -> dict[Cell, Card]:
    found = setup.library.find([pin.land for pin in pins.values() if pin.land])
    lands = {}
    for cell, pin in pins.items():
        if not pin.land:
            continue
        card = found[pin.land]
        if card is None:
            fault = f"a card's name.{suggesting(setup.library.suggestions(pin.land))}"
        elif not top_colors(card):
            fault = "a land that makes at least one colour."
        elif outline[cell] and outline[cell] != top_colors(card):
            fault = f"a land that makes {outline[cell]}, as map.layout says."
        else:
            lands[cell] = card
            continue
        region = region_id(cell)
        setup.file.problem(("regions", region, "land"), f"regions.{region}.land = {quoted(pin.land)}: expected {fault}")
    return lands


def _pinned_owners(setup: Setup[WarKit], pins: dict[Cell, RegionOptions]) -> dict[Cell, int]:
    names = [seat.name for seat in setup.seats]
    index = {name.casefold(): i for i, name in enumerate(names)}
    for cell, pin in pins.items():
        if pin.owner and pin.owner.casefold() not in index:
            region = region_id(cell)
            message = f"regions.{region}.owner = {quoted(pin.owner)}: expected {listed(map(quoted, names), 'or')}."
            setup.file.problem(("regions", region, "owner"), message + did_you_mean(pin.owner, names))
    return {cell: index[pin.owner.casefold()] for cell, pin in pins.items() if pin.owner.casefold() in index}


def _eliminated(setup: Setup[WarKit], owners: dict[Cell, int]) -> frozenset[int]:
    out = [i for i, seat in enumerate(setup.seats) if isinstance(seat.keys, WarPlayer) and seat.keys.eliminated]
    if len(out) == len(setup.seats):
        raise PrintkitError("Every player is eliminated. Leave at least one in.", setup.file.path)
    for cell, owner in owners.items():
        # Once play has begun, the pins say only where a player started.
        if owner in out and "play" not in setup.recorded:
            region, name = region_id(cell), quoted(setup.seats[owner].name)
            message = f"regions.{region}.owner = {name}, who is eliminated. Give it to another player, or to nobody."
            setup.file.problem(("regions", region, "owner"), message)
    return frozenset(out)


def _pool(setup: Setup[WarKit], listing: Deck) -> Pile:
    pool = listing.copies()
    for card in [card for card in pool if not top_colors(card)]:
        reason = "makes no colour" if card.front.is_a("Land") else "is not a land"
        message = f"{card.name} {reason}, so it cannot be a Top Land. Take it off the list."
        setup.report.problem(message, listing.path, listing.line_of(card))
        del pool[card]
    return pool
