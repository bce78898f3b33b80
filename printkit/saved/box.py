"""The box: what has been printed, for all the kits of a folder."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.decks.seats import DeckSet, Size
from printkit.reading.files import Files
from printkit.reading.stored import read_stored
from printkit.saved.record import History

T = TypeVar("T")
BOX_VERSION = 1
BOX_FILE = "printkit-box.json"


class PrintedPiece(Struct, frozen=True, omit_defaults=True):
    """Identical copies of one printed piece or sheet.

    With a `deck` it is in that deck's set. Otherwise it is a table piece or its kit's paperwork.
    """

    name: str
    digest: str
    # The kit and the part that it was printed for, and its key within that part.
    kit: str
    part: str
    key: str
    # The `paper_key` that it was laid out for.
    paper: str
    copies: Annotated[int, Meta(ge=0, le=limits.PIECES)] = 1
    deck: str = ""
    is_paperwork: bool = False
    # For a piece of several pages: a hash of each page, and the numbers of the pages that are lost.
    pages: tuple[str, ...] = ()
    lost_pages: tuple[int, ...] = ()

    @property
    def kind(self) -> tuple[str, str, str, tuple[int, ...]]:
        """A key that is equal for pieces that can stand in for each other."""
        return self.kit if self.is_paperwork else "", self.deck, self.digest, self.lost_pages


class BoxUpdate(Struct, frozen=True, omit_defaults=True):
    """What printing a part does to the box. It gives counts and not differences, so doing it twice does no harm."""

    at_least: Sequence[PrintedPiece] = ()
    at_most: Sequence[PrintedPiece] = ()
    # The hashes of the pieces that the box lacked, and that were offered for printing.
    offered: Sequence[str] = ()


class BoxedKit(Struct, frozen=True, omit_defaults=True):
    """What the box remembers about one kit."""

    # The `paper_key` that the kit was first printed on, for which its sizes were chosen. Empty if it was never printed.
    paper: str = ""
    # The kit's parts that were printed, which every build keeps up to date.
    parts: Sequence[str] = ()
    # The steps of the kit's record that the table was set up by.
    history: History = ()
    # The sizes that were fitted to the kit's table, so that it and the next kit for that table use the same board.
    sizes: Mapping[str, Size] = {}
    # A hash of the build that was last marked as printed, so that marking it again restores no piece lost since.
    last_marked: str = ""
    is_put_away: bool = False


class BoxStep(Struct, frozen=True, omit_defaults=True):
    """One change to the box, which can be undone."""

    what: str
    # For a step that marked a kit as printed: the kit, and its record's fingerprint.
    kit: str = ""
    fingerprint: str = ""
    # The difference that the step made, reversed once it is undone. `sets` and `kits` hold the entries to put back,
    # with null for one that was absent.
    added: Sequence[PrintedPiece] = ()
    removed: Sequence[PrintedPiece] = ()
    sets: Mapping[str, DeckSet | None] = {}
    kits: Mapping[str, BoxedKit | None] = {}


class GroupBox(Struct, frozen=True):
    """Everything that a group has printed for the kits of one folder, with the steps to undo and redo."""

    version: int = BOX_VERSION
    pieces: Sequence[PrintedPiece] = []
    sets: Mapping[str, DeckSet] = {}
    # The kits, each by the name that its record gives it.
    kits: Mapping[str, BoxedKit] = {}
    # The latest revision of each kit's record, by which a missing or older record is detected.
    revisions: Mapping[str, int] = {}
    # The number of steps, undos and redos so far.
    changes: int = 0
    steps: Sequence[BoxStep] = []
    # The steps that were undone. The last is the first to redo.
    undone: Sequence[BoxStep] = []

    def kit(self, name: str) -> BoxedKit:
        return self.kits.get(name, BoxedKit())

    def updated(self, updates: Iterable[BoxUpdate]) -> "GroupBox":
        pieces, updates = {piece.kind: piece for piece in self.pieces}, list(updates)
        for most in (piece for update in updates for piece in update.at_most):
            if most.kind in pieces and most.copies < pieces[most.kind].copies:
                pieces[most.kind] = structs.replace(pieces[most.kind], copies=most.copies)
        for least in summed(piece for update in updates for piece in update.at_least):
            if least.kind not in pieces or pieces[least.kind].copies < least.copies:
                pieces[least.kind] = least
        return structs.replace(self, pieces=[piece for piece in pieces.values() if piece.copies])

    def with_kit(self, name: str, **changes: Any) -> "GroupBox":
        return structs.replace(self, kits={**self.kits, name: structs.replace(self.kit(name), **changes)})

    def sizes_for(self, kit: str) -> dict[str, float]:
        """The fitted sizes of all the kits. This kit's own come last, and so override the others."""
        return {key: size for each in (*self.kits.values(), self.kit(kit)) for key, size in each.sizes.items()}

    def with_sets(self, sets: Mapping[str, DeckSet]) -> "GroupBox":
        """Adds each of these sets that the box has pieces of. A set already there keeps its colour and numbers."""
        held, merged = {piece.deck for piece in self.pieces}, dict(self.sets)
        for id, new in sets.items():
            if id in held:
                old = merged.get(id, new)
                numbers, tokens = {**new.numbers, **old.numbers}, {**new.tokens, **old.tokens}
                sides = tuple(dict.fromkeys((*old.counter_sides, *new.counter_sides)))
                merged[id] = structs.replace(
                    new, livery=old.livery, numbers=numbers, tokens=tokens, counter_sides=sides
                )
        return structs.replace(self, sets=merged)

    def step_to(self, new: "GroupBox", step: BoxStep) -> "GroupBox":
        """The box `new`, with an undo step for its difference from this box. No step is added if nothing differs."""
        was, now = set(self.pieces), set(new.pieces)
        step = structs.replace(
            step,
            added=[piece for piece in new.pieces if piece not in was],
            removed=[piece for piece in self.pieces if piece not in now],
            sets=_replaced(self.sets, new.sets),
            kits=_replaced(self.kits, new.kits),
        )
        if not (step.added or step.removed or step.sets or step.kits):
            return new
        return structs.replace(new, steps=[*self.steps, step][-limits.BOX_STEPS :], undone=[], changes=self.changes + 1)

    def undo(self) -> "GroupBox":
        box, step = self._exchanged(self.steps[-1])
        return structs.replace(box, steps=self.steps[:-1], undone=[*self.undone, step])

    def redo(self) -> "GroupBox":
        box, step = self._exchanged(self.undone[-1])
        return structs.replace(box, steps=[*self.steps, step], undone=self.undone[:-1])

    def with_kit_renamed(self, old: str, new: str, is_copy: bool) -> "GroupBox":
        """The box after a kit is renamed, which moves its paperwork, or copied, which duplicates it.

        The undo steps are dropped, since they name the old kit.
        """
        if old == new or old not in self.revisions:
            return self
        own = [structs.replace(p, kit=new) for p in self.pieces if p.kit == old and (p.is_paperwork or not is_copy)]
        others = [p for p in self.pieces if (is_copy or p.kit != old) and not (p.is_paperwork and p.kit == new)]
        kits, revisions = {**self.kits, new: self.kit(old)}, {**self.revisions, new: self.revisions[old]}
        if not is_copy:
            kits.pop(old, None)
            del revisions[old]
        return structs.replace(self, pieces=others + own, kits=kits, revisions=revisions, steps=[], undone=[])

    def _exchanged(self, step: BoxStep) -> tuple["GroupBox", BoxStep]:
        """Swaps the step's values with the box's, and returns the new box and the reverse step."""
        gone = {piece.kind for piece in (*step.added, *step.removed)}
        pieces = [*(piece for piece in self.pieces if piece.kind not in gone), *step.removed]
        sets, kits = _overlaid(self.sets, step.sets), _overlaid(self.kits, step.kits)
        own_sets, own_kits = _replaced(self.sets, sets), _replaced(self.kits, kits)
        back = structs.replace(step, added=step.removed, removed=step.added, sets=own_sets, kits=own_kits)
        return structs.replace(self, pieces=pieces, sets=sets, kits=kits, changes=self.changes + 1), back


def _replaced(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T | None]:
    return {key: old.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


def _overlaid(values: Mapping[str, T], over: Mapping[str, T | None]) -> dict[str, T]:
    return {key: value for key, value in {**values, **over}.items() if value is not None}


def summed(pieces: Iterable[PrintedPiece]) -> list[PrintedPiece]:
    """The pieces merged into one entry for each kind, with their copies added up."""
    kinds: dict[object, PrintedPiece] = {}
    for piece in pieces:
        earlier = kinds.get(piece.kind)
        kinds[piece.kind] = structs.replace(earlier, copies=earlier.copies + piece.copies) if earlier else piece
    return list(kinds.values())


def read_box(path: Path, files: Files) -> GroupBox:
    """Reads the box. A box that cannot be read is refused, so that it is never saved over."""
    try:
        return read_stored(path, files, limits.BOX_BYTES, GroupBox, BOX_VERSION) or GroupBox()
    except ValueError as error:
        raise PrintkitError(
            f"The box is damaged ({error}), and is left as it is. Restore a copy, or move it away: "
            "play is kept, and everything is offered for printing again.",
            path,
        ) from error
