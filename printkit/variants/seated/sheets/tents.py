"""A folding tent for each player, and a standing banner for each team."""

from collections.abc import Sequence

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.ornaments import flourish
from printkit.common.report import listed
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element, Grow, Layers, Panel, Sized, Text, column, row
from printkit.sheets.markers import tent
from printkit.sheets.part import PartContext
from printkit.variants.seated.rules.seat_ring import RingSeat, SeatRing
from printkit.variants.seated.sheets.chart import team_caption
from printkit.variants.seated.sheets.heraldry import banner, country, livery_of, shield

_TENT, _STANDARD = (5 * INCH, 3 * INCH), (2.5 * INCH, 9.5 * INCH)
# How much of a tent's plain border may be lost at the paper's edge, so that four tents fit on Letter paper.
_OVERHANG = 6.0
_FLAG, _SEAT, _COUNTRY, _SMALL_SHIELD, _ICON = 46.0, 36.0, 24.0, 17.0, 8.0
# The height of the landscape on a tent, and how much of that height is kept clear of words and shields.
_HORIZON, _FOREGROUND = 22.0, 17.0
# The most players in range that a tent shows with shields. More are listed by seat number.
_MOST_SHOWN = 6
# A longer caption takes two lines, or a long team name would cut off the role that follows it.
_CAPTION_LETTERS = 36


def tents(ring: SeatRing, context: PartContext) -> list[Content]:
    pieces = (
        Piece(f"tent/{chair.name}", f"{chair.name}'s tent", *_TENT, tent(_outward(chair), _inward(ring, chair)))
        for chair in ring.living
    )
    return [Cutouts(tuple(pieces), f"Tent cards · {context.title}", overhang=_OVERHANG)]


def banners(ring: SeatRing, context: PartContext) -> list[Content]:
    height, pieces = min(_STANDARD[1], max(context.paper.usable)), []
    for team in (side[0] for side in ring.sides()):
        face = _standard(team, [chair.seat for chair in ring.chairs if chair.side == team.side])
        size = (_STANDARD[0] * height / _STANDARD[1], height)
        pieces.append(Piece(f"banner/{team.team}", f"the banner of {team.team_title}", *size, tent(face, face)))
    return [Cutouts(tuple(pieces), f"Team banners · {context.title}")]


def _standard(team: RingSeat, seats: Sequence[int]) -> Element:
    livery = livery_of(team)
    face = column(
        Grow(banner(livery, team.letter)),
        Text(team.team_title, "title", livery_color(livery), "center", lines=2),
        Text(f"Seats {listed(seats)}", "subtitle", align="center", lines=2),
        country(livery, _COUNTRY),
        gap="tight",
    )
    return Panel(face, "card_margin")


def _outward(chair: RingSeat) -> Element:
    livery = livery_of(chair)
    color, about = livery_color(livery), team_caption(chair)
    if chair.is_named or not about:
        name = chair.name
    else:
        name, about = about, chair.name
    crown = icon("crown", _ICON * 1.6, color) if chair.is_leader else None
    caption = Text(about, "heading", color, lines=1 if len(about) <= _CAPTION_LETTERS else 2)
    line = row(crown, caption, gap="snug", align="center") if about else flourish(color)
    words = column(Grow(Text(name, "tent_name", align="center"), valign="middle"), line)
    seat = column(Text("Seat", "subtitle"), shield(livery, str(chair.seat), _SEAT), align="center")
    front = Panel(row(Sized(banner(livery), _FLAG), Grow(words), Sized(seat, _SEAT), gap="roomy"), "card_title")
    land = column(Grow(), country(livery, _HORIZON))
    face = Layers((land, column(Grow(front), Sized(None, None, _FOREGROUND))))
    return Panel(Panel(face, "tent_face", color), "slip")


def _inward(ring: SeatRing, chair: RingSeat) -> Element:
    """The side of a tent that faces its player: who is in range, with the seats to their left shown on the left."""
    reach, others = ring.range_of(chair), ring.in_range(chair)
    team = chair.team_title if chair.team == chair.letter else f"{chair.team} ({chair.letter})"
    own = [f"Seat {chair.seat}", team, f"Range {reach}" if reach else ""]
    head = row(
        Text("← Your left", "label", "muted"),
        Grow(Text(" · ".join(filter(None, own)), "subheading", livery_color(livery_of(chair)), "center", lines=1)),
        Text("Your right →", "label", "muted"),
        gap="roomy",
    )
    body: Element
    if len(others) > _MOST_SHOWN or not others:
        lines = (("May attack", ring.can_attack(chair)), ("In range", others))
        texts = (f"{lead}: {listed(other.seat for other in seats) or 'nobody'}" for lead, seats in lines)
        body = column(*(Grow(Text(text, "lead", align="center"), valign="middle") for text in texts))
    elif reach:
        # The player is in the middle, with the nearest seats on either side.
        left = [other for other in others if ring.offset(chair, other) > 0]
        halves = (
            [Grow(_neighbour(ring, chair, other)) for other in sorted(half, key=lambda o: -ring.offset(chair, o))]
            for half in (left, [other for other in others if other not in left])
        )
        you = column(icon("avatar", _ICON * 1.6, "muted"), Text("You", "label", "muted"), align="center")
        body = row(*next(halves), Sized(you, _SMALL_SHIELD), *next(halves), gap="snug")
    else:
        sweep = (ring.beside(chair, step) for step in range(1, len(ring.living)))
        body = row(*(Grow(_neighbour(ring, chair, other)) for other in sweep), gap="snug")
    return Panel(column(head, Grow(body), gap="snug"), "card_margin")


def _neighbour(ring: SeatRing, chair: RingSeat, other: RingSeat) -> Element:
    is_target = other in ring.can_attack(chair)
    if is_target:
        picture, color, verdict = "swords", "alert", "Can attack"
    elif other.side == chair.side:
        picture, color, verdict = "flag", "accent", "Ally"
    else:
        picture, color, verdict = "spell", "spell", "Spells only"
    content = column(
        shield(livery_of(other), str(other.seat), _SMALL_SHIELD),
        Grow(Text(other.name, "name", align="center"), valign="middle"),
        row(icon(picture, _ICON, color), Text(verdict, "label", color, lines=1), gap="tight"),
        align="center",
    )
    return Panel(content, "target" if is_target else "neighbour", color)
