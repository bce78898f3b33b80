"""Which lands go on the map: as many duals as keep the colours even."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from printkit.cards.card import BASIC_LANDS, COLORS, Card
from printkit.variants.war.rules.grid import Borders, Cell
from printkit.variants.war.rules.land_placement import OPPOSING, clashes
from printkit.variants.war.rules.legality import color_words

# The land that stands for each set of colours when the kit lists none.
USUAL_LANDS = {
    **BASIC_LANDS,
    **{"WU": "Tundra", "UB": "Underground Sea", "BR": "Badlands", "RG": "Taiga", "WG": "Savannah"},
    **{"WB": "Scrubland", "UR": "Volcanic Island", "BG": "Bayou", "WR": "Plateau", "UG": "Tropical Island"},
    **{"WUB": "Arcane Sanctum", "UBR": "Crumbling Necropolis", "BRG": "Savage Lands", "WRG": "Jungle Shrine"},
    **{"WUG": "Seaside Citadel", "WBG": "Sandsteppe Citadel", "WUR": "Mystic Monastery", "UBG": "Opulent Palace"},
    **{"WBR": "Nomad Outpost", "URG": "Frontier Bivouac", COLORS: "City of Brass"},
}
ALLIED = ("WU", "UB", "BR", "RG", "WG")
# With duals to spare, some basics are still wanted: they give the map its one-colour heartlands.
_MOST_DUALS = 0.65
_EVEN = 2


def top_colors(card: Card) -> str:
    """The colours that a card makes as a Top Land. Empty if it cannot be one."""
    return card.front.makes if card.front.is_a("Land") else ""


def why_unsuitable(land: Card) -> str:
    """Why printkit would not choose this land as a Top Land, which a defender starts with. Empty if it would."""
    if land.front.makes_several:
        return "can make more than one mana at once"
    return "may not stay in play, or costs another land" if land.front.fleeting else ""


def mana_words(land: Card) -> str:
    """A sentence that says what mana the land makes, for its spare card."""
    colors = top_colors(land)
    if land.front.makes_several:
        return f"Can make more than one mana: {color_words(colors)}."
    makes = f"Makes {color_words(colors, 'or')} mana"
    return f"{makes}, with a drawback." if land.front.fleeting else f"{makes}."


def color_counts(lands: Iterable[str]) -> dict[str, int]:
    counts = Counter("".join(lands))
    return {color: counts[color] for color in COLORS}


def choose_colors(pool: Mapping[str, int], count: int, pinned: Iterable[str], seed: int, all_duals: bool) -> list[str]:
    """The colours of up to `count` lands from the pool. A shorter choice is always the start of a longer one."""
    random, left, chosen = Random(seed), Counter(pool), list(pinned)
    counts, fixed = color_counts(chosen), len(chosen)
    duals = sum(1 for colors in chosen if len(colors) > 1)

    def rank(colors: str) -> tuple[float, ...]:
        is_dual_wanted = all_duals or duals < _MOST_DUALS * (len(chosen) + 1)
        is_too_wide = len(colors) > 3
        is_other_kind = not is_too_wide and (len(colors) > 1) != is_dual_wanted
        crowding = sum(counts[color] for color in colors) / len(colors)
        if colors in OPPOSING or len(colors) > 2:
            crowding += 0.3
        return _unevenness_with(colors, counts), is_too_wide, is_other_kind, crowding, random.random()

    while len(chosen) < fixed + count and (options := sorted(+left)):
        colors = min(options, key=rank)
        left[colors] -= 1
        chosen.append(colors)
        if len(colors) > 1:
            duals += 1
        for color in colors:
            counts[color] += 1
    return chosen[fixed:]


def suit_neighbours(colors: dict[Cell, str], free: Sequence[Cell], borders: Borders, spare: Counter[str]) -> None:
    """Trade lands for spare ones where that saves more opposed borders than it costs in evenness.

    The choice of lands is blind to where pinned ones stand, so arranging alone may not be able to suit them.
    """
    for cell in [*free] * 2:
        now, beside = colors[cell], [colors[other] for other in borders[cell]]
        if not clashes(now, beside):
            continue
        others = color_counts(its for other, its in colors.items() if other != cell)
        options = (now, *sorted(+spare, key=lambda option: (len(option) != 2, option)))
        costs = {option: clashes(option, beside) + _unevenness_with(option, others) for option in options}
        colors[cell] = min(costs, key=costs.__getitem__)
        spare[now] += 1
        spare[colors[cell]] -= 1


def _unevenness_with(colors: str, counts: Mapping[str, int]) -> int:
    """How far colours would be ahead of the rarest, beyond what counts as even, with one more such land."""
    after = [count + 1 if color in colors else count for color, count in counts.items()]
    return sum(max(0, count - min(after) - _EVEN) for count in after)
