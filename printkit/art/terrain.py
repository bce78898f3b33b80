"""Each colour of Magic as land: fields, water, marsh, peaks and forest. Colourless is a waste of stones."""

from collections.abc import Callable
from random import Random

from printkit.art.colors import mana_color
from printkit.art.curves import smooth
from printkit.art.landscape_motifs import SIZE, VARIANTS, motif
from printkit.drawing.box import Box, Point
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

NAMES = {"W": "fields", "U": "water", "B": "marsh", "R": "peaks", "G": "forest", "C": "wastes"}
# Steps across and down between motifs, in their own widths. Trees and peaks crowd; reeds and waves lie apart.
_PITCH = {"W": (1.05, 0.95), "U": (1.4, 0.9), "B": (1.15, 0.95), "R": (0.95, 0.56), "G": (0.62, 0.62), "C": (1.5, 1.1)}
# The variant of a terrain's motif that is easiest to recognise, where that is not the first.
_EMBLEM = {"R": 1}


def scatter(
    painter: Painter,
    terrain: str,
    box: Box,
    size: float,
    random: Random,
    allowed: Callable[[Point], bool],
    density: float,
) -> None:
    """Scatters motifs `size` wide over `box`, the nearer in front, wherever `allowed` accepts a motif's middle."""
    across, down = (step * size / density**0.5 for step in _PITCH[terrain])
    area = box.inset(min(size * 0.5, box.w / 2), min(size * 0.48, box.h / 2))
    rows, columns = round(area.h / down) + 1, round(area.w / across) + 1
    places = []
    for row in range(rows):
        count = max(1, columns - row % 2)
        for column in range(count):
            x = area.cx + (column - (count - 1) / 2) * area.w / max(1, columns - 1) + random.uniform(-0.2, 0.2) * across
            y = area.cy + (row - (rows - 1) / 2) * area.h / max(1, rows - 1) + random.uniform(-0.18, 0.18) * down
            places.append((min(max(y, area.y), area.bottom), min(max(x, area.x), area.right)))
    weight = _weight(size)
    for y, x in sorted(places):
        variant, scale = random.randrange(VARIANTS), size / SIZE * random.uniform(0.84, 1)
        if allowed((x, y)):
            painter.stamp(motif(terrain, variant, mana_color(terrain), weight), (x, y + size * 0.42), scale)


def emblem(terrain: str, size: float | None = None) -> Canvas:
    """One large motif of a terrain, which can be recognised from across a table."""
    return Canvas(_paint_emblem, (terrain,), size, size, repeats=True)


def scene(colors: str, height: float | None = None, seed: int = 0) -> Canvas:
    """A strip of landscape that stands on its bottom edge, passing through each colour's terrain in turn."""
    return Canvas(_paint_scene, (colors or "C", seed), None, height, repeats=True)


def _weight(size: float) -> float:
    """The outline width for motifs of this size. It thins as they grow, in few steps so that drawings are shared."""
    return 0.85 if size < 20 else 0.65 if size < 45 else 0.5


def _paint_emblem(painter: Painter, terrain: str) -> None:
    box = painter.box.fitted(1.25, 1)
    scale, rise = box.h / SIZE, 3.5 if terrain in "UC" else 1
    art = motif(terrain, _EMBLEM.get(terrain, 0), mana_color(terrain), 0.9)
    painter.stamp(art, (box.cx, box.bottom - rise * scale), scale)


def _paint_scene(painter: Painter, colors: str, seed: int) -> None:
    box, random = painter.box, Random(f"{colors}{seed}")
    front = min(box.h * 0.94, max(25, box.h * 0.52))
    layers = [(front, box.h - 1.2, False)]
    if box.h > front * 1.3 and not painter.spares_ink:
        horizon = box.h * 0.5
        layers[:0] = [(front * 0.56, horizon + 3.5, True)]
        # Only peaks and trees are solid enough to stand in three rows without a tangle.
        if set(colors) <= set("RG"):
            layers.insert(1, (front * 0.8, (horizon + box.h) / 2 + 1.5, False))
        painter.circle((box.w * random.uniform(0.2, 0.8), horizon - box.h * 0.14), box.h * 0.22, "paper")
        _ground(painter, colors, horizon, random)
    for size, base, is_distant in layers:
        # Motifs are spaced out and then stretched to fit, so that the last is as near its edge as the first.
        places, span = [0.0], box.w - size * 1.36
        while places[-1] < span - size * 0.4:
            terrain = _terrain_at(colors, (places[-1] + size) / box.w)
            places.append(places[-1] + size * _PITCH[terrain][0] * random.uniform(0.85, 1.3))
        for place in places:
            x = box.cx + (place / places[-1] - 0.5) * span if places[-1] else box.cx
            terrain = _terrain_at(colors, (x + random.uniform(-8, 8)) / box.w)
            tone = f"{mana_color(terrain)}/half" if is_distant else mana_color(terrain)
            scale = size / SIZE * random.uniform(0.78, 1)
            # Distant motifs use only two variants, since nobody could tell four from two.
            variant = random.randrange(VARIANTS) % (2 if is_distant else VARIANTS)
            painter.stamp(motif(terrain, variant, tone), (x, base - random.uniform(0, 1.5)), scale)


def _terrain_at(colors: str, share: float) -> str:
    return colors[min(len(colors) - 1, max(0, int(share * len(colors))))]


def _ground(painter: Painter, colors: str, horizon: float, random: Random) -> None:
    box, tone = painter.box, mana_color(colors)
    swell = 0 if colors in ("U", "B") else 2
    # Hills beyond the horizon, and the ground before it.
    for rise, tint in ((horizon * 0.5, "relief"), (swell, "shade")):
        line = smooth([(box.w * step / 5, horizon - random.uniform(0, rise)) for step in range(6)])
        painter.path([*line, ("L", (box.w, box.h)), ("L", (0, box.h))], f"{tone}/{tint}")
    painter.path(line, None, f"{tone}/half", 0.4)
