import ipaddress
import json
import os
import shlex
import socket
from collections import Counter
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from fake_scryfall import FakeScryfall
from hypothesis import HealthCheck, settings
from support import Kit, write

import printkit
from printkit.cli import main
from printkit.pipeline import loading

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_make_parametrize_id(val, argname):
    """Every worker must give a test the same name, and a spreadsheet's or an archive's bytes hold the time."""
    if isinstance(val, bytes):
        return argname
    return ascii(val[-40:])[1:-1] if isinstance(val, str) and len(val) > 40 else None


def is_loopback(host):
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@pytest.fixture(scope="session", autouse=True)
def loopback_only(tmp_path_factory):
    """No test may reach another machine, or the user's own store."""
    given = os.environ.get("PRINTKIT_SCRYFALL_URL")
    if given and not is_loopback(urlsplit(given).hostname):
        pytest.exit("PRINTKIT_SCRYFALL_URL must be a loopback address.", 2)
    look_up = socket.getaddrinfo

    def guarded(host, *rest, **named):
        if not is_loopback(host):
            pytest.fail(f"A test tried to reach {host}.")
        return look_up(host, *rest, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", guarded)
        patch.setenv("PRINTKIT_OFFLINE", "1")
        patch.setenv("PRINTKIT_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("no_proxy", "*")
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session", autouse=True)
def same_lots():
    """Lots that would be fresh are the same in every run, so that a test's outcome is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "fresh_seed", lambda: 1)
        yield


@pytest.fixture
def run():
    return lambda *words, input=None: CliRunner().invoke(main, list(map(str, words)), input, catch_exceptions=False)


@pytest.fixture
def do(run):
    """Runs commands that must work, and returns what the last one said."""

    def each(*lines):
        for line in lines:
            result = run(*shlex.split(line), *(["--format", "pdf"] if line.startswith("build") else []))
            assert result.exit_code == 0, (line, result.output)
        return " ".join(result.output.split())

    return each


@pytest.fixture
def read(run):
    """What `printkit deck` reads from a file that has no faults, as copies by section and card."""

    def sections(content, name="deck.txt"):
        result = run("deck", write(name, content), "--json")
        assert result.exit_code == 0, result.stderr
        found = Counter()
        for entry in json.loads(result.stdout)["entries"]:
            found[entry["section"], entry["card"]] += entry["count"]
        return found

    return sections


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """A starter's whole kit, built once."""
    kits = {}

    def built(name):
        if name not in kits:
            kits[name] = Kit(printkit.build(name, tmp_path_factory.mktemp(name)))
        return kits[name]

    return built


@pytest.fixture
def scryfall(monkeypatch):
    with FakeScryfall() as server:
        monkeypatch.delenv("PRINTKIT_OFFLINE")
        monkeypatch.setenv("PRINTKIT_SCRYFALL_URL", server.address)
        yield server
