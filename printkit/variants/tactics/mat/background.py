"""The user's picture, made ready to lie under the grid."""

import io
import math
from pathlib import Path

from printkit.common import limits
from printkit.common.report import Report
from printkit.kit.lengths import INCH
from printkit.layout.elements import Picture
from printkit.reading.files import Files
from printkit.reading.pictures import read_picture

# Resolutions in dpi: under the first a picture looks blurred across a table, and past the second it looks no better.
_COARSE, _FINE = 72, 200
# The share of a picture that may be trimmed off without a note to the user.
_TRIM = 0.1
# The share of white that is mixed into the picture, by ink setting.
_PALER = {"full": 0, "low": 0.55, "mono": 0.45}


def background(path: Path, size: tuple[float, float], ink: str, files: Files, report: Report) -> Picture:
    """The picture at `path`, cropped about its middle to the proportions of `size`. It is never stretched."""
    from PIL import Image

    picture = read_picture(path, "background", limits.BACKGROUND_BYTES, limits.BACKGROUND_PIXELS, files)
    (width, height), inches = picture.size, (size[0] / INCH, size[1] / INCH)
    dpi = min(width / inches[0], height / inches[1])
    across, down = min(width, math.ceil(inches[0] * dpi - 1e-6)), min(height, math.ceil(inches[1] * dpi - 1e-6))
    if dpi < _COARSE:
        sharp = " × ".join(f"{math.ceil(side * _COARSE):,}" for side in inches)
        report.note(
            f"This picture is too coarse for the mat, and will look blurred: {width:,} × {height:,} pixels give "
            f"{dpi:.2g} dpi. Use one of {sharp} or more, or smaller squares.",
            path,
        )
    if (lost := 1 - across * down / (width * height)) > _TRIM:
        edges = "sides" if across < width else "top and bottom"
        report.note(f"This picture is not the mat's shape, so {lost:.0%} of it is trimmed from its {edges}.", path)
    left, top = (width - across) // 2, (height - down) // 2
    picture = picture.crop((left, top, left + across, top + down))
    picture.thumbnail((math.ceil(inches[0] * _FINE), math.ceil(inches[1] * _FINE)))
    picture = Image.eval(picture.convert("L" if ink == "mono" else "RGB"), lambda v: round(v + (255 - v) * _PALER[ink]))
    picture.save(packed := io.BytesIO(), "JPEG", quality=88)
    return Picture(*size, packed.getvalue(), picture.width / picture.height)
