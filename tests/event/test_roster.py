import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import facts, problems, write

from printkit.common.report import PrintkitError, Report
from printkit.event.results_file import read_results
from printkit.event.roster import read_roster
from printkit.reading.files import Files

EVENT = 'variant = "tactics"\n[event]\nroster = "players.csv"\n'


@pytest.mark.parametrize(
    "content",
    [
        "name\nZoë Lee\nAnn Bo",
        "Zoë Lee\n\n  Ann Bo  \n",
        "Friday night\n\nZoë Lee\nAnn Bo",
        "```\nZoë Lee\nAnn Bo\n```",
        "Players:\n1. Zoë Lee\n2. Ann Bo",
        "Friday;;\r\n;;\r\n NAME ;Team;Paid\r\nZoë Lee;;yes\r\nAnn Bo;;\r\n;;".encode("cp1252"),
        "Team\tPlayer\n\tZoë Lee\n\tAnn Bo".encode("utf-16"),
        "First name,Last name\nZoë,Lee\nAnn,Bo",
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(content):
    entrants = read_roster(write("players.csv", content), Path(), Files(), Report())
    assert [entrant.name for entrant in entrants] == ["Zoë Lee", "Ann Bo"]


def test_every_row_and_every_deck_is_reported_together():
    write("a.txt", "4 Lightnig Bolt")
    write("b.txt", "4 Opt\n4 Counterspel")
    write("players.csv", "name,deck,dropped\nAnn,a.txt\nBo,b.txt\nann,\nCy,c.txt\nDi,,soon")
    found = problems(EVENT)
    assert [problem.split(": ")[0] for problem in found] == [
        "players.csv:4",
        "players.csv:5",
        "players.csv:6",
        "a.txt:1",
        "b.txt:2",
    ]
    assert "also in row 2" in found[0] and '"c.txt" for Cy' in found[1]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Foo,Bar\n1,2", 'need "name"'),
        ("name\nAnn", "at least 2"),
        ("", "at least 2"),
        ("\n".join(map(str, range(513))), "limit is 512"),
    ],
    ids=lambda value: value[:12],
)
def test_clear_errors(content, words):
    write("players.csv", content)
    assert words in problems(EVENT)[0]


CELLS = st.sampled_from(["Ann", "Bo", "Cy", "", "1", "2", "0", "bye", "win", "2-1", "yes", '"', "-3"]) | st.text(
    max_size=3
)
ROWS = st.lists(st.lists(CELLS, max_size=5).map(",".join), max_size=6).map("\n".join)


@given(
    ROWS,
    st.sampled_from(["", "name,team,joined,dropped\n", "name,deck\n"]),
    st.sampled_from(["tactics", "zones", "allegiances"]),
)
def test_any_roster_gives_a_result_or_a_clear_error(rows, header, variant):
    write("players.csv", header + rows)
    with contextlib.suppress(PrintkitError):
        assert facts(EVENT.replace("tactics", variant))["event"]["rounds"]


@given(
    ROWS,
    st.sampled_from(["round,player,opponent,wins,losses", "round,player,opponent,result", "round,table,player,result"]),
)
def test_any_results_give_a_result_or_a_clear_error(rows, header):
    write("players.csv", "Ann\nBo\nCy")
    path = write("results.csv", f"{header}\n{rows}")
    with contextlib.suppress(PrintkitError):
        assert all(
            result.player in ("Ann", "Bo", "Cy")
            for result in read_results(path, ["Ann", "Bo", "Cy"], 3, Files(), Report())[0]
        )
        assert facts(EVENT + 'results = "results.csv"')["event"]["rounds"]
