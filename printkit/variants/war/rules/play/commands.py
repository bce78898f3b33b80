"""The commands that the terminal or the browser gives a campaign. They name things by id or by first letters."""

from typing import Literal

from msgspec import Struct

# Outcomes are named from the attacker's side, except "ceded" and "defender-retreated", which the defender chooses.
AttackOutcome = Literal["taken", "ceded", "won", "lost", "retreated", "defender-retreated", "drawn"]


class _Command(Struct, frozen=True, tag_field="command", forbid_unknown_fields=True):
    pass


class MoveMage(_Command, frozen=True, tag="move"):
    origin: str
    target: str


class AttackRegion(_Command, frozen=True, tag="attack"):
    """An attack from `origin` on `target`. Each spell is a name, after a count if there are several: "2 Shock"."""

    origin: str
    target: str
    # The outcome may be left out where nobody owns the target.
    outcome: AttackOutcome | None = None
    # Where Mages fall back to: at most one region for each side. Otherwise printkit chooses.
    withdraw: tuple[str, ...] = ()
    # The loser's spells that fortify the target, and those that join the winner's Spellbook.
    capture: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    # In a draw, the spells that each side had added from its Spellbook.
    added: tuple[str, ...] = ()
    defender_added: tuple[str, ...] = ()


class FortifyRegion(_Command, frozen=True, tag="fortify"):
    region: str
    # The spells to put into the region from its owner's Spellbook, and those to take back.
    put: tuple[str, ...] = ()
    take: tuple[str, ...] = ()


class EndTurn(_Command, frozen=True, tag="end-turn"):
    pass


class EndEvening(_Command, frozen=True, tag="end-evening"):
    pass


class StatedRealm(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's regions and Mages, as a `SetRealms` command gives them."""

    player: str
    # Every region that the player owns.
    regions: tuple[str, ...]
    # The number of Mages in each region. If None, the player keeps as many Mages as they had.
    mages: dict[str, int] | None = None


class SetRealms(_Command, frozen=True, tag="set"):
    """Set owners, Mages and the turn to match the table, without checking that legal play could lead there."""

    realms: tuple[StatedRealm, ...] = ()
    turn: str = ""


class ShiftSpells(_Command, frozen=True, tag="spells"):
    """Move spells to match the table, whatever the rules. Each end is a region, or a player for their Spellbook."""

    origin: str
    target: str
    cards: tuple[str, ...] = ()
    everything: bool = False


CampaignCommand = MoveMage | AttackRegion | FortifyRegion | EndTurn | EndEvening | SetRealms | ShiftSpells
