"""The cards that are still in the box, and the lands that the map may take."""

from collections import Counter
from pathlib import Path
from random import Random

from printkit import limits
from printkit.cards.card import BASIC_LANDS, COLORS, Card
from printkit.report import PrintkitError, counted
from printkit.variants.contract import Setup
from printkit.variants.war.campaign import Pile
from printkit.variants.war.inputs import Inputs, piles
from printkit.variants.war.kit import WarKit
from printkit.variants.war.legality import color_words
from printkit.variants.war.top_lands import ALLIED, USUAL_LANDS, top_colors


class Stock:
    def __init__(self, setup: Setup[WarKit], inputs: Inputs) -> None:
        self._setup = setup
        found = setup.library.find_locally(USUAL_LANDS.values())
        self._usual = {colors: card for colors, name in USUAL_LANDS.items() if (card := found[name])}
        self.basics = {color: self._usual[color] for color in BASIC_LANDS}
        self.unlimited_basics = setup.kit.deal.basics == "unlimited" or inputs.collection is None
        self.invented = inputs.pool is None and inputs.collection is None
        self.box: Pile = Counter(inputs.collection or {})
        if inputs.collection is not None:
            used = piles([*inputs.decks.values(), *inputs.spellbooks.values()]) + Counter(inputs.lands.values())
            self._take_named(used, setup.kit.collection)
        plenty = limits.REGIONS
        if inputs.pool is not None:
            self.tops = inputs.pool - Counter(inputs.lands.values())
        elif self.invented:
            self.tops = Counter({self._usual[colors]: plenty for colors in (*COLORS, *ALLIED)})
        else:
            # An any-colour land would be a five-colour deck, which ten basics cannot cast.
            self.tops = Counter({c: n for c, n in self.box.items() if 1 < len(top_colors(c)) < 4 or _plain(c, self)})
            self.tops |= Counter(dict.fromkeys(self.basics.values(), plenty) if self.unlimited_basics else {})

    def top_colors(self) -> Counter[str]:
        pool: Counter[str] = Counter()
        for card, count in self.tops.items():
            pool[top_colors(card)] += count
        return pool

    def take_top(self, colors: str, random: Random) -> Card:
        """A Top Land that makes just these colours, which is then no longer in the box."""
        cards = sorted((c for c, n in self.tops.items() if n > 0 and top_colors(c) == colors), key=lambda c: c.name)
        cards = cards or [c for c, n in self.box.items() if n > 0 and top_colors(c) == colors]
        if not cards and self.invented and colors in self._usual:
            cards = [self._usual[colors]]
        if not cards:
            source = self._setup.source
            raise PrintkitError(
                f"map.layout asks for a land that makes {color_words(colors)} ({colors}), and there is none left. "
                "List one in map.lands or the collection, or pin it under [regions].",
                source.path,
                source.line(("map", "layout")),
            )
        card = random.choice(cards)
        self.tops[card] -= 1
        self.box[card] -= 1
        return card

    def _take_named(self, used: Pile, collection: Path | None) -> None:
        """Take out what the kit names itself. A card that the collection never lists is held to be owned apart."""
        report, apart = self._setup.report, []
        for card, count in used.items():
            if card.is_basic_land and self.unlimited_basics:
                continue
            if not self.box[card]:
                apart.append(card.name)
            elif count > self.box[card]:
                report.problem(
                    f"Hand-built decks and pinned Top Lands use {counted(count, 'copy', 'copies')} of {card.name}, "
                    f"but the collection has {self.box[card]}. Use fewer, or correct its count.",
                    collection,
                )
        if apart:
            report.note(f"Named in the kit but not listed here, so taken as owned: {'; '.join(apart)}.", collection)
        self.box -= used


def _plain(card: Card, stock: Stock) -> bool:
    """With basics limited, any land of one colour is needed."""
    return not stock.unlimited_basics and len(top_colors(card)) == 1
