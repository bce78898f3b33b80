"""Which cards belong in no deck, and which a dealer should leave in the box."""

import re

from printkit.cards.card import Barred

_NOT_DECK_LAYOUTS = {
    **dict.fromkeys(("token", "double_faced_token"), "a token"),
    "art_series": "an art card",
    "emblem": "an emblem",
    "vanguard": "a Vanguard",
    "planar": "a plane",
    "scheme": "a scheme",
}
_NOT_DECK_TYPES = {
    "Token": "a token",
    "Emblem": "an emblem",
    "Card": "an insert",
    "Vanguard": "a Vanguard",
    "Plane": "a plane",
    "Phenomenon": "a phenomenon",
    "Scheme": "a scheme",
    "Dungeon": "a dungeon",
    "Conspiracy": "a conspiracy",
    "Stickers": "a sticker sheet",
    "Hero": "a Hero card",
}
_NOT_DECK_SUBTYPES = {"Attraction": "an Attraction", "Contraption": "a Contraption"}

_DEXTERITY = ("Chaos Orb", "Falling Star")
# Wizards of the Coast took these out of all play in 2020.
_WITHDRAWN = (
    *("Cleanse", "Crusade", "Imprison", "Invoke Prejudice"),
    *("Jihad", "Pradesh Gypsies", "Stone-Throwing Devils"),
)
# Name, cost and types of the playtest cards that share a real card's name. Not every source marks them.
_NAMESAKES = {
    ("Pick Your Poison", "{3}{B}{G}", "Sorcery"),
    ("Red Herring", "{1}{R}", "Creature"),
    ("Unquenchable Fury", "", "Sorcery"),
}


def not_for_decks(layout: str, type_line: str, cost: str) -> str:
    """What a card that goes in no deck is, such as "a token". Empty for a card that goes in a deck."""
    types, _, subtypes = (part.split() for part in type_line.partition("—"))
    if layout == "meld" and not cost and "Land" not in types:
        return "a meld result"
    kinds = [_NOT_DECK_LAYOUTS.get(layout), *map(_NOT_DECK_TYPES.get, types)]
    if not cost:
        kinds += map(_NOT_DECK_SUBTYPES.get, subtypes)
    return next(filter(None, kinds), "")


def is_joke(name: str, layout: str, type_line: str, cost: str) -> bool:
    """Whether a card is a joke or playtest card, for use where its source does not mark it as one."""
    return layout in ("host", "augment") or (name, cost, type_line.split(" —")[0]) in _NAMESAKES


def barred(name: str, type_line: str, text: str) -> Barred | None:
    if re.search(r"\bplaying for ante\b", text):
        return "ante"
    if "Conspiracy" in type_line.split():
        return "conspiracy"
    if name in _DEXTERITY:
        return "dexterity"
    return "withdrawn" if name in _WITHDRAWN else None
