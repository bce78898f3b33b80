"""Which parts the page has handed out, so that "I have printed it" puts those in the box and no others."""

from collections.abc import Iterable, Mapping

from printkit.common.report import PrintkitError
from printkit.publish.output.ledger import Ledger
from printkit.publish.output.results import CHANGES
from printkit.saved.box import BoxUpdate


class Downloads:
    """The parts of one kit that were downloaded since it was last marked as printed. They are kept only in memory."""

    def __init__(self) -> None:
        self._parts: dict[str, BoxUpdate] = {}
        # The downloads that were last marked, and the output folder's files at that time.
        self._marked_parts: dict[str, BoxUpdate] = {}
        self._marked_files: Mapping[str, list[str]] | None = None

    def add_file(self, file: str, ledger: Ledger) -> None:
        jobs = (job for job in (*ledger.jobs, *ledger.changes) if job.file == file)
        parts = (name for name, part in ledger.parts.items() if file in part.files)
        self.add(ledger.due if file == CHANGES else [*(name for job in jobs for name in job.parts), *parts], ledger)

    def add(self, parts: Iterable[str], ledger: Ledger) -> None:
        self._parts |= {name: ledger.updates[name] for name in parts if name in ledger.updates}

    def are_waiting(self, ledger: Ledger) -> bool:
        """Whether a download of the folder's last build can be marked, even if the kit has been edited since."""
        return bool(self._still_in(ledger))

    def are_all_marked(self, ledger: Ledger) -> bool:
        """Whether nothing has been downloaded or built since the last marking."""
        return not self._parts and self._marked_files == ledger.files

    def to_mark(self, ledger: Ledger) -> list[str]:
        """The parts to mark as printed. Empty if nothing was downloaded, as when printing from the folder."""
        same = self._still_in(ledger)
        if self._parts and not same:
            raise PrintkitError("The kit has changed since you downloaded it. Download it again, and then mark it.")
        lacking = {name for job in ledger.changes for name in job.parts}
        # The parts that lack nothing are in no file of changes.
        return list(dict.fromkeys([*same, *(ledger.due if same and ledger.changes and lacking <= {*same} else ())]))

    def note_marked(self, ledger: Ledger) -> None:
        self._parts, self._marked_parts, self._marked_files = {}, self._parts, ledger.files

    def note_unmarked(self) -> None:
        """Lets the downloads be marked again, after their marking is undone."""
        self._parts, self._marked_parts, self._marked_files = self._marked_parts | self._parts, {}, None

    def _still_in(self, ledger: Ledger) -> list[str]:
        return [name for name, then in self._parts.items() if _pieces(then) == _pieces(ledger.updates.get(name))]


def _pieces(update: BoxUpdate | None) -> set[str] | None:
    return {piece.digest for piece in update.at_least} if update else None
