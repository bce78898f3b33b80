"""Any table of cards, from a deck site or a home-made spreadsheet. Columns that are not used are not checked."""

import re
from collections.abc import Sequence

from printkit.cards.library import Library
from printkit.cards.printings import printing_code
from printkit.common.report import PrintkitError, did_you_mean, listed, quoted
from printkit.decks.entries import DecklistBuilder, Elsewhere, Entry, Section
from printkit.decks.section_names import (
    EXTRAS_LEFT_OUT,
    TOKENS_LEFT_OUT,
    Place,
    is_category,
    is_token_set,
    place_named,
    section_named,
)
from printkit.decks.unheaded_sections import DECK_SIZES
from printkit.reading.cells import is_no, is_total, is_yes, whole_number
from printkit.reading.tables import FileRow, FileTable, Header, find_header, heading_key

_COUNT = "quantity|qty|count|amount|copies"
_COUNT_NAMES = (
    *("quantity", "count", "qty", "amount", "copies", "quantityx", "owned", "have", "howmany", "numberofcopies"),
    *("anzahl", "menge", "stück", "quantité", "cantidad", "quantità", "quantidade", "antal", "aantal", "枚数", "数量"),
)
COLUMNS = {
    "name": (
        *("simplename", "cardname", "name", "card", "productname", "englishname", "cards", "cardtitle", "kartenname"),
        *("karte", "carte", "carta", "nom", "nombre", "nome", "カード名", "名前"),
    ),
    "total": (f"total(?:{_COUNT})|(?:{_COUNT})total",),
    "count": (
        *_COUNT_NAMES,
        f"(?:card|owned)(?:{_COUNT})|(?:{_COUNT}|number)owned|(?:no|num|number)of(?:copies|cards)",
    ),
    # A "Total" column is the count, unless there is another count column or it is a sum of money.
    "sum": ("total",),
    "regular": (f"(?:reg|regular|normal|nonfoil)s?(?:{_COUNT})?|(?:{_COUNT})(?:regular|normal|nonfoil)",),
    "foils": (f"foil(?:{_COUNT})|(?:{_COUNT})foil",),
    # A "Foil" column is a count if there is a "Regular" column, and otherwise a yes or no.
    "foil": ("foils?",),
    "etched": (f"etched(?:{_COUNT})|(?:{_COUNT})etched",),
    "etched foil": ("etched(?:foils?)?",),
    "main": (f"(?:main(?:deck|board)?|md)(?:{_COUNT})?",),
    "board": ("board", "section", "zone"),
    # A "Deck" column names each row's deck or its section, or else counts the copies in the main deck.
    "deck": ("deck(?:name)?",),
    "category": ("category", "categories"),
    "commander": ("(?:is)?commander",),
    # A "Sideboard" column is a yes or no, or the number of copies in the sideboard.
    "sideboard": (f"(?:is|in)?(?:side(?:board(?:ed)?)?|sb)(?:{_COUNT})?",),
    "maybeboard": ("maybeboard", "maybe"),
    "set code": ("setcode", "editioncode", "setid"),
    "set": ("set", "edition", "setname", "editionname", "printing", "expansion"),
    "collector number": ("collectors?(?:number|no|nr|num)?", "cardnumber"),
    "scryfall id": ("scryfallid",),
    "binder": ("bindertype",),
}
NEEDED = '"Name" (or "Card Name"), and usually "Quantity" (or "Count")'
_FLAGS: tuple[Section, ...] = ("maybeboard", "commander", "sideboard")
_BINDERS: dict[str, Elsewhere] = {"list": "wish list", "wishlist": "wish list", "deck": "built deck"}
_MAY_COUNT = re.compile(r"number|no|nr|num|n|q|x|")
_NEVER_COUNTS = re.compile(r"cmc|mv|mana.*|.*(?:id|price|cost|value)|collector.*|cardn.*|year|power|toughness|ra[nt].*")


def card_header(text: str) -> Header | None:
    return find_header(text, COLUMNS, required=["name"])


def read_rows(table: FileTable, decklist: DecklistBuilder, library: Library, place: Place = "main") -> None:
    """Enter the table's rows in the decklist builder. Rows belong to `place` until the table says otherwise."""
    _refuse_lists_side_by_side(table, decklist)
    decklist.is_table = True
    counts = _count_columns(table, decklist)
    split = _counts_its_sideboard(table, counts)
    labels = [row for row in table.rows if len(row.filled) == 1 and (counts or _is_label(row.filled[0]))]
    filed = [row for row in table.rows if place == "tokens" or place_named(row.get("category")) == "tokens"]
    known = library.find_locally({row.get("name") for row in (*table.above, *labels, *filed)})
    cards = {name for name, card in known.items() if card and card.playable}
    headings = {row.line for row in labels if row.get("name") not in cards and _is_label(row.filled[0])}
    headings |= {row.line for row in table.above if row.get("name") not in cards or len(row.filled) < 2}
    tokens = {row.line for row in filed if row.get("name") not in cards}
    for row in table.non_data_rows:
        decklist.heading(row.line, ", ".join(row.filled))
    for row in (*table.above, *table.rows):
        name, own = row.get("name"), _place(row, split) or place
        if row.line in headings:
            decklist.heading(row.line, ", ".join(row.filled))
            place = place_named(row.filled[0]) or ("main" if place in ("commander", "companion") else place)
        elif is_total(name) or (not name and is_total(row.filled[0] if row.filled else "")):
            decklist.comment(row.line, ", ".join(row.filled))
        elif not name:
            decklist.leftover(row.line, ", ".join(row.filled), "a row needs a card's name")
        elif row.line in tokens or place_named(row.get("board")) == "tokens":
            decklist.leftover(row.line, name, TOKENS_LEFT_OUT)
        elif own == "extras":
            decklist.leftover(row.line, name, EXTRAS_LEFT_OUT)
        else:
            with decklist.report.collecting():
                in_sideboard = split and not is_no(row.get("sideboard")) and row.get("sideboard") != "0"
                if not in_sideboard or any(whole_number(row.get(column)) for column in counts):
                    _enter(row, "main" if own == "tokens" or own == "notes" else own, counts, decklist)
                if in_sideboard:
                    _enter(row, "sideboard", ["sideboard"], decklist)
    if "deck" in table.columns and "deck" not in counts:
        decklist.deck_starts = _deck_starts(table, decklist.entries)


def _deck_starts(table: FileTable, entries: Sequence[Entry]) -> list[int]:
    """The first line of each deck that the "Deck" column names. Too few cards for a deck are only a category."""
    deck_of = {row.line: row.get("deck").casefold() for row in table.rows if not place_named(row.get("deck"))}
    decks: dict[str, list[Entry]] = {}
    for entry in entries:
        if name := deck_of.get(entry.line):
            decks.setdefault(name, []).append(entry)
    return [deck[0].line for deck in decks.values() if sum(entry.count for entry in deck) >= DECK_SIZES[0]]


def _refuse_lists_side_by_side(table: FileTable, decklist: DecklistBuilder) -> None:
    heading, at = table.heading("name"), table.header.places["name"]
    twins = [other for other, cell in enumerate(table.header.headings) if cell == heading and other != at]
    pairs = ((row.written[at], row.written[twin]) for row in table.rows for twin in twins if twin < len(row.written))
    if any(other not in ("", name) for name, other in pairs):
        message = f"Two columns are headed {quoted(heading)}. Put the lists one below the other, or rename one."
        raise PrintkitError(message, decklist.path, table.header.line)


def _counts_its_sideboard(table: FileTable, counts: Sequence[str]) -> bool:
    """Whether the "Sideboard" column holds copies, and not a yes or no."""
    if "sideboard" not in table.columns or "total" in counts:
        return False
    return (
        "main" in counts or "deck" in counts or any((whole_number(row.get("sideboard")) or 0) > 1 for row in table.rows)
    )


def _is_label(cell: str) -> bool:
    return bool(place_named(cell)) or is_category(cell) or cell.endswith(":") or cell.startswith(("#", "//"))


def _enter(row: FileRow, section: Section, counts: Sequence[str], decklist: DecklistBuilder) -> None:
    name = row.get("name")
    cells = [row.get(column) for column in counts if row.get(column)]
    if counts and not cells:
        decklist.report.note(f"{quoted(name)} has no count, so it is one copy.", decklist.path, row.line)
    count = sum(0 if cell in "-–—" else decklist.count(cell, row.line) for cell in cells) if cells else 1
    token = is_token_set(row.get("set code")) or is_token_set(row.get("set"))
    elsewhere = _BINDERS.get(heading_key(row.get("binder"))) if row.get("binder") else None
    decklist.card(Entry(row.line, count, name, section, token, elsewhere, _printing(row)))


def _printing(row: FileRow) -> str:
    """The row's printing code. Empty if the row gives the set by its name and not by its code."""
    if row.get("scryfall id"):
        return printing_code(row.get("scryfall id"))
    edition = row.get("set code") or row.get("set")
    return printing_code(edition, row.get("collector number")) if edition.isalnum() else ""


def _place(row: FileRow, counts_its_sideboard: bool) -> Place | None:
    flags = (flag for flag in _FLAGS if flag != "sideboard" or not counts_its_sideboard)
    if flagged := next((flag for flag in flags if is_yes(row.get(flag))), None):
        return flagged
    categories = row.get("category").split(",")
    if "display" in categories[0].casefold():
        return place_named(categories[0])
    labels = (*row.get("board").split(","), row.get("deck"), *categories)
    return next(filter(None, map(section_named, labels)), None) or place_named(row.get("board"))


def _count_columns(table: FileTable, decklist: DecklistBuilder) -> list[str]:
    """The columns that add up to a row's copies."""
    columns = table.columns
    if "total" in columns:
        return ["total"]
    if "regular" in columns and _holds_numbers(table, "regular"):
        finishes = ("regular", "foils", "foil", "etched", "etched foil")
        return ["count"] if "count" in columns else [name for name in finishes if name in columns]
    if counts := [name for name in ("count", "foils", "etched") if name in columns]:
        if any((whole_number(row.get("foil")) or 0) > 1 for row in table.rows if row.get("foil")):
            raise PrintkitError(
                f"{quoted(table.heading('foil'))} holds counts, which {quoted(table.heading(counts[0]))} may or "
                'may not include. Rename that one "Total quantity" if it does, and "Regular" if it does not.',
                decklist.path,
                table.header.line,
            )
        return counts
    for main in ("main", "deck"):
        if main in columns and _holds_numbers(table, main) and any(row.get(main) for row in table.rows):
            return [main]
    if "sum" in columns:
        if _holds_numbers(table, "sum") and not re.search("price|value|cost", "".join(table.unread()), re.IGNORECASE):
            return ["sum"]
        message = f'{quoted(table.heading("sum"))} could be a count or a price. Rename it "Quantity" or "Price".'
        raise PrintkitError(message, decklist.path, table.header.line)
    _refuse_doubtful_counts(table, decklist)
    decklist.report.note('There is no "Quantity" or "Count" column, so each row is one copy.', decklist.path)
    return []


def _holds_numbers(table: FileTable, column: str) -> bool:
    return all(is_no(row.get(column)) or whole_number(row.get(column)) is not None for row in table.rows[:20])


def _refuse_doubtful_counts(table: FileTable, decklist: DecklistBuilder) -> None:
    """Refuse a table whose unread column of numbers may be the counts, since one copy a row would be silently wrong."""
    unread = table.unread()
    has_sets = bool({"set", "set code"} & {*table.columns})
    doubtful = []
    for heading, cells in unread.items():
        key, numbers = heading_key(heading), list(map(whole_number, cells))
        if None in numbers or set(numbers) == {1} or numbers == list(range(1, len(numbers) + 1)):
            continue
        if _NEVER_COUNTS.fullmatch(key) or (has_sets and key in ("number", "no", "nr", "num", "")):
            continue
        if _MAY_COUNT.fullmatch(key) or did_you_mean(key, _COUNT_NAMES) or (len(unread) == 1 and not has_sets):
            doubtful.append(heading)
    if doubtful:
        raise PrintkitError(
            f"The column {listed(map(quoted, doubtful), 'or')} could be a count, or some other number such as a "
            'collector number. Rename it "Quantity" or "Collector number".',
            decklist.path,
            table.header.line,
        )


def looks_like_table(text: str) -> bool:
    """Whether the text is rows of cells, and not names with commas in them or plain lines of a count and a name."""
    lines = [line.strip(",;\t ") for line in text.split("\n", 40)[:40] if line.strip(",;\t ")]
    cells = [line for line in lines if re.search(r"[,;\t](?! )", line) and not re.match(r"#|//|\d+x? ", line)]
    counted = [line for line in cells if re.fullmatch(r"\d+x?[,;\t][^\d,;\t][^;\t]*|[^\d][^;\t]*[,;\t]\d+", line)]
    wide = [line for line in cells if len(re.findall(r"[,;\t](?! )", line)) > 1]
    return len(cells) > len(lines) / 2 and (len(counted) < len(cells) or len(wide) > len(cells) / 2)
