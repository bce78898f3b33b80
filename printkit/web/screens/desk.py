"""The event desk: results, rounds, who comes and goes, the clock, and the sheets that are needed now."""

import time
from collections.abc import Sequence
from typing import Literal

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.name_prefixes import all_named
from printkit.common.report import PrintkitError, Report
from printkit.event import commands
from printkit.event.clock import ClockAction
from printkit.event.results_csv_form import RESULTS_FILE
from printkit.event.roster_edit import respelt
from printkit.event.rules.players import player_called
from printkit.event.rules.score_parsing import usual_draw, usual_wins
from printkit.event.status_view import EventState
from printkit.event.storage import players_in
from printkit.publish.actions.mark_printed import is_marked
from printkit.publish.actions.undo import Direction
from printkit.publish.output.results import CHANGES
from printkit.publish.storage.stored_kit import read_stored_kit
from printkit.reading.files import one_line, with_line_ends_of
from printkit.saved.record import RosterEdit
from printkit.variants.setup import StatusCommand
from printkit.web.kit_folder import ChangedElsewhere, FolderFiles, Versions
from printkit.web.list_files import ROSTER, list_file
from printkit.web.open_event import EventView, OpenEvent
from printkit.web.open_kit import posted
from printkit.web.problems import for_the_page, problems_of
from printkit.web.step_news import StepNews, step_as_posted
from printkit.web.tabs import Tab

routes = Blueprint("desk", __name__, url_prefix="/kits/<name>/event")
TABS = (Tab("Event", "desk.opened", lambda kit: bool(kit.loaded and kit.loaded[0].has_table), place=7),)


class _Posted(Struct):
    seen: Versions
    command: commands.EventCommand
    # Whether the organiser has seen and accepted the moves that the command causes.
    agreed: bool = False


class _ClockCommand(Struct):
    action: ClockAction
    round: int


class _Paperwork(Struct):
    sheet: Literal["pairings", "slips", "standings", "bracket", "changes", "changes-urgent"]


def _view(kit: OpenEvent, view: EventView, news: StepNews | None = None) -> dict[str, object]:
    state, record = view.state, view.record
    if not news and view.moves:
        news = StepNews("The files have changed", "the tables now follow them.", view.moves)
    shown: dict[str, object] = {"kit": kit, "view": view, "state": state, "news": news or StepNews(), "record": record}
    shown["faults"] = problems_of(kit, view.report)
    if not state:
        return shown
    number = request.args.get("round", 0, int)
    round = state.rounds[(number if 0 < number <= len(state.rounds) else state.round) - 1]
    pane = request.args.get("pane") or ("standings" if state.next == "over" and not number else "tables")
    scores = {"wins": usual_wins(state.best_of), "draw": usual_draw(state.best_of)}
    return shown | scores | {"round": round, "pane": pane}


def _answer(kit: OpenEvent, view: EventView, news: StepNews | None = None) -> ResponseReturnValue:
    return {"html": render_template("desk-view.html", **_view(kit, view, news)), "saved": kit.versions}


def _state(kit: OpenEvent) -> EventState:
    view = kit.view()
    if not view.state:
        raise PrintkitError(view.report.problems)
    return view.state


@routes.get("/")
def opened(name: str) -> ResponseReturnValue:
    kit = OpenEvent(name)
    if not kit.has_begun():
        return redirect(url_for("desk_setup.opened", name=name))
    return render_template("desk.html", **_view(kit, kit.view()))


@routes.get("/view")
def view(name: str) -> ResponseReturnValue:
    kit = OpenEvent(name)
    return _answer(kit, kit.view())


@routes.get("/forms/<any(result, add, drop, back, rename, bye, swap, fix, apart, again):form>")
def form(name: str, form: str) -> ResponseReturnValue:
    """One of the desk's forms. Dropping and renaming may be what mends a broken event, so they need no state."""
    kit = OpenEvent(name)
    state = kit.view().state if form in ("drop", "rename") else _state(kit)
    found: dict[str, object] = {"form": form, "state": state, "player": request.args.get("player", "")}
    if state and form == "result":
        wanted = (request.args.get("round", 0, int), request.args.get("table", 0, int))
        places = {(round.number, table.number): (round, table) for round in state.rounds for table in round.tables}
        if wanted not in places:
            raise PrintkitError("That table is no longer in use.")
        found |= zip(("round", "table"), places[wanted], strict=True)
        found |= {"wins": usual_wins(state.best_of), "draw": usual_draw(state.best_of)}
    return render_template("desk-forms.html", **found)


@routes.post("/command")
def command(name: str) -> ResponseReturnValue:
    """Carries out a command. A result needs only its own table to be unchanged, so two desks can work at once."""
    sent = posted(_Posted)
    given, seen = sent.command, sent.seen
    kit = OpenEvent(name)
    with kit.session.working():
        is_checked = isinstance(given, commands.EnterResult) and bool(given.shown and given.round)
        if not is_checked:
            kit.check_as_seen(seen)
        if isinstance(given, commands.SeatCommand):
            given = structs.replace(given, reseat=True)
        if not sent.agreed and (moves := _moves_at_other_tables(kit, given)):
            return {"question": render_template("desk-question.html", command=given, moves=moves)}
        edit = None
        if isinstance(given, commands.RenamePlayer):
            given, edit = _corrected_on_the_roster(kit, given)
        step, view = kit.carry_out(given, None if is_checked else seen, edit)
        notes = [for_the_page(note).problem.cause for note in view.report.notes if not note.file]
        return _answer(kit, view, StepNews("Recorded", step, view.moves, notes))


def _moves_at_other_tables(kit: OpenEvent, command: commands.EventCommand) -> Sequence[str]:
    """All the command's moves, if it would move anyone from a table that it does not name."""
    is_result = isinstance(command, commands.EnterResult) and not command.correction
    if is_result or isinstance(command, commands.PairRound | commands.RenamePlayer):
        return ()
    before, after = kit.view().state, kit.view(command)
    if not (before and after.state and after.moves):
        return ()
    names = {player.name: player.name for player in before.players}
    named = {name for key in ("player", "other") for name in all_named(getattr(command, key, ""), names)}
    old, new = before.rounds[before.seated - 1], after.state.rounds[before.seated - 1 :][:1]
    now = {name: table.number for round in new for table in round.tables for name in table.players}
    others = (table for table in old.tables if named.isdisjoint(table.players))
    return after.moves if any(now.get(name) != table.number for table in others for name in table.players) else ()


def _corrected_on_the_roster(
    kit: OpenEvent, command: commands.RenamePlayer
) -> tuple[commands.RenamePlayer, RosterEdit | None]:
    """Corrects a renamed player in the roster's file, and returns the command and the edit for undo to reverse.

    The name must stand alone in just one cell, and the rules must accept the new one. Otherwise they say what to do.
    """
    names, roster, new = players_in(kit.view().record.saved_state), list_file(kit, ROSTER), one_line(command.name)
    if not (names and roster.text and kit.options):
        return command, None
    path, edit = kit.options.roster, None
    old = player_called(command.player, names)
    if (text := respelt(roster.text, old, new)) is not None:
        corrected = with_line_ends_of(FolderFiles(kit.folder).read(path, limits.LIST_BYTES), text)
        if problems := kit.view(structs.replace(command, player=old), {path: corrected}).report.problems:
            raise PrintkitError(problems)
        kit.versions |= kit.folder.save(path, corrected)
    # A roster that was corrected by hand must go back with an undo too, or play would stop.
    if respelt(text or roster.text, new, old) is not None:
        edit = RosterEdit(roster.name, old, new)
    return structs.replace(command, player=old), edit


@routes.post("/<any(undo, redo):direction>")
def step(name: str, direction: Direction) -> ResponseReturnValue:
    kit = OpenEvent(name)
    with kit.session.working():
        news = step_as_posted(kit, direction)
        # The step may have changed the roster.
        kit = OpenEvent(name)
        view = kit.view()
        return _answer(kit, view, structs.replace(news, moves=[*news.moves, *view.moves]))


@routes.post("/clock")
def clock(name: str) -> ResponseReturnValue:
    kit, sent = OpenEvent(name), posted(_ClockCommand)
    with kit.session.working():
        view, before = kit.view(), kit.clock()
        if not view.state or view.state.seated != sent.round:
            raise ChangedElsewhere("That was the clock of another round.")
        if not before:
            raise PrintkitError("This is not a clock that printkit saved. Move it away.", kit.clock_path)
        kit.save_clock(view.clock(before).after(sent.action, round(time.time(), 2)))
        return _answer(kit, view)


@routes.get("/paper")
def paper(name: str) -> ResponseReturnValue:
    """The panel of sheets to print. No sheet is laid out until it is asked for."""
    kit = OpenEvent(name)
    view = kit.view()
    if not view.state:
        return "", 204
    stored = read_stored_kit(kit.output, kit.session.request(kit.path), FolderFiles(kit.folder), Report())
    ledger, printed = stored.ledger, stored.boxed.paper
    is_drawn = bool(ledger.parts) and not view.moves and not ledger.is_behind(stored.record)
    is_printed = printed and is_drawn and is_marked(stored)
    found = {"is_marked": bool(printed), "is_drawn": is_drawn, "is_printed": is_printed}
    return render_template("desk-paper.html", kit=kit, state=view.state, **found)


@routes.post("/build")
def build(name: str) -> ResponseReturnValue:
    """Builds one part, or the changes, from the event as it stands, so that only what is stale is drawn."""
    kit, sheet = OpenEvent(name), posted(_Paperwork).sheet
    is_changes = sheet in ("changes", "changes-urgent")
    built = kit.build(only=() if is_changes else (sheet,), command=StatusCommand())
    file = f"{sheet}.pdf" if not is_changes or f"{sheet}.pdf" in [job.file for job in built.changes] else CHANGES
    # The build rewrites the results form, which the next command must not take for a change from outside.
    saved = {kit.folder.name_of(kit.output / RESULTS_FILE): kit.folder.version(kit.output / RESULTS_FILE)}
    if is_changes and not built.changed_pages:
        return {"saved": saved}
    return {"download": url_for("printing.output_file", name=name, file=file), "saved": saved}
