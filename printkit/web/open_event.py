"""The event that a request is about, as the desk and the projector both show it."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from printkit import limits
from printkit.event.clock import RoundClock
from printkit.event.memory import is_paired
from printkit.event.orders import EventOrder, ShowState
from printkit.event.results_form import RESULTS_FILE
from printkit.event.state import EventState
from printkit.pipeline import Plan, plan
from printkit.publish.past import past_of
from printkit.record import NO_RECORD, KitRecord, read_record
from printkit.report import PrintkitError, Problem, Report
from printkit.web.faults import for_the_page
from printkit.web.kit_folder import FolderFiles, Versions
from printkit.web.open_kit import OpenKit


class Evening(Struct, frozen=True):
    """With any problem, there is no state."""

    state: EventState | None
    record: KitRecord
    # What people must move, for the order or for a change to the files that is not recorded yet.
    moves: Sequence[str]
    problems: Sequence[Problem]
    notes: Sequence[Problem]


class OpenEvent(OpenKit):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.options = self.loaded[1].event if self.loaded else None
        self.clock_path = self.path.with_name(f"{self.path.stem}.clock.json")
        self.watch_record()
        named = (self.options.roster, self.options.results) if self.options else ()
        for path in filter(None, (*named, self.output / RESULTS_FILE, self.clock_path)):
            self.versions[self.folder.name_of(path)] = self.folder.version(path)

    def has_begun(self) -> bool:
        """Whether round 1 is paired. A record that cannot be read may have rounds in it."""
        try:
            return bool(self.options) and is_paired(read_record(self.places.record, FolderFiles(self.folder)).draws)
        except PrintkitError:
            return True

    def evening(self, order: EventOrder | None = None, held: dict[Path, bytes] | None = None) -> Evening:
        """As it stands; or as it would, with this order and these files. Nothing is saved."""
        files, report, record, made = FolderFiles(self.folder, held), Report(), NO_RECORD, None
        with self.workshop.working(), report.collecting():
            request = structs.replace(self.workshop.request(self.path, in_play=True), order=order or ShowState())
            record, past = past_of(self.places, request, files)
            made = plan(request, files, report, past)
        return self._evening(made, record, report)

    def carry_out(self, order: EventOrder, seen: Versions | None) -> tuple[str, Evening]:
        """What it did, and the event after it."""
        report = self.workshop.report()
        made, record = self.give(order, seen, report)
        return made.step, self._evening(made, record, report)

    def check_as_seen(self, seen: Versions) -> None:
        """No order depends on the clock."""
        for name in self.versions.keys() - {self.clock_path.name}:
            self.folder.check_unchanged(self.folder.path / name, seen)

    def _evening(self, made: Plan | None, record: KitRecord, report: Report) -> Evening:
        state = made.state if made and isinstance(made.state, EventState) else None
        problems, notes = (
            [for_the_page(self.folder, each) for each in found] for found in (report.problems, report.notes)
        )
        return Evening(state, record, made.moves if made else (), problems, notes)

    def clock(self) -> RoundClock | None:
        """None if some other file has its name."""
        files = FolderFiles(self.folder)
        try:
            if not files.is_file(self.clock_path):
                return RoundClock()
            return msgspec.json.decode(files.read(self.clock_path, limits.KIT_BYTES), type=RoundClock)
        except (PrintkitError, msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            return None

    def save_clock(self, clock: RoundClock) -> None:
        self.versions |= self.folder.save(self.clock_path, msgspec.json.encode(clock) + b"\n")
