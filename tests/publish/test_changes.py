"""Print only what changed."""

import re

import pytest
from msgspec import structs
from pages import made, words
from support import build, players, texts, write

from printkit.layout.content import Cutouts, Flow, Piece, Sheet, UsedPieces
from printkit.layout.elements import Text
from printkit.pipeline.changes import changes_due
from printkit.pipeline.stages import laid_out
from printkit.saved.box import BoxedKit, GroupBox
from printkit.saved.record import KitRecord
from printkit.sheets.part import Part

KIT = 'variant = "tactics"\n{top}\n[map]\ncolumns = 4\nrows = 4\nsquare = "1.5in"\n' + players(
    "Ann", "Bo", deck=["a.txt", ""]
)
DECK = "4 Serra Angel\n2 Grizzly Bears\n1 Opt\n1 Shock\n1 Giant Spider\n10 Forest"


def kit(deck=DECK, *only, top=""):
    write("a.txt", deck)
    return build(KIT.format(top=top), *only)


@pytest.fixture
def printed(run):
    kit()
    assert run("printed", "kit.toml", "-o", "out").exit_code == 0
    assert run("printed", "kit.toml", "-o", "out", "--only", "cards").exit_code == 0


def test_nothing_is_new_until_something_changes(printed):
    write("theme.toml", '[colors]\nplayer1 = "#00aa00"')
    for top in ("", 'theme = "theme.toml"'):
        again = kit(top=top)
        assert again.manifest["changes"] == {"parts": [], "pieces": []} and not again.path("changes").exists()


def test_changes_gather_over_builds_and_clear_when_printed(run, printed):
    kit(DECK.replace("Opt", "Negate"))
    after = kit(DECK.replace("Opt", "Negate").replace("Shock", "Terror"), "rules")
    cards = [name for name in after.manifest["changes"]["pieces"] if name.endswith(" card")]
    assert cards == ["Ann's Negate card", "Ann's Terror card"] and "cards" in after.manifest["changes"]["parts"]
    pages = texts(after.path("changes"))
    assert after.manifest["changes"]["throw_away"] == ["A's deck sheet"]
    assert "Negate" in pages[-1] and "Serra Angel" not in pages[-1]
    run("printed", "kit.toml", "-o", "out")
    assert kit(DECK.replace("Opt", "Negate").replace("Shock", "Terror")).manifest["changes"]["parts"] == []


def test_going_back_to_what_was_printed_leaves_nothing_to_print(printed):
    assert kit(DECK + "\n1 Negate").path("changes").exists()
    assert not kit().path("changes").exists()


def test_only_the_extra_copies_are_printed(run):
    top = "cards.per_copy = true"
    kit(DECK, "cards", top=top)
    run("printed", "kit.toml", "-o", "out")
    after = kit(DECK + "\n1 Negate\n1 Negate", "cards", top=top)
    assert texts(after.path("changes"))[-1].count("Negate") == 2


def test_printed_needs_a_built_folder(run):
    result = run("printed", "tactics")
    assert result.exit_code == 1 and "Build the kit first" in result.stderr


def changes_from(before, after, double_sided=False, name="part"):
    """When a part that was called `name` goes from the content `before` to `after`."""
    old, new = (Part(each, "Part", lambda context: (), "", double_sided=double_sided) for each in (name, "part"))
    plan, box = made('variant = "tactics"', "rules").plan, GroupBox()
    pieces = {name: laid_out(plan, old, before).pieces}
    first = changes_due(box, "kit", structs.replace(plan, parts=[old]), KitRecord(), {name: before}, pieces)
    box = structs.replace(box.updated(first.updates.values()), kits={"kit": BoxedKit("letter")})
    return changes_due(box, "kit", structs.replace(plan, parts=[new]), KitRecord(), {"part": after}, {})


def reprinted(*contents, **options):
    """The text of each page of changes."""
    pages = (page for reprint in changes_from(*contents, **options).reprints for page in reprint.pages)
    return [" ".join(text for text, _, _ in words(page.shapes)) for page in pages]


def leaf(key, *pages, continuation=None):
    return Sheet(key, key, tuple(Flow((Text(page),), new_page=True) for page in pages), continuation=continuation)


def test_one_more_copy_of_a_long_sheet_is_printed_whole():
    rules = leaf("rules", "Front", "Back")
    assert [page.split()[0] for page in reprinted([rules], [rules, rules])] == ["Front", "Back"]


def test_a_sheet_is_reprinted_with_what_is_on_its_back():
    before, after = ([leaf("a", "Front", continuation=leaf("b", back))] for back in ("Old", "New"))
    assert [page.strip() for page in reprinted(before, after, double_sided=True)] == ["Front", "New"]


def test_what_has_served_is_not_thrown_away():
    assert "Throw away" in reprinted([leaf("a", "Words")], [])[0]
    assert reprinted([leaf("a", "Words")], [UsedPieces(("a",))]) == []


def test_the_new_pieces_of_a_stack_are_stacked_again():
    pieces = tuple(Piece(str(number), "Slip", 500, 230, Text(f"N{number}")) for number in range(9))
    before, after = ([Cutouts(shown, "", turn=False, stacked=True)] for shown in (pieces[:2], pieces))
    pages = [re.findall(r"N(\d)", page) for page in reprinted(before, after)]
    assert pages == [["2", "5", "8"], ["3", "6"], ["4", "7"]]


def test_two_sizes_of_table_reprint_their_own_trackers(run):
    write("players.txt", "\n".join("ABCDEFG"))
    event = 'variant = "commander"\nlife = {}\n[event]\nroster = "players.txt"'
    build(event.format(40), "aids", "aids-3")
    run("printed", "kit.toml", "-o", "out")
    pages = texts(build(event.format(30), "aids", "aids-3").path("changes"))
    assert " ".join(pages).count("Start at 30") == 4 + 3


def test_a_part_that_the_kit_no_longer_has_is_thrown_away():
    assert changes_from([leaf("Old rules", "Words")], [], name="gone").throw_away == ["Old rules"]


def test_the_list_of_changes_names_no_command_since_the_page_prints_it_too(do):
    do("build war --format pdf", "printed war", "build war --format pdf --redraw --seed 5")
    cover = texts("output/war/changes.pdf")[0]
    assert "mark the kit as printed" in cover and "printkit printed" not in cover
