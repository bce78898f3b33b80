"""Saved printer profiles: what the user measured on the calibration sheet."""

from pathlib import Path

import msgspec

from printkit.common.remedies import run
from printkit.common.report import PrintkitError, did_you_mean, listed, quoted
from printkit.common.safe_saving import save_atomically
from printkit.kit.model import MARGIN
from printkit.reading.files import Files, home, unreadable

FORMAT_VERSION = 1
# The length of each line on the calibration sheet, in millimetres.
LINE_ACROSS, LINE_DOWN = 100.0, 150.0


class Profile(msgspec.Struct, frozen=True):
    """A printer's corrections, for paper held upright. The offset moves back pages right and down, in points."""

    scale: tuple[float, float] = (1, 1)
    back_offset: tuple[float, float] = (0, 0)
    # The margin that the printer cannot reach at the short edges. The calibration sheet shows if it needs more.
    end_margin: float = float(MARGIN)


class _Saved(msgspec.Struct):
    version: int
    printers: dict[str, Profile] = {}


def profiles_path() -> Path:
    return home() / "printers.json"


def saved_profiles(files: Files) -> dict[str, Profile]:
    path = profiles_path()
    try:
        with files.open(path) as file:
            saved = msgspec.json.decode(file.read(), type=_Saved)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise unreadable(path, error) from error
    except msgspec.DecodeError as error:
        raise PrintkitError(f"The printer profiles are damaged ({error}). Mend or move the file.", path) from error
    if saved.version > FORMAT_VERSION:
        raise PrintkitError(f"These profiles have format {saved.version}, from a newer printkit. Upgrade it.", path)
    return saved.printers


def load_profile(name: str, files: Files) -> Profile:
    profiles = saved_profiles(files)
    if name.casefold() not in profiles:
        known = did_you_mean(name, profiles) or (f" There is {listed(map(quoted, profiles))}." if profiles else "")
        remedy = run("To make one, {}.", "calibrate")
        raise PrintkitError(f"No printer profile is called {quoted(name)}.{known}", remedies=[remedy])
    return profiles[name.casefold()]


def save_profile(name: str, profile: Profile) -> None:
    path = profiles_path()
    data = msgspec.json.encode(_Saved(FORMAT_VERSION, saved_profiles(Files()) | {name.casefold(): profile}))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, msgspec.json.format(data))
    except OSError as error:
        raise PrintkitError(f"Cannot save the profile: {error.strerror}. Earlier ones are unchanged.", path) from error
