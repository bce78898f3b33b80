"""Input past a limit, or damaged, gets a clear refusal before it costs anything."""

import io
import json
import struct
import tracemalloc
import zipfile
import zlib
from operator import mul
from pathlib import Path
from unittest.mock import patch

import pytest
import xlwt
from event_desk import Event
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import ON_WINDOWS, build, facts, numbered, problems, workbook, write
from war_table import War

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.decks import read as deck_reading
from printkit.reading import workbook_sizes, workbooks

STAR = 'variant = "star"\n'


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def far_xls(sheets=1, rows=20_000):
    return workbook("xls", *((f"S{n}", [["Opt"], *[[]] * rows, [*[""] * 255, 1]]) for n in range(sheets)))


def boastful_xls():
    true, claimed = (struct.pack("<HHII", 0x200, 14, 0, rows) for rows in (1, 2**31))
    return workbook("xls", ("A", "Opt")).replace(true, claimed)


def misplaced_zip():
    data = workbook("ods", ("A", "Opt"))
    return data[:-3] + b"\xff" + data[-2:]


LONG = "a" * 30_000
REPEATED_ROW = (
    '<table:table-row table:number-rows-repeated="10000"><table:table-cell office:value-type="string">'
    f"<text:p>{LONG}</text:p></table:table-cell></table:table-row>"
)
SHARED = {
    "xl/sharedStrings.xml": f"<sst><si><t>Opt</t></si><si><t>{LONG}</t></si></sst>",
    "xl/worksheets/sheet1.xml": "".join(f'<c r="A{n}" t="s"><v>1</v></c>' for n in range(1, 10_000)),
}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (far_xls, "4,000,000 cells"),
        (lambda: far_xls(sheets=4, rows=5_000), "4,000,000 cells"),
        (lambda: zipped({"content.xml": REPEATED_ROW}), "256 MiB unpacked"),
        (lambda: zipped(SHARED), "256 MiB unpacked"),
        (lambda: workbook("xls", ("A", [["Opt"], *[[LONG] * 10] * 1_000])), "256 MiB unpacked"),
        (boastful_xls, "not a text file, or a whole"),
        (misplaced_zip, "not a text file, or a whole"),
    ],
)
def test_a_spreadsheet_is_refused_before_it_is_loaded(monkeypatch, content, words):
    monkeypatch.setattr(workbooks, "CalamineWorkbook", None)
    with pytest.raises(PrintkitError, match=words):
        workbooks.read_sheets(content(), Path("box"))


TEXTS = st.builds(mul, st.sampled_from(["a", "Opt ", "é", "山田"]), st.integers(1, 6_000))


@given(st.lists(st.tuples(TEXTS, st.booleans(), st.integers(1, 3)), max_size=12))
def test_the_text_of_an_xls_file_is_measured_with_every_repeat(texts):
    book, file, found = xlwt.Workbook(), io.BytesIO(), []
    sheet = book.add_sheet("A")
    for row, (text, is_styled, copies) in enumerate(texts):
        for column in range(copies):
            if is_styled:
                sheet.write_rich_text(row, column, [text[:-1], (text[-1], xlwt.easyfont("bold on"))])
            else:
                sheet.write(row, column, text)
    book.save(file)
    with patch.object(workbook_sizes, "check_extents", lambda sheets, _: found.extend(sheets)):
        workbook_sizes.check_before_loading(file.getvalue(), Path("box"))
    assert sum(sheet.text for sheet in found) == sum(len(text) * copies for text, _, copies in texts)


def test_a_spreadsheet_that_makes_the_library_panic_gets_the_usual_message(monkeypatch):
    # The check of sizes would refuse this one first.
    monkeypatch.setattr(workbooks, "check_before_loading", lambda data, path: None)
    data = workbook("xls", ("A", "Opt"))
    # A string whose length is given wrongly.
    cut = data.replace(b"\x03\x00\x00Opt", b"\x00\x00\x00Opt")
    with pytest.raises(PrintkitError, match="not a text file, or a whole") as caught:
        workbooks.read_sheets(cut, Path("box"))
    assert type(caught.value.__cause__).__name__ == "PanicException"


def test_each_markdown_table_is_read_alone_and_keeps_its_line_numbers(run, monkeypatch):
    sizes, card_header = [], deck_reading.card_header
    monkeypatch.setattr(deck_reading, "card_header", lambda text: sizes.append(len(text)) or card_header(text))
    tables = "|Qty|Name|\n|---|---|\n|1|Opt|\n\n" * 50
    entries = json.loads(run("deck", write("deck.md", tables), "--json").stdout)["entries"]
    assert [entry["line"] for entry in entries] == list(range(3, 200, 4)) and len(set(sizes)) == 1
    assert "deck.md:201" in run("deck", write("deck.md", tables + "|A|B|\n|---|---|\n|1|2|")).stderr


def test_json_past_the_limit_is_not_parsed(run):
    assert "1,000,000 objects" in run("deck", write("deck.json", "[" + "{}," * 1_000_001)).stderr


@pytest.mark.parametrize("side", [5_001, 10_000, 100_000])
@pytest.mark.filterwarnings("error")
def test_a_picture_is_refused_by_the_size_that_it_claims(side):
    Image.new("1", (1, 1)).save("logo.png")
    data = Path("logo.png").read_bytes()
    head = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    write("logo.png", data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:])
    write("theme.toml", 'logo = "logo.png"')
    assert "the limit is 25,000,000 pixels" in problems(STAR + 'theme = "theme.toml"')[0]


@pytest.mark.parametrize("variant", ["war", "tactics"])
@pytest.mark.parametrize("between", ["", "\\n"])
def test_a_layout_has_the_same_limit_as_rows_and_columns(variant, between):
    layout = between.join("." * limits.SQUARES + "W")
    assert "limit is 100" in problems(f'variant = "{variant}"\nmap.layout = "{layout}"')[0]


@pytest.mark.parametrize(
    "line", ["title" + ".a" * 1500 + " = 1", "title = " + "[" * 21 + "]" * 21, "a = " + "[" * 9999]
)
def test_toml_nested_past_the_limit_is_refused(line):
    assert "the limit is 20" in problems(STAR + line)[0]


def test_reading_stops_at_the_limit_of_problems(monkeypatch):
    monkeypatch.setattr(limits, "PROBLEMS", 5)
    write("players.csv", "Ann\nBo")
    write("results.csv", "round,player,opponent,result\n" + "1,Cy,Di,2-0\n" * 50)
    event = '[event]\nroster = "players.csv"\nresults = "results.csv"'
    for keys in ("".join(f"k{n} = 1\n" for n in range(50)), event):
        found = problems('variant = "tactics"\n' + keys)
        assert len(found) == 6 and "limit of 5 problems" in found[-1]


def test_a_record_nested_past_the_limit_is_refused_and_left():
    text = (
        '{"version": 1, "variant": "star", "last_number": 0, "steps": [], "draws": {"x": ' + "[" * 30 + "]" * 30 + "}}"
    )
    write("kit.record.json", text)
    with pytest.raises(PrintkitError, match="limit for nesting is 20"):
        build(STAR, "rules")
    assert Path("kit.record.json").read_text() == text


@pytest.mark.parametrize(
    "damage",
    [
        lambda draws: draws["event"].update(added={"": {}}),
        lambda draws: draws["round 1"].update(byes=["Zoe\u0308"]),
        lambda draws: draws.update({"results 1": {"": "loss"}}),
        lambda draws: draws.update({f"round {number}": draws["round 1"] for number in range(2, 60)}),
    ],
)
def test_an_event_record_that_is_nonsense_is_refused(damage):
    event = Event(numbered(4))
    damage(event.record.saved_state)
    with pytest.raises(PrintkitError, match="The record is damaged"):
        event.build()


def test_a_command_past_the_limit_is_refused():
    with pytest.raises(PrintkitError, match="limit for one command"):
        Event(numbered(4)).do("drop", player="x" * limits.COMMAND_BYTES)


def test_an_event_takes_a_seed_of_any_length():
    write("players.csv", "Ann\nBo")
    assert facts(f'variant = "tactics"\nseed = {10**30}\nevent.roster = "players.csv"')["event"]["rounds"]


@pytest.mark.parametrize("damage", [{"parts": {}}, {"pieces": {}}])
def test_a_ledger_that_is_nonsense_still_knows_its_files(damage):
    build(STAR, "rules", "tents")
    ledger = Path("out/.printkit.json")
    write(ledger, json.dumps(json.loads(ledger.read_bytes()) | damage))
    assert "rules" in build(STAR, "rules").manifest["parts"]


@pytest.mark.parametrize("word", ['"how":"', '"title":"', '"paper":"', '"files":["'])
def test_a_ledger_with_a_control_character_is_not_believed(word):
    build(STAR, "rules", "tents")
    ledger = Path("out/.printkit.json")
    write(ledger, ledger.read_text(encoding="utf-8").replace(word, rf"{word}\u001b"))
    assert list(build(STAR, "rules").manifest["parts"]) == ["rules"]


def test_a_name_too_long_for_a_file_is_a_problem():
    cause = "no such format file" if ON_WINDOWS else "name too long"
    assert cause in problems(f'variant = "{"a" * 300}.toml"')[0]


def test_a_ledger_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LEDGER_BYTES", limits.MIB)
    write("out/.printkit.json", " " * 2 * limits.MIB)
    with pytest.raises(PrintkitError, match="limit is 1 MiB"):
        build(STAR, "rules")


def test_type_has_no_tone_to_take_its_colour_from():
    write("theme.toml", '[type.caption]\ncolor = "tone"')
    assert "theme.toml:1: type.caption.color" in problems('variant = "zones"\ntheme = "theme.toml"')[0]


def test_a_record_of_another_variant_is_not_set_aside_in_silence():
    build(STAR, "rules")
    [note] = build('variant = "emperor"', "rules").result.notes
    assert 'The record is for variant = "star"' in note.message


def test_a_region_of_the_record_cannot_be_named_with_control_characters():
    war = War()
    war.build()
    war.saved_state["map"]["regions"]["A1"]["name"] = "Gate\x00"
    with pytest.raises(PrintkitError, match="The record is damaged"):
        war.build()


def test_a_record_of_too_many_values_is_refused_before_it_is_read(run):
    write("kit.toml", STAR)
    junk = write("kit.record.json", '{"version": 2, "draws": {"a": [' + "[]," * limits.STORED_VALUES + "0]}}")
    tracemalloc.start()
    result = run("build", "kit.toml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (
        f"{limits.STORED_VALUES:,} values" in result.stderr and peak < limits.KIT_RECORD_BYTES + 4 * junk.stat().st_size
    )
