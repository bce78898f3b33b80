"""One value of a TOML file, read as the type that its key has."""

import re
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta

from printkit.common.report import listed
from printkit.kit.lengths import INCH, Length, TableSize, parse_length, parse_sides
from printkit.reading.files import one_line, visible

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class WrongValue(Exception):
    """A value of the wrong type or out of range. The message says what was expected."""


def is_on(written: str) -> bool:
    return _SWITCH.get(written.strip().lower(), False)


def simple_value(kind: Any, meta: Meta, value: object) -> object:
    text = one_line(str(value))
    if kind is Length:
        low, high = (meta.extra or {})["low"], (meta.extra or {})["high"]
        try:
            points = parse_length(text)
        except ValueError:
            raise WrongValue('a length with its unit (in, mm, cm or pt), such as "3in" or "75mm"') from None
        if not parse_length(low) - 1e-6 <= points <= parse_length(high) + 1e-6:
            raise WrongValue(f"a length within the limits of {low} to {high}")
        return points
    if kind is TableSize:
        try:
            size = TableSize(*parse_sides(text))
        except ValueError:
            size = TableSize(0, 0)
        if size.short < 12 * INCH or size.long > 40 * 12 * INCH:
            raise WrongValue('a width and length with their unit, from 1 to 40 ft, such as "90x140cm" or "3x5ft"')
        return size
    if kind is bool:
        if text.lower() not in _SWITCH:
            raise WrongValue("true or false")
        return _SWITCH[text.lower()]
    if get_origin(kind) is Literal:
        if text.lower() not in get_args(kind):
            raise WrongValue(listed((f'"{choice}"' for choice in get_args(kind)), "or"))
        return text.lower()
    if kind is str:
        if isinstance(value, bool | list | dict):
            raise WrongValue("text in quotes")
        if len(text) > (meta.max_length or len(text)):
            raise WrongValue(f"text within the limit of {meta.max_length} characters")
        if meta.pattern and not re.search(meta.pattern, text):
            raise WrongValue((meta.extra or {})["expected"])
        return visible(str(value)).replace("\t", " ") if "lines" in (meta.extra or {}) else text
    try:
        return msgspec.convert(text if isinstance(value, str) else value, Annotated[kind, meta], strict=False)
    except msgspec.ValidationError:
        within = "" if meta.le is None else f" within the limits of {meta.ge} to {meta.le}"
        raise WrongValue(f"a whole number{within}" if kind is int else f"a number{within}") from None
