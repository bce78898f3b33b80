"""Parts from their content to draft files, each by itself and so side by side."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain

from msgspec import Struct

from printkit import limits
from printkit.drawing.shapes import Misfit
from printkit.layout.content import Board, Content, Identity, encoded, members
from printkit.layout.printout import Printout
from printkit.pipeline import Plan, Request, check_pages, laid_out, parts_laid_out, report_misfits
from printkit.publish.contact_sheet import preview
from printkit.publish.cores import results_of
from printkit.publish.extras import prepared
from printkit.publish.folder import DraftFile, Folder
from printkit.publish.kit_files import File, built_part, part_files, suffixes
from printkit.publish.result import BuiltPart
from printkit.report import PrintkitError, Problem, Report
from printkit.sheets.press import Part


class DraftPart(Struct, frozen=True):
    """All that the rest of a build needs of a part, which is not its pages."""

    built: BuiltPart
    files: Sequence[DraftFile]
    preview: str
    pieces: Mapping[str, Identity]
    spared: int
    misfits: Sequence[tuple[str, Misfit]]


def draft_parts(
    folder: Folder,
    plan: Plan,
    contents: Mapping[str, Sequence[Content]],
    request: Request,
    format: str,
    pages: int,
    report: Report,
) -> dict[str, DraftPart]:
    """`pages` are those that the build has already."""
    early = parts_laid_out(plan, contents, report, pages) if _may_be_refused(plan, contents, format) else {}
    for_shop = prepared(request, plan, early, format, report)
    report.stop_if_problems()
    parts, drafts = [part for part in plan.parts if part.name in contents], {}
    draft = partial(_draft, folder, plan, suffixes(format))
    jobs = [
        partial(draft, part, early.get(part.name) or contents[part.name], for_shop.get(part.name, ())) for part in parts
    ]
    with results_of(jobs, lambda number: _size(contents[parts[number].name])) as results:
        for part in parts:
            report.progress(f"Drawing {part.name}")
            result = next(results)
            if isinstance(result, DraftPart):
                drafts[part.name] = result
                check_pages(pages := pages + result.built.pages)
            else:
                report.add(*result)
    report_misfits([found for each in drafts.values() for found in each.misfits], report)
    report.stop_if_problems()
    return drafts


def _may_be_refused(plan: Plan, contents: Mapping[str, Sequence[Content]], format: str) -> bool:
    """Then every part is laid out before any is written, so that the refusal is quick and speaks for them all."""
    size = sum(len(members(item)) for content in contents.values() for item in content)
    return format == "png" or plan.kit.print.shop != "none" or size > limits.PAGES


def _size(content: Sequence[Content]) -> float:
    """A rough measure of the work. A board says little, and paints much."""
    return math.inf if any(isinstance(item, Board) for item in content) else len(encoded(content))


def _draft(
    folder: Folder,
    plan: Plan,
    formats: Collection[str],
    part: Part,
    content: Sequence[Content] | Printout,
    for_shop: Iterable[File],
) -> DraftPart | list[Problem]:
    try:
        printout = content if isinstance(content, Printout) else laid_out(plan, part, content)
        check_pages(len(printout.pages))
        forms, made = printout.forms, chain(part_files(plan, part, printout, formats), for_shop)
        files = [folder.draft(name, data, name in forms) for name, data in made]
    except PrintkitError as error:
        return error.problems
    built = built_part(part, printout, [file.name for file in files])
    return DraftPart(built, files, preview(part.name, printout), printout.pieces, printout.spared, printout.misfits)
