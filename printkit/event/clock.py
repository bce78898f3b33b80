"""The round's clock. It stores a start time and not a countdown, so it keeps running while printkit is closed."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from printkit.common import limits

ClockAction = Literal["start", "pause", "add", "take", "reset"]
_Seconds = Annotated[float, Meta(ge=-1e12, le=1e12)]


class RoundClock(Struct, frozen=True, forbid_unknown_fields=True):
    round: int = 0
    # The minutes added to event.minutes, or taken from it if negative.
    added: Annotated[int, Meta(ge=-limits.ROUND_MINUTES, le=limits.ROUND_MINUTES)] = 0
    # The seconds that had run when the clock was last paused.
    used: _Seconds = 0
    # When the clock was last started, in seconds since 1970. None while it is stopped.
    started: _Seconds | None = None
    # The record's revision when the round was paired.
    pairing: int = 0

    def in_round(self, number: int, pairing: int) -> "RoundClock":
        """The clock for round `number`. A new round, or one undone and paired anew, gets a full, stopped clock."""
        return self if self.round == number and self.pairing >= pairing else RoundClock(number, pairing=pairing)

    def left_when_started(self, minutes: int) -> float:
        """The seconds left when the clock was last started, or now if it is stopped. Below 0, time has been called."""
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
