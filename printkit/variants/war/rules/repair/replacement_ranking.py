"""Which card best fills a gap, and which is best spared: like for like, and otherwise as the dealer would choose."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from zlib import crc32

from printkit.cards.card import Card, in_color_order
from printkit.cards.mana import castable
from printkit.variants.war.rules.card_counts import Pile, in_name_order
from printkit.variants.war.rules.dealer import CURVE, MOST_COPIES, PAR, dealable, rating, slot
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.rules.mana_base import basics_wanted
from printkit.variants.war.rules.repair.refill import Preference


def colors_made(lands: Iterable[Card]) -> str:
    return in_color_order("".join(land.front.makes for land in lands))


def _scattered(card: Card) -> int:
    """A sort key that is the same in every run, and favours no part of the alphabet."""
    return crc32(card.name.encode())


class PermanentRanking:
    """Ranks nonland cards for a Region deck: castable ones first, then like for like, then to suit the mana curve."""

    def __init__(self, colors: Mapping[Cell, str], mana: Mapping[Cell, str]) -> None:
        """`colors` has each Top Land's colours, and `mana` those that its deck's lands make, which may be fewer."""
        self._colors, self._mana = colors, mana
        self._palettes = sorted({*colors.values(), *mana.values()})
        self._castable: dict[str, tuple[bool, ...]] = {}

    def fits(self, card: Card, place: Cell) -> bool:
        return dealable(card) and castable(card.front.cost, self._colors[place])

    def kind(self, card: Card) -> Hashable:
        front = card.front
        if front.cost not in self._castable:
            self._castable[front.cost] = tuple(castable(front.cost, colors) for colors in self._palettes)
        return slot(front), front.colors, self._castable[front.cost]

    def preference(self, place: Cell, pile: Pile, lost: Card | None) -> Preference:
        surplus, colors = self._surplus(pile), Counter(card.front.colors for card in pile.elements())
        old = lost.front if lost else None

        def of_kind(card: Card) -> tuple[float, ...]:
            new = card.front
            same_slot, same_colors = (old and slot(old) == slot(new)), (old and old.colors == new.colors)
            usable = castable(new.cost, self._mana[place])
            return (
                not usable,
                not same_slot,
                surplus[slot(new)],
                not same_colors,
                len(new.colors) != 1,
                colors[new.colors],
            )

        worth = rating(old) if old else PAR
        return Preference(
            of_kind, lambda card: (pile[card] >= MOST_COPIES, abs(rating(card.front) - worth) + pile[card] / 10)
        )

    def least_needed(self, place: Cell, pile: Pile) -> Card:
        surplus = self._surplus(pile)
        return min(in_name_order(pile), key=lambda card: (-surplus[slot(card.front)], abs(rating(card.front) - PAR)))

    @staticmethod
    def _surplus(pile: Pile) -> dict[str, float]:
        """How many cards the pile has in each slot beyond that slot's share of the mana curve."""
        held = Counter(slot(card.front) for card in pile.elements())
        whole = sum(CURVE.values())
        return {
            name: held[name] - share * pile.total() / whole if share else 1 + held[name]
            for name, share in CURVE.items()
        }


class LandRanking:
    """Ranks lands for a Region deck by the colours that its permanents lack most."""

    def __init__(self, colors: Mapping[Cell, str], permanents: Mapping[Cell, Pile], lands: int) -> None:
        self._colors, self._permanents, self._lands = colors, permanents, lands

    def fits(self, card: Card, place: Cell) -> bool:
        return card.front.is_a("Land") and set(card.front.makes) <= set(self._colors[place])

    def kind(self, card: Card) -> Hashable:
        return card.front.makes

    def preference(self, place: Cell, pile: Pile, lost: Card | None) -> Preference:
        lacking = self._lacking(place, pile)
        return Preference(lambda card: (-self._use(card, lacking),), lambda card: (not card.is_basic_land, -pile[card]))

    def least_needed(self, place: Cell, pile: Pile) -> Card:
        lacking = self._lacking(place, pile)
        return min(in_name_order(pile), key=lambda card: (self._use(card, lacking), not card.is_basic_land))

    def _lacking(self, place: Cell, pile: Pile) -> Counter[str]:
        cards = in_name_order(self._permanents[place].elements())
        lacking = basics_wanted(cards, self._colors[place], self._lands)
        lacking.subtract("".join(card.front.makes for card in pile.elements()))
        return lacking

    def _use(self, land: Card, lacking: Counter[str]) -> int:
        return max((lacking[color] for color in land.front.makes), default=-self._lands)


class SpellRanking:
    """Ranks spells for a pile: like for like in colour and cost, or else to even out its colours."""

    def fits(self, card: Card, place: object) -> bool:
        return True

    def kind(self, card: Card) -> Hashable:
        return card.front.colors if len(card.front.colors) == 1 else ""

    def preference(self, place: object, pile: Pile, lost: Card | None) -> Preference:
        held = self._by_kind(pile)
        if not lost:
            return Preference(lambda card: (held[self.kind(card)],), lambda card: (pile[card], _scattered(card)))
        kind, cost = self.kind(lost), lost.front.mana_value
        return Preference(
            lambda card: (self.kind(card) != kind, held[self.kind(card)]),
            lambda card: (abs(card.front.mana_value - cost), pile[card]),
        )

    def least_needed(self, place: object, pile: Pile) -> Card:
        held = self._by_kind(pile)
        return min(pile, key=lambda card: (-held[self.kind(card)], -pile[card], _scattered(card)))

    def _by_kind(self, pile: Pile) -> Counter[Hashable]:
        return Counter(map(self.kind, pile.elements()))
