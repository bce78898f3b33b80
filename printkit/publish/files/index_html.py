"""index.html: one page that shows each part and says how to print it.

It is built as a tree, since a template engine takes longer to start than a small kit takes to draw.
"""

import string
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from printkit.common.report import counted
from printkit.pipeline.stages import Plan
from printkit.publish.output.results import BuiltPart, PrintJob
from printkit.reading.files import TEMPLATES

_QUIET = {"class": "how"}
_Words = Sequence[str | Element]


def index_html(
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    previews: Mapping[str, str],
    jobs: Sequence[PrintJob],
    changes: Sequence[PrintJob] | None,
    tips: Sequence[str],
) -> bytes:
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _tag("link", rel="icon", href="data:,"),
        _tag("title", plan.title),
        _tag("style", _styles(plan, parts)),
    )
    advice = _tag(
        "div",
        *_changes(changes),
        _list("To play tonight" if changes is None else "The whole kit", *_needed(parts, jobs)),
        _list(
            "Before you print",
            ["Print the PDFs at ", _tag("b", "100%"), " (“actual size”), never “fit to page”."],
            [
                "Print one page first, and measure its ruler. If it is out, run ",
                _tag("code", "printkit calibrate"),
                ".",
            ],
        ),
        _list("Good to know", *([tip] for tip in tips), ["Plain paper will do where card is suggested."]),
    )
    body = _tag(
        "body",
        _tag("header", _tag("h1", plan.title), _tag("p", _QUIET, f"Everything to print for {plan.game}."), advice),
        _tag("main", *(_article(part, previews[name], plan.kit.print.duplex) for name, part in parts.items())),
        _tag("footer", "Made with printkit. Unofficial fan content, not approved or endorsed by Wizards of the Coast."),
    )
    page = tostring(_tag("html", head, body, lang="en"), "unicode", "html")
    return f"<!doctype html>\n{page}".encode()


def _tag(name: str, /, *content: str | Element | dict[str, str], **attributes: str) -> Element:
    element = Element(name, attributes)
    for item in content:
        if isinstance(item, dict):
            element.attrib |= item
        elif isinstance(item, Element):
            element.append(item)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + item
        else:
            element.text = (element.text or "") + item
    return element


def _styles(plan: Plan, parts: Mapping[str, BuiltPart]) -> str:
    headings = "".join([plan.title, *(part.title for part in parts.values()), string.ascii_letters, "?"])
    font = b64encode(plan.styles.fonts["display"].files[0].subset_for(headings)).decode()
    colors = " ".join(f"--{name}: {plan.styles.palette[name]};" for name in ("ink", "accent", "muted"))
    sheet = (TEMPLATES / "contact-sheet.css").read_text(encoding="utf-8")
    return f"{sheet}:root {{ {colors} }}\n@font-face {{ font-family: Display; src: url(data:font/ttf;base64,{font}); }}"


def _list(heading: str, *items: _Words) -> Element:
    return _tag("section", _tag("h2", heading), _tag("ul", *(_tag("li", *item) for item in items)))


def _link(file: str) -> Element:
    return _tag("a", file.rpartition("/")[2], href=quote(file))


def _changes(jobs: Sequence[PrintJob] | None) -> Iterator[Element]:
    if jobs:
        yield _list("Still to print", *_needed({}, jobs), ["The rest is in your box."])
    elif jobs is not None:
        yield _list("Still to print", ["Nothing: it is all in your box."])


def _needed(parts: Mapping[str, BuiltPart], jobs: Sequence[PrintJob]) -> Iterator[_Words]:
    for job in jobs:
        sides = ", both sides" if job.double_sided else ""
        yield _link(job.file), ": ", _tag("b", counted(job.sheets, "sheet")), f" of {job.paper}{sides}"
    if not jobs:
        sheets: Counter[str] = Counter()
        for part in parts.values():
            sheets[part.paper] += part.sheets_needed
        yield from ((_tag("b", counted(count, "sheet")), f" of {paper}") for paper, count in sheets.items() if count)


def _article(part: BuiltPart, picture: str, duplex: str) -> Element:
    sides = f"both sides, flipped on the {duplex} edge" if part.double_sided else "one side"
    cuts = f", {counted(part.cuts, 'straight cut')}" if part.cuts else ""
    amount = _tag("b", f"{counted(part.sheets, 'sheet')} × {counted(part.copies, 'copy', 'copies')}")
    optional = " (optional, and not in the total)" if part.optional else ""
    further = [name for name in part.files if "/" in name]
    shown = {"class": "preview", "href": quote(part.files[0]), "aria-label": part.title}
    article = _tag(
        "article",
        _tag("a", shown, _tag("img", src=quote(picture), alt="", loading="lazy") if picture else ""),
        _tag("h2", part.title),
        _tag("p", amount, optional, _tag("br"), f"{part.paper}, {sides}{cuts}"),
        _tag("p", _QUIET, part.how),
        _tag("p", {"class": "files"}, *(_link(name) for name in part.files if "/" not in name)),
    )
    if further:
        article.append(_tag("details", _tag("summary", counted(len(further), "more file")), *map(_link, further)))
    return article
