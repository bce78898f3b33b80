"""A roster that is only a list of names, and the lines in any roster that are not players."""

import re
from collections.abc import Sequence
from pathlib import Path

from printkit.common import limits
from printkit.common.report import Report, quoted
from printkit.reading.cells import is_date, is_total
from printkit.reading.files import one_line
from printkit.reading.markdown import is_rule, unmarked, without_bullets
from printkit.reading.tables import FileRow

_WAITING = (
    r"wait(?:ing)? ?-?list(?:ed)?|waiting|warteliste|reserves?(?: list)?|stand-?by|alternates|maybes?|cancell?ed"
    r"|cancellations|withdrawn|no-?shows?|declined|refunded"
    r"|(?:not|can['’]?t|cannot) (?:coming|come|attend(?:ing)?|going|play(?:ing)?|make it)"
)
_PLAYING = r"confirmed|registered|playing|paid|going|players|roster|attendees|participants|entrants"
_TITLE_WORDS = (
    r"tournament|roster|sign[- ]?ups?|registrations?|players|attendees|participants|fnm|league|event|mtg|draft"
    r"|championship|(?:game|magic|commander|[a-z]+day) night|turnier"
)
_LOOSE_TITLE_WORDS = r"open|cup|night|club|weekly|magic|list|tactics|zones|[a-z]+day|(?:19|20)\d\d"
# Text that is not a name: a sign-up sheet's free places, and a spreadsheet's failed formulas.
_NOBODY = re.compile(
    r"\d+[.)]|[-–?_.…]+|tb[acd]|bye|\(?(?:open|free|empty|vacant) (?:slot|spot|seat)\)?|#N/A|#[A-Z/0]+[!?]", re.I
)
_NUMBERED = re.compile(r"(\d{1,3})(?:[,;\t ]+|$)")
_COMMENT = re.compile(r"#+(?: |$)|//|<!--|sep=")
# An email address, a link or a telephone number, and whatever follows it.
_CONTACT = re.compile(r"[ ,;:–-]+[(<]?(?:[^\s@,]+@[^\s@]+\.\w|https?://|\+?\(?\d[\d ().-]{5,}\d\b).*")


def is_waiting(label: str) -> bool:
    """Whether a heading or a status says that its players have no seat."""
    return bool(re.fullmatch(rf"\W*(?:{_WAITING})(?: players)?[\W\d]*", label, re.IGNORECASE))


def is_heading(text: str) -> bool:
    known = re.fullmatch(rf"\W*(?:{_PLAYING})(?: players)?[\W\d]*", text, re.IGNORECASE)
    return text.endswith(":") or bool(known) or is_waiting(text)


def is_tally(text: str) -> bool:
    return is_total(text) or bool(re.fullmatch(r"\d+ (?:players|people|entrants)(?: (?:in )?total)?", text, re.I))


def is_nobody(name: str) -> bool:
    return bool(_NOBODY.fullmatch(name))


def team_headed(heading: str) -> str:
    """The team that a heading such as "Team Red:" names, or "" for any other heading."""
    name = heading.strip("#: ")
    return name if re.fullmatch(r"team .+|.+ team", name, re.IGNORECASE) else ""


def without_numbers(lines: Sequence[str]) -> Sequence[str]:
    """The lines without their leading numbers, if those count up from 1 as on a pasted sign-up sheet."""
    found = [_NUMBERED.match(line) for line in lines]
    numbers = [int(each[1]) for each in found if each]
    rest = [line[each.end() :] if each else line for line, each in zip(lines, found, strict=True)]
    is_numbered = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return rest if is_numbered and any(line for line, each in zip(rest, found, strict=True) if each) else lines


def is_contact(cell: str) -> bool:
    return bool(_CONTACT.fullmatch(f" {cell}"))


def name_alone(written: str) -> tuple[str, bool]:
    """The name without contact details, which must not be posted on a wall; and whether it is marked as waiting."""
    written = written[: limits.LINE_LENGTH // 10]
    name, waits = re.subn(rf" ?(?:[(\[]|[-–,] )(?:{_WAITING})[)\]]?$", "", written, flags=re.IGNORECASE)
    if struck_out := re.fullmatch("~~(.+)~~", name):
        return struck_out[1], True
    return _CONTACT.sub("", name), bool(waits)


def listed_names(lines: Sequence[str], header_line: int, path: Path, report: Report) -> list[FileRow]:
    """A row for each name and each heading. `header_line` is where the list says "Name", or 0."""
    tidy = (re.sub(r'^"(.*)"$', r"\1", one_line(line).strip(",; ")) for line in lines)
    texts = [unmarked(text) for text in without_bullets(list(tidy))]
    rows = []
    for number, text in enumerate(texts, 1):
        if number == header_line or not text or is_rule(text):
            continue
        label, _, rest = text.partition(": ")
        if rest and is_waiting(label):
            rows += [FileRow(number, {"name": part}, [part]) for part in (label, rest)]
        elif not _COMMENT.match(text) or is_heading(text):
            rows.append(FileRow(number, {"name": text}, [text]))
    names = [row for row in rows if not is_heading(row.get("name")) and not is_tally(row.get("name"))]
    titles = [row for row in names if row.line < header_line] if header_line else _titles(names, texts)
    for row in titles:
        report.note(f"Read {quoted(row.get('name'))} as a title, not a player.", path, row.line)
    if not header_line and not titles and names and (_stands_apart(names) or _title_words(names[0].get("name"))):
        message = f'Read {quoted(names[0].get("name"))} as a player. If it is a title, put "# " before it.'
        report.note(message, path, names[0].line)
    players = []
    for row in (row for row in rows if row not in titles):
        players += (split := _names_in_a_line(row))
        if len(split) > 1 and len(names) > len(titles) + 1:
            report.note(f"Read {quoted(row.get('name'))} as {len(split)} players.", path, row.line)
    return players


def _names_in_a_line(row: FileRow) -> list[FileRow]:
    """A row for each name in a line such as "Ann, Bo and Cy". A lone comma, or one before "Jr", is part of a name."""
    written = row.get("name")
    names = re.split(r", (?![JS]r\b|I+$)(?:and |& )?| (?:and|&) (?!.*,)", name_alone(written)[0])
    if len(names) < 3 or is_heading(written) or "(" in written or name_alone(written)[1]:
        return [row]
    return [FileRow(row.line, {"name": name}, [name]) for name in names]


def _titles(names: Sequence[FileRow], texts: Sequence[str]) -> list[FileRow]:
    if len(names) < 3:
        return []
    first, apart = names[0].get("name"), _stands_apart(names)
    worded = re.search(rf"\b(?:{_TITLE_WORDS})\b", first, re.IGNORECASE) or _title_words(first) >= (1 if apart else 2)
    underlined = is_rule(texts[names[0].line])
    longest = max(len(row.get("name").split()) for row in names[1:])
    if underlined or worded or (apart and len(first.split()) > longest):
        return [names[0], *(row for row in names[1:2] if is_date(row.get("name")))]
    return [names[0]] if is_date(first) and re.search(r"\d{4}", first) else []


def _title_words(text: str) -> int:
    """How many words of the text are common in titles. A player's name may have one such word too."""
    return len(re.findall(rf"\b(?:{_LOOSE_TITLE_WORDS})\b", text, re.IGNORECASE))


def _stands_apart(names: Sequence[FileRow]) -> bool:
    """Whether a blank or skipped line follows the first name, and no other name."""
    lines = [row.line for row in names]
    return len(lines) > 2 and lines[1] > lines[0] + 1 and lines[-1] - lines[1] == len(lines) - 2
