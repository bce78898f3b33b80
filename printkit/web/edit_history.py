"""Undo and redo for what the page saves to a kit's own files. It lasts while printkit runs."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.web.kit_folder import FolderFiles, KitFolder, Versions, version_of


class _Edit(Struct, frozen=True):
    what: str
    is_typing: bool
    # The file contents to put back, and the version that each of those files must still have.
    contents: Mapping[Path, bytes]
    versions: Mapping[Path, str]


class EditHistory:
    def __init__(self, folder: KitFolder) -> None:
        self._folder = folder
        self._stacks: dict[str, list[_Edit]] = {"undo": [], "redo": []}

    def next(self) -> dict[str, str]:
        """The description of the next undo and of the next redo, or "" where there is none."""
        return {direction: stack[-1].what if stack else "" for direction, stack in self._stacks.items()}

    def save(self, files: Mapping[Path, bytes], what: str, is_typing: bool = False) -> Versions:
        """Saves the files as an edit that can be undone. A run of typing in one place is one edit."""
        undo = self._stacks["undo"]
        saved, edit = self._replace(files, what, is_typing)
        if not edit.contents:
            return saved
        if is_typing and undo and undo[-1].is_typing and undo[-1].what == what:
            last = undo.pop()
            edit = _Edit(what, True, {**edit.contents, **last.contents}, {**last.versions, **edit.versions})
        self._stacks = {"undo": [*undo, edit][-limits.UNDO_STEPS :], "redo": []}
        return saved

    def step(self, direction: str) -> Versions:
        if not (stack := self._stacks[direction]):
            raise PrintkitError(f"There is nothing to {direction}.")
        edit = stack[-1]
        for path, version in edit.versions.items():
            if self._folder.version(path) != version:
                raise PrintkitError(f"This file has changed since, and {direction} would lose that change.", path)
        saved, back = self._replace(edit.contents, edit.what, is_typing=False)
        stack.pop()
        self._stacks["redo" if direction == "undo" else "undo"].append(back)
        return saved

    def _replace(self, files: Mapping[Path, bytes], what: str, is_typing: bool) -> tuple[Versions, _Edit]:
        """Saves the files, and returns their versions and the reverse edit. Undo never deletes a new file."""
        saved, before = dict[str, str](), dict[Path, bytes]()
        for path, data in files.items():
            if path.is_file() and (old := FolderFiles(self._folder).read(path, limits.UPLOAD_BYTES)) != data:
                before[path] = old
            saved |= self._folder.save(path, data)
        return saved, _Edit(what, is_typing, before, {path: version_of(files[path]) for path in before})
