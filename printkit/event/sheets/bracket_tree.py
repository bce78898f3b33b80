"""A top cut as plain values, and who stands where in its tree."""

from collections.abc import Sequence

from msgspec import Struct, structs

from printkit.event.rules.cut import seed_order


class BracketMatch(Struct, frozen=True):
    """One match that has been paired."""

    players: tuple[str, str]
    table: int
    # The winner's name, which is empty until the match has been played.
    winner: str = ""
    # The games that each player won, if they were given.
    games: tuple[int, int] | None = None


class Bracket(Struct, frozen=True):
    """A top cut that is played in pairs: its seeds and its matches so far."""

    # The names by seed, best first, each empty until the cut is made. Short of a power of two, the best have byes.
    seeds: tuple[str, ...]
    # The rounds that are paired, each with its matches in any order.
    rounds: tuple[tuple[BracketMatch, ...], ...] = ()


class BracketSlot(Struct, frozen=True):
    """One player's line in the bracket. With no seed, it is a bye or waits for a winner."""

    seed: int = 0
    name: str = ""
    games: int | None = None
    won: bool | None = None
    is_bye: bool = False


class BracketBranch(Struct, frozen=True):
    """One match as the bracket shows it: a line for each side, and the table's number (0 if it has none)."""

    berths: tuple[BracketSlot, ...]
    table: int = 0


class BracketStages(Struct, frozen=True):
    """A cut at larger tables. Their winners are seated afresh by seed, so it has no tree."""

    size: int
    # The tables of each stage that is known.
    stages: tuple[tuple[BracketBranch, ...], ...]
    champion: str = ""


def tree(cut: Bracket) -> tuple[list[list[BracketBranch]], BracketSlot]:
    """Each round's matches from the top of the bracket down, and the champion."""
    count = len(cut.seeds)
    berths = [
        BracketSlot(seed, cut.seeds[seed - 1]) if seed <= count else BracketSlot(is_bye=True)
        for seed in seed_order(count)
    ]
    seeds = {name: seed for seed, name in enumerate(cut.seeds, 1)}
    rounds: list[list[BracketBranch]] = []
    while len(berths) > 1:
        ties = cut.rounds[len(rounds)] if len(rounds) < len(cut.rounds) else ()
        rounds.append(_forks(list(zip(berths[::2], berths[1::2], strict=True)), ties, seeds))
        berths = [_through(fork) for fork in rounds[-1]]
    return rounds, berths[0]


def _forks(
    expected: Sequence[tuple[BracketSlot, BracketSlot]], ties: Sequence[BracketMatch], seeds: dict[str, int]
) -> list[BracketBranch]:
    """One round's branches. A match is shown as it was paired, even where the organiser has changed who meets whom."""
    left, found = list(ties), dict[int, BracketMatch]()
    for in_common in (2, 1, 0):
        for at, berths in enumerate(expected):
            names = {berth.name for berth in berths}
            tie = next((tie for tie in left if len(names & {*tie.players}) == in_common), None)
            if tie and at not in found and (in_common or not any(berth.is_bye for berth in berths)):
                found[at] = tie
                left.remove(tie)
    return [
        _played(found[at], berths, seeds) if at in found else BracketBranch(berths)
        for at, berths in enumerate(expected)
    ]


def _played(tie: BracketMatch, expected: tuple[BracketSlot, BracketSlot], seeds: dict[str, int]) -> BracketBranch:
    one, other = (
        BracketSlot(seeds.get(name, 0), name, games, name == tie.winner if tie.winner else None)
        for name, games in zip(tie.players, tie.games or (None, None), strict=True)
    )
    is_upside_down = one.name == expected[1].name or other.name == expected[0].name
    return BracketBranch((other, one) if is_upside_down else (one, other), tie.table)


def _through(fork: BracketBranch) -> BracketSlot:
    for berth, other in (fork.berths, fork.berths[::-1]):
        if berth.won or other.is_bye:
            return structs.replace(berth, games=None, won=None)
    return BracketSlot()
