"""Converting older records and output folders, once.

0.2.0 kept a record of format 1, and put a kit's options and what was on paper in the output folder's ledger. A
starter's record was in that folder too. 0.1.0 kept no record, so what it drew is only in its manifest.
"""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from printkit import limits
from printkit.box import BOX_FILE, BoxUpdate, GroupBox, read_box
from printkit.cards.library import Library
from printkit.kit.printers import load_profile
from printkit.layout.content import Identity
from printkit.loading import Loaded, Request, is_starter, load, open_library, players_of
from printkit.pipeline import with_profile
from printkit.publish.folder import output_folder
from printkit.publish.ledger import LEDGER, read_ledger
from printkit.publish.locks import locked
from printkit.publish.migration.printing import OlderPrinting, carried_over
from printkit.publish.places import OUTPUT, Places, belongs_to_another, places_for
from printkit.publish.storing import save_kit
from printkit.reading.files import Files, nests_too_deeply
from printkit.reading.stored import read_stored
from printkit.record import (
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
from printkit.report import PrintkitError, Report
from printkit.seats import seat_players
from printkit.sheets.press import paper_key
from printkit.variants.setup import Past, Setup

# How a record of format 1 named the steps that were no order.
_BUILDS = re.compile(r"a build's draw|a fresh draw|a repair|The kit's files were taken in\.|Rounds? 1 .*paired.*")
_SEEDS_TRIED = 1_000
_Inventory = Mapping[str, Mapping[str, Identity]]


class _Step1(Struct):
    number: int
    what: str
    moves: Sequence[str] = ()
    before: dict[str, Any] = {}


class _Record1(Struct):
    variant: str
    draws: dict[str, Any]
    last_number: int
    steps: Sequence[_Step1]


class _OnPaper1(Struct):
    pieces: _Inventory
    step: int
    copies: Mapping[str, int] = {}


class _CommandLine1(Struct):
    # Paths from the output folder.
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
    """Until a folder has a box, any command there fills one with what all its kits have printed."""
    for folder in sorted((home / OUTPUT).glob("*")) if not (home / BOX_FILE).exists() else ():
        if (ledger := _older_ledger(folder)) and ledger.on_paper and ledger.kit and not _has_gone(folder, ledger.kit):
            kit = os.path.normpath(folder / ledger.kit) if "." in ledger.kit else ledger.kit
            # A kit that cannot be converted says why when it is next used.
            with suppress(PrintkitError):
                convert_older(places_for(kit, folder, Files()), Request(kit, offline=True), report)


def convert_older(places: Places, request: Request, report: Report) -> None:
    """Each file is replaced only once its contents are safe elsewhere, so a run that is cut short can be repeated."""
    ledger = _older_ledger(places.folder)
    if ledger and ledger.kit and ledger.kit != places.kit and not _has_gone(places.folder, ledger.kit):
        # The folder is about to be this kit's, so the one that was built there is converted first.
        other = str(places.folder / ledger.kit) if "." in ledger.kit else ledger.kit
        convert_older(places_for(other, places.folder, Files()), Request(other, offline=True), report)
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


def _older_record(places: Places) -> Path | None:
    path = places.folder / f"{places.source.stem}{SUFFIX}" if is_starter(places.source) else places.record
    if path != places.record and path.is_file() and not places.record.exists():
        return path
    return path if read_head(path).version == 1 and (path == places.record or not places.record.exists()) else None


def _convert(places: Places, request: Request, report: Report) -> None:
    ledger, old_path = _older_ledger(places.folder), _older_record(places)
    given = ledger.command_line if ledger else _CommandLine1()
    if ledger and ledger.kit:
        request = Request(request.kit, tuple(places.folder / deck for deck in given.decks), given.settings)
    elif old_path:
        request = Request(request.kit)
    loaded = load(request, Files(), Report(), Past(record=places.record))
    if former := _former_defaults(loaded):
        request = structs.replace(request, settings={**former, **request.settings})
        loaded = load(request, Files(), Report(), Past(record=places.record))
    record, numbers = read_record(places.record, Files()) if not old_path else KitRecord(), list[int]()
    if old_path:
        record, numbers = _from_format_1(old_path, loaded.options)
        record = _with_jokes_kept(record, loaded)
    elif ledger and not record.kit:
        record = _from_the_manifest(places, loaded, request) or record.after(
            Step("a build"), loaded.kit.variant, loaded.options, {}
        )
    elif ledger and ledger.kit and not record.options:
        record = record.after(Step("a build"), record.variant, loaded.options, record.draws)

    def history_at(number: int) -> KitRecord:
        return (
            structs.replace(record, steps=record.steps[: sum(1 for each in numbers if each <= number)])
            if numbers
            else record
        )

    printing = OlderPrinting(_paper(loaded), _manifest(places).get("game"))
    if ledger and ledger.on_paper:
        record, last_built = record.settled(), {**ledger.pieces, **ledger.reprinted}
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


def _with_jokes_kept(record: KitRecord, loaded: Loaded) -> KitRecord:
    """0.2.0's built-in facts let most joke cards into a deal. Those are sleeved by now, so they stay."""
    from printkit.variants.war.kit import WarKit

    if not isinstance(loaded.kit, WarKit) or "joke" in loaded.kit.deal.allow:
        return record
    try:
        sections = (record.draws.get(name, {}) for name in ("decks", "spellbooks"))
        piles = [pile for each in sections for pile in msgspec.convert(each, dict[str, dict[str, int]]).values()]
        kept = msgspec.convert(record.draws.get("dealt_by_older_rules", {}), dict[str, int])
    except msgspec.ValidationError:
        # The build says what is wrong with it.
        return record
    dealt = sum(map(Counter, piles), Counter[str]())
    cards = Library(Report(), offline=True).find_locally(dealt)
    jokes = {name: dealt[name] for name, card in cards.items() if card and card.barred == "joke"}
    if not jokes:
        return record
    return structs.replace(record, draws={**record.draws, "dealt_by_older_rules": dict(sorted((kept | jokes).items()))})


def _former_defaults(loaded: Loaded) -> dict[str, object]:
    """A kit that is under way goes on as it began."""
    if loaded.kit.event:
        return {"event.packets": True}
    return {"deal.pull": "all"} if loaded.variant.has_campaign else {}


def _manifest(places: Places) -> dict[str, Any]:
    with suppress(ValueError, PrintkitError):
        return read_stored(places.folder / "manifest.json", Files(), limits.LEDGER_BYTES, dict[str, Any]) or {}
    return {}


def _paper(loaded: Loaded) -> str:
    kit = loaded.kit
    with suppress(PrintkitError):
        kit = with_profile(kit, load_profile(kit.print.printer, Files()) if kit.print.printer else None)
    return paper_key(kit)


def _from_format_1(path: Path, options: Options) -> tuple[KitRecord, list[int]]:
    """With the number that each of its steps had."""
    try:
        old = read_stored(path, Files(), limits.KIT_RECORD_BYTES, _Record1, version=1)
    except ValueError as error:
        raise damaged_record(path, error) from error
    if old is None or nests_too_deeply(old.draws):
        raise damaged_record(path, f"the limit for nesting is {limits.KEY_DEPTH}")
    variant, draws, steps = old.variant, old.draws, list[Step]()
    for step in reversed(old.steps):
        fingerprint = KitRecord(variant=variant, options=options, draws=draws).fingerprint
        variant = str(step.before.pop("variant", variant))
        draws = {key: value for key, value in {**draws, **step.before}.items() if value is not None}
        moves = Moves(step.moves, reversed_moves(step.moves))
        is_play = not _BUILDS.fullmatch(step.what)
        steps.insert(0, Step(step.what, moves, True, is_play, None, 0, fingerprint, variant, options, step.before))
    record = KitRecord(variant=old.variant, options=options, draws=old.draws, steps=steps)
    is_played = any(key == "play" or key.startswith("results") for key in old.draws)
    if is_played or not all(_BUILDS.fullmatch(step.what) for step in old.steps):
        record = record.settled()
    return record, [step.number for step in old.steps]


def _from_the_manifest(places: Places, loaded: Loaded, request: Request) -> KitRecord | None:
    """What 0.1.0 drew may be on the table, so the kit is in use."""
    draws: Mapping[str, object] = {}
    with suppress(ValueError):
        manifest = _manifest(places)
        if "changes" in manifest or manifest.get("variant") != loaded.kit.variant:
            return None
        if loaded.kit.event:
            draws = _old_event(manifest.get("event"), loaded)
        elif loaded.variant.has_campaign:
            game = msgspec.convert(manifest.get("game"), _OldWar)
            seeds = (loaded.kit.seed, *range(_SEEDS_TRIED))
            if (seed := next((seed for seed in seeds if _is_named_by(seed, game)), seeds[0])) != seeds[0]:
                request = structs.replace(request, settings={**request.settings, "seed": seed})
                loaded = load(request, Files(), Report(), Past(record=places.record))
            draws = _old_war(game, loaded)
        elif loaded.kit.variant == "allegiances":
            draws = {"seats": {"order": msgspec.convert(manifest.get("game"), _OldSeats).seats}}
    if not draws:
        return None
    return KitRecord().after(Step("the draw of an older printkit"), loaded.kit.variant, loaded.options, draws).settled()


class _OldSeat(Struct):
    seat: int
    name: str
    team: str = ""


class _OldSeats(Struct):
    seats: list[_OldSeat]


class _OldEvent(Struct):
    pairing: str
    rounds: Annotated[list[Any], Meta(min_length=1)]


def _old_event(facts: object, loaded: Loaded) -> dict[str, object]:
    from printkit.event.memory import check_rounds
    from printkit.event.rules.night import Desk
    from printkit.event.rules.rounds import Round

    event, size = msgspec.convert(facts, _OldEvent), loaded.kit.event and loaded.kit.event.table_size
    check_rounds(rounds := msgspec.convert(event.rounds, list[Round]))
    desk = Desk(loaded.kit.seed, event.pairing == "swiss", size or None, every_draw_scores=True)
    return {"event": desk} | {f"round {number}": round for number, round in enumerate(rounds, 1)}


class _OldRegion(Struct):
    id: str
    name: str
    land: str
    colors: list[str]
    owner: str | None
    mages: int
    deck: dict[str, int]


class _OldWar(Struct):
    regions: Annotated[list[_OldRegion], Meta(min_length=1, max_length=limits.REGIONS)]
    spellbook_size: int
    spellbooks: dict[str, dict[str, int]]


def _is_named_by(seed: int, game: _OldWar) -> bool:
    """The manifest holds no seed, but each seed names the regions in its own way."""
    from printkit.variants.war.rules.place_names import is_place_name, place_name

    random, taken, matches = Random(seed), set[str](), 0
    ours = [each for each in game.regions if is_place_name(each.name) and set() < set(each.colors) <= set("WUBRG")]
    for tried, region in enumerate(ours, 1):
        trial = copy(random)
        # A name that does not match may have been pinned, and then drew nothing.
        if place_name("".join(region.colors), taken, trial) == region.name:
            random, matches = trial, matches + 1
        if 2 * (tried - matches) >= len(ours):
            return False
        taken.add(region.name)
    return bool(ours)


def _old_war(game: _OldWar, loaded: Loaded) -> dict[str, object]:
    from printkit.variants.war.rules.design import book_guide
    from printkit.variants.war.rules.inputs import read_inputs
    from printkit.variants.war.rules.recall import asked_by
    from printkit.variants.war.rules.repair.tolerated import dealable_cards
    from printkit.variants.war.rules.saved import Reader, SavedDeal, saved_deal

    kit, files, report = loaded.kit, Files(), Report()
    library = open_library(kit, True, files, report)
    seats = seat_players(players_of(kit, loaded.variant, (), loaded.file), files, library, True)
    setup: Setup[Any] = Setup(kit, seats, library, files, loaded.file)
    inputs, seated = read_inputs(setup), [seat.name for seat in seats]
    report.stop_if_problems()
    # Spellbooks are in the players' order. Without one for each, the kit's order is the best guide.
    players = list(dict.fromkeys([*game.spellbooks, *(region.owner for region in game.regions if region.owner)]))
    if len(players) > len(game.spellbooks):
        players.sort(key=lambda name: seated.index(name) if name in seated else len(seated))
    realms = {name: {each.id: each.mages for each in game.regions if each.owner == name} for name in players}
    sections = {
        "map": {
            "seed": kit.seed,
            "regions": {each.id: {"name": each.name, "land": each.land} for each in game.regions},
        },
        "start": {name: {"regions": list(mages), "mages": mages} for name, mages in realms.items()},
        "decks": {region.id: region.deck for region in game.regions},
        "spellbooks": game.spellbooks,
    }
    dealt = Reader(setup, inputs, msgspec.convert(sections, SavedDeal)).dealt()
    dealt = structs.replace(dealt, tolerated=dealt.cards() - dealable_cards(inputs))
    asked = structs.replace(asked_by(setup, inputs), collections=("",), owners={})
    if dealt.lands.keys() != inputs.borders.keys():
        asked = structs.replace(asked, outline=())
    if game.spellbook_size != book_guide(setup.kit, len(dealt.lands), len(dealt.players)):
        asked = structs.replace(asked, spellbook_size=game.spellbook_size)
    return {"asked": asked} | {name: each for name, each in structs.asdict(saved_deal(dealt)).items() if each}
