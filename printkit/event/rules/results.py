"""The results so far, one for each player in each round."""

from collections.abc import Iterable

from msgspec import Struct

from printkit.event.rules.score_parsing import Outcome, Score


class Result(Struct, frozen=True):
    """One player's table and score in one round."""

    round: int
    # A key shared by the players of one table. Empty for a bye, or a round that is scored with no opponent.
    table: str
    player: str
    # The player's score, or None until it is filled in.
    score: Score | None
    line: int = 0
    # Whether the player leaves the event after this round.
    drops: bool = False
    # The table's number, where a file gives one.
    number: int = 0

    @property
    def outcome(self) -> Outcome | None:
        return self.score.outcome if self.score else None


def by_table(results: Iterable[Result]) -> dict[tuple[int, str], list[Result]]:
    tables: dict[tuple[int, str], list[Result]] = {}
    for result in results:
        if result.table:
            tables.setdefault((result.round, result.table), []).append(result)
    return tables


def last_scored(results: Iterable[Result]) -> dict[str, int]:
    """By player, the last round that has their score."""
    last: dict[str, int] = {}
    for result in results:
        if result.score:
            last[result.player] = max(result.round, last.get(result.player, 0))
    return last
