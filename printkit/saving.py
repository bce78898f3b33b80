"""Saving a file so that it is either all there or as it was."""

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
