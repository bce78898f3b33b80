"""Rules text made regular, so that one pattern serves the old wording and the new."""

import re

# How today's wording has a card speak of itself.
_THIS = re.compile(
    r"\bthis (?:creature|artifact|enchantment|land|permanent|spell|card|token|vehicle|aura|equipment|saga|"
    r"planeswalker|battle|spacecraft|class|case|siege|room)\b"
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_QUOTED = re.compile(r'"[^"]*"')
# Everything after these lines holds only at some level or charge.
_THRESHOLD = re.compile(r"^(?:level \d|station \d|\d+\+ \||\{[^\n]*: level \d)", re.MULTILINE)


def regular(text: str, name: str) -> str:
    """Lower case, with no reminder text, and with "~" wherever the card means itself."""
    text = _REMINDER.sub("", text.replace("’", "'").replace("“", '"').replace("”", '"'))
    name = name.removeprefix("A-")
    for own_name in dict.fromkeys((name, name.split(",")[0], re.split(" (?:the|of) ", name)[0])):
        # A shortened name counts only where it is the subject, since "Goblin" is also a creature type.
        if own_name == name and own_name in text:
            text = re.sub(rf"(?<!\w){re.escape(own_name)}(?!\w)(?! (?:\w+ )*?tokens?\b)", "~", text)
        elif own_name:
            text = text.replace(f"{own_name} can", "~ can")
    return _THIS.sub("~", text.lower())


def without_grants(text: str) -> str:
    """Less the quoted abilities that the card gives to others."""
    return _QUOTED.sub('""', text)


def unconditional_lines(text: str) -> list[str]:
    return _THRESHOLD.split(without_grants(text), maxsplit=1)[0].split("\n")
