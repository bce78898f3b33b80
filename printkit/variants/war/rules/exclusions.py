"""The cards that are left out of the deal: those barred from play, and those that the group excludes."""

from typing import get_args

from msgspec import Struct

from printkit.cards.card import BASIC_LANDS, Barred, Card
from printkit.common.report import counted, did_you_mean, listed, quoted, suggesting
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, only

KINDS: tuple[str, ...] = get_args(Barred)
_BY_NAME = "excluded"
_MOST_NAMED = 8


class Exclusions(Struct, frozen=True):
    allowed: frozenset[Card | str]
    excluded: frozenset[Card | str]

    def reason(self, card: Card) -> str:
        """Why the card is not dealt, or empty if it may be. A card's name outranks its kind."""
        if card in self.excluded:
            return card.barred or _BY_NAME
        if card in self.allowed or card.barred in self.allowed:
            return ""
        return card.barred or ""

    def left_out(self, cards: Pile) -> Pile:
        return only(cards, self.reason)

    def summary(self, left_out: Pile) -> str:
        groups = []
        for reason in (*KINDS, _BY_NAME):
            if cards := [card for card in left_out if self.reason(card) == reason]:
                names = sorted(card.name for card in cards)
                if len(names) > _MOST_NAMED:
                    names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
                groups.append(f"{sum(left_out[card] for card in cards):,} {reason} ({'; '.join(names)})")
        total = counted(left_out.total(), "card")
        return f"Left {total} out of the deal: {listed(groups)}. A kit's deal.allow and deal.exclude change this."


def read_exclusions(setup: Setup[WarKit]) -> Exclusions:
    deal = setup.kit.deal
    allowed, excluded = _choices(setup, "allow", deal.allow), _choices(setup, "exclude", deal.exclude)
    basics_are_free = deal.basics == "unlimited" or not setup.kit.collection
    for choice, written in excluded.items():
        if choice in allowed:
            setup.file.problem(("deal", "exclude"), f"{quoted(written)} is in deal.exclude and deal.allow. Keep one.")
        elif basics_are_free and isinstance(choice, Card) and choice.name in BASIC_LANDS.values():
            message = f'deal.exclude has {quoted(written)}, but basic lands are unlimited. Set deal.basics = "owned".'
            setup.file.problem(("deal", "exclude"), message)
    return Exclusions(frozenset(allowed), frozenset(excluded))


def _choices(setup: Setup[WarKit], key: str, entries: tuple[str, ...]) -> dict[Card | str, str]:
    """Each card or kind that a key names, with the words that named it."""
    library = setup.library
    found = library.find([written for written in entries if written.lower() not in KINDS])
    # Conspiracy is also an enchantment, so a kind with a capital is first tried as a card.
    found |= library.find_locally([written for written in entries if written.lower() in KINDS and written not in KINDS])
    choices: dict[Card | str, str] = {}
    for written in entries:
        if card := found.get(written):
            choices[card] = written
        elif written.lower() in KINDS:
            choices[written.lower()] = written
        else:
            expected = f"a card's name, or {listed(map(quoted, KINDS), 'or')}"
            message = f"deal.{key} has {quoted(written)}: expected {expected}.{_suggestion(setup, written)}"
            setup.file.problem(("deal", key), message)
    return choices


def _suggestion(setup: Setup[WarKit], written: str) -> str:
    near = setup.library.suggestions(written)
    # A near card and a near kind compete, so that "Cursade" is not taken for a kind nor "antes" for a card.
    return did_you_mean(written, [*near, *KINDS]) or suggesting(near)
