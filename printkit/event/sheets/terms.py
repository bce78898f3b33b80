"""What a match is, in the words that every sheet uses."""

from msgspec import Struct

from printkit.layout.elements import Text
from printkit.report import counted
from printkit.sheets.page import lead_in


class Terms(Struct, frozen=True):
    best_of: int
    # 0 where rounds are not timed.
    minutes: int
    # For a win, a draw and a bye. A round of single elimination has none.
    points: tuple[int, int, int] | None = None
    # At a larger table, a draw may be worth more where only two share it.
    draw_of_two: int = 0

    @property
    def length(self) -> str:
        games = "One game" if self.best_of == 1 else f"Best of {self.best_of}"
        return f"{games}, {counted(self.minutes, 'minute') if self.minutes else 'untimed'}"

    @property
    def at_time(self) -> str:
        return f"When time is called, finish the turn and play five more. {self.deciding}" if self.minutes else ""

    @property
    def deciding(self) -> str:
        if self.points:
            return "A game that is still unfinished is a draw."
        return f"There must be a winner: {self.decider}."

    @property
    def decider(self) -> str:
        """For a match that may not be drawn."""
        if self.best_of == 1:
            return "the higher life total decides"
        return "more games won decides, and then the higher life total"

    @property
    def stakes(self) -> str:
        if not self.points:
            return "The loser is out."
        win, draw, bye = self.points
        shared = f" ({self.draw_of_two} if only two share it)" if self.draw_of_two > draw else ""
        return f"A win scores {counted(win, 'point')}, a draw {draw}{shared} and a bye {bye}."


def stated(terms: Terms, style: str) -> Text:
    return lead_in(f"{terms.length}.", f"{terms.at_time} {terms.stakes}".strip(), style)
