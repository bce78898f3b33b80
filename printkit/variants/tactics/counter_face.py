"""The face of one counter. It is tinted by colour, a land shows its terrain, and only a flyer has a dark band."""

from collections.abc import Sequence

from printkit.art.colors import livery_color, mana_color
from printkit.art.icons import icon
from printkit.art.pips import pip
from printkit.art.terrain import emblem, scene
from printkit.cards.card import BASIC_LANDS
from printkit.drawing.box import Box
from printkit.drawing.typesetting import SMALLEST
from printkit.kit.lengths import INCH
from printkit.layout.elements import Canvas, Element, Paint, Text, row
from printkit.layout.painter import Painter
from printkit.sheets.face_view import Stat
from printkit.sheets.markers import counter
from printkit.variants.tactics.counter_specs import CounterSpec, brief_traits

# On a counter narrower than this, the numbers are one line with no icons.
ROOMY = 0.8 * INCH
_LINE, _LEAST_PIP = 7.2, 8.6
_KINDS = {"Artifact": "gem", "Enchantment": "moon", "Planeswalker": "mage", "Battle": "tower"}


def counter_face(spec: CounterSpec, number: str, livery: int | None) -> Element:
    return Canvas(_paint, (spec, number, livery))


def twin_face(number: str, livery: int) -> Element:
    """The twin of a blank counter. It has the same number, and lies on the real card that the blank stands for."""
    return counter(Canvas(_paint_twin, (number, livery)), livery, f"{livery_color(livery)}/wash")


def _paint(painter: Painter, spec: CounterSpec, number: str, livery: int | None) -> None:
    box, roomy = painter.box, painter.box.w >= ROOMY
    is_land = spec.kind == "Land" and not any(stat.icon == "move" for stat in spec.stats)
    # A small counter has no room for a tab, so its number goes before its name, where it is never cut off.
    lead = "" if roomy else number
    face = Canvas(_paint_land if is_land else _paint_permanent, (spec, lead, roomy), repeats=True)
    painter.put(counter(face, livery), box)
    if number and roomy:
        paint_tabs(painter, number, spec.commands, "muted" if livery is None else livery_color(livery))


def paint_tabs(painter: Painter, number: str, is_commander: bool, color: Paint) -> None:
    box, tall = painter.box, max(8, painter.box.h * 0.125)
    wide = tall * (0.6 + 0.45 * len(number))
    tab = Box(box.right - box.w * 0.09 - wide, box.bottom - box.h * 0.03 - tall, wide, tall)
    painter.rect(tab, "paper", color, 0.7, tall / 2)
    painter.label(number, tab, "tag", size=tall * 0.76)
    if is_commander:
        crown = Box(box.w * 0.09, tab.y, tall * 1.5, tall)
        painter.rect(crown, "paper", color, 0.7, tall / 2)
        painter.put(icon("crown", color=color), crown.inset(tall * 0.14))


def _paint_permanent(painter: Painter, spec: CounterSpec, lead: str, roomy: bool) -> None:
    box, tone = painter.box, mana_color(spec.colors)
    wording, lines = trait_text(painter, spec, box.w * 0.84 if roomy else box.w - 2, 2 if box.h > 40 else 1)
    if roomy:
        head, rest = box.cut_top(box.h * 0.37)
        foot, numbers = rest.cut_bottom(max(box.h * 0.2, lines * _LINE + 3))
    else:
        foot, rest = box.cut_bottom(lines * _LINE)
        numbers, head = rest.cut_bottom(max(_LINE, box.h * 0.26) if spec.stats else 0)
    _ground(painter, [(head, f"{tone}/field")])
    _name(painter, spec.name, lead, head.inset(1.5, 0), box.h * 0.165)
    if roomy:
        painter.rule([[(0, head.bottom), (box.w, head.bottom)]], "soft", tone)
        _numbers(painter, spec, numbers.inset(box.w * 0.04, 1))
    elif spec.stats:
        painter.label(_brief_numbers(spec.stats), numbers, "tag", size=numbers.h * 0.88)
    if wording:
        paint_band(
            painter, wording, "flying" in spec.traits, foot.inset(2, 0).cut_bottom(3)[1] if roomy else foot, lines
        )
    elif roomy and spec.kind:
        painter.put(scene(spec.colors), foot)


def _paint_land(painter: Painter, land: CounterSpec, lead: str, roomy: bool) -> None:
    """Paint a land. Only its basic land types give it a tint and emblems, since landwalk asks for the type."""
    box, types = painter.box, [BASIC_LANDS[color] for color in land.terrain]
    stripes = zip(box.columns(len(types) or 1), land.terrain, strict=False)
    _ground(painter, [(stripe, f"{mana_color(color)}/field") for stripe, color in stripes])
    is_basic = types == [land.name]
    words, art = box.cut_bottom(max(_LINE, box.h * 0.27) if is_basic else max(2 * _LINE, box.h * 0.39))
    if roomy and not is_basic:
        line, art = art.cut_top(max(_LINE, box.h * 0.15))
        _land_line(painter, " ".join(types) or "Land", land.stats, line.inset(3, 0))
    if land.terrain:
        for color, cell in zip(land.terrain, art.inset(2, art.h * 0.05).columns(len(types)), strict=True):
            painter.put(emblem(color), cell)
    else:
        painter.put(scene(""), art.cut_bottom(art.h * 0.5)[0])
        painter.rule([[(0, art.bottom), (box.w, art.bottom)]], "soft")
        size = min(art.h * 0.5, box.w / 6)
        if land.colors and size >= _LEAST_PIP:
            mana = row(*(pip(color, size) for color in land.colors), gap="hair", align="center")
            painter.put(mana, art, valign="top")
    size = box.h * (0.2 if is_basic else 0.155)
    _name(painter, land.name, lead, words.inset(1.5, 0).cut_bottom(2 if roomy and not is_basic else 0)[1], size)


def _land_line(painter: Painter, types: str, stats: Sequence[Stat], box: Box) -> None:
    if stats:
        ability, box = box.cut_right(box.h * 1.4)
        mark, value = ability.columns(2)
        painter.put(icon("ability", color="ability"), mark.inset(0.4))
        painter.label(stats[0].value, value, "tag", "ability", size=box.h * 0.85)
    # Types that do not fit are left out, since the emblems show them too.
    if painter.width_of(Text(types, "tag_tiny")) <= box.w:
        painter.label(types, box, "tag", "muted", "left")


def _paint_twin(painter: Painter, number: str, livery: int) -> None:
    box = painter.box
    words, figure = box.cut_bottom(max(_LINE, box.h * 0.24))
    painter.label(number, figure, "track", livery_color(livery), size=figure.h * 0.75)
    painter.label("on the card" if box.w > 40 else "card", words, "flavour", valign="top", size=box.h * 0.14)


def _ground(painter: Painter, fills: Sequence[tuple[Box, Paint]]) -> None:
    """Paint the background tints, clipped to the counter's rounded window."""
    with painter.clipping(painter.box, painter.box.w * 0.06):
        for box, paint in fills:
            painter.rect(box, paint)


def _name(painter: Painter, name: str, lead: str, box: Box, size: float) -> None:
    """Paint the name, after the number in `lead`. One that would need small type is cut at its comma."""
    if not name:
        # A blank counter shows only its number, which leaves room to write the name.
        painter.label(lead, box, "tag", align="left", valign="top")
        return
    lines = max(1, min(2, box.h // _LINE))
    if painter.width_of(Text(name, "reminder_tiny")) * 1.6 > box.w * lines:
        name = name.split(", ")[0]
    # With few lines, the number must not have one to itself.
    gap = " " if box.h >= 2.7 * _LINE else "\N{NO-BREAK SPACE}"
    painter.label(f"{lead}{gap}{name}" if lead else name, box, "name", size=size)


def _numbers(painter: Painter, spec: CounterSpec, box: Box) -> None:
    picture = _KINDS.get(spec.kind)
    if picture and len(spec.stats) < 3:
        cell, box = box.cut_left(box.w / (len(spec.stats) + 1))
        painter.put(icon(picture, color=f"{mana_color(spec.colors)}/half"), cell.inset(2, cell.h * 0.14))
    if spec.stats:
        cells = Box.around(*box.middle, min(box.w, box.h * len(spec.stats)), box.h).columns(len(spec.stats))
        for stat, cell in zip(spec.stats, cells, strict=True):
            painter.put(Canvas(_paint_stat, (stat,), repeats=True), cell)


def _paint_stat(painter: Painter, stat: Stat) -> None:
    mark, value = painter.box.cut_bottom(painter.box.h * 0.25)
    painter.put(icon(stat.icon, color=stat.color), mark)
    if stat.write_in:
        painter.rect(value.inset(1.5), None, f"{stat.color}/half", 0.5, 2)
    else:
        painter.label(stat.value, value, "number", stat.color, size=value.h * 0.98)


def _brief_numbers(stats: Sequence[Stat]) -> str:
    values = [stat.value or "_" for stat in stats]
    # Only a creature's numbers are joined by slashes: a planeswalker's "4/4" would pass for power and toughness.
    return "/".join(values[:3]) if stats[0].icon == "move" else f"Range {values[0]}"


def trait_text(painter: Painter, spec: CounterSpec, width: float, most_lines: int) -> tuple[str, int]:
    """The fullest wording of a counter's state and traits that fits, and its line count. The state is dropped first."""
    state = [spec.state] if spec.state else []
    if spec.kind != "Land" or spec.state:
        state += [BASIC_LANDS[color] for color in spec.terrain]
    brief = brief_traits(spec.traits)
    for words in ([*state, *spec.traits], [*state, *brief], brief or state):
        text = ", ".join(words)
        text = text[:1].upper() + text[1:]
        for lines in range(1, most_lines + 1):
            if not text or _takes_at_most(painter, text, width, lines):
                return text, lines if text else 0
    return text, most_lines


def _takes_at_most(painter: Painter, text: str, width: float, lines: int) -> bool:
    tall = painter.height_of(Text(text, "tag_tiny"), width)
    longest = max(painter.width_of(Text(word, "tag_tiny")) for word in text.split())
    return longest <= width and tall <= lines * _LINE


def paint_band(painter: Painter, wording: str, flies: bool, box: Box, lines: int) -> None:
    painter.rect(box, "ink" if flies else "paper", "ink", 0.6, min(box.h / 2, 5))
    size = max(SMALLEST, box.h * 0.8 / lines)
    spare = box.w - painter.width_of(Text(wording, "tag_tiny")) * size / SMALLEST
    if flies and lines == 1 and spare > 2.6 * box.h:
        wing = icon("wing", box.h * 1.1, "paper")
        for side in (-1, 1):
            painter.stamp(wing, (box.cx + side * (box.w - spare + box.h * 0.5) / 2, box.y - box.h * 0.05), 1, side < 0)
    painter.label(wording, box.inset(1, 0), "tag_tiny", "paper" if flies else "ink", size=size)
