"""What a shell may ask of a campaign. Regions, players and cards go by id or by their first letters."""

from typing import Literal

from msgspec import Struct

# All are from the attacker's side, but for the two that the defender chooses.
AttackOutcome = Literal["taken", "ceded", "won", "lost", "retreated", "defender-retreated", "drawn"]


class _Command(Struct, frozen=True, tag_field="command", forbid_unknown_fields=True):
    pass


class MoveMage(_Command, frozen=True, tag="move"):
    origin: str
    target: str


class AttackRegion(_Command, frozen=True, tag="attack"):
    """A card is its name, after a count if there are several: "2 Shock"."""

    origin: str
    target: str
    # It may be left out where nobody owns the target.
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
    # From the owner's Spellbook, and back to it.
    put: tuple[str, ...] = ()
    take: tuple[str, ...] = ()


class EndTurn(_Command, frozen=True, tag="end-turn"):
    pass


class EndEvening(_Command, frozen=True, tag="end-evening"):
    pass


class StatedRealm(Struct, frozen=True, forbid_unknown_fields=True):
    player: str
    # All of theirs.
    regions: tuple[str, ...]
    # By region. Without it, they keep as many Mages as they had.
    mages: dict[str, int] | None = None


class SetRealms(_Command, frozen=True, tag="set"):
    """The map as it stands, whatever the rules say of how it got there."""

    realms: tuple[StatedRealm, ...] = ()
    turn: str = ""


class ShiftSpells(_Command, frozen=True, tag="spells"):
    """Spells as they lie, likewise. Each end is a region, or a player for their Spellbook."""

    origin: str
    target: str
    cards: tuple[str, ...] = ()
    everything: bool = False


CampaignCommand = MoveMage | AttackRegion | FortifyRegion | EndTurn | EndEvening | SetRealms | ShiftSpells
