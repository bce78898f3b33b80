"""Who may use the server, and what it may touch."""

import gc
import io
import json
import mimetypes
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from support import ON_WINDOWS, needs_links, players, snapshot, write

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.reading.files import TEMPLATES
from printkit.variants import STARTERS
from printkit.web.app import create_app
from printkit.web.kit_folder import version_of
from printkit.web.server import serving

KIT = 'variant = "tactics"\n[map]\ncolumns = 6\nrows = 6\nsquare = "1in"\n'
DECK_KEY = ["players", 0, "deck"]


def seen():
    return {path.name: version_of(path.read_bytes()) for path in Path("kits").glob("*.*")}


def upload(client, name, data):
    about = json.dumps({"key": DECK_KEY, "seen": seen()})
    return client.post("/kits/kit.toml/uploaded", data={"about": about, "file": (io.BytesIO(data), name)})


def typed(client, text):
    return client.post("/kits/kit.toml/typed", json={"key": DECK_KEY, "text": text, "name": "Ann", "seen": seen()})


def test_the_command_prints_its_address_alone_and_stops_cleanly():
    command = [sys.executable, "-m", "printkit", "web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            assert b"Choose a game" in urllib.request.urlopen(address).read()
        finally:
            server.terminate()
        assert server.stdout.read() == ""
        # Windows ends a process without telling it.
        assert server.wait() == 0 or ON_WINDOWS
    assert snapshot(".") == {}


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("web", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.exit_code, "Cannot use port" in result.stderr) == (1, True)


def test_other_commands_do_not_load_it():
    code = "import sys, printkit.cli, printkit.publish.actions.build; print({'flask', 'waitress'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_another_host_is_refused(client):
    assert client.get("/games", headers={"Host": "printkit.example"}).status_code == 400
    assert client.get("/static/page.css", headers={"Host": "printkit.example"}).status_code == 400


@pytest.mark.parametrize("origin", ["http://printkit.example", "http://localhost:81", "null", ""])
def test_changes_come_only_from_its_own_page(client, origin):
    client.environ_base["HTTP_ORIGIN"] = origin
    assert client.post("/kits", json={"starter": "zones"}).status_code == 403
    assert snapshot("kits") == {}


def test_another_site_may_link_to_it_but_not_embed_it(client):
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert client.get("/games", headers=elsewhere | {"Sec-Fetch-Dest": "document"}).status_code == 200
    assert client.get("/games", headers=elsewhere | {"Sec-Fetch-Dest": "image"}).status_code == 403


@pytest.mark.parametrize("name", ["../out.txt", "..\\..\\out.txt", "/out.txt", ".hidden", "..", "NUL.txt", "kit.toml"])
def test_an_upload_lands_in_the_folder_whatever_it_is_called(client, name):
    write("kits/kit.toml", KIT + players("Ann", "Bo"))
    saved = upload(client, name, b"4 Shock\n").json["file"]
    assert sorted(snapshot(".")) == sorted(["kits/kit.toml", f"kits/{saved}"])
    assert saved[0] not in ".N"


def test_an_upload_past_the_limit_is_refused(client):
    write("kits/kit.toml", KIT + players("Ann", "Bo"))
    client.application.config["MAX_CONTENT_LENGTH"] = 1000
    answer = upload(client, "a.txt", b"4 Shock\n" * 1000)
    assert (answer.status_code, f"{limits.UPLOAD_BYTES >> 20} MiB" in answer.text) == (413, True)


@needs_links
@pytest.mark.parametrize("named", ["../diary.txt", "{here}/diary.txt", "link.txt", ".diary.txt"])
def test_a_kit_cannot_read_or_write_outside_its_folder(client, named):
    for path in ("diary.txt", "kits/.diary.txt"):
        write(path, "4 Shock\n1 Dear diary\n")
    Path("kits/link.txt").symlink_to("../diary.txt")
    write("kits/kit.toml", KIT + players("Ann", "Bo", deck=[named.format(here=Path.cwd()), ""]))
    shown = "".join(client.get(f"/kits/kit.toml/{screen}").text for screen in ("", "preview", "totals"))
    assert ("Dear diary" in shown, "Copy it in" in shown) == (False, True)
    assert client.post("/kits/kit.toml/build", json={}).status_code == 422
    assert typed(client, "4 Giant Growth").json["file"] == "ann.txt"
    assert Path("diary.txt").read_text() == Path("kits/.diary.txt").read_text() == "4 Shock\n1 Dear diary\n"


@needs_links
def test_an_output_folder_that_leads_elsewhere_is_refused(client):
    write("kits/kit.toml", KIT)
    Path("elsewhere").mkdir()
    Path("kits/output").symlink_to("../elsewhere")
    assert client.post("/kits/kit.toml/build", json={}).status_code == 422
    assert snapshot("elsewhere") == {}


def test_only_what_a_build_wrote_is_served(client):
    write("kits/kit.toml", KIT)
    address = client.post("/kits/kit.toml/build", json={"file": "mat.pdf", "only": ["mat"]}).json["download"]
    assert client.get(address).data.startswith(b"%PDF")
    write("kits/output/kit/mine.txt", "mine")
    for file in ("mine.txt", "../../kit.toml", "%2e%2e/%2e%2e/kit.toml"):
        assert client.get(f"/kits/kit.toml/output/{file}").status_code == 404


def test_a_brought_kit_replaces_no_file(client):
    def bring(deck):
        kit = (KIT + players("Ann", "Bo", deck=["a.txt", ""])).encode()
        return client.post("/kits/brought", data={"file": [(io.BytesIO(kit), "k.toml"), (io.BytesIO(deck), "a.txt")]})

    assert bring(b"4 Shock").json == {"go": "/kits/k.toml/"}
    before = snapshot("kits")
    assert bring(b"4 Giant Growth").json == {"go": "/kits/k-2.toml/"}
    assert before.items() <= snapshot("kits").items()


def test_typing_in_a_shared_deck_leaves_the_other_players_alone(client):
    write("kits/a.txt", "4 Shock\r\n")
    write("kits/kit.toml", (KIT + players("Ann", "Bo", deck=["a.txt", "a.txt"])).replace("\n", "\r\n"))
    assert typed(client, "4 Giant Growth\n").json["file"] == "ann.txt"
    assert Path("kits/a.txt").read_bytes() == b"4 Shock\r\n"
    assert b'deck = "ann.txt"\r\n' in Path("kits/kit.toml").read_bytes()


@pytest.mark.parametrize("starter", STARTERS)
def test_every_game_starts_and_shows_its_pages(client, starter):
    assert f"/static/games/{starter}.webp" in client.get("/").text
    assert client.get(f"/static/games/{starter}.webp").status_code == 200
    address = client.post("/kits", json={"starter": starter}).json["go"]
    if Path("kits/players.txt").exists():
        write("kits/players.txt", "Ann\nBo\nCy\nDee\n")
    assert client.get(address, follow_redirects=True).status_code == 200
    totals = client.get(f"/kits/{starter}.toml/totals").text
    assert ("to play tonight" in totals, 'class="problem"' in totals) == (True, False)


def test_edits_leave_nothing_behind_in_memory(client):
    write("kits/kit.toml", KIT + players("Ann", "Bo"))

    def objects_after(edits):
        for copies in edits:
            typed(client, f"{copies} Serra Angel\n")
            assert f"{copies} cards" in client.get("/kits/kit.toml/preview?part=cards").text
        return len(gc.get_objects())

    # As in the program, which seldom looks for cycles by itself.
    gc.disable()
    try:
        early = objects_after(range(2, 6))
        assert objects_after(range(6, 26)) - early < 200
    finally:
        gc.enable()


def test_scripts_keep_their_type_whatever_the_system_says():
    mimetypes.add_type("text/plain", ".js")
    script = next((TEMPLATES / "web/static").glob("*.js")).name
    assert create_app(Path()).test_client().get(f"/static/{script}").mimetype == "text/javascript"


def test_a_second_server_cannot_take_the_same_port():
    with serving(None, Path(), 0) as first:
        port = urlsplit(first.address).port
        with pytest.raises(PrintkitError, match="Cannot use port"), serving(None, Path(), port):
            pass
