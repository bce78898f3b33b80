"""Loading a variant by its name or from a format file. Each is imported only when it is used, to start quickly."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.common.report import Report
from printkit.reading.files import Files
from printkit.variants.contract import Variant

if TYPE_CHECKING:
    from printkit.variants.seated.rules.format import Format


def load_variant(name: str) -> Variant[Any]:
    """Import and return the variant called `name`, which must be one of `VARIANTS`."""
    match name:
        case "tactics":
            from printkit.variants.tactics.variant import VARIANT as TACTICS

            return TACTICS
        case "zones":
            from printkit.variants.zones.variant import VARIANT as ZONES

            return ZONES
        case "war":
            from printkit.variants.war.variant import VARIANT as WAR

            return WAR
        case "playtest":
            from printkit.variants.playtest.variant import VARIANT as PLAYTEST

            return PLAYTEST
    from printkit.variants.seated.format_file import shipped_format

    return _variant_of(shipped_format(name))


def load_own_format(path: Path, files: Files, report: Report) -> Variant[Any]:
    from printkit.variants.seated.format_file import read_format

    return _variant_of(read_format(path, files, report))


def _variant_of(format: "Format") -> Variant[Any]:
    if format.passing == "wasteland":
        from printkit.variants.allegiances.variant import variant_of as with_wasteland

        return with_wasteland(format)
    from printkit.variants.seated.variant import variant_of

    return variant_of(format)
