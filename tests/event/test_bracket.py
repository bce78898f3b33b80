from random import Random

import pypdfium2
import pytest
from pages import faults, made
from support import LONG_NAME, numbered, part_laid_out

from printkit.event.rules.cut import seed_order
from printkit.event.sheets.bracket import bracket_part
from printkit.event.sheets.bracket_tree import Bracket, BracketBranch, BracketMatch, BracketSlot, BracketStages, tree
from printkit.event.sheets.match_terms import MatchTerms
from printkit.render.pdf import pdf_bytes


def played(names, rounds, random):
    """A cut after so many rounds, with its ties and their players shuffled; and those who are still in."""
    left, ties = [names[seed - 1] if seed <= len(names) else "" for seed in seed_order(len(names))], []
    for _ in range(rounds):
        pairs = [random.sample(pair, 2) for pair in zip(left[::2], left[1::2], strict=True)]
        left = [one or other for one, other in pairs]
        round = [
            BracketMatch((one, other), at, one, (2, 1)) for at, (one, other) in enumerate(pairs, 1) if one and other
        ]
        ties.append(tuple(random.sample(round, len(round))))
    return Bracket(tuple(names), tuple(ties)), left


def printed(cut, paper="letter"):
    plan = made(f'variant = "tactics"\npaper = "{paper}"', "rules").plan
    return part_laid_out(plan, bracket_part(cut, MatchTerms(3, 50)))


def texts(printout):
    pdf = pypdfium2.PdfDocument(pdf_bytes(printout.pages, "Bracket"))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def test_the_best_seeds_meet_last():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]


@pytest.mark.parametrize("size", [2, 3, 4, 6, 8, 16, 21, 64])
def test_each_winner_moves_along_their_own_branch(size):
    depth = (size - 1).bit_length()
    for count in range(1, depth + 1):
        cut, left = played(numbered(size), count, Random(size + count))
        rounds, champion = tree(cut)
        berths = [berth for fork in rounds[count] for berth in fork.berths] if count < depth else [champion]
        assert [(berth.seed, berth.name) for berth in berths] == [(cut.seeds.index(name) + 1, name) for name in left]


def test_ties_are_shown_as_they_were_paired():
    rounds, _ = tree(Bracket(tuple("ABCD"), ((BracketMatch(("A", "B"), 1), BracketMatch(("C", "D"), 2)),)))
    assert [{berth.name for berth in fork.berths} for fork in rounds[0]] == [{"A", "B"}, {"C", "D"}]


def test_a_bracket_is_filled_in_as_far_as_it_is_played():
    first = (BracketMatch(("Ann", "Dev"), 1, "Dev", (1, 2)), BracketMatch(("Bob", "Cat"), 2))
    [text] = texts(printed(Bracket(("Ann", "Bob", "Cat", "Dev"), (first,))))
    assert "1 Ann 1 4 Dev 2" in text and "2 Bob 3 Cat" in text
    assert [text.count(name) for name in ("Ann", "Bob", "Cat", "Dev")] == [1, 1, 1, 2]
    assert "Best of 3, 50 minutes" in text and "higher life total" in text


@pytest.mark.parametrize(("size", "pages"), [(2, 1), (4, 1), (8, 1), (16, 1), (32, 3)])
@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_any_size_fits(size, pages, paper):
    cut, [champion] = played([LONG_NAME, *numbered(size - 1)], (size - 1).bit_length(), Random(1))
    printout = printed(cut, paper)
    assert [faults(page) for page in printout.pages] == [[]] * pages
    assert not [fit_problem for _, fit_problem in printout.fit_problems if fit_problem.kind == "overflow"]
    assert f"Champion {champion[:8]}" in texts(printout)[-1]


def test_a_cut_at_larger_tables_is_listed_stage_by_stage():
    def table(number, seeds, winner):
        return BracketBranch(tuple(BracketSlot(seed, f"P{seed}", won=seed == winner) for seed in seeds), number)

    first = tuple(table(number, range(number, 17, 4), number + 4) for number in range(1, 5))
    printout = printed(BracketStages(16, (first, (table(1, range(5, 9), 7),)), "P7"))
    [text] = texts(printout)
    assert "Table 2 2 P2 6 P6 10 P10 14 P14" in text and "Final Table 1 5 P5 6 P6 7 P7 8 P8 Champion P7" in text
    assert faults(printout.pages[0]) == []
