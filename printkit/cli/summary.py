"""What a build says when it is done."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printkit.cli.step_commands import say_step
from printkit.cli.terminal import plain, say, table
from printkit.common.report import counted, listed, listed_briefly

if TYPE_CHECKING:
    from printkit.publish.output.results import BuiltKit, BuiltPart, PrintJob


def summarise(result: BuiltKit) -> None:
    rows = []
    for name, part in result.parts.items():
        paper = f"{part.paper}, double-sided" if part.double_sided else part.paper
        if part.optional:
            paper += " (optional)"
        rows.append((name, part.sheets, part.copies, part.cuts or "", paper))
    say("\n" + table(("Part", "Sheets", "Copies", "Cuts", "Paper"), rows, right=(1, 2, 3)))
    needed = [part for part in result.parts.values() if not part.optional]
    if needed or not result.parts:
        _say_what_is_needed(result, needed)
    else:
        files = listed(part.files[0] for part in result.parts.values())
        say(plain(f"\nOptional parts are in no print job. Print {files} at 100%, never “fit to page”."))
    for tip in result.tips:
        say(plain(tip))
    say_step("", result.moves)
    if needed or result.changes:
        say_what_changed(result)
    say(f"Open {plain(str(result.folder / 'index.html'))} to see each part and how to assemble it.")


def _say_what_is_needed(result: BuiltKit, needed: Sequence[BuiltPart]) -> None:
    sheets, cuts = sum(part.sheets_needed for part in needed), sum(part.cuts * part.copies for part in needed)
    work = f"{counted(sheets, 'sheet')} in all" + (f", with {counted(cuts, 'straight cut')}" if cuts else "")
    without = ", without the optional parts" if len(needed) < len(result.parts) else ""
    say(f"\n{work}{without}. Print at 100%, never “fit to page”.")
    if result.changed_pages is None:
        say_jobs(result, result.jobs)


def say_what_changed(result: BuiltKit) -> None:
    if result.changes:
        say(f"The box lacks {counted(sum(job.sheets for job in result.changes), 'sheet')}. Print only:")
        say_jobs(result, result.changes)
        if result.throw_away:
            say(plain(f"Throw away the old: {listed_briefly(result.throw_away, 6)}."))
    elif result.changed_pages == 0:
        say("Nothing is to be printed: it is all in the box.")


def say_jobs(result: BuiltKit, jobs: Sequence[PrintJob]) -> None:
    for job in jobs:
        sides = ", on both sides" if job.double_sided else ""
        what = f" ({listed(job.parts) or 'the list of changes'})" if result.changes else ""
        say(plain(f"  {result.folder / job.file}: {counted(job.sheets, 'sheet')} of {job.paper}{sides}{what}"))
