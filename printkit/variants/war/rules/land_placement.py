"""Lay Top Lands out so that few borders are opposed.

Lands sorted round the colour wheel are poured over a random landscape, low ground first, which makes rough patches
of allied colours. Random swaps then remove the opposed borders and rough up the patches' edges.
"""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from printkit.cards.card import COLORS
from printkit.variants.war.rules.grid import Borders, Cell, extent

OPPOSING = ("WB", "WR", "UR", "UG", "BG")
_ATTEMPTS = 16
_SWAPS_PER_REGION = 260
# The costs of a border between lands with no colour in common, and with the same colours; an opposed border costs 1.
# Like colours should gather, but a block of one land is dull.
_STRANGERS, _TWINS = 0.05, 0.035


def opposed(one: str, other: str) -> bool:
    return not set(one) & set(other) and any(a + b in OPPOSING or b + a in OPPOSING for a in one for b in other)


def clashes(colors: str, neighbours: Iterable[str]) -> int:
    return sum(1 for other in neighbours if opposed(colors, other))


def opposed_borders(colors: Mapping[Cell, str], borders: Borders) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, others in borders.items() for b in others if a < b and opposed(colors[a], colors[b])]


def place_colors(borders: Borders, pinned: Mapping[Cell, str], lands: Sequence[str], random: Random) -> dict[Cell, str]:
    """The colours of every region. `lands` holds the colours of the lands for the regions that are not pinned."""
    free = [cell for cell in borders if cell not in pinned]
    unavoidable = len(opposed_borders(pinned, {a: tuple(b for b in borders[a] if b in pinned) for a in pinned}))
    best, fewest = dict(pinned), math.inf
    for attempt in range(_ATTEMPTS):
        # Each failure makes the landscape smoother, which leaves more room between opposing colours.
        smoothness = min(1, attempt / 6)
        starts = [dict(pinned) | _poured(free, lands, smoothness, random) for _ in range(2 + 2 * attempt)]
        colors = min(starts, key=lambda start: len(opposed_borders(start, borders)))
        _anneal(colors, free, borders, random)
        count = len(opposed_borders(colors, borders))
        if count < fewest:
            best, fewest = colors, count
        if count <= unavoidable:
            break
    return best


def _poured(cells: Sequence[Cell], lands: Sequence[str], smoothness: float, random: Random) -> dict[Cell, str]:
    if not cells:
        return {}
    height, width = extent(cells)
    span = max(height, width)
    peak = complex(random.uniform(0, width), random.uniform(0, height))
    peak += cmath.rect(span * smoothness * random.uniform(0.2, 0.8), random.uniform(0, math.tau))
    ripples = [(cmath.rect(random.uniform(4, 8) / span, random.uniform(0, 7)), random.uniform(0, 7)) for _ in range(3)]

    def altitude(cell: Cell) -> float:
        at = complex(cell[1] + 0.5, cell[0] + 0.5)
        hills = sum(math.sin((at * wave.conjugate()).real + phase) for wave, phase in ripples)
        return abs(at - peak) + hills * span * (0.11 - 0.07 * smoothness)

    cut, direction = random.randrange(len(COLORS)) + 0.25, random.choice((1, -1))
    by_wheel = sorted(lands, key=lambda colors: direction * ((_hue(colors) - cut) % len(COLORS)))
    return dict(zip(sorted(cells, key=altitude), by_wheel, strict=True))


def _hue(colors: str) -> float:
    """Where the colours sit on the wheel, from 0 for white to 4 for green."""
    mean = sum(cmath.rect(1, COLORS.index(color) * math.tau / len(COLORS)) for color in colors)
    return round(cmath.phase(mean) / math.tau * len(COLORS), 6)


def _anneal(colors: dict[Cell, str], free: Sequence[Cell], borders: Borders, random: Random) -> None:
    kinds = sorted(set(colors.values()))
    cost = [[_border_cost(one, other) for other in kinds] for one in kinds]
    index = {cell: i for i, cell in enumerate(borders)}
    beside = [[index[other] for other in others] for others in borders.values()]
    kind = [kinds.index(colors[cell]) for cell in borders]
    movable = [index[cell] for cell in free]
    swaps = _SWAPS_PER_REGION * len(movable)
    for step in range(swaps):
        a, b = movable[int(random.random() * len(movable))], movable[int(random.random() * len(movable))]
        at_a, at_b = cost[kind[a]], cost[kind[b]]
        if at_a is at_b:
            continue
        change = sum([at_b[kind[n]] - at_a[kind[n]] for n in beside[a] if n != b])
        change += sum([at_a[kind[n]] - at_b[kind[n]] for n in beside[b] if n != a])
        if change <= 0 or random.random() < math.exp(-change / (0.22 * (1 - step / swaps) + 0.02)):
            kind[a], kind[b] = kind[b], kind[a]
    colors.update({cell: kinds[kind[index[cell]]] for cell in free})


def _border_cost(one: str, other: str) -> float:
    if opposed(one, other):
        return 1
    if one == other:
        return _TWINS
    return 0 if set(one) & set(other) else _STRANGERS
