"""The pictures that open the rule sheet: setting up, and an example turn."""

from msgspec.structs import replace

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.layout.elements import Canvas, Element, Grow, row
from printkit.layout.painter import Painter
from printkit.sheets.page import numbered_steps
from printkit.sheets.rule_sheet import worked_turn
from printkit.variants.tactics.example_scenes import Scene, ScenePiece, scene_picture
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.range_outlines import ZoneRange

# The example turn keeps to straight lines, so that it holds with or without diagonal steps.
_COLUMNS, _ROWS = 8, 5
_YOU, _FOE = ScenePiece((2, 2), 0), ScenePiece((7, 1), 1)
_ARMODON, _GUARD = ScenePiece((4, 1), 0, "A"), ScenePiece((6, 3), 1, "G")
_BEARS = ScenePiece((2, 4), 0, "B")
# Enough Forests to pay for the Bears and the spell.
_FORESTS = tuple(ScenePiece(square, 0, terrain="G") for square in ((0, 2), (1, 2), (2, 1), (2, 3), (3, 2)))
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
        replace(stage, zones=((ZoneRange("move", 2), _YOU.square),)),
        replace(stage, zones=((ZoneRange("spell", 3), _YOU.square),)),
        replace(stage, moves=((_ARMODON.square, _FOE.square, "move"),)),
        replace(stage, zones=((ZoneRange("intercept", 2), _GUARD.square),), moves=meeting, dots=(_MEETING,)),
    )
    return worked_turn((scene_picture(scene), *words) for scene, words in zip(scenes, _TURN, strict=True))


def _paint_table(painter: Painter, distance: Distance) -> None:
    """Paint one player's side of the table."""
    mat, near = painter.box.cut_top(painter.box.h * 0.5, 5)
    rows = 4
    columns = int(mat.w / (mat.h / rows))
    mine, theirs = (columns // 4, 2), (columns - 3, 1)
    scene = Scene(
        columns, rows, distance, (ScenePiece(mine, 0), ScenePiece(theirs, 1)), ((ZoneRange("move", 1), mine),)
    )
    painter.put(scene_picture(scene), mat.fitted(columns, rows))
    labels, things = near.cut_bottom(12)
    tray, cards, tracker, void = things.columns(4, 8)
    color = livery_color(0)
    for bay in tray.fitted(5, 3).grid(5, 3, 1.2):
        painter.rect(bay, f"{color}/wash", color, 0.5, 1)
    for card in cards.inset(0, 4).columns(3, 2):
        painter.rect(card.fitted(5, 7), "parchment/field", "ink", 0.7, 1.5)
    for panel, picture in ((tracker, "heart"), (void, "void")):
        painter.rect(panel.inset(2, 3), "paper", color, 1.4, 2)
        painter.put(icon(picture, color=color), panel.inset(9))
    for words, box in zip(("Tray", "Real cards", "Tracker", "Void"), labels.columns(4, 8), strict=True):
        painter.label(words, box, "caption")
