"""What a user can do about a problem, as values. The terminal shows each as an option, the browser as a button."""

from typing import NamedTuple

# The kit file's key that each option stands for. Any other key is given with --set.
OPTION_KEYS = {
    "--paper": "paper",
    "--square": "map.square",
    "--table": "table",
    "--margin": "print.margin",
    "--seed": "seed",
    "--ink": "print.ink",
    "--printer": "print.printer",
    "--roll": "print.roll",
    "--cut-on-grid": "print.cut_on_grid",
    "--allow-unknown": "allow_unknown",
    "--playtest": "cards.playtest",
    "--pictures": "cards.pictures",
    "--owned": "cards.owned",
    "--tokens": "cards.tokens",
    "--dpi": "print.dpi",
    "--for": "print.shop",
}


class SetKey(NamedTuple):
    """The action of setting a key of the kit file, or of leaving the key out if `value` is None."""

    key: str
    value: object

    def __str__(self) -> str:
        option = next((option for option, key in OPTION_KEYS.items() if key == self.key), None)
        if self.value is None:
            return self.key
        value = str(self.value).lower() if isinstance(self.value, bool) else self.value
        if option is None or value == "false":
            return f"--set {self.key}={value}"
        return option if value == "true" else f"{option} {value}"


class SetKeys(NamedTuple):
    """The action of setting several related keys, shown as lines to copy into the kit file."""

    title: str
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        import json

        lines, last = ["", f"# {self.title}"], ""
        for key, value in self.values:
            table, _, name = key.rpartition(".")
            if table != last:
                lines.append(f"[{table}]")
            lines.append(f"{name} = {json.dumps(value)}")
            last = table
        return "\n".join(lines)


class GiveOption(NamedTuple):
    """The action of giving a command-line option that matches no key of the kit file, such as --redraw."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.value}".strip()


class RunCommand(NamedTuple):
    # The printkit command, such as "event back".
    name: str
    # The player that the command applies to, and the arguments after the player's name.
    player: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, ("printkit", self.name, self.player and f'"{self.player}"', self.rest)))


class StartAfresh(NamedTuple):
    """The action of going on without a record, though the kit seems to have had one."""

    option: str = "--redraw"

    def __str__(self) -> str:
        return self.option


class UseRecord(NamedTuple):
    """The action of renaming a record file, so that it becomes this kit's record."""

    old: str
    new: str

    def __str__(self) -> str:
        return f"rename {self.old} to {self.new}"


Action = SetKey | SetKeys | GiveOption | RunCommand | StartAfresh | UseRecord


class Remedy(NamedTuple):
    """A way to fix a problem: an action, and the sentence that suggests it."""

    # The last {} stands for the action, which each interface names in its own way. The sentence may be empty.
    sentence: str
    action: Action

    def worded(self, action: str) -> str:
        before, _, after = self.sentence.rpartition("{}")
        return before + action + after if self.sentence else ""

    def __str__(self) -> str:
        """The remedy as the terminal shows it. A closing command takes no full stop, so that it can be copied."""
        if not isinstance(self.action, RunCommand):
            return self.worded(str(self.action))
        if self.sentence.endswith("{}."):
            return self.worded(f"run: {self.action}")[:-1]
        return self.worded(f'run "{self.action}"')


def run(sentence: str, command: str, player: str = "", rest: str = "") -> Remedy:
    return Remedy(sentence, RunCommand(command, player, rest))


def give(sentence: str, option: str, value: str = "") -> Remedy:
    return Remedy(sentence, GiveOption(option, value))


def set_key(sentence: str, key: str, value: object) -> Remedy:
    return Remedy(sentence, SetKey(key, value))
