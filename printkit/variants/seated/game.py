"""One table of a seated format: its players in their chairs, its facts and its parts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, structs

from printkit.common.report import PrintkitError, Problem, counted, listed
from printkit.decks.seats import Seat, has_commanders, starting_life
from printkit.kit.lengths import INCH
from printkit.layout.elements import Element
from printkit.saved.record import Moves
from printkit.sheets.part import Part, paper_of
from printkit.sheets.rule_sheet import rule_sheet
from printkit.sheets.rule_text import Rule, RuleSection, commander_section, load_rules, with_section
from printkit.variants.contract import Game
from printkit.variants.seated.kit import SoloPlayer, TeamMember
from printkit.variants.seated.rules.format import Format
from printkit.variants.seated.rules.rule_sentences import sentences
from printkit.variants.seated.rules.saved_seating import Seating, moves, seated
from printkit.variants.seated.rules.seat_ring import SeatRing, unnamed_ring
from printkit.variants.seated.rules.seating import SeatingError, SeatRequest
from printkit.variants.seated.sheets.aids import aids
from printkit.variants.seated.sheets.chart import seating_chart
from printkit.variants.seated.sheets.figures import TurnStep, figures
from printkit.variants.seated.sheets.heraldry import livery_of
from printkit.variants.seated.sheets.tents import banners, tents
from printkit.variants.setup import Setup

# The most seats that the rule sheet's small pictures show. More would be too crowded.
_MOST_PICTURED = 12
# The length of table edge that one player's cards take up.
_ELBOW_ROOM = 18 * INCH


class SeatedTable(Struct, frozen=True):
    """One table once its players are seated: the ring, the starting life, and who has moved since the last build."""

    ring: SeatRing
    # The players in chair order, including those who are out of the game.
    seats: Sequence[Seat]
    life: int
    commanders: bool
    seating: Seating
    moves: Moves

    @property
    def pictured(self) -> SeatRing:
        """The full table that the rule sheet shows. It names nobody, so that it never needs printing again."""
        format, count = self.ring.format, len(self.seats)
        fitting = (size for size in (count, format.usual) if size <= _MOST_PICTURED)
        return unnamed_ring(format, next(fitting, format.sizes[0]))


class FormatExtras(Struct, frozen=True):
    """What a format with code of its own, such as Allegiances, adds to the parts that every seated format has."""

    rule_text: str = "seated"
    figures: Mapping[str, Element] = {}
    last_step: TurnStep | None = None
    # Notes for the turn tracker, by the name of the step.
    reminders: Mapping[str, str] = {}
    parts: Sequence[Part] = ()
    facts: Mapping[str, object] = {}
    rule_sides: int = 1


def sit_down(format: Format, setup: Setup[Any]) -> SeatedTable:
    kit, file = setup.kit, setup.file
    own = {
        seat.name: seat.keys if isinstance(seat.keys, TeamMember | SoloPlayer) else SoloPlayer() for seat in setup.seats
    }
    wishes = [SeatRequest(seat.name, seat.team, own[seat.name].role) for seat in setup.seats]
    if len(own) < len(wishes):
        setup.report.stop_if_problems()
    last = setup.saved_section("seats", Seating)
    try:
        seating = seated(format, wishes, setup.seed_for_lots(last.seed if last else None), last)
    except SeatingError as error:
        raise PrintkitError(str(error), file.path, file.line(("players", *error.key))) from error
    out = [player.seat for player in seating.order if own[player.name].eliminated]
    ring = SeatRing(format, [(player.name, player.team) for player in seating.order], out)
    if not ring.living:
        message = "Everyone is out of the game, so there is no table to print. Take out an eliminated = true."
        raise PrintkitError(message, file.path, file.line(("players",)))
    by_name = {seat.name: seat for seat in setup.seats}
    seats = [structs.replace(by_name[chair.name], team=chair.team, livery=livery_of(chair)) for chair in ring.chairs]
    life = starting_life(kit, seats, *format.lives)
    last = last or setup.saved_section("seats", Seating, discarded=True)
    commanders = format.commanders or has_commanders(seats)
    changed = Moves(moves(last, seating), moves(seating, last)) if last else Moves()
    return SeatedTable(ring, seats, life, commanders, seating, changed)


def game_of(sitting: SeatedTable, setup: Setup[Any], added: FormatExtras) -> Game:
    ring, life = sitting.ring, sitting.life
    trackers = partial(aids, ring, sitting.seats, life, sitting.commanders, added.reminders)
    cut = "Keep the turn tracker whole, and cut out the rest." if ring.format.turns == "team" else "Cut on the marks."
    parts = [
        *added.parts,
        Part("seating", "Seating", partial(seating_chart, ring), "Put it where everyone can see it."),
        Part("tents", "Tent cards", partial(tents, ring), "Cut out and fold, with the name outward.", "card"),
        Part("aids", "Trackers", trackers, f"{cut} Coins or beads mark the rows.", shared=True),
        _rules(sitting, setup, added),
    ]
    if ring.format.has_teams:
        how = "Cut out, and fold on the dashes so that each stands."
        parts.append(Part("banners", "Team banners", partial(banners, ring), how, "card", optional=True, shared=True))
    rows = [
        {
            "seat": chair.seat,
            "name": chair.name,
            "team": chair.team,
            "in_range": [other.seat for other in ring.in_range(chair)],
            "can_attack": [other.seat for other in ring.can_attack(chair)],
            "life": life,
            **({"role": chair.role.name} if chair.role else {}),
        }
        for chair in ring.living
    ]
    return Game(
        {"seats": rows, "life": life, **added.facts},
        parts,
        [sitting.seats[chair.seat - 1] for chair in ring.living],
        list(map(Problem, _tips(ring, setup))),
        saved_state={"seats": msgspec.to_builtins(sitting.seating)},
        moves=sitting.moves,
    )


def _rules(sitting: SeatedTable, setup: Setup[Any], added: FormatExtras) -> Part:
    format = sitting.ring.format
    pictures = {**figures(sitting.pictured, sitting.life, added.last_step), **added.figures}
    text = load_rules(added.rule_text, setup.kit.rules, pictures, setup.files, setup.report)
    own = tuple(Rule(text=clause.text, ruling=clause.ruling) for clause in format.rules)
    if sitting.commanders:
        section = commander_section()
        # The Commander section's ruling is about starting life, which a Commander format sets for itself.
        rules = tuple(rule for rule in section.rules if not (rule.ruling and format.commanders))
        text = with_section(text, structs.replace(section, rules=rules))
    text = with_section(text, RuleSection(title=f"Also in {format.title}", rules=own))
    text = structs.replace(text, summary=text.summary or format.summary, credit=text.credit or format.credit)
    values = sentences(unnamed_ring(format, len(sitting.seats)), sitting.life)
    sides = 2 if paper_of(setup.kit).is_narrow else added.rule_sides
    return rule_sheet(text, pictures, values, "castle" if format.has_teams else "mill", sides)


def _tips(ring: SeatRing, setup: Setup[Any]) -> list[str]:
    tips, table = [], setup.kit.table
    if winners := ring.winners():
        names = [f"Team {winners[0].team}"] if winners[0].team else [chair.name for chair in winners]
        tips.append(f"{listed(names)} {'has' if len(names) == 1 else 'have'} won.")
    if table and (room := int(2 * (table.short + table.long) / _ELBOW_ROOM)) < len(ring.living):
        tips.append(
            f"This table has room round it for about {counted(room, 'player')}, and there are {len(ring.living)}."
        )
    return tips
