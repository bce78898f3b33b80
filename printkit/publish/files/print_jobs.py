"""The parts that are needed, joined into one PDF for each kind of paper."""

import re
from collections.abc import Callable, Mapping

from printkit.pipeline.stages import Plan
from printkit.publish.output.results import BuiltPart, PrintJob
from printkit.sheets.part import Part


def print_jobs(plan: Plan, built: Mapping[str, BuiltPart]) -> list[PrintJob]:
    files: dict[str, list[str]] = {}
    for part in plan.parts:
        if not part.optional:
            files.setdefault(file_for("print", part), []).append(part.name)
    jobs = []
    for file, names in files.items():
        first, sheets = built[names[0]], sum(built[name].sheets_needed for name in names)
        jobs.append(PrintJob(file, first.paper, first.double_sided, sheets, names))
    return jobs


def file_for(prefix: str, part: Part) -> str:
    """The file name of the print job that a part belongs in. The name says what paper it goes on."""
    words = [
        prefix,
        *re.findall("[a-z0-9]+", part.stock.lower())[:4],
        *(["both", "sides"] if part.double_sided else []),
    ]
    return f"{'-'.join(words)}.pdf"


def job_pdf(plan: Plan, job: PrintJob, built: Mapping[str, BuiltPart], read: Callable[[str], bytes]) -> bytes:
    """A job's PDF, with every copy and a bookmark for each part. It joins the parts' PDFs, and draws none again."""
    # Imported late, since a build of one part makes no job.
    from printkit.render.pdf_joining import PartCopies, joined

    parts = [PartCopies(built[name].title, read(f"{name}.pdf"), built[name].copies) for name in job.parts]
    return joined(parts, f"{plan.title}: {job.paper}", plan.kit.print.duplex if job.double_sided else None)
