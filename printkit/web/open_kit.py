"""The kit that a request is about: its file as it stands, and saving edits to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from flask import abort, current_app, request

from printkit import limits
from printkit.kit.editing import edited
from printkit.kit.model import Kit
from printkit.kit.toml_file import Key, value_at
from printkit.loading import Request, load
from printkit.pipeline import Plan
from printkit.publish.build import build_into, record_play, undo
from printkit.publish.places import Places, places_for
from printkit.publish.result import BuiltKit
from printkit.reading.files import decoded, parse_toml
from printkit.record import KitRecord, read_record
from printkit.report import PrintkitError, Report
from printkit.variants.contract import Variant
from printkit.web.drafts import Draft, Workshop
from printkit.web.kit_folder import FolderFiles, Versions, version_of

T = TypeVar("T")
# A key and its new value, or None to remove it.
Edit = tuple[Key, Any]


def workshop() -> Workshop:
    found: Workshop = current_app.extensions["workshop"]
    return found


def posted(kind: type[T], data: str | bytes | None = None) -> T:
    """The request's JSON."""
    try:
        return msgspec.json.decode(request.get_data() if data is None else data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise PrintkitError(f"The page sent something that printkit cannot use ({error}). Reload it.") from error


class OpenKit:
    def __init__(self, name: str) -> None:
        self.name, self.workshop, self.folder = name, workshop(), workshop().folder
        self.path = self.folder.path / name
        if not (self.path.suffix.lower() == ".toml" and self.folder.holds(self.path) and self.path.is_file()):
            abort(404)
        self._data = FolderFiles(self.folder).read(self.path, limits.KIT_BYTES)
        self.text = decoded(self._data, self.path).text if self._data else ""
        # Of every file that has been read for the page.
        self.versions: dict[str, str] = {name: version_of(self._data)}

    @cached_property
    def loaded(self) -> tuple[Variant[Any], Kit] | None:
        """A faulty key takes its default. None if the file cannot be read as a kit at all."""
        with suppress(PrintkitError):
            return load(Request(str(self.path)), FolderFiles(self.folder, {self.path: self._data}), Report())[1:]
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
        """As the file has it, right or wrong."""
        return value_at(self._written, key)

    def draft(self, in_play: bool = False) -> Draft:
        return self.workshop.draft(self.path, in_play)

    @cached_property
    def places(self) -> Places:
        return places_for(str(self.path), self.output, FolderFiles(self.folder))

    def is_at_war(self) -> bool:
        """Whether a campaign has been dealt. A record that cannot be read may have one in it."""
        if not (self.loaded and self.loaded[0].has_campaign and not self.loaded[1].event):
            return False
        try:
            return bool(read_record(self.places.record, FolderFiles(self.folder)).draws)
        except PrintkitError:
            return True

    def watch_record(self) -> None:
        """For a screen that shows play. Call it before reading the state, so that no change can slip between."""
        self.versions[self.folder.name_of(self.places.record)] = self.folder.version(self.places.record)

    @property
    def output(self) -> Path:
        return self.workshop.output(self.path)

    def with_edits(self, edits: Sequence[Edit]) -> bytes:
        return self.as_saved(self.text_with(edits))

    def text_with(self, edits: Sequence[Edit]) -> str:
        text = self.text
        for key, value in edits:
            text = edited(text, key, value)
        return text

    def as_saved(self, text: str) -> bytes:
        data = like(self._data, text)
        if len(data) > limits.KIT_BYTES:
            raise PrintkitError(f"The file size limit is {limits.KIT_BYTES // limits.MIB} MiB.", self.path)
        return data

    def save(self, files: Mapping[Path, bytes], seen: Versions) -> Versions:
        """In order, and only if the kit and each of these is as the page last saw it."""
        with self.workshop.working():
            for path in (self.path, *files):
                self.folder.check_unchanged(path, seen)
            self.workshop.forget()
            saved: dict[str, str] = {}
            for path, data in files.items():
                saved |= self.folder.save(path, data)
            return saved

    def build(
        self, format: str = "pdf", only: Sequence[str] = (), order: object = None, in_play: bool = False
    ) -> BuiltKit:
        """Just as the commands do."""
        wanted = msgspec.structs.replace(self.workshop.request(self.path, in_play), only=tuple(only), order=order)
        with self.workshop.working():
            return build_into(self.output, wanted, format, FolderFiles(self.folder), self.workshop.report())

    def give(self, order: object, seen: Versions | None, report: Report | None = None) -> tuple[Plan, KitRecord]:
        """Records an order, or with None a pending draw or repair, and draws nothing. `versions` is then up to date.

        `seen` is None for an order that itself says what it must find.
        """
        wanted = msgspec.structs.replace(self.workshop.request(self.path), order=order)
        with self.workshop.working():
            files, report = FolderFiles(self.folder), report or self.workshop.report()
            return record_play(self.output, wanted, files, report, self._as_seen(seen))

    def undo(self, seen: Versions) -> KitRecord:
        """Returns the record as it was. The first draw stays, since it is on the table."""
        with self.workshop.working():
            return undo(str(self.path), self.output, self.workshop.report(), True, self._as_seen(seen))

    @contextmanager
    def _as_seen(self, seen: Versions | None) -> Iterator[None]:
        record = self.folder.within(self.places.record)
        if seen is not None:
            for path in (self.path, record):
                self.folder.check_unchanged(path, seen)
        yield
        self.watch_record()


def like(before: bytes, text: str) -> bytes:
    """In UTF-8, with the line endings that the file had."""
    return (text.replace("\n", "\r\n") if b"\r\n" in before else text).encode()
