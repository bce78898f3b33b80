"""The keys that every kit file has. Each variant adds its own. The descriptions feed the JSON Schema."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from printkit.common import limits
from printkit.kit.lengths import INCH, Length, TableSize


def about(description: str, low: int | None = None, high: int | None = None) -> Meta:
    return Meta(description=description, ge=low, le=high)


def length(description: str, low: str, high: str) -> Meta:
    return Meta(description=description, extra={"low": low, "high": high})


def words(description: str, most: int = limits.NAME_LENGTH) -> Meta:
    return Meta(description=description, max_length=most)


# Common inkjets cannot reach the last 0.57 in of one short edge, and which end differs.
MARGIN, END_MARGIN = Length(INCH / 4), Length(0.58 * INCH)
SEAT_ORDER = about("The players, in seat order.")


class TomlTable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of a TOML file."""


class Player(TomlTable, frozen=True):
    name: Annotated[str, words("The name printed on this player's pieces.")] = ""
    deck: Annotated[Path | None, about("A decklist, in any format that printkit reads.")] = None


class TeamPlayer(Player, frozen=True):
    team: Annotated[str, words("The player's team.")] = ""


class CustomCard(TomlTable, frozen=True):
    name: Annotated[str, words("The card's name, as decklists write it.", 150)]
    type: Annotated[str, words('Its type line, such as "Creature - Bear".', 150)]
    cost: Annotated[str, words('Its mana cost, such as "2GG" or "{2}{G/W}".', 60)] = ""
    power: Annotated[str | int | None, about('Power, such as 2 or "*".')] = None
    toughness: Annotated[str | int | None, about("Toughness.")] = None
    loyalty: Annotated[str | int | None, about("Starting loyalty.")] = None
    text: Annotated[str, Meta(description="Rules text, one ability a line.", max_length=1000, extra={"lines": 1})] = ""


class PrintOptions(TomlTable, frozen=True):
    margin: Annotated[Length | None, length("The border that the printer cannot reach, all round.", "0in", "1in")] = (
        None
    )
    end_margin: Annotated[Length | None, length("The same, at the two short edges alone.", "0in", "1in")] = None
    overlap: Annotated[Length, length("How far tiles overlap.", "0in", "1in")] = Length(INCH / 4)
    cut_on_grid: Annotated[bool, about("Put seams on grid lines only, so that none crosses a square.")] = False
    ink: Annotated[Literal["full", "low", "mono"], about("Fewer tints, or black alone.")] = "full"
    duplex: Annotated[Literal["long", "short"], about("The edge that your printer flips the sheet on.")] = "long"
    bleed: Annotated[Length, length("Spare border round each card, for a looser cut.", "0in", "0.25in")] = Length(0)
    cut_marks: Annotated[Literal["edge", "full", "none"], about("Ticks and crosses, whole lines, or none.")] = "edge"
    printer: Annotated[str, words('A profile saved by "printkit calibrate".')] = ""
    roll: Annotated[Length | None, length("Also write the board as strips for a roll this wide.", "8in", "100in")] = (
        None
    )
    dpi: Annotated[int, about("The resolution of PNG pictures.", limits.LEAST_DPI, limits.MOST_DPI)] = 300
    shop: Annotated[
        Literal["none", "game-crafter", "mpc", "playmat", "silhouette", "cricut"],
        about("Also write files for a card printer, a playmat printer or a cutting machine."),
    ] = "none"


class CardOptions(TomlTable, frozen=True):
    per_copy: Annotated[bool, about("One stat card for every copy, not for every distinct card.")] = False
    basic_lands: (
        Annotated[bool, about("Cards for basic lands. By default they get playtest cards, and no stat cards.")] | None
    ) = None
    sideboard: Annotated[bool, about("Print the sideboard's cards and counters.")] = True
    rules_text: Annotated[bool, about("Print rules text where it is known.")] = False
    backs: Annotated[bool, about("Print the quick reference on the backs, double-sided.")] = False
    strips: Annotated[bool, about("Add slim strips that slide into a sleeve in front of the real card.")] = False
    playtest: Annotated[bool, about("Add a playable card for each copy in the decks.")] = False
    pictures: Annotated[bool, about("Scryfall's pictures, on playtest cards, stat cards and counters.")] = False
    owned: Annotated[Path | None, about("Your collection. Only the playtest cards that it lacks are printed.")] = None
    tokens: Annotated[bool, about("Playtest cards for the tokens that the decks make.")] = False
    second_faces: Annotated[
        Literal["beside", "behind"], about("A two-faced card's back: as a card of its own, or printed double-sided.")
    ] = "beside"
    printings: Annotated[dict[str, str], about('By card, the printing to picture, such as "M10 146".')] = field(
        default_factory=dict
    )


class RuleOptions(TomlTable, frozen=True):
    house: Annotated[tuple[Annotated[str, Meta(max_length=1000)], ...], about("House rules for the rule sheet.")] = ()
    text: Annotated[Path | None, about("A changed copy of the variant's file in templates/rules.")] = None


class EventOptions(TomlTable, frozen=True):
    roster: Annotated[Path, about("A CSV with a name column, or a plain list of names.")]
    rounds: Annotated[int, about("By default, enough to find a winner.", 1, limits.ROUNDS)] | None = None
    table_size: Annotated[int, about("Players at a table. The default suits the variant.", 2, limits.SEATS)] | None = (
        None
    )
    pairing: Annotated[
        Literal["scheduled", "swiss"] | None,
        about('All rounds ahead, or one at a time. "swiss" with results or a cut.'),
    ] = None
    results: Annotated[Path | None, about("A CSV of the results so far.")] = None
    best_of: Annotated[int, about("The most games in a match, not counting drawn ones.", 1, 9)] = 3
    minutes: Annotated[int, about("A round's length. With 0, rounds are not timed.", 0, limits.ROUND_MINUTES)] = 50
    cut: Annotated[int, about("So many play single elimination after the last round.", 0, limits.CUT)] = 0
    win_points: Annotated[int, about("Match points for a win.", 1, limits.MATCH_POINTS)] = 3
    draw_points: (
        Annotated[int, about("For a draw. By default 1, or 0 if three or more share it.", 0, limits.MATCH_POINTS)]
        | None
    ) = None
    bye_points: Annotated[int, about("For a bye. By default, as for a win.", 0, limits.MATCH_POINTS)] | None = None
    packets: Annotated[bool, about("Give each player a packet, in place of a rule sheet on each table.")] = False
    least_deck_size: Annotated[int, about("Refuse a smaller main deck.", 1, limits.DECK_CARDS)] | None = None


class Kit(TomlTable, frozen=True):
    """The contents of a kit file: the keys that all variants share."""

    variant: Annotated[str, about("The game to print.")]
    title: Annotated[str, words("Printed on every sheet. By default, the variant's name.", 120)] = ""
    paper: Annotated[str, about('letter, legal, tabloid, a5 to a0, or a size such as "250x350mm".')] = "letter"
    table: Annotated[TableSize | None, about('The table to fit the board to, such as "90x140cm".')] = None
    life: (
        Annotated[int, about("Starting life. By default 20, or 40 where the decks have commanders.", 1, 999)] | None
    ) = None
    seed: Annotated[
        int, about("Anything random follows from this. Without it, seats and pairings are drawn afresh for each kit.")
    ] = 1
    card_data: Annotated[tuple[Path, ...], about("Scryfall or MTGJSON files that win over other sources.")] = ()
    allow_unknown: Annotated[bool, about("Print a write-in card for a name that nothing knows.")] = False
    write_ins: Annotated[
        tuple[Annotated[str, Meta(max_length=limits.LINE_LENGTH)], ...], about("The same, for these names alone.")
    ] = ()
    fonts: Annotated[
        tuple[Path, ...], about("Fonts to try, before the machine's, for characters that the theme's lack.")
    ] = ()
    theme: Annotated[Path | None, about("A changed copy of templates/theme.toml.")] = None
    players: Annotated[tuple[Player, ...], SEAT_ORDER] = ()
    custom_cards: Annotated[tuple[CustomCard, ...], about("Cards of your own.")] = ()
    print: Annotated[PrintOptions, about("How the kit goes onto paper.")] = PrintOptions()
    cards: Annotated[CardOptions, about("Stat cards, playtest cards and pictures.")] = CardOptions()
    rules: Annotated[RuleOptions, about("Changes to the rule sheet.")] = RuleOptions()
    event: Annotated[EventOptions | None, about("Makes the kit a tournament kit.")] = None
