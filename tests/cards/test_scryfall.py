import json
import socket
import ssl
from types import SimpleNamespace

import pytest
import truststore
from fake_scryfall import creature
from scrython.base import ScrythonRequestHandler
from support import write

from printkit.cards import scryfall as adapter
from printkit.cards.store import Store


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    """Counts the requests that went through Scrython's limiter, without sitting through it."""
    turns = []
    monkeypatch.setattr(adapter.SlowRateLimiter, "wait", lambda limiter: turns.append(limiter))
    return turns


@pytest.fixture
def waits(monkeypatch):
    """The pauses that printkit asks for, without sitting through them."""
    asked = []
    monkeypatch.setattr(adapter, "time", SimpleNamespace(sleep=asked.append, monotonic=lambda: sum(asked)))
    monkeypatch.setattr(adapter._Penalty, "ends", 0)
    return asked


def found(result):
    return [entry["card"] for entry in json.loads(result.stdout)["entries"]]


def test_only_missing_names_are_asked_for_in_batches_and_only_once(run, scryfall, no_rate_limit):
    new = [f"Moss Hart {chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(80)]
    scryfall.cards = [creature(name) for name in new]
    deck = write("deck.txt", "".join(f"1 {name}\n" for name in ["Opt", "No Such Elk", *new]))
    for _ in range(2):
        assert found(run("deck", deck, "--json")) == ["Opt", None, *new]
        assert [len(request["names"]) for request in scryfall.requests] == [75, 6]
    assert len(no_rate_limit) == 2


def test_a_missing_face_is_fetched_by_the_front_name(run, scryfall):
    stomp = {
        "name": "Stomp",
        "type_line": "Instant — Adventure",
        "mana_cost": "{1}{R}",
        "oracle_text": "Tap target Elk.",
    }
    faces = [creature("Bonecrusher Giant"), stomp]
    scryfall.cards = [{"name": "Bonecrusher Giant // Stomp", "layout": "adventure", "card_faces": faces}]
    [row] = json.loads(run("stats", write("deck.txt", "1 Bonecrusher Giant // Stomp"), "--json").stdout)
    assert scryfall.requests[0]["names"] == ["Bonecrusher Giant"]
    assert (row["faces"][1]["spell_range"], row["faces"][1]["targeted"]) == (2, True)


@pytest.mark.parametrize(("faults", "pauses"), [([429], [30]), ([503, 503], [0.5, 1])])
def test_it_waits_and_tries_again(run, scryfall, waits, faults, pauses):
    scryfall.cards, scryfall.faults = [creature("Moss Hart")], faults
    assert found(run("deck", write("deck.txt", "1 Moss Hart"), "--json")) == ["Moss Hart"]
    assert waits == pauses


@pytest.mark.parametrize(("told", "pause"), [("1", 30), ("0", 30), ("soon", 30), ("45", 45)])
def test_a_429_costs_thirty_seconds_at_least(run, scryfall, waits, told, pause):
    scryfall.faults, scryfall.retry_after = [429] * 9, told
    result = run("deck", write("deck.txt", "1 Moss Hart"))
    assert (waits, len(scryfall.requests)) == ([pause], 2)
    assert 'HTTP 429: "It failed."' in result.stderr


def test_the_next_build_sits_out_what_is_left_of_a_429(run, scryfall, waits):
    scryfall.cards, scryfall.faults = [creature("Moss Hart")], [429, 429]
    deck = write("deck.txt", "1 Moss Hart")
    assert [found(run("deck", deck, "--json")) for _ in range(2)] == [[None], ["Moss Hart"]]
    assert waits == [30, 30]


def test_a_long_pause_is_neither_sat_through_nor_broken(run, scryfall, waits):
    scryfall.faults, scryfall.retry_after = [429], "600"
    assert "It failed." in run("cards", "sync").stderr
    assert "600 s are left" in run("cards", "sync").stderr
    assert (waits, len(scryfall.requests)) == ([], 1)


def test_a_request_uses_the_systems_certificates_and_changes_nothing_global(run, scryfall, monkeypatch):
    def global_state():
        return socket.getdefaulttimeout(), ssl.SSLContext, ScrythonRequestHandler._user_agent

    def watched(request, **options):
        seen.append((type(options["context"]), global_state()))
        return urlopen(request, **options)

    seen, before, urlopen = [], global_state(), adapter.urlopen
    monkeypatch.setattr(adapter, "urlopen", watched)
    scryfall.cards = [creature("Moss Hart")]
    assert run("cards", "sync").exit_code == 0
    assert seen == [(truststore.SSLContext, before)] * 2


@pytest.mark.parametrize(
    ("fault", "tries"),
    [(400, 1), (404, 1), (429, 2), (503, 3), ("hang", 1), (b"<html>", 1), (b"[1]", 1), (b'{"object": "error"}', 1)],
)
def test_it_gives_up_says_so_once_and_goes_on(run, scryfall, waits, monkeypatch, fault, tries):
    monkeypatch.setattr(adapter, "TIMEOUT", 0.5 if fault == "hang" else 8)
    scryfall.faults = [fault] * 9
    result = run("stats", write("deck.txt", "1 Bonecrusher Giant\n1 A-Lightning Bolt"))
    assert result.exit_code == 0 and result.stderr.count("Scryfall is not available") == 1
    assert len(scryfall.requests) == tries
    assert Store().recent_misses() == set()


def test_with_no_network_it_goes_on(run, scryfall):
    scryfall.__exit__()
    result = run("stats", write("deck.txt", "1 Bonecrusher Giant"))
    assert result.exit_code == 0 and "no connection" in result.stderr


def test_offline_asks_nothing(run, scryfall):
    assert run("deck", write("deck.txt", "1 Moss Hart"), "--offline").exit_code == 1
    assert run("cards", "sync", "--offline").exit_code == 1
    assert scryfall.requests == []


@pytest.mark.parametrize("faults", [[None, "cut"], [None, 404], [503] * 3, [None, "hang"]])
def test_a_failed_sync_leaves_the_old_store_whole(run, scryfall, waits, monkeypatch, faults):
    scryfall.cards = [creature(f"Elk {number}") for number in range(500)]
    assert "Stored 500 cards" in run("cards", "sync").stderr
    before = Store().path.read_bytes()
    monkeypatch.setattr(adapter, "TIMEOUT", 0.5)
    scryfall.cards, scryfall.faults = [creature(f"Boar {number}") for number in range(500)], faults
    assert run("cards", "sync").exit_code == 1
    assert Store().path.read_bytes() == before
