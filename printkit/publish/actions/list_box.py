"""The contents of the box, grouped for display."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.publish.actions.edit_box import ID_LENGTH
from printkit.saved.box import GroupBox, PrintedPiece


class ListedPiece(Struct, frozen=True):
    id: str
    name: str
    part: str
    copies: int
    # The kit that it was printed for.
    kit: str
    # The number of pages, for a piece that takes several. Otherwise 0.
    pages: int
    lost_pages: Sequence[int]


class PieceGroup(Struct, frozen=True):
    """A deck's set, one part's table pieces, or a kit's paperwork."""

    name: str
    pieces: Sequence[ListedPiece]
    # Only for a deck's set: its id, its decklist file, and the number of its colour and pattern.
    id: str = ""
    file: str = ""
    livery: int | None = None

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(piece.part for piece in self.pieces))


class BoxContents(Struct, frozen=True):
    sets: Sequence[PieceGroup]
    table_pieces: Sequence[PieceGroup]
    paperwork: Sequence[PieceGroup]


def contents_of_box(box: GroupBox) -> BoxContents:
    sets, table, paperwork = (dict[str, list[ListedPiece]]() for _ in range(3))
    for piece in box.pieces:
        if piece.is_paperwork:
            paperwork.setdefault(piece.kit, []).append(_listed(piece))
        elif piece.deck in box.sets:
            sets.setdefault(piece.deck, []).append(_listed(piece))
        else:
            table.setdefault(piece.part, []).append(_listed(piece))
    return BoxContents(
        [PieceGroup(each.name, sets[id], id, each.file, each.livery) for id, each in box.sets.items() if id in sets],
        [PieceGroup(*group) for group in table.items()],
        [PieceGroup(*group) for group in paperwork.items()],
    )


def _listed(piece: PrintedPiece) -> ListedPiece:
    name = piece.name.removeprefix("the ")
    return ListedPiece(
        piece.digest[:ID_LENGTH], name, piece.part, piece.copies, piece.kit, len(piece.pages), piece.lost_pages
    )
