import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MM, facts, kit_keys, players, problems, write

from printkit.common.report import PrintkitError
from printkit.kit.lengths import parse_length, parse_paper
from printkit.variants import VARIANTS
from printkit.variants.registry import load_variant

TACTICS = 'variant = "tactics"\n'


@pytest.mark.parametrize(
    ("text", "points"),
    [("3in", 216), ('3"', 216), (" 3 IN ", 216), ("7,5cm", 75 * MM), ("1 1/2 in", 108), ("1½in", 108), ("12pt", 12)],
)
def test_lengths_as_people_type_them(text, points):
    assert parse_length(text) == pytest.approx(points)


@pytest.mark.parametrize("text", ["", "3", "in", "3 cubits", "nanin", "1e9in", "1/0in"])
def test_what_is_not_a_length(text):
    with pytest.raises(ValueError):
        parse_length(text)


def test_paper_by_name_or_size():
    assert parse_paper("US Letter") == (612, 792)
    assert parse_paper("350 x 250 mm") == pytest.approx((250 * MM, 350 * MM))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_kit_file_reads_the_same_however_it_was_saved(encoding, newline):
    text = 'Variant = " Zones "\n\n[MAP]\nSize = "90,5 cm"\n' + players("Zoë", "André")
    clean = facts('variant = "zones"\n[map]\nsize = "905mm"\n' + players("Zoë", "André"))
    assert facts(text.replace("\n", newline).encode(encoding)) == clean


def test_every_fault_is_named_with_its_line_key_value_and_expectation():
    found = problems(TACTICS + 'papper = "a4"\n[map]\nrows = "many"\nsquare = 3\n[print]\nink = "pink"\n')
    assert found[0] == 'kit.toml:2: Unknown key papper. Did you mean "paper"?'
    assert found[1].startswith('kit.toml:4: map.rows = "many": expected a whole number')
    assert found[2].startswith("kit.toml:5: map.square = 3: expected a length with its unit")
    assert found[3] == 'kit.toml:7: print.ink = "pink": expected "full", "low" or "mono".'


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ('variant = "tactic"', 'Did you mean "tactics"'),
        (TACTICS + "rows = 5", "belongs under [map]"),
        (TACTICS + "title = “Friday”", "straight quotes"),
        (TACTICS + players("Ann", "ann"), "Two players"),
        (TACTICS + players("Ann", deck=["none.txt"]), "none.txt: No such file"),
        (TACTICS + '[map]\nsquare = "300in"', "limits of 0.25in to 24in"),
        (TACTICS + '[map]\nsquare = "20in"', "limit is 199 in"),
        (TACTICS + 'paper = "a5"\n[map]\nsquare = "9in"', "limit is 400 tiles"),
        (TACTICS + "[map]\nrows = 5000", "limits of 1 to 100"),
        (TACTICS + "#" * (2 << 20), "size limit is 1 MiB"),
        ('variant = "war"\n[map]\nrows = 100\ncolumns = 100', "limit is 1,000"),
    ],
    ids=lambda value: value[-24:],
)
def test_clear_refusals(toml, words):
    assert words in problems(toml)[0]


@pytest.mark.parametrize("line", ["1000000 Forest", "9999 Forest"])
def test_a_mistyped_count_starts_no_huge_job(line):
    write("deck.txt", f"4 Opt\n{line}")
    assert "deck.txt:2" in (found := problems(TACTICS + players("Ann", deck=["deck.txt"]))[0]) and "limit" in found


VALUES = st.one_of(
    st.text(max_size=8),
    st.integers(-2, 12),
    st.booleans(),
    st.sampled_from(["1in", "0in", "24in", "a5", "100x100mm", ".", "all", "ring", 1.5, 10**30, [], [1], ["x"], [[]]]),
)


@pytest.mark.parametrize("variant", VARIANTS)
@given(data=st.data())
def test_any_kit_file_gives_a_result_or_a_clear_error(variant, data):
    keys = [key for key in kit_keys(load_variant(variant).kit) if key != "variant"]
    chosen = data.draw(st.dictionaries(st.sampled_from(keys), VALUES, max_size=3))
    toml = f'variant = "{variant}"\n' + "".join(f"{key} = {json.dumps(value)}\n" for key, value in chosen.items())
    with contextlib.suppress(PrintkitError):
        assert facts(toml)["variant"] == variant
