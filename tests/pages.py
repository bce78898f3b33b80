"""Lay a kit out in memory, and judge every word on its pages."""

import math

from shapely import Polygon, STRtree, box
from support import write

from printkit.common.report import Report
from printkit.drawing.shapes import Glyphs, Group, Stamp
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import lay_out_kit
from printkit.reading.files import Files

_STILL = (1, 0, 0, 1, 0, 0)


def made(kit, *only, decks=(), **settings):
    """`kit` is a starter's name, or the text of a kit file."""
    path = str(write("kit.toml", kit)) if "=" in kit else kit
    result = lay_out_kit(Request(path, tuple(decks), settings, only=only), Files(), Report())
    assert [str(problem) for problem in result.problems] == []
    return result


def _then(outer, inner):
    a, b, c, d = outer[:4]
    return (*(n for x, y in (inner[:2], inner[2:4]) for n in (a * x + c * y, b * x + d * y)), *_moved(outer, inner[4:]))


def _moved(matrix, point):
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def _quad(matrix, left, top, right, bottom):
    return Polygon([_moved(matrix, at) for at in ((left, top), (right, top), (right, bottom), (left, bottom))])


def _has_words(shapes, known):
    if id(shapes) not in known:
        inner = (shape.shapes for shape in shapes if isinstance(shape, Group | Stamp))
        known[id(shapes)] = any(isinstance(s, Glyphs) for s in shapes) or any(_has_words(s, known) for s in inner)
    return known[id(shapes)]


def words(shapes, matrix=_STILL, clip=None, known=None):
    """Each line of text that shows: its words, its size on the paper, and the box of its capitals."""
    known = {} if known is None else known
    for shape in shapes:
        if isinstance(shape, Glyphs):
            own = _then(matrix, Group((), shape.x, shape.y, shape.angle).matrix)
            width = shape.font.width(shape.text.rstrip()) * shape.size
            ink = _quad(own, 0.15, -shape.size * 0.62, max(0.2, width - 0.15), -0.1)
            if not (ink := ink.intersection(clip) if clip is not None else ink).is_empty:
                yield shape.text, shape.size * math.hypot(*own[:2]), ink
        elif isinstance(shape, Stamp) and _has_words(shape.shapes, known):
            yield from words(shape.shapes, matrix, clip, known)
        elif isinstance(shape, Group) and _has_words(shape.shapes, known):
            inner, window = _then(matrix, shape.matrix), clip
            if shape.clip:
                edge = shape.clip.box
                window = _quad(inner, edge.x, edge.y, edge.right, edge.bottom)
                window = window if clip is None else window.intersection(clip)
            yield from words(shape.shapes, inner, window, known)


def faults(page, overlaps=True):
    """Text that is under 6 pt, off the page, or over other text."""
    lines = list(words(page.shapes))
    sheet = box(0, 0, page.width, page.height).buffer(0.1)
    found = [f"{text!r} is {size:.1f} pt" for text, size, _ in lines if size < 5.99]
    found += [f"{text!r} is off the page" for text, _, ink in lines if not sheet.contains(ink)]
    if lines and overlaps:
        inks = [ink for _, _, ink in lines]
        pairs = zip(*STRtree(inks).query(inks, "intersects"), strict=True)
        found += [f"{lines[a][0]!r} overlaps {lines[b][0]!r}" for a, b in pairs if a < b]
    return found


def kit_faults(result):
    found = []
    for name, printout in result.printouts.items():
        # A tile's label lies over the board's overlap on purpose, so a board is judged whole.
        for number, page in enumerate(printout.pages, 1):
            found += [
                f"{name} {number}: {fault}"
                for fault in faults(page, not printout.whole or (number == 1 and len(printout.content) > 1))
            ]
        if printout.whole:
            found += [f"{name}: {fault}" for fault in faults(printout.whole)]
    return found


def out_of_reach(pages):
    """Text within 0.57 in of a short edge, which many inkjets cannot print."""
    for page in pages:
        across, down = (0, 0.57 * 72) if page.height > page.width else (0.57 * 72, 0)
        reached = box(across, down, page.width - across, page.height - down).buffer(0.1)
        yield from (text for text, _, ink in words(page.shapes) if not reached.contains(ink))
