"""Changing a kit file's keys while keeping its comments and layout."""

import re
import tomllib
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from printkit.common.report import PrintkitError
from printkit.kit.toml_file import Key, as_written, dotted, value_at


def edited(text: str, key: Key, value: object) -> str:
    """The TOML text with `key` set to `value`, or removed if that is None. An index just past a list's end appends."""
    if value is not None and text and not text.endswith("\n"):
        # tomlkit would put a new key on the same line as a table's heading that ends the file.
        text += "\n"
    try:
        document = tomlkit.parse(text)
        if value is not None:
            _set(document, key, value)
            after = _clear_of_next_table(text, document.as_string())
            # Parse the result, so that invalid TOML is never saved.
            tomllib.loads(after)
            return after
        if (old := value_at(document, key)) is None:
            return text
        if isinstance(old, str) and "\n" in old:
            # Empty a multi-line string first, so that a "#" inside it is not kept as a comment.
            return edited(edited(text, key, ""), key, None)
        _remove(document, key)
        return _with_comments_of(text, document.as_string())
    except (TOMLKitError, TypeError, ValueError, LookupError, AttributeError) as error:
        raise PrintkitError(f"Cannot change {dotted(key)} as the kit file has it. Edit the file itself.") from error


def _set(within: Any, key: Key, value: object) -> None:
    first, rest = key[0], key[1:]
    if isinstance(first, int):
        if first == len(within):
            within.append(_new_item(within, rest, value))
        place: str | int = first
    else:
        place = as_written(within, first)
        if rest and place not in within:
            within[place] = _holder(rest)
        elif rest and isinstance(rest[0], int) and not isinstance(within[place], list):
            # A lone value stands for a list of one.
            within[place] = [within[place].unwrap()]
    if rest:
        _set(within[place], rest, value)
    else:
        within[place] = _lines(value) if isinstance(value, str) and "\n" in value else value


def _lines(value: str) -> object:
    """A multi-line TOML string that starts below its opening quotes, so that a map's rows all line up."""
    written = tomlkit.string(value, multiline=True).as_string()
    return tomlkit.value(written if value.startswith("\n") else written.replace('"""', '"""\n', 1))


def _clear_of_next_table(before: str, after: str) -> str:
    """Move a new key above the comment that heads the next table. tomlkit puts it between the comment and the table."""
    for heading in re.finditer(r"(?m)^\n(#.*\n)+(?=\[)", before):
        head, tail = before[: heading.end()], before[heading.end() :]
        added = after.removeprefix(head).removesuffix(tail)
        if after == head + added + tail and not added.lstrip().startswith("["):
            moved = before[: heading.start()] + added + before[heading.start() :]
            return moved if tomllib.loads(moved) == tomllib.loads(after) else after
    return after


def _holder(rest: Key) -> object:
    if isinstance(rest[0], str):
        return {}
    return tomlkit.aot() if rest[1:] else []


def _new_item(items: object, rest: Key, value: object) -> object:
    if not rest:
        return value
    # Without a blank line, tomlkit would run the new table into the one after it.
    return tomlkit.table().add(str(rest[0]), value).add(tomlkit.nl()) if isinstance(items, AoT) else {}


def _remove(document: Any, key: Key) -> None:
    within, last = value_at(document, key[:-1]), key[-1]
    if isinstance(last, str):
        del within[as_written(within, last)]
    elif isinstance(within, list) and len(within) > 1:
        del within[last]
    else:
        _remove(document, key[:-1])


def _with_comments_of(before: str, after: str) -> str:
    """Restore the comments that tomlkit drops with a removed key. A key on a comment's line is commented out."""
    old, new = before.split("\n"), after.split("\n")
    lines = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "delete":
            commented = [line for line in old[start:end] if "#" in line]
            lines += [line if line.lstrip().startswith("#") else f"# {line}" for line in commented]
        lines += new[new_start:new_end]
    restored = "\n".join(lines)
    return restored if tomllib.loads(restored) == tomllib.loads(after) else after
