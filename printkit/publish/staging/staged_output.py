"""What an output folder should hold after a build: new parts, parts still up to date, print jobs and summaries."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, structs

from printkit.common.remedies import set_key
from printkit.common.report import Problem, Report, counted, listed
from printkit.layout.content import Content
from printkit.pipeline.changes import changes_due, due_parts
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import Plan, parts_composed, wanted_parts
from printkit.publish.files.change_files import change_files, change_jobs, changed_pages
from printkit.publish.files.part_files import suffixes, summary_files
from printkit.publish.files.previews import preview
from printkit.publish.files.print_jobs import job_pdf, print_jobs
from printkit.publish.output.folder import OutputFolder
from printkit.publish.output.ledger import Ledger
from printkit.publish.output.results import BuiltPart, PrintJob
from printkit.publish.staging.freshness import already_drawn, contents_of, method_of, sources_of
from printkit.publish.staging.render_parts import StagedPart, render_parts
from printkit.publish.storage.stored_kit import StoredKit
from printkit.saved.record import KitRecord
from printkit.sheets.part import paper_key
from printkit.variants.setup import StatusCommand


class StagedOutput(Struct, frozen=True):
    """A build whose files are staged, with all that is needed to commit them."""

    ledger: Ledger
    # The earlier files that stay, and the parts that were drawn.
    kept: set[str]
    drawn: Sequence[str]
    tips: Sequence[Problem]
    # How many pages changes.pdf has; None if the box has nothing for this kit.
    changed_pages: int | None
    throw_away: Sequence[str]


def stage(
    folder: OutputFolder,
    plan: Plan,
    request: Request,
    format: str,
    stored: StoredKit,
    record: KitRecord,
    report: Report,
) -> StagedOutput:
    """Stages a run's files. A build draws the parts that are asked for, and a command those that it has made stale."""
    before, planned = folder.before, [part.name for part in plan.parts]
    if request.command and not request.only:
        is_status = isinstance(request.command, StatusCommand)
        urgent = {part.name for part in plan.parts if part.urgent and (is_status or not part.is_summary)}
        wanted = [name for name in planned if name in urgent or name not in before.unbuilt]
        staging = _Stage(folder, plan, stored, {}, wanted)
        reused = [
            name for name in wanted if staging.is_current(name) and all(map(folder.is_intact, before.parts[name].files))
        ]
    else:
        wanted = list(wanted_parts(request, plan))
        staging = _Stage(folder, plan, stored, parts_composed(plan, wanted, report), ())
        sources = {name: source for name, source in staging.sources.items() if name in wanted}
        reused = already_drawn(folder, plan, sources, staging.method, suffixes(format))
    to_render = {name: content for name, content in staging.contents.items() if name in wanted and name not in reused}
    drawn = render_parts(
        folder, plan, to_render, request, format, sum(before.parts[name].pages for name in reused), report
    )
    for name in planned:
        if name in drawn:
            staging.take(name, drawn[name])
        elif staging.is_current(name) or (name in staging.faults and name in before.sources):
            staging.keep(name)
    if left := [name for name in staging.faults if name in staging.parts or name in staging.printed]:
        fault = staging.faults[left[0]]
        report.note(f"{fault.cause} So {listed(left)} could not be brought up to date.", fault.file, fault.line)
    if stale := [name for name in planned if name in before.parts and name not in staging.parts]:
        report.note(
            f"Removed {listed(stale)}, which would now be out of date. A build of the whole kit makes all again."
        )
    return staging.finished(record, list(drawn))


class _Stage:
    def __init__(
        self,
        folder: OutputFolder,
        plan: Plan,
        stored: StoredKit,
        composed: Mapping[str, Sequence[Content]],
        also: Collection[str],
    ) -> None:
        """Composes the parts that the folder or the box has, and those in `also`, unless already `composed`."""
        self.folder, self.before, self.plan, self.stored = folder, folder.before, plan, stored
        self.printed = stored.boxed.parts
        self.method = method_of(plan)
        self.contents, self.faults = contents_of(plan, {*self.before.parts, *self.printed, *also} - {*composed})
        self.contents.update(composed)
        self.sources = sources_of(plan, self.contents)
        self.parts: dict[str, BuiltPart] = {}
        self.kept: set[str] = set()
        self.ledger = Ledger(parts=self.parts, sources={}, methods={}, pieces={}, spared={})

    def is_current(self, name: str) -> bool:
        return name in self.sources and self.sources[name] == self.before.sources.get(name)

    def take(self, name: str, drawn: StagedPart) -> None:
        for file in drawn.files:
            self.folder.stage(file)
        ledger, earlier = self.ledger, self.before.parts[name].files if self.is_current(name) else []
        other_formats = sorted({*earlier} - {*drawn.built.files})
        self.kept.update(other_formats)
        self.parts[name] = structs.replace(
            drawn.built, files=sorted([*drawn.built.files, *other_formats], key=lambda file: "/" in file)
        )
        ledger.sources[name] = self.sources[name]
        ledger.pieces[name], ledger.spared[name] = drawn.pieces, drawn.spared
        # A part with a note about it is laid out every time, so that the note is given every time.
        is_mixed = other_formats and self.before.methods.get(name) != self.method
        ledger.methods[name] = "" if drawn.fit_problems or is_mixed else self.method

    def keep(self, name: str) -> None:
        ledger, before = self.ledger, self.before
        self.parts[name] = before.parts[name]
        self.kept.update(before.parts[name].files)
        ledger.sources[name], ledger.methods[name] = before.sources[name], before.methods.get(name, "")
        ledger.pieces[name], ledger.spared[name] = before.pieces[name], before.spared.get(name, 0)

    def finished(self, record: KitRecord, drawn: Sequence[str]) -> StagedOutput:
        plan, jobs, box, kit = self.plan, self._jobs(drawn), self.stored.box, self.stored.places.name
        contents = {name: each for name, each in self.contents.items() if name in self.parts or name in self.printed}
        changes = changes_due(box, kit, plan, record, contents, self.ledger.pieces)
        to_print, tips = change_jobs(changes), [*plan.tips, *margin_tip(plan, self.parts, self.ledger.spared)]
        words = [tip.message for tip in tips]
        previews = {name: preview(self.folder, name, part, self.kept, drawn) for name, part in self.parts.items()}
        summary = summary_files(plan, self.parts, previews, jobs, changes, to_print, words)
        for file in (*change_files(plan, changes), *summary):
            self.folder.write(*file)
        ledger = structs.replace(
            self.ledger,
            unbuilt=sorted(part.name for part in plan.parts if part.name not in self.parts),
            updates=changes.updates,
            due=[part.name for part in due_parts(box, kit, plan) if part.name in contents],
            box_changes=box.changes,
            sets=plan.sets,
            sizes=plan.sizes,
            jobs=jobs,
            changes=to_print,
            paper=paper_key(plan.kit),
        )
        pages = changed_pages(changes) if changes.uses_box else None
        return StagedOutput(ledger, self.kept, drawn, tips, pages, changes.throw_away)

    def _jobs(self, drawn: Collection[str]) -> Sequence[PrintJob]:
        """Stages and returns the print jobs. There are none unless every needed part is here as a PDF."""
        needed = {part.name for part in self.plan.parts if not part.optional}
        if not all(
            name in self.parts and name not in self.faults and self.folder.has(f"{name}.pdf", self.kept)
            for name in needed
        ):
            return []
        jobs = print_jobs(self.plan, self.parts)
        for job in jobs:
            if job in self.before.jobs and not {*job.parts} & {*drawn} and self.folder.is_intact(job.file):
                self.kept.add(job.file)
            else:
                self.folder.write(job.file, job_pdf(self.plan, job, self.parts, self.folder.read))
        return jobs


def margin_tip(plan: Plan, parts: Mapping[str, BuiltPart], spared: Mapping[str, int]) -> list[Problem]:
    """A tip to use a smaller margin, if that saves paper. `spared` has the sheets that it would save in each part."""
    needed = {name: part.copies for name, part in parts.items() if not part.optional}
    sheets = sum(count * needed.get(name, 0) for name, count in spared.items())
    if sheets <= 0 or plan.kit.print.end_margin is not None:
        return []
    sentence = f"If your printer reaches within 0.25 in of every edge, {{}} saves {counted(sheets, 'sheet')}."
    return [Problem("", remedies=(set_key(sentence, "print.margin", "0.25in"),))]
