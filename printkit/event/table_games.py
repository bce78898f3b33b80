"""The variant's game at an event. Seats are numbered and not named, so each kind of table is drawn once."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from msgspec import Struct, field, structs

from printkit.common.report import counted
from printkit.decks.seats import Seat
from printkit.event.rules.summary import EventSummary
from printkit.event.rules.table_allocation import team_order
from printkit.saved.record import Moves
from printkit.sheets.part import Part
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, TableSizes

TABLES = "event tables"
_Kind = tuple[str, ...]


class TableKind(Struct, frozen=True):
    """One arrangement of seats and teams, with how many tables have it."""

    # Each seat's team.
    teams: _Kind
    copies: int
    # The variant's saved state for this kind of table. The record's key for it is "draws".
    saved_state: dict[str, Any] = field(name="draws")


class RecordedTables(Struct, frozen=True):
    """The section of the record that lists the event's kinds of table."""

    # The kinds of table in the order in which they were first needed, which decides their parts' names.
    kinds: Sequence[TableKind] = ()
    commanders: bool = False
    # The most tables that a round has had, or 0 if that was not recorded.
    count: int = 0


def recorded_tables(setup: Setup[Any]) -> RecordedTables:
    return setup.saved_section(TABLES, RecordedTables, discarded=not setup.saved_state) or RecordedTables()


def table_games(variant: Variant[Any], setup: Setup[Any], summary: EventSummary, commanders: bool) -> Game:
    """The games of all the kinds of table, merged into one whose saved state is a `RecordedTables` section."""
    needed: Counter[_Kind] = Counter()
    for round in summary.rounds:
        needed |= Counter(_kind(table, summary, variant.tables) for table in round.tables)
    known = {kind.teams: kind for kind in recorded_tables(setup).kinds}
    is_first_draw = summary.event.changes_in(1).is_new
    order = [*([] if is_first_draw else known), *sorted(needed, key=lambda teams: (-len(teams), teams))]
    # Maps follow the seed that the event recorded, because a new seed in the kit is ignored once a result is in.
    settings = summary.event.settings
    kit = structs.replace(setup.kit, seed=settings.seed if settings.map_seed is None else settings.map_seed)
    setup = structs.replace(setup, kit=kit, command=None, fresh_seed=None)
    games: list[Game] = []
    parts: dict[str, Part] = {}
    kinds, moves, back = [], [], []
    for teams in (teams for teams in dict.fromkeys(order) if needed[teams]):
        seats = [Seat(f"Seat {at + 1}", at, team=team, expects_commander=commanders) for at, team in enumerate(teams)]
        old = known[teams].saved_state if teams in known else {}
        saved_state, discarded = (old, {}) if setup.saved_state else ({}, old)
        game = variant.play(structs.replace(setup, seats=seats, saved_state=saved_state, discarded=discarded))
        games.append(game)
        kinds.append(TableKind(teams, needed[teams], dict(game.saved_state)))
        own = _parts_for_table(game.parts, parts, len(teams), len(games), needed[teams], len(needed) > 1)
        own = [
            structs.replace(part, shared=True, optional=part.optional or variant.tables.parts_optional) for part in own
        ]
        parts |= {part.name: part for part in own}
        where = f"At each table of {len(teams)}: " if len(needed) > 1 else ""
        moves += [where + move for move in game.moves.forward]
        back += [where + move for move in game.moves.back]
    count, earlier = max(len(round.tables) for round in summary.rounds), recorded_tables(setup)
    set_up = earlier.count or sum(kind.copies for kind in earlier.kinds)
    if not is_first_draw and 0 < set_up < count:
        moves.append(f"Set up {counted(count - set_up, 'more table')}.")
    tips = list(dict.fromkeys(tip for game in games for tip in game.tips))
    sections = {TABLES: RecordedTables(kinds, commanders, count)}
    return structs.replace(
        games[0], parts=list(parts.values()), tips=tips, saved_state=sections, moves=Moves(moves, back)
    )


def _parts_for_table(
    own: Sequence[Part], taken: dict[str, Part], seats: int, place: int, copies: int, is_mixed: bool
) -> list[Part]:
    """The parts of one kind of table, named apart from those in `taken`. A handout is shared among all kinds."""
    parts = []
    for part in own:
        if part.handout:
            first = taken.get(part.name, structs.replace(part, copies=0))
            parts.append(structs.replace(first, copies=first.copies + copies))
            continue
        name = part.name if place == 1 else f"{part.name}-{seats}"
        if name in taken:
            name += f"-{place}"
        title = f"{part.title} for {seats} seats" if is_mixed else part.title
        parts.append(structs.replace(part, name=name, title=title, copies=copies))
    return parts


def _kind(table: Sequence[str], summary: EventSummary, tables: TableSizes) -> _Kind:
    """Each seat's team: its real name where every table has the same teams, and otherwise a letter, or "" for none."""
    if not summary.event.settings.teams:
        return ("",) * len(table)
    if summary.event.in_lanes:
        everyone = team_order(summary.teams)
        return tuple(everyone[seat % tables.teams] for seat in range(len(table)))
    teams = [summary.teams[name] for name in table]
    letters = dict(zip(dict.fromkeys(filter(None, teams)), ascii_uppercase, strict=False))
    return tuple(letters[team] if team and teams.count(team) > 1 else "" for team in teams)
