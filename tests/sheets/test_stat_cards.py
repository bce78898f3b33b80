from importlib import import_module

import pytest
from pages import faults

from printkit.cards.index import Index
from printkit.common.report import Report
from printkit.drawing.shapes import fit_problems_in
from printkit.layout.element_layouts import ElementEngine
from printkit.reading.files import Files
from printkit.sheets.owner_edge import edged
from printkit.sheets.stat_card import CARD, card_faces
from printkit.sheets.theme import load_styles
from printkit.variants.registry import load_variant

SHARDS = 4


@pytest.mark.parametrize(("name", "every"), [("tactics", 1), ("zones", 10), ("allegiances", 10)])
@pytest.mark.parametrize("shard", range(SHARDS))
def test_cards_are_set_with_nothing_cut_off_or_overlapping(name, every, shard):
    kit = load_variant(name).kit(variant=name)
    style = import_module(f"printkit.variants.{name}.stat_cards").card_style(kit)
    engine, found = ElementEngine(load_styles(kit, Files(), Report())), []
    for at, card in enumerate(filter(style.wanted, list(Index().all_cards())[shard :: SHARDS * every])):
        for face in card_faces(card, style.describe, False, {}):
            drawing = engine.lay(edged(face, 0, "Ann", "×4"), CARD.w, CARD.h)
            fit_problems = [] if drawing.fits else fit_problems_in(drawing.shapes, set())
            found += [f"{card.name}: {fault}" for fault in (*fit_problems, *(faults(drawing) if at % 25 == 0 else ()))]
    assert found == []
