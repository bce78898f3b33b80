"""What the event desk and the campaign's screen share: the news of a step, and undo and redo."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.publish.actions.undo import Direction
from printkit.web.kit_folder import Versions
from printkit.web.open_kit import OpenKit, posted


class StepNews(Struct, frozen=True):
    """What was just done, what people must move to match it, and what else they should know."""

    heading: str = ""
    what: str = ""
    moves: Sequence[str] = ()
    notes: Sequence[str] = ()


class PostedVersions(Struct):
    """What a screen posts with each step: the versions of the files that it was showing."""

    seen: Versions


def step_as_posted(kit: OpenKit, direction: Direction) -> StepNews:
    report = kit.session.report()
    stepped = kit.step(direction, posted(PostedVersions).seen, report)
    notes = [note.cause for note in report.notes]
    return StepNews("Undone" if direction == "undo" else "Redone", stepped.what, stepped.moves, notes)
