"""A kit's stored record, box and ledger: reading them, noticing when they disagree, and saving them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from printkit.common.remedies import Remedy, StartAfresh, UseRecord, give
from printkit.common.report import PrintkitError, Report
from printkit.decks.seats import SETS, DeckSet
from printkit.pipeline.loading import Request, is_starter, load
from printkit.publish.output.ledger import Ledger, read_ledger
from printkit.publish.output.locks import locked
from printkit.publish.storage.migration.conversion import convert_older, convert_older_kits
from printkit.publish.storage.paths import KitPaths, belongs_to_another, paths_for, starter_paths
from printkit.publish.storage.saving import BoxChange, as_now_named, save_kit
from printkit.reading.files import Files
from printkit.saved.box import BoxedKit, GroupBox, read_box
from printkit.saved.record import SUFFIX, KitRecord, read_head, read_record
from printkit.variants.setup import PriorState


class StoredKit(Struct, frozen=True):
    places: KitPaths
    record: KitRecord
    box: GroupBox
    ledger: Ledger
    # The user chose to go on, though the record is missing or out of date. Saving it, even unchanged, settles that.
    is_overruled: bool = False

    @property
    def boxed(self) -> BoxedKit:
        return self.box.kit(self.places.name)

    def start_for(self, request: Request) -> KitRecord:
        """The record to start from: the last build's for a command, and the one without drafts for a build."""
        return self.record if request.command else self.record.without_drafts()

    def past_for(self, request: Request) -> PriorState:
        start, places = self.start_for(request), self.places
        options = start.options if (request.command or start.is_in_use) and not request.forget else {}
        filled_in = frozenset(self._forms_filled_in())
        sizes = self.box.sizes_for(places.name)
        past = PriorState(
            start.variant, start.saved_state, options, places.record, places.folder, filled_in, self.boxed.paper
        )
        return structs.replace(past, sets=self.box.sets, sizes=sizes, sets_of_other_kits=self._other_sets)

    def save(self, record: KitRecord, change: BoxChange | None = None) -> None:
        """Saves the record and any change to the box, if there is need. The caller holds the record's lock."""
        if record != self.record or change or self.is_overruled:
            save_kit(self.places, record, change)

    def _other_sets(self) -> dict[str, DeckSet]:
        sets: dict[str, DeckSet] = {}
        for path in sorted(self.places.record.parent.glob(f"*{SUFFIX}")):
            if path != self.places.record and (section := read_head(path).saved_state.get(SETS)):
                with suppress(msgspec.DecodeError):
                    sets |= msgspec.json.decode(section, type=dict[str, DeckSet])
        return sets

    def _forms_filled_in(self) -> Iterator[str]:
        if belongs_to_another(self.places.folder, self.ledger.kit, self.places.kit):
            return
        for path in self.places.folder.glob("*.csv"):
            with suppress(OSError), path.open("rb") as file:
                if file_digest(file, "sha256").hexdigest() not in self.ledger.files.get(path.name, ()):
                    yield path.name


def read_stored_kit(out: Path | None, request: Request, files: Files, report: Report) -> StoredKit:
    """Reads the stored kit without a lock, for a command that changes nothing."""
    return _read(prepared_paths(out, request, files, report), request, files)


@contextmanager
def locked_kit(out: Path | None, request: Request, files: Files, report: Report) -> Iterator[StoredKit]:
    """Reads the stored kit and holds its record's lock, for a command that may save."""
    places = prepared_paths(out, request, files, report)
    with locked(places.record, report):
        yield _read(places, request, files)


def prepared_paths(out: Path | None, request: Request, files: Files, report: Report) -> KitPaths:
    """The kit's paths, after any older files there have been converted to the current format."""
    places = paths_for(request.kit, out, files)
    _set_the_starter_apart(places, report)
    convert_older_kits(places.box.parent, report)
    convert_older(places, request, report)
    return places


def _set_the_starter_apart(places: KitPaths, report: Report) -> None:
    """Renames a starter's record once a kit file has the same name, so that the kit file does not inherit its game."""
    home, stem = places.record.parent, places.source.stem
    record = home / f"{stem}{SUFFIX}"
    if (home / f"{stem}.toml").is_file() and read_head(record).kit == stem:
        with locked(record, report), suppress(FileNotFoundError):
            if (apart := starter_paths(places, home)).record != record and read_head(record).kit == stem:
                save_kit(apart, read_record(record, Files()))
                record.unlink()


def _read(places: KitPaths, request: Request, files: Files) -> StoredKit:
    # The record is saved first, so reading it last never finds it behind.
    box, ledger = read_box(places.box, files), read_ledger(places.folder)
    record = read_record(places.record, files)
    stored = StoredKit(places, record, as_now_named(box, places, record), ledger)
    if request.trust_record or (request.redraw and not record.kit):
        is_in_doubt = _latest_revision(stored) > record.revision or (
            not record.kit and orphans_beside(places, request, files)
        )
        record = structs.replace(record, revision=max(record.revision, _latest_revision(stored)))
        return structs.replace(stored, record=record, is_overruled=bool(is_in_doubt))
    if not record.kit and (orphans := orphans_beside(places, request, files)):
        raise _renamed(places, orphans)
    if (latest := _latest_revision(stored)) > record.revision:
        raise _behind(stored, latest)
    return stored


def _latest_revision(stored: StoredKit) -> int:
    drawn = stored.ledger.revision if stored.ledger.kit == stored.places.kit else 0
    return max(stored.box.revisions.get(stored.places.name, 0), drawn)


def orphans_beside(places: KitPaths, request: Request, files: Files) -> list[Path]:
    """The records beside this kit that have the same variant, are in use, and whose kit files have gone."""
    if is_starter(places.source):
        return []
    alone = (path for path in sorted(places.record.parent.glob(f"*{SUFFIX}")) if not _has_its_kit(path))
    heads = {path: head for path in alone if (head := read_head(path)).revision and head.kit.lower().endswith(".toml")}
    variant = load(Request(request.kit), files, Report()).kit.variant if heads else ""
    return [path for path, head in heads.items() if head.variant == variant]


def _has_its_kit(record: Path) -> bool:
    return any(record.with_name(record.name.removesuffix(SUFFIX) + end).is_file() for end in (".toml", ".TOML"))


def _renamed(places: KitPaths, orphans: list[Path]) -> PrintkitError:
    names = " and ".join(path.name for path in orphans)
    remedies = [Remedy("If this is that kit, {}.", UseRecord(path.name, places.record.name)) for path in orphans]
    return PrintkitError(
        f"This kit has no record, and beside it is {names}, whose kit file has gone. Nothing was drawn.",
        places.source,
        remedies=[*remedies, Remedy("If it is a new one, build it once with {}.", StartAfresh())],
    )


def _behind(stored: StoredKit, latest: int) -> PrintkitError:
    record = stored.record
    if not record.kit:
        return PrintkitError(
            "The record is missing, so it is behind the paper: this kit has been printed or played. "
            "Nothing was replaced. Put the record back.",
            stored.places.record,
            remedies=[Remedy("To start afresh, build with {}.", StartAfresh())],
        )
    last = f" Its last step is: {record.steps[-1].what.rstrip('.')}." if record.steps else ""
    return PrintkitError(
        f"The record is behind the paper: it is an older copy, at change {record.revision} of {latest}.{last} "
        "Nothing was replaced. Put the newest copy back.",
        stored.places.record,
        remedies=[give("To go on from this one, build with {}.", "--trust-record")],
    )
