"""Who is a player, on rosters as organisers really keep them."""

from pathlib import Path

import pytest
from support import facts, notes, problems, workbook, write

from printkit.common.report import Report
from printkit.event.roster import read_roster
from printkit.reading.files import Files

EVENT = 'variant = "tactics"\n[event]\nroster = "players.csv"\n'
THREE = "Player A\nPlayer B\nPlayer C"


def roster(content):
    report = Report()
    names = [entrant.name for entrant in read_roster(write("players.csv", content), Path(), Files(), report)]
    report.stop_if_problems()
    return names, " ".join(note.message for note in report.notes)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz Wiśniewski", "Małgorzata Żak", "Paweł Dąbrowski", "Jiří Dvořák"]),
        ("cp1251", ["Иван Петров", "Ольга Смирнова", "Дмитрий Козлов"]),
        ("cp1252", ["José Muñoz", "Zoë Müller", "François Lefèvre"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağrı Öztürk", "İbrahim Şahin", "Gökhan Doğan"]),
        ("shift_jis", ["山田 太郎", "佐藤 花子", "鈴木 さくら"]),
        ("gbk", ["王小明", "李华", "张伟", "刘洋"]),
    ],
)
@pytest.mark.parametrize("header", ["", "name\r\n"])
def test_names_in_other_encodings(encoding, names, header):
    found, said = roster((header + "\r\n".join(names)).encode(encoding))
    assert found == names and "save it as CSV UTF-8" in said


@pytest.mark.parametrize(
    ("content", "words"),
    [
        *((f"{header}\n{THREE}", f'"{header}" as the header') for header in ("Nickname", "Attendee", "Spieler")),
        (f"Friday Night Magic\n{THREE}", "as a title"),
        (f"The big one\n\n{THREE}", "as a title"),
        (f"Kitchen Clash\n=====\n{THREE}", "as a title"),
        (f"Kitchen Clash\nName\n{THREE}", "as a title"),
        (f"# Kitchen Clash\n---\n{THREE}", ""),
        ("Player A, Player B, Player C", ""),
        ("Player A;Player B;Player C", ""),
        ("Player A,a@example.org,555-0100\nPlayer B,b@example.org\nPlayer C", ""),
        *((f"1{gap}Player A\n2{gap}Player B\n3{gap}Player C\n4{gap}", "") for gap in " ,\t"),
        ("1. Player A\n2. Player B\n3. Player C\n4.\n5.", '"5." as an empty place'),
        *((f"Name\n{THREE}\n{filler}", f'"{filler}" as an empty place') for filler in ("TBD", "BYE", "#REF!")),
        ("Players:\nPlayer A, Player B and Player C", ""),
        (f"{THREE}\nTotal: 3", "as a total"),
        ("Name,Paid\nPlayer A,5\nPlayer B,5\nPlayer C,5\nTotal,15", 'Not read: "Paid"'),
        ("| Name |\n|---|\n| Player A |\n| **Player B** |\n| Player C |", ""),
        ("Player A\n\nPlayer B\nPlayer C", '"Player A" as a player'),
        ("name\nPlayer A,a@example.org,555-0100\nPlayer B\nPlayer C", 'Not read: "column 2" and "column 3"'),
        ("name\nPlayer A, a@example.org\nPlayer B <b@example.org>\nPlayer C - 555-0100", ""),
        (f"{THREE}\n\nWaitlist:\nPlayer D\nPlayer E", "not coming: Player D and Player E"),
        (f"## Reserves\nPlayer D\n## Confirmed\n{THREE}", "not coming: Player D"),
        ("Name,Status\nPlayer A,\nPlayer D,Waitlisted\nPlayer B,ok\nPlayer C,", "not coming: Player D"),
        (
            "Timestamp,What is your full name?,Decklist\n1/1/2027 9:00,Player A,https://example.org/decks/a.b1\n"
            "1/1/2027 9:01,Player B,Mono Red\n1/1/2027 9:02,Player C,",
            'No deck is given for Player A ("https://example.org/decks/a.b1") and Player B ("Mono Red")',
        ),
        *((workbook(kind, ("Sheet1", f"Name\n{THREE}")), "") for kind in ("xlsx", "xls", "ods")),
    ],
)
def test_only_players_are_seated_and_a_guess_is_said(content, words):
    found, said = roster(content)
    assert found == THREE.split("\n") and words in said


def test_a_name_may_begin_with_a_hash_or_hold_a_comma():
    assert roster("Player A\n#1 Fan\nLee, Zoë\nPlayer C")[0] == ["Player A", "#1 Fan", "Lee, Zoë", "Player C"]


def test_a_number_is_part_of_a_name_unless_the_lines_count_up():
    assert roster("2 Chainz\n50 Cent\nAnn")[0] == ["2 Chainz", "50 Cent", "Ann"]
    assert roster("1\n2\n3")[0] == ["1", "2", "3"]


def test_a_heading_names_the_team_of_those_below_it():
    path = write("players.csv", "Team Red:\nAnn\nBo\n\nBlue team:\nCy\nOthers:\nDi")
    teams = [entrant.team for entrant in read_roster(path, Path(), Files(), Report())]
    assert teams == ["Team Red", "Team Red", "Blue team", ""]


def test_anyone_who_would_play_no_round_is_named():
    write("players.csv", "name,joined,dropped\nA,,0\nB,9,\nC,,\nD,,")
    assert [note.split(":")[2] for note in notes(EVENT)] == [" A plays no round", " B plays no round"]
    write("players.csv", "name,joined\nA,2019\nC,\nD,")
    assert 'A has joined = "2019"' in problems(EVENT)[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"name,team\nA,{'x' * 80}1\nB,{'x' * 80}2", "80 characters"),
        ('name,note\nA,"late\nB,\nC,"paid\nD,', "rows 2 to 4"),
    ],
)
def test_nothing_is_merged_in_silence(content, words):
    write("players.csv", content)
    assert words in problems(EVENT)[0]


def test_odd_deck_sizes_get_a_note_and_a_key_sets_the_least():
    sizes = {"A": 26, "B": 100, "C": 60, "D": 61, "E": 60}
    for name, size in sizes.items():
        write(f"{name}.txt", f"{size} Forest")
    write("players.csv", "name,deck\n" + "".join(f"{name},{name}.txt\n" for name in sizes))
    assert [note.split(",")[0] for note in notes(EVENT)] == [
        "A.txt: A's deck has 26 cards",
        "B.txt: B's deck has 100 cards",
    ]
    assert [problem[:5] for problem in problems(EVENT + "least_deck_size = 60")] == ["A.txt"]
    assert facts(EVENT + "least_deck_size = 26")["event"]["rounds"]


def test_a_deck_on_the_command_line_is_refused(run):
    write("players.csv", THREE)
    result = run("build", write("kit.toml", EVENT), write("deck.txt", "4 Opt"))
    assert result.exit_code == 1 and 'Put deck.txt in its player\'s row, under "deck"' in result.stderr


@pytest.mark.parametrize(
    ("content", "noted"),
    [
        ("Winter Open 2026\nPlayer 1\nPlayer 2", "Winter Open 2026"),
        ("Friday Night Magic\n\nPlayer 1\nPlayer 2", "Friday Night Magic"),
        ("Discord handle\nPlayer 1\nPlayer 2", "Discord handle"),
        ("Player 1\nPlayer 2\nWaitlist: Player 3", "not coming: Player 3"),
        ("Player 1\nPlayer 2\nCan't make it:\nPlayer 3", "not coming: Player 3"),
        ("Player 1\n~~Player 3~~\nPlayer 2", "not coming: Player 3"),
        ("Name,RSVP\nPlayer 1,Yes\nPlayer 2,\nPlayer 3,Not Attending\nPlayer 4,No", "Player 3 and Player 4"),
        ("ID,Email,Name,What's your name?\n1,anonymous,,Player 1\n2,anonymous,,Player 2", "Email"),
    ],
)
def test_only_the_two_players_are_seated(content, noted):
    names, said = roster(content)
    assert names == ["Player 1", "Player 2"] and noted in said


def test_a_name_may_look_like_a_title_or_a_total():
    names, said = roster("Magic Mike\nTotal Recall\nPlayer A")
    assert names == ["Magic Mike", "Total Recall", "Player A"] and 'Read "Magic Mike" as a player' in said
