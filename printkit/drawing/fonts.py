"""Text as shaped glyphs: kerned, joined, in reading order, and each from the first font that has it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, repeat

import uharfbuzz as hb
from msgspec import Struct

from printkit.common.report import listed
from printkit.drawing.font_files import EM, FontFile, InstalledFonts

# Splits text into the words that a line may break between. Each word is shaped once, and then reused.
# A line never breaks inside a size such as +1/+1 or -X/-X.
WORDS = re.compile(r"[+\-−]?[\dX*]{1,3}/[+\-−]?[\dX*]{1,3}[.,;)]* ?|[^ \-/]*[\-/]+ ?|[^ ]+ ?| ")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Numerals as tall as capitals, since the numbers are what players look for.
_FEATURES = {"lnum": True}


class GlyphRun(Struct, frozen=True, eq=False, gc=False):
    """Glyphs of one file and direction, from left to right, in thousandths of the type size."""

    file: FontFile
    # The run's characters, in reading order.
    text: str
    right_to_left: bool
    glyphs: Sequence[int]
    advances: Sequence[int]
    width: int
    # The characters that each glyph stands for. Empty if glyphs and characters do not pair up in order on the baseline.
    spelling: Sequence[str]
    # Each glyph's offset from the pen position, across and down, as for an accent. May be empty if no glyph is moved.
    offsets: Sequence[tuple[int, int]] = ()

    def places(self) -> Iterator[tuple[int, int, int]]:
        """Each glyph's id, with its x and y in the run."""
        pens, offsets = accumulate(self.advances, initial=0), self.offsets or repeat((0, 0))
        return ((glyph, pen + dx, dy) for glyph, pen, (dx, dy) in zip(self.glyphs, pens, offsets, strict=False))


class Font:
    """One weight of a font family: its main file, followed by fallback files for the characters that it lacks."""

    def __init__(self, files: Sequence[FontFile], installed: InstalledFonts, bold: bool = False) -> None:
        self.files, self._installed, self._bold = files, installed, bold
        self._widths: dict[str, float] = {}
        # The shaped runs of each word and each line met so far.
        self._runs: dict[str, list[GlyphRun]] = {}
        self._homes: dict[tuple[str, str], FontFile | None] = {}
        # Whether any text shaped so far has a character that no font has.
        self.has_gaps = False

    def width(self, text: str) -> float:
        """The width of `text` at size 1."""
        width = self._widths.get(text)
        if width is None:
            width = self._widths[text] = sum([run.width for run in self.runs(text)]) / EM
        return width

    def runs(self, text: str) -> list[GlyphRun]:
        """The glyph runs of one line of text, from left to right."""
        runs = self._runs.get(text)
        if runs is None:
            if not text.isascii() and _RIGHT_TO_LEFT.search(text):
                runs = list(self._in_both_directions(text))
            else:
                runs = []
                for word in WORDS.findall(text):
                    runs.extend(self._runs.get(word) or self._word(word, False))
            self._runs[text] = runs
        return runs

    def lacking(self, text: str) -> str:
        """The characters of `text` that no font has."""
        unmatched = (run for run in self.runs(text) if 0 in run.glyphs)
        return "".join(dict.fromkeys(char for run in unmatched for char in run.text if not run.file.has(char)))

    def _word(self, word: str, right_to_left: bool) -> list[GlyphRun]:
        runs = [_shaped(self.files[0], word, right_to_left)]
        if 0 in runs[0].glyphs or "\ufe0f" in word:
            parts = groupby(clusters(word), lambda cluster: self._home(cluster, word) or self.files[0])
            runs = [_shaped(file, "".join(part), right_to_left) for file, part in parts]
            self.has_gaps = self.has_gaps or any(0 in run.glyphs for run in runs)
        if right_to_left:
            return runs[::-1]
        self._runs[word] = runs
        return runs

    def _home(self, cluster: str, word: str) -> FontFile | None:
        is_emoji = "\ufe0f" in cluster
        own = next((file for file in self.files if file.has(cluster)), None)
        if own and not is_emoji:
            return own
        foreign = "".join(char for char in word if not self.files[0].has(char))
        if (cluster, foreign) not in self._homes:
            self._homes[cluster, foreign] = self._installed.best_for(cluster, foreign, self._bold)
        return self._homes[cluster, foreign] or own

    def _in_both_directions(self, text: str) -> Iterator[GlyphRun]:
        from bidi import get_display

        has_latin = any(unicodedata.bidirectional(character) == "L" for character in text)
        # The library drops joiners, which Persian spells with, so combining marks stand in for them.
        visual = str(get_display(text.translate(_FOR_JOINERS), base_dir="L" if has_latin else "R"))
        for right_to_left, part in groupby(clusters(visual), _is_right_to_left):
            if right_to_left:
                yield from self._word("".join(reversed(list(part))).translate(_JOINERS_BACK), True)
            else:
                words = WORDS.findall("".join(part).translate(_JOINERS_BACK))
                yield from (run for word in words for run in self._word(word, False))


# The joiners' stand-ins are two combining marks that no living script uses.
_FOR_JOINERS = str.maketrans("\u200c\u200d", "\U000101fd\U000102e0")
_JOINERS_BACK = {stand_in: joiner for joiner, stand_in in _FOR_JOINERS.items()}


def clusters(text: str) -> Sequence[str]:
    """Splits `text` into what a reader sees as single characters: a letter with its marks, or a joined emoji."""
    if text.isascii():
        return text
    import regex

    return regex.findall(r"\X", text)


def no_font_has(lacking: str) -> str:
    named = [f"{char} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})" for char in lacking]
    return (
        f"No font on this computer has {listed(named[:4])}. Install one that does, such as Noto Sans for that "
        'script, or name one in the kit file: fonts = ["path/to/font.ttf"].'
    )


def _is_right_to_left(cluster: str) -> bool:
    return unicodedata.bidirectional(cluster[0]) in ("R", "AL")


def _shaped(file: FontFile, text: str, right_to_left: bool) -> GlyphRun:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if right_to_left else "ltr"
    hb.shape(file.font, buffer, _FEATURES)
    infos, places = buffer.glyph_infos, buffer.glyph_positions
    glyphs, advances = [info.codepoint for info in infos], [place.x_advance for place in places]
    if text.isascii() and len(glyphs) == len(text):
        return GlyphRun(file, text, right_to_left, glyphs, advances, sum(advances), text)
    starts, offsets = [info.cluster for info in infos], [(place.x_offset, -place.y_offset) for place in places]
    spelling = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
    if right_to_left or any(map(any, offsets)) or not all(spelling):
        spelling = []
    return GlyphRun(file, text, right_to_left, glyphs, advances, sum(advances), spelling, offsets)
