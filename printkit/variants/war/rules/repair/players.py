"""Players who join, leave or change their names."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import structs

from printkit.common.remedies import run
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.grid import Borders
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.territories import remotest


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Map old player names to new. A name that has gone is taken over by a new one, in the same seat if possible."""
    spelt = {name.casefold(): name for name in new}
    found = {name: spelt[name.casefold()] for name in old if name.casefold() in spelt}
    for before, after in zip(old, new, strict=False):
        if before not in found and after not in found.values():
            found[before] = after
    come = [name for name in new if name not in found.values()]
    return found | dict(zip([name for name in old if name not in found], come, strict=False))


def reseated(old: Deal, players: Sequence[str], heirs: Mapping[str, str]) -> Deal:
    """The old deal under today's player names. A leaver keeps a seat at the end, so their cards can still be found."""
    names = [*players, *(name for name in old.players if name not in heirs)]
    seat = [names.index(heirs.get(name, name)) for name in old.players]
    loans = [
        structs.replace(loan, spellbooks={seat[player]: book for player, book in loan.spellbooks.items()})
        for loan in old.loans
    ]
    return structs.replace(
        old,
        players=names,
        start=_renamed(old.start, heirs),
        books={heirs.get(name, name): book for name, book in old.books.items()},
        loans=loans,
    )


def rename(position: Position, heirs: Mapping[str, str]) -> None:
    position.players = [heirs.get(name, name) for name in position.players]
    position.held = _renamed(position.held, heirs)
    position.books = {heirs.get(name, name): book for name, book in position.books.items()}
    position.turn = position.turn and heirs.get(position.turn, position.turn)
    position.chronicle = [
        structs.replace(entry, player=heirs.get(entry.player, entry.player)) for entry in position.chronicle
    ]
    for before, after in heirs.items():
        if before != after:
            position.add_entry("note", after, f"{after} took over from {before}.")


def admit(setup: Setup[WarKit], position: Position, eliminated: Sequence[str], borders: Borders) -> None:
    """In mid-war, a leaver's regions become nobody's, and a newcomer gets the free region furthest from everyone."""
    players, before = [seat.name for seat in setup.seats], position.players
    for name in before:
        if (name not in players or name in eliminated) and position.held.realm(name):
            for cell in position.held.realm(name):
                position.hand_over(cell, None)
            position.add_entry("out", name, f"{name} left the war.", "Their regions became unowned.")
    if position.turn and not position.held.realm(position.turn):
        position.pass_turn()
    position.players = players
    for name in (name for name in players if name not in before and name not in eliminated):
        if free := [cell for cell in borders if cell not in position.held.owners]:
            cell = remotest(free, [position.held.realm(other) for other in players], borders)
            position.hand_over(cell, name)
            position.held.mages[cell] = setup.kit.map.mages
            position.add_entry("note", name, f"{name} joined the war, at {position.title(cell)}.")
        else:
            setup.report.note(
                f"No region is free for {name}.", remedies=[run("To give them some, {}.", "campaign set")]
            )


def _renamed(held: Ownership, heirs: Mapping[str, str]) -> Ownership:
    return Ownership({cell: heirs.get(name, name) for cell, name in held.owners.items()}, Counter(held.mages))
