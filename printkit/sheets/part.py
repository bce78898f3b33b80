"""A part of a kit, and the context in which it composes its content."""

from collections.abc import Callable, Sequence

from msgspec import Struct, structs

from printkit.kit.lengths import Length, parse_paper
from printkit.kit.model import END_MARGIN, MARGIN, Kit
from printkit.layout.content import Content
from printkit.layout.page import Paper
from printkit.sheets.card_art import CardPictures


class PartContext(Struct, frozen=True):
    """What a part may know of the kit while it composes its content."""

    kit: Kit
    paper: Paper
    # The kit's title, and its variant's name.
    title: str
    game: str
    pictures: CardPictures = CardPictures()


def paper_of(kit: Kit) -> Paper:
    margin, ends = kit.print.margin, kit.print.end_margin
    if ends is None:
        ends = END_MARGIN if margin is None else margin
    return Paper(*parse_paper(kit.paper), MARGIN if margin is None else margin, ends)


def paper_key(kit: Kit) -> str:
    """The kit's paper and margins as one string, the form in which the box of printed pieces stores them."""
    paper = paper_of(kit)
    return f"{kit.paper.lower()} {float(paper.margin)} {float(paper.end_margin)}"


def on_paper(kit: Kit, key: str) -> Kit:
    """The kit with the paper and margins of a `paper_key`, or unchanged if `key` is empty or not valid."""
    try:
        name, sides, ends = key.rsplit(" ", 2)
        parse_paper(name)
        printing = structs.replace(kit.print, margin=Length(sides), end_margin=Length(ends))
    except ValueError:
        return kit
    return structs.replace(kit, paper=name, print=printing)


class Part(Struct, frozen=True):
    """One thing to print. It is composed only when it is asked for."""

    name: str
    title: str
    compose: Callable[[PartContext], Sequence[Content]]
    how: str
    stock: str = "plain paper"
    copies: int = 1
    # An alternative or a spare, which is left out of the total of sheets.
    optional: bool = False
    double_sided: bool = False
    # Whether every player needs a copy, so that an event with packets puts one in each.
    handout: bool = False
    # Whether it is needed in the middle of play, and so is drawn after a command even if the last build left it out.
    urgent: bool = False
    # Whether an urgent part that the last build left out is drawn only by the status command.
    is_summary: bool = False
    # Whether its pieces serve any kit that needs them, and so omit this kit's title. Other parts are the kit's own.
    shared: bool = False
    is_board: bool = False
