from importlib import import_module

import pytest
from pages import faults

from printkit.cards.index import Index
from printkit.drawing.shapes import misfits_in
from printkit.layout.setter import Setter
from printkit.reading.files import Files
from printkit.report import Report
from printkit.sheets.owned import edged
from printkit.sheets.stat_card import CARD, card_faces
from printkit.sheets.theme import load_styles
from printkit.variants import load_variant

SHARDS = 4


@pytest.mark.parametrize(("name", "every"), [("tactics", 1), ("zones", 10), ("allegiances", 10)])
@pytest.mark.parametrize("shard", range(SHARDS))
def test_cards_are_set_with_nothing_cut_off_or_overlapping(name, every, shard):
    kit = load_variant(name).kit(variant=name)
    style = import_module(f"printkit.variants.{name}.cards").card_style(kit)
    setter, found = Setter(load_styles(kit, Files(), Report())), []
    for at, card in enumerate(filter(style.wanted, list(Index().all_cards())[shard :: SHARDS * every])):
        for face in card_faces(card, style.describe, False):
            drawing = setter.lay(edged(face, 0, "Ann", "×4"), CARD.w, CARD.h)
            misfits = [] if drawing.fits else misfits_in(drawing.shapes, set())
            found += [f"{card.name}: {fault}" for fault in (*misfits, *(faults(drawing) if at % 25 == 0 else ()))]
    assert found == []
