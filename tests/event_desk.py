"""An event kept in memory from step to step, with its record passed through JSON and nothing drawn."""

from collections import Counter
from itertools import combinations

import msgspec
from support import write

from printkit.common.report import Report
from printkit.event import commands
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files
from printkit.saved.record import KitRecord, Step
from printkit.variants.setup import PriorState, StatusCommand


class Event:
    def __init__(self, names, variant="tactics", **keys):
        self.variant, self.keys, self.record = variant, keys, KitRecord()
        self.roster(names)
        self.build()

    def roster(self, rows):
        write("players.csv", "name,team,joined,dropped\n" + "\n".join(rows))

    def results(self, rows, header="round,player,opponent,result"):
        write("results.csv", "\n".join([header, *rows]))
        self.keys["results"] = "results.csv"

    def build(self, command=None, redraw=False, **settings):
        keys = "".join(f"{key} = {msgspec.json.encode(value).decode()}\n" for key, value in self.keys.items())
        write("kit.toml", f'variant = "{self.variant}"\n[event]\nroster = "players.csv"\n{keys}')
        request = Request("kit.toml", settings=settings, redraw=redraw, command=command, records_only=bool(command))
        report = Report()
        self.plan = stages.plan(request, Files(), report, PriorState(self.record.variant, self.record.saved_state))
        self.record = self.record.after(Step(self.plan.step, self.plan.moves), self.variant, {}, self.plan.saved_state)
        self.notes, self.moves = " ".join(map(str, report.notes)), list(self.plan.moves.forward)
        return self

    def do(self, verb, **fields):
        """As the browser would."""
        command = StatusCommand() if verb == "state" else msgspec.convert({"do": verb, **fields}, commands.EventCommand)
        return self.build(command).plan.state

    def finish(self, score="2-0"):
        """Gives each table that is out to its first seat."""
        state = self.do("state")
        for table in state.rounds[state.round - 1].tables:
            if not table.outcomes:
                self.do("result", table=table.number, players=table.players[:1], score=score)
        return self

    @property
    def rounds(self):
        keys = (f"round {number}" for number in range(1, 60))
        return [self.record.saved_state[key] for key in keys if key in self.record.saved_state]

    def tables(self, number=0):
        """By their numbers. The last round's by default."""
        round = self.rounds[number - 1]
        return dict(zip(round.get("numbers") or range(1, 999), round["tables"], strict=False))

    def byes(self, number=0):
        return self.rounds[number - 1]["byes"]

    def seated(self, number=0):
        return sorted(name for seats in (*self.tables(number).values(), self.byes(number)) for name in seats)

    def points(self):
        return {player.name: player.points for player in self.do("state").players}

    def repeats(self):
        tables = (table for round in self.rounds if not round.get("cut") for table in round["tables"])
        return [pair for pair, n in Counter(p for t in tables for p in combinations(sorted(t), 2)).items() if n > 1]


def changed(before, after):
    """The numbers of the tables that differ."""
    return sorted(number for number in before | after if before.get(number) != after.get(number))


def scored(number, tables, score="2-0"):
    return [f"{number},{one},{other},{score}" for one, other in tables.values()]
