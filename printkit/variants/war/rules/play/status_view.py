"""The state of play for the terminal or the browser to show, with all that may be done next. Regions go by id."""

from collections import Counter

from msgspec import Struct

from printkit.variants.war.rules.campaign import Campaign, ChronicleEntry
from printkit.variants.war.rules.card_counts import by_name
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.play.apply_command import why_no_fortifying, why_no_step
from printkit.variants.war.rules.play.battle import outcomes, spell_sources, withdrawing
from printkit.variants.war.rules.play.commands import AttackOutcome
from printkit.variants.war.rules.play.position import Position


class RegionState(Struct, frozen=True):
    id: str
    # The row and the column count from 1, at the top left.
    row: int
    column: int
    name: str
    land: str
    colors: str
    neighbors: tuple[str, ...]
    owner: str | None
    mages: int
    spells: dict[str, int]
    may_fortify: bool
    # Why no Mage may move or attack from here now, and why the region may not be fortified. Each is empty if allowed.
    why_no_step: str
    why_no_fortifying: str
    # The region's deck, while it is still to be pulled for its first battle. Otherwise empty.
    to_pull: dict[str, int]


class PlayerState(Struct, frozen=True):
    name: str
    livery: int
    regions: int
    # The number of the player's Mages in each region.
    mages: dict[str, int]
    is_out: bool
    # The copies of each spell, by name. None where printkit was never told what is in the Spellbook.
    spellbook: dict[str, int] | None


class SpellSources(Struct, frozen=True):
    """The regions and Spellbooks that the spells named in an attack can come from."""

    regions: list[str]
    # Each Spellbook is given by its player's name.
    spellbooks: list[str]


class BattleEnding(Struct, frozen=True):
    """The further choices that an attack command has, given one outcome."""

    # The players whose Mages must fall back.
    withdrawing: list[str]
    # Where spells can come from, for each key of the command that may name them, such as "capture".
    spells: dict[str, SpellSources]


class AttackChoice(Struct, frozen=True):
    target: str
    defender: str | None
    outcomes: list[AttackOutcome]
    # Where each side's Mages may withdraw to. The first is printkit's choice.
    attacker_refuges: list[str]
    defender_refuges: list[str]
    # Whether the defender has a Mage in the target. If so, they may add spells, and the winner may keep some.
    is_guarded: bool
    endings: dict[AttackOutcome, BattleEnding]


class MageChoices(Struct, frozen=True):
    """The moves and attacks open to the Mages in one region that may still act."""

    region: str
    ready: int
    moves: list[str]
    attacks: list[AttackChoice]


class CampaignState(Struct, frozen=True):
    has_begun: bool
    evening: int
    # Whose turn it is. None before the first move, when anyone may go first, and once the war is won.
    turn: str | None
    winner: str | None
    rows: int
    columns: int
    regions: list[RegionState]
    players: list[PlayerState]
    choices: list[MageChoices]
    chronicle: list[ChronicleEntry]
    # The seed that shapes the coast, and the pairs of regions with an opposed border.
    seed: int
    opposed: list[tuple[str, str]]


def state_of(campaign: Campaign, position: Position) -> CampaignState:
    held, winner = position.held, position.winner
    over = "The war is over." if winner else ""
    regions = [
        RegionState(
            region.id,
            region.cell[0] + 1,
            region.cell[1] + 1,
            region.name,
            region.land.name,
            region.colors,
            region.neighbors,
            held.owners.get(region.cell),
            region.mages,
            by_name(region.spells),
            not (winner or why_no_fortifying(position, region.cell)),
            over or why_no_step(position, region.cell),
            over or why_no_fortifying(position, region.cell),
            by_name(region.deck) if region.is_unpulled else {},
        )
        for region in campaign.regions
    ]
    sizes = Counter(held.owners.values())
    players = [
        PlayerState(
            name,
            livery,
            sizes[name],
            {region_id(cell): count for cell, count in held.camps(name).items()},
            not sizes[name],
            by_name(position.books[name]) if name in position.books else None,
        )
        for livery, name in enumerate(position.players)
    ]
    choices = [_choices(position, cell) for cell in sorted(+held.mages) if not (winner or why_no_step(position, cell))]
    progress = (campaign.evening > 0, position.evening, None if winner else position.turn, winner)
    opposed = [(region_id(one), region_id(other)) for one, other in campaign.opposed]
    return CampaignState(
        *progress,
        campaign.rows,
        campaign.columns,
        regions,
        players,
        choices,
        position.chronicle,
        campaign.seed,
        opposed,
    )


def _choices(position: Position, cell: Cell) -> MageChoices:
    owners, player = position.held.owners, position.held.owners[cell]
    attacks = []
    for target in (other for other in position.borders[cell] if owners.get(other) != player):
        defender = owners.get(target)
        ours = sorted(position.refuges(player, target), key=lambda refuge: refuge != cell) if defender else []
        theirs = position.refuges(defender, target) if defender else []
        refuges = (list(map(region_id, ours)), list(map(region_id, theirs)))
        is_guarded = position.held.mages[target] > 0
        endings = {outcome: _ending(position, cell, target, outcome) for outcome in outcomes(position, target)}
        attacks.append(AttackChoice(region_id(target), defender, list(endings), *refuges, is_guarded, endings))
    moves = [region_id(other) for other in position.borders[cell] if owners.get(other) == player]
    return MageChoices(region_id(cell), position.ready(cell), moves, attacks)


def _ending(position: Position, origin: Cell, target: Cell, outcome: AttackOutcome) -> BattleEnding:
    spells = {
        key: SpellSources(
            [region_id(place) for place in places if not isinstance(place, str)],
            [place for place in places if isinstance(place, str)],
        )
        for key, places in spell_sources(position, origin, target, outcome).items()
    }
    return BattleEnding(list(withdrawing(position, origin, target, outcome)), spells)


def campaign_state(state: object) -> CampaignState:
    """Narrow a plan's `state` to `CampaignState`, for a caller that knows the kit to be a campaign."""
    assert isinstance(state, CampaignState)
    return state
