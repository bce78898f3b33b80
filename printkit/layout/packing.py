"""Where pieces go on sheets: in strips of one height, so that every cut is long and straight."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct, structs

from printkit.common.report import PrintkitError
from printkit.drawing.box import Box
from printkit.layout.page import Paper

Size = tuple[float, float]
# The pieces on one sheet: each one's index in the list of pieces, and its top left.
_Places = list[tuple[int, float, float]]
_SLACK = 1e-6


class Packing(Struct, frozen=True):
    """Where each piece goes on each sheet. Without bleed the pieces touch, so that one cut serves two."""

    paper: Paper
    # For each sheet, each piece's index in the list of pieces, and its box.
    sheets: Sequence[Sequence[tuple[int, Box]]]
    # The centred area that holds the pieces of any sheet, with their bleed.
    block: Box
    bleed: float

    @property
    def cuts(self) -> int:
        """The number of straight cuts. A cut that runs on through the next strip counts once."""
        total = 0
        for slots in self.sheets:
            above: set[float] = set()
            total += len({round(y, 2) for _, box in slots for y in (box.y, box.bottom)})
            for _, strip in groupby(slots, lambda slot: slot[1].y):
                edges = {round(x, 2) for _, box in strip for x in (box.x, box.right)}
                total, above = total + len(edges - above), edges
        return total


def capacity(size: Size, paper: Paper, bleed: float = 0) -> tuple[int, int]:
    """How many pieces of a size go across and down the paper as it is held."""
    across, down = (int(room / (side + 2 * bleed) + _SLACK) for room, side in zip(paper.usable, size, strict=True))
    return across, down


def pack(sizes: Sequence[Size], paper: Paper, bleed: float = 0, turn: bool = True) -> Packing:
    """Packs pieces in order, on the fewest sheets, with the paper upright if that is no worse."""
    paper, sheets = _best_filled(sizes, paper, bleed, turn)
    ends = [(x + sizes[index][0], y + sizes[index][1]) for places in sheets for index, x, y in places]
    wide, tall = (max(side) + bleed for side in zip(*ends, strict=True))
    if len(set(sizes)) == 1:
        # A part-filled sheet keeps the places of a full one.
        across, down = capacity(sizes[0], paper, bleed)
        wide, tall = across * (sizes[0][0] + 2 * bleed), down * (sizes[0][1] + 2 * bleed)
    block = Box.around(paper.width / 2, paper.height / 2, wide, tall)
    slots = [[(index, Box(block.x + x, block.y + y, *sizes[index])) for index, x, y in places] for places in sheets]
    return Packing(paper, slots, block, bleed)


def fewest_sheets(sizes: Sequence[Size], paper: Paper, bleed: float, turn: bool) -> int:
    return len(_best_filled(sizes, paper, bleed, turn)[1])


def stack_order(count: int, per_page: int) -> list[int | None]:
    """Which piece goes in each slot, so that cutting the whole stack and piling it up keeps the pieces in order."""
    pages = -(-count // per_page)
    order = [slot * pages + page for page in range(pages) for slot in range(per_page)]
    return [piece if piece < count else None for piece in order]


def restacked(packing: Packing) -> Packing:
    """The packing with its pieces rearranged into `stack_order`. They must all be of one size."""
    boxes = [box for _, box in packing.sheets[0]]
    order = stack_order(sum(map(len, packing.sheets)), len(boxes))
    sheets = (zip(order[start:], boxes, strict=False) for start in range(0, len(order), len(boxes)))
    return structs.replace(packing, sheets=[[(at, box) for at, box in slots if at is not None] for slots in sheets])


def _best_filled(sizes: Sequence[Size], paper: Paper, bleed: float, turn: bool) -> tuple[Paper, list[_Places]]:
    kinds = set(sizes)
    papers = [sheet for sheet in (paper, paper.turned()) if all(min(capacity(size, sheet, bleed)) for size in kinds)]
    if not papers:
        width, height = max(kinds, key=sum)
        raise PrintkitError(
            f"A piece of {width / 72 * 25.4:.0f} × {height / 72 * 25.4:.0f} mm does not fit this paper. "
            "Use larger paper or smaller margins."
        )
    filled = ((sheet, _filled(sizes, sheet, bleed)) for sheet in (papers if turn else papers[:1]))
    return min(filled, key=lambda option: len(option[1]))


def _filled(sizes: Sequence[Size], paper: Paper, bleed: float) -> list[_Places]:
    room_across, room_down = paper.usable
    sheets: list[_Places] = []
    used: list[float] = []
    # For each height of strip, the first sheet that may still have room for one.
    first_open: dict[float, int] = {}
    sheet, x, y, tall = 0, room_across, 0.0, 0.0
    for index, (width, height) in enumerate(sizes):
        wide, high = width + 2 * bleed, height + 2 * bleed
        if x + wide > room_across + _SLACK or abs(high - tall) > _SLACK:
            sheet = first_open.get(high, 0)
            while sheet < len(sheets) and used[sheet] + high > room_down + _SLACK:
                sheet += 1
            if sheet == len(sheets):
                sheets.append([])
                used.append(0)
            first_open[high], x, y, tall = sheet, 0, used[sheet], high
            used[sheet] += high
        sheets[sheet].append((index, x + bleed, y + bleed))
        x += wide
    return sheets
