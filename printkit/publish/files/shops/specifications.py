"""The types for templates/shops.toml, which specifies each print shop and cutting machine."""

from typing import ClassVar

import msgspec
from msgspec import Struct

from printkit.kit.lengths import Length, parse_length
from printkit.reading.files import template_data


class _Shop(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    takes: ClassVar[str] = "pieces to cut"
    title: str
    advice: str


class CardPrinter(_Shop, frozen=True, tag="cards"):
    takes: ClassVar[str] = "cards"
    dpi: int
    picture: tuple[int, int]
    safe: tuple[int, int]


class MatPrinter(_Shop, frozen=True, tag="mat"):
    takes: ClassVar[str] = "board"
    size: tuple[Length, Length]
    border: Length
    least_square: Length
    least_percent: int


class MarkCutter(_Shop, frozen=True, tag="marks"):
    """A cutting machine that aligns itself by registration marks that printkit prints."""

    inset: Length
    square: Length
    arm: Length
    line: Length
    bleed: Length
    card_corner: Length


class DesignCutter(_Shop, frozen=True, tag="design"):
    """A cutting machine whose own software prints printkit's design and adds the registration marks."""

    gap: Length
    card_corner: Length
    areas: dict[str, tuple[Length, Length]]


Shop = CardPrinter | MatPrinter | MarkCutter | DesignCutter


def load_shop(name: str) -> Shop:
    shop: Shop = msgspec.convert(template_data("shops.toml")[name], Shop, dec_hook=lambda _, text: parse_length(text))
    return shop
