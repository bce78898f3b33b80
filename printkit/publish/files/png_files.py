"""A part as PNG, and the limit on a picture's size."""

import math
from collections.abc import Iterable, Iterator, Sequence

from printkit.common import limits
from printkit.common.remedies import set_key
from printkit.common.report import PrintkitError
from printkit.layout.page import Page
from printkit.render.png import pixel_size, png_files


def check_pixels(pictures: Iterable[tuple[str, Page]], dpi: int) -> None:
    """Refuses pictures that pass the pixel limit. Each page comes with the name of its part.

    The error names the largest, so that its remedy holds for all.
    """
    name, page = max(pictures, key=lambda each: each[1].width * each[1].height, default=("", Page(0, 0, ())))
    width, height = pixel_size(page, dpi)
    if width * height > limits.PNG_PIXELS:
        works = next(fewer for fewer in range(dpi, 0, -1) if math.prod(pixel_size(page, fewer)) <= limits.PNG_PIXELS)
        raise PrintkitError(
            f"At {dpi} dpi, a picture of the {name} would be {width:,} × {height:,} pixels, and the limit is "
            f"{limits.PNG_PIXELS:,} in all.",
            remedies=[set_key("Use {} or less.", "print.dpi", works)],
        )


def named_pictures(named: Sequence[tuple[str, Page]], dpi: int, clear: bool = False) -> Iterator[tuple[str, bytes]]:
    """A PNG for each named page. A page that repeats, as the rules do in every packet, is drawn once."""
    names: dict[int, list[str]] = {}
    for name, page in named:
        names.setdefault(id(page), []).append(name)
    pages = list({id(page): page for _, page in named}.values())
    for page, data in zip(pages, png_files(pages, dpi, clear), strict=True):
        yield from ((name, data) for name in names[id(page)])
