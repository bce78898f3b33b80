"""Each player's packet: their first sheet, their deck's papers, and whatever the variant hands out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct, structs

from printkit.decks.seats import Seat
from printkit.event.sheets.packet_front import PacketInfo, front_sheets
from printkit.event.sheets.registration import registration
from printkit.layout.content import Content, Cutouts, Sheet
from printkit.layout.elements import Text
from printkit.sheets.part import Part, PartContext

# A blank back says that it is blank, or it would look like a printer's fault.
_BLANK_BACK = Sheet("blank back", "", (), foot=Text("This side is meant to be blank.", "note"))


class Handouts(Struct, frozen=True):
    """The variant's parts: those that are a player's own, and those that are the same for everyone."""

    own: Callable[[Seat], Sequence[Part]]
    shared: Sequence[Part]
    # Whether players bring decks, and whether one who has sent no list must write it out.
    lists_decks: bool
    needs_lists: bool


def packets(
    packet_info: PacketInfo, seats: Sequence[Seat], teams: Mapping[str, str], handouts: Handouts, context: PartContext
) -> list[Content]:
    """Every player's packet. The shared sheets are one value, so they are laid out once however many players join."""
    shared = list(_loose_leaves(_composed(handouts.shared, context)))
    content: list[Content] = []
    for seat in seats:
        registers = handouts.lists_decks and (seat.deck is not None or handouts.needs_lists)
        own = _composed(handouts.own(seat), context)
        if registers:
            own = _behind(registration(context, f"registration/{seat.name}", seat.name, seat.deck), own)
        first, *rest = front_sheets(context, packet_info, seat.name, teams[seat.name], seat.livery, registers)
        content += [structs.replace(first, reverse=_BLANK_BACK), *_loose_leaves([*rest, *own]), *shared]
    return content


def _composed(parts: Sequence[Part], context: PartContext) -> list[Content]:
    return [item for part in parts for item in part.compose(context)]


def _behind(front: Sheet, own: list[Content]) -> list[Content]:
    """The registration sheet and then the player's own content, whose first sheet goes on its back if it can."""
    if own and isinstance(own[0], Sheet) and not own[0].continuation and not own[0].landscape:
        return [structs.replace(front, continuation=structs.replace(own[0], bookmark="")), *own[1:]]
    return [front, *own]


def _loose_leaves(content: Iterable[Content]) -> Iterator[Content]:
    """Gives each sheet its own leaf of paper, so that one can be replaced alone. Cut-outs take whole leaves anyway."""
    for item in content:
        if isinstance(item, Sheet):
            yield structs.replace(item, bookmark="", reverse=item.reverse or _BLANK_BACK)
        elif isinstance(item, Cutouts):
            yield item
