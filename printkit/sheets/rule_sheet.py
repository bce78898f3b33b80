"""A variant's rules on one sheet, in the largest type that fits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from printkit.art.ornaments import ribbon, roundel
from printkit.art.zone_landmarks import panorama
from printkit.common.report import Report
from printkit.drawing.typesetting import Span
from printkit.kit.model import Kit
from printkit.layout.content import Content, Fit, Flow
from printkit.layout.elements import Element, Grow, Keep, Sized, Text, column, row
from printkit.reading.files import Files
from printkit.sheets.page import STEP_NUMBER, sheet
from printkit.sheets.part import Part, PartContext
from printkit.sheets.rule_text import Rule, RuleSection, RuleText, applies, filled, load_rules

_LARGEST, _SMALLEST = 1.35, 2 / 3
_HANG, _VIEW = 25.0, 46.0
# The ratio of the rules' width to the width of a figure beside them.
_BESIDE = 1.35
# A section of this many rules or fewer is never split between columns.
_SHORT = 3
_RULINGS = "A ruling is printkit’s choice where the original is silent: your group may change it."


def rules_part(
    kit: Kit, figures: Mapping[str, Element], values: Mapping[str, object], files: Files, report: Report
) -> Part:
    return rule_sheet(load_rules(kit.variant, kit.rules, figures, files, report), figures, values)


def rule_sheet(
    text: RuleText, figures: Mapping[str, Element], values: Mapping[str, object], sight: str = "castle", sides: int = 2
) -> Part:
    """The rule sheet's part. A rule that is empty once filled in is left out, as is a section with nothing left."""

    def compose(context: PartContext) -> list[Content]:
        body, numbered = [], any(_is_cited(rule) for section in text.sections for rule in section.rules)
        is_roomy = not context.paper.is_narrow
        for wide, sections in groupby(text.sections, lambda section: section.wide or section.beside):
            blocks = tuple(block for section in sections for block in _section(section, figures, values, numbered))
            body.append(Flow(blocks, columns=1 if wide else 2, gap="snug" if is_roomy else "tight"))
        title, summary, foot = f"{context.game} rules", filled(text.summary, values), f"{text.credit} {_RULINGS}"
        fit = Fit(sides, _LARGEST, _SMALLEST)
        view = panorama(sight, _VIEW) if is_roomy else None
        return [sheet(context, "rules", title, summary, *body, foot=foot, fit=fit, view=view)]

    how = "Print on both sides of one sheet." if sides > 1 else "Keep it on the table."
    return Part("rules", "Rules", compose, how, double_sided=sides > 1, handout=True, shared=True)


def worked_turn(steps: Iterable[tuple[Element, str, str]]) -> Element:
    """An example turn, with its steps side by side. Each step is a picture, a leading word and the rest of its text."""
    panels = (
        column(
            picture,
            row(roundel(str(number), STEP_NUMBER), Grow(Text(lead, "subheading")), gap="snug"),
            Text(words, "reminder"),
            gap="tight",
        )
        for number, (picture, lead, words) in enumerate(steps, 1)
    )
    return row(*map(Grow, panels), gap="roomy", valign="top")


def captioned(picture: Element, caption: str) -> Element:
    return column(picture, Text(caption, "caption", align="center"), gap="tight")


def _section(
    section: RuleSection, figures: Mapping[str, Element], values: Mapping[str, object], numbered: bool
) -> Iterator[Element]:
    if not applies(section, values):
        return
    shown = [rule for rule in section.rules if applies(rule, values) and filled(rule.text, values).strip()]
    in_margin = numbered and any(_is_cited(rule) or rule.ruling for rule in shown)
    rules = [_rule(rule, values, in_margin) for rule in shown]
    if rules or section.figure:
        yield Keep(column(Sized(None, None, "tight"), ribbon(Text(section.title, "heading", "accent"))))
    if section.figure and section.beside:
        yield row(Grow(column(*rules, gap="snug"), _BESIDE), Grow(figures[section.figure]), gap="wide", valign="top")
        return
    blocks = [*rules, figures[section.figure]] if section.figure else rules
    for at, block in enumerate(blocks[:-1]):
        yield Keep(block) if len(rules) <= _SHORT or at in (0, len(blocks) - 2) else block
    yield from blocks[-1:]


def _is_step(rule: Rule) -> bool:
    return len(rule.no) == 1 and rule.no.isdigit()


def _is_cited(rule: Rule) -> bool:
    """Whether the rule has a number such as 301a."""
    return rule.no[:1].isdigit() and len(rule.no) <= 5 and not _is_step(rule)


def _rule(rule: Rule, values: Mapping[str, object], in_margin: bool) -> Element:
    """One rule. A word such as "Trample" leads its text. So does "Ruling", unless there is a margin for numbers."""
    words: list[str | Span] = [filled(rule.text, values)]
    mark: Element = Text("•", "rule_number", align="right" if in_margin else "center")
    is_marked = rule.ruling
    if _is_step(rule):
        mark = row(roundel(rule.no, STEP_NUMBER), align="right")
    elif _is_cited(rule):
        mark = Text(rule.no, "rule_number", align="right")
    else:
        if rule.no:
            words.insert(0, Span(f"{rule.no} ", "bold"))
        if rule.ruling and in_margin:
            mark, is_marked = Text("Ruling", "ruling", align="right"), False
    if is_marked:
        words.insert(0, Span("Ruling. ", "italic", "alert"))
    hang = _HANG if in_margin else STEP_NUMBER
    return row(Sized(mark, hang, valign="top"), Grow(Text(tuple(words))), gap="snug", valign="top")
