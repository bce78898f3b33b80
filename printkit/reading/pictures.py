"""A user's PNG or JPEG, as it looks in a viewer."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.reading.files import Files
from printkit.report import PrintkitError

if TYPE_CHECKING:
    from PIL.Image import Image


def read_picture(path: Path, purpose: str, most_bytes: int, most_pixels: int, files: Files) -> "Image":
    """In RGB, the right way up, and on white where it is see-through."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    data = io.BytesIO(files.read(path, most_bytes))
    try:
        # Pillow's own limit is higher than ours.
        quiet = warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning)
        with quiet, Image.open(data, formats=["PNG", "JPEG"]) as opened:
            if opened.width * opened.height > most_pixels:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                # Converting 16-bit grey would clip it to white.
                picture = picture.point(lambda level: level / 257)
            if picture.has_transparency_data:
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
            return picture.convert("RGB")
    except UnidentifiedImageError as error:
        raise PrintkitError(f"Cannot use this {purpose}: it is not a PNG or JPEG. Save it as one.", path) from error
    except Image.DecompressionBombError as error:
        message = f"Cannot use this {purpose}: the limit is {most_pixels:,} pixels. Save a smaller copy."
        raise PrintkitError(message, path) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise PrintkitError(f"Cannot use this {purpose}: {error}. Give a PNG or JPEG file.", path) from error
