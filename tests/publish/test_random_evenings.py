"""A careless group, at random. The table, with what printkit says to print and move, is always what the record says.

The table is kept here, apart from printkit, and changes only as people would change it. WALKS=40 tries more seeds.
"""

import json
import os
import re
import shlex
import shutil
from collections import Counter, defaultdict
from contextlib import chdir
from functools import partial
from pathlib import Path
from random import Random

import pytest
from msgspec import structs
from support import players, texts, write
from war_table import BASICS, cards_named, listing, piles, shoebox

from printkit.common.report import Report
from printkit.layout.content import UsedPieces, inventory
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import composed
from printkit.publish.actions.build import build_into, dry_run
from printkit.reading.files import Files
from printkit.sheets.part import paper_key
from printkit.variants.setup import StatusCommand

SEEDS, STEPS = range(int(os.environ.get("WALKS", "2"))), 24
PAPERS = ("a4", "letter")
OUT = Path("output/kit")
PLACE = r"([A-Z]\d+|\w+'s Spellbook)"


class Group:
    def __init__(self, run, seed):
        self.run, self.random = run, Random(seed)
        # By part and key, the paperwork that has not been thrown away; and by hash, the copies of all else.
        self.pieces, self.box, self.piles = {}, Counter(), defaultdict(Counter)
        # What play has moved is kept apart, since it stands whatever is said about printing.
        self.played = defaultdict(Counter)
        self.earlier = {"undo": [], "redo": []}

    def do(self, line):
        """A slip may be refused, but never for a record that disagrees with the paper."""
        result = self.run(*shlex.split(line), *(["--format", "pdf"] if line.startswith("build") else []))
        print(f"$ {line}", result.exit_code)
        assert result.exit_code in (0, 1) and "behind the paper" not in result.output, result.output
        if line.startswith(("campaign", "undo", "redo")):
            self.move(self.played, [said for said in result.output.splitlines() if said.startswith("Move ")])
        return result

    def build(self):
        options = [option for option in self.options if self.random.random() < 0.2]
        self.do(f"build kit.toml {' '.join(self.random.choice(each) for each in options)}")

    def delete_output(self):
        print("delete")
        shutil.rmtree("output", ignore_errors=True)

    def print_out(self):
        """As the record stands, so that no build's draft is lost or gained on the way."""
        print("print")
        changes, game, wanted, used_up = self.told()
        box, table = Path("printkit-box.json"), (self.pieces, self.box, self.piles)
        before = box.exists() and json.loads(box.read_bytes())["steps"]
        is_first = not self.pieces
        new = {place: piece for place, piece in wanted.items() if is_first or piece.name in changes["pieces"]}
        self.box = self.box | Counter({piece.digest: piece.copies for (part, _), piece in new.items() if not part})
        new = {place: piece for place, piece in new.items() if place[0]}
        kept = {place: piece for place, piece in self.pieces.items() if not is_among(piece, changes["throw_away"])}
        self.piles = self.moved(["Set up again"] if is_first else changes["moves"], game)
        for place, pile in self.played.items():
            self.piles[place].subtract(pile)
        self.pieces = {place: piece for place, piece in (kept | new).items() if place not in used_up}
        assert self.do("printed kit.toml").exit_code == 0
        if json.loads(box.read_bytes())["steps"] != before:
            self.earlier["undo"].append(table)
            self.earlier["redo"].clear()

    def step(self, direction):
        """Taking back a marking says that it was never printed."""
        if "was marked as printed" in self.do(f"{direction} kit.toml").output:
            self.earlier["redo" if direction == "undo" else "undo"].append((self.pieces, self.box, self.piles))
            self.pieces, self.box, self.piles = self.earlier[direction].pop()

    def told(self):
        """What to print and move, the game's facts, the pieces that are needed, and the keys of those used up."""
        request = Request("kit.toml", command=StatusCommand())
        build_into(OUT, request, "pdf", Files(), Report())
        manifest = json.loads((OUT / "manifest.json").read_bytes())
        changes = {"moves": [], "throw_away": [], **manifest["changes"]}
        paper = "".join("".join(texts(OUT / "changes.pdf")).split()).lower() if changes["moves"] else ""
        assert all("".join(line.split()).lower() in paper for line in changes["moves"])
        return changes, manifest["game"], *needed(dry_run(OUT, request, Files(), Report()).plan)

    def check(self):
        """In a copy, so that the check itself mends nothing."""
        shutil.rmtree("../copy", ignore_errors=True)
        with chdir(shutil.copytree(".", "../copy")):
            changes, game, wanted, used_up = self.told()
            plan = dry_run(OUT, Request("kit.toml", command=StatusCommand()), Files(), Report()).plan
            as_good = [needed(plan.on_paper(self.papers[paper]))[0] for paper in PAPERS]

        def is_right(place):
            if not place[0]:
                return (
                    sum(self.box[digest] for digest in {each[place].digest for each in as_good}) >= wanted[place].copies
                )
            piece = self.pieces.get(place)
            return any(piece and place in each and each[place].digest == piece.digest for each in as_good)

        if not self.pieces:
            return
        lacking = {piece.name for place, piece in wanted.items() if place not in used_up and not is_right(place)}
        assert lacking == set(changes["pieces"])
        for place, piece in self.pieces.items():
            if place not in used_up:
                is_wrong = not is_right(place)
                assert is_wrong == is_among(piece, changes["throw_away"]), piece.name
        if "regions" in game:
            moved, dealt = self.moved(changes["moves"], game), piles(game)
            for place in {*moved, *dealt}:
                assert moved[place] == dealt.get(place, Counter()), (place, changes["moves"])

    def moved(self, moves, game):
        if "regions" in game and any("Set up again" in move for move in moves):
            assert len(moves) == 1
            return defaultdict(Counter, piles(game))
        table = defaultdict(Counter)
        for place, pile in (*self.piles.items(), *self.played.items()):
            table[place].update(pile)
        return self.move(table, moves)

    def move(self, table, moves):
        """Counts may go below zero, since play can run ahead of a repair that is still to be made."""
        for move in moves:
            if said := re.fullmatch(rf"Take (.+) out of {PLACE}(?:, and put in (.+))?\.", move):
                table[said[2]].subtract(cards_named(said[1], self.cards))
                table[said[2]].update(cards_named(said[3], self.cards))
            elif said := re.fullmatch(rf"Put (.+) into {PLACE}\.", move):
                table[said[2]].update(cards_named(said[1], self.cards))
            elif said := re.fullmatch(rf"Move (.+) from {PLACE}(?:'s deck)? to {PLACE}(?:'s deck)?\.", move):
                table[said[2]].subtract(cards_named(said[1], self.cards))
                table[said[3]].update(cards_named(said[1], self.cards))
        return table

    def walk(self):
        self.papers = {}
        for paper in PAPERS:
            plan = dry_run(OUT, Request("kit.toml", settings={"paper": paper}), Files(), Report()).plan
            self.papers[paper] = paper_key(plan.kit)
        self.build()
        self.print_out()
        undo, redo = partial(self.step, "undo"), partial(self.step, "redo")
        steps = {self.build: 4, self.order: 4, self.print_out: 3, undo: 3, redo: 2, self.delete_output: 1}
        for step in self.random.choices(list(steps), list(steps.values()), k=STEPS):
            step()
            self.check()


def needed(plan):
    """By part and key. A piece that is not paperwork has no part."""
    contents = {part.name: composed(plan, part) for part in plan.parts if not part.optional}
    owners, pieces = {seat.set.id: f"{seat.name}'s " for seat in plan.seats if seat.set}, {}
    for part in (part for part in plan.parts if part.name in contents):
        for key, piece in inventory(contents[part.name]).items():
            name, copies = owners.get(piece.deck, "") + piece.name, piece.copies * part.copies
            pieces["" if part.shared else part.name, key] = structs.replace(piece, name=name, copies=copies)
    served = ((name, item) for name, content in contents.items() for item in content if isinstance(item, UsedPieces))
    return pieces, {(name, key) for name, item in served for key in item.keys}


def is_among(piece, lines):
    return any(line == piece.name or line.startswith(f"{piece.name}: ") for line in lines)


class Campaigners(Group):
    options = (
        ("--seed 2", "--seed 3"),
        ("--paper a4", "--paper letter"),
        ("box.csv", "less.csv", "other.csv"),
        ("less.csv", "other.csv"),
        ("--set title=Ours",),
    )

    def __init__(self, run, seed):
        super().__init__(run, seed)
        box = shoebox(seed, 150)
        self.cards = [*box, *BASICS]
        for name, share in (("box", 1), ("less", 0.9), ("other", 0.9)):
            write(f"{name}.csv", listing({card: count for card, count in box.items() if self.random.random() < share}))
        keys = "[map]\nrows = 2\ncolumns = 2\n[deal]\ndeck_size = 9\nlands = 3\nspellbook_size = 5\n"
        write("kit.toml", f'variant = "war"\ncollection = "box.csv"\n{keys}' + players("Ann", "Bo"))

    def order(self):
        state = json.loads(self.do("campaign status kit.toml --json").stdout)
        player, region = self.random.choice(state["players"]), self.random.choice(state["regions"])
        spell = self.random.choice([*player["spellbook"]] or ["none"])
        fortify = f"spells kit.toml {player['name']} {region['id']} {shlex.quote(spell)}"
        self.do("campaign " + self.random.choice(["end-turn kit.toml", fortify, fortify]))


class Entrants(Group):
    options = (
        ("--seed 2", "--seed 3"),
        ("--paper a4", "--paper letter"),
        ("--set event.rounds=2", "--set event.rounds=4"),
        ("--set event.cut=2",),
    )
    names = ("Ann", "Bo", "Cy", "Di", "Ed")

    def __init__(self, run, seed):
        super().__init__(run, seed)
        self.cards = []
        write("names.txt", "\n".join(self.names))
        board = '[map]\ncolumns = 4\nrows = 4\nsquare = "1in"\n'
        write("kit.toml", f'variant = "tactics"\n{board}[event]\nroster = "names.txt"\npairing = "swiss"\n')

    def order(self):
        one, other = self.random.sample(self.names, 2)
        whole_round = ("result 1 2-0", "result 2 2-1", "pair")
        lines = [whole_round, whole_round[:1], (f"swap {one} {other}",), (f"drop {one}",), (f"back {one}",)]
        for line in self.random.choice(lines):
            self.do(f"event {line}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("group", [Campaigners, Entrants])
def test_the_table_and_what_is_still_to_do_make_the_record(run, monkeypatch, group, seed):
    monkeypatch.chdir(write("group/notes.txt", "").parent)
    group(run, seed).walk()
