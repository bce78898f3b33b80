"""A random map: water, peaks and crags, marsh, woods, fields and ruins. Each is laid twice, half a turn apart."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable
from random import Random

from printkit.variants.tactics.rules.squares import BLOCKED, OPEN, TERRAINS, MapSpot, Squares, beside
from printkit.variants.tactics.rules.walkable_areas import patches

# Each terrain needs one square, and a second where the first lands when the map is turned half round.
FEWEST_SQUARES = 2 * len(TERRAINS)
# The share of the map that each terrain aims for. They are close, so that no colour's landwalk is favoured.
_SHARES = {"U": 0.095, "R": 0.085, "B": 0.075, "G": 0.105, "W": 0.075}
# A larger map gets more features, and not larger ones, since creatures move no further on it.
_USUAL_AREA, _LARGEST_PATCH = 400, 22
# How far from the middle most paths between two starts run, where the middle is 0 and an edge is 1.
_CONTESTED = 0.58
# The shapes of ruins, as rows and columns from a corner: an angle, a wall with a gate, a yard and a plain wall.
_RUINS: tuple[tuple[MapSpot, ...], ...] = (
    ((0, 0), (0, 1), (0, 2), (1, 0)),
    ((0, 0), (0, 1), (0, 3), (0, 4), (1, 4)),
    ((0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (2, 2)),
    ((0, 0), (0, 1), (0, 2), (0, 3)),
)


def random_squares(columns: int, rows: int, seed: int | str) -> Squares:
    """A random map that has all five terrains, is the same when turned half round, and walls nothing off."""
    if columns * rows < FEWEST_SQUARES:
        raise ValueError(f"A random map needs {FEWEST_SQUARES} squares.")
    land = _Country(columns, rows, Random(f"map {seed}"))
    if min(columns, rows) >= 8:
        land.random.choice((_river, _river, _mere, _lakes))(land)
        for _ in range(land.features):
            _range(land)
            _ruin(land)
    for terrain in _SHARES:
        _spread(land, terrain)
    _tidy(land)
    _complete(land)
    return tuple("".join(land.marks[row, column] for column in range(columns)) for row in range(rows))


class _Country:
    """A random map in the making. Each mark is also laid on its square's twin, half a turn away."""

    def __init__(self, columns: int, rows: int, random: Random) -> None:
        self.columns, self.rows, self.random = columns, rows, random
        self.marks = {(row, column): OPEN for row in range(rows) for column in range(columns)}
        self.features = max(1, round(columns * rows / _USUAL_AREA))

    def twin(self, spot: MapSpot) -> MapSpot:
        return self.rows - 1 - spot[0], self.columns - 1 - spot[1]

    def having(self, marks: str) -> list[MapSpot]:
        return [spot for spot, mark in self.marks.items() if mark in marks]

    def lay(self, mark: str, where: Iterable[MapSpot], over: str = OPEN) -> None:
        for spot in where:
            if self.marks.get(spot, "?") in over:
                self.marks[spot] = self.marks[self.twin(spot)] = mark

    def block(self, where: Iterable[MapSpot], over: str) -> bool:
        """Block these squares unless that would wall something off, and return whether it was done."""
        before = dict(self.marks)
        self.lay(BLOCKED, where, over)
        if len(patches(self.having(OPEN + TERRAINS))) == 1:
            return True
        self.marks = before
        return False

    def outness(self, spot: MapSpot) -> float:
        """How far out a square is: 0 in the middle, and nearly 1 at an edge."""
        return max(abs(2 * spot[0] + 1 - self.rows) / self.rows, abs(2 * spot[1] + 1 - self.columns) / self.columns)

    def clearing(self, within: float = 1) -> MapSpot | None:
        """An open square with room round it, away from its twin, and no further out than `within`."""

        def room(spot: MapSpot) -> float:
            near = ((spot[0] + down, spot[1] + across) for down in range(-3, 4) for across in range(-3, 4))
            free = sum({OPEN: 1, None: 0.3}.get(self.marks.get(other), 0) for other in near)
            return free + 2 * min(6, math.dist(spot, self.twin(spot)))

        free = [spot for spot in self.having(OPEN) if self.outness(spot) <= within]
        return max(self.random.sample(free, min(14, len(free))), key=room, default=None)

    def grow(self, terrain: str, heart: MapSpot, size: int) -> None:
        """Lay up to `size` squares of terrain round `heart`, as a lobed oval that flows round any obstacle."""
        random = self.random
        lie, stretch, lobes = random.uniform(0, math.pi), random.uniform(1.1, 1.45), random.uniform(0, math.tau)
        centre = heart[0] + random.uniform(-0.5, 0.5), heart[1] + random.uniform(-0.5, 0.5)

        def remoteness(spot: MapSpot) -> float:
            turn = math.atan2(spot[0] - centre[0], spot[1] - centre[1]) - lie
            oval = math.hypot(math.cos(turn) / stretch, math.sin(turn) * stretch)
            return math.dist(spot, centre) * oval * (1 + 0.2 * math.sin(3 * turn + lobes))

        edge = [(0.0, heart)]
        while edge and size:
            spot = heapq.heappop(edge)[1]
            if self.marks.get(spot) == OPEN:
                self.lay(terrain, [spot])
                size -= 1
                for other in beside(spot):
                    heapq.heappush(edge, (remoteness(other), other))


def _course(start: tuple[float, float], headings: Iterable[float]) -> list[MapSpot]:
    """The squares under a walk of half a square at each heading, joined edge to edge."""
    y, x = start
    course = [(math.floor(y), math.floor(x))]
    for heading in headings:
        y += math.sin(heading) / 2
        course.append((math.floor(y), math.floor(x)))
        x += math.cos(heading) / 2
        course.append((math.floor(y), math.floor(x)))
    return list(dict.fromkeys(course))


def _river(land: _Country) -> None:
    """Lay a river from the middle to an edge, with a pool. Its twin, half a turn away, completes it."""
    random = land.random
    heading, swing, pace = random.uniform(0, math.pi), random.uniform(0.7, 1.1), random.uniform(0.2, 0.32)
    turns = (heading + swing * math.cos(step * pace) for step in range(4 * (land.columns + land.rows)))
    course = _course((land.rows / 2, land.columns / 2), turns)
    course = course[: next((at for at, spot in enumerate(course) if spot not in land.marks), None)]
    # The two halves must meet along an edge, and not at a corner.
    land.lay("U", [*course, (land.rows // 2, (land.columns - 1) // 2)])
    pool = [spot for spot in beside(random.choice(course[len(course) // 2 :])) if land.marks.get(spot) == OPEN]
    for spot in pool:
        land.grow("U", spot, min(3, len(course) // 4))


def _mere(land: _Country) -> None:
    land.grow("U", (land.rows // 2, land.columns // 2), min(_LARGEST_PATCH, round(len(land.marks) * _SHARES["U"] / 2)))


def _lakes(land: _Country) -> None:
    """Lay a wood or a field in the middle, in place of water. `_spread` adds the lakes later."""
    terrain = land.random.choice("GW")
    land.grow(terrain, (land.rows // 2, land.columns // 2), min(_LARGEST_PATCH, len(land.marks) // 45))


def _range(land: _Country) -> None:
    """Lay a curving ridge of crags with a pass through it, among mountains. It stands where paths will meet it."""
    heart, random = land.clearing(_CONTESTED if land.features == 1 else 1), land.random
    if heart is None:
        return
    steps = min(16, round(math.sqrt(len(land.marks)) * 0.7))

    def ridge() -> list[MapSpot]:
        heading, bend = random.uniform(0, math.tau), random.uniform(-0.08, 0.08)
        start = heart[0] + 0.5 - math.sin(heading) * steps / 4, heart[1] + 0.5 - math.cos(heading) * steps / 4
        return [s for s in _course(start, (heading + bend * n for n in range(steps))) if land.marks.get(s) == OPEN]

    spine = max((ridge() for _ in range(4)), key=len)
    land.lay("R", [*spine, *(other for spot in spine for other in beside(spot))])
    if len(spine) >= 7:
        gap = len(spine) // 2 - random.randrange(2)
        land.block([*spine[: gap - 1][-3:], *spine[gap + 2 :][:3]], "R")


def _spread(land: _Country, terrain: str) -> None:
    """Lay patches of a terrain until it has about its share of the map. Marsh is laid beside water."""
    wanted, random = len(land.marks) * _SHARES[terrain], land.random
    for _ in range(4 * land.features):
        lacking = round((wanted - len(land.having(terrain))) / 2)
        if lacking < min(5, max(1, wanted // 4)):
            return
        shore = [s for water in land.having("U") for s in beside(water) if land.marks.get(s) == OPEN]
        if terrain == "B" and shore:
            heart: MapSpot | None = max(random.choices(shore, k=4), key=lambda s: min(8, math.dist(s, land.twin(s))))
        else:
            heart = land.clearing()
        if heart:
            size = lacking if lacking < 14 else random.choice((lacking, lacking * 3 // 5))
            land.grow(terrain, heart, min(size, random.randint(_LARGEST_PATCH * 2 // 3, _LARGEST_PATCH)))


def _tidy(land: _Country) -> None:
    """Fill pinholes and notches, and clear specks, which would read as mistakes."""
    for spot in land.having(OPEN):
        around = Counter(land.marks[other] for other in beside(spot) if other in land.marks)
        terrains = [mark for mark, _ in around.most_common() if mark in TERRAINS]
        if terrains and (OPEN not in around or around[terrains[0]] == 3):
            land.lay(terrains[0], [spot])
    for terrain in TERRAINS:
        for patch in patches(land.having(terrain + BLOCKED)):
            if len(patch) == 1 and len(land.marks) > 60:
                land.lay(OPEN, patch, terrain)


def _complete(land: _Country) -> None:
    """Give each missing terrain a square from the commonest kind, as a crowded little map may need."""
    for terrain in TERRAINS:
        if not land.having(terrain):
            most = max(OPEN + TERRAINS, key=lambda mark: len(land.having(mark)))
            land.lay(terrain, [land.random.choice(land.having(most))], most)


def _ruin(land: _Country) -> None:
    """Lay a ruin on open ground with a way round it, and near the middle if there is room, where cover matters."""
    random = land.random
    for attempt in range(200):
        row, column = random.randrange(land.rows), random.randrange(land.columns)
        down, across, plan = random.choice((-1, 1)), random.choice((-1, 1)), random.choice(_RUINS)
        if random.random() < 0.5:
            plan = tuple((x, y) for y, x in plan)
        walls = [(row + y * down, column + x * across) for y, x in plan]
        around = {other for spot in walls for other in beside(spot)}
        is_central = land.features > 1 or land.outness(walls[1]) <= _CONTESTED + attempt / 500
        is_clear = all(land.marks.get(spot) == OPEN and land.twin(spot) not in around for spot in around)
        if is_central and is_clear and land.block(walls, OPEN):
            return
