"""From what was asked for to a checked kit, its variant, its players and its card sources."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from printkit.cards import mana
from printkit.cards.library import Library
from printkit.cards.records import Record, RecordFace
from printkit.drawing.fonts import missing_characters
from printkit.kit.convert import Source, plain_key
from printkit.kit.lengths import paper_sizes, parse_paper
from printkit.kit.model import CustomCard, Kit, Player
from printkit.reading.files import TEMPLATES
from printkit.report import PrintkitError, Report, counted, did_you_mean, listed, quoted
from printkit.seats import Seat, with_decks
from printkit.sheets.press import Press
from printkit.variants import STARTERS, VARIANTS, load_variant
from printkit.variants.contract import Tables, Variant

_STARTERS_FOLDER = TEMPLATES / "starters"


class Request(Struct, frozen=True):
    # A kit file, or a starter's name.
    kit: str
    decks: tuple[Path, ...] = ()
    # Keys such as "map.square", which win over the kit file's.
    settings: Mapping[str, object] = {}
    offline: bool = False


def kit_path(kit: str) -> Path:
    path = Path(kit)
    if path.is_file():
        return path
    if kit.lower() in STARTERS:
        return _STARTERS_FOLDER / kit.lower() / f"{kit.lower()}.toml"
    if path.is_dir() or not path.suffix:
        raise PrintkitError(
            f"{quoted(kit)} is not a kit file or a starter.{did_you_mean(kit, STARTERS)} "
            f"Give a .toml file, or {listed(STARTERS, 'or')}."
        )
    if path.suffix.lower() in (".txt", ".csv", ".dek", ".dec", ".dck", ".cod"):
        raise PrintkitError(
            f"No such kit file. For a decklist, name the game first: printkit build tactics {kit}", path
        )
    return path


def load(request: Request, report: Report) -> tuple[Source, Variant[Any], Kit]:
    source = Source(kit_path(request.kit), report)
    written = next((value for key, value in source.data.items() if plain_key(key) == "variant"), None)
    name = str(written or "").strip().lower()
    if name not in VARIANTS:
        given = "variant is missing" if written is None else f"variant = {quoted(str(written))}"
        message = f"{given}: expected {listed(map(quoted, VARIANTS), 'or')}.{did_you_mean(name, VARIANTS)}"
        raise PrintkitError(message, source.path, source.line(("variant",)))
    variant = load_variant(name)
    source.override(request.settings)
    if variant.file_key and request.decks:
        source.override({variant.file_key: list(request.decks)})
    kit: Kit = structs.replace(source.convert(variant.kit), variant=name)
    try:
        parse_paper(kit.paper)
    except ValueError:
        expected = f'{", ".join(paper_sizes())}, or a size such as "250x350mm" with sides from 100 mm to 60 in'
        source.problem(("paper",), f"paper = {quoted(kit.paper)}: expected {expected}.")
        kit = structs.replace(kit, paper="letter")
    return source, variant, kit


def players_of(kit: Kit, variant: Variant[Any], decks: Sequence[Path], source: Source) -> list[Player]:
    """Decks on the command line take the place of the kit's decks, and of a starter's sample players too."""
    samples = source.path.is_relative_to(_STARTERS_FOLDER) and ("players",) not in source.overridden
    if not decks:
        players = list(kit.players or [Player()] * variant.tables.usual)
    elif samples or not kit.players:
        players = with_decks(_empty_seats(len(decks), variant.tables, kit.players), decks)
        if spare := _names(players)[len(decks) :]:
            source.report.note(
                f"{counted(len(decks), 'deck')} given, and {variant.title} needs {len(players)} players, "
                f"so there is no deck for {listed(spare)}."
            )
    else:
        players = with_decks(kit.players, decks)
        if spare := _names(players)[len(decks) :]:
            source.report.note(
                f"{counted(len(decks), 'deck')} given in place of the kit's own, and it has {len(players)} players, "
                f"so there is no deck for {listed(spare)}.",
                source.path,
            )
    taken = set()
    for index, name in enumerate(_names(players)):
        if name.casefold() in taken:
            source.problem(("players", index, "name"), f"Two players are called {quoted(name)}. Tell them apart.")
        taken.add(name.casefold())
    return players


def _empty_seats(decks: int, tables: Tables, samples: Sequence[Player]) -> list[Player]:
    """The smallest table that seats every deck."""
    size = next((size for size in tables.sizes if size >= decks), decks)
    if tables.teams and samples:
        # Players with no team would be drawn into seats, and decks fill them in order.
        return [Player(team=samples[seat % tables.teams].team) for seat in range(size)]
    return [Player()] * size


def _names(players: Sequence[Player]) -> list[str]:
    return [player.name or f"Player {number}" for number, player in enumerate(players, 1)]


def open_library(kit: Kit, offline: bool, report: Report) -> Library:
    def own_records() -> Iterator[Record]:
        yield from map(_custom_record, kit.custom_cards)
        for path in kit.card_data:
            from printkit.cards.datafile import read_records

            report.inputs.add(path)
            with report.collecting():
                yield from read_records(path)

    return Library(report, offline, own_records())


def check_characters(press: Press, seats: Sequence[Seat], facts: object, source: Source) -> None:
    """Name every text that the fonts cannot print, before anything is drawn."""
    texts = [press.title, *press.kit.rules.house, *_strings(facts)]
    for seat in seats:
        texts += [seat.name, seat.team]
        if seat.deck:
            texts += [seat.deck.title, *(card.name for card in seat.deck.copies())]
    font = press.theme.type.fonts["regular"]
    for text in dict.fromkeys(texts):
        if lacking := font.lacking(text):
            source.report.problem(missing_characters(text, lacking), source.path)


def _strings(facts: object) -> Iterator[str]:
    if isinstance(facts, str):
        yield facts
    elif isinstance(facts, Mapping | list):
        for item in facts.values() if isinstance(facts, Mapping) else facts:
            yield from _strings(item)


def _custom_record(card: CustomCard) -> Record:
    power, toughness, loyalty = (None if n is None else str(n) for n in (card.power, card.toughness, card.loyalty))
    return Record((RecordFace(card.name, card.type, mana.braced(card.cost), card.text, power, toughness, loyalty),))
