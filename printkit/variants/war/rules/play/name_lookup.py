"""Find the region, player or spell that a command names by an id or a few letters."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from printkit.cards.card import Card
from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.name_prefixes import all_named, one_named
from printkit.common.report import PrintkitError, did_you_mean, listed, quoted
from printkit.variants.war.rules.card_counts import Pile, SpellPlace
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.play.position import Position


def region_named(position: Position, written: str) -> Cell:
    ids = {region_id(cell): cell for cell in position.borders}
    if written.strip().upper() in ids:
        return ids[written.strip().upper()]
    if (cell := one_named(written, position.names, {cell: position.title(cell) for cell in position.names})) is None:
        span = f"The ids run from {next(iter(ids))} to {next(reversed(ids))}."
        raise PrintkitError(f"No region is {quoted(written)}.{did_you_mean(written, position.names.values())} {span}")
    return cell


def player_named(position: Position, written: str) -> str:
    """The player meant by a name, its first letters, or the number that the overview gives them."""
    numbers = {str(number): name for number, name in enumerate(position.players, 1)}
    if written in numbers and written not in position.players:
        return numbers[written]
    if (name := one_named(written, {name: name for name in position.players})) is None:
        raise PrintkitError(f"No player is {quoted(written)}. The players are {listed(position.players)}.")
    return name


def place_named(position: Position, written: str) -> SpellPlace:
    """The region or Spellbook that is meant: tried as a region's id, then as a player, then as a region's name."""
    is_id = written.strip().upper() in map(region_id, position.borders)
    if not is_id and (written.isdecimal() or all_named(written, {name: name for name in position.players})):
        return player_named(position, written)
    return region_named(position, written)


def spells_named(written: Iterable[str], among: Pile, where: str, library: Library | None = None) -> Pile:
    """The spells in `among` that are named. With a `library` any spell may be, for a pile that is not fully known."""
    found: Pile = Counter()
    names = {card: card.name for card in among if among[card] > 0}
    for entry in written:
        count, name = _count_and_name(entry, names)
        card = library.find([name])[name] if library else None
        if not (card := card or one_named(name, names)):
            near = [*names.values(), *(library.suggestions(name) if library else ())]
            fault = f"{quoted(name)} is not a card's full name" if library else f"There is no {quoted(name)} in {where}"
            raise PrintkitError(f"{fault}.{did_you_mean(name, near)}")
        if not card.front.is_spell:
            raise PrintkitError(f"{card.name} is not an instant or sorcery. Only those change hands.")
        found[card] += count
        if library and found[card] > limits.DECK_COPIES:
            raise PrintkitError(f"{found[card]:,} copies of {card.name}: the limit is {limits.DECK_COPIES}.")
        if not library and found[card] > among[card]:
            raise PrintkitError(f"{found[card]:,} copies of {card.name} are named, and {where} has {among[card]}.")
    return found


def _count_and_name(entry: str, names: Mapping[Card, str]) -> tuple[int, str]:
    found = re.fullmatch(r"([1-9][0-9]{0,5}) ?[x×]? +(.+)", entry.strip())
    return (int(found[1]), found[2]) if found and entry not in names.values() else (1, entry)
