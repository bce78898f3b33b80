"""The rule sheet's pictures."""

from printkit.cards.card import CANT_BLOCK, Face
from printkit.layout.elements import Element, Grow, Table, TableColumn, column, row
from printkit.layout.page import Paper
from printkit.sheets.rule_sheet import captioned
from printkit.variants.tactics.counter_key import card_and_counter
from printkit.variants.tactics.example_scenes import Scene, ScenePiece, distance_picture, scene_picture
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import LAND_ZONE, steps_between
from printkit.variants.tactics.range_outlines import ZoneRange
from printkit.variants.tactics.same_square_combat import same_square
from printkit.variants.tactics.setup_figures import one_turn, setting_up

_BEARS, _ANGEL = Face("Grizzly Bears"), Face("Serra Angel", abilities=("flying",))
_FIGHTS = (
    (_BEARS, _ANGEL),
    (_ANGEL, _BEARS),
    (_ANGEL, Face("Dauthi Cutthroat", abilities=("shadow",))),
    (_ANGEL, Face("Ashenmoor Gouger", abilities=(CANT_BLOCK,))),
)
_ACROSS = 19


def figures(distance: Distance, life: int, paper: Paper, start: str) -> dict[str, Element]:
    """The rule sheet's pictures, by name.

    On narrow paper four are left empty, so that the rules stay on one sheet. The opening pictures show zones too.
    """
    pictures = {
        "counters": card_and_counter(),
        "range": _range(distance),
        "intercept": _intercept(distance),
        "lands": _lands(distance),
    }
    if paper.is_narrow:
        pictures = dict.fromkeys(pictures, column())
    return {"start": setting_up(distance, life, start), "turn": one_turn(distance), **pictures, "fights": _fights()}


def _range(distance: Distance) -> Element:
    zones = (Grow(distance_picture(2, zone, distance), 2) for zone in (ZoneRange("move", 1), ZoneRange("spell", 2)))
    picture = row(Grow(), *zones, Grow(), gap="loose")
    return captioned(picture, "The summon zone at the start, and a spell cast for two mana.")


def _intercept(distance: Distance) -> Element:
    start, end, blocker, toughness = (6, 0), (12, 0), (9, 2), 2
    path = ((across, 0) for across in range(start[0] + 1, end[0]))
    dots = tuple(at for at in path if steps_between(at[0] - blocker[0], at[1] - blocker[1], distance) <= toughness)
    actors = (ScenePiece(start, 0, "A"), ScenePiece(blocker, 1, "B"), ScenePiece(end, 1))
    scene = Scene(
        _ACROSS, 5, distance, actors, ((ZoneRange("intercept", toughness), blocker),), ((start, end, "move"),), dots
    )
    return captioned(scene_picture(scene), "A (power 6) runs at the avatar. B (toughness 2) may meet it on any dot.")


def _lands(distance: Distance) -> Element:
    lands = ((5, 1), (8, 1), (13, 1))
    actors = (
        *(ScenePiece(land, 1, terrain="B") for land in lands),
        ScenePiece((6, 1), 0, "1"),
        ScenePiece((11, 1), 0, "2"),
    )
    scene = Scene(_ACROSS, 3, distance, actors, tuple((ZoneRange("ability", LAND_ZONE), land) for land in lands))
    return captioned(scene_picture(scene), "Three Swamps. A swampwalker is safe at 1, and can be caught at 2.")


def _fights() -> Element:
    def named(face: Face) -> str:
        return face.name + "".join(f" ({ability})" for ability in face.abilities)

    columns = (
        TableColumn("Attacker", 1.1, style="small"),
        TableColumn("Ends on", 1.6, style="small"),
        TableColumn("Result", 0, style="label"),
    )
    return Table(columns, tuple((named(a), named(d), same_square(a, d)) for a, d in _FIGHTS), "striped")
