"""Files for a print shop or a cutting machine, made from the same content as the pages."""

from collections.abc import Iterator, Mapping
from itertools import chain

from printkit.layout.printout import Printout
from printkit.pipeline import Plan
from printkit.publish.kit_files import File
from printkit.publish.shops.card_printer import card_consignment
from printkit.publish.shops.consignment import Commission, Consignment
from printkit.publish.shops.cutters import design_consignment, marked_consignment
from printkit.publish.shops.figures import CardPrinter, DesignCutter, MarkCutter, MatPrinter, Shop, load_shop
from printkit.publish.shops.playmat import mat_consignment
from printkit.remedies import set_key
from printkit.report import PrintkitError, Report, listed


def shop_files(
    plan: Plan, printouts: Mapping[str, Printout], is_whole_kit: bool, report: Report
) -> dict[str, Iterator[File]]:
    """By part. Whatever is refused is refused now, and the files are drawn only as they are taken."""
    shop, files = load_shop(plan.kit.print.shop), dict[str, Iterator[File]]()
    for part in (part for part in plan.parts if part.name in printouts):
        if consignment := _consignment(Commission(plan, part, printouts[part.name].content, report), shop):
            lines = (f"{plan.title}: {part.title}, for {shop.title}", "", shop.advice, "", *consignment.lines, "")
            slip = f"{part.name}-{plan.kit.print.shop}.txt", "\n".join(lines).encode()
            files[part.name] = chain([slip], consignment.files)
    if files:
        slips = listed(f"{name}-{plan.kit.print.shop}.txt" for name in files)
        report.note(f"The files for {shop.title} are in {plan.kit.print.shop}/. Read {slips} first.")
    elif is_whole_kit:
        remedy = set_key("Build it with {}.", "print.shop", "none")
        raise PrintkitError(f"This kit has no {shop.takes} for {shop.title}.", remedies=[remedy])
    else:
        report.note(f"These parts have no {shop.takes} for {shop.title}.")
    return files


def _consignment(job: Commission, shop: Shop) -> Consignment | None:
    match shop:
        case CardPrinter():
            return card_consignment(job, shop)
        case MatPrinter():
            return mat_consignment(job, shop)
        case MarkCutter():
            return marked_consignment(job, shop)
        case DesignCutter():
            return design_consignment(job, shop)
