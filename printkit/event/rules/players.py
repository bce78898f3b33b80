"""Who is in the event: from the roster, the late entries and the record."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from msgspec import structs

from printkit import limits
from printkit.event.roster import Entrant
from printkit.event.rules.night import LateEntry, Night
from printkit.event.rules.rounds import Round
from printkit.naming import one_named
from printkit.remedies import run
from printkit.report import PrintkitError, Problem, did_you_mean, listed_briefly, quoted


def player_called(typed: str, names: Iterable[str], among: str = "in this event") -> str:
    known = {name: name for name in names}
    if (found := one_named(typed, known)) is None:
        hint = did_you_mean(typed, known) or f" There are {listed_briefly(list(known))}."
        raise PrintkitError(f"Nobody {among} is called {quoted(typed)}.{hint}")
    return found


def recorded_names(night: Night) -> list[str]:
    desk = night.desk
    seated = (name for round in night.rounds for name in round.everyone())
    scored = (name for scores in night.scores.values() for name in scores)
    awarded = (name for names in desk.awarded.values() for name in names)
    return list(dict.fromkeys([*desk.added, *seated, *scored, *awarded]))


def enrol(night: Night, roster: Sequence[Entrant]) -> None:
    """A name that has left the roster stays as one who plays no more, since rounds and results may need it."""
    night.entrants = {entrant.name: entrant for entrant in roster}
    spelling = {name.casefold(): name for name in night.entrants}
    for name in recorded_names(night):
        if spelling.get(name.casefold(), name) != name:
            rename(night, name, spelling[name.casefold()])
    for name, late in night.desk.added.items():
        night.entrants.setdefault(name, late_entrant(night, name, late))
    for name in recorded_names(night):
        if name not in night.entrants:
            night.entrants[name] = Entrant(name, None, night.desk.teams.get(name, ""), last_round=0)
    teams = {entrant.team.casefold(): entrant.team for entrant in reversed(night.entrants.values())}
    for name, entrant in night.entrants.items():
        night.entrants[name] = structs.replace(entrant, team=teams[entrant.team.casefold()])


def late_entrant(night: Night, name: str, late: LateEntry) -> Entrant:
    return Entrant(name, None, late.team, night.kit_folder / late.deck if late.deck else None)


def give_liveries(night: Night) -> None:
    """A newcomer takes the first that nobody has."""
    liveries, worn = night.desk.liveries, set(night.desk.liveries)
    new = [name for name in night.entrants if name not in worn]
    liveries[:] = [new.pop(0) if new and name not in night.entrants else name for name in liveries]
    liveries += new


def has_vanished(night: Night, name: str) -> bool:
    return night.entrants[name].line is None and name not in night.desk.added


def date_the_drops(night: Night, last_rows: dict[str, int]) -> None:
    """A roster that says only that someone dropped means after their last result. `last_rows` are from the files."""
    for name, entrant in night.entrants.items():
        if entrant.last_round is not None:
            continue
        if not (night.options.results or night.desk.swiss or night.last_begun or last_rows):
            message = f"When did {name} drop? Give the last round that they played, such as 2."
            night.report.problem(message, night.options.roster, entrant.line)
        played = [number for number, scores in night.scores.items() if name in scores]
        rested = [n for n, round in enumerate(night.rounds, 1) if name in round.byes and night.has_begun(n)]
        night.entrants[name] = structs.replace(entrant, last_round=max([last_rows.get(name, 0), *played, *rested]))


def check_the_vanished(night: Night, is_mending: bool) -> None:
    """A name that is gone while another is new may be one person, whose points must not be lost in silence.

    While names are being mended one at a time, those that are still to do stay as the record has them.
    """
    gone = [name for name in night.entrants if has_vanished(night, name) and name not in night.desk.attendance]
    placed = night.ever_placed() if gone else set()
    new = [name for name, entrant in night.entrants.items() if gone and entrant.line and name not in placed]
    new = [name for name in new if night.plays(name, night.coming)]
    scored = [name for name in gone if any(name in scores for scores in night.scores.values())]
    if new and (scored or is_mending):
        doubt = _one_person_or_two(scored or gone, new, night)
        if not is_mending and night.unfinished > night.length:
            message = "This event is played out. For another night, copy the kit file under a new name, and build that."
            raise PrintkitError([Problem(message), doubt])
        if not is_mending:
            raise PrintkitError([doubt])
        night.report.note(doubt.cause, remedies=doubt.remedies)
        for name in gone:
            night.entrants[name] = structs.replace(night.entrants[name], last_round=limits.ROUNDS + limits.CUT)
        for name in new:
            del night.entrants[name], night.teams[name]
            night.desk.teams.pop(name, None)
    elif scored:
        night.report.note(
            f"The record has results for {listed_briefly(scored)}, whom the roster no longer names. "
            "The results stand, and that counts as a drop.",
            night.options.roster,
        )
        night.desk.attendance |= {name: {night.coming: False} for name in scored}


def _one_person_or_two(gone: Sequence[str], new: Sequence[str], night: Night) -> Problem:
    likeliest = get_close_matches(gone[0], new, n=1, cutoff=0)[0]
    remedies = (
        run("If that is the same person, {}.", "event rename", gone[0], f'"{likeliest}"'),
        run("If not, {}.", "event drop", gone[0]),
    )
    cause = f"The roster no longer names {listed_briefly(gone)}, and it now names {listed_briefly(new)}."
    return Problem(cause, str(night.options.roster), remedies=remedies)


def forget_the_vanished(night: Night) -> None:
    """Those who have left the roster, and of whom no round knows any more."""
    desk = night.desk
    gone = {name for name in night.entrants if has_vanished(night, name)}
    if gone:
        gone -= night.ever_placed()
        gone -= {name for scores in night.scores.values() for name in scores}
    for name in gone:
        del night.entrants[name], night.teams[name]
        desk.teams.pop(name, None)
    desk.awarded = {n: [name for name in names if name not in gone] for n, names in desk.awarded.items()}
    for by_name in (desk.attendance, desk.left, desk.left_in_results, desk.fixed):
        for name in by_name.keys() - night.entrants.keys():
            del by_name[name]
    desk.apart = [pair for pair in desk.apart if all(name in night.entrants for name in pair)]


def name_the_unseated(night: Night) -> None:
    if night.tables.team_size and night.coming <= night.length:
        playing = set(night.playing(night.coming))
        for name in (name for name in night.entrants if name not in playing and night.plays(name, night.coming)):
            remedy = run("To fill it, {}.", "event add", rest=f'NAME --team "{night.teams[name]}"')
            night.report.note(f"{name} sits out while their team is short.", remedies=[remedy])
    for name, entrant in night.entrants.items():
        if entrant.line is None or name in night.desk.attendance:
            continue
        if entrant.first_round > night.length:
            why = f"they join in round {entrant.first_round} of {night.length}"
        elif not entrant.plays_in(entrant.first_round):
            why = f'they dropped before round {entrant.first_round}. If they have not, leave "dropped" empty'
        else:
            continue
        night.report.note(f"{name} plays no round: {why}.", night.options.roster, entrant.line)


def rename(night: Night, old: str, new: str) -> None:
    """Everywhere in the record."""

    def spelt(name: str) -> str:
        return new if name == old else name

    desk = night.desk
    night.rounds = [_respelt(round, spelt) for round in night.rounds]
    night.scores = {n: {spelt(name): score for name, score in own.items()} for n, own in night.scores.items()}
    desk.teams = {spelt(name): value for name, value in desk.teams.items()}
    desk.added = {spelt(name): value for name, value in desk.added.items()}
    desk.attendance = {spelt(name): value for name, value in desk.attendance.items()}
    desk.left = {spelt(name): value for name, value in desk.left.items()}
    desk.left_in_results = {spelt(name): value for name, value in desk.left_in_results.items()}
    desk.fixed = {spelt(name): value for name, value in desk.fixed.items()}
    desk.awarded = {number: list(map(spelt, names)) for number, names in desk.awarded.items()}
    desk.drops = {}
    desk.chosen_byes = {number: list(map(spelt, names)) for number, names in desk.chosen_byes.items()}
    desk.liveries = [spelt(name) for name in desk.liveries if name != new]
    desk.apart = [(spelt(one), spelt(other)) for one, other in desk.apart]
    desk.seeds, desk.lots = ([tuple(map(spelt, side)) for side in sides] for sides in (desk.seeds, desk.lots))


def _respelt(round: Round, spelt: Callable[[str], str]) -> Round:
    tables = [list(map(spelt, table)) for table in round.tables]
    return structs.replace(round, tables=tables, byes=list(map(spelt, round.byes)))
