"""Normalising rules text, so that one pattern matches both the old wording and the new."""

import re

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())} | {"a": 1, "an": 1, "fifty": 50}
# A pattern for an amount, which `amount` reads.
AMOUNT = rf"(?:{'|'.join(_NUMBERS)}|x|\d{{1,3}})\b(?!/)"
# A pattern for a power and toughness, and not for a change to them.
SIZE = r"(?<![+\-\w])([\dx*]{1,2})/([\dx*]{1,2})\b"

# The phrases by which a card refers to itself in today's wording.
_THIS = re.compile(
    r"\bthis (?:creature|artifact|enchantment|land|permanent|spell|card|token|vehicle|aura|equipment|saga|"
    r"planeswalker|battle|spacecraft|class|case|siege|room)\b"
)
_AS_SUBJECT = (
    r"(?= (?:can|can't|becomes?|is|isn't|was|enters?|escapes|gets|has|loses|attacks|deals)\b"
    r"|'s (?:base )?(?:power|toughness))"
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_QUOTED = re.compile(r'"([^"]*)"')
_ABILITY_WORD = re.compile(r"^(?:• )?[\w' !,\-]+ — ")
# Everything after these lines holds only at some level or charge.
_THRESHOLD = re.compile(r"^(?:level \d|station \d|\d+\+ \||\{[^\n]*: level \d)", re.MULTILINE)


def normalised(text: str, name: str) -> str:
    """The rules text normalised: in lower case, with no reminder text, and with "~" wherever the card means itself."""
    text = _REMINDER.sub("", text.replace("’", "'").replace("“", '"').replace("”", '"'))
    name = name.removeprefix("A-")
    if name in text:
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)(?! (?:\w+ )*?tokens?\b)", "~", text)
    for short in dict.fromkeys((name.split(",")[0], re.split(" (?:the|of) ", name)[0], name.split(" ")[0])):
        # A shortened name counts only where it is the subject, since "Goblin" is also a creature type.
        if short and short != name and short in text:
            subject = rf"(^|[.,:—] |\b(?:[Aa]s|[Ii]f|have|change|and|When|Whenever) ){re.escape(short)}{_AS_SUBJECT}"
            text = re.sub(subject, r"\1~", text, flags=re.MULTILINE)
    return _THIS.sub("~", text.lower()).replace(" the battlefield with", " with")


def amount(word: str) -> int | None:
    """The number that a match of AMOUNT stands for. None for X."""
    return int(word) if word.isdecimal() else _NUMBERS.get(word)


def without_grants(text: str) -> str:
    """The text with its quoted abilities blanked, since the card grants those to others."""
    return _QUOTED.sub('""', text)


def grants(text: str) -> list[str]:
    return _QUOTED.findall(text)


def without_ability_word(line: str) -> str:
    """The line without a leading ability word such as "landfall — ", which has no meaning in the rules."""
    return _ABILITY_WORD.sub("", line)


def sentences(line: str) -> list[str]:
    """The line's sentences, with quoted abilities blanked. A quote ends a sentence if a full stop closes it."""
    masked = _QUOTED.sub(lambda quote: '"".' if quote[1].endswith(".") else '""', line)
    return [sentence for sentence in re.split(r"\.(?: |$)", masked) if sentence]


def unconditional_lines(text: str) -> list[str]:
    return _THRESHOLD.split(without_grants(text), maxsplit=1)[0].split("\n")
