"""How much ink the large boards take."""

from collections.abc import Iterator

from PIL import ImageStat

from gallery.box import GameBox

_BOARDS: dict[str, tuple[str, str, dict[str, object]]] = {
    "The Tactics mat": ("tactics", "mat", {}),
    "The Tactics mat, with a random map": ("tactics", "mat", {"map.terrain": "random"}),
    "The War Magic map": ("war", "map", {}),
}
_INKS = ("full", "low", "mono")


def ink_covers() -> Iterator[str]:
    """How far each is from white, averaged over its pixels and colour channels at 72 dpi."""
    for name, (starter, part, settings) in _BOARDS.items():
        pictures = {ink: GameBox(starter, {**settings, "print.ink": ink}).board(part).picture(1) for ink in _INKS}
        covers = (f"{ink} {1 - sum(ImageStat.Stat(each).mean) / (3 * 255):.1%}" for ink, each in pictures.items())
        yield f"{name}: {', '.join(covers)}"
