"""A build works in memory, returns its problems, and leaves nothing behind."""

import gc
import sys
import tracemalloc
from itertools import chain
from pathlib import Path

import pytest
from pages import made
from support import players, problems, write

from printkit.common import limits
from printkit.common.report import Report
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import lay_out_kit
from printkit.publish.files.part_files import file_batches
from printkit.reading.files import TEMPLATES, Files

KIT = 'variant = "tactics"\nfonts = ["font.ttf"]\n' + players("Ann", "Bo", deck=["a.txt", ""])


def held(deck):
    font = (TEMPLATES / "fonts/Alegreya-Bold.ttf").read_bytes()
    return Files({Path("kit.toml"): KIT.encode(), Path("a.txt"): deck.encode(), Path("font.ttf"): font})


def cards_pdf(deck):
    result = lay_out_kit(Request("kit.toml", only=("cards",)), held(deck), Report())
    part = next(part for part in result.plan.parts if part.name == "cards")
    return dict(chain(*file_batches(result.plan, part, result.printouts["cards"], [".pdf", ".svg"])))["cards.pdf"]


def test_files_go_in_and_parts_come_out_with_nothing_on_disk():
    assert cards_pdf("4 Opt").startswith(b"%PDF") and not any(Path().iterdir())


def test_problems_and_what_was_read_are_values():
    result = lay_out_kit(Request("kit.toml"), held("4 Lightnig Bolt"), Report())
    assert result.plan is None and [(problem.file, problem.line) for problem in result.problems] == [("a.txt", 1)]
    assert {Path("kit.toml"), Path("a.txt"), Path("font.ttf")} <= set(result.read)


@pytest.mark.parametrize(
    "arguments", [["--paper", "120x150mm"], ["--paper", "120x150mm", "--only", "cards"], ["--square", "20in"], []]
)
def test_check_passes_exactly_the_kits_that_build(run, arguments):
    checked, built = run("check", "tactics", *arguments), run("build", "tactics", "--format", "pdf", *arguments)
    assert checked.exit_code == built.exit_code == (0 if "--only" in arguments or not arguments else 1)


def test_check_knows_the_page_limit(run, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 20)
    assert "limit of 20 pages" in run("check", "tactics").stderr


def test_two_builds_share_nothing_and_memory_does_not_grow():
    first = cards_pdf("4 Opt")
    decks = ["1 Serra Angel\n1 Shock", "1 Grizzly Bears\n1 Negate", "1 Sol Ring\n1 Terror", "1 Zap\n1 Bog Wraith"]
    tracemalloc.start()
    try:
        kept = []
        for deck in decks * 2:
            cards_pdf(deck)
            gc.collect()
            # Python keeps a few thousand names of attributes that C code has asked for.
            sys._clear_type_cache()
            kept.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert kept[-1] - kept[0] < 20_000 and cards_pdf("4 Opt") == first


def test_a_piece_keeps_its_hash_through_a_new_theme_and_new_neighbours():
    def pieces(deck, top=""):
        write("a.txt", deck)
        return (
            made(f'variant = "tactics"\n{top}\n' + players("Ann", "Bo", deck=["a.txt", ""]), "cards")
            .printouts["cards"]
            .pieces
        )

    write("theme.toml", '[colors]\nplayer1 = "#00aa00"\n[type]\nname = { size = 11 }')
    hashes = {piece.digest for piece in pieces("4 Opt\n1 Shock").values()}
    after = pieces("1 Brainstorm\n4 Opt\n2 Shock", 'theme = "theme.toml"\npaper = "a4"')
    assert [piece.name for piece in after.values() if piece.digest not in hashes] == ["Brainstorm card", "Shock card"]


@pytest.mark.parametrize(
    ("variant", "keys", "words"),
    [
        (
            "tactics",
            players("A", "B", spellbook=["x.txt", ""]),
            "kit.toml:4: players[1].spellbook is a key of War Magic",
        ),
        (
            "tactics",
            players("A", "B", team=["x", ""]),
            "players[1].team is a key of Zones, Allegiances, Emperor and Two-Headed Giant",
        ),
        ("zones", "[map]\nsquare = '2in'", "map.square is a key of Tactics and War Magic"),
    ],
)
def test_another_variants_key_gets_a_note_that_names_it(variant, keys, words):
    assert words in str(made(f'variant = "{variant}"\n{keys}', "rules").notes[0])


def test_a_message_finds_its_line_past_strings_that_look_like_keys():
    toml = 'variant = "tactics"\nrules.house = ["""\n[map]\nrows = 1""",\n]\n'
    toml += "[[players]]\n[[players]]\nnom = 1\n[map]\nrows = 0"
    assert [problem.split(": ")[0] for problem in problems(toml)] == ["kit.toml:8", "kit.toml:10"]


@pytest.mark.parametrize(
    "theme",
    ['[type]\nbody = { color = "pink" }', "[type]\nbody = { size = 2 }", "[tints]\nwash = [1]", "[spaces]\nhuge = 3"],
)
def test_a_mistake_in_a_theme_is_reported_by_line(theme):
    write("theme.toml", theme)
    assert problems('variant = "tactics"\ntheme = "theme.toml"')[0].startswith("theme.toml:2")
