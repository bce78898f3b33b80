"""Which kit a command means when it is not told."""

import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printkit import limits
from printkit.kit.toml_file import plain_key
from printkit.loading import kit_path
from printkit.publish.ledger import read_ledger
from printkit.publish.places import OUTPUT, path_from
from printkit.reading.files import Files
from printkit.report import PrintkitError, listed_briefly


def the_only_event(out: Path | None) -> str:
    """Among those that were built from here; or failing that, the kit files that lie here. It never guesses."""
    built = _events(filter(None, map(_kit_built_in, [out] if out else sorted(OUTPUT.glob("*")))))
    found = built or _events((path.name, False) for path in sorted(Path().glob("*.toml")))
    if len(found) == 1:
        return found[0]
    remedy = "Name its kit with --kit, or set PRINTKIT_KIT to it."
    if found:
        raise PrintkitError(f"Which event? There are {listed_briefly(found)}. {remedy}")
    raise PrintkitError(f"There is no event in this folder. {remedy} To start one, run: printkit init tournament")


def _kit_built_in(folder: Path) -> tuple[str, bool] | None:
    """And whether the command line made it an event."""
    ledger = read_ledger(folder)
    if not ledger.kit:
        return None
    kit = path_from(Path(), folder / ledger.kit) if "." in ledger.kit else ledger.kit
    return kit, "event.roster" in ledger.command_line.settings


def _events(kits: Iterable[tuple[str, bool]]) -> list[str]:
    found = []
    for kit, is_event in kits:
        with suppress(PrintkitError, ValueError, RecursionError):
            files = Files()
            keys = tomllib.loads(files.read(kit_path(kit, files), limits.KIT_BYTES).decode("utf-8-sig", "replace"))
            if is_event or "event" in map(plain_key, keys):
                found.append(kit)
    return list(dict.fromkeys(found))
