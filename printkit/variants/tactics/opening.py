"""How the rule sheet opens: setting up, and one turn, in pictures."""

from msgspec.structs import replace

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas, Element, Grow, row
from printkit.sheets.page import numbered_steps
from printkit.sheets.rule_sheet import worked_turn
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.scenes import Actor, Scene, staged
from printkit.variants.tactics.zone_diagram import Reach

# The worked turn keeps to straight lines, so that it holds with or without diagonal steps.
_COLUMNS, _ROWS = 8, 5
_YOU, _FOE = Actor((2, 2), 0), Actor((7, 1), 1)
_ARMODON, _GUARD = Actor((4, 1), 0, "A"), Actor((6, 3), 1, "G")
_BEARS = Actor((2, 4), 0, "B")
# Enough to pay for the Bears and the spell.
_FORESTS = tuple(Actor(square, 0, terrain="G") for square in ((0, 2), (1, 2), (2, 1), (2, 3), (3, 2)))
_MEETING = (6, 1)
_TURN = (
    ("Summon", "As you untap, give up a card to the void: your zone grows to 2. A land and Bears (B) arrive in it."),
    ("Cast", "A spell that costs 3 reaches 3 from your avatar. It could help your Armodon (A), but cannot touch G."),
    ("Attack", "A has power 3, so it moves 3: just enough. If nothing stops it, the avatar on that square takes 3."),
    ("Intercept", "G has toughness 2, and the path comes within 2. They fight on the dot. A survivor stays there."),
)
_TABLE_HEIGHT = 96.0


def setting_up(distance: Distance, life: int, start: str) -> Element:
    steps = (
        ("Lay out the mat,", "and sort your counters beside it, on your tray if you have one."),
        ("Put coins", f"on {life} life, and on 1 for your summon zone."),
        ("Stand your avatar", start),
        (
            "Play Magic as usual:",
            "shuffle, draw seven and choose who goes first. To hurt a player, march attackers onto their avatar.",
        ),
    )
    picture = Canvas(_paint_table, (distance,), height=_TABLE_HEIGHT)
    return row(Grow(numbered_steps(steps)), Grow(picture), gap="wide", valign="middle")


def one_turn(distance: Distance) -> Element:
    stage = Scene(_COLUMNS, _ROWS, distance, (_YOU, _FOE, _ARMODON, _GUARD, *_FORESTS, _BEARS))
    meeting = ((_ARMODON.square, _MEETING, "move"), (_GUARD.square, _MEETING, "intercept"))
    scenes = (
        replace(stage, zones=((Reach("move", 2), _YOU.square),)),
        replace(stage, zones=((Reach("spell", 3), _YOU.square),)),
        replace(stage, moves=((_ARMODON.square, _FOE.square, "move"),)),
        replace(stage, zones=((Reach("intercept", 2), _GUARD.square),), moves=meeting, dots=(_MEETING,)),
    )
    return worked_turn((staged(scene), *words) for scene, words in zip(scenes, _TURN, strict=True))


def _paint_table(easel: Easel, distance: Distance) -> None:
    """One player's side of the table."""
    mat, near = easel.box.cut_top(easel.box.h * 0.5, 5)
    rows = 4
    columns = int(mat.w / (mat.h / rows))
    mine, theirs = (columns // 4, 2), (columns - 3, 1)
    scene = Scene(columns, rows, distance, (Actor(mine, 0), Actor(theirs, 1)), ((Reach("move", 1), mine),))
    easel.put(staged(scene), mat.fitted(columns, rows))
    labels, things = near.cut_bottom(12)
    tray, cards, tracker, void = things.columns(4, 8)
    color = livery_color(0)
    for bay in tray.fitted(5, 3).grid(5, 3, 1.2):
        easel.rect(bay, f"{color}/wash", color, 0.5, 1)
    for card in cards.inset(0, 4).columns(3, 2):
        easel.rect(card.fitted(5, 7), "parchment/field", "ink", 0.7, 1.5)
    for panel, picture in ((tracker, "heart"), (void, "void")):
        easel.rect(panel.inset(2, 3), "paper", color, 1.4, 2)
        easel.put(icon(picture, color=color), panel.inset(9))
    for words, box in zip(("Tray", "Real cards", "Tracker", "Void"), labels.columns(4, 8), strict=True):
        easel.label(words, box, "caption")
