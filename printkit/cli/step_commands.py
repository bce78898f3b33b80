"""What events and campaigns share in the terminal: giving a command, looking, undo and redo."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.terminal import plain, say
from printkit.common.report import Report

if TYPE_CHECKING:
    from printkit.pipeline.stages import Plan
    from printkit.publish.actions.undo import Direction, UndoResult
    from printkit.publish.output.results import BuiltKit

_MOST_MOVES = 30
DIRECTIONS: tuple[Direction, ...] = ("undo", "redo")


class KitInPlay:
    """An event's or campaign's kit, with the ways to read, change and draw its state of play."""

    def __init__(self, kit: str, out: Path | None, offline: bool, report: Report) -> None:
        self.kit, self.out, self.offline, self.report = kit, out, offline, report

    def status(self) -> Plan:
        """The kit's plan as play stands. Nothing is saved."""
        from printkit.pipeline.loading import Request
        from printkit.publish.actions.build import dry_run
        from printkit.reading.files import Files
        from printkit.variants.setup import StatusCommand

        request = Request(self.kit, offline=self.offline, command=StatusCommand(), records_only=True)
        return dry_run(self.out, request, Files(), self.report).plan

    def record(self, command: object) -> Plan:
        """Records the command and returns the new plan. No sheets are drawn."""
        from printkit.pipeline.loading import Request
        from printkit.publish.actions.build import record_command
        from printkit.reading.files import Files

        return record_command(
            self.out, Request(self.kit, offline=self.offline, command=command), Files(), self.report
        ).plan

    def draw(self, command: object = None, format: str = "pdf") -> BuiltKit:
        """Records any command, and draws the sheets that are stale."""
        from printkit.pipeline.loading import Request
        from printkit.publish.actions.build import build_into
        from printkit.reading.files import Files
        from printkit.variants.setup import StatusCommand

        request = Request(self.kit, offline=self.offline, command=command or StatusCommand())
        return build_into(self.out, request, format, Files(), self.report)

    def undo_or_redo(self, direction: Direction, keep_first: bool = True) -> UndoResult:
        from printkit.publish.actions.undo import step_record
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
