"""The changes as PDFs: changes.pdf with all of them, one file of urgent pages, and one for each kind of paper."""

from collections.abc import Iterator, Sequence

from printkit.layout.page import Page
from printkit.pipeline.changes import Changes, Reprint, whole_sheets
from printkit.pipeline.stages import Plan
from printkit.publish.files.part_files import File, for_printer, kit_pdf, paper_named
from printkit.publish.files.print_jobs import file_for
from printkit.publish.output.results import CHANGES, URGENT_CHANGES, PrintJob


def change_jobs(changes: Changes) -> list[PrintJob]:
    """The print jobs for the changes. No page is in two jobs, and a single job is changes.pdf itself."""
    files = _by_file(changes)
    return [
        PrintJob(
            file if len(files) > 1 else CHANGES,
            paper_named(own[0].pages[-1], own[0].part),
            own[0].part.double_sided,
            sum(reprint.sheets for reprint in own),
            list(dict.fromkeys(name for reprint in own for name in reprint.parts)),
        )
        for file, own in files.items()
    ]


def change_files(plan: Plan, changes: Changes) -> Iterator[File]:
    files = _by_file(changes)
    if files:
        yield CHANGES, _pdf(plan, changes.reprints)
    if len(files) > 1:
        yield from ((file, _pdf(plan, own)) for file, own in files.items())


def changed_pages(changes: Changes) -> int:
    return changes.sheets * (2 if _has_backs(changes.reprints) else 1)


def _by_file(changes: Changes) -> dict[str, list[Reprint]]:
    files: dict[str, list[Reprint]] = {}
    for reprint in changes.reprints:
        files.setdefault(URGENT_CHANGES if reprint.part.urgent else file_for("changes", reprint.part), []).append(
            reprint
        )
    return files


def _has_backs(reprints: Sequence[Reprint]) -> bool:
    return any(reprint.part.double_sided for reprint in reprints)


def _pdf(plan: Plan, reprints: Sequence[Reprint]) -> bytes:
    """One PDF with every copy of the reprints. If any is double-sided, the single-sided pages get blank backs."""
    has_backs, pages = _has_backs(reprints), list[Page]()
    for reprint in reprints:
        own = for_printer(plan, reprint.pages, reprint.part.double_sided)
        if has_backs and not reprint.part.double_sided:
            own = [side for page in own for side in whole_sheets([page], 2)]
        pages += [*own] * reprint.part.copies
    return kit_pdf(plan, "changes", pages, has_backs)
