"""Mana costs."""

import re

from printkit.cards.card import in_color_order


def symbols(cost: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{([^{}]+)\}", cost.upper()))


def braced(cost: str) -> str:
    """Put every symbol of a typed cost, such as 2WW or 1{W/U}, in braces."""
    return "".join(f"{{{found.strip('{}')}}}" for found in re.findall(r"\{[^{}]+\}|\w/\w|\d+|[A-Z]", cost.upper()))


def mana_value(cost: str) -> int:
    total = 0
    for symbol in symbols(cost):
        if generic := re.match(r"\d{1,9}", symbol):
            total += int(generic[0])
        elif symbol not in ("X", "Y", "Z") and not symbol.startswith("H"):  # half mana rounds down
            total += 1
    return total


def x_count(cost: str) -> int:
    return symbols(cost).count("X")


def cost_colors(cost: str) -> str:
    return in_color_order("".join(symbols(cost)))


def castable(cost: str, colors: str) -> bool:
    """Whether basic lands of these colours can pay the cost. Phyrexian mana asks for its colour here."""
    # Look for a symbol with none of these colours and no number. It is one search, as it runs for every card and deck.
    return not re.search(rf"\{{(?!C/P|P\}})[^{{}}\dXYZ{colors}]+\}}", cost.upper())
