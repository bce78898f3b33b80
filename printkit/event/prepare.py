"""An event, as the pipeline sees it: one table's parts with their copies, and the organiser's sheets."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from printkit.event.deck_sizes import check_deck_sizes
from printkit.event.field import team_order
from printkit.event.packets import draw_packets
from printkit.event.pairings import blank_pairings, draw_pairings
from printkit.event.results_file import read_results
from printkit.event.roster import read_roster
from printkit.event.rounds import History
from printkit.event.signs import draw_signs
from printkit.event.slips import blank_slips, draw_slips
from printkit.event.standings_sheet import RESULTS_FILE, draw_standings
from printkit.event.tournament import Tournament, run
from printkit.kit.model import EventOptions, Player
from printkit.report import PrintkitError, counted, listed
from printkit.seats import Seat, seat_players
from printkit.sheets.press import Part, Press, Printout
from printkit.variants.contract import Game, Setup, Tables, Variant


def prepare_event(
    variant: Variant[Any], setup: Setup[Any], options: EventOptions, decks: Sequence[Path]
) -> tuple[Game, list[Seat], dict[str, object]]:
    """The kit's parts, its players, and the manifest's facts about the event."""
    kit, report, sizes = setup.kit, setup.report, variant.tables.sizes
    if kit.players:
        report.note("The roster takes the place of [[players]].", setup.source.path, setup.source.line(("players",)))
    if options.table_size and options.table_size not in sizes:
        expected = f"{sizes[0]} to {sizes[-1]}" if sizes.step == 1 else listed(sizes, "or")
        message = f"event.table_size = {options.table_size}: expected {expected} for {variant.title}."
        setup.source.problem(("event", "table_size"), message)
    if decks:
        raise PrintkitError(
            f"An event takes its decks from the roster, not from the command line. Put {decks[0].name} in its "
            'player\'s row, under "deck".',
            options.roster,
        )
    entrants = read_roster(options.roster, setup.source.path.parent, report)
    players = [Player(name=entrant.name, deck=entrant.deck, team=entrant.team) for entrant in entrants]
    seats = seat_players(players, setup.library, kit.allow_unknown)
    if not report.problems:
        check_deck_sizes(seats, options.least_deck_size, report)
    entrants = [structs.replace(entrant, team=seat.team) for entrant, seat in zip(entrants, seats, strict=True)]
    names = [seat.name for seat in seats]
    results = read_results(options.results, names, options.best_of, report) if options.results else []
    report.stop_if_problems()
    event = run(entrants, results, options, variant.tables, kit.seed, report)
    game = _table_parts(variant, setup, event)
    rules = next(part for part in game.parts if part.name == "rules")
    packets = partial(draw_packets, event, seats, variant.card_style and variant.card_style(kit), rules)
    parts = [
        Part("pairings", "Pairings", partial(draw_pairings, event), "Post each round as it starts."),
        Part("table-signs", "Table signs", partial(draw_signs, event), "Cut out, and fold on the dashes.", "card"),
        Part(
            "slips", "Result slips", partial(draw_slips, event), "Cut the whole stack, and pile the strips top first."
        ),
        Part(
            "standings",
            "Standings",
            partial(draw_standings, event),
            f"Write on it, or fill in a copy of {RESULTS_FILE}.",
        ),
        Part(
            "blanks",
            "Blank pairings and slips",
            partial(_blanks, event),
            "One set for each round by hand.",
            optional=True,
        ),
        Part("packets", "Player packets", packets, "One for each player, in roster order. Each starts on a new sheet."),
        *game.parts,
    ]
    return Game(game.facts, parts, [*_tips(event), *game.tips]), seats, event.facts()


def _blanks(event: Tournament, press: Press) -> Printout:
    return Printout(blank_pairings(event, press) + blank_slips(event, press))


def _table_parts(variant: Variant[Any], setup: Setup[Any], event: Tournament) -> Game:
    """Seats are numbered and not named, since players move on each round. Each kind of table is drawn once."""
    needed: Counter[tuple[str, ...]] = Counter()
    for round in event.to_print().values():
        needed |= Counter(_kind(table, event, variant.tables) for table in round.tables)
    games: list[Game] = []
    parts: dict[str, Part] = {}
    for teams, copies in sorted(needed.items(), key=lambda item: (-len(item[0]), item[0])):
        seats = [Seat(index, f"Seat {index + 1}", team=team) for index, team in enumerate(teams)]
        games.append(variant.prepare(structs.replace(setup, seats=seats)))
        for part in games[-1].parts:
            if part.name == "rules":
                parts.setdefault("rules", structs.replace(part, how="Every packet has its own.", optional=True))
                continue
            name = part.name if len(games) == 1 else f"{part.name}-{len(teams)}"
            name += f"-{len(games)}" * (name in parts)
            title = part.title + f" for {len(teams)} seats" * (len(needed) > 1)
            parts[name] = structs.replace(part, name=name, title=title, copies=copies)
    return Game(games[0].facts, list(parts.values()), list(dict.fromkeys(tip for game in games for tip in game.tips)))


def _kind(table: Sequence[str], event: Tournament, tables: Tables) -> tuple[str, ...]:
    """Each seat's team, by its own name where that is the same at every table."""
    teams = [event.teams[name] for name in table]
    if len(everyone := team_order(event.teams)) == tables.teams:
        return tuple(everyone[seat % len(everyone)] for seat in range(len(table)))
    letters = dict(zip(dict.fromkeys(filter(None, teams)), "ABCDEFGH", strict=False))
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
