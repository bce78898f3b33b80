"""Deal the Region decks' nonland cards: a network flow makes the decks legal, then swaps even out their strength."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from printkit.cards.card import CANT_ATTACK, CANT_BLOCK, EVASION, Card, Face
from printkit.cards.mana import castable, x_count
from printkit.variants.war.rules.card_counts import Pile, in_name_order, only
from printkit.variants.war.rules.network_flow import Network, Shortage, shortages

# Of twenty nonland cards, how many a deck wants in each slot: creatures by mana value, then other permanents.
CURVE = {"creature 1": 2, "creature 2": 4, "creature 3": 4, "creature 4": 3, "creature 5": 3, "creature 7": 0}
CURVE |= {"other 1": 2, "other 4": 2, "other 7": 0}
MOST_COPIES = 4
PAR = 5
_DRAWBACKS, _EVASION = frozenset(("defender", CANT_ATTACK, CANT_BLOCK)), frozenset(EVASION)
_SWAPS_PER_DECK = 150


class _Kind(NamedTuple):
    """Cards that the flow need not tell apart."""

    # The colours of the decks that can cast them.
    homes: tuple[str, ...]
    slot: str
    # The number of colours that the cards have: 0, 1, or 2 for two or more.
    color_count: int


def dealable(card: Card) -> bool:
    front = card.front
    # An "Instant Creature" goes with the spells, or it would be dealt twice.
    return front.is_permanent and not front.is_a("Land") and not front.is_spell and bool(front.cost)


def slot(face: Face) -> str:
    cost = face.mana_value + 2 * x_count(face.cost)
    if face.is_a("Creature"):
        return "creature 7" if cost > 6 else f"creature {min(5, max(1, cost))}"
    if cost > 6:
        return "other 7"
    return "other 4" if cost > 3 else "other 1"


def rating(face: Face) -> float:
    """A card's rough worth, centred on PAR: a creature's body and abilities against its cost. Rules text is unread."""
    for_tokens = 0.5 if face.tokens else 0
    if not face.is_a("Creature"):
        return 7.0 if face.is_a("Planeswalker") else 4.5 + for_tokens
    usual = face.mana_value * 0.8 + 0.4
    power, toughness = (int(n) if n and n.isdecimal() else usual for n in (face.power, face.toughness))
    body = usual if power == toughness == 0 else 0.55 * power + 0.45 * toughness
    drawbacks = len(_DRAWBACKS.intersection(face.abilities)) + (2 if face.landhome else 0)
    perks = 0.35 * (len(face.abilities) + len(_EVASION.intersection(face.abilities))) + for_tokens
    return PAR + max(-3, min(3, body - usual + perks - drawbacks))


def strength(cards: Iterable[Card]) -> float:
    return sum(rating(card.front) for card in cards)


def permanent_shortages(available: Pile, decks: Sequence[str], size: int) -> list[Shortage]:
    wanted = {colors: count * size for colors, count in sorted(Counter(decks).items())}
    kinds, homes_of = Counter[tuple[str, ...]](), cache(_homes)
    for card, count in available.items():
        if dealable(card):
            kinds[homes_of(card.front.cost, tuple(wanted))] += count
    return shortages(kinds, wanted, lambda homes, colors: colors in homes)


def deal_permanents(available: Pile, decks: Sequence[str], size: int, random: Random) -> list[list[Card]]:
    """Deal `size` cards to each of `decks`, which are given as their Top Lands' colours. There must be no shortage."""
    groups, homes_of = Counter(sorted(decks)), cache(_homes)
    bins: dict[_Kind, list[Card]] = {}
    for card in spread_out(only(available, dealable), random):
        front = card.front
        if homes := homes_of(front.cost, tuple(groups)):
            bins.setdefault(_Kind(homes, slot(front), min(2, len(front.colors))), []).append(card)
    flow = _network(bins, groups, size).solve()
    dealt: list[list[Card]] = [[] for _ in decks]
    taken: dict[str, list[Card]] = {colors: [] for colors in groups}
    for kind, cards in bins.items():
        claims = [colors for colors in kind.homes for _ in range(flow[kind, (colors, kind.slot)])]
        random.shuffle(claims)
        for colors, card in zip(claims, cards, strict=False):
            taken[colors].append(card)
        del cards[: len(claims)]
    for colors, cards in taken.items():
        _share([deck for deck, its in zip(dealt, decks, strict=True) if its == colors], cards)
    _even_out(dealt, decks, [card for cards in bins.values() for card in cards], random)
    return dealt


def spread_out(available: Pile, random: Random) -> list[Card]:
    """Every copy, shuffled, but with each card's first copies early, so that the front of the list has variety."""
    copies = [
        (copy + 2 * random.random(), card) for card in in_name_order(available) for copy in range(available[card])
    ]
    return [card for _, card in sorted(copies, key=lambda pair: pair[0])]


def _homes(cost: str, decks: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(colors for colors in decks if castable(cost, colors))


def _network(bins: dict[_Kind, list[Card]], groups: Counter[str], size: int) -> Network:
    network = Network()
    for colors, decks in groups.items():
        network.demand(colors, decks * size)
        for name, share in CURVE.items():
            want = share * size / sum(CURVE.values())
            # Each further card in a slot costs more, and a surplus of creatures costs less than one of anything else.
            dear = 1 if name.startswith("creature") else 3
            costs = [
                round(1000 * n / want) if n <= want else 1000 + round(400 * dear * (n - want)) for n in range(1, 8)
            ]
            base = 0 if want else 2500
            network.route((colors, name), colors, [(decks, base + cost) for cost in costs], base + 4500 * dear)
    for kind, cards in bins.items():
        homes, name, color_count = kind
        network.stock(kind, len(cards))
        for colors in homes:
            # Only a fair part of a slot is cheap from one bin, which gives a two-colour deck both its colours.
            slots = groups[colors] * max(1, CURVE[name]) * size / sum(CURVE.values())
            part = max(1, round(slots / (len(colors) if color_count == 1 else 4)))
            network.route(kind, (colors, name), [(part, 0 if color_count else 30)], 120 if color_count else 200)
    return network


def _share(decks: list[list[Card]], cards: list[Card]) -> None:
    """Deal like cards in rounds, the best of each round to the weakest deck."""
    cards.sort(key=lambda card: (slot(card.front), card.front.colors, rating(card.front), card.name))
    worths: list[list[float]] = [[] for _ in decks]
    for start in range(0, len(cards), len(decks)):
        hand = sorted(cards[start : start + len(decks)], key=lambda card: -rating(card.front))
        for deck, card in zip(sorted(range(len(decks)), key=lambda n: sum(worths[n])), hand, strict=True):
            decks[deck].append(card)
            worths[deck].append(rating(card.front))


def _even_out(dealt: list[list[Card]], colors: Sequence[str], spare: list[Card], random: Random) -> None:
    """Swap like for like, between decks and with the leftovers, while that brings decks nearer the mean."""
    worth, slots = cache(rating), cache(slot)
    totals = [strength(deck) for deck in dealt]
    mean = sum(totals) / len(totals)
    piles = [*dealt, spare]
    places: dict[tuple[str, str], list[tuple[int, int]]] = {}
    for pile, cards in enumerate(piles):
        for position, card in enumerate(cards):
            places.setdefault((slots(card.front), card.front.colors), []).append((pile, position))

    def change(pile: int, out: Card, into: Card) -> float:
        if pile == len(dealt):
            return 0
        if not castable(into.front.cost, colors[pile]):
            return float("inf")
        after = totals[pile] + worth(into.front) - worth(out.front)
        names = [card.name for card in piles[pile]]
        crowding = 1 if names.count(into.name) >= MOST_COPIES else 0
        if names.count(out.name) > MOST_COPIES:
            crowding -= 1
        return (after - mean) ** 2 - (totals[pile] - mean) ** 2 + 1000 * crowding

    for _ in range(_SWAPS_PER_DECK * len(dealt)):
        deck = random.randrange(len(dealt))
        my_place = random.randrange(len(dealt[deck]))
        mine = dealt[deck][my_place]
        other, their_place = random.choice(places[slots(mine.front), mine.front.colors])
        theirs = piles[other][their_place]
        if deck != other and mine is not theirs and change(deck, mine, theirs) + change(other, theirs, mine) < -1e-9:
            dealt[deck][my_place], piles[other][their_place] = theirs, mine
            for pile in {deck, other} - {len(dealt)}:
                totals[pile] = sum(worth(card.front) for card in dealt[pile])
