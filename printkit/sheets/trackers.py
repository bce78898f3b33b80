"""A player's life and poison and, with commanders, their command zone, its tax and commander damage."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.ornaments import flourish
from printkit.drawing.typesetting import Span
from printkit.layout.content import Piece
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas, Element, Grow, Paint, Panel, Sized, Text, column, row
from printkit.layout.page import Paper
from printkit.seats import Seat
from printkit.sheets.forms import track, write_line
from printkit.sheets.owned import edged
from printkit.sheets.press import Press
from printkit.sheets.stat_card import CARD

POISON, COMMANDER_DAMAGE, TAX = 10, 21, 2
_WIDEST, _BORDER, _FOOT = 540.0, 5.0, 18.0
_PLAIN_HEIGHT, _COMMAND_HEIGHT, _DAMAGE_ROW, _TAX_ROW = 190.0, 290.0, 13.0, 21.0
# Rows of damage that fit beside the command zone, and the most on any tracker. Past that, names are written in.
_USUAL_RIVALS, _MOST_RIVALS = 3, 10
_CASTINGS, _ICON = 8, 11.0
# A game that starts above this may well pass 99.
_TWO_DIGIT_LIFE = 60


class Vitals(Struct, frozen=True):
    """What one tracker counts."""

    life: int
    poison: int = POISON
    # The owner's commanders. An empty name is one to write in.
    commanders: tuple[str, ...] = ()
    # Each opposing commander, as its player and its name.
    rivals: tuple[tuple[str, str], ...] = ()


def commanders_of(seat: Seat) -> tuple[str, ...]:
    return tuple(card.front.name for card in seat.deck.copies(["commander"])) if seat.deck else ()


def vitals_of(seat: Seat, opponents: Iterable[Seat], life: int, commanders: bool, poison: int = POISON) -> Vitals:
    """In a game with `commanders`, a player whose list names none still gets a place for one."""
    if not commanders:
        return Vitals(life, poison)
    rivals = tuple((other.name, name) for other in opponents for name in commanders_of(other)[:2] or ("",))
    return Vitals(life, poison, commanders_of(seat)[:2] or ("",), rivals)


def panel_width(paper: Paper) -> float:
    """Of a tracker, and of whatever else should share its cuts. Small paper is turned to hold it."""
    return min(_WIDEST, max(paper.usable))


def player_panel(face: Element, owner: str, livery: int, tag: str) -> Element:
    return edged(Panel(face, "card_body"), livery, owner, tag, _BORDER, _FOOT)


def tracker_piece(press: Press, owner: str, livery: int, vitals: Vitals) -> Piece:
    """For `Cutouts`. `owner` is a player, or a team that shares its life."""
    height = _PLAIN_HEIGHT
    if vitals.commanders:
        further_rows = max(0, min(len(vitals.rivals), _MOST_RIVALS) - _USUAL_RIVALS)
        height = _COMMAND_HEIGHT + further_rows * _DAMAGE_ROW
    face = player_panel(tracker(vitals, livery_color(livery)), owner, livery, "Mark each row with a coin or a bead")
    edge = f"{livery_color(livery)}/solid"
    return Piece(f"tracker/{owner}", f"{owner}'s life tracker", panel_width(press.paper), height, face, edge=edge)


def tracker(vitals: Vitals, tone: Paint = "accent") -> Element:
    """It fills the height that it is given."""
    life, poison = Grow(life_track(vitals.life, tone), 1.75), Grow(poison_track(vitals.poison))
    if not vitals.commanders:
        return column(life, poison, gap="snug")
    counts = column(life, poison, commander_damage(vitals.rivals), gap="snug")
    return row(command_zone(vitals.commanders, tone), Grow(counts), gap="roomy", valign="top")


def life_track(life: int, tone: Paint = "accent") -> Element:
    """A row for each digit, so that the cells stay large and there is room to gain life."""
    rows = []
    for unit in (100, 10, 1) if life > _TWO_DIGIT_LIFE else (10, 1):
        cells = track([str(digit * unit) for digit in range(10)], 10, str(life // unit % 10 * unit), tone)
        rows.append(Grow(cells))
    head = track_head("heart", "Life", f"Start at {life}. Add the rows together.", tone)
    return column(head, *rows, gap="tight")


def poison_track(poison: int = POISON) -> Element:
    cells = track([str(count) for count in range(1, poison + 1)], poison)
    return column(track_head("drop", "Poison", f"Out at {poison}."), Grow(cells), gap="tight")


def command_zone(commanders: Sequence[str], tone: Paint = "accent") -> Element:
    """The size of a card. The tax is counted at its foot, where it shows once the commander has been cast."""
    names = (Text(name, "name", align="center", lines=3) if name else write_line("Commander") for name in commanders)
    taxes = [f"+{casting * TAX}" for casting in range(_CASTINGS)]
    tracks = (Sized(track(taxes, _CASTINGS, taxes[0], tone, "label"), None, _TAX_ROW) for _ in commanders)
    about = f"Each casting from here costs {TAX} more than the last."
    content = column(
        Grow(),
        icon("crown", _ICON * 3, tone),
        Text("Command zone", "subtitle", align="center"),
        Sized(flourish(tone), CARD.w / 2),
        *(Sized(name, CARD.w * 0.85) for name in names),
        Grow(),
        Sized(Text((Span("Tax. ", "bold"), about), "small"), CARD.w * 0.9),
        Sized(column(*tracks, gap="tight"), CARD.w * 0.9),
        gap="snug",
        align="center",
    )
    return Sized(Panel(content, "card_place", tone), CARD.w + 2, CARD.h + 2)


def commander_damage(rivals: Sequence[tuple[str, str]]) -> Element:
    """Boxes to tick, since it never goes down."""
    if len(rivals) > _MOST_RIVALS:
        rivals = [("", "")] * _MOST_RIVALS
    head = track_head("swords", "Commander damage", f"Out at {COMMANDER_DAMAGE} in combat from any one.")
    return column(head, *(Sized(_damage_row(*rival), None, _DAMAGE_ROW) for rival in rivals))


def track_head(picture: str, title: str, about: str, tone: Paint = "accent") -> Element:
    words = Grow(Text(about, "caption", align="right", lines=1))
    return row(icon(picture, _ICON, tone), Text(title, "subheading", tone), words, gap="snug")


def _damage_row(player: str, commander: str) -> Element:
    name = Text((Span(commander.split(",")[0], "bold"), f" {player}"), "small", lines=1)
    return row(Grow(name if player else write_line("From", "note")), Grow(Canvas(_paint_ticks, repeats=True), 2.4))


def _paint_ticks(easel: Easel) -> None:
    for count, cell in enumerate(easel.box.columns(COMMANDER_DAMAGE), 1):
        box, is_last = cell.inset(0.5, 1.2), count == COMMANDER_DAMAGE
        easel.rect(box, None, "alert" if is_last else "line", 0.9 if is_last else 0.5, 1.5)
        easel.label(str(count), cell, "note", "alert" if is_last else None)
