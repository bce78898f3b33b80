"""Removes the text from artwork that is shown far smaller than it prints."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from printkit.drawing.shapes import FitProblem, Glyphs, Group, Shape, Stamp


def without_text(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    # Each stamp's copy without text, so that a stamp which is placed often is still one stamp.
    stamps: dict[Stamp, Stamp] = {}

    def art_of(shapes: Iterable[Shape]) -> Iterator[Shape]:
        for shape in shapes:
            if isinstance(shape, Stamp):
                if shape not in stamps:
                    inner = tuple(art_of(shape.shapes))
                    stamps[shape] = shape if inner == shape.shapes else Stamp(inner)
                if stamps[shape].shapes:
                    yield stamps[shape]
            elif isinstance(shape, Group):
                if inner := tuple(art_of(shape.shapes)):
                    yield structs.replace(shape, shapes=inner)
            elif not isinstance(shape, (Glyphs, FitProblem)):
                yield shape

    return tuple(art_of(shapes))
