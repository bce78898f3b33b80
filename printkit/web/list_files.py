"""The decklists, collections and rosters that a kit names: showing one on a page, and replacing it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, Problem, Report
from printkit.decks.deck import load_decks
from printkit.decks.unknown_names import set_aside_unknown
from printkit.kit.toml_file import Key
from printkit.pipeline.loading import open_library
from printkit.reading.files import decoded, with_line_ends_of
from printkit.web.kit_folder import FolderFiles, Versions, unnumbered, version_of
from printkit.web.open_kit import OpenKit

# A longer list would make typing in its text box slow.
_MOST_EDITED_BYTES = 200_000
ROSTER: Key = ("event", "roster")


class ListFile(Struct, frozen=True):
    """A decklist, collection or roster that a key of the kit file names, as the page shows it."""

    key: Key
    # The file's name. Empty if the key names no file.
    name: str = ""
    # The file's text. None if it cannot be edited on the page, as with a workbook or a whole collection.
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


class ListChange(Struct, frozen=True):
    # The files to save, in order.
    files: Mapping[Path, bytes]
    # The version of the path that was chosen for a new file, which no page has seen yet.
    unused: Versions = {}


def typed_list(kit: OpenKit, key: Key, text: str, name: str) -> ListChange:
    """The change that saves a typed list, even a faulty one, since it is the user's work. `name` is for a new file."""
    path = _named_by(kit, key)
    is_own = path is not None and _is_here(kit, path) and not _is_shared(kit, key, path)
    if not text.strip() and (key != ROSTER or _is_only_a_roster(kit)):
        # Only the key is removed. The list's file stays in the folder.
        return ListChange({kit.path: kit.with_edits([(ROSTER[:1] if key == ROSTER else key, None)])})
    if path and is_own:
        return ListChange({path: with_line_ends_of(FolderFiles(kit.folder).read(path, limits.LIST_BYTES), text)})
    # An edit of another kit's list is named after it, by which the box knows that it is the same deck.
    stem = unnumbered(path.stem) if path and _is_an_edit_of_anothers(kit, key, path, text) else _slug(name)
    return _in_a_new_file(kit, key, kit.folder.unused(f"{stem}.txt"), text.encode())


def _is_an_edit_of_anothers(kit: OpenKit, key: Key, path: Path, text: str) -> bool:
    old, new = (set(each.splitlines()) for each in (list_file(kit, key).text or "", text))
    return 2 * len(old & new) > len(new) and kit.folder.is_named_elsewhere(path, kit.path)


def _is_only_a_roster(kit: OpenKit) -> bool:
    """Whether [event] has no key but its roster, and so can be removed. One with other keys must name a roster."""
    event = kit.written(ROSTER[:1])
    return not isinstance(event, dict) or len(event) == 1


def uploaded_list(kit: OpenKit, key: Key, data: bytes, name: str) -> ListChange:
    """The change that saves an uploaded list, once it is checked. The file that it replaces stays in the folder."""
    path = kit.folder.unused(name, data)
    files = FolderFiles(kit.folder, {path: data, kit.path: kit.with_edits([(key, path.name)])})
    with kit.session.working():
        faults = _faults_as_cards(kit, path, files) if _holds_cards(kit, key) else _faults_in_kit(kit, path, files)
    if faults:
        raise PrintkitError([*faults[:5], Problem("Nothing was replaced.")])
    return _in_a_new_file(kit, key, path, data)


def _in_a_new_file(kit: OpenKit, key: Key, path: Path, data: bytes) -> ListChange:
    if key == ROSTER and kit.has_dealt_campaign():
        raise PrintkitError("This kit has a campaign under way, which an event would replace. Start another kit.")
    return ListChange({path: data, kit.path: kit.with_edits([(key, path.name)])}, {path.name: kit.folder.version(path)})


def _holds_cards(kit: OpenKit, key: Key) -> bool:
    return key[-1] == "deck" or bool(kit.loaded and key[0] == kit.loaded[0].file_key)


def _faults_as_cards(kit: OpenKit, path: Path, files: FolderFiles) -> Sequence[Problem]:
    """The problems for which an uploaded card list is refused.

    A few bad lines can be mended in place, but a file with hardly a card in it is the wrong one.
    """
    report = Report()
    if not kit.loaded:
        return [Problem("Mend the kit file first.", str(kit.path))]
    with report.collecting():
        library = open_library(kit.loaded[1], kit.session.offline, files, report)
        for deck in load_decks([path], files, library).values():
            unknown = [line.entry for line in deck.lines if not line.card]
            set_aside_unknown(path, unknown, len(deck.lines), report)
            if len(unknown) < len(deck.lines):
                return []
            report.problem('No card here is known. A decklist has lines such as "4 Lightning Bolt".', path)
    return report.problems


def _faults_in_kit(kit: OpenKit, path: Path, files: FolderFiles) -> Sequence[Problem]:
    return [problem for problem in kit.session.trial(kit.path, files).report.problems if problem.file == str(path)]


def _named_by(kit: OpenKit, key: Key) -> Path | None:
    written = kit.written(key)
    return kit.path.parent / written.strip().replace("\\", "/") if isinstance(written, str) and written else None


def _is_here(kit: OpenKit, path: Path) -> bool:
    return kit.folder.holds(path) and path.is_file()


def _is_shared(kit: OpenKit, key: Key, path: Path) -> bool:
    """Whether another player or kit uses this list, since typing in one player's deck must not change another's."""
    players = kit.written(("players",))
    seats = range(len(players)) if key[0] == "players" and isinstance(players, list) else ()
    own = [_named_by(kit, ("players", seat, *key[2:])) for seat in seats]
    return own.count(path) > 1 or kit.folder.is_named_elsewhere(path, kit.path)


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower())) or "list"
