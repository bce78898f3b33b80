"""Problems and notes as the page shows them, each with its buttons and the place that it belongs to."""

from collections.abc import Sequence

from msgspec import Struct, structs

from printkit.common.report import Problem, Report
from printkit.kit.key_lines import key_lines
from printkit.kit.toml_file import dotted, plain_key
from printkit.web.open_kit import OpenKit, session
from printkit.web.remedy_buttons import RemedyButton, button_for, editing

_MOST = 60


class PlacedProblem(Struct, frozen=True):
    """A problem or note as the page shows it, with its buttons and the kit file's key that it is about."""

    # The problem, with its remedies written into its cause.
    problem: Problem
    offers: Sequence[RemedyButton] = ()
    is_note: bool = False
    key: str = ""


def for_the_page(problem: Problem) -> PlacedProblem:
    """A problem in the page's wording, with buttons for its remedies and with paths relative to the folder."""
    folder, sentences, offers = session().folder, [problem.cause], []
    for remedy in problem.remedies:
        words, offer = button_for(remedy.action, session().offline)
        sentences += [remedy.worded(words)] if words else []
        offers += [offer] if offer else []
    cause = " ".join(filter(None, sentences)).replace(str(folder.path / "_")[:-1], "")
    return PlacedProblem(
        problem._replace(cause=cause, remedies=(), file=problem.file and folder.name_of(problem.file)), offers
    )


def problems_of(kit: OpenKit, report: Report) -> Sequence[PlacedProblem]:
    problems = report.problems[:_MOST]
    if more := len(report.problems) - len(problems):
        problems.append(Problem(f"{more:,} more problems will show as these are mended."))
    found = [*((problem, False) for problem in problems), *((note, True) for note in report.notes[:_MOST])]
    keys: dict[int | None, str] = {}
    if any(problem.file == str(kit.path) for problem, _ in found):
        keys = {line: ".".join(map(plain_key, dotted(key).split("."))) for key, line in key_lines(kit.text).items()}
    placed = []
    for problem, is_note in found:
        shown = for_the_page(problem)
        key, offers = keys.get(problem.line, "") if problem.file == str(kit.path) else "", shown.offers
        if problem.written and kit.loaded:
            names = [*kit.loaded[1].write_ins, problem.written]
            offers = [editing("Print it blank, to write in", [(("write_ins",), names)]), *offers]
        placed.append(structs.replace(shown, offers=offers, is_note=is_note, key=key))
    return placed
