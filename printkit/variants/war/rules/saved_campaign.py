"""Read the campaign that the last build saved, and decide whether the kit now asks for a fresh deal instead."""

from collections.abc import Collection

import msgspec
from msgspec import structs

from printkit.common.remedies import give, run
from printkit.reading.files import TEMPLATES
from printkit.saved.record import damaged_record
from printkit.variants.setup import Setup
from printkit.variants.war.kit import MapOptions, WarKit
from printkit.variants.war.rules.card_counts import only
from printkit.variants.war.rules.grid import Cell, borders_of, extent, region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.messages import region_list
from printkit.variants.war.rules.owned_collections import pooled
from printkit.variants.war.rules.play.saved_play import recalled_position
from printkit.variants.war.rules.repair.repair import SavedCampaign
from printkit.variants.war.rules.saved_deal import RequestedSetup, SavedDeal, SavedDealReader

_SAMPLE = "the starter's sample"


def outline_of(map: MapOptions, cells: Collection[Cell]) -> tuple[str, ...]:
    if map.is_continent:
        # A continent's coast depends on the seed, which is recorded and compared separately.
        return (f"a continent of {map.columns} by {map.rows}",)
    rows, columns = extent(cells)
    return tuple("".join("?" if (row, column) in cells else "." for column in range(columns)) for row in range(rows))


def requested_setup(setup: Setup[WarKit], inputs: Inputs) -> RequestedSetup:
    kit, map, outline = setup.kit, setup.kit.map, outline_of(setup.kit.map, inputs.borders)
    owners = tuple(
        _SAMPLE if collection.listing.path.is_relative_to(TEMPLATES) else collection.owner
        for collection in inputs.collections
    )
    pins = {region_id(cell): setup.seats[owner].name for cell, owner in sorted(inputs.owners.items())}
    eliminated = tuple(setup.seats[player].name for player in sorted(inputs.eliminated))
    return RequestedSetup(
        kit.seed, outline, owners, map.start, map.share, map.mages, pins, eliminated, kit.deal.spellbook_size
    )


def load_campaign(setup: Setup[WarKit], inputs: Inputs) -> SavedCampaign | None:
    """The campaign that the record holds, even if a redraw is asked for. None if it holds none."""
    discarded = not setup.saved_state
    if not (was := setup.saved_section("asked", RequestedSetup, discarded)):
        if "map" in setup.recorded:
            raise damaged_record(setup.past.record, 'it has no section "asked"')
        return None
    try:
        saved = msgspec.convert(setup.recorded, SavedDeal)
    except msgspec.ValidationError as error:
        raise damaged_record(setup.past.record, error) from error
    reader = SavedDealReader(setup, inputs, saved)
    dealt = reader.dealt()
    return SavedCampaign(was, dealt, recalled_position(setup, reader, dealt, discarded))


def why_afresh(setup: Setup[WarKit], inputs: Inputs, asked: RequestedSetup, past: SavedCampaign) -> str:
    """Before play, the reason for a wholly fresh deal. Empty if the old deal is to be repaired."""
    if setup.discarded:
        return "A redraw was asked for"
    if asked.seed != past.asked.seed:
        return f"The seed is now {asked.seed}"
    if asked.outline != past.asked.outline or not inputs.pinned <= past.dealt.lands.keys():
        return "The map is another one"
    if past.asked.collections and asked.collections and set(asked.collections).isdisjoint(past.asked.collections):
        dealt = only(past.dealt.cards(), lambda card: not card.is_basic_land)
        lost = dealt - pooled(inputs.collections)
        if 2 * lost.total() > dealt.total() and past.dealt.decks.keys() - inputs.decks.keys():
            return "The collection is another one"
    return ""


def as_played(setup: Setup[WarKit], asked: RequestedSetup, past: SavedCampaign) -> RequestedSetup:
    """`asked`, with the seed and outline that play began with. A note names each change that comes too late."""
    was, report, file = past.asked, setup.report, setup.file
    again = f"To start a new war, move {setup.past.record.name if setup.past.record else 'the record'} away."
    if asked.seed != was.seed and not setup.discarded:
        report.note(
            f"Play has begun, so seed {asked.seed} is not used: the map and decks stay as seed {was.seed} drew them. "
            + again,
            file.path,
            file.line(("seed",)),
            [give("{} deals again the decks of regions that nobody has held.", "--redraw")],
        )
        asked = structs.replace(asked, seed=was.seed)
    if asked.outline != was.outline:
        message = f"Play has begun, so the kit's new map is not used: the one on the table stays. {again}"
        report.note(message, file.path, file.line(("map",)))
    start, old_start = ((each.start, each.share, each.mages, each.owners.keys()) for each in (asked, was))
    if start != old_start:
        report.note(
            "Play has begun, so new starting regions and Mages move nothing.",
            file.path,
            remedies=[run("To move them, {}.", "campaign set")],
        )
    if asked.spellbook_size != was.spellbook_size:
        report.note("Play has begun, so the Spellbooks stay as they are, whatever deal.spellbook_size is.", file.path)
    return structs.replace(asked, outline=was.outline)


def on_recorded_map(setup: Setup[WarKit], inputs: Inputs, past: SavedCampaign) -> Inputs:
    """The inputs on the recorded map, which is not the kit's if a starter was fitted or the kit changed in mid-war."""
    cells = past.dealt.lands.keys()
    if cells == inputs.borders.keys():
        return inputs
    if strays := inputs.pinned - cells:
        message = f"The map on the table has no {region_list(strays)}. Take that out of [regions]."
        setup.file.problem(("regions", region_id(min(strays))), message)
        setup.report.stop_if_problems()
    return structs.replace(inputs, borders=borders_of(cells), colors={})
