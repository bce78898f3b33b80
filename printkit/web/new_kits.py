"""Starting a kit in the folder: from a starter with its seats empty, or from files that someone brings."""

from collections.abc import Mapping
from pathlib import Path

from printkit import limits
from printkit.kit.editing import edited
from printkit.kit.toml_file import Key
from printkit.loading import Request, load
from printkit.reading.files import Files
from printkit.report import PrintkitError, Report, quoted
from printkit.web.kit_folder import FolderFiles, KitFolder, is_kit, safe_name, version_of


def start_kit(folder: KitFolder, starter: str, paper: str = "") -> Path:
    file, _, kit = load(Request(starter), Files(), Report())
    path = folder.unused(file.path.name)
    lines = file.text.replace(file.path.name, path.name).split("\n")
    text = "\n".join(line for line in lines if not line.startswith("#:schema"))
    for key in samples(starter):
        text = edited(text, key, None)
    if kit.event:
        roster = folder.unused("players.txt", b"")
        folder.save(roster, b"")
        text = edited(text, ("event", "roster"), roster.name)
        # The sample roster's schedule suits no other field.
        text = edited(edited(text, ("event", "rounds"), None), ("event", "pairing"), "swiss")
    folder.save(path, edited(text, ("paper",), paper or kit.paper).encode())
    return path


def samples(starter: str) -> dict[Key, Path]:
    """The lists that come with a starter, by the key that names each."""
    _, variant, kit = load(Request(starter), Files(), Report())
    found: dict[Key, Path] = {("players", seat, "deck"): p.deck for seat, p in enumerate(kit.players) if p.deck}
    if variant.file_key:
        found[variant.file_key,] = getattr(kit, variant.file_key)[0]
    return found


def bring_kit(folder: KitFolder, uploads: Mapping[str, bytes]) -> Path:
    """A kit file with the files that it names. None may replace another."""
    held = {folder.path / safe_name(name): data for name, data in uploads.items()}
    files = FolderFiles(folder, held)
    kits = [path for path in held if path.suffix.lower() == ".toml" and is_kit(path, files)]
    if len(kits) != 1:
        raise PrintkitError(
            "Choose one kit file (.toml), with any lists that it names. To use a decklist, choose a game first."
        )
    kit = folder.unused(kits[0].name, files.read(kits[0], limits.KIT_BYTES))
    text = held.pop(kits[0])
    for path, data in held.items():
        if path.is_symlink() or (path.exists() and folder.version(path) != version_of(data)):
            raise PrintkitError(f"The folder has another file called {quoted(path.name)}. Nothing was replaced.")
    for path, data in {**held, kit: text}.items():
        folder.save(path, data)
    return kit
