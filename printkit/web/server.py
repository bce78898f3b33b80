"""Serving the page to this computer alone."""

import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask
from msgspec import Struct
from waitress.server import create_server
from waitress.wasyncore import close_all

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.pipeline.loading import is_starter, kit_path
from printkit.reading.files import Files
from printkit.web.app import create_app
from printkit.web.kit_folder import KitFolder
from printkit.web.new_kits import start_kit
from printkit.web.origin_checks import LOOPBACK

_USUAL_PORT = 8642
_OWN_FOLDER = "my-kit"


class RunningPage(Struct, frozen=True):
    """The running web server: the folder that it serves, and its address."""

    folder: Path
    address: str
    # Blocks until Ctrl-C.
    wait: Callable[[], None]


@contextmanager
def serving(kit: str | None, here: Path, port: int | None, offline: bool = False) -> Iterator[RunningPage]:
    """Serves the page in a thread for the whole block, since opening a browser may not return until it is closed."""
    folder, first_kit = _chosen(kit, here.resolve())
    app = create_app(folder, first_kit, offline)
    # A queue is usual: the page asks for several things at once, and builds take turns.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server = _listening(app, port, channels)
    loop = threading.Thread(target=server.run, daemon=True)
    loop.start()
    try:
        yield RunningPage(folder, f"http://{LOOPBACK}:{server.effective_port}/", _wait)
    finally:
        # Requests in hand finish first. The sockets are closed by the thread that is watching them.
        server.task_dispatcher.shutdown()
        with app.extensions["session"].working():
            # A loop that is already awake may close the trigger before it is pulled.
            with suppress(OSError):
                server.trigger.pull_trigger(partial(close_all, channels))
            loop.join()


def _wait() -> None:
    with suppress(KeyboardInterrupt):
        while not threading.Event().wait(1):
            pass


def _listening(app: Flask, port: int | None, channels: dict[int, Any]) -> Any:
    largest = 2 * limits.UPLOAD_BYTES

    def listen(port: int) -> Any:
        # waitress binds with SO_REUSEADDR, which on Windows takes a port even if it is in use. This bind does not.
        socket.create_server((LOOPBACK, port)).close()
        return create_server(app, channels, host=LOOPBACK, port=port, threads=8, max_request_body_size=largest)

    if port is None:
        # The same address each time keeps an open page working after a restart.
        with suppress(OSError):
            return listen(_USUAL_PORT)
    try:
        return listen(port or 0)
    except OSError as error:
        raise PrintkitError(f"Cannot use port {port}: {error.strerror}. Choose another, or give none.") from error


def _chosen(kit: str | None, here: Path) -> tuple[Path, str]:
    """The folder, and the kit to open first."""
    usual = here if KitFolder(here).kits() else (here / _OWN_FOLDER).resolve()
    if kit is None:
        return usual, ""
    if (here / kit).is_dir():
        return (here / kit).resolve(), ""
    path = (here / kit_path(kit, Files())).resolve()
    if is_starter(path):
        return usual, path.name if (usual / path.name).is_file() else start_kit(KitFolder(usual), path.stem).name
    Files().read(path, limits.KIT_BYTES)
    if path.suffix.lower() != ".toml":
        raise PrintkitError('This is not a kit file (.toml). Run "printkit web" alone, and drop it on the page.', path)
    return path.parent, path.name
