"""A user's PNG or JPEG, as it looks in a viewer."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.reading.files import Files
from printkit.report import PrintkitError

if TYPE_CHECKING:
    from PIL.Image import Image


def read_picture(path: Path, purpose: str, most_bytes: int, most_pixels: int, files: Files) -> "Image":
    """In RGB, the right way up, and on white where it is see-through."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with Image.open(io.BytesIO(files.read(path, most_bytes)), formats=["PNG", "JPEG"]) as opened:
            if opened.width * opened.height > most_pixels:
                raise ValueError(f"the limit is {most_pixels:,} pixels")
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                # Converting 16-bit grey would clip it to white.
                picture = picture.point(lambda level: level / 257)
            if picture.has_transparency_data:
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
            return picture.convert("RGB")
    except UnidentifiedImageError as error:
        raise PrintkitError(f"Cannot use this {purpose}: it is not a PNG or JPEG. Save it as one.", path) from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise PrintkitError(f"Cannot use this {purpose}: {error}. Give a PNG or JPEG file.", path) from error
