"""Whether a permanent's abilities affect anything but itself, from normalised rules text (see text_normalising.py).

Only wordings listed here count as harmless, so a card with an unfamiliar ability keeps its range.
"""

import re

from printkit.cards import text_normalising, traits

_MANA = r"(?:\{[^{}]+\})+"
_OWN_KEYWORD = (
    rf"(?:{'|'.join(sorted(traits.KEYWORDS))}|shroud|infect|wither|changeling|phasing|partner|decayed|toxic \d+"
    r"|(?:snow |legendary |nonbasic )?(?:land|plains|island|swamp|mountain|forest|desert)walk"
    r"|protection from \w+(?: and from \w+)?)"
)
# These keywords are used from the hand or while casting, so their range counts from the player's avatar.
_CASTING_KEYWORD = rf"(?:convoke|delve|(?:\w*cycling|basic landcycling|morph|megamorph|madness|kicker) {_MANA})"
_KEYWORD = rf"(?:{_OWN_KEYWORD}|{_CASTING_KEYWORD})"
_COST_PART = rf"(?:{_MANA}|pay \d+ life|sacrifice ~)"
_COST = rf"{_COST_PART}(?:, {_COST_PART})*"
_SOME_MANA = (
    rf"(?:{_MANA}(?:,? (?:or )?{_MANA})*|\w+ mana of any (?:one )?color(?: in your commander's color identity)?)"
)
_GAINS = rf"gains {_OWN_KEYWORD}(?: and {_OWN_KEYWORD})?"
_ON_ITSELF = rf"(?:gets [+-]\d+/[+-]\d+(?: and {_GAINS})?|{_GAINS}) until end of turn"
_HARMLESS_LINE = re.compile(
    "|".join(
        (
            rf"{_KEYWORD}(?:[,;] {_KEYWORD})*",
            # A mana ability needs no range, because mana can be spent at any distance.
            rf"{_COST}: add {_SOME_MANA}\.(?: ~ deals \d damage to you\.| spend this mana only [^.]*\.)?",
            rf"{_COST}: (?:~ {_ON_ITSELF}|regenerate ~|untap ~)\.(?: activate only once each turn\.)?",
            rf"whenever ~ (?:attacks|blocks|becomes blocked), (?:it|~) {_ON_ITSELF}\.",
            r"~ enters(?: the battlefield)? tapped\.",
            r"as ~ enters(?: the battlefield)?, you may pay \d life\. if you don't, it enters[\w ]* tapped\.",
            rf"~ enters with {text_normalising.AMOUNT} [+-]1/[+-]1 counters? on it\.",
            r"~ can't (?:attack|block|be blocked|be countered|attack or block|block and can't be blocked)\.",
            r"~ can't be blocked (?:except )?by [^.]*\.",
            r"~ can block only creatures with flying\.",
            r"~ attacks each (?:combat|turn) if able\.",
            r"at the beginning of (?:the|your) end step, sacrifice ~\.",
        )
    )
)


def reaches_nothing(text: str) -> bool:
    return all(_HARMLESS_LINE.fullmatch(line.strip()) for line in text.split("\n") if line.strip())
