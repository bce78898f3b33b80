"""Playtest cards for a deck's tokens: as Scryfall lists them, or else as the cards' text describes them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from zlib import crc32

from msgspec import structs

from printkit.cards.card import Card, Face
from printkit.cards.library import Library
from printkit.cards.picture_library import PictureLibrary
from printkit.cards.printings import Printing, PrintingRequest
from printkit.cards.text_normalising import grants, normalised
from printkit.cards.tokens import tokens_made
from printkit.sheets.playtest_cards import PlaytestCard

# The fewest and most copies printed of each kind of token. Beyond the most, players count with a die.
_FEWEST_TOKENS, _MOST_TOKENS = 2, 6


def made_by(makers: Sequence[Printing], pictures: PictureLibrary) -> dict[str, Printing]:
    """The tokens and emblems that these printings make, by Scryfall id."""
    requests = dict.fromkeys(PrintingRequest("", id) for maker in makers for id in maker.makes)
    return {request.code: printing for request, printing in pictures.printings(requests).items()}


def playtest_tokens(
    makers: Mapping[tuple[Card, PrintingRequest], int], library: Library, pictures: PictureLibrary, with_pictures: bool
) -> Iterator[PlaytestCard]:
    """`makers` has the number of copies of each card and printing in the decks."""
    printings = pictures.printings([request for card, request in makers if not card.is_basic_land])
    made = made_by(list(printings.values()), pictures)
    kinds: dict[str, PlaytestCard] = {}
    counts: Counter[str] = Counter()
    for (card, request), copies in makers.items():
        described = [token for face in card.faces for token in face.tokens]
        at_once = {
            token.face.name: token.count if isinstance(token.count, int) else _MOST_TOKENS for token in described
        }
        named = [made[id] for id in printings[request].makes if id in made] if request in printings else []
        own = [_as_printed(each, library, with_pictures) for each in named]
        for token in own or [_as_described(each.face, card) for each in described]:
            kinds.setdefault(token.variety, token)
            counts[token.variety] += copies * at_once.get(token.card.name, 1)
    for variety, token in sorted(kinds.items(), key=lambda item: (item[1].card.name, item[0])):
        is_token = token.card.front.is_a("Token")
        yield structs.replace(token, copies=max(_FEWEST_TOKENS, min(_MOST_TOKENS, counts[variety])) if is_token else 1)


def _as_printed(printing: Printing, library: Library, with_pictures: bool) -> PlaytestCard:
    card = library.card_of(printing.record)
    request = PrintingRequest("", printing.id) if with_pictures else None
    return PlaytestCard(card, 0, True, request, _variety(card.front, card.front.text), (printing.id,))


def _as_described(token: Face, maker: Card) -> PlaytestCard:
    """A token with its keywords and the line that makes it, which gives any other abilities."""
    # No single line describes a token that copies its maker, which has that card's text.
    text = rules = next((face.text for face in maker.faces if face.name == token.name), "")
    lines = ((face.name, line) for face in maker.faces for line in face.text.split("\n"))
    for name, line in lines:
        plain = normalised(line, name)
        if any(made.face == token for made in tokens_made(plain, name)):
            # In brackets, the line is set as reminder text, and cannot pass for the token's own ability.
            quote = f"(From {name}: {line.replace('(', '').replace(')', '')})"
            text = "\n".join(filter(None, (", ".join(token.abilities).capitalize(), quote)))
            rules = " ".join(grants(plain))
            break
    card = Card(token.name, (structs.replace(token, text=text),), "token")
    return PlaytestCard(card, 0, bool(text), None, _variety(token, rules))


def _variety(token: Face, rules: str) -> str:
    """A hash of what a token is, whichever card makes it. `rules` are its abilities other than keywords."""
    facts = (token.name, token.type_line, token.power, token.toughness, token.colors, token.abilities, rules)
    return f"{crc32(repr(facts).encode()):08x}"
