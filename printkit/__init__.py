"""Print everything needed to play Magic: The Gathering as a board game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from printkit.common.report import PrintkitError, Problem

if TYPE_CHECKING:
    from printkit.publish.output.results import BuiltKit

__all__ = ["PrintkitError", "Problem", "build"]
__version__ = "0.3.0"


def build(
    kit: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    decks: Sequence[str | PathLike[str]] = (),
    only: Sequence[str] = (),
    format: str = "both",
    dpi: int | None = None,
    offline: bool = False,
    settings: Mapping[str, object] | None = None,
    redraw: bool = False,
    forget: bool = False,
    trust_record: bool = False,
) -> BuiltKit:
    """Build a kit file or a starter into the folder `out`. Bad input raises `PrintkitError`.

    `format` is "pdf", "svg", "both" of those, or "png", at `dpi`.
    `settings` overrides keys of the kit file, for example `{"paper": "a4", "map.square": "1.5in"}`.
    """
    # Imported late, so that `printkit --help` loads no drawing library.
    from pathlib import Path

    from printkit.common.garbage_collection import rare_garbage_collection

    with rare_garbage_collection():
        from printkit.common.report import Report
        from printkit.pipeline.loading import Request
        from printkit.publish.actions.build import build_into
        from printkit.reading.files import Files

        keys = dict(settings or {})
        if dpi is not None:
            keys["print.dpi"] = dpi
        # A string is a sequence too, and would be read letter by letter.
        paths = tuple(map(Path, [decks] if isinstance(decks, str | PathLike) else decks))
        parts = (only,) if isinstance(only, str) else tuple(only)
        request = Request(str(kit), paths, keys, offline, parts, redraw, forget=forget, trust_record=trust_record)
        return build_into(None if out is None else Path(out), request, format, Files(), Report())
