"""The zones, their connections, what each reaches, and who controls one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

REACH = 2
STRONGHOLD_TOUGHNESS = 2
Kind = Literal["S", "L", "R", "H"]
NAMES: dict[Kind, str] = {"S": "Stronghold", "L": "Left Borderland", "R": "Right Borderland", "H": "Heartlands"}
LAND_ORDER: tuple[Kind, ...] = ("S", "L", "R", "H")


class Zone(NamedTuple):
    """One zone: a seat's Stronghold, Left Borderland or Right Borderland, or the Heartlands."""

    kind: Kind
    # The owner's seat, counted clockwise from 0. None for the Heartlands, which are nobody's.
    seat: int | None = None

    @property
    def id(self) -> str:
        return self.kind if self.seat is None else f"{self.kind}{self.seat + 1}"

    @property
    def land_number(self) -> int:
        return LAND_ORDER.index(self.kind) + 1


HEARTLANDS = Zone("H")


class ZoneGraph:
    """The zones of one table and their connections. `teams` has each seat's team, or "" for a player alone."""

    def __init__(self, teams: Sequence[str]) -> None:
        self.players = count = len(teams)
        self.zones = [*(Zone(kind, seat) for seat in range(count) for kind in LAND_ORDER[:3]), HEARTLANDS]
        self.connections: list[tuple[Zone, Zone]] = []
        for seat in range(count):
            home, left, right, after = Zone("S", seat), Zone("L", seat), Zone("R", seat), (seat + 1) % count
            self.connections += [(home, left), (home, right), (left, right), (left, HEARTLANDS), (right, HEARTLANDS)]
            self.connections.append((left, Zone("R", after)))
            if teams[seat] and teams[seat] == teams[after]:
                self.connections.append((home, Zone("S", after)))

    @property
    def team_links(self) -> list[tuple[Zone, Zone]]:
        """Each pair of teammates' Strongholds that connect, in clockwise order."""
        return [(one, other) for one, other in self.connections if one.kind == other.kind == "S"]

    def connected_to(self, zone: Zone) -> list[Zone]:
        return [other for other in self.zones if (zone, other) in self.connections or (other, zone) in self.connections]

    def reach(self, zone: Zone) -> dict[Zone, int]:
        """The zones within reach of `zone`, nearest first, each with how many connections away it is."""
        steps = {zone: 0}
        for step in range(REACH):
            for near in [near for near, count in steps.items() if count == step]:
                steps |= {other: step + 1 for other in self.connected_to(near) if other not in steps}
        return steps


def control(kind: Kind, friendly: bool, hostile: bool) -> tuple[str, str]:
    """A zone's state and a sentence on who controls what, given whether friendly and hostile creatures are in it."""
    if friendly and hostile:
        shared = "Each permanent is its owner’s."
        return "Contested", shared if kind == "H" else f"{shared} The zone is still yours."
    if kind == "S":
        return "Yours", "Always. Unblocked attackers damage you." if hostile else "Always."
    if hostile:
        return "Occupied", "They control the zone and every permanent in it."
    if kind != "H":
        return "Yours", "Until it is occupied."
    if friendly:
        return "Yours", "You occupy it, and control every permanent in it."
    return "Contested", "Each permanent is its owner’s."


def zones_in_land_order(chair: int) -> list[Zone]:
    return [HEARTLANDS if kind == "H" else Zone(kind, chair) for kind in LAND_ORDER]
