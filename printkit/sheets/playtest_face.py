"""One side of a playtest card: its whole text in printkit's frame, or the real card's picture."""

from msgspec import Struct

from printkit.art.card_landscapes import landscape
from printkit.art.colors import mana_color
from printkit.art.icons import icon
from printkit.art.pips import pips
from printkit.art.terrain import emblem
from printkit.cards.card import BASIC_LANDS, Face
from printkit.drawing.box import Box
from printkit.kit.lengths import MM
from printkit.layout.elements import (
    Canvas,
    Component,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Layers,
    Panel,
    Sized,
    Text,
    Turned,
    column,
    row,
)
from printkit.layout.painter import Painter
from printkit.reading.pictures import Jpeg
from printkit.sheets.face_view import Stat
from printkit.sheets.rules_box import TypeSize, rules_box
from printkit.sheets.stat_card import CARD

# The frame stands this far in from the edge, so that a slightly inaccurate cut does not spoil it.
_MARGIN, _CORNER = 6.0, 5.0
# A little rounder than a real card's corners, outside which Scryfall's picture is white.
_PICTURE_CORNER = 3.4 * MM
_TICK, _TICK_WIDTH = 2.7, 0.6
_LARGE, _MEDIUM = TypeSize("card_text", 9.5), TypeSize("card_text_medium", 8.5)
_SMALL, _TINY = TypeSize("card_text_small", 7.5), TypeSize("card_text_tiny", 6.7)
_LEAST = TypeSize("reminder_tiny", 6)
# The size of the text and the least height of the landscape, roomiest first.
_LAYOUTS = ((_LARGE, 42), (_LARGE, 17), (_MEDIUM, 17), (_LARGE, 0), (_MEDIUM, 0), (_SMALL, 0), (_TINY, 0), (_LEAST, 0))
_WRITING_LINES, _LEAST_WORDS = 6, 60.0


class PlaytestFace(Struct, frozen=True, cache_hash=True):
    """All that a playtest card says of one face."""

    name: str
    cost: str
    type_line: str
    colors: str
    # The rules text, or None if the card data does not have it.
    text: str | None
    # Power and toughness, loyalty or defence, and the label that is printed beside it.
    size: str
    size_label: str
    # The variant's own numbers, as in Tactics.
    stats: tuple[Stat, ...]
    # The colour indicator: a face with no cost shows its colours beside its type line.
    indicator: str


def playtest_face(face: Face, has_text: bool, stats: tuple[Stat, ...]) -> PlaytestFace:
    size, label = "", ""
    if face.power and face.toughness:
        size = f"{face.power}/{face.toughness}"
    elif face.loyalty or face.is_a("Battle"):
        size, label = face.loyalty or "__", "Defence" if face.is_a("Battle") else "Loyalty"
    text = face.text if has_text and not face.missing else None
    if face.is_a("Basic") and face.makes:
        text = f"({{T}}: Add {{{face.makes}}}.)"
    indicator = "" if face.cost else face.colors
    return PlaytestFace(
        face.name, face.cost, face.type_line, face.colors or face.makes, text, size, label, stats, indicator
    )


def text_side(faces: tuple[PlaytestFace, ...], footnote: str, is_flip: bool = False) -> Element:
    return Canvas(_paint_frame, (faces, footnote, is_flip))


def picture_side(photo: Jpeg) -> Element:
    return Canvas(_paint_picture, (photo,))


def _paint_picture(painter: Painter, photo: Jpeg) -> None:
    place = painter.box.fitted(photo.width, photo.height)
    painter.rect(painter.box, photo.border)
    with painter.clipping(place, _PICTURE_CORNER):
        painter.picture(photo.data, place)
    # The crosses that mark the cuts would not show on a black border, so each corner gets a mark of its own.
    box = painter.box
    for x, across in ((_TICK_WIDTH / 2, _TICK), (box.w - _TICK_WIDTH / 2, -_TICK)):
        for y, down in ((_TICK_WIDTH / 2, _TICK), (box.h - _TICK_WIDTH / 2, -_TICK)):
            painter.line([(x + across, y), (x, y), (x, y + down)], "line", _TICK_WIDTH)


def _paint_frame(painter: Painter, faces: tuple[PlaytestFace, ...], footnote: str, is_flip: bool) -> None:
    window = painter.box.inset(_MARGIN)
    layouts = (Component(_inside, (faces, footnote, is_flip, *layout)) for layout in _LAYOUTS)
    with painter.clipping(window, _CORNER):
        painter.put(FirstThatFits(tuple(layouts)), window, valign="top")
    colors = "".join(dict.fromkeys("".join(face.colors for face in faces)))
    painter.rect(window, None, mana_color(colors), 1.3, _CORNER)


def _inside(faces: tuple[PlaytestFace, ...], footnote: str, is_flip: bool, size: TypeSize, view: float) -> Element:
    mark = Text(footnote or "Playtest card", "credit", lines=2)
    if len(faces) == 1:
        return _whole(faces[0], mark, size, view)
    halves = [Component(_half, (face, size, len(faces) > 2, view)) for face in faces]
    if is_flip:
        return column(Grow(halves[0]), Panel(mark, "card_title_compact"), Grow(Turned(halves[1], 180)))
    if view:
        return column(*map(Grow, halves), Panel(mark, "card_title_compact"))
    return column(*(each for half in halves for each in (half, Grow())), Panel(mark, "card_title_compact"))


def _whole(face: PlaytestFace, mark: Element, size: TypeSize, view: float) -> Element:
    scenery = Grow(Canvas(_paint_view, (face.colors, face.name)), least=view) if view else None
    head = Panel(column(_title(face, "name"), scenery, _type_line(face)), "card_head", mana_color(face.colors))
    words = Panel(Layers((_text(face, size), Sized(None, None, _LEAST_WORDS))), "card_body")
    foot = Panel(
        column(_stats(face), row(Grow(mark), _size(face), gap="snug", valign="bottom"), gap="hair"), "card_title"
    )
    return column(Grow(head), words, foot) if view else column(head, words, Grow(), foot)


def _half(face: PlaytestFace, size: TypeSize, is_brief: bool, view: float) -> Element:
    tone, stats = mana_color(face.colors), _stats(face)
    scenery = Grow(Canvas(_paint_view, (face.colors, face.name)), least=view) if view else None
    title = _title(face, "name_small", is_brief)
    head = Panel(
        column(Divider("thin", tone), title, scenery, None if is_brief else _type_line(face)), "card_head", tone
    )
    numbers = row(Grow(stats), _size(face), gap="snug") if stats or face.size else None
    words = Panel(column(_text(face, size, 3), numbers, gap="tight"), "card_body" if view else "card_title_compact")
    return column(Grow(head) if view else head, words)


def _title(face: PlaytestFace, style: str, with_type: bool = False) -> Element:
    name = FirstThatFits((Text(face.name, f"{style}_line", lines=1), Text(face.name, "name_small")))
    cost = pips(face.cost, 10.5 if style == "name" else 9.5, "right") if face.cost else None
    kind = Text(face.type_line, "flavour") if with_type else None
    line = row(Grow(name, least=CARD.w / (4 if with_type else 2.4)), kind, cost, gap="tight")
    return Panel(line, "card_title" if style == "name" else "card_title_compact")


def _type_line(face: PlaytestFace) -> Element:
    tone = mana_color(face.colors)
    words = FirstThatFits((Text(face.type_line, "type_line", lines=1), Text(face.type_line, "label")))
    line = row(pips(face.indicator, 8) if face.indicator else None, Grow(words), gap="tight")
    return column(Divider("soft", tone), Panel(line, "type_bar"), Divider("thin", tone))


def _text(face: PlaytestFace, size: TypeSize, writing_lines: int = _WRITING_LINES) -> Element:
    if face.text is not None:
        return rules_box(face.text, size, mana_color(face.colors))
    return column(
        Text("The rules text is not known. Write it in.", "credit"), *[Divider()] * writing_lines, gap="loose"
    )


def _stats(face: PlaytestFace) -> Element | None:
    if not face.stats:
        return None
    blocks = (
        row(
            icon(stat.icon, 8, stat.color),
            Text("_" if stat.write_in else stat.value, "standing", stat.color),
            Text(stat.label.split()[0], "tag_tiny", stat.color) if len(face.stats) < 4 else None,
            gap="tight",
        )
        for stat in face.stats
    )
    return row(*blocks, gap="snug")


def _size(face: PlaytestFace) -> Element | None:
    if not face.size:
        return None
    plate = Panel(Text(face.size, "figure", align="center"), "size_plate", mana_color(face.colors))
    return row(Text(face.size_label, "tag", "muted") if face.size_label else None, Sized(plate), gap="tight")


def _paint_view(painter: Painter, colors: str, name: str) -> None:
    if name.removeprefix("Snow-Covered ") == BASIC_LANDS.get(colors):
        side = min(painter.box.h, painter.box.w) * 0.8
        painter.put(emblem(colors), Box.around(*painter.box.middle, side, side))
    else:
        painter.put(landscape(colors, name), painter.box)
