"""Where to stand a player's Mages when their places are not given."""

from collections import Counter
from collections.abc import Collection, Mapping

from printkit.variants.war.rules.grid import Borders, Cell, distances

_FAR_ENOUGH = 3


def place_mages(
    territory: Collection[Cell], rivals: Collection[Cell], borders: Borders, mages: int, standing: Mapping[Cell, int]
) -> Counter[Cell]:
    """Place Mages near the front, and apart while there are regions to spare. Those `standing` in `territory` stay."""
    if not territory:
        return Counter()
    danger = distances(sorted(rivals), borders)
    front = [cell for cell in sorted(territory) if any(other not in territory for other in borders[cell])]
    staying = [(rank, cell) for cell in territory for rank in range(standing.get(cell, 0))]
    placed = Counter(cell for _, cell in sorted(staying)[:mages])
    for _ in range(mages - placed.total()):
        apart = distances(placed, borders)
        ranks = {
            cell: (placed[cell], cell not in front, -min(apart.get(cell, 0), _FAR_ENOUGH), danger.get(cell, 0))
            for cell in sorted(territory)
        }
        placed[min(ranks, key=ranks.__getitem__)] += 1
    return placed
