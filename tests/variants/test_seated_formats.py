"""Format files, a group's own among them, and every format at an event."""

import contextlib
import json
import shutil
import tomllib
from collections import Counter

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import kit_faults, made
from support import ROOT, build, facts, kit_keys, notes, numbered, players, problems, write

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.pipeline import starters
from printkit.reading.files import TEMPLATES
from printkit.variants import FORMATS
from printkit.variants.seated.rules.format import Format

HUNT = """title = "Wild Hunt"
players = { least = 4, most = 8, usual = 6 }
team_size = 2
roles = [{ name = "Hound", range = 1 }, { name = "Rider", range = 2, leader = true }]
attack = "right"
life = 25
poison = 7
rules = [{ text = "Hounds have haste." }]
"""
OWN = 'variant = "hunt.toml"\n'


def rounds(variant, roster, header="name", **options):
    write("players.csv", "\n".join([header, *roster]))
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in {"rounds": 3, **options}.items())
    return facts(f'variant = "{variant}"\n[event]\nroster = "players.csv"\n{keys}')["event"]["rounds"]


def test_a_sixth_format_needs_no_code():
    write("hunt.toml", HUNT)
    toml = OWN + players(*numbered(6), team="XXYYZZ", eliminated=[False, False, True, False, False, False])
    kit = build(toml)
    assert [(row["seat"], row["in_range"], row["can_attack"]) for row in kit.game["seats"]] == [
        (1, [2, 6], [6]),
        (2, [1, 4, 5, 6], []),
        (4, [1, 2, 5, 6], [2]),
        (5, [4, 6], [4]),
        (6, [1, 2, 4, 5], []),
    ]
    clauses = ("Wild Hunt rules", "Mark 25 life", "7 poison", "seat to your right", "its Rider is", "Hounds have haste")
    assert [clause for clause in clauses if clause not in kit.text("rules")] == []
    assert "Out at 7" in kit.text("aids") and kit_faults(made(toml)) == []
    jsonschema.validate(tomllib.loads(toml), starters.schema())


def test_a_sixth_format_runs_an_event():
    write("hunt.toml", HUNT)
    [round, *_] = rounds("hunt.toml", [f"P{n},T{n // 2}" for n in range(14)], "name,team")
    assert sorted(map(len, round["tables"])) == [4, 4, 6] and round["byes"] == []
    assert all(int(t[n][1:]) + 1 == int(t[n + 1][1:]) for t in round["tables"] for n in range(0, len(t), 2))
    kit = build(OWN + '[event]\nroster = "players.csv"', "tents", "tents-4", "packets")
    assert "Rider" in kit.text("tents-4") and "Hounds have haste" in kit.text("packets")


def test_the_path_starts_from_the_kit_file():
    write("club/formats/Hunt.toml", HUNT)
    write("club/friday.toml", 'variant = "formats/Hunt.toml"')
    assert made("club/friday.toml", "seating").plan.game == "Wild Hunt"


@pytest.mark.parametrize("name", FORMATS)
def test_a_copy_of_a_shipped_format_is_the_same_game_and_takes_a_rule_text(name):
    shutil.copy(TEMPLATES / f"formats/{name}.toml", "copy.toml")
    assert facts('variant = "copy.toml"')["game"] == facts(f'variant = "{name}"')["game"]
    write("words.toml", '[[sections]]\ntitle = "Ours"\nfigure = "range"\nrules = [{ text = "{players} of us." }]')
    kit = build(f'variant = "{name}"\nrules.text = "words.toml"', "rules")
    assert f"{len(kit.game['seats'])} of us." in kit.text("rules")


def test_a_changed_copy_of_allegiances_keeps_its_wasteland_and_tells_the_truth():
    write("far.toml", (TEMPLATES / "formats/allegiances.toml").read_text("utf-8").replace("range = 2", "range = 3"))
    kit = build('variant = "far.toml"\nmap.size = "12in"', "rules", "wasteland")
    assert kit.game["seats"][0]["in_range"] == [2, 3, 4, 7, 8, 9]
    assert "three seats to the left" in kit.text("rules") and "seven realms" in kit.text("rules")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("attack =", "atack =", 'hunt.toml:5: Unknown key atack. Did you mean "attack"?'),
        ('"right"', '"behind"', 'hunt.toml:5: attack = "behind": expected "anyone"'),
        ("life = 25", "life = 0", "hunt.toml:6: life = 0: expected a whole number within"),
        ("life = 25", "life = ", "hunt.toml:6: This is not valid TOML"),
        ("usual = 6", "usual = 5", "hunt.toml:2: players.usual = 5: expected 4, 6 or 8."),
        ("least = 4", "least = 9", "hunt.toml:2: players.least = 9"),
        ("team_size = 2", "team_size = 5", "hunt.toml:2: No table of 4 to 8 players makes teams of 5."),
        ("life = 25", "teams = 2", "hunt.toml:3: teams and team_size are both given."),
        ("team_size = 2", "", "hunt.toml:4: A leader needs a team."),
        ("life = 25", 'win = "enemies"', 'hunt.toml:6: win = "enemies" needs'),
        ('title = "Wild Hunt"', "", "hunt.toml: title is missing."),
        ("life = 25", 'variant = "star"', "hunt.toml:6: This is a kit file"),
        ("life = 25", "#" * limits.KIT_BYTES, "hunt.toml: The file size limit is 1 MiB."),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_reported_like_one_in_a_kit(old, new, words):
    write("hunt.toml", HUNT.replace(old, new))
    assert problems(OWN)[0].startswith(words)


def test_a_missing_file_a_game_with_no_attacks_and_another_variants_key():
    write("hunts.toml", HUNT)
    assert problems(OWN) == ['kit.toml:1: variant = "hunt.toml": no such format file. Did you mean "hunts.toml"?']
    write(
        "hunt.toml", 'title = "T"\nplayers = { least = 7, most = 7 }\nrange = 1\nattack = "opposite"\nwin = "enemies"'
    )
    assert problems(OWN)[0].startswith("hunt.toml:4: At a table of 7, nobody is in range")
    assert "map is a key of" in notes('variant = "hunts.toml"\nmap.size = "12in"')[0]
    assert "team is a key of" in notes('variant = "star"\n' + players(*numbered(5), team="XXYYZ"))[0]


def test_every_key_of_a_format_is_documented():
    manual, keys = (ROOT / "docs/seated.md").read_text("utf-8"), list(kit_keys(Format))
    assert [key for key in keys if f"`{key}" not in manual] == []


@given(
    st.sampled_from([(2, 3), (4, 4), (5, 9), (12, 16), (30, 30)]),
    st.sampled_from(["", "teams = 2", "teams = 5", "team_size = 2", "team_size = 3"]),
    st.sampled_from(
        ['attack = "anyone"', 'attack = "left"', 'attack = "neighbours"', 'attack = "opposite"\nwin = "enemies"']
    ),
    st.sampled_from(["", 'passing = "tap"', 'passing = "wasteland"']),
    st.sets(
        st.sampled_from(
            [
                *("range = 1", 'turns = "team"', "shared_life = true", "commanders = true"),
                'roles = [{ name = "Page" }, { name = "Queen", range = 3, leader = true }]',
            ]
        ),
        max_size=3,
    ),
)
def test_any_format_gives_a_game_or_a_clear_error(span, teams, attack, passing, more):
    head = f'title = "T"\nplayers = {{ least = {span[0]}, most = {span[1]} }}'
    write("hunt.toml", "\n".join([head, teams, attack, passing, *sorted(more)]))
    with contextlib.suppress(PrintkitError):
        rows = facts(OWN)["game"]["seats"]
        assert any(row["can_attack"] for row in rows)
        assert all(set(row["can_attack"]) <= set(row["in_range"]) for row in rows)


@pytest.mark.parametrize(
    ("variant", "count", "options", "sizes"),
    [
        ("star", 13, {}, [5, 5]),
        ("star", 10, {"pairing": "swiss"}, [5, 5]),
        ("commander", 5, {}, [5]),
        ("commander", 2, {}, [2]),
        ("commander", 11, {}, [4, 4, 3]),
        ("commander", 5, {"table_size": 2}, [2, 2]),
        ("two-headed-giant", 10, {}, [4, 4]),
        ("two-headed-giant", 10, {"pairing": "swiss"}, [4, 4]),
        ("emperor", 15, {}, [9, 6]),
        ("emperor", 15, {"table_size": 6}, [6, 6]),
    ],
)
def test_an_events_tables_suit_the_format(variant, count, options, sizes):
    played = rounds(variant, numbered(count), **options)
    assert all([len(table) for table in round["tables"]] == sizes for round in played)
    assert all(len(round["byes"]) == count - sum(sizes) for round in played)
    assert max(Counter(name for round in played for name in round["byes"]).values(), default=0) <= 1
    if each := {"emperor": 3, "two-headed-giant": 2}.get(variant):
        teams = {tuple(t[n : n + each]) for round in played for t in round["tables"] for n in range(0, len(t), each)}
        assert len(teams) <= count // each and len({name for team in teams for name in team}) == len(teams) * each


@pytest.mark.parametrize(("variant", "count", "words"), [("emperor", 8, "6 or 9"), ("star", 4, "at least 5 players")])
def test_an_event_that_cannot_be_seated_says_why(variant, count, words):
    with pytest.raises(PrintkitError, match=words):
        rounds(variant, numbered(count))


@pytest.mark.parametrize(("variant", "count", "life"), [("two-headed-giant", 8, 60), ("star", 5, 40)])
def test_an_events_tables_know_of_its_commanders(variant, count, life):
    write("ezuri.txt", "Commander\n1 Ezuri, Renegade Leader\n\nDeck\n99 Forest")
    write("players.csv", "\n".join(["name,deck", *(f"{name},ezuri.txt" for name in numbered(count))]))
    kit = build(f'variant = "{variant}"\n[event]\nroster = "players.csv"', "aids", "rules")
    assert kit.game["life"] == life and f"Start at {life}" in kit.text("aids") and "Command zone" in kit.text("aids")
    assert f"life starts at {life}" in kit.text("rules")


def test_a_tent_names_its_team_alike_inside_and_out(starter):
    text = starter("emperor").text("tents")
    assert "Embers (A)" in text and "Team A" not in text
