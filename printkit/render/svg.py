"""Pages to SVG files. svgwrite makes the document, and the shapes go into it as ready-made markup."""

import svgwrite

from printkit.layout.page import Page
from printkit.render.svg_markup import markup, view_box


def svg_bytes(page: Page, title: str) -> bytes:
    """A file in physical units that needs no font."""
    size = (f"{round(page.width / 72 * 25.4, 3):g}mm", f"{round(page.height / 72 * 25.4, 3):g}mm")
    document = svgwrite.Drawing(size=size, viewBox=view_box(page), debug=False)
    document["xml:space"] = "preserve"
    document.set_desc(title=title)
    opening = document.tostring().removesuffix("</svg>")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{opening}{markup(page)}</svg>\n'.encode()
