"""Correcting one name in a roster's text."""

import re


def respelt(text: str, old: str, new: str) -> str | None:
    """None unless the name stands alone in just one cell."""
    cell = re.compile(rf'(?:^|(?<=[,;\t"])) *{re.escape(old)} *(?=$|[,;\t"])', re.MULTILINE)
    changed, count = cell.subn(lambda _: new, text)
    return changed if count == 1 else None
