"""Scryfall's pictures, from a stand-in on loopback."""

import io
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from fake_pictures import BORDER, path_of, picture, printing
from fake_scryfall import FakeScryfall, creature
from invented_layouts import LAYOUTS, card, token
from PIL import Image
from scrython.rate_limiter import SlowRateLimiter
from support import MM, build, pixels, players, snapshot, texts, write

from printkit.cards import scryfall as adapter
from printkit.cards.picture_download import is_trusted
from printkit.common import limits

KIT = 'variant = "playtest"\n' + players("Ann", deck=["deck.txt"]) + "[cards]\npictures = true\n"
TACTICS = 'variant = "tactics"\n' + players("Ann", "Bo", deck=["deck.txt", ""]) + "[cards]\npictures = true\n"


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(SlowRateLimiter, "wait", lambda self: None)


@pytest.fixture
def elk(scryfall):
    write("deck.txt", "4 Loud Elk")
    return printing(scryfall, creature("Loud Elk", text="Trample"))


def fetched(server):
    return [request["path"] for request in server.requests if request["path"].startswith("/pictures/")]


def causes(kit):
    return " ".join(note.cause for note in kit.result.notes)


def jpeg(size):
    Image.new("RGB", size).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def test_a_picture_is_at_true_size_embedded_once_and_fetched_once(scryfall, elk):
    kit = build(KIT, format="both")
    images = kit.pages("playtest")[0].images
    assert len(images) == 4 and not kit.result.notes
    for image in images:
        assert (image["width"], image["width"] / image["height"]) == pytest.approx((63 * MM, 672 / 936), rel=1e-3)
    assert kit.path("playtest").read_bytes().count(picture(path_of(elk))) == 1
    assert Path("out/svg/playtest-01.svg").read_text(encoding="utf-8").count("<image") == 1
    asked = len(scryfall.requests)
    assert build(KIT, out="again").path("playtest").read_bytes() == kit.path("playtest").read_bytes()
    assert len(scryfall.requests) == asked and fetched(scryfall) == [path_of(elk)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_has_a_picture_for_each_side(scryfall, layout):
    printed = printing(scryfall, LAYOUTS[layout])
    write("deck.txt", f"1 {printed['name']}")
    kit, sides = build(KIT), range(2 if printed["layout"] in ("transform", "modal_dfc") else 1)
    shown = [image["stream"].get_rawdata() for image in kit.pages("playtest")[0].images]
    assert shown == [picture(path_of(printed, side=side)) for side in sides]


def test_a_second_face_is_printed_exactly_behind_the_first(scryfall, elk):
    printed = printing(scryfall, LAYOUTS["transform"])
    write("deck.txt", f"2 Loud Elk\n1 {printed['name']}")
    front, back = build(KIT + 'second_faces = "behind"').pages("playtest")
    [behind], before = back.images, front.images[0]
    assert behind["stream"].get_rawdata() == picture(path_of(printed, side=1))
    assert (front.width - behind["x1"], behind["top"]) == pytest.approx((before["x0"], before["top"]), abs=0.01)


def test_bleed_extends_the_border_and_no_corner_is_white(elk):
    kit = build(KIT + '[print]\nbleed = "2mm"\ncut_marks = "none"')
    image, page = kit.pages("playtest")[0].images[0], pixels(kit.path("playtest"), scale=2)
    top, left, reach = round(image["top"] * 2), round(image["x0"] * 2), round(1.7 * MM * 2)
    off_colour = np.abs(page[top - reach : top + 12, left - reach : left + 12] - BORDER).max(axis=2) > 25
    # Only the corner's own cutting tick differs.
    assert 0 < off_colour.sum() < 35 and not off_colour[: reach - 2].any()


def test_bleed_leaves_the_back_of_a_one_faced_card_blank(scryfall, elk):
    write("deck.txt", f"5 Loud Elk\n1 {printing(scryfall, LAYOUTS['transform'])['name']}")
    kit = build(KIT + 'second_faces = "behind"\n[print]\nbleed = "3mm"')
    inked = (pixels(kit.path("playtest"), 1).min(axis=2) < 250).sum()
    assert inked == pytest.approx(69 * MM * 94 * MM, rel=0.1)


def test_the_printing_is_the_kits_choice_or_the_lists_or_the_nearest(scryfall, elk):
    others = [printing(scryfall, creature("Loud Elk"), "bbb", number) for number in "78"]
    printing(scryfall, creature("Other Elk"), "bbb", "9")

    def shown(deck, more=""):
        write("deck.txt", deck)
        kit, paths = build(KIT + more), {picture(path_of(each)): each for each in scryfall.cards}
        return [paths[image["stream"].get_rawdata()] for image in kit.pages("playtest")[0].images], causes(kit)

    assert shown("1 Loud Elk (BBB) 8\n1 Loud Elk\n1 Loud Elk (BBB)") == ([others[1], elk, others[0]], "")
    assert shown("1 Loud Elk (BBB) 8", 'printings = { "loud elk" = "BBB 7" }') == ([others[0]], "")
    cards, note = shown("1 Loud Elk (BBB) 9\n1 Loud Elk (ZZZ) 1")
    assert cards == [others[0], elk] and "BBB 7 for Loud Elk (BBB 9)" in note


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (403, "HTTP 403"),
        (429, "HTTP 429"),
        (503, "HTTP 503"),
        ("hang", "in time"),
        ("cut", "broken"),
        (b"<html>Not a picture</html>", "broken"),
        (picture("/pictures/large/a")[:9000], "broken"),
        (jpeg((2100, 2900)), "far too large"),
        (jpeg((672, 936)) + bytes(limits.IMAGE_BYTES), "past the limit"),
        (jpeg((936, 672)), "shape of a card"),
    ],
)
def test_a_picture_that_fails_leaves_a_text_card_and_a_note(scryfall, elk, monkeypatch, fault, reason):
    monkeypatch.setattr(adapter, "TIMEOUT", 0.5 if fault == "hang" else 8)
    scryfall.picture_faults[path_of(elk)] = fault
    kit = build(KIT)
    assert re.fullmatch(f"Printed in text, because .*{reason}.*: Loud Elk.", causes(kit))
    assert "Trample" in kit.text("playtest") and not kit.pages("playtest")[0].images
    if "shape" not in reason:
        scryfall.picture_faults.clear()
        assert build(KIT).pages("playtest")[0].images


@pytest.mark.parametrize("status", ["missing", "placeholder"])
def test_a_placeholder_is_never_fetched(scryfall, elk, status):
    elk["image_status"] = status
    assert "no picture yet: Loud Elk" in causes(build(KIT)) and not fetched(scryfall)


def test_a_host_that_refuses_is_not_asked_for_every_picture(scryfall):
    cards = [printing(scryfall, creature(f"Elk {letter}{other}")) for letter in "ABCDEF" for other in "abcdef"]
    scryfall.picture_faults = dict.fromkeys(map(path_of, cards), 429)
    write("deck.txt", "".join(f"1 {each['name']}\n" for each in cards))
    assert "Elk Ff" in causes(build(KIT)) and len(fetched(scryfall)) <= 6


def test_offline_the_cache_serves_and_the_rest_is_text(scryfall, elk):
    build(KIT)
    write("deck.txt", "1 Loud Elk\n1 Serra Angel")
    scryfall.requests.clear()
    kit = build(KIT, offline=True)
    assert len(kit.pages("playtest")[0].images) == 1 and not scryfall.requests
    assert "offline: Serra Angel" in causes(kit) and "left to write in: Serra Angel" in causes(kit)


def test_a_refused_lookup_leaves_text_cards(scryfall, elk):
    build(KIT.replace("true", "false"))
    scryfall.faults = [403]
    kit = build(KIT)
    assert "HTTP 403" in causes(kit) and "Trample" in kit.text("playtest")


def test_no_other_host_is_asked_even_by_a_redirect(scryfall, elk):
    with FakeScryfall() as elsewhere:
        scryfall.picture_faults[path_of(elk)] = elsewhere.address + path_of(elk)
        stray = printing(scryfall, creature("Stray Elk"), image_uris={"large": elsewhere.address + path_of(elk)})
        write("deck.txt", f"1 Loud Elk\n1 {stray['name']}")
        kit = build(KIT)
        assert not elsewhere.requests and not kit.pages("playtest")[0].images
    assert is_trusted("https://cards.scryfall.io/large/a.jpg")
    for address in (
        "http://cards.scryfall.io/a",
        "https://notscryfall.io/a",
        "https://scryfall.io@a.example/",
        "file:///a",
    ):
        assert not is_trusted(address)


def test_mono_ink_uses_text_cards_and_says_so(scryfall, elk):
    kit = build(KIT + '[print]\nink = "mono"')
    assert "mono ink prints cards in text" in causes(kit) and "Trample" in kit.text("playtest")
    assert not fetched(scryfall)


@pytest.mark.parametrize(("kit", "part"), [(KIT, "playtest"), (TACTICS, "cards")])
def test_no_picture_goes_to_a_card_printer(elk, kit, part):
    def files(toml, out):
        built = build(toml + '[print]\nshop = "mpc"', part, out=out)
        return snapshot(f"{out}/mpc"), bool(built.pages(part)[0].images)

    (with_pictures, at_home), (without, _) = files(kit, "one"), files(kit.replace("pictures = true", ""), "two")
    assert with_pictures == without and with_pictures and at_home


@pytest.mark.parametrize("part", ["cards", "counters"])
def test_art_is_credited_unstretched_and_leaves_the_numbers_their_size(scryfall, elk, part):
    def largest_digit(page):
        return max(char["size"] for char in page.chars if char["text"] == "2")

    plain, page = (
        build(TACTICS.replace("true", "false"), part, out="plain").pages(part)[0],
        build(TACTICS, part).pages(part)[0],
    )
    words = "".join(char["text"] for char in page.chars)
    assert page.images and len(re.findall("Painter · © Wizards", words)) == len(page.images)
    assert all(image["width"] / image["height"] == pytest.approx(626 / 457, rel=1e-3) for image in page.images)
    assert largest_digit(page) >= largest_digit(plain) * 0.99 and not plain.images


def test_a_small_counter_has_no_room_for_a_credit_and_so_no_art(elk):
    kit = build(TACTICS + '[map]\nsquare = "0.75in"', "counters")
    assert not kit.pages("counters")[0].images and "Loud Elk" in kit.text("counters")


def test_a_tokens_counter_has_its_own_tokens_art(scryfall):
    _, own = (printing(scryfall, token("Spirit", size, ""), "taaa", size) for size in "13")
    printing(scryfall, card("Wake the Hill", "Sorcery", "Create a 3/3 white Spirit creature token."), makes=[own])
    write("deck.txt", "1 Wake the Hill")
    images = build(TACTICS, "counters").pages("counters")[0].images
    assert {image["stream"].get_rawdata() for image in images} == {picture(path_of(own, "art_crop"))}


@pytest.fixture
def lacking(do):
    def changes(options=""):
        do(f"build kit.toml {options}")
        return json.loads(Path("output/kit/manifest.json").read_bytes())["changes"]

    return changes


@pytest.mark.parametrize(("first", "then"), [("--no-pictures", "--pictures"), ("--pictures", "--no-pictures")])
def test_a_card_in_text_is_printed_once_whatever_the_reason_for_text(scryfall, elk, do, lacking, first, then):
    scryfall.picture_faults[path_of(elk)] = 503
    write("deck.txt", "4 Loud Elk (AAA) 1")
    write("kit.toml", KIT)
    do(f"build kit.toml {first}", "printed kit.toml")
    assert lacking(then)["pieces"] == []
    write("deck.txt", "5 Loud Elk (AAA) 1")
    assert lacking(then)["pieces"] and texts("output/kit/changes.pdf")[0].count("Trample") == 1


def test_pictures_are_offered_to_someone_who_chose_text_and_then_asks_for_them(elk, do, lacking):
    write("kit.toml", KIT)
    do("build kit.toml --no-pictures", "printed kit.toml")
    assert lacking("--pictures")["pieces"] == ["Loud Elk picture card"]


def test_a_picture_does_not_serve_for_a_text_card_with_tactics_numbers(elk, do, lacking):
    write("kit.toml", TACTICS + "playtest = true\n")
    do("build kit.toml", "printed kit.toml")
    assert lacking("--no-pictures")["pieces"] == ["Loud Elk playtest card"]


@pytest.mark.parametrize(("first", "then"), [("", "(ZZZ)"), ("(AAA) 1", "(AAA)"), ("(AAA) 1", "")])
def test_the_same_picture_is_not_printed_again_when_the_list_names_it_another_way(elk, do, lacking, first, then):
    write("kit.toml", KIT)
    write("deck.txt", f"4 Loud Elk {first}")
    do("build kit.toml", "printed kit.toml")
    write("deck.txt", f"4 Loud Elk {then}")
    assert lacking()["pieces"] == []


def test_a_late_picture_outdates_nothing_but_another_printing_is_offered(scryfall, elk, do, lacking):
    printing(scryfall, creature("Loud Elk"), "bbb", "7")
    scryfall.picture_faults = {path_of(elk, kind): 503 for kind in ("large", "art_crop")}
    write("kit.toml", TACTICS + "playtest = true\n")
    do("build kit.toml", "printed kit.toml", "printed kit.toml --only cards")
    scryfall.picture_faults.clear()
    assert lacking() == {"parts": [], "pieces": []}
    assert picture(path_of(elk, "art_crop")) in Path("output/kit/counters.pdf").read_bytes()
    write("deck.txt", "4 Loud Elk (BBB) 7")
    assert lacking()["pieces"] == ["Loud Elk picture card (BBB 7)"]


def test_the_cache_keeps_to_its_limit_and_status_shows_it(scryfall, elk, do, monkeypatch):
    later = printing(scryfall, creature("Late Elk"))
    monkeypatch.setattr(limits, "PICTURE_CACHE_BYTES", len(picture(path_of(elk))) + len(picture(path_of(later))) - 1)
    build(KIT)
    write("deck.txt", "1 Late Elk")
    build(KIT)
    assert "(1 picture, " in do("cards status") and build(KIT, offline=True).pages("playtest")[0].images


def test_an_interrupted_download_leaves_the_cache_whole(scryfall, monkeypatch):
    cards = [printing(scryfall, creature(f"Elk {letter}")) for letter in "ABCDEFGHIJKLMNOPQRST"]
    write("deck.txt", "".join(f"1 {each['name']}\n" for each in cards))

    def stop(self, step):
        if "10 of" in step:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("printkit.common.report.Report.progress", stop)
        build(KIT)
    with closing(sqlite3.connect("home/pictures.sqlite")) as cache:
        kept = dict(cache.execute("SELECT address, data FROM pictures"))
    assert len(kept) == 10 and all(data == picture(link.removeprefix(scryfall.address)) for link, data in kept.items())
    scryfall.requests.clear()
    assert sum(len(page.images) for page in build(KIT).pages("playtest")) == 20 and len(fetched(scryfall)) == 10


def test_a_damaged_cache_is_left_alone_and_the_build_goes_on(elk):
    damaged = write("home/pictures.sqlite", b"not a database" * 100)
    kit = build(KIT)
    assert kit.pages("playtest")[0].images and "move it aside" in causes(kit)
    assert damaged.read_bytes() == b"not a database" * 100
