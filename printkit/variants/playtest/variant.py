"""The variant that the build pipeline runs for a kit of playtest cards."""

from msgspec import structs

from printkit.kit.model import Kit
from printkit.kit.toml_file import TomlFile
from printkit.layout.page import Paper
from printkit.reading.files import TEMPLATES
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import PriorState, Setup, TableSizes


def play(setup: Setup[Kit]) -> Game:
    if any(seat.deck and seat.deck.path.is_relative_to(TEMPLATES) for seat in setup.seats):
        setup.report.note("No decklist was given, so these are a sample deck's cards. Name yours after “playtest”.")
    return Game({}, [], setup.seats)


def with_derived_keys(kit: Kit, file: TomlFile, paper: Paper, past: PriorState, players: int) -> Kit:
    return structs.replace(kit, cards=structs.replace(kit.cards, playtest=True))


VARIANT = Variant(
    "Playtest cards",
    Kit,
    (),
    TableSizes(range(1, 17), usual=1),
    play,
    with_derived_keys=with_derived_keys,
    has_table=False,
)
