"""Who is in the event: from the roster, the late entries and the record."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from msgspec import structs

from printkit.common import limits
from printkit.common.name_prefixes import one_named
from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Problem, did_you_mean, listed_briefly, quoted
from printkit.event.roster import Entrant
from printkit.event.rules.event import Event, LateEntry
from printkit.event.rules.rounds import Round


def player_called(typed: str, names: Iterable[str], among: str = "in this event") -> str:
    known = {name: name for name in names}
    if (found := one_named(typed, known)) is None:
        hint = did_you_mean(typed, known) or f" There are {listed_briefly(list(known))}."
        raise PrintkitError(f"Nobody {among} is called {quoted(typed)}.{hint}")
    return found


def recorded_names(event: Event) -> list[str]:
    settings = event.settings
    seated = (name for round in event.rounds for name in round.everyone())
    scored = (name for scores in event.scores.values() for name in scores)
    awarded = (name for names in settings.awarded.values() for name in names)
    return list(dict.fromkeys([*settings.added, *seated, *scored, *awarded]))


def enrol(event: Event, roster: Sequence[Entrant]) -> None:
    """Fills `event.entrants`. A name gone from the roster stays but plays no more, since results may need it."""
    event.entrants = {entrant.name: entrant for entrant in roster}
    spelling = {name.casefold(): name for name in event.entrants}
    for name in recorded_names(event):
        if spelling.get(name.casefold(), name) != name:
            rename(event, name, spelling[name.casefold()])
    for name, late in event.settings.added.items():
        event.entrants.setdefault(name, late_entrant(event, name, late))
    for name in recorded_names(event):
        if name not in event.entrants:
            event.entrants[name] = Entrant(name, None, event.settings.teams.get(name, ""), last_round=0)
    teams = {entrant.team.casefold(): entrant.team for entrant in reversed(event.entrants.values())}
    for name, entrant in event.entrants.items():
        event.entrants[name] = structs.replace(entrant, team=teams[entrant.team.casefold()])


def late_entrant(event: Event, name: str, late: LateEntry) -> Entrant:
    return Entrant(name, None, late.team, event.kit_folder / late.deck if late.deck else None)


def give_liveries(event: Event) -> None:
    """Gives each new player the first livery (colour and pattern) that nobody has."""
    liveries, worn = event.settings.liveries, set(event.settings.liveries)
    new = [name for name in event.entrants if name not in worn]
    liveries[:] = [new.pop(0) if new and name not in event.entrants else name for name in liveries]
    liveries += new


def left_the_roster(event: Event, name: str) -> bool:
    return event.entrants[name].line is None and name not in event.settings.added


def date_the_drops(event: Event, last_rows: dict[str, int]) -> None:
    """Sets the last round of each player marked only "dropped" to that of their last result, here or in `last_rows`."""
    for name, entrant in event.entrants.items():
        if entrant.last_round is not None:
            continue
        if not (event.options.results or event.settings.swiss or event.last_begun or last_rows):
            message = f"When did {name} drop? Give the last round that they played, such as 2."
            event.report.problem(message, event.options.roster, entrant.line)
        played = [number for number, scores in event.scores.items() if name in scores]
        rested = [n for n, round in enumerate(event.rounds, 1) if name in round.byes and event.has_begun(n)]
        event.entrants[name] = structs.replace(entrant, last_round=max([last_rows.get(name, 0), *played, *rested]))


def check_the_vanished(event: Event, is_mending: bool) -> None:
    """Checks names gone from the roster. One may be a new name's old spelling, whose points must not be lost unseen.

    While names are being corrected one at a time (`is_mending`), the rest stay as the record has them.
    """
    gone = [name for name in event.entrants if left_the_roster(event, name) and name not in event.settings.attendance]
    placed = event.ever_placed() if gone else set()
    new = [name for name, entrant in event.entrants.items() if gone and entrant.line and name not in placed]
    new = [name for name in new if event.plays(name, event.coming)]
    scored = [name for name in gone if any(name in scores for scores in event.scores.values())]
    if new and (scored or is_mending):
        doubt = _one_person_or_two(scored or gone, new, event)
        if not is_mending and event.unfinished > event.length:
            message = "This event is played out. For another night, copy the kit file under a new name, and build that."
            raise PrintkitError([Problem(message), doubt])
        if not is_mending:
            raise PrintkitError([doubt])
        event.report.note(doubt.cause, remedies=doubt.remedies)
        for name in gone:
            event.entrants[name] = structs.replace(event.entrants[name], last_round=limits.ROUNDS + limits.CUT)
        for name in new:
            del event.entrants[name], event.teams[name]
            event.settings.teams.pop(name, None)
    elif scored:
        event.report.note(
            f"The record has results for {listed_briefly(scored)}, whom the roster no longer names. "
            "The results stand, and that counts as a drop.",
            event.options.roster,
        )
        event.settings.attendance |= {name: {event.coming: False} for name in scored}


def _one_person_or_two(gone: Sequence[str], new: Sequence[str], event: Event) -> Problem:
    likeliest = get_close_matches(gone[0], new, n=1, cutoff=0)[0]
    remedies = (
        run("If that is the same person, {}.", "event rename", gone[0], f'"{likeliest}"'),
        run("If not, {}.", "event drop", gone[0]),
    )
    cause = f"The roster no longer names {listed_briefly(gone)}, and it now names {listed_briefly(new)}."
    return Problem(cause, str(event.options.roster), remedies=remedies)


def forget_the_vanished(event: Event) -> None:
    """Removes the players who have left the roster and appear in no round or result."""
    settings = event.settings
    gone = {name for name in event.entrants if left_the_roster(event, name)}
    if gone:
        gone -= event.ever_placed()
        gone -= {name for scores in event.scores.values() for name in scores}
    for name in gone:
        del event.entrants[name], event.teams[name]
        settings.teams.pop(name, None)
    settings.awarded = {n: [name for name in names if name not in gone] for n, names in settings.awarded.items()}
    for by_name in (settings.attendance, settings.left, settings.left_in_results, settings.fixed):
        for name in by_name.keys() - event.entrants.keys():
            del by_name[name]
    settings.apart = [pair for pair in settings.apart if all(name in event.entrants for name in pair)]


def name_the_unseated(event: Event) -> None:
    if event.tables.team_size and event.coming <= event.length:
        playing = set(event.playing(event.coming))
        for name in (name for name in event.entrants if name not in playing and event.plays(name, event.coming)):
            remedy = run("To fill it, {}.", "event add", rest=f'NAME --team "{event.teams[name]}"')
            event.report.note(f"{name} sits out while their team is short.", remedies=[remedy])
    for name, entrant in event.entrants.items():
        if entrant.line is None or name in event.settings.attendance:
            continue
        if entrant.first_round > event.length:
            why = f"they join in round {entrant.first_round} of {event.length}"
        elif not entrant.plays_in(entrant.first_round):
            why = f'they dropped before round {entrant.first_round}. If they have not, leave "dropped" empty'
        else:
            continue
        event.report.note(f"{name} plays no round: {why}.", event.options.roster, entrant.line)


def rename(event: Event, old: str, new: str) -> None:
    """Renames a player everywhere in the event's rounds, scores and settings."""

    def spelt(name: str) -> str:
        return new if name == old else name

    settings = event.settings
    event.rounds = [_respelt(round, spelt) for round in event.rounds]
    event.scores = {n: {spelt(name): score for name, score in own.items()} for n, own in event.scores.items()}
    settings.teams = {spelt(name): value for name, value in settings.teams.items()}
    settings.added = {spelt(name): value for name, value in settings.added.items()}
    settings.attendance = {spelt(name): value for name, value in settings.attendance.items()}
    settings.left = {spelt(name): value for name, value in settings.left.items()}
    settings.left_in_results = {spelt(name): value for name, value in settings.left_in_results.items()}
    settings.fixed = {spelt(name): value for name, value in settings.fixed.items()}
    settings.awarded = {number: list(map(spelt, names)) for number, names in settings.awarded.items()}
    settings.drops = {}
    settings.chosen_byes = {number: list(map(spelt, names)) for number, names in settings.chosen_byes.items()}
    settings.liveries = [spelt(name) for name in settings.liveries if name != new]
    settings.apart = [(spelt(one), spelt(other)) for one, other in settings.apart]
    settings.seeds, settings.lots = (
        [tuple(map(spelt, side)) for side in sides] for sides in (settings.seeds, settings.lots)
    )


def _respelt(round: Round, spelt: Callable[[str], str]) -> Round:
    tables = [list(map(spelt, table)) for table in round.tables]
    return structs.replace(round, tables=tables, byes=list(map(spelt, round.byes)))
