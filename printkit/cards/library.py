"""Looking names up in each source in turn: the kit's own data, the store, the built-in index, then Scryfall."""

import os
import re
from bisect import bisect_right
from collections.abc import Collection, Iterable
from functools import cached_property

from printkit.cards import names
from printkit.cards.card import Card
from printkit.cards.index import Index
from printkit.cards.names import Match
from printkit.cards.records import CardRecord
from printkit.cards.store import Store
from printkit.common import limits
from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Report

Found = dict[str, list[tuple[Match, CardRecord]]]
_ADDITION = re.compile(r" [(\[<]| - ")
_PLURAL_BASIC = re.compile(r"\b(island|swamp|mountain|forest)s$", re.IGNORECASE)
# The lengths from which a name may have one typo, and two typos, and still be near a card's name.
_LETTERS_FOR_A_SLIP = (5, 11)


def offline_by_default() -> bool:
    return os.environ.get("PRINTKIT_OFFLINE", "").lower() not in ("", "0", "false", "no")


class Library:
    """Finds cards by name in every source, and suggests cards for names that it cannot find."""

    def __init__(
        self, report: Report, offline: bool = False, own: Iterable[CardRecord] = (), write_ins: Iterable[str] = ()
    ) -> None:
        self.report = report
        # Names that get a blank write-in card if no source knows them.
        self.write_ins = set(map(names.spelling, write_ins))
        self.offline = offline or offline_by_default()
        self.store, self._index = Store(), Index()
        self._own: Found = {}
        self._fetched: Found = {}
        self._cards: dict[CardRecord, Card] = {}
        self._with_text: set[Card] = set()
        self._asked: set[str] = set()
        _add(self._own, own)

    def find(self, written: Collection[str], with_text: bool = False) -> dict[str, Card | None]:
        """The card for each name. Give all the names at once, so that Scryfall is asked in batches.

        With `with_text`, Scryfall is also asked for the rules text of cards found only in the built-in index.
        """

        def is_partial(card: Card) -> bool:
            return card.lacks_a_face or (with_text and not self.has_text(card) and not card.is_basic_land)

        found = self.find_locally(written)
        wanted = {
            card.front.name if card else _first_face(name): None
            for name, card in found.items()
            if (is_partial(card) if card else not names.looks_like_token(name))
        }
        if wanted and not self.offline and self._fetch(list(wanted)):
            found |= self.find_locally([name for name, card in found.items() if not card or is_partial(card)])
        rebalanced = {name: _paper_name(name) for name, card in found.items() if not card and _paper_name(name) != name}
        on_paper = self.find(set(rebalanced.values()), with_text) if rebalanced else {}
        for name, paper_name in rebalanced.items():
            if card := on_paper[paper_name]:
                found[name] = card
                self.report.note(f'No data for Arena\'s rebalanced "{name}", so the paper card {card.name} is used.')
        return found

    def find_locally(self, written: Collection[str]) -> dict[str, Card | None]:
        readings = {name: _readings(name) for name in written}
        stored = self.store.find({names.key(reading) for ways in readings.values() for reading in ways})
        found: dict[str, Card | None] = {}
        for name, ways in readings.items():
            card = next(filter(None, (self._best(reading, stored) for reading in ways)), None)
            card = card or self._ungarbled(ways)
            # "A // B" may fall back on A alone only if B is the same card, or what it melds into.
            if card and card.layout != "meld" and not _all_faces_of(card, name):
                card = None
            # "Rofellos" is a Vanguard, but whoever wrote it meant one of the creatures.
            if card and card.front.is_a("Vanguard") and self._index.begins_a_name(names.key(name)):
                card = None
            found[name] = card
        return found

    def has_text(self, card: Card) -> bool:
        """Whether the card's rules text is known. The built-in index has none, so empty text alone proves nothing."""
        return card in self._with_text

    def go_offline(self, reason: Exception) -> None:
        self.offline = True
        self.report.note(f"Scryfall is not available ({reason}). Going on with the cards that are known.")

    def suggestions(self, written: str) -> list[str]:
        """The names of up to three playable cards nearest to `written`. They are only suggested, never substituted."""
        from rapidfuzz import fuzz, process

        spelled, known = names.spelling(written), self._playable
        close = process.extract(spelled, known.keys(), scorer=fuzz.ratio, limit=3, score_cutoff=72)
        starting = sorted((name for name in known if name.startswith((f"{spelled},", f"{spelled} "))), key=len)
        ranked = [name for name, score, _ in close if score >= 87] + starting[:3]
        return list(dict.fromkeys(known[name] for name in ranked or [name for name, _, _ in close]))[:3]

    def is_nearly_a_card(self, written: str) -> bool:
        """Whether `written` is within a typo or two of a card's name."""
        from rapidfuzz import distance, process

        key = names.key(written)
        slips = bisect_right(_LETTERS_FOR_A_SLIP, len(key))
        return bool(process.extractOne(key, self._keys, scorer=distance.OSA.distance, score_cutoff=slips))

    def is_token_name(self, written: str) -> bool:
        return names.key(written) in self._token_keys

    @cached_property
    def _token_keys(self) -> set[str]:
        return set(map(names.key, self._index.token_names()))

    @cached_property
    def _keys(self) -> list[str]:
        return [*self._index.all_keys(), *map(names.key, self.store.playable_names()), *self._own]

    @cached_property
    def _playable_names(self) -> list[str]:
        own = (record.name for matches in self._own.values() for _, record in matches if not record.not_for_decks)
        return [*self._index.playable_names(), *self.store.playable_names(), *own]

    @cached_property
    def _playable(self) -> dict[str, str]:
        return {names.spelling(way): name for name in self._playable_names for way in (name, name.split(" // ")[0])}

    @cached_property
    def _by_skeleton(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for way in (way for name in self._playable_names for way in (name, name.split(" // ")[0])):
            found.setdefault(names.encoding_proof_key(way), set()).add(way)
        return found

    def _ungarbled(self, readings: Iterable[str]) -> Card | None:
        """The one card whose name differs only where some program misread an accent or a quote."""
        for reading in filter(names.may_be_garbled, readings):
            if len(meant := self._by_skeleton.get(names.encoding_proof_key(reading), set())) == 1:
                return self._best(min(meant), self.store.find({names.key(min(meant))}))
        return None

    def _best(self, written: str, stored: Found) -> Card | None:
        """The best match in any source: a real card beats a token or a joke, and a name beats a second face's."""
        key = names.key(written)
        records = [*self._own.get(key, ()), *stored.get(key, ()), *self._fetched.get(key, ())]
        candidates = [(match, self.card_of(record)) for match, record in records]
        # The built-in index leaves some joke cards unmarked. Its copy of one must not pass for the real namesake.
        jokes = {_outline(card) for _, card in candidates if card.barred == "joke"}
        candidates += [
            (match, card) for match, card in self._index.find(key) if not jokes or _outline(card) not in jokes
        ]
        # A key drops the blank in "________ Goblin", so such a card matches only if the blank was written.
        candidates = [(match, card) for match, card in candidates if "__" not in card.name or "_" in written]
        if len(candidates) < 2:
            return candidates[0][1] if candidates else None
        spelled = names.spelling(written)

        def rank(candidate: tuple[Match, Card]) -> tuple[bool, bool, Match, bool, bool]:
            match, card = candidate
            exact = any(names.spelling(name) == spelled for name in (card.name, *(face.name for face in card.faces)))
            return not card.playable, not exact, match, card.barred == "joke", card.lacks_a_face

        return min(candidates, key=rank)[1]

    def card_of(self, record: CardRecord) -> Card:
        if record not in self._cards:
            # Imported late: its patterns are slow to compile, and cards from the built-in index need none of them.
            from printkit.cards.derive import to_card

            self._cards[record] = to_card(record)
            self._with_text.add(self._cards[record])
        return self._cards[record]

    def _fetch(self, wanted: list[str]) -> bool:
        """Ask Scryfall and keep its answers, misses too. Returns whether anything was learnt."""
        skipped = self._asked | self.store.recent_misses()
        wanted = [name for name in wanted if names.key(name) and names.key(name) not in skipped and len(name) < 200]
        if len(wanted) > limits.SCRYFALL_NAMES:
            self.report.note(
                f"{len(wanted):,} names are unknown, and the limit for asking Scryfall is {limits.SCRYFALL_NAMES:,}.",
                remedies=[run("To get every card at once, {}.", "cards sync")],
            )
            return False
        if not wanted:
            return False
        from printkit.cards import scryfall

        self._asked.update(map(names.key, wanted))
        self.report.progress(f"Asking Scryfall about {len(wanted):,} of the cards")
        try:
            for batch, records in scryfall.look_up(wanted, self.report):
                _add(self._fetched, records)
                whole = {key for key, found in self._fetched.items() if not self.card_of(found[0][1]).lacks_a_face}
                try:
                    self.store.save(records, "lookup", set(map(names.key, batch)) - whole)
                except PrintkitError as error:
                    self.report.note(f"Scryfall's answers were not kept. {error}")
        except scryfall.Unavailable as reason:
            self.go_offline(reason)
        return bool(self._fetched)


def _outline(card: Card) -> tuple[object, ...]:
    front = card.front
    return card.name, front.cost, front.type_line.split(" —")[0], front.power, front.toughness


def _add(found: Found, records: Iterable[CardRecord]) -> None:
    for record in records:
        for key, match in record.known_as.items():
            matches = found.setdefault(key, [])
            if not any(other.identity == record.identity for _, other in matches):
                matches.append((match, record))


def _readings(written: str) -> list[str]:
    """The name as written, then without what is added to it: "Plains (267) - Full Art", "Forests", "A // A"."""
    plain = _PLURAL_BASIC.sub(r"\1", _ADDITION.split(written)[0])
    if "&" in plain:
        from html import unescape

        plain = unescape(plain)
    return list(dict.fromkeys((written, plain, _first_face(plain))))


def _first_face(name: str) -> str:
    """The first face's name, as Scryfall finds "A" but not "A // B". "SP//dr" and "Summon: Choco/Mog" stay whole."""
    return re.split(r" /+ |(?<=[a-z])/+(?=[A-Z])(?!Mog)", name)[0] if "/" in name else name


def _all_faces_of(card: Card, written: str) -> bool:
    if "/" not in written:
        return True
    plain = _readings(written)[:2]
    first = _first_face(plain[-1])
    if first in plain or not any(names.key(face.name) == names.key(first) for face in card.faces):
        return True
    rest = names.key(plain[-1])
    for face in card.faces:
        rest = rest.replace(names.key(face.name), "")
    return not rest or names.key(card.name) in map(names.key, plain)


def _paper_name(written: str) -> str:
    return re.sub(r"(^|/ ?)A-", r"\1", written, flags=re.IGNORECASE)
