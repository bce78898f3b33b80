"""What a heading, a category or a set's name says about the cards under it."""

import re
from typing import Literal, get_args

from printkit.decks.entries import Section

# Where a line belongs: in a section of the deck, or among tokens, other things that are not played, or notes.
Place = Section | Literal["tokens", "extras", "notes"]

SECTIONS: tuple[Section, ...] = get_args(Section)
TOKENS_LEFT_OUT = "tokens are not cards for a deck"
EXTRAS_LEFT_OUT = "that is outside the deck and its sideboard"

_PLACES: dict[Place, str] = {
    "main": "main|maindeck|mainboard|md|deck|decklist|library|mazo|mazzo|baralho|デッキ|メイン(?:デッキ|ボード)?|덱"
    "|колода|套牌|主牌",
    "commander": "commanders?|commandzone|cmdr?|cm|general|oathbreaker|signaturespells?|kommandeur|commandant"
    "|comandante|統率者|사령관|커맨더|командир|指挥官|指揮官",
    "companion": "companions?|gefährte|compagnon|compañero|compagno|companheiro|相棒|단짝|спутник|行侣|行侶",
    "sideboard": "side|sideboard|sidedeck|sb|outside|outsidethegame|wishboard|réserve|banquillo|reserva"
    "|サイド(?:ボード)?|사이드보드|сайдборд|дополнительнаяколода|备牌|備牌",
    "maybeboard": "maybe|maybeboard|considering|acquireboard|acquire|wishlist|scratchpad",
    "tokens": "tokens?(?:and)?(?:extras|emblems|needed|used|made)?|emblems?|トークン|jetons|fichas|spielsteine",
    "extras": "displaycommanders?|extras",
    "notes": "notes?|primer|description|strategy|changelog|howtoplay|comments?|about|tips",
}
_PLACE = re.compile("|".join(f"(?P<{place}>{words})" for place, words in _PLACES.items()))
_TYPES = (
    r"other|non|basic|and|total|cards?|creatures?|(?:non)?lands?|instants?|sorc(?:ery|eries)?|artifacts?|enchantments?"
    r"|planeswalkers?|battles?|spells?|permanents?|equipment|auras?|vehicles?|kreaturen|länder|créatures|terrains"
    r"|criaturas|tierras|クリーチャー|土地|呪文"
)
_ROLES = (
    r"mana(?:base)?|base|rocks?|dorks?|ramp|removal|draw|advantage|interaction|board|wipes?|wraths?|sweepers?|tutors?"
    r"|win|wincons?|cons?|conditions?|finishers?|protection|utility|recursion|counterspells|counters|combos?|synergy"
    r"|threats?|misc|white|blue|black|red|green|gold|multicolou?r(?:ed)?|colou?rless|drops?|cmc|mv"
)
_CATEGORY = re.compile(rf"(?:(?:{_TYPES}|{_ROLES})\b ?)+")
# Token sets have the code of their set after a "t". No other code of four characters begins with one.
_TOKEN_SET = re.compile(r"t(?!mnt|est)[a-z0-9]{3}|.* tokens|extras: .*", re.IGNORECASE)


def place_named(label: str) -> Place | None:
    """The place that a label names: "SIDEBOARD:", "Sideboard (15 cards)", "[Main]"."""
    found = _PLACE.fullmatch(re.sub(r"[\W\d_]+|\bcards?\b", "", label.casefold()))
    return next((place for place in _PLACES if found[place]), None) if found else None


def section_named(label: str) -> Section | None:
    place = place_named(label)
    return next((section for section in SECTIONS if section == place), None)


def is_category(label: str) -> bool:
    """Whether the label is a type or a role that decks are sorted by: "Creatures (24)", "Board wipes"."""
    return len(label) < 80 and bool(_CATEGORY.fullmatch(" ".join(re.findall(r"[^\W\d_]+", label.casefold()))))


def is_token_set(edition: str) -> bool:
    return bool(_TOKEN_SET.fullmatch(edition))
