"""What a Tactics stat card says about a face."""

from collections.abc import Iterator
from functools import partial

from printkit.cards.card import CANT_ATTACK, CANT_BLOCK, UNREAD, Card, Face, Form
from printkit.cards.power_toughness import form_title, leading_form, lives_on_counters, other_forms, size_is_unknown
from printkit.common.report import listed
from printkit.sheets.face_view import FaceView, Reminder, Stat
from printkit.sheets.stat_card_parts import CardStyle
from printkit.variants.tactics.kit import Distance, TacticsKit
from printkit.variants.tactics.numbers import (
    BY_MANA,
    Number,
    Numbers,
    blocking,
    combat_numbers,
    form_range,
    form_words,
    numbers_for,
    remarks,
)
from printkit.variants.tactics.range_chart import range_chart
from printkit.variants.tactics.range_outlines import ZoneRange

LABELS = {"move": "Move", "intercept": "Intercept", "spell": "Spell range", "ability": "Ability"}
_MEANINGS = {
    "move": "is power: how far it goes when it attacks.",
    "intercept": "is toughness: it may block a path this close, if Magic allows the block.",
    "spell": "is the mana spent, counted from your avatar.",
    "ability": "range is mana value. Beyond it, the card does not exist.",
}
_EVASION = {
    "flying": "Only flyers and creatures with reach intercept it.",
    "reach": "It can intercept flyers.",
    "shadow": "It intercepts, and is intercepted by, only creatures with shadow.",
    "horsemanship": "Only creatures with horsemanship intercept it.",
    "fear": "Only black or artifact creatures intercept it.",
    "intimidate": "Only artifact creatures, or those that share a colour with it, intercept it.",
    "skulk": "Nothing with greater power intercepts it.",
    "menace": "It takes two or more creatures to intercept it.",
}
_PUSHED = Reminder("Upkeep.", "Moves 1 for each mana paid.")
_PLAIN_LAND = Reminder("Zone 1,", "for landwalk and landhome. Its mana pays from any distance.")
_REFERENCE = (
    *(Stat(LABELS[kind], meaning, kind, kind) for kind, meaning in _MEANINGS.items()),
    Stat("Upkeep:", "planeswalkers move their mana value; avatars and artifacts, 1 a mana.", "upkeep"),
    Stat("Summon zone:", "1, plus 1 for each card in your void.", "avatar"),
)


def card_style(kit: TacticsKit) -> CardStyle:
    return CardStyle(
        partial(describe, kit.map.distance),
        _REFERENCE,
        is_plain=is_plain,
        as_commander=_commander_reminder,
    )


def is_plain(card: Card) -> bool:
    """Whether the player aid says all that a stat card would, as for a land or artifact that only makes mana."""
    return not any(
        face.is_a("Creature") or face.is_spell or stats_of(face) or set(_reminders(face, numbers_for(face))) - {_PUSHED}
        for face in card.faces
    )


def _commander_reminder(face: Face) -> Reminder:
    if numbers_for(face).placement == "spell_range":
        return Reminder("Commander.", "Tax is mana spent: each 2 adds 2 to its spell range, and nothing to the rest.")
    return Reminder("Commander.", "Tax is mana spent, not mana value, so it changes none of these numbers.")


def describe(distance: Distance, card: Card, face: Face) -> FaceView:
    if face.missing:
        return FaceView(stats_of(face))
    numbers = numbers_for(face)
    shown = _shown(face, numbers)
    stats = _stats(shown, numbers)
    if "spell" in shown:
        shown["spell"] = face.mana_value if face.is_spell else None
    # An enchantment's two ranges have different centres, so the chart shows only the lasting one, its ability range.
    reaches = tuple(ZoneRange(kind, squares) for kind, squares in shown.items() if isinstance(squares, int))
    diagram = range_chart(reaches, face.is_spell, distance) if reaches else None
    reminders = tuple(_reminders(face, numbers))
    if face.is_a("Land") and not stats:
        reminders = (*reminders, _PLAIN_LAND)
    # Every artifact moves by mana, so the deck sheet says so only for an artifact whose main type is another.
    said = tuple(remark for remark in remarks(face, numbers) if remark != BY_MANA or face.main_type != "Artifact")
    return FaceView(stats, reminders, said, diagram)


def stats_of(face: Face) -> tuple[Stat, ...]:
    if face.missing:
        return tuple(Stat(LABELS[kind], "", kind, kind, write_in=True) for kind in _possible(face))
    numbers = numbers_for(face)
    return _stats(_shown(face, numbers), numbers)


def _stats(shown: dict[str, Number], numbers: Numbers) -> tuple[Stat, ...]:
    stats = [_stat(kind, value) for kind, value in shown.items()]
    if isinstance(upkeep := numbers.upkeep_move, int):
        stats.append(Stat("Upkeep move", str(upkeep), "upkeep"))
    return tuple(stats)


def form_stats(face: Face, form: Form) -> tuple[Stat, ...]:
    ability = numbers_for(face).ability_range if form.cost is None else form_range(form)
    numbers = zip(("move", "intercept", "ability"), (*combat_numbers(form), ability), strict=True)
    return tuple(_stat(kind, value) for kind, value in numbers if kind != "ability" or not face.reaches_nothing)


def _stat(kind: str, value: Number) -> Stat:
    if value == UNREAD:
        return Stat(LABELS[kind], "", kind, kind, write_in=True)
    return Stat(LABELS[kind], "–" if value is None else str(value), kind, kind)


def _possible(face: Face) -> list[str]:
    """The kinds of number that a face could have, if it is missing from the card data."""
    by_type = {"Creature": ("move", "intercept", "ability"), "Enchantment": ("spell", "ability")}
    by_type |= dict.fromkeys(("Instant", "Sorcery"), ("spell",))
    kinds = {kind for type in face.could_be for kind in by_type.get(type, ("ability",))}
    return [kind for kind in LABELS if kind in kinds or not kinds]


def ranges_that_matter(face: Face, numbers: Numbers) -> dict[str, Number]:
    return {
        "spell": None if face.scope == "self" else numbers.spell_range,
        "ability": None if face.reaches_nothing else numbers.ability_range,
    }


def _shown(face: Face, numbers: Numbers) -> dict[str, Number]:
    shown = {}
    if (form := leading_form(face)) or face.is_a("Creature"):
        shown["move"], shown["intercept"] = combat_numbers(form or face)
    ranges = ranges_that_matter(face, numbers)
    if size_is_unknown(face):
        shown = {kind: None if value is None else UNREAD for kind, value in shown.items()}
        if face.varies == "copy":
            ranges["ability"] = UNREAD
    return shown | {kind: value for kind, value in ranges.items() if value is not None}


def _reminders(face: Face, numbers: Numbers) -> Iterator[Reminder]:
    """The reminders that are special to this face. Rules that hold for every card are on the player aid."""
    if face.is_spell:
        yield _scope(face, numbers)
    elif numbers.placement == "spell_range":
        after = "It travels with what it enchants." if face.is_a("Aura") else "It never moves."
        yield Reminder("Targets" if face.targeted else "Placed", f"within spell range of your avatar. {after}")
    elif not face.is_permanent:
        yield Reminder("No numbers.", "This card does not go on the mat.")
    if face.variable_cost and ranges_that_matter(face, numbers)["spell"] is not None:
        yield Reminder("Mana spent decides", "its range.")
    yield from _form_reminders(face)
    if face.is_a("Creature") or leading_form(face):
        yield from _combat_reminders(face)
    if face.is_a("Planeswalker"):
        yield Reminder("Upkeep.", f"Moves up to {face.mana_value}. It is attacked on its own square.")
    if face.is_a("Equipment"):
        yield Reminder("Upkeep.", "Moves 1 for each mana paid. Travels with its bearer.")
    elif face.is_a("Artifact"):
        yield _PUSHED


def _scope(face: Face, numbers: Numbers) -> Reminder:
    if numbers.extendable:
        return Reminder("Targeted,", "from your avatar. Each extra mana adds 1 to its range.")
    if face.targeted:
        return Reminder("Targeted,", "from your avatar.")
    if face.scope == "area":
        return Reminder("Area.", "Affects everything within range of your avatar.")
    if face.scope == "self":
        return Reminder("Self.", "It affects only you, wherever you stand.")
    return Reminder("Area or self?", "Read the card, and write it here: ________")


def _form_reminders(face: Face) -> Iterator[Reminder]:
    if leading := leading_form(face):
        others = "" if face.is_a("Creature") else " Otherwise it has no move or intercept."
        yield Reminder(f"{form_title(leading)}:", f"{form_words(face, leading)}, as shown.{others}")
    for form in other_forms(face):
        if form.scope == "area":
            words = f"area {form_range(form)}, with no target."
        elif form.scope:
            words = f"it targets within {form_range(form)}."
        else:
            ability = "" if form.cost is None else f" Ability {form_range(form)}."
            words = f"move and intercept {form_words(face, form)}.{ability}"
        yield Reminder(f"{form_title(form)}:", words.replace(UNREAD, "____"))
    if face.varies == "copy":
        yield Reminder("As a copy,", "it takes the numbers of what it copies.")
    elif face.varies == "game":
        yield Reminder("Depends on the game.", "Use its power and toughness as they are now, if it is a creature.")
    elif lives_on_counters(face):
        yield Reminder("Counters set its numbers.", "Write in its power and toughness.")
    elif face.is_a("Creature") and any(isinstance(number, str) for number in combat_numbers(face)):
        yield Reminder("Varies.", "Use its power and toughness as they are now.")


def _combat_reminders(face: Face) -> Iterator[Reminder]:
    if face.has("defender") or face.has(CANT_ATTACK):
        yield Reminder("Defender." if face.has("defender") else "Can’t attack.", "It moves only to intercept.")
    if face.has(CANT_BLOCK):
        yield Reminder("Can’t block,", "so it cannot intercept. It can still be made to fight.")
    if face.landwalk:
        yield Reminder(f"Landwalk: {listed(face.landwalk)}.", "Within 1 of one, no intercepts or combat damage on it.")
    if face.landhome:
        yield Reminder(f"Landhome: {face.landhome}.", "It moves, intercepts and deals damage only within 1 of one.")
    for trait in (*face.evasion, *blocking(face)):
        if not trait.endswith("walk"):
            yield Reminder(f"{trait[0].upper()}{trait[1:]}.", _EVASION.get(trait, ""))
