"""A campaign's state of play, as tables for the terminal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from printkit.cli.terminal import plain, table
from printkit.common.report import counted

if TYPE_CHECKING:
    from printkit.variants.war.rules.play.status_view import CampaignState

_RECENT = 8


def status_blocks(state: CampaignState) -> list[str]:
    if state.winner:
        now = f"{state.winner} has won the war."
    else:
        now = f"It is {state.turn}'s turn." if state.turn else "Anyone may move first."
    players = [
        (
            player.name,
            "" if player.spellbook is None else counted(sum(player.spellbook.values()), "spell"),
            _counts(player.mages, "{name}+{count}"),
            "out" if player.is_out else " ".join(r.id for r in state.regions if r.owner == player.name),
        )
        for player in state.players
    ]
    forts = [(f"{r.id} {r.name}", _counts(r.spells, "{count} {name}", "; ")) for r in state.regions if r.spells]
    choices = [
        (
            f"{each.region}+{each.ready}",
            " ".join(each.moves),
            ", ".join(f"{at.target} ({at.defender or 'unowned'})" for at in each.attacks),
        )
        for each in state.choices
    ]
    battles = {id for each in state.choices for at in each.attacks if at.defender for id in (each.region, at.target)}
    to_pull = [region.id for region in state.regions if region.to_pull and region.id in battles]
    return [
        plain(f"Evening {state.evening}. {now}"),
        table(("Player", "Spellbook", "Mages", "Regions"), players),
        table(("Fortified", "With"), forts) if forts else "",
        "\n".join(plain(" ".join(entry.sentences)) for entry in state.chronicle[-_RECENT:]),
        table(("Still to act", "May move to", "May attack"), choices) if choices else "",
        plain(f"Before a battle there, pull the deck from its slip: {' '.join(to_pull)}.") if to_pull else "",
    ]


def _counts(counts: Mapping[str, int], form: str, between: str = " ") -> str:
    return between.join(form.format(name=name, count=count) for name, count in counts.items())
