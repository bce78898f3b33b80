"""A part, and what it may know of the kit as it says what is on it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from printkit.kit.lengths import parse_paper
from printkit.kit.model import END_MARGIN, MARGIN, Kit
from printkit.layout.content import Content
from printkit.layout.page import Paper


class Press(Struct, frozen=True):
    kit: Kit
    paper: Paper
    # The kit's title, and its variant's name.
    title: str
    game: str


def paper_of(kit: Kit) -> Paper:
    margin, ends = kit.print.margin, kit.print.end_margin
    if ends is None:
        ends = END_MARGIN if margin is None else margin
    return Paper(*parse_paper(kit.paper), MARGIN if margin is None else margin, ends)


class Part(Struct, frozen=True):
    """One thing to print. It is composed only when it is asked for."""

    name: str
    title: str
    compose: Callable[[Press], Sequence[Content]]
    how: str
    stock: str = "plain paper"
    copies: int = 1
    # An alternative or a spare, which is left out of the total of sheets.
    optional: bool = False
    double_sided: bool = False
    # Every player needs their own, so an event puts it in their packets.
    handout: bool = False
