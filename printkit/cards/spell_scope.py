"""What an instant or sorcery affects, from its normalised rules text (see text_normalising.py)."""

import re

from printkit.cards import text_normalising, traits
from printkit.cards.card import Scope

# Lines that say how the spell is cast or paid for, or that work from another zone.
_NOT_THE_EFFECT = re.compile(
    r"^(?:as an additional cost|cast ~ only|~ costs|~ can't be (?:countered|copied)|you may cast ~|you can't cast ~"
    r"|spend only|(?:if [^.]*, )?you may [^.]* rather than pay|(?:if|as long as) [^.]*, (?:~ costs|you may cast ~)"
    r"|(?:when|whenever|at the beginning)\b[^.]*(?:cycle ~|~ is|from your graveyard|cast ~)|~ has flash"
    r"|(?:flashback|kicker|buyback|escape|entwine|splice|madness|escalate|affinity|\w*cycling)\b|[^.•]*: )"
)
# Words that only count or test things, and change none.
_LOOKS_ONLY = re.compile(
    r"\bwhere [xy] is [^.]*|\bequal to .*?(?=, then| and you| and draw|\.|$)|\bfor each [^.,]*|\bif (?!you do)[^.,]*"
    r"|\bas long as [^.,]*|\bwhen(?:ever)? [^.,]*|\bat the beginning of [^.,]*|\bthat (?:each )?shares? [^.,]*"
    r"|\bwith (?:the same name|mana value|total) [^.,]*"
)
_KINDS = r"(?:creature|artifact|enchantment|land|permanent|planeswalker|battle|equipment|aura|vehicle)s?"
# Cards in hidden zones, new tokens and the caster's own spells are not things on the mat.
_OWN_THINGS = re.compile(
    r"\bcreates? [^.]*?\btokens?\b(?! that(?:'s a copy| are copies) of (?!it\b|th(?:at|ose) cards?))"
    r"(?: with [^.,]*)?"
    r"(?:(?:,|,? and|,? or) [^.]*?\btokens?\b)*"
    rf"|\b{_KINDS}(?:,? (?:and/or |or |and )?(?:an? )?\w+)?(?:,? (?:and/or |or |and )(?:an? )?\w+)?"
    r" (?:cards?|spells?|types?)\b"
    r"|\b(?:additional|play|play up to \w+ additional) lands?\b|\b(?:that|those|the) tokens?\b[^.]*"
    r"|\b(?:sacrifice|exile|untap) (?:it|them|that (?:creature|land)|those (?:creatures|lands))\b"
    r"|\b(?:that|those) (?:creatures?|lands?|permanents?)\b|\bdeals? \w+ damage to you\b"
    r"|\breturn (?:~|it) to its owner's hand|\bdamage that would be dealt to you(?! and)\b"
    r"|\ban opponent (?:separates|chooses) (?:those cards|them|\w+ of (?:those|the|them)|one pile|a pile)"
)
_ON_THE_MAT = re.compile(
    rf"\b(?:{_KINDS}|players?|opponents?|tokens?|damage|controllers?|owners?|attack\w*|block\w*|destroy|sacrifices?"
    r"|proliferate|populate|bolster|untap|tap|counter all|you control|vot\w+|clash|fateseal|blight|time travel"
    r"|all graveyards|a graveyard|each graveyard|all \w+s get|their|gift an?)\b"
)
_OWN_DOINGS = re.compile(
    r"\b(?:draws?|scry|surveil|search|your (?:library|hand|graveyard|life total)|life|add|creates?|investigate|amass"
    r"|incubate|manifest|cloak|mill|discard|discover|learn|seek|conjure|draft|extra turn|outside the game|you get"
    r"|venture|(?:you|you may) (?:next )?(?:cast|play)|next [\w ]*spell|to you|you (?:win|can't lose)|ring tempts)\b"
)


def scope(text: str) -> Scope | None:
    """Whether the spell targets, affects an area, or affects only its caster. None if the text is too odd to tell."""
    if traits.spell_targets(text):
        return "targeted"
    lines = (text_normalising.without_ability_word(line) for line in text_normalising.without_grants(text).split("\n"))
    effect = "\n".join(line for line in lines if not _NOT_THE_EFFECT.match(line))
    if _ON_THE_MAT.search(_OWN_THINGS.sub("", _LOOKS_ONLY.sub("", effect))):
        return "area"
    if _OWN_DOINGS.search(effect):
        return "self"
    # "Whenever a creature attacks this turn, it gains…" names what it touches only in its condition.
    return "area" if _ON_THE_MAT.search(effect) else None
