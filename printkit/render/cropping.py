"""Crops a photograph to the part that one page shows. Each SVG tile is a file, and would otherwise hold all of it."""

import io
import math
from typing import TYPE_CHECKING

from printkit.drawing.box import Box
from printkit.drawing.shapes import Group, Image

if TYPE_CHECKING:
    import PIL.Image

# Spare pixels all round, so that smoothing at a tile's edge matches its neighbour's.
_SPARE = 4
_LEAST_SIDE = 300.0


def window_inside(group: Group, window: Box | None) -> Box | None:
    """The visible area of a group's shapes, in their own coordinates, or None if it is not known."""
    if window is None or group.angle or group.scale != (1, 1):
        return group.clip.box if group.clip else None
    moved = Box(window.x - group.x, window.y - group.y, window.w, window.h)
    return moved.within(group.clip.box) if group.clip else moved


class Cropper:
    def __init__(self) -> None:
        self._opened: dict[bytes, PIL.Image.Image] = {}

    def within(self, image: Image, window: Box) -> Image:
        """`image` cropped to `window`. Only a JPEG larger than any card, and mostly hidden, is worth re-encoding."""
        box, seen = image.box, image.box.within(window)
        if max(box.w, box.h) < _LEAST_SIDE:
            return image
        if not image.data.startswith(b"\xff\xd8") or not 0 < max(0, seen.w) * seen.h < box.w * box.h / 2:
            return image
        import PIL.Image

        if image.data not in self._opened:
            self._opened[image.data] = PIL.Image.open(io.BytesIO(image.data))
        whole = self._opened[image.data]
        wide, tall = box.w / whole.width, box.h / whole.height
        left, top = max(0, int((seen.x - box.x) / wide) - _SPARE), max(0, int((seen.y - box.y) / tall) - _SPARE)
        right = min(whole.width, math.ceil((seen.right - box.x) / wide) + _SPARE)
        bottom = min(whole.height, math.ceil((seen.bottom - box.y) / tall) + _SPARE)
        whole.crop((left, top, right, bottom)).save(packed := io.BytesIO(), "JPEG", quality=90)
        place = Box(box.x + left * wide, box.y + top * tall, (right - left) * wide, (bottom - top) * tall)
        return Image(place, packed.getvalue())
