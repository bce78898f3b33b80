"""A rebuild draws only what it must, and leaves just what a first build would."""

import shutil

import pytest
from support import players, snapshot, write

from printkit.reading.files import TEMPLATES

KIT = 'variant = "tactics"\ntheme = "theme.toml"\n[map]\ncolumns = 6\nrows = 6\nsquare = "1in"\n'


@pytest.fixture
def rebuild(run):
    write("a.txt", "4 Serra Angel\n20 Plains\n")
    write("theme.toml", '[fonts]\nbold = "mine.ttf"\n')
    shutil.copy(TEMPLATES / "fonts/SourceSans3-Bold.ttf", "mine.ttf")
    write("kit.toml", KIT + players("Ann", "Bo", deck=["a.txt", "a.txt"]))

    def drawn(format="pdf", out="out"):
        result = run("build", "kit.toml", "-o", out, "--format", format)
        assert result.exit_code == 0, result.stderr
        return [line[8:-1] for line in result.stderr.splitlines() if line.startswith("Drawing")]

    assert "mat" in drawn()
    return drawn


def test_only_changed_parts_are_drawn_and_the_folder_is_as_if_new(rebuild):
    assert rebuild() == []
    write("a.txt", "4 Air Elemental\n20 Plains\n")
    again = rebuild()
    assert ("cards" in again, "mat" in again) == (True, False)
    rebuild(out="new")
    assert snapshot("out") == snapshot("new")


def test_a_lost_file_is_made_again(rebuild, tmp_path):
    before = snapshot("out")
    (tmp_path / "out/mat-poster.pdf").unlink()
    (tmp_path / "out/print-card.pdf").unlink()
    assert rebuild() == ["mat"]
    assert snapshot("out") == before


def test_another_format_is_drawn(rebuild):
    assert "rules" in rebuild("svg")
    assert rebuild("both") == []


def test_another_font_of_the_same_name_is_drawn(rebuild):
    shutil.copy(TEMPLATES / "fonts/SourceSans3-Regular.ttf", "mine.ttf")
    assert "rules" in rebuild()
