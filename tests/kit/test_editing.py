import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.common.report import PrintkitError
from printkit.kit.editing import edited
from printkit.kit.toml_file import value_at
from printkit.reading.files import TEMPLATES

STARTERS = [path.read_text(encoding="utf-8") for path in sorted(TEMPLATES.glob("starters/*/*.toml"))]
KEYS = [("paper",), ("seed",), ("table",), ("map", "rows"), ("map", "layout"), ("print", "ink"), ("players", 0, "deck")]
VALUES = (
    st.none() | st.booleans() | st.integers(0, 99) | st.text("ab \"'\\\n=[é", min_size=1).filter(lambda t: t[0] != "\n")
)


def comments(text):
    return [comment.strip() for comment in re.findall("#([^#\n]*)", text)]


@given(st.sampled_from(STARTERS), st.lists(st.tuples(st.sampled_from(KEYS), VALUES), max_size=5))
def test_an_edit_changes_its_key_alone_and_keeps_every_comment(starter, edits):
    text = starter
    for key, value in edits:
        before, text = tomllib.loads(text), edited(text, key, value)
        after = tomllib.loads(text)
        assert value_at(after, key) == value
        assert all(value_at(after, other) == value_at(before, other) for other in KEYS if other != key)
    assert set(comments(starter)) <= set(comments(text))


@pytest.mark.parametrize("starter", STARTERS)
def test_removing_players_keeps_the_comments_among_them(starter):
    text = starter
    for left in reversed(range(len(tomllib.loads(text).get("players", [])))):
        text = edited(text, ("players", left // 2), None)
        assert len(tomllib.loads(text).get("players", [])) == left
    assert set(comments(starter)) <= set(comments(text))


def test_keys_are_found_however_they_are_written():
    assert edited("[Print]\nCut-On-Grid = false # no\n", ("print", "cut_on_grid"), True) == (
        "[Print]\nCut-On-Grid = true # no\n"
    )


def test_a_lone_file_becomes_a_list():
    assert edited('collection = "a.csv"\n', ("collection", 1), "b.csv") == 'collection = ["a.csv", "b.csv"]\n'
    assert edited('collection = "a.csv"\n', ("collection", 0), None) == ""


def test_players_in_one_line_are_edited_too():
    text = edited('players = [{name = "Ann"}]\n', ("players", 1, "name"), "Bo")
    assert tomllib.loads(text) == {"players": [{"name": "Ann"}, {"name": "Bo"}]}


def test_a_key_under_something_that_is_no_table_is_refused():
    with pytest.raises(PrintkitError, match=r"Cannot change map\.rows"):
        edited("map = 3\n", ("map", "rows"), 4)


def test_a_map_is_written_in_its_own_table_and_its_walls_are_not_comments():
    before = "[map]\nrows = 2\n\n# Who plays.\n[[players]]\n"
    drawn = edited(before, ("map", "layout"), "# .\n. #\n")
    assert drawn == '[map]\nrows = 2\nlayout = """\n# .\n. #\n"""\n\n# Who plays.\n[[players]]\n'
    assert edited(drawn, ("map", "layout"), None) == before


def test_a_key_goes_below_a_heading_that_ends_the_file():
    assert tomllib.loads(edited("[[players]]", ("players", 0, "deck"), "a.txt")) == {"players": [{"deck": "a.txt"}]}


@pytest.mark.parametrize("value", [None, "Cy"])
def test_toml_that_only_the_editing_library_takes_is_refused(value):
    with pytest.raises(PrintkitError, match="Edit the file itself"):
        edited('title = "T"\nplayers = [{ name = "Ann"\n}]\n', ("title",), value)
