"""Full-page sheets: the head and foot that they share, and the blocks that many of them use."""

from collections.abc import Iterable, Sequence

from printkit.art.ornaments import double_rule, roundel
from printkit.common.remedies import give, set_key
from printkit.common.report import PrintkitError
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import MM
from printkit.layout.content import Fit, Flow, Sheet
from printkit.layout.elements import (
    Column,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Keep,
    Picture,
    Sized,
    Text,
    column,
    row,
)
from printkit.sheets.part import PartContext

_SMALLEST_PAPER = (135 * MM, 200 * MM)
_LOGO, _CORNER, STEP_NUMBER = (90.0, 36.0), 130.0, 11.0
_CREDIT = "Made with printkit. Unofficial fan content."


def sheet(
    context: PartContext,
    key: str,
    title: str,
    subtitle: str,
    *body: Flow | Element,
    foot: str | Element | None = _CREDIT,
    fit: Fit | None = None,
    landscape: bool = False,
    name: str = "",
    view: Element | None = None,
) -> Sheet:
    """A full-page sheet with the standard head and foot. Consecutive elements in `body` flow down one column.

    `name` replaces the title in messages and bookmarks. `view` is a picture that stands on the line beside the title.
    """
    if context.paper.width < _SMALLEST_PAPER[0] or context.paper.height < _SMALLEST_PAPER[1]:
        remedies = set_key("Try {}.", "paper", "a5"), give("Or leave them out with {}.", "--only")
        raise PrintkitError("Full-page sheets need paper of at least 135 × 200 mm.", remedies=remedies)
    head, footer = _head(context, title, subtitle, view), Text(foot, "note") if isinstance(foot, str) else foot
    return Sheet(key, name or title, _flows(body), head, footer, landscape, fit, name or title)


def _flows(body: Sequence[Flow | Element]) -> tuple[Flow, ...]:
    flows: list[Flow] = []
    for before, block in zip((None, *body), body, strict=False):
        if isinstance(block, Flow):
            flows.append(block)
        elif before is None or isinstance(before, Flow):
            flows.append(Flow((block,)))
        else:
            flows[-1] = Flow((*flows[-1].blocks, block))
    return tuple(flows)


def _head(context: PartContext, title: str, subtitle: str, view: Element | None) -> Element:
    name = FirstThatFits((Text(title, "title", lines=1), Text(title, "heading", lines=3)))
    words = column(name, Text(subtitle, "subtitle", lines=2) if subtitle else None)
    kit = None if title.startswith(context.title) else Text(context.title, "subheading", align="right", lines=2)
    game = None if context.title == context.game else Text(context.game, "flavour", align="right")
    corner = Sized(column(kit, game), min(_CORNER, context.paper.width / 5)) if kit or game else None
    title_row = row(Grow(words), corner, Picture(*_LOGO), gap="roomy", valign="bottom")
    if view is None or corner:
        return column(title_row, double_rule(), gap="snug")
    beside = row(Grow(column(title_row, Sized(None, None, "snug")), 1.5), Grow(view), valign="bottom")
    return column(beside, double_rule())


def heading(title: str) -> Keep:
    """A section heading, which stays in the same column as what follows it."""
    return Keep(column(Text(title, "heading"), Divider(), gap="hair"))


def lead_in(lead: str, rest: str, style: str = "body") -> Text:
    """A paragraph whose first words, `lead`, are bold."""
    return Text((Span(f"{lead} ", "bold"), rest), style)


def numbered_steps(steps: Iterable[tuple[str, str]], style: str = "body") -> Column:
    """A numbered list. Each step is its bold leading words, and the rest of its text."""
    rows = (
        row(roundel(str(number), STEP_NUMBER), Grow(lead_in(*step, style)), gap="snug", valign="top")
        for number, step in enumerate(steps, 1)
    )
    return column(*rows, gap="tight")
