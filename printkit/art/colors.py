"""Which of the theme's colours stands for a player, or for colours of Magic."""

from collections import Counter
from collections.abc import Collection

from printkit.cards.card import COLOR_NAMES
from printkit.layout.elements import Paint

LIVERIES = 8
ALL_LIVERIES = LIVERIES**2


def livery_color(livery: int | None) -> Paint:
    """The colour of a livery, which is a player's colour and pattern. None is for a piece that may be anyone's."""
    return "accent" if livery is None else f"player{livery % LIVERIES + 1}"


def livery_pattern(livery: int) -> int:
    """A livery's pattern number. Past eight, colours and patterns pair up differently, so 64 players all differ."""
    return (livery + livery // LIVERIES) % LIVERIES


def free_livery(taken: Collection[int], at_table: Collection[int]) -> int:
    """A livery that is not taken, while any is left, and if possible in a colour that is not at the table."""
    uses, colors = Counter(livery % ALL_LIVERIES for livery in taken), {livery % LIVERIES for livery in at_table}
    return min(range(ALL_LIVERIES), key=lambda each: (each in at_table, uses[each], each % LIVERIES in colors))


def mana_color(colors: str) -> Paint:
    return "gold" if len(colors) > 1 else COLOR_NAMES.get(colors, "colorless")
