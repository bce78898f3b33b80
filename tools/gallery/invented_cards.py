"""Cards of our own, since the manual shows no real card's text."""

from pathlib import Path

from gallery.box import GameBox

_CARDS: tuple[tuple[str, str, str, str, dict[str, int]], ...] = (
    (
        "Heron of the Shallows",
        "Creature — Bird",
        "1U",
        "Flying\nWhen this creature enters, scry 1.",
        {"power": 1, "toughness": 3},
    ),
    ("Scatter the Embers", "Instant", "1R", "Scatter the Embers deals 1 damage to each of up to three targets.", {}),
    (
        "The Long Thaw",
        "Enchantment — Saga",
        "2G",
        "I, II — You may play one more land this turn.\nIII — Untap each land you control.",
        {},
    ),
    ("Ford of Lanterns", "Land", "", "This land enters tapped.\n{T}: Add {W} or {U}.", {}),
    (
        "Orla, Keeper of Tolls",
        "Legendary Planeswalker — Orla",
        "2WB",
        "+1: Each opponent loses 1 life, and you gain 1 life.\n−2: Tap two target creatures.\n−6: Draw four cards.",
        {"loyalty": 4},
    ),
    (
        "Ferry Apprentice",
        "Creature — Human Pilot",
        "W",
        "Level up {2}\nLEVEL 1-2\n2/3\nLEVEL 3+\n4/4\nVigilance",
        {"power": 1, "toughness": 1},
    ),
    (
        "Bog Lamplighter",
        "Creature — Spirit",
        "2B",
        "Menace\n{1}{B}: Each player mills a card.",
        {"power": 3, "toughness": 2},
    ),
    ("Cartographer's Wheel", "Artifact", "3", "{T}: Add {C}{C}.\n{4}, {T}: Look at the top card of any library.", {}),
)


def playtest_box() -> GameBox:
    deck = Path("invented.txt")
    deck.write_text("".join(f"1 {card[0]}\n" for card in _CARDS), encoding="utf-8")
    cards = [
        {"name": name, "type": kind, "cost": cost, "text": text, **size} for name, kind, cost, text, size in _CARDS
    ]
    return GameBox("playtest", {"custom_cards": cards, "players": [{"deck": str(deck.resolve())}]})
