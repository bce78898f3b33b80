"""Where printkit's files are, and how a user's file becomes text."""

import io
import os
import re
import sys
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, cast

from printkit.common import limits
from printkit.common.report import PrintkitError, did_you_mean

TEMPLATES = Path(import_module("printkit.templates").__path__[0])
STDIN = Path("-")

# Colour codes, controls, zero-width marks and direction overrides: unprintable, and unsafe in XML or a terminal.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
    # Joiners spell Persian and make emoji, and mean nothing beside a Latin letter or a space.
    r"|(?<![^\x00-\u024f])[\u200c\u200d]+|[\u200c\u200d]+(?![^\x00-\u024f])|(?<![^A-Za-z ])\ufe0f"
)
# The memory that tomllib takes for a dotted key grows with the square of its parts.
_LONG_KEY = re.compile(rf"(?:\.[\w-]++){{{limits.KEY_DEPTH}}} *[=\]]")


class DecodedText(NamedTuple):
    text: str
    encoding: str


def home() -> Path:
    """The folder of the card store and the printer profiles."""
    if chosen := os.environ.get("PRINTKIT_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("printkit", appauthor=False)


def visible(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def unreadable(path: Path, error: OSError) -> PrintkitError:
    if isinstance(error, FileNotFoundError):
        near = did_you_mean(path.name, (other.name for other in path.parent.glob("*")))
        return PrintkitError(f"No such file.{near or ' Check its name and folder.'}", path)
    return PrintkitError(f"Cannot read this file: {error.strerror or error}.", path)


class Files:
    """The source of every file that a build reads. It records each path that was asked for, found or not."""

    def __init__(self, held: Mapping[Path, bytes] | None = None) -> None:
        """`held` are files in memory, which stand in for any of the same path on disk."""
        self._held = dict(held or {})
        self.asked: dict[Path, None] = {}

    def is_file(self, path: Path) -> bool:
        self.asked[path] = None
        try:
            return path in self._held or path.is_file()
        except OSError as error:
            raise unreadable(path, error) from error

    @contextmanager
    def open(self, path: Path) -> Iterator[io.BufferedReader]:
        """Open a held file, standard input or a file on disk, for reading bytes. Raises OSError."""
        self.asked[path] = None
        if path in self._held:
            yield io.BufferedReader(io.BytesIO(self._held[path]))
        elif path == STDIN:
            yield cast(io.BufferedReader, sys.stdin.buffer)
        else:
            with path.open("rb") as file:
                yield file

    def read(self, path: Path, limit: int) -> bytes:
        try:
            with self.open(path) as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise unreadable(path, error) from error
        if len(data) > limit:
            raise PrintkitError(f"The file size limit is {limit // limits.MIB} MiB. Is this the right file?", path)
        return data


def decoded(data: bytes, path: Path) -> DecodedText:
    """The file's text, with every line ending in a plain newline."""
    encoding = "utf-8" if path.is_relative_to(TEMPLATES) else _encoding_of_users_file(data, path)
    text = data.decode(encoding, "replace")
    if text.startswith("{\\rtf"):
        raise PrintkitError(
            "This is rich text (RTF). Save it as plain text: in TextEdit, choose Format > Make Plain Text.", path
        )
    text = visible(re.sub("\r\r?\n|\r", "\n", text)).replace("\xa0", " ")
    # A list copied out of a chat comes between Markdown code fences.
    text = re.sub(r"(?m)^```\w*$", "", text)
    if text.count("\n") > limits.ROWS:
        raise too_many_rows(path)
    return DecodedText(text, encoding)


def with_line_ends_of(before: bytes, text: str) -> bytes:
    """`text` encoded as UTF-8, with the line endings of the file's earlier contents, `before`."""
    return (text.replace("\n", "\r\n") if b"\r\n" in before else text).encode()


def _encoding_of_users_file(data: bytes, path: Path) -> str:
    import chardet

    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise PrintkitError("This is not a text file. Export or save it as plain text or CSV, in UTF-8.", path)
    return found["encoding"]


def too_many_rows(path: Path) -> PrintkitError:
    return PrintkitError(f"The limit is {limits.ROWS:,} rows in a file. Split it, or leave some out.", path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    too_deep = PrintkitError(f"Its keys or brackets nest too deeply: the limit is {limits.KEY_DEPTH}.", path)
    if _LONG_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else None
        written = text.split("\n")[line - 1] if line else ""
        if re.search("[“”‘’]", written):
            remedy = 'Use straight quotes ("), not curly ones.'
        elif "\\" in written:
            remedy = "Write paths with / instead of \\."
        else:
            remedy = 'Each line is key = value, and text needs quotes: square = "3in".'
        raise PrintkitError(f"This is not valid TOML: {error}. {remedy}", path, line) from error
    if nests_too_deeply(data):
        raise too_deep
    return data


def nests_too_deeply(data: object) -> bool:
    level = [data]
    for _ in range(limits.KEY_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = list(chain.from_iterable(inner))
    return any(isinstance(each, dict | list) for each in level)


def template_data(name: str) -> dict[str, Any]:
    """The parsed contents of one of printkit's own TOML files in templates/."""
    return tomllib.loads((TEMPLATES / name).read_text(encoding="utf-8"))


def path_from(folder: Path, file: Path) -> str:
    """The path of `file` relative to `folder`. A link is not followed, so it still leads to the latest list."""
    try:
        return Path(os.path.relpath(file.parent.resolve() / file.name, folder.resolve())).as_posix()
    except ValueError:
        # The file and the folder are on different drives.
        return file.resolve().as_posix()
