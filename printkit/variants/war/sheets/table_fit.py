"""The size of the map: the kit's own, or one that suits the table and the paper."""

from printkit.common.report import PrintkitError
from printkit.kit.lengths import INCH, MM, TableSize, describe
from printkit.layout.tiles import snug_scale
from printkit.sheets.part import paper_of
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.sheets.map_geometry import DECK_SIDE, USUAL_SIDE, MapSize

# The width left clear along each edge of the table, for a Spellbook and a hand.
_ELBOW_ROOM = 100 * MM
_SMALLEST_SIDE, _LARGEST_SIDE, _STEP = 1.5 * INCH, 8 * INCH, INCH / 8
_LEAST_SEA, _LEAST_FOOT = 30.0, 68.0
# No rule fixes the sea's width, so this share of it may be given up to save a row of sheets.
_SPARE_SEA = 0.3


def map_size_for(setup: Setup[WarKit], columns: int, rows: int) -> MapSize:
    kit = setup.kit
    chart = _chart(columns, rows, kit.map.square or USUAL_SIDE)
    if kit.table:
        chart = _on_table(setup, kit.table, columns, rows)
    (width, height), spare = chart.size, max(0, min(chart.sea * _SPARE_SEA, chart.sea - _LEAST_SEA))
    least = 1 - 2 * spare / max(width, height)
    scale = snug_scale(width, height, paper_of(kit), kit.print.overlap, least)
    return MapSize(columns, rows, chart.side, chart.sea - max(width, height) * (1 - scale) / 2, chart.foot)


def _chart(columns: int, rows: int, side: float, water: float = 1) -> MapSize:
    """The board's size with regions `side` wide. `water` is the share of the usual sea and foot that it keeps."""
    foot = side * min(0.26 + 0.025 * columns, 0.6)
    return MapSize(columns, rows, float(side), max(_LEAST_SEA, side * 0.42 * water), max(_LEAST_FOOT, foot * water))


def _on_table(setup: Setup[WarKit], table: TableSize, columns: int, rows: int) -> MapSize:
    """The largest board that fits the table. The sea is narrowed before regions are made too small for decks."""
    square, where = setup.kit.map.square, (setup.file.path, setup.file.line(("table",)))
    sides = [square] if square else [step * _STEP for step in range(round(_LARGEST_SIDE / _STEP), 0, -1)]
    for side in (side for side in sides if side >= _SMALLEST_SIDE):
        waters = (1, 0.75, 0.5, 0.25, 0) if square or side in (DECK_SIDE, _SMALLEST_SIDE) else (1,)
        for chart in (_chart(columns, rows, side, water) for water in waters):
            if _fits(chart, table):
                if side < DECK_SIDE:
                    message = (
                        f"Decks cannot fit on this map: the table leaves {describe(side)} for a region, and a deck "
                        f'needs {describe(DECK_SIDE)}. Keep the decks in a box, with labels.stock = "bands". '
                        f"Or use {_remedy(columns, rows, DECK_SIDE, table)}."
                    )
                    setup.report.note(message, *where)
                return chart
    if square:
        message = f"With map.square = {describe(square)}, the map does not fit the table with room for hands. "
        setup.report.note(f"{message}Leave map.square out, or use {_remedy(columns, rows, square, table)}.", *where)
        return _chart(columns, rows, square)
    raise PrintkitError(
        f"A map of {columns} × {rows} regions cannot fit this table, even with its decks kept in a box. "
        f"Use {_remedy(columns, rows, _SMALLEST_SIDE, table)}.",
        *where,
    )


def _needs(chart: MapSize) -> list[float]:
    return sorted(side + 2 * _ELBOW_ROOM for side in chart.size)


def _fits(chart: MapSize, table: TableSize) -> bool:
    return all(need <= has for need, has in zip(_needs(chart), table, strict=True))


def _remedy(columns: int, rows: int, side: float, table: TableSize) -> str:
    short, long = (-(-need // (10 * MM)) for need in _needs(_chart(columns, rows, side, 0)))
    smaller = [(across, down) for across in range(1, columns + 1) for down in range(1, rows + 1) if across * down > 1]
    fitting = [size for size in smaller if _fits(_chart(*size, side, 0), table)]
    remedy = f"a table of {short:.0f} × {long:.0f} cm"
    if not fitting:
        return remedy
    return "{}, or a map of {} columns and {} rows".format(remedy, *max(fitting, key=lambda size: size[0] * size[1]))
