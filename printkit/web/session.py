"""A kit as it would be built now, laid out only as far as someone has looked. Nothing is written."""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.cards.library import offline_by_default
from printkit.common.report import Report
from printkit.layout.printout import Printout
from printkit.pipeline import loading
from printkit.pipeline.stages import Plan, Request, parts_composed, parts_laid_out
from printkit.publish.actions.build import CommandResult, look
from printkit.publish.storage.migration.conversion import convert_older_kits
from printkit.saved.box import BOX_FILE, GroupBox, read_box
from printkit.variants.setup import StatusCommand
from printkit.web.downloads import Downloads
from printkit.web.edit_history import EditHistory
from printkit.web.kit_folder import FolderFiles, KitFolder


class KitPreview:
    def __init__(self, request: Request, out: Path, files: FolderFiles, report: Report) -> None:
        self.request, self.files, self.report = request, files, report
        # Tells a browser that its pictures are new.
        self.number = time.time_ns()
        # With any problem, there is neither.
        self.outcome: CommandResult | None = None
        self.plan: Plan | None = None
        self._printouts: dict[str, Printout | None] = {}
        with report.collecting():
            self.outcome = look(out, request, files, report)
            self.plan = self.outcome.plan

    def printout(self, part: str) -> Printout | None:
        """None if it cannot be laid out, and the report says why."""
        if self.plan and part not in self._printouts:
            self._printouts[part] = None
            with self.report.collecting():
                self._printouts |= parts_laid_out(
                    self.plan, parts_composed(self.plan, [part], self.report), self.report
                )
        return self._printouts.get(part)


class Session:
    """Does one job at a time for one folder, and keeps only the latest draft."""

    def __init__(self, folder: KitFolder, offline: bool = False) -> None:
        self.folder, self.offline = folder, offline or offline_by_default()
        # What the job in hand is doing.
        self.step = ""
        self._turn = threading.RLock()
        self._latest: KitPreview | None = None
        self._edits: dict[Path, EditHistory] = {}
        self._downloads: dict[Path, Downloads] = {}
        self._seeds: dict[Path, int] = {}
        self.box_path = folder.path / BOX_FILE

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

    def request(self, kit: Path, command: object = None) -> Request:
        # A preview shows the lots that a download will then record.
        seed = self._seeds.setdefault(kit, loading.fresh_seed())
        # Only the desk's own button pairs the next round.
        return Request(str(kit), offline=self.offline, command=command, pairs_on=False, fresh_seed=seed)

    def draft(self, kit: Path, command: StatusCommand | None = None) -> KitPreview:
        with self.working():
            if (
                not self._latest
                or self._latest.request != self.request(kit, command)
                or self._latest.files.have_changed()
            ):
                self.forget()
                self._latest = self.trial(kit, FolderFiles(self.folder), command)
            return self._latest

    def trial(self, kit: Path, files: FolderFiles, command: StatusCommand | None = None) -> KitPreview:
        """A draft from files that may be only in memory."""
        self.step = "Reading the kit"
        return KitPreview(self.request(kit, command), self.output(kit), files, self.report())

    def edits(self, kit: Path) -> EditHistory:
        return self._edits.setdefault(kit, EditHistory(self.folder))

    def downloads(self, kit: Path) -> Downloads:
        return self._downloads.setdefault(kit, Downloads())

    def box(self) -> GroupBox:
        with self.working():
            convert_older_kits(self.folder.path, Report())
            return read_box(self.box_path, FolderFiles(self.folder))

    def forget(self) -> None:
        """For when something that a draft does not watch may have changed, such as the card store."""
        if self._latest:
            self._latest = None
            # The program seldom looks for cycles by itself, and a draft leaves some.
            gc.collect()


class _Watched(Report):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def progress(self, step: str) -> None:
        self._session.step = step
