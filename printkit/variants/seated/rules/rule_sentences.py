"""A format's keys as sentences for the rule sheet, so that the sheet stays true when the format file is edited."""

from printkit.common.report import listed
from printkit.variants.seated.rules.seat_ring import SeatRing

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ATTACKS = {
    "anyone": "You may attack any opponent{in_range}, and may split one attack between several.",
    "neighbours": "You may attack only the {places} on either side of yours, and never a teammate’s.",
    "left": "You may attack only an opponent in the next seat to your left.",
    "right": "You may attack only an opponent in the next seat to your right.",
    "opposite": "Whoever sits opposite you as the game begins is your enemy to the end. You may attack only enemies.",
}
_CLOSING = (
    "Range closes up as the next turn starts. Put a Collapsed marker in place of their tent, and skip that seat as you "
    "count."
)


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def sentences(ring: SeatRing, life: int) -> dict[str, object]:
    """The values for the rule text's placeholders, at a full table. A sentence that does not apply is empty."""
    format, limited = ring.format, is_limited(ring)
    places = "realms" if format.passing == "wasteland" else "seats"
    attack = _ATTACKS[format.attack].format(in_range=" in range" if limited else "", places=places)
    return {
        "players": len(ring.chairs),
        "team_size": len(ring.sides()[0]),
        "teams": spelt(len(ring.sides())),
        "life": life,
        "poison": format.poison,
        "realms": spelt(min(2 * format.range + 1, len(ring.chairs))) if format.range else "all",
        "seating": _seating(ring),
        "start": _start(ring, life),
        "first": _first(ring),
        "first_draw": "Those who go first do not skip their first draw." if format.first_draw else "",
        "turns": _turns(ring),
        "range": _range(ring),
        "attack": attack if format.has_teams else attack.replace(", and never a teammate’s", ""),
        "idle": _idle(ring),
        "passing": _passing(ring),
        "out": _out(ring),
        "closing": _CLOSING if range_closes_up(ring) else "",
        "win": _win(ring),
    }


def is_limited(ring: SeatRing) -> bool:
    return any(map(ring.range_of, ring.chairs))


def range_closes_up(ring: SeatRing) -> bool:
    """Whether a player's going out changes whom the others can reach or attack."""
    return is_limited(ring) or ring.format.attack in ("neighbours", "left", "right")


def _seating(ring: SeatRing) -> str:
    format, sides = ring.format, ring.sides()
    roles = [chair.role.name for chair in (sides[0] if format.has_teams else ring.chairs) if chair.role]
    if format.teams:
        letters = ", ".join([side[0].letter for side in sides] * 2)
        order = f" Each team’s seats are, in order: {', '.join(roles)}." if roles else ""
        return f"Sit so that the teams alternate all the way round: {letters}.{order}"
    if format.team_size:
        order = f": {', '.join(roles)}" if roles else ""
        return f"Make teams of {spelt(format.team_size)}. Teammates sit side by side{order}."
    order = f", clockwise: {', '.join(roles)}" if roles else ""
    return f"Each player plays alone. Sit in a ring{order}."


def _start(ring: SeatRing, life: int) -> str:
    if ring.format.shared_life:
        return f"A team shares one total of {life} life, on one tracker. Everyone draws seven cards."
    return f"Mark {life} life on your tracker, with coins or beads, and draw seven cards."


def _first(ring: SeatRing) -> str:
    format, leader = ring.format, ring.turn_order()[0][0]
    if format.turns == "team":
        who = "Team A goes first" if format.teams else "Roll a die for the team that goes first"
        return f"{who}." if format.first_draw else f"{who}. It skips its first draw."
    who = f"Roll a die for the {leader.role.name if leader.role and leader.is_leader else 'player'} who goes first"
    if not format.first_draw:
        return f"{who}. They skip their first draw."
    if 2 in format.sizes:
        return f"{who}. They skip their first draw only in a game of two."
    return f"{who}. Nobody skips their first draw."


def _turns(ring: SeatRing) -> str:
    if ring.format.turns == "player":
        return "Players take turns one at a time, clockwise: the next is on your left. Hand on the turn marker."
    together = "All the players of a team take their turn together."
    if not ring.format.teams:
        return f"{together} Then it goes to the team on their left."
    return f"{together} Team A goes first, then {', then '.join(side[0].letter for side in ring.sides()[1:])}."


def _range(ring: SeatRing) -> str:
    def reach(seats: int | None) -> str:
        if seats is None:
            return "the whole table"
        return f"{spelt(seats)} {'seat' if seats == 1 else 'seats'} to the left and {spelt(seats)} to the right"

    by_role = {chair.role.name if chair.role else "": ring.range_of(chair) for chair in ring.chairs}
    if len(set(by_role.values())) == 1:
        return f"Spells, effects and enchantments reach {reach(ring.range_of(ring.chairs[0]))}."
    each = " ".join(f"{role}: {reach(seats)}." for role, seats in by_role.items())
    return f"How far spells, effects and enchantments reach depends on your seat. {each}"


def _idle(ring: SeatRing) -> str:
    idle = [chair for chair in ring.chairs if not ring.can_attack(chair)]
    if not idle:
        return ""
    role = idle[0].role
    if role and idle == [chair for chair in ring.chairs if chair.role == role]:
        return f"So at the start, no {role.name} can attack."
    return f"So at the start, there is nobody to attack from seat {listed((chair.seat for chair in idle), 'or')}."


def _passing(ring: SeatRing) -> str:
    if ring.format.passing != "tap":
        return ""
    return (
        "Whenever you could cast a sorcery, you may tap a creature of yours to pass it to a teammate in range. It "
        "arrives tapped, and is theirs to untap and attack with in their next turn. If it dies, it goes to its "
        "owner’s graveyard. A creature with summoning sickness cannot be passed."
    )


def _out(ring: SeatRing) -> str:
    poison = ring.format.poison
    if ring.format.shared_life:
        return (
            f"A team is out at 0 life, at {poison} poison counters between its players, or when any one of them is "
            "out, as by having to draw from an empty library."
        )
    return (
        f"You go out as in any game of Magic: at 0 life, at {poison} poison counters, or when you must draw and your "
        "library is empty."
    )


def _win(ring: SeatRing) -> str:
    format = ring.format
    if format.win == "enemies":
        enemies = "both of your enemies are" if len(ring.chairs) % 2 else "your enemy is"
        return f"You win as soon as {enemies} out, whoever put them out, if you are still in the game."
    if not format.has_teams:
        return "The last player in the game wins."
    if leaders := list(dict.fromkeys(role.name for role in format.roles if role.leader)):
        return f"A whole team is out as soon as its {listed(leaders, 'or')} is. The last team in the game wins."
    if format.shared_life:
        return "A team wins or loses as one. The last team in the game wins."
    if format.team_size:
        return "The last team with a player in the game wins."
    others = len(ring.sides()) - 1
    return f"A team wins when the other {'team has' if others == 1 else f'{spelt(others)} have'} no player left."
