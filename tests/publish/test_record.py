"""The record, through a game whose one draw is its seed."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import needs_signals, snapshot, write

from printkit.saved.record import KitRecord, Moves, Step, save_record

# The program, with that game, and stopped at the nth file that it moves or syncs.
PROGRAM = """
import os, signal, sys
from pathlib import Path
from msgspec import structs
from printkit.cli import run
from printkit.saved.record import Moves
from printkit.variants.tactics import variant

def play(setup, real=variant.VARIANT.play):
    seeds = [*(setup.saved_section("seeds", list[int]) or []), setup.kit.seed]
    moves = Moves([f"Move {seeds[-1]}."], [f"Take back {seeds[-1]}."])
    return structs.replace(real(setup), saved_state={"seeds": list(dict.fromkeys(seeds))}, moves=moves)

def stopping(real, calls=iter(range(1, 999))):
    def step(*arguments):
        if next(calls) == int(os.environ.get("STOP_AT", 0)):
            os.kill(os.getpid(), int(os.environ["STOP_WITH"]))
        return real(*arguments)
    return step

# Tests that run under nohup would otherwise pass on its order to ignore a hang-up.
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
variant.VARIANT = structs.replace(variant.VARIANT, play=play)
Path.replace, os.fsync = stopping(Path.replace), stopping(os.fsync)
run()
"""
BUILD = ("build", "kit.toml", "--only", "mat", "--format", "pdf", "-o", "out")
# As the first release with a record wrote it.
RECORD_1 = """{"version": 1, "variant": "tactics", "draws": {"seeds": [1, 2]}, "last_number": 2, "steps": [
 {"number": 1, "what": "a build's draw", "moves": [], "before": {"seeds": null, "variant": ""}},
 {"number": 2, "what": "a build's draw", "moves": ["Move 2."], "before": {"seeds": [1], "variant": "tactics"}}]}"""


@pytest.fixture(autouse=True)
def kit():
    write("kit.toml", 'variant = "tactics"\n[map]\ncolumns = 2\nrows = 2')


def start(*words, **environment):
    command = [sys.executable, "-c", PROGRAM, *map(str, words)]
    variables = os.environ | {key: str(value) for key, value in environment.items()}
    return subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True)


def finish(*words, **environment):
    process = start(*words, **environment)
    return process.communicate()[1], process.returncode


def seeds():
    return json.loads(Path("kit.record.json").read_bytes())["draws"].get("seeds")


def test_a_build_saves_check_does_not_and_undo_steps_back():
    assert finish("check", "kit.toml", "--only", "mat")[1] == 0 and not Path("kit.record.json").exists()
    finish(*BUILD)
    assert "Move 2." in finish(*BUILD, "--seed", 2)[0] and seeds() == [1, 2]
    before = snapshot(".")
    finish(*BUILD, "--seed", 2)
    assert snapshot(".") == before
    assert "Take back 2." in finish("undo", "kit.toml")[0] and seeds() == [1]
    finish("undo", "kit.toml")
    assert seeds() is None and "nothing to undo" in finish("undo", "kit.toml")[0]


def test_redraw_starts_afresh():
    write("kit.record.json", RECORD_1)
    finish(*BUILD, "--seed", 3, "--redraw")
    assert seeds() == [3]


def test_record_version_1_keeps_its_steps():
    write("kit.record.json", RECORD_1)
    assert "Reverse this: Move 2." in finish("undo", "kit.toml")[0] and seeds() == [1]
    assert "Move 2." in finish("redo", "kit.toml")[0] and seeds() == [1, 2]


@pytest.mark.parametrize(
    ("content", "words"),
    [(RECORD_1[:90], "damaged"), ("", "damaged"), ("[]", "damaged"), ('{"version": 3, "new": 1}', "newer printkit")],
)
@pytest.mark.parametrize("command", [BUILD, ("undo", "kit.toml"), (*BUILD, "--redraw")])
def test_a_damaged_or_newer_record_is_refused_and_left(run, command, content, words):
    write("kit.record.json", content)
    result = run(*command)
    assert result.exit_code == 1 and words in result.stderr and Path("kit.record.json").read_text() == content


def test_a_section_of_the_wrong_shape_is_refused_too():
    write("kit.record.json", RECORD_1.replace("[1, 2]", '"two"'))
    said, status = finish(*BUILD)
    assert status == 1 and "kit.record.json: The record is damaged" in said


def test_two_runs_at_once_lose_nothing():
    processes = [start(*BUILD, "--seed", seed) for seed in (1, 2, 3)]
    assert [(process.communicate(), process.returncode)[1] for process in processes] == [0, 0, 0]
    assert sorted(seeds()) == [1, 2, 3]


@needs_signals
@pytest.mark.parametrize(
    ("stop", "at"), [*(("SIGKILL", at) for at in (1, 2, 3, 4, 7, 12)), ("SIGHUP", 5), ("SIGHUP", 8)]
)
def test_a_run_that_is_stopped_at_any_step_of_saving_loses_nothing(stop, at):
    finish(*BUILD)
    before = snapshot("out")
    assert finish(*BUILD, "--seed", 2, "--square", "2in", STOP_AT=at, STOP_WITH=int(getattr(signal, stop)))[1] != 0
    assert seeds() in ([1], [1, 2])
    assert stop == "SIGKILL" or snapshot("out") == before
    assert finish(*BUILD)[1] == 0
    after = snapshot("out")
    assert {name for name in before | after if before.get(name) != after.get(name)} <= {".printkit.json"}


def test_a_killed_runs_draft_of_the_record_is_cleared_by_the_next():
    write(".kit.record.json.4242.new", "{")
    write(".kit.record.json.mine.new", "")
    save_record(KitRecord(), Path("kit.record.json"))
    assert [path.name for path in Path().glob(".*.new")] == [".kit.record.json.mine.new"]


def test_the_moves_since_printing_leave_out_the_step_that_was_printed():
    records = [KitRecord().with_drafts_final()]
    for number in (1, 2, 3):
        step = Step("a step", Moves([f"Do {number}."], [f"Take back {number}."]))
        records.append(records[-1].after(step, "war", {}, {"number": number}).with_drafts_final())
    printed = records[2].history()
    assert [each.moves_since(printed) for each in records[1:]] == [["Take back 2."], [], ["Do 3."]]
