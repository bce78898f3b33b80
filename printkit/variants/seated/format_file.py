"""Reading a format file: one of printkit's, or a group's own."""

from pathlib import Path

import msgspec

from printkit.common.report import PrintkitError, Report
from printkit.kit.toml_file import TomlFile
from printkit.reading.files import Files, template_data
from printkit.variants.seated.rules.format import Format
from printkit.variants.seated.rules.format_checks import flaws


def shipped_format(name: str) -> Format:
    return msgspec.convert(template_data(f"formats/{name}.toml"), Format)


def read_format(path: Path, files: Files, report: Report) -> Format:
    """Read a group's own format file. Any mistake stops the build, since a kit cannot be checked against it."""
    file, earlier = TomlFile(path, files, report), len(report.problems)
    if "variant" in file.data:
        message = "This is a kit file, and variant must name a format file. Copy one from templates/formats."
        raise PrintkitError(message, path, file.line(("variant",)))
    format = file.convert(Format)
    if len(report.problems) == earlier:
        for key, message in flaws(format):
            file.problem(key, message)
    report.stop_if_problems()
    return format
