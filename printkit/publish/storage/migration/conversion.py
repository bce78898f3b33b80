"""Converting older records and output folders, once.

0.2.0 kept a record of format 1, and put a kit's options and what was on paper in the output folder's ledger. A
starter's record was in that folder too.
"""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field, structs

from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.kit.printers import load_profile
from printkit.layout.content import PieceIdentity
from printkit.pipeline.loading import LoadedKit, Request, is_starter, load
from printkit.pipeline.stages import with_profile
from printkit.publish.output.folder import output_folder
from printkit.publish.output.ledger import LEDGER, read_ledger
from printkit.publish.output.locks import locked
from printkit.publish.storage.migration.manifests import read_manifest, record_from_manifest
from printkit.publish.storage.migration.printed_pieces import OlderPrinting, carried_over
from printkit.publish.storage.paths import OUTPUT, KitPaths, belongs_to_another, paths_for
from printkit.publish.storage.saving import save_kit
from printkit.reading.files import Files, nests_too_deeply
from printkit.reading.stored import read_stored
from printkit.saved.box import BOX_FILE, BoxUpdate, GroupBox, read_box
from printkit.saved.record import (
    SUFFIX,
    KitRecord,
    Moves,
    Options,
    Step,
    damaged_record,
    read_head,
    read_record,
    reversed_moves,
)
from printkit.sheets.part import paper_key
from printkit.variants.setup import PriorState

# How a record of format 1 named the steps that were builds, not commands.
_BUILDS = re.compile(r"a build's draw|a fresh draw|a repair|The kit's files were taken in\.|Rounds? 1 .*paired.*")
_Inventory = Mapping[str, Mapping[str, PieceIdentity]]


class _Step1(Struct):
    number: int
    what: str
    moves: Sequence[str] = ()
    before: dict[str, Any] = {}


class _Record1(Struct):
    variant: str
    saved_state: dict[str, Any] = field(name="draws")
    last_number: int
    steps: Sequence[_Step1]


class _OnPaper1(Struct):
    pieces: _Inventory
    step: int
    copies: Mapping[str, int] = {}


class _CommandLine1(Struct):
    # The decklists' paths, relative to the output folder.
    decks: Sequence[str] = ()
    settings: Mapping[str, Any] = {}


class _Ledger1(Struct):
    version: int = 0
    kit: str = ""
    on_paper: _OnPaper1 | None = None
    command_line: _CommandLine1 = msgspec.field(default_factory=_CommandLine1)
    step: int = 0
    pieces: _Inventory = {}
    reprinted: _Inventory = {}


def convert_older_kits(home: Path, report: Report) -> None:
    """Converts every older kit in a folder that has no box yet, so that the new box has all that they printed."""
    for folder in sorted((home / OUTPUT).glob("*")) if not (home / BOX_FILE).exists() else ():
        if (ledger := _older_ledger(folder)) and ledger.on_paper and ledger.kit and not _has_gone(folder, ledger.kit):
            kit = os.path.normpath(folder / ledger.kit) if "." in ledger.kit else ledger.kit
            # A kit that cannot be converted says why when it is next used.
            with suppress(PrintkitError):
                convert_older(paths_for(kit, folder, Files()), Request(kit, offline=True), report)


def convert_older(places: KitPaths, request: Request, report: Report) -> None:
    """Converts one older kit. A file is replaced only once its contents are safe, so a cut-off run can be repeated."""
    ledger = _older_ledger(places.folder)
    if ledger and ledger.kit and ledger.kit != places.kit and not _has_gone(places.folder, ledger.kit):
        # The folder is about to be this kit's, so the one that was built there is converted first.
        other = str(places.folder / ledger.kit) if "." in ledger.kit else ledger.kit
        convert_older(paths_for(other, places.folder, Files()), Request(other, offline=True), report)
    if _older_ledger(places.folder) or _older_record(places):
        with locked(places.record, report):
            _convert(places, request, report)


def _has_gone(folder: Path, kit: str) -> bool:
    return "." in kit and not belongs_to_another(folder, kit, "")


def _older_ledger(folder: Path) -> _Ledger1 | None:
    with suppress(PrintkitError, ValueError):
        ledger = read_stored(folder / LEDGER, Files(), limits.LEDGER_BYTES, _Ledger1)
        return ledger if ledger and not ledger.version else None
    return None


def _older_record(places: KitPaths) -> Path | None:
    path = places.folder / f"{places.source.stem}{SUFFIX}" if is_starter(places.source) else places.record
    if path != places.record and path.is_file() and not places.record.exists():
        return path
    return path if read_head(path).version == 1 and (path == places.record or not places.record.exists()) else None


def _convert(places: KitPaths, request: Request, report: Report) -> None:
    ledger, old_path = _older_ledger(places.folder), _older_record(places)
    given = ledger.command_line if ledger else _CommandLine1()
    if ledger and ledger.kit:
        request = Request(request.kit, tuple(places.folder / deck for deck in given.decks), given.settings)
    elif old_path:
        request = Request(request.kit)
    loaded = load(request, Files(), Report(), PriorState(record=places.record))
    if former := _former_defaults(loaded):
        request = structs.replace(request, settings={**former, **request.settings})
        loaded = load(request, Files(), Report(), PriorState(record=places.record))
    record, numbers = read_record(places.record, Files()) if not old_path else KitRecord(), list[int]()
    if old_path:
        record, numbers = _from_format_1(old_path, loaded.options)
        record = _with_jokes_kept(record, loaded)
    elif ledger and not record.kit:
        record = record_from_manifest(places, loaded, request) or record.after(
            Step("a build"), loaded.kit.variant, loaded.options, {}
        )
    elif ledger and ledger.kit and not record.options:
        record = record.after(Step("a build"), record.variant, loaded.options, record.saved_state)

    def history_at(number: int) -> KitRecord:
        return (
            structs.replace(record, steps=record.steps[: sum(1 for each in numbers if each <= number)])
            if numbers
            else record
        )

    printing = OlderPrinting(_paper(loaded), read_manifest(places).get("game"))
    if ledger and ledger.on_paper:
        record, last_built = record.with_drafts_final(), {**ledger.pieces, **ledger.reprinted}
        printing = structs.replace(
            printing, pieces=ledger.on_paper.pieces, copies=ledger.on_paper.copies, last_built=last_built
        )
    record, printed = carried_over(printing, places, request.kit, record, read_box(places.box, Files()), report)

    def with_its_pieces(box: GroupBox) -> GroupBox:
        if not (ledger and ledger.on_paper):
            return box
        box, history = box.updated([BoxUpdate(printed.pieces)]), history_at(ledger.on_paper.step).history()
        boxed = {"paper": printing.paper, "parts": sorted(printing.pieces), "history": history, "sizes": printed.sizes}
        return box.with_sets(printed.sets).with_kit(places.name, **boxed)

    if old_path or record.steps or printing.pieces:
        save_kit(places, record, with_its_pieces)
    if ledger:
        with output_folder(places.folder, report) as folder:
            drawn = history_at(ledger.step)
            facts = {"fingerprint": drawn.fingerprint, "history": drawn.history(), "paper": printing.paper}
            folder.commit(structs.replace(read_ledger(places.folder), kit=places.kit, **facts), folder.before.files)
    if old_path and old_path != places.record:
        old_path.unlink()
        report.note(f"A starter's record is now kept outside its output folder, as {places.record}.")


def _with_jokes_kept(record: KitRecord, loaded: LoadedKit) -> KitRecord:
    """The record with its dealt joke cards allowed to stay: 0.2.0 let most into a deal, and they are sleeved by now."""
    from printkit.variants.war.kit import WarKit

    if not isinstance(loaded.kit, WarKit) or "joke" in loaded.kit.deal.allow:
        return record
    try:
        sections = (record.saved_state.get(name, {}) for name in ("decks", "spellbooks"))
        piles = [pile for each in sections for pile in msgspec.convert(each, dict[str, dict[str, int]]).values()]
        kept = msgspec.convert(record.saved_state.get("dealt_by_older_rules", {}), dict[str, int])
    except msgspec.ValidationError:
        # The build will report what is wrong with the record.
        return record
    dealt = sum(map(Counter, piles), Counter[str]())
    cards = Library(Report(), offline=True).find_locally(dealt)
    jokes = {name: dealt[name] for name, card in cards.items() if card and card.barred == "joke"}
    if not jokes:
        return record
    return structs.replace(
        record, saved_state={**record.saved_state, "dealt_by_older_rules": dict(sorted((kept | jokes).items()))}
    )


def _former_defaults(loaded: LoadedKit) -> dict[str, object]:
    """The settings that were 0.2.0's defaults, so that a kit that is under way goes on as it began."""
    if loaded.kit.event:
        return {"event.packets": True}
    return {"deal.pull": "all"} if loaded.variant.has_campaign else {}


def _paper(loaded: LoadedKit) -> str:
    kit = loaded.kit
    with suppress(PrintkitError):
        kit = with_profile(kit, load_profile(kit.print.printer, Files()) if kit.print.printer else None)
    return paper_key(kit)


def _from_format_1(path: Path, options: Options) -> tuple[KitRecord, list[int]]:
    """The record converted from format 1, and the number that each of its steps had."""
    try:
        old = read_stored(path, Files(), limits.KIT_RECORD_BYTES, _Record1, version=1)
    except ValueError as error:
        raise damaged_record(path, error) from error
    if old is None or nests_too_deeply(old.saved_state):
        raise damaged_record(path, f"the limit for nesting is {limits.KEY_DEPTH}")
    variant, saved_state, steps = old.variant, old.saved_state, list[Step]()
    for step in reversed(old.steps):
        fingerprint = KitRecord(variant=variant, options=options, saved_state=saved_state).fingerprint
        variant = str(step.before.pop("variant", variant))
        saved_state = {key: value for key, value in {**saved_state, **step.before}.items() if value is not None}
        moves = Moves(step.moves, reversed_moves(step.moves))
        is_play = not _BUILDS.fullmatch(step.what)
        steps.insert(0, Step(step.what, moves, True, is_play, None, 0, fingerprint, variant, options, step.before))
    record = KitRecord(variant=old.variant, options=options, saved_state=old.saved_state, steps=steps)
    is_played = any(key == "play" or key.startswith("results") for key in old.saved_state)
    if is_played or not all(_BUILDS.fullmatch(step.what) for step in old.steps):
        record = record.with_drafts_final()
    return record, [step.number for step in old.steps]
