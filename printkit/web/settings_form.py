"""The form's fields, which come from the kit's types."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct, structs

from printkit.kit.lengths import Length, describe
from printkit.kit.model import TomlTable
from printkit.kit.toml_file import Key, dotted, unwrap
from printkit.kit.value_parsing import is_on
from printkit.reading.files import template_data

# A "yes-no" is a switch that may also be left unset.
Control = Literal["switch", "yes-no", "choice", "number", "text", "lines", "list", "file"]


class Setting(Struct, frozen=True):
    """One key of the kit file, as a field of the settings form."""

    key: Key
    control: Control
    about: str
    # The value as the kit file has it, and the default for when the file does not give one.
    value: str
    default: str
    label: str
    choices: tuple[str, ...] = ()

    @property
    def is_on(self) -> bool:
        return is_on(self.value or self.default)


def settings_of(kind: type[TomlTable], written: Callable[[Key], Any], above: Key = ()) -> Iterator[Setting]:
    """A setting for each key of a TOML table and of the tables in it. Lists of tables have their own editors."""
    for field in structs.fields(kind):
        key, (inner, meta) = (*above, field.name), unwrap(field.type)
        if isinstance(inner, type) and issubclass(inner, TomlTable):
            # An optional table, such as [event], has no settings until the kit file has that table.
            if field.default is not None or written(key) is not None:
                yield from settings_of(inner, written, key)
        elif control := _control(inner, "lines" in (meta.extra or {})):
            choices = get_args(inner) if control == "choice" else ()
            value, default = _shown(written(key)), _shown(field.default)
            if control == "switch" and field.default is None:
                control, choices = "yes-no", ("yes", "no")
                value = value and ("yes" if is_on(value) else "no")
            yield Setting(key, control, meta.description or "", value, default, _plainly(field.name), choices)


def grouped(settings: Iterable[Setting]) -> dict[str, list[Setting]]:
    """The settings grouped by their table's title, labelled and ordered as templates/web/settings.toml says."""
    groups, left = {}, {dotted(setting.key): setting for setting in settings}
    for table, form in template_data("web/settings.toml").items():
        labels = {f"{table}.{key}".lstrip("."): label for key, label in form["labels"].items()}
        known = [structs.replace(left.pop(key), label=label) for key, label in labels.items() if key in left]
        groups[form["title"]] = known + [left.pop(key) for key in list(left) if key.rpartition(".")[0] == table]
    for key, setting in left.items():
        groups.setdefault(_plainly(key.rpartition(".")[0]), []).append(setting)
    return {title: group for title, group in groups.items() if group}


def _plainly(name: str) -> str:
    return name.replace("_", " ").capitalize()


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
