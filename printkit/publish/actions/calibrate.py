"""The printer test sheet, and the printer profile that is worked out from measurements of it."""

from collections.abc import Mapping
from pathlib import Path

from printkit.common.report import PrintkitError, Report, quoted
from printkit.drawing.box import Box, Point
from printkit.kit.lengths import MM, parse_length, parse_paper
from printkit.kit.model import Kit
from printkit.kit.printers import LINE_ACROSS, LINE_DOWN, Profile, load_profile
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.elements import Canvas, Grow, Text, column
from printkit.layout.page import Duplex, Page, corrected
from printkit.layout.painter import Painter
from printkit.publish.output.folder import output_folder
from printkit.reading.files import Files
from printkit.render.pdf import pdf_bytes
from printkit.sheets.page import numbered_steps
from printkit.sheets.theme import load_styles

SHEET = "calibrate.pdf"
# A printer that is further out than these is set to "fit to page", or was measured wrongly.
_MOST_ERROR, _MOST_OFFSET = 0.05, 10
_MOST_END = 25
# The lengths of the ruler's longer ticks, at each 10 mm and each 5 mm.
_TICKS = {0: 9, 5: 6}
_ADVICE = (
    ("Measure", "both long lines from end to end, to half a millimetre."),
    ("Hold the sheet to a light,", "this side toward you, and read where the back’s cross falls on the grid."),
    ("Look at both ends.", "If a 6 mm mark is missing, add --ends with the least mark that shows at both."),
    ("Save", "your readings with a command like the one below."),
    ("Build", "with --printer NAME from now on."),
)


def profile_from(measured: Mapping[str, str], duplex: str, printed_with: str | None) -> Profile:
    """The printer profile for these measurements. It refines `printed_with`, the profile that the sheet used."""
    base = load_profile(printed_with, Files()) if printed_with else Profile()
    sx, sy = _scale(measured, "across", LINE_ACROSS), _scale(measured, "down", LINE_DOWN)
    x, y = _offset(measured, "back_x"), _offset(measured, "back_y")
    # The reading is taken from the front, where one of the back's axes is mirrored.
    dx, dy = (x, -y) if duplex == "long" else (-x, y)
    ends = _millimetres(measured, "ends", base.end_margin / MM)
    if not 0 <= ends <= _MOST_END:
        raise PrintkitError(f"--ends {measured['ends']}: expected 0 to {_MOST_END} mm.")
    scale, offset = (base.scale[0] * sx, base.scale[1] * sy), (base.back_offset[0] + dx, base.back_offset[1] + dy)
    return Profile(scale, offset, ends * MM)


def _millimetres(measured: Mapping[str, str], key: str, otherwise: float) -> float:
    text = measured.get(key, f"{otherwise:f}").strip()
    try:
        return parse_length(f"{text}mm" if text[-1:].isdigit() else text) / MM
    except ValueError:
        raise PrintkitError(f"--{key.replace('_', '-')} {quoted(text)}: expected a length, such as 99.5mm.") from None


def _scale(measured: Mapping[str, str], key: str, true: float) -> float:
    length = _millimetres(measured, key, true)
    if abs(length / true - 1) > _MOST_ERROR:
        raise PrintkitError(
            f"--{key} {measured[key]}: expected within {_MOST_ERROR:.0%} of {true:g} mm. "
            "Turn off “fit to page”, print the sheet again and measure that."
        )
    return true / length


def _offset(measured: Mapping[str, str], key: str) -> float:
    offset = _millimetres(measured, key, 0)
    if abs(offset) > _MOST_OFFSET:
        raise PrintkitError(
            f"--{key.replace('_', '-')} {measured[key]}: expected -{_MOST_OFFSET} to {_MOST_OFFSET} mm."
        )
    return offset * MM


def write_sheet(out: Path, paper: str, duplex: Duplex, printer: str | None, report: Report) -> Path:
    try:
        width, height = parse_paper(paper)
        if width < 135 * MM or height < 200 * MM:
            raise ValueError(paper)
    except ValueError:
        raise PrintkitError(f"--paper {quoted(paper)}: expected letter, a4 or other paper of at least A5.") from None
    engine = ElementEngine(load_styles(Kit(variant=""), Files(), report))
    sides = (Canvas(_paint_front, (duplex, printer)), Canvas(_paint_back))
    pages = [Page(width, height, engine.lay(side, width, height).shapes) for side in sides]
    if printer:
        profile = load_profile(printer, Files())
        pages = corrected(pages, profile.scale, profile.back_offset)
    with output_folder(out, report) as folder:
        folder.write(SHEET, pdf_bytes(pages, "Printer test", duplex))
        folder.commit(folder.before, folder.before.files.keys() - {SHEET})
    return out / SHEET


def _paint_front(painter: Painter, duplex: str, printer: str | None) -> None:
    cx, cy = painter.box.middle
    area = Box.around(cx, cy, 120 * MM, 172 * MM)
    about = f"Print at 100%, on both sides, flipped on the {duplex} edge."
    painter.put(column(Text("Printer test", "title"), Text(about, "subtitle")), area.cut_top(15 * MM)[0])
    left, top = area.x + 2 * MM, cy - 68 * MM
    _scale_line(painter, (left + 12 * MM, top), round(LINE_ACROSS), across=True)
    _scale_line(painter, (left, top), round(LINE_DOWN), across=False)
    painter.label(f"Across: {LINE_ACROSS:g} mm", _label_at(left + 62 * MM, top + 10 * MM), "strong")
    painter.label(f"Down: {LINE_DOWN:g} mm", _label_at(left + 11 * MM, top + 75 * MM), "strong", angle=90)
    target = Box.around(cx, cy, 20 * MM, 20 * MM)
    painter.grid(target, 20, 20, "line", 0.25)
    painter.grid(target, 4, 4, "muted", 0.5)
    for mark in range(-10, 11, 5):
        label = f"{mark:+}" if mark else "0"
        painter.label(label, _label_at(cx + mark * MM, target.y - 2.5 * MM), "note")
        painter.label(label, _label_at(target.x - 3.5 * MM, cy + mark * MM), "note")
    painter.label("back-x, in mm", _label_at(cx, target.y - 6.5 * MM), "label")
    painter.label("back-y", _label_at(target.x - 8.5 * MM, cy), "label", angle=-90)
    for at, mm in enumerate((6, 9, 12, 15, 18)):
        for y, inward in ((mm * MM, 1), (painter.box.h - mm * MM, -1)):
            x = painter.box.w - (72 - at * 12) * MM
            painter.rule([[(x - 5 * MM, y + inward), (x + 5 * MM, y + inward)]], "firm")
            painter.label(f"{mm} mm", _label_at(x, y + inward * 2.6 * MM), "note")
    command = ["printkit calibrate --save NAME"]
    if duplex == "short":
        command.append("--duplex short")
    if printer:
        command.append(f"--printer {printer}")
    lines = (" ".join(command), "--across 99.5 --down 150 --back-x 1 --back-y -0.5")
    example = column(*(Text(line, "strong", lines=1) for line in lines))
    words = column(numbered_steps(_ADVICE), Grow(example), gap="roomy")
    painter.put(words, Box(left + 18 * MM, cy + 26 * MM, 98 * MM, 56 * MM))


def _label_at(x: float, y: float) -> Box:
    return Box.around(x, y, 40 * MM, 4 * MM)


def _scale_line(painter: Painter, start: Point, length: int, across: bool) -> None:
    def at(along: float, out: float) -> Point:
        return (start[0] + along * MM, start[1] + out) if across else (start[0] + out, start[1] + along * MM)

    ticks = [[at(mm, 0), at(mm, _TICKS.get(mm % 10, 3))] for mm in range(length + 1)]
    painter.rule([[at(0, 0), at(length, 0)], *ticks], "ruler")
    for mm in range(0, length + 1, 10):
        painter.label(str(mm), _label_at(*at(mm, 16)), "note")


def _paint_back(painter: Painter) -> None:
    cx, cy, arm = painter.box.cx, painter.box.cy, 22 * MM
    painter.rule([[(cx - arm, cy), (cx + arm, cy)], [(cx, cy - arm), (cx, cy + arm)]], "firm")
    words = Box.around(cx, cy - 40 * MM, 120 * MM, 10 * MM)
    painter.label("This is the back. Read this cross from the other side.", words, "body")
