"""The difference between two set-ups, in words that someone at the table can act on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from printkit.cards.card import Card
from printkit.variants.war.rules.campaign import Loan, Pile
from printkit.variants.war.rules.dealt import Dealt, Holdings
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.lending import shares_of, whole_loan
from printkit.variants.war.rules.repair.lenders import Lenders
from printkit.variants.war.rules.wording import card_list, copies_of, place_title, region_list

# A sentence names no more cards than this on each side, so that it can be ticked off.
_AT_ONCE = 8


def map_moves(old: Dealt, new: Dealt) -> Iterator[str]:
    for cell, land in new.lands.items():
        if land.name != old.lands[cell].name:
            yield f"Change {region_id(cell)}'s Top Land from {old.lands[cell].name} to {land.name}."
        if new.names[cell] != old.names[cell]:
            yield f"{region_id(cell)}, {old.names[cell]}, is now called {new.names[cell]}."


def owner_moves(old: Holdings, new: Holdings, players: Sequence[str]) -> Iterator[str]:
    if freed := old.owners.keys() - new.owners.keys():
        yield f"Take the markers off {region_list(freed)}, which nobody owns now."
    for name in players:
        if gained := new.realm(name) - old.realm(name):
            yield f"Give {region_list(gained)} to {name}."
        if (camps := new.camps(name)) != old.camps(name):
            yield f"Stand {name}'s Mages at {region_list(camps)}." if camps else f"Take {name}'s Mages off the map."


def card_moves(
    old: Mapping[Cell | str, Pile], new: Mapping[Cell | str, Pile], whose: Mapping[Cell | str, Mapping[Card, str]]
) -> Iterator[str]:
    """A card that is put in comes from the box, unless it says from where. `whose` names lenders."""
    places = list(dict.fromkeys([*new, *old]))
    places = [place for place in places if old.get(place, Counter()) != new.get(place, Counter())]
    leaving = {place: old.get(place, Counter()) - new.get(place, Counter()) for place in places}
    # A region's first deck is better built from its list than from a sentence.
    if built := [place for place in places if not isinstance(place, str) and not old.get(place)]:
        yield f"Build {'the deck' if len(built) == 1 else 'the decks'} of {region_list(built)} from the pull lists."
    loose: dict[Card, list[Cell | str]] = {}
    for place, pile in leaving.items():
        for card in pile.elements():
            loose.setdefault(card, []).append(place)
    for place in (place for place in places if place not in built):
        title = place_title(place)
        if place not in new:
            yield f"Put all the cards of {title} back in the box."
            continue
        coming = []
        for card, count in sorted((new[place] - old.get(place, Counter())).items(), key=lambda item: item[0].name):
            sources = Counter(
                loose[card].pop() if loose.get(card) and not card.is_basic_land else None for _ in range(count)
            )
            for source, copies in sources.items():
                origin = whose.get(place, {}).get(card) if source is None else place_title(source)
                coming.append(f"{copies_of(card, copies)} (from {origin})" if origin else copies_of(card, copies))
        going = [copies_of(card, leaving[place][card]) for card in sorted(leaving[place], key=lambda card: card.name)]
        for start in range(0, max(len(going), len(coming)), _AT_ONCE):
            out, into = (card_list(names[start : start + _AT_ONCE]) for names in (going, coming))
            if out and into:
                yield f"Take {out} out of {title}, and put in {into}."
            else:
                yield f"Take {out} out of {title}." if out else f"Put {into} into {title}."


def new_lenders(new: Dealt, lenders: Lenders) -> dict[Cell | str, dict[Card, str]]:
    """For each place, whose box each newly lent card comes from."""
    whose: dict[Cell | str, dict[Card, str]] = {}
    places: dict[str | int, Cell | str] = dict([*((region_id(c), c) for c in new.lands), *enumerate(new.players)])
    for loan, standing in zip(new.loans, lenders.standing, strict=False):
        for place, pile in shares_of(loan).items():
            for card in pile - standing.get(place, Counter()) if loan.owner else ():
                its = whose.setdefault(places[place], {})
                its[card] = f"{its[card]} and {loan.owner}'s" if card in its else f"{loan.owner}'s cards"
    return whose


def lender_moves(old: Dealt, new: Dealt, lenders: Lenders, in_play: bool) -> Iterator[str]:
    """Where a card stays in its list, but its owner wants that copy back."""
    if not (old.loans or new.loans):
        return
    before, after = shares_of(whole_loan(old)), shares_of(whole_loan(new))
    loans: Sequence[Loan] = new.loans
    for owner, shares in lenders.recalled.items():
        for place in (place for place in after if shares.get(place)):
            staying = shares[place] - (before[place] - after[place])
            givers = [
                f"{loan.owner}'s" if loan.owner else "unlisted"
                for loan, standing in zip(loans, lenders.standing, strict=False)
                if staying & (shares_of(loan).get(place, Counter()) - standing.get(place, Counter()))
            ]
            where = f"In {place}" if isinstance(place, str) else f"In {place_title(new.players[place])}"
            if in_play and isinstance(place, int):
                where = "Wherever they now lie"
            names = [copies_of(card, staying[card]) for card in sorted(staying, key=lambda card: card.name)]
            for start in range(0, len(names), _AT_ONCE):
                cards, others = card_list(names[start : start + _AT_ONCE]), " or ".join(givers) or "other"
                yield f"{where}, swap {owner}'s {cards} for {others} copies."
