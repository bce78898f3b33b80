"""A table seen from above. Everything on it is at one scale, and places are in inches."""

from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from gallery.box import Paper
from printkit.drawing.box import Box, Point
from printkit.kit.lengths import INCH

# It is painted so many times too large, and then reduced, for smooth edges.
_FINE = 2
_WOOD, _SHADOW = ("#5a3b24", "#7a5436"), "#1c1008"
# How far each stands off the table.
FLAT, CARD, STANDING = 0.02, 0.035, 0.11
_BEAD = 0.27


class Table:
    def __init__(self, view: Box, pixels: int) -> None:
        self._view, self._scale = view, _FINE * pixels / view.w
        self._picture = _wood(_FINE * pixels, _FINE * round(pixels * view.h / view.w))

    def put(self, paper: Paper, middle: Point, angle: float = 0, height: float = CARD) -> None:
        picture = paper.picture(self._scale / INCH).convert("RGBA")
        self._lay(ImageOps.expand(picture, 2).rotate(angle, Image.Resampling.BICUBIC, expand=True), middle, height)

    def spread(self, board: Paper) -> None:
        """With its top left corner at the origin."""
        self.put(board, (board.shown.cx / INCH, board.shown.cy / INCH), height=FLAT)

    def track(self, tracker: Paper, middle: Point, *marked: str) -> None:
        """A tracker, with a glass bead on each of the numbers."""
        self.put(tracker, middle)
        side = round(2 * _BEAD * self._scale)
        bead = Image.new("RGBA", (side, side))
        pen = ImageDraw.Draw(bead)
        pen.ellipse((0, 0, side - 1, side - 1), (255, 190, 30, 130), (150, 95, 0, 255), max(1, side // 16))
        pen.arc((side * 0.14, side * 0.14, side * 0.86, side * 0.86), 195, 260, "white", max(1, side // 14))
        for x, y in map(tracker.find, marked):
            self._lay(bead, (middle[0] + x / INCH, middle[1] + y / INCH), 0)

    def photograph(self) -> Image.Image:
        return self._picture.reduce(_FINE)

    def _lay(self, thing: Image.Image, middle: Point, height: float) -> None:
        x = round((middle[0] - self._view.x) * self._scale - thing.width / 2)
        y = round((middle[1] - self._view.y) * self._scale - thing.height / 2)
        if blur := round(height * self._scale):
            shade = ImageOps.expand(thing.getchannel("A"), 3 * blur).filter(ImageFilter.GaussianBlur(blur))
            self._picture.paste(_SHADOW, (x - 2 * blur, y - 2 * blur), shade.point(lambda value: value * 0.6))
        self._picture.paste(thing, (x, y), thing)


def _wood(width: int, height: int) -> Image.Image:
    random = Random("oak")
    broad, fine = (
        Image.frombytes("L", size, random.randbytes(size[0] * size[1])).resize(
            (width, height), Image.Resampling.BICUBIC
        )
        for size in ((2, 24), (3, height // 7))
    )
    return ImageOps.colorize(Image.blend(broad, fine, 0.5), *_WOOD)
