"""The lands inside each Region deck."""

from collections import Counter
from collections.abc import Mapping, Sequence

from printkit.cards import mana
from printkit.cards.card import Card
from printkit.variants.war.rules.card_counts import Pile
from printkit.variants.war.rules.network_flow import Network, Shortage, shortages


def basics_wanted(cards: Sequence[Card], colors: str, lands: int) -> Counter[str]:
    """Basics in proportion to the deck's coloured symbols, and enough of each colour for its hardest cost."""
    weight = dict.fromkeys(colors, 0.0)
    least = dict.fromkeys(colors, 0)
    for card in cards:
        ways = ([color for color in colors if color in symbol] for symbol in mana.symbols(card.front.cost))
        needs = [way for way in ways if way]
        for way in needs:
            for color in way:
                weight[color] += 1 / len(way)
            least[way[0]] = max(least[way[0]], needs.count(way) if len(way) == 1 else 1)
    wanted: Counter[str] = Counter()
    for _ in range(lands):
        lacking = [color for color in colors if wanted[color] < least[color]]
        if lacking:
            wanted[min(lacking, key=wanted.__getitem__)] += 1
        else:
            wanted[max(colors, key=lambda color: (weight[color] / (wanted[color] + 0.5), -wanted[color]))] += 1
    return wanted


def land_shortages(available: Pile, decks: Sequence[str], lands: int) -> list[Shortage]:
    kinds: Counter[str] = Counter()
    for card, count in available.items():
        if card.front.is_a("Land"):
            kinds[card.front.makes] += count
    wanted = {colors: count * lands for colors, count in sorted(Counter(decks).items())}
    return shortages(kinds, wanted, lambda makes, colors: set(makes) <= set(colors))


def deal_owned_lands(available: Pile, decks: Sequence[str], wishes: Sequence[Mapping[str, int]]) -> list[Pile]:
    """Deal lands from a limited stock, as near each deck's wished-for colours as can be. There must be no shortage."""
    bins: dict[str, list[Card]] = {}
    for card in sorted(available, key=lambda card: (card.is_basic_land, card.name)):
        if card.front.is_a("Land"):
            bins.setdefault(card.front.makes, []).extend([card] * available[card])
    network = Network()
    for makes, cards in bins.items():
        network.stock(("land", makes), len(cards))
    for deck, (colors, wish) in enumerate(zip(decks, wishes, strict=True)):
        network.demand(deck, sum(wish.values()))
        for color, count in wish.items():
            network.route((deck, color), deck, [(1, 100 * n // count) for n in range(count)])
        network.route((deck, ""), deck, [(1, 300 + 20 * n) for n in range(4)], 400)
        for makes in bins:
            if set(makes) <= set(colors):
                for color in ("", *(color for color in makes if color in wish)):
                    network.route(("land", makes), (deck, color), [], 0 if makes else 50)
    flow = network.solve()
    return [
        Counter(
            cards.pop()
            for makes, cards in bins.items()
            for color in ("", *makes)
            for _ in range(flow[("land", makes), (deck, color)])
        )
        for deck in range(len(decks))
    ]
