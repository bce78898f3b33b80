"""The state that the server keeps between requests: the latest preview, edit histories and downloads."""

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
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import Plan, parts_composed, parts_laid_out
from printkit.publish.actions.build import CommandResult, dry_run
from printkit.publish.storage.migration.conversion import convert_older_kits
from printkit.saved.box import BOX_FILE, GroupBox, read_box
from printkit.variants.setup import StatusCommand
from printkit.web.download_tracking import Downloads
from printkit.web.edit_history import EditHistory
from printkit.web.kit_folder import FolderFiles, KitFolder


class KitPreview:
    """A kit as it would be built now, with each part laid out only when it is asked for. Nothing is written."""

    def __init__(self, request: Request, out: Path, files: FolderFiles, report: Report) -> None:
        self.request, self.files, self.report = request, files, report
        # A number unique to this preview, which tells a browser that its pictures are new.
        self.number = time.time_ns()
        # If there is any problem, `outcome` and `plan` are both None.
        self.outcome: CommandResult | None = None
        self.plan: Plan | None = None
        self._printouts: dict[str, Printout | None] = {}
        with report.collecting():
            self.outcome = dry_run(out, request, files, report)
            self.plan = self.outcome.plan

    def printout(self, part: str) -> Printout | None:
        """A part's printout. None if the part cannot be laid out, and the report then says why."""
        if self.plan and part not in self._printouts:
            self._printouts[part] = None
            with self.report.collecting():
                self._printouts |= parts_laid_out(
                    self.plan, parts_composed(self.plan, [part], self.report), self.report
                )
        return self._printouts.get(part)


class Session:
    """The server's state for one folder. It does one job at a time, and keeps only the latest preview."""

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
        """The kit's output folder, which is the one that a terminal command run in the kit's folder uses."""
        return self.folder.within(self.folder.path / "output" / kit.stem)

    def request(self, kit: Path, command: object = None) -> Request:
        # The seed is kept, so that a preview shows the lots that a download will then record.
        seed = self._seeds.setdefault(kit, loading.fresh_seed())
        # Only the desk's own button pairs the next round.
        return Request(str(kit), offline=self.offline, command=command, pairs_next_round=False, fresh_seed=seed)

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
        """A preview that is not kept, from files that may be only in memory."""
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
        """Drops the latest preview, for when something it does not watch, such as the card store, may have changed."""
        if self._latest:
            self._latest = None
            # printkit seldom runs the garbage collector by itself, and a preview leaves reference cycles.
            gc.collect()


class _Watched(Report):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def progress(self, step: str) -> None:
        self._session.step = step
