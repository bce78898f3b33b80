"""A user's edits to the box: a part that they own, a piece that is lost, or a new colour for a deck's set."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import structs

from printkit.art.colors import free_livery
from printkit.common.name_prefixes import all_named, one_named
from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Report, counted, did_you_mean, listed, listed_briefly, quoted
from printkit.decks.seats import DeckSet
from printkit.pipeline.box_search import as_printed
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import laid_out, parts_composed
from printkit.publish.actions.build import dry_run
from printkit.publish.actions.undo import Direction
from printkit.publish.storage.saving import change_box
from printkit.publish.storage.stored_kit import locked_kit
from printkit.reading.files import Files
from printkit.saved.box import BoxStep, BoxUpdate, GroupBox, PrintedPiece, summed
from printkit.sheets.part import paper_key

ID_LENGTH = 6
_SEE = run("To see what it has, {}.", "box")


def _edit(path: Path, edit: Callable[[GroupBox], tuple[GroupBox, str]]) -> str:
    """Applies an edit to the box as a step that can be undone, and returns the sentence that describes it."""
    said = []

    def as_a_step(box: GroupBox) -> GroupBox:
        new, what = edit(box)
        said.append(what)
        return box.step_to(new, BoxStep(what))

    change_box(path, as_a_step)
    return said[0]


def own_part(request: Request, name: str, copies: int | None, out: Path | None, files: Files, report: Report) -> str:
    """Adds a part of the kit to the box: `copies` of it, or by default as many as the kit needs."""
    outcome = dry_run(out, request, files, report)
    plan, places = outcome.plan, outcome.stored.places
    contents = parts_composed(plan, [name], report)
    report.stop_if_problems()
    part = next(structs.replace(each, copies=copies or each.copies) for each in plan.parts if each.name == name)
    pieces = as_printed(places.name, part, laid_out(plan, part, contents[name]).pieces, paper_key(plan.kit))
    what = f"The box has {counted(part.copies, 'copy', 'copies')} of {name}, as {places.name} prints it."
    update = BoxUpdate(list(pieces.values()))

    def with_the_part(box: GroupBox) -> GroupBox:
        sizes = {**box.kit(places.name).sizes, **plan.sizes}
        new = box.updated([update]).with_sets(plan.sets).with_kit(places.name, sizes=sizes)
        return box.step_to(new, BoxStep(what))

    with locked_kit(out, request, files, report) as stored:
        if stored.record.kit:
            # The part is owned as it was last built, so the kit keeps that build's options.
            stored.save(stored.record.with_drafts_final(outcome.record.fingerprint), with_the_part)
        else:
            change_box(places.box, with_the_part)
    return what


def lose(path: Path, name: str, deck: str = "", copies: int | None = None, pages: Sequence[int] = ()) -> str:
    """Takes copies or pages of the named piece out of the box.

    A part's name takes out that whole part, and an empty name takes out the whole of `deck`'s set.
    """

    def without(box: GroupBox) -> tuple[GroupBox, str]:
        own = set_called(box, deck) if deck else None
        among = [piece for piece in box.pieces if not own or piece.deck == own.id]
        found, is_whole = _pieces_called(box, name, among)
        if is_whole and (pages or copies):
            raise PrintkitError(f"{quoted(name or deck)} is more than one piece. Name the one that is lost.", path)
        if is_whole:
            what = f"{counted(sum(piece.copies for piece in found), 'piece')} of {name or (own and own.name)}"
            left = [structs.replace(piece, copies=0) for piece in found]
            return box.updated([BoxUpdate(at_most=left)]), f"The box no longer has {what}."
        return _without_copies(box, min(found, key=lambda piece: len(piece.lost_pages)), copies or 1, pages)

    return _edit(path, without)


def _without_copies(box: GroupBox, piece: PrintedPiece, copies: int, pages: Sequence[int]) -> tuple[GroupBox, str]:
    name, count = title_of(box, piece) if piece.deck else piece.name, min(copies, piece.copies)
    if any(not 1 <= page <= len(piece.pages) for page in pages):
        has = f"has pages 1 to {len(piece.pages)}" if piece.pages else "is not on several pages"
        raise PrintkitError(f"In the box, {name} {has}.")
    pieces = [structs.replace(each, copies=each.copies - count) if each == piece else each for each in box.pieces]
    what = name if count == piece.copies == 1 else f"{count} of its {piece.copies} copies of {name}"
    if pages:
        pieces.append(structs.replace(piece, copies=count, lost_pages=tuple(sorted({*piece.lost_pages, *pages}))))
        what = f"{'page' if len(pages) == 1 else 'pages'} {listed(pages)} of {what}"
    new = structs.replace(box, pieces=[each for each in summed(pieces) if each.copies])
    return new, f"The box no longer has {what}."


def _pieces_called(box: GroupBox, name: str, among: Sequence[PrintedPiece]) -> tuple[list[PrintedPiece], bool]:
    """The pieces that a name matches, and whether they are a whole part or set."""
    if not name:
        return list(among), True
    titles = {piece: title_of(box, piece) for piece in among}
    found = [piece for piece in among if name.casefold() in (piece.digest[:ID_LENGTH], titles[piece].casefold())]
    if not found and (part := [piece for piece in among if piece.part == name.casefold()]):
        if len({(piece.deck, piece.kit if piece.is_paperwork else "") for piece in part}) > 1:
            raise PrintkitError(f"Several decks or kits have {name}. Name the deck, or the piece.", remedies=[_SEE])
        return part, True
    found = found or [piece for piece in among if piece.name.casefold() == name.casefold()] or all_named(name, titles)
    if not found:
        hint = did_you_mean(name, titles.values())
        raise PrintkitError(f"Nothing in the box is called {quoted(name)}.{hint}", remedies=[_SEE])
    kinds = {piece.kind[:-1]: f"{titles[piece]} from {piece.kit} ({piece.digest[:ID_LENGTH]})" for piece in found}
    if len(kinds) > 1:
        choices = listed_briefly(list(kinds.values()), 12)
        raise PrintkitError(f"{quoted(name)} fits {choices}. Type more of the name, or the id in brackets.")
    return found, False


def title_of(box: GroupBox, piece: PrintedPiece) -> str:
    name = piece.name.removeprefix("the ")
    return f"{box.sets[piece.deck].name}'s {name}" if piece.deck in box.sets else name


def set_called(box: GroupBox, typed: str) -> DeckSet:
    by_file = [id for id, each in box.sets.items() if typed in (id, each.file)]
    titles = {id: f"{each.name} ({each.file or id})" for id, each in box.sets.items()}
    id = by_file[0] if by_file else one_named(typed, {id: each.name for id, each in box.sets.items()}, titles)
    if id is None:
        raise PrintkitError(f"The box has no deck called {quoted(typed)}.", remedies=[_SEE])
    return box.sets[id]


def recolour(path: Path, deck: str) -> str:
    def with_another_livery(box: GroupBox) -> tuple[GroupBox, str]:
        own = set_called(box, deck)
        livery = free_livery([each.livery for each in box.sets.values()], [own.livery])
        new = structs.replace(box, sets={**box.sets, own.id: structs.replace(own, livery=livery)})
        return new, f"{own.name} has a new colour."

    return _edit(path, with_another_livery)


def put_away(path: Path, kit: str, is_put_away: bool) -> str:
    what = f"{kit} is {'put away' if is_put_away else 'brought back'}."
    return _edit(path, lambda box: (box.with_kit(kit, is_put_away=is_put_away), what))


def step_box(path: Path, direction: Direction) -> str:
    """Undoes or redoes the box's last step, and returns that step's description."""

    def stepped(box: GroupBox) -> GroupBox:
        if not (box.steps if direction == "undo" else box.undone):
            raise PrintkitError(f"There is nothing to {direction}.", path)
        return box.undo() if direction == "undo" else box.redo()

    box = change_box(path, stepped)
    return (box.undone if direction == "undo" else box.steps)[-1].what
