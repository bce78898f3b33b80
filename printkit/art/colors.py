"""Which of the theme's colours stands for a player, or for colours of Magic."""

from printkit.cards.card import COLOR_NAMES
from printkit.layout.elements import Paint

LIVERIES = 8


def livery_color(livery: int) -> Paint:
    return f"player{livery % LIVERIES + 1}"


def livery_pattern(livery: int) -> int:
    """Past eight, colours and patterns pair up differently, so 64 players all differ."""
    return (livery + livery // LIVERIES) % LIVERIES


def mana_color(colors: str) -> Paint:
    return "gold" if len(colors) > 1 else COLOR_NAMES.get(colors, "colorless")
