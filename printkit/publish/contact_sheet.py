"""index.html: one self-contained page that shows each part and says how to print it."""

import string
from base64 import b64encode
from collections.abc import Mapping, Sequence

from jinja2 import Environment, StrictUndefined

from printkit.drawing.shapes import without_text_under
from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.pipeline import Plan
from printkit.publish.result import BuiltPart, Job
from printkit.reading.files import TEMPLATES
from printkit.render.svg import SvgWriter
from printkit.report import counted

# Text under this share of a preview's longer side would be a smudge.
_LEGIBLE = 1 / 190


def preview(name: str, printout: Printout) -> str:
    whole = printout.whole or printout.pages[0]
    shapes = without_text_under(max(whole.width, whole.height) * _LEGIBLE, whole.shapes)
    return SvgWriter(f"{name}-").inline(Page(whole.width, whole.height, shapes))


def contact_sheet(
    plan: Plan,
    parts: Mapping[str, BuiltPart],
    previews: Mapping[str, str],
    jobs: Sequence[Job],
    changed: int,
    tips: Sequence[str],
) -> str:
    paper: dict[str, int] = {}
    for part in (part for part in parts.values() if not part.optional):
        paper[part.paper] = paper.get(part.paper, 0) + part.sheets_needed
    headings = "".join([plan.title, *(part.title for part in parts.values()), string.ascii_letters])
    display = plan.styles.fonts["display"].files[0].subset_for(headings)
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    template = pages.from_string((TEMPLATES / "contact-sheet.html").read_text(encoding="utf-8"), {"counted": counted})
    return template.render(
        plan=plan,
        paper=paper,
        parts=parts,
        previews=previews,
        jobs=jobs,
        changed=changed,
        tips=tips,
        display=b64encode(display).decode(),
    )
