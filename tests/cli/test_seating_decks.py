"""Who is seated when decks are given on the command line."""

from pathlib import Path

import pytest
from support import players, write

from printkit.common.report import Report
from printkit.decks.seats import team_of
from printkit.pipeline.loading import Request, load, players_of
from printkit.reading.files import Files


def seated(kit, count, **settings):
    """Each player's name, team and deck, and the notes."""
    report, decks = Report(), tuple(Path(f"{number}.txt") for number in range(count))
    loaded = load(Request(str(kit), decks, settings), Files(), report)
    everyone = players_of(loaded.kit, loaded.variant, decks, loaded.file)
    return [(p.name, team_of(p), p.deck and p.deck.name) for p in everyone], [note.message for note in report.notes]


@pytest.mark.parametrize(("starter", "count"), [("zones", 2), ("zones", 3), ("zones", 5), ("tactics", 3)])
def test_a_starter_has_one_seat_a_deck_and_no_sample_player(starter, count):
    assert seated(starter, count) == ([("", "", f"{number}.txt") for number in range(count)], [])


@pytest.mark.parametrize(
    ("starter", "count", "seats"), [("tactics", 1, 2), ("zones", 1, 2), ("allegiances", 2, 6), ("allegiances", 10, 12)]
)
def test_a_game_that_needs_more_players_says_so(starter, count, seats):
    everyone, [note] = seated(starter, count)
    assert [deck for _, _, deck in everyone[count:]] == [None] * (seats - count)
    assert f"needs {seats} players" in note and note.endswith(f"Player {seats}.")


def test_allegiances_decks_go_round_the_teams():
    everyone, notes = seated("allegiances", 12)
    assert ([team for _, team, _ in everyone], notes) == (["Embers", "Tides", "Thorns"] * 4, [])


def test_emperor_decks_fill_one_team_after_another():
    everyone, notes = seated("emperor", 9)
    assert ([team for _, team, _ in everyone], notes) == (["Embers"] * 3 + ["Tides"] * 3 + ["C"] * 3, [])


def test_a_kit_with_no_players_has_one_seat_a_deck():
    assert seated(write("kit.toml", 'variant = "zones"'), 2) == ([("", "", "0.txt"), ("", "", "1.txt")], [])


def test_a_kits_own_players_stay_and_those_left_without_a_deck_are_named():
    own = players("Ann", "Bo", "Cy", deck=["a.txt", "", "c.txt"], team=["Red", "", ""])
    everyone, [note] = seated(write("kit.toml", 'variant = "zones"\n' + own), 2)
    assert everyone == [("Ann", "Red", "0.txt"), ("Bo", "", "1.txt"), ("Cy", "", None)]
    assert note.endswith("no deck for Cy.")


def test_players_set_on_a_starter_are_not_samples():
    everyone, _ = seated("zones", 2, players=[{"name": "Ann"}, {"name": "Bo"}])
    assert everyone == [("Ann", "", "0.txt"), ("Bo", "", "1.txt")]


def test_the_board_is_for_as_many_as_there_are_decks(run):
    decks = [write(f"{name}.txt", "4 Opt") for name in "ab"]
    assert run("build", "zones", *decks, "--only", "rules", "--format", "pdf", "-o", "out").exit_code == 0
    manifest = Path("out/manifest.json").read_text()
    assert '"S2"' in manifest and '"S3"' not in manifest
