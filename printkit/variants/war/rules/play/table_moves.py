"""What to move on the table between two states of play, whichever came first."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from printkit.common.report import listed
from printkit.variants.war.rules.card_counts import by_name
from printkit.variants.war.rules.grid import region_id
from printkit.variants.war.rules.messages import card_list, copies_of, mages_of, place_title
from printkit.variants.war.rules.play.position import Position

# When a whole pile moves and has more card names than this, the instruction gives only its size.
_MOST_NAMED = 6


class TablePlacement(Struct, frozen=True):
    """Where the markers, Mages and spells are on the table in one state of play."""

    # Each region's owner, by region id.
    owners: Mapping[str, str | None]
    # The number of Mages, by player and then by region id.
    mages: Mapping[str, Mapping[str, int]]
    # The copies of each spell, by the place's title and then by the card's name.
    spells: Mapping[str, Mapping[str, int]]
    fortified: Sequence[str]


def table_placement(position: Position) -> TablePlacement:
    cells, held = sorted(position.borders), position.held
    spells = {f"{region_id(cell)}'s deck": by_name(position.spells.get(cell, Counter())) for cell in cells}
    spells |= {place_title(name): by_name(position.books.get(name, Counter())) for name in position.players}
    mages = {name: {region_id(cell): count for cell, count in held.camps(name).items()} for name in position.players}
    fortified = [region_id(cell) for cell in cells if +position.spells.get(cell, Counter())]
    return TablePlacement({region_id(cell): held.owners.get(cell) for cell in cells}, mages, spells, fortified)


def table_moves(before: TablePlacement, after: TablePlacement) -> list[str]:
    return [*_mages(before, after), *_markers(before, after), *_spells(before, after), *_towers(before, after)]


def _shifts(before: Mapping[str, int], after: Mapping[str, int]) -> Iterator[tuple[str, str, int]]:
    """The (origin, target, count) moves that turn `before` into `after`. An end is "" if nothing pairs with it."""
    gone, come = Counter(before) - Counter(after), Counter(after) - Counter(before)
    for origin in gone:
        for target in come:
            if count := min(gone[origin], come[target]):
                gone[origin] -= count
                come[target] -= count
                yield origin, target, count
    yield from ((origin, "", count) for origin, count in (+gone).items())
    yield from (("", target, count) for target, count in (+come).items())


def _mages(before: TablePlacement, after: TablePlacement) -> Iterator[str]:
    for player, camps in after.mages.items():
        for origin, target, count in _shifts(before.mages.get(player, {}), camps):
            mages = mages_of(player, count)
            if origin and target:
                yield f"Move {mages} from {origin} to {target}."
            else:
                yield f"Take {mages} at {origin} off the map." if origin else f"Stand {mages} on {target}."


def _markers(before: TablePlacement, after: TablePlacement) -> Iterator[str]:
    changes: dict[tuple[str | None, str | None], list[str]] = {}
    for region, owner in after.owners.items():
        if (earlier := before.owners.get(region)) != owner:
            changes.setdefault((earlier, owner), []).append(region)
    for (earlier, owner), regions in changes.items():
        markers = "marker" if len(regions) == 1 else "markers"
        if owner:
            instead = f", in place of {earlier}'s" if earlier else ""
            yield f"Put {owner}'s {markers} on {listed(regions)}{instead}."
        else:
            yield f"Take {earlier}'s {markers} off {listed(regions)}."


def _towers(before: TablePlacement, after: TablePlacement) -> Iterator[str]:
    if raised := [region for region in after.fortified if region not in before.fortified]:
        yield f"Mark {listed(raised)} as fortified."
    if razed := [region for region in before.fortified if region not in after.fortified]:
        yield f"Take the fortified {'marker' if len(razed) == 1 else 'markers'} off {listed(razed)}."


def _spells(before: TablePlacement, after: TablePlacement) -> Iterator[str]:
    changed = [place for place, pile in after.spells.items() if pile != before.spells.get(place, {})]
    old, new = ({place: each.spells.get(place, {}) for place in changed} for each in (before, after))
    piles: dict[tuple[str, str], dict[str, int]] = {}
    for name in sorted({name for pile in (*old.values(), *new.values()) for name in pile}):
        lay, lies = ({place: pile.get(name, 0) for place, pile in each.items()} for each in (old, new))
        for origin, target, count in _shifts(lay, lies):
            piles.setdefault((origin, target), {})[name] = count
    for (origin, target), pile in piles.items():
        cards = card_list([copies_of(name, count) for name, count in pile.items()])
        if len(pile) > _MOST_NAMED and pile == old.get(origin):
            cards = f"all {sum(pile.values())} spells"
        if origin and target:
            yield f"Move {cards} from {origin} to {target}."
        else:
            yield f"Take {cards} out of {origin}." if origin else f"Put {cards} in {target}."
