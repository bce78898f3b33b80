"""Messages are written for the terminal. Here they are sent to the page's own fields and buttons instead."""

import re
import tomllib
from collections.abc import Sequence

from msgspec import Struct

from printkit.kit.toml_file import Key
from printkit.report import Problem

_EVENT_COMMAND = re.compile(r'(run: )?printkit event (pair --again|\w+)(?: (?:"[^"]*"|[A-Z]+\b|\d+|…|--team|clear))*')
_DESK_BUTTONS = {"pair --again": "Pair again", "correct": "Change", "back": "Bring back"}
_FETCH = "“Fetch every card”"
_REWORDINGS = (
    (r"Enter each result with “printkit event result”, or fill in .*", "Enter its results on the Event tab."),
    (r"It builds with any one of these in the kit file, in place of the same keys", "Any one of these works"),
    (r"add --round ", "choose round "),
    (r"give its size: --table \S+", "choose it under “Table”."),
    (r"--margin (\S+) saves", r"a margin of \1 saves"),
    (r"--square (\S+) gives a", r"squares of \1 give a"),
    (r"build again with --square (\S+),", r"use squares of \1,"),
    (r"Use --dpi (\d+) or less", r"Set “Picture resolution” to \1 or less"),
    (r"Build it with --for none", "Set “Print shop or cutter” to None"),
    (r"(, or use --only| A build with --allow-unknown prints a write-in card\.)", ""),
    (r"Use --only, or split it", "Split it"),
    (r'Try paper = "a5"', "Choose A5 or larger"),
    (r'(?:[Rr]un )?"printkit cards sync"(?= to|\.)', f"Use {_FETCH}"),
    (r'"printkit cards sync" fetches', f"{_FETCH} gets"),
    (r'with "printkit cards import"', "under “Card data files”, in More settings"),
    (r', which "printkit deck" lists', ""),
    (r'"printkit campaign set"', "“Set the map” on the Campaign tab"),
    (r'Run "printkit build" first: it says', "Accept the changes on the Campaign tab, which says"),
    (r' and run "printkit undo"', " before the next download"),
    (r" (--redraw deals again [^.]*|Before play has begun, --redraw [^.]*|For that, build with --redraw)\.", ""),
    (r", or (name its folder|choose another folder) with -o", ""),
    (r"(Name the right one|Choose another) with -o", "Move that folder away"),
)
_ADVISED_OPTION = re.compile(r"--(margin|square) ([\d.]+[a-z]+)")
_OPTIONS_KEYS: dict[str, Key] = {"margin": ("print", "margin"), "square": ("map", "square")}


class Offer(Struct, frozen=True):
    """A button that follows a message's advice."""

    label: str
    # Each is a key and its new value, or None to remove it.
    edits: Sequence[tuple[Key, object]]


def in_the_pages_words(message: str) -> str:
    for terminal, page in _REWORDINGS:
        message = re.sub(terminal, page, message)

    def button(command: re.Match[str]) -> str:
        label = f"“{_DESK_BUTTONS.get(command[2], command[2].capitalize())}”"
        stop = "." if command.end() == len(message) else ""
        return f"use {label}{stop}" if command[1] else label + stop

    return _EVENT_COMMAND.sub(button, message)


def offers_for(problem: Problem) -> list[Offer]:
    """For a problem in the terminal's words."""
    if found := _ADVISED_OPTION.search(problem.message):
        return [Offer(f"Use {found[2]}", [(_OPTIONS_KEYS[found[1]], found[2])])]
    if "Leave the size of the squares out" in problem.message:
        return [Offer("Fit them to the table", [(_OPTIONS_KEYS["square"], None)])]
    return [_pasted(lines) for lines in "\n".join(problem.paste).strip().split("\n\n") if lines]


def _pasted(lines: str) -> Offer:
    """A comment that names a choice, and then its tables."""
    edits = [((table, key), value) for table, keys in tomllib.loads(lines).items() for key, value in keys.items()]
    return Offer(lines.partition("\n")[0].removeprefix("# "), edits)


def wants_card_data(message: str) -> bool:
    return "printkit cards sync" in message
