"""Creatures, with what it costs to pass them to an ally."""

from collections.abc import Iterator
from functools import lru_cache, partial

from printkit.cards import mana
from printkit.cards.bodies import form_title, size_is_unknown
from printkit.cards.card import UNREAD, Card, Face
from printkit.drawing.shapes import Drawing
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.face import FaceView, Reminder, Stat
from printkit.sheets.icons import icon
from printkit.sheets.theme import SMALL, TINY, Theme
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
    price = "its mana value" if copied else f"pay {face.mana_value} generic"
    return FaceView(stats, (*special, *_REMINDERS), diagram=partial(routes, price))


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


@lru_cache(maxsize=64)
def routes(price: str, theme: Theme, width: float, height: float) -> Drawing:
    """The two ways to an ally."""
    sketch, fast = theme.sketch(width, height), theme.colors["move"]
    top, low, size = height * 0.3, height * 0.72, min(22, height * 0.3)
    for x, name in ((size * 0.7, "You"), (width - size * 0.7, "Ally")):
        icon(sketch, "avatar", (x, top), size, theme.ink)
        sketch.text(name, x, top - size * 0.5 - 4, TINY, "bold", align="center")
    sketch.arrow([(size * 1.5, top), (width - size * 1.5, top)], fast, 1.4)
    sketch.text(f"Dispatch: {price}", width / 2, top - 7, SMALL, "bold", fast, "center")
    icon(sketch, "land", (width / 2, low - 2), size, theme.muted)
    sketch.arrow(
        [(size * 0.7, top + size * 0.7), (size * 0.7, low), (width / 2 - size * 0.8, low)], theme.accent, 1, (3, 2)
    )
    far = width - size * 0.7
    sketch.arrow([(width / 2 + size * 0.8, low), (far, low), (far, top + size * 0.7)], theme.accent, 1, (3, 2))
    sketch.text(
        "Journey: free, by the wasteland", width / 2, low + size * 0.5 + 3, SMALL, "bold", theme.accent, "center"
    )
    return sketch.done().stamped()
