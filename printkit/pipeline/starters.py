"""Starter kits to copy, and the JSON Schema that goes with them."""

import json
from pathlib import Path
from typing import Any

from printkit.common.report import PrintkitError, Problem
from printkit.kit.schema import kit_schema
from printkit.reading.files import TEMPLATES
from printkit.variants import VARIANTS, WIDEST_FORMAT
from printkit.variants.registry import load_variant

SCHEMA_FILE = "kit.schema.json"


def schema() -> dict[str, Any]:
    return kit_schema({name: load_variant(name).kit for name in VARIANTS}, load_variant(WIDEST_FORMAT).kit)


def copy_starter(name: str, folder: Path) -> list[Path]:
    """Copies a starter and returns the new files, kit file first. Nothing is written if any would replace a file."""
    sources = sorted((TEMPLATES / "starters" / name).iterdir(), key=lambda path: (path.suffix != ".toml", path.name))
    files = {folder / source.name: source.read_bytes() for source in sources}
    try:
        if not (folder / SCHEMA_FILE).exists():
            files[folder / SCHEMA_FILE] = json.dumps(schema(), indent=1).encode()
        if taken := [path for path in files if path.exists() or path.is_symlink()]:
            raise PrintkitError([Problem("This file is already here. Name another folder.", str(p)) for p in taken])
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
    except OSError as error:
        raise PrintkitError(f"Cannot write the starter: {error.strerror}. Name another folder.", folder) from error
    return list(files)
