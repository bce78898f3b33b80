"""Correcting one name in a roster's text."""

import re


def respelt(text: str, old: str, new: str) -> str | None:
    """The roster's text with `old` replaced by `new`, or None unless `old` stands alone in exactly one cell."""
    cell = re.compile(rf'(?:^|(?<=[,;\t"])) *{re.escape(old)} *(?=$|[,;\t"])', re.MULTILINE)
    changed, count = cell.subn(lambda _: new, text)
    return changed if count == 1 else None
