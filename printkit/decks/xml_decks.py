"""XML decks: MTGO's .dek, Cockatrice's .cod, OCTGN's .o8d, and any whose cards have a name and a quantity."""

from collections.abc import Iterator
from xml.parsers import expat

from msgspec import Struct

from printkit.cards.printings import printing_code
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.decks.entries import DecklistBuilder, Entry
from printkit.decks.section_names import (
    EXTRAS_LEFT_OUT,
    TOKENS_LEFT_OUT,
    Place,
    is_token_set,
    place_named,
    section_named,
)
from printkit.reading.cells import is_yes
from printkit.reading.files import one_line, too_many_rows
from printkit.reading.tables import heading_key

_NAMES = ("name", "cardname", "card")
_COUNTS = ("quantity", "qty", "count", "amount", "copies")


class _Element(Struct):
    tag: str
    line: int
    attributes: dict[str, str]
    text: list[str]
    children: list["_Element"]

    def fields(self) -> dict[str, str]:
        """The element's attributes, and the text of its children that have no children of their own."""
        leaves = {child.tag: one_line("".join(child.text)) for child in self.children if not child.children}
        return {key: value for key, value in (leaves | self.attributes).items() if value}


def read_xml(text: str, decklist: DecklistBuilder) -> None:
    root = _parse(text, decklist)
    if root.tag == "html":
        raise _web_page(decklist)
    fields = root.fields()
    decklist.title = fields.get("deckname") or fields.get("name", "")
    for element, place in _cards(root, "main"):
        with decklist.report.collecting():
            _enter(element, place, decklist)


def _cards(parent: _Element, place: Place) -> Iterator[tuple[_Element, Place]]:
    for element in parent.children:
        fields = element.fields()
        inner = place_named(element.tag) or place_named(fields.get("name") or fields.get("type", "")) or place
        is_counted = any(key in fields for key in _COUNTS) and any(key in fields for key in _NAMES)
        # Inside an element that has the count, a lone <card> is only the field for the name.
        wraps = is_counted and [child.tag for child in element.children].count("card") == 1 and "name" not in fields
        within = [] if wraps else list(_cards(element, inner))
        if len(within) == 1 and within[0][0].tag == "card" and not any(key in fields for key in _NAMES):
            # The count may stand beside the card that it counts.
            card = within[0][0]
            card.attributes = {key: fields[key] for key in _COUNTS if key in fields} | card.fields()
        if within:
            yield from within
        elif is_counted or (element.tag in ("card", "cards") and (fields or "".join(element.text).strip())):
            yield element, place_named(element.tag) or place


def _enter(element: _Element, place: Place, decklist: DecklistBuilder) -> None:
    fields, line = element.fields(), element.line
    name = next((fields[key] for key in _NAMES if key in fields), "") or one_line("".join(element.text))
    if not name:
        raise PrintkitError("This card has no name. Export the deck again, with card names.", decklist.path, line)
    # Cockatrice's count is "number". Where there is another count, "number" is the collector number.
    count = next((fields[key] for key in (*_COUNTS, "number") if key in fields), "1")
    named = (section_named(fields.get(key, "")) for key in ("board", "section", "zone"))
    place = "sideboard" if is_yes(fields.get("sideboard", "")) else next(filter(None, named), place)
    if place == "tokens" or place == "extras" or place == "notes":
        decklist.leftover(line, name, TOKENS_LEFT_OUT if place == "tokens" else EXTRAS_LEFT_OUT)
    else:
        sets = [fields[key] for key in ("set", "setcode", "setshortname", "edition") if key in fields]
        printing = printing_code(sets[0], fields.get("collectornumber", "")) if sets and sets[0].isalnum() else ""
        decklist.card(
            Entry(line, decklist.count(count, line), name, place, any(map(is_token_set, sets)), printing=printing)
        )


def _web_page(decklist: DecklistBuilder) -> PrintkitError:
    return PrintkitError("This is a web page, not a decklist. Use the site's Export, or copy the list.", decklist.path)


def _parse(text: str, decklist: DecklistBuilder) -> _Element:
    parser = expat.ParserCreate()
    start = text.index("<")
    skipped, elements = text.count("\n", 0, start), 0
    stack = [_Element("", 0, {}, [], [])]

    def opened(tag: str, written: dict[str, str]) -> None:
        nonlocal elements
        line, elements = parser.CurrentLineNumber + skipped, elements + 1
        if len(stack) > limits.LIST_DEPTH:
            raise decklist.too_deep(line)
        if elements > 5 * limits.ROWS:
            raise too_many_rows(decklist.path)
        attributes = {heading_key(key): one_line(value) for key, value in written.items()}
        stack.append(_Element(heading_key(tag.rpartition(":")[2]), line, attributes, [], []))
        stack[-2].children.append(stack[-1])

    def refuse_entities(*_: object) -> None:
        raise PrintkitError("This XML defines entities, which no deck file does. Export the deck again.", decklist.path)

    parser.StartElementHandler = opened
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda data: stack[-1].text.append(data)
    parser.EntityDeclHandler = refuse_entities
    try:
        parser.Parse(text[start:], True)
    except expat.ExpatError as error:
        if "<html" in text[:2000].casefold():
            raise _web_page(decklist) from error
        raise PrintkitError(
            f"This is not a whole .dek, .cod or other XML deck ({expat.ErrorString(error.code)}). Export it again.",
            decklist.path,
            error.lineno + skipped,
        ) from error
    return stack[0].children[0]
