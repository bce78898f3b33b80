"""The kit file's types as a JSON Schema, for editors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import structs

from printkit.kit.lengths import Length, TableSize, describe
from printkit.kit.model import Kit, TomlTable
from printkit.kit.toml_file import unwrap

_TYPES = {bool: "boolean", int: "integer", str: "string", Path: "string", Length: "string", TableSize: "string"}


def kit_schema(kits: Mapping[str, type[Kit]], own_format: type[Kit]) -> dict[str, Any]:
    """One schema for all kit files: the value of `variant` picks which keys apply."""
    path = {"type": "string", "pattern": r"\.[tT][oO][mM][lL]$|/"}
    choices: list[tuple[dict[str, Any], type[Kit]]] = [({"const": name}, kit) for name, kit in kits.items()]
    about = "The game to print, or the path of a format file."
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "printkit kit file",
        "type": "object",
        "required": ["variant"],
        "properties": {"variant": {"anyOf": [{"enum": list(kits)}, path], "description": about}},
        "allOf": [
            {"if": {"properties": {"variant": variant}}, "then": _schema(kit)}
            for variant, kit in (*choices, (path, own_format))
        ],
    }


def _schema(annotation: Any, default: object = None) -> dict[str, Any]:
    kind, meta = unwrap(annotation)
    if isinstance(default, Length):
        default = describe(default)
    shown = default if isinstance(default, str | int) else None
    notes = {"description": meta.description, "default": shown, "minimum": meta.ge, "maximum": meta.le}
    return _shape(kind, annotation) | {key: value for key, value in notes.items() if value not in (None, "")}


def _shape(kind: Any, annotation: Any) -> dict[str, Any]:
    if get_origin(kind) is Literal:
        return {"enum": list(get_args(kind))}
    if get_origin(kind) is tuple:
        item = _schema(get_args(kind)[0])
        # A lone file or name is read as a list of one.
        return {"type": ["array", "string"] if item.get("type") == "string" else "array", "items": item}
    if get_origin(kind) is dict:
        return {"type": "object", "additionalProperties": _schema(get_args(kind)[1])}
    if issubclass(kind, TomlTable):
        fields = structs.fields(kind)
        return {
            "type": "object",
            "properties": {field.name: _schema(field.type, field.default) for field in fields},
            "required": [field.name for field in fields if field.required],
            "additionalProperties": False,
        }
    # A card's power is a number or text.
    options = [_TYPES[option] for inner in get_args(annotation) for option in get_args(inner) if option in _TYPES]
    return {"type": options if len(options) > 1 else _TYPES[kind]}
