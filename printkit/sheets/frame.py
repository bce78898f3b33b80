"""Full-page sheets: the heading and foot that they share, round a body of any paper's size."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, Group
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import MM
from printkit.layout.elements import Picture
from printkit.layout.flow import balance, pour, stack
from printkit.layout.page import Page
from printkit.report import PrintkitError
from printkit.sheets.hand import BODY, LEAD, SMALL, TINY, TITLE, UNIT, HandSketch, Theme
from printkit.sheets.press import Press

GUTTER = 4 * UNIT
_HEAD, _FOOT = 50.0, 16.0
_NORMAL = (595.0, 792.0)
_SMALLEST_SHEET = (135 * MM, 200 * MM)


class Frame:
    """On paper larger than Letter or A4, the sheet is laid out at about that size and enlarged."""

    def __init__(self, press: Press, landscape: bool = False) -> None:
        self.press, self.theme = press, press.theme
        paper = press.paper
        if paper.width < _SMALLEST_SHEET[0] or paper.height < _SMALLEST_SHEET[1]:
            raise PrintkitError(
                'Full-page sheets need paper of at least 135 × 200 mm. Try paper = "a5", or use --only.'
            )
        self.zoom = max(1, min(paper.width / _NORMAL[0], paper.height / _NORMAL[1]))
        self.paper = paper.turned() if landscape else paper
        dx, dy = (max(margin / self.zoom, 30 if paper.width > 500 else 20) for margin in self.paper.margins)
        self._area = Box(0, 0, self.paper.width / self.zoom, self.paper.height / self.zoom).inset(dx, dy)
        self.width, self.height = self._area.w, self._area.h - _HEAD - _FOOT

    @property
    def narrow(self) -> bool:
        return self.width < 450

    def sketch(self, height: float | None = None) -> HandSketch:
        """A blank body, or a band across it."""
        return self.theme.sketch(self.width, self.height if height is None else height)

    def column_width(self, columns: int) -> float:
        return (self.width - GUTTER * (columns - 1)) / columns

    def flow(
        self,
        blocks: Sequence[Drawing],
        columns: int = 1,
        gap: float = 0,
        head: Drawing | None = None,
        reserve: float = 0,
    ) -> list[Drawing]:
        """Bodies that hold the blocks in order. `head` tops every column, and `reserve` points are left unused."""
        heads = [head] if head else []
        room = self.height - reserve - (head.height + gap if head else 0)
        poured = balance(blocks, room, columns, gap) if columns > 1 else pour(blocks, room, gap)
        if columns > 1 and len(poured) > 2 * columns:
            poured = pour(blocks, room, gap)
        bodies = []
        for start in range(0, len(poured), columns):
            sketch = self.sketch()
            for box, column in zip(sketch.box.columns(columns, GUTTER), poured[start : start + columns], strict=False):
                sketch.place(stack([*heads, *column], gap), box.x, 0)
            bodies.append(sketch.done())
        return bodies

    def pages(self, heading: str, subheading: str, bodies: Sequence[Drawing], foot: str = "") -> list[Page]:
        theme, press = self.theme, self.press
        furniture = theme.sketch()
        head, rest = self._area.cut_top(_HEAD - 10)
        furniture.line([(head.x, head.bottom), (head.right, head.bottom)], theme.accent, 1.2)
        if (logo := theme.setter.lay(Picture(90, 34), 90)).width:
            at, head = head.cut_right(logo.width, 2 * UNIT)
            furniture.centre(logo, (at.cx, at.y + 17))
        corner = min(head.w * 0.36, max(60, theme.type.width(press.title, LEAD, "bold") + 1))
        kit, words = head.cut_right(corner, 2 * UNIT)
        furniture.fit(heading, words.cut_top(24)[0], TITLE, "display")
        furniture.fit(subheading, Box(words.x, words.y + 24, words.w, 14), BODY, color=theme.muted)
        if not heading.startswith(press.title):
            furniture.fit(press.title, kit.cut_top(24)[0].inset(0, 1), LEAD, "bold", align="right", valign="bottom")
        if press.title != press.game:
            furniture.text(press.game, kit.right, words.y + 31, BODY, color=theme.muted, align="right")
        number, line = rest.cut_bottom(_FOOT - 3)[0].cut_right(44)
        furniture.fit(foot or "Made with printkit. Unofficial fan content.", line, TINY, color=theme.muted)
        pages = []
        for count, body in enumerate(bodies, 1):
            sketch = theme.sketch()
            sketch.shapes += furniture.shapes
            sketch.place(body, self._area.x, self._area.y + _HEAD)
            if len(bodies) > 1:
                sketch.fit(f"{count} of {len(bodies)}", number, TINY, color=theme.muted, align="right")
            zoomed = Group(tuple(sketch.shapes), scale=(self.zoom, self.zoom))
            pages.append(Page(self.paper.width, self.paper.height, (zoomed,)))
        return pages


def section(sketch: HandSketch, theme: Theme, title: str, box: Box) -> Box:
    """Head part of a sheet, and return what is left of it."""
    head, rest = box.cut_top(15, UNIT + 1)
    sketch.fit(title, head, LEAD, "bold", theme.accent)
    sketch.line([(head.x, head.bottom), (head.right, head.bottom)], theme.line)
    return rest


def steps(sketch: HandSketch, theme: Theme, items: Sequence[tuple[str, str]], box: Box, size: float = BODY) -> float:
    """A numbered list of (lead, text), shrunk to fit `box`. Returns where it ends."""
    indent = 17

    def paragraphs(at: float) -> list[Drawing]:
        content = [(Span(f"{lead} ", "bold"), Span(text)) for lead, text in items]
        return [theme.paragraph(spans, box.w - indent, at) for spans in content]

    while size > TINY and sum(max(block.height, 11) + UNIT for block in paragraphs(size)) - UNIT > box.h:
        size -= 0.5
    y = box.y
    for number, block in enumerate(paragraphs(size), 1):
        centre = (box.x + 6, y + size * 0.6)
        sketch.circle(centre, 5.6, theme.wash(theme.accent), theme.accent, 0.6)
        sketch.text(str(number), *centre, SMALL, "bold", theme.accent, "center")
        sketch.place(block, box.x + indent, y)
        y += max(block.height, 11) + UNIT
    return y


def write_line(sketch: HandSketch, theme: Theme, label: str, box: Box) -> None:
    """A label, then a line to write on."""
    width = sketch.text(label, box.x, box.bottom - 4, SMALL, color=theme.muted)
    sketch.line([(box.x + width + UNIT, box.bottom), (box.right, box.bottom)], theme.line)


def track(sketch: HandSketch, theme: Theme, labels: Sequence[str], box: Box, across: int, marked: str = "") -> None:
    """Numbered cells to move a coin along. The `marked` cell is where it starts."""
    cells = box.grid(across, -(-len(labels) // across), 2)
    for label, cell in zip(labels, cells, strict=False):
        start = label == marked
        stroke, weight = (theme.accent, 1.4) if start else (theme.line, 0.6)
        sketch.rect(cell, theme.wash(theme.accent, 0.14) if start else None, stroke, weight, 3)
        sketch.fit(label, cell.inset(2), min(16, cell.h * 0.55), "bold", align="center")
