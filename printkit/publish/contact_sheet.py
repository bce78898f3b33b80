"""index.html: one self-contained page that shows each part and says how to print it.

It is built as a tree, since a template engine takes longer to start than a small kit takes to draw.
"""

import string
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import cast
from urllib.parse import quote

from lxml import etree
from lxml.builder import E

from printkit.drawing.miniatures import in_miniature
from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.pipeline import Plan
from printkit.publish.result import BuiltPart, Job
from printkit.reading.files import TEMPLATES
from printkit.render.svg import Node, SvgWriter
from printkit.report import counted

# The smallest text that can be read in a preview, and that shows at all, as shares of its longer side.
_LEGIBLE, _VISIBLE = 1 / 80, 1 / 190
_QUIET = {"class": "how"}
_Words = Sequence[str | Node]


def preview(name: str, printout: Printout) -> str:
    whole = printout.whole or printout.pages[0]
    side = max(whole.width, whole.height)
    shapes = in_miniature(whole.shapes, side * _LEGIBLE, side * _VISIBLE)
    return SvgWriter(f"{name}-").inline(Page(whole.width, whole.height, shapes))


def contact_sheet(
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    previews: Mapping[str, str],
    jobs: Sequence[Job],
    changes: Sequence[Job] | None,
    tips: Sequence[str],
) -> bytes:
    head = E.head(
        E.meta(charset="utf-8"),
        E.meta(name="viewport", content="width=device-width, initial-scale=1"),
        E.link(rel="icon", href="data:,"),
        E.title(plan.title),
        E.style(_styles(plan, parts)),
    )
    advice = E.div(
        *_changes(changes),
        _list("To play tonight" if changes is None else "The whole kit", *_needed(parts, jobs)),
        _list(
            "Before you print",
            ["Print the PDFs at ", E.b("100%"), " (“actual size”), never “fit to page”."],
            ["Print one page first, and measure its ruler. If it is out, run ", E.code("printkit calibrate"), "."],
        ),
        _list("Good to know", *([tip] for tip in tips), ["Plain paper will do where card is suggested."]),
    )
    body = E.body(
        E.header(E.h1(plan.title), E.p(_QUIET, f"Everything to print for {plan.game}."), advice),
        E.main(*(_article(part, previews[name], plan.kit.print.duplex) for name, part in parts.items())),
        E.footer("Made with printkit. Unofficial fan content, not approved or endorsed by Wizards of the Coast."),
    )
    return etree.tostring(E.html(head, body, lang="en"), method="html", encoding="utf-8", doctype="<!doctype html>")


def _styles(plan: Plan, parts: Mapping[str, BuiltPart]) -> str:
    headings = "".join([plan.title, *(part.title for part in parts.values()), string.ascii_letters, "?"])
    font = b64encode(plan.styles.fonts["display"].files[0].subset_for(headings)).decode()
    colors = " ".join(f"--{name}: {plan.styles.palette[name]};" for name in ("ink", "accent", "muted"))
    sheet = (TEMPLATES / "contact-sheet.css").read_text(encoding="utf-8")
    return f"{sheet}:root {{ {colors} }}\n@font-face {{ font-family: Display; src: url(data:font/ttf;base64,{font}); }}"


def _list(heading: str, *items: _Words) -> Node:
    return cast(Node, E.section(E.h2(heading), E.ul(*(E.li(*item) for item in items))))


def _link(file: str) -> Node:
    return cast(Node, E.a(file.rpartition("/")[2], href=quote(file)))


def _changes(jobs: Sequence[Job] | None) -> Iterator[Node]:
    if jobs:
        yield _list("Still to print", *_needed({}, jobs), ["The rest is in your box."])
    elif jobs is not None:
        yield _list("Still to print", ["Nothing: it is all in your box."])


def _needed(parts: Mapping[str, BuiltPart], jobs: Sequence[Job]) -> Iterator[_Words]:
    for job in jobs:
        sides = ", both sides" if job.double_sided else ""
        yield _link(job.file), ": ", E.b(counted(job.sheets, "sheet")), f" of {job.paper}{sides}"
    if not jobs:
        sheets: Counter[str] = Counter()
        for part in parts.values():
            sheets[part.paper] += part.sheets_needed
        yield from ((E.b(counted(count, "sheet")), f" of {paper}") for paper, count in sheets.items() if count)


def _parsed(picture: str) -> list[Node]:
    """0.1.0's previews use the xlink prefix without declaring it, which HTML allows and XML does not."""
    declared = f'<a xmlns:xlink="http://www.w3.org/1999/xlink">{picture}</a>'
    # One from a damaged ledger may be anything.
    return list(etree.fromstring(declared, etree.XMLParser(huge_tree=True, recover=True)))


def _article(part: BuiltPart, picture: str, duplex: str) -> Node:
    sides = f"both sides, flipped on the {duplex} edge" if part.double_sided else "one side"
    cuts = f", {counted(part.cuts, 'straight cut')}" if part.cuts else ""
    amount = E.b(f"{counted(part.sheets, 'sheet')} × {counted(part.copies, 'copy', 'copies')}")
    optional = " (optional, and not in the total)" if part.optional else ""
    further = [name for name in part.files if "/" in name]
    shown = {"class": "preview", "href": quote(part.files[0]), "aria-label": part.title}
    article: Node = E.article(
        E.a(shown, *_parsed(picture)),
        E.h2(part.title),
        E.p(amount, optional, E.br(), f"{part.paper}, {sides}{cuts}"),
        E.p(_QUIET, part.how),
        E.p({"class": "files"}, *(_link(name) for name in part.files if "/" not in name)),
    )
    if further:
        article.append(E.details(E.summary(counted(len(further), "more file")), *map(_link, further)))
    return article
