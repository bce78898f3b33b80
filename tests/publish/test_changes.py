"""Print only what changed."""

import pytest
from support import build, players, texts, write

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
    cover, *pages = texts(after.path("changes"))
    assert all(words in cover for words in ("Throw away", "Ann's Opt card", "Ann's Shock card"))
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
