"""Lists of cards that are tables: CSV and spreadsheets."""

import io
import json
import zipfile

import openpyxl
import pytest
from support import notes, problems, totals, workbook, write

from printkit.cards.library import Library
from printkit.common.report import PrintkitError, Report
from printkit.decks.deck import as_collection, load_decks
from printkit.decks.read import read_decklist
from printkit.reading.files import Files


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Total Qty,Reg Qty,Foil Qty,Card\n3,2,1,Opt", {"main": 3}),
        ("Reg Qty,Foil Qty,Card\n2,1,Opt", {"main": 3}),
        ("Card,Regular,Foil\nOpt,3,1\nShock,,2", {"main": 6}),
        ("Card,Count,Foil\nOpt,3,1", {"main": 3}),
        ("Card,Set,Number\nOpt,XLN,65", {"main": 1}),
        ("#,Card\n1,Opt\n2,Shock", {"main": 2}),
        ("section,count,name\nnonlands,1,Opt\noutside,1,Negate", {"main": 1, "sideboard": 1}),
        (
            "Count,Name\n4,Opt\n,Sideboard\n1,Acquire\nMaybeboard,\n2,Shock\n7,Total",
            {"main": 4, "sideboard": 1, "maybeboard": 2},
        ),
        ("4,Opt\nCount,Name\n2,Shock", {"main": 6}),
        ('Count,Name,Note\n4,Opt,"signed,\nand bent"\n4,Negate,5" tall', {"main": 8}),
        ("Name\nKrenko, Mob Boss\n2 Opt", {"main": 3}),
    ],
)
def test_counts_and_sections(read, text, expected):
    assert totals(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Card,Number\nOpt,4\nIsland,20", "collector number"),
        ("Card,Quantty,Set\nOpt,4,XLN", '"Quantty" could be a count'),
        ("Card,Count,Foil\nOpt,3,2", "may or may not include"),
        ('Count,Name,Note\n4,Opt,"signed\n4,Negate,\n4,Serra Angel,"bent\n20,Island,', "rows 2 to 4"),
        ('Count,Name,Note\n4,Opt,"signed\n4,Negate,\n4,Serra Angel,bent"\n20,Island,', "rows 2 to 4"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(run, text, words):
    result = run("deck", write("deck.csv", text))
    assert result.exit_code == 1 and words in result.stderr


def test_tokens_are_known_by_their_set(run):
    deck = write("deck.csv", "Count,Name,Edition\n1,Soldier,tfin\n1,Ornithopter,tbro\n2,Ornithopter,ths")
    result = run("stats", deck, "--json")
    assert [(row["name"], row["count"]) for row in json.loads(result.stdout)] == [("Ornithopter", 2)]
    assert 'Set aside "Soldier" and "Ornithopter": each is a token' in result.stderr


@pytest.mark.parametrize(("built_decks", "owned"), [(False, {"Opt": 1}), (True, {"Opt": 1, "Shock": 4})])
def test_a_wish_list_is_not_owned_and_built_decks_wait_to_be_asked_for(built_decks, owned):
    path = write("box.csv", "Binder Type,Name,Quantity\nbinder,Opt,1\nlist,Negate,2\ndeck,Shock,4")
    report = Report()
    copies = as_collection(load_decks([path], Files(), Library(report))[path], report, built_decks).copies()
    assert {card.name: count for card, count in copies.items()} == owned
    said = " ".join(note.message for note in report.notes)
    assert "2 cards on wish lists" in said and ("4 cards in built decks" in said) != built_decks


def test_a_collection_that_is_mostly_unknown_gets_one_message():
    write("box.csv", "Name,Count\nForest,50\n" + "".join(f"Wald Nummer {n},1\n" for n in range(40)))
    [problem] = problems('variant = "war"\ncollection = "box.csv"')
    assert "40 of 41 names are unknown" in problem and "another language" in problem


def test_a_few_unknown_rows_of_a_collection_share_one_note():
    write("box.csv", "Name,Count\nZzyzx,1\nQwerty,1\nGrizzly Bears,900\nForest,900\nGiant Growth,90")
    toml = 'variant = "war"\ncollection = "box.csv"\n[map]\nlayout = "G G G G"'
    assert [note for note in notes(toml) if "unknown" in note] == [
        'box.csv:2: Set aside "Zzyzx" and "Qwerty": 2 unknown rows. To list them all, run: printkit deck box.csv'
    ]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
@pytest.mark.parametrize(
    "text",
    ['My box\n\nName,Qty\nOpt,4\n"Krenko, Mob Boss",1', '4,Opt\n1,"Krenko, Mob Boss"', '4 Opt\n"Krenko, Mob Boss"'],
)
def test_a_spreadsheet_is_read_like_its_csv(run, read, kind, text):
    assert read(workbook(kind, ("Sheet1", text)), "box") == {("main", "Opt"): 4, ("main", "Krenko, Mob Boss"): 1}
    assert run("deck", "box", "--json").stdout == run("deck", write("box.csv", text), "--json").stdout


def test_the_sheet_with_the_table_is_read_and_the_others_are_named(run):
    result = run("deck", write("box.xlsx", workbook("xlsx", ("Read me", "Hello"), ("Blue", "Name,Qty\nOpt,4"))))
    assert "main 4" in result.stderr and 'Read the sheet "Blue", and not "Read me"' in result.stderr


def sparse_xlsx():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["CV100000"] = "Opt", "x"
    book.save(file)
    return file.getvalue()


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


SPARSE_ODS = (
    '<table:table-row table:number-rows-repeated="90000">'
    '<table:table-cell table:number-columns-repeated="900" office:value-type="float"/></table:table-row>'
)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (sparse_xlsx, "4,000,000 cells"),
        (lambda: zipped("content.xml", SPARSE_ODS), "4,000,000 cells"),
        (lambda: workbook("xlsx", ("A", "Opt"))[:900], "not a text file, or a whole"),
        (lambda: zipped("word/document.xml", "<w/>"), "not a text file, or a whole"),
        (lambda: r"{\rtf1\ansi\cocoartf2709" + "\n\\f0 4 Opt\\\n2 Shock}", "Make Plain Text"),
        (lambda: "<!DOCTYPE html>\n<html><body>4 Opt<br></body></html>", "web page"),
        (lambda: "import os\nfor x in y:\n    print(x)\nreturn x\nraise Oops", "names are unknown"),
    ],
)
def test_a_file_that_is_not_read_gets_one_message(run, content, words):
    result = run("deck", write("deck.bin", content()))
    assert result.exit_code == 1 and result.stderr.count("error:") == 1 and words in result.stderr


def test_lists_side_by_side_are_not_half_read():
    with pytest.raises(PrintkitError, match='Two columns are headed "Name"'):
        read_decklist(write("deck.csv", "Qty,Name,,Qty,Name\n4,Opt,,2,Negate"), Files(), Library(Report()))
