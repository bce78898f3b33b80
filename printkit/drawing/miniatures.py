"""Artwork as it is shown far smaller than it prints."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from printkit.drawing.colors import tint
from printkit.drawing.shapes import Glyphs, Group, Misfit, Path, Shape, Stamp, Style, polyline

# Words and the spaces between them, in type sizes.
_WORD_LENGTHS = (2.4, 0.35, 1.3, 0.35, 3.1, 0.35, 1.8, 0.35)


def in_miniature(shapes: Iterable[Shape], legible: float, visible: float) -> tuple[Shape, ...]:
    """Text under the size `legible` becomes a dashed stroke, and text under `visible` is left out."""
    wordless: set[Stamp] = set()
    # So that a stamp which is placed often is still one stamp.
    changed: dict[tuple[Stamp, float], tuple[Shape, ...]] = {}

    def thinned(shapes: Iterable[Shape], scale: float) -> Iterator[Shape]:
        for shape in shapes:
            if isinstance(shape, Glyphs):
                if shape.size * scale >= visible:
                    yield shape if shape.size * scale >= legible else _as_stroke(shape)
            elif isinstance(shape, Stamp) and not is_wordless(shape):
                if (shape, scale) not in changed:
                    changed[shape, scale] = refilled(shape, scale)
                yield from changed[shape, scale]
            elif isinstance(shape, Group):
                yield from refilled(shape, scale * abs(shape.scale[0]))
            elif not isinstance(shape, Misfit):
                yield shape

    def refilled(holder: Group | Stamp, scale: float) -> tuple[Shape, ...]:
        inner = tuple(thinned(holder.shapes, scale))
        return (structs.replace(holder, shapes=inner),) if inner else ()

    def is_wordless(shape: Shape) -> bool:
        """Each stamp of plain art is searched once, however often it is placed."""
        if isinstance(shape, Stamp):
            if shape not in wordless and all(map(is_wordless, shape.shapes)):
                wordless.add(shape)
            return shape in wordless
        if isinstance(shape, Group):
            return all(map(is_wordless, shape.shapes))
        return not isinstance(shape, (Glyphs, Misfit))

    return tuple(thinned(shapes, 1))


def _as_stroke(text: Glyphs) -> Shape:
    x, y = (0, 0) if text.angle else (text.x, text.y)
    middle, length = y - text.size * 0.3, text.font.width(text.text) * text.size
    style = Style(None, tint(text.color, 0.5), text.size * 0.38, tuple([text.size * each for each in _WORD_LENGTHS]))
    stroke = Path(polyline([(x, middle), (x + length, middle)]), style)
    return Group((stroke,), text.x, text.y, text.angle) if text.angle else stroke
