"""Commands that set the position directly, for a group that played on paper."""

from collections import Counter
from collections.abc import Collection

from printkit.cards.library import Library
from printkit.common.report import PrintkitError, counted
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.mage_placement import place_mages
from printkit.variants.war.rules.messages import pile_words, place_title, region_list
from printkit.variants.war.rules.play.commands import SetRealms, ShiftSpells, StatedRealm
from printkit.variants.war.rules.play.name_lookup import place_named, player_named, region_named
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.play.spells import lying_in, put_in, take_all, take_out


def set_realms(position: Position, command: SetRealms, full_set: int, eliminated: Collection[str]) -> None:
    """Give each named player their stated regions. Other players keep any of theirs that were not given away."""
    if not (command.realms or command.turn):
        raise PrintkitError("Give at least one player's regions, or say whose turn it is.")
    before = position.held.copied()
    owners, stated = _stated(position, command, full_set)
    for cell in position.borders:
        owner = owners.get(cell) or (None if before.owners.get(cell) in stated else before.owners.get(cell))
        if owner in eliminated:
            raise PrintkitError(f"The kit says that {owner} is eliminated. Take that key out, and build, first.")
        if owner != before.owners.get(cell):
            position.hand_over(cell, owner)
    if not position.living:
        raise PrintkitError("That would leave nobody on the map. Give someone a region.")
    said = []
    for name in position.players:
        realm, old = position.held.realm(name), before.camps(name)
        if (camps := stated.get(name)) is None:
            count = old.total() if before.realm(name) else full_set
            camps = place_mages(realm, position.held.owners.keys() - realm, position.borders, count, old)
        for cell in realm:
            position.held.mages[cell] = camps[cell]
        if realm != before.realm(name) or (realm and name in stated):
            said.append(_how_they_stand(position, name))
    position.acted.clear()
    if command.turn:
        position.turn = player_named(position, command.turn)
        if position.turn not in position.living:
            raise PrintkitError(f"{position.turn} has no region, so it cannot be their turn.")
        said.append(f"It is {position.turn}'s turn.")
    elif position.turn and position.turn not in position.living:
        position.pass_turn()
    position.add_entry("note", "", "The map was set as it stood.", *said)


def _how_they_stand(position: Position, name: str) -> str:
    if realm := position.held.realm(name):
        camps = position.held.camps(name)
        mages = f"Mages at {region_list(camps)}" if camps else "no Mage"
        return f"{name} has {counted(len(realm), 'region')}, with {mages}."
    if spells := lying_in(position, name).total():
        return f"{name} is out, and their Spellbook still holds {counted(spells, 'spell')}."
    return f"{name} is out."


def _stated(
    position: Position, command: SetRealms, full_set: int
) -> tuple[dict[Cell, str], dict[str, Counter[Cell] | None]]:
    """Each named region's owner, and each named player's Mages if they are given."""
    owners: dict[Cell, str] = {}
    mages: dict[str, Counter[Cell] | None] = {}
    for realm in command.realms:
        name = player_named(position, realm.player)
        if name in mages:
            raise PrintkitError(f"{name} is given twice. List all their regions at once.")
        for cell in (region_named(position, written) for written in realm.regions):
            if owners.setdefault(cell, name) != name:
                raise PrintkitError(f"{region_id(cell)} is given to both {owners[cell]} and {name}.")
        camps = mages[name] = _camps(position, realm)
        if camps and (strays := [cell for cell in camps if owners.get(cell) != name]):
            raise PrintkitError(f"{name}'s Mages must stand in their own regions, and not in {region_list(strays)}.")
        if camps and (camps.total() > full_set or min(camps.values()) < 0):
            raise PrintkitError(f"{name} may have from 0 to {full_set} Mages. The kit's map.mages sets the most.")
    return owners, mages


def _camps(position: Position, realm: StatedRealm) -> Counter[Cell] | None:
    if realm.mages is None:
        return None
    camps: Counter[Cell] = Counter()
    for written, count in realm.mages.items():
        camps[region_named(position, written)] += count
    return camps


def shift_spells(position: Position, command: ShiftSpells, library: Library) -> None:
    origin, target = place_named(position, command.origin), place_named(position, command.target)
    if origin == target:
        raise PrintkitError(f"Both ends are {place_title(origin)}. Name where the spells were, then where they are.")
    if bool(command.cards) == command.everything:
        raise PrintkitError("Name the spells, or else ask for all of them.")
    cards = take_all(position, origin) if command.everything else take_out(position, [origin], command.cards, library)
    if not cards:
        raise PrintkitError(f"printkit knows of no spell in {place_title(origin)}.")
    put_in(position, target, cards)
    what = counted(cards.total(), "spell") if command.everything else pile_words(cards)
    position.add_entry("spells", "", f"{what} went from {place_title(origin)} to {place_title(target)}.")
