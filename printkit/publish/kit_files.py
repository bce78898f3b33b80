"""A kit's files as bytes: each part's, the manifest and the contact sheet."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import msgspec

from printkit.changes import Changes
from printkit.kit.lengths import describe_sides, paper_sizes, parse_paper
from printkit.layout.page import Page, corrected
from printkit.layout.printout import Printout
from printkit.pipeline import Plan
from printkit.publish.contact_sheet import contact_sheet
from printkit.publish.result import BuiltPart, Job
from printkit.render.pdf import pdf_bytes
from printkit.render.svg import SvgWriter
from printkit.sheets.press import Part

File = tuple[str, bytes]


def for_printer(plan: Plan, pages: Sequence[Page], double_sided: bool) -> Sequence[Page]:
    if not plan.profile:
        return pages
    return corrected(pages, plan.profile.scale, plan.profile.back_offset if double_sided else (0, 0))


def kit_pdf(plan: Plan, title: str, pages: Sequence[Page], double_sided: bool = False) -> bytes:
    return pdf_bytes(pages, f"{plan.title}: {title}", plan.kit.print.duplex if double_sided else None)


def suffixes(format: str) -> tuple[str, ...]:
    return (".pdf", ".svg") if format == "both" else (f".{format}",)


def first_file(part: str, format: str) -> str:
    return f"{part}.pdf" if format == ".pdf" else _page_file(part, 1, format)


def _page_file(part: str, number: int, format: str) -> str:
    return f"{format[1:]}/{part}-{number:02}{format}"


def part_files(plan: Plan, part: Part, printout: Printout, formats: Collection[str]) -> Iterator[File]:
    """One at a time, so that a large kit is never all in memory as bytes."""
    title, pages = f"{plan.title}: {part.title}", for_printer(plan, printout.pages, printout.double_sided)
    if ".pdf" in formats:
        yield f"{part.name}.pdf", kit_pdf(plan, part.title, pages, printout.double_sided)
        for kind, large in printout.large_formats.items():
            yield f"{part.name}-{kind}.pdf", kit_pdf(plan, part.title, large)
    if ".svg" in formats:
        svg = SvgWriter()
        if printout.whole:
            yield f"{part.name}.svg", svg.file(printout.whole, title)
        # A page that repeats, as the rules do in every packet, is serialised once.
        repeats = Counter(map(id, pages))
        kept: dict[int, bytes] = {}
        for number, page in enumerate(pages, 1):
            data = kept.get(id(page)) or svg.file(page, title)
            if repeats[id(page)] > 1:
                kept[id(page)] = data
            yield _page_file(part.name, number, ".svg"), data
    if ".png" in formats:
        # Imported late, so that other builds load no rasteriser.
        from printkit.publish.pictures import named_pictures

        yield from named_pictures(pictures_of(part.name, pages, printout), plan.kit.print.dpi)
    for name, text in printout.texts.items():
        yield name, text.encode()


def pictures_of(name: str, pages: Sequence[Page], printout: Printout) -> list[tuple[str, Page]]:
    """What is written as PNG, by file."""
    named = [(_page_file(name, number, ".png"), page) for number, page in enumerate(pages, 1)]
    if printout.whole:
        named.insert(0, (f"{name}.png", printout.whole))
    return named


def summary_files(
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    previews: Mapping[str, str],
    jobs: Sequence[Job],
    changes: Changes,
    to_print: Sequence[Job],
    tips: Sequence[str],
) -> Iterator[File]:
    manifest = {"variant": plan.facts["variant"], "title": plan.title, "parts": parts, "jobs": jobs}
    more = {"moves": changes.moves, "throw_away": changes.throw_away, "sheets": changes.sheets, "jobs": to_print}
    to_do = {key: value for key, value in more.items() if value}
    manifest |= {"changes": {"parts": changes.parts, "pieces": changes.pieces, **to_do}, **plan.facts}
    yield "manifest.json", msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n"
    yield "index.html", contact_sheet(plan, parts, previews, jobs, to_print if changes.uses_box else None, tips)


def paper_named(page: Page, part: Part) -> str:
    size = tuple(sorted((page.width, page.height)))
    named = (name.title() for name in paper_sizes() if parse_paper(name) == size)
    return f"{next(named, describe_sides(*size))} {part.stock}"


def built_part(part: Part, printout: Printout, files: list[str]) -> BuiltPart:
    count = len(printout.pages)
    sheets = -(-count // 2) if printout.double_sided else count
    stock, both_sides = paper_named(printout.pages[-1], part), printout.double_sided
    return BuiltPart(
        part.title, files, count, sheets, part.copies, stock, both_sides, part.how, part.optional, printout.cuts
    )
