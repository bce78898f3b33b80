"""Converting an event's top cut into the plain values from which the bracket is drawn."""

from msgspec import structs

from printkit.event.rules.cut import Bout
from printkit.event.rules.rounds import Side
from printkit.event.rules.summary import EventSummary
from printkit.event.sheets.bracket import bracket_part
from printkit.event.sheets.bracket_tree import Bracket, BracketBranch, BracketMatch, BracketSlot, BracketStages
from printkit.event.sheets.match_terms import MatchTerms
from printkit.sheets.part import Part


def top_cut_parts(summary: EventSummary, before: MatchTerms) -> list[Part]:
    """The bracket's part, if there is one. Until the cut is made, a bracket of pairs is a blank to fill in by hand."""
    seeds, size, terms = summary.event.settings.seeds, summary.event.options.cut, before.for_the_cut
    if len(seeds) < 2:
        is_blank = size and not seeds and summary.duels
        return (
            [structs.replace(bracket_part(Bracket(("",) * size), terms), optional=True, urgent=False)]
            if is_blank
            else []
        )
    stages = [
        tuple(_fork(summary, bout, stage, number) for bout in bouts)
        for stage, (number, bouts) in enumerate(summary.cut.stages, 1)
    ]
    if not summary.cut.is_tree:
        return [bracket_part(BracketStages(len(seeds), tuple(stages), _name(summary.cut.champion)), terms)]
    ties = tuple(tuple(_tie(fork) for fork in forks if len(fork.berths) == 2) for forks in stages)
    return [bracket_part(Bracket(tuple(map(_name, seeds)), ties), terms)]


def _fork(summary: EventSummary, bout: Bout, stage: int, number: int) -> BracketBranch:
    """One bout as a branch of the bracket. A bout that a drop has decided has no table."""
    places, scores = (summary.rounds[number - 1].places(), summary.event.scored(number)) if number else ({}, {})
    through = [side for side in bout if summary.cut.reached[side[0]] > stage]
    berths = []
    for side in bout:
        games = scores[side[0]].given if side[0] in scores else None
        seed = summary.event.settings.seeds.index(side) + 1
        berths.append(BracketSlot(seed, _name(side), games[0] if games else None, side in through if through else None))
    return BracketBranch(tuple(berths), max((places.get(side[0], 0) for side in bout), default=0))


def _tie(fork: BracketBranch) -> BracketMatch:
    one, other = fork.berths
    games = None if one.games is None or other.games is None else (one.games, other.games)
    return BracketMatch(
        (one.name, other.name), fork.table, next((each.name for each in fork.berths if each.won), ""), games
    )


def _name(side: Side) -> str:
    return " & ".join(side)
