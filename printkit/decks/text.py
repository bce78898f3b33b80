"""Text decklists: which lines are cards, and which section each is in."""

import re
from pathlib import Path

from msgspec import structs

from printkit.decks.entries import Entry, Section, read_count, section_named
from printkit.decks.line import parse_line
from printkit.report import Report, quoted

_TITLE = re.compile(r"(?://|#)? *(?:deck ?)?name *[:=] *(.*)|(?:# *)?name +(?!sticker|the |of )(.*)", re.IGNORECASE)
_METADATA = re.compile(r"about$|layout \w+:|(?:author|creator|format|description|source)\s*[:=]|sep=.$", re.IGNORECASE)
_COMMENT = re.compile(r"//|#|>|;|[-=_*~]{3,}(?! \w)")
_CATEGORY = re.compile(
    r"(?:(?:other|non|basic|and|total|cards?|creatures?|lands?|instants?|sorc(?:ery|eries)?|artifacts?|"
    r"enchantments?|planeswalkers?|battles?|spells?|tokens?)\b ?)+"
)
_FORGE_HEADING = re.compile(r"\[([A-Za-z ]+)\]")


def read_lines(text: str, path: Path, report: Report) -> tuple[str, list[Entry]]:
    # A spreadsheet pads its rows with separators, and may quote a whole line.
    lines = [line.strip().rstrip(",;\t ") for line in text.split("\n")]
    lines = [line[1:-1] if re.fullmatch(r'"[^"]*"', line) else line for line in lines]
    reader = _Reader(path, report, lines)
    for number, line in enumerate(lines, 1):
        with report.collecting():
            reader.read(number, line)
    return reader.title, reader.finish()


class _Reader:
    def __init__(self, path: Path, report: Report, lines: list[str]) -> None:
        self.path, self.report = path, report
        self.title = ""
        self.blocks: list[list[Entry]] = [[]]
        self.section: Section = "main"
        # A Forge section that holds no deck cards, such as [metadata] or [Planes].
        self.outside = ""
        self.headed = self.main_named = False
        self.section_size = 0
        self.has_subheadings = False
        starts = [line for before, line in zip(["", *lines], lines, strict=False) if line and not before]
        self.has_counts = any(parse_line(line).copies for line in lines[:500])
        # Archidekt heads every block with a category, and some are card names too: "Counterspell", "Sacrifice".
        self.all_blocks_headed = len(starts) > 2 and not any(parse_line(line).copies for line in starts)

    def read(self, number: int, line: str) -> None:
        if not line:
            if self.blocks[-1]:
                self.blocks.append([])
                if self.section in ("commander", "companion") and self.section_size:
                    self.section = "main"
        elif forge := _FORGE_HEADING.fullmatch(line):
            section = section_named(forge[1])
            self.outside = "" if section or _CATEGORY.fullmatch(forge[1].lower()) else forge[1]
            self.enter(section or "main")
        elif title := _TITLE.fullmatch(line):
            self.title = self.title or title[1] or title[2] or ""
        elif _METADATA.match(line) or (self.outside.casefold() == "metadata" and "=" in line):
            pass
        elif _COMMENT.match(line) and not section_named(line):
            self.headed |= bool(self.blocks[0]) and not self.blocks[-1]
            if self.section in ("commander", "companion") and self.section_size:
                self.section = "main"
        elif section := section_named(line):
            self.enter(section)
        elif _CATEGORY.fullmatch(" ".join(re.findall("[a-z]+", line.lower())) or "?") or line.endswith(":"):
            self.subheading()
        else:
            self.card(number, line)

    def enter(self, section: Section) -> None:
        self.headed |= section == "sideboard" or (section == "main" and self.main_named)
        self.main_named |= section == "main"
        self.section, self.section_size, self.has_subheadings = section, 0, False

    def subheading(self) -> None:
        """A category ends a section that was only one of many categories, but not one that has its own."""
        self.headed = True
        if not self.section_size:
            self.has_subheadings = True
        elif self.section in ("commander", "companion") or (
            self.all_blocks_headed and not (self.has_subheadings or self.main_named or self.blocks[-1])
        ):
            self.section = "main"

    def card(self, number: int, line: str) -> None:
        count, name, marked = parse_line(line)
        if self.outside:
            self.report.note(f"Left out {quoted(name)}, which is under [{self.outside}].", self.path, number)
            return
        opens_block = count is None and all(entry.may_be_heading for entry in self.blocks[-1])
        if opens_block and self.has_counts:
            if (self.all_blocks_headed and not self.blocks[-1]) or re.search(r" \(\d+\)$", line):
                self.subheading()
                self.report.note(f"Read {quoted(line)} as a heading.", self.path, number)
                return
            # Below the first card, only a block's first line can be a heading.
            opens_block = not self.blocks[-1] or not any(not e.may_be_heading for e in self.blocks[0])
        else:
            opens_block = False
        copies = read_count(count or "1", self.path, number)
        self.blocks[-1].append(Entry(number, copies, name, marked or self.section, opens_block))
        self.section_size += 1

    def finish(self) -> list[Entry]:
        entries = [entry for block in self.blocks for entry in block]
        counted = ([entry for entry in block if not entry.may_be_heading] for block in self.blocks)
        main = [block for block in counted if any(entry.section == "main" for entry in block)]
        if len(main) == 2 and not self.headed and all(entry.section != "sideboard" for entry in entries):
            first, second = (sum(entry.count for entry in block) for block in main)
            if _is_sideboard(first, second):
                start, moved = main[0][-1].line, "sideboard"
                return [
                    structs.replace(entry, section=moved) if entry.line > start and entry.section == "main" else entry
                    for entry in entries
                ]
        return entries


def _is_sideboard(first: int, second: int) -> bool:
    """Whether the second of two unheaded blocks is a sideboard, and not the rest of the deck."""
    if second <= 15:
        return first > second and first + second != 60
    return first in (40, 60) and first + second not in (60, 100)
