"""What a released printkit stored must open in every later one. These are its files, written out literally."""

import sqlite3
from contextlib import closing

from support import card, write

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


def test_printer_profiles_version_1():
    write("home/printers.json", PRINTERS_1)
    assert load_profile("Office", Files()) == Profile((1.01, 1.0), (2.0, -1.5))
