"""The collection's cards that are still to be dealt, and the lands that the map may take."""

from collections import Counter
from copy import copy
from pathlib import Path
from random import Random

from printkit.cards.card import BASIC_LANDS, COLORS, Card
from printkit.common import limits
from printkit.common.report import PrintkitError, counted
from printkit.decks.deck import MAIN
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, in_name_order, only, together
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.legality import color_words
from printkit.variants.war.rules.owned_collections import pooled
from printkit.variants.war.rules.top_lands import ALLIED, USUAL_LANDS, top_colors, why_unsuitable


class Stock:
    """The cards left to deal from (`available`), and the lands available as Top Lands (`tops`)."""

    def __init__(self, setup: Setup[WarKit], inputs: Inputs) -> None:
        self._setup, self._inputs = setup, inputs
        exclusions = inputs.exclusions
        found = setup.library.find_locally(USUAL_LANDS.values())
        usual = {colors: card for colors, name in USUAL_LANDS.items() if (card := found[name])}
        self._usual = {colors: card for colors, card in usual.items() if not exclusions.reason(card)}
        self.basics = {color: usual[color] for color in BASIC_LANDS}
        self.unlimited_basics = setup.kit.deal.basics == "unlimited" or not inputs.collections
        self.has_no_lists = inputs.pool is None and not inputs.collections
        self.available = pooled(inputs.collections) + inputs.playtest
        if inputs.collections:
            hand_built = (deck.copies(MAIN) for deck in (*inputs.decks.values(), *inputs.spellbooks.values()))
            used = together(hand_built) + Counter(inputs.lands.values())
            self._take_named(used, setup.kit.only_collection)
        listed = Counter(inputs.pool) - Counter(inputs.lands.values())
        if left_out := exclusions.left_out(self.available | listed):
            setup.report.note(exclusions.summary(left_out), setup.kit.only_collection)
            self.available -= left_out
            listed -= left_out
        # Odd lands that map.lands lists are the group's own choice, but are used only when the others run out.
        self._reserve = only(listed, why_unsuitable)
        plenty = limits.REGIONS
        if inputs.pool is not None:
            self.tops = listed - self._reserve
        elif self.has_no_lists:
            self.tops = Counter({self._usual[colors]: plenty for colors in (*COLORS, *ALLIED) if colors in self._usual})
        else:
            self.tops = only(self.available, self._suits_a_top)
            if self.unlimited_basics:
                self.tops |= Counter(dict.fromkeys(self.basics.values(), plenty))

    @property
    def free(self) -> set[Card]:
        """The cards in unlimited supply: the basic lands, or none if only owned ones are used."""
        return set(self.basics.values()) if self.unlimited_basics else set()

    def without(self, cards: Pile) -> "Stock":
        rest = copy(self)
        rest.available = self.available - cards
        return rest

    def stretch_to(self, count: int) -> None:
        """Have this many Top Lands to hand, if the reserve can make up the number."""
        extra = Counter(list(self._reserve.elements())[: max(0, count - (+self.tops).total())])
        self._reserve -= extra
        self.tops += extra

    def top_colors(self) -> Counter[str]:
        pool: Counter[str] = Counter()
        for card, count in self.tops.items():
            pool[top_colors(card)] += count
        return pool

    def take_top(self, colors: str, random: Random) -> Card:
        """Take from the stock, and return, a Top Land that makes exactly these colours."""

        def suitable(pile: Pile) -> list[Card]:
            return [card for card, count in pile.items() if count > 0 and top_colors(card) == colors]

        cards = in_name_order(suitable(self.tops))
        cards = (
            cards or [card for card in suitable(self.available) if not why_unsuitable(card)] or suitable(self._reserve)
        )
        if not cards and self.has_no_lists and colors in self._usual:
            cards = [self._usual[colors]]
        if not cards:
            file = self._setup.file
            raise PrintkitError(
                f"map.layout asks for a land that makes {color_words(colors)} ({colors}), and there is none left "
                "that makes one mana and stays in play. List one in map.lands or the collection, or pin any land "
                "under [regions].",
                file.path,
                file.line(("map", "layout")),
            )
        card = random.choice(cards)
        if self.tops[card] > 0:
            self.tops[card] -= 1
        else:
            self._reserve[card] -= 1
        self.available[card] -= 1
        return card

    def keep_top(self, card: Card, laid_out: bool = False) -> bool:
        """Take this land, however odd, and return whether it was to hand.

        With `laid_out` (map.layout sets the region's colours), any owned land will do, even one not in map.lands.
        """
        if self.tops[card] > 0:
            self.tops[card] -= 1
        elif self._reserve[card] > 0:
            self._reserve[card] -= 1
        elif self.has_no_lists:
            return not self._inputs.exclusions.reason(card)
        elif self.available[card] <= 0 or not (laid_out or self._inputs.pool is None):
            return False
        self.available[card] -= 1
        return True

    def _suits_a_top(self, card: Card) -> bool:
        colors = len(top_colors(card))
        if why_unsuitable(card):
            return False
        if colors == 1:
            return not self.unlimited_basics
        # An any-colour land would be a five-colour deck, which ten basics cannot cast.
        return 1 < colors < 4

    def _take_named(self, used: Pile, collection: Path | None) -> None:
        """Take out the cards that the kit itself names. One that the collection never lists is assumed to be owned."""
        report, apart = self._setup.report, []
        for card, count in used.items():
            if card.is_basic_land and self.unlimited_basics:
                continue
            if not self.available[card]:
                apart.append(card.name)
            elif count > self.available[card]:
                report.problem(
                    f"Hand-built decks and pinned Top Lands use {counted(count, 'copy', 'copies')} of {card.name}, "
                    f"but the collection has {self.available[card]}. Use fewer, or correct its count.",
                    collection,
                )
        if apart:
            report.note(f"Named in the kit but not listed here, so taken as owned: {'; '.join(apart)}.", collection)
        self.available -= used
