"""Finds an author's words in speech. This is exact, and takes no view of what they mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from vamos.language import Clause, Span, clauses, find_phrases, sentences, stems, words_of
from vamos.spoken import find_figures
from vamos.spoken.reader import ANY_DAY

_SHORT = {
    "street": "st",
    "avenue": "ave",
    "road": "rd",
    "boulevard": "blvd",
    "lane": "ln",
    "drive": "dr",
    "court": "ct",
    "apartment": "apt",
}
_STREET = re.compile(rf"(?ai)\b(?:{'|'.join(_SHORT)})\b")


def has(text: str, phrases: Iterable[str]) -> bool:
    """Whether the text has any of the phrases, denied or not."""
    return bool(find_phrases(map(_unaccented, phrases), _words(text)))


def occurrences(text: str, phrases: Iterable[str]) -> Iterator[tuple[Clause, bool]]:
    """Each clause that has one of the phrases, and whether it denies that phrase."""
    phrases = [_unaccented(phrase) for phrase in phrases]
    for clause in clauses(text):
        if found := find_phrases(phrases, [_unaccented(word) for word in clause.words]):
            yield clause, all(clause.negates(*span) for span in found)


def mentioned(text: str, phrases: Iterable[str]) -> Iterator[Span]:
    """Each sentence that has one of the phrases, with its figures in words or in numerals."""
    phrases = list(phrases)
    in_numerals = [each for phrase in phrases for each in _with_numerals(phrase)]

    def is_in(words: str) -> bool:
        return has(words, phrases) or any(has(each, in_numerals) for each in _with_numerals(words))

    if is_in(text):
        found = [span for span in sentences(text) if is_in(text[span.start : span.end])]
        yield from found or [Span(0, len(text))]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower case, without accents, contractions or hyphens."""
    return " ".join(_words(text))


def roots(text: str) -> frozenset[str]:
    """The beginnings of its topical words, short enough that `move_booking` meets "booked"."""
    return frozenset(stem[:4].removesuffix("e") for stem in stems(text))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return words_of(_unaccented(text))


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def _with_numerals(text: str) -> set[str]:
    """With each figure as one word: "nine one one" is 911, as a code or as a count.

    Kinds of street are abbreviated, so that an address matches however it is written.
    """
    figures, versions = find_figures(text, ANY_DAY), set()
    for as_code in (True, False):
        parts, done = [], 0
        for figure in figures:
            value = figure.value_as("digits") if as_code else None
            if figure.kind in ("number", "digits") or value:
                word = str(value or figure.value)
            else:
                word = "".join(filter(str.isalnum, f"{figure.kind}{figure.value}"))
            parts += [text[done : figure.start], f" {word} "]
            done = figure.end
        written = "".join(parts) + text[done:]
        versions.add(_STREET.sub(lambda found: _SHORT[found[0].lower()], written))
    return versions
