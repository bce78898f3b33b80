"""Entering, correcting and clearing one table's result."""

from collections.abc import Sequence

from printkit.common.remedies import give, run
from printkit.common.report import PrintkitError, listed, quoted
from printkit.event.commands import EnterResult
from printkit.event.rules.event import Event
from printkit.event.rules.messages import tables_named, told
from printkit.event.rules.players import player_called
from printkit.event.rules.score_parsing import Score, impossible, parse_score


def enter_result(event: Event, command: EnterResult) -> str:
    """Enters a table's result. Only a correction replaces one, so that a mistyped table number does no harm."""
    first = ""
    if not command.table:
        if not command.players:
            raise PrintkitError("Give a table's number or a player's name.")
        first = player_called(command.players[0], event.entrants)
    number = _round(event, command, first)
    round, scores = event.rounds[number - 1], event.scored(number)
    tables = round.numbered()
    at = command.table or round.places().get(first)
    if at is None:
        raise PrintkitError(f"{first} has {'a bye' if first in round.byes else 'no table'} in round {number}.")
    if at not in tables:
        raise PrintkitError(f"Round {number} has no table {at}. It has {tables_named(list(tables))}.")
    table, place = tables[at], f"Round {number}, table {at}"
    if command.shown and command.shown != (now := told(table, scores)):
        raise PrintkitError(f"{place} has changed, so that was not entered. It now stands: {now}.")
    named = [player_called(typed, table, f"at table {at}") for typed in command.players[1 if first else 0 :]]
    old = {name: scores[name] for name in table if name in scores}
    if command.correction and not old:
        remedies = [run("To enter one, {}.", "event result", rest=f"{at} …")]
        if number > 1 and command.round is None:
            remedies.insert(0, give("For an earlier round, give {}.", "--round", str(number - 1)))
        raise PrintkitError(f"{place} has no result to correct.", remedies=remedies)
    is_cleared = command.correction and command.score == "clear"
    new = {} if is_cleared else _scores(event, table, [first, *named] if first else named, command.score)
    if round.cut and new and not any(score.outcome == "win" for score in new.values()):
        raise PrintkitError("A match in the top cut needs a winner.")
    if len(old) == len(table) and new != old and not command.correction:
        remedy = run("To change it, {}.", "event correct", rest=f"{at} …")
        raise PrintkitError(f"{place} already has a result: {told(table, old)}.", remedies=[remedy])
    for name in old:
        del scores[name]
    scores.update(new)
    if is_cleared:
        return f"{place}: the result is cleared. It was: {told(table, old)}."
    return f"{place}: {told(table, new)}." + (f" It was: {told(table, old)}." if old and old != new else "")


def _round(event: Event, command: EnterResult, player: str) -> int:
    """The round in play; or for a correction by name, the last in which that player has a result.

    A table's number is not looked for in earlier rounds, where other players sat at that table.
    """
    if command.round is not None:
        if not 1 <= command.round <= len(event.rounds):
            raise PrintkitError(f"Round {command.round} is not paired. The last that is paired is {len(event.rounds)}.")
        if command.round > event.last_begun + 1:
            raise PrintkitError(f"Round {event.last_begun + 1} has no results yet. Enter those first.")
        return command.round
    scored = (number for number in range(len(event.rounds), 0, -1) if player in event.scored(number))
    return next(scored, event.in_play) if command.correction else event.in_play


def _scores(event: Event, table: Sequence[str], named: Sequence[str], written: str) -> dict[str, Score]:
    sides = {name: event.teams[name] or name for name in table}
    is_duel = len(set(sides.values())) == 2
    score = Score("win") if named and not written else parse_score(written)
    if score is None or score.outcome == "bye":
        given = f"{quoted(written)} is not a result. " if written else ""
        raise PrintkitError(f"{given}Give the winner's name, games such as 2-1, draw or double-loss.")
    if score.outcome == "double loss":
        return dict.fromkeys(table, score)
    if reason := impossible(score, event.options.best_of):
        raise PrintkitError(reason)
    chosen = {sides[name] for name in named}
    if score.outcome == "draw":
        if not is_duel and len(chosen) == 1:
            raise PrintkitError("One player cannot draw alone. Name all who drew, or nobody if the whole table did.")
        return {name: score if is_duel or not chosen or sides[name] in chosen else Score("loss") for name in table}
    if len(chosen) > 1:
        raise PrintkitError(f"{listed(named)} are opponents. Name only the winner.")
    if not is_duel and (not chosen or score.outcome != "win"):
        raise PrintkitError(f"Name the winner of this table: {listed(table, 'or')}.")
    chosen = chosen or {sides[table[0]]}
    return {name: score if sides[name] in chosen else score.reversed() for name in table}
