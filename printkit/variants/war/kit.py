"""The keys of a War Magic kit file."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from printkit.cards.card import Barred
from printkit.common import limits
from printkit.kit.lengths import Length
from printkit.kit.model import SEAT_ORDER, Kit, Player, TomlTable, about, length, words

Coastline = Literal["rectangle", "ring", "cross", "diamond", "continent"]
_LAYOUT = 'The map, drawn: "." is a gap, "?" is printkit\'s choice, and letters such as WU are colours.'
_Names = tuple[Annotated[str, Meta(max_length=150)], ...]
_KINDS = ", ".join(get_args(Barred))


class MapOptions(TomlTable, frozen=True):
    columns: Annotated[int, about("Regions across.", 1, limits.SQUARES)] = 10
    rows: Annotated[int, about("Regions down.", 1, limits.SQUARES)] = 8
    shape: Annotated[Coastline, about("The outline, within the columns and rows.")] = "rectangle"
    layout: Annotated[str, Meta(description=_LAYOUT, extra={"lines": 1})] = ""
    lands: Annotated[Path | None, about("A list of the lands to choose Top Lands from.")] = None
    square: (
        Annotated[Length, length("The side of one region. By default 4.25in, or what fits the table.", "3.75in", "8in")]
        | None
    ) = None
    start: Annotated[Literal["one", "share", "all"], about("How much of the map the players start with.")] = "one"
    share: Annotated[int, about('With start = "share", the percentage of the map that is owned.', 1, 100)] = 50
    mages: Annotated[int, about("Mages for each player.", 1, limits.MAGES)] = 3

    @property
    def has_layout(self) -> bool:
        return bool(self.layout.strip())

    @property
    def is_continent(self) -> bool:
        """Whether the map is a random continent, whose coast depends on the seed."""
        return self.shape == "continent" and not self.has_layout


class RegionOptions(TomlTable, frozen=True):
    land: Annotated[str, words("This region's Top Land.", 150)] = ""
    deck: Annotated[Path | None, about("A hand-built Region deck, checked instead of dealt.")] = None
    name: Annotated[str, words("The region's name.", 60)] = ""
    owner: Annotated[str, words("The player who starts with it.")] = ""


class DealOptions(TomlTable, frozen=True):
    deck_size: Annotated[int, about("Cards in a Region deck, lands included.", 2, 100)] = 30
    lands: Annotated[int, about("Lands in a Region deck.", 1, 99)] = 10
    basics: Annotated[Literal["unlimited", "owned"], about('"owned" uses only the basic lands listed.')] = "unlimited"
    spellbook_size: Annotated[int, about("By default, regions ÷ players × 10.", 0, limits.DECK_CARDS)] | None = None
    exclude: Annotated[_Names, about("More cards to leave out of the deal, by name.")] = ()
    allow: Annotated[_Names, about(f"Barred cards to deal after all, by name or by kind: {_KINDS}.")] = ()
    pull: Annotated[Literal["needed", "all"], about('"all" pulls every Region deck and Top Land at the start.')] = (
        "needed"
    )
    built_decks: Annotated[bool, about("Also deal cards that the collection marks as being in a deck.")] = False


class LabelOptions(TomlTable, frozen=True):
    stock: Annotated[str, words('"plain", "bands", Avery 5160, 5163, L7160 or L7163, or a .toml file.', 300)] = "plain"
    start: Annotated[int, about("The first free label of a part-used sheet, counted along the rows.", 1, 200)] = 1


class WarPlayer(Player, frozen=True):
    spellbook: Annotated[Path | None, about("A hand-built Spellbook, checked instead of dealt.")] = None
    eliminated: Annotated[bool, about("The player is out, and gets no region or Mage.")] = False


class WarKit(Kit, frozen=True):
    players: Annotated[tuple[WarPlayer, ...], SEAT_ORDER] = ()
    collection: Annotated[tuple[Path, ...], about("The cards to deal from: one file, or a list to pool.")] = ()
    map: Annotated[MapOptions, about("The map, and how the players start on it.")] = MapOptions()
    regions: Annotated[dict[str, RegionOptions], about("What is fixed in single regions, by id.")] = field(
        default_factory=dict
    )
    deal: Annotated[DealOptions, about("What is dealt.")] = DealOptions()
    labels: Annotated[LabelOptions, about("What the region labels are printed on.")] = LabelOptions()

    @property
    def only_collection(self) -> Path | None:
        """The collection file for a message about the cards to name. None unless the kit has exactly one."""
        return self.collection[0] if len(self.collection) == 1 else None
