"""Lists for pulling the dealt cards out of the collection and giving them back, and the same decks as text files."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from printkit.cards.card import Card
from printkit.common.report import counted, slug
from printkit.layout.content import Content, Cutouts, Fit, Flow, Piece, Sheet, TextFile
from printkit.layout.elements import Element, FirstThatFits, Grow, Panel, Sized, TableColumn, Text, column, row
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.campaign import Campaign, Loan, Region
from printkit.variants.war.rules.card_counts import Pile
from printkit.variants.war.sheets.card_lists import (
    TICK,
    ListRow,
    by_section,
    checklist,
    columns_on,
    decklist,
    entries,
    grouped,
    in_collection_order,
    with_count,
)
from printkit.variants.war.sheets.heraldry import badge, pip_cluster

# The most destinations in one row of a list, which keeps any row shorter than a page.
_PLACES_PER_ROW = 12
# A longer list gets a sheet for each section of the collection, so that a change reprints only its own section.
_ROWS_IN_ONE = 400
# A deck slip's size, of which twelve fit on a sheet of Letter or A4, and the rows that it holds.
_SLIP, _ROWS_ON_A_SLIP = (139.0, 235.0), 25
_SHORT_BOOK = 90
_BADGE, _PIP = 21.0, 9.0
_WHERE = TableColumn("", 0.52, "right", "list_place")
_NOTHING_LENT = "No card from this collection was dealt."
_ONLY_SPELLS = "The Spellbooks, in the order of a sorted box. Region decks wait until a battle needs them."
_HOW = "In the order of a sorted box. Go through once, dealing each copy to its pile; “top” is a Top Land."


def pull_lists(campaign: Campaign, context: PartContext) -> list[Content]:
    decks = {region.id: region.deck for region in campaign.regions if region.deck}
    books = {player: book for player, book in sorted(campaign.spellbooks.items()) if book}
    dealt = {player: book for player, book in sorted(campaign.dealt_books.items()) if book}
    key = " · ".join(f"{_book_tag(player)}: {campaign.players[player]}" for player in dealt)
    content: list[Content] = []
    if not campaign.loans:
        whole = Loan(None, {region.id: region.land for region in campaign.regions}, decks, dealt)
        content += _master(context, "master-list", "Master list", whole, key, campaign.pulls_all)
    for loan in campaign.loans:
        content += _master(
            context, f"pull-list/{_owner(loan)}", f"Pull list: {_owner(loan)}", loan, key, campaign.pulls_all
        )
    # A pull list that has no Region decks cannot say whose cards they take.
    lenders = () if campaign.pulls_all else campaign.loans
    slips = tuple(slip for region in campaign.regions for slip in _deck_slips(region, lenders))
    use = "keep each with its deck" if campaign.pulls_all else "pull a deck by its slip when a battle first needs it"
    content.append(Cutouts(slips, f"Region decks: cut out, and {use} · {context.title}"))
    content += [TextFile(f"decks/{r.id}.txt", decklist(r.deck + r.spells)) for r in campaign.regions if r.deck]
    for player, book in books.items():
        name = campaign.players[player]
        content.append(_spellbook(context, player, name, book, player in campaign.hand_built_books))
        content.append(TextFile(f"decks/spell{slug(f'{_book_tag(player)} {name}')}.txt", decklist(book)))
    return content


def return_lists(campaign: Campaign, context: PartContext) -> list[Content]:
    content: list[Content] = []
    for number, loan in enumerate(campaign.loans, 1):
        if not campaign.pulls_all:
            loan = Loan(loan.owner, {}, loan.decks, loan.spellbooks)
        piles = {f"{region.id} {region.name}": loan.staying_in(region.id) for region in campaign.regions}
        piles["Spells (wherever they are)"] = loan.spells()
        rows = grouped({title: entries(pile, in_collection_order(pile)) for title, pile in piles.items() if pile})
        which = "with any Top Lands" if campaign.pulls_all else "less any deck that was never pulled"
        about = (
            f"{counted(loan.cards().total(), 'card')}, {which}. First gather the spells from every deck and Spellbook."
        )
        body = _in_columns(context, checklist(rows) if rows else Text(_NOTHING_LENT))
        content.append(sheet(context, f"return-list/{_owner(loan)}", f"Return list: {_owner(loan)}", about, body))
        content.append(TextFile(f"loans/{slug(f'{number} {_owner(loan)}')}.txt", decklist(loan.cards())))
    return content


def _owner(loan: Loan) -> str:
    return loan.owner or "unlisted cards"


def _book_tag(player: int) -> str:
    return f"Book {player + 1}"


def _in_columns(context: PartContext, block: Element) -> Flow:
    return Flow((block,), columns_on(context))


def _master(context: PartContext, key: str, title: str, loan: Loan, foot: str, pulls_all: bool) -> list[Sheet]:
    loan, how = (loan, _HOW) if pulls_all else (Loan(loan.owner, {}, {}, loan.spellbooks), _ONLY_SPELLS)
    places: dict[Card, list[tuple[str, int]]] = {}
    for region, land in loan.top_lands.items():
        places.setdefault(land, []).append((f"{region}\xa0top", 1))
    books = {_book_tag(player).replace(" ", "\xa0"): book for player, book in loan.spellbooks.items()}
    for tag, pile in (loan.decks | books).items():
        for card, count in pile.items():
            places.setdefault(card, []).append((tag, count))
    sections = {
        section: [entry for card in cards for entry in _destinations(card.front.name, places[card])]
        for section, cards in by_section(places).items()
    }

    nothing = _NOTHING_LENT if pulls_all else "Nothing is pulled from this collection before the first turn."

    def listing(key: str, name: str, groups: Mapping[str, Sequence[ListRow]], fit: Fit | None = None) -> Sheet:
        block = checklist(grouped(groups), _WHERE, style="ruled_checklist") if groups else Text(nothing)
        return sheet(context, key, title, how, _in_columns(context, block), foot=foot, fit=fit, name=name)

    if len(places) <= _ROWS_IN_ONE:
        return [listing(key, title, sections, Fit(1, smallest=0.88))]
    return [listing(f"{key}/{section}", f"{title}, {section}", {section: rows}) for section, rows in sections.items()]


def _destinations(name: str, places: Sequence[tuple[str, int]]) -> Iterator[ListRow]:
    for start in range(0, len(places), _PLACES_PER_ROW):
        some = places[start : start + _PLACES_PER_ROW]
        where = ", ".join(with_count(tag, count) for tag, count in some)
        yield TICK, str(sum(count for _, count in some)), f"{name} (more)" if start else name, where


def _deck_slips(region: Region, lenders: Sequence[Loan]) -> Iterator[Piece]:
    """A Region deck's list, on a slip smaller than a card so as to stay with the deck. A long list takes several."""
    cards = in_collection_order(region.deck)
    for number, start in enumerate(range(0, len(cards), _ROWS_ON_A_SLIP), 1):
        some = cards[start : start + _ROWS_ON_A_SLIP]
        size = "continued" if start else counted(region.deck.total(), "card")
        about = Text(f"{size} · hand-built" if region.hand_built else size, "note", lines=1)
        with_size = column(Text(region.name, "name_small", lines=1), about)
        names = Sized(FirstThatFits((with_size, Text(region.name, "name_small"))), None, _BADGE)
        pips = pip_cluster(region.colors, _PIP, _BADGE * 0.8)
        head = Panel(row(badge(region.id, _BADGE), Grow(names), pips, gap="tight"), "list_head")
        lines: list[ListRow] = [(TICK, str(region.deck[card]), _with_lenders(card, region, lenders)) for card in some]
        table = FirstThatFits((checklist(lines), checklist(lines, is_tiny=True)))
        face = Panel(column(head, Grow(table), gap="tight"), "slip")
        name = f"{region.id}'s deck list, part {number}" if start else f"{region.id}'s deck list"
        yield Piece(f"deck-list/{region.id}/{number}", name, *_SLIP, face)


def _with_lenders(card: Card, region: Region, lenders: Sequence[Loan]) -> str:
    lent = ((loan.owner, loan.decks.get(region.id, Counter())[card]) for loan in lenders)
    owners = [
        with_count(owner, count) if count < region.deck[card] else owner for owner, count in lent if owner and count
    ]
    return f"{card.front.name} ({', '.join(owners)})" if owners else card.front.name


def _spellbook(context: PartContext, player: int, name: str, book: Pile, is_hand_built: bool) -> Sheet:
    rows = grouped({section: entries(book, cards) for section, cards in by_section(book).items()})
    about = f"{_book_tag(player)} · {counted(book.total(), 'card')}"
    about = f"{about} · hand-built" if is_hand_built else about
    # A short list is enlarged to fill its page.
    is_short = len(book) <= _SHORT_BOOK
    body = Flow((checklist(rows),), 2 if is_short else columns_on(context))
    fit = Fit(1, largest=1.8) if is_short else None
    return sheet(context, f"spellbook/{name}", f"Spellbook: {name}", about, body, fit=fit)
