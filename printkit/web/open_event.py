"""The event that a request is about, as the desk and the projector both show it."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.event.clock import RoundClock
from printkit.event.commands import EventCommand
from printkit.event.results_csv_form import RESULTS_FILE
from printkit.event.status_view import EventState
from printkit.event.storage import SETTINGS_SECTION
from printkit.pipeline.stages import Plan, plan
from printkit.publish.storage.stored_kit import read_stored_kit
from printkit.saved.record import KitRecord, RosterEdit
from printkit.variants.setup import StatusCommand
from printkit.web.kit_folder import FolderFiles, Versions
from printkit.web.open_kit import OpenKit


class EventView(Struct, frozen=True):
    """An event as a screen shows it. `state` is None if there is any problem."""

    state: EventState | None
    record: KitRecord
    # What people must move, for the command or for a change to the files that is not recorded yet.
    moves: Sequence[str]
    report: Report

    def clock(self, saved: RoundClock) -> RoundClock:
        """The saved clock as it stands for the round that people are sitting at."""
        number = self.state.seated if self.state else 0
        return saved.in_round(number, self.record.revision_that_added(f"round {number}"))


class OpenEvent(OpenKit):
    """An open kit together with its event's roster, results and round clock."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.options = self.loaded[1].event if self.loaded else None
        self.clock_path = self.path.with_name(f"{self.path.stem}.clock.json")
        self.watch_record()
        named = (self.options.roster, self.options.results) if self.options else ()
        for path in filter(None, (*named, self.output / RESULTS_FILE, self.clock_path)):
            self.versions[self.folder.name_of(path)] = self.folder.version(path)

    def has_begun(self) -> bool:
        """Whether round 1 is paired."""
        return bool(self.options) and self.has_recorded(SETTINGS_SECTION)

    def view(self, command: EventCommand | None = None, held: dict[Path, bytes] | None = None) -> EventView:
        """The event as it stands, or as it would be with this command and these files. Nothing is saved."""
        files, report, record = FolderFiles(self.folder, held), Report(), KitRecord()
        request = structs.replace(self.session.request(self.path, command or StatusCommand()), records_only=True)
        with self.session.working(), report.collecting():
            stored = read_stored_kit(self.output, request, files, report)
            record = stored.record
            return _view_of(plan(request, files, report, stored.past_for(request)), record, report)
        return EventView(None, record, (), report)

    def carry_out(
        self, command: EventCommand, seen: Versions | None, roster_edit: RosterEdit | None
    ) -> tuple[str, EventView]:
        """Records a command, and returns its description and the event after it."""
        report = self.session.report()
        outcome = self.give(command, seen, report, roster_edit)
        return outcome.plan.step, _view_of(outcome.plan, outcome.record, report)

    def check_as_seen(self, seen: Versions) -> None:
        """Refuses if a file has changed since the page saw it. The clock is exempt, since no command depends on it."""
        for name in self.versions.keys() - {self.clock_path.name}:
            self.folder.check_unchanged(self.folder.path / name, seen)

    def clock(self) -> RoundClock | None:
        """The saved round clock, or a new one. None if the clock's file holds something else."""
        files = FolderFiles(self.folder)
        try:
            if not files.is_file(self.clock_path):
                return RoundClock()
            return msgspec.json.decode(files.read(self.clock_path, limits.KIT_BYTES), type=RoundClock)
        except (PrintkitError, msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            return None

    def save_clock(self, clock: RoundClock) -> None:
        self.versions |= self.folder.save(self.clock_path, msgspec.json.encode(clock) + b"\n")


def _view_of(made: Plan, record: KitRecord, report: Report) -> EventView:
    return EventView(made.state if isinstance(made.state, EventState) else None, record, made.moves.forward, report)
