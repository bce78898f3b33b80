"""Random edits: the kit stays legal, and no repair could put in fewer cards."""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from support import write
from war_table import BASICS, War, follow, in_use, known, listing, ordinary_cards, piles, shoebox

from printkit.variants.war.rules.network_flow import NotEnoughCards
from printkit.variants.war.rules.repair.refill import refill
from printkit.variants.war.rules.repair.replacement_ranking import PermanentRanking


def edit(war, random):
    """Returns the most cards that it may be right to put in, or None where that is not simple."""
    used, box = in_use(war.game), random.choice(list(war.boxes.values()))
    id, kind = random.choice(list(war.regions)), random.randrange(8)
    tops = {region["land"] for region in war.regions.values()}
    named = {name for pin in war.pins.values() for name in [pin.get("land")]} | set(war.named)
    loose = [name for name in box if box[name] > 0 and name not in tops | named]
    if kind == 0:
        box.update(random.sample(ordinary_cards(), 5))
        return 0
    if kind in (1, 2):
        box.subtract(random.sample([name for name in loose if used[name]], 4))
        return sum(n for name, n in (used - sum(war.boxes.values(), Counter())).items() if name not in {*BASICS, *tops})
    if kind == 3:
        name = random.choice([name for name in loose if used[name] and name not in BASICS])
        war.deal["exclude"] = [*war.deal.get("exclude", []), name]
        return used[name]
    if kind == 4 and "deck" not in war.pins.get(id, {}):
        war.pins[id] = {"land": random.choice(["Tundra", "Taiga", "Bayou", *BASICS])}
    elif kind == 5:
        war.pins.pop(id, None)
    elif kind == 6:
        permanents = [n for n in loose if known(n).front.is_a("Creature") and not known(n).front.is_a("Land")]
        cards = random.sample([name for name in permanents if name not in war.deal.get("exclude", [])], 20)
        write(f"{id}.csv", listing(Counter(cards) + Counter({random.choice(BASICS): 10})))
        war.pins[id], war.named = {"deck": f"{id}.csv"}, [*war.named, *cards]
    elif kind == 7:
        box.subtract(random.sample([name for name in sorted(tops - named) if box[name] > 0] or loose, 1))
    return None


@pytest.mark.parametrize("seed", range(10))
def test_random_edits_keep_the_kit_legal_and_move_nothing_without_need(seed):
    random, war = Random(seed), War(shoebox(seed, 600))
    if seed % 2:
        war.boxes["bo"] = shoebox(seed, 150) + shoebox(seed + 50, 100)
    war.named = []
    war.build()
    for _ in range(8):
        by_hand = {id for id, pin in war.pins.items() if "deck" in pin}
        needed = edit(war, random)
        moves = war.build()
        war.assert_legal()
        assert follow(moves, war) == piles(war.game)
        if needed is not None:
            assert sum(into.total() for _, into in war.changes().values()) == needed and not war.changed_lands()
        owned, colors = sum(war.boxes.values(), Counter()), {id: r["colors"] for id, r in war.regions.items()}
        recolored = {old["id"] for old in war.before["regions"] if old["colors"] != colors[old["id"]]}
        for place, (out, _) in war.changes().items():
            if place not in recolored | by_hand and "deck" not in war.pins.get(place, {}):
                spare = owned - in_use(war.game)
                assert [name for name in out if spare[name] and name not in war.deal.get("exclude", ())] == []
    record = war.saved_state
    assert (war.build(), war.saved_state) == ([], record)


SCARCE = ("Savannah Lions", "Bog Wraith", "Wind Drake", "Ornithopter", "Vodalian Zombie")


@pytest.mark.parametrize("seed", range(3))
def test_with_few_spares_no_way_of_mending_puts_in_fewer_cards(seed):
    random, cards, colors = Random(seed), list(map(known, SCARCE)), {(0, 0): "W", (0, 1): "UB", (0, 2): "WU"}
    ranking, chains = PermanentRanking(colors, colors), 0
    decks = [
        list(map(Counter, combinations_with_replacement([c for c in cards if ranking.fits(c, at)], 2))) for at in colors
    ]
    for _ in range(60):
        held = dict(zip(colors, map(random.choice, decks), strict=True))
        box = sum(held.values(), Counter(random.choices(cards, k=2))) - Counter(random.choices(cards, k=2))

        def cost(deal, held=held):
            return sum((new - old).total() for new, old in zip(deal, held.values(), strict=True))

        if not (costs := [cost(deal) for deal in product(*decks) if sum(deal, Counter()) <= box]):
            with pytest.raises(NotEnoughCards):
                refill(held, dict.fromkeys(colors, 2), box, ranking, {})
            continue
        mended = tuple(refill(held, dict.fromkeys(colors, 2), box, ranking, {}).values())
        assert mended in product(*decks) and sum(mended, Counter()) <= box and cost(mended) == min(costs)
        if min(costs) > (sum(held.values(), Counter()) - box).total():
            chains += 1
    assert chains
