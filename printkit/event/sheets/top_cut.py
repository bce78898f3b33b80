"""The event's top cut, as the bracket's plain values."""

from msgspec import structs

from printkit.event.rules.cut import Bout
from printkit.event.rules.rounds import Side
from printkit.event.rules.tournament import Tournament
from printkit.event.sheets.bracket import bracket_part
from printkit.event.sheets.knockout import Berth, Bracket, Fork, Stages, Tie
from printkit.event.sheets.terms import Terms
from printkit.sheets.press import Part


def top_cut_parts(event: Tournament, before: Terms) -> list[Part]:
    """Until the cut is made, a bracket of pairs is a blank to fill in by hand."""
    seeds, size, terms = event.night.desk.seeds, event.night.options.cut, before.for_the_cut
    if len(seeds) < 2:
        is_blank = size and not seeds and event.duels
        return (
            [structs.replace(bracket_part(Bracket(("",) * size), terms), optional=True, urgent=False)]
            if is_blank
            else []
        )
    stages = [
        tuple(_fork(event, bout, stage, number) for bout in bouts)
        for stage, (number, bouts) in enumerate(event.cut.stages, 1)
    ]
    if not event.cut.is_tree:
        return [bracket_part(Stages(len(seeds), tuple(stages), _name(event.cut.champion)), terms)]
    ties = tuple(tuple(_tie(fork) for fork in forks if len(fork.berths) == 2) for forks in stages)
    return [bracket_part(Bracket(tuple(map(_name, seeds)), ties), terms)]


def _fork(event: Tournament, bout: Bout, stage: int, number: int) -> Fork:
    """Where someone has dropped, it is decided with no table."""
    places, scores = (event.rounds[number - 1].places(), event.night.scored(number)) if number else ({}, {})
    through = [side for side in bout if event.cut.reached[side[0]] > stage]
    berths = []
    for side in bout:
        games = scores[side[0]].given if side[0] in scores else None
        seed = event.night.desk.seeds.index(side) + 1
        berths.append(Berth(seed, _name(side), games[0] if games else None, side in through if through else None))
    return Fork(tuple(berths), max((places.get(side[0], 0) for side in bout), default=0))


def _tie(fork: Fork) -> Tie:
    one, other = fork.berths
    games = None if one.games is None or other.games is None else (one.games, other.games)
    return Tie((one.name, other.name), fork.table, next((each.name for each in fork.berths if each.won), ""), games)


def _name(side: Side) -> str:
    return " & ".join(side)
