"""A match's length, time limit and points, in the words that every sheet uses."""

from msgspec import Struct, structs

from printkit.common.report import counted
from printkit.layout.elements import Text
from printkit.sheets.page import lead_in


class MatchTerms(Struct, frozen=True):
    """The rules that a match is played under, with the sentences that state them."""

    best_of: int
    # The time limit, or 0 where rounds are not timed.
    minutes: int
    # The points for a win, a draw and a bye. None in a round of single elimination.
    points: tuple[int, int, int] | None = None
    # The points for a draw that only two share, which at a larger table may be more than for other draws.
    draw_of_two: int = 0
    # Whether teammates take their turn together. They then play fewer extra turns when time is called.
    share_turns: bool = False
    # Whether matches are played in pods. In the cut, a pod that runs out of time is decided by the seeds.
    in_pods: bool = False

    @property
    def for_the_cut(self) -> "MatchTerms":
        return structs.replace(self, points=None, draw_of_two=0)

    @property
    def length(self) -> str:
        games = "One game" if self.best_of == 1 else f"Best of {self.best_of}"
        return f"{games}, {counted(self.minutes, 'minute') if self.minutes else 'untimed'}"

    @property
    def at_time(self) -> str:
        turns = "three" if self.share_turns else "five"
        return f"When time is called, finish the turn and play {turns} more. {self.deciding}" if self.minutes else ""

    @property
    def deciding(self) -> str:
        if self.points:
            return "A game that is still unfinished is a draw."
        return f"There must be a winner: {self.decider}."

    @property
    def decider(self) -> str:
        """The words for how a match that may not be drawn is decided when time runs out."""
        if self.in_pods:
            return "the highest seed who is still in the game goes on"
        games = "" if self.best_of == 1 else "more games won decides, then "
        return (
            f"{games}the higher life total{'' if games else ' decides'}, and if that is level the next change of life"
        )

    @property
    def stakes(self) -> str:
        if not self.points:
            return "The loser is out."
        win, draw, bye = self.points
        shared = f" ({self.draw_of_two} if only two share it)" if self.draw_of_two > draw else ""
        return f"A win scores {counted(win, 'point')}, a draw {draw}{shared} and a bye {bye}."


def terms_text(terms: MatchTerms, style: str) -> Text:
    return lead_in(f"{terms.length}.", f"{terms.at_time} {terms.stakes}".strip(), style)
