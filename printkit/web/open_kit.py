"""The kit that a request is about: its file as it stands, and saving edits to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from flask import abort, current_app, request

from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.kit.editing import edited
from printkit.kit.model import Kit
from printkit.kit.toml_file import Key, value_at
from printkit.pipeline.loading import Request, load
from printkit.publish.actions.build import CommandResult, build_into, record_command
from printkit.publish.actions.undo import Direction, UndoResult, step_record
from printkit.publish.output.results import BuiltKit
from printkit.publish.storage.paths import KitPaths, paths_for
from printkit.publish.storage.stored_kit import prepared_paths
from printkit.reading.files import decoded, parse_toml, with_line_ends_of
from printkit.saved.record import RosterEdit, read_head
from printkit.variants.contract import Variant
from printkit.variants.setup import StatusCommand
from printkit.web.kit_folder import FolderFiles, Versions, version_of
from printkit.web.session import KitPreview, Session

T = TypeVar("T")
# A key and its new value, or None to remove it.
Edit = tuple[Key, Any]


def session() -> Session:
    found: Session = current_app.extensions["session"]
    return found


def posted(kind: type[T], data: str | bytes | None = None) -> T:
    """The request's JSON."""
    try:
        return msgspec.json.decode(request.get_data() if data is None else data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise PrintkitError(f"The page sent something that printkit cannot use ({error}). Reload it.") from error


class OpenKit:
    """One kit file, opened for one web request."""

    def __init__(self, name: str) -> None:
        self.name, self.session, self.folder = name, session(), session().folder
        self.path = self.folder.path / name
        if not (self.path.suffix.lower() == ".toml" and self.folder.holds(self.path) and self.path.is_file()):
            abort(404)
        self._data = FolderFiles(self.folder).read(self.path, limits.KIT_BYTES)
        self.text = decoded(self._data, self.path).text if self._data else ""
        # The version of every file that has been read for the page.
        self.versions: dict[str, str] = {name: version_of(self._data)}

    @cached_property
    def loaded(self) -> tuple[Variant[Any], Kit] | None:
        """The variant and the kit, in which a faulty key takes its default. None if the file is no kit at all."""
        with suppress(PrintkitError):
            loaded = load(Request(str(self.path)), FolderFiles(self.folder, {self.path: self._data}), Report())
            return loaded.variant, loaded.kit
        return None

    @property
    def title(self) -> str:
        return (self.loaded[1].title or self.loaded[0].title) if self.loaded else self.name

    @cached_property
    def _written(self) -> dict[str, Any]:
        with suppress(PrintkitError):
            return parse_toml(self.text, self.path)
        return {}

    def written(self, key: Key) -> Any:
        """A key's value as the kit file has it, valid or not."""
        return value_at(self._written, key)

    def draft(self, command: StatusCommand | None = None) -> KitPreview:
        return self.session.draft(self.path, command)

    @cached_property
    def places(self) -> KitPaths:
        files = FolderFiles(self.folder)
        with suppress(PrintkitError):
            return prepared_paths(self.output, self.session.request(self.path), files, Report())
        return paths_for(str(self.path), self.output, files)

    def has_recorded(self, section: str) -> bool:
        """Whether the record has this section. An unreadable record counts, since it may have anything in it."""
        head = read_head(self.places.record)
        return section in head.saved_state or (not head.version and self.places.record.exists())

    def has_dealt_campaign(self) -> bool:
        """Whether a campaign has been dealt."""
        return bool(
            self.loaded and self.loaded[0].has_campaign and not self.loaded[1].event and self.has_recorded("map")
        )

    def watch_record(self) -> None:
        """Adds the record to the watched files. Call it before reading the state, so that no change slips between."""
        self.versions[self.folder.name_of(self.places.record)] = self.folder.version(self.places.record)

    @property
    def output(self) -> Path:
        return self.session.output(self.path)

    def with_edits(self, edits: Sequence[Edit]) -> bytes:
        return self.as_saved(self.text_with(edits))

    def text_with(self, edits: Sequence[Edit]) -> str:
        text = self.text
        for key, value in edits:
            text = edited(text, key, value)
        return text

    def as_saved(self, text: str) -> bytes:
        data = with_line_ends_of(self._data, text)
        if len(data) > limits.KIT_BYTES:
            raise PrintkitError(f"The file size limit is {limits.KIT_BYTES // limits.MIB} MiB.", self.path)
        return data

    def save(self, files: Mapping[Path, bytes], seen: Versions, what: str, is_typing: bool = False) -> Versions:
        """Saves the files in order, if they and the kit are as the page last saw them. `what` labels the undo."""
        with self.session.working():
            for path in (self.path, *files):
                self.folder.check_unchanged(path, seen)
            self.session.forget()
            return self.session.edits(self.path).save(files, what, is_typing)

    def build(self, format: str = "pdf", only: Sequence[str] = (), command: StatusCommand | None = None) -> BuiltKit:
        """Builds the kit into its output folder, just as the terminal's commands do."""
        wanted = msgspec.structs.replace(self.session.request(self.path, command), only=tuple(only))
        with self.session.working():
            return build_into(self.output, wanted, format, FolderFiles(self.folder), self.session.report())

    def give(
        self,
        command: object,
        seen: Versions | None,
        report: Report | None = None,
        roster_edit: RosterEdit | None = None,
    ) -> CommandResult:
        """Records a command, and draws nothing. `versions` is then up to date.

        `seen` is None for a command that checks for itself that the state is as the page showed it.
        """
        with self.session.working():
            wanted, files = self.session.request(self.path, command), FolderFiles(self.folder)
            report = report or self.session.report()
            return record_command(self.output, wanted, files, report, self._as_seen(seen), roster_edit)

    def step(self, direction: Direction, seen: Versions, report: Report) -> UndoResult:
        with self.session.working():
            files, guard = FolderFiles(self.folder), self._as_seen(seen)
            return step_record(direction, str(self.path), self.output, files, report, guard, keep_first=True)

    @contextmanager
    def _as_seen(self, seen: Versions | None) -> Iterator[None]:
        record = self.folder.within(self.places.record)
        if seen is not None:
            for path in (self.path, record):
                self.folder.check_unchanged(path, seen)
        yield
        self.watch_record()
