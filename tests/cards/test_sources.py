import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fake_scryfall import creature, json_lines
from support import build, card, players, write

from printkit.cards import sqlite_connection
from printkit.cards.records import CardRecord, RecordFace
from printkit.cards.store import Store

HART = creature("Moss Hart", power="7", text="{T}: Add {G}. Then hum.")


def test_the_kit_wins_over_the_store_which_wins_over_the_built_in_facts(run):
    run("cards", "import", write("store.jsonl", json_lines([creature("Grizzly Bears", power="5")])))
    assert card("Grizzly Bears").front.power == "5"
    status = run("cards", "status").stdout
    assert status.split()[:3] == ["Source", "Cards", "Date"] and "under a day old" in status
    assert run("cards", "status").stdout.split()[:3] == ["Source", "Cards", "Date"]
    write("own.jsonl", json_lines([creature("Grizzly Bears", power="8")]))
    write("deck.txt", "1 Grizzly Bears")
    kit = build('variant = "tactics"\ncard_data = ["own.jsonl"]\n' + players("Ann", deck=["deck.txt"]), "cards")
    assert "8 Move" in kit.text("cards")


def test_own_cards_rules_text_and_write_ins():
    write("deck.txt", "1 Moss Hart\n1 Not Yet Printed")
    own = '[[custom_cards]]\nname = "Moss Hart"\ntype = "Creature - Elk"\ncost = "2GG"\npower = 3\ntoughness = 5\n'
    toml = f'variant = "tactics"\nallow_unknown = true\n[cards]\nrules_text = true\n{own}text = "{{T}}: Hum a tune."\n'
    text = build(toml + players("Ann", deck=["deck.txt"]), "cards").text("cards")
    assert all(words in text for words in ("5 Intercept", "4 Ability", "Hum a tune", "Not Yet Printed"))
    assert "{T}" not in text
    by_default = toml.replace("rules_text = true\n", "") + players("Ann", deck=["deck.txt"])
    assert "Hum a tune" not in build(by_default, "cards").text("cards")


@pytest.mark.parametrize(
    "content", [gzip.compress(json_lines([creature(f"Elk {n}") for n in range(99)]))[:-40], b"[1]", b""]
)
def test_a_bad_import_changes_nothing(run, content):
    run("cards", "import", write("good", json_lines([HART])))
    before = Store().path.read_bytes()
    result = run("cards", "import", write("bad", content))
    assert result.exit_code == 1 and "bad:" in result.stderr
    assert Store().path.read_bytes() == before


def records(prefix, count=300):
    return (CardRecord((RecordFace(f"{prefix} {number}", "Instant"),)) for number in range(count))


def test_an_interrupted_sync_leaves_the_old_store():
    def interrupted():
        yield from records("New")
        raise KeyboardInterrupt

    Store().save(records("Old"), "sync")
    with pytest.raises(KeyboardInterrupt):
        Store().save(interrupted(), "sync")
    assert card("Old 7") and not card("New 7")


def test_runs_at_once_leave_one_whole_sync_and_every_import():
    jobs = [("A", "sync"), ("B", "sync"), ("C", "import"), ("D", "import")]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: Store().save(records(job[0]), job[1]), jobs))
    assert {holding.origin: holding.cards for holding in Store().holdings()} == {"sync": 300, "import": 600}
    assert sqlite3.connect(Store().path).execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_a_store_from_a_newer_printkit_is_left_alone(run):
    Store().save(records("Old"), "import")
    sqlite3.connect(Store().path).execute("PRAGMA user_version = 99")
    result = run("cards", "import", write("good", json_lines([HART])))
    assert result.exit_code == 1 and "newer printkit" in result.stderr


@pytest.mark.parametrize("command", [("cards", "import", "good"), ("cards", "status"), ("deck", "deck.txt")])
def test_a_store_that_another_run_has_locked_is_busy_not_damaged(run, monkeypatch, command):
    monkeypatch.setattr(sqlite_connection, "_LOCK_SECONDS", 0)
    write("good", json_lines([HART]))
    write("deck.txt", "1 Opt")
    Store().save(records("Old"), "import")
    with closing(sqlite3.connect(Store().path)) as other_run:
        other_run.execute("BEGIN EXCLUSIVE")
        result = run(*command)
    assert result.exit_code == 1 and "store is busy" in result.stderr and "damaged" not in result.stderr
    assert run(*command).exit_code == 0
