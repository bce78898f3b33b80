"""The two baseline jobs in protograf: `peer.py mat` or `peer.py cards`."""

import sys
from itertools import product
from pathlib import Path

import protograf as pg


def mat() -> None:
    pg.Create(filename="peer-mat.pdf", paper_width=60, paper_height=60, units="in", margin=0)
    pg.Grid(cols=20, rows=20, side=3, x=0, y=0)
    for across, down in product(range(20), repeat=2):
        pg.Text(text=f"{across + 1},{down + 1}", x=3 * across + 0.4, y=3 * down + 0.3, font_size=12)


def cards() -> None:
    names = [line.partition(" ")[2] for line in Path("cards-540.txt").read_text(encoding="utf-8").splitlines()]
    reminder = "Enters in your summon zone. Attack: show its path, up to its move. Block: meet a path in its zone."
    pg.Create(filename="peer-cards.pdf", paper="letter", units="in", margin=0.25)
    pg.Data(data_list=[["name", "number"], *([name, len(name) % 10] for name in names)])
    pg.Deck(width=2.48, height=3.46, grid_marks=True)
    pieces = [
        pg.text(text=pg.T("{{name}}"), x=1.24, y=0.3),
        pg.text(text="Creature", x=1.24, y=0.5, font_size=7),
        *(pg.text(text=pg.T("{{number}}"), x=0.42 + 0.55 * place, y=0.85) for place in range(4)),
        pg.text(text=reminder, x=0.12, y=1, width=2.24, height=0.7, font_size=7, wrap=True),
        pg.rectangle(x=0.5, y=1.8, width=1.5, height=1.5, hatches="o", hatches_count=8),
    ]
    for piece in pieces:
        pg.Card("*", piece)


if __name__ == "__main__":
    # protograf reads the command line too, so the word is taken off it.
    {"mat": mat, "cards": cards}[sys.argv.pop()]()
    pg.Save()
