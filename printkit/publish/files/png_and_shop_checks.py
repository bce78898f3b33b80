"""Checks for PNG and shop output. Few builds ask for either, so their modules are imported only when needed."""

from collections.abc import Iterable, Mapping

from printkit.common.report import Report
from printkit.layout.printout import Printout
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import Plan


def checked_shop_files(
    request: Request, plan: Plan, printouts: Mapping[str, Printout], format: str, report: Report
) -> Mapping[str, Iterable[tuple[str, bytes]]]:
    """Refuses what cannot be made, before anything is written. Returns the files for the kit's shop, by part."""
    if format == "png":
        from printkit.publish.files.part_files import page_files
        from printkit.publish.files.png_files import check_pixels

        pictures = (
            (name, page) for name, own in printouts.items() for _, page in page_files(name, own.pages, own, ".png")
        )
        check_pixels(pictures, plan.kit.print.dpi)
    if plan.kit.print.shop == "none" or not printouts:
        return {}
    from printkit.publish.files.shops import shop_files

    return shop_files(plan, printouts, not (request.only or request.command), report)
