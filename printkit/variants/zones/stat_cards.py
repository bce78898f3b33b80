"""What a Zones stat card says about a card. Rules that hold for every card are on the player aid and the backs."""

import re
from collections.abc import Iterator

from printkit.cards.card import BLOCKS_ONLY_FLYERS, CANT_BLOCK, UNREAD, Card, Face, Form
from printkit.cards.power_toughness import form_title, leading_form, lives_on_counters, other_forms, size_is_unknown
from printkit.common.report import listed
from printkit.sheets.face_view import FaceView, Reminder, Stat
from printkit.sheets.stat_card_parts import CardStyle
from printkit.variants.zones.card_diagram import diagram
from printkit.variants.zones.kit import ZonesKit
from printkit.variants.zones.rules import REACH, STRONGHOLD_TOUGHNESS

_HOME, _MOVE = "Stronghold", "Move"
EVERY_CARD = (
    Stat(
        "Lands",
        "go where you have fewest. Ties: Stronghold, left, right, Heartlands. A zone with no land holds no permanent.",
        "land",
    ),
    Stat("Cast", "in a zone that you control, or from one if the spell has targets.", "spell", "spell"),
    Stat("Reach", f"is {REACH} zones. The legend rule reaches everywhere.", "ability", "ability"),
    Stat(_MOVE, "a creature one zone in each main phase, unless it is summoning sick.", "move", "move"),
    Stat("Attack", "its own or a connected zone. Creatures there must block.", "swords"),
    Stat(_HOME, f"gives friendly creatures +{STRONGHOLD_TOUGHNESS} toughness.", "tower", "intercept"),
)
_DEFENDER = Reminder("Defender.", "Cannot move. Hostile creatures cannot pass it without evasion that it lacks.")
_TRAMPLE = Reminder("Trample.", "May attack one zone further, and end combat in either.")
_LANDWALK = Reminder("Landwalk.", "In a zone with such a land, it cannot be blocked and need not block.")
_EVASION = Reminder("Flying and other evasion.", "Need not block an attacker that cannot match this evasion.")
KEYWORDS = (_TRAMPLE, _DEFENDER, _LANDWALK, _EVASION)


def card_style(kit: ZonesKit) -> CardStyle:
    return CardStyle(describe, EVERY_CARD, is_plain=is_plain)


def is_plain(card: Card) -> bool:
    """Whether a stat card would say no more than the card itself and the aid do."""
    return not any(face.missing or describe(card, face).reminders for face in card.faces)


def stronghold_toughness(printed: str) -> str:
    """A printed toughness with the Stronghold's bonus added: 1+* becomes 3+*."""
    if re.fullmatch(r"-?[0-9]{1,9}", printed):
        return str(int(printed) + STRONGHOLD_TOUGHNESS)
    if formula := re.fullmatch(r"([0-9]{1,9})([+-](?:\*|2?X))", printed.replace("*+1", "1+*")):
        return f"{int(formula[1]) + STRONGHOLD_TOUGHNESS}{formula[2]}"
    return f"{STRONGHOLD_TOUGHNESS}+{printed}"


def describe(card: Card, face: Face) -> FaceView:
    if face.missing:
        return FaceView((_in_stronghold(""),) if not face.could_be or "Creature" in face.could_be else ())
    stats = []
    if face.toughness is not None and (face.is_a("Creature") or leading_form(face)):
        stats.append(_in_stronghold("" if size_is_unknown(face) else _at_home(leading_form(face) or face)))
        if face.has("defender"):
            stats.append(Stat(_MOVE, "0", "move", "move"))
    special = (*_sizes(face), *_special(face))
    remarks = tuple(reminder.lead.rstrip(".,:").lower() for reminder in special)
    return FaceView(tuple(stats), special, remarks, diagram(face))


def _in_stronghold(size: str) -> Stat:
    return Stat(_HOME, size, "tower", "intercept", write_in=not size)


def _at_home(body: Face | Form) -> str:
    """A creature's power and toughness in a friendly Stronghold, or "" where its text does not give them."""
    if body.toughness is None or UNREAD in (body.power, body.toughness):
        return ""
    return f"{body.power}/{stronghold_toughness(body.toughness)}"


def _sizes(face: Face) -> Iterator[Reminder]:
    if leading := leading_form(face):
        when = "It has these numbers" + ("." if face.is_a("Creature") else " only while it is a creature.")
        yield Reminder(f"{form_title(leading)}.", when)
    for form in other_forms(face):
        if form.scope == "area":
            yield Reminder(f"{form_title(form)}:", "untargeted, so cast it in a zone that you control.")
        elif form.scope:
            yield Reminder(f"{form_title(form)}:", "targeted, so cast it from a zone that you control.")
        else:
            gained = [trait for trait in form.evasion if trait not in face.evasion]
            size = f"{_at_home(form) or '____'} in a Stronghold"
            yield Reminder(f"{form_title(form)}:", f"{', '.join((size, *gained))}.")
    home = f"+{STRONGHOLD_TOUGHNESS} toughness in a Stronghold"
    if face.varies == "copy":
        yield Reminder("As a copy,", f"it takes the numbers of what it copies. A creature has {home}.")
    elif face.varies == "game":
        yield Reminder("Depends on the game.", f"Use its numbers as they are now, with {home}.")
    elif lives_on_counters(face):
        yield Reminder("Counters set its numbers.", f"It has {home}.")


def _special(face: Face) -> Iterator[Reminder]:
    if face.has(CANT_BLOCK):
        yield Reminder("Can’t block.", "It stays out, even when its zone is attacked.")
    if face.has(BLOCKS_ONLY_FLYERS):
        yield Reminder("Blocks only flyers.", "Other attackers do not make it block.")
    if face.has("defender"):
        yield _DEFENDER
    if face.has("trample"):
        yield _TRAMPLE
    if face.landwalk:
        yield Reminder(f"Landwalk: {listed(face.landwalk)}.", _LANDWALK.text)
    if evasion := [trait for trait in face.evasion if not trait.endswith("walk")]:
        yield Reminder(f"{listed(evasion).capitalize()}.", _EVASION.text)
