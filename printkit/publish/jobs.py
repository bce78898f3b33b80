"""The parts that are needed, joined into one PDF for each kind of paper."""

import re
from collections.abc import Mapping

from msgspec import structs

from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.pipeline import Plan
from printkit.publish.kit_files import for_printer
from printkit.publish.result import BuiltPart, Job
from printkit.render.pdf import pdf_bytes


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


def job_pdf(plan: Plan, job: Job, built: Mapping[str, BuiltPart], printouts: Mapping[str, Printout]) -> bytes:
    """It has every copy, and a bookmark for each part."""
    pages: list[Page] = []
    for name in job.parts:
        own = [structs.replace(page, bookmark="") for page in for_printer(plan, printouts[name])]
        if job.double_sided and len(own) % 2:
            own.append(Page(own[-1].width, own[-1].height, ()))
        pages += [structs.replace(own[0], bookmark=built[name].title), *own[1:], *own * (built[name].copies - 1)]
    return pdf_bytes(pages, f"{plan.title}: {job.paper}", plan.kit.print.duplex if job.double_sided else None)
