"""A kit as it would be built now, laid out only as far as someone has looked. Nothing is written."""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.layout.printout import Printout
from printkit.pipeline import Plan, Request, parts_composed, parts_laid_out, plan
from printkit.publish.build import as_last_built
from printkit.publish.past import past_of
from printkit.publish.places import places_for
from printkit.record import KitRecord
from printkit.report import Report
from printkit.web.kit_folder import FolderFiles, KitFolder


class Draft:
    def __init__(self, request: Request, out: Path, files: FolderFiles, report: Report) -> None:
        self.request, self.files, self.report = request, files, report
        # Tells a browser that its pictures are new.
        self.number = time.time_ns()
        # With any problem, there is none.
        self.plan: Plan | None = None
        # As a build would leave it.
        self.record: KitRecord | None = None
        self._printouts: dict[str, Printout | None] = {}
        with report.collecting():
            record, past = past_of(places_for(request.kit, out, files), request, files)
            self.plan = made = plan(request, files, report, past)
            self.record = record.after(made.kit.variant, made.draws, made.step, made.moves)

    def printout(self, part: str) -> Printout | None:
        """None if it cannot be laid out, and the report says why."""
        if self.plan and part not in self._printouts:
            self._printouts[part] = None
            with self.report.collecting():
                self._printouts |= parts_laid_out(
                    self.plan, parts_composed(self.plan, [part], self.report), self.report
                )
        return self._printouts.get(part)


class Workshop:
    """Does one job at a time for one folder, and keeps only the latest draft."""

    def __init__(self, folder: KitFolder, offline: bool = False) -> None:
        self.folder, self.offline = folder, offline
        # What the job in hand is doing.
        self.step = ""
        self._turn = threading.RLock()
        self._latest: Draft | None = None

    @contextmanager
    def working(self) -> Iterator[None]:
        with self._turn:
            try:
                yield
            finally:
                self.step = ""

    def report(self) -> Report:
        return _Watched(self)

    def output(self, kit: Path) -> Path:
        """Where a command that is run in the kit's folder puts it."""
        return self.folder.within(self.folder.path / "output" / kit.stem)

    def request(self, kit: Path, in_play: bool = False) -> Request:
        """The kit as its file has it; or, `in_play`, with whatever else its last build was given, as orders take it."""
        # Only the desk's own button pairs the next round.
        request = Request(str(kit), offline=self.offline, pairs_on=False)
        if not in_play:
            return request
        return as_last_built(places_for(str(kit), self.output(kit), FolderFiles(self.folder)), request)

    def draft(self, kit: Path, in_play: bool = False) -> Draft:
        with self.working():
            request = self.request(kit, in_play)
            if not self._latest or self._latest.request != request or self._latest.files.have_changed():
                self.forget()
                self._latest = self.trial(kit, FolderFiles(self.folder), in_play)
            return self._latest

    def trial(self, kit: Path, files: FolderFiles, in_play: bool = False) -> Draft:
        """A draft from files that may be only in memory."""
        self.step = "Reading the kit"
        return Draft(self.request(kit, in_play), self.output(kit), files, self.report())

    def forget(self) -> None:
        """For when something that a draft does not watch may have changed, such as the card store."""
        if self._latest:
            self._latest = None
            # The program seldom looks for cycles by itself, and a draft leaves some.
            gc.collect()


class _Watched(Report):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self._workshop = workshop

    def progress(self, step: str) -> None:
        self._workshop.step = step
