"""Draw the parts, and write them with the manifest and the contact sheet."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from printkit import limits
from printkit.drawing.fonts import font_file
from printkit.kit.lengths import describe, paper_sizes, parse_paper
from printkit.kit.printers import Profile
from printkit.layout.page import Page, corrected
from printkit.publish.contact_sheet import contact_sheet, preview
from printkit.publish.folder import output_folder
from printkit.publish.result import BuiltPart, Result
from printkit.render.pdf import pdf_bytes
from printkit.report import PrintkitError, Report, counted, quoted
from printkit.sheets.press import Part, Press, Printout


def publish(
    press: Press,
    printer: Profile | None,
    parts: Sequence[Part],
    chosen: Collection[str],
    format: str,
    path: Path,
    facts: Mapping[str, object],
    tips: Sequence[str],
    report: Report,
) -> Result:
    formats = (".pdf", ".svg") if format == "both" else (f".{format}",)
    whole_kit = {part.name for part in parts} <= set(chosen)
    with output_folder(path) as folder:
        # A build of the whole kit drops parts that the kit no longer has. Any other leaves them alone.
        built = {} if whole_kit else dict(folder.before.parts)
        previews = {name: markup for name, markup in folder.before.previews.items() if name in built}
        written: set[str] = set()
        pages = 0
        for part in (part for part in parts if part.name in chosen):
            report.progress(f"Drawing {part.name}")
            printout = part.draw(press)
            if (pages := pages + len(printout.pages)) > limits.PAGES:
                raise PrintkitError(f"This kit passes the limit of {limits.PAGES:,} pages. Use --only, or split it.")
            files = []
            for name, data in _files(press, printer, part, printout, formats):
                folder.write(name, data)
                files.append(name)
            written.update(files)
            earlier = folder.before.parts[part.name].files if part.name in folder.before.parts else []
            files += [name for name in earlier if not name.endswith((*formats, ".txt", ".csv"))]
            built[part.name] = _describe(part, printout, sorted(files, key=lambda name: "/" in name))
            previews[part.name] = preview(part.name, printout)
        order = {part.name: index for index, part in enumerate(parts)}
        built = dict(sorted(built.items(), key=lambda item: order.get(item[0], len(order))))
        manifest = {"variant": facts["variant"], "title": press.title, "parts": built, **facts}
        folder.write("manifest.json", msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
        folder.write("index.html", contact_sheet(press, built, previews, tips).encode())
        kept = {name for part in built.values() for name in part.files} - written
        folder.commit(kept, built, {name: previews[name] for name in built})
    if shortened := list(press.theme.type.shortened):
        examples = ", ".join(map(quoted, shortened[:5]))
        report.note(f"{counted(len(shortened), 'text')} too long for a small piece, and cut short with …: {examples}.")
    return Result(path, {name: part for name, part in built.items() if name in chosen}, tips, report.notes)


def _files(
    press: Press, printer: Profile | None, part: Part, printout: Printout, formats: Collection[str]
) -> Iterator[tuple[str, bytes]]:
    title, pages = f"{press.title}: {part.title}", printout.pages
    if printer:
        pages = corrected(pages, printer.scale, printer.back_offset if printout.double_sided else (0, 0))
    if ".pdf" in formats:
        font = font_file(press.theme.type.fonts["regular"].paths[0])
        duplex = press.kit.print.duplex if printout.double_sided else None
        yield f"{part.name}.pdf", pdf_bytes(pages, title, font, duplex)
        for kind, large in printout.large_formats.items():
            yield f"{part.name}-{kind}.pdf", pdf_bytes(large, title, font)
    if ".svg" in formats:
        from printkit.render.svg import svg_bytes

        if whole := printout.whole:
            yield f"{part.name}.svg", svg_bytes(Page(whole.width, whole.height, whole.shapes), title)
        # A page that repeats, as the rules do in every packet, is serialised once.
        repeats = Counter(map(id, pages))
        kept: dict[int, bytes] = {}
        for number, page in enumerate(pages, 1):
            data = kept.get(id(page)) or svg_bytes(page, title)
            if repeats[id(page)] > 1:
                kept[id(page)] = data
            yield f"svg/{part.name}-{number:02}.svg", data
    for name, text in printout.texts.items():
        yield name, text.encode()


def _describe(part: Part, printout: Printout, files: list[str]) -> BuiltPart:
    count = len(printout.pages)
    size = tuple(sorted((printout.pages[-1].width, printout.pages[-1].height)))
    named = (name.title() for name in paper_sizes() if parse_paper(name) == size)
    paper = next(named, f"{describe(size[0])} × {describe(size[1])}")
    sheets = -(-count // 2) if printout.double_sided else count
    stock, both_sides = f"{paper} {part.stock}", printout.double_sided
    return BuiltPart(part.title, files, count, sheets, part.copies, stock, both_sides, part.how, part.optional)
