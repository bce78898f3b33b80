"""How one match ended, from the many ways that people write it."""

import re
from typing import Literal, NamedTuple

Outcome = Literal["win", "loss", "draw", "bye", "double loss"]
# The numbers of games won, lost and drawn.
Games = tuple[int, int, int]

_WORDS: dict[Outcome, str] = {
    "win": "w|win|won|wins|winner",
    "loss": "l|loss|lost|lose|loses|forfeit|no-?show",
    "draw": "d|draw|drawn|drew|tied?",
    "bye": "(?:.* (?:awarded|assigned) a )?bye",
    "double loss": "dl|l-l|double (?:match )?(?:loss|forfeit)|both (?:lose|lost)",
}
_GAMES = re.compile(r"""(?:'|=")?(\d{1,3}) ?[-–—−:/x] ?(\d{1,3})(?: ?[-–—−:/x] ?(\d))?"?""")
_OPPOSITE: dict[Outcome, Outcome] = {"win": "loss", "loss": "win"}


class Score(NamedTuple):
    """How a match ended, from one player's side."""

    outcome: Outcome
    # The games as they were entered, or None where only the outcome was given.
    given: Games | None = None

    @property
    def games(self) -> Games:
        """The games won, lost and drawn. A bye counts as two games won, and a bare outcome as one game."""
        if self.outcome == "bye":
            return 2, 0, 0
        if self.given is not None:
            return self.given
        return {"win": (1, 0, 0), "draw": (0, 0, 1)}.get(self.outcome, (0, 1, 0))

    def reversed(self) -> "Score":
        given = self.given and (self.given[1], self.given[0], self.given[2])
        return Score(_OPPOSITE.get(self.outcome, self.outcome), given)


def of_games(games: Games) -> Score:
    won, lost, _ = games
    if won == lost:
        return Score("draw", games)
    return Score("win" if won > lost else "loss", games)


def parse_score(written: str) -> Score | None:
    """The score in text such as "2-1", "1-1-1", "win", "L 1-2", "ID" or "double loss". None for anything else."""
    text = written.strip().casefold()
    if text in ("id", "i.d.", "intentional draw"):
        return Score("draw", (0, 0, 3))
    if games := _GAMES.fullmatch(text):
        return of_games((int(games[1]), int(games[2]), int(games[3] or 0)))
    for outcome, words in _WORDS.items():
        if re.fullmatch(words, text):
            return Score(outcome)
        worded = re.fullmatch(rf"(?:{words}),? \(?(\d[^a-z()]*)\)?|(\d[^a-z()]*) \(?(?:{words})\)?", text)
        score = parse_score(worded[1] or worded[2]) if worded else None
        if score and score.outcome == outcome:
            return score
    return None


def usual_wins(best_of: int) -> list[str]:
    """The scores by which a match that is played out can be won, the widest margin first."""
    needed = best_of // 2 + 1
    return [f"{needed}–{lost}" for lost in range(min(needed, best_of - needed + 1))]


def usual_draw(best_of: int) -> str:
    """The usual score of a drawn match: level, with no time for a deciding game."""
    return f"{best_of // 2}–{best_of // 2}" if best_of > 1 else "draw"


def impossible(score: Score, best_of: int) -> str:
    """The reason why a match cannot end with this score, or "" if it can."""
    won, lost, _ = score.given or (0, 0, 0)
    needed = best_of // 2 + 1
    if max(won, lost) <= needed and (min(won, lost) < needed) and won + lost <= best_of:
        return ""
    return f"A best of {best_of} cannot end {won}-{lost}. Correct it, or set event.best_of."
