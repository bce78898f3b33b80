"""What an output folder should hold after a build: new parts, those that are still true, and what joins them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import chain

from msgspec import Struct

from printkit import __version__
from printkit.changes import Changes, changes_since
from printkit.layout.content import Content, encoded, inventory
from printkit.layout.printout import Printout
from printkit.pipeline import Plan, composed
from printkit.publish.contact_sheet import preview
from printkit.publish.folder import Folder
from printkit.publish.jobs import job_pdf, print_jobs
from printkit.publish.kit_files import File, built_part, changes_pdf, part_files, summary_files
from printkit.publish.ledger import Ledger, OnPaper
from printkit.publish.result import BuiltPart, Job
from printkit.record import KitRecord
from printkit.report import PrintkitError, Report, counted, listed

CHANGES = "changes.pdf"


class Staged(Struct, frozen=True):
    ledger: Ledger
    # The earlier files that stay.
    kept: set[str]
    tips: Sequence[str]
    jobs: Sequence[Job]
    # How many pages changes.pdf has; None if the folder was never marked as printed.
    changed_pages: int | None


def stage(
    folder: Folder,
    plan: Plan,
    printouts: Mapping[str, Printout],
    format: str,
    record: KitRecord,
    kit: str,
    for_shop: Mapping[str, Iterable[File]],
    report: Report,
) -> Staged:
    before, formats = folder.before, (".pdf", ".svg") if format == "both" else (f".{format}",)
    on_paper = before.on_paper
    watched = {*before.parts, *(on_paper.pieces if on_paper else ())}
    contents = {name: printout.content for name, printout in printouts.items()} | _others(plan, watched - {*printouts})
    sources = {part.name: _source(plan, part.name, contents[part.name]) for part in plan.parts if part.name in contents}
    current = {name for name in before.parts if name in sources and before.sources.get(name) == sources[name]}
    parts: dict[str, BuiltPart] = {}
    kept: set[str] = set()
    previews, pieces, spared = {}, {}, {}
    planned = {part.name: part for part in plan.parts}
    untouched = {name for name in (*watched, *before.unbuilt) if plan.touches is not None and name not in plan.touches}
    current |= untouched & {*before.parts}
    for name in dict.fromkeys([*before.parts, *planned]) if untouched else planned:
        if printout := printouts.get(name):
            part = planned[name]
            report.progress(f"Writing {name}")
            files = chain(part_files(plan, part, printout, formats), for_shop.get(name, ()))
            written = [folder.write(*file, file[0] in printout.forms) for file in files]
            other_format = [file for file in before.parts[name].files if file not in written] if name in current else []
            kept.update(other_format)
            parts[name] = built_part(part, printout, written + other_format)
            previews[name], pieces[name] = preview(name, printout), printout.pieces
            spared[name] = printout.spared
        elif name in current:
            parts[name], previews[name], pieces[name] = before.parts[name], before.previews[name], before.pieces[name]
            spared[name] = before.spared.get(name, 0)
            kept.update(parts[name].files)
    _name_the_stale(before, parts, plan, report)
    needed = {part.name for part in plan.parts if not part.optional}
    needed |= {name for name in untouched & {*parts} if not parts[name].optional}
    jobs = _jobs(folder, plan, parts, printouts, ".pdf" in formats and not untouched, needed, current, kept)
    changes = Changes()
    if on_paper:
        compared = OnPaper({name: own for name, own in on_paper.pieces.items() if name not in untouched}, on_paper.step)
        changes = changes_due(compared, plan, contents, parts, record)
        if changes.pages:
            folder.write(CHANGES, changes_pdf(plan, changes))
    tips = [*plan.tips, *_margin_tip(plan, parts, spared)]
    for file in summary_files(plan, parts, previews, jobs, changes, tips):
        folder.write(*file)
    absent = {*planned, *untouched} - {*parts}
    reprinted = {
        name: inventory(contents[name]) for name in absent & {*contents} if on_paper and name in on_paper.pieces
    }
    ledger = Ledger(
        parts=parts,
        previews=previews,
        kit=kit,
        sources={name: before.sources[name] if name in untouched else sources[name] for name in parts},
        pieces=pieces,
        spared=spared,
        reprinted=dict(sorted(reprinted.items())),
        unbuilt=sorted(absent),
        jobs=jobs,
        step=record.last_number,
        on_paper=on_paper,
        basis=plan.basis,
    )
    return Staged(ledger, kept, tips, jobs, len(changes.pages) if on_paper else None)


def changes_due(
    on_paper: OnPaper, plan: Plan, contents: Mapping[str, Sequence[Content]], built: Collection[str], record: KitRecord
) -> Changes:
    """What is optional and was never printed is not pressed on anyone."""
    due = {*on_paper.pieces, *(part.name for part in plan.parts if part.name in built and not part.optional)}
    moves = record.moves_since(on_paper.step)
    return changes_since(on_paper.pieces, plan, {name: contents[name] for name in due & {*contents}}, moves)


def _others(plan: Plan, names: set[str]) -> dict[str, Sequence[Content]]:
    """What parts that were not asked for would say now. One that can no longer be made is out of date."""
    contents = {}
    for part in (part for part in plan.parts if part.name in names):
        with suppress(PrintkitError):
            contents[part.name] = composed(plan, part)
    return contents


def _source(plan: Plan, name: str, content: Sequence[Content]) -> str:
    part = next(part for part in plan.parts if part.name == name)
    about = (part.title, part.how, part.stock, part.copies, part.optional)
    return sha256(encoded((__version__, plan.look, plan.title, about, content))).hexdigest()[:16]


def _name_the_stale(before: Ledger, parts: Mapping[str, BuiltPart], plan: Plan, report: Report) -> None:
    if stale := [part.name for part in plan.parts if part.name in before.parts and part.name not in parts]:
        report.note(
            f"Removed {listed(stale)}, which would now be out of date. A build of the whole kit makes all again."
        )


def _jobs(
    folder: Folder,
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    printouts: Mapping[str, Printout],
    as_pdf: bool,
    needed: set[str],
    current: set[str],
    kept: set[str],
) -> list[Job]:
    """They are made when every needed part is, and otherwise last while all that is in them is unchanged."""
    if as_pdf and needed <= {*printouts}:
        jobs = print_jobs(plan, parts)
        for job in jobs:
            folder.write(job.file, job_pdf(plan, job, parts, printouts))
        return jobs
    jobs = list(folder.before.jobs)
    if {name for job in jobs for name in job.parts} != needed or not needed <= current:
        return []
    kept.update(job.file for job in jobs)
    return jobs


def _margin_tip(plan: Plan, parts: Mapping[str, BuiltPart], by_part: Mapping[str, int]) -> list[str]:
    spared = sum(by_part[name] * part.copies for name, part in parts.items() if not part.optional)
    if spared <= 0 or plan.kit.print.end_margin is not None:
        return []
    return [f"If your printer reaches within 0.25 in of every edge, --margin 0.25in saves {counted(spared, 'sheet')}."]
