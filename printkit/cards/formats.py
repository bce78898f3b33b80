"""Scryfall's and MTGJSON's card objects as Records. Unknown layouts and fields do no harm."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from printkit.cards.records import Record, RecordFace
from printkit.reading.files import one_line, visible

Json = Mapping[str, Any]


def from_scryfall(card: Json) -> Record:
    layout = _text(card, "layout") or "normal"
    parts = _objects(card.get("card_faces")) or [card]
    faces = tuple(_face(part, "type_line", "mana_cost", "oracle_text") for part in parts)
    foreign = [name for part in parts if (name := _text(part, "printed_name"))]
    return _record(faces, layout, card.get("cmc"), foreign, _text(card, "printed_name"))


def from_mtgjson(cards: Iterable[Json]) -> Iterator[Record]:
    """MTGJSON has an object for each face of each printing. A face that the file lacks is kept by name."""
    by_name: dict[str, dict[str, Json]] = {}
    for card in cards:
        by_name.setdefault(_text(card, "name"), {})[_text(card, "faceName") or _text(card, "name").split(" // ")[0]] = (
            card
        )
    for name, known in by_name.items():
        first = next(iter(known.values()))
        layout = _text(first, "layout") or "normal"
        names = list(known)[:1] if layout == "meld" else name.split(" // ")
        faces = tuple(
            _face({**known[face], "name": face}, "type", "manaCost", "text") if face in known else RecordFace(face)
            for face in names
        )
        printings = [printing for card in known.values() for printing in _objects(card.get("foreignData"))]
        foreign = [_text(printing, key) for printing in printings for key in ("name", "faceName")]
        yield _record(faces, layout, first.get("manaValue"), [], *foreign)


def _record(faces: tuple[RecordFace, ...], layout: str, value: object, face_names: list[str], *names: str) -> Record:
    if layout == "reversible_card":
        # Both sides are the same card.
        faces = tuple({face.name: face for face in reversed(faces)}.values())[::-1]
        layout = "normal" if len(faces) == 1 else "adventure"
    melded = int(value) if layout == "meld" and isinstance(value, int | float) else None
    foreign = dict.fromkeys(filter(None, (*names, " // ".join(face_names), *face_names)))
    return Record(faces, layout, melded, tuple(foreign))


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
