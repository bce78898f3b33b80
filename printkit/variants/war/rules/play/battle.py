"""An attack and all that follows from it: spoils, withdrawal, lost Mages, and a player's fall."""

from collections import Counter

from printkit.cards.library import Library
from printkit.common.report import PrintkitError, counted, listed
from printkit.variants.war.rules.campaign import EntryKind
from printkit.variants.war.rules.card_counts import SpellPlace
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.messages import mages_of, pile_words, region_list
from printkit.variants.war.rules.play.commands import AttackOutcome, AttackRegion
from printkit.variants.war.rules.play.name_lookup import region_named
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.play.spells import put_in, take_all, take_out

_OUTCOME_SENTENCES: dict[AttackOutcome, str] = {
    "taken": "{attacker} took {region}.",
    "ceded": "{defender} ceded {region} to {attacker}.",
    "won": "{attacker} won {region} from {defender}.",
    "lost": "{defender} held {region} against {attacker}.",
    "retreated": "{attacker} retreated from {defender} at {region}.",
    "defender-retreated": "{attacker} drove {defender} out of {region}.",
    "drawn": "{attacker} and {defender} drew at {region}, which is now unowned.",
}
_REPULSED = ("lost", "retreated")
_WITH_SPOILS = ("won", "defender-retreated", *_REPULSED)


def outcomes(position: Position, target: Cell) -> list[AttackOutcome]:
    if target not in position.held.owners:
        return ["taken"]
    may_retreat = position.held.mages[target] > 0
    return [each for each in _OUTCOME_SENTENCES if each != "taken" and (may_retreat or each != "defender-retreated")]


def withdrawing(position: Position, origin: Cell, target: Cell, outcome: AttackOutcome) -> Counter[str]:
    """How many Mages of each side must fall back."""
    attacker, defender = _sides(position, origin, target)
    guards = 0 if outcome in _REPULSED else position.held.mages[target]
    return +Counter({attacker: 1 if outcome in (*_REPULSED, "drawn") else 0, defender: guards})


def spell_sources(
    position: Position, origin: Cell, target: Cell, outcome: AttackOutcome
) -> dict[str, list[SpellPlace]]:
    """For each key of an attack that may name spells, the regions and Spellbooks that they can come from."""
    attacker, defender = _sides(position, origin, target)
    is_guarded = position.held.mages[target] > 0
    if outcome == "drawn":
        return {"added": [attacker], "defender_added": [defender]} if is_guarded else {"added": [attacker]}
    if outcome not in _WITH_SPOILS:
        return {}
    # The loser played their region's deck, with its spells, and cards from their Spellbook if a Mage was there.
    places: list[SpellPlace] = [target, defender] if is_guarded else [target]
    if outcome in _REPULSED:
        places = [origin, attacker]
    return {"capture": places, "keep": places} if is_guarded else {"capture": places}


def attack(position: Position, origin: Cell, target: Cell, command: AttackRegion, library: Library) -> None:
    """Carry out an attack. The caller has checked that the Mage may act, and may attack this target."""
    held = position.held
    attacker, defender = _sides(position, origin, target)
    outcome = _outcome(position, target, command)
    _check_spells_named(position, target, outcome, command)
    said = [_OUTCOME_SENTENCES[outcome].format(attacker=attacker, defender=defender, region=position.title(target))]
    said += _spoils(position, origin, target, outcome, command, library)
    falling_back = withdrawing(position, origin, target, outcome)
    asked = _asked_refuges(position, target, list(falling_back), command)
    held.mages[origin] -= 1
    if outcome not in _REPULSED:
        position.hand_over(target, None if outcome == "drawn" else attacker)
    stands = target
    if falling_back[attacker]:
        stands = asked.get(attacker, origin)
        said.append(_withdrew(position, attacker, 1, stands, target, is_chosen=attacker not in asked))
    held.mages[stands] += 1
    position.acted[stands] += 1
    if guards := falling_back[defender]:
        said.append(_drive_out(position, defender, guards, target, asked.get(defender)))
    kind: EntryKind = "taken" if outcome in ("taken", "ceded") else "battle"
    if kind == "battle":
        position.fought |= {origin, target}
    position.add_entry(kind, defender if outcome in _REPULSED else attacker, *said)
    if defender and not held.realm(defender):
        _fall(position, defender, target if outcome == "drawn" else attacker)


def _sides(position: Position, origin: Cell, target: Cell) -> tuple[str, str]:
    """The names of the attacker and the defender. The defender's is empty where nobody owns the target."""
    return position.held.owners[origin], position.held.owners.get(target, "")


def _drive_out(position: Position, defender: str, guards: int, target: Cell, asked: Cell | None) -> str:
    if not (refuges := position.refuges(defender, target)):
        return f"{defender} lost {counted(guards, 'Mage')}, with nowhere to withdraw to."
    refuge = asked or refuges[0]
    position.held.mages[refuge] += guards
    return _withdrew(position, defender, guards, refuge, target, is_chosen=asked is None)


def _outcome(position: Position, target: Cell, command: AttackRegion) -> AttackOutcome:
    possible, region, owner = outcomes(position, target), region_id(target), position.held.owners.get(target)
    outcome = command.outcome or "taken"
    if outcome in possible:
        return outcome
    if not owner:
        raise PrintkitError(f"Nobody owns {region}, so it is taken with no battle. Leave the outcome out.")
    if outcome == "taken":
        raise PrintkitError(f"{region} is {owner}'s. Say how the attack ended: {listed(possible, 'or')}.")
    raise PrintkitError(f"{owner} has no Mage in {region}, and so cannot retreat. Say {listed(possible, 'or')}.")


def _check_spells_named(position: Position, target: Cell, outcome: AttackOutcome, command: AttackRegion) -> None:
    region, defender, is_guarded = (
        region_id(target),
        position.held.owners.get(target, ""),
        position.held.mages[target] > 0,
    )
    if (command.capture or command.keep) and outcome not in _WITH_SPOILS:
        raise PrintkitError(f"Spells are captured only by the winner of a battle, and {region} was {outcome}.")
    if (command.added or command.defender_added) and outcome != "drawn":
        raise PrintkitError(
            "Added spells go back to their Spellbook unless they are captured. Name them only in a draw."
        )
    if command.defender_added and not is_guarded:
        raise PrintkitError(f"{defender} has no Mage in {region}, and so could add no Spellbook cards.")
    if command.keep and not is_guarded:
        message = f"Spells may join a Spellbook only if both sides had a Mage in {region}, and {defender} had none."
        raise PrintkitError(f"{message} Capture them instead, to fortify it.")


def _spoils(
    position: Position, origin: Cell, target: Cell, outcome: AttackOutcome, command: AttackRegion, library: Library
) -> list[str]:
    attacker, defender = _sides(position, origin, target)
    said = []
    if outcome == "drawn":
        fortifying = take_all(position, origin) + take_out(position, [attacker], command.added, library)
        fortifying += take_out(position, [defender], command.defender_added, library)
    else:
        winner = defender if outcome in _REPULSED else attacker
        places = spell_sources(position, origin, target, outcome).get("capture", [target])
        kept = take_out(position, places, command.keep, library)
        # What already fortifies the target stays there anyway, so a copy from the Spellbook must be what is meant.
        fortifying = take_out(position, sorted(places, key=lambda place: place == target), command.capture, library)
        put_in(position, winner, kept)
        if kept:
            said.append(f"{winner}'s Spellbook gained {pile_words(kept)}.")
    put_in(position, target, fortifying)
    if fortifying:
        said.append(f"{region_id(target)} was fortified with {pile_words(fortifying)}.")
    return said


def _asked_refuges(position: Position, target: Cell, players: list[str], command: AttackRegion) -> dict[str, Cell]:
    asked: dict[str, Cell] = {}
    for cell in (region_named(position, written) for written in command.withdraw):
        owner = position.held.owners.get(cell, "")
        if not players:
            raise PrintkitError("No Mage has to withdraw from this attack. Leave the withdrawal out.")
        if owner not in players or cell not in position.borders[target]:
            ways = [f"{name}'s to {region_list(position.refuges(name, target), 'or') or 'nowhere'}" for name in players]
            raise PrintkitError(
                f"Mages cannot withdraw to {region_id(cell)}. They go to a region of their own that borders "
                f"{region_id(target)}: {listed(ways)}."
            )
        if asked.setdefault(owner, cell) != cell:
            raise PrintkitError(f"{owner}'s Mages withdraw together. Name one region for them.")
    return asked


def _withdrew(position: Position, player: str, mages: int, refuge: Cell, target: Cell, is_chosen: bool) -> str:
    others = [cell for cell in position.refuges(player, target) if cell != refuge]
    choice = f", rather than {region_list(others, 'or')}" if is_chosen and others else ""
    return f"{mages_of(player, mages)} withdrew to {region_id(refuge)}{choice}."


def _fall(position: Position, player: str, heir: SpellPlace) -> None:
    put_in(position, heir, take_all(position, player))
    fate = f"went to {heir}" if isinstance(heir, str) else f"now fortifies {region_id(heir)}"
    position.add_entry("out", player, f"{player} is out of the war.", f"Their Spellbook {fate}.")
    if position.winner:
        position.add_entry("out", position.winner, f"{position.winner} has won the war.")
