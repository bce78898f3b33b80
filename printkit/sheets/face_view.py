"""One face of a card, as a variant describes it and as stat cards show it."""

from collections.abc import Callable

from msgspec import Struct

from printkit.art.icons import icon
from printkit.art.pips import with_pips
from printkit.cards.card import Card, Face
from printkit.layout.elements import (
    Column,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Paint,
    Panel,
    Sized,
    Space,
    Text,
    column,
    row,
)
from printkit.sheets.page import lead_in

_ICON, _NUMBER, _BOX = 8.0, 21.0, 17.0


class Stat(Struct, frozen=True):
    """One of a variant's numbers for a card, with its label and icon. With `write_in`, it is a box to fill in."""

    label: str
    value: str
    icon: str
    color: Paint = "accent"
    write_in: bool = False


class Reminder(Struct, frozen=True):
    """A short rule on a stat card, whose `lead` is printed in bold."""

    lead: str
    text: str


class FaceView(Struct, frozen=True, cache_hash=True):
    """What a variant shows for one face of a card."""

    stats: tuple[Stat, ...]
    reminders: tuple[Reminder, ...] = ()
    # A few words for a table row or a strip.
    remarks: tuple[str, ...] = ()
    # A diagram stands beside the numbers if it has a width of its own, and otherwise below them.
    diagram: Element | None = None


Describe = Callable[[Card, Face], FaceView]


def printed_stats(face: Face) -> str:
    return f"{face.power}/{face.toughness}" if face.power and face.toughness else face.loyalty or ""


def stat_block(stat: Stat, style: str = "number") -> Element:
    """A stat's number, large, beside its icon and label."""
    words = column(
        icon(stat.icon, _ICON, stat.color),
        Text(stat.label, "tag", stat.color, lines=len(stat.label.split())),
        gap="hair",
    )
    return row(_value(stat, style), Grow(words), gap="snug")


def stat_row(stats: tuple[Stat, ...], style: str = "number") -> Element:
    """Stats side by side. Where there is no room for labels beside the numbers, the labels go below."""
    below = (
        column(
            row(_value(stat, "figure"), icon(stat.icon, _ICON, stat.color), gap="tight", align="center"),
            Text(stat.label, "tag", stat.color, "center", lines=2),
        )
        for stat in stats
    )
    layouts = ((stat_block(stat, style) for stat in stats), below)
    return FirstThatFits(tuple(row(*map(Grow, blocks), gap="tight", valign="top") for blocks in layouts))


def _value(stat: Stat, style: str) -> Element:
    if stat.write_in:
        return Sized(Panel(Text(stat.value, "note"), "write_in", stat.color), _NUMBER, _BOX)
    if len(stat.value) > 1:
        return Text(stat.value, style if len(stat.value) < 4 else "figure", stat.color, lines=1)
    return Sized(Text(stat.value, style, stat.color, "center"), _NUMBER * 0.7 if style == "number" else None)


def reminder_text(reminder: Reminder, style: str) -> Text:
    return lead_in(reminder.lead, reminder.text, style)


def legend_line(stat: Stat, icon_size: float, style: str, gap: Space = "easy") -> Element:
    """One line of a legend, for a stat whose value is its explanation."""
    return row(icon(stat.icon, icon_size, stat.color), Grow(lead_in(stat.label, stat.value, style)), gap=gap)


def card_words(reminders: tuple[Reminder, ...], rules_text: str, style: str) -> Column:
    rules = [Text(with_pips(line), style) for line in rules_text.split("\n") if line.strip()]
    divider = Divider() if rules and reminders else None
    return column(*rules, divider, *(reminder_text(reminder, style) for reminder in reminders), gap="tight")
