"""What a released printkit stored must open in every later one. These are its files, written out literally."""

import json
import shutil
import sqlite3
from contextlib import closing

from support import ROOT, build, card, players, write

from printkit.kit.printers import Profile, load_profile
from printkit.reading.files import Files

STORE_1 = """
CREATE TABLE cards (origin TEXT, id TEXT, saved REAL, record BLOB, PRIMARY KEY (id, origin));
CREATE TABLE names (key TEXT, id TEXT, match INTEGER, PRIMARY KEY (key, id)) WITHOUT ROWID;
CREATE TABLE misses (key TEXT PRIMARY KEY, saved REAL) WITHOUT ROWID;
INSERT INTO cards VALUES ('import', 'Moss Hart', 1798675200, CAST(
  '{"faces":[{"name":"Moss Hart","type_line":"Creature","cost":"{2}{G}","text":"Reach","power":"3","toughness":"5"}]}'
  AS BLOB));
INSERT INTO names VALUES ('mosshart', 'Moss Hart', 0);
PRAGMA user_version = 1;
"""
PRINTERS_1 = '{"version": 1, "printers": {"office": {"scale": [1.01, 1.0], "back_offset": [2.0, -1.5]}}}'


def test_card_store_version_1():
    with closing(sqlite3.connect(write("home/cards.sqlite", b""))) as database:
        database.executescript(STORE_1)
    face = card("Moss Hart").front
    assert (face.mana_value, face.toughness, face.abilities) == (3, "5", ("reach",))


def test_picture_cache_version_1():
    with closing(sqlite3.connect(write("home/pictures.sqlite", b""))) as database:
        database.executescript((ROOT / "tests/released/0.3.0/pictures.sql").read_text(encoding="utf-8"))
    write("deck.txt", "2 Island")
    kit = build('variant = "playtest"\n[cards]\npictures = true\n' + players("Ann", deck=["deck.txt"]))
    assert [image["srcsize"] for image in kit.pages("playtest")[0].images] == [(23, 32)] * 2


def test_printer_profiles_version_1():
    write("home/printers.json", PRINTERS_1)
    assert load_profile("Office", Files()) == Profile((1.01, 1.0), (2.0, -1.5))


WAR_RECORD_1 = """{"version": 1, "variant": "war", "last_number": 0, "steps": [], "draws": {
 "asked": {"seed": 1, "outline": ["??"], "collections": ["box"], "start": "one", "share": 50, "mages": 3,
  "owners": {}, "eliminated": [], "spellbook_size": null},
 "map": {"seed": 1, "regions": {"A1": {"name": "Gate", "land": "Plains"}, "B1": {"name": "Bay", "land": "Island"}}},
 "start": {"Ann": {"regions": ["A1"], "mages": {"A1": 3}}, "Bo": {"regions": ["B1"], "mages": {"B1": 3}}},
 "decks": {"A1": {"Plains": 1, "White Knight": 1}, "B1": {"Island": 1, "Wind Drake": 1}},
 "spellbooks": {"Ann": {"Opt": 1}, "Bo": {"Holy Day": 1}},
 "play": {"evening": 2, "turn": "Bo", "acted": {"B1": 1}, "ever_held": ["A1", "B1"],
  "realms": {"Ann": {"regions": ["A1"], "mages": {"A1": 1}}, "Bo": {"regions": ["B1"], "mages": {"B1": 2}}}},
 "spells": {"regions": {"B1": {"Opt": 1}}, "spellbooks": {"Ann": {}, "Bo": {"Holy Day": 1}}},
 "evening 1": [{"kind": "battle", "player": "Bo", "sentences": ["Bo held Bay (B1) against Ann."]}]}}"""


def test_war_record_version_1():
    write("kit.record.json", WAR_RECORD_1)
    write("box.txt", "1 White Knight\n1 Wind Drake\n1 Opt\n1 Holy Day")
    keys = "[map]\nrows = 1\ncolumns = 2\n[deal]\ndeck_size = 2\nlands = 1\n"
    kit = build(f'variant = "war"\ncollection = "box.txt"\n{keys}' + players("Ann", "Bo"), "overview")
    assert kit.game["regions"][1]["deck"] == {"Island": 1, "Opt": 1, "Wind Drake": 1} and not kit.result.moves
    assert "Evening 2 · Bo’s turn" in kit.text("overview") and "Bo held Bay" in kit.text("overview")


def test_record_version_2_and_box_version_1(run):
    shutil.copytree(ROOT / "tests/released/0.3.0", ".", dirs_exist_ok=True)
    held = json.loads(run("box", "--json").stdout)
    assert [(each["name"], each["livery"], len(each["pieces"])) for each in held["sets"]] == [
        ("White", 0, 14),
        ("White", 1, 14),
    ]
    assert [piece["lost_pages"] for each in held["table_pieces"] for piece in each["pieces"] if piece["pages"] > 2] == [
        [2]
    ]
    assert "no longer has White's avatar" in run("box", "redo").stderr
    said = run("event", "redo").stderr
    assert "Redid: Round 2 is paired" in said and "--set event.rounds=2 --paper a4" in said
