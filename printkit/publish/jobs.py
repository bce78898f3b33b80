"""The parts that are needed, joined into one PDF for each kind of paper."""

import re
from collections.abc import Callable, Mapping

from printkit.pipeline import Plan
from printkit.publish.result import BuiltPart, Job


def print_jobs(plan: Plan, built: Mapping[str, BuiltPart]) -> list[Job]:
    kinds: dict[tuple[str, str, bool], list[str]] = {}
    for part in plan.parts:
        if not part.optional:
            kinds.setdefault((part.stock, built[part.name].paper, built[part.name].double_sided), []).append(part.name)
    jobs = []
    for (stock, paper, double_sided), names in kinds.items():
        words = ["print", *re.findall("[a-z0-9]+", stock.lower())[:4], *(["both", "sides"] if double_sided else [])]
        sheets = sum(built[name].sheets_needed for name in names)
        jobs.append(Job(f"{'-'.join(words)}.pdf", paper, double_sided, sheets, names))
    return jobs


def job_pdf(plan: Plan, job: Job, built: Mapping[str, BuiltPart], read: Callable[[str], bytes]) -> bytes:
    """From its parts' own files, so that none is drawn again. It has every copy, and a bookmark for each part."""
    # Imported late, since a build of one part makes no job.
    from printkit.render.pdf_joining import PartCopies, joined

    parts = [PartCopies(built[name].title, read(f"{name}.pdf"), built[name].copies) for name in job.parts]
    return joined(parts, f"{plan.title}: {job.paper}", job.double_sided)
