"""The roster: a table as a spreadsheet or a form saves it, or a plain list of names."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, Report, did_you_mean, listed_briefly, quoted
from printkit.event.name_list import (
    is_contact,
    is_heading,
    is_nobody,
    is_tally,
    is_waiting,
    listed_names,
    name_alone,
    team_headed,
    without_numbers,
)
from printkit.reading.cells import is_no, is_yes, whole_number
from printkit.reading.files import Files
from printkit.reading.tables import FileRow, FileTable, Header, find_header, heading_key, missing_columns, read_table
from printkit.reading.text_or_workbook import read_list

_WHO = "player|attendee|participant|entrant|member|competitor|guest"
_GIVEN = (".*(?:first|given)name(?!.*last).*", "vorname", "prénom")
COLUMNS = {
    "name": (
        *(
            "name",
            f"(?:{_WHO})s?(?:full)?name",
            "(?:.*your)?(?:full|real|firstandlast)name.*",
            f"(?:{_WHO})s?",
            "names",
        ),
        *(".*yourname.*", *_GIVEN, "(?:.*your)?(?:nick|display|screen|user)name|nick|handle|gamertag|who"),
        "(?:.*your)?(?:discord|arena|mtgo)(?:handle|tag|id|(?:user)?name)|.*callyou",
        "spieler(?:in|name)?|teilnehmer(?:in)?|joueu(?:r|se)s?|jugador(?:a|es)?|giocator[ei]|jogador(?:a|es)?|speler|gracz",
        "nom|nombre|nome|naam|navn|namn|imię(?:inazwisko)?|jméno|isim|adsoyad|имя|игрок|名前|氏名|プレイヤー|姓名|이름",
    ),
    "given": _GIVEN,
    "family": ("(?!.*first).*(?:last|sur|family)name.*", "nachname"),
    "team": ("team", "teamname", ".*(?:your|which)team.*", "mannschaft|équipe|equipo"),
    "deck": ("deckfile", "decklist", "deck", "file", ".*decklist.*", ".*deck.*"),
    "joined": ("joined", "joins", "firstround", "late"),
    "dropped": ("dropped", "droppedafter", "drop", "lastround"),
    "status": ("status", "rsvp"),
    "waiting": ("wait(?:ing)?list(?:ed)?",),
}
# A comma with a space after it is part of a name: "Park, Lee".
_CELL_BREAK = re.compile(r"[;\t|]|,(?! )")
_FILE_AFTER_A_COMMA = re.compile(r", [^@,]*\.\w{3}$")
_NOT_ROWS = ("# ", "sep=")
_FILE_NAME = re.compile(r"(?!\w+://|www\.|[\w-]+\.(?:com|net|org|gg|io)\b).*\.[a-z]\w{1,5}", re.IGNORECASE)


class Entrant(Struct, frozen=True):
    """A player in the event, with the rounds that they are entered for."""

    name: str
    line: int | None = None
    team: str = ""
    deck: Path | None = None
    first_round: int = 1
    # The last round that they play. None if the roster says only "dropped", which means after their last result.
    last_round: int | None = limits.ROUNDS

    def plays_in(self, round: int) -> bool:
        return self.first_round <= round <= (self.last_round or 0)


def read_roster(path: Path, kit_folder: Path, files: Files, report: Report) -> list[Entrant]:
    """The roster's players. Faults in single rows go to `report`, so that all are named at once."""
    text, encoding = read_list(path, files, report, "roster|player|sign|regist", _header, limits.KIT_BYTES)
    players = _players(_rows(text, path, report), path, report)
    if len(players) > limits.PLAYERS:
        raise PrintkitError(f"{len(players):,} players: the limit is {limits.PLAYERS}. Split the event.", path)
    entrants: dict[str, Entrant] = {}
    deckless = []
    for name, row in players:
        if max(len(name), len(row.get("team"))) > limits.NAME_LENGTH:
            message = f"The limit for a player's or team's name is {limits.NAME_LENGTH} characters. Shorten it."
            report.problem(message, path, row.line)
        elif first := entrants.get(name.casefold()):
            report.problem(f"{quoted(name)} is also in row {first.line}. Tell the two apart.", path, row.line)
        else:
            deck, rounds = _deck(name, row, path, kit_folder, files, report), _rounds(name, row, path, report)
            entrants[name.casefold()] = Entrant(name, row.line, row.get("team"), deck, *rounds)
            if not deck and not is_no(row.get("deck")) and not _FILE_NAME.fullmatch(row.get("deck")):
                deckless.append(f"{name} ({quoted(row.get('deck')[:40])})")
    if deckless:
        remedy = "A link or a deck's name is not a list: save each list as a file, and give the file's name."
        report.note(f"No deck is given for {listed_briefly(deckless)}. {remedy}", path)
    if not encoding.lower().startswith("utf") and (odd := [e.name for e in entrants.values() if not e.name.isascii()]):
        # A few names are too little text to detect an encoding reliably.
        report.note(f"Read as {encoding}. If a name such as {quoted(odd[0])} is garbled, save it as CSV UTF-8.", path)
    return list(entrants.values())


def _header(text: str) -> Header | None:
    return find_header(text, COLUMNS, required=["name"])


def _rows(text: str, path: Path, report: Report) -> list[FileRow]:
    lines: Sequence[str] = text.split("\n")
    header = _true_header(_header(text), lines, path, report)
    lines = lines if header else _as_names(without_numbers(lines))
    filled = [_trimmed(line) for line in lines if _trimmed(line) and not line.startswith(_NOT_ROWS)]
    with_cells = [line for line in filled if _CELL_BREAK.search(line) or _FILE_AFTER_A_COMMA.search(line)]
    if header and (len(header.headings) > 1 or with_cells):
        return _table_rows(_table(text, header, path), path, report)
    if with_cells and (with_cells[0] == filled[0] or 2 * len(with_cells) > len(filled)):
        raise missing_columns(text, path, '"name", and optionally "team" and "deck"')
    names = []
    for number, line in enumerate(lines, 1):
        name, *extra = _CELL_BREAK.split(_trimmed(line))
        names.append(name)
        if extra and not line.startswith(_NOT_ROWS):
            report.note(f"Read the name {quoted(name)}, and not the cells after it.", path, number)
    return listed_names(names, header.line if header else 0, path, report)


def _as_names(lines: Sequence[str]) -> list[str]:
    """The lines of a roster with no header, less cells of contact details. A file of one row is a list of names."""
    rows = [[cell for cell in map(str.strip, _CELL_BREAK.split(line)) if cell] for line in lines]
    is_one_row = sum(1 for cells in rows if cells) == 1
    names = []
    for line, cells in zip(lines, rows, strict=True):
        if len(cells) > 1 and all(map(is_contact, cells[1:])):
            names.append(cells[0])
        else:
            names.append(", ".join(cells) if is_one_row and len(cells) > 2 else line)
    return names


def _true_header(header: Header | None, lines: Sequence[str], path: Path, report: Report) -> Header | None:
    """The header, or None if it is a lone word that is really a heading within a list of names."""
    headings = list(filter(None, header.headings)) if header else []
    if not header or len(headings) != 1:
        return header
    is_far_down = sum(1 for line in lines[: header.line] if line.strip(',; \t"')) > 4
    if is_far_down or is_heading(headings[0]):
        return header if any(_CELL_BREAK.search(_trimmed(line)) for line in lines) else None
    if heading_key(headings[0]) not in ("name", "names"):
        report.note(f"Read {quoted(headings[0])} as the header, not a player.", path, header.line)
    return header


def _trimmed(line: str) -> str:
    """The line without the separators that a spreadsheet pads it with."""
    return line.strip(",;\t ")


def _table(text: str, header: Header, path: Path) -> FileTable:
    table = read_table(text, path, header)
    if any(row.get("name") for row in table.rows):
        return table
    # An anonymous Microsoft form has an empty "Name" column, before the question that asks for one.
    asked = find_header(text, COLUMNS | {"name": COLUMNS["name"][1:]}, required=["name"])
    return read_table(text, path, asked) if asked else table


def _table_rows(table: FileTable, path: Path, report: Report) -> list[FileRow]:
    for row in table.above:
        if not row.filled[0].startswith(("sep=", "#")):
            report.note(f"Read {quoted(', '.join(row.filled))} as a title, not a player.", path, row.line)
    for row in table.rows:
        if any(row.written[len(table.header.headings) :]) and whole_number(row.get("name")) is not None:
            message = f"This row is longer than the header, so {quoted(row.get('name'))} falls under "
            raise PrintkitError(
                f"{message}{quoted(table.heading('name'))}. Give each column a heading.", path, row.line
            )
    if unread := table.unread():
        report.note(
            f"Not read: {listed_briefly([quoted(heading) for heading in unread])}. "
            "A roster's columns are name, team, deck, joined and dropped.",
            path,
            table.header.line,
        )
    places, rows = table.header.places, _with_flags_in_words(table.rows)
    if "family" not in places or places["name"] != places.get("given", places["name"]):
        return rows
    return [row._replace(cells=row.cells | {"name": _full_name(row)}) for row in rows]


def _with_flags_in_words(rows: list[FileRow]) -> list[FileRow]:
    """The rows with a "dropped" column of 0s and 1s read as no and yes. A column of round numbers is mostly empty."""
    numbers = [whole_number(row.get("dropped")) for row in rows]
    if 0 not in numbers or not set(numbers) <= {0, 1, None} or 2 * numbers.count(None) > len(numbers):
        return rows
    return [
        row if number is None else row._replace(cells=row.cells | {"dropped": "yes" if number else "no"})
        for row, number in zip(rows, numbers, strict=True)
    ]


def _full_name(row: FileRow) -> str:
    return f"{row.get('name')} {row.get('family')}".strip()


def _players(rows: Sequence[FileRow], path: Path, report: Report) -> list[tuple[str, FileRow]]:
    """The name and row of each player who has a seat, leaving out headings, totals and the waiting list."""
    players, waiting, under_waitlist, team = [], [], False, ""
    for row in rows:
        first = row.filled[0] if row.filled else ""
        name, marked = name_alone(re.sub(r"^(?:\d+[.)]|[-*•]) +", "", row.get("name")))
        if len(row.filled) == 1 and is_heading(first):
            under_waitlist, team = is_waiting(first), team_headed(first)
        elif is_nobody(name):
            report.note(f"Read {quoted(name)} as an empty place, not a player.", path, row.line)
        elif is_tally(name) or (is_tally(first) and (not name or name.isdecimal())):
            report.note(f"Read {quoted(', '.join(row.filled))} as a total, not a player.", path, row.line)
        elif not name and (row.get("deck") or row.get("team")):
            report.problem("This row has no name. Add one, or remove the row.", path, row.line)
        elif not name:
            report.note("Skipped a row with no name.", path, row.line)
        elif under_waitlist or marked or _has_no_seat(row):
            waiting.append(name)
        else:
            players.append((name, row._replace(cells=row.cells | {"team": row.get("team") or team})))
    if waiting:
        report.note(f"Not seated, as waiting or not coming: {listed_briefly(waiting)}.", path)
    return players


def _has_no_seat(row: FileRow) -> bool:
    return is_waiting(row.get("status")) or row.get("status").casefold() == "no" or is_yes(row.get("waiting"))


def _deck(name: str, row: FileRow, roster: Path, kit_folder: Path, files: Files, report: Report) -> Path | None:
    if not (written := row.get("deck").replace("\\", "/")):
        return None
    places = [folder / written for folder in (roster.parent, kit_folder)]
    try:
        if found := next(filter(files.is_file, places), None):
            return found
        near = did_you_mean(places[0].name, (other.name for other in places[0].parent.glob("*")))
    except (OSError, PrintkitError):
        near = ""
    if _FILE_NAME.fullmatch(written):
        remedy = near or " Give its path from the roster's folder, or leave the cell empty."
        report.problem(f"There is no deck file {quoted(written)} for {name}.{remedy}", roster, row.line)
    return None


def _rounds(name: str, row: FileRow, path: Path, report: Report) -> tuple[int, int | None]:
    def number(column: str, otherwise: int, meaning: str) -> int:
        cell = row.get(column)
        if is_no(cell):
            return otherwise
        value = whole_number(re.sub(r"^(?:after )?(?:round|r) ?", "", cell.casefold()))
        if value is None or (value > limits.ROUNDS and column == "joined"):
            report.problem(f"{name} has {column} = {quoted(cell)}: expected {meaning}, such as 2.", path, row.line)
            return otherwise
        return value

    first = max(1, number("joined", 1, "the first round that they play"))
    dropped = row.get("dropped")
    if (is_yes(dropped) and whole_number(dropped) is None) or dropped.casefold() in ("drop", "dropped"):
        return first, None
    return first, number("dropped", limits.ROUNDS, "the last round that they played")
