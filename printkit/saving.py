"""Saving a file so that it is either all there or as it was."""

import glob
import os
import shutil
from pathlib import Path


def save_whole(path: Path, data: bytes) -> None:
    """In one step, and on the disk before it counts. Raises OSError."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(path: Path) -> None:
    """Those of runs that were killed while they saved it. No other run may be saving it now. Raises OSError."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.new"):
        if draft.stem.removeprefix(f".{path.name}.").isdecimal():
            draft.unlink(missing_ok=True)
