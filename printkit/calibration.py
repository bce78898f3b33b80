"""The printer test sheet, and the profile that follows from what is measured on it."""

from collections.abc import Mapping
from pathlib import Path

from printkit.drawing.box import Box
from printkit.drawing.fonts import font_file
from printkit.drawing.shapes import BLACK
from printkit.drawing.sketch import Sketch
from printkit.kit.lengths import MM, parse_length, parse_paper
from printkit.kit.model import Kit
from printkit.kit.printers import LINE_ACROSS, LINE_DOWN, Profile, load_profile
from printkit.layout.page import Page, corrected
from printkit.publish.folder import output_folder
from printkit.render.pdf import pdf_bytes
from printkit.report import PrintkitError, Report, quoted
from printkit.sheets.frame import steps
from printkit.sheets.theme import BODY, SMALL, TINY, TITLE, Theme

SHEET = "calibrate.pdf"
# A printer that is further out than these is set to "fit to page", or was measured wrongly.
_MOST_ERROR, _MOST_OFFSET = 0.05, 10


def profile_from(measured: Mapping[str, str], duplex: str, printed_with: str | None) -> Profile:
    """`printed_with` names the profile that the measured sheet already had, which this one refines."""
    base = load_profile(printed_with) if printed_with else Profile()
    sx, sy = _scale(measured, "across", LINE_ACROSS), _scale(measured, "down", LINE_DOWN)
    x, y = _offset(measured, "back_x"), _offset(measured, "back_y")
    # The reading is taken from the front, where one of the back's axes is mirrored.
    dx, dy = (x, -y) if duplex == "long" else (-x, y)
    return Profile((base.scale[0] * sx, base.scale[1] * sy), (base.back_offset[0] + dx, base.back_offset[1] + dy))


def _millimetres(measured: Mapping[str, str], key: str, otherwise: float) -> float:
    text = measured.get(key, str(otherwise)).strip()
    try:
        return parse_length(text + "mm" * text[-1:].isdigit()) / MM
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


def write_sheet(out: Path, paper: str, duplex: str, printer: str | None, report: Report) -> Path:
    try:
        width, height = parse_paper(paper)
        if width < 135 * MM or height < 200 * MM:
            raise ValueError(paper)
    except ValueError:
        raise PrintkitError(f"--paper {quoted(paper)}: expected letter, a4 or other paper of at least A5.") from None
    theme = Theme(Kit(variant=""), report)
    sides = (_front(theme, width, height, duplex, printer), _back(theme, width, height))
    pages = [Page(width, height, tuple(side.shapes)) for side in sides]
    if printer:
        profile = load_profile(printer)
        pages = corrected(pages, profile.scale, profile.back_offset)
    font = font_file(theme.type.fonts["regular"].paths[0])
    with output_folder(out) as folder:
        folder.write(SHEET, pdf_bytes(pages, "Printer test", font, "long" if duplex == "long" else "short"))
        folder.commit(folder.before.files.keys() - {SHEET}, folder.before.parts, folder.before.previews)
    return out / SHEET


def _front(theme: Theme, width: float, height: float, duplex: str, printer: str | None) -> Sketch:
    sketch = theme.sketch(width, height)
    cx, cy = width / 2, height / 2
    area = Box.around(cx, cy, 120 * MM, 184 * MM)
    sketch.text("Printer test", area.x, area.y + 10, TITLE, "bold", theme.accent)
    sketch.text(f"Print at 100%, on both sides, flipped on the {duplex} edge.", area.x, area.y + 30, BODY)
    left, top = area.x + 2 * MM, cy - 70 * MM
    _scale_line(sketch, (left + 12 * MM, top), round(LINE_ACROSS), across=True)
    _scale_line(sketch, (left, top), round(LINE_DOWN), across=False)
    sketch.text(f"Across: {LINE_ACROSS:g} mm", left + 62 * MM, top + 28, BODY, "bold", align="center")
    sketch.text(f"Down: {LINE_DOWN:g} mm", left + 32, top + 75 * MM, BODY, "bold", align="center", angle=90)
    target = Box.around(cx, cy, 20 * MM, 20 * MM)
    sketch.grid(target, 20, 20, theme.line, 0.25)
    sketch.grid(target, 4, 4, theme.muted, 0.5)
    for mark in range(-10, 11, 5):
        label = f"{mark:+}" if mark else "0"
        sketch.text(label, cx + mark * MM, target.y - 7, TINY, align="center")
        sketch.text(label, target.x - 4, cy + mark * MM, TINY, align="right")
    sketch.text("back-x, in mm", cx, target.y - 18, SMALL, "bold", align="center")
    sketch.text("back-y", target.x - 24, cy, SMALL, "bold", align="center", angle=-90)
    extra = " --duplex short" * (duplex == "short") + (f" --printer {printer}" if printer else "")
    advice = [
        ("Measure", "both long lines from end to end, to half a millimetre."),
        ("Hold the sheet to a light,", "this side toward you, and read where the back’s cross falls on the grid."),
        ("Save", "your four readings with a command like the one below."),
        ("Build", "with --printer NAME from now on."),
    ]
    words = Box(left + 18 * MM, cy + 26 * MM, 98 * MM, 56 * MM)
    end = steps(sketch, theme, advice, words)
    command = (f"printkit calibrate --save NAME{extra}", "--across 99.5 --down 150 --back-x 1 --back-y -0.5")
    for line, box in zip(command, Box(words.x, end + 6, words.w, 30).rows(2), strict=True):
        sketch.fit(line, box, BODY + 1, "bold")
    return sketch


def _scale_line(sketch: Sketch, start: tuple[float, float], length: int, across: bool) -> None:
    def at(along: float, out: float) -> tuple[float, float]:
        return (start[0] + along * MM, start[1] + out) if across else (start[0] + out, start[1] + along * MM)

    ticks = [[at(mm, 0), at(mm, 3 if mm % 5 else 6 if mm % 10 else 9)] for mm in range(length + 1)]
    sketch.lines([[at(0, 0), at(length, 0)], *ticks], BLACK, 0.35)
    for mm in range(0, length + 1, 10):
        sketch.text(str(mm), *at(mm, 16), TINY, align="center")


def _back(theme: Theme, width: float, height: float) -> Sketch:
    sketch, cx, cy, arm = theme.sketch(width, height), width / 2, height / 2, 22 * MM
    sketch.lines([[(cx - arm, cy), (cx + arm, cy)], [(cx, cy - arm), (cx, cy + arm)]], BLACK, 0.9)
    sketch.text("This is the back. Read this cross from the other side.", cx, cy - 40 * MM, BODY, align="center")
    return sketch
