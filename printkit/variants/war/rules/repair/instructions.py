"""The difference between two set-ups, in words that someone at the table can act on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from printkit.cards.card import Card
from printkit.variants.war.rules.card_counts import Pile, SpellPlace, in_name_order
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.grid import region_id
from printkit.variants.war.rules.lending import LoanPlace, shares_of, whole_loan
from printkit.variants.war.rules.messages import card_list, copies_of, each_card, place_title, region_list
from printkit.variants.war.rules.repair.lenders import Lenders

# A sentence names no more cards than this on each side, so that it can be ticked off.
_AT_ONCE = 8


def takeover(old: str, new: str) -> str:
    return f"{new} takes over the regions and cards of {old}."


def map_moves(old: Deal, new: Deal) -> Iterator[str]:
    for cell, land in new.lands.items():
        if land.name != old.lands[cell].name:
            yield f"Change {region_id(cell)}'s Top Land from {old.lands[cell].name} to {land.name}."
        if new.names[cell] != old.names[cell]:
            yield f"{region_id(cell)}, {old.names[cell]}, is now called {new.names[cell]}."


def owner_moves(old: Ownership, new: Ownership, players: Sequence[str]) -> Iterator[str]:
    if freed := old.owners.keys() - new.owners.keys():
        yield f"Take the markers off {region_list(freed)}, which nobody owns now."
    for name in players:
        if gained := new.realm(name) - old.realm(name):
            yield f"Give {region_list(gained)} to {name}."
        if (camps := new.camps(name)) != old.camps(name):
            yield f"Stand {name}'s Mages at {region_list(camps)}." if camps else f"Take {name}'s Mages off the map."


def card_moves(
    old: Mapping[SpellPlace, Pile], new: Mapping[SpellPlace, Pile], whose: Mapping[SpellPlace, Mapping[Card, str]]
) -> Iterator[str]:
    """Instructions for moving cards. A card comes from the collection unless a source is named; `whose` has lenders."""
    nothing: Pile = Counter()
    places = [place for place in dict.fromkeys([*new, *old]) if old.get(place, nothing) != new.get(place, nothing)]
    leaving = {place: old.get(place, nothing) - new.get(place, nothing) for place in places}
    # A region's first deck is better built from its list than from a sentence.
    if built := [place for place in places if not isinstance(place, str) and not old.get(place)]:
        yield f"Build {'the deck' if len(built) == 1 else 'the decks'} of {region_list(built)} from the pull lists."
    loose: dict[Card, list[SpellPlace]] = {}
    for place, pile in leaving.items():
        for card in pile.elements():
            if not card.is_basic_land:
                loose.setdefault(card, []).append(place)
    for place in places:
        if place not in new:
            yield f"Put all the cards of {place_title(place)} back in the collection."
        elif place not in built:
            coming = _with_origins(new[place] - old.get(place, nothing), loose, whose.get(place, {}))
            yield from _exchanges(place_title(place), each_card(leaving[place]), coming)


def _with_origins(coming: Pile, loose: dict[Card, list[SpellPlace]], lent_by: Mapping[Card, str]) -> list[str]:
    """Each incoming card with its source. `loose` has the places that copies are leaving; it is used up."""
    names = []
    for card in in_name_order(coming):
        sources = Counter(loose[card].pop() if loose.get(card) else None for _ in range(coming[card]))
        for source, count in sources.items():
            origin = lent_by.get(card) if source is None else place_title(source)
            copies = copies_of(card.name, count)
            names.append(f"{copies} (from {origin})" if origin else copies)
    return names


def _exchanges(title: str, going: Sequence[str], coming: Sequence[str]) -> Iterator[str]:
    for out, into in zip_longest(_in_handfuls(going), _in_handfuls(coming)):
        if out and into:
            yield f"Take {out} out of {title}, and put in {into}."
        elif out:
            yield f"Take {out} out of {title}."
        else:
            yield f"Put {into} into {title}."


def _in_handfuls(names: Sequence[str]) -> list[str]:
    return [card_list(names[start : start + _AT_ONCE]) for start in range(0, len(names), _AT_ONCE)]


def new_lenders(new: Deal, lenders: Lenders) -> dict[SpellPlace, dict[Card, str]]:
    """For each place, whose collection each newly lent card comes from."""
    whose: dict[SpellPlace, dict[Card, str]] = {}
    places: dict[LoanPlace, SpellPlace] = {region_id(cell): cell for cell in new.lands}
    places.update(enumerate(new.players))
    for loan, standing in zip(new.loans, lenders.standing, strict=False):
        if not loan.owner:
            continue
        for place, pile in shares_of(loan).items():
            for card in pile - standing.get(place, Counter()):
                its = whose.setdefault(places[place], {})
                its[card] = f"{its[card]} and {loan.owner}'s" if card in its else f"{loan.owner}'s cards"
    return whose


def lender_moves(old: Deal, new: Deal, lenders: Lenders, in_play: bool) -> Iterator[str]:
    """Instructions for swapping copies, where a card stays in its pile but its owner wants that copy back."""
    if not (old.loans or new.loans):
        return
    before, after = shares_of(whole_loan(old)), shares_of(whole_loan(new))
    for owner, shares in lenders.recalled.items():
        for place in (place for place in after if shares.get(place)):
            staying = shares[place] - (before[place] - after[place])
            givers = [
                f"{loan.owner}'s" if loan.owner else "unlisted"
                for loan, standing in zip(new.loans, lenders.standing, strict=False)
                if staying & (shares_of(loan).get(place, Counter()) - standing.get(place, Counter()))
            ]
            if isinstance(place, str):
                where = f"In {place}"
            else:
                where = "Wherever they now lie" if in_play else f"In {place_title(new.players[place])}"
            for cards in _in_handfuls(each_card(staying)):
                yield f"{where}, swap {owner}'s {cards} for {' or '.join(givers) or 'other'} copies."
