"""Problems and notes, each with the place on the page that it belongs to."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.kit.key_lines import key_lines
from printkit.kit.toml_file import dotted, plain_key
from printkit.report import Problem, Report
from printkit.web.kit_folder import KitFolder
from printkit.web.open_kit import OpenKit
from printkit.web.wording import Offer, in_the_pages_words, offers_for, wants_card_data

_MOST = 60


class PlacedProblem(Struct, frozen=True):
    problem: Problem
    is_note: bool = False
    # The kit file's key that it is about.
    key: str = ""
    offers: Sequence[Offer] = ()
    wants_card_data: bool = False


def for_the_page(folder: KitFolder, problem: Problem) -> Problem:
    """In its words, and with paths as short as the folder allows."""
    message = in_the_pages_words(problem.message.replace(str(folder.path / "_")[:-1], ""))
    return problem._replace(message=message, file=problem.file and folder.name_of(problem.file))


def faults_of(kit: OpenKit, report: Report) -> Sequence[PlacedProblem]:
    problems = report.problems[:_MOST]
    if more := len(report.problems) - len(problems):
        problems.append(Problem(f"{more:,} more problems will show as these are mended."))
    found = [*((problem, False) for problem in problems), *((note, True) for note in report.notes[:_MOST])]
    keys: dict[int | None, str] = {}
    if any(problem.file == str(kit.path) for problem, _ in found):
        keys = {line: ".".join(map(plain_key, dotted(key).split("."))) for key, line in key_lines(kit.text).items()}
    placed = []
    for problem, is_note in found:
        key = keys.get(problem.line, "") if problem.file == str(kit.path) else ""
        remedies = offers_for(problem), wants_card_data(problem.message)
        placed.append(PlacedProblem(for_the_page(kit.folder, problem), is_note, key, *remedies))
    return placed
