"""Loading a request into a checked kit, with its variant, its players and its card sources."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import SystemRandom
from string import ascii_uppercase
from typing import Any

import msgspec
from msgspec import Struct, structs

from printkit.cards import mana
from printkit.cards.library import Library
from printkit.cards.records import CardRecord, RecordFace
from printkit.common import limits
from printkit.common.report import PrintkitError, Report, counted, did_you_mean, listed, quoted
from printkit.decks.seats import player_names, team_of, with_decks
from printkit.kit.lengths import paper_sizes, parse_paper
from printkit.kit.model import CustomCard, Kit, Player, TeamPlayer, TomlTable
from printkit.kit.toml_file import Key, TomlFile, has_key, value_at
from printkit.pipeline.options import DECKS, resolve_options
from printkit.reading.files import TEMPLATES, Files
from printkit.saved.record import Options
from printkit.variants import STARTERS, VARIANTS
from printkit.variants.contract import Variant
from printkit.variants.registry import load_own_format, load_variant
from printkit.variants.setup import PriorState, TableSizes

_STARTERS_FOLDER = TEMPLATES / "starters"


def fresh_seed() -> int:
    return SystemRandom().getrandbits(31)


class Request(Struct, frozen=True):
    """What the terminal, the browser or Python asks of one run: the kit, its options and any command."""

    # A kit file, or a starter's name.
    kit: str
    decks: tuple[Path, ...] = ()
    # Values for keys such as "map.square", which override the kit file's.
    settings: Mapping[str, object] = {}
    offline: bool = False
    # The names of the parts to draw. Empty means all of them.
    only: tuple[str, ...] = ()
    # Draw lots again for whatever has not been played.
    redraw: bool = False
    # The event or campaign command to carry out. A run with a command continues from the last build.
    command: object = None
    # Whether a build pairs an event's next round once every result is in. Round 1 is paired in any case.
    pairs_next_round: bool = True
    # Only the record is wanted, so work that only the printed parts need is skipped.
    records_only: bool = False
    # Start from the kit file alone, without the options that the kit had.
    forget: bool = False
    # Use the record, even if the box or the output folder knows of a later revision.
    trust_record: bool = False
    # The seed for drawing lots between players, used when neither the kit nor its record has one.
    fresh_seed: int = msgspec.field(default_factory=lambda: fresh_seed())


class LoadedKit(Struct, frozen=True):
    file: TomlFile
    variant: Variant[Any]
    kit: Kit
    # The decks that take the place of the kit's own.
    decks: Sequence[Path]
    # All the options from the command line, given now or kept from an earlier run.
    options: Options


def kit_path(kit: str, files: Files) -> Path:
    path = Path(kit)
    if files.is_file(path):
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


def is_starter(path: Path) -> bool:
    return path.is_relative_to(_STARTERS_FOLDER)


def load(request: Request, files: Files, report: Report, past: PriorState | None = None) -> LoadedKit:
    try:
        command = msgspec.json.encode(request.command, enc_hook=str)
    except UnicodeEncodeError as error:
        raise PrintkitError(
            "A name in this command is not UTF-8. Set the terminal to UTF-8, and type it again."
        ) from error
    if len(command) > limits.COMMAND_BYTES:
        raise PrintkitError(
            f"The limit for one command is {limits.COMMAND_BYTES // limits.MIB} MiB of names and cards."
        )
    file = TomlFile(kit_path(request.kit, files), files, report)
    name, variant = _chosen_variant(file, files, report)
    file.owners_of = _variants_with
    given = {**request.settings, DECKS: request.decks} if request.decks else request.settings
    settings, options = resolve_options(given, past or PriorState(), file, variant)
    decks = list(map(Path, settings.pop(DECKS, ())))
    file.override(settings)
    if variant.file_key and decks:
        file.override({variant.file_key: decks})
    kit: Kit = structs.replace(file.convert(variant.kit), variant=name)
    try:
        parse_paper(kit.paper)
    except ValueError:
        expected = f'{", ".join(paper_sizes())}, or a size such as "250x350mm" with sides from 100 mm to 60 in'
        file.problem(("paper",), f"paper = {quoted(kit.paper)}: expected {expected}.")
        kit = structs.replace(kit, paper="letter")
    return LoadedKit(file, variant, kit, () if variant.file_key else decks, options)


class _OwnFormat(TomlTable, frozen=True):
    variant: Path


def _chosen_variant(file: TomlFile, files: Files, report: Report) -> tuple[str, Variant[Any]]:
    """The name and variant that the kit chooses: a built-in one, or a format file by its path from the kit file."""
    written = value_at(file.data, ("variant",))
    name = str(written or "").strip()
    if name.lower() in VARIANTS:
        return name.lower(), load_variant(name.lower())
    if isinstance(written, str) and (name.lower().endswith(".toml") or "/" in name):
        named = file.table(_OwnFormat, {"variant": name}, ())
        if named is None:
            raise PrintkitError(report.problems)
        if files.is_file(named.variant):
            return name, load_own_format(named.variant, files, report)
        near = did_you_mean(named.variant.name, (path.name for path in named.variant.parent.glob("*.toml")))
        message = f"variant = {quoted(name)}: no such format file.{near or ' Its path starts from the kit file.'}"
    else:
        given = "variant is missing" if written is None else f"variant = {quoted(str(written))}"
        expected = f"{', '.join(map(quoted, VARIANTS))} or a format's .toml file"
        message = f"{given}: expected {expected}.{did_you_mean(name, VARIANTS)}"
    raise PrintkitError(message, file.path, file.line(("variant",)))


def _variants_with(key: Key) -> str:
    variants = map(load_variant, VARIANTS)
    return listed(variant.title for variant in variants if has_key(variant.kit, key))


def players_of(kit: Kit, variant: Variant[Any], decks: Sequence[Path], file: TomlFile) -> list[Player]:
    """The kit's players. Decks on the command line replace the kit's decks, and a starter's sample players too."""
    samples = is_starter(file.path) and ("players",) not in file.overridden
    if not decks:
        players = list(kit.players or [Player()] * variant.tables.usual)
    elif samples or not kit.players:
        players = with_decks(_empty_seats(len(decks), variant.tables, kit.players), decks)
        if spare := player_names(players)[len(decks) :]:
            file.report.note(
                f"{counted(len(decks), 'deck')} given, and {variant.title} needs {len(players)} players, "
                f"so there is no deck for {listed(spare)}."
            )
    else:
        players = with_decks(kit.players, decks)
        if spare := player_names(players)[len(decks) :]:
            file.report.note(
                f"{counted(len(decks), 'deck')} given in place of the kit's own, and it has {len(players)} players, "
                f"so there is no deck for {listed(spare)}.",
                file.path,
            )
    taken = set()
    for index, name in enumerate(player_names(players)):
        if name.casefold() in taken:
            file.problem(("players", index, "name"), f"Two players are called {quoted(name)}. Tell them apart.")
        taken.add(name.casefold())
    return players


def _empty_seats(decks: int, tables: TableSizes, samples: Sequence[Player]) -> list[Player]:
    """Players without decks, enough to fill the smallest table that seats every deck."""
    size = next((size for size in tables.sizes if size >= decks), decks)
    if tables.teams and samples:
        # Each player gets a team, or seats would be drawn by lot, and the decks must fill the seats in order.
        return [TeamPlayer(team=team_of(samples[seat % tables.teams])) for seat in range(size)]
    if tables.team_size and samples:
        teams = [*dict.fromkeys(map(team_of, samples))]
        teams += ascii_uppercase[len(teams) :]
        return [TeamPlayer(team=teams[seat // tables.team_size % len(teams)]) for seat in range(size)]
    return [Player()] * size


def open_library(kit: Kit, offline: bool, files: Files, report: Report) -> Library:
    def own_records() -> Iterator[CardRecord]:
        yield from map(_custom_record, kit.custom_cards)
        for path in kit.card_data:
            from printkit.cards.datafile import read_records

            with report.collecting():
                yield from read_records(path, files)

    return Library(report, offline, own_records(), kit.write_ins)


def _custom_record(card: CustomCard) -> CardRecord:
    power, toughness, loyalty = (None if n is None else str(n) for n in (card.power, card.toughness, card.loyalty))
    return CardRecord((RecordFace(card.name, card.type, mana.braced(card.cost), card.text, power, toughness, loyalty),))
