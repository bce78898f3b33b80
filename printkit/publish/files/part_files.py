"""A kit's files as bytes: each part's, the manifest and index.html."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from importlib import import_module
from itertools import chain

import msgspec

from printkit.kit.lengths import describe_sides, paper_sizes, parse_paper
from printkit.layout.page import Page, corrected
from printkit.layout.printout import Printout
from printkit.pipeline.changes import Changes
from printkit.pipeline.stages import Plan
from printkit.publish.files.index_html import index_html
from printkit.publish.output.results import BuiltPart, PrintJob
from printkit.sheets.part import Part

File = tuple[str, bytes]
_PAGES_IN_A_BATCH = 64


def for_printer(plan: Plan, pages: Sequence[Page], double_sided: bool) -> Sequence[Page]:
    if not plan.profile:
        return pages
    return corrected(pages, plan.profile.scale, plan.profile.back_offset if double_sided else (0, 0))


def kit_pdf(plan: Plan, title: str, pages: Sequence[Page], double_sided: bool = False) -> bytes:
    # Each writer is imported when it is needed, since each takes as long to load as a small part takes to draw.
    from printkit.render.pdf import pdf_bytes

    return pdf_bytes(pages, f"{plan.title}: {title}", plan.kit.print.duplex if double_sided else None)


def load_writers(formats: Collection[str]) -> None:
    """Imports the formats' writers, so that workers which are forked afterwards need not each do so."""
    for format in formats:
        import_module(f"printkit.render{format}")


def suffixes(format: str) -> tuple[str, ...]:
    return (".pdf", ".svg") if format == "both" else (f".{format}",)


def first_file(part: str, format: str) -> str:
    return f"{part}.pdf" if format == ".pdf" else _page_file(part, 1, format)


def _page_file(part: str, number: int, format: str) -> str:
    return f"{format[1:]}/{part}-{number:02}{format}"


def file_batches(plan: Plan, part: Part, printout: Printout, formats: Collection[str]) -> list[Iterable[File]]:
    """A part's files, in batches that can be written in parallel. Each batch makes its files one at a time."""
    pages = for_printer(plan, printout.pages, printout.double_sided)
    batches: list[Iterable[File]] = [_pdf_files(plan, part, printout, pages)] if ".pdf" in formats else []
    for format in (format for format in formats if format != ".pdf"):
        # A page that repeats, as the rules do in every packet, is drawn once.
        copies: dict[int, tuple[Page, list[str]]] = {}
        for name, page in page_files(part.name, pages, printout, format):
            copies.setdefault(id(page), (page, []))[1].append(name)
        distinct = list(copies.values())
        for start in range(0, len(distinct), _PAGES_IN_A_BATCH):
            batches.append(_picture_files(plan, part, distinct[start : start + _PAGES_IN_A_BATCH], format))
    batches[0] = chain(batches[0], ((name, text.encode()) for name, text in printout.texts.items()))
    return batches


def _pdf_files(plan: Plan, part: Part, printout: Printout, pages: Sequence[Page]) -> Iterator[File]:
    yield f"{part.name}.pdf", kit_pdf(plan, part.title, pages, printout.double_sided)
    for kind, large in printout.large_formats.items():
        yield f"{part.name}-{kind}.pdf", kit_pdf(plan, part.title, large)


def _picture_files(plan: Plan, part: Part, named: Sequence[tuple[Page, list[str]]], format: str) -> Iterator[File]:
    pages = [page for page, _ in named]
    if format == ".svg":
        from printkit.render.svg import SvgWriter

        pictures: Iterable[bytes] = map(partial(SvgWriter().file, title=f"{plan.title}: {part.title}"), pages)
    else:
        from printkit.render.png import png_files

        pictures = png_files(pages, plan.kit.print.dpi)
    for (_, names), data in zip(named, pictures, strict=True):
        yield from ((name, data) for name in names)


def page_files(name: str, pages: Sequence[Page], printout: Printout, format: str) -> list[tuple[str, Page]]:
    """The pages to write as SVG or PNG, each with its file name."""
    named = [(_page_file(name, number, format), page) for number, page in enumerate(pages, 1)]
    if printout.whole:
        named.insert(0, (f"{name}{format}", printout.whole))
    return named


def in_page_order(names: Iterable[str]) -> list[str]:
    """File names sorted with the single-page files last, and page 100 after page 99."""
    return sorted(names, key=lambda name: (len(name), name) if name.startswith(("svg/", "png/")) else (0, ""))


def summary_files(
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    previews: Mapping[str, str],
    jobs: Sequence[PrintJob],
    changes: Changes,
    to_print: Sequence[PrintJob],
    tips: Sequence[str],
) -> Iterator[File]:
    manifest = {"variant": plan.facts["variant"], "title": plan.title, "parts": parts, "jobs": jobs}
    more = {"moves": changes.moves, "throw_away": changes.throw_away, "sheets": changes.sheets, "jobs": to_print}
    to_do = {key: value for key, value in more.items() if value}
    manifest |= {"changes": {"parts": changes.parts, "pieces": changes.pieces, **to_do}, **plan.facts}
    yield "manifest.json", msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n"
    yield "index.html", index_html(plan, parts, previews, jobs, to_print if changes.uses_box else None, tips)


def paper_named(page: Page, part: Part) -> str:
    size = tuple(sorted((page.width, page.height)))
    named = (name.title() for name in paper_sizes() if parse_paper(name) == size)
    return f"{next(named, describe_sides(*size))} {part.stock}"


def built_part(part: Part, printout: Printout) -> BuiltPart:
    """A part's summary for the ledger and the manifest, with its list of files still empty."""
    count = len(printout.pages)
    sheets = -(-count // 2) if printout.double_sided else count
    stock, both_sides = paper_named(printout.pages[-1], part), printout.double_sided
    return BuiltPart(
        part.title, [], count, sheets, part.copies, stock, both_sides, part.how, part.optional, printout.cuts
    )
