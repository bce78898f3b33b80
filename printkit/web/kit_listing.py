"""The kits and decks that a group has, as the first page lists them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec import Struct

from printkit.common.report import PrintkitError, Report
from printkit.decks.seats import player_names
from printkit.event.roster import read_roster
from printkit.saved.box import GroupBox
from printkit.saved.record import SUFFIX
from printkit.web.kit_folder import FolderFiles, KitFolder
from printkit.web.open_kit import OpenKit


class ListedKit(Struct, frozen=True):
    kit: OpenKit
    players: Sequence[str]
    # When its file or its record last changed.
    last_used: date
    is_printed: bool
    is_put_away: bool


class ListedDeck(Struct, frozen=True):
    name: str
    # The decklist's path from the folder.
    file: str
    # The deck's player in the latest kit that uses it.
    player: str = ""
    # The colour and pattern of the deck's set, once that is printed.
    livery: int | None = None


def kits_of(folder: KitFolder, box: GroupBox) -> list[ListedKit]:
    """The folder's kits, with the most recently used first."""
    kits = []
    for path in sorted(folder.kits(), key=_last_used, reverse=True):
        kit, boxed = OpenKit(path.name), box.kit(path.name)
        day = date.fromtimestamp(_last_used(path))
        kits.append(ListedKit(kit, list(_players(kit)), day, bool(boxed.paper), boxed.is_put_away))
    return kits


def decks_of(folder: KitFolder, box: GroupBox, kits: Sequence[ListedKit]) -> list[ListedDeck]:
    """The group's decks, printed ones first. A deck whose list is no longer in the folder is left out."""
    players: dict[str, str] = {}
    for each in reversed([each for each in kits if not each.is_put_away]):
        players |= {folder.name_of(deck): name for name, deck in _players(each.kit).items() if deck}
    held = {piece.deck for piece in box.pieces}
    printed = {each.file: each for id, each in box.sets.items() if id in held and each.file}
    decks = [ListedDeck(each.name, file, players.get(file, ""), each.livery) for file, each in printed.items()]
    decks += [ListedDeck(Path(file).stem, file, name) for file, name in players.items() if file not in printed]
    return [deck for deck in decks if folder.holds(folder.path / deck.file) and (folder.path / deck.file).is_file()]


def _last_used(kit: Path) -> float:
    return max(path.stat().st_mtime for path in (kit, kit.with_name(f"{kit.stem}{SUFFIX}")) if path.exists())


def _players(kit: OpenKit) -> dict[str, Path | None]:
    """The path of each player's deck, by the player's name."""
    if not kit.loaded:
        return {}
    keys = kit.loaded[1]
    if not keys.event:
        return {name: player.deck for name, player in zip(player_names(keys.players), keys.players, strict=True)}
    with suppress(PrintkitError):
        entrants = read_roster(keys.event.roster, kit.path.parent, FolderFiles(kit.folder), Report())
        return {entrant.name: entrant.deck for entrant in entrants}
    return {}
