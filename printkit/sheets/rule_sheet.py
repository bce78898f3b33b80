"""A variant's rules on one double-sided sheet, in the largest type that fits."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from printkit.drawing.typesetting import Span
from printkit.kit.model import Kit
from printkit.layout.content import Content, Fit, Flow
from printkit.layout.elements import Element, Grow, Keep, Sized, Text, column, row
from printkit.reading.files import Files
from printkit.report import Report
from printkit.sheets.page import heading, sheet
from printkit.sheets.press import Part, Press
from printkit.sheets.rule_text import Rule, RuleSection, RuleText, applies, filled, load_rules

_ONE_SHEET = Fit(2, largest=1.35, smallest=2 / 3)
_HANG = 25.0
# The rules' width over that of a figure beside them.
_BESIDE = 1.35
_RULINGS = "A ruling is printkit’s choice where the original is silent: your group may change it."


def rules_part(
    kit: Kit, figures: Mapping[str, Element], values: Mapping[str, object], files: Files, report: Report
) -> Part:
    return rule_sheet(load_rules(kit.variant, kit.rules, figures, files, report), figures, values)


def rule_sheet(text: RuleText, figures: Mapping[str, Element], values: Mapping[str, object]) -> Part:
    """A rule that is empty once its values are filled in is left out, and so is a section that has nothing left."""

    def compose(press: Press) -> list[Content]:
        body = []
        for wide, sections in groupby(text.sections, lambda section: section.wide or section.beside):
            blocks = tuple(block for section in sections for block in _section(section, figures, values))
            body.append(Flow(blocks, columns=1 if wide else 2, gap="snug"))
        title, foot = f"{press.game} rules", f"{text.credit} {_RULINGS}"
        return [sheet(press, "rules", title, filled(text.summary, values), *body, foot=foot, fit=_ONE_SHEET)]

    return Part("rules", "Rules", compose, "Print on both sides of one sheet.", double_sided=True, handout=True)


def captioned(picture: Element, caption: str) -> Element:
    return column(picture, Text(caption, "caption", align="center"), gap="tight")


def _section(section: RuleSection, figures: Mapping[str, Element], values: Mapping[str, object]) -> Iterator[Element]:
    if not applies(section, values):
        return
    shown = (rule for rule in section.rules if applies(rule, values) and filled(rule.text, values).strip())
    rules = [_rule(rule, values) for rule in shown]
    if rules or section.figure:
        yield heading(section.title)
    if section.figure and section.beside:
        rules = [
            row(Grow(column(*rules, gap="snug"), _BESIDE), Grow(figures[section.figure]), gap="wide", valign="top")
        ]
    elif section.figure:
        rules = [*rules[:-1], *map(Keep, rules[-1:]), figures[section.figure]]
    yield from rules


def _rule(rule: Rule, values: Mapping[str, object]) -> Element:
    """Numbers and the word "ruling" hang in the margin; a word such as "Trample" leads the text."""
    words: list[str | Span] = [filled(rule.text, values)]
    if rule.no[:1].isdigit() and len(rule.no) <= 5:
        mark = Text(rule.no, "rule_number", align="right")
        if rule.ruling:
            words.insert(0, Span("Ruling. ", "italic", "alert"))
    else:
        mark = Text("Ruling", "ruling", align="right") if rule.ruling else Text("•", "rule_number", align="right")
        if rule.no:
            words.insert(0, Span(f"{rule.no} ", "bold"))
    return row(Sized(mark, _HANG, valign="top"), Grow(Text(tuple(words))), gap="snug", valign="top")
