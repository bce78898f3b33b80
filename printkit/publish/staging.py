"""What an output folder should hold after a build: new parts, those that are still true, and what joins them."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, structs

from printkit.changes import Changes, changes_since
from printkit.layout.content import Content, inventory
from printkit.pipeline import Plan, Request, parts_composed, wanted_parts
from printkit.publish.drafting import DraftPart, draft_parts
from printkit.publish.folder import Folder
from printkit.publish.freshness import already_drawn, contents_of, method_of, sources_of
from printkit.publish.jobs import job_pdf, print_jobs
from printkit.publish.kit_files import changes_pdf, suffixes, summary_files
from printkit.publish.ledger import Ledger, OnPaper
from printkit.publish.result import BuiltPart, Job
from printkit.record import KitRecord
from printkit.report import Report, counted, listed

CHANGES = "changes.pdf"


class Staged(Struct, frozen=True):
    ledger: Ledger
    # The earlier files that stay.
    kept: set[str]
    tips: Sequence[str]
    # How many pages changes.pdf has; None if the folder was never marked as printed.
    changed_pages: int | None


def stage(folder: Folder, plan: Plan, request: Request, format: str, record: KitRecord, report: Report) -> Staged:
    """Only the parts that are asked for, and are not already there, are laid out."""
    before, wanted = folder.before, parts_composed(plan, wanted_parts(request, plan), report)
    draft = _Stage(folder, plan, wanted)
    reused = already_drawn(folder, plan, {name: draft.sources[name] for name in wanted}, draft.method, suffixes(format))
    due = {name: content for name, content in wanted.items() if name not in reused}
    drawn = draft_parts(folder, plan, due, request, format, sum(before.parts[name].pages for name in reused), report)
    planned = [part.name for part in plan.parts]
    for name in dict.fromkeys([*before.parts, *planned]) if draft.untouched else planned:
        if name in drawn:
            draft.take(name, drawn[name])
        elif draft.is_current(name):
            draft.keep(name)
        elif name in before.unjudged_parts:
            draft.keep_unjudged(name)
    if unjudged := list(draft.ledger.unjudged):
        report.note(
            f"An older printkit drew {listed(unjudged)}, so this one cannot tell what is out of date there. "
            "A build of the whole kit replaces all."
        )
    if stale := [name for name in planned if name in before.parts and name not in draft.parts]:
        report.note(
            f"Removed {listed(stale)}, which would now be out of date. A build of the whole kit makes all again."
        )
    return draft.finished(record, drawn.keys())


def changes_due(
    on_paper: OnPaper, plan: Plan, contents: Mapping[str, Sequence[Content]], built: Collection[str], record: KitRecord
) -> Changes:
    """What is optional and was never printed is not pressed on anyone."""
    due = {*on_paper.pieces, *(part.name for part in plan.parts if part.name in built and not part.optional)}
    moves = record.moves_since(on_paper.step)
    wanted = {name: contents[name] for name in due & {*contents}}
    return changes_since(on_paper.pieces, plan, wanted, moves, on_paper.copies)


class _Stage:
    def __init__(self, folder: Folder, plan: Plan, wanted: Mapping[str, Sequence[Content]]) -> None:
        self.folder, self.before, self.plan = folder, folder.before, plan
        self.method = method_of(plan)
        self.on_paper = self.before.on_paper.pieces if self.before.on_paper else {}
        watched = {*self.before.parts, *self.on_paper}
        self.contents = {**contents_of(plan, watched - {*wanted}), **wanted}
        self.sources = sources_of(plan, self.contents)
        # An order vouches for the parts that it cannot change, and its plan leaves them out.
        self.untouched = set() if plan.touches is None else {*watched, *self.before.unbuilt} - {*plan.touches}
        self.parts: dict[str, BuiltPart] = {}
        self.kept: set[str] = set()
        self.ledger = Ledger(parts=self.parts, previews={}, sources={}, methods={}, pieces={}, spared={}, unjudged=[])

    def is_current(self, name: str) -> bool:
        if name not in self.before.parts:
            return False
        return name in self.untouched or (name in self.sources and self.sources[name] == self.before.sources.get(name))

    def take(self, name: str, drawn: DraftPart) -> None:
        for file in drawn.files:
            self.folder.stage(file)
        ledger, earlier = self.ledger, self.before.parts[name].files if self.is_current(name) else []
        other_formats = sorted({*earlier} - {*drawn.built.files})
        self.kept.update(other_formats)
        self.parts[name] = structs.replace(
            drawn.built, files=sorted([*drawn.built.files, *other_formats], key=lambda file: "/" in file)
        )
        ledger.sources[name], ledger.previews[name] = self.sources[name], drawn.preview
        ledger.pieces[name], ledger.spared[name] = drawn.pieces, drawn.spared
        # A part with a note about it is laid out every time, so that the note is given every time.
        is_mixed = other_formats and self.before.methods.get(name) != self.method
        ledger.methods[name] = "" if drawn.misfits or is_mixed else self.method

    def keep(self, name: str) -> None:
        ledger, before = self.ledger, self.before
        self.parts[name] = before.parts[name]
        self.kept.update(before.parts[name].files)
        ledger.sources[name], ledger.methods[name] = before.sources[name], before.methods.get(name, "")
        ledger.previews[name], ledger.pieces[name] = before.previews[name], before.pieces[name]
        ledger.spared[name] = before.spared.get(name, 0)

    def keep_unjudged(self, name: str) -> None:
        """It may be on the table, and could never be drawn the same again."""
        self.parts[name], self.ledger.previews[name] = self.before.parts[name], self.before.previews[name]
        self.kept.update(self.parts[name].files)
        self.ledger.unjudged.append(name)

    def finished(self, record: KitRecord, drawn: Collection[str]) -> Staged:
        plan, on_paper, jobs, changes = self.plan, self.before.on_paper, self._jobs(drawn), Changes()
        if on_paper:
            touched = {name: pieces for name, pieces in on_paper.pieces.items() if name not in self.untouched}
            changes = changes_due(structs.replace(on_paper, pieces=touched), plan, self.contents, self.parts, record)
        if changes.pages:
            self.folder.write(CHANGES, changes_pdf(plan, changes))
        tips = [*plan.tips, *margin_tip(plan, self.parts, self.ledger.spared)]
        for file in summary_files(plan, self.parts, self.ledger.previews, jobs, changes, tips):
            self.folder.write(*file)
        absent = sorted({*(part.name for part in plan.parts), *self.untouched} - {*self.parts})
        reprinted = [name for name in absent if name in self.contents and name in self.on_paper]
        ledger = structs.replace(
            self.ledger,
            reprinted={name: inventory(self.contents[name]) for name in reprinted},
            unbuilt=absent,
            jobs=jobs,
            step=record.last_number,
            on_paper=on_paper,
            basis=plan.basis,
        )
        return Staged(ledger, self.kept, tips, len(changes.pages) if on_paper else None)

    def _jobs(self, drawn: Collection[str]) -> Sequence[Job]:
        """There are some when every needed part is here as PDF."""
        needed = {part.name for part in self.plan.parts if not part.optional}
        if self.untouched:
            # An order's plan lacks the other parts, so jobs cannot be made: they last while all in them is unchanged.
            joined = {name for job in self.before.jobs for name in job.parts}
            is_whole = needed <= joined and all(map(self.is_current, joined))
            jobs = self.before.jobs if is_whole else []
            self.kept.update(job.file for job in jobs)
            return jobs
        if not all(name in self.ledger.sources and self.folder.has(f"{name}.pdf", self.kept) for name in needed):
            return []
        jobs = print_jobs(self.plan, self.parts)
        for job in jobs:
            if job in self.before.jobs and not {*job.parts} & {*drawn} and self.folder.is_intact(job.file):
                self.kept.add(job.file)
            else:
                self.folder.write(job.file, job_pdf(self.plan, job, self.parts, self.folder.read))
        return jobs


def margin_tip(plan: Plan, parts: Mapping[str, BuiltPart], spared: Mapping[str, int]) -> list[str]:
    """`spared` are each part's sheets that a smaller margin would save."""
    needed = {name: part.copies for name, part in parts.items() if not part.optional}
    sheets = sum(count * needed.get(name, 0) for name, count in spared.items())
    if sheets <= 0 or plan.kit.print.end_margin is not None:
        return []
    return [f"If your printer reaches within 0.25 in of every edge, --margin 0.25in saves {counted(sheets, 'sheet')}."]
