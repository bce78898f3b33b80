import re
from itertools import zip_longest
from pathlib import Path

import pypdfium2
import pytest
from pages import kit_faults, made, words
from support import LONG_NAME, MM, build, numbered, texts, write

from printkit.decks.seats import Seat
from printkit.drawing.typesetting import CAP_HEIGHT
from printkit.event.sheets.match_terms import MatchTerms
from printkit.event.sheets.packet_front import PacketInfo
from printkit.event.sheets.packets import Handouts, packets
from printkit.event.sheets.round_info import EventRounds, RoundInfo
from printkit.event.sheets.slips import slips
from printkit.layout.content import Cutouts, Piece, inventory
from printkit.layout.elements import Text
from printkit.pipeline.stages import context_for, laid_out
from printkit.sheets.part import Part

PARTS = ("pairings", "table-signs", "slips", "standings", "blanks", "packets")
LONGEST = f"{LONG_NAME} {'W' * 38}"
BLANK = "This side is meant to be blank."
SWISS = 'pairing = "swiss"'


def kit_text(variant, roster, top="", keys="rounds = 3"):
    write("players.csv", "\n".join(roster))
    return f'variant = "{variant}"\n{top}\n[event]\nroster = "players.csv"\n{keys}'


def event(variant, roster, *parts, top="", keys="rounds = 3"):
    return build(kit_text(variant, roster, top, keys), *parts)


def packets_of(kit):
    """Each packet's pages, by its bookmark."""
    marks = list(pypdfium2.PdfDocument(str(kit.path("packets"))).get_toc())
    starts, pages = [mark.get_dest().get_index() for mark in marks], kit.texts("packets")
    assert all(start % 2 == 0 for start in [*starts, len(pages)])
    return {mark.get_title(): pages[start:end] for mark, start, end in zip_longest(marks, starts, starts[1:])}


def results(tables, round=1):
    rows = [f"{round},{number},{one},{other},2,0,0" for number, (one, other) in enumerate(tables, 1)]
    write("results.csv", "\n".join(["round,table,player,opponent,wins,losses,draws", *rows]))
    return 'results = "results.csv"'


def test_pairings_are_by_table_and_by_name(starter):
    kit = starter("tournament")
    for text, round in zip(kit.texts("pairings"), kit.manifest["event"]["rounds"], strict=True):
        for number, (one, other) in enumerate(round["tables"], 1):
            assert all(row in text for row in (f"{number} {one} {other}", f"{one} {number}", f"{other} {number}"))


@pytest.mark.parametrize(
    ("variant", "count", "paper"),
    [
        *(("tactics", 4, "letter"), ("tactics", 21, "a5"), ("tactics", 512, "a4")),
        *(("zones", 11, "letter"), ("zones", 90, "a5"), ("allegiances", 45, "a4")),
    ],
)
def test_every_name_is_on_the_wall_twice_with_capitals_of_5_mm(variant, count, paper):
    names = [LONG_NAME, *numbered(count - 1)]
    pages = made(kit_text(variant, names, f'paper = "{paper}"', SWISS), "pairings").printouts["pairings"].pages
    large = [text for page in pages for text, size, _ in words(page.shapes) if size * CAP_HEIGHT >= 5 * MM]
    assert sorted(re.findall(r"P\d+|Carmen", " ".join(large))) == sorted(2 * ["Carmen", *names[1:]])


def test_a_larger_table_is_not_split_between_pages():
    kit = event("zones", numbered(66), "pairings", keys=f"{SWISS}\ntable_size = 6")
    pages = [set(re.findall(r"P\d+", page)) for page in kit.texts("pairings") if "by table" in page]
    assert len(pages) > 1
    assert all(any(set(table) <= page for page in pages) for table in kit.manifest["event"]["rounds"][0]["tables"])


def test_a_cut_stack_of_slips_is_in_table_order(starter):
    pages = [re.findall(r"Round (\d+) Table (\d+)", text) for text in starter("tournament").texts("slips")]
    pile = [slip for heap in zip_longest(*pages) for slip in heap if slip]
    assert len(pages) > 1 and pile == [(str(round), str(table)) for round in (1, 2, 3) for table in (1, 2, 3, 4)]


@pytest.mark.parametrize("part", ["pairings", "slips", "packets", "blanks"])
def test_the_match_is_stated(part):
    first = event("tactics", numbered(4), part, keys="best_of = 5\nminutes = 75").texts(part)[0]
    assert all(said in first for said in ("Best of 5, 75 minutes", "play five more", "is a draw", "scores 3 points"))
    untimed = event("tactics", numbered(4), part, keys="best_of = 1\nminutes = 0").texts(part)[0]
    assert "One game, untimed" in untimed and "is called" not in untimed


def test_each_packet_is_whole_and_starts_on_a_fresh_sheet(starter):
    first, *others = packets_of(starter("tournament")).values()
    assert len(others) == 7 and "name tent" in first[0] and first[1] == BLANK
    assert all(said in " ".join(first) for said in ("Your schedule", "Deck registration", "Intercept", "101a"))
    assert "Total in the main deck: 60" in first[2] and all("Llanowar Elves" in page for page in first[2:4])


def test_a_player_with_no_list_writes_one_out_only_where_decks_are_checked():
    def registers(variant, keys):
        return "Deck registration" in event(variant, numbered(4), "packets", keys=keys).text("packets")

    assert registers("zones", "least_deck_size = 60") and not registers("zones", "")


@pytest.mark.parametrize(("variant", "rounds"), [("tactics", 10), ("tactics", 25), ("zones", 9)])
def test_nothing_is_printed_behind_a_tent(variant, rounds):
    names = [LONGEST, *numbered(7)]
    kit = event(variant, names, "packets", top='paper = "a5"', keys=f"rounds = {rounds}")
    for pages in packets_of(kit).values():
        assert "Cut off your name tent" in pages[0] and pages[1] == BLANK
        assert re.search(rf"Your schedule.* {rounds} \d ", " ".join(pages))


def test_rules_are_laid_out_once_for_all_packets():
    pages = made(kit_text("tactics", numbered(12)), "packets").printouts["packets"].pages
    rules = [page for page in pages if any(text == "101a" for text, _, _ in words(page.shapes))]
    assert len(rules) == 12 and len({id(page) for page in rules}) == 1


def test_a_late_player_costs_one_packet_even_if_the_event_grows_longer(run):
    roster = ["name,joined", *(f"{name}," for name in numbered(8))]
    event("tactics", roster, "packets", keys=SWISS)
    run("printed", "kit.toml", "-o", "out")
    kit = event("tactics", [*roster, "Latecomer,"], "packets", keys=SWISS)
    assert texts(kit.path("changes"))[2:] == packets_of(kit)["Latecomer"]


def test_one_more_table_costs_one_sign_and_no_blank_forms(run):
    event("tactics", numbered(10), "table-signs", "blanks", keys=SWISS)
    run("printed", "kit.toml", "-o", "out")
    kit = event("tactics", numbered(12), "table-signs", "blanks", keys=SWISS)
    assert kit.manifest["changes"]["pieces"] == ["Sign for table 6"]


def test_a_finished_round_changes_no_packet_and_is_not_thrown_away(run):
    first = event("tactics", numbered(11), *PARTS, keys=SWISS).manifest["event"]["rounds"][0]
    run("printed", "kit.toml", "-o", "out")
    kit = event("tactics", numbered(11), *PARTS, keys=results(first["tables"]))
    new = [f"Round 2 slip for table {table}" for table in range(1, 6)]
    assert kit.manifest["changes"]["pieces"] == ["Round 2 pairings", *new, "Standings"]
    assert "Round 1" not in texts(kit.path("changes"))[0]


def test_a_corrected_table_changes_one_slip():
    plan = made(kit_text("tactics", numbered(8)), "slips").plan
    context = context_for(plan, plan.parts[0])

    def known(*tables):
        paired_round = RoundInfo(1, "Round 1", "", dict(enumerate(tables, 1)), [], MatchTerms(3, 50, (3, 1, 3)))
        return inventory(slips(EventRounds([], [paired_round]), context))

    before, after = known("AB", "CD", "EF"), known("AB", "CX", "EF")
    assert [after[key].name for key in after if after[key] != before[key]] == ["Round 1 slip for table 2"]


def test_standings_come_with_a_form_and_show_each_result():
    first = event("tactics", numbered(5), "standings", keys=SWISS).manifest["event"]["rounds"][0]
    kit = event("tactics", numbered(5), "standings", keys=results(first["tables"]))
    (winner, loser), [bye] = first["tables"][0], first["byes"]
    assert all(row in kit.text("standings") for row in (f"{winner} W 2–0 3", f"{loser} L 0–2 0", f"{bye} Bye 3"))
    assert f"1,1,{winner},{loser},2,0,0" in (kit.folder / "results-to-fill.csv").read_text("utf-8")


def test_a_board_appears_once_with_its_copies(starter):
    parts = starter("tournament").manifest["parts"]
    assert [(parts[name]["pages"], parts[name]["copies"]) for name in ("mat-assembly", "mat")] == [(1, 1), (16, 4)]
    parts = event("zones", numbered(10), "board", "board-3").manifest["parts"]
    assert (parts["board"]["copies"], parts["board-3"]["copies"]) == (1, 2)


@pytest.mark.parametrize(("variant", "count"), [("tactics", 21), ("zones", 11), ("allegiances", 15), ("war", 8)])
@pytest.mark.parametrize("paper", ["a5", "a4", "tabloid"])
def test_every_variant_prints_every_player(variant, count, paper):
    names = [LONGEST, *numbered(count - 1)]
    result = made(kit_text(variant, names, f'paper = "{paper}"'), *PARTS)
    for part in ("pairings", "slips", "standings", "packets"):
        pages = {id(page): page for page in result.printouts[part].pages}.values()
        text = " ".join(text for page in pages for text, _, _ in words(page.shapes))
        assert set(names[1:]) <= set(re.findall(r"P\d+", text)) and "Montenegro" in text
    assert not [note for note in result.notes if "cut short" in note.message]
    assert kit_faults(result) == []


def test_pieces_that_are_handed_out_get_sheets_of_their_own():
    plan = made(kit_text("tactics", numbered(2)), "slips").plan
    ruler = Cutouts((Piece("ruler", "Ruler", 200, 30, Text("Measure")),), "Rulers")
    handouts = Handouts(lambda seat: [], [Part("ruler", "Ruler", lambda context: [ruler], "")], True, False)
    packet_info = PacketInfo(MatchTerms(3, 50, (3, 1, 3)), True, None, 10)
    content = packets(
        packet_info, [Seat("Ann", 0), Seat("Bo", 1)], {"Ann": "", "Bo": ""}, handouts, context_for(plan, plan.parts[0])
    )
    printout = laid_out(plan, next(part for part in plan.parts if part.name == "packets"), content)
    fronts = [next(text for text, _, _ in words(page.shapes)) for page in printout.pages[::2]]
    assert fronts == ["Ann", "Measure", "Bo", "Measure"] and printout.pieces["ruler"].copies == 2


def test_a_packet_mentions_the_cut_only_if_there_is_one():
    for keys in ("cut = 2", SWISS):
        first_page = event("tactics", ["Ann", "Bo", "Cy", "Di"], "packets", keys=keys).texts("packets")[0]
        assert ("the best 2 play single elimination" in " ".join(first_page.split())) == (keys != SWISS)


def test_the_standings_mark_who_made_the_cut_and_who_won_it(run):
    def marked():
        run("event", "standings", "--kit", "kit.toml")
        text = " ".join(" ".join(texts(Path("output/kit/standings.pdf"))).split())
        return dict(re.findall(r"(\w+) · (Champion|Top 2)", text))

    write("kit.toml", kit_text("tactics", ["Ann", "Bo", "Cy", "Di"], keys="rounds = 1\ncut = 2"))
    run("build", "kit.toml", "--only", "standings", "--format", "pdf")
    for table in "12":
        run("event", "result", table, "2-0", "--kit", "kit.toml")
    assert marked() == {}
    run("event", "pair", "--kit", "kit.toml")
    (winner, other), marks = zip(*marked().items(), strict=True)
    assert marks == ("Top 2", "Top 2")
    run("event", "result", winner, "2-1", "--kit", "kit.toml")
    assert marked() == {winner: "Champion", other: "Top 2"}
