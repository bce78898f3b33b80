"""The battle chart: a battle as a flow chart, above a life track for each side."""

from itertools import pairwise

from msgspec import Struct

from printkit.art.icons import icon
from printkit.layout.content import Fit, Flow, Sheet
from printkit.layout.elements import Canvas, Element, Grow, Panel, Sized, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.sheets.trackers import life_track

_ICON, _ARROWS, _TRACK = 15.0, 19.0, 74.0


class _Step(Struct, frozen=True):
    """One box of the flow chart. It is drawn as a decision if its title is a question."""

    picture: str
    title: str
    text: str
    # The indexes, in the row below, of the steps that this one leads to.
    leads_to: tuple[int, ...] = ()


_BATTLE = (
    (
        _Step(
            "mage",
            "A Mage attacks. Whose region is it?",
            "It must share an edge with the Mage’s region, and not be yours.",
            (0, 1, 2),
        ),
    ),
    (
        _Step("flag", "Nobody’s", "Take it: move the Mage in, and put your marker there. No battle."),
        _Step(
            "swords", "Defended", "Its owner chooses to fight. Both of you note down the spells that you add.", (0, 1)
        ),
        _Step("move", "Ceded", "Take it. Mages there withdraw to a bordering region of their owner’s."),
    ),
    (
        _Step(
            "swords",
            "The attacker’s deck",
            "The deck of the region just left, plus any Spellbook cards and any of their spare Top Lands.",
            (0,),
        ),
        _Step(
            "intercept",
            "The defender’s deck",
            "This region’s deck, plus any of their spare Top Lands. Spellbook cards only with a Mage here.",
            (0,),
        ),
    ),
    (
        _Step(
            "heart",
            "Play Magic. How does it end?",
            "Start at {life} life, and draw 7. The defender has this region’s Top Land in play, and may go first.",
            (0, 1, 2),
        ),
    ),
    (
        _Step(
            "move",
            "A retreat",
            "In their own untap step, by the attacker or by a defender with a Mage here. "
            "The opponent wins, and may take spells from the retreater’s hand and graveyard.",
            (0,),
        ),
        _Step(
            "crown",
            "A win",
            "With no retreat, the winner may take spells from the loser’s hand, graveyard and library.",
            (0,),
        ),
        _Step(
            "cross",
            "A draw",
            "All Mages withdraw. Every spell in both decks fortifies the region, which is now nobody’s.",
            (1,),
        ),
    ),
    (
        _Step(
            "flag",
            "The winner holds the region",
            "A winning attacker moves in and changes the marker. "
            "Taken spells fortify it, or may join the Spellbook if both had a Mage here. "
            "The loser’s Mages withdraw to a bordering region of their own, or leave the game if there is none. "
            "Then tidy up.",
        ),
        _Step(
            "tower",
            "Tidy up",
            "Each deck, borrowed Top Land and untaken added spell goes home. "
            "A player with no region left is out, and their Spellbook "
            "goes to the winner or, after a draw, fortifies this region.",
        ),
    ),
)


def battle_chart(context: PartContext, life: int) -> Sheet:
    blocks = [_steps(_BATTLE[0], life)]
    for above, below in pairwise(_BATTLE):
        arrows = Canvas(_paint_arrows, (tuple(step.leads_to for step in above), len(below)))
        blocks += [Grow(arrows, least=_ARROWS), _steps(below, life)]
    sides = (
        Grow(column(Text(side, "heading"), Sized(life_track(life), None, _TRACK), gap="tight"))
        for side in ("Attacker", "Defender")
    )
    body = Flow((*blocks, Sized(None, None, "loose"), row(*sides, gap="wide")), gap=0)
    about = "From the attack to the spoils. “Spells” are non-permanents."
    return sheet(
        context, "battle-chart", "A battle", about, body, fit=Fit(1, largest=1.1, smallest=0.6), name="Battle chart"
    )


def _steps(steps: tuple[_Step, ...], life: int) -> Element:
    boxes = []
    for step in steps:
        title = row(icon(step.picture, _ICON, "accent"), Text(step.title, "heading"), gap="snug", align="center")
        words = column(title, Text(step.text.format(life=life), align="center"), gap="tight")
        boxes.append(Grow(Panel(words, "decision" if step.title.endswith("?") else "outcome")))
    if len(boxes) == 1:
        boxes = [Grow(None, 0.12), *boxes, Grow(None, 0.12)]
    return row(*boxes, gap="wide", valign="top")


def _paint_arrows(painter: Painter, leads: tuple[tuple[int, ...], ...], below: int) -> None:
    box, gap = painter.box, painter.space("wide")
    ends, turn = box.columns(below, gap), box.h * 0.4
    for start, targets in zip(box.columns(len(leads), gap), leads, strict=True):
        for end in (ends[target] for target in targets):
            painter.arrow([(start.cx, 0), (start.cx, turn), (end.cx, turn), (end.cx, box.h)], "accent", 1)
