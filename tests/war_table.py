"""A War Magic kit that is built again and again in memory, each time from the record that the last build left."""

import json
import re
from collections import Counter
from functools import cache, partial
from random import Random

import msgspec
from support import players, write

from printkit.cards import index, mana
from printkit.common.report import Report
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files
from printkit.variants.setup import PriorState
from printkit.variants.war.rules.play.commands import CampaignCommand

BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


@cache
def every_card():
    return {each.name: each for each in index.Index().all_cards()}


def known(name):
    return every_card()[name]


@cache
def ordinary_cards():
    cards = every_card().values()
    return [each.name for each in cards if not (each.is_basic_land or each.barred or each.name.startswith("A-"))]


def shoebox(seed, distinct=500):
    random = Random(seed)
    return Counter({name: random.randint(1, 3) for name in random.sample(ordinary_cards(), distinct)})


def listing(cards):
    return "Count,Name\n" + "".join(
        '{},"{}"\n'.format(n, name.replace('"', '""')) for name, n in cards.items() if n > 0
    )


class War:
    def __init__(self, box=None, names=("Ann", "Bo"), **map):
        self.boxes = {} if box is None else {"box": Counter(box)}
        self.names, self.out, self.books = list(names), [], {}
        self.map, self.deal, self.pins = map or {"rows": 2, "columns": 3}, {}, {}
        self.seed, self.saved_state, self.game = 1, {}, None

    @property
    def box(self):
        return self.boxes["box"]

    def toml(self):
        tables = {"map": self.map, "deal": self.deal} | {f"regions.{id}": pin for id, pin in self.pins.items()}
        files = [str(write(f"{owner}.csv", listing(cards))) for owner, cards in self.boxes.items()]
        text = f'variant = "war"\nseed = {self.seed}\n' + (f"collection = {json.dumps(files)}\n" if files else "")
        for name, keys in tables.items():
            text += f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
        out, books = [name in self.out for name in self.names], [self.books.get(name) for name in self.names]
        return text + players(*self.names, eliminated=out, spellbook=books)

    def build(self, command=None, redraw=False):
        """Returns the moves."""
        request = Request(str(write("kit.toml", self.toml())), redraw=redraw, command=command)
        report = Report()
        plan = stages.plan(request, Files(), report, PriorState("war", self.saved_state))
        self.before, self.game = self.game, msgspec.json.decode(msgspec.json.encode(plan.facts["game"]))
        self.saved_state = msgspec.json.decode(msgspec.json.encode(plan.saved_state))
        self.plan, self.state, self.notes = plan, plan.state, " ".join(map(str, report.notes))
        return list(plan.moves.forward)

    def command(self, command, **fields):
        """Returns what it did."""
        self.build(msgspec.convert({"command": command, **fields}, CampaignCommand))
        return self.plan.step

    @property
    def regions(self):
        return {region["id"]: region for region in self.game["regions"]}

    def owners(self):
        return {id: region["owner"] for id, region in self.regions.items() if region["owner"]}

    def mages(self):
        return {id: region["mages"] for id, region in self.regions.items() if region["mages"]}

    def changes(self):
        """For each place that the last build changed, the cards that left it and those that came."""
        old, new = piles(self.before), piles(self.game)
        both = {place: (old.get(place, Counter()), new.get(place, Counter())) for place in old | new}
        return {place: (was - now, now - was) for place, (was, now) in both.items() if was != now}

    def changed_lands(self):
        return [
            new["id"]
            for old, new in zip(self.before["regions"], self.game["regions"], strict=True)
            if old["land"] != new["land"]
        ]

    def assert_legal(self):
        size, lands = self.deal.get("deck_size", 30), self.deal.get("lands", 10)
        for id, region in self.regions.items():
            colors = "".join(region["colors"])
            fronts = [
                known(name).front for name in (Counter(region["deck"]) - Counter(region.get("spells"))).elements()
            ]
            assert (len(fronts), sum(1 for front in fronts if front.is_a("Land"))) == (size, lands)
            assert all(front.is_permanent and set(front.makes) <= set(colors) for front in fronts)
            assert "deck" in self.pins.get(id, {}) or all(mana.castable(front.cost, colors) for front in fronts)
            assert region["land"] == self.pins.get(id, {}).get("land", region["land"])
        assert all(known(name).front.is_spell for book in self.game["spellbooks"].values() for name in book)
        lacking = in_use(self.game) - sum(self.boxes.values(), Counter())
        pinned = [pin.get("land") for pin in self.pins.values()]
        free = self.deal.get("basics") != "owned"
        assert [name for name in lacking if name not in pinned and not (free and known(name).is_basic_land)] == []
        assert not set(self.deal.get("exclude", ())) & set(in_use(self.game))
        if loans := self.game.get("loans"):
            assert sum(map(lent, loans), Counter()) == in_use(self.game)
            assert all(lent(loan) <= self.boxes[loan["owner"]] for loan in loans if loan["owner"])


def piles(game):
    decks = {region["id"]: Counter(region["deck"]) for region in game["regions"]}
    return decks | {f"{name}'s Spellbook": Counter(book) for name, book in game["spellbooks"].items()}


def in_use(game):
    return sum(piles(game).values(), Counter(region["land"] for region in game["regions"]))


def lent(loan):
    return sum(
        map(Counter, (*loan["decks"].values(), *loan["spellbooks"].values())), Counter(loan["top_lands"].values())
    )


def dealt(box=None, **keys):
    war = War(box or shoebox(1), **keys)
    war.build()
    return war


def cards_named(words, among):
    words = re.sub(r" \(from [^)]*\)", "", words or "")
    names = "|".join(re.escape(name) for name in sorted(among, key=len, reverse=True) if name in words) or "no card"
    found = re.findall(rf"(?:^|, |; | and )(?:(\d+) )?({names})(?=$|, |; | and )", words)
    return Counter(name for count, name in found for _ in range(int(count or 1)))


def follow(moves, war):
    """The piles of the build before, after doing what the moves say as a person would."""
    table, cards = piles(war.before), partial(cards_named, among=in_use(war.before) + in_use(war.game))

    place = r"([A-Z]\d+|\w+'s Spellbook)"
    for move in moves:
        if said := re.fullmatch(rf"Take (.+) out of {place}(?:, and put in (.+))?\.", move):
            assert cards(said[1]) <= table[said[2]]
            table[said[2]] = table[said[2]] - cards(said[1]) + cards(said[3])
        elif said := re.fullmatch(rf"Put (.+) into {place}\.", move):
            table[said[2]] = table.get(said[2], Counter()) + cards(said[1])
        elif said := re.fullmatch(rf"Put all the cards of {place} back in the collection\.", move):
            del table[said[1]]
    return table


def field(ann=("A1", "A2"), bo=("B1", "B2", "C1"), mages=None, **more):
    """Three by two. By default Ann has two Mages in A1, and Bo has two in B1. It is Ann's turn."""
    mages = mages or {"A1": 2, "B1": 2}
    war = War(names=("Ann", "Bo", *(name.title() for name in more)))
    war.pins = {"A1": {"name": "Ashen Fen"}, "B1": {"name": "Broken Tor"}, "B2": {"name": "Broken Bay"}}
    war.books = {"Ann": str(write("ann.txt", "2 Shock\n1 Opt")), "Bo": str(write("bo.txt", "2 Terror\n1 Tidings"))}
    realms = {"ann": ann, "bo": bo, **more}
    stated = [{"player": p, "regions": ids, "mages": {id: mages.get(id, 0) for id in ids}} for p, ids in realms.items()]
    war.command("set", realms=stated, turn="ann")
    return war
