"""Printings and their pictures, from the cache or else from Scryfall. No failure here stops a build."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from printkit.cards.library import Library
from printkit.cards.picture_cache import PictureCache
from printkit.cards.printings import Printing, PrintingRequest
from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.reading.pictures import Jpeg

OFFLINE = "printkit is offline"


class PictureLibrary:
    def __init__(self, library: Library) -> None:
        """The picture library is offline whenever `library` is."""
        self._library, self._report, self._cache = library, library.report, PictureCache()
        # Every printing that has been requested and found so far.
        self.found: dict[PrintingRequest, Printing] = {}

    @property
    def is_offline(self) -> bool:
        return self._library.offline

    def printings(self, requests: Collection[PrintingRequest]) -> dict[PrintingRequest, Printing]:
        """For each request, the printing that it names or else the nearest. A request with neither is left out."""
        found = self._nearest(requests)
        self.found |= found
        return found

    def _nearest(self, requests: Collection[PrintingRequest]) -> dict[PrintingRequest, Printing]:
        answers = self._answers(requests)
        # Offline, the picture of another printing would be a surprise, so only Scryfall's own "no" loosens a request.
        looser = {
            request: request.loosened()
            for request, printing in answers.items()
            if request.name and request.code and not (printing and printing.sides)
        }
        nearest = self._nearest(dict.fromkeys(looser.values())) if looser else {}
        answers |= {request: nearest[other] for request, other in looser.items() if other in nearest}
        return {request: printing for request, printing in answers.items() if printing}

    def pictures(self, addresses: Collection[str]) -> dict[str, Jpeg | str]:
        """For each address, its picture or the reason why there is none."""
        if len(addresses) > limits.CARD_PICTURES:
            message = f"{len(addresses):,} different pictures: the limit for one kit is {limits.CARD_PICTURES:,}."
            raise PrintkitError(f"{message} Split the kit, or print it without pictures.")
        found: dict[str, Jpeg | str] = dict.fromkeys(addresses, OFFLINE)
        with self._using_the_cache():
            found |= self._cache.pictures(addresses)
        lacking = [address for address, picture in found.items() if isinstance(picture, str)]
        if lacking and not self.is_offline:
            from printkit.cards.picture_download import downloaded

            self._report.progress(f"Fetching pictures from Scryfall: 0 of {len(lacking):,}")
            for count, (address, picture) in enumerate(downloaded(lacking), 1):
                found[address] = picture
                if isinstance(picture, Jpeg):
                    with self._using_the_cache():
                        self._cache.save_picture(address, picture)
                if not count % 10:
                    self._report.progress(f"Fetching pictures from Scryfall: {count:,} of {len(lacking):,}")
        return found

    def _answers(self, requests: Collection[PrintingRequest]) -> dict[PrintingRequest, Printing | None]:
        cached: dict[PrintingRequest, tuple[Printing | None, bool]] = {}
        with self._using_the_cache():
            cached = self._cache.printings(requests)
        answers = {request: printing for request, (printing, _) in cached.items()}
        unasked = [request for request in requests if request not in cached or cached[request][1]]
        if unasked and not self.is_offline:
            from printkit.cards import scryfall

            if len(unasked) > limits.SCRYFALL_NAMES:
                self._report.note(
                    f"Scryfall is asked about {limits.SCRYFALL_NAMES:,} printings in one run, and this kit has "
                    f"{len(unasked):,} that are new. Build it again for the pictures of the rest."
                )
            self._report.progress(f"Asking Scryfall about {len(unasked):,} of the printings")
            try:
                for batch in scryfall.look_up_printings(unasked[: limits.SCRYFALL_NAMES], self._report):
                    answers |= batch
                    with self._using_the_cache():
                        self._cache.save_printings(batch)
            except scryfall.Unavailable as reason:
                self._library.go_offline(reason)
        return answers

    @contextmanager
    def _using_the_cache(self) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            self._report.note(f"Pictures are not being kept. {error}")
