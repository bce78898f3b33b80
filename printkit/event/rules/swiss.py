"""Pairing one Swiss round: players on similar points meet, and rematches are avoided."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec import structs

from printkit.event.rules.matching import pair_off
from printkit.event.rules.pod_seating import mixed_rounds
from printkit.event.rules.rounds import History, Round, Side
from printkit.event.rules.schedule import shuffled
from printkit.event.rules.table_allocation import Field


def swiss_round(
    field: Field, points: Mapping[str, int], history: History, random: Random, later: int, downs: Counter[str]
) -> Round:
    """Players on equal points are paired at random. The bye goes to the lowest who has not had one.

    `later` rounds follow this one. `downs` counts how often each player has met someone on fewer points, and whoever
    has fewest is paired down first.
    """

    def score(side: Side) -> int:
        return max(points.get(name, 0) for name in side)

    lanes = [sorted(lane, key=score, reverse=True) for lane in shuffled(field, random).lanes]
    if not field.in_pairs:
        widest = 1 + max(points.values(), default=0)
        ranked = structs.replace(field, lanes=lanes)
        return mixed_rounds(ranked, 1, history, random, lambda a, b: abs(score(a) - score(b)) / widest / 100)[0]
    order = lanes[0]
    scores = [score(side) for side in order]

    def cost(a: int, b: int) -> int:
        if b == len(order):
            return 10**11 * scores[a] + b - a
        again = min(3, downs[order[a][0]]) if scores[a] > scores[b] else 0
        return 10**4 * (scores[a] - scores[b]) ** 2 + 2_500 * again + b - a

    return field.round(pair_off(order, history, cost, later))
