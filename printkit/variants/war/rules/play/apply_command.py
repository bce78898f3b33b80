"""Carry out a command, or refuse it with the reason."""

from collections import Counter
from collections.abc import Collection

from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.report import PrintkitError, counted
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.messages import pile_words, region_list
from printkit.variants.war.rules.play.battle import attack
from printkit.variants.war.rules.play.commands import (
    AttackRegion,
    CampaignCommand,
    EndEvening,
    EndTurn,
    FortifyRegion,
    MoveMage,
    SetRealms,
    ShiftSpells,
)
from printkit.variants.war.rules.play.corrections import set_realms, shift_spells
from printkit.variants.war.rules.play.name_lookup import region_named
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.play.spells import put_in, take_out


def apply_command(
    position: Position, command: CampaignCommand, library: Library, mages: int, eliminated: Collection[str]
) -> None:
    """Apply a command to `position`, which is unusable if it is refused. `mages` is the most that a player may have."""
    match command:
        case SetRealms():
            set_realms(position, command, mages, eliminated)
        case ShiftSpells():
            shift_spells(position, command, library)
        case EndEvening():
            _end_evening(position)
        case _ if position.winner:
            raise PrintkitError(f"The war is over: {position.winner} has won.")
        case MoveMage():
            _move(position, command)
        case AttackRegion():
            origin, target = _step(position, command)
            if position.held.owners.get(target) == position.turn:
                raise PrintkitError(f"{region_id(target)} is already {position.turn}'s. Move there instead.")
            attack(position, origin, target, command, library)
        case FortifyRegion():
            _fortify(position, command, library)
        case EndTurn():
            ending = position.turn = position.turn or next(iter(position.living), None)
            position.pass_turn()
            position.add_entry("turn", ending or "", f"{ending}'s turn ended.", f"{position.turn} is next.")


def why_no_step(position: Position, cell: Cell) -> str:
    """Why no Mage may move or attack from here now. Empty if one may."""
    region, owner = region_id(cell), position.held.owners.get(cell)
    if not position.held.mages[cell]:
        camps = position.held.camps(position.turn or owner or "")
        where = f" {position.turn or owner}'s are at {region_list(camps)}." if camps else ""
        return f"No Mage is in {region}.{where}"
    if position.turn not in (None, owner):
        return _out_of_turn(position, cell)
    if not position.ready(cell):
        return f"Every Mage in {region} has already moved or attacked this turn."
    return ""


def why_no_fortifying(position: Position, cell: Cell) -> str:
    """Why the region may not be fortified now, or empty if it may. Before the first turn, any starting region may."""
    region, owner = region_id(cell), position.held.owners.get(cell)
    if not owner:
        return f"Nobody owns {region}, so nobody may fortify it."
    if position.turn is None:
        return ""
    if owner != position.turn:
        return _out_of_turn(position, cell)
    if not position.held.mages[cell]:
        return f"{owner} has no Mage in {region}, and so cannot fortify it."
    if position.acted.total():
        return f"Fortifying comes first in a turn, and one of {owner}'s Mages has already moved or attacked."
    return ""


def _out_of_turn(position: Position, cell: Cell) -> str:
    return f"It is {position.turn}'s turn, and {region_id(cell)} is {position.held.owners[cell]}'s. End the turn first."


def _step(position: Position, command: MoveMage | AttackRegion) -> tuple[Cell, Cell]:
    """Check a move or attack, and return its origin and target. The war's first one decides who goes first."""
    origin, target = region_named(position, command.origin), region_named(position, command.target)
    if reason := why_no_step(position, origin):
        raise PrintkitError(reason)
    if target not in position.borders[origin]:
        beside = region_list(position.borders[origin])
        raise PrintkitError(f"{region_id(target)} is not adjacent to {region_id(origin)}, which borders {beside}.")
    position.turn = position.held.owners[origin]
    return origin, target


def _move(position: Position, command: MoveMage) -> None:
    origin, target = _step(position, command)
    player, owner = position.held.owners[origin], position.held.owners.get(target)
    if owner != player:
        whose = f"{owner}'s" if owner else "unowned"
        raise PrintkitError(f"{region_id(target)} is {whose}, and a Mage moves only within its own lands. Attack it.")
    position.held.mages.update({origin: -1, target: 1})
    position.acted[target] += 1
    position.add_entry("move", player, f"{player} moved a Mage from {region_id(origin)} to {position.title(target)}.")


def _fortify(position: Position, command: FortifyRegion, library: Library) -> None:
    cell = region_named(position, command.region)
    if reason := why_no_fortifying(position, cell):
        raise PrintkitError(reason)
    if not (command.put or command.take):
        raise PrintkitError("Name the spells to put into the region, or to take back from it.")
    player, region = position.held.owners[cell], position.title(cell)
    put, taken = take_out(position, [player], command.put, library), take_out(position, [cell], command.take, library)
    put_in(position, cell, put)
    put_in(position, player, taken)
    fortified = f"{player} fortified {region} with {pile_words(put)}." if put else ""
    took_back = f"{player} took {pile_words(taken)} back from {region}." if taken else ""
    position.add_entry("spells", player, fortified, took_back)


def _end_evening(position: Position) -> None:
    if position.evening >= limits.EVENINGS:
        raise PrintkitError(f"The limit for a campaign is {limits.EVENINGS} evenings. Play on within this one.")
    sizes = Counter(position.held.owners.values())
    realms = "; ".join(f"{name} {counted(sizes[name], 'region')}" for name in position.living)
    position.add_entry("turn", "", f"Evening {position.evening} ended: {realms}.")
    position.evening += 1
