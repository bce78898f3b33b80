"""What printkit tells its user: problems that stop a run, notes that do not, and progress."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import NamedTuple

from printkit.common import limits
from printkit.common.remedies import Remedy, SetKeys

Where = str | PathLike[str] | None


class Problem(NamedTuple):
    """A problem or a note for the user, with the file and line that it concerns and any remedies."""

    cause: str
    file: str | None = None
    line: int | None = None
    remedies: tuple[Remedy, ...] = ()
    # The words on the line that are at fault, and what was probably meant.
    written: str = ""
    meant: tuple[str, ...] = ()

    @property
    def message(self) -> str:
        """The cause followed by its remedies, as the terminal words them."""
        sentences = [sentence for sentence in (self.cause, *map(str, self.remedies)) if sentence]
        return " ".join([each if each[-1] in ".?" else f"{each}." for each in sentences[:-1]] + sentences[-1:])

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message}" if place else self.message

    def facts(self) -> dict[str, object]:
        return {"message": "\n".join((self.message, *self.lines()[1:])), "file": self.file, "line": self.line}

    def lines(self) -> list[str]:
        """The problem as lines of output: the message, then any lines to copy into a kit file."""
        blocks = (str(remedy.action) for remedy in self.remedies if isinstance(remedy.action, SetKeys))
        return [str(self), *(line for block in blocks for line in block.split("\n"))]


class PrintkitError(Exception):
    """Bad input or a failed run. `problems` holds every cause that was found."""

    def __init__(
        self,
        cause: str | Sequence[Problem],
        file: Where = None,
        line: int | None = None,
        remedies: Iterable[Remedy] = (),
    ) -> None:
        self.problems = [_problem(cause, file, line, remedies)] if isinstance(cause, str) else list(cause)
        super().__init__("\n".join(line for problem in self.problems for line in problem.lines()))


class Report:
    """Collects problems so that one run names them all. The terminal subclasses it to show notes as they come."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self._notes: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    @property
    def notes(self) -> list[Problem]:
        return list(self._notes)

    def problem(self, cause: str, file: Where = None, line: int | None = None, remedies: Iterable[Remedy] = ()) -> None:
        self.add(_problem(cause, file, line, remedies))

    def add(self, *problems: Problem) -> None:
        self._problems.update(dict.fromkeys(problems))

    def note(self, cause: str, file: Where = None, line: int | None = None, remedies: Iterable[Remedy] = ()) -> None:
        note = _problem(cause, file, line, remedies)
        if note not in self._notes:
            self._notes[note] = None
            self.show_note(note)

    def show_note(self, note: Problem) -> None:
        """Called once for each new note."""

    def progress(self, step: str) -> None:
        """Called as each slow step starts."""

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Record the block's error and carry on after it."""
        try:
            yield
        except PrintkitError as error:
            self.add(*error.problems)

    def stop_if_too_many_problems(self, file: Where) -> None:
        """Raise once there are too many problems: each takes time to word, and nobody reads so many."""
        if len(self._problems) >= limits.PROBLEMS:
            raise PrintkitError(f"Stopped at the limit of {limits.PROBLEMS:,} problems. Is this the right file?", file)

    def stop_if_problems(self) -> None:
        if self._problems:
            raise PrintkitError(self.problems)


def _problem(cause: str, file: Where, line: int | None, remedies: Iterable[Remedy]) -> Problem:
    return Problem(cause, None if file is None else str(file), line, tuple(remedies))


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def listed_briefly(items: Sequence[str], most: int = 12) -> str:
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1:,} more"])


def alphabetical(name: str) -> str:
    """A sort key that files Émile under E."""
    return unicodedata.normalize("NFKD", name.casefold())


def slug(text: str) -> str:
    """The text in a form that is safe in a file name on any system. The result may be empty."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:40]


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 150 else f'"{text[:150]}…"'


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest choice, with a leading space; empty when none is near."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    near = get_close_matches(word.casefold(), by_folded, n=1)
    return suggesting([by_folded[choice] for choice in near])


def suggesting(choices: Sequence[str]) -> str:
    """A "Did you mean" sentence that offers all of `choices`, with a leading space; empty if there are none."""
    return f" Did you mean {listed(map(quoted, choices), 'or')}?" if choices else ""
