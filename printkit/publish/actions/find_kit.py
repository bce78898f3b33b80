"""Finding the kit that an event command means when none is named."""

import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from printkit.common import limits
from printkit.common.report import PrintkitError, listed_briefly
from printkit.kit.toml_file import plain_key
from printkit.pipeline.loading import kit_path
from printkit.publish.output.ledger import read_ledger
from printkit.publish.storage.paths import OUTPUT, paths_for
from printkit.reading.files import Files, path_from
from printkit.saved.record import SUFFIX, read_head


def the_only_event(out: Path | None) -> str:
    """The one event kit that was built from this folder, or failing that, whose file is here. It never guesses."""
    drawn = filter(None, map(_kit_built_in, [out] if out else sorted(OUTPUT.glob("*"))))
    built = _events(drawn, out) if out else _events([*drawn, *_kits_with_records()], out)
    found = built or _events([*(path.name for path in sorted(Path().glob("*.toml"))), *_kits_with_records()], out)
    if len(found) == 1:
        return found[0]
    remedy = "Name its kit with --kit, or set PRINTKIT_KIT to it."
    if found:
        raise PrintkitError(f"Which event? There are {listed_briefly(found)}. {remedy}")
    raise PrintkitError(f"There is no event in this folder. {remedy} To start one, run: printkit init tournament")


def _kit_built_in(folder: Path) -> str:
    kit = read_ledger(folder).kit
    return path_from(Path(), folder / kit) if "." in kit else kit


def _kits_with_records() -> Iterator[str]:
    for record in sorted(Path().glob(f"*{SUFFIX}")):
        stem = record.name.removesuffix(SUFFIX)
        yield f"{stem}.toml" if Path(f"{stem}.toml").is_file() else read_head(record).kit.removesuffix(".starter")


def _events(kits: Iterable[str], out: Path | None) -> list[str]:
    """The kits that are events, according to their kit file or their record."""
    found = []
    for kit in dict.fromkeys(kits):
        with suppress(PrintkitError, ValueError, RecursionError):
            files = Files()
            keys = tomllib.loads(files.read(kit_path(kit, files), limits.KIT_BYTES).decode("utf-8-sig", "replace"))
            if "event" in map(plain_key, keys) or "event" in read_head(paths_for(kit, out, files).record).saved_state:
                found.append(kit)
    return found
