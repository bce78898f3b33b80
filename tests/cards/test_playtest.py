"""Playtest cards in text: each layout, what is owned, tokens, and the box."""

import json
from collections import Counter
from pathlib import Path

import pytest
from fake_pictures import printing
from fake_scryfall import creature, json_lines
from hypothesis import given
from hypothesis import strategies as st
from invented_layouts import LAYOUTS, card, token
from support import MM, build, players, texts, write

import printkit
from printkit.cards.library import Library
from printkit.common.report import Report
from printkit.decks.deck import load_decks
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files

KIT = 'variant = "playtest"\ncard_data = "cards.jsonl"\n' + players("Ann", deck=["deck.txt"])


@pytest.fixture(autouse=True)
def data():
    write("cards.jsonl", json_lines([*LAYOUTS.values(), creature("Quiet Elk"), creature("Loud Elk", text="Trample")]))


def pieces(kit, out="out"):
    ledger = json.loads(Path(out, ".printkit.json").read_bytes())["pieces"]["playtest"]
    found = Counter()
    for piece in ledger.values():
        found[piece["name"].removesuffix(" playtest card")] += piece.get("copies", 1)
    return found


def card_words(kit):
    """Each card's words, apart from its neighbours'."""
    for page in kit.pages("playtest"):
        frames = {
            (c["x0"], c["top"], c["x1"], c["bottom"]) for c in page.curves if c["linewidth"] == 1.3 and c["stroke"]
        }
        for box in sorted(frames, key=lambda box: (round(box[1]), box[0])):
            yield " ".join(page.crop(box).extract_text().split())


def test_there_is_one_true_size_card_for_each_copy():
    write("deck.txt", "3 Loud Elk\n2 Forest\n\nSideboard\n1 Quiet Elk")
    kit = build(KIT)
    assert list(kit.manifest["parts"]) == ["playtest"] and not kit.result.notes
    assert [words.split()[0] for words in card_words(kit)] == ["Loud"] * 3 + ["Quiet"] + ["Forest"] * 2
    frames = sorted(
        {(round(c["x0"], 2), round(c["top"], 2)) for c in kit.pages("playtest")[0].curves if c["linewidth"] == 1.3}
    )
    lefts, tops = (sorted(set(each)) for each in zip(*frames, strict=True))
    assert (lefts[1] - lefts[0], tops[1] - tops[0]) == pytest.approx((63 * MM, 88 * MM), abs=0.02)


@pytest.mark.parametrize("game", ["playtest", "tactics"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_word_of_every_layout_is_printed(layout, game):
    source = LAYOUTS[layout]
    write("deck.txt", f"1 {source['name']}")
    toml = f'variant = "{game}"\ncard_data = "cards.jsonl"\ncards.playtest = true\n' + players(
        "Ann", "Bo", deck=["deck.txt", ""]
    )
    kit = build(toml, "playtest")
    letters = Counter(char["text"] for page in kit.pages("playtest") for char in page.chars)
    printed = kit.text("playtest") + "".join(char["text"] for char in kit.pages("playtest")[0].chars)
    for face in source.get("card_faces", [source]):
        words = [word for word in f"{face['name']} {face['oracle_text']}".split() if word.isalpha() and word != "LEVEL"]
        assert [word for word in words if word not in printed] == []
        assert all(face[key] in printed for key in ("power", "loyalty", "defense") if key in face)
    assert "{" not in letters and "…" not in letters and not kit.result.notes
    assert len(list(card_words(kit))) == (2 if layout in ("transform", "modal_dfc", "battle") else 1)


@given(
    st.lists(
        st.sampled_from(["Draw a card.", "\n", "{2}{W/U}, {T}:", "+1:", "II —", "(Or not.)", "indestructible"]),
        max_size=45,
    )
)
def test_any_text_of_a_usual_length_fits(phrases):
    text = " ".join(phrases)
    text = "\n".join(line.strip() for line in text.split("\n")[:9])
    write("cards.jsonl", json_lines([creature("Odd Elk", text=text)]))
    write("deck.txt", "1 Odd Elk")
    made = stages.lay_out_kit(Request(str(write("kit.toml", KIT))), Files(), Report())
    assert (made.problems, made.notes) == ((), [])


def test_in_tactics_a_card_carries_its_numbers():
    write("deck.txt", "1 Loud Elk")
    kit = build(KIT.replace('"playtest"', '"tactics"\ncards.playtest = true') + '[[players]]\nname = "Bo"', "playtest")
    assert "2Move2Intercept" in next(card_words(kit)).replace(" ", "")


def test_a_card_with_no_text_is_named_and_says_so():
    write("deck.txt", "1 Serra Angel\n1 Quiet Elk\n1 Plains")
    kit = build(KIT)
    [note] = kit.result.notes
    assert note.cause.endswith("left to write in: Serra Angel.")
    assert ["Write it in" in words for words in card_words(kit)] == [False, True, False]


def test_text_is_fetched_once_and_only_when_it_is_wanted(scryfall):
    scryfall.cards = [creature("Serra Angel", text="An invented line.")]
    write("deck.txt", "1 Serra Angel")
    build('variant = "zones"\n' + players("Ann", "Bo", deck=["deck.txt", ""]), "cards", out="zones")
    assert not scryfall.requests
    Path("kit.record.json").unlink(missing_ok=True)
    for _ in range(2):
        assert "An invented line." in build(KIT).text("playtest")
    assert len(scryfall.requests) == 1


def test_a_back_goes_behind_its_front_and_nothing_goes_behind_the_rest():
    write("deck.txt", f"9 Loud Elk\n1 {LAYOUTS['transform']['name']}")
    kit = build(KIT + '[cards]\nsecond_faces = "behind"')
    front, back, _, blank = kit.pages("playtest")
    assert (front.extract_words()[0]["text"], back.extract_words()[0]["text"]) == ("Day", "Night")
    assert kit.manifest["parts"]["playtest"]["double_sided"] and not (blank.chars or blank.images or blank.curves)


def test_only_what_the_collection_lacks_is_printed(run):
    write("deck.txt", "4 Loud Elk\n2 Quiet Elk\n20 Forest")
    write("other.txt", "1 Loud Elk")
    write("owned.csv", "Count,Name\n3,Loud Elk\n9,Quiet Elk\n1,Shock")
    toml = KIT + '[[players]]\ndeck = "other.txt"\n[cards]\nowned = "owned.csv"'
    kit = build(toml)
    assert pieces(kit) == {"Loud Elk": 2} and "taken as owned" in kit.result.notes[0].cause
    write("owned.csv", "Count,Name\n5,Loud Elk\n2,Quiet Elk\n17,Forest")
    assert pieces(build(toml)) == {"Forest": 3}
    write("owned.csv", "Count,Name\n5,Loud Elk\n2,Quiet Elk\n20,Forest")
    kit = build(toml)
    assert "No playtest card is needed." in [note.cause for note in kit.result.notes]
    assert not kit.path("playtest").exists()
    assert "had nothing to print" in run("printed", "kit.toml", "-o", "out").stderr
    missing = run("build", "kit.toml", "--owned", "nope.csv").stderr
    assert "No such file" in missing and "You own" not in missing


def test_the_box_knows_which_are_printed(do):
    write("one.txt", "4 Loud Elk")
    write("two.txt", "5 Loud Elk\n1 Quiet Elk")
    do("cards import cards.jsonl", "build playtest one.txt", "printed playtest", "build playtest two.txt")
    [sheet] = texts("output/playtest/changes.pdf")
    assert (sheet.count("Loud Elk"), sheet.count("Quiet Elk")) == (1, 1)
    do("printed playtest", "build tactics one.txt", "build playtest one.txt")
    changes = json.loads(Path("output/playtest/manifest.json").read_bytes())["changes"]
    assert changes == {"parts": [], "pieces": []}


def test_tokens_are_those_that_scryfall_links_to_the_card(scryfall):
    kinds = [token("Spirit", "1", "Flying"), token("Spirit", "3", "Haste")]
    _, hasty = (printing(scryfall, kind, "taaa", str(number)) for number, kind in enumerate(kinds))
    printing(scryfall, card("Wake the Hill", "Sorcery", "Create three Spirit tokens."), makes=[hasty])
    write("deck.txt", "1 Wake the Hill")
    words = list(card_words(build(KIT + "[cards]\ntokens = true")))
    assert len(words) > 2 and all("Haste" in each and "3/3" in each for each in words[1:])


def test_offline_tokens_are_as_the_text_describes_them():
    text = "Create two 2/2 green Wolf creature tokens with trample."
    write("cards.jsonl", json_lines([card("Howl Twice", "Sorcery", text)]))
    write("deck.txt", "2 Howl Twice")
    kit = build(KIT + "[cards]\ntokens = true")
    assert pieces(kit) == {"Howl Twice": 2, "Wolf": 4} and "trample" in list(card_words(kit))[-1]


def test_a_token_is_printed_once_whichever_card_makes_it_unless_it_differs(do):
    def lacking(decks):
        do(f"build playtest {decks} --format pdf")
        return json.loads(Path("output/playtest/manifest.json").read_bytes())["changes"]["pieces"]

    wolf = "a 2/2 green Wolf creature token"
    makers = {"Den": f"{{T}}: Create {wolf}.", "Lair": f"When this dies, create {wolf}."}
    makers["Pit"] = f'{{T}}: Create {wolf} with "When this token dies, draw a card."'
    write("cards.jsonl", json_lines([card(name, "Artifact", text) for name, text in makers.items()]))
    for name in makers:
        write(f"{name}.txt", f"1 {name}")
    do("cards import cards.jsonl", "build playtest Den.txt Lair.txt --tokens", "printed playtest")
    assert lacking("Lair.txt Den.txt") == lacking("Lair.txt") == []
    assert lacking("Pit.txt") == ["Pit playtest card", "Wolf playtest card"]


def test_a_second_collection_is_refused_and_not_dropped(run):
    result = run("build", "playtest", "--owned", "one.txt", "--owned", "two.txt")
    assert result.exit_code == 2 and "one collection" in result.stderr


def test_an_offline_token_that_copies_its_maker_has_that_cards_text():
    write("cards.jsonl", json_lines([creature("Dry Elk", text="Whenever this attacks, scry 1.\nEmbalm {W}")]))
    write("deck.txt", "1 Dry Elk")
    kit = build(KIT + "[cards]\ntokens = true")
    assert ["scry 1" in words for words in card_words(kit) if "Token" in words] == [True, True] and not kit.result.notes


def test_offline_tokens_of_one_name_are_told_apart():
    text = "{T}: Create a 2/2 green Wolf creature token.\n{B}: Create a 1/1 black Wolf creature token with deathtouch."
    twins = "Create a 3/3 red Worm creature token with haste and a 3/3 red Worm creature token with lifelink."
    write("cards.jsonl", json_lines([card("Den", "Artifact", text), card("Split Worm", "Sorcery", twins)]))
    write("deck.txt", "1 Den\n1 Split Worm")
    kit = build(KIT + "[cards]\ntokens = true\npictures = true")
    tokens = {words for words in card_words(kit) if "Token" in words}
    assert sorted(("Deathtouch" in each, "green Wolf" in each, "1/1" in each) for each in tokens if "Wolf" in each) == [
        (False, True, False),
        (True, False, True),
    ]
    assert sorted(("Haste" in each, "Lifelink" in each) for each in tokens if "Worm" in each) == [
        (False, True),
        (True, False),
    ]
    assert [n.cause for n in kit.result.notes] == [
        "Printed in text, because printkit is offline: Den; Split Worm; Wolf; Worm."
    ]


@pytest.mark.parametrize(("owned", "melded"), [("1 Shock", 1), ("2 Left Elk", 1), ("2 Left Elk\n2 Right Elk", 0)])
def test_a_pair_that_melds_gets_what_it_becomes_unless_both_are_owned(owned, melded):
    melds = "If you own Left Elk and a creature named Right Elk, exile them, then meld them into Elk, Made Whole."
    faces = [("Left Elk", melds, "{G}"), ("Right Elk", "", "{G}"), ("Elk, Made Whole", "Trample", "")]
    write("cards.jsonl", json_lines([card(name, "Creature — Elk", text, cost, "meld") for name, text, cost in faces]))
    write("deck.txt", "2 Left Elk\n2 Right Elk\n1 Forest")
    write("owned.txt", owned)
    assert pieces(build(KIT + '[cards]\nowned = "owned.txt"\nbasic_lands = true'))["Elk, Made Whole"] == melded


@pytest.mark.parametrize(
    ("command", "note"),
    [
        ("playtest", "a sample deck's cards"),
        ("tactics --tokens --only rules", "use --playtest"),
        ("playtest --set cards.printings.Lightnin_Bolt=M10", "Lightning Bolt"),
    ],
)
def test_a_forgotten_deck_or_an_option_that_does_nothing_is_named(do, command, note):
    assert note in do(f"build {command} --format pdf")


def test_an_event_prints_every_players_cards():
    write("deck.txt", "2 Loud Elk")
    write("players.csv", "name,deck\nAnn,deck.txt\nBo,deck.txt\nCy,")
    toml = 'variant = "magic"\ncard_data = "cards.jsonl"\ncards.playtest = true\nevent.roster = "players.csv"'
    assert pieces(build(toml, "playtest")) == {"Loud Elk": 4}


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.txt", "4 Shock (M21) 159", "m21 159"),
        ("a.txt", "4x Shock (m21) 159 *F* [Removal]", "m21 159"),
        ("a.txt", "4 Shock (M21)", "m21"),
        ("a.txt", "4 Shock (PLST) M21-159", "plst M21-159"),
        ("a.txt", "4 Shock (M21:159)", "m21 159"),
        ("a.txt", "4 [M21#159] Shock", "m21 159"),
        ("a.dck", "4 [M21:159] Shock", "m21 159"),
        ("a.dck", "4 Shock|M21|1", "m21"),
        ("a.txt", "4 Shock [M21]", "m21"),
        ("a.txt", "4 Shock [Burn]", ""),
        ("a.txt", "4 Shock", ""),
        ("a.csv", "Count,Name,Edition,Collector Number\n4,Shock,M21,0159", "m21 159"),
        ("a.csv", "Count,Name,Edition\n4,Shock,Core Set 2021", ""),
        (
            "a.csv",
            f"Count,Name,Scryfall ID\n4,Shock,{'a' * 8}-aaaa-aaaa-aaaa-{'a' * 12}",
            f"{'a' * 8}-aaaa-aaaa-aaaa-{'a' * 12}",
        ),
        (
            "a.json",
            '{"mainboard": {"Shock": {"quantity": 4, "card": {"name": "Shock", "set": "m21", "cn": "159"}}}}',
            "m21 159",
        ),
        (
            "a.cod",
            '<deck><card number="4" name="Shock" setShortName="M21" collectorNumber="159"/></deck>',
            "m21 159",
        ),
    ],
)
def test_a_list_names_its_printing(name, content, code):
    [deck] = load_decks([write(name, content)], Files(), Library(Report())).values()
    assert [(line.card.name, line.entry.count, line.entry.printing) for line in deck.lines] == [("Shock", 4, code)]


def test_python_takes_one_deck_and_one_part_without_a_list():
    write("deck.txt", "2 Forest")
    printkit.build("playtest", "out", decks="deck.txt", only="playtest", format="pdf")
    assert pieces(None) == {"Forest": 2}
