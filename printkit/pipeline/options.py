"""The options that a command runs with: those given now, which override those kept in the kit's record."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from printkit.common.remedies import SetKey, give
from printkit.common.report import PrintkitError
from printkit.kit.toml_file import TomlFile, names_files, plain_key, value_at
from printkit.reading.files import STDIN, TEMPLATES, path_from
from printkit.saved.record import Option, Options, damaged_record
from printkit.variants.contract import Variant
from printkit.variants.setup import PriorState

# The option key for the decks or collections on the command line. No kit file has this key.
DECKS = "command line decks"


def resolve_options(
    given: Mapping[str, object], past: PriorState, file: TomlFile, variant: Variant[Any]
) -> tuple[dict[str, Any], Options]:
    """The option values to use now, by key, and the same options in the form that the record keeps.

    `file` must have no overrides yet.
    """
    home, values = past.record.parent if past.record else Path(), dict[str, Any]()
    given = {key if key == DECKS else _plain(key): value for key, value in given.items()}
    kept = {key: option for key, option in past.options.items() if key not in given}
    if variant.file_key in given:
        kept.pop(DECKS, None)
    for key, option in list(kept.items()):
        in_kit = _in_kit(key, file, variant)
        if in_kit is not None and in_kit != option.in_kit:
            message = f"The kit file has changed, and now takes the place of {as_typed({key: kept.pop(key)})}."
            file.report.note(message, file.path, file.line(tuple(key.split("."))))
        elif _is_file(key, variant):
            values[key] = _as_found(option.value, home, past)
        else:
            values[key] = option.value
    if kept:
        remedy = give("To go by the kit file alone, use {}.", "--forget")
        file.report.note(f"This kit goes on with {as_typed(kept)}.", remedies=[remedy])
    for key, value in given.items():
        plain = _as_kept(value, home) if _is_file(key, variant) else _as_json(value)
        kept[key] = Option(plain, _in_kit(key, file, variant))
    return values | given, dict(sorted(kept.items()))


def _plain(key: str) -> str:
    return ".".join(map(plain_key, key.split(".")))


def as_typed(options: Options) -> str:
    words = []
    for key, option in sorted(options.items(), key=lambda item: item[0] != DECKS):
        value = " ".join(map(str, option.value)) if isinstance(option.value, list) else option.value
        words.append(str(value if key == DECKS else SetKey(key, value)))
    return " ".join(words)


def _in_kit(key: str, file: TomlFile, variant: Variant[Any]) -> object:
    """The kit file's own value for an option. None for a starter, which is not the user's to edit."""
    if file.path.is_relative_to(TEMPLATES):
        return None
    if key != DECKS or variant.file_key:
        return _as_json(value_at(file.data, tuple((variant.file_key if key == DECKS else key).split("."))))
    players = value_at(file.data, ("players",))
    decks = [value_at(player, ("deck",)) for player in players] if isinstance(players, list) else []
    return _as_json([deck for deck in decks if deck] or None)


def _is_file(key: str, variant: Variant[Any]) -> bool:
    return key == DECKS or names_files(variant.kit, tuple(key.split(".")))


def _as_json(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=str))


def _as_kept(value: object, home: Path) -> object:
    if isinstance(value, list | tuple):
        return [_as_kept(each, home) for each in value]
    name = str(value).strip()
    return name if name == str(STDIN) or name.startswith("~") or "\0" in name else path_from(home, Path(name))


def _as_found(value: object, home: Path, past: PriorState) -> object:
    if isinstance(value, list):
        return [_as_found(each, home, past) for each in value]
    if not isinstance(value, str) or "\0" in value:
        raise damaged_record(past.record, f"{value!r:.40} is not a file's name")
    if value == str(STDIN):
        raise PrintkitError("This kit was given a list on standard input, which is not kept. Give its files again.")
    return value if value.startswith("~") else home / value
