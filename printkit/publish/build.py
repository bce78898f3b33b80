"""The shell round a build in memory that puts its files in a folder."""

from pathlib import Path

from printkit.pipeline import Request, make
from printkit.publish.contact_sheet import preview
from printkit.publish.folder import output_folder
from printkit.publish.kit_files import built_part, part_files, suffixes, summary_files
from printkit.publish.result import BuiltKit
from printkit.reading.files import Files
from printkit.report import PrintkitError, Report


def build_into(out: Path | None, request: Request, format: str, files: Files, report: Report) -> BuiltKit:
    formats = suffixes(format)
    made = make(request, files, report)
    if not (plan := made.plan):
        raise PrintkitError(made.problems)
    path = out or Path("output") / plan.name
    with output_folder(path) as folder:
        # A build of the whole kit drops parts that the kit no longer has. Any other leaves them alone.
        built = {} if len(made.printouts) == len(plan.parts) else dict(folder.before.parts)
        previews = {name: markup for name, markup in folder.before.previews.items() if name in built}
        written: set[str] = set()
        for part in plan.parts:
            if printout := made.printouts.get(part.name):
                report.progress(f"Writing {part.name}")
                names = [folder.write(*file) for file in part_files(plan, part, printout, formats)]
                written.update(names)
                earlier = folder.before.parts[part.name].files if part.name in folder.before.parts else []
                names += [name for name in earlier if not name.endswith((*formats, ".txt", ".csv"))]
                built[part.name] = built_part(part, printout, names)
                previews[part.name] = preview(part.name, printout)
        order = {part.name: index for index, part in enumerate(plan.parts)}
        built = dict(sorted(built.items(), key=lambda item: order.get(item[0], len(order))))
        for file in summary_files(plan, built, previews):
            folder.write(*file)
        kept = {name for part in built.values() for name in part.files} - written
        folder.commit(kept, built, {name: previews[name] for name in built})
    return BuiltKit(path, {name: built[name] for name in made.printouts}, plan.tips, report.notes)
