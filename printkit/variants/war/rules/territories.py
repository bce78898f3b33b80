"""Starting regions: one connected territory for each player, equal to within one region, and spread apart."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from printkit.variants.war.rules.grid import Borders, Cell, connected, distances

Territories = list[set[Cell]]
_ATTEMPTS, _REPAIRS = 60, 12


def starting_regions(
    borders: Borders, players: int, each: int | None, pinned: Mapping[Cell, int], random: Random
) -> Territories | None:
    """Each player's starting regions: `each` apiece, or the whole map if it is None. None if no split is found."""
    for attempt in range(_ATTEMPTS if len(borders) > 40 else 5 * _ATTEMPTS):
        cores = _cores(borders, players, pinned, random, scatter=attempt > 3 and attempt % 2 == 0)
        if cores is None:
            continue
        size = None if each is None else max(each, *map(len, cores))
        if size == 1:
            return cores
        whole = _grown(cores, borders)
        if not _even_out(whole, borders, _fixed(cores, pinned, size), size, random):
            continue
        if size is None:
            return whole
        by_nearness = (list(distances(sorted(core), borders, own)) for core, own in zip(cores, whole, strict=True))
        return [set(cells[:size]) for cells in by_nearness]
    return None


def redivided(
    borders: Borders, before: Territories, each: int | None, pinned: Mapping[Cell, int], random: Random
) -> Territories | None:
    """As `starting_regions`, but the try that changes `before` least. A newcomer's entry in `before` is empty."""
    tries = filter(None, (_redivided(borders, before, each, pinned, random) for _ in range(_REPAIRS)))
    return min(tries, key=lambda after: sum(len(a ^ b) for a, b in zip(after, before, strict=True)), default=None)


def remotest(cells: Iterable[Cell], others: Territories, borders: Borders) -> Cell:
    away = [distances(sorted(other), borders) for other in others if other]
    return max(cells, key=lambda cell: sorted(steps[cell] for steps in away))


def _redivided(
    borders: Borders, before: Territories, each: int | None, pinned: Mapping[Cell, int], random: Random
) -> Territories | None:
    cores = _pinned_to_each(pinned, len(before))
    for core, own in zip(cores, before, strict=True):
        free = set(borders).difference(*cores)
        own_land, nobodys = free & own, free.difference(*before)
        if not any(_join(core, room, borders, random) for room in (own_land, nobodys | own_land, free)):
            return None
    size = None if each is None else max(each, *map(len, cores))
    kept = [_main_part(own.difference(*cores) | core, core, borders) for own, core in zip(before, cores, strict=True)]
    for newcomer in (own for own in kept if not own):
        if free := set(borders).difference(*kept):
            newcomer.add(remotest(random.sample(sorted(free), len(free)), kept, borders))
            continue
        giver = max(kept, key=len)
        edge = [cell for cell in sorted(giver.difference(*cores)) if connected(giver - {cell}, borders)]
        if len(giver) < 2 or not edge:
            return None
        newcomer.add(random.choice(edge))
        giver -= newcomer
    whole = _grown(kept, borders)
    if not _even_out(whole, borders, _fixed(cores, pinned, size), size, random):
        return None
    if size is None:
        return whole
    return [_nearest(*parts, size, borders, random) for parts in zip(cores, kept, whole, strict=True)]


def _pinned_to_each(pinned: Mapping[Cell, int], players: int) -> Territories:
    return [{cell for cell, owner in pinned.items() if owner == player} for player in range(players)]


def _fixed(cores: Territories, pinned: Mapping[Cell, int], size: int | None) -> set[Cell]:
    """The regions that may not change hands. Where the whole map is shared out, a core is only a place to start."""
    return set(pinned) if size is None else set().union(*cores)


def _main_part(cells: set[Cell], core: set[Cell], borders: Borders) -> set[Cell]:
    """The connected piece of `cells` that holds the core, or else the largest piece."""
    if connected(cells, borders):
        return cells
    pieces = [set(distances([cell], borders, cells)) for cell in sorted(core or cells)]
    return max(pieces, key=len)


def _nearest(
    core: set[Cell], kept: set[Cell], whole: set[Cell], size: int, borders: Borders, random: Random
) -> set[Cell]:
    """`size` connected regions of `whole`: all of `core`, and then the nearest, preferring those in `kept`."""
    own = set(core) or {random.choice(sorted(kept & whole or whole))}
    steps = distances(sorted(own), borders)
    while len(own) < size:
        edge = {other for cell in own for other in borders[cell] if other in whole} - own
        own.add(min(edge, key=lambda cell: (cell not in kept, steps[cell], cell)))
    return own


def _cores(
    borders: Borders, players: int, pinned: Mapping[Cell, int], random: Random, scatter: bool
) -> Territories | None:
    """Where each territory grows from: its pinned regions joined up, or one region far from all the others."""
    cores = _pinned_to_each(pinned, players)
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
        cores[player] = {remotest(free, [] if scatter else cores, borders)}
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
    """Grow the cores until they cover the map, with the smallest territory always taking its nearest free region."""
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

    def lead(cell: Cell, taker: int) -> int:
        return len(whole[owner[cell]]) - len(whole[taker])

    def rank(cell: Cell, taker: int) -> tuple[bool, float]:
        """Sort key: moves that narrow a gap, then regions that the taker surrounds, to keep territories compact."""
        surrounding = sum(1 for other in borders[cell] if owner[other] == taker)
        return lead(cell, taker) == 1, 2.5 * random.random() - surrounding

    for _ in range(3 * len(borders)):
        if settled():
            break
        moves = [
            (cell, owner[other])
            for cell, others in borders.items()
            for other in others
            if owner[other] != owner[cell] and cell not in fixed and lead(cell, owner[other]) > 0
        ]
        moves.sort(key=lambda move: rank(*move))
        harmless = ((cell, taker) for cell, taker in moves if connected(whole[owner[cell]] - {cell}, borders))
        if (move := next(harmless, None)) is None:
            break
        cell, taker = move
        whole[owner[cell]].remove(cell)
        whole[taker].add(cell)
        owner[cell] = taker
    return settled()
