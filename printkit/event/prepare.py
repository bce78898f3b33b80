"""An event, as the pipeline sees it: one table's parts with their copies, and the organiser's sheets."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from msgspec import structs

from printkit.event.results_file import read_results
from printkit.event.roster import read_roster
from printkit.event.rules.deck_sizes import check_deck_sizes
from printkit.event.rules.field import team_order
from printkit.event.rules.rounds import History
from printkit.event.rules.tournament import Tournament, run
from printkit.event.sheets.parts import event_parts
from printkit.event.sheets.standings import RESULTS_FILE
from printkit.kit.model import EventOptions, TeamPlayer
from printkit.report import PrintkitError, counted, listed
from printkit.seats import Seat, has_commanders, seat_players
from printkit.sheets.press import Part
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, Tables


def prepare_event(
    variant: Variant[Any], setup: Setup[Any], options: EventOptions, decks: Sequence[Path]
) -> tuple[Game, dict[str, object]]:
    """The kit's parts and players, and the manifest's facts about the event."""
    kit, report, sizes = setup.kit, setup.report, variant.tables.sizes
    if kit.players:
        report.note("The roster takes the place of [[players]].", setup.file.path, setup.file.line(("players",)))
    if options.table_size and options.table_size not in sizes:
        expected = f"{sizes[0]} to {sizes[-1]}" if sizes.step == 1 and len(sizes) > 1 else listed(sizes, "or")
        message = f"event.table_size = {options.table_size}: expected {expected} for {variant.title}."
        setup.file.problem(("event", "table_size"), message)
    if decks:
        raise PrintkitError(
            f"An event takes its decks from the roster, not from the command line. Put {decks[0].name} in its "
            'player\'s row, under "deck".',
            options.roster,
        )
    entrants = read_roster(options.roster, setup.file.path.parent, setup.files, report)
    players = [TeamPlayer(name=entrant.name, deck=entrant.deck, team=entrant.team) for entrant in entrants]
    seats = seat_players(players, setup.files, setup.library, kit.allow_unknown)
    if not report.problems:
        check_deck_sizes(seats, options.least_deck_size, report)
    entrants = [structs.replace(entrant, team=seat.team) for entrant, seat in zip(entrants, seats, strict=True)]
    names = [seat.name for seat in seats]
    results = read_results(options.results, names, options.best_of, setup.files, report) if options.results else []
    report.stop_if_problems()
    event = run(entrants, results, options, variant.tables, kit.seed, report)
    game = _table_parts(variant, setup, event, has_commanders(seats))
    parts = event_parts(event, options, variant, kit, seats, game.parts)
    tips = [*_tips(event), *game.tips, *game.tips_for_copies]
    return Game(game.facts, parts, seats, tips), event.facts()


def _table_parts(variant: Variant[Any], setup: Setup[Any], event: Tournament, commanders: bool) -> Game:
    """Seats are numbered and not named, since players move on each round. Each kind of table is drawn once."""
    needed: Counter[tuple[str, ...]] = Counter()
    for round in event.to_print().values():
        needed |= Counter(_kind(table, event, variant.tables) for table in round.tables)
    games: list[Game] = []
    parts: dict[str, Part] = {}
    for teams, copies in sorted(needed.items(), key=lambda item: (-len(item[0]), item[0])):
        seats = [
            Seat(f"Seat {index + 1}", index, team=team, expects_commander=commanders)
            for index, team in enumerate(teams)
        ]
        games.append(variant.play(structs.replace(setup, seats=seats)))
        for part in games[-1].parts:
            if part.handout:
                parts.setdefault(part.name, part)
                continue
            name = part.name if len(games) == 1 else f"{part.name}-{len(teams)}"
            if name in parts:
                name += f"-{len(games)}"
            title = f"{part.title} for {len(teams)} seats" if len(needed) > 1 else part.title
            parts[name] = structs.replace(part, name=name, title=title, copies=copies)
    tips = list(dict.fromkeys(tip for game in games for tip in game.tips))
    return structs.replace(games[0], parts=list(parts.values()), tips=tips)


def _kind(table: Sequence[str], event: Tournament, tables: Tables) -> tuple[str, ...]:
    """Each seat's team, by its own name where that is the same at every table."""
    teams = [event.teams[name] for name in table]
    if len(everyone := team_order(event.teams)) == tables.teams:
        return tuple(everyone[seat % len(everyone)] for seat in range(len(table)))
    letters = dict(zip(dict.fromkeys(filter(None, teams)), ascii_uppercase, strict=False))
    return tuple(letters[team] if team and teams.count(team) > 1 else "" for team in teams)


def _tips(event: Tournament) -> list[str]:
    history, repeats = History(()), 0
    for round in event.rounds:
        for table in round.tables:
            rivals = [(a, b) for a in table for b in table if a < b and (event.teams[a] or a) != (event.teams[b] or b)]
            repeats += sum(history.meetings((a,), (b,)) > 0 for a, b in rivals)
        history.add(round)
    meetings = f"Opponents meet again {counted(repeats, 'time')}" if repeats else "Nobody meets twice"
    size = ((len(event.teams), "player"), (event.table_count, "table"), (event.length, "round"))
    tips = [f"{', '.join(counted(*amount) for amount in size)}. {meetings}."]
    if event.swiss and event.rounds_played < len(event.rounds):
        tips.append(
            f"Round {len(event.rounds)} is paired. Fill in a copy of {RESULTS_FILE}, name it as event.results, "
            "and build again with --only pairings,slips,standings."
        )
    return tips
