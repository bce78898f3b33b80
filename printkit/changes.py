"""What is new since a kit was printed, as pages: a list of what to do, and then only those pieces."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeGuard

from msgspec import Struct, structs

from printkit.box import Inventory, OnPaper
from printkit.layout.content import (
    Content,
    Cutouts,
    Flow,
    Identity,
    Piece,
    Served,
    Sheet,
    Stickers,
    digest,
    inventory,
    members,
)
from printkit.layout.elements import Element, Table, TableColumn, Text
from printkit.layout.page import Page
from printkit.other_paper import match_papers
from printkit.pipeline import Plan, laid_out, press_for
from printkit.record import KitRecord
from printkit.report import counted
from printkit.sheets.forms import tick_box
from printkit.sheets.page import heading, sheet
from printkit.sheets.press import Part

_Pieces = Mapping[str, Identity]


class Changes(Struct, frozen=True):
    # The names of the parts, and of the pieces, that are printed again.
    parts: Sequence[str] = ()
    pieces: Sequence[str] = ()
    moves: Sequence[str] = ()
    throw_away: Sequence[str] = ()
    # The first says what to move and to throw away. There are none if nothing changed.
    pages: Sequence[Page] = ()
    double_sided: bool = False
    # For the parts that were printed on other paper, what the box will hold of each.
    once_printed: Inventory = {}


class _Reprint(Struct, frozen=True):
    title: str
    pages: Sequence[Page]
    paper: str
    double_sided: bool


def changes_due(
    on_paper: OnPaper, plan: Plan, contents: Mapping[str, Sequence[Content]], built: Collection[str], record: KitRecord
) -> Changes:
    """What is optional and was never printed is not pressed on anyone."""
    due = {*on_paper.pieces, *(part.name for part in plan.parts if part.name in built and not part.optional)}
    wanted = {name: content for name, content in contents.items() if name in due}
    matched = match_papers(on_paper.pieces, plan, wanted)
    changes = changes_since(matched.held, plan, wanted, record.moves_since(on_paper.history), on_paper.copies)
    return structs.replace(changes, once_printed=matched.once_printed)


def changes_since(
    on_paper: Mapping[str, _Pieces],
    plan: Plan,
    contents: Mapping[str, Sequence[Content]],
    moves: Sequence[str],
    copies: Mapping[str, int],
) -> Changes:
    """`contents` has each part that is on paper or should be, and `copies` says how often a part was printed."""
    names: list[str] = []
    pieces: list[str] = []
    spent: list[str] = []
    reprints: list[_Reprint] = []
    loose: list[tuple[Part, Cutouts]] = []
    for part in (part for part in plan.parts if part.name in contents):
        printed = on_paper.get(part.name, {})
        spent += _spent(printed, contents[part.name])
        fresh = list(_fresh(contents[part.name], printed))
        more = max(0, part.copies - copies.get(part.name, part.copies))
        if more:
            # Another table gets a whole set, and only the sets that are on paper need mending.
            reprints.append(_reprint(plan, structs.replace(part, copies=more), part.title, contents[part.name], {}))
            part = structs.replace(part, copies=part.copies - more)
        pieces += [each.name for item in fresh for each in members(item)]
        loose += [(part, item) for item in fresh if _is_loose(item)]
        if whole := [item for item in fresh if not _is_loose(item)]:
            reprints.append(_reprint(plan, part, part.title, whole, printed))
        if fresh or more:
            names.append(part.name)
    reprints += _pooled(plan, loose)
    gone = (printed for name, printed in on_paper.items() if name not in {part.name for part in plan.parts})
    spent += [old.name for printed in gone for old in printed.values()]
    if not (reprints or spent or moves):
        return Changes()
    return _bound(plan, Changes(names, list(dict.fromkeys(pieces)), moves, spent), reprints)


def _is_loose(item: Content) -> TypeGuard[Cutouts]:
    return isinstance(item, Cutouts) and not item.stacked


def _pooled(plan: Plan, loose: Sequence[tuple[Part, Cutouts]]) -> Iterator[_Reprint]:
    """Loose pieces share sheets wherever their stock, copies and bleed are the same."""
    pools: dict[tuple[str, int, bool, float], list[tuple[Part, Cutouts]]] = {}
    for part, batch in loose:
        pools.setdefault((part.stock, part.copies, part.double_sided, batch.bleed), []).append((part, batch))
    for pool in pools.values():
        # A key is unique only within its part: each size of table has its own "Seat 1".
        pieces = [structs.replace(each, key=f"{part.name}/{each.key}") for part, batch in pool for each in batch.pieces]
        pieces.sort(key=lambda piece: -piece.height)
        part, first = pool[0]
        cutouts = structs.replace(first, pieces=tuple(pieces), caption=f"Changes · {plan.title}")
        if len(pool) > 1:
            cutouts = structs.replace(cutouts, overhang=min(batch.overhang for _, batch in pool), turn=True)
        yield _reprint(plan, part, counted(sum(piece.copies for piece in pieces), "piece"), [cutouts], {})


def _spent(printed: _Pieces, content: Sequence[Content]) -> Iterator[str]:
    wanted = inventory(content)
    served = {key for item in content if isinstance(item, Served) for key in item.keys}
    for key, old in printed.items():
        if key in served:
            continue
        new = wanted.get(key)
        spare = old.copies - (new.copies if new and new.digest == old.digest else 0)
        if new and old.pages and spare == old.copies:
            yield f"{old.name}: each old page that a new one replaces, and any past its last"
        elif spare > 0:
            yield old.name if old.copies == 1 else f"{old.name}: {spare} of {old.copies}"


def _fresh(content: Sequence[Content], printed: _Pieces) -> Iterator[Content]:
    """The content less the copies that are on paper."""
    left = {(key, old.digest): old.copies for key, old in printed.items()}

    def lacking(member: Piece | Sheet, copies: int) -> int:
        identity = (member.key, digest(member))
        have = min(copies, left.get(identity, 0))
        left[identity] = left.get(identity, 0) - have
        return copies - have

    for item in content:
        if isinstance(item, Cutouts | Stickers):
            counts = [(piece, lacking(piece, piece.copies)) for piece in item.pieces]
            if pieces := tuple(structs.replace(piece, copies=copies) for piece, copies in counts if copies):
                yield structs.replace(item, pieces=pieces)
        elif any(lacking(member, 1) for member in members(item)):
            yield item


def _reprint(plan: Plan, part: Part, title: str, content: Sequence[Content], printed: _Pieces) -> _Reprint:
    """Of a board or a long list, only the sheets that differ."""
    pages: list[Page] = []
    step = 2 if part.double_sided else 1
    for item in content:
        printout = laid_out(plan, part, [item])
        # One more copy of what is unchanged is printed whole.
        revised = [key for key, now in printout.pieces.items() if key in printed and printed[key].digest != now.digest]
        old = {hashed for key in revised for hashed in printed[key].pages}
        new = [hashed for identity in printout.pieces.values() for hashed in identity.pages]
        for start in range(0, len(printout.pages), step):
            if not new or not set(new[start : start + step]) <= old:
                pages += _whole_sheets(printout.pages[start : start + step], step)
    paper = part.stock if part.copies == 1 else f"{part.stock}, {part.copies} copies"
    return _Reprint(title, pages, paper, part.double_sided)


def _whole_sheets(pages: Sequence[Page], sides: int) -> list[Page]:
    return [*pages, *[Page(pages[0].width, pages[0].height, ())] * (-len(pages) % sides)]


def _bound(plan: Plan, changes: Changes, reprints: Sequence[_Reprint]) -> Changes:
    """The list first. If anything has a back, every other page gets a blank one."""
    double_sided = any(reprint.double_sided for reprint in reprints)
    sides = 2 if double_sided else 1

    def backed(pages: Sequence[Page]) -> list[Page]:
        return [side for page in pages for side in _whole_sheets([page], sides)]

    runs = [reprint.pages if reprint.double_sided else backed(reprint.pages) for reprint in reprints]
    cover: list[Page] = []
    # The list gives page numbers, which depend on its own length.
    for _ in range(2):
        rows, first = [], len(cover) + 1
        for reprint, run in zip(reprints, runs, strict=True):
            last = first + len(run) - 1
            if run:
                rows.append((str(first) if first == last else f"{first}–{last}", reprint.title, reprint.paper))
            first = last + 1
        listing = _list_of_changes(plan, rows, changes.throw_away, changes.moves, double_sided)
        cover = _whole_sheets(laid_out(plan, Part("changes", "Changes", lambda press: (), ""), [listing]).pages, sides)
    return structs.replace(changes, pages=[*cover, *(page for run in runs for page in run)], double_sided=double_sided)


def _list_of_changes(
    plan: Plan, rows: Sequence[tuple[str, ...]], spent: Sequence[str], moves: Sequence[str], double_sided: bool
) -> Sheet:
    def checklist(lines: Sequence[str]) -> Element:
        return Table((TableColumn(share=0), TableColumn()), tuple((tick_box(), Text(line, "cell")) for line in lines))

    columns = (TableColumn("Pages", 0, style="strong_cell"), TableColumn("What"), TableColumn("Print on"))
    body = [
        Flow((heading(title), block), gap="snug")
        for title, lines, block in (
            ("Print, on both sides" if double_sided else "Print", rows, Table(columns, tuple(rows))),
            ("Move, in this order", moves, checklist(moves)),
            ("Throw away", spent, checklist([line[0].upper() + line[1:] for line in spent])),
        )
        if lines
    ]
    foot = "When this is done, mark the kit as printed again."
    return sheet(press_for(plan), "changes", "Changes", "Since the kit was last printed", *body, foot=foot)
