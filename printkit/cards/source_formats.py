"""Scryfall's and MTGJSON's card objects as Records. Unknown layouts and fields do no harm."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from printkit.cards.printings import PrintedSide, Printing
from printkit.cards.records import CardRecord, RecordFace
from printkit.reading.files import one_line, visible

Json = Mapping[str, Any]
_OTHER_NAMES = ("printed_name", "flavor_name")
_OTHER_MTGJSON_NAMES = ("printedName", "flavorName", "facePrintedName", "faceFlavorName")


def from_scryfall(card: Json) -> CardRecord:
    layout = _text(card, "layout") or "normal"
    parts = _objects(card.get("card_faces")) or [card]
    faces = tuple(_face(part, "type_line", "mana_cost", "oracle_text") for part in parts)
    other_names = [" // ".join(_text(part, key) for part in parts) for key in _OTHER_NAMES]
    other_names += [_text(part, key) for part in (card, *parts) for key in _OTHER_NAMES]
    marks = (card.get("set_type"), card.get("border_color"), card.get("security_stamp"), card.get("promo_types"))
    return _record(faces, layout, card.get("cmc"), other_names, _is_joke(card, marks))


def printing_from_scryfall(card: Json) -> Printing:
    record, sides = from_scryfall(card), []
    if card.get("image_status") not in ("missing", "placeholder"):
        for part in [card] if card.get("image_uris") else _objects(card.get("card_faces")):
            if isinstance(links := part.get("image_uris"), dict):
                artist = _text(part, "artist") or _text(card, "artist")
                sides.append(
                    PrintedSide(_text(links, "large"), _text(links, "art_crop"), _text(links, "small"), artist)
                )
    makes = tuple(
        _text(part, "id")
        for part in _objects(card.get("all_parts"))
        if part.get("component") == "token" or _text(part, "type_line").startswith("Emblem")
        if part.get("id") != card.get("id")
    )
    id, code, number, set_name = (_text(card, key) for key in ("id", "set", "collector_number", "set_name"))
    return Printing(id, code.lower(), number, set_name, _text(card, "released_at")[:4], record, tuple(sides), makes)


def from_mtgjson(cards: Iterable[Json]) -> Iterator[CardRecord]:
    """Records from MTGJSON's objects, one for each face of each printing. A face that is absent keeps only its name."""
    printings: dict[tuple[str, bool, tuple[str, ...]], list[Json]] = {}
    for card in cards:
        marks = (card.get("borderColor"), card.get("securityStamp"), card.get("promoTypes"))
        joke = _is_joke(card, ("funny" if card.get("isFunny") else None, *marks))
        # Different tokens share a name, so they are told apart by their size, colours and text.
        token = [_text(card, key) for key in ("power", "toughness", "colors", "text") if card.get("layout") == "token"]
        printings.setdefault((_text(card, "name"), joke, tuple(token)), []).append(card)
    for (name, joke, _), objects in printings.items():
        names = name.split(" // ")
        known = {_text(card, "faceName") or names[0]: card for card in objects}
        first = next(iter(known.values()))
        layout = _text(first, "layout") or "normal"
        faces = tuple(
            _face({**known[face], "name": face}, "type", "manaCost", "text") if face in known else RecordFace(face)
            for face in (list(known)[:1] if layout == "meld" else names)
        )
        foreign = [printing for card in objects for printing in _objects(card.get("foreignData"))]
        other_names = [_text(printing, key) for printing in foreign for key in ("name", "faceName")]
        other_names += [_text(card, key) for card in objects for key in _OTHER_MTGJSON_NAMES]
        yield _record(faces, layout, first.get("manaValue"), other_names, joke)


def _is_joke(card: Json, marks: Iterable[object]) -> bool:
    """Whether the card is marked as a joke. One that some format lists is real, such as a joke set's basic land."""
    legalities = card.get("legalities")
    rulings = map(str, legalities.values()) if isinstance(legalities, dict) else ()
    if any(ruling.lower() in ("legal", "restricted", "banned") for ruling in rulings):
        return False
    words = (word for mark in marks for word in (mark if isinstance(mark, list) else [mark]))
    return any(word in ("funny", "silver", "acorn", "playtest") for word in words)


def _record(
    faces: tuple[RecordFace, ...], layout: str, value: object, other_names: list[str], joke: bool
) -> CardRecord:
    if layout == "reversible_card":
        # Both sides are the same card.
        faces = tuple({face.name: face for face in reversed(faces)}.values())[::-1]
        layout = "normal" if len(faces) == 1 else "adventure"
    melded = int(value) if layout == "meld" and isinstance(value, int | float) else None
    return CardRecord(
        faces, layout, melded, tuple(dict.fromkeys(name for name in other_names if name.strip(" /"))), joke
    )


def _face(part: Json, type_key: str, cost_key: str, text_key: str) -> RecordFace:
    if not _text(part, "name"):
        raise ValueError("a card has no name")
    colors = part.get("colors")
    return RecordFace(
        name=_text(part, "name"),
        type_line=_text(part, type_key) or None,
        cost=_text(part, cost_key),
        text=visible(str(part.get(text_key) or "")),
        power=_text(part, "power") or None,
        toughness=_text(part, "toughness") or None,
        loyalty=_text(part, "loyalty") or _text(part, "defense") or None,
        colors="".join(map(str, colors)) if isinstance(colors, list) else None,
    )


def _text(source: Json, key: str) -> str:
    value = source.get(key)
    return "" if value is None else one_line(str(value))


def _objects(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
