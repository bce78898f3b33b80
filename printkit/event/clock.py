"""The round's clock. It holds moments and no countdown, so it runs on while printkit does not."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from printkit.common import limits

ClockAction = Literal["start", "pause", "add", "take", "reset"]
_Seconds = Annotated[float, Meta(ge=-1e12, le=1e12)]


class RoundClock(Struct, frozen=True, forbid_unknown_fields=True):
    round: int = 0
    # Minutes beyond event.minutes.
    added: Annotated[int, Meta(ge=-limits.ROUND_MINUTES, le=limits.ROUND_MINUTES)] = 0
    # Seconds that had run when it was last paused.
    used: _Seconds = 0
    # While it runs, when it was started, in seconds since 1970.
    started: _Seconds | None = None
    # The record's revision when the round was paired.
    pairing: int = 0

    def in_round(self, number: int, pairing: int) -> "RoundClock":
        """Each round finds the clock full and stopped, and so does a round that was undone and paired anew."""
        return self if self.round == number and self.pairing >= pairing else RoundClock(number, pairing=pairing)

    def left_when_started(self, minutes: int) -> float:
        """In seconds. Below 0, time has been called."""
        return 60 * (minutes + self.added) - self.used

    def after(self, action: ClockAction, now: float) -> "RoundClock":
        if action == "reset":
            return RoundClock(self.round, pairing=self.pairing)
        if action == "start" and self.started is None:
            return structs.replace(self, started=now)
        if action == "pause" and self.started is not None:
            return structs.replace(self, used=self.used + now - self.started, started=None)
        added = self.added + {"add": 1, "take": -1}.get(action, 0)
        return structs.replace(self, added=added) if abs(added) <= limits.ROUND_MINUTES else self
