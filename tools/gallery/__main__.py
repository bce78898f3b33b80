"""Writes every picture, and prints the ink cover."""

import os
import tempfile
from pathlib import Path

from PIL import Image

from gallery.browser import screenshots
from gallery.ink import ink_covers
from gallery.rows import rows
from gallery.scenes import scenes
from gallery.skirmish import WHOLE, skirmish

_ROOT = Path(__file__).resolve().parents[2]
_HERO_PIXELS = 1760


def _illustrate(name: str, picture: Image.Image) -> None:
    fewer_colors = picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=4)
    fewer_colors.save(_ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as kits:
        os.environ.update(PRINTKIT_HOME=home, PRINTKIT_OFFLINE="1")
        os.chdir(home)
        _illustrate("hero", skirmish(WHOLE, _HERO_PIXELS))
        for name, picture in scenes():
            picture.save(_ROOT / "templates" / "web" / "static" / "games" / f"{name}.webp", quality=72, method=6)
        for name, picture in rows():
            _illustrate(name, picture)
        for name, picture in screenshots(Path(kits)):
            _illustrate(name, picture)
        print(*ink_covers(), sep="\n")


if __name__ == "__main__":
    main()
