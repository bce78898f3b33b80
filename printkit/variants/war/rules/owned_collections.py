"""The collections that a group pools, each with its owner's name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError, quoted
from printkit.decks.deck import Deck, as_collection
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, together
from printkit.variants.war.rules.exclusions import Exclusions


class OwnedCollection(Struct, frozen=True):
    owner: str
    cards: Pile
    # The whole list as it was read, including rows that are not dealt from, such as those in built decks.
    listing: Deck


def read_collections(setup: Setup[WarKit], read: Mapping[Path, Deck], exclusions: Exclusions) -> list[OwnedCollection]:
    """The kit's collections with their owners. Empty if it names none, or if one of them cannot be read."""
    kit = setup.kit
    if not all(path in read for path in kit.collection):
        return []
    paths: list[Path] = []
    for path in kit.collection:
        if any(path.samefile(other) for other in paths):
            message = f"The collection {quoted(path.name)} is given twice, which would double its cards. Keep one."
            setup.file.problem(("collection",), message)
        else:
            paths.append(path)
    collections = []
    for path, owner in zip(paths, owner_names(paths), strict=True):
        owned = as_collection(_with_barred(read[path], exclusions), setup.report, built_decks=kit.deal.built_decks)
        collections.append(OwnedCollection(owner, owned.copies(), read[path]))
    if (total := sum(collection.cards.total() for collection in collections)) > limits.COLLECTION_CARDS:
        message = f"{total:,} cards: the limit for a collection is {limits.COLLECTION_CARDS:,}."
        raise PrintkitError(message, kit.only_collection)
    return collections


def pooled(collections: Sequence[OwnedCollection]) -> Pile:
    return together(collection.cards for collection in collections)


def owner_names(paths: Sequence[Path]) -> list[str]:
    """An owner's name for each file: its stem, with as much of its folder or extension as tells it from the others."""
    whole = [path.parent.resolve() / path.name for path in paths]
    # Folders that all the paths share are left out, so that the names stay the same when the kit is moved.
    levels = zip(*(path.parent.parts for path in whole), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    ways = []
    for path in whole:
        folders = path.parent.parts[shared:]
        in_folders = ["/".join((*folders[start:], path.stem)) for start in reversed(range(len(folders) + 1))]
        ways.append([*in_folders, path.name])
    uses = Counter(name.casefold() for names in ways for name in set(names))
    return [
        next((name for name in names if uses[name.casefold()] == 1), f"{names[0]} ({number})")
        for number, names in enumerate(ways, 1)
    ]


def _with_barred(deck: Deck, exclusions: Exclusions) -> Deck:
    """Keep conspiracies from being set aside one by one, so that they are counted with the other barred cards."""
    lines = []
    for line in deck.lines:
        if line.card and line.card.barred == "conspiracy" and exclusions.reason(line.card):
            lines.append(structs.replace(line, card=structs.replace(line.card, not_for_decks="")))
        else:
            lines.append(line)
    return structs.replace(deck, lines=tuple(lines))
