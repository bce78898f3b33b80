"""The variants. Each is a folder of pure rules and the sheets that draw them, loaded only when it is used."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.variants.contract import Variant

VARIANTS = ("tactics", "zones", "allegiances", "war")
STARTERS = (*VARIANTS, "tournament")


def load_variant(name: str) -> "Variant[Any]":
    variant: Variant[Any] = import_module(f"printkit.variants.{name}.variant").VARIANT
    return variant


def load_stats() -> ModuleType:
    """The numbers that `printkit stats` shows."""
    return import_module("printkit.variants.tactics.stats")
