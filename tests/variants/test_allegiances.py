import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import made
from support import build, facts, notes, numbered, players, problems, word_at, write

KIT = 'variant = "allegiances"\n'


def seats(count, seed=1, **keys):
    return {row["seat"]: row for row in facts(KIT + players(*numbered(count), **keys), seed=seed)["game"]["seats"]}


def fixed(count):
    return list("XYZ") * (count // 3)


@pytest.mark.parametrize("count", [6, 9, 12, 15, 30])
def test_teams_alternate_and_ranges_go_round(count):
    table = seats(count)
    assert [row["team"] for row in table.values()] == list("ABC") * (count // 3)
    assert (table[1]["in_range"], table[1]["can_attack"]) == ([2, 3, count - 1, count], [2, count])


def test_given_teams_are_kept_and_the_rest_are_drawn_by_seed():
    teams = ["Red", "Red", "Red", "Blue", "", "", "", "", ""]
    tables = [seats(9, seed, team=teams) for seed in (1, 1, 2)]
    assert tables[0] == tables[1] != tables[2]
    assert all([table[seat]["name"] for seat in (1, 4, 7, 2)] == ["P1", "P2", "P3", "P4"] for table in tables)


def test_after_a_collapse_ranges_close_and_teammates_cannot_attack():
    table = seats(9, team=fixed(9), eliminated=[seat in (2, 3) for seat in range(1, 10)])
    assert list(table) == [1, 4, 5, 6, 7, 8, 9]
    assert (table[1]["in_range"], table[1]["can_attack"]) == ([4, 5, 8, 9], [9])


@given(st.lists(st.booleans(), min_size=12, max_size=12).filter(lambda out: not all(out)))
def test_reach_is_mutual_whoever_is_out(out):
    table = seats(12, team=fixed(12), eliminated=out)
    for seat, row in table.items():
        assert len(row["in_range"]) == min(4, len(table) - 1) and seat not in row["in_range"]
        assert all(seat in table[other][key] for key in ("in_range", "can_attack") for other in row[key])


def test_clear_errors():
    assert "9 or 12" in problems(KIT + players(*numbered(10)))[0]
    assert "uneven: X has 4" in problems(KIT + players(*numbered(9), team=list("XXXXYYZZZ")))[0]


def test_a_tent_shows_left_on_the_left_and_stands_upright_on_both_faces():
    page = build(KIT + players(*numbered(9), team=fixed(9)), "tents").pages("tents")[0]
    cuts = [
        sorted({round(line[a], 1) for line in page.lines if line[size] == 6})
        for a, size in (("x0", "height"), ("top", "width"))
    ]
    (left, right, *_), (top, bottom, *_) = cuts
    assert (right - left, bottom - top) == pytest.approx((360, 216))
    inward = page.crop((left, top + 108, right, bottom))
    assert sorted(["P8", "P9", "P2", "P3"], key=lambda name: word_at(inward, name)["x0"]) == ["P3", "P2", "P9", "P8"]
    assert {char["matrix"][0] for char in page.crop((left, top, right, top + 107)).chars} == {-1}


def test_the_starter_seats_everyone_as_it_always_has(starter):
    rows = [
        [row[key] for key in ("name", "team", "in_range", "can_attack")] for row in starter("allegiances").game["seats"]
    ]
    assert rows[0] == ["Player 1", "Embers", [2, 3, 8, 9], [2, 9]]
    assert [row[:2] for row in rows] == [[f"Player {n + 1}", ("Embers", "Tides", "Thorns")[n % 3]] for n in range(9)]


def test_the_wasteland_has_a_place_for_every_seat(starter):
    assert all(f"Seat {seat} " in starter("allegiances").text("wasteland-poster") for seat in range(1, 10))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_wasteland_for_nine_takes_four_tiles(paper):
    assert len(made("allegiances", "wasteland", paper=paper).printouts["wasteland"].pages) == 1 + 4


def test_the_wasteland_fits_the_table_or_says_that_it_cannot():
    fifteen = KIT + players(*numbered(15))
    assert facts(fifteen)["game"]["board"]["width"] > 19 * 72
    assert 14 * 72 < facts(fifteen, table="36x96in")["game"]["board"]["width"] <= 16 * 72
    assert "smaller than a card" in notes(f'table = "36x96in"\n{fifteen}')[0]
    assert problems(f'table = "60x120cm"\n{fifteen}')[0].startswith("kit.toml:1: The game does not fit this table")
    explicit = f'table = "36x96in"\nmap.size = "24in"\n{fifteen}'
    assert facts(explicit)["game"]["board"]["width"] == 24 * 72 and "too little" in notes(explicit)[0]


def test_a_plain_creature_is_a_row_and_one_with_two_prices_is_a_card():
    write("deck.txt", "2 Shivan Dragon\n4 Grizzly Bears\n1 Whipcorder\n4 Lightning Bolt")
    text = build(KIT + players(*numbered(6), deck=["deck.txt", *[""] * 5]), "cards").text("cards")
    assert "Grizzly Bears 2 Shivan Dragon 6" in text and "Lightning Bolt" not in text
    assert text.count("Whipcorder") == text.count("Shivan Dragon") == text.count("Face down") == 1
