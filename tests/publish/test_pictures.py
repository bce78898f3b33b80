import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import build, pixels, snapshot

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.render import png


def mat(columns=3, format="png", only=("mat",), **options):
    return build(f'variant = "tactics"\n[map]\ncolumns = {columns}\nrows = 2', *only, format=format, **options)


def sizes():
    return {path.name: Image.open(path).size for path in Path("out").rglob("*.png")}


@pytest.mark.parametrize(("paper", "size"), [("letter", (2550, 3300)), ("a4", (2480, 3508))])
def test_a_page_has_its_true_size_and_says_its_resolution(paper, size):
    mat(only=["planning-map"], settings={"paper": paper})
    picture = Image.open("out/png/planning-map-01.png")
    assert tuple(sorted(picture.size)) == size and picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_pictures_show_what_the_pdf_does_even_when_drawn_in_bands(monkeypatch):
    monkeypatch.setattr(png, "_BAND", 50_000)
    mat(8, format="pdf")
    kit = mat(8, dpi=72)
    assert sizes()["mat.png"] == tuple(round(side) for side in kit.game["board"].values())
    for page in range(kit.manifest["parts"]["mat"]["pages"]):
        drawn = np.asarray(Image.open(f"out/png/mat-{page + 1:02}.png")).astype(int)
        assert drawn.min() < 100 and abs(drawn - pixels(kit.path("mat"), page)).mean() < 0.05


def test_too_large_a_picture_is_refused_with_the_highest_resolution_that_works(monkeypatch):
    monkeypatch.setattr(limits, "PNG_PIXELS", 1_000_000)
    with pytest.raises(PrintkitError, match="Use --dpi 103 or less"):
        mat(2, dpi=104)
    assert list(snapshot(".")) == ["kit.toml"]
    assert mat(2, dpi=103).manifest["parts"]["mat"]["files"][0] == "mat.png"


@pytest.mark.parametrize("dpi", ["0", "-5", "1201"])
def test_an_absurd_resolution_is_refused(run, dpi):
    result = run("build", "tactics", "--format", "png", "--dpi", dpi)
    assert result.exit_code == 1 and "print.dpi" in result.stderr and not Path("output").exists()


def test_another_resolution_replaces_the_pictures_and_no_stale_one_stays():
    mat(8, format="pdf", only=("mat", "rules"))
    mat(8, dpi=40)
    small = sizes()
    mat(8, dpi=80)
    assert sizes().keys() == small.keys() and all(sizes()[name][0] >= 2 * small[name][0] - 1 for name in small)
    assert Path("out/mat.pdf").exists() and Path("out/rules.pdf").exists()
    mat(8, format="both")
    assert sizes().keys() == small.keys()
    mat(2, format="both")
    assert sizes() == {}


def test_an_ordinary_build_loads_nothing_for_pictures_or_shops():
    script = "import printkit, sys; printkit.build('tactics', 'out', only=['planning-map']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "reportlab" in loaded and not {"pypdfium2", "ezdxf", "printkit.publish.files.shops"} & {*loaded}
