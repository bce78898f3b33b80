"""Mana costs."""

import re

from printkit.cards.card import in_color_order


def symbols(cost: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{([^{}]+)\}", cost.upper()))


def braced(cost: str) -> str:
    """A cost as a person types it, such as 2WW or 1{W/U}, with every symbol in braces."""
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
    # One search, since it is asked of every card for every deck: for a symbol with no such colour and no number.
    return not re.search(rf"\{{(?!C/P|P\}})[^{{}}\dXYZ{colors}]+\}}", cost.upper())
