"""Finding the pieces that a kit needs and the box lacks, and those that are out of date. Nothing is laid out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

from msgspec import Struct, structs

from printkit.common.report import PrintkitError
from printkit.layout.content import Content, PieceIdentity, UsedPieces, inventory
from printkit.pipeline.stages import Plan, composed
from printkit.saved.box import GroupBox, PrintedPiece, summed
from printkit.sheets.part import Part, paper_key

# A part's pieces, by key.
Inventory = Mapping[str, PieceIdentity]


class NeededPiece(Struct, frozen=True):
    """One piece of a part: all the copies that the kit needs, and those of them that the box holds."""

    wanted: PrintedPiece
    held: Sequence[PrintedPiece] = ()

    @property
    def lacking(self) -> int:
        return self.wanted.copies - sum(piece.copies for piece in self.held)


def as_printed(kit: str, part: Part, pieces: Inventory, paper: str) -> dict[str, PrintedPiece]:
    return {
        key: PrintedPiece(
            each.name,
            each.digest,
            kit,
            part.name,
            key,
            paper,
            each.copies * part.copies,
            each.deck if part.shared else "",
            not part.shared,
            each.pages,
        )
        for key, each in pieces.items()
    }


class BoxSearch:
    """Matches one kit's pieces against the box, a part at a time, so that no printed copy is counted twice."""

    def __init__(self, box: GroupBox, kit: str, plan: Plan) -> None:
        self.kit, self.plan, self.paper = kit, plan, paper_key(plan.kit)
        decks = {"", *(seat.set.id for seat in plan.seats if seat.set)}
        own = (each for each in box.pieces if each.deck in decks and (each.kit == kit or not each.is_paperwork))
        self._pieces = {piece.kind: piece for piece in summed(own)}
        self._left = Counter({kind: piece.copies for kind, piece in self._pieces.items()})
        self._plan_on = cache(plan.on_paper)
        self._by_key: dict[tuple[str, str], list[PrintedPiece]] = {}
        for piece in self._pieces.values():
            self._by_key.setdefault((piece.deck, piece.key), []).append(piece)

    @property
    def found_any(self) -> bool:
        return any(self._left[kind] < piece.copies for kind, piece in self._pieces.items())

    def take(self, part: Part, pieces: Inventory) -> list[NeededPiece]:
        wanted = as_printed(self.kit, part, pieces, self.paper)
        others = [] if self._has_all(wanted) else list(self._on_other_papers(part, wanted))
        # On other paper the part may even have different sheets, so a complete printing on one paper is preferred.
        wanted = next((other for other in others if self._has_all(other)), wanted)
        needs = []
        for key, piece in wanted.items():
            need = NeededPiece(piece)
            hashes = pieces[key].substitutes if key in pieces else ()
            substitutes = (structs.replace(piece, digest=digest) for digest in hashes)
            for alike in (piece, *(other[key] for other in others if key in other), *substitutes):
                if count := min(need.lacking, self._left[alike.kind]):
                    need = NeededPiece(piece, [*need.held, self.take_out(self._pieces[alike.kind], count)])
            needs.append(need)
        return needs

    def take_out(self, piece: PrintedPiece, copies: int) -> PrintedPiece:
        self._left[piece.kind] -= copies
        return structs.replace(piece, copies=copies)

    def left_of(self, piece: PrintedPiece) -> PrintedPiece:
        return structs.replace(piece, copies=self._left[piece.kind])

    def without(self, piece: PrintedPiece) -> PrintedPiece:
        """The box's entry for this kind of piece, with the count that would remain without these copies."""
        return structs.replace(piece, copies=self._pieces[piece.kind].copies - piece.copies)

    def partial_copies(self, wanted: PrintedPiece) -> list[PrintedPiece]:
        """Copies in the box that may lack only some pages: those with a page lost, and this kit's earlier printing."""
        alike = map(self.left_of, self._by_key.get((wanted.deck, wanted.key), ()))
        return [
            piece
            for piece in alike
            if piece.copies and piece.pages and piece.paper == self.paper
            if piece.digest == wanted.digest or piece.kit == self.kit
        ]

    def outdated(self, part: Part, needs: Sequence[NeededPiece]) -> list[PrintedPiece]:
        """The pieces to throw away: a deck's piece whose content has changed, and paperwork that is not needed."""
        if not part.shared:
            return self.paperwork_left(part.name)
        wanted = (need.wanted for need in needs if need.wanted.deck)
        return [
            self.left_of(old)
            for new in wanted
            for old in self._by_key.get((new.deck, new.key), ())
            if old.digest != new.digest and self._left[old.kind] == old.copies
        ]

    def paperwork_left(self, part: str) -> list[PrintedPiece]:
        own = (piece for piece in self._pieces.values() if piece.is_paperwork and piece.part == part)
        return [self.left_of(piece) for piece in own if self._left[piece.kind]]

    def parts_with_paperwork(self) -> list[str]:
        return list(dict.fromkeys(piece.part for piece in self._pieces.values() if piece.is_paperwork))

    def _has_all(self, wanted: Mapping[str, PrintedPiece]) -> bool:
        return all(self._left[piece.kind] >= piece.copies for piece in summed(wanted.values()))

    def _on_other_papers(self, part: Part, wanted: Mapping[str, PrintedPiece]) -> Iterator[dict[str, PrintedPiece]]:
        """The part's pieces as laid out on each other paper in the box, since a piece on other paper will do."""
        alike = (old for new in wanted.values() for old in self._by_key.get((new.deck, new.key), ()))
        for paper in sorted({old.paper for old in alike} - {self.paper}):
            with suppress(PrintkitError):
                plan = self._plan_on(paper)
                for same in (each for each in plan.parts if each.name == part.name):
                    yield as_printed(self.kit, same, inventory(composed(plan, same)), paper)


def used_up(content: Sequence[Content]) -> set[str]:
    """The keys of paperwork that has done its job."""
    return {key for item in content if isinstance(item, UsedPieces) for key in item.keys}
