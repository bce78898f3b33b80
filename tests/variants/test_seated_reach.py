"""Who reaches and attacks whom. Each table is written out from the rules, as "seat: in range / may attack"."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import build, facts, numbered, players, problems, write

TEAMS = {"allegiances": "XYZ" * 10, "emperor": "XXXYYYZZZ", "two-headed-giant": "XXYY"}
TABLES = {
    ("allegiances", 6, ""): "1:2356/26 2:1346/13 3:1245/24 4:2356/35 5:1346/46 6:1245/15",
    ("allegiances", 9, ""): "1:2389/29 2:1349/13 3:1245/24 4:2356/35 5:3467/46 6:4578/57 7:5689/68 8:1679/79 9:1278/18",
    ("allegiances", 9, "5"): "1:2389/29 2:1349/13 3:1246/24 4:2367/36 6:3478/47 7:4689/68 8:1679/79 9:1278/18",
    ("allegiances", 9, "23"): "1:4589/9 4:1569/5 5:1467/46 6:4578/57 7:5689/68 8:1679/79 9:1478/18",
    ("allegiances", 6, "2356"): "1:4/ 4:1/",
    ("emperor", 6, ""): "1:26/6 2:1346/ 3:24/4 4:35/3 5:1346/ 6:15/1",
    ("emperor", 6, "3"): "1:26/6 2:1456/4 4:25/2 5:1246/ 6:15/1",
    ("emperor", 6, "34"): "1:26/6 2:156/5 5:126/2 6:15/1",
    ("emperor", 6, "1346"): "2:5/5 5:2/2",
    ("emperor", 6, "5"): "1:23/ 2:13/ 3:12/",
    ("emperor", 9, ""): "1:29/9 2:1349/ 3:24/4 4:35/3 5:3467/ 6:57/7 7:68/6 8:1679/ 9:18/1",
    ("emperor", 9, "5"): "1:29/9 2:1379/ 3:27/7 7:38/3 8:1379/ 9:18/1",
    ("star", 5, ""): "1:2345/34 2:1345/45 3:1245/15 4:1235/12 5:1234/23",
    ("star", 5, "2"): "1:345/34 3:145/15 4:135/1 5:134/3",
    ("star", 5, "34"): "1:25/ 2:15/5 5:12/2",
    ("two-headed-giant", 4, ""): "1:234/34 2:134/34 3:124/12 4:123/12",
    ("two-headed-giant", 4, "3"): "1:2/ 2:1/",
    ("commander", 2, ""): "1:2/2 2:1/1",
    ("commander", 4, ""): "1:234/234 2:134/134 3:124/124 4:123/123",
    ("commander", 6, "25"): "1:346/346 3:146/146 4:136/136 6:134/134",
}


def kit(variant, count, out=(), **keys):
    if variant in TEAMS:
        keys = {"team": TEAMS[variant], **keys}
    eliminated = [seat in out for seat in range(1, count + 1)]
    return f'variant = "{variant}"\n' + players(*numbered(count), eliminated=eliminated, **keys)


def written(toml):
    def digits(seats):
        return "".join(map(str, seats))

    rows = facts(toml)["game"]["seats"]
    return " ".join(f"{row['seat']}:{digits(row['in_range'])}/{digits(row['can_attack'])}" for row in rows)


@pytest.mark.parametrize(("variant", "count", "out"), TABLES)
def test_every_seat(variant, count, out):
    assert written(kit(variant, count, [int(seat) for seat in out])) == TABLES[variant, count, out]


@given(st.sets(st.sampled_from([1, 3, 4, 6, 7, 9])))
def test_whichever_generals_fall_an_attack_is_mutual_and_on_the_next_seat(out):
    rows = facts(kit("emperor", 9, out))["game"]["seats"]
    for before, row, after in zip([rows[-1], *rows], rows, [*rows[1:], rows[0]], strict=False):
        assert set(row["can_attack"]) == {other["seat"] for other in (before, after) if other["team"] != row["team"]}
        assert len(row["in_range"]) == min(len(rows) - 1, 4 if row["role"] == "Emperor" else 2)


@pytest.mark.parametrize(
    ("variant", "count", "out", "tip"),
    [
        ("emperor", 6, [5], "Team X has won."),
        ("star", 5, [3, 4], "P1 has won."),
        ("star", 5, [2, 3, 4], "P1 and P5 have won."),
    ],
)
def test_the_build_says_who_has_won(variant, count, out, tip):
    assert tip in build(kit(variant, count, out), "seating").result.tips


def test_a_role_chooses_a_seat():
    rows = facts(kit("emperor", 6, role=["EMPEROR", "", "", "", "", "emperor"]))["game"]["seats"]
    assert [row["name"] for row in rows] == ["P2", "P1", "P3", "P4", "P6", "P5"]
    rows = facts(kit("star", 5, role=["green", "", "", "", ""]))["game"]["seats"]
    assert [(row["name"], row["role"]) for row in rows[::4]] == [("P2", "White"), ("P1", "Green")]


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        (kit("star", 4), "kit.toml:2: 4 players cannot play Star, which needs 5 players"),
        (kit("emperor", 7), "6 or 9"),
        (kit("commander", 7), "2 to 6 players"),
        (kit("two-headed-giant", 4, team="XXXY"), "X has 3"),
        (kit("star", 5, role=["gren", *[""] * 4]), 'kit.toml:4: role = "gren": expected "White"'),
        (kit("emperor", 6, role=["emperor"] * 6), "X has no emperor seat left for P2"),
        (kit("emperor", 6, team=[""] * 6, role=["emperor"] * 6), "Give them a team too"),
        (kit("commander", 2, role=["king", ""]), "Commander has no roles"),
        (kit("emperor", 6, [2, 5]), "Everyone is out"),
    ],
)
def test_clear_errors(toml, words):
    assert words in problems(toml)[0]


@pytest.mark.parametrize(
    ("variant", "count", "usual", "with_commanders"),
    [
        ("allegiances", 6, 20, 40),
        ("emperor", 6, 20, 40),
        ("star", 5, 20, 40),
        ("two-headed-giant", 4, 30, 60),
        ("commander", 3, 40, 40),
    ],
)
def test_life_and_commander_trackers(variant, count, usual, with_commanders):
    write("ezuri.txt", "Commander\n1 Ezuri, Renegade Leader\n\nDeck\n99 Forest")
    plain, led = kit(variant, count), kit(variant, count, deck=["ezuri.txt", *[""] * count])
    assert [facts(toml)["game"]["life"] for toml in (plain, led, f"life = 33\n{led}")] == [usual, with_commanders, 33]
    built = build(led, "aids")
    text, rows = built.text("aids"), built.game["seats"]
    opponents = sum(1 for row in rows if row["seat"] != 1 and (not row["team"] or row["team"] != "X"))
    assert {row["life"] for row in rows} == {with_commanders} and f"Start at {with_commanders}" in text
    assert (text.count("Command zone"), text.count("Ezuri P1")) == (count, opponents)
    assert text.count("Start at") == (2 if variant == "two-headed-giant" else count)
