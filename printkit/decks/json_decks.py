"""JSON decks: Moxfield's, Archidekt's, MTGJSON's and Scryfall's, and plain lists of names and counts."""

import json
import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from printkit.cards.printings import printing_code
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.decks.entries import DecklistBuilder, Entry
from printkit.decks.line import parse_line
from printkit.decks.section_names import (
    EXTRAS_LEFT_OUT,
    SECTIONS,
    TOKENS_LEFT_OUT,
    Place,
    is_category,
    is_token_set,
    place_named,
    section_named,
)
from printkit.decks.unheaded_sections import DECK_SIZES
from printkit.reading.cells import whole_number
from printkit.reading.files import one_line, too_many_rows
from printkit.reading.tables import heading_key

Fields = Mapping[str, Any]
_COUNTS = ("quantity", "count", "qty", "amount", "copies")
# Keys that hold cards, or sections of them, and say nothing of where they belong.
_HOLDERS = ("data", "cards", "boards", "entries", "collection", "items", "columna", "columnb", "decks")
_SECOND_COMMANDERS = ("partner", "background")
_MAIN_KEYS = ("main", "mainboard", "maindeck")
# Where each site keeps the card itself, beside its count.
_CARD_KEYS = ("card", "oraclecard", "carddigest")
_STRING = re.compile(r'"(?:[^"\\\n]|\\.){0,300}"')


def read_json(text: str, decklist: DecklistBuilder) -> None:
    if text.count("{") > limits.LIST_OBJECTS:
        raise PrintkitError(
            f"The limit for a JSON list is {limits.LIST_OBJECTS:,} objects. Save it as CSV.", decklist.path
        )
    try:
        value = json.loads(text)
    except RecursionError as error:
        raise decklist.too_deep() from error
    except ValueError as error:
        message = f"This is not whole JSON ({getattr(error, 'msg', error)}). Export the deck again."
        raise PrintkitError(message, decklist.path, getattr(error, "lineno", None)) from error
    deck = _fields(value)
    deck = _fields(deck.get("data")) or deck
    if not _is_counted(deck) and isinstance(deck.get("name"), str):
        decklist.title = one_line(deck["name"])
    categories = deck.get("categories")
    filing = {str(each.get("name")): each for each in map(_fields, categories)} if isinstance(categories, list) else {}
    cards = list(islice(_cards(value, "main", 0, decklist), limits.ROWS + 1))
    if len(cards) > limits.ROWS:
        raise too_many_rows(decklist.path)
    lines = _lines_of({_name(card) for card, _ in cards}, text)
    for card, place in cards:
        found = lines.get(_name(card)) or deque([1])
        with decklist.report.collecting():
            _enter(card, _filed(card, filing) or place, found.popleft() if len(found) > 1 else found[0], decklist)
    decklist.deck_starts = [
        min(lines.get(_name(card)) or [1]) for card in _first_cards(deck.get("decks", value), decklist)
    ]
    _enter_leaders_once(decklist)


def _first_cards(value: object, decklist: DecklistBuilder) -> Iterator[Fields]:
    """The first card of each deck in a list of decks. An object that holds cards may also be a section or category."""
    for item in value if isinstance(value, list) else ():
        fields = _fields(item)
        if not _holds_cards(fields) or place_named(_name(fields)) or is_category(_name(fields)):
            continue
        cards = [card for card, _ in _cards(item, "main", 1, decklist)]
        size = sum(whole_number(_count(card)) or 0 for card in cards)
        if "cards" not in fields or size >= DECK_SIZES[0]:
            yield from cards[:1]


def _enter_leaders_once(decklist: DecklistBuilder) -> None:
    """A commander or a companion is one card, though a file may name it at the top and again among the rest."""
    leaders = {
        entry.written: entry for entry in reversed(decklist.entries) if entry.section in ("commander", "companion")
    }
    kept = []
    for entry in decklist.entries:
        leader = leaders.get(entry.written, entry)
        is_in_deck = entry.section == "main" and leader.section == "commander"
        if entry is not leader and entry.count == 1 and (entry.section == leader.section or is_in_deck):
            decklist.comment(entry.line, entry.written)
        else:
            kept.append(entry)
    decklist.entries = kept


def _cards(value: object, place: Place, depth: int, decklist: DecklistBuilder) -> Iterator[tuple[Fields, Place]]:
    """The cards in a line of text, a list or an object."""
    if depth > limits.LIST_DEPTH:
        raise decklist.too_deep()
    if isinstance(value, str):
        line = parse_line(one_line(value))
        if line.name:
            yield {"name": line.name, "count": line.copies or 1}, place
    elif isinstance(value, list) and sorted(type(item).__name__ for item in value) == ["int", "str"]:
        yield {"name" if isinstance(item, str) else "count": item for item in value}, place
    elif isinstance(value, list):
        for item in value:
            fields = _fields(item)
            if fields and (_is_counted(fields) or not _holds_cards(fields)):
                yield fields, place
            else:
                yield from _cards(item, place_named(_name(fields)) or place, depth + 1, decklist)
    elif _is_counted(_fields(value)):
        yield _fields(value), place
    elif isinstance(value, dict):
        yield from _keyed_cards(value, place, depth, decklist)


def _keyed_cards(value: Fields, place: Place, depth: int, decklist: DecklistBuilder) -> Iterator[tuple[Fields, Place]]:
    """The cards in an object whose keys are cards' names, sections or categories."""
    by_name = all(type(item) is int for item in value.values()) and "count" not in value
    for key, item in value.items():
        named, fields = "commander" if key.casefold() in _SECOND_COMMANDERS else place_named(key), _fields(item)
        if named in ("commander", "companion") and _name(fields) and not _holds_cards(fields):
            yield fields, named
        elif by_name or _is_counted({"name": key, **fields}):
            yield {"name": key, **(fields or {"count": item})}, place
        elif named == "notes" or (named == "main" and "name" in fields and depth == 0 and key == "main"):
            # Moxfield's "main" is the card that its page shows.
            continue
        elif isinstance(item, list | dict) and (named or heading_key(key) in _HOLDERS):
            inner = place if named == "main" and heading_key(key) == "deck" else named or place
            yield from _cards(item, inner, depth + 1, decklist)
        elif named in ("commander", "companion") and isinstance(item, str):
            yield from _cards(item, named, depth + 1, decklist)
        elif isinstance(item, list | dict) and is_category(key):
            yield from _cards(item, place, depth + 1, decklist)
        else:
            yield from _strays(item)


def _strays(value: object) -> Iterator[tuple[Fields, Place]]:
    """Counted cards under a key that names no section, such as Moxfield's attractions."""
    held = _fields(value).get("cards", value)
    if isinstance(held, list | dict):
        items = held.values() if isinstance(held, dict) else held
        yield from ((fields, "extras") for fields in map(_fields, items) if _is_counted(fields))


def _enter(card: Fields, place: Place, line: int, decklist: DecklistBuilder) -> None:
    name = _name(card)
    if not name:
        # Scryfall keeps an empty entry at the end of each section.
        if card.get("rawtext") != "":
            decklist.leftover(line, one_line(json.dumps(card))[:60], "an entry needs a card's name")
    elif card.get("side") not in (None, "a") and " // " in name:
        decklist.comment(line, name)
    elif place == "tokens" or place == "extras" or place == "notes":
        decklist.leftover(line, name, TOKENS_LEFT_OUT if place == "tokens" else EXTRAS_LEFT_OUT)
    else:
        parts = list(_parts(card))
        parts += [_fields(part.get("edition")) for part in parts]
        sets, numbers = _texts(parts, "set", "setcode", "editioncode"), _texts(parts, "collectornumber", "cn", "number")
        printing = printing_code(sets[0], *numbers[:1]) if sets and sets[0].isalnum() else ""
        count = decklist.count(_count(card), line)
        decklist.card(Entry(line, count, name, place, any(map(is_token_set, sets)), printing=printing))


def _texts(parts: list[Fields], *keys: str) -> list[str]:
    return [text for part in parts for key in keys if isinstance(text := part.get(key), str)]


def _count(card: Fields) -> str:
    # An integer "number" may be a count, because a collector number is text: it may be "12a".
    keys = (*_COUNTS, "number") if type(card.get("number")) is int and "set" not in card else _COUNTS
    return next((str(card[key]) for key in keys if key in card), "1").replace("None", "null")


def _filed(card: Fields, categories: Mapping[str, Fields]) -> Place | None:
    """The place that the card's own keys give it, if any. In Archidekt, its first category decides."""
    for flag in SECTIONS[1:]:
        if card.get(flag) is True or card.get(f"is{flag}") is True:
            return flag
    labels = card.get("categories")
    first = str(labels[0]) if isinstance(labels, list) and labels else ""
    named = (section_named(str(label)) for label in (first, *map(card.get, ("board", "section", "category"))))
    if section := next(filter(None, named), None):
        return section
    if categories.get(first, {}).get("includedindeck") is False:
        return place_named(first) or "maybeboard"
    return "commander" if categories.get(first, {}).get("ispremier") else None


def _fields(value: object) -> Fields:
    return {heading_key(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _parts(card: Fields) -> Iterator[Fields]:
    """The entry, and then the objects within it that describe its card."""
    for _ in _CARD_KEYS:
        yield card
        card = next(filter(None, (_fields(card.get(key)) for key in _CARD_KEYS)), {})


def _name(card: Fields) -> str:
    given = (part.get(key) for part in reversed(list(_parts(card))) for key in ("name", "cardname", "card"))
    name = next((name for name in given if isinstance(name, str) and name), "")
    return one_line(name or parse_line(str(card.get("rawtext") or "")).name)


def _holds_cards(fields: Fields) -> bool:
    return any(isinstance(item, list | dict) and (key in _HOLDERS or key in _MAIN_KEYS) for key, item in fields.items())


def _is_counted(fields: Fields) -> bool:
    return not _holds_cards(fields) and any(key in fields for key in _COUNTS) and bool(_name(fields))


def _lines_of(names: set[str], text: str) -> dict[str, deque[int]]:
    """The lines that each name is written on, since a JSON parser keeps none."""
    spelt = {json.dumps(name, ensure_ascii=escaped): name for name in names for escaped in (True, False)}
    lines: dict[str, deque[int]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for string in spelt.keys() & _STRING.findall(line):
            lines.setdefault(spelt[string], deque()).append(number)
    return lines
