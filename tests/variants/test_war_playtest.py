"""A short collection, filled with playtest cards; and the text on spare Top Lands."""

import json
from collections import Counter
from pathlib import Path

import pytest
from fake_scryfall import creature, json_lines
from invented_layouts import card
from support import build, players, problems, write

COLORS = dict(zip("WUBRG", ("Pale", "Wet", "Grim", "Hot", "Wild"), strict=True))
KIT = 'variant = "war"\ncard_data = "cards.jsonl"\ncollection = "box.txt"\n' + players("Ann", "Bo")
KIT += '[map]\nlayout = """\nW U\nR G\n"""\n'
FILLED = KIT + "[cards]\nplaytest = true\n"


def collection(reds):
    owned = Counter({f"{word} Elk {letter}": 2 for word in COLORS.values() for letter in "ABCDEFGHIJ"})
    owned -= Counter({f"Hot Elk {letter}": 2 for letter in "ABCDEFGHIJ"[reds // 2 :]})
    write("box.txt", "".join(f"{count} {name}\n" for name, count in owned.items()))
    return owned


@pytest.fixture(autouse=True)
def data():
    elks = (
        creature(f"{word} Elk {letter}", f"{{{color}}}") for color, word in COLORS.items() for letter in "ABCDEFGHIJ"
    )
    write("cards.jsonl", json_lines([*elks, card("Lantern Ford", "Land", "It floods at dusk.\n{T}: Add {W}.", "")]))


def dealt_and_printed(kit):
    dealt = sum((Counter(region["deck"]) for region in kit.game["regions"]), Counter())
    pieces = json.loads(Path("out/.printkit.json").read_bytes())["pieces"].get("playtest", {}).values()
    printed = Counter({piece["name"].removesuffix(" playtest card"): piece.get("copies", 1) for piece in pieces})
    return Counter({name: count for name, count in dealt.items() if "Elk" in name}), printed


def test_the_refusal_offers_it_and_just_the_shortfall_is_printed():
    owned = collection(reds=14)
    assert "Fill it with 6 playtest cards" in problems(KIT)[0]
    dealt, printed = dealt_and_printed(build(FILLED))
    assert printed == dealt - owned and printed.total() == 6 and dealt.total() == 80


def test_the_deal_stands_as_cards_are_lost_and_bought(do):
    collection(reds=14)
    first, _ = dealt_and_printed(build(FILLED))
    do("printed kit.toml -o out")
    owned = collection(reds=12)
    kit = build(FILLED)
    dealt, printed = dealt_and_printed(kit)
    assert (dealt, printed) == (first, first - owned) and not kit.result.moves
    assert kit.manifest["changes"]["pieces"] == ["Hot Elk G playtest card"]
    write("box.txt", "".join(f"{count} {name}\n" for name, count in first.items()))
    assert dealt_and_printed(build(FILLED)) == (first, Counter())


def test_a_collection_that_has_shrunk_is_offered_playtest_cards(do, run):
    collection(reds=40)
    write("kit.toml", FILLED.replace("playtest = true", "playtest = false"))
    do("build kit.toml --format pdf", "printed kit.toml")
    collection(reds=14)
    assert "use --playtest" in run("build", "kit.toml").stderr
    do("build kit.toml --playtest --format pdf")


def test_pooled_collections_lend_only_what_they_have():
    owned = collection(reds=14)
    write("more.txt", "2 Hot Elk J")
    toml = FILLED.replace('"box.txt"', '["box.txt", "more.txt"]')
    first, again = dealt_and_printed(build(toml)), build(toml)
    assert first[1] == first[0] - owned - Counter({"Hot Elk J": 2}) and first[1].total() == 4
    assert dealt_and_printed(again) == first and not again.result.moves


def test_a_collection_that_is_far_too_short_is_still_refused():
    write("box.txt", "".join(f"2 {word} Elk A\n" for word in COLORS.values()))
    assert "playtest cards cannot make up" in problems(FILLED)[0]


def test_a_spare_top_land_says_what_the_land_does():
    collection(reds=20)
    text = build(KIT + '[regions.A1]\nland = "Lantern Ford"', "top-lands").text("top-lands")
    assert "It floods at dusk." in text and "real card" not in text


def test_a_top_lands_text_is_fetched_along_with_playtest_cards(scryfall):
    collection(reds=20)
    scryfall.cards = [card("Kabira Crossroads", "Land", "An invented line.\n{T}: Add {W}.", "")]
    pinned = '[regions.A1]\nland = "Kabira Crossroads"'
    assert "cards sync" in build(KIT + pinned, "top-lands").result.tips[-1] and not scryfall.requests
    assert "An invented line." in build(FILLED + pinned, "top-lands").text("top-lands")
