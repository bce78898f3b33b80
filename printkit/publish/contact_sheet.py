"""index.html: one self-contained page that shows each part and says how to print it."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from printkit.drawing.shapes import without_text_under
from printkit.layout.page import Page
from printkit.publish.result import BuiltPart
from printkit.reading.files import TEMPLATES
from printkit.render.svg_markup import svg_preview
from printkit.report import counted
from printkit.sheets.press import Press, Printout

# Text under this share of a preview's longer side would be a smudge.
_LEGIBLE = 1 / 190


def preview(name: str, printout: Printout) -> str:
    whole = printout.whole or printout.pages[0]
    shapes = without_text_under(max(whole.width, whole.height) * _LEGIBLE, whole.shapes)
    return svg_preview(Page(whole.width, whole.height, shapes), name)


def contact_sheet(
    press: Press, parts: Mapping[str, BuiltPart], previews: Mapping[str, str], tips: Sequence[str]
) -> str:
    theme = press.theme
    fonts = "".join(
        f"@font-face{{font-family:Kit;font-weight:{weight};src:url(data:font/ttf;base64,{b64encode(data).decode()})}}"
        for weight, data in (
            (400, theme.type.fonts["regular"].paths[0].read_bytes()),
            (700, theme.type.fonts["bold"].paths[0].read_bytes()),
        )
    )
    paper: dict[str, int] = {}
    for part in (part for part in parts.values() if not part.optional):
        paper[part.paper] = paper.get(part.paper, 0) + part.sheets_needed
    return Template((TEMPLATES / "contact-sheet.html").read_text(encoding="utf-8")).substitute(
        title=escape(press.title),
        game=escape(press.game),
        accent=theme.accent,
        fonts=fonts,
        paper="".join(f"<li><b>{counted(n, 'sheet')}</b> of {escape(kind)}</li>" for kind, n in paper.items()),
        tips="".join(f"<li>{escape(tip)}</li>" for tip in tips),
        parts="\n".join(_part(part, previews.get(name, ""), press.kit.print.duplex) for name, part in parts.items()),
    )


def _part(part: BuiltPart, picture: str, duplex: str) -> str:
    def links(names: Sequence[str]) -> str:
        return " ".join(f'<a href="{escape(name)}">{escape(name.rpartition("/")[2])}</a>' for name in names)

    main, pages = [name for name in part.files if "/" not in name], [name for name in part.files if "/" in name]
    sides = f"both sides, flipped on the {duplex} edge" if part.double_sided else "one side"
    more = f"<details><summary>{counted(len(pages), 'more file')}</summary>{links(pages)}</details>" if pages else ""
    return (
        f'<article><a class="preview" href="{escape(part.files[0])}" aria-label="{escape(part.title)}">{picture}</a>'
        f"<h2>{escape(part.title)}</h2>"
        f"<p><b>{counted(part.sheets, 'sheet')} × {counted(part.copies, 'copy', 'copies')}</b>"
        f"{' (optional, and not in the total)' * part.optional}<br>"
        f"{escape(part.paper)}, {sides}</p>"
        f'<p class="how">{escape(part.how)}</p><p class="files">{links(main)}</p>{more}</article>'
    )
