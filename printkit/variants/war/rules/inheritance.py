"""The map and deal of a folder that 0.1.0 built, which kept them only in its manifest."""

from collections.abc import Sequence
from copy import copy
from random import Random

import msgspec
from msgspec import Struct

from printkit.cards.card import COLORS
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.grid import region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.place_names import is_place_name, place_name
from printkit.variants.war.rules.saved import NamedPile, SavedCount, SavedDeal, SavedMap, SavedRealm, SavedRegion

# With fewer of printkit's own place names than this, they say too little about the seed.
_TELLING_NAMES = 3


class _OldRegion(Struct, frozen=True):
    id: str
    name: str
    land: str
    colors: list[str]
    owner: str | None
    mages: SavedCount
    deck: NamedPile


class _OldGame(Struct, frozen=True):
    regions: list[_OldRegion]
    spellbook_size: int
    spellbooks: dict[str, NamedPile]


def inherited_deal(setup: Setup[WarKit], inputs: Inputs) -> tuple[SavedDeal, int] | None:
    """With its Spellbook size. None if there is no such folder, or the kit now asks for another map or seed."""
    try:
        game = msgspec.convert(setup.inherited or setup.past.reseeded.get("game", {}), _OldGame)
    except msgspec.ValidationError:
        return None
    if [region.id for region in game.regions] != list(map(region_id, inputs.borders)):
        return None
    same_seed = _named_by(setup.kit.seed, game.regions)
    if same_seed is False or (same_seed is None and not setup.inherited):
        return None
    owners = [region.owner for region in game.regions if region.owner]
    seated = [seat.name for seat in setup.seats]
    # Spellbooks are in the players' order. Without one for each, the kit's order is the best guide.
    players = list(dict.fromkeys([*game.spellbooks, *owners]))
    if len(players) > len(game.spellbooks):
        players.sort(key=lambda name: seated.index(name) if name in seated else len(seated))
    start = {}
    for name in players:
        own = [region for region in game.regions if region.owner == name]
        start[name] = SavedRealm([region.id for region in own], {region.id: region.mages for region in own})
    map_ = SavedMap(setup.kit.seed, {region.id: SavedRegion(region.name, region.land) for region in game.regions})
    decks = {region.id: region.deck for region in game.regions}
    return SavedDeal(map_, start, decks, game.spellbooks), game.spellbook_size


def _named_by(seed: int, regions: Sequence[_OldRegion]) -> bool | None:
    """The manifest holds no seed, but each seed names the regions in its own way. None if they cannot tell."""
    random, taken, matches = Random(seed), set[str](), 0
    ours = [region for region in regions if is_place_name(region.name) and set() < set(region.colors) <= set(COLORS)]
    for region in ours:
        trial = copy(random)
        # A name that does not match may have been pinned, and then drew nothing.
        if place_name("".join(region.colors), taken, trial) == region.name:
            random, matches = trial, matches + 1
        taken.add(region.name)
    if ours and 2 * matches > len(ours):
        return True
    return False if len(ours) >= _TELLING_NAMES else None
