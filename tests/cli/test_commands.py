import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema
import pytest
from support import texts, write

import printkit
from printkit.variants import STARTERS


def test_decks_fill_the_seats_and_output_has_a_default_place(run):
    decks = [write(f"{name}.txt", f"4 {name}") for name in ("Opt", "Shock", "Negate")]
    result = run("build", "tactics", *decks, "--only", "deck-sheets", "--paper", "A4", "--format", "pdf")
    assert (result.exit_code, result.stdout) == (0, "")
    assert [text.split(" Tactics")[0] for text in texts("output/tactics/deck-sheets.pdf")] == [
        "Opt Deck sheet · 4 cards",
        "Shock Deck sheet · 4 cards",
        "Negate Deck sheet · 4 cards",
    ]
    assert "--square 1.5in gives a 12-sheet mat" in result.stderr and "A4 plain paper" in result.stderr


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("build", 2, "Missing argument"),
        ("build tactics --format gif", 2, "'gif' is not one of"),
        ("build tactic", 1, 'Did you mean "tactics"?'),
        ("build tactics --only card", 1, 'Did you mean "cards"?'),
        ("build tactics --square 3", 1, "a length with its unit"),
        ("build tactics --printer attic", 1, "No printer profile"),
        ("build war a.csv b.csv", 1, "b.csv"),
        ("check tactics", 0, "No problems"),
    ],
)
def test_exit_status(run, words, status, message):
    result = run(*words.split())
    assert result.exit_code == status and message in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [("check tactics", 0, "No problems"), ("check tactic", 1, "Did you mean"), ("buidl", 2, "No such command")],
)
def test_the_program_itself_ends_with_that_status(words, status, message):
    result = subprocess.run([sys.executable, "-m", "printkit", *words.split()], capture_output=True, text=True)
    assert result.returncode == status and message in result.stderr


def test_the_program_ends_only_once_its_output_is_written(run):
    piped = subprocess.run([sys.executable, "-m", "printkit", "schema"], capture_output=True, text=True)
    assert json.loads(piped.stdout) == json.loads(run("schema").stdout)


def test_check_json(run):
    assert json.loads(run("check", "zones", "--json").stdout) == {"problems": []}
    [problem] = json.loads(run("check", "tactics", write("deck.txt", "4 Opt\n1 Optt"), "--json").stdout)["problems"]
    assert (problem["file"], problem["line"]) == ("deck.txt", 2)


def test_python_callers_get_an_exception():
    with pytest.raises(printkit.PrintkitError, match="No such file"):
        printkit.build("missing.toml", "out")


def test_file_names_cannot_steer_the_terminal(run):
    assert "\x1b" not in run("deck", "a\x1b[2J.txt").stderr


@pytest.mark.parametrize("name", STARTERS)
def test_init_copies_a_starter_that_checks_and_fits_the_schema(run, name):
    assert run("init", name, "mine").exit_code == run("check", f"mine/{name}.toml").exit_code == 0
    schema = json.loads(Path("mine/kit.schema.json").read_bytes())
    kit = tomllib.loads(Path(f"mine/{name}.toml").read_text(encoding="utf-8"))
    jsonschema.validate(kit, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(kit | {"papper": "a4"}, schema)
    write(f"mine/{name}.toml", "edited")
    assert run("init", name, "mine").exit_code == 1 and Path(f"mine/{name}.toml").read_text() == "edited"


def test_help_imports_no_drawing_library():
    log = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "printkit", "--help"], capture_output=True, text=True
    )
    assert "Examples" in log.stdout and "click" in log.stderr
    assert not any(library in log.stderr for library in ("reportlab", "svgwrite", "PIL", "fontTools", "msgspec"))


def test_shell_completion():
    asking = {"_PRINTKIT_COMPLETE": "bash_complete", "COMP_WORDS": "printkit build t", "COMP_CWORD": "2"}
    answer = subprocess.run([sys.executable, "-m", "printkit"], capture_output=True, text=True, env=os.environ | asking)
    assert answer.stdout.split() == ["plain,tactics", "plain,two-headed-giant", "plain,tournament"]


def test_watch_rebuilds_and_survives_a_bad_edit(run, monkeypatch):
    from printkit.cli import watch

    edits, seen = ["4 Lightnig Bolt", "4 Shock"], []

    def edit_instead_of_waiting(_):
        seen.append(texts("out/cards.pdf")[0].split()[0])
        if not edits:
            raise KeyboardInterrupt
        os.utime(write("deck.txt", edits.pop(0)), (len(edits), len(edits)))

    monkeypatch.setattr(watch, "sleep", edit_instead_of_waiting)
    result = run("build", "tactics", write("deck.txt", "4 Opt"), "-o", "out", "--only", "cards", "--watch")
    assert seen == ["Opt", "Opt", "Shock"]
    assert result.exit_code == 0 and "Unknown card" in result.stderr
