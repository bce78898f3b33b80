"""The commands that an organiser can give in an event. Each is a plain value, whose `do` field names it in JSON.

A player is named by the first letters of their name. Without a `round`, a command takes the one that an organiser
would mean.
"""

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class PairRound(_Command, frozen=True, tag="pair"):
    # Whether to pair afresh a round that is paired but has not begun.
    again: bool = False


class EnterResult(_Command, frozen=True, tag="result"):
    # The table's number, or 0 for the table at which the first of `players` sits.
    table: int = 0
    # The winner, or the player from whose side `score` is told, or those who drew.
    players: tuple[str, ...] = ()
    # A score such as "2-1", "1-1-1", "draw" or "double loss". With no player, it is from the first seat's side.
    score: str = ""
    round: int | None = None
    # Only a correction replaces a result. One whose score is "clear" takes it away.
    correction: bool = False
    # The `TableState.told` that the browser showed. If the table has changed since, nothing is entered.
    shown: str = ""


class SeatCommand(_Command, frozen=True, kw_only=True):
    """The base of the commands that add a player to the tables or take one away."""

    # Whether players may be taken from their games to even out the tables of a round that is under way.
    reseat: bool = False


class AddPlayer(SeatCommand, frozen=True, tag="add"):
    # The player's full name, not just its first letters.
    name: str
    team: str = ""
    # The decklist's path, either absolute or relative to the kit's folder.
    deck: str = ""
    round: int | None = None


class DropPlayer(SeatCommand, frozen=True, tag="drop"):
    player: str
    # The first round that the player misses.
    round: int | None = None


class BringBack(SeatCommand, frozen=True, tag="back"):
    """Brings back a player who dropped."""

    player: str
    round: int | None = None


class RenamePlayer(_Command, frozen=True, tag="rename"):
    player: str
    # The new name in full, not just its first letters.
    name: str


class GiveBye(_Command, frozen=True, tag="bye"):
    player: str
    round: int | None = None
    cancel: bool = False


class SwapPlayers(_Command, frozen=True, tag="swap"):
    player: str
    other: str
    round: int | None = None


class FixTable(_Command, frozen=True, tag="fix"):
    """Keeps a player at one table in every coming round."""

    player: str
    # The table's number, or 0 to free the player from a fixed table.
    table: int


class KeepApart(_Command, frozen=True, tag="apart"):
    """Keeps two players from meeting before the cut."""

    player: str
    other: str
    cancel: bool = False


EventCommand = (
    PairRound
    | EnterResult
    | AddPlayer
    | DropPlayer
    | BringBack
    | RenamePlayer
    | GiveBye
    | SwapPlayers
    | FixTable
    | KeepApart
)
