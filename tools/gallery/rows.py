"""The manual's pictures: pages and boards side by side."""

from collections.abc import Iterator

from PIL import Image, ImageOps

from gallery.box import GameBox, Paper
from gallery.invented_cards import playtest_box

_HEIGHT, _GAP, _GROUND = 560, 18, "#d9cdb8"
_MAPS = ("river-crossing", "ruined-keep", "high-pass", "caldera")


def rows() -> Iterator[tuple[str, Image.Image]]:
    tactics, zones, allies, war, event = map(GameBox, ("tactics", "zones", "allegiances", "war", "tournament"))
    kitchen = _kitchen({})
    pictures = {
        "tactics": [tactics.page(part) for part in ("counters", "cards", "deck-sheets", "rules")],
        "zones": [zones.board("board"), zones.page("zone-mats", 2), zones.page("aids")],
        "allegiances": [allies.page("seating"), allies.page("tents"), allies.board("wasteland"), allies.page("aids")],
        "war": [war.board("map"), war.page("top-lands"), war.page("pull-lists"), war.page("aids")],
        "events": [event.page("pairings"), event.page("slips"), event.page("table-signs"), event.page("packets")],
        "playtest": [playtest_box().page("playtest")],
        "printing": [kitchen.page("mat", number) for number in (1, 2, 3)],
        "mats": [
            box.board("mat") for box in (kitchen, *(_kitchen({"map.terrain": "random", "seed": n}) for n in (7, 8)))
        ],
        "maps": [_kitchen({"map.name": name}).board("mat") for name in _MAPS],
    }
    yield from ((name, _in_a_row(papers)) for name, papers in pictures.items())


def _kitchen(settings: dict[str, object]) -> GameBox:
    return GameBox("tactics", {"map.square": "1.5in", **settings})


def _in_a_row(papers: list[Paper]) -> Image.Image:
    large = (paper.picture(3 * _HEIGHT / paper.shown.h) for paper in papers)
    pictures = [ImageOps.contain(each, (9 * _HEIGHT, _HEIGHT), Image.Resampling.LANCZOS) for each in large]
    row, x = Image.new("RGB", (sum(each.width + _GAP for each in pictures) + _GAP, _HEIGHT + 2 * _GAP), _GROUND), _GAP
    for picture in pictures:
        row.paste(picture, (x, _GAP))
        x += picture.width + _GAP
    return row
