"""The pages for the pieces that a kit needs and the box lacks, with a list of what to move and throw away."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeGuard

from msgspec import Struct, structs

from printkit.layout.content import Content, Cutouts, Flow, Sheet, Stickers, inventory, members
from printkit.layout.elements import Table, TableColumn, Text
from printkit.layout.page import Page
from printkit.pipeline.box_search import BoxSearch, Inventory, NeededPiece, used_up
from printkit.pipeline.stages import Plan, context_for, laid_out
from printkit.saved.box import BoxUpdate, GroupBox, PrintedPiece, summed
from printkit.saved.record import KitRecord
from printkit.sheets.form_fields import tick_box
from printkit.sheets.page import heading, sheet
from printkit.sheets.part import Part

_LIST = Part("", "Changes", lambda context: (), "", urgent=True)


class Reprint(Struct, frozen=True):
    """Pages that go on the paper of `part`, as many times as its `copies` say."""

    part: Part
    pages: Sequence[Page]
    # The names of the parts on these pages. Loose pieces of several parts may share a sheet.
    parts: Sequence[str]

    @property
    def sheets(self) -> int:
        return len(self.pages) // _sides(self.part) * self.part.copies


class Changes(Struct, frozen=True):
    """What must be printed, moved and thrown away to bring the box up to date for one kit."""

    # For each part, the update to the box when that part is marked as printed.
    updates: Mapping[str, BoxUpdate]
    # Whether the kit has been printed, or can use anything in the box. If not, the fields below are empty.
    uses_box: bool = False
    # The names of the parts, and of the pieces, that are to be printed.
    parts: Sequence[str] = ()
    pieces: Sequence[str] = ()
    moves: Sequence[str] = ()
    throw_away: Sequence[str] = ()
    # The pages to print, with the urgent ones first.
    reprints: Sequence[Reprint] = ()

    @property
    def sheets(self) -> int:
        return sum(reprint.sheets for reprint in self.reprints)


def due_parts(box: GroupBox, kit: str, plan: Plan) -> list[Part]:
    """The parts to keep up to date: all but the optional ones that were never printed."""
    return [part for part in plan.parts if not part.optional or part.name in box.kit(kit).parts]


def changes_due(
    box: GroupBox,
    kit: str,
    plan: Plan,
    record: KitRecord,
    contents: Mapping[str, Sequence[Content]],
    built: Mapping[str, Inventory],
) -> Changes:
    """Compares the kit with the box. `contents` has the `built` parts, and any others that the kit has printed."""
    search, boxed = BoxSearch(box, kit, plan), box.kit(kit)
    parts = [part for part in plan.parts if part.name in contents]
    due = [part for part in due_parts(box, kit, plan) if part.name in contents]

    def still_needed(part: Part) -> Inventory:
        done, pieces = used_up(contents[part.name]), built.get(part.name) or inventory(contents[part.name])
        return {key: piece for key, piece in pieces.items() if key not in done}

    needs = {part.name: search.take(part, still_needed(part)) for part in due}
    uses_box = bool(boxed.paper) or search.found_any or any(search.partial_copies(n.wanted) for n in _lacking(needs))
    reprinting = _Reprinting(plan, search)
    for part in due if uses_box else ():
        reprinting.add(part, contents[part.name], needs[part.name])
    needs |= {part.name: search.take(part, built.get(part.name, {})) for part in parts if part.name not in needs}
    outdated = {part.name: search.outdated(part, needs[part.name]) for part in parts}
    planned = {part.name for part in plan.parts}
    gone = [old for name in search.parts_with_paperwork() if name not in planned for old in search.paperwork_left(name)]
    updates = {
        part.name: BoxUpdate(
            [piece for need in needs[part.name] for piece in reprinting.once_printed(need)],
            list(map(search.without, summed([*outdated[part.name], *reprinting.mended.get(part.name, ())]))),
            [need.wanted.digest for need in needs[part.name] if need.lacking],
        )
        for part in parts
    }
    updates[_LIST.name] = BoxUpdate(at_most=list(map(search.without, gone)))
    if not uses_box:
        return Changes(updates)
    lacking = {part.name: _lacking({part.name: needs[part.name]}) for part in due}
    done = {key for part in due for key in used_up(contents[part.name])}
    wrong = [old for part in due for old in outdated[part.name] if old.key not in done]
    mended = [old for part in due for old in reprinting.mended.get(part.name, ()) if not old.lost_pages]
    # A piece to throw away is listed by the name that is printed on it, whoever now plays that deck.
    players, owners = _players(plan), {id: each.name for id, each in plan.sets.items()}
    changes = Changes(
        updates,
        True,
        [name for name, own in lacking.items() if own],
        list(dict.fromkeys(_name(need.wanted, players) for own in lacking.values() for need in own)),
        record.moves_since(boxed.history) if boxed.paper else [],
        [
            *_spares([*wrong, *gone], search, owners),
            *(f"{_name(old, owners)}: each old page that a new one replaces, and any past its last" for old in mended),
        ],
    )
    reprints = reprinting.finished()
    # A new sheet or slip obviously replaces the old one, so that alone does not call for a list of changes.
    whole = (item for part in due for item in contents[part.name] if part.urgent or isinstance(item, Sheet))
    replaced = {member.key for item in whole for member in members(item)}
    if changes.moves or gone or any(old.key not in replaced for old in (*wrong, *mended)):
        reprints.insert(0, Reprint(_LIST, laid_out(plan, _LIST, [_list_of_changes(plan, changes)]).pages, ()))
    return structs.replace(changes, reprints=reprints)


def _lacking(needs: Mapping[str, Sequence[NeededPiece]]) -> list[NeededPiece]:
    return [need for own in needs.values() for need in own if need.lacking]


def _players(plan: Plan) -> dict[str, str]:
    """The player's name for each deck set; or the set's own name, where several players each take a copy."""
    players = Counter(seat.set.id for seat in plan.seats if seat.set)
    return {seat.set.id: seat.name if players[seat.set.id] == 1 else seat.set.name for seat in plan.seats if seat.set}


def _name(piece: PrintedPiece, owners: Mapping[str, str]) -> str:
    return f"{owners[piece.deck]}'s {piece.name}" if piece.deck in owners else piece.name


def _spares(pieces: Sequence[PrintedPiece], search: BoxSearch, owners: Mapping[str, str]) -> Iterator[str]:
    """The lines of the "Throw away" list. A set with an outdated avatar has changed colour, and is listed whole."""
    recoloured = {piece.deck: None for piece in pieces if piece.deck and piece.name == "avatar"}
    yield from (f"All of {owners[deck]}'s pieces in its former colour" for deck in recoloured)
    for piece in (piece for piece in pieces if piece.deck not in recoloured):
        name, held = _name(piece, owners), piece.copies + search.without(piece).copies
        yield name if held == 1 else f"{name}: {piece.copies} of {held}"


def _sides(part: Part) -> int:
    return 2 if part.double_sided else 1


class _Reprinting:
    """Lays out the pieces that the box lacks."""

    def __init__(self, plan: Plan, search: BoxSearch) -> None:
        self._plan, self._search = plan, search
        self._reprints: list[Reprint] = []
        self._loose: list[tuple[Part, Cutouts]] = []
        self._page_hashes: dict[str, tuple[str, ...]] = {}
        # For each part, the copies in the box that get only some new pages.
        self.mended: dict[str, list[PrintedPiece]] = {}

    def add(self, part: Part, content: Sequence[Content], needs: Sequence[NeededPiece]) -> None:
        """Adds a part's missing pieces. Where it has a copy for each table, each copy may lack different pieces."""
        short = [need for need in needs if need.lacking]
        wanted = {need.wanted.key: need.wanted for need in short}

        def lacking_in(copy: int) -> dict[str, int]:
            each = ((need, need.wanted.copies // part.copies) for need in short)
            return {need.wanted.key: min(count, max(0, need.lacking - copy * count)) for need, count in each}

        for lacking, copies in groupby(map(lacking_in, range(part.copies if short else 0))):
            run = structs.replace(part, copies=len(list(copies)))
            # Of a sheet that repeats, the last copies are the new ones, as in a late player's packet.
            for item in reversed(list(_only(reversed(content), Counter(lacking)))):
                if _is_loose(item):
                    self._loose.append((run, item))
                else:
                    self._add_pages(run, item, wanted[members(item)[0].key])

    def once_printed(self, need: NeededPiece) -> Iterator[PrintedPiece]:
        yield from need.held
        if need.lacking:
            pages = need.wanted.pages or self._page_hashes.get(need.wanted.digest, ())
            yield structs.replace(need.wanted, copies=need.lacking, pages=pages)

    def finished(self) -> list[Reprint]:
        return sorted([*self._reprints, *self._pooled()], key=lambda reprint: not reprint.part.urgent)

    def _add_pages(self, part: Part, item: Content, wanted: PrintedPiece) -> None:
        """Adds the pages of a board or a long list. A copy that the box partly has gets only its missing sheets."""
        printout, step = laid_out(self._plan, part, [item]), _sides(part)
        pages = whole_sheets(printout.pages, step)
        self._page_hashes[wanted.digest] = hashes = printout.pieces[wanted.key].pages
        copies, starts = part.copies, range(0, len(pages), step)
        for old in self._search.partial_copies(wanted):
            own = hashes if old.digest == wanted.digest else old.pages
            held = {hashed for number, hashed in enumerate(own, 1) if number not in old.lost_pages}
            new = [start for start in starts if not set(hashes[start : start + step]) <= held]
            if hashes and len(new) < len(starts) and (count := min(copies, old.copies)):
                self.mended.setdefault(part.name, []).append(self._search.take_out(old, count))
                self._add_run(part, [page for start in new for page in pages[start : start + step]], count)
                copies -= count
        self._add_run(part, pages, copies)

    def _add_run(self, part: Part, pages: Sequence[Page], copies: int) -> None:
        if pages and copies:
            self._reprints.append(Reprint(structs.replace(part, copies=copies), pages, [part.name]))

    def _pooled(self) -> Iterator[Reprint]:
        """Loose pieces share sheets wherever their stock, copies and bleed are the same."""
        pools: dict[object, list[tuple[Part, Cutouts]]] = {}
        for part, batch in self._loose:
            alike = (part.stock, part.copies, part.double_sided, part.urgent, batch.bleed)
            pools.setdefault(alike, []).append((part, batch))
        for pool in pools.values():
            part, cutouts = pool[0]
            if len(pool) > 1:
                # A key is unique only within its part: each size of table has its own "Seat 1".
                pieces = [structs.replace(p, key=f"{own.name}/{p.key}") for own, batch in pool for p in batch.pieces]
                pieces.sort(key=lambda piece: -piece.height)
                overhang = min(batch.overhang for _, batch in pool)
                cutouts = Cutouts(tuple(pieces), f"Changes · {self._plan.title}", cutouts.bleed, overhang=overhang)
            names = list(dict.fromkeys(own.name for own, _ in pool))
            yield Reprint(part, laid_out(self._plan, part, [cutouts]).pages, names)


def _is_loose(item: Content) -> TypeGuard[Cutouts]:
    return isinstance(item, Cutouts) and not item.stacked


def _only(content: Iterable[Content], lacking: Counter[str]) -> Iterator[Content]:
    """The content, cut down to the number of copies that `lacking` gives for each key. `lacking` is counted down."""

    def take(key: str, copies: int) -> int:
        count = min(copies, lacking[key])
        lacking[key] -= count
        return count

    for item in content:
        if isinstance(item, Cutouts | Stickers):
            counts = [(piece, take(piece.key, piece.copies)) for piece in item.pieces]
            if pieces := tuple(structs.replace(piece, copies=copies) for piece, copies in counts if copies):
                yield structs.replace(item, pieces=pieces)
        elif any(take(member.key, 1) for member in members(item)):
            yield item


def whole_sheets(pages: Sequence[Page], sides: int) -> list[Page]:
    return [*pages, *[Page(pages[0].width, pages[0].height, ())] * (-len(pages) % sides)]


def _list_of_changes(plan: Plan, changes: Changes) -> Sheet:
    def checklist(title: str, lines: Collection[str], advice: str = "") -> Flow:
        rows = tuple((tick_box(), Text(line[0].upper() + line[1:], "cell")) for line in lines)
        table = Table((TableColumn(share=0), TableColumn()), rows)
        return Flow((heading(title), *([Text(advice)] if advice else []), table), gap="snug")

    body = [checklist("Move, in this order", changes.moves, plan.about_moves)] if changes.moves else []
    body += [checklist("Throw away", changes.throw_away)] if changes.throw_away else []
    foot = "When this is done, mark the kit as printed again."
    return sheet(context_for(plan, _LIST), "changes", "Changes", "Since the kit was last printed", *body, foot=foot)
