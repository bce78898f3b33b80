"""A player's life and poison and, with commanders, their command zone, its tax and commander damage."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.ornaments import flourish
from printkit.decks.seats import Seat
from printkit.drawing.box import Box
from printkit.drawing.typesetting import Span
from printkit.layout.content import Piece
from printkit.layout.elements import Canvas, Element, Grow, Paint, Panel, Sized, Text, column, row
from printkit.layout.page import Paper
from printkit.layout.painter import Painter
from printkit.sheets.form_fields import write_line
from printkit.sheets.owner_edge import player_panel
from printkit.sheets.part import PartContext
from printkit.sheets.stat_card import CARD

POISON, _COMMANDER_DAMAGE, _TAX = 10, 21, 2
_WIDEST = 540.0
_PLAIN_HEIGHT, _COMMAND_HEIGHT, _DAMAGE_ROW = 190.0, 290.0, 13.0
# How many rows of commander damage fit beside the command zone, and the most that a tracker has.
# With more opposing commanders than that, their names are left blank to write in.
USUAL_RIVALS, _MOST_RIVALS = 3, 10
_CASTINGS, _ICON = 10, 11.0
# A life total that starts above this may well pass 99, so its track gets a row of hundreds.
_TWO_DIGIT_LIFE = 60


class TrackerValues(Struct, frozen=True):
    """What one tracker counts."""

    life: int
    poison: int = POISON
    # The owner's commanders. An empty name is one to write in.
    commanders: tuple[str, ...] = ()
    # Each opposing commander, as its player and its name.
    rivals: tuple[tuple[str, str], ...] = ()


def _commanders_of(seat: Seat) -> tuple[str, ...]:
    return tuple(card.front.name for card in seat.deck.copies(["commander"])) if seat.deck else ()


def tracker_values(
    seat: Seat, opponents: Iterable[Seat], life: int, commanders: bool, poison: int = POISON
) -> TrackerValues:
    """What a seat's tracker counts. With `commanders`, a player whose list names none still gets a place for one."""
    if not commanders:
        return TrackerValues(life, poison)
    rivals = tuple((other.name, name) for other in opponents for name in _commanders_of(other)[:2] or ("",))
    return TrackerValues(life, poison, _commanders_of(seat)[:2] or ("",), rivals)


def panel_width(paper: Paper) -> float:
    """The width of a tracker, and of any piece that should share its cuts. Small paper is turned to hold it."""
    return min(_WIDEST, max(paper.usable))


def tracker_piece(context: PartContext, owner: str, livery: int | None, vitals: TrackerValues) -> Piece:
    """A life tracker, as a piece for `Cutouts`. `owner` is a player, or a team that shares its life."""
    height = _PLAIN_HEIGHT
    if vitals.commanders:
        further_rows = max(0, min(len(vitals.rivals), _MOST_RIVALS) - USUAL_RIVALS)
        height = _COMMAND_HEIGHT + further_rows * _DAMAGE_ROW
    size, content = (panel_width(context.paper), height), _tracker(vitals, livery_color(livery))
    advice = "Mark each row with a coin or a bead"
    return player_panel(f"tracker/{owner}", "life tracker", size, content, owner, livery, advice)


def commander_piece(context: PartContext, owner: str, livery: int, vitals: TrackerValues) -> Piece:
    """A tracker of the command zone, tax and commander damage alone, for a player whose life is on the team's."""
    size, content = (panel_width(context.paper), _COMMAND_HEIGHT), _beside_command_zone(vitals, livery_color(livery))
    advice = "Life is on the team’s tracker"
    return player_panel(f"command/{owner}", "command zone", size, content, owner, livery, advice)


def _tracker(vitals: TrackerValues, tone: Paint) -> Element:
    """A tracker's content, which fills the height that it is given."""
    life, poison = Grow(life_track(vitals.life, tone), 1.75), Grow(_poison_track(vitals.poison))
    if not vitals.commanders:
        return column(life, poison, gap="snug")
    return _beside_command_zone(vitals, tone, life, poison)


def _beside_command_zone(vitals: TrackerValues, tone: Paint, *above: Element) -> Element:
    """The command zone with the tracks beside it. The tax is outside the zone, where the commander cannot hide it."""
    tax = Grow(_tax_track(vitals.commanders, tone), 0.35 + 0.55 * len(vitals.commanders))
    counts = column(*above, tax, _commander_damage(vitals.rivals), gap="snug")
    return row(_command_zone(vitals.commanders, tone), Grow(counts), gap="roomy", valign="top")


def life_track(life: int, tone: Paint = "accent") -> Element:
    """The life track, with a row for each digit, so that the cells stay large and there is room to gain life."""
    rows = []
    for unit in (100, 10, 1) if life > _TWO_DIGIT_LIFE else (10, 1):
        rows.append(Grow(coin_track((str(digit * unit) for digit in range(10)), tone, str(life // unit % 10 * unit))))
    head = track_head("heart", "Life", f"Start at {life}. Add the rows together.", tone)
    return column(head, *rows, gap="tight")


def _poison_track(poison: int) -> Element:
    cells = coin_track(map(str, range(1, poison + 1)), "accent", fatal=str(poison))
    return column(track_head("drop", "Poison", f"Out at {poison}."), Grow(cells), gap="tight")


def _tax_track(commanders: Sequence[str], tone: Paint) -> Element:
    """The commander tax track, with a row for each commander."""
    taxes = [f"+{casting * _TAX}" for casting in range(_CASTINGS)]
    head = track_head("crown", "Tax", f"Each casting from the command zone adds {_TAX}.", tone)
    return column(head, *(Grow(coin_track(taxes, tone, taxes[0])) for _ in commanders), gap="tight")


def coin_track(labels: Iterable[str], tone: Paint, start: str = "", fatal: str = "") -> Canvas:
    """A line of labelled circles to move a coin along. It fills the space given."""
    return Canvas(_paint_coins, (tuple(labels), tone, start, fatal))


def _command_zone(commanders: Sequence[str], tone: Paint) -> Element:
    """The command zone: a place the size of a card."""
    names = (Text(name, "name", align="center", lines=3) if name else write_line("Commander") for name in commanders)
    content = column(
        icon("crown", _ICON * 4, tone),
        Text("Command zone", "subtitle", align="center"),
        Sized(flourish(tone), CARD.w / 2),
        *(Sized(name, CARD.w * 0.8) for name in names),
        gap="easy",
        align="center",
    )
    return Sized(Panel(Panel(content, "card_place", tone, "middle"), "card_place", tone), CARD.w + 2, CARD.h + 2)


def _commander_damage(rivals: Sequence[tuple[str, str]]) -> Element:
    """Commander damage as boxes to tick, since it never goes down."""
    if len(rivals) > _MOST_RIVALS:
        rivals = [("", "")] * _MOST_RIVALS
    head = track_head("swords", "Commander damage", f"Out at {_COMMANDER_DAMAGE} in combat from any one.")
    return column(head, *(Sized(_damage_row(*rival), None, _DAMAGE_ROW) for rival in rivals))


def track_head(picture: str, title: str, about: str, tone: Paint = "accent") -> Element:
    words = Grow(Text(about, "caption", align="right", lines=1))
    return row(icon(picture, _ICON, tone), Text(title, "subheading", tone), words, gap="snug")


def _damage_row(player: str, commander: str) -> Element:
    name = Text((Span(commander.split(",")[0], "bold"), f" {player}"), "small", lines=1)
    return row(Grow(name if player else write_line("From", "note")), Grow(Canvas(_paint_ticks, repeats=True), 2.4))


def _paint_coins(painter: Painter, labels: tuple[str, ...], tone: Paint, start: str, fatal: str) -> None:
    cells = painter.box.columns(len(labels))
    painter.rule([[(cells[0].cx, painter.box.cy), (cells[-1].cx, painter.box.cy)]], "thin", tone)
    for label, cell in zip(labels, cells, strict=True):
        radius, middle = min(cell.w * 0.47, cell.h * 0.49), cell.middle
        color, is_marked = "alert" if label == fatal else tone, label in (start, fatal)
        painter.circle(middle, radius, "paper", color, 1.4 if is_marked else 0.6)
        inner = f"{color}/field" if is_marked else "parchment/wash"
        painter.circle(middle, radius * 0.85, inner, color if is_marked else "parchment/half", 0.4)
        painter.label(label, Box.around(*middle, radius * 1.55, radius * 1.4), "track", size=radius * 0.95)


def _paint_ticks(painter: Painter) -> None:
    for count, cell in enumerate(painter.box.columns(_COMMANDER_DAMAGE), 1):
        box, is_last = cell.inset(0.5, 1.2), count == _COMMANDER_DAMAGE
        painter.rect(box, None, "alert" if is_last else "line", 0.9 if is_last else 0.5, 1.5)
        painter.label(str(count), cell, "note", "alert" if is_last else None)
