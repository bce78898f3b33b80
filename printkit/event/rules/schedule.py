"""A schedule: every round paired ahead from the seed. No round depends on who joins or drops after it."""

from collections.abc import Sequence
from random import Random

from msgspec import structs

from printkit.event.rules.matching import pair_off
from printkit.event.rules.pod_seating import mixed_rounds
from printkit.event.rules.rounds import History, Round, Side
from printkit.event.rules.table_allocation import Field


def schedule(fields: Sequence[Field], seed: int | str, earlier: Sequence[Round]) -> list[Round]:
    """The rounds that follow the `earlier` ones, one for each entry of `fields`."""
    if not fields:
        return []
    rounds: list[Round] = []
    history = History(earlier)
    circle = round_robin(shuffled(fields[0], Random(seed)).lanes[0], len(earlier) + len(fields))[len(earlier) :]
    ahead: list[Round] = []
    for number, field in enumerate(fields):
        if field.in_pairs:
            unchanged = not earlier and all(other == field for other in fields[:number])
            later = len(fields) - number - 1 if earlier else 0
            rounds.append(field.round(circle[number] if unchanged else _mended(circle[number], field, history, later)))
        else:
            if not number or field != fields[number - 1]:
                random = Random(f"{seed}/{number}")
                ahead = mixed_rounds(shuffled(field, random), len(fields) - number, history, random)
            rounds.append(ahead.pop(0))
        history.add(rounds[-1])
    return rounds


def shuffled(field: Field, random: Random) -> Field:
    return structs.replace(field, lanes=[random.sample(lane, len(lane)) for lane in field.lanes])


def round_robin(sides: Sequence[Side], rounds: int) -> list[list[list[Side]]]:
    """Each round's pairs by the circle method: one place stays while the rest turn. In an odd field it is the bye."""
    nobody: Side = ()
    fixed, *ring = [nobody] * (len(sides) % 2) + list(sides)
    plan = []
    for number in range(rounds):
        turn = number % len(ring)
        circle = [fixed, *ring[turn:], *ring[:turn]]
        # Swapping the seats every other round shares out going first.
        if number % 2:
            circle.reverse()
        pairs = [[circle[at], circle[-1 - at]] for at in range(len(circle) // 2)]
        plan.append([pair for pair in pairs if all(pair)])
    return plan


def _mended(planned: Sequence[Sequence[Side]], field: Field, history: History, later: int) -> list[list[Side]]:
    """A round's pairs after players have come or gone, keeping as many of the planned pairs as can stand."""
    present = field.lanes[0]
    kept = [side for pair in planned if all(side in present for side in pair) for side in pair]
    order = kept + [side for side in present if side not in kept]

    def cost(a: int, b: int) -> int:
        is_as_planned = a % 2 == 0 and b == a + 1
        return 0 if is_as_planned or a >= len(kept) else 1

    return pair_off(order, history, cost, later)
