"""What a Tactics stat card says about a face."""

from collections.abc import Iterator
from functools import partial

from printkit.cards.card import Card, Face
from printkit.cards.traits import CANT_ATTACK, EVASION
from printkit.report import listed
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.face import FaceView, Reminder, Stat
from printkit.variants.tactics.kit import Distance, TacticsKit
from printkit.variants.tactics.numbers import (
    Number,
    Numbers,
    combat_numbers,
    lives_on_counters,
    needs_crew,
    numbers_for,
    remarks,
)
from printkit.variants.tactics.zone_diagram import Zone, zone_diagram

LABELS = {"move": "Move", "intercept": "Intercept", "spell": "Spell range", "ability": "Ability"}
_MEANINGS = {
    "move": "is power: how far it goes when it attacks.",
    "intercept": "is toughness: it may block a path that comes this close.",
    "spell": "is the mana spent, counted from your avatar.",
    "ability": "range is mana value. Beyond it, the card does not exist.",
}
_REFERENCE = (
    *(Stat(LABELS[kind], meaning, kind, kind) for kind, meaning in _MEANINGS.items()),
    Stat("Upkeep:", "planeswalkers move their mana value; avatars and artifacts, 1 a mana.", "upkeep"),
    Stat("Summon zone:", "1, plus 1 for each card in your void.", "avatar"),
)


def card_style(kit: TacticsKit) -> CardStyle:
    return CardStyle(partial(describe, kit.map.distance), _REFERENCE)


def describe(distance: Distance, card: Card, face: Face) -> FaceView:
    if face.missing:
        return FaceView(stats_of(face))
    numbers = numbers_for(face)
    zones = tuple(
        Zone(
            kind,
            reach,
            f"Range {reach}" + " at X=0" * (value != reach) if kind == "spell" else f"{LABELS[kind]} {value}",
        )
        for kind, value in _shown(face).items()
        if (reach := face.mana_value if kind == "spell" else value) is not None and isinstance(reach, int)
    )
    middle = "avatar" if face.is_spell else ""
    # An enchantment's two ranges have different centres, and the one that lasts is its own.
    zones = tuple(zone for zone in zones if zone.kind != "spell" or face.is_spell)
    diagram = partial(zone_diagram, zones, middle, distance) if zones else None
    return FaceView(stats_of(face), tuple(_reminders(face, numbers, len(card.faces) > 1)), remarks(face), diagram)


def stats_of(face: Face) -> tuple[Stat, ...]:
    if face.missing:
        return tuple(Stat(label, "", kind, kind, write_in=True) for kind, label in LABELS.items())
    counters = lives_on_counters(face)
    stats = [
        Stat(LABELS[kind], "–" if value is None else str(value), kind, kind, counters and kind != "ability")
        for kind, value in _shown(face).items()
    ]
    if isinstance(upkeep := numbers_for(face).upkeep_move, int):
        stats.append(Stat("Upkeep move", str(upkeep), "upkeep"))
    return tuple(stats)


def _shown(face: Face) -> dict[str, Number]:
    numbers, shown = numbers_for(face), {}
    if face.is_a("Creature") or needs_crew(face):
        shown["move"], shown["intercept"] = combat_numbers(face)
    ranges = {"spell": numbers.spell_range, "ability": numbers.ability_range}
    return shown | {kind: value for kind, value in ranges.items() if value is not None}


def _reminders(face: Face, numbers: Numbers, brief: bool) -> Iterator[Reminder]:
    """A card with two faces has room only for what is special about each."""
    if face.is_spell:
        if not face.targeted:
            yield Reminder("Area.", "Affects everything within range of your avatar.")
        elif numbers.extendable:
            yield Reminder("Targeted.", "Count from your avatar. Pay extra mana for +1 range each.")
        else:
            yield Reminder("Targeted.", "Count from your avatar. An instant cannot be overpaid.")
    elif numbers.placement == "spell_range":
        after = "It travels with what it enchants." if face.is_a("Aura") else "It never moves."
        yield Reminder("Targets" if face.targeted else "Placed", f"within spell range of your avatar. {after}")
    elif face.is_a("Land"):
        yield Reminder("Enters", "in your summon zone, one land to a square. Pays for spells from any distance.")
    elif numbers.placement and not brief:
        yield Reminder("Enters", "in your summon zone.")
    if face.is_permanent and not brief and face.power is None:
        yield Reminder("Abilities,", "static ones too, stop at its ability range.")
    if not face.is_spell and not face.is_permanent:
        yield Reminder("No numbers.", "This card does not go on the mat.")
    if face.variable_cost:
        lasting = "its range." if numbers.spell_range is not None else "the range of its spell, not of its abilities."
        yield Reminder("Mana spent decides", lasting)
    if face.is_a("Creature") or needs_crew(face):
        yield from _combat_reminders(face, brief)
    if face.is_a("Planeswalker"):
        yield Reminder("Upkeep.", f"Moves up to {face.mana_value}. It is attacked on its own square.")
    if face.is_a("Artifact"):
        yield Reminder("Upkeep.", "Moves 1 for each mana paid." + " Travels with its bearer." * face.is_a("Equipment"))


def _combat_reminders(face: Face, brief: bool) -> Iterator[Reminder]:
    move, intercept = combat_numbers(face)
    if needs_crew(face):
        yield Reminder("Crewed numbers.", "No move or intercept until it is a creature.")
    if lives_on_counters(face):
        yield Reminder("Counters set its numbers.", "Write in its power and toughness.")
    elif isinstance(move, str) or isinstance(intercept, str):
        yield Reminder("Varies.", "Use its power and toughness as they are now.")
    if face.has("defender") or face.has(CANT_ATTACK):
        yield Reminder("Defender." if face.has("defender") else "Can’t attack.", "It moves only to intercept.")
    elif not brief:
        yield Reminder("Attack:", "show its path, up to its move.")
    if intercept is None:
        yield Reminder("Can’t block,", "so it cannot intercept. It can still be made to fight.")
    elif not brief:
        yield Reminder("Block:", "meet a path that enters its intercept zone.")
    if face.landwalk:
        yield Reminder(f"Landwalk: {listed(face.landwalk)}.", "Within 1 of one, no intercepts or combat damage on it.")
    if face.landhome:
        yield Reminder(f"Landhome: {face.landhome}.", "It moves, intercepts and deals damage only within 1 of one.")
    if evasion := [ability for ability in (*EVASION, "reach") if face.has(ability)]:
        yield Reminder(f"{listed(evasion).capitalize()}.", "Decides who may intercept or fight whom.")
