import bz2
import gzip
import io
import json
import lzma
import runpy
import sys
import zipfile

import pytest
from fake_scryfall import creature, json_lines
from support import ROOT, build, card, players, write

from printkit.cards import index
from printkit.cards.datafile import read_records
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.reading.files import Files

HART = creature("Moss Hart", power="7", all_parts=[{"name": "Fawn", "type_line": "Token Creature — Elk"}])
MTGJSON = {"name": "Moss Hart", "layout": "normal", "type": "Creature — Beast", "power": "7", "toughness": "2"}
SET = {"booster": {"sheets": {"cards": {"id-1": 1}}}, "cards": [MTGJSON], "name": "Moss", "type": "expansion"}


def mtgjson(data):
    return json.dumps({"meta": {"version": "5"}, "data": data}).encode()


def zipped(content, **others):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", "Not JSON.")
        archive.writestr("__MACOSX/._cards.json", b"\0\5\x16\7")
        for name, member in {"cards": content, **others}.items():
            archive.writestr(f"{name}.json", member)
    return packed.getvalue()


def names(content):
    return [record.name for record in read_records(write("data", content), Files())]


FILES = {
    "lines": json_lines([HART]),
    "array": json.dumps([HART]).encode(),
    "list": json.dumps({"object": "list", "not_found": [{"name": "Elk"}], "data": [HART]}).encode(),
    "notepad": json.dumps([HART]).encode("utf-8-sig"),
    "powershell": json.dumps([HART]).encode("utf-16"),
    "set": mtgjson(SET),
    "printings": mtgjson({"MOS": SET}),
    "atomic": mtgjson({"Moss Hart": [MTGJSON]}),
    "identifiers": mtgjson({"id-1": MTGJSON}),
    "keys reordered": json.dumps({"about": "Mine", "data": {"MOS": SET}, "meta": {}}).encode(),
}
PACKERS = [gzip.compress, bz2.compress, lzma.compress, zipped]


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("pack", [bytes, *PACKERS])
def test_import(run, kind, pack):
    assert "Stored 1 card" in run("cards", "import", write("data", pack(FILES[kind]))).stderr
    assert card("moss hart").front.power == "7"


def test_a_kit_takes_packed_card_data():
    write("AllIdentifiers.json.xz", lzma.compress(FILES["identifiers"]))
    write("deck.txt", "1 Moss Hart")
    toml = 'variant = "tactics"\ncard_data = ["AllIdentifiers.json.xz"]\n' + players("Ann", deck=["deck.txt"])
    assert "7 Move" in build(toml, "cards").text("cards")


def test_every_file_in_a_zip_is_read():
    assert names(zipped(FILES["set"], more=json_lines([creature("Fen Boar")]))) == ["Moss Hart", "Fen Boar"]


def test_scattered_faces_are_joined_and_a_lone_one_is_kept():
    def face(name, whole):
        return {**MTGJSON, "name": whole, "faceName": name, "layout": "transform"}

    elk, stag, cub = face("Elk", "Elk // Stag"), face("Stag", "Elk // Stag"), face("Cub", "Cub // Bear")
    found = read_records(write("data", mtgjson(dict(enumerate([stag, stag, cub, MTGJSON, elk, elk])))), Files())
    known = [(record.name, [face.type_line is not None for face in record.faces]) for record in found]
    assert known == [("Moss Hart", [True]), ("Elk // Stag", [True, True]), ("Cub // Bear", [True, False])]


@pytest.mark.parametrize("pack", PACKERS)
@pytest.mark.parametrize("spoil", [lambda data: data[:-40], lambda data: data[:-400] + bytes(100) + data[-300:]])
def test_a_damaged_file_is_called_damaged(pack, spoil):
    with pytest.raises(PrintkitError, match="damaged or cut off"):
        names(spoil(pack(json_lines([creature(f"Elk {number**5}") for number in range(500)]))))


def test_an_empty_file_has_no_cards():
    with pytest.raises(PrintkitError, match="No cards here"):
        names(b"")


def test_a_list_of_sets_is_not_cards():
    with pytest.raises(PrintkitError, match="Give Scryfall JSON"):
        names(mtgjson([{"name": "Moss", "type": "expansion"}]))


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "CARD_RECORD_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "CARD_RECORD_VALUES", 1000)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 4 * limits.MIB)


PAST_A_LIMIT = {
    "64 deep": b"[" * 10_000 + b"]" * 10_000,
    "nesting": b'{"data":' * 10_000,
    "one record is 1 MiB": json_lines([creature("Elk", text="x" * 2 * limits.MIB)]),
    "1,000 values": mtgjson({"id-1": {**MTGJSON, "rulings": [[]] * 2000}}),
    "a file is 4 MiB": json_lines([creature("Elk", text="x" * 1000)] * 5000),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
@pytest.mark.parametrize("pack", [bytes, gzip.compress, zipped])
def test_data_past_a_limit_is_refused_by_name(small_limits, limit, pack):
    with pytest.raises(PrintkitError, match=limit):
        names(pack(PAST_A_LIMIT[limit]))


def test_the_files_of_a_zip_share_one_limit(small_limits):
    half = json_lines([creature("Elk", text="x" * 1000)] * 2500)
    with pytest.raises(PrintkitError, match="a file is 4 MiB"):
        names(zipped(half, more=half))


def test_a_set_may_be_larger_than_one_record(small_limits):
    cards = [{**MTGJSON, "name": f"Elk {number}", "text": "x" * 1000} for number in range(2500)]
    assert len(names(mtgjson({"MOS": {**SET, "cards": cards}}))) == 2500


def test_the_index_can_be_packed_from_atomic_cards(monkeypatch, tmp_path):
    def face(name, **more):
        return {"name": "Front // Back", "faceName": name, "layout": "transform", "type": "Creature — Elf", **more}

    real = {"name": "Twin", "layout": "normal", "type": "Instant", "manaCost": "{R}", "text": "Draw a card."}
    joke = real | {"type": "Sorcery", "isFunny": True}
    both = [face("Front", side="a", manaCost="{G}", power="1"), face("Back", side="b", power="5")]
    write("AtomicCards.json", json.dumps({"meta": {}, "data": {"Front // Back": both, "Twin": [real, joke]}}))
    monkeypatch.setattr(index, "INDEX", tmp_path / "index.msgpack")
    monkeypatch.setattr(sys, "argv", ["pack_cards.py", "AtomicCards.json"])
    runpy.run_path(str(ROOT / "tools/pack_cards.py"), run_name="__main__")
    two_faced, twin = index.Index().all_cards()
    assert [each.power for each in two_faced.faces] == ["1", "5"]
    assert (twin.front.type_line, twin.front.text, twin.barred) == ("Instant", "", None)
