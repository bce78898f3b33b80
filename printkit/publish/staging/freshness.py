"""Whether a part's files in the folder are up to date, and whether drawing it again would give the same bytes."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from printkit import __version__
from printkit.common.report import PrintkitError, Problem
from printkit.layout.content import Content, short_hash
from printkit.pipeline.stages import Plan, composed
from printkit.publish.files.part_files import first_file
from printkit.publish.output.folder import OutputFolder
from printkit.reading.files import TEMPLATES
from printkit.sheets.part import Part


def contents_of(plan: Plan, names: Collection[str]) -> tuple[dict[str, Sequence[Content]], dict[str, Problem]]:
    """The current content of each of these parts, and the first problem of each that cannot be composed."""
    contents, faults = {}, {}
    for part in (part for part in plan.parts if part.name in names):
        try:
            contents[part.name] = composed(plan, part)
        except PrintkitError as error:
            faults[part.name] = error.problems[0]
    return contents, faults


def sources_of(plan: Plan, contents: Mapping[str, Sequence[Content]]) -> dict[str, str]:
    """For each part, a hash of all that its pages depend on."""
    return {part.name: _source(plan, part, contents[part.name]) for part in plan.parts if part.name in contents}


def method_of(plan: Plan) -> str:
    """A hash of how pages become files: the resolution, and printkit's own files, which may change within a version."""
    own = [*_times_of_change(Path(__file__).parents[2]), *_times_of_change(TEMPLATES / "fonts")]
    return short_hash((plan.kit.print.dpi, sorted(own)))


def _times_of_change(folder: os.PathLike[str]) -> Iterator[tuple[str, int]]:
    for entry in list(os.scandir(folder)):
        if not entry.is_dir():
            yield entry.name, entry.stat().st_mtime_ns
        elif entry.name != "__pycache__":
            yield from _times_of_change(entry)


def already_drawn(
    folder: OutputFolder, plan: Plan, sources: Mapping[str, str], method: str, formats: Collection[str]
) -> list[str]:
    """The parts whose files are all there, just as they would be written again."""
    before = folder.before
    if plan.kit.print.shop != "none":
        # A shop's checks need the pages, so every part is laid out again.
        return []

    def is_there(name: str) -> bool:
        files = before.parts[name].files
        return all(first_file(name, format) in files for format in formats) and all(map(folder.is_intact, files))

    same = (name for name in sources if (before.sources.get(name), before.methods.get(name)) == (sources[name], method))
    return list(filter(is_there, same))


def _source(plan: Plan, part: Part, content: Sequence[Content]) -> str:
    about = (part.title, part.how, part.stock, part.copies, part.optional, part.double_sided)
    return short_hash((__version__, plan.look, plan.title, about, content))
