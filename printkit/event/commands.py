"""What an organiser can ask for on the night. Each command is a plain value, whose `do` names it in JSON.

A player is named by the first letters of their name. Without a `round`, a command takes the one that an organiser
would mean.
"""

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class PairRound(_Command, frozen=True, tag="pair"):
    # Pair afresh what has been paired and not begun.
    again: bool = False


class EnterResult(_Command, frozen=True, tag="result"):
    # 0 for the table of the first of `players`.
    table: int = 0
    # The winner, or the player from whose side `score` is told, or those who drew.
    players: tuple[str, ...] = ()
    # Such as "2-1", "1-1-1", "draw" or "double loss". With no player, it is from the first seat's side.
    score: str = ""
    round: int | None = None
    # Only a correction replaces a result. One whose score is "clear" takes it away.
    correction: bool = False
    # The table's `told`, as a screen showed it. If that is no longer so, nothing is entered.
    shown: str = ""


class SeatCommand(_Command, frozen=True, kw_only=True):
    # In a round that is under way, players may be taken from their games to even the tables out.
    reseat: bool = False


class AddPlayer(SeatCommand, frozen=True, tag="add"):
    # In full.
    name: str
    team: str = ""
    # A path from the kit's folder.
    deck: str = ""
    round: int | None = None


class DropPlayer(SeatCommand, frozen=True, tag="drop"):
    player: str
    # The first that they miss.
    round: int | None = None


class BringBack(SeatCommand, frozen=True, tag="back"):
    player: str
    round: int | None = None


class RenamePlayer(_Command, frozen=True, tag="rename"):
    player: str
    # In full.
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
    player: str
    # 0 frees them.
    table: int


class KeepApart(_Command, frozen=True, tag="apart"):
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
