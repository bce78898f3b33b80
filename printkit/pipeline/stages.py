"""A build in memory: files → cards → game → content → pages. Each stage returns a value, and nothing is written."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.remedies import give, run, set_key
from printkit.common.report import PrintkitError, Problem, Report, counted, did_you_mean, listed, listed_briefly, quoted
from printkit.decks.seats import SETS, DeckSet, Seat, seat_players, sets_of
from printkit.drawing.fonts import no_font_has
from printkit.drawing.shapes import FitProblem
from printkit.kit.lengths import Length
from printkit.kit.model import Kit
from printkit.kit.printers import Profile, load_profile
from printkit.layout.content import Content
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.printout import PrinterSettings, Printout, lay_out
from printkit.layout.styles import Styles
from printkit.pipeline.loading import Request, load, open_library, players_of
from printkit.reading.files import Files
from printkit.saved.record import Moves, Options
from printkit.sheets.card_art import CardPictures
from printkit.sheets.part import Part, PartContext, on_paper, paper_of
from printkit.sheets.theme import load_styles
from printkit.variants.setup import PriorState, SavedState, Setup, StatusCommand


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
    pictures: CardPictures
    facts: Mapping[str, object]
    tips: Sequence[Problem]
    options: Options
    sets: Mapping[str, DeckSet]
    # The fields from here to `state` come from the variant's `Game`, which describes them.
    saved_state: SavedState
    moves: Moves
    about_moves: str
    sizes: Mapping[str, float]
    step: str
    is_play: bool
    state: object
    # Every setting that changes how pages look and not what they say. It is hashed to tell when to draw again.
    look: object
    # Plans the same kit in the same state for another `paper_key`.
    on_paper: Callable[[str], "Plan"]


class LaidOutKit(Struct, frozen=True):
    """A kit laid out in memory. If there is any problem, it has no plan and no printouts."""

    plan: Plan | None
    # The printout of each part that was asked for.
    printouts: Mapping[str, Printout]
    problems: Sequence[Problem]
    notes: Sequence[Problem]
    # Every file that the run tried to read, found or not.
    read: Sequence[Path]


def lay_out_kit(request: Request, files: Files, report: Report, past: PriorState | None = None) -> LaidOutKit:
    """Plans and lays out a kit. A build runs the same stages, so a kit that passes a check also builds."""
    with report.collecting():
        planned = plan(request, files, report, past)
        printouts = parts_laid_out(planned, parts_composed(planned, wanted_parts(request, planned), report), report)
        report.stop_if_problems()
        return LaidOutKit(planned, printouts, (), report.notes, list(files.asked))
    return LaidOutKit(None, {}, report.problems, report.notes, list(files.asked))


def plan(request: Request, files: Files, report: Report, past: PriorState | None = None, paper: str = "") -> Plan:
    """Loads the kit and settles its game. `paper` is a `paper_key` to use in place of the kit's."""
    past = past or PriorState()
    loaded = load(request, files, report, past)
    file, variant, kit, profile = loaded.file, loaded.variant, on_paper(loaded.kit, paper), None
    with report.collecting():
        profile = load_profile(kit.print.printer, files) if kit.print.printer else None
    kit = with_profile(kit, profile)
    players = [] if kit.event else players_of(kit, variant, loaded.decks, file)
    at_a_table = (kit.event.table_size or variant.tables.usual) if kit.event else len(players)
    with report.collecting():
        # Sizes stay those of the first printing, so that later pieces fit the board.
        kit = variant.with_derived_keys(kit, file, paper_of(on_paper(kit, past.paper)), past, at_a_table)
    setup = _remembering(Setup(kit, (), open_library(kit, request.offline, files, report), files, file), request, past)
    with report.collecting():
        styles = load_styles(kit, files, report)
    with report.collecting():
        if kit.event:
            from printkit.event.prepare import prepare_event

            game, event = prepare_event(
                variant, setup, kit.event, loaded.decks, request.redraw, request.pairs_next_round
            )
            parts, facts = game.parts, {"game": game.facts, "event": event}
        else:
            seats = seat_players(players, files, setup.library, kit)
            game = variant.play(structs.replace(setup, seats=variant.with_sets(setup, seats)))
            parts, facts = variant.in_order([*game.parts, *variant.deck_parts(kit, game.seats)]), {"game": game.facts}
    report.stop_if_problems()
    if (kit.cards.owned or kit.cards.tokens) and not kit.cards.playtest:
        remedy = set_key("To print those, use {}.", "cards.playtest", True)
        report.note("cards.owned and cards.tokens are only for playtest cards, which are off.", remedies=[remedy])
    pictures = CardPictures()
    if (kit.cards.playtest or kit.cards.pictures) and not request.records_only:
        from printkit.pipeline.card_pictures import real_cards

        playtest, pictures = real_cards(setup, variant, game)
        parts = [*parts, *playtest]
    title, sets = kit.title or variant.title, sets_of(game.seats)
    saved_state = {**game.saved_state, SETS: sets} if sets else game.saved_state
    _check_names(title, game.seats, styles, report)
    report.stop_if_problems()

    def on_other_paper(key: str) -> Plan:
        plain = msgspec.json.decode(msgspec.json.encode(saved_state))
        now = structs.replace(past, variant=kit.variant, saved_state=plain, options=loaded.options)
        return plan(Request(request.kit, offline=True, command=StatusCommand()), files, Report(), now, key)

    # The resolution and the shop only add files, so changing them must not make the other files stale.
    printing = structs.replace(kit.print, dpi=0, shop="none")
    return Plan(
        name=file.path.stem,
        kit=kit,
        title=title,
        game=variant.title,
        styles=styles,
        profile=profile,
        seats=game.seats,
        parts=parts,
        pictures=pictures,
        facts={"variant": kit.variant, **facts},
        tips=game.tips,
        options=loaded.options,
        sets=sets,
        saved_state=saved_state,
        moves=game.moves,
        about_moves=game.about_moves,
        sizes=game.sizes,
        step=game.step or ("a fresh draw" if request.redraw else "a build"),
        is_play=game.is_play,
        state=game.state,
        look=(kit.paper, printing, kit.fonts, profile, _appearance(styles)),
        on_paper=on_other_paper,
    )


def with_profile(kit: Kit, profile: Profile | None) -> Kit:
    """A printer profile sets the margin at the paper's ends, unless the kit sets either margin."""
    if profile and kit.print.margin is None and kit.print.end_margin is None:
        return structs.replace(kit, print=structs.replace(kit.print, end_margin=Length(profile.end_margin)))
    return kit


def _remembering(setup: Setup[Any], request: Request, past: PriorState) -> Setup[Any]:
    saved_state = past.saved_state if past.variant == setup.kit.variant else {}
    if past.saved_state and not saved_state:
        setup.report.note(
            f"The record is for variant = {quoted(past.variant)}, so everything is drawn afresh.",
            past.record,
            remedies=[run("To go back, put the variant as it was, {} and build again.", "undo")],
        )
    kept, discarded = ({}, saved_state) if request.redraw else (saved_state, {})
    asked = {"command": request.command, "records_only": request.records_only}
    asked["fresh_seed"] = None if setup.file.gives(("seed",)) else request.fresh_seed
    return structs.replace(setup, saved_state=kept, discarded=discarded, past=past, **asked)


def _appearance(styles: Styles) -> object:
    checksums = [file.checksum for font in styles.fonts.values() for file in font.files]
    return checksums, styles.palette.given, [value for value in structs.astuple(styles) if value is not styles.palette]


def _check_names(title: str, seats: Sequence[Seat], styles: Styles, report: Report) -> None:
    names = [("The title", title), *(("The player", seat.name) for seat in seats)]
    for what, name in (*names, *(("The team", seat.team) for seat in seats)):
        if not name.isascii() and (lacking := styles.fonts["regular"].lacking(name)):
            report.problem(f"{what} {quoted(name)} cannot be printed. {no_font_has(lacking)}")


def wanted_parts(request: Request, planned: Plan) -> Sequence[str]:
    return request.only or [part.name for part in planned.parts]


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
    """Lays out each part. `pages` is how many pages the build has already, which count towards the limit."""
    printouts = {}
    for part in (part for part in planned.parts if part.name in contents):
        report.progress(f"Laying out {part.name}")
        with report.collecting():
            printouts[part.name] = laid_out(planned, part, contents[part.name])
            pages += len(printouts[part.name].pages)
        check_pages(pages)
    report_fit_problems([found for printout in printouts.values() for found in printout.fit_problems], report)
    return printouts


def check_pages(pages: int) -> None:
    if pages > limits.PAGES:
        remedy = give("Or draw a few parts at a time, with {}.", "--only")
        raise PrintkitError(f"This kit passes the limit of {limits.PAGES:,} pages. Split it.", remedies=[remedy])


def context_for(planned: Plan, part: Part) -> PartContext:
    title = planned.game if part.shared else planned.title
    return PartContext(planned.kit, paper_of(planned.kit), title, planned.game, planned.pictures)


def composed(planned: Plan, part: Part) -> Sequence[Content]:
    return part.compose(context_for(planned, part))


def laid_out(planned: Plan, part: Part, content: Sequence[Content]) -> Printout:
    options = planned.kit.print
    printer = PrinterSettings(paper_of(planned.kit), options.cut_marks, options.duplex)
    return lay_out(content, printer, ElementEngine(planned.styles), part.double_sided)


def report_fit_problems(fit_problems: Sequence[tuple[str, FitProblem]], report: Report) -> None:
    for _, fit_problem in fit_problems:
        if fit_problem.kind == "no font":
            report.problem(f"{quoted(fit_problem.text)} cannot be printed. {no_font_has(fit_problem.lacking)}")
    if crowded := list(dict.fromkeys(name for name, fit_problem in fit_problems if fit_problem.kind == "overflow")):
        remedy = "Use larger paper or pieces, or smaller type in the theme."
        report.problem(f"There is no room for all that is on {listed_briefly(crowded, 5)}. {remedy}")
    if shortened := list(
        dict.fromkeys(fit_problem.text for _, fit_problem in fit_problems if fit_problem.kind == "shortened")
    ):
        examples = ", ".join(map(quoted, shortened[:5]))
        report.note(f"{counted(len(shortened), 'text')} too long for a small piece, and cut short with …: {examples}.")
