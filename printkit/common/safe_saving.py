"""Saving a file atomically, so that it is either wholly written or left unchanged."""

import glob
import os
import shutil
from pathlib import Path

import msgspec

from printkit.common import limits
from printkit.common.report import PrintkitError


def save_atomically(path: Path, data: bytes) -> None:
    """Write the data to a temporary file, flush it to disk, then rename it over `path`. Raises OSError."""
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


def has_too_many_values(json: bytes) -> bool:
    """Whether the JSON has too many values to parse, since a parsed value takes up to thirty times its bytes."""
    return sum(map(json.count, (b",", b":", b"[", b"{"))) > limits.STORED_VALUES


def save_json(value: object, path: Path, limit: int | None = None) -> bool:
    """Save `value` as JSON, or save nothing and return False if it exceeds `limit`. No other run may be saving it."""
    data = msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"
    if limit and (len(data) > limit or has_too_many_values(data)):
        return False
    try:
        # Remove the temporary files left by runs that were killed while saving this file.
        for draft in path.parent.glob(f".{glob.escape(path.name)}.*.new"):
            if draft.stem.removeprefix(f".{path.name}.").isdecimal():
                draft.unlink(missing_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, data)
    except OSError as error:
        message = f"Cannot save this file: {error.strerror or error}. It is unchanged. Is its folder read-only?"
        raise PrintkitError(message, path) from error
    return True
