"""The input and output of each shop's writer: a shop job, and the shop files made from it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from printkit.common.report import Report
from printkit.layout.content import Content, Cutouts, Piece
from printkit.pipeline.stages import Plan
from printkit.publish.files.part_files import File
from printkit.sheets.part import Part
from printkit.sheets.stat_card import CARD


class ShopJob(Struct, frozen=True):
    """One part of a kit, to be made into files for a print shop or a cutting machine."""

    plan: Plan
    part: Part
    content: Sequence[Content]
    report: Report

    @property
    def cutouts(self) -> list[Cutouts]:
        return [item for item in self.content if isinstance(item, Cutouts)]

    @property
    def stem(self) -> str:
        """The start of the path of each of the job's files."""
        return f"{self.plan.kit.print.shop}/{self.part.name}"


class ShopFiles(Struct, frozen=True):
    # The lines of instructions that a person needs to place the order.
    lines: Sequence[str]
    files: Iterator[File]


def is_card(piece: Piece) -> bool:
    short, long = sorted((piece.width, piece.height))
    return abs(short - CARD.w) < 0.5 and abs(long - CARD.h) < 0.5
