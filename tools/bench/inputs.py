"""Write the benchmark's decks, collections, rosters and kit files into the current folder, by a fixed seed."""

import csv
from pathlib import Path
from random import Random

from printkit.cards import index

CARDS = [card for card in index.Index().all_cards() if not card.is_basic_land and not card.name.startswith("A-")]


def write(name: str, text: str) -> None:
    Path(name).write_text(text, encoding="utf-8")


def deck(name: str, distinct: int, copies: int, random: Random) -> None:
    write(name, "".join(f"{copies} {card.name}\n" for card in random.sample(CARDS, distinct)))


def campaign(rows: int, columns: int, random: Random) -> None:
    """With 125 cards in the collection for each region."""
    regions = rows * columns
    copies = 2 if regions < 200 else 4
    with Path(f"box-{regions}.csv").open("w", encoding="utf-8", newline="") as file:
        owned = ((copies, card.name) for card in random.sample(CARDS, 125 * regions // copies))
        csv.writer(file).writerows([("Count", "Name"), *owned])
    keys = f'collection = "box-{regions}.csv"\n[map]\nrows = {rows}\ncolumns = {columns}'
    write(f"war-{regions}.toml", f'variant = "war"\n{keys}')


def event(players: int, random: Random) -> None:
    for player in range(players):
        deck(f"player-{player}.txt", 15, 4, random)
    write(f"roster-{players}.csv", "name,deck\n" + "".join(f"Player {n},player-{n}.txt\n" for n in range(players)))
    write(f"event-{players}.toml", f'variant = "tactics"\n[event]\nroster = "roster-{players}.csv"\nrounds = 4')


if __name__ == "__main__":
    seeded = Random(1)
    for size in (540, 5400):
        deck(f"cards-{size}.txt", size, 1, seeded)
    campaign(8, 10, seeded)
    campaign(25, 32, seeded)
    event(16, seeded)
    event(160, seeded)
