"""What every starter's files must be like."""

import io
import os
import re
import subprocess
import sys

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter
from support import pixels, program, snapshot

from printkit.variants import STARTERS

PARTS = {
    "playtest": "playtest",
    "tactics": "mat cards deck-sheets trays counters aids planning-map terrain-tiles rules",
    "zones": "board zone-mats cards counters aids rules",
    "allegiances": "wasteland seating tents banners cards aids rules",
    "emperor": "seating tents banners aids rules",
    "star": "seating tents aids rules",
    "two-headed-giant": "seating tents banners aids rules",
    "commander": "seating tents aids rules",
    "war": "map overview labels top-lands pull-lists counters aids log rules",
    "tournament": "pairings table-signs slips standings blanks packets "
    "mat-assembly mat cards deck-sheets trays counters aids planning-map terrain-tiles rules",
    "magic": "pairings table-signs slips standings blanks packets seating tents aids rules",
}
each_starter = pytest.mark.parametrize("name", STARTERS)


def unlike(one, other):
    """The share of pixels that differ, once antialiasing is blurred away."""
    height, width = min(len(one), len(other)), min(one.shape[1], other.shape[1])
    blurred = (
        Image.fromarray(p[:height, :width].astype("uint8")).filter(ImageFilter.GaussianBlur(2)) for p in (one, other)
    )
    a, b = (np.asarray(picture).astype(int) for picture in blurred)
    return (np.abs(a - b).max(axis=2) > 48).mean()


@each_starter
def test_the_manifest_tells_the_truth(starter, name):
    kit = starter(name)
    assert list(kit.manifest["parts"]) == PARTS[name].split()
    listed = {"index.html", "manifest.json", ".printkit.json", *(job["file"] for job in kit.manifest["jobs"])}
    listed.update(path.name for path in kit.folder.glob(f"{name}.record.json"))
    for part, about in kit.manifest["parts"].items():
        assert about["pages"] == len(kit.texts(part)) and all(kit.texts(part))
        assert {f"svg/{part}-{page + 1:02}.svg" for page in range(about["pages"])} < set(about["files"])
        listed.update(about["files"])
    assert listed == set(snapshot(kit.folder))


@each_starter
def test_pdfs_are_vector_with_embedded_fonts_and_ask_not_to_be_scaled(starter, name):
    for path in starter(name).folder.glob("*.pdf"):
        data = path.read_bytes()
        assert re.search(rb"/PrintScaling ?/None", data) and not re.search(rb"/Subtype ?/Image", data)
        assert len(re.findall(rb"/Type ?/Font\b", data)) == data.count(b"/FontFile2") > 0


@each_starter
def test_every_pdf_passes_qpdf(starter, name):
    for path in starter(name).folder.glob("*.pdf"):
        assert subprocess.run([program("qpdf"), "--check", path], capture_output=True).returncode == 0, path.name


@each_starter
def test_svgs_render_like_their_pdf_pages_with_no_fonts(starter, name):
    kit = starter(name)
    for part, about in kit.manifest["parts"].items():
        for page in {0, about["pages"] - 1}:
            svg = kit.folder / f"svg/{part}-{page + 1:02}.svg"
            png = resvg_py.svg_to_bytes(svg_path=str(svg), dpi=144, skip_system_fonts=True)
            drawn = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"))
            # pdfium widens hairlines to a pixel, which darkens the miniature on an assembly page.
            allowed = 0.003 if "assembly" in kit.texts(part)[page] else 0.001
            assert unlike(drawn, pixels(kit.path(part), page, 2)) < allowed, svg.name


def screenshot(path, tmp_path, size):
    quiet = [
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        quiet.append("--no-sandbox")
    shot = tmp_path / "shot.png"
    view = [
        "--headless",
        "--hide-scrollbars",
        f"--window-size={size}",
        "--force-device-scale-factor=1.5",
        f"--screenshot={shot}",
    ]
    command = [program("chromium"), *quiet, *view, f"--user-data-dir={tmp_path / 'profile'}", path.as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    return np.asarray(Image.open(shot).convert("RGB"))


def test_a_browser_draws_an_svg_like_its_pdf_page(starter, tmp_path):
    kit = starter("tactics")
    assert (
        unlike(screenshot(kit.folder / "svg/cards-01.svg", tmp_path, "900,1300"), pixels(kit.path("cards"), 0, 2))
        < 0.001
    )


@each_starter
def test_the_contact_sheet_shows_each_part_and_its_links_work(starter, name):
    kit = starter(name)
    page = (kit.folder / "index.html").read_text(encoding="utf-8")
    links = set(re.findall(r'<a [^>]*href="([^"]+)"', page))
    jobs = {job["file"] for job in kit.manifest["jobs"]}
    assert links == jobs | {file for part in kit.manifest["parts"].values() for file in part["files"]}
    pictures = re.findall(r'<img src="([^"]+)"', page)
    for picture, part in zip(pictures, kit.manifest["parts"].values(), strict=True):
        assert picture in part["files"]
    assert not re.search(r"<script|https?://|url\((?!data:|#)", page)


@each_starter
def test_the_same_input_gives_the_same_bytes_in_another_process(starter, name, tmp_path):
    with_the_same_lots = (
        "from printkit.pipeline import loading; loading.fresh_seed = lambda: 1; import printkit.__main__"
    )
    command = [sys.executable, "-c", with_the_same_lots, "build", name, "-o", tmp_path / "again"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    first, second = snapshot(starter(name).folder), snapshot(tmp_path / "again")
    assert [file for file in first | second if first.get(file) != second.get(file)] == []
