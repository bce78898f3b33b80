"""Pictures: a user's PNG or JPEG as it looks in a viewer, and a fetched JPEG that is passed on as it is."""

import hashlib
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.common.report import PrintkitError
from printkit.reading.files import Files

if TYPE_CHECKING:
    from PIL.Image import Image


class Jpeg:
    """A valid JPEG. It is not a Struct, so that a piece's hash covers its `digest` and not all of its bytes."""

    def __init__(self, data: bytes, width: int, height: int, border: str) -> None:
        """`border` is the colour round its edge, as "#rrggbb"."""
        self.data, self.width, self.height, self.border = data, width, height, border
        self.digest = hashlib.sha256(data).hexdigest()


def checked_photo(data: bytes, most_pixels: int) -> Jpeg | None:
    """The data as a Photo, or None unless it is a complete colour or grey JPEG of a usable size."""
    from PIL import Image, ImageStat, JpegImagePlugin

    try:
        picture = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
        width, height = picture.size
        if picture.mode not in ("RGB", "L") or min(width, height) < 32 or width * height > most_pixels:
            return None
        # Sample the border colour at the left and right sides only, clear of a card's round corners.
        sides, inset = Image.new("1", picture.size), max(1, width // 70)
        for left in (inset, width - 2 * inset):
            sides.paste(1, (left, height // 10, left + inset, height * 9 // 10))
        red, green, blue = ImageStat.Stat(picture.convert("RGB"), sides).median
    except (OSError, ValueError, SyntaxError):
        return None
    return Jpeg(data, width, height, f"#{red:02x}{green:02x}{blue:02x}")


def read_picture(path: Path, purpose: str, most_bytes: int, most_pixels: int, files: Files) -> "Image":
    """A user's PNG or JPEG as an RGB image, the right way up, and on white where it is transparent."""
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
