"""The screens that a kit's page links to."""

from collections.abc import Callable

from msgspec import Struct

from printkit.web.open_kit import OpenKit


class Tab(Struct, frozen=True):
    """A link to one of a kit's screens."""

    label: str
    endpoint: str
    # Whether the screen is of use to this kit.
    suits: Callable[[OpenKit], bool] = lambda kit: True
    # Higher numbers stand further right.
    place: int = 5
