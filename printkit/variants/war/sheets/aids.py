"""Markers, the battle flow chart, the campaign sheet, and the rule sheet's diagrams."""

from collections.abc import Sequence

from printkit.cards.card import COLORS
from printkit.drawing.box import Box, polar
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import INCH
from printkit.layout.printout import Printout
from printkit.sheets.counters import counter_pages, counter_size, figure, marker, plain_marker
from printkit.sheets.frame import GUTTER, Frame, write_line
from printkit.sheets.hand import BODY, LEAD, SMALL, UNIT, HandSketch, Theme, captioned
from printkit.sheets.pips import color_pips
from printkit.sheets.press import Press
from printkit.sheets.rule_sheet import Figure
from printkit.sheets.table import Grid, GridColumn
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.grid import borders_of, parse_layout, region_id
from printkit.variants.war.rules.placing import opposed, opposed_borders
from printkit.variants.war.sheets.board import cell_box, mark_opposed, terrain

_EVENINGS = 4
# Each row of the flow chart is a list of boxes, with a title and text. A title that asks is a decision.
_BATTLE = (
    [("A Mage attacks. Whose region is it?", "It must share an edge with the Mage’s region, and not be yours.")],
    [
        ("Nobody’s", "Take it. No battle."),
        ("Defended", "Its owner chooses to fight."),
        ("Ceded", "Take it. Mages there withdraw to a bordering region of their owner’s."),
    ],
    [
        (
            "The attacker’s deck",
            "The deck of the region just left, plus any Spellbook cards and any of their Top Lands.",
        ),
        (
            "The defender’s deck",
            "This region’s deck, plus any of their Top Lands. Spellbook cards only with a Mage here.",
        ),
    ],
    [("Play Magic. How does it end?", "Draw 7. The defender has this region’s Top Land in play, and may go first.")],
    [
        (
            "A retreat",
            "In their own untap step, by the attacker or by a defender with a Mage here. "
            "The opponent may take spells from the retreater’s hand and graveyard.",
        ),
        ("A win", "With no retreat, the winner may take spells from the loser’s hand, graveyard and library."),
        ("A draw", "All Mages withdraw. Every spell in both decks fortifies the region, which is now nobody’s."),
    ],
    [
        (
            "The winner holds the region",
            "Taken spells fortify it, or may join the Spellbook if both had a Mage here. "
            "The loser’s Mages withdraw to a bordering region of their own, or leave the game if there is none.",
        ),
        (
            "Tidy up",
            "Borrowed Top Lands and untaken added spells go home. A player with no region left is out, and their "
            "Spellbook goes to the winner or, after a draw, fortifies this region.",
        ),
    ],
)
# Arrows from a box of one row to a box of the next, by their places.
_ARROWS = (
    ((0, 0), (0, 1), (0, 2)),
    ((1, 0), (1, 1)),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 1)),
)


def draw_counters(campaign: Campaign, press: Press) -> Printout:
    theme, size = press.theme, counter_size(press, INCH)
    regions, players = len(campaign.regions), len(campaign.players)
    pieces = []
    for player, name in enumerate(campaign.players):
        livery = theme.livery(player)
        mages = sum(region.mages for region in campaign.regions if region.owner == player)
        pieces += [figure(theme, size, livery, name, "mage", f"Mage {number + 1}") for number in range(mages)]
        # Twice a fair share, since a winner holds more than that only as the game ends.
        pieces += [marker(theme, size, livery, name, "flag", "Owned")] * min(regions, -(-2 * regions // players))
    fortified = plain_marker(theme, size, theme.accent, "tower", "Fortified")
    pieces += [fortified] * -(-regions // 2)
    return Printout(counter_pages(press, size, pieces, fortified, "Mages and markers"))


def draw_aids(campaign: Campaign, press: Press) -> Printout:
    frame = Frame(press)
    chart = frame.pages("A battle", "From the attack to the spoils. “Spells” are non-permanents.", [_flow_chart(frame)])
    about = "Owner’s number, M for each Mage, F if fortified"
    return Printout(chart + frame.pages("Campaign record", about, _record(frame, campaign)))


def _flow_chart(frame: Frame) -> Drawing:
    theme, sketch, gap = frame.theme, frame.sketch(), frame.height * 0.048
    shares, rows, y = (0.8, 0.9, 1, 0.8, 1.4, 1.5), [], 0.0
    for boxes, share in zip(_BATTLE, shares, strict=True):
        row = Box(0, y, frame.width, (frame.height - gap * (len(shares) - 1)) * share / sum(shares))
        rows.append(row.inset(frame.width * 0.16, 0).columns(1) if len(boxes) == 1 else row.columns(len(boxes), GUTTER))
        y = row.bottom + gap
    for boxes, places in zip(_BATTLE, rows, strict=True):
        for (title, text), box in zip(boxes, places, strict=True):
            asks = title.endswith("?")
            sketch.rect(
                box,
                theme.wash(theme.accent, 0.14 if asks else 0.04),
                theme.accent,
                1.4 if asks else 0.7,
                14 if asks else 3,
            )
            head, words = box.inset(2 * UNIT, UNIT * 1.5).cut_top(min(22, box.h * 0.3))
            sketch.fit(title, head, LEAD + 2, "bold", theme.accent, "center")
            sketch.fit(text, words, LEAD, align="center")
    for above, below, arrows in zip(rows, rows[1:], _ARROWS, strict=False):
        for start, end in arrows:
            a, b, middle = above[start], below[end], above[start].bottom + gap * 0.4
            sketch.arrow([(a.cx, a.bottom), (a.cx, middle), (b.cx, middle), (b.cx, b.y)], theme.accent, 1.1)
    left, right = rows[-1]
    sketch.arrow([(left.right, left.cy), (right.x, right.cy)], theme.accent, 1.1)
    return sketch.done()


def _record(frame: Frame, campaign: Campaign) -> list[Drawing]:
    theme, count = frame.theme, 1 if frame.narrow or len(campaign.regions) < 24 else 2
    evenings = _EVENINGS * (2 if count == 1 and not frame.narrow else 1)
    columns = [GridColumn("Id", 0.9), GridColumn("Region", 2.9), GridColumn("Start", 1.15, "center")]
    columns += [GridColumn(f"Eve {number + 1}", 1.1, "center") for number in range(evenings)]
    body = frame.sketch(0)
    top = _key(body, theme, campaign.players, frame.width)
    per_column = -(-(len(campaign.regions) + 1) // count)
    height = max(13.5, min(30, (frame.height - top - 18) / per_column - 0.01))
    grid = Grid(theme, columns, frame.column_width(count), SMALL if count == 2 else BODY, height, boxed=True)
    rows = [grid.row(["", Span("Date", "italic", theme.muted)])]
    for region in campaign.regions:
        start = "" if region.owner is None else f"{region.owner + 1} {'M' * region.mages}"
        rows.append(grid.row([Span(region.id, "bold"), region.name, start]))
    pages = []
    for table in frame.flow(rows, count, head=grid.head(), reserve=top):
        page = frame.sketch()
        page.shapes += body.shapes
        page.place(table, 0, top)
        pages.append(page.done())
    return pages


def _key(sketch: HandSketch, theme: Theme, players: Sequence[str], width: float) -> float:
    """The players' numbers, and a line for who moves next. Returns its height."""
    spans = [Span(f"{i + 1} {name}    ", "bold", theme.livery(i).color) for i, name in enumerate(players)]
    bottom = max(14, sketch.paragraph(spans, 0, 0, width * 0.7, BODY + 1))
    write_line(sketch, theme, "Next to move", Box(width * 0.72, -2, width * 0.28, 14))
    return bottom + 2 * UNIT


def _wheel(theme: Theme, width: float) -> Drawing:
    sketch = theme.sketch(width, 112)
    at = {color: polar(48, 180 + 72 * i, (width / 2, 60)) for i, color in enumerate(COLORS)}
    for one in COLORS:
        for other in COLORS[COLORS.index(one) + 1 :]:
            foes = opposed(one, other)
            sketch.line([at[one], at[other]], theme.alert if foes else theme.muted, 1, (3, 2) if foes else ())
    for color, point in at.items():
        sketch.centre(color_pips(theme, color, 20), point)
    return captioned(theme, sketch.done(), "Dashed lines join opposing colours. Solid lines join allies.")


def _sample(theme: Theme, width: float) -> Drawing:
    colors = parse_layout("WG W WU U R\nG . U UB B")
    side = width / 5
    sketch = theme.sketch(width, 2 * side)
    for cell, its in colors.items():
        box = cell_box(cell, side)
        terrain(sketch, theme, its, box, 0.22)
        sketch.rect(box, None, theme.muted)
        sketch.text(region_id(cell), box.x + 3, box.y + 7, SMALL, "bold", theme.accent)
        sketch.centre(color_pips(theme, its, side * 0.3), (box.cx, box.cy + 3))
    mark_opposed(sketch, theme, opposed_borders(colors, borders_of(colors)), side)
    return captioned(theme, sketch.done(), "A small map with a gap at B2. Only the zigzag border is opposed.")


FIGURES: dict[str, Figure] = {"wheel": _wheel, "map": _sample}
