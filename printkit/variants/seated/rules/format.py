"""The keys of a format file, and the tables that it allows."""

from typing import Annotated, Literal

from printkit.common import limits
from printkit.kit.model import TomlTable, about, words

_REACH = about("How many seats each way spells and effects reach. Leave it out for the whole table.", 1, limits.SEATS)


class PlayerCount(TomlTable, frozen=True):
    """The `players` table of a format file: how many can play."""

    least: Annotated[int, about("The fewest players at a table.", 2, limits.SEATS)]
    most: Annotated[int, about("The most players at a table.", 2, limits.SEATS)]
    usual: Annotated[int, about("The table that a kit with no players gets.", 2, limits.SEATS)] | None = None


class Role(TomlTable, frozen=True):
    """A kind of seat, such as Emperor or General, which may have its own range or colour."""

    name: Annotated[str, words("What this seat is called.", limits.ROLE_LENGTH)]
    range: Annotated[int, _REACH] | None = None
    leader: Annotated[bool, about("The team is out when this player is.")] = False
    color: Annotated[Literal["white", "blue", "black", "red", "green"] | None, about("Its colour of Magic.")] = None


class ExtraRule(TomlTable, frozen=True):
    text: Annotated[str, words("A further rule, for the rule sheet.", 1000)]
    ruling: Annotated[bool, about("Mark it as a choice that a group may change.")] = False


class Format(TomlTable, frozen=True):
    """A format file: the rules of one seated format, as data."""

    title: Annotated[str, words('The format\'s name, as in title = "Emperor".', limits.FORMAT_TITLE_LENGTH)]
    players: Annotated[PlayerCount, about("How many play, as in players = { least = 4, most = 6 }.")]
    summary: Annotated[str, words("A line under the rule sheet's title.", 200)] = ""
    credit: Annotated[str, words("Whose rules these are.", 250)] = ""
    teams: Annotated[int, about("So many equal teams, which alternate round the table.", 2, 8)] | None = None
    team_size: Annotated[int, about("Teams of so many, who sit side by side.", 2, limits.SEATS // 2)] | None = None
    roles: Annotated[tuple[Role, ...], about("Each seat of a team in turn; with no teams, of the table.")] = ()
    range: Annotated[int, _REACH] | None = None
    attack: Annotated[
        Literal["anyone", "neighbours", "left", "right", "opposite"], about("Which opponents a player may attack.")
    ] = "anyone"
    turns: Annotated[Literal["player", "team"], about("Who takes a turn.")] = "player"
    first_draw: Annotated[bool, about("Whether those who go first draw in their first turn.")] = True
    passing: Annotated[Literal["none", "tap", "wasteland"], about("How a creature goes to a teammate.")] = "none"
    win: Annotated[Literal["last", "enemies"], about("By being the last left, or once those opposite are out.")] = (
        "last"
    )
    life: Annotated[int, about("Starting life.", 1, 999)] | None = None
    commander_life: Annotated[int, about("Starting life where the decks have commanders.", 1, 999)] | None = None
    poison: Annotated[int, about("The poison counters that put a player out.", 1, limits.POISON)] = 10
    shared_life: Annotated[bool, about("A team has one life total, and wins or loses as one.")] = False
    commanders: Annotated[bool, about("Everyone has a commander, with or without a decklist.")] = False
    table_pieces: Annotated[bool, about("Whether an event's tables need seating, trackers and rules.")] = True
    rules: Annotated[tuple[ExtraRule, ...], about("Whatever else the rule sheet should say.")] = ()

    @property
    def has_teams(self) -> bool:
        return bool(self.teams or self.team_size)

    @property
    def step(self) -> int:
        """The difference between one allowed number of players and the next."""
        return self.teams or self.team_size or 1

    @property
    def sizes(self) -> list[int]:
        """Every number of players that can sit down. Each team, if there are teams, has at least two."""
        least = max(self.players.least, 2 * self.step)
        return [count for count in range(least, self.players.most + 1) if count % self.step == 0]

    @property
    def usual(self) -> int:
        return self.players.usual or self.sizes[0]

    @property
    def lives(self) -> tuple[int, int]:
        """Starting life without commanders, and with them."""
        if self.commanders:
            always = self.commander_life or self.life or 40
            return always, always
        usual = self.life or 20
        return usual, self.commander_life or max(40, usual)

    def place(self, seat: int) -> tuple[int, int]:
        """A seat's side and its position in that side, both from 0. With no teams, each seat is a side."""
        if self.teams:
            position, side = divmod(seat - 1, self.teams)
            return side, position
        return divmod(seat - 1, self.team_size or 1)

    def role_of(self, seat: int) -> Role | None:
        if not self.roles:
            return None
        position = self.place(seat)[1] if self.has_teams else seat - 1
        return self.roles[position % len(self.roles)]
