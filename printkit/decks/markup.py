"""The XML formats: MTGO's .dek and Cockatrice's .cod."""

from pathlib import Path
from xml.parsers import expat

from printkit.decks.entries import Entry, Section, read_count, section_named
from printkit.reading.files import one_line
from printkit.report import PrintkitError, Report, quoted


def read_markup(text: str, path: Path, report: Report) -> tuple[str, list[Entry]]:
    parser = expat.ParserCreate()
    entries: list[Entry] = []
    title: list[str] = []
    zone: Section | None = "main"
    inside = ""
    start = text.index("<")
    skipped = text.count("\n", 0, start)

    def opened(tag: str, written: dict[str, str]) -> None:
        nonlocal zone, inside
        inside, line = tag.rpartition(":")[2].casefold(), parser.CurrentLineNumber + skipped
        attributes = {key.casefold(): one_line(value) for key, value in written.items()}
        name = attributes.get("name", "")
        if inside == "zone":
            zone = section_named(name)
        elif inside in ("card", "cards") and attributes:
            if not name:
                report.problem("This card has no name. Export the deck again, with card names.", path, line)
            elif zone is None:
                report.note(f"Left out {quoted(name)}, which is outside the deck and sideboard.", path, line)
            else:
                with report.collecting():
                    count = read_count(attributes.get("quantity") or attributes.get("number") or "1", path, line)
                    aside = attributes.get("sideboard", "").casefold() in ("true", "1")
                    entries.append(Entry(line, count, name, "sideboard" if aside else zone))

    def refuse_entities(*_: object) -> None:
        raise PrintkitError("This XML defines entities, which no deck file does. Export the deck again.", path)

    parser.StartElementHandler = opened
    parser.CharacterDataHandler = lambda data: title.append(data) if inside == "deckname" else None
    parser.EntityDeclHandler = refuse_entities
    try:
        parser.Parse(text[start:], True)
    except expat.ExpatError as error:
        raise PrintkitError(
            f"This is not a whole .dek or .cod file ({expat.ErrorString(error.code)}). Export the deck again.",
            path,
            error.lineno + skipped,
        ) from error
    return "".join(title), entries
