"""Counters, their numbers, the aids, and how much paper a game of Tactics takes."""

import re
from collections import Counter
from itertools import islice

import pdfplumber
import pytest
from fake_scryfall import creature, json_lines
from hypothesis import given
from hypothesis import strategies as st
from pages import faults, kit_faults, made, words
from support import build, card, facts, numbered, pixels, players, write

from printkit.cards import index
from printkit.cards.index import Index
from printkit.common.report import Report
from printkit.drawing.shapes import fit_problems_in
from printkit.kit.model import Kit
from printkit.layout.element_layouts import ElementEngine
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import lay_out_kit
from printkit.reading.files import Files
from printkit.sheets.theme import load_styles
from printkit.variants.setup import PriorState
from printkit.variants.tactics.counter_face import counter_face
from printkit.variants.tactics.counter_key import SHORT_WORDS
from printkit.variants.tactics.counter_numbers import extended
from printkit.variants.tactics.counter_specs import brief_traits, can_be_on_mat, counter_spec, token_kinds

TACTICS = 'variant = "tactics"\n'
COMMANDERS = ("Commander\n1 Krenko, Mob Boss\nDeck\n1 Opt", "Commander\n1 Talrand, Sky Summoner\nDeck\n1 Opt")


def kit_file(*decks, options=""):
    files = [deck and str(write(f"deck{at}.txt", deck)) for at, deck in enumerate(decks)]
    return f"{TACTICS}{options}\n{players(*('Ann', 'Bob')[: len(decks)], deck=files)}"


def names_in(printout):
    return [piece.name for piece in printout.pieces.values()]


def singleton_deck(start):
    """A commander, 62 other spells and 37 lands, none of them basic."""
    cards = [each for each in islice(Index().all_cards(), start, None, 23) if not each.barred]
    lands = [each for each in cards if each.front.is_a("Land") and not each.is_basic_land][:37]
    first, *rest = [each for each in cards if not each.front.is_a("Land")][::20][: 100 - len(lands)]
    assert len(rest) + len(lands) == 99
    return "\n".join(["Commander", f"1 {first.name}", "Deck", *(f"1 {each.name}" for each in (*rest, *lands))])


def test_two_commander_decks_need_at_most_thirty_sheets():
    kit = build(kit_file(singleton_deck(0), singleton_deck(7), options='paper = "a4"\n[map]\nsquare = "1.5in"'))
    needed = {name: part for name, part in kit.result.parts.items() if not part.optional}
    assert set(needed) == {"mat", "deck-sheets", "trays", "counters", "aids", "rules"}
    assert sum(part.sheets * part.copies for part in needed.values()) <= 30


def test_a_counter_a_stat_card_and_the_deck_sheet_share_a_number():
    kit = build(kit_file("2 Serra Angel\n1 Giant Spider\n1 Opt\n3 Forest"), "counters", "cards", "deck-sheets")
    assert "Serra Angel 4 4 Flying 2 Serra Angel 4 4 Flying 2b" in kit.text("counters")
    assert re.findall(r"counter (\d) · ×(\d)", kit.text("cards")) == [("1", "1"), ("2", "2")]
    assert "2 2 Serra Angel" in kit.text("deck-sheets")


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *((name, [True]) for name in ("Beast Within", "Swan Song", "Hunted Dragon")),
        *((name, [False]) for name in ("Raise the Alarm", "Bramble Sovereign", "Saw in Half", "Druid's Call")),
        ("Parting Gust", [True]),
        ("Generous Plunderer", [False, True]),
    ],
)
def test_who_gets_a_token(name, given):
    assert [token.is_given for token in card(name).front.tokens] == given


def test_a_token_that_is_given_away_does_not_wear_its_makers_colour():
    def beasts(*names):
        write("a.txt", "1 Beast Within\n1 Beast Attack")
        kit = build(f"{TACTICS}{players(*names, deck=['a.txt', *[''] * (len(names) - 1)])}", "counters")
        with pdfplumber.open(kit.folder / "counters.pdf") as pdf:
            tabs = {word["text"]: word for word in pdf.pages[0].extract_words() if word["text"] in ("T1", "G1")}
            picture = pdf.pages[0].to_image(144).original
        # The edge lies just to the right of the number's tab.
        edges = {number: picture.getpixel((2 * tab["x1"] + 24, 2 * tab["top"] - 40)) for number, tab in tabs.items()}
        return edges["T1"], edges["G1"], kit.text("counters")

    own, given, text = beasts("Ann", "Bob")
    assert own[0] > own[2] + 50 and min(given) > 200 and "faces its owner" in text


@pytest.mark.parametrize("at_an_event", [False, True])
def test_changing_a_deck_changes_no_other_piece(at_an_event):
    def pieces(deck, draws):
        write("players.csv", "name,deck\nAnn,deck0.txt\nBob,deck0.txt")
        own = kit_file(deck)
        toml = f'{TACTICS}[event]\nroster = "players.csv"' if at_an_event else own
        result = lay_out_kit(
            Request(str(write("kit.toml", toml)), only=("counters", "cards", "trays")),
            Files(),
            Report(),
            PriorState(variant="tactics", saved_state=draws),
        )
        return {
            k: v for printout in result.printouts.values() for k, v in printout.pieces.items()
        }, result.plan.saved_state

    before, draws = pieces("1 Giant Spider\n1 Serra Angel\n1 Wall of Swords\n60 Forest", {})
    after, _ = pieces("1 Air Elemental\n1 Bog Wraith\n1 Serra Angel\n1 Wall of Swords\n60 Forest", draws)
    changed = {key.split("/")[2] for key in before.keys() | after.keys() if before.get(key) != after.get(key)}
    assert changed == {"Giant Spider", "Air Elemental", "Bog Wraith"}


@given(st.lists(st.sets(st.sampled_from("abcdefghij")), min_size=1, max_size=5))
def test_numbers_are_distinct_and_last(decks):
    earlier = {}
    for deck in decks:
        now = extended(earlier, deck)
        assert deck <= now.keys() and len(set(now.values())) == len(now) and earlier.items() <= now.items()
        earlier = now


def test_two_cards_with_one_number_are_told_apart():
    assert sorted(extended({"Giant Spider": 1, "Bog Wraith": 1}, ["Giant Spider", "Bog Wraith"]).values()) == [1, 2]


def test_each_kind_of_token_has_its_number_on_the_deck_sheet_and_its_place_on_the_tray():
    kit = build(kit_file("2 Raise the Alarm\n1 Dragon Fodder\n1 Beast Within"), "counters", "deck-sheets", "trays")
    assert re.findall(r"\b([TG]\d) (\d+) (\w+)", kit.text("deck-sheets")) == [
        ("T1", "2", "Goblin"),
        ("T2", "4", "Soldier"),
        ("G1", "2", "Beast"),
    ]
    assert re.findall(r"\b[TG]\d\w?", kit.text("counters")) == ["T1", "T1b", "T2", "T2b", "T2c", "T2d", "G1", "G1b"]
    assert all(bay in kit.text("trays") for bay in ("Token T1", "Token T2", "Other tokens"))


def test_counters_are_printed_in_alphabetical_order():
    deck = "1 Wall of Swords\n1 Sol Ring\n1 Éomer, King of Rohan\n1 Bog Wraith\n1 Mutavault"
    names = names_in(made(kit_file(deck), "counters").printouts["counters"])
    assert [name[:3] for name in names[1:8]] == ["Bog", "Éom", "Éom", "Mut", "Mut", "Sol", "Wal"]


@pytest.mark.parametrize(
    ("name", "icons"),
    [
        ("Serra Angel", ["move", "intercept"]),
        ("Llanowar Elves", ["move", "intercept"]),
        ("Prodigal Sorcerer", ["move", "intercept", "ability"]),
        ("Island", []),
        ("Sol Ring", []),
        ("Maze of Ith", ["ability"]),
    ],
)
def test_a_counter_has_only_the_numbers_that_matter(name, icons):
    assert [stat.icon for stat in counter_spec(card(name).front).stats] == icons


def test_a_counter_tells_what_landwalk_and_landhome_look_for():
    text = build(kit_file("1 Manta Ray\n1 Steam Vents\n1 Shivan Reef"), "counters").text("counters")
    assert "islandhome" in text and "Island Mountain Steam Vents" in text and "Land U R Shivan Reef" in text


@pytest.mark.parametrize(("one", "other"), [("Island", "Swamp"), ("Grizzly Bears", "Wind Drake")])
def test_counters_differ_from_afar_with_no_colour(one, other):
    def blurred(name):
        kit = build(kit_file(f"1 {name}", options='[print]\nink = "mono"'), "counters")
        return pixels(kit.path("counters"), scale=0.125)[:, :, 0]

    # At this scale a pixel is 3 mm, and no word can be read.
    assert (abs(blurred(one) - blurred(other)) > 30).sum() >= 8


@pytest.mark.parametrize("side", [33.9, 45, 57.6, 68, 90])
def test_any_counter_is_legible_and_keeps_its_number(side):
    engine, found = ElementEngine(load_styles(Kit(variant=""), Files(), Report())), []
    for face in filter(
        can_be_on_mat, (face for each in islice(Index().all_cards(), 0, None, 97) for face in each.faces)
    ):
        drawing = engine.lay(counter_face(counter_spec(face), "12b", 0), side, side)
        overflows = [
            fit_problem for fit_problem in fit_problems_in(drawing.shapes, set()) if fit_problem.kind == "overflow"
        ]
        lost = [] if any("12b" in text for text, _, _ in words(drawing.shapes)) else ["no number"]
        found += [f"{face.name}: {fault}" for fault in (*overflows, *faults(drawing), *lost)]
    assert found == []


def test_the_aid_explains_every_short_word():
    traits = {trait for each in Index().all_cards() for face in each.faces for trait in counter_spec(face).traits}
    short = {word for trait in traits for word in brief_traits([trait]) if word != trait}
    usual = {re.sub(r".*w\.$", "swampw.", re.sub("^pro .*", "pro B", word)) for word in short}
    text = build(TACTICS, "aids").text("aids")
    assert usual <= {word for word, _ in SHORT_WORDS} and all(word in text for word in usual)


def test_a_player_with_no_decklist_gets_a_whole_set():
    text = build(kit_file(""), "counters").text("counters")
    assert [text.count(land) for land in ("Plains", "Island", "Swamp", "Mountain", "Forest")] == [8] * 5
    assert re.findall(r"(\d+) \1 on the card", text) == [str(number) for number in range(1, 26)]


def test_a_large_event_prints_its_generic_sets_as_copies():
    write("players.csv", "\n".join(numbered(40)))
    result = made(f'{TACTICS}[event]\nroster = "players.csv"', "counters")
    [part] = [part for part in result.plan.parts if part.name == "counters"]
    assert part.copies == 5 and sum(1 for name in names_in(result.printouts["counters"]) if "avatar" in name) == 8


@pytest.mark.parametrize("inches", [1, 1.5, 3])
def test_the_ruler_is_cut_to_the_squares(inches):
    page = build(f'{TACTICS}[map]\nsquare = "{inches}in"', "aids").pages("aids")[0]
    cells = {(round(r["x0"]), round(r["top"])): r["width"] for r in page.rects if round(r["height"]) == 30}
    assert len(cells) >= 8 and list(cells.values()) == pytest.approx([inches * 72] * len(cells), abs=0.02)


@pytest.mark.parametrize(
    ("decks", "options", "life"), [(("1 Opt",), "", 20), (COMMANDERS, "", 40), (COMMANDERS, "life = 25", 25)]
)
def test_life(decks, options, life):
    toml = kit_file(*decks, options=options)
    kit = build(toml, "aids", "rules")
    assert facts(toml)["game"]["life"] == life
    assert f"Start at {life}." in kit.text("aids") and f"on {life} life" in kit.text("rules")
    assert ("Command zone" in kit.text("aids")) == ("Commanders" in kit.text("rules")) == (decks == COMMANDERS)


def test_commanders():
    background = "Commander\n1 Raised by Giants\nDeck\n1 Serra Angel"
    kit = build(kit_file(COMMANDERS[0], background), "aids", "cards", "deck-sheets")
    assert all(name in kit.text("aids") for name in ("Krenko, Mob Boss", "Raised by Giants"))
    for text in (kit.text("cards"), kit.text("deck-sheets")):
        assert text.count("changes none of these numbers") == text.count("adds 2 to its spell range") == 1


@pytest.mark.parametrize("paper", ["letter", "a4", "a5"])
def test_a_commander_kit_fits_and_its_rules_are_one_sheet(paper):
    options = f'paper = "{paper}"\n[map]\nsquare = "1in"\ndistance = "orthogonal"'
    result = made(kit_file(*COMMANDERS, options=options), "aids", "rules", "trays", "deck-sheets")
    assert kit_faults(result) == [] and len(result.printouts["rules"].pages) == 2
    assert [fit_problem for printout in result.printouts.values() for fit_problem in printout.fit_problems] == []


@pytest.mark.parametrize("sentences", [1, 4, 8, 14])
def test_rules_text_fits_beside_a_commanders_reminders(run, sentences):
    text = "Flying\n" + "{2}{G}, {T}: Another target Beast gets +1/+1 until dusk.\n" * sentences + "Then rest."
    run("cards", "import", write("data", json_lines([creature("Moss Hart", text=text)])))
    toml = kit_file("Commander\n1 Moss Hart\nDeck\n1 Opt", options="[cards]\nrules_text = true")
    result = made(toml, "cards")
    assert kit_faults(result) == [] and result.printouts["cards"].fit_problems == []
    said = build(toml, "cards").text("cards")
    assert said.count("dusk") == sentences and "rest." in said


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("Manifold Mouse", ["1", "1", "2"]), ("Adorned Pouncer", ["4", "4"]), ("Scute Swarm", ["1", "1", "3"])],
)
def test_a_token_that_copies_its_own_card_has_its_numbers(name, numbers):
    [copy] = [kind.spec for kind in token_kinds(Counter([card(name)])) if kind.spec.name == f"{name} token"]
    assert [stat.value for stat in copy.stats] == numbers


def test_singleton_lists_with_no_commander_marked_make_a_commander_game():
    cards = [
        each.name for each in islice(index.Index().all_cards(), 2000, 2400) if each.name.replace(" ", "").isalpha()
    ]
    for file, names in (("a.txt", cards[:99]), ("b.txt", cards[99:198]), ("c.txt", cards[:60])):
        write(file, "".join(f"1 {name}\n" for name in names))
    kit = build('variant = "tactics"\n' + players("Ann", "Bo", deck=["a.txt", "b.txt"]), "aids")
    assert kit.game["life"] == 40 and "Command zone" in kit.text("aids")
    assert str(kit.result.notes).count("no commander marked") == 2
    mixed = build('variant = "tactics"\n' + players("Ann", "Bo", deck=["a.txt", "c.txt"]), "aids")
    assert mixed.game["life"] == 20
