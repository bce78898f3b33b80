"""What events and campaigns share in the terminal: giving an order, looking, undo and redo."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.terminal import plain, say
from printkit.report import Report

if TYPE_CHECKING:
    from printkit.pipeline import Plan
    from printkit.publish.result import BuiltKit
    from printkit.publish.undoing import Direction, Stepped

_MOST_MOVES = 30
DIRECTIONS: tuple[Direction, ...] = ("undo", "redo")


class Play:
    """The kit that a command is about."""

    def __init__(self, kit: str, out: Path | None, offline: bool, report: Report) -> None:
        self.kit, self.out, self.offline, self.report = kit, out, offline, report

    def status(self) -> Plan:
        """Nothing is saved."""
        from printkit.loading import Request
        from printkit.publish.build import look
        from printkit.reading.files import Files
        from printkit.variants.setup import Status

        request = Request(self.kit, offline=self.offline, order=Status(), records_only=True)
        return look(self.out, request, Files(), self.report).plan

    def record(self, order: object) -> Plan:
        """Nothing is drawn."""
        from printkit.loading import Request
        from printkit.publish.build import record_order
        from printkit.reading.files import Files

        return record_order(self.out, Request(self.kit, offline=self.offline, order=order), Files(), self.report).plan

    def draw(self, order: object = None, format: str = "pdf") -> BuiltKit:
        """Records any order, and draws the sheets that are stale."""
        from printkit.loading import Request
        from printkit.publish.build import build_into
        from printkit.reading.files import Files
        from printkit.variants.setup import Status

        request = Request(self.kit, offline=self.offline, order=order or Status())
        return build_into(self.out, request, format, Files(), self.report)

    def step(self, direction: Direction, keep_first: bool = True) -> Stepped:
        from printkit.publish.undoing import step_record
        from printkit.reading.files import Files

        stepped = step_record(direction, self.kit, self.out, Files(), self.report, keep_first=keep_first)
        say_step(f"{'Undid' if direction == 'undo' else 'Redid'}: {stepped.what}", stepped.moves)
        return stepped


def step_help(direction: Direction, example: str) -> str:
    what = "Take back the last draw, result or move." if direction == "undo" else "Take back an undo."
    return f"{what}\n\n\b\nExample:\n  {example}"


def say_step(what: str, moves: Sequence[str]) -> None:
    if what:
        say(click.style(plain(what), bold=True))
    for move in moves[:_MOST_MOVES]:
        say(plain(move))
    if len(moves) > _MOST_MOVES:
        say(f"The record lists {len(moves) - _MOST_MOVES:,} more moves.")
