"""The line that each key of a TOML file is on, for messages."""

from collections.abc import Iterator

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Item, Table

_Key = tuple[str | int, ...]
_MARK = "\x00"


def key_lines(text: str) -> dict[_Key, int]:
    """Each key's line number. tomlkit keeps no positions, so each item is marked and then found in the written text."""
    try:
        document = tomlkit.parse(text)
    except TOMLKitError:
        return {}
    items = list(_items(document, ()))
    for number, (_, item) in enumerate(items):
        item.trivia.indent += f"{_MARK}{number}{_MARK}"
    lines: dict[_Key, int] = {}
    for line, written in enumerate(document.as_string().split("\n"), 1):
        for mark in written.split(_MARK)[1::2]:
            key = items[int(mark)][0]
            for length in range(1, len(key) + 1):
                lines.setdefault(key[:length], line)
    return lines


def _items(container: Container, above: _Key) -> Iterator[tuple[_Key, Item]]:
    for name, item in container.body:
        if name is None:
            continue
        key = (*above, name.key)
        tables = [((*key, at), each) for at, each in enumerate(item.body)] if isinstance(item, AoT) else [(key, item)]
        for place, each in tables:
            yield place, each
            if isinstance(each, Table):
                yield from _items(each.value, place)
