"""The variants. Each is a folder of pure rules and the sheets that draw them, loaded only when it is used."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathlib import Path

    from printkit.reading.files import Files
    from printkit.report import Report
    from printkit.variants.contract import Variant
    from printkit.variants.seated.rules.format import Format

# Each of these is a file in templates/formats.
FORMATS = ("allegiances", "emperor", "star", "two-headed-giant", "commander", "magic")
VARIANTS = ("tactics", "zones", "war", *FORMATS, "playtest")
STARTERS = (*VARIANTS, "tournament")
# Its kit has every key that a group's own format could take.
WIDEST_FORMAT = "allegiances"


def load_variant(name: str) -> "Variant[Any]":
    if name in FORMATS:
        from printkit.variants.seated.format_file import shipped_format

        return _variant_of(shipped_format(name))
    variant: Variant[Any] = import_module(f"printkit.variants.{name}.variant").VARIANT
    return variant


def load_own_format(path: "Path", files: "Files", report: "Report") -> "Variant[Any]":
    from printkit.variants.seated.format_file import read_format

    return _variant_of(read_format(path, files, report))


def _variant_of(format: "Format") -> "Variant[Any]":
    folder = "allegiances" if format.passing == "wasteland" else "seated"
    variant: Variant[Any] = import_module(f"printkit.variants.{folder}.variant").variant_of(format)
    return variant


def load_campaign_orders() -> ModuleType:
    """What `printkit campaign` may ask for."""
    return import_module("printkit.variants.war.rules.play.orders")


def load_campaign_map() -> ModuleType:
    """The map of a campaign's state, for a screen."""
    return import_module("printkit.variants.war.sheets.screen_map")


def load_stats() -> ModuleType:
    """The numbers that `printkit stats` shows."""
    return import_module("printkit.variants.tactics.stats")
