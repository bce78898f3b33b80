"""A whole evening from the terminal, with the sheets read back."""

import json
import re
import shlex
from pathlib import Path

import pytest
from support import snapshot, texts, write

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim"]
KIT = 'variant = "tactics"\n[map]\nsquare = "1in"\n[event]\nroster = "players.csv"\ncut = 4\n'
OUT = Path("output/friday")


@pytest.fixture
def say(run):
    write("players.csv", "\n".join(NAMES))
    write("friday.toml", KIT)

    def said(line, status=0):
        result = run(*shlex.split(line))
        assert result.exit_code == status, result.output
        return result.output

    return said


def state(say):
    return json.loads(re.search(r"(?ms)^\{.*", say("event out --json"))[0])


class Paper:
    """What has been printed, by the folder's own account of each sheet and piece."""

    def __init__(self, say):
        self.say, self.pieces = say, {}
        self.take()

    def take(self):
        """Prints changes.pdf, and returns its text. Whatever it outdates must be named."""
        ledger, changes = json.loads((OUT / ".printkit.json").read_bytes()), OUT / "changes.pdf"
        words = " ".join(texts(changes)) if changes.exists() else ""
        now = {key: piece for name in ledger["due"] for key, piece in ledger["pieces"][name].items()}
        thrown = " ".join(json.loads((OUT / "manifest.json").read_bytes())["changes"].get("throw_away", ())).casefold()
        for key, old in self.pieces.items():
            if key in now and now[key]["digest"] != old["digest"]:
                assert old["name"].casefold() in thrown, old["name"]
        self.say("printed friday.toml")
        self.pieces = now
        return words


def test_eleven_players_with_a_late_entry_a_drop_a_corrected_score_and_a_top_4(say):
    assert "5 rounds, and then a top 4" in say("build friday.toml --format pdf")
    paper, roster = Paper(say), Path("players.csv").read_bytes()
    [resting] = state(say)["rounds"][0]["byes"]
    assert re.search(
        f"Round 1: (Lee Park and {resting}|{resting} and Lee Park) go to table 6", say("event add Lee Park")
    )
    late = paper.take()
    assert "Lee Park" in late and "Set up 1 more table" in late and "slip for table 1" not in late
    for number in range(1, 8):
        tables = state(say)["rounds"][-1]["tables"]
        folder = snapshot(OUT)
        for table in tables:
            said = say(f"event result {table['number']} {table['players'][0][:2]} 2-1")
            assert f"{table['players'][0]} beat {table['players'][1]} 2–1" in said
        if number == 7:
            break
        assert snapshot(OUT) == folder and "printkit event pair" in said
        if number == 2:
            say("event drop bo")
        assert "changes.pdf" in say("event pair")
        printed, paired = paper.take(), state(say)["rounds"][-1]
        assert all(name in printed for table in paired["tables"] for name in table["players"])
        assert ("Bo" in re.findall(r"\w+", " ".join(texts(OUT / "slips.pdf")))) == (
            number == 1 and "Bo" not in paired["byes"]
        )
        if number == 1:
            slips = (OUT / "slips.pdf").read_bytes()
            assert "It was:" in say("event correct 1 1-2 --round 1")
            assert state(say)["rounds"][-1] == paired and (OUT / "slips.pdf").read_bytes() == slips
            assert "slip" not in paper.take()
    champion = tables[0]["players"][0]
    assert f"First place: {champion}" in said and "Final standings" in paper.take()
    assert texts(OUT / "bracket.pdf")[0].count(champion) == 3
    assert "it is all in the box" in say("build friday.toml --format pdf")
    rounds = json.loads((OUT / "manifest.json").read_bytes())["event"]["rounds"]
    assert [len(round["tables"]) for round in rounds] == [6, 6, 5, 5, 5, 2, 1]
    assert [round.get("cut") for round in rounds] == [None] * 5 + [True] * 2
    assert Path("players.csv").read_bytes() == roster


def test_a_slip_of_the_finger_is_refused_or_undone(say):
    assert "No round has been paired" in say("event result 1 2-0", 1)
    say("build friday.toml --only pairings,slips --format pdf --paper a4 --seed 7")
    before, pairings = state(say), (OUT / "pairings.pdf").read_bytes()
    say("event swap ann kim")
    assert (OUT / "pairings.pdf").read_bytes() != pairings
    assert "Undid: Ann and Kim swap" in say("event undo")
    assert state(say) == before and (OUT / "pairings.pdf").read_bytes() == pairings
    assert "nothing to undo" in say("event undo", 1) and "waiting for tables 1, 2, 3, 4 and 5" in say("event pair", 1)
    assert "No such file" in say("event add Lee --deck lee.txt", 1) and state(say) == before


def test_the_kit_is_found_and_never_guessed(say, monkeypatch):
    write("saturday.toml", KIT)
    assert "friday.toml and saturday.toml" in say("event out", 1)
    say("build saturday.toml --only pairings --format pdf")
    assert "Round 1 is waiting" in say("event out")
    say("build friday.toml --only pairings --format pdf")
    assert "Which event?" in say("event out", 1)
    say("event result 1 2-0 -o output/friday")
    monkeypatch.setenv("PRINTKIT_KIT", "friday.toml")
    assert state(say)["rounds"][0]["out"] == [2, 3, 4, 5]


def test_a_round_is_paired_without_reading_decks_or_touching_other_parts(say):
    write("ann.txt", "4 Grizzly Bears")
    write("players.csv", "name,deck\nAnn,ann.txt\nBo\nCy\nDi")
    say("build friday.toml --only pairings,cards --format pdf")
    cards = (OUT / "cards.pdf").read_bytes()
    write("ann.txt", "4 No Such Card")
    say("event result 1 2-0")
    say("event result 2 draw")
    assert "Print pairings.pdf and slips.pdf" in say("event pair")
    assert (OUT / "cards.pdf").read_bytes() == cards and "cards" in json.loads((OUT / "manifest.json").read_bytes())[
        "parts"
    ]


def test_a_late_player_remakes_only_parts_that_the_folder_holds(say):
    say("build friday.toml --only pairings,table-signs --format pdf")
    say("event add Lee")
    assert "6" in " ".join(texts(OUT / "table-signs.pdf")) and not (OUT / "packets.pdf").exists()


def test_another_tables_mat_is_in_the_changes_until_it_is_printed(say):
    def tiles():
        return [found for page in texts(OUT / "changes.pdf") for found in re.findall(r"Tile (\d+) of", page)]

    say("build friday.toml --format pdf --set map.columns=10 --set map.rows=10")
    say("printed friday.toml")
    whole = [found for page in texts(OUT / "mat.pdf") for found in re.findall(r"Tile (\d+) of", page)]
    say("event add Lee")
    assert tiles() == whole != [] and "copies" not in texts(OUT / "changes.pdf")[0]
    say("event swap ann kim")
    assert tiles() == whole
    for line in ("printed friday.toml", "event drop lee", "printed friday.toml", "event back lee"):
        say(line)
    assert tiles() == []


def test_the_cut_is_spoken_of_as_its_sheets_are_headed(say):
    write("players.csv", "\n".join(NAMES[:6]))
    write("friday.toml", KIT + "rounds = 1\n")
    say("build friday.toml --only pairings --format pdf")
    for table in (1, 2, 3):
        say(f"event result {table} 2-0")
    paired = say("event pair")
    assert "The semifinals are paired" in paired and "Semifinals" in texts(OUT / "pairings.pdf")[0]
    assert "The semifinals are waiting for tables 1 and 2" in paired
    assert "Semifinals, table 1: " in say("event result 1 2-0")
    assert "The semifinals are complete" in say("event result 2 2-0")
    assert "The final is paired" in say("event pair")
    say("event result 1 2-0")
    remarks = [line.split("  ")[-1] for line in say("event standings").splitlines() if re.match(r" +\d ", line)]
    assert remarks == ["champion", "lost in the final", *["lost in the semifinals"] * 2, *["out of the cut"] * 2]
