"""The pipeline's entry point for an event: run one step of the event, then list the parts to print."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import combinations
from pathlib import Path
from typing import Any

from msgspec import structs

from printkit.cards.library import Library
from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Problem, Report, counted, listed
from printkit.decks.seats import SETS, Seat, has_commanders, seat_players
from printkit.event import commands
from printkit.event.results_csv_form import RESULTS_FILE
from printkit.event.results_file import read_results
from printkit.event.roster import read_roster
from printkit.event.rules.deck_sizes import check_deck_sizes
from printkit.event.rules.event import Event
from printkit.event.rules.event_step import EventStep, StepOptions
from printkit.event.rules.messages import with_verb
from printkit.event.rules.players import enrol, left_the_roster
from printkit.event.rules.result_rows import ResultsFile, name_the_overruled
from printkit.event.rules.summary import EventSummary
from printkit.event.status_view import state_of
from printkit.event.storage import event_sections, saved_event
from printkit.event.table_games import TABLES, recorded_tables, table_games
from printkit.kit.model import EventOptions, TeamPlayer
from printkit.saved.record import Moves
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, StatusCommand


def prepare_event(
    variant: Variant[Any],
    setup: Setup[Any],
    options: EventOptions,
    decks: Sequence[Path],
    redraw: bool,
    pairs_next_round: bool,
) -> tuple[Game, dict[str, object]]:
    """The kit's parts and players, and the manifest's facts about the event."""
    command = setup.command
    if command is not None and not isinstance(command, commands.EventCommand | StatusCommand):
        raise PrintkitError("This kit is an event, so it is run with: printkit event", setup.file.path)
    _check_keys(variant, setup, options, decks)
    event = saved_event(setup, options, variant.tables)
    enrol(event, read_roster(options.roster, setup.file.path.parent, setup.files, setup.report))
    # A build names every problem at once, so it reads the decks first.
    seats = _seats(event, setup, setup.library) if command is None else None
    files = _results_files(event, setup)
    setup.report.stop_if_problems()
    step = EventStep(
        event,
        files,
        StepOptions(
            setup.seed_for_lots(event.settings.seed),
            command,
            redraw,
            pairs_next_round,
            setup.fresh_seed,
            setup.kit.seed,
        ),
    )
    step.run()
    summary = EventSummary(event, step.cut)
    form = next((file.path for file in files if file.is_form), None)
    name_the_overruled(event, step.rows, None if setup.records_only else form)
    if step.said and not form:
        event.taken_in.pop("form", None)
    kept_sets = {SETS: setup.saved_state[SETS]} if SETS in setup.saved_state else {}
    played = Game(
        {},
        (),
        (),
        saved_state=event_sections(event) | {TABLES: setup.saved_state.get(TABLES, {})} | kept_sets,
        moves=step.moves(),
        step=step.summary(),
        is_play=step.is_play,
        state=state_of(summary) if command else None,
    )
    if setup.records_only and step.before == event.rounds and not isinstance(command, commands.AddPlayer):
        return played, {}
    return _with_parts(played, variant, setup, summary, seats), summary.facts()


def _check_keys(variant: Variant[Any], setup: Setup[Any], options: EventOptions, decks: Sequence[Path]) -> None:
    sizes = variant.tables.sizes
    if not variant.has_table:
        message = 'An event needs a game. Use variant = "magic", with playtest = true under [cards].'
        raise PrintkitError(message, setup.file.path, setup.file.line(("event",)))
    if setup.kit.players:
        setup.report.note("The roster takes the place of [[players]].", setup.file.path, setup.file.line(("players",)))
    if options.table_size and options.table_size not in sizes:
        expected = f"{sizes[0]} to {sizes[-1]}" if sizes.step == 1 and len(sizes) > 1 else listed(sizes, "or")
        message = f"event.table_size = {options.table_size}: expected {expected} for {variant.title}."
        setup.file.problem(("event", "table_size"), message)
    if options.cut == 1:
        setup.file.problem(("event", "cut"), "event.cut = 1: expected 2 or more, or 0 for none.")
    if decks:
        raise PrintkitError(
            f"An event takes its decks from the roster, not from the command line. Put {decks[0].name} in its "
            'player\'s row, under "deck".',
            options.roster,
        )


def _results_files(event: Event, setup: Setup[Any]) -> list[ResultsFile]:
    """Reads the kit's results file, and the results form if someone has written in it, even if the kit names none."""
    named, past = event.options.results, setup.past
    form = past.folder / RESULTS_FILE if past.folder else None
    names_the_form = bool(named and form and named.resolve() == form.resolve())
    paths = {named: False} if named and not names_the_form else {}
    if form and RESULTS_FILE in past.filled_in:
        paths[form] = True
    names, best_of = list(event.entrants), event.options.best_of
    read = ((path, read_results(path, names, best_of, setup.files, setup.report)) for path in paths)
    return [ResultsFile(path, results, paths[path], edition) for path, (results, edition) in read]


def _seats(event: Event, setup: Setup[Any], library: Library) -> list[Seat]:
    entrants = [entrant for name, entrant in event.entrants.items() if not left_the_roster(event, name)]
    players = [TeamPlayer(name=one.name, deck=one.deck, team=one.team) for one in entrants]
    seats = seat_players(players, setup.files, library, setup.kit)
    if not library.report.problems:
        check_deck_sizes(seats, event.options.least_deck_size, library.report)
    return seats


def _seats_in_play(event: Event, setup: Setup[Any]) -> tuple[list[Seat], list[Problem]]:
    """The seats and their decks' faults. Only a fault in the deck of a player being added stops the command."""
    library = copy(setup.library)
    library.report = Report()
    seats = _seats(event, setup, library)
    if isinstance(setup.command, commands.AddPlayer) and setup.command.deck:
        brought = str(list(event.entrants.values())[-1].deck)
        setup.report.add(*(problem for problem in library.report.problems if problem.file == brought))
        for note in (note for note in library.report.notes if note.file == brought):
            setup.report.note(note.cause, note.file, note.line, note.remedies)
        setup.report.stop_if_problems()
    return seats, library.report.problems


def _with_parts(
    played: Game, variant: Variant[Any], setup: Setup[Any], summary: EventSummary, seats: list[Seat] | None
) -> Game:
    # Imported late, so that entering a result loads none of the event's sheets.
    from printkit.event.sheets.parts import event_parts

    event, faults = summary.event, list[Problem]()
    if seats is None and (
        not setup.records_only or isinstance(setup.command, commands.AddPlayer) or not setup.saved_state
    ):
        seats, faults = _seats_in_play(event, setup)
    commanders = recorded_tables(setup).commanders if faults or seats is None else has_commanders(seats)
    game = table_games(variant, setup, summary, commanders)
    liveries = {name: livery for livery, name in enumerate(event.settings.liveries)}
    seats = [structs.replace(seat, livery=liveries[seat.name]) for seat in seats or ()]
    if not faults:
        # The generic set of a player who has left is free for another.
        needy = (seat for seat in seats if seat.deck or seat.name not in summary.dropped)
        with_sets = {seat.name: seat for seat in variant.with_sets(setup, list(needy))}
        seats = [with_sets.get(seat.name, seat) for seat in seats]
    return structs.replace(
        played,
        facts=game.facts,
        parts=event_parts(summary, event.options, variant, setup.kit, seats, game.parts, faults),
        seats=seats,
        tips=[*_tips(summary), *game.tips, *game.tips_for_copies],
        saved_state={**played.saved_state, **game.saved_state},
        sizes=game.sizes,
        moves=Moves([*played.moves.forward, *game.moves.forward], [*played.moves.back, *game.moves.back]),
    )


def _promise(summary: EventSummary) -> str:
    """A sentence on whether anyone will meet twice. "Nobody" covers unpaired rounds only for pairs in a big field."""
    if len(summary.rounds) >= summary.length:
        return " Nobody meets twice."
    sides = len({summary.teams[name] or name for name in summary.event.playing(summary.length)})
    largest = max(len({summary.teams[name] or name for name in table}) for table in summary.rounds[0].tables)
    if summary.length * (largest - 1) > sides - 1 + sides % 2:
        return " Some will meet twice."
    return " Nobody meets twice." if largest == 2 and 2 * summary.length <= sides + 2 else ""


def _tips(summary: EventSummary) -> list[Problem]:
    teams, rounds = summary.teams, (round for round in summary.rounds if not round.cut)
    met = Counter(pair for round in rounds for table in round.tables for pair in combinations(sorted(table), 2))
    repeats = sum(count - 1 for (a, b), count in met.items() if count > 1 and (teams[a] or a) != (teams[b] or b))
    meetings = f" Opponents meet again {counted(repeats, 'time')}." if repeats else _promise(summary)
    size = ((len(teams), "player"), (summary.table_count, "table"), (summary.length, "round"))
    cut = f", and then a top {summary.event.options.cut}" if summary.event.options.cut else ""
    tips = [Problem(f"{', '.join(counted(*amount) for amount in size)}{cut}.{meetings}")]
    if summary.unfinished <= len(summary.rounds):
        remedy = run(f"For each result, {{}}, or fill in {RESULTS_FILE} and build again.", "event result")
        tips.append(Problem(f"{with_verb(summary.cut.round_title(summary.unfinished))} paired.", remedies=(remedy,)))
    return tips
