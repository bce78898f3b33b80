"""`make gallery`: the pictures in docs/images, from the starters' real output, and the mat's ink cover."""

import os
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps, ImageStat

import printkit

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
HEIGHT, GAP, TABLE = 560, 18, "#dfe3e9"
# Each picture is a row of pages: a starter, one of its PDFs, and a page number.
PICTURES = {
    "hero": ("tactics/cards:1", "zones/board-poster:1", "war/overview:1", "tactics/counters:1"),
    "tactics": ("tactics/mat:42", "tactics/cards:1", "tactics/deck-sheets:1", "tactics/rules:1"),
    "zones": ("zones/board-poster:1", "zones/cards:1", "zones/aids:1"),
    "allegiances": ("allegiances/seating:1", "allegiances/tents:1", "allegiances/wasteland-poster:1"),
    "war": ("war/overview:1", "war/labels:1", "war/pull-lists:1", "war/aids:1"),
    "events": ("tournament/pairings:1", "tournament/slips:1", "tournament/packets:1", "tournament/packets:3"),
    "printing": ("tactics/mat:1", "tactics/mat:11", "tactics/mat:42"),
}


def page_picture(folder: Path, name: str) -> Image.Image:
    file, _, number = name.partition(":")
    page = pypdfium2.PdfDocument(folder / f"{file}.pdf")[int(number) - 1]
    picture: Image.Image = page.render(scale=3 * HEIGHT / page.get_height()).to_pil()
    return ImageOps.contain(picture, (9 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)


def ink_cover(folder: Path, ink: str) -> float:
    """How far the default mat is from white, averaged over its pixels and colour channels at 72 dpi."""
    printkit.build("tactics", folder, only=["mat"], format="pdf", settings={"print.ink": ink})
    picture = pypdfium2.PdfDocument(folder / "mat-poster.pdf")[0].render(crop=(9, 9, 9, 9)).to_pil()
    return 1 - sum(ImageStat.Stat(picture.convert("RGB")).mean) / (3 * 255)


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        os.environ["PRINTKIT_HOME"], folder = work, Path(work)
        for starter in {name.partition("/")[0] for pages in PICTURES.values() for name in pages}:
            printkit.build(starter, folder / starter, format="pdf", offline=True)
        for name, pages in PICTURES.items():
            pictures = [page_picture(folder, page) for page in pages]
            row = Image.new("RGB", (sum(p.width + GAP for p in pictures) + GAP, HEIGHT + 2 * GAP), TABLE)
            for index, picture in enumerate(pictures):
                row.paste(picture, (GAP + sum(p.width + GAP for p in pictures[:index]), GAP))
            row.save(IMAGES / f"{name}.png", optimize=True)
        for ink in ("full", "low", "mono"):
            print(f"Ink cover of the mat with --ink {ink}: {ink_cover(folder / ink, ink):.1%}")


if __name__ == "__main__":
    main()
