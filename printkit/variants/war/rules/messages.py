"""Cards, regions and places as messages name them."""

from collections.abc import Iterable, Mapping, Sequence

from printkit.common.report import listed
from printkit.variants.war.rules.card_counts import Pile, SpellPlace, by_name
from printkit.variants.war.rules.grid import Cell, region_id


def copies_of(name: str, count: int) -> str:
    return name if count == 1 else f"{count} {name}"


def each_card(pile: Pile) -> list[str]:
    return [copies_of(name, count) for name, count in by_name(pile).items()]


def card_list(names: Sequence[str]) -> str:
    """Card names as a list in words, separated by semicolons if any name has a comma of its own."""
    return "; ".join(names) if any("," in name for name in names) else listed(names)


def pile_words(pile: Pile) -> str:
    return card_list(each_card(pile))


def region_list(cells: Iterable[Cell], last: str = "and") -> str:
    """Region ids as a list in words. If `cells` maps them to counts, a count is shown as in "C3 (×2)"."""
    counts = cells if isinstance(cells, Mapping) else dict.fromkeys(cells, 1)
    return listed((region_id(c) if counts[c] == 1 else f"{region_id(c)} (×{counts[c]})" for c in sorted(counts)), last)


def mages_of(player: str, count: int) -> str:
    return f"{player}'s Mage" if count == 1 else f"{player}'s {count} Mages"


def place_title(place: SpellPlace) -> str:
    """The name of a place that holds spells: a region's id, or a player's Spellbook."""
    return f"{place}'s Spellbook" if isinstance(place, str) else region_id(place)
