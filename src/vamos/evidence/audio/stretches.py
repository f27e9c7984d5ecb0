"""Finds the stretch of a transcript that sounds most like some expected words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from rapidfuzz import fuzz

from vamos.evidence.audio.foils import Words, is_part_of_an_address, sound_of, words_of
from vamos.spoken.reader import ANY_DAY, find_figures

_SPARE_WORDS = 5


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int
    """Offsets into the transcript, leaving out any punctuation at the ends."""
    words: Words
    expected: Words
    """The way of saying the expected value that it is nearest to."""
    likeness: float
    """Of their sounds, from 0 to 100."""


def nearest_stretch(text: str, ways: Sequence[Words], *, is_address: bool) -> Stretch | None:
    """It never cuts a figure in two, so "$182" cannot be taken for a misheard "$82"."""
    units, longest = _units(text), max(map(len, ways)) + _SPARE_WORDS
    found = []
    for first in range(len(units)):
        if is_address and first and any(map(is_part_of_an_address, units[first - 1][2][-1:])):
            continue  # "mary ann dot lee" is not "ann dot lee"
        for last in range(first, min(first + longest, len(units))):
            words = tuple(chain.from_iterable(unit[2] for unit in units[first : last + 1]))
            likeness, way = max((fuzz.ratio(sound_of(words), sound_of(way)), way) for way in ways)
            found.append(Stretch(units[first][0], units[last][1], words, way, likeness))
    return max(found, key=lambda stretch: stretch.likeness, default=None)


@lru_cache(maxsize=256)
def _units(text: str) -> list[tuple[int, int, Words]]:
    """Each word or whole figure, with its offsets."""
    figures = [figure for figure in find_figures(text, ANY_DAY) if figure.kind != "email"]
    spans: list[tuple[int, int]] = []
    for word in re.finditer(r"[\w$](?:\S*[\w%])?", text):
        joins = spans and any(f.start < spans[-1][1] and f.end > word.start() for f in figures)
        spans.append((spans.pop()[0] if joins else word.start(), word.end()))
    return [(start, end, words_of(text[start:end])) for start, end in spans]
