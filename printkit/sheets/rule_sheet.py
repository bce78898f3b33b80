"""A variant's rules on one double-sided sheet, in the largest type that fits."""

from collections.abc import Callable, Mapping

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.kit.model import Kit
from printkit.layout.flow import pour, stack
from printkit.layout.printout import Printout
from printkit.reading.files import Files
from printkit.report import Report
from printkit.sheets.frame import Frame
from printkit.sheets.hand import SMALL, UNIT, Theme
from printkit.sheets.press import Part, Press
from printkit.sheets.rule_text import Rule, RuleText, filled, load_rules

# Draws a diagram of the given width.
Figure = Callable[[Theme, float], Drawing]

_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
_COLUMNS, _SIDES = 2, 2
_RULINGS = "A ruling is printkit’s choice where the original is silent: your group may change it."


def rules_part(
    kit: Kit, figures: Mapping[str, Figure], values: Mapping[str, object], files: Files, report: Report
) -> Part:
    text = load_rules(kit.variant, kit.rules, figures, files, report)

    def draw(press: Press) -> Printout:
        frame, theme = Frame(press), press.theme
        width = frame.column_width(_COLUMNS)
        used = dict.fromkeys(section.figure for section in text.sections if section.figure)
        drawn = {name: figures[name](theme, width) for name in used}
        for size in _SIZES:
            blocks = _blocks(theme, text, drawn, values, width, size)
            if len(pour(blocks, frame.height, size * 0.4)) <= _COLUMNS * _SIDES:
                break
        bodies = frame.flow(blocks, _COLUMNS, size * 0.4)
        pages = frame.pages(f"{press.game} rules", filled(text.summary, values), bodies, f"{text.credit} {_RULINGS}")
        return Printout(pages, double_sided=True)

    return Part("rules", "Rules", draw, "Print on both sides of one sheet.", double_sided=True, handout=True)


def captioned(theme: Theme, picture: Drawing, caption: str) -> Drawing:
    words = theme.paragraph((Span(caption, "italic", theme.muted),), picture.width, SMALL)
    return stack([Drawing(0, 0, ()), picture, words, Drawing(0, 0, ())], UNIT * 0.75)


def _blocks(
    theme: Theme,
    text: RuleText,
    figures: Mapping[str, Drawing],
    values: Mapping[str, object],
    width: float,
    size: float,
) -> list[Drawing]:
    blocks = []
    for section in text.sections:
        head = theme.sketch(width, size * 2.1)
        head.fit(section.title, Box(0, size * 0.4, width, size * 1.5), size * 1.3, "bold", theme.accent)
        head.line([(0, head.box.h), (width, head.box.h)], theme.line)
        body = [_rule(theme, rule, values, width, size) for rule in section.rules]
        if section.figure:
            body[-1:] = [stack([*body[-1:], figures[section.figure]], size * 0.4)]
        blocks += [stack([head.done(), *body[:1]], size * 0.4), *body[1:]]
    return blocks


def _rule(theme: Theme, rule: Rule, values: Mapping[str, object], width: float, size: float) -> Drawing:
    """Numbers and the word "ruling" hang in the margin; a word such as "Trample" leads the text."""
    sketch, numbered = theme.sketch(width), rule.no[:1].isdigit() and len(rule.no) <= 5
    indent = max(20, size * 2.9)
    spans = [Span(f"{rule.no} ", "bold")] * bool(rule.no and not numbered) + [Span(filled(rule.text, values))]
    if numbered:
        sketch.text(rule.no, indent - UNIT, size * 0.58, max(6, size * 0.85), "bold", theme.accent, "right")
        spans[:0] = [Span("Ruling. ", "italic", theme.alert)] * rule.ruling
    elif rule.ruling:
        sketch.text("Ruling", indent - UNIT, size * 0.58, max(6, size * 0.85), "italic", theme.alert, "right")
    else:
        sketch.circle((indent - UNIT - 2, size * 0.62), size * 0.14, theme.accent)
    return sketch.done(sketch.paragraph(spans, indent, 0, width - indent, size))
