"""One check over every page of every starter: nothing overlaps, leaves its box or is under 6 pt."""

import re
import shutil

import pytest
from pages import kit_faults, made, out_of_reach
from support import LONG_NAME, write

from printkit.reading.files import TEMPLATES
from printkit.variants import STARTERS

LONGEST = f"{LONG_NAME} de Todos los Santos y Fernández Wolf"[:77]
LONG_CARDS = "1 Asmoranomardicadaistinaculdacar\n1 Progenitus\n1 Okina, Temple to the Grandfathers\n1 Gleemax\n"


def with_longest_names(starter):
    """The starter's kit file, where every name is at its limit."""
    shutil.copytree(TEMPLATES / "starters" / starter, ".", dirs_exist_ok=True)
    numbers = iter(range(100))
    toml = (TEMPLATES / "starters" / starter / f"{starter}.toml").read_text(encoding="utf-8")
    toml = re.sub(r'(?m)(^|\{ ?)name = "[^"]*"', lambda found: f'{found[1]}name = "{LONGEST} {next(numbers)}"', toml)
    toml = re.sub(r"(?m)^title = .*\n", "", toml)
    for deck in set(re.findall(r'deck = "([^"]+)"', toml)) & {path.name for path in TEMPLATES.rglob("*.txt")}:
        write(deck, LONG_CARDS + (TEMPLATES / "starters" / starter / deck).read_text(encoding="utf-8"))
    if starter == "tournament":
        header, *rows = (TEMPLATES / "starters/tournament/players.csv").read_text(encoding="utf-8").splitlines()
        write(
            "players.csv", "\n".join([header, *(re.sub("^[^,]*", f"{LONGEST} {n}", row) for n, row in enumerate(rows))])
        )
    return f'title = "The {LONGEST} Memorial Invitational"\n{toml}'


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_starter_fits_whole(starter, paper):
    result = made(starter, paper=paper)
    assert kit_faults(result) == []
    assert [fit_problem for printout in result.printouts.values() for fit_problem in printout.fit_problems] == []
    assert [(name, text) for name, own in result.printouts.items() for text in out_of_reach(own.pages)] == []


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize("paper", ["letter", "a5", "tabloid"])
def test_the_longest_names_stay_in_their_places(starter, paper):
    assert kit_faults(made(with_longest_names(starter), paper=paper)) == []
