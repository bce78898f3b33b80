"""The top cut's bracket, filled in as far as it has been played."""

from functools import partial

from printkit.art.icons import icon
from printkit.art.ornaments import cartouche, flourish
from printkit.drawing.box import Box
from printkit.event.rules.cut import stage_name
from printkit.event.sheets.bracket_tree import Bracket, BracketBranch, BracketSlot, BracketStages, tree
from printkit.event.sheets.match_terms import MatchTerms, terms_text
from printkit.layout.content import Content, Fit, Flow
from printkit.layout.elements import Canvas, Element, Grow, Sized, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.page import heading, sheet
from printkit.sheets.part import Part, PartContext

# Four rounds are sixteen players, which is as many as a sheet holds.
_ROUNDS_ON_A_SHEET = 4
_TALLEST_LINE, _TITLES, _JOIN = 58.0, 26.0, 22.0
_LISTED_LINE, _PLATE = 24.0, (260.0, 110.0)
_CHAMPION, _SEEDS = "Champion", "Each player’s seed stands before their name"
_Columns = tuple[tuple[str, tuple[BracketBranch, ...]], ...]


def bracket_part(cut: Bracket | BracketStages, terms: MatchTerms) -> Part:
    compose = partial(bracket, cut, terms) if isinstance(cut, Bracket) else partial(_stage_by_stage, cut, terms)
    return Part("bracket", "Bracket", compose, "Post it, and write in each winner.", urgent=True)


def bracket(cut: Bracket, terms: MatchTerms, context: PartContext) -> list[Content]:
    """The bracket's sheets. A large cut has one for each section of sixteen, whose winners meet on a later sheet."""
    rounds, champion = tree(cut)
    title, foot, sheets = f"Top {len(cut.seeds)}", terms_text(terms, "body"), list[Content]()
    for first in range(0, len(rounds), _ROUNDS_ON_A_SHEET):
        shown, later = rounds[first : first + _ROUNDS_ON_A_SHEET], rounds[first + _ROUNDS_ON_A_SHEET :]
        sections = len(shown[-1])
        for at in range(sections):
            columns = tuple((stage_name(2 * len(forks)), _section(forks, at, sections)) for forks in shown)
            if later:
                about, prize = f"{columns[0][0]}, section {at + 1} of {sections}", f"Winner of section {at + 1}"
                winner = later[0][at // 2].berths[at % 2].name
            else:
                about = "The sections’ winners, in order" if first else _SEEDS
                prize, winner = _CHAMPION, champion.name
            name = f"{title} bracket: {about}" if later else f"{title} bracket"
            picture = Grow(Canvas(_paint, (columns, prize, winner)))
            key = f"bracket/{first}/{at}"
            sheets.append(sheet(context, key, title, about, picture, foot=foot, landscape=True, name=name))
    return sheets


def _section(forks: list[BracketBranch], at: int, sections: int) -> tuple[BracketBranch, ...]:
    size = len(forks) // sections
    return tuple(forks[at * size : (at + 1) * size])


def _stage_by_stage(cut: BracketStages, terms: MatchTerms, context: PartContext) -> list[Content]:
    body = []
    for number, forks in enumerate(cut.stages, 1):
        lines = (
            row(*(Grow(_listed(fork)) for fork in forks[at : at + 2]), gap="wide", valign="top")
            for at in range(0, len(forks), 2)
        )
        body.append(Flow((heading("Final" if len(forks) == 1 else f"Stage {number}"), *lines)))
    prize = Sized(Canvas(_paint_champion, (cut.champion,), *_PLATE), align="center")
    title, foot, fit = f"Top {cut.size}", terms_text(terms, "body"), Fit(1, largest=1.6, smallest=0.6)
    return [sheet(context, "bracket/0/0", title, _SEEDS, *body, prize, foot=foot, fit=fit, name=f"{title} bracket")]


def _listed(fork: BracketBranch) -> Element:
    caption = Text(f"Table {fork.table}" if fork.table else "", "subtitle")
    return column(caption, Canvas(_paint_listed, (fork,), None, _LISTED_LINE * len(fork.berths)), gap="tight")


def _paint_listed(painter: Painter, fork: BracketBranch) -> None:
    _paint_fork(painter, fork, painter.box, has_room_below=False)


def _paint_champion(painter: Painter, champion: str) -> None:
    _paint_prize(painter, painter.box, _CHAMPION, champion)


def _paint(painter: Painter, columns: _Columns, prize: str, winner: str) -> None:
    """Paints one sheet's bracket. The winner goes above the last match, which leaves the names more width."""
    titles, area = painter.box.cut_top(_TITLES)
    lanes = area.columns(len(columns), _JOIN)
    if len(columns) == 1:
        lanes = [area.inset(area.w / 6, 0).cut_top(area.h / 3)[1]]
    first_pitch = area.h / len(columns[0][1])
    line = min(_TALLEST_LINE, first_pitch * 0.42, lanes[0].w / 5.5)
    before: list[Box] = []
    for (title, forks), lane in zip(columns, lanes, strict=True):
        painter.label(title, Box(lane.x, titles.y, lane.w, titles.h - 4), "wall_head")
        boxes = [Box.around(lane.cx, cell.cy, lane.w, 2 * line) for cell in lane.rows(len(forks))]
        for at, source in enumerate(before):
            target, x = boxes[at // 2], source.right + _JOIN / 2
            y = target.y + line * (at % 2 + 0.5)
            painter.rule([[(source.right, source.cy), (x, source.cy), (x, y), (target.x, y)]], "ring")
        for fork, box in zip(forks, boxes, strict=True):
            _paint_fork(painter, fork, box, has_room_below=lane.h / len(forks) - box.h > 14)
        before = boxes
    final = before[0]
    tall = min(final.y - area.y - _JOIN, final.w / 2.2 + 50)
    plate = Box(final.x, final.y - _JOIN - tall, final.w, tall)
    painter.rule([[(final.cx, final.y), (final.cx, plate.bottom)]], "ring")
    _paint_prize(painter, plate, prize, winner)


def _paint_fork(painter: Painter, fork: BracketBranch, box: Box, has_room_below: bool) -> None:
    lines = box.rows(len(fork.berths))
    for berth, line in zip(fork.berths, lines, strict=True):
        _paint_berth(painter, berth, line)
    painter.rule([[(box.x, line.y), (box.right, line.y)] for line in lines[1:]], "hair")
    painter.rect(box, None, "accent", 1.2)
    if fork.table and has_room_below:
        painter.label(f"Table {fork.table}", Box(box.x, box.bottom + 1, box.w, 13), "flavour", align="left", size=11)


def _paint_berth(painter: Painter, berth: BracketSlot, line: Box) -> None:
    """Paints one line of a match. A winner is shown by bold type as well as by the tint."""
    if berth.won:
        painter.rect(line, "parchment/field")
    seed, rest = line.cut_left(line.h * 0.75)
    games, name = rest.cut_right(line.h * 0.65)
    painter.rule([[(x, line.y), (x, line.bottom)] for x in (seed.right, games.x)], "hair")
    size, color = line.h * 0.56, "muted" if berth.won is False or berth.is_bye else "ink"
    if berth.seed:
        painter.label(str(berth.seed), seed.inset(1.5), "name", "muted", size=size * 0.85)
    style = "strong" if berth.won else "body"
    painter.label("Bye" if berth.is_bye else berth.name, name.inset(4, 1), style, color, "left", size=size)
    if berth.games is not None:
        painter.label(str(berth.games), games, style, color, size=size)


def _paint_prize(painter: Painter, plate: Box, prize: str, winner: str) -> None:
    painter.put(cartouche(Grow()), plate)
    head, rest = plate.inset(10, plate.h * 0.09).cut_top(plate.h * 0.42)
    crown, words = head.cut_top(head.h * 0.55)
    painter.put(icon("crown" if prize == _CHAMPION else "flag", color="gold"), crown)
    painter.label(prize, words, "flavour", size=words.h * 0.75)
    rule, name = rest.cut_bottom(5)
    painter.label(winner, name, "name", size=name.h * 0.65)
    painter.put(flourish(), rule)
