"""Converting what 0.2.0 marked as printed into pieces in the box.

Its pieces named players and the kit's title, so the current pieces have other hashes. The old ones still serve, so the
box gets the current piece for each old one that had the same place in a kit that is still the same.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct, structs

from printkit.art.colors import LIVERIES
from printkit.common.report import PrintkitError, Report
from printkit.decks.seats import SETS, DeckSet, Seat
from printkit.layout.content import PieceIdentity, inventory
from printkit.pipeline.box_search import Inventory, as_printed
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import Plan, composed, plan
from printkit.publish.storage.paths import KitPaths
from printkit.reading.files import Files
from printkit.saved.box import GroupBox, PrintedPiece
from printkit.saved.record import KitRecord
from printkit.sheets.board import ASSEMBLY
from printkit.sheets.part import Part
from printkit.variants.setup import PriorState, StatusCommand

# In 0.2.0, more players than this with no decklist shared one generic set of each colour.
_MOST_NAMED_SETS = 16
# At a 0.2.0 event, a card's counter number came from a hash of its name, in the range 100 to 999.
_LEAST_DERIVED, _DERIVED = 100, 900

# Parts of one kit whose wording has changed, though the old ones are as good to play with.
_REWORDED = ("packets", "slips", "bracket", "tents", "top-lands")


class OlderPrinting(Struct, frozen=True):
    """What an output folder of 0.2.0 says was printed."""

    paper: str
    # The manifest's facts about the game that was last built.
    game: Any
    # By part: what was on paper, how many copies of it, and what the last build would have put there.
    pieces: Mapping[str, Inventory] = {}
    copies: Mapping[str, int] = {}
    last_built: Mapping[str, Inventory] = {}


class ConvertedPrinting(Struct, frozen=True):
    """The pieces, deck sets and sizes that the box gets from an older output folder."""

    pieces: Sequence[PrintedPiece] = ()
    sets: Mapping[str, DeckSet] = {}
    sizes: Mapping[str, float] = {}


def carried_over(
    old: OlderPrinting, places: KitPaths, kit: str, record: KitRecord, box: GroupBox, report: Report
) -> tuple[KitRecord, ConvertedPrinting]:
    """The record with its decks' sets in their old colours and numbers, and the pieces to add to the box."""
    if not old.pieces and "counters" not in record.saved_state:
        return record, ConvertedPrinting()
    request = Request(kit, settings={"allow_unknown": True}, offline=True, command=StatusCommand())
    past = PriorState(record.variant, record.saved_state, record.options, places.record, places.folder, paper=old.paper)
    try:
        fresh = plan(request, Files(), Report(), past)
        sets = {each.id: each for each in _old_sets(fresh.seats, record, box)}
        square = old.game.get("square") if isinstance(old.game, dict) else None
        sizes = dict.fromkeys(fresh.sizes, square) if isinstance(square, float) and square >= 1 else {}
        now = plan(request, Files(), Report(), structs.replace(past, sets=sets, sizes=sizes))
        pieces = [
            piece for part in now.parts if _old_name(part) in old.pieces for piece in _held(old, places.name, now, part)
        ]
    except PrintkitError as error:
        report.note(f"{error.problems[0].cause} So some of what was printed may be asked for again.", places.source)
        return record, ConvertedPrinting(
            [piece for name in old.pieces for piece in _as_they_were(old, places.name, name)]
        )
    saved_state = {key: value for key, value in record.saved_state.items() if key != "counters"}
    saved_state |= {SETS: msgspec.json.decode(msgspec.json.encode(now.sets))} if now.sets else {}
    return structs.replace(record, saved_state=saved_state), ConvertedPrinting(pieces, now.sets, sizes)


def _old_sets(seats: Sequence[Seat], record: KitRecord, box: GroupBox) -> Iterator[DeckSet]:
    """The deck sets as 0.2.0 printed them. One that differs from the box's set of that id gets a new id."""
    settings, ids = record.saved_state.get("event"), set(box.sets)
    names = settings.get("liveries", []) if isinstance(settings, dict) else [seat.name for seat in seats]
    unlisted = [seat.name for seat in seats if not seat.deck]
    for seat, own in {seat.set_id: (seat, seat.set) for seat in seats if seat.set}.values():
        livery = names.index(seat.name) if seat.name in names else own.livery
        if not seat.deck and len(unlisted) > _MOST_NAMED_SETS:
            livery = unlisted.index(seat.name) % LIVERIES
        name = own.name if seat.deck else f"Set {livery + 1}"
        own = structs.replace(own, name=name, livery=livery, numbers=_old_numbers(seat, own, record), counter_sides=())
        if own.id not in box.sets or structs.replace(box.sets[own.id], counter_sides=()) != own:
            own = structs.replace(own, id=next(id for n in count() if (id := own.id + "+" * n) not in ids))
        ids.add(own.id)
        yield own


def _old_numbers(seat: Seat, own: DeckSet, record: KitRecord) -> Mapping[str, int]:
    if "event" not in record.saved_state:
        try:
            return msgspec.convert(record.saved_state.get("counters", {}), dict[str, dict[str, int]]).get(seat.name, {})
        except msgspec.ValidationError:
            return {}
    holders: dict[int, str] = {}
    for card in (name for name in own.cards if name in own.numbers):
        first = _LEAST_DERIVED + crc32(card.encode()) % _DERIVED
        holders[next(number for number in count(first) if number not in holders)] = card
    return {card: number for number, card in holders.items()}


def _old_name(part: Part) -> str:
    return part.name.removesuffix(ASSEMBLY)


def _held(old: OlderPrinting, kit: str, now: Plan, part: Part) -> Iterator[PrintedPiece]:
    if not (
        part.shared or part.is_board or (part.name in _REWORDED and (part.name == "packets" or not now.moves.forward))
    ):
        yield from _as_they_were(old, kit, part.name)
        return
    printed = old.pieces[_old_name(part)]
    last_built = old.last_built.get(_old_name(part), printed)
    current = {
        key: each for key, each in printed.items() if key in last_built and last_built[key].digest == each.digest
    }
    is_same_game = _lasting(now.facts["game"]) == _lasting(old.game)
    is_whole = current.keys() == last_built.keys()
    copies = old.copies.get(part.name, part.copies)
    pieces, hashes = inventory(composed(now, part)), {each.digest for each in printed.values()}
    if part.is_board and not part.shared:
        # A campaign's map is drawn as in 0.2.0, so its hash shows if it is the same. Only its assembly page is new.
        is_same_game = any(each.digest in hashes for each in pieces.values())
    for key, piece in as_printed(kit, structs.replace(part, copies=1), pieces, old.paper).items():
        was = next((current[each] for each in _old_keys(key, now.seats) if each in current), None)
        if piece.deck and not (was and _is_as_printed(key, piece.deck, now, old)):
            continue
        if piece.deck and was:
            yield structs.replace(piece, copies=was.copies * min(copies, part.copies), pages=was.pages)
        elif piece.digest in hashes or ((is_whole or was) and is_same_game):
            yield structs.replace(piece, copies=piece.copies * copies, pages=was.pages if was else ())


def _lasting(game: object) -> object:
    """A game's facts without those that play changes. Of a campaign, that leaves the number of regions."""
    facts = msgspec.json.decode(msgspec.json.encode(game))
    return len(facts["regions"]) if isinstance(facts, dict) and "regions" in facts else facts


def _old_keys(key: str, seats: Sequence[Seat]) -> list[str]:
    """The keys that a piece may have had in 0.2.0, which keyed a set's pieces by their player or their colour."""
    for seat in seats:
        if seat.set and f"/{seat.set.id}/" in f"{key.rpartition('@')[0] or key}/":
            plain = key.rpartition("@")[0] or key
            return [plain.replace(seat.set.id, name, 1) for name in (seat.name, seat.set.name)]
    return [key]


def _is_as_printed(key: str, deck: str, now: Plan, old: OlderPrinting) -> bool:
    """Whether a deck's old piece still serves. A deck sheet does not if its list has since gained a permanent."""
    if not key.startswith("deck sheet/"):
        return True
    seat = next(seat for seat in now.seats if seat.set_id == deck)
    counters = old.pieces.get("counters", {})
    return not counters or all(f"counter/{seat.name}/{card}/0/1" in counters for card in _numbered(seat, now))


def _numbered(seat: Seat, now: Plan) -> list[str]:
    has_sideboard, own = now.kit.cards.sideboard, seat.set
    return [card for card in own.cards if card in own.numbers] if own and has_sideboard else []


def _as_they_were(old: OlderPrinting, kit: str, name: str) -> Iterator[PrintedPiece]:
    part = Part(name, name, lambda context: (), "", copies=old.copies.get(name, 1))
    pieces: Mapping[str, PieceIdentity] = old.pieces[name]
    yield from as_printed(kit, part, pieces, old.paper).values()
