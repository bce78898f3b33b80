"""Creatures, with what it costs to pass them to an ally."""

from collections.abc import Iterator

from printkit.cards import mana
from printkit.cards.bodies import form_title, size_is_unknown
from printkit.cards.card import UNREAD, Card, Face
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.face import FaceView, Reminder, Stat
from printkit.variants.allegiances.kit import AllegiancesKit
from printkit.variants.allegiances.rules import RANGE

_REFERENCE = (
    Stat("Dispatch", "costs its mana value. It arrives at once, summoning sick.", "move", "move"),
    Stat("Journey", "is free. It waits in the wasteland until the next upkeep.", "land"),
    Stat("Range", f"is {RANGE} seats each way, for spells and effects.", "ability", "ability"),
    Stat("Attack", "only the opponents next to you.", "swords"),
)
_REMINDERS = (
    Reminder("Instead of attacking,", "pass it to an ally, or back."),
    Reminder("Dispatch:", "it arrives at once, summoning sick."),
    Reminder("Journey:", "it arrives at the next upkeep, able to tap. Until then anyone can affect it."),
)


def card_style(kit: AllegiancesKit) -> CardStyle:
    return CardStyle(
        describe, _REFERENCE, lambda card: card.layout == "unknown" or any(map(_can_be_passed, card.faces))
    )


def describe(card: Card, face: Face) -> FaceView:
    reach = Stat("Range", str(RANGE), "ability", "ability")
    if face.missing and (not face.could_be or "Creature" in face.could_be):
        return FaceView((Stat("Dispatch", "", "move", "move", write_in=True), reach))
    if not _can_be_passed(face):
        return FaceView((reach,), (Reminder("Not a creature,", "so it cannot be passed."),))
    copied = face.varies == "copy" and size_is_unknown(face)
    stats = (Stat("Dispatch", "" if copied else str(face.mana_value), "move", "move", write_in=copied), reach)
    special = tuple(_other_prices(face))
    if len(card.faces) > 1:
        return FaceView(stats, (*special, _REMINDERS[1]))
    return FaceView(stats, (*special, *_REMINDERS))


def _can_be_passed(face: Face) -> bool:
    return face.is_a("Creature") or any(form.power for form in face.forms)


def _other_prices(face: Face) -> Iterator[Reminder]:
    if not face.is_a("Creature"):
        yield Reminder("Only while it is a creature", "can it be passed.")
    if face.varies == "copy" or any(form.cost == UNREAD for form in face.forms):
        yield Reminder("As a copy,", "it takes the mana value of what it copies.")
    for form in face.forms:
        if form.cost not in (None, UNREAD):
            yield Reminder(f"{form_title(form)}:", f"dispatch costs {mana.mana_value(form.cost or '')}.")
