"""The words of a rule sheet, from templates/rules or from a user's copy."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated

import msgspec

from printkit.common.report import Report, listed
from printkit.kit.model import RuleOptions, TomlTable, about, words
from printkit.kit.toml_file import TomlFile
from printkit.reading.files import Files, template_data

_HOUSE = "House rules"


class Rule(TomlTable, frozen=True):
    text: Annotated[str, words("The rule.", 1000)]
    no: Annotated[str, words("Its number, or a word to lead with.", 40)] = ""
    ruling: bool = False
    # The name of one of the kit's values. The rule is left out if that value is false or empty.
    when: str = ""


class RuleSection(TomlTable, frozen=True):
    title: Annotated[str, words("The heading.")]
    rules: tuple[Rule, ...] = ()
    figure: str = ""
    # Whether the section runs across the page, and not in a column.
    wide: bool = False
    when: str = ""
    # Whether the section runs across the page with its figure to the right of the rules.
    beside: bool = False


class RuleText(TomlTable, frozen=True):
    sections: Annotated[tuple[RuleSection, ...], about("Give at least one [[sections]] table.")]
    summary: Annotated[str, words("A line under the title.", 200)] = ""
    credit: Annotated[str, words("Whose rules these are.", 250)] = ""


def load_rules(variant: str, options: RuleOptions, figures: Collection[str], files: Files, report: Report) -> RuleText:
    if options.text:
        source = TomlFile(options.text, files, report)
        text = source.convert(RuleText)
        for index, section in enumerate(text.sections):
            if section.figure and section.figure not in figures:
                message = f'figure = "{section.figure}": expected {listed(figures, "or")}.'
                source.problem(("sections", index, "figure"), message)
    else:
        text = msgspec.convert(template_data(f"rules/{variant}.toml"), RuleText)
    return with_section(text, RuleSection(title=_HOUSE, rules=tuple(Rule(text=rule) for rule in options.house)))


def with_section(text: RuleText, section: RuleSection) -> RuleText:
    """The rules with `section` added last, but before any house rules. A section with no rules is left out."""
    if not section.rules:
        return text
    sections = sorted((*text.sections, section), key=lambda each: each.title == _HOUSE)
    return msgspec.structs.replace(text, sections=tuple(sections))


def commander_section() -> RuleSection:
    """The rules section for any variant whose decks have commanders. It needs the value {life}."""
    return msgspec.convert(template_data("rules/commander-decks.toml"), RuleSection)


def applies(part: Rule | RuleSection, values: Mapping[str, object]) -> bool:
    """Whether a rule or section is printed. A `when` that names no known value hides nothing."""
    return bool(values.get(part.when, True))


def filled(text: str, values: Mapping[str, object]) -> str:
    """Put this kit's own numbers in place of {names}. Other braces, such as {T}, stay."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)
