"""The marks that people put round a list's lines: bullets, numbering, emphasis and links."""

import re
from collections.abc import Sequence
from itertools import pairwise

_BULLET = re.compile(r"^(?:[-*+–—] +|[•·◦▪‣] *)(?:\[[ xX]\] +)?")
_NUMBER = re.compile(r"(\d{1,4})[.)] +")
_WRAPPED = (
    r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]",
    r"\[([^\[\]]+)\]\((?:https?:|/|#)[^()\s]*(?:\([^()\s]*\)[^()\s]*)?\)",
    r"\[(?:card|c|b)\]([^\[\]]+)\[/\w+\]",
    r"\*\*([^*]+)\*\*",
    r"(?<![\w_])__([^_ ](?:[^_]*[^_ ])?)__(?![\w_])",
)
# A single * or ` can also mark a foil or a category, so single marks are emphasis only round the whole name.
_WHOLE = re.compile(r"(\d+x? +)?([*_`])([^*_` ][^*_`]*)\2")
_ANY_MARK = re.compile(r"[\[*_`\\]")


def unmarked(text: str) -> str:
    if not _ANY_MARK.search(text):
        return text
    for pattern in _WRAPPED:
        text = re.sub(pattern, r"\1", text)
    if whole := _WHOLE.fullmatch(text):
        text = (whole[1] or "") + whole[3]
    return re.sub(r"\\([^\w\s]|_)", r"\1", text)


def without_bullets(lines: Sequence[str]) -> list[str]:
    """The lines without bullets or numbering. A "4." is kept as a count unless the lines are numbered in order."""
    if all(line.startswith(">") for line in lines if line):
        # The whole list is quoted, as in a reply.
        lines = [line.lstrip("> ") for line in lines]
    lines = [_BULLET.sub("", line) for line in lines]
    numbers = [int(found[1]) for found in map(_NUMBER.match, lines) if found]
    if numbers[:1] == [1] and all(after in (1, before + 1) for before, after in pairwise(numbers)):
        return [line[found.end() :] if (found := _NUMBER.match(line)) else line for line in lines]
    return lines


def table_lines(lines: Sequence[str]) -> set[int]:
    """The indexes of the lines that are in tables: a header, a rule of dashes and bars, and the rows below."""
    found: set[int] = set()
    for at, line in enumerate(lines):
        if at - 1 in found and "|" in line:
            found.add(at)
        elif at and "|" in line and "-" in line and "|" in lines[at - 1] and is_rule(line.strip()):
            found |= {at - 1, at}
    return found


def is_rule(line: str) -> bool:
    """Whether the line is a horizontal rule, or the rule under a table's header."""
    return bool(re.fullmatch(r"[-=_*~:|+ —─]{3,}", line)) and bool(line.strip("_ |") or " " not in line)
