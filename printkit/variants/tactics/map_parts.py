"""All that a game takes from its map: parts, facts, and what the rule sheet says."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Struct, structs

from printkit.common.remedies import set_key
from printkit.common.report import Problem, counted, listed
from printkit.kit.lengths import describe, describe_size
from printkit.layout.elements import Element, Sized
from printkit.sheets.board import board_part
from printkit.sheets.part import Part, paper_of
from printkit.sheets.rule_text import RuleText, filled
from printkit.variants.setup import SavedState, Setup
from printkit.variants.tactics.kit import TacticsKit
from printkit.variants.tactics.map_choice import named_map, squares_of, table_decides
from printkit.variants.tactics.mat.background import background
from printkit.variants.tactics.mat.battlefield import Battlefield, tiling
from printkit.variants.tactics.mat.face import mat_face
from printkit.variants.tactics.mat.key import map_key
from printkit.variants.tactics.mat.planning_map import planning_map_part
from printkit.variants.tactics.mat.table_fit import AREA_FOR_CARDS, AREA_WITH_TRAY, kitchen_tip, on_table, spare_room
from printkit.variants.tactics.mat.terrain_tiles import terrain_tile_parts
from printkit.variants.tactics.rules.squares import BLOCKED, OFF, TERRAINS, Squares, coordinates, has_any, starts_of
from printkit.variants.tactics.rules.start_roll import start_dice
from printkit.variants.tactics.rules.walkable_areas import walkable_areas


class MapParts(Struct, frozen=True):
    """What the map adds to a game: its parts, facts, tips and saved state, and material for the rule sheet."""

    parts: Sequence[Part]
    facts: Mapping[str, object]
    tips: Sequence[Problem]
    saved_state: SavedState
    # The rest are for the rule sheet. `start` is the phrase that says where to stand an avatar.
    start: str
    values: Mapping[str, object]
    figures: Mapping[str, Element]


def map_parts(setup: Setup[TacticsKit]) -> MapParts:
    kit, mat, players = setup.kit, setup.kit.map, len(setup.seats)
    squares, saved_state = squares_of(kit, setup.saved_state, setup.discarded)
    name = named_map(mat.name).title if mat.name else ""
    field = on_table(Battlefield(squares, float(mat.square), title=mat.title or name or "Tactics"), kit, players)
    if mat.background:
        with setup.report.collecting():
            picture = background(mat.background, (field.grid.w, field.grid.h), kit.print.ink, setup.files, setup.report)
            field = structs.replace(field, background=picture)
    _check_room(field, setup)
    grid, unframed = (field.side, field.frame, field.reach()), partial(tiling, structs.replace(field, frame=0), kit)
    mat_part = board_part("mat", "Mat", field.size, lambda context: mat_face(field), *grid, unframed=unframed)
    parts = [
        structs.replace(mat_part, shared=True),
        planning_map_part(squares, name, setup.seats),
    ]
    facts = {"squares": list(squares), "board": dict(zip(("width", "height"), field.size, strict=True))}
    tips = kitchen_tip(field, kit, players)
    if kit.table:
        tips.append(Problem(f"The mat has {describe(field.side)} squares, and is {describe_size(*field.size)}."))
        if (
            spare_room(squares, field.side, kit.table, players)
            >= 0
            > spare_room(squares, field.side, kit.table, players, AREA_WITH_TRAY)
        ):
            tips.append(Problem("It leaves room for each player's cards. Their trays need another surface."))
    values = _rule_values(squares, players)
    return MapParts(parts, facts, tips, saved_state, _start(values), values, {"terrain": map_key(squares) or Sized()})


def loose_terrain(kit: TacticsKit, text: RuleText, values: Mapping[str, object]) -> list[Part]:
    """The loose terrain tiles. They have their own rules card, since a bare mat's rule sheet has no terrain rules."""
    rules = [rule for section in text.sections for rule in section.rules if rule.when in ("terrain", "blocked")]
    words = [f"{rule.no} {filled(rule.text, values)}".strip() for rule in rules]
    return [
        structs.replace(part, shared=True) for part in terrain_tile_parts(float(kit.map.square), paper_of(kit), words)
    ]


def _check_room(field: Battlefield, setup: Setup[TacticsKit]) -> None:
    kit, file, players = setup.kit, setup.file, len(setup.seats)
    if kit.map.layout is not None and (room := len(next(iter(walkable_areas(field.squares)), ()))) < players:
        message = f"The map has room for {counted(room, 'avatar')}, and there are {players} players. Open more squares."
        file.problem(("map", "layout"), message)
    if kit.table and not table_decides(file) and spare_room(field.squares, field.side, kit.table, players) < 0:
        cause = (
            f"With {describe(field.side)} squares the mat does not fit the table, if each of {players} players is to "
            f"have {describe(AREA_FOR_CARDS.depth)} for cards."
        )
        setup.report.note(cause, remedies=[set_key("Leave {} out, and they are fitted.", "map.square", None)])


def _start(values: Mapping[str, object]) -> str:
    roll = f"roll {values['dice']}, for column and row."
    if not values["starts"]:
        return f"by lot: {roll}"
    return "on the star with your seat’s number." + (f" With none, {roll}" if values["roll"] else "")


def _rule_values(squares: Squares, players: int) -> dict[str, object]:
    starts = {seat: coordinates(squares, spot) for seat, spot in starts_of(squares).items() if seat <= players}
    faults = {"blocked": has_any(squares, BLOCKED), "walled off": len(walkable_areas(squares)) > 1}
    return {
        "dice": start_dice(len(squares[0]), len(squares)),
        "unfit": "".join(f"{fault}, " for fault, is_possible in faults.items() if is_possible),
        "roll": len(starts) < players,
        "starts": listed(f"seat {seat} at {square}" for seat, square in starts.items()),
        "features": has_any(squares, TERRAINS + BLOCKED),
        "terrain": has_any(squares, TERRAINS),
        "blocked": has_any(squares, BLOCKED),
        "outline": has_any(squares, OFF),
    }
