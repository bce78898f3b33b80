"""What a user can do about a problem, as values. The terminal words each as an option, and the page as a button."""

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
    """Give a key of the kit a value, or with None leave it out."""

    key: str
    value: object

    def __str__(self) -> str:
        option = next((option for option, key in OPTION_KEYS.items() if key == self.key), None)
        if self.value is None:
            return self.key
        if option is None:
            return f"--set {self.key}={str(self.value).lower() if isinstance(self.value, bool) else self.value}"
        return option if self.value is True else f"{option} {self.value}"


class SetKeys(NamedTuple):
    """Several keys that belong together, as lines to copy into the kit file."""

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
    """An option that is no key of the kit, such as --redraw."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.value}".strip()


class RunCommand(NamedTuple):
    # Such as "event back".
    name: str
    # Whom it is for, and what follows that.
    player: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, ("printkit", self.name, self.player and f'"{self.player}"', self.rest)))


class StartAfresh(NamedTuple):
    """Go on with no record, though the kit seems to have had one."""

    option: str = "--redraw"

    def __str__(self) -> str:
        return self.option


class UseRecord(NamedTuple):
    """Rename a record, so that it is this kit's."""

    old: str
    new: str

    def __str__(self) -> str:
        return f"rename {self.old} to {self.new}"


Action = SetKey | SetKeys | GiveOption | RunCommand | StartAfresh | UseRecord


class Remedy(NamedTuple):
    # Its last {} stands for the action, which each interface names in its own way. It may be empty.
    sentence: str
    action: Action

    def worded(self, action: str) -> str:
        before, _, after = self.sentence.rpartition("{}")
        return before + action + after if self.sentence else ""

    def __str__(self) -> str:
        """For the terminal. A command that ends a sentence takes no full stop, so that it can be copied."""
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
