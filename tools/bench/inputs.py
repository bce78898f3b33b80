"""Write the benchmark's decks, collections, rosters and kit files into the current folder, by a fixed seed."""

import csv
from pathlib import Path
from random import Random

from printkit.cards import index
from printkit.common.report import Report
from printkit.event.commands import PairRound
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.publish.actions.build import build_into
from printkit.reading.files import Files
from printkit.saved.record import KitRecord, Step, save_record
from printkit.variants.setup import PriorState

CARDS = [card for card in index.Index().all_cards() if not card.is_basic_land and not card.name.startswith("A-")]
SCORES = [("win 2-0-0", "loss 0-2-0"), ("win 2-1-0", "loss 1-2-0")] * 4 + [("draw 1-1-1", "draw 1-1-1")]


def write(name: str, text: str) -> None:
    Path(name).write_text(text, encoding="utf-8")


def deck(name: str, distinct: int, copies: int, random: Random) -> None:
    write(name, "".join(f"{copies} {card.name}\n" for card in random.sample(CARDS, distinct)))


def commander_duel(random: Random) -> None:
    legends = [card for card in CARDS if card.front.is_a("Legendary") and card.front.is_a("Creature")]
    for name in ("ann", "bo"):
        cards = "".join(f"1 {card.name}\n" for card in random.sample(CARDS, 69))
        write(f"{name}.txt", f"Commander\n1 {random.choice(legends).name}\n\nDeck\n30 Forest\n{cards}")
    players = "".join(f'[[players]]\nname = "{name}"\ndeck = "{name}.txt"\n' for name in ("ann", "bo"))
    write("duel.toml", f'variant = "tactics"\n[map]\nsquare = "1.5in"\n{players}')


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


def night(players: int, played: int, random: Random) -> None:
    """A Swiss event with so many rounds played, or else with its first paired, in a folder of its own."""
    folder = Path(f"night-{players}")
    folder.mkdir()
    kit, record = str(folder / "kit.toml"), KitRecord(kit="kit.toml")
    write(f"{folder}/players.csv", "".join(f"Player {number}\n" for number in range(players)))
    write(kit, 'variant = "tactics"\n[event]\nroster = "players.csv"\npairing = "swiss"\nrounds = 40')
    for number in range(1, played + 1):
        plan = stages.plan(
            Request(kit, command=PairRound()), Files(), Report(), PriorState("tactics", record.saved_state)
        )
        record = record.after(Step(plan.step), "tactics", {}, plan.saved_state).with_drafts_final()
        if number == played:
            save_record(record, folder / "kit.record.json")
            build_into(folder / "out", Request(kit, only=("pairings", "slips")), "pdf", Files(), Report())
        scores: dict[str, str] = {}
        for table in record.saved_state[f"round {number}"]["tables"]:
            scores |= zip(random.sample(table, 2), random.choice(SCORES), strict=True)
        record = record.after(
            Step("Results."), "tactics", {}, {**record.saved_state, f"results {number}": scores}
        ).with_drafts_final()
    if played:
        save_record(record, folder / "kit.record.json")
    else:
        build_into(folder / "out", Request(kit, only=("pairings", "slips")), "pdf", Files(), Report())


if __name__ == "__main__":
    seeded = Random(1)
    for size in (540, 5400):
        deck(f"cards-{size}.txt", size, 1, seeded)
    campaign(8, 10, seeded)
    campaign(25, 32, seeded)
    event(16, seeded)
    event(160, seeded)
    night(512, 39, seeded)
    night(64, 0, seeded)
    commander_duel(seeded)
    deck("cards-100.txt", 100, 1, seeded)
    write("event-512.toml", 'variant = "tactics"\n[event]\nroster = "night-512/players.csv"\nrounds = 4')
