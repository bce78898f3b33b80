"""Players with their decks read and looked up."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.decks.deck import Deck, for_play, load_decks, report_missing_faces
from printkit.kit.model import Kit, Player, TeamPlayer
from printkit.reading.files import Files

# The record's section that holds the sets of a kit's decks, by id.
SETS = "sets"
Size = Annotated[float, Meta(ge=1, le=limits.BOARD_INCHES * 72)]
_Numbers = Mapping[str, Annotated[int, Meta(ge=1, le=limits.KIT_CARDS)]]


class DeckSet(Struct, frozen=True, omit_defaults=True):
    """The identity of a deck's printed pieces. A set with no cards is a generic one, for a player with no decklist."""

    id: str
    name: str
    livery: Annotated[int, Meta(ge=0, le=limits.PLAYERS)]
    # The decklist's path from the box's folder, and its cards. A later build recognises the deck by these.
    file: str = ""
    cards: Mapping[str, int] = {}
    # The numbers on its counters: by card, and by kind of token.
    numbers: _Numbers = {}
    tokens: _Numbers = {}
    # The side lengths that its counters have been made in, with the current build's first.
    counter_sides: tuple[Size, ...] = ()


class Seat(Struct, frozen=True):
    """A player at a table. Their position at the table is their index in the list of seats."""

    name: str
    # Which colour and pattern marks their pieces.
    livery: int
    deck: Deck | None = None
    team: str = ""
    # The player's keys from the kit file, including the variant's own.
    keys: Player = Player()
    # Whether the player will bring a commander, even if the seat has no deck or its deck marks no commander.
    expects_commander: bool = False
    # The deck's set of pieces, in a game where pieces belong to decks and not to players.
    set: DeckSet | None = None

    @property
    def owner(self) -> str:
        """The name that is printed on the pieces of this player's deck."""
        return self.set.name if self.set else self.name

    @property
    def set_id(self) -> str:
        return self.set.id if self.set else ""

    def named(self, piece: str) -> str:
        """The piece's name with its player's. A set's pieces name no player, since another may use them next week."""
        return piece if self.set else f"{self.name}'s {piece}"


def sets_of(seats: Sequence[Seat]) -> dict[str, DeckSet]:
    return {seat.set.id: seat.set for seat in seats if seat.set}


def has_commanders(seats: Sequence[Seat]) -> bool:
    return any(seat.expects_commander or (seat.deck and seat.deck.copies(["commander"])) for seat in seats)


def starting_life(kit: Kit, seats: Sequence[Seat], usual: int = 20, with_commanders: int = 40) -> int:
    return kit.life or (with_commanders if has_commanders(seats) else usual)


def team_of(player: Player) -> str:
    return player.team if isinstance(player, TeamPlayer) else ""


def player_names(players: Sequence[Player]) -> list[str]:
    return [player.name or f"Player {number}" for number, player in enumerate(players, 1)]


def with_decks(players: Sequence[Player], decks: Sequence[Path]) -> list[Player]:
    """The players with `decks` in place of their own, filling seats in order and adding seats if needed."""
    everyone = [*players, *[Player()] * (len(decks) - len(players))]
    return [structs.replace(player, deck=decks[i] if i < len(decks) else None) for i, player in enumerate(everyone)]


def _with_teams_spelt_alike(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with each team spelt as it first appears, so that team "red" is team "Red"."""
    spelling = {seat.team.casefold(): seat.team for seat in reversed(seats)}
    return [structs.replace(seat, team=spelling[seat.team.casefold()]) for seat in seats]


def seat_players(players: Sequence[Player], files: Files, library: Library, kit: Kit) -> list[Seat]:
    """A seat for each player, with their deck read. Problems go to the library's report, so all are named at once."""
    if len(players) > limits.PLAYERS:
        raise PrintkitError(f"{len(players):,} players: the limit is {limits.PLAYERS}.")
    report = library.report
    read = load_decks((player.deck for player in players if player.deck), files, library, kit.cards.playtest)
    decks = {path: for_play(deck, library, kit.allow_unknown) for path, deck in read.items()}
    report_missing_faces(decks.values(), report)
    # Every deck must look like Commander: beside a 60-card deck, a singleton list is more likely Highlander.
    are_commander = all(_is_singleton(deck) or deck.copies(["commander"]) for deck in decks.values())
    seats = [
        Seat(name, livery, decks.get(player.deck) if player.deck else None, team_of(player), player)
        for livery, (name, player) in enumerate(zip(player_names(players), players, strict=True))
    ]
    seats = [structs.replace(seat, expects_commander=are_commander and bool(seat.deck)) for seat in seats]
    for deck in decks.values():
        _check_size(deck, library)
        if are_commander and not deck.copies(["commander"]):
            message = "This looks like a Commander deck with no commander marked, so its name is left to write in. "
            report.note(f'{message}To print it, put it under a "Commander" heading.', deck.path)
    if (total := sum(seat.deck.copies().total() for seat in seats if seat.deck)) > limits.KIT_CARDS:
        report.problem(f"The decks hold {total:,} cards: the limit for one kit is {limits.KIT_CARDS:,}.")
    return _with_teams_spelt_alike(seats)


def _is_singleton(deck: Deck) -> bool:
    """Whether the main deck has 98 to 100 cards, with no two alike but for basic lands."""
    copies = deck.copies(["main"])
    return 98 <= copies.total() <= 100 and all(count == 1 or card.is_basic_land for card, count in copies.items())


def _check_size(deck: Deck, library: Library) -> None:
    copies = deck.copies()
    for card, count in copies.items():
        if count > limits.DECK_COPIES:
            message = f"{count:,} copies of {card.name}: the limit in a deck is {limits.DECK_COPIES}. Check the count."
            library.report.problem(message, deck.path, deck.line_of(card))
    if copies.total() > limits.DECK_CARDS:
        library.report.problem(f"{copies.total():,} cards: the limit for a deck is {limits.DECK_CARDS:,}.", deck.path)
