"""One step of a campaign: deal it or repair it, carry out any command, and return the resulting state."""

from collections import Counter

from msgspec import Struct, structs

from printkit.common.remedies import run
from printkit.common.report import PrintkitError, counted, listed
from printkit.decks.deck import MAIN
from printkit.saved.record import Moves
from printkit.variants.setup import SavedState, Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.rules.card_counts import Pile, in_name_order
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.dealer import dealable, strength
from printkit.variants.war.rules.fresh_deal import book_guide, fresh_deal
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs, read_inputs
from printkit.variants.war.rules.land_placement import opposed_borders
from printkit.variants.war.rules.messages import region_list
from printkit.variants.war.rules.play.apply_command import apply_command, why_no_step
from printkit.variants.war.rules.play.battle import outcomes
from printkit.variants.war.rules.play.commands import AttackRegion, CampaignCommand
from printkit.variants.war.rules.play.name_lookup import region_named
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.play.saved_play import saved_position
from printkit.variants.war.rules.play.status_view import CampaignState, state_of
from printkit.variants.war.rules.play.table_moves import table_moves, table_placement
from printkit.variants.war.rules.playtest_fill import lacking
from printkit.variants.war.rules.repair.repair import SavedCampaign, repair
from printkit.variants.war.rules.saved_campaign import (
    as_played,
    load_campaign,
    on_recorded_map,
    requested_setup,
    why_afresh,
)
from printkit.variants.war.rules.saved_deal import RequestedSetup, saved_deal
from printkit.variants.war.rules.top_lands import top_colors, why_unsuitable

_SET_UP = "Set up again from the overview and the pull lists."


class CampaignStep(Struct, frozen=True):
    """The outcome of one build or command: the campaign, the state to save, and what to move on the table."""

    campaign: Campaign
    state: CampaignState
    saved_state: SavedState
    moves: Moves
    step: str
    # The dealt cards that no collection has, which are printed as playtest cards.
    playtest: Pile


def campaign_step(setup: Setup[WarKit]) -> CampaignStep:
    inputs = read_inputs(setup)
    asked, past = requested_setup(setup, inputs), load_campaign(setup, inputs)
    position = past.position if past else None
    moves, step = Moves(), ""
    if not past:
        dealt = fresh_deal(setup, inputs)
    elif not position and (cause := why_afresh(setup, inputs, asked, past)):
        dealt = fresh_deal(setup, inputs)
        if saved_deal(dealt) != saved_deal(past.dealt):
            forward, back = f"{cause}, so all is drawn afresh. {_SET_UP}", f"The earlier deal is back. {_SET_UP}"
            moves = Moves([forward], [back], start_afresh=True)
    else:
        if position:
            asked = as_played(setup, asked, past)
        inputs = on_recorded_map(setup, inputs, past)
        if setup.kit.cards.playtest and inputs.collections:
            inputs = structs.replace(inputs, playtest=lacking(setup, inputs, past.dealt))
        dealt, moves = repair(setup, inputs, asked, past, _unplayed(setup, inputs, past) if setup.discarded else ())
        if moves.forward and not setup.discarded:
            step = "a repair"
    if not setup.command:
        _remark_on_choices(setup, inputs, dealt)
    elif isinstance(setup.command, CampaignCommand):
        if moves.forward:
            remedy = run("To see what to move, {} first.", "build")
            raise PrintkitError("The kit has changed since it was last built.", setup.file.path, remedies=[remedy])
        position = position or Position.opening(dealt)
        step, moves = _carry_out(setup.command, position, setup, asked, _unpulled(setup, inputs, dealt, position))
    saved_state = {"asked": asked} | {
        name: section for name, section in structs.asdict(saved_deal(dealt)).items() if section
    }
    if position:
        saved_state.update(saved_position(position))
    today = position or Position.opening(dealt)
    campaign = _campaign(setup, inputs, dealt, today, has_begun=position is not None)
    playtest = lacking(setup, inputs, dealt) if setup.kit.cards.playtest and inputs.collections else Counter()
    return CampaignStep(campaign, state_of(campaign, today), saved_state, moves, step, playtest)


def _carry_out(
    command: CampaignCommand, position: Position, setup: Setup[WarKit], asked: RequestedSetup, unpulled: set[Cell]
) -> tuple[str, Moves]:
    told, before = len(position.chronicle), table_placement(position)
    if isinstance(command, AttackRegion) and not command.outcome:
        _name_decks_to_pull(command, position, unpulled)
    apply_command(position, command, setup.library, setup.kit.map.mages, asked.eliminated)
    step = " ".join(sentence for entry in position.chronicle[told:] for sentence in entry.sentences)
    after = table_placement(position)
    return step, Moves(table_moves(before, after), table_moves(after, before), are_made=True)


def _unpulled(setup: Setup[WarKit], inputs: Inputs, dealt: Deal, today: Position) -> set[Cell]:
    if setup.kit.deal.pull == "all":
        return set()
    return {cell for cell, deck in dealt.decks.items() if deck} - today.fought - inputs.decks.keys()


def _name_decks_to_pull(command: AttackRegion, position: Position, unpulled: set[Cell]) -> None:
    """If the attack, given no outcome, starts a battle that needs unpulled decks, raise an error that names them."""
    origin, target = region_named(position, command.origin), region_named(position, command.target)
    owners = position.held.owners
    is_battle = target in position.borders[origin] and owners.get(target) not in (None, owners.get(origin))
    if is_battle and not why_no_step(position, origin) and (cells := {origin, target} & unpulled):
        decks = "the deck of {} from its slip" if len(cells) == 1 else "the decks of {} from their slips"
        raise PrintkitError(
            f"{region_id(target)} is {owners[target]}'s. If they defend it, "
            f"first pull {decks.format(region_list(cells))}, in pull-lists.pdf. "
            f"Then say how the attack ended: {listed(outcomes(position, target), 'or')}."
        )


def _unplayed(setup: Setup[WarKit], inputs: Inputs, past: SavedCampaign) -> set[Cell]:
    played = past.position.played if past.position else set()
    cells = past.dealt.decks.keys() - played - inputs.decks.keys()
    setup.report.note(
        "Play has begun, so the map, the Spellbooks and the deck of every region that anyone has held all stay. "
        f"That leaves {counted(len(cells), 'deck')} to deal again."
    )
    return cells


def _remark_on_choices(setup: Setup[WarKit], inputs: Inputs, dealt: Deal) -> None:
    """Note the kit's choices that are allowed but may surprise the group: odd Top Lands and Spellbook sizes."""
    for cell, land in dealt.lands.items():
        if odd := why_unsuitable(land):
            setup.report.note(f"{region_id(cell)}'s Top Land, {land.name}, {odd}. Its defender starts with it in play.")
    guide = book_guide(setup.kit, len(dealt.lands), len(dealt.players))
    for player, deck in inputs.spellbooks.items():
        if (cards := deck.copies(MAIN).total()) != guide:
            message = f"{setup.seats[player].name}'s Spellbook has {counted(cards, 'card')}; the guide is {guide}."
            setup.report.note(message, deck.path)


def _campaign(setup: Setup[WarKit], inputs: Inputs, dealt: Deal, today: Position, has_begun: bool) -> Campaign:
    number: dict[str | None, int] = {name: player for player, name in enumerate(dealt.players)}
    colors = {cell: top_colors(land) for cell, land in dealt.lands.items()}
    unpulled = _unpulled(setup, inputs, dealt, today)
    regions = [
        Region(
            cell,
            dealt.names[cell],
            dealt.lands[cell],
            colors[cell],
            tuple(map(region_id, others)),
            number.get(today.held.owners.get(cell)),
            today.held.mages[cell],
            dealt.decks.get(cell, Counter()),
            cell in inputs.decks,
            today.spells.get(cell, Counter()),
            cell in unpulled,
        )
        for cell, others in today.borders.items()
    ]
    strengths = [
        round(strength(in_name_order(filter(dealable, region.deck.elements()))), 1)
        for region in regions
        if region.deck and not region.hand_built
    ]
    return Campaign(
        players=dealt.players,
        regions=regions,
        borders=today.borders,
        opposed=opposed_borders(colors, today.borders),
        spellbook_size=book_guide(setup.kit, len(regions), len(dealt.players)),
        spellbooks={number[name]: today.books[name] for name in dealt.players if name in today.books},
        dealt_books={number[name]: dealt.books[name] for name in dealt.players if name in dealt.books},
        hand_built_books=frozenset(inputs.spellbooks),
        strength=(min(strengths), max(strengths)) if strengths else None,
        loans=dealt.loans,
        seed=dealt.seed,
        starting_sizes=[len(dealt.start.realm(name)) for name in dealt.players],
        evening=today.evening if has_begun else 0,
        turn=None if today.winner else number.get(today.turn),
        acted={region_id(cell): count for cell, count in sorted(today.acted.items()) if count},
        winner=number.get(today.winner),
        chronicle=today.chronicle,
        pulls_all=setup.kit.deal.pull == "all",
    )
