"""TOML into typed tables. Every fault is reported at once, with its key, its value and what was expected."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from msgspec import Meta, structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Report, did_you_mean, listed
from printkit.kit.model import TomlTable
from printkit.kit.value_parsing import WrongValue, simple_value
from printkit.reading.files import Files, decoded, one_line, parse_toml

T = TypeVar("T", bound=TomlTable)
Key = tuple[str | int, ...]


def plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def value_at(data: Any, key: Key) -> Any:
    """The value at `key` in parsed TOML, or None if it is absent. Keys are matched by their `plain_key`."""
    for part in key:
        if isinstance(part, int):
            items = data if isinstance(data, list) else [data]
            data = items[part] if 0 <= part < len(items) else None
        else:
            data = data.get(as_written(data, part)) if isinstance(data, Mapping) else None
    return data


def as_written(table: Mapping[str, Any], name: str) -> str:
    return next((written for written in table if plain_key(written) == plain_key(name)), name)


def _plain_part(part: str | int) -> str | int:
    return part if isinstance(part, int) else plain_key(part)


def dotted(key: Key) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key).lstrip(".")


class TomlFile:
    """One TOML file, which can say on what line a key stands."""

    def __init__(self, path: Path, files: Files, report: Report) -> None:
        self.path, self.report = path, report
        self.text = decoded(files.read(path, limits.KIT_BYTES), path).text
        self.data = parse_toml(self.text, path)
        self.overridden: set[Key] = set()
        # Names the other variants that take a key which is unknown here. Such a key gets a note, not a problem.
        self.owners_of: Callable[[Key], str] = lambda key: ""

    def override(self, settings: Mapping[str, object]) -> None:
        """Set keys such as "map.square", as the command line does."""
        for name, value in settings.items():
            *tables, last = key = tuple(name.split("."))
            table = self.data
            for part in tables:
                found = table.setdefault(as_written(table, part), {})
                table = found if isinstance(found, dict) else {}
            table[as_written(table, last)] = value
            self.overridden.add(key)

    def gives(self, key: tuple[str, ...]) -> bool:
        """Whether the file or the command line sets this key, even to its default."""
        return value_at(self.data, key) is not None

    def problem(self, key: Key, message: str) -> None:
        if self._is_overridden(key):
            self.report.problem(message)
        else:
            self.report.problem(message, self.path, self.line(key))
        self.report.stop_if_too_many_problems(self.path)

    def _is_overridden(self, key: Key) -> bool:
        """An item of a list is overridden with its list."""
        return key in self.overridden or (bool(key) and isinstance(key[-1], int) and key[:-1] in self.overridden)

    def line(self, key: Key) -> int | None:
        key = tuple(map(_plain_part, key))
        return next((self._lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self._lines), None)

    def convert(self, kind: type[T]) -> T:
        """The whole file as a `kind`. A faulty value is reported and takes its default, so that checking can go on."""
        table = self.table(kind, self.data, ())
        if table is None:
            raise PrintkitError(self.report.problems)
        return table

    def table(self, kind: type[T], data: Mapping[str, Any], key: Key) -> T | None:
        fields = {field.name: field for field in structs.fields(kind)}
        values, given = {}, set()
        for written, value in data.items():
            name = plain_key(written)
            if name not in fields and (owners := self.owners_of((*key, name))):
                message = f"{dotted((*key, name))} is a key of {owners}, and does nothing here."
                self.report.note(message, self.path, self.line((*key, name)))
            elif name not in fields:
                self.problem((*key, written), f"Unknown key {dotted((*key, written))}.{_nearest(name, kind)}")
            elif name in given:
                self.problem((*key, name), f"{dotted((*key, name))} is given twice. Keep one.")
            elif (converted := self._checked(fields[name].type, value, (*key, name))) is not None:
                values[name] = converted
            given.add(name)
        lacking = [name for name, field in fields.items() if field.required and name not in values]
        for name in lacking:
            if name not in given:
                self.problem(key, f"{dotted((*key, name))} is missing. {unwrap(fields[name].type)[1].description}")
        return None if lacking else kind(**values)

    def _checked(self, annotation: Any, value: object, key: Key) -> Any:
        try:
            return self._value(annotation, value, key)
        except WrongValue as expected:
            import json

            shown = json.dumps(value, ensure_ascii=False, default=str)
            self.problem(key, f"{dotted(key)} = {shown if len(shown) < 90 else shown[:90] + '…'}: expected {expected}.")
            return None

    def _value(self, annotation: Any, value: object, key: Key) -> Any:
        kind, meta = unwrap(annotation)
        if _is_table(kind):
            if not isinstance(value, dict):
                raise WrongValue("a table of keys")
            return self.table(kind, value, key)
        if get_origin(kind) is tuple:
            item_kind = get_args(kind)[0]
            if isinstance(value, list | tuple):
                items = [self._checked(item_kind, item, (*key, i)) for i, item in enumerate(value)]
            else:
                items = [self._checked(item_kind, value, key)]
            return tuple(item for item in items if item is not None)
        if get_origin(kind) is dict:
            if not isinstance(value, dict):
                raise WrongValue("a table of keys")
            named = {name: self._checked(get_args(kind)[1], item, (*key, name)) for name, item in value.items()}
            return {name: item for name, item in named.items() if item is not None}
        if kind is Path:
            if not isinstance(value, str | Path) or not one_line(str(value)):
                raise WrongValue("a file name in quotes")
            if re.search("[\x00-\x1f]", str(value)):
                raise WrongValue("a file name, written with / instead of \\")
            path = Path(str(value).strip().replace("\\", "/"))
            path = Path.home() / path.relative_to("~") if path.parts[:1] == ("~",) else path
            return path if self._is_overridden(key) else self.path.parent / path
        return simple_value(kind, meta, value)

    @cached_property
    def _lines(self) -> dict[Key, int]:
        from printkit.kit.key_lines import key_lines

        return {tuple(map(_plain_part, key)): line for key, line in key_lines(self.text).items()}


def unwrap(annotation: Any) -> tuple[Any, Meta]:
    """A field's type without its None, and its description and bounds."""
    if get_origin(annotation) is Annotated:
        kind, meta = get_args(annotation)[:2]
        return unwrap(kind)[0], meta
    if get_origin(annotation) in (Union, UnionType):
        return unwrap(next(option for option in get_args(annotation) if option is not NoneType))
    return annotation, Meta()


def _is_table(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, TomlTable)


def has_key(kind: Any, key: Key) -> bool:
    """Whether a table's type takes this key."""
    return _type_at(kind, key) is not None


def names_files(kind: Any, key: Key) -> bool:
    return _item_type(_type_at(kind, key)) is Path


def _type_at(kind: Any, key: Key) -> Any:
    for name in (part for part in key if isinstance(part, str)):
        if get_origin(kind) is dict:
            kind = get_args(kind)[1]
            continue
        kind = _item_type(kind)
        fields = {field.name: field.type for field in structs.fields(kind)} if _is_table(kind) else {}
        if name not in fields:
            return None
        kind = unwrap(fields[name])[0]
    return kind


def _item_type(kind: Any) -> Any:
    return unwrap(get_args(kind)[0])[0] if get_origin(kind) is tuple else kind


def _nearest(name: str, kind: type[TomlTable]) -> str:
    fields = {field.name: unwrap(field.type)[0] for field in structs.fields(kind)}
    for table, inner in fields.items():
        if _is_table(inner) and name in inner.__struct_fields__:
            return f" It belongs under [{table}]."
    return did_you_mean(name, fields) or f" The keys here are {listed(fields)}; others go above the first [table]."
