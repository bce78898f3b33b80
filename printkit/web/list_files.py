"""The files that a kit's keys name: what a page shows of one, and putting another in its place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from printkit import limits
from printkit.decks.deck import load_decks
from printkit.decks.unknown import set_aside_unknown
from printkit.kit.toml_file import Key
from printkit.loading import open_library
from printkit.reading.files import decoded
from printkit.report import PrintkitError, Problem, Report
from printkit.web.kit_folder import FolderFiles, Versions, version_of
from printkit.web.open_kit import OpenKit, like

# A longer list would make typing in its box slow.
_MOST_EDITED_BYTES = 200_000
ROSTER: Key = ("event", "roster")


class ListFile(Struct, frozen=True):
    key: Key
    # Empty if the key names none.
    name: str = ""
    # None if it is not for typing in: a workbook, or a whole collection.
    text: str | None = ""


def list_file(kit: OpenKit, key: Key) -> ListFile:
    if not (path := _named_by(kit, key)):
        return ListFile(key)
    name = kit.folder.name_of(path)
    if not _is_here(kit, path):
        return ListFile(key, name)
    with suppress(PrintkitError):
        data = FolderFiles(kit.folder).read(path, limits.LIST_BYTES)
        kit.versions[name] = version_of(data)
        if len(data) <= _MOST_EDITED_BYTES:
            return ListFile(key, name, decoded(data, path).text if data else "")
    return ListFile(key, name, None)


def save_typed(kit: OpenKit, key: Key, text: str, name: str, seen: Versions) -> Versions:
    """Right or wrong, it is the user's work. `name` is for the file, if there is none yet."""
    path = _named_by(kit, key)
    if path and (_is_shared(kit, key) or not _is_here(kit, path)):
        path = None
    if not text.strip():
        emptied = {path: b""} if path else {}
        if key == ROSTER:
            return kit.save({kit.path: _without_names(kit), **emptied}, seen)
        return kit.save({kit.path: kit.with_edits([(key, None)]), **emptied}, seen)
    if path:
        return kit.save({path: like(FolderFiles(kit.folder).read(path, limits.LIST_BYTES), text)}, seen)
    return _save_new(kit, key, kit.folder.unused(f"{_slug(name)}.txt", b""), text.encode(), seen)


def _without_names(kit: OpenKit) -> bytes:
    """An event with other keys must still name a roster. With none, the kit is no longer an event."""
    event = kit.written(ROSTER[:1])
    return kit.with_edits([(ROSTER[:1], None)] if isinstance(event, dict) and len(event) == 1 else [])


def save_uploaded(kit: OpenKit, key: Key, data: bytes, name: str, seen: Versions) -> Versions:
    """It is tried first, and saved beside the file that it stands in for, which stays."""
    path = kit.folder.unused(name, data)
    files = FolderFiles(kit.folder, {path: data, kit.path: kit.with_edits([(key, path.name)])})
    with kit.workshop.working():
        faults = _faults_as_cards(kit, path, files) if _holds_cards(kit, key) else _faults_in_kit(kit, path, files)
    if faults:
        raise PrintkitError([*faults[:5], Problem("Nothing was replaced.")])
    return _save_new(kit, key, path, data, seen)


def _save_new(kit: OpenKit, key: Key, path: Path, data: bytes, seen: Versions) -> Versions:
    if key == ROSTER and kit.is_at_war():
        raise PrintkitError("This kit has a campaign under way, which an event would replace. Start another kit.")
    seen = {**seen, path.name: kit.folder.version(path)}
    return kit.save({path: data, kit.path: kit.with_edits([(key, path.name)])}, seen)


def _holds_cards(kit: OpenKit, key: Key) -> bool:
    return key[-1] == "deck" or bool(kit.loaded and key[0] == kit.loaded[0].file_key)


def _faults_as_cards(kit: OpenKit, path: Path, files: FolderFiles) -> Sequence[Problem]:
    """A few bad lines can be mended in place. A file with hardly a card in it is the wrong one."""
    report = Report()
    if not kit.loaded:
        return [Problem("Mend the kit file first.", str(kit.path))]
    with report.collecting():
        library = open_library(kit.loaded[1], kit.workshop.offline, files, report)
        for deck in load_decks([path], files, library).values():
            unknown = [line.entry for line in deck.lines if not line.card]
            set_aside_unknown(path, unknown, len(deck.lines), report)
            if len(unknown) < len(deck.lines):
                return []
            report.problem('No card here is known. A decklist has lines such as "4 Lightning Bolt".', path)
    return report.problems


def _faults_in_kit(kit: OpenKit, path: Path, files: FolderFiles) -> Sequence[Problem]:
    problems = kit.workshop.trial(kit.path, files).report.problems
    return [problem for problem in problems if problem.file == str(path) or path.name in problem.message]


def _named_by(kit: OpenKit, key: Key) -> Path | None:
    written = kit.written(key)
    return kit.path.parent / written.strip().replace("\\", "/") if isinstance(written, str) and written else None


def _is_here(kit: OpenKit, path: Path) -> bool:
    return kit.folder.holds(path) and path.is_file()


def _is_shared(kit: OpenKit, key: Key) -> bool:
    """Typing in one player's deck must not change another's."""
    players = kit.written(("players",))
    if key[0] != "players" or not isinstance(players, list):
        return False
    return [_named_by(kit, ("players", seat, *key[2:])) for seat in range(len(players))].count(_named_by(kit, key)) > 1


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower())) or "list"
