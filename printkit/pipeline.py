"""Kit file and decks → cards → game rules → sheets → layout → PDF and SVG."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from printkit.kit.lengths import parse_paper
from printkit.kit.printers import Profile, load_profile
from printkit.layout.page import Paper
from printkit.loading import Request, check_characters, load, open_library, players_of
from printkit.publish.result import Result
from printkit.report import PrintkitError, Report, did_you_mean, listed
from printkit.seats import seat_players
from printkit.sheets.press import Part, Press
from printkit.sheets.theme import Theme
from printkit.variants.contract import Setup

__all__ = ["Plan", "Request", "build", "plan"]

# Parts that every variant has come after its own, in this order.
_LATER = ("cards", "strips", "deck-sheets", "counters", "aids", "rules")


class Plan(Struct, frozen=True):
    """A kit that has passed every check, with nothing drawn yet."""

    name: str
    press: Press
    printer: Profile | None
    parts: Sequence[Part]
    facts: Mapping[str, object]
    tips: Sequence[str]


def plan(request: Request, report: Report) -> Plan:
    source, variant, kit = load(request, report)
    library = open_library(kit, request.offline, report)
    with report.collecting():
        press = Press(
            kit,
            Theme(kit, report),
            Paper(*parse_paper(kit.paper), kit.print.margin),
            kit.title or variant.title,
            variant.title,
        )
    with report.collecting():
        printer = load_profile(kit.print.printer) if kit.print.printer else None
    decks = () if variant.file_key else request.decks
    with report.collecting():
        if kit.event:
            from printkit.event.prepare import prepare_event

            game, seats, event = prepare_event(variant, Setup(kit, (), library, source), kit.event, decks)
            facts = {"game": game.facts, "event": event}
        else:
            seats = seat_players(players_of(kit, variant, decks, source), library, kit.allow_unknown)
            game = variant.prepare(Setup(kit, seats, library, source))
            facts = {"game": game.facts}
        parts = [*game.parts, *variant.deck_parts(kit, seats)]
    report.stop_if_problems()
    check_characters(press, seats, game.facts, source)
    for part in parts:
        with report.collecting():
            if part.check:
                part.check(press)
    report.stop_if_problems()
    parts.sort(key=lambda part: _LATER.index(part.name) if part.name in _LATER else -1)
    return Plan(source.path.stem, press, printer, parts, {"variant": kit.variant, **facts}, game.tips)


def build(request: Request, report: Report, out: Path | None, only: Sequence[str], format: str) -> Result:
    from printkit.publish.kit_files import publish

    if format not in ("pdf", "svg", "both"):
        raise PrintkitError(f'format = "{format}": expected "pdf", "svg" or "both".')
    kit = plan(request, report)
    names = [part.name for part in kit.parts]
    for name in only:
        if name not in names:
            report.problem(f'This kit has no part "{name}".{did_you_mean(name, names)} It has {listed(names)}.')
    report.stop_if_problems()
    folder = out or Path("output") / kit.name
    return publish(kit.press, kit.printer, kit.parts, only or names, format, folder, kit.facts, kit.tips, report)
