"""The seating that one build saves for the next, and who must move when it changes."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from printkit.variants.seated.rules.format import Format
from printkit.variants.seated.rules.seating import SeatRequest, seat_order


class SeatedPlayer(Struct, frozen=True):
    seat: int
    name: str
    team: str = ""


class Seating(Struct, frozen=True):
    """Who sits where, as it is kept in the saved state."""

    order: list[SeatedPlayer]
    # The seed that the seats were drawn with. If it is None, the seats are kept whatever the seed.
    seed: int | None = None
    # Whether any seat was drawn by lot. If none was, the kit's own order is the seating, and may be changed freely.
    by_lot: bool = True
    # The players' names in the kit's order, so that a renamed player can be recognised by position.
    listed: list[str] = []


def seated(format: Format, wishes: Sequence[SeatRequest], seed: int, last: Seating | None) -> Seating:
    fresh = order = seat_order(format, wishes, Random(seed))
    needs_lots = format.has_teams and not all(wish.team for wish in wishes)
    if last and format.has_teams and last.seed in (None, seed) and (last.by_lot or needs_lots):
        renamed = _renamed(last, [wish.name for wish in wishes])
        before = {player.seat: renamed.get(player.name, player.name) for player in last.order}
        order = seat_order(format, wishes, Random(seed), before)
    sitters = [SeatedPlayer(seat, wishes[index].name, team) for seat, (index, team) in enumerate(order, 1)]
    by_lot = needs_lots or order != fresh
    return Seating(sitters, seed if by_lot else None, by_lot, [wish.name for wish in wishes])


def moves(last: Seating, now: Seating) -> list[str]:
    was, renamed = {player.name: player for player in last.order}, _renamed(last, now.listed)
    known = {player.seat for player in last.order}
    gone = (old for name, old in was.items() if name not in now.listed and name not in renamed)
    said = [f"{old.name} leaves seat {old.seat}." for old in gone]
    formerly = {new: was[old] for old, new in renamed.items() if old in was}
    for player in now.order:
        old = was.get(player.name)
        team = f", in team {player.team}" if player.team and (old is None or old.team != player.team) else ""
        if old and old.seat != player.seat:
            said.append(f"{player.name} moves from seat {old.seat} to seat {player.seat}{team}.")
        elif old is None and player.name in formerly and formerly[player.name].seat == player.seat:
            said.append(f"Seat {player.seat} is now {player.name}, in place of {formerly[player.name].name}.")
        # A saved seating with no `listed` names omits eliminated players, so they are not reported as newcomers.
        elif old is None and (last.listed or player.seat in known or player.seat > max(known, default=0)):
            said.append(f"{player.name} takes seat {player.seat}{team}.")
    return said


def _renamed(last: Seating, names: Sequence[str]) -> dict[str, str]:
    """Each renamed player's new name, by the old one. A player is renamed if a new name has their place in the kit."""
    pairs = zip(last.listed, names, strict=False)
    return {old: new for old, new in pairs if old not in names and new not in last.listed}
