"""0.1.0 kept no record, so one is made from the manifest in its output folder."""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.decks.seats import seat_players
from printkit.pipeline.loading import LoadedKit, Request, load, open_library, players_of
from printkit.publish.storage.paths import KitPaths
from printkit.reading.files import Files
from printkit.reading.stored import read_stored
from printkit.saved.record import (
    KitRecord,
    Step,
)
from printkit.variants.setup import PriorState, Setup

_SEEDS_TRIED = 1_000


def read_manifest(places: KitPaths) -> dict[str, Any]:
    with suppress(ValueError, PrintkitError):
        return read_stored(places.folder / "manifest.json", Files(), limits.LEDGER_BYTES, dict[str, Any]) or {}
    return {}


def record_from_manifest(places: KitPaths, loaded: LoadedKit, request: Request) -> KitRecord | None:
    """A record made from a 0.1.0 manifest, or None. It counts as in use, since that draw may be on the table."""
    saved_state: Mapping[str, object] = {}
    with suppress(ValueError):
        manifest = read_manifest(places)
        if "changes" in manifest or manifest.get("variant") != loaded.kit.variant:
            return None
        if loaded.kit.event:
            saved_state = _old_event(manifest.get("event"), loaded)
        elif loaded.variant.has_campaign:
            game = msgspec.convert(manifest.get("game"), _OldWar)
            seeds = (loaded.kit.seed, *range(_SEEDS_TRIED))
            if (seed := next((seed for seed in seeds if _is_named_by(seed, game)), seeds[0])) != seeds[0]:
                request = structs.replace(request, settings={**request.settings, "seed": seed})
                loaded = load(request, Files(), Report(), PriorState(record=places.record))
            saved_state = _old_war(game, loaded)
        elif loaded.kit.variant == "allegiances":
            saved_state = {"seats": {"order": msgspec.convert(manifest.get("game"), _OldSeats).seats}}
    if not saved_state:
        return None
    return (
        KitRecord()
        .after(Step("the draw of an older printkit"), loaded.kit.variant, loaded.options, saved_state)
        .with_drafts_final()
    )


class _OldSeat(Struct):
    seat: int
    name: str
    team: str = ""


class _OldSeats(Struct):
    seats: list[_OldSeat]


class _OldEvent(Struct):
    pairing: str
    rounds: Annotated[list[Any], Meta(min_length=1)]


def _old_event(facts: object, loaded: LoadedKit) -> dict[str, object]:
    from printkit.event.rules.event import EventSettings
    from printkit.event.rules.rounds import Round
    from printkit.event.storage import check_rounds

    event, size = msgspec.convert(facts, _OldEvent), loaded.kit.event and loaded.kit.event.table_size
    check_rounds(rounds := msgspec.convert(event.rounds, list[Round]))
    settings = EventSettings(loaded.kit.seed, event.pairing == "swiss", size or None, every_draw_scores=True)
    return {"event": settings} | {f"round {number}": round for number, round in enumerate(rounds, 1)}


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
    """Whether this seed made most of the regions' names. The manifest holds no seed, so it is found by the names."""
    from printkit.variants.war.rules.place_names import is_place_name, place_name

    random, taken, matches = Random(seed), set[str](), 0
    ours = [each for each in game.regions if is_place_name(each.name) and set() < set(each.colors) <= set("WUBRG")]
    for tried, region in enumerate(ours, 1):
        trial = copy(random)
        # A name that does not match may have been fixed in the kit file, and then used no random numbers.
        if place_name("".join(region.colors), taken, trial) == region.name:
            random, matches = trial, matches + 1
        if 2 * (tried - matches) >= len(ours):
            return False
        taken.add(region.name)
    return bool(ours)


def _old_war(game: _OldWar, loaded: LoadedKit) -> dict[str, object]:
    from printkit.variants.war.rules.fresh_deal import book_guide
    from printkit.variants.war.rules.inputs import read_inputs
    from printkit.variants.war.rules.repair.kept_barred_cards import dealable_cards
    from printkit.variants.war.rules.saved_campaign import requested_setup
    from printkit.variants.war.rules.saved_deal import SavedDeal, SavedDealReader, saved_deal

    kit, files, report = loaded.kit, Files(), Report()
    library = open_library(kit, True, files, report)
    seats = seat_players(
        players_of(kit, loaded.variant, (), loaded.file), files, library, structs.replace(kit, allow_unknown=True)
    )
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
    dealt = SavedDealReader(setup, inputs, msgspec.convert(sections, SavedDeal)).dealt()
    dealt = structs.replace(dealt, tolerated=dealt.cards() - dealable_cards(inputs))
    asked = structs.replace(requested_setup(setup, inputs), collections=("",), owners={})
    if dealt.lands.keys() != inputs.borders.keys():
        asked = structs.replace(asked, outline=())
    if game.spellbook_size != book_guide(setup.kit, len(dealt.lands), len(dealt.players)):
        asked = structs.replace(asked, spellbook_size=game.spellbook_size)
    return {"asked": asked} | {name: each for name, each in structs.asdict(saved_deal(dealt)).items() if each}
