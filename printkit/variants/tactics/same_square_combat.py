"""What happens when an attacker ends its move on another creature's square."""

from typing import Literal

from printkit.cards.card import BLOCKS_ONLY_FLYERS, COLOR_NAMES, UNBLOCKABLE, Face

FightEnd = Literal["they fight", "defender chooses", "no fight"]


def same_square(attacker: Face, defender: Face) -> FightEnd:
    if could_block(attacker, defender):
        return "they fight"
    return "defender chooses" if could_block(defender, attacker) else "no fight"


def could_block(blocker: Face, attacker: Face) -> bool:
    """Whether `blocker` alone could block `attacker`, by evasion. "Can't block" is ignored, as the rule says."""
    artifact = blocker.is_a("Artifact")
    qualities = ["everything", "creatures", *map(COLOR_NAMES.get, blocker.colors)]
    if artifact:
        qualities.append("artifacts")
    has_numbers = (blocker.power or "").isdecimal() and (attacker.power or "").isdecimal()
    evades = (
        attacker.has(UNBLOCKABLE),
        attacker.has("menace"),
        attacker.has("flying") and not (blocker.has("flying") or blocker.has("reach")),
        attacker.has("shadow") != blocker.has("shadow"),
        attacker.has("horsemanship") and not blocker.has("horsemanship"),
        attacker.has("fear") and not (artifact or "B" in blocker.colors),
        attacker.has("intimidate") and not (artifact or set(attacker.colors) & set(blocker.colors)),
        attacker.has("skulk") and has_numbers and int(blocker.power or 0) > int(attacker.power or 0),
        blocker.has(BLOCKS_ONLY_FLYERS) and not attacker.has("flying"),
        any(attacker.has(f"protection from {quality}") for quality in qualities),
    )
    return not any(evades)
