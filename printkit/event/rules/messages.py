"""Results and changes of seat, in words."""

import re
from collections.abc import Mapping, Sequence

from printkit.common.report import counted, listed, listed_briefly
from printkit.event.rules.rounds import Round
from printkit.event.rules.score_parsing import Score


def told(table: Sequence[str], scores: Mapping[str, Score]) -> str:
    """A table's result in words, such as "Ann beat Bo 2–1"."""
    if not all(name in scores for name in table):
        return f"{listed(table)} have no result yet"
    won, drew = ([name for name in table if scores[name].outcome == outcome] for outcome in ("win", "draw"))
    lost = [name for name in table if name not in won and name not in drew]
    if not won and not drew:
        return f"{listed(lost)} {'both' if len(lost) == 2 else 'all'} lost"
    games = scores[(won or drew)[0]].given
    games_text = " " + "–".join(map(str, games if games[2] else games[:2])) if games else ""
    if won:
        return f"{listed(won)} beat {listed(lost)}{games_text}"
    return f"{listed(drew)} drew{games_text}" + (f", and {listed(lost)} lost" if lost else "")


def tables_named(numbers: Sequence[int]) -> str:
    return f"{'table' if len(numbers) == 1 else 'tables'} {listed_briefly(list(map(str, numbers)), 16)}"


def seat_changes(number: int, old: Round, new: Round, played: Mapping[str, Score]) -> list[str]:
    """Sentences that say who moves where when a round changes. Nobody moves to a table that has been played."""
    before, after, was_at = old.numbered(), new.numbered(), old.places()
    moves = []
    for at, table in after.items():
        if table == before.get(at) or any(name in played for name in table):
            continue
        came = [name for name in table if was_at.get(name) != at]
        went = [name for name in before.get(at, ()) if name not in table]
        if len(table) == 2 and len(came) == 1:
            stays = next(name for name in table if name not in came)
            moves.append(f"Round {number}: {came[0]} goes to table {at}, to play {stays}.")
        elif len(came) == len(table):
            moves.append(f"Round {number}: {listed(table)} go to table {at}.")
        elif came:
            verb = "goes" if len(came) == 1 else "go"
            moves.append(f"Round {number}: {listed(came)} {verb} to table {at}, whose seats are {listed(table)}.")
        elif went:
            moves.append(f"Round {number}: table {at} plays without {listed(went)}.")
        else:
            moves.append(f"Round {number}: the seats at table {at} are now {listed(table)}.")
    moves += [f"Round {number}: {name} has a bye." for name in new.byes if name not in old.byes]
    return moves + [f"Round {number}: table {at} is not used." for at in before if at not in after]


def paired(title: str, round: Round) -> str:
    byes = f", and a bye for {listed_briefly(round.byes)}" if round.byes else ""
    return f"{with_verb(title)} paired: {counted(len(round.tables), 'table')}{byes}."


def with_verb(title: str) -> str:
    """A round's title and verb, to start a sentence: "Round 2 is", or "The semifinals are"."""
    subject = in_a_sentence(title).capitalize()
    return f"{subject} {'are' if title.endswith('s') else 'is'}"


def in_a_sentence(title: str) -> str:
    return title.lower() if re.fullmatch(r"\w+ \d+", title) else f"the {title.lower()}"
