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
# Rows of Tactics mats, each by its settings.
MATS: dict[str, list[dict[str, object]]] = {
    "mats": [{}, {"map.terrain": "random", "seed": 7}, {"map.terrain": "random", "seed": 8}],
    "maps": [{"map.name": name} for name in ("river-crossing", "ruined-keep", "high-pass", "caldera")],
}


def page_picture(folder: Path, name: str) -> Image.Image:
    file, _, number = name.partition(":")
    page = pypdfium2.PdfDocument(folder / f"{file}.pdf")[int(number) - 1]
    picture: Image.Image = page.render(scale=3 * HEIGHT / page.get_height()).to_pil()
    return ImageOps.contain(picture, (9 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)


def in_a_row(pictures: list[Image.Image]) -> Image.Image:
    row = Image.new("RGB", (sum(p.width + GAP for p in pictures) + GAP, HEIGHT + 2 * GAP), TABLE)
    for index, picture in enumerate(pictures):
        row.paste(picture, (GAP + sum(p.width + GAP for p in pictures[:index]), GAP))
    return row


def map_pictures(folder: Path) -> None:
    for name, mats in MATS.items():
        pictures = []
        for number, settings in enumerate(mats):
            out = folder / f"{name}{number}"
            printkit.build("tactics", out, only=["mat"], format="pdf", settings={"map.square": "1.5in", **settings})
            pictures.append(page_picture(out, "mat-poster:1"))
        in_a_row(pictures).quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=4).save(
            IMAGES / f"{name}.png", optimize=True
        )


def ink_cover(folder: Path, ink: str, terrain: str) -> float:
    """How far the default mat is from white, averaged over its pixels and colour channels at 72 dpi."""
    printkit.build("tactics", folder, only=["mat"], format="pdf", settings={"print.ink": ink, "map.terrain": terrain})
    picture = pypdfium2.PdfDocument(folder / "mat-poster.pdf")[0].render(crop=(9, 9, 9, 9)).to_pil()
    return 1 - sum(ImageStat.Stat(picture.convert("RGB")).mean) / (3 * 255)


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        os.environ["PRINTKIT_HOME"], folder = work, Path(work)
        for starter in {name.partition("/")[0] for pages in PICTURES.values() for name in pages}:
            printkit.build(starter, folder / starter, format="pdf", offline=True)
        for name, pages in PICTURES.items():
            in_a_row([page_picture(folder, page) for page in pages]).save(IMAGES / f"{name}.png", optimize=True)
        map_pictures(folder / "maps")
        for terrain in ("none", "random"):
            for ink in ("full", "low", "mono"):
                cover = ink_cover(folder / terrain / ink, ink, terrain)
                print(f"Ink cover of the mat with terrain = {terrain} and --ink {ink}: {cover:.1%}")


if __name__ == "__main__":
    main()
