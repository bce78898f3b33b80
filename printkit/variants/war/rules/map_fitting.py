"""Changes to a kit that let too small a collection fill its map. Each is tried before it is offered."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from msgspec import Struct, structs

from printkit.cards.card import COLORS
from printkit.common.remedies import SetKeys
from printkit.common.report import PrintkitError, Report, counted
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.dealer import permanent_shortages
from printkit.variants.war.rules.grid import extent
from printkit.variants.war.rules.inputs import Inputs, on_new_map
from printkit.variants.war.rules.map_plan import judge_hand_built, plan_map, territories_for
from printkit.variants.war.rules.stock import Stock

# Below this, an opening hand is half the deck.
SMALLEST_DECK = 15
_SMALL_DECK = 20
_LONGEST_SHAPE = 3
_TRIALS = 12


class KitChange(Struct, frozen=True):
    """New values for keys under [map] and [deal]."""

    map: dict[str, Any] = {}
    deal: dict[str, Any] = {}


class FitOption(Struct, frozen=True):
    """A change to offer the user, with the number of regions that the map would then have."""

    title: str
    change: KitChange
    regions: int

    def keys(self) -> SetKeys:
        tables = structs.asdict(self.change).items()
        values = tuple((f"{table}.{key}", value) for table, keys in tables for key, value in keys.items())
        return SetKeys(f"{self.title}: {counted(self.regions, 'region')}", values)


def changed(setup: Setup[WarKit], inputs: Inputs, change: KitChange) -> tuple[Setup[WarKit], Inputs]:
    kit = setup.kit
    kit = structs.replace(
        kit, map=structs.replace(kit.map, **change.map), deal=structs.replace(kit.deal, **change.deal)
    )
    setup = structs.replace(setup, kit=kit)
    return setup, on_new_map(setup, inputs) if change.map else inputs


class MapFitter:
    """Searches for other maps and deck sizes that the collection can fill."""

    def __init__(self, setup: Setup[WarKit], inputs: Inputs) -> None:
        self._setup, self._inputs = setup, inputs

    def maps(self) -> list[FitOption]:
        """Options that change the map and keep the size of the decks, the better first."""
        options = []
        if even := self._largest("A smaller map", self._smaller_maps({})):
            options.append(even)
        uneven = self._largest("A map in the collection's own colours", list(self._maps_in_own_colors()))
        # Even colours are worth a somewhat smaller map, but not one of half the size.
        if uneven and (not even or uneven.regions >= 2 * even.regions):
            options.insert(0, uneven)
        return options

    def deals(self) -> list[FitOption]:
        """Options that change the decks: on the same map if that can be done, or else on a smaller one."""
        deal, options = self._setup.kit.deal, []
        if deal.basics == "owned" and (
            free := self._largest("Any basic lands", [KitChange({}, {"basics": "unlimited"})])
        ):
            options.append(free)
        sizes = range(SMALLEST_DECK, deal.deck_size)
        if same_map := self._largest("Smaller decks", [KitChange({}, self._decks_of(size)) for size in sizes]):
            return [*options, same_map]
        for size in (_SMALL_DECK, SMALLEST_DECK):
            title = "Smaller decks on a smaller map"
            if size in sizes and (both := self._largest(title, self._smaller_maps(self._decks_of(size)))):
                return [*options, both]
        return options

    def _largest(self, title: str, changes: Sequence[KitChange]) -> FitOption | None:
        """The last of `changes` that builds. They must be sorted by the number of cards needed, fewest first."""
        affordable = changes[: bisect_left(changes, True, key=self._is_short)]
        for change in reversed(affordable[-_TRIALS:]):
            if regions := self._regions_if_it_builds(change):
                return FitOption(title, change, regions)
        return None

    def _is_short(self, change: KitChange) -> bool:
        try:
            return bool(plan_map(*changed(self._quiet(), self._inputs, change), arranged=False).needs)
        except PrintkitError:
            return False

    def _regions_if_it_builds(self, change: KitChange) -> int:
        try:
            setup, inputs = changed(self._quiet(), self._inputs, change)
            found = plan_map(setup, inputs)
            if found.needs:
                return 0
            judge_hand_built(setup, inputs, found.lands)
            territories_for(setup, inputs)
        except PrintkitError:
            return 0
        return 0 if setup.report.problems else len(inputs.borders)

    def _quiet(self) -> Setup[WarKit]:
        """The set-up with a report of its own, so that a trial tells the user nothing."""
        library, file = copy(self._setup.library), copy(self._setup.file)
        library.report = file.report = Report()
        return structs.replace(self._setup, library=library, file=file)

    def _decks_of(self, size: int) -> dict[str, int]:
        deal = self._setup.kit.deal
        return {"deck_size": size, "lands": min(size - 1, max(1, round(size * deal.lands / deal.deck_size)))}

    def _extents(self) -> list[tuple[int, int]]:
        """The (rows, columns) that fit in the map and keep its pins: the squarest for each area, smallest first."""
        high, wide = extent(self._inputs.borders)
        longest = max(_LONGEST_SHAPE, high / wide, wide / high)
        by_area: dict[int, tuple[int, int]] = {}
        every = [(rows, columns) for rows in range(1, high + 1) for columns in range(1, wide + 1)]
        for rows, columns in sorted(every, key=sum):
            keeps_pins = all(row < rows and column < columns for row, column in self._inputs.pinned)
            if keeps_pins and max(rows / columns, columns / rows) <= longest:
                by_area.setdefault(rows * columns, (rows, columns))
        return [by_area[area] for area in sorted(by_area)]

    def _smaller_maps(self, deal: dict[str, int]) -> list[KitChange]:
        undrawn = {"layout": ""} if self._setup.kit.map.has_layout else {}
        return [KitChange({"rows": rows, "columns": columns, **undrawn}, deal) for rows, columns in self._extents()]

    def _maps_in_own_colors(self) -> Iterator[KitChange]:
        """Maps for a lopsided collection: one-colour regions, in colours as even as its permanents allow."""
        if self._inputs.lands or self._inputs.decks:
            return
        deal, available = self._setup.kit.deal, +Stock(self._quiet(), self._inputs).available
        colors: list[str] = []
        turns = list(COLORS)
        while turns and len(colors) < len(self._inputs.borders):
            color = turns.pop(0)
            if not permanent_shortages(available, [*colors, color], deal.deck_size - deal.lands):
                colors.append(color)
                turns.append(color)
        for rows, columns in self._extents():
            if rows * columns <= len(colors):
                # Bands in colour-wheel order put allies side by side.
                marks = sorted(colors[: rows * columns], key=COLORS.index)
                yield KitChange({"layout": "\n".join(" ".join(marks[row::rows]) for row in range(rows))})
