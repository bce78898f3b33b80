"""A real HTTP server on loopback that behaves as Scryfall is documented to. Its cards are invented."""

import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from fake_pictures import picture


def creature(name, cost="{1}{G}", power="2", text="", **more):
    fields = {"type_line": "Creature — Beast", "mana_cost": cost, "power": power, "toughness": "2", "oracle_text": text}
    return {"object": "card", "layout": "normal", "name": name, **fields, **more}


def json_lines(cards):
    return "\n".join(map(json.dumps, cards)).encode()


class FakeScryfall(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.cards = []
        # What goes wrong with each of the next requests.
        self.faults = []
        # By a picture's path, what goes wrong with it: a status, a body, "hang", or an address to redirect to.
        self.picture_faults = {}
        self.retry_after = None
        self.requests = []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        self.do_GET()

    def do_GET(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        identifiers = body.get("identifiers", [])
        names = [identifier.get("name") for identifier in identifiers]
        server.requests.append({"path": self.path, "names": names, "time": time.monotonic()})
        fault = server.faults.pop(0) if server.faults else server.picture_faults.get(self.path)
        if not self.headers.get("User-Agent", "").startswith("printkit/") or not self.headers.get("Accept"):
            fault = 400
        if fault == "hang":
            server.closing.wait(20)
        elif isinstance(fault, bytes):
            self.reply(200, fault)
        elif fault == 503:
            self.reply(503, b"<html>Down for maintenance</html>", "text/html")
        elif isinstance(fault, int) or len(names) > 75:
            self.error(fault or 422)
        elif self.path == "/cards/collection":
            self.collection(identifiers)
        elif self.path.startswith("/cards/search"):
            name = parse_qs(urlsplit(self.path).query)["q"][0].split('"')[1]
            self.reply(200, {"object": "list", "has_more": False, "data": list(self.matches({"name": name}))})
        elif isinstance(fault, str) and fault.startswith("http"):
            self.send_response(302)
            self.send_header("Location", fault)
            self.end_headers()
        elif self.path.startswith("/pictures/"):
            self.reply(200, picture(self.path), "image/jpeg", cut_off=fault == "cut")
        elif self.path.startswith("/bulk-data/"):
            self.reply(200, {"object": "bulk_data", "jsonl_download_uri": f"{server.address}/oracle.jsonl.gz"})
        elif self.path == "/oracle.jsonl.gz":
            self.reply(200, gzip.compress(json_lines(server.cards)), "application/gzip", cut_off=fault == "cut")
        else:
            self.error(404)

    def collection(self, identifiers):
        answers = [(each, next(self.matches(each), None)) for each in reversed(identifiers)]
        found, missed = [card for _, card in answers if card], [each for each, card in answers if not card]
        self.reply(200, {"object": "list", "data": found, "not_found": missed})

    def matches(self, identifier):
        for card in self.server.cards:
            names = [face["name"].lower() for face in card.get("card_faces", [card])]
            others = (card.get(key) == value for key, value in identifier.items() if key != "name")
            if identifier.get("name", names[0]).lower() in names and all(others):
                yield card

    def error(self, status):
        self.reply(status, {"object": "error", "status": status, "code": "error", "details": "It failed."})

    def reply(self, status, content, kind="application/json", cut_off=False):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        if status == 429 and self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()
        self.wfile.write(data[: len(data) // 2] if cut_off else data)
