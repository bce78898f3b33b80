"""The dice that pick a starting square."""

_DICE = (4, 6, 8, 10, 12, 20)


def roll_for(squares: int) -> str:
    """The smallest roll that gives every number up to `squares` the same chance. A higher one is rolled again."""
    if squares <= _DICE[-1]:
        return f"a d{next(faces for faces in _DICE if faces >= squares)}"
    return f"d10 + 10 × (d{next(faces for faces in _DICE if faces * 10 >= squares)} − 1)"


def start_dice(columns: int, rows: int) -> str:
    across, down = roll_for(columns), roll_for(rows)
    return f"{across} twice" if across == down else f"{across} and then {down}"
