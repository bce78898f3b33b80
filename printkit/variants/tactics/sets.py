"""Finding each deck's set of pieces. A set keeps its name, colour and numbers, whoever plays it and against whom."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path
from zlib import crc32

from msgspec import structs

from printkit.art.colors import ALL_LIVERIES, LIVERIES, free_livery
from printkit.common.remedies import run
from printkit.common.report import slug
from printkit.decks.deck import Deck
from printkit.decks.seats import SETS, DeckSet, Seat
from printkit.reading.files import STDIN, TEMPLATES, path_from
from printkit.variants.setup import Setup
from printkit.variants.tactics.counter_numbers import numbered
from printkit.variants.tactics.counters import counter_side
from printkit.variants.tactics.kit import TacticsKit

# If more players than this have no decklist, they share one set of each colour, which is printed several times.
_MOST_GENERIC_SETS = 32
# The share of its cards that a decklist must keep to count as the same deck: in its own file, and in another.
_EDITED, _MOVED = 0.25, 0.6
_Known = Mapping[str, DeckSet]


def with_sets(setup: Setup[TacticsKit], seats: Sequence[Seat]) -> list[Seat]:
    """The seats, each with its set: from the box, this kit's record or a neighbouring kit's, in that order, or new."""
    past = setup.past
    home = past.record.parent if past.record else Path()
    own = setup.saved_section(SETS, dict[str, DeckSet], discarded=not setup.saved_state) or {}
    lists = {at: _described(seat.deck, home) for at, seat in enumerate(seats) if seat.deck}
    unlisted = [at for at in range(len(seats)) if at not in lists]
    generic = unlisted if len(unlisted) <= _MOST_GENERIC_SETS else unlisted[:LIVERIES]
    lists = dict(sorted((lists | dict.fromkeys(generic, DeckSet("", "", 0))).items()))
    found: dict[int, DeckSet] = {}
    # Of sets that fit equally well, those that this kit had come first.
    _match(lists, {id: past.sets[id] for id in (*own, *past.sets) if id in past.sets}, home, found)
    _match(lists, {**own, **past.sets}, home, found)
    others = past.sets_of_other_kits() if len(found) < len(lists) else {}
    _match(lists, {**others, **past.sets}, home, found)
    taken = {**others, **past.sets}
    for at, listed in lists.items():
        if at not in found:
            everyone = {**taken, **{each.id: each for each in found.values()}}
            livery = free_livery([each.livery for each in everyone.values()], {each.livery for each in found.values()})
            found[at] = _new(listed, livery, everyone)
        printed = found[at].counter_sides if found[at].id in past.sets else ()
        sides = tuple(dict.fromkeys((counter_side(setup.kit.map, printed), *printed)))
        now = structs.replace(found[at], file=listed.file, cards=listed.cards, counter_sides=sides)
        found[at] = numbered(now, seats[at].deck)
    found |= {at: found[generic[place % len(generic)]] for place, at in enumerate(unlisted)}
    _note_lookalikes(list({each.id: each for each in found.values()}.values()), setup)
    return [structs.replace(seat, set=found[at], livery=found[at].livery) for at, seat in enumerate(seats)]


def _described(deck: Deck, home: Path) -> DeckSet:
    """A deck's name, file and cards, as a set with no id or colour yet, to match against the known sets."""
    name = deck.title or "Deck"
    if name == deck.path.stem:
        name = re.sub(r"[-_ ]+", " ", name).strip() or name
    is_users = deck.path != STDIN and not deck.path.is_relative_to(TEMPLATES)
    cards = {card.name: count for card, count in deck.copies().items()}
    return DeckSet("", name[0].upper() + name[1:], 0, path_from(home, deck.path) if is_users else "", cards)


def _match(lists: Mapping[int, DeckSet], known: _Known, home: Path, found: dict[int, DeckSet]) -> None:
    """Match decklists to `known` sets, from the surest sign to the least, and add them to `found`. No set is shared."""

    def has_moved(new: DeckSet, old: DeckSet) -> bool:
        is_same_name = _stem(new.file) == _stem(old.file) or new.name == old.name
        return (is_same_name or not (home / old.file).is_file()) and _likeness(new, old) >= _MOVED

    signs: tuple[Callable[[DeckSet, DeckSet], bool], ...] = (
        lambda new, old: new.file == old.file and new.cards == old.cards,
        lambda new, old: new.file == old.file != "" and _likeness(new, old) >= _EDITED,
        lambda new, old: new.cards == old.cards,
        has_moved,
    )
    used = {each.id for each in found.values()}
    free = {id: each for id, each in known.items() if id not in used}
    for sign in signs:
        for at, new in lists.items():
            if at not in found and (fitting := [old for old in free.values() if sign(new, old)]):
                found[at] = free.pop(max(fitting, key=lambda old: _likeness(new, old)).id)


def _stem(file: str) -> str:
    """A file's stem, less the suffix that a download or upload adds to a second file of one name, such as " (2)"."""
    return re.sub(r"(?:[-_ ]+v?\d+| ?\(\d+\))+$", "", Path(file).stem).casefold()


def _likeness(one: DeckSet, other: DeckSet) -> float:
    """The share of the longer decklist that both have. No card counts more than four times, or lands would decide."""
    first, second = (Counter({name: min(count, 4) for name, count in each.cards.items()}) for each in (one, other))
    return (first & second).total() / max(first.total(), second.total(), 1)


def _new(listed: DeckSet, livery: int, taken: _Known) -> DeckSet:
    name = listed.name or f"Set {livery + 1}"
    first = f"{slug(name) or 'deck'}-{crc32(repr(sorted(listed.cards.items())).encode()):08x}"
    ids = (f"{first}-{number}" if number > 1 else first for number in count(1))
    return DeckSet(next(id for id in ids if id not in taken), name, livery)


def _note_lookalikes(sets: Sequence[DeckSet], setup: Setup[TacticsKit]) -> None:
    """Warn of sets with the same colour and pattern, as those from different boxes or an older printkit can have.

    The warning suggests recolouring the set with fewer cards, which is the cheaper to print again.
    """
    first: dict[int, DeckSet] = {}
    for each in sets if len(sets) <= ALL_LIVERIES else ():
        if (other := first.setdefault(each.livery, each)) is not each and (each.cards or other.cards):
            cheaper = min(each, other, key=lambda one: sum(one.cards.values()))
            called = cheaper.file or cheaper.id
            setup.report.note(
                f"The counters of {other.name} and {each.name} look alike. Stand each facing its owner.",
                remedies=[run(f"Or, to print {cheaper.name}'s again in a new colour, {{}}.", "box recolour", called)],
            )
