"""The roster: a CSV as a spreadsheet saves it, or a plain list of names."""

import re
from pathlib import Path

from msgspec import Struct

from printkit import limits
from printkit.reading.files import one_line, read_text
from printkit.reading.tables import Row, is_yes, missing_columns, read_table, whole_number
from printkit.report import PrintkitError, Report, did_you_mean, quoted

COLUMNS = {
    "name": ("name", "playername", "fullname", "player", "players", "names", "participant", "entrant", "firstname"),
    "given": ("firstname", "givenname"),
    "family": ("lastname", "surname", "familyname"),
    "team": ("team", "teamname"),
    "deck": ("deckfile", "decklist", "deck", "file"),
    "joined": ("joined", "joins", "firstround", "late"),
    "dropped": ("dropped", "droppedafter", "drop", "lastround"),
}


class Entrant(Struct, frozen=True):
    name: str
    line: int | None = None
    team: str = ""
    deck: Path | None = None
    first_round: int = 1
    # None for a player who has dropped after whichever round they last have a result in.
    last_round: int | None = limits.ROUNDS

    def plays_in(self, round: int) -> bool:
        return self.first_round <= round <= (self.last_round or 0)


def read_roster(path: Path, kit_folder: Path, report: Report) -> list[Entrant]:
    """Faults in single rows go to `report`, so that all are named at once."""
    report.inputs.add(path)
    text = read_text(path, limits.KIT_BYTES)
    table = read_table(text, path, COLUMNS, required=["name"])
    rows = table.rows if table else _plain_list(text, path, report)
    if len(rows) > limits.PLAYERS:
        raise PrintkitError(f"{len(rows):,} players: the limit is {limits.PLAYERS}. Split the event.", path)
    entrants: dict[str, Entrant] = {}
    for row in rows:
        name = re.sub(r"^(?:\d+[.)]|[-*•]) +", "", row.get("name"))
        if name == row.get("given") or (table and "given" not in table.columns):
            name = f"{name} {row.get('family')}".strip()
        if not name:
            if row.get("deck") or row.get("team"):
                report.problem("This row has no name. Add one, or remove the row.", path, row.line)
        elif len(name) > limits.NAME_LENGTH:
            report.problem(f"The limit for a name is {limits.NAME_LENGTH} characters. Shorten it.", path, row.line)
        elif first := entrants.get(name.casefold()):
            report.problem(f"{quoted(name)} is also in row {first.line}. Tell the two apart.", path, row.line)
        else:
            deck, rounds = _deck(row, path, kit_folder, report), _rounds(row, path, report)
            entrants[name.casefold()] = Entrant(name, row.line, row.get("team")[: limits.NAME_LENGTH], deck, *rounds)
    return list(entrants.values())


def _plain_list(text: str, path: Path, report: Report) -> list[Row]:
    lines = [(number, line.strip(",;\t ")) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#") and not line.endswith(":")]
    has_cells = [bool(re.search(r"[;\t]|,(?! )|, .*\.\w{3}$", line)) for _, line in lines]
    if any(has_cells[:1]) or 2 * sum(has_cells) > len(lines):
        raise missing_columns(text, path, '"name", and optionally "team" and "deck"')
    if len(lines) > 2 and lines[1][0] > lines[0][0] + 1 and lines[-1][0] - lines[1][0] == len(lines) - 2:
        number, title = lines.pop(0)
        report.note(f"Read {quoted(title)} as a title, since it stands apart from the names.", path, number)
    return [Row(number, {"name": re.sub(r'^"(.*)"$', r"\1", one_line(line))}) for number, line in lines]


def _deck(row: Row, roster: Path, kit_folder: Path, report: Report) -> Path | None:
    if not (written := row.get("deck").replace("\\", "/")):
        return None
    places = [folder / written for folder in (roster.parent, kit_folder)]
    report.inputs.update(places)
    try:
        if found := next(filter(Path.is_file, places), None):
            return found
        near = did_you_mean(places[0].name, (other.name for other in places[0].parent.glob("*")))
    except OSError:
        near = ""
    remedy = near or " Give its path from the roster's folder, or leave the cell empty."
    report.problem(f"There is no deck file {quoted(written)} for {row.get('name')}.{remedy}", roster, row.line)
    return None


def _rounds(row: Row, path: Path, report: Report) -> tuple[int, int | None]:
    def number(column: str, otherwise: int, meaning: str) -> int:
        cell = row.get(column)
        if cell.casefold() in ("", "-", "no", "n", "false"):
            return otherwise
        value = whole_number(re.sub(r"^(?:after )?(?:round|r) ?", "", cell.casefold()))
        if value is None:
            report.problem(f"{column} = {quoted(cell)}: expected {meaning}, such as 2.", path, row.line)
        return otherwise if value is None else value

    first = max(1, number("joined", 1, "the first round that they play"))
    dropped = row.get("dropped")
    if is_yes(dropped) and whole_number(dropped) is None:
        return first, None
    return first, number("dropped", limits.ROUNDS, "the last round that they played")
