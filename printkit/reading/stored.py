"""Reading the JSON files that printkit itself keeps."""

from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.common.safe_saving import has_too_many_values
from printkit.reading.files import Files

T = TypeVar("T")


class _Versioned(Struct):
    version: int


def read_stored(path: Path, files: Files, limit: int, kind: type[T], version: int | None = None) -> T | None:
    """The file decoded as `kind`, or None if it is missing. Raises ValueError if damaged or of an older `version`."""
    if not files.is_file(path):
        return None
    # An editor may have put a byte order mark before the JSON.
    data = files.read(path, limit).removeprefix(b"\xef\xbb\xbf")
    if has_too_many_values(data):
        raise ValueError(f"the limit is {limits.STORED_VALUES:,} values")
    try:
        if version and (found := msgspec.json.decode(data, type=_Versioned).version) != version:
            if found > version:
                raise PrintkitError(f"This file has format {found}, from a newer printkit. Upgrade printkit.", path)
            raise ValueError(f"it is not sound as format {found}")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from error
