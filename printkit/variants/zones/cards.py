"""What changes for a card in Zones."""

import re
from collections.abc import Iterator

from printkit.art.icons import icon
from printkit.cards.bodies import form_title, leading_form, lives_on_counters, other_forms, size_is_unknown
from printkit.cards.card import UNREAD, Card, Face, Form
from printkit.cards.traits import BLOCKS_ONLY_FLYERS, CANT_BLOCK
from printkit.drawing.box import Box
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas, Grow, Panel, Text, column
from printkit.report import listed
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.face import FaceView, Reminder, Stat
from printkit.variants.zones.board import ICONS
from printkit.variants.zones.kit import ZonesKit
from printkit.variants.zones.rules import HEARTLANDS, REACH, STRONGHOLD_TOUGHNESS, Realm, Zone

_HOME, _MOVE, _REACH = "Stronghold", "Move", "Reach"
_REFERENCE = (
    Stat(_HOME, f"gives friendly creatures +{STRONGHOLD_TOUGHNESS} toughness.", "tower", "intercept"),
    Stat(_MOVE, "one zone in each main phase, unless summoning sick.", "move", "move"),
    Stat(_REACH, f"is {REACH} zones. The legend rule reaches everywhere.", "ability", "ability"),
    Stat("Attack", "its own or a connected zone. Creatures there must block.", "swords"),
    Stat("Lands", "go in order: Stronghold, left, right, Heartlands.", "land"),
)
_ROAD_HEIGHT = 46.0
# The nearest way from one Stronghold to the next, and the Heartlands.
_ROAD = {
    Zone("S", 0): "Yours",
    Zone("L", 0): "Border",
    HEARTLANDS: "Heart",
    Zone("R", 1): "Border",
    Zone("S", 1): "Theirs",
}


def card_style(kit: ZonesKit) -> CardStyle:
    return CardStyle(describe, _REFERENCE)


def stronghold_toughness(printed: str) -> str:
    """1+* becomes 3+*."""
    if re.fullmatch(r"-?[0-9]{1,9}", printed):
        return str(int(printed) + STRONGHOLD_TOUGHNESS)
    if formula := re.fullmatch(r"([0-9]{1,9})([+-](?:\*|2?X))", printed.replace("*+1", "1+*")):
        return f"{int(formula[1]) + STRONGHOLD_TOUGHNESS}{formula[2]}"
    return f"{STRONGHOLD_TOUGHNESS}+{printed}"


def describe(card: Card, face: Face) -> FaceView:
    reach = Stat(_REACH, str(REACH), "ability", "ability")
    if face.missing:
        blanks = (Stat(stat.label, "", stat.icon, stat.color, write_in=True) for stat in _REFERENCE[:2])
        return FaceView((*blanks, reach) if not face.could_be or "Creature" in face.could_be else (reach,))
    stats = [reach]
    if face.toughness is not None and (face.is_a("Creature") or leading_form(face)):
        size = "" if size_is_unknown(face) else _at_home(leading_form(face) or face)
        stats[:0] = [
            Stat(_HOME, size, "tower", "intercept", write_in=not size),
            Stat(_MOVE, "0" if face.has("defender") else "1", "move", "move"),
        ]
    special = [*_sizes(face), *_special(face)]
    reminders = special if len(card.faces) > 1 else [*special, *_usual(face)]
    remarks = tuple(reminder.lead.rstrip(".,:").lower() for reminder in special)
    return FaceView(tuple(stats), tuple(reminders), remarks, Canvas(_paint_road, height=_ROAD_HEIGHT, repeats=True))


def _at_home(body: Face | Form) -> str:
    """Its size in a friendly Stronghold. Empty where the text does not give it."""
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
        yield Reminder("Can’t block.", "An attack on its zone does not make it.")
    if face.has(BLOCKS_ONLY_FLYERS):
        yield Reminder("Blocks only flyers.", "Other attackers do not make it block.")
    if face.has("defender"):
        yield Reminder("Defender.", "Cannot move. Hostile creatures cannot pass it without evasion that it lacks.")
    if face.has("trample"):
        yield Reminder("Trample.", "May attack one zone further, and end combat in either.")
    if face.landwalk:
        yield Reminder(
            f"Landwalk: {listed(face.landwalk)}.", "In a zone with one, it cannot be blocked and need not block."
        )
    if evasion := [trait for trait in face.evasion if not trait.endswith("walk")]:
        yield Reminder(f"{listed(evasion).capitalize()}.", "Need not block an attacker that cannot match this evasion.")
    if face.is_a("Legendary") and face.is_permanent:
        yield Reminder("Legendary.", "The legend rule reaches every zone.")


def _usual(face: Face) -> Iterator[Reminder]:
    if face.is_a("Land"):
        yield Reminder("Place it", "next in order: Stronghold, left, right, Heartlands.")
    elif face.is_permanent:
        yield Reminder("Play it", "into a zone with a land.")
    elif face.is_spell:
        yield Reminder(
            "Targeted." if face.targeted else "Untargeted.",
            f"Cast it {'from' if face.targeted else 'in'} a zone that you control.",
        )
    if face.is_a("Creature") and not face.has("defender"):
        yield Reminder("Moves", "in each main phase. Attacks its own zone or a connected one.")


def road_reach() -> list[list[int]]:
    """For each of a player's places on the road, the places that it reaches."""
    realm = Realm([""] * 4)
    return [[at for at, zone in enumerate(_ROAD) if zone in realm.reach(start)] for start in list(_ROAD)[:3]]


def _paint_road(easel: Easel) -> None:
    """How far the card reaches from each of its player's zones."""
    bars, road = easel.box.cut_bottom(easel.box.h * 0.55, easel.space("tight"))
    cells = road.columns(len(_ROAD), easel.space("tight"))
    for (zone, name), cell in zip(_ROAD.items(), cells, strict=True):
        easel.put(
            Panel(column(Grow(icon(ICONS[zone.kind], color="muted")), Text(name, "note", align="center")), "chip"), cell
        )
    for start, (reached, row) in enumerate(zip(road_reach(), bars.rows(3, easel.space("hair")), strict=True)):
        first, last = cells[min(reached)], cells[max(reached)]
        easel.rect(Box(first.x, row.y, last.right - first.x, row.h), "ability/shade", "ability", 0.5, row.h)
        easel.circle((cells[start].cx, row.cy), row.h * 0.36, "ink")
