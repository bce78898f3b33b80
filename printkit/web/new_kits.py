"""Starting a kit in the folder: from a starter with its seats empty, or from files that someone brings."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from printkit.common.report import PrintkitError, Report
from printkit.kit.editing import edited
from printkit.kit.toml_file import Key, TomlFile
from printkit.pipeline.loading import Request, load
from printkit.pipeline.options import DECKS
from printkit.reading.files import Files, parse_toml, with_line_ends_of
from printkit.saved.record import SUFFIX, read_record
from printkit.web.kit_folder import FolderFiles, KitFolder, is_kit, safe_name, unnumbered, version_of
from printkit.web.open_kit import Edit, OpenKit


def start_kit(
    folder: KitFolder, starter: str, keys: Mapping[Key, object] | None = None, spare: Iterable[OpenKit] = ()
) -> Path:
    """Starts a kit from a starter. An untouched kit in `spare` is used instead, so that kits do not pile up."""
    loaded = load(Request(starter), Files(), Report())
    file, kit, path = loaded.file, loaded.kit, folder.unused(loaded.file.path.name)
    lines = file.text.replace(file.path.name, path.name).split("\n")
    text = "\n".join(line for line in lines if not line.startswith("#:schema"))
    for key in samples(starter):
        text = edited(text, key, None)
    roster = folder.unused("players.txt")
    if kit.event:
        text = edited(text, ("event", "roster"), roster.name)
        # The starter's rounds and pairing suit only its sample roster.
        text = edited(edited(text, ("event", "rounds"), None), ("event", "pairing"), "swiss")
    for key, value in (keys or {}).items():
        text = edited(text, key, value)
    wanted = parse_toml(text, path)
    if same := next((other for other in spare if _is_untouched(other, wanted)), None):
        return same.path
    if kit.event:
        folder.save(roster, b"")
    folder.save(path, text.encode())
    return path


def _is_untouched(kit: OpenKit, new: dict[str, Any]) -> bool:
    """Whether the kit is still as a new one would be, with no names in its roster and nothing played."""
    keys = kit.written(())
    if isinstance(roster := kit.written(("event", "roster")), str) and "event" in new:
        if not (file := kit.path.parent / roster).is_file() or file.stat().st_size:
            return False
        keys = keys | {"event": keys["event"] | {"roster": new["event"]["roster"]}}
    return keys == new and not kit.path.with_suffix(SUFFIX).exists()


def copy_kit(kit: OpenKit) -> Path:
    """Copies a kit for another occasion: its keys, with its kept options written in, and none of its play."""
    if not kit.loaded:
        raise PrintkitError("Mend this kit before you copy it.", kit.path)
    (variant, keys), files = kit.loaded, FolderFiles(kit.folder)
    path, edits = kit.folder.unused(f"{unnumbered(kit.path.stem)}.toml"), list[Edit]()
    # A record that is still there would be taken for the copy's.
    while path.with_name(f"{path.stem}{SUFFIX}").exists() or path.name in kit.session.box().revisions:
        path = kit.folder.unused(f"{path.stem}-2.toml")
    for key, option in read_record(kit.places.record, files).options.items():
        if key != DECKS:
            edits.append((tuple(key.split(".")), option.value))
        elif variant.file_key:
            edits.append(((variant.file_key,), option.value))
        else:
            edits += [(("players", seat, "deck"), deck) for seat, deck in enumerate(option.value)]
    edits += [(("event", "results"), None)] if keys.event else []
    kit.folder.save(path, kit.with_edits(edits))
    return path


def samples(starter: str) -> dict[Key, Path]:
    """The lists that come with a starter, by the key that names each."""
    loaded = load(Request(starter), Files(), Report())
    variant, kit = loaded.variant, loaded.kit
    found: dict[Key, Path] = {("players", seat, "deck"): p.deck for seat, p in enumerate(kit.players) if p.deck}
    if variant.file_key:
        found[variant.file_key,] = getattr(kit, variant.file_key)[0]
    return found


def bring_kit(folder: KitFolder, uploads: Mapping[str, bytes]) -> Path:
    """Saves an uploaded kit file and its lists. No file is replaced, and no other kit's list is taken for its own."""
    held = {folder.path / safe_name(name): data for name, data in uploads.items()}
    files = FolderFiles(folder, held)
    kits = [path for path in held if path.suffix.lower() == ".toml" and is_kit(path, files)]
    if len(kits) != 1:
        raise PrintkitError(
            "Choose one kit file (.toml), with any lists that it names. To use a decklist, choose a game first."
        )
    file, data = TomlFile(kits[0], files, Report()), held.pop(kits[0])
    named = {key: folder.path / value for key, value in _texts(file.data)}
    differing = [
        path for path, own in held.items() if os.path.lexists(path) and folder.version(path) != version_of(own)
    ]
    kit = folder.unused(kits[0].name, None if differing else data)
    left_behind = (path for path in named.values() if path not in held and path.is_file())
    if borrowed := differing + [path for path in left_behind if folder.is_named_elsewhere(path, kit)]:
        # Its lists go in a folder of their own, where a roster still finds its decks.
        own, text = folder.unused(f"{kit.stem}-lists"), file.text
        for key, path in named.items():
            text = edited(text, key, f"{own.name}/{path.name}") if path in held or path in borrowed else text
        held, data = {own / path.name: each for path, each in held.items()}, with_line_ends_of(data, text)
    for path, each in {**held, kit: data}.items():
        folder.save(path, each)
    return kit


def _texts(value: object, key: Key = ()) -> Iterator[tuple[Key, str]]:
    """Every text in a kit's data that could be the name of a file beside it."""
    if isinstance(value, dict | list):
        for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*key, part))
    elif isinstance(value, str) and re.fullmatch(r"(?:\./)?[^/\\\x00-\x1f]{1,60}\.\w{1,10}", value.strip()):
        yield key, value.strip()
