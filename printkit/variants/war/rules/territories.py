"""Starting regions: one connected territory for each player, equal to within one region, and spread apart."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

from printkit.variants.war.rules.grid import Borders, Cell, connected, distances

Territories = list[set[Cell]]
_ATTEMPTS = 60


def starting_regions(
    borders: Borders, players: int, each: int | None, pinned: Mapping[Cell, int], random: Random
) -> Territories | None:
    """`each` is the regions a player gets, or None to share out the whole map. None if no such split is found."""
    for attempt in range(_ATTEMPTS if len(borders) > 40 else 5 * _ATTEMPTS):
        cores = _cores(borders, players, pinned, random, scatter=attempt > 3 and attempt % 2 == 0)
        if cores is None:
            continue
        size = None if each is None else max(each, *map(len, cores))
        if size == 1:
            return cores
        whole = _grown(cores, borders)
        if _even_out(whole, borders, set(pinned) if size is None else set().union(*cores), size, random):
            return (
                whole
                if size is None
                else [
                    set(list(distances(sorted(core), borders, own))[:size])
                    for core, own in zip(cores, whole, strict=True)
                ]
            )
    return None


def place_mages(territory: Collection[Cell], rivals: Collection[Cell], borders: Borders, mages: int) -> Counter[Cell]:
    """Toward the front, and apart from each other while there are regions to spare."""
    danger = distances(sorted(rivals), borders)
    front = [cell for cell in sorted(territory) if any(other not in territory for other in borders[cell])]
    placed: Counter[Cell] = Counter()
    for _ in range(mages):
        apart = distances(placed, borders)
        choices = sorted(territory)
        placed[min(choices, key=lambda c: (placed[c], c not in front, -min(apart.get(c, 0), 3), danger.get(c, 0)))] += 1
    return placed


def _cores(
    borders: Borders, players: int, pinned: Mapping[Cell, int], random: Random, scatter: bool
) -> Territories | None:
    """Where each territory grows from: its pinned regions joined up, or one region far from all the others."""
    cores: Territories = [{cell for cell, owner in pinned.items() if owner == player} for player in range(players)]
    unplaced = [player for player in range(players) if not cores[player]]
    for player in random.sample(range(players), players):
        if not _join(cores[player], set(borders).difference(*cores), borders, random):
            return None
    for player in unplaced + ([] if scatter else unplaced * 2):
        cores[player] = set()
        free = [cell for cell in borders if not any(cell in core for core in cores)]
        if not free:
            return None
        random.shuffle(free)
        away = [distances(sorted(core), borders) for core in cores if core and not scatter]
        cores[player] = {max(free, key=lambda cell: sorted(steps[cell] for steps in away))}
    return cores


def _join(core: set[Cell], free: Collection[Cell], borders: Borders, random: Random) -> bool:
    while not connected(core, borders):
        piece = distances([min(core)], borders, core)
        steps = distances(piece, borders, {*free, *core})
        cell = next((cell for cell in steps if cell in core and cell not in piece), None)
        if cell is None:
            return False
        while steps[cell]:
            cell = random.choice([other for other in borders[cell] if steps.get(other) == steps[cell] - 1])
            core.add(cell)
    return True


def _grown(cores: Sequence[set[Cell]], borders: Borders) -> Territories:
    """The whole map, with the smallest territory always taking its nearest free region."""
    whole = [set(core) for core in cores]
    taken = set().union(*whole)
    near = [distances(sorted(core), borders) for core in cores]
    edges = [{other for cell in core for other in borders[cell]} for core in cores]
    while growing := [player for player, edge in enumerate(edges) if edge - taken]:
        player = min(growing, key=lambda player: len(whole[player]))
        edges[player] -= taken
        cell = min(edges[player], key=lambda cell: (near[player][cell], cell))
        whole[player].add(cell)
        taken.add(cell)
        edges[player].update(borders[cell])
    return whole


def _even_out(whole: Territories, borders: Borders, fixed: Collection[Cell], size: int | None, random: Random) -> bool:
    """Hand border regions from larger territories to smaller ones, never breaking one in two."""
    owner = {cell: player for player, cells in enumerate(whole) for cell in cells}

    def settled() -> bool:
        sizes = list(map(len, whole))
        return min(sizes) >= size if size else max(sizes) - min(sizes) <= 1

    for _ in range(3 * len(borders)):
        if settled():
            break
        moves = [
            (len(whole[owner[other]]) - len(whole[owner[cell]]), cell, owner[other])
            for cell, others in borders.items()
            for other in others
            if len(whole[owner[other]]) < len(whole[owner[cell]]) and cell not in fixed
        ]
        # Real gains first, then the regions that the taker already surrounds, which keeps territories compact.
        moves.sort(key=lambda m: (m[0] == -1, -sum(owner[n] == m[2] for n in borders[m[1]]) + 2.5 * random.random()))
        move = next((m for m in moves if connected(whole[owner[m[1]]] - {m[1]}, borders)), None)
        if move is None:
            break
        _, cell, taker = move
        whole[owner[cell]].remove(cell)
        whole[taker].add(cell)
        owner[cell] = taker
    return settled()
