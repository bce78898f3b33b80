"""Traits from normalised rules text (see text_normalising.py). Only a card's own, unconditional abilities count."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.cards.card import (
    BASIC_LANDS,
    BLOCKS_ONLY_FLYERS,
    CANT_ATTACK,
    CANT_BLOCK,
    COLOR_NAMES,
    COLORS,
    UNBLOCKABLE,
    in_color_order,
)
from printkit.cards.text_normalising import without_grants

KEYWORDS = frozenset(
    {"flying", "reach", "shadow", "horsemanship", "fear", "intimidate", "skulk", "menace", "defender", "trample"}
    | {"haste", "vigilance", "first strike", "double strike", "deathtouch", "lifelink", "indestructible"}
    | {"hexproof", "flash", "devoid", "living metal"}
)

_STOP = r"(?:\.|$| and )"
_SELF = r"(?:^|\. )~ (?:[^.,:]* and )?"
_SENTENCES = {
    CANT_BLOCK: re.compile(rf"{_SELF}can't (?:attack or )?block(?:{_STOP}| or be blocked\.)"),
    CANT_ATTACK: re.compile(rf"{_SELF}can't attack(?: or block)?{_STOP}"),
    UNBLOCKABLE: re.compile(rf"{_SELF}(?:can't (?:block or )?be blocked|is unblockable){_STOP}"),
    BLOCKS_ONLY_FLYERS: re.compile(rf"{_SELF}can block only creatures with flying\."),
}
_CONDITION = re.compile(r":|—|\b(?:as long as|if|when|whenever|until|during|unless|this turn)\b")
_PROTECTED_FROM = (*COLOR_NAMES.values(), "creatures", "artifacts", "everything")
_WALK = re.compile(r"(?:(snow|legendary|nonbasic|artifact) )?(land|plains|island|swamp|mountain|forest|desert)walk")

_TRIGGERED_OR_ACTIVATED = re.compile(r"^(?:[\w' ]+ — )?(?:when|whenever|at the beginning)\b|^[^.•]*:")
_LATER_TRIGGER = re.compile(r"\bwhen (?:you do|you [^,.]* this way|[^,.]* this way)\b.*")
_NOT_A_TARGET = re.compile(r"\b(?:the|a|new|single|its|that|same|chosen|legal|illegal) target\b(?! creature| player)")

_COST_KEYWORDS = (
    "kicker|multikicker|convoke|delve|affinity|improvise|assist|emerge|evoke|flashback|madness|miracle|overload|"
    "buyback|entwine|escalate|spree|tiered|replicate|surge|spectacle|prowl|dash|blitz|bestow|awaken|cleave|foretell|"
    "plot|suspend|escape|disturb|morph|megamorph|disguise|mutate|prototype|offspring|squad|impending|warp|"
    r"freerunning|harmonize|mayhem|web-slinging|sneak|undaunted|strive|fuse|more than meets the eye|\w+ offering"
)
_VARIABLE_COST = re.compile(
    rf"(?:^|, )(?:{_COST_KEYWORDS})(?:$|,| ?—| \{{| \d| for )"
    r"|rather than pay ~'s mana cost|cast ~ [^.]*(?:without paying|by paying|rather than paying)"
    r"|~ costs [^.]*(?:less|more)|additional cost to cast ~, [^.]*(?:pay [^.]*\{|waterbend)"
    r"|cast ~ [^.]*if you pay \{",
    re.MULTILINE,
)


def abilities(lines: Sequence[str]) -> tuple[str, ...]:
    found = []
    for keyword in keywords(lines):
        if keyword in KEYWORDS:
            found.append(keyword)
        elif keyword.startswith("protection from "):
            everyone = re.search("all colors|each color$", keyword)
            qualities = COLOR_NAMES.values() if everyone else re.findall(r"from (\w+)(?:$| and)", keyword)
            found += [f"protection from {quality}" for quality in qualities if quality in _PROTECTED_FROM]
        elif keyword == "decayed":
            found.append(CANT_BLOCK)
    for sentence in static_sentences(lines):
        found += [name for name, pattern in _SENTENCES.items() if pattern.search(sentence)]
    return tuple(dict.fromkeys(found))


def static_sentences(lines: Sequence[str]) -> Iterator[str]:
    """Each line's first sentence, where it says what a creature can or cannot do and sets no condition."""
    for line in lines:
        if "can" in line or "unblockable" in line:
            # A flavour word is not a condition, and a later sentence's "if" does not bind the first.
            sentence = re.sub(r"^[\w' ]+ — (?=~ can't [\w ]+\.$)(?<!max speed — )(?<!solved — )", "", line)
            first = sentence.split(". ")[0]
            if not _CONDITION.search(first):
                yield first.rstrip(".") + "."


def landwalk(lines: Sequence[str]) -> tuple[str, ...]:
    """The kinds of land that the creature has landwalk for: "Swamp", "Snow Forest", "Nonbasic land"."""
    walks = (walk.groups("") for walk in map(_WALK.fullmatch, keywords(lines)) if walk)
    return tuple(f"{quality.title()} {land if land == 'land' else land.title()}".strip() for quality, land in walks)


def landhome(lines: Sequence[str]) -> str | None:
    text = "\n".join(lines)
    home = re.search(r"^~ can't attack unless defending player controls an? (\w+)\.", text, re.MULTILINE)
    if home and re.search(rf"^when you control no {home[1]}s?, sacrifice ", text, re.MULTILINE):
        return home[1].title()
    return None


def spell_targets(text: str) -> bool:
    """Whether an instant or sorcery itself targets, in any mode. Its cycling or channel ability does not count."""
    for line in without_grants(text).split("\n"):
        delayed = re.match(r"(?:when|whenever) [^,]*target", line)
        if delayed or not _TRIGGERED_OR_ACTIVATED.match(line):
            line = _NOT_A_TARGET.sub("", _LATER_TRIGGER.sub("", line))
            if re.search(r"\btarget\b|\b(?:support|earthbend) [\dx]|(?:among|of|to) [\w ,]*\btargets\b", line):
                return True
    return False


def manifests(text: str) -> bool:
    return bool(re.search(r"(?<!whenever you )\b(?:manifest|cloak)s? (?!counter)|onto the battlefield face down", text))


def cost_can_vary(text: str, cost: str) -> bool:
    return "/P" in cost or "{2/" in cost or bool(_VARIABLE_COST.search(without_grants(text)))


def colors_made(text: str, type_line: str) -> str:
    """The colours of mana that a land can make, by its land types and its own abilities."""
    made = {color for color, land in BASIC_LANDS.items() if land in type_line.split()}
    # A Saga land gains its abilities in quotes; other quoted abilities belong to other permanents.
    own = text if re.search(r'~ (?:gains|has|becomes [^.]*with) "', text) else without_grants(text)
    for clause in re.findall(r"\badds? ([^.]*)", own):
        if re.search(r"any (?:one |of the exiled card's )?(?:color|type)|combination of colors|chosen color", clause):
            return COLORS
        if re.search(r"(?:that|different|those|each|circled) colors?", clause):
            return COLORS
        made.update(color.upper() for color in re.findall(r"\{([wubrg])\}", clause))
    return in_color_order(made)


def makes_several(text: str) -> bool:
    """Whether one of a land's abilities adds more than one mana."""
    several = r"\badds? (?:an additional )?(?:\{\w\}\{|two|three|four|six|x |an amount|that much|[^.]* for each)"
    return bool(re.search(several, without_grants(text)))


def fleeting(text: str, type_line: str) -> bool:
    """Whether a land must leave play sooner or later, or takes another land's place."""
    own = without_grants(text)
    unasked = r"(?:^|\. |, )(?:sacrifice (?:~|it|an?|two)\b|return (?:~|it|an? [\w\- ]*land)[^.]* owner's hand)[^:\n]*$"
    effects = (line.rpartition(": ")[2].replace("~", "it") for line in own.split("\n"))
    free_mana = any(
        re.match(r"(?![^:]*sacrifice ~)[^:]*: add [^.]*(?:\{[wubrg]\}|color)", line) for line in own.split("\n")
    )
    spent = bool(re.search(r"sacrifice ~[^:]*: add", own)) and not free_mana
    return "Saga" in type_line or spent or any(re.search(unasked, effect) for effect in effects)


def keywords(lines: Iterable[str]) -> list[str]:
    """The items of keyword lines, which are lists and not sentences."""
    lists = (re.sub(r",? ?\bward—.*|^(?!max speed|solved)[\w' \-]+ — (?=[\w ,]+$)", "", line) for line in lines)
    items = (re.split("[,;](?! and| from)", line) for line in lists if not re.search("[.:—•]", line))
    return [word.strip() for words in items for word in words]
