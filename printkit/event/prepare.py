"""An event, as the pipeline sees it: one step of the night, and then the parts that it calls for."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import Any

from msgspec import structs

from printkit import __version__
from printkit.event import orders
from printkit.event.memory import night_sections, recalled_night
from printkit.event.results_file import read_results
from printkit.event.results_form import RESULTS_FILE
from printkit.event.roster import read_roster
from printkit.event.rules.claims import ResultsFile, name_the_overruled
from printkit.event.rules.deck_sizes import check_deck_sizes
from printkit.event.rules.night import Night
from printkit.event.rules.players import enrol, has_vanished
from printkit.event.rules.running import NightStep, Occasion
from printkit.event.rules.telling import with_verb
from printkit.event.rules.tournament import Tournament
from printkit.event.state import state_of
from printkit.event.table_games import TABLES, recorded_tables, table_games
from printkit.kit.model import EventOptions, TeamPlayer
from printkit.layout.content import encoded
from printkit.report import PrintkitError, counted, listed
from printkit.seats import Seat, has_commanders, seat_players
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup

# The parts that follow the play. Every other depends only on what `_basis` stands for.
_ROUND_SHEETS = ("pairings", "slips", "standings", "bracket")
# Standings with more cells than this would hold up the pairings, so they wait to be asked for.
_QUICK_STANDINGS = 2_000


def prepare_event(
    variant: Variant[Any], setup: Setup[Any], options: EventOptions, decks: Sequence[Path], redraw: bool, pairs_on: bool
) -> tuple[Game, dict[str, object]]:
    """The kit's parts and players, and the manifest's facts about the event."""
    order = setup.order
    if order is not None and not isinstance(order, orders.EventOrder):
        raise PrintkitError("This kit is an event, so it is run with: printkit event", setup.file.path)
    _check_keys(variant, setup, options, decks)
    night = recalled_night(setup, options, variant.tables)
    enrol(night, read_roster(options.roster, setup.file.path.parent, setup.files, setup.report))
    # A build names every problem at once. An order reads decks only if it turns out to need them.
    seats = _seats(night, setup, with_decks=True) if order is None else None
    files = _results_files(night, setup)
    setup.report.stop_if_problems()
    step = NightStep(night, files, Occasion(setup.kit.seed, order, redraw, pairs_on))
    step.run()
    event = Tournament(night, step.cut)
    needed = _needed(step, event)
    form = next((file.path for file in files if file.is_form), None)
    name_the_overruled(night, step.claims, form if order is None or "standings" in needed else None)
    if step.said and not form:
        night.taken_in.pop("form", None)
    played = Game({}, (), (), moves=step.moves(), step=step.summary(), state=state_of(event) if order else None)
    if order is not None and not needed and setup.draws:
        draws = night_sections(night) | {TABLES: setup.draws.get(TABLES, {})}
        return structs.replace(played, draws=draws, touches=()), {}
    return _with_parts(played, variant, setup, event, seats, needed), event.facts()


def _check_keys(variant: Variant[Any], setup: Setup[Any], options: EventOptions, decks: Sequence[Path]) -> None:
    sizes = variant.tables.sizes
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


def _results_files(night: Night, setup: Setup[Any]) -> list[ResultsFile]:
    """The form counts once someone has written in it, whether or not the kit names it."""
    named, past = night.options.results, setup.past
    form = past.folder / RESULTS_FILE if past.folder else None
    names_the_form = bool(named and form and named.resolve() == form.resolve())
    paths = {named: False} if named and not names_the_form else {}
    if form and RESULTS_FILE in past.filled_in:
        paths[form] = True
    names, best_of = list(night.entrants), night.options.best_of
    return [
        ResultsFile(path, read_results(path, names, best_of, setup.files, setup.report), is_form)
        for path, is_form in paths.items()
    ]


def _seats(night: Night, setup: Setup[Any], with_decks: bool) -> list[Seat]:
    entrants = [entrant for name, entrant in night.entrants.items() if not has_vanished(night, name)]
    players = [TeamPlayer(name=one.name, deck=one.deck if with_decks else None, team=one.team) for one in entrants]
    seats = seat_players(players, setup.files, setup.library, setup.kit.allow_unknown)
    if not setup.report.problems:
        check_deck_sizes(seats, night.options.least_deck_size, setup.report)
    return seats


def _needed(step: NightStep, event: Tournament) -> list[str]:
    """What an order calls for. A result that is only being entered changes no sheet that anyone is reading."""
    order, needed = step.asked.order, set[str]()
    is_whole = isinstance(order, orders.DrawSheets | orders.RenamePlayer)
    if is_whole or step.before != list(event.rounds):
        needed |= {"pairings", "slips", "bracket"}
        if len(event.teams) * event.length <= _QUICK_STANDINGS:
            needed.add("standings")
    has_ended = isinstance(order, orders.EnterResult) and event.is_over
    is_asked = isinstance(order, orders.DrawStandings | orders.AddPlayer)
    if is_whole or has_ended or is_asked or step.has_news:
        needed |= {"standings", "bracket"}
    if not event.night.desk.seeds:
        needed.discard("bracket")
    return [name for name in _ROUND_SHEETS if name in needed]


def _with_parts(
    played: Game,
    variant: Variant[Any],
    setup: Setup[Any],
    event: Tournament,
    seats: list[Seat] | None,
    needed: Sequence[str],
) -> Game:
    # Imported late, so that entering a result loads none of the event's sheets.
    from printkit.event.sheets.parts import event_parts

    night, past, touches = event.night, setup.past, None
    commanders = recorded_tables(setup).commanders if seats is None else has_commanders(seats)
    game = table_games(variant, setup, event, commanders)
    is_whole = _basis(setup, event, game) != past.basis
    if seats is None:
        if not is_whole and past.unprinted <= set(_ROUND_SHEETS):
            touches = _ROUND_SHEETS
        seats = _seats(night, setup, with_decks=not touches)
        if not touches and has_commanders(seats) != commanders:
            game, is_whole = table_games(variant, setup, event, not commanders), True
    liveries = {name: livery for livery, name in enumerate(night.desk.liveries)}
    seats = [structs.replace(seat, livery=liveries[seat.name]) for seat in seats]
    parts = event_parts(event, night.options, variant, setup.kit, seats, game.parts)
    names = [part.name for part in parts]
    return structs.replace(
        played,
        facts=game.facts,
        parts=[part for part in parts if not touches or part.name in touches],
        seats=seats,
        tips=[*_tips(event), *game.tips, *game.tips_for_copies],
        draws=night_sections(night) | dict(game.draws),
        moves=[*played.moves, *game.moves],
        needed=[name for name in names if name in needed or (is_whole and name not in past.unbuilt)],
        touches=touches,
        basis=_basis(setup, event, game),
    )


def _basis(setup: Setup[Any], event: Tournament, game: Game) -> str:
    night = event.night
    players = [
        (name, night.teams[name], each.deck) for name, each in night.entrants.items() if not has_vanished(night, name)
    ]
    schedule = [round for round in event.rounds if not round.cut and not event.swiss]
    # The points for a draw, and the lines of a packet, follow from round 1.
    sizes = (
        sorted({len(table) for table in event.rounds[0].tables}),
        event.length,
        event.table_count,
        max(len(table) for round in event.rounds for table in round.tables),
    )
    return sha256(encoded((__version__, setup.kit, players, schedule, sizes, game.draws))).hexdigest()[:16]


def _tips(event: Tournament) -> list[str]:
    teams, rounds = event.teams, (round for round in event.rounds if not round.cut)
    met = Counter(pair for round in rounds for table in round.tables for pair in combinations(sorted(table), 2))
    repeats = sum(count - 1 for (a, b), count in met.items() if count > 1 and (teams[a] or a) != (teams[b] or b))
    meetings = f"Opponents meet again {counted(repeats, 'time')}" if repeats else "Nobody meets twice"
    size = ((len(teams), "player"), (event.table_count, "table"), (event.length, "round"))
    cut = f", and then a top {event.night.options.cut}" if event.night.options.cut else ""
    tips = [f"{', '.join(counted(*amount) for amount in size)}{cut}. {meetings}."]
    if event.unfinished <= len(event.rounds):
        tips.append(
            f"{with_verb(event.cut.round_title(event.unfinished))} paired. "
            f"Enter each result with “printkit event result”, or fill in {RESULTS_FILE} and build again."
        )
    return tips
