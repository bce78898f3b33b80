"""The event that a request is about, as the desk and the projector both show it."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from printkit import limits
from printkit.event.clock import RoundClock
from printkit.event.memory import DESK
from printkit.event.orders import EventOrder
from printkit.event.results_form import RESULTS_FILE
from printkit.event.state import EventState
from printkit.pipeline import Plan, plan
from printkit.publish.stored import stored_for
from printkit.record import KitRecord, RosterEdit
from printkit.report import PrintkitError, Report
from printkit.variants.setup import Status
from printkit.web.kit_folder import FolderFiles, Versions
from printkit.web.open_kit import OpenKit


class Evening(Struct, frozen=True):
    """With any problem, there is no state."""

    state: EventState | None
    record: KitRecord
    # What people must move, for the order or for a change to the files that is not recorded yet.
    moves: Sequence[str]
    report: Report

    def clock(self, saved: RoundClock) -> RoundClock:
        """As it stands for the round that people are sitting at."""
        number = self.state.seated if self.state else 0
        return saved.in_round(number, self.record.revision_that_added(f"round {number}"))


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
        """Whether round 1 is paired."""
        return bool(self.options) and self.has_recorded(DESK)

    def evening(self, order: EventOrder | None = None, held: dict[Path, bytes] | None = None) -> Evening:
        """As it stands; or as it would, with this order and these files. Nothing is saved."""
        files, report, record = FolderFiles(self.folder, held), Report(), KitRecord()
        request = structs.replace(self.workshop.request(self.path, order or Status()), records_only=True)
        with self.workshop.working(), report.collecting():
            stored = stored_for(self.output, request, files, report)
            record = stored.record
            return _evening(plan(request, files, report, stored.past_for(request)), record, report)
        return Evening(None, record, (), report)

    def carry_out(
        self, order: EventOrder, seen: Versions | None, roster_edit: RosterEdit | None
    ) -> tuple[str, Evening]:
        """What it did, and the event after it."""
        report = self.workshop.report()
        outcome = self.give(order, seen, report, roster_edit)
        return outcome.plan.step, _evening(outcome.plan, outcome.record, report)

    def check_as_seen(self, seen: Versions) -> None:
        """No order depends on the clock."""
        for name in self.versions.keys() - {self.clock_path.name}:
            self.folder.check_unchanged(self.folder.path / name, seen)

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


def _evening(made: Plan, record: KitRecord, report: Report) -> Evening:
    return Evening(made.state if isinstance(made.state, EventState) else None, record, made.moves.forward, report)
