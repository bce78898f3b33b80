"""A build in memory: files → cards → game → content → pages. Each stage returns a value, and nothing is written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from printkit import limits
from printkit.drawing.fonts import no_font_has
from printkit.drawing.shapes import Misfit
from printkit.kit.lengths import Length
from printkit.kit.model import Kit
from printkit.kit.printers import Profile, load_profile
from printkit.layout.content import Content
from printkit.layout.printout import Printer, Printout, lay_out
from printkit.layout.setter import Setter
from printkit.layout.styles import Styles
from printkit.loading import Request, load, open_library, players_of
from printkit.reading.files import Files
from printkit.report import PrintkitError, Problem, Report, counted, did_you_mean, listed, listed_briefly, quoted
from printkit.seats import Seat, seat_players
from printkit.sheets.press import Part, Press, paper_of
from printkit.sheets.theme import load_styles
from printkit.variants.setup import Draws, Past, Setup

__all__ = [
    "Made",
    "Plan",
    "Request",
    "check_pages",
    "composed",
    "laid_out",
    "make",
    "parts_composed",
    "parts_laid_out",
    "plan",
    "press_for",
    "report_misfits",
    "wanted_parts",
]


class Plan(Struct, frozen=True):
    """A kit whose game is settled, with nothing laid out yet."""

    name: str
    kit: Kit
    # The kit's title, and its variant's name.
    title: str
    game: str
    styles: Styles
    profile: Profile | None
    seats: Sequence[Seat]
    parts: Sequence[Part]
    facts: Mapping[str, object]
    tips: Sequence[str]
    # These are as the variant's Game gives them.
    draws: Draws
    moves: Sequence[str]
    step: str
    needed: Sequence[str]
    state: object
    touches: Sequence[str] | None
    basis: str
    # Stands for all that changes how pages look and not what they say.
    look: object


class Made(Struct, frozen=True):
    """With any problem, there is no plan and nothing to print."""

    plan: Plan | None
    # By part, for those that were asked for.
    printouts: Mapping[str, Printout]
    problems: Sequence[Problem]
    notes: Sequence[Problem]
    # Every file that was asked for, found or not.
    read: Sequence[Path]


def make(request: Request, files: Files, report: Report, past: Past | None = None) -> Made:
    """A build runs these same stages, so what passes a check builds."""
    with report.collecting():
        planned = plan(request, files, report, past)
        printouts = parts_laid_out(planned, parts_composed(planned, wanted_parts(request, planned), report), report)
        report.stop_if_problems()
        return Made(planned, printouts, (), report.notes, list(files.asked))
    return Made(None, {}, report.problems, report.notes, list(files.asked))


def plan(request: Request, files: Files, report: Report, past: Past | None = None) -> Plan:
    file, variant, kit = load(request, files, report)
    profile = None
    with report.collecting():
        profile = load_profile(kit.print.printer, files) if kit.print.printer else None
    if profile and kit.print.margin is None and kit.print.end_margin is None:
        kit = structs.replace(kit, print=structs.replace(kit.print, end_margin=Length(profile.end_margin)))
    with report.collecting():
        kit = variant.settled(kit, file, report)
    setup = Setup(kit, (), open_library(kit, request.offline, files, report), files, file)
    setup = _remembering(setup, request, past or Past())
    with report.collecting():
        styles = load_styles(kit, files, report)
    decks = () if variant.file_key else request.decks
    with report.collecting():
        if kit.event:
            from printkit.event.prepare import prepare_event

            game, event = prepare_event(variant, setup, kit.event, decks, request.redraw, request.pairs_on)
            parts, facts = game.parts, {"game": game.facts, "event": event}
        else:
            seats = seat_players(players_of(kit, variant, decks, file), files, setup.library, kit.allow_unknown)
            game = variant.play(structs.replace(setup, seats=seats))
            parts, facts = variant.in_order([*game.parts, *variant.deck_parts(kit, game.seats)]), {"game": game.facts}
    report.stop_if_problems()
    title = kit.title or variant.title
    _check_names(title, game.seats, styles, report)
    report.stop_if_problems()
    manifest = {"variant": kit.variant, **facts}
    step = game.step or ("a fresh draw" if request.redraw else "a build's draw")
    # A resolution or a shop adds files, and leaves the others true.
    printing = structs.replace(kit.print, dpi=0, shop="none")
    look = (kit.paper, printing, kit.fonts, profile, _appearance(styles))
    return Plan(
        name=file.path.stem,
        kit=kit,
        title=title,
        game=variant.title,
        styles=styles,
        profile=profile,
        seats=game.seats,
        parts=parts,
        facts=manifest,
        tips=game.tips,
        draws=game.draws,
        moves=game.moves,
        step=step,
        needed=game.needed,
        state=game.state,
        touches=game.touches,
        basis=game.basis,
        look=look,
    )


def _remembering(setup: Setup[Any], request: Request, past: Past) -> Setup[Any]:
    draws = past.draws if past.variant == setup.kit.variant else {}
    if past.draws and not draws:
        setup.report.note(
            f"The record is for variant = {quoted(past.variant)}, so everything is drawn afresh. "
            'To go back, put the variant as it was and run "printkit undo".',
            past.record,
        )
    if request.redraw or past.manifest.get("variant") != setup.kit.variant:
        past = structs.replace(past, manifest={})
    if request.redraw:
        past = structs.replace(past, reseeded={})
    kept, discarded = ({}, draws) if request.redraw else (draws, {})
    inherited = past.manifest.get("game", {})
    return structs.replace(setup, draws=kept, discarded=discarded, inherited=inherited, past=past, order=request.order)


def _appearance(styles: Styles) -> object:
    checksums = [file.checksum for font in styles.fonts.values() for file in font.files]
    return checksums, styles.palette.given, [value for value in structs.astuple(styles) if value is not styles.palette]


def _check_names(title: str, seats: Sequence[Seat], styles: Styles, report: Report) -> None:
    names = [("The title", title), *(("The player", seat.name) for seat in seats)]
    for what, name in (*names, *(("The team", seat.team) for seat in seats)):
        if not name.isascii() and (lacking := styles.fonts["regular"].lacking(name)):
            report.problem(f"{what} {quoted(name)} cannot be printed. {no_font_has(lacking)}")


def wanted_parts(request: Request, planned: Plan) -> Sequence[str]:
    return request.only or (planned.needed if request.order else [part.name for part in planned.parts])


def parts_composed(planned: Plan, only: Sequence[str], report: Report) -> dict[str, Sequence[Content]]:
    names = [part.name for part in planned.parts]
    for name in only:
        if name not in names:
            report.problem(f'This kit has no part "{name}".{did_you_mean(name, names)} It has {listed(names)}.')
    report.stop_if_problems()
    contents = {}
    for part in (part for part in planned.parts if part.name in only):
        with report.collecting():
            contents[part.name] = composed(planned, part)
    return contents


def parts_laid_out(
    planned: Plan, contents: Mapping[str, Sequence[Content]], report: Report, pages: int = 0
) -> dict[str, Printout]:
    """`pages` are those that the build has already."""
    printouts = {}
    for part in (part for part in planned.parts if part.name in contents):
        report.progress(f"Laying out {part.name}")
        with report.collecting():
            printouts[part.name] = laid_out(planned, part, contents[part.name])
            pages += len(printouts[part.name].pages)
        check_pages(pages)
    report_misfits([found for printout in printouts.values() for found in printout.misfits], report)
    return printouts


def check_pages(pages: int) -> None:
    if pages > limits.PAGES:
        raise PrintkitError(f"This kit passes the limit of {limits.PAGES:,} pages. Use --only, or split it.")


def press_for(planned: Plan) -> Press:
    return Press(planned.kit, paper_of(planned.kit), planned.title, planned.game)


def composed(planned: Plan, part: Part) -> Sequence[Content]:
    return part.compose(press_for(planned))


def laid_out(planned: Plan, part: Part, content: Sequence[Content]) -> Printout:
    options = planned.kit.print
    printer = Printer(paper_of(planned.kit), options.cut_marks, options.duplex)
    return lay_out(content, printer, Setter(planned.styles), part.double_sided)


def report_misfits(misfits: Sequence[tuple[str, Misfit]], report: Report) -> None:
    for _, misfit in misfits:
        if misfit.kind == "no font":
            report.problem(f"{quoted(misfit.text)} cannot be printed. {no_font_has(misfit.lacking)}")
    if crowded := list(dict.fromkeys(name for name, misfit in misfits if misfit.kind == "overflow")):
        remedy = "Use larger paper or pieces, or smaller type in the theme."
        report.problem(f"There is no room for all that is on {listed_briefly(crowded, 5)}. {remedy}")
    if shortened := list(dict.fromkeys(misfit.text for _, misfit in misfits if misfit.kind == "shortened")):
        examples = ", ".join(map(quoted, shortened[:5]))
        report.note(f"{counted(len(shortened), 'text')} too long for a small piece, and cut short with …: {examples}.")
