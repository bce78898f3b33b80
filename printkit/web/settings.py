"""The form's fields, which come from the kit's types."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct, structs

from printkit.kit.lengths import Length, describe
from printkit.kit.model import Keys
from printkit.kit.toml_file import Key, unwrap
from printkit.kit.values import is_on

Control = Literal["switch", "choice", "number", "text", "lines", "list", "file"]


class Setting(Struct, frozen=True):
    key: Key
    control: Control
    about: str
    # As the kit file has it, and what it is when the file is silent.
    value: str
    default: str
    choices: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return str(self.key[-1]).replace("_", " ").capitalize()

    @property
    def is_on(self) -> bool:
        return is_on(self.value or self.default)


def settings_of(kind: type[Keys], written: Callable[[Key], Any], above: Key = ()) -> Iterator[Setting]:
    """Every key of a table, and of the tables in it. Lists of tables are left to their own editors."""
    for field in structs.fields(kind):
        key, (inner, meta) = (*above, field.name), unwrap(field.type)
        if isinstance(inner, type) and issubclass(inner, Keys):
            # A table that may be absent has no settings until something starts it.
            if field.default is not None or written(key) is not None:
                yield from settings_of(inner, written, key)
        elif control := _control(inner, "lines" in (meta.extra or {})):
            choices = get_args(inner) if control == "choice" else ()
            yield Setting(key, control, meta.description or "", _shown(written(key)), _shown(field.default), choices)


def _control(kind: Any, has_lines: bool) -> Control | None:
    if get_origin(kind) is Literal:
        return "choice"
    if get_origin(kind) is tuple:
        return "list" if unwrap(get_args(kind)[0])[0] in (str, Path) else None
    if get_origin(kind) is dict:
        return None
    simple: dict[object, Control] = {bool: "switch", int: "number", Path: "file"}
    return simple.get(kind, "lines" if has_lines else "text")


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return "\n".join(map(str, value))
    if isinstance(value, Length):
        return describe(value)
    return str(value) if isinstance(value, str | int | float) else ""
