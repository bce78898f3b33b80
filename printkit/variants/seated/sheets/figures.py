"""The rule sheet's pictures and its example turn, drawn from the same code that works out the ranges."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from printkit.art.icons import icon
from printkit.common.report import listed
from printkit.layout.elements import Element, Grow, Sized, Text, column, row
from printkit.sheets.rule_sheet import captioned, worked_turn
from printkit.variants.seated.rules.seat_ring import RingSeat, SeatRing
from printkit.variants.seated.sheets.diagram import ICON_COLORS, Arrow, seat_marks, table_diagram
from printkit.variants.seated.sheets.heraldry import banner, livery_of

_WHOLE_COLUMN, HALF_COLUMN, _FLAG, _ICON = 112.0, 98.0, (28.0, 48.0), 8.0


class TurnStep(Struct, frozen=True):
    """One step of the rule sheet's example turn. `lit` holds the seats to highlight."""

    lead: str
    text: str
    lit: Sequence[RingSeat]
    arrows: Sequence[Arrow] = ()


def figures(ring: SeatRing, life: int, last: TurnStep | None = None) -> dict[str, Element]:
    """The rule sheet's pictures of a full table, by name. `last` replaces the last step of the example turn."""
    viewer = next(chair for chair in ring.chairs if ring.can_attack(chair))
    steps = [*_steps(ring, life)]
    if last:
        steps[-1] = last
    panels = (
        (table_diagram(seat_marks(ring, step.lit), HALF_COLUMN, step.arrows, _has_waste(ring)), step.lead, step.text)
        for step in steps
    )
    return {
        "table": _table(ring),
        "example": worked_turn(panels),
        "range": _range(ring, viewer),
        "turn": _turns(ring),
        "collapse": _collapse(ring, viewer),
    }


def _seats_of(chairs: Sequence[RingSeat]) -> str:
    return f"{'seat' if len(chairs) == 1 else 'seats'} {listed(chair.seat for chair in chairs)}"


def _has_waste(ring: SeatRing) -> bool:
    return ring.format.passing == "wasteland"


def _table(ring: SeatRing) -> Element:
    crowns = {chair: "crown" for chair in ring.chairs if chair.is_leader}
    if ring.format.has_teams:
        caption = "; ".join(f"{side[0].letter} has {_seats_of(side)}" for side in ring.sides())
        caption = f"At a table of {len(ring.chairs)}, team {caption}."
    else:
        caption = "Seats count clockwise, so the next one up is on your left."
    return captioned(table_diagram(seat_marks(ring, icons=crowns), _WHOLE_COLUMN, waste=_has_waste(ring)), caption)


def _seen_from(ring: SeatRing, viewer: RingSeat, height: float) -> Element:
    icons = dict.fromkeys(ring.in_range(viewer), "spell") | dict.fromkeys(ring.can_attack(viewer), "swords")
    icons[viewer] = "avatar"
    return table_diagram(seat_marks(ring, icons, icons), height)


def _range(ring: SeatRing, viewer: RingSeat) -> Element:
    """A picture of whom a seat reaches and may attack. If ranges differ between seats, it shows two of them."""
    viewers = {ring.range_of(chair): chair for chair in (*reversed(ring.chairs), viewer)}
    shown = sorted(viewers.values())[:2]
    views = []
    for chair in shown:
        picture = _seen_from(ring, chair, _WHOLE_COLUMN if len(shown) == 1 else HALF_COLUMN)
        role = f", {chair.role.name}" if chair.role else ""
        views.append(Grow(captioned(picture, f"From seat {chair.seat}{role}")))
    key = (
        row(icon(picture, _ICON, ICON_COLORS[picture]), Text(words, "small"), gap="tight")
        for picture, words in (("swords", "attacks and spells"), ("spell", "spells only"))
    )
    return column(row(*views, gap="snug", valign="top"), row(*key, gap="roomy", align="center"), gap="tight")


def _turns(ring: SeatRing) -> Element:
    turns = ring.turn_order()
    if ring.format.turns == "player" or len(turns) > 4:
        pairs = zip(turns, [*turns[1:], turns[0]], strict=True)
        arrows = (Arrow(one[0].seat, other[0].seat, "pass") for one, other in pairs)
        return captioned(table_diagram(seat_marks(ring), HALF_COLUMN, arrows), "The turn goes clockwise.")
    flags: list[Element] = []
    for turn in (*turns, turns[0]):
        flags += [Sized(banner(livery_of(turn[0]), turn[0].letter), *_FLAG), icon("move", _ICON, "muted")]
    procession = row(*flags[:-1], gap="snug", align="center")
    return captioned(procession, "A whole team plays at once, and the turn goes round.")


def _collapse(ring: SeatRing, viewer: RingSeat) -> Element:
    fallen = ring.can_attack(viewer)[0]
    after = ring.without(fallen.seat)
    if viewer in after.winners():
        result = f"{_seats_of(after.winners())} {'has' if len(after.winners()) == 1 else 'have'} won"
    else:
        targets = after.can_attack(viewer)
        result = f"seat {viewer.seat} can attack {_seats_of(targets) if targets else 'nobody'}"
    views = row(
        Grow(_seen_from(ring, viewer, HALF_COLUMN)),
        icon("move", _ICON, "muted"),
        Grow(_seen_from(after, viewer, HALF_COLUMN)),
    )
    return captioned(views, f"Once seat {fallen.seat} is out, {result}.")


def _steps(ring: SeatRing, life: int) -> Iterator[TurnStep]:
    turns = ring.turn_order()
    playing, first = turns[0], turns[0][0]
    if len(playing) > 1:
        yield TurnStep(
            "Begin", f"In team {first.letter}’s turn, {_seats_of(playing)} untap and draw together.", playing
        )
    else:
        who = f"Seat {first.seat}, {first.role.name}," if first.role else f"Seat {first.seat}"
        yield TurnStep("Begin", f"{who} takes the turn marker, untaps and draws.", playing)
    if opponents := [other for other in ring.in_range(first) if other.side != first.side]:
        yield _spell(ring, first, opponents)
    attacker = next(chair for turn in turns for chair in turn if ring.can_attack(chair))
    passes = ring.format.passing == "tap" and attacker.side == first.side and attacker in ring.in_range(first)
    if passes:
        text = f"Seat {first.seat} has nobody to attack, and taps Grizzly Bears to pass it to seat {attacker.seat}."
        yield TurnStep("Pass", text, [first, attacker], [Arrow(first.seat, attacker.seat, "pass")])
    target = ring.can_attack(attacker)[0]
    who = f"Seat {attacker.seat}" if attacker in playing else f"In their own turn, seat {attacker.seat}"
    whose = "that team" if ring.format.shared_life else f"seat {target.seat}"
    text = (
        f"{who} attacks seat {target.seat} with Grizzly Bears. Nothing blocks, so {whose} goes "
        f"from {life} to {max(0, life - 2)}."
    )
    yield TurnStep("Attack", text, [attacker, target], [Arrow(attacker.seat, target.seat, "attack")])
    if not passes:
        after = turns[(next(at for at, turn in enumerate(turns) if attacker in turn) + 1) % len(turns)]
        yield TurnStep("End", f"The turn goes on to {_seats_of(after)}.", after)


def _spell(ring: SeatRing, caster: RingSeat, opponents: Sequence[RingSeat]) -> TurnStep:
    """The example turn's spell. With limited range it prefers a target that cannot be attacked: spells go further."""
    enemies = ring.can_attack(caster)
    further = [other for other in opponents if other not in enemies] if ring.range_of(caster) else []
    attackable = [other for other in opponents if other in enemies]
    target = further[0] if further else (attackable or opponents)[-1]
    text = f"Seat {caster.seat} casts Lightning Bolt at a creature in seat {target.seat}."
    if beyond := [other for other in ring.living if other != caster and other not in ring.in_range(caster)]:
        text += f" Seat {beyond[0].seat} is the first that is out of range."
    return TurnStep("Cast", text, [caster, target], [Arrow(caster.seat, target.seat, "spell")])
