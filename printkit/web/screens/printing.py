"""Preview and print: real pages, the count of sheets, downloads, and marking the kit printed."""

import io
from collections.abc import Mapping
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct

from printkit.common.report import PrintkitError, counted
from printkit.decks.deck import MAIN
from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.pipeline.changes import changes_due
from printkit.pipeline.stages import Plan
from printkit.publish.files.change_files import change_jobs
from printkit.publish.files.part_files import built_part
from printkit.publish.files.print_jobs import print_jobs
from printkit.publish.output.ledger import read_ledger
from printkit.publish.output.results import BuiltPart
from printkit.publish.staging.staged_output import margin_tip
from printkit.render.pdf import pdf_bytes
from printkit.render.png import screen_jpeg
from printkit.render.svg import SvgWriter
from printkit.saved.record import read_record
from printkit.web.kit_folder import FolderFiles
from printkit.web.open_event import OpenEvent
from printkit.web.open_kit import OpenKit, posted
from printkit.web.problems import PlacedProblem, for_the_page, problems_of
from printkit.web.session import KitPreview

routes = Blueprint("printing", __name__, url_prefix="/kits/<name>")
_LEAST_PIXELS, _MOST_PIXELS = 900, 2400


class _Wanted(Struct):
    # The file to download. Empty means everything, as a ZIP.
    file: str = ""
    only: tuple[str, ...] = ()
    format: Literal["pdf", "both", "png"] = "pdf"


@routes.get("/preview")
def preview(name: str) -> ResponseReturnValue:
    """The preview of one page. Only its part is laid out, so that it follows an edit at once."""
    kit = OpenKit(name)
    with kit.session.working():
        draft = kit.draft()
        parts = {part.name: part for part in draft.plan.parts} if draft.plan else {}
        part = next((parts[name] for name in (*request.args.getlist("part"), *parts) if name in parts), None)
        printout = draft.printout(part.name) if part else None
        pages = _views(printout) if printout else []
        number = min(max(request.args.get("page", 0, int), 0), len(pages) - 1)
        shown: dict[str, object] = {"part": part, "printout": printout, "pages": pages, "number": number}
        shown["decks"] = _deck_sizes(draft.plan) if draft.plan else {}
        return render_template("preview.html", kit=kit, draft=draft, faults=problems_of(kit, draft.report), **shown)


def _deck_sizes(plan: Plan) -> dict[int, str]:
    """Each deck's card count, by its player's number in the kit file, to show that all of the list was read."""
    decks = {seat.deck.path: seat.deck for seat in plan.seats if seat.deck}
    sizes = dict.fromkeys(range(1, len(plan.kit.players) + 1), "")
    for number, player in enumerate(plan.kit.players, 1):
        if player.deck and (deck := decks.get(player.deck)):
            main, everything = deck.copies(MAIN).total(), deck.copies().total()
            sizes[number] = counted(main, "card") + (f" + {everything - main}" if everything > main else "")
    return sizes


@routes.get("/pages/<part>/<int:number>.<any(svg, jpg):kind>")
def page(name: str, part: str, number: int, kind: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    with kit.session.working():
        draft = kit.draft()
        printout = draft.printout(part) if draft.plan and part in [each.name for each in draft.plan.parts] else None
        if not printout or number >= len(_views(printout)):
            abort(404)
        shown = _views(printout)[number]
        if kind == "svg":
            return Response(SvgWriter().file(shown, part), mimetype="image/svg+xml")
        pixels = min(max(request.args.get("pixels", 0, int), _LEAST_PIXELS), _MOST_PIXELS)
        return Response(screen_jpeg(pdf_bytes([shown], ""), pixels), mimetype="image/jpeg")


def _views(printout: Printout) -> list[Page]:
    """The pages to preview. A board is shown whole, before its tiles."""
    return [printout.whole, *printout.pages] if printout.whole else list(printout.pages)


@routes.get("/totals")
def totals(name: str) -> ResponseReturnValue:
    kit = OpenKit(name)
    draft = kit.draft()
    printouts = _all_laid_out(kit, draft)
    if printouts is None:
        return "", 204
    with kit.session.working():
        plan = None if draft.report.problems else draft.plan
        parts = {part.name: built_part(part, printouts[part.name]) for part in plan.parts} if plan else {}
        ledger, changes, is_drawn = read_ledger(kit.output), None, False
        if plan and draft.outcome:
            stored, record = draft.outcome.stored, draft.outcome.record
            contents = {name: printout.content for name, printout in printouts.items()}
            pieces = {name: printout.pieces for name, printout in printouts.items()}
            changes = changes_due(stored.box, stored.places.name, plan, record, contents, pieces)
            due = changes.parts if changes.uses_box else ledger.parts
            is_drawn = bool(ledger.parts) and not ledger.is_behind(record)
            is_drawn = is_drawn and any(ledger.pieces.get(name) == pieces.get(name) for name in due or ledger.parts)
        downloads = kit.session.downloads(kit.path)
        may_mark = downloads.are_waiting(ledger) or (is_drawn and not downloads.are_all_marked(ledger))
        found: dict[str, object] = {"parts": parts, "may_mark": may_mark}
        found["changes"] = changes if changes and changes.uses_box else None
        found["change_jobs"] = change_jobs(changes) if changes else []
        found["jobs"] = print_jobs(plan, parts) if plan else []
        found["tips"] = _tips(plan, parts, printouts) if plan else []
        found["pairs_first"] = bool(plan and plan.kit.event and not OpenEvent(name).has_begun())
        return render_template("totals.html", kit=kit, plan=plan, faults=problems_of(kit, draft.report), **found)


def _tips(plan: Plan, parts: Mapping[str, BuiltPart], printouts: Mapping[str, Printout]) -> list[PlacedProblem]:
    spared = {name: printout.spared for name, printout in printouts.items()}
    return [for_the_page(tip) for tip in (*plan.tips, *margin_tip(plan, parts, spared))]


def _all_laid_out(kit: OpenKit, draft: KitPreview) -> Mapping[str, Printout] | None:
    """Every part's printout, or None if a file is edited meanwhile. The lock is freed between parts to let edits in."""
    printouts = {}
    for part in draft.plan.parts if draft.plan else ():
        with kit.session.working():
            if draft.files.have_changed():
                return None
            if printout := draft.printout(part.name):
                printouts[part.name] = printout
    return printouts


@routes.post("/build")
def build(name: str) -> ResponseReturnValue:
    kit, wanted = OpenKit(name), posted(_Wanted)
    built = kit.build(wanted.format, wanted.only)
    if wanted.file and not (built.folder / wanted.file).is_file():
        raise PrintkitError(f"The kit has changed, and no longer has {wanted.file}. Choose again.")
    if wanted.file:
        return {"download": url_for(".output_file", name=name, file=wanted.file)}
    # The build's own notes are about a shop's files, which only the whole download has.
    news = [note for note in built.notes if note not in kit.draft().report.notes]
    notes = [for_the_page(note).problem.cause for note in news]
    return {"download": url_for(".everything", name=name), "notes": notes}


@routes.get("/output/<path:file>")
def output_file(name: str, file: str) -> ResponseReturnValue:
    """Sends one file from the output folder, but only one that a build wrote."""
    kit = OpenKit(name)
    path, ledger = kit.output / file, read_ledger(kit.output)
    if file not in ledger.files or not kit.folder.holds(path) or not path.is_file():
        abort(404)
    _check_is_current(kit)
    kit.session.downloads(kit.path).add_file(file, ledger)
    return send_file(path, as_attachment=True, download_name=f"{kit.path.stem}-{path.name}")


@routes.get("/everything.zip")
def everything(name: str) -> ResponseReturnValue:
    kit, data = OpenKit(name), io.BytesIO()
    _check_is_current(kit)
    with kit.session.working(), ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        kit.session.step = "Packing the files"
        ledger = read_ledger(kit.output)
        kit.session.downloads(kit.path).add(ledger.due, ledger)
        for file in ledger.files:
            if kit.folder.holds(kit.output / file) and (kit.output / file).is_file():
                archive.write(kit.output / file, f"{kit.path.stem}/{file}")
    data.seek(0)
    return send_file(data, as_attachment=True, download_name=f"{kit.path.stem}.zip")


def _check_is_current(kit: OpenKit) -> None:
    if read_ledger(kit.output).is_behind(read_record(kit.places.record, FolderFiles(kit.folder))):
        raise PrintkitError("Play has gone on since this was drawn. Ask for it again from the kit's page.")
