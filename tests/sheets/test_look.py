"""Text, fonts, ink, themes and rule text, read back from real files."""

from xml.etree import ElementTree

import pytest
from PIL import Image
from support import LONG_NAME, build, numbered, pixels, players, problems, write

from printkit.variants import VARIANTS

TACTICS = 'variant = "tactics"\n'


def test_users_text_comes_back_unchanged():
    names = ["Lim-Dûl's Vault", "Éomer, King of Rohan", "R&D <b>"]
    write("deck.txt", f"Name: {names[2]}\n1 {names[0]}\n1 {names[1]}")
    kit = build(TACTICS + 'title = "R&D <b> $title"\n' + players("Ann", deck=["deck.txt"]), "cards", format="both")
    svg = " ".join(ElementTree.parse(kit.folder / "svg/cards-01.svg").getroot().itertext())
    page = (kit.folder / "index.html").read_text(encoding="utf-8")
    for name in names:
        assert name in kit.text("cards") and name in svg
    assert "<h1>R&amp;D &lt;b&gt; $title</h1>" in page


def test_thrifty_ink_covers_less_and_mono_has_no_colour():
    pictures = [
        pixels(
            build(f'{TACTICS}[map]\nrows = 8\ncolumns = 8\n[print]\nink = "{ink}"', "mat").path("mat-poster"), scale=1
        )
        for ink in ("full", "low", "mono")
    ]
    full, low, mono = (1 - picture.mean() / 255 for picture in pictures)
    assert max(low, mono) < full * 0.6 and full < 0.05
    assert (pictures[2].max(axis=2) == pictures[2].min(axis=2)).all()


def test_a_theme_gives_colours_and_a_logo():
    Image.new("RGB", (40, 20), "#00ff00").save("logo.png")
    write("theme.toml", 'logo = "logo.png"\n[colors]\naccent = "#ff00ff"')
    picture = pixels(build(TACTICS + 'theme = "theme.toml"', "rules").path("rules"), scale=3)
    assert all((picture == color).all(axis=2).sum() > 200 for color in ((0, 255, 0), (255, 0, 255)))
    write("theme.toml", '[colors]\naccent = "red\\"/><script>"')
    assert "theme.toml:2" in problems(TACTICS + 'theme = "theme.toml"')[0]


def test_house_rules_are_added_and_the_text_can_be_replaced():
    text = build(TACTICS + '[rules]\nhouse = ["No <b>running</b>."]', "rules").text("rules")
    assert "House rules" in text and "No <b>running</b>." in text and "101a" in text
    write("own.toml", '[[sections]]\ntitle = "Ours"\nrules = [{ text = "Use {columns} columns." }]')
    text = build(TACTICS + '[rules]\ntext = "own.toml"', "rules").text("rules")
    assert "Use 20 columns." in text and "101a" not in text


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "playtest"])
@pytest.mark.parametrize("paper", ["a5", "a4", "tabloid"])
def test_long_names_stay_on_the_paper_and_no_text_is_tiny(variant, paper):
    count = {"allegiances": 15, "emperor": 9, "star": 5, "two-headed-giant": 4, "commander": 6, "magic": 2}.get(
        variant, 8
    )
    names = [f"{LONG_NAME} {name}" for name in numbered(count)]
    small = {"tactics": "rows = 4\ncolumns = 4", "zones": 'size = "24in"', "war": "rows = 3\ncolumns = 3"}.get(
        variant, ""
    )
    kit = build(
        f'variant = "{variant}"\ntitle = "{LONG_NAME} Memorial"\npaper = "{paper}"\n[map]\n{small}\n' + players(*names)
    )
    assert kit.manifest["parts"]["rules"]["sheets"] == 1
    for part in list(kit.manifest["parts"])[1:]:
        for page in kit.pages(part)[:2]:
            assert min(char["size"] for char in page.chars if char["matrix"][0] > 0.99 and not char["matrix"][1]) > 5.99
            assert all(
                0 < c["x0"] < c["x1"] < page.width and 0 < c["top"] < c["bottom"] < page.height for c in page.chars
            )
