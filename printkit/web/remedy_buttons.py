"""Remedies as the page gives them: in its own words, and as buttons."""

from collections.abc import Mapping
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from printkit.common.remedies import Action, GiveOption, RunCommand, SetKey, SetKeys, StartAfresh, UseRecord
from printkit.kit.toml_file import Key

# How a sentence words the value of each of these kit keys. `button_for` words any other key itself, or leaves it out.
_SETTINGS = {
    "paper": "{} paper",
    "map.square": "a square of {}",
    "print.margin": "a margin of {}",
    "print.dpi": "{} dpi",
    "print.shop": "no shop or cutter",
}
# For each event command, its form at the event desk and the label of that form's button.
_DESK_FORMS = {
    "event add": ("add", "Add"),
    "event back": ("back", "Bring back"),
    "event drop": ("drop", "Drop"),
    "event rename": ("rename", "Rename"),
    "event pair --again": ("again", "Pair again"),
}
# Where to go on the page for the commands and options that no single button can stand for.
_PLACES = {
    "event correct": "use “Change” at that table",
    "campaign set": "use “Set the map” on the Campaign tab",
    "box recolour": "use “Give it a new colour”, in the box",
    "cards import": "use “Card data files”, under More settings",
    "build": "accept the changes on the Campaign tab",
    "--table": "choose it under “Table”",
    "--round": "its number under “From”",
}
_RECORD_OPTIONS = {
    "--forget": ("forget", "Go by the kit file alone"),
    "--trust-record": ("trust", "Go on from this copy"),
}


class RemedyButton(Struct, frozen=True):
    """A button that carries out a remedy. Its `data` attributes tell offers.js what to do."""

    label: str
    data: Mapping[str, str]


def button_for(action: Action, is_offline: bool) -> tuple[str, RemedyButton | None]:
    """The words that stand for the action in its sentence, and its button. With no words, the sentence is left out."""
    match action:
        case SetKey("map.square" as key, None):
            return "the size of the squares", editing("Fit them to the table", [(tuple(key.split(".")), None)])
        case SetKey(key, value) if key in _SETTINGS:
            words = _SETTINGS[key].format(str(value).upper() if key == "paper" else value)
            return words, editing(
                f"Use {value if key in ('map.square', 'print.margin') else words}", [(tuple(key.split(".")), value)]
            )
        case SetKey("cards.playtest"):
            return "“Add playtest cards”", editing("Add playtest cards", [(("cards", "playtest"), True)])
        case SetKeys(title, values):
            return "", editing(title, [(tuple(key.split(".")), value) for key, value in values])
        case RunCommand("cards sync") if not is_offline:
            return "use “Fetch every card”", RemedyButton("Fetch every card", {"fetch": "25 MB, from Scryfall"})
        case RunCommand(name, player) if name in _DESK_FORMS:
            form, label = _DESK_FORMS[name]
            return f"use “{label}”", RemedyButton(label, {"desk-form": f"{form}?{urlencode({'player': player})}"})
        case RunCommand(name) | GiveOption(name) if name in _PLACES:
            return _PLACES[name], None
        case GiveOption(name) if name in _RECORD_OPTIONS:
            choice, label = _RECORD_OPTIONS[name]
            return "", RemedyButton(label, {"go-on": choice})
        case StartAfresh():
            return "", RemedyButton("Start afresh", {"go-on": "trust"})
        case UseRecord(old):
            return "", RemedyButton(f"Go on with {old}", {"go-on": "use", "record": old})
    return "", None


def editing(label: str, edits: list[tuple[Key, object]]) -> RemedyButton:
    """A button that edits the kit file. Each edit is a key and its new value, or None to remove the key."""
    return RemedyButton(label, {"edits": msgspec.json.encode(edits).decode()})
