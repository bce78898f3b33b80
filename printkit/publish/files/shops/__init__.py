"""Files for a print shop or a cutting machine, made from the same content as the pages."""

from collections.abc import Iterator, Mapping
from itertools import chain

from printkit.common.remedies import set_key
from printkit.common.report import PrintkitError, Report, listed
from printkit.layout.printout import Printout
from printkit.pipeline.stages import Plan
from printkit.publish.files.part_files import File
from printkit.publish.files.shops.card_printer import card_printer_files
from printkit.publish.files.shops.cutters import design_files, marked_sheet_files
from printkit.publish.files.shops.playmat import playmat_files
from printkit.publish.files.shops.shop_job import ShopFiles, ShopJob
from printkit.publish.files.shops.specifications import (
    CardPrinter,
    DesignCutter,
    MarkCutter,
    MatPrinter,
    Shop,
    load_shop,
)


def shop_files(
    plan: Plan, printouts: Mapping[str, Printout], is_whole_kit: bool, report: Report
) -> dict[str, Iterator[File]]:
    """The shop files of each part. Any refusal is raised now, but the files are drawn only as they are iterated."""
    shop, files = load_shop(plan.kit.print.shop), dict[str, Iterator[File]]()
    for part in (part for part in plan.parts if part.name in printouts):
        if made := _files_for(ShopJob(plan, part, printouts[part.name].content, report), shop):
            lines = (f"{plan.title}: {part.title}, for {shop.title}", "", shop.advice, "", *made.lines, "")
            slip = f"{part.name}-{plan.kit.print.shop}.txt", "\n".join(lines).encode()
            files[part.name] = chain([slip], made.files)
    if files:
        slips = listed(f"{name}-{plan.kit.print.shop}.txt" for name in files)
        report.note(f"The files for {shop.title} are in {plan.kit.print.shop}/. Read {slips} first.")
    elif is_whole_kit:
        remedy = set_key("Build it with {}.", "print.shop", "none")
        raise PrintkitError(f"This kit has no {shop.takes} for {shop.title}.", remedies=[remedy])
    else:
        report.note(f"These parts have no {shop.takes} for {shop.title}.")
    return files


def _files_for(job: ShopJob, shop: Shop) -> ShopFiles | None:
    match shop:
        case CardPrinter():
            return card_printer_files(job, shop)
        case MatPrinter():
            return playmat_files(job, shop)
        case MarkCutter():
            return marked_sheet_files(job, shop)
        case DesignCutter():
            return design_files(job, shop)
