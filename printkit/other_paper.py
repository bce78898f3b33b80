"""Telling that a piece which was printed on other paper still says the same, though it would now be laid out anew."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct, structs

from printkit.box import Inventory
from printkit.layout.content import Content, Identity, inventory
from printkit.pipeline import Plan, composed
from printkit.report import PrintkitError
from printkit.sheets.press import paper_key


class Matched(Struct, frozen=True):
    # What is in the box, with each piece that still serves as it would be on today's paper.
    held: Inventory
    # For each part with such pieces, what the box will hold once the rest is printed.
    once_printed: Inventory


def match_papers(printed: Inventory, plan: Plan, contents: Mapping[str, Sequence[Content]]) -> Matched:
    held, once_printed = dict(printed), dict[str, Mapping[str, Identity]]()
    papers = {old.paper for name in contents for old in printed.get(name, {}).values()} - {"", paper_key(plan.kit)}
    for paper in sorted(papers):
        for name, then in _inventory_on(paper, plan, printed).items():
            if name not in contents:
                continue
            now, own = inventory(contents[name]), printed[name]
            same = {key: old for key, old in own.items() if key in then and then[key].digest == old.digest}
            if same.keys() == own.keys() == then.keys() and all(own[key].copies >= then[key].copies for key in own):
                # Other paper may even divide a part into other sheets.
                held[name], once_printed[name] = now, own
                continue
            same = {key: old for key, old in same.items() if key in now}
            held[name] = {**held[name], **{key: structs.replace(now[key], copies=same[key].copies) for key in same}}
            kept = {key: structs.replace(old, copies=now[key].copies) for key, old in same.items()}
            once_printed[name] = {**once_printed.get(name, now), **kept}
    return Matched(held, once_printed)


def _inventory_on(paper: str, plan: Plan, printed: Inventory) -> Inventory:
    """Of the parts that have a piece on that paper."""
    found = {}
    with suppress(PrintkitError):
        other = plan.on_paper(paper)
        for part in other.parts:
            if any(old.paper == paper for old in printed.get(part.name, {}).values()):
                with suppress(PrintkitError):
                    found[part.name] = inventory(composed(other, part))
    return found
