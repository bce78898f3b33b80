import re

import pypdfium2
import pytest
from support import LONG_NAME, build, numbered, write


def event(variant, roster, *parts, top=""):
    write("players.csv", "\n".join(roster))
    return build(f'variant = "{variant}"\n{top}\n[event]\nroster = "players.csv"\nrounds = 3', *parts)


def test_pairings_are_by_table_and_by_name(starter):
    kit = starter("tournament")
    for text, round in zip(kit.texts("pairings"), kit.manifest["event"]["rounds"], strict=True):
        for number, (one, other) in enumerate(round["tables"], 1):
            assert all(row in text for row in (f"{number} {one} {other}", f"{one} {number}", f"{other} {number}"))


def test_a_cut_stack_of_slips_is_in_table_order(starter):
    pages = [re.findall(r"Round (\S+) Table (\S+)", text) for text in starter("tournament").texts("slips")]
    pile = [page[slot] for slot in range(len(pages[0])) for page in pages]
    assert pile[:12] == [(str(round), str(table)) for round in (1, 2, 3) for table in (1, 2, 3, 4)]
    assert set(pile[12:]) == {("____", "____")}


def test_each_packet_is_whole_and_starts_on_a_fresh_sheet(starter):
    kit = starter("tournament")
    starts = [mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(str(kit.path("packets"))).get_toc()]
    texts = kit.texts("packets")
    assert len(starts) == 8 and all(start % 2 == 0 for start in [*starts, len(texts)])
    first = " ".join(texts[: starts[1]])
    assert all(words in first for words in ("Your schedule", "name tent", "Deck registration", "Intercept", "101a"))
    assert first.count("Llanowar Elves") == 2 and "Total in the main deck: 60" in first


def test_a_board_appears_once_with_its_copies(starter):
    mat = starter("tournament").manifest["parts"]["mat"]
    assert (mat["pages"], mat["copies"]) == (17, 4)
    parts = event("zones", numbered(10), "board", "board-3").manifest["parts"]
    assert (parts["board"]["copies"], parts["board-3"]["copies"]) == (1, 2)


@pytest.mark.parametrize(("variant", "count"), [("tactics", 61), ("zones", 24), ("allegiances", 15), ("war", 8)])
@pytest.mark.parametrize("paper", ["a5", "a4"])
def test_every_variant_prints_every_player(variant, count, paper):
    names = [LONG_NAME, *numbered(count - 1)]
    kit = event(
        variant, names, "pairings", "table-signs", "slips", "standings", "blanks", "packets", top=f'paper = "{paper}"'
    )
    for part in ("pairings", "slips", "standings", "packets"):
        assert set(names[1:]) <= set(re.findall(r"P\d+", kit.text(part)))
        assert "Montenegro" in kit.text(part)
    assert not [note for note in kit.result.notes if "cut short" in note.message]
