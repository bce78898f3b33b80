"""Each game's pieces on a table, for the browser's first page."""

from collections.abc import Iterator

from PIL import Image

from gallery.box import GameBox
from gallery.invented_cards import playtest_box
from gallery.skirmish import CLOSE, skirmish
from gallery.table import FLAT, STANDING, Table
from printkit.drawing.box import Box
from printkit.kit.lengths import INCH
from printkit.variants.war.sheets.map_geometry import USUAL_SIDE, plot

_PIXELS = 640


def scenes() -> Iterator[tuple[str, Image.Image]]:
    yield "tactics", skirmish(CLOSE, _PIXELS)
    tables = {
        "zones": _zones(),
        "war": _war(),
        "allegiances": _allegiances(),
        "emperor": _emperor(),
        "star": _star(),
        "two-headed-giant": _giant(),
        "commander": _commander(),
        "magic": _magic(),
        "tournament": _tournament(),
        "playtest": _playtest(),
    }
    yield from ((name, table.photograph()) for name, table in tables.items())


def _table(width: float, x: float = 0, y: float = 0) -> Table:
    return Table(Box(x, y, width, width * 3 / 4), _PIXELS)


def _zones() -> Table:
    box, table = GameBox("zones"), _table(22.4, -0.7, 17)
    table.spread(box.board("board"))
    cards = (("Wall of Blossoms", (2, 27), 4), ("War Mammoth", (8.9, 20.6), -5), ("Serra Angel", (19.2, 23), 6))
    for name, middle, angle in (*cards, ("River Boa", (12.6, 25.2), -3)):
        table.put(box.piece("cards", f"card/South/{name}"), middle, angle)
    chair = [seat.name for seat in box.plan.seats].index("South") + 1
    table.track(box.piece("counters", f"tracker/Seat {chair}"), (17.3, 31.6), "10", "8")
    return table


def _war() -> Table:
    box, table = GameBox("war"), _table(16.4, -0.6, 6.1)
    board, places = box.board("map"), plot(USUAL_SIDE)
    table.spread(board)
    sea = (board.shown.w - 4 * USUAL_SIDE) / 2

    def at(region: str, place: Box) -> tuple[float, float]:
        across, down = "ABCD".index(region[0]), int(region[1]) - 1
        return (sea + across * USUAL_SIDE + place.cx) / INCH, (sea + down * USUAL_SIDE + place.cy) / INCH

    for region, owner in (("A2", "South"), ("A3", "South"), ("B3", "South"), ("C2", "North"), ("C3", "North")):
        table.put(box.piece("counters", f"owner/{owner}"), at(region, places.marker), 3)
    for region, mage in (("A2", "South/1"), ("B3", "South/2"), ("C2", "North/1")):
        table.put(box.figure(f"mage/{mage}"), at(region, places.deck), -4, STANDING)
    table.put(box.piece("top-lands", "top-land/C3"), at("C3", places.deck), 2)
    return table


def _allegiances() -> Table:
    box, table = GameBox("allegiances"), _table(21, -3, 2.6)
    table.spread(box.board("wasteland"))
    for team, middle, angle in (("Embers", (-1.3, 5.6), 5), ("Tides", (16.3, 5.8), -5), ("Thorns", (16.2, 11.6), 3)):
        table.put(box.tent("banners", f"banner/{team}"), middle, angle, STANDING)
    for seat, middle, angle in ((2, (1, 15.6), -22), (1, (7.5, 17), 0), (9, (14, 15.9), 20)):
        table.put(box.tent("tents", f"tent/Player {seat}"), middle, angle, STANDING)
    return table


def _emperor() -> Table:
    box, table = GameBox("emperor"), _table(14.4)
    table.put(box.page("seating"), (9.9, 5.9), -2, FLAT)
    table.put(box.tent("banners", "banner/Embers"), (1.6, 2.8), 3, STANDING)
    table.put(box.tent("banners", "banner/Tides"), (4.1, 3), -3, STANDING)
    for seat, middle, angle in ((2, (2.9, 7.1), 3), (5, (3, 9.2), -2)):
        table.put(box.tent("tents", f"tent/Player {seat}"), middle, angle, STANDING)
    return table


def _star() -> Table:
    box, table = GameBox("star"), _table(14.4)
    table.put(box.page("seating"), (9.9, 5.9), 2, FLAT)
    for seat in range(1, 6):
        middle, angle = (2.8, seat * 2.05 - 0.75), 2 if seat % 2 else -2
        table.put(box.tent("tents", f"tent/Player {seat}"), middle, angle, STANDING)
    return table


def _giant() -> Table:
    box, table = GameBox("two-headed-giant"), _table(11.6)
    table.track(box.piece("aids", "tracker/Embers"), (7.5, 2.3), "20", "6")
    table.track(box.piece("aids", "tracker/Tides"), (4.1, 6.5), "10", "9")
    table.put(box.tent("banners", "banner/Embers"), (1.9, 2.6), 4, STANDING)
    table.put(box.tent("banners", "banner/Tides"), (9.7, 6.2), -4, STANDING)
    return table


def _commander() -> Table:
    box, table = GameBox("commander"), _table(11.2)
    table.track(box.piece("aids", "tracker/Player 1"), (4.3, 6.1), "30", "4")
    for seat, middle, angle in ((2, (2.9, 1.1), 3), (3, (8.3, 1.2), -3), (4, (5.8, 2.9), 1)):
        table.put(box.tent("tents", f"tent/Player {seat}"), middle, angle, STANDING)
    table.put(box.piece("aids", "marker/turn"), (9.6, 5.6), -10)
    return table


def _magic() -> Table:
    box, table = GameBox("magic"), _table(14)
    table.put(box.page("standings"), (10.9, 5.4), -5, FLAT)
    table.put(box.page("pairings"), (4.4, 5.9), 2, FLAT)
    table.put(box.tent("table-signs", "sign/1"), (8.2, 8.8), -7)
    return table


def _tournament() -> Table:
    box, table = GameBox("tournament"), _table(14)
    table.put(box.page("packets"), (11.6, 4.2), -6, FLAT)
    table.put(box.page("pairings"), (4.4, 5.9), 2, FLAT)
    table.put(box.piece("slips", "slip/1/1"), (9.7, 9.4), 4)
    return table


def _playtest() -> Table:
    box, table = playtest_box(), _table(8.4)
    hand = ("Ford of Lanterns", "The Long Thaw", "Scatter the Embers", "Heron of the Shallows")
    for place, name in enumerate(hand):
        table.put(
            box.piece("playtest", f"playtest/{name}"),
            (1.9 + place * 1.5, 3 + (place - 1.5) ** 2 * 0.14),
            14 - 9 * place,
        )
    return table
