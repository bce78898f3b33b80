"""Laying out parts and writing their draft files. Parts are independent, so this is done in parallel."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, groupby

from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Problem, Report
from printkit.drawing.shapes import FitProblem
from printkit.layout.content import Board, Content, PieceIdentity, encoded, members
from printkit.layout.printout import Printout
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import Plan, check_pages, laid_out, parts_laid_out, report_fit_problems
from printkit.publish.files.part_files import File, built_part, file_batches, in_page_order, load_writers, suffixes
from printkit.publish.files.png_and_shop_checks import checked_shop_files
from printkit.publish.output.folder import OutputFolder, StagedFile
from printkit.publish.output.results import BuiltPart
from printkit.publish.staging.workers import results_of
from printkit.sheets.part import Part

# A part with more pieces and sheets than this counts as large.
_LARGE = 500


class StagedPart(Struct, frozen=True):
    """What the rest of a build needs to know of a drawn part. It leaves out the pages."""

    built: BuiltPart
    files: Sequence[StagedFile]
    pieces: Mapping[str, PieceIdentity]
    spared: int
    fit_problems: Sequence[tuple[str, FitProblem]]


def render_parts(
    folder: OutputFolder,
    plan: Plan,
    contents: Mapping[str, Sequence[Content]],
    request: Request,
    format: str,
    pages: int,
    report: Report,
) -> dict[str, StagedPart]:
    """Writes each part's draft files. `pages` is how many the build has already, which count towards the limit."""
    is_risky = _may_be_refused(plan, contents, format)
    # A large part is laid out here, so that several cores can then write it.
    first = {name: content for name, content in contents.items() if is_risky or _pieces(content) > _LARGE}
    early = parts_laid_out(plan, first, report, pages)
    for_shop = checked_shop_files(request, plan, early, format, report)
    report.stop_if_problems()
    jobs: list[tuple[Part, Callable[[], StagedPart | list[Problem]]]] = []
    for part in (part for part in plan.parts if part.name in contents):
        if printout := early.get(part.name):
            batches = [*file_batches(plan, part, printout, suffixes(format)), for_shop.get(part.name, ())]
            jobs += [(part, partial(_written, folder, part, printout, batch)) for batch in batches if batch != ()]
        else:
            jobs.append((part, partial(_laid_out_and_written, folder, plan, part, contents[part.name], format)))
    sizes, drafts = {name: _size(content) for name, content in contents.items()}, dict[str, StagedPart]()
    load_writers(suffixes(format) if jobs else ())
    with results_of([job for _, job in jobs], lambda number: sizes[jobs[number][0].name]) as results:
        for part, own in groupby(part for part, _ in jobs):
            report.progress(f"Drawing {part.name}")
            done = [next(results) for _ in own]
            if problems := [problem for each in done if isinstance(each, list) for problem in each]:
                report.add(*problems)
            else:
                drafts[part.name] = _joined([each for each in done if isinstance(each, StagedPart)])
                check_pages(pages := pages + drafts[part.name].built.pages)
    report_fit_problems([found for each in drafts.values() for found in each.fit_problems], report)
    report.stop_if_problems()
    return drafts


def _may_be_refused(plan: Plan, contents: Mapping[str, Sequence[Content]], format: str) -> bool:
    """Whether the build may be refused.

    If so, every part is laid out before any is written, so that the refusal is quick and covers them all.
    """
    size = sum(map(_pieces, contents.values()))
    return format == "png" or plan.kit.print.shop != "none" or size > limits.PAGES


def _size(content: Sequence[Content]) -> float:
    """A rough measure of the work to draw a part. A board counts as largest: its content is short, but slow to draw."""
    return math.inf if any(isinstance(item, Board) for item in content) else len(encoded(content))


def _pieces(content: Sequence[Content]) -> int:
    return sum(len(members(item)) for item in content)


def _laid_out_and_written(
    folder: OutputFolder, plan: Plan, part: Part, content: Sequence[Content], format: str
) -> StagedPart | list[Problem]:
    try:
        printout = laid_out(plan, part, content)
        check_pages(len(printout.pages))
    except PrintkitError as error:
        return error.problems
    return _written(folder, part, printout, chain(*file_batches(plan, part, printout, suffixes(format))))


def _written(folder: OutputFolder, part: Part, printout: Printout, made: Iterable[File]) -> StagedPart | list[Problem]:
    forms = printout.forms
    try:
        files = [folder.draft(name, data, name in forms) for name, data in made]
    except PrintkitError as error:
        return error.problems
    return StagedPart(built_part(part, printout), files, printout.pieces, printout.spared, printout.fit_problems)


def _joined(batches: Sequence[StagedPart]) -> StagedPart:
    files = [file for batch in batches for file in batch.files]
    built = structs.replace(batches[0].built, files=in_page_order(file.name for file in files))
    return structs.replace(batches[0], built=built, files=files)
