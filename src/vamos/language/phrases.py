"""Finds phrases among words, in time that is linear in the number of words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from vamos.language.text import Span
from vamos.language.words import MARKS, NEGATORS, words_of

PAUSES = MARKS | {".", "?", "^", "$"}
"""The last two stand for the start and the end of a text."""
_INFLECTIONS = ("", "s", "es", "d", "ed", "ing")
_SKIPPED = 4  # the most words that `...` stands for


class Place(NamedTuple):
    """The words that may stand at one place in a phrase."""

    words: frozenset[str] = frozenset()
    stems: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    """Of words that have two letters or more besides."""
    ways: tuple["Phrase", ...] = ()
    """Instead of one word, any of these runs of words, which may be empty."""


Phrase = tuple[Place, ...]
GAP = Place()
"""A few words of any kind, but for a negation."""


class Phrases:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_word: dict[str, list[Phrase]] = {}
        self._by_part: list[Phrase] = []
        for phrase in chain.from_iterable(map(_with_a_first_word, phrases)):
            for word in phrase[0].words:
                self._by_word.setdefault(word, []).append(phrase)
            self._by_part += [phrase] * bool(phrase[0].stems or phrase[0].endings)
        self._stems = tuple({stem for phrase in self._by_part for stem in phrase[0].stems})
        self._endings = tuple({end for phrase in self._by_part for end in phrase[0].endings})
        self._possible = lru_cache(maxsize=512)(self._beginning_with)

    def may_be_in(self, words: Sequence[str]) -> bool:
        return bool(self._by_part) or not self._by_word.keys().isdisjoint(words)

    def longest(self, words: Sequence[str]) -> Iterator[Span]:
        """From each word, the longest phrase that begins there."""
        for at, word in enumerate(words if self.may_be_in(words) else ()):
            if word in self._by_word or (self._by_part and self._has_part(word)):
                phrases = self._possible(word, words[at + 1] if at + 1 < len(words) else "$")
                if phrases and (end := max([_match(each, words, at) for each in phrases])):
                    yield Span(at, end)

    def _has_part(self, word: str) -> bool:
        return word.startswith(self._stems) or word.endswith(self._endings)

    def _beginning_with(self, first: str, second: str) -> list[Phrase]:
        """Most phrases are ruled out by their second word, once for all texts."""
        phrases = self._by_word.get(first, []) + self._by_part * self._has_part(first)
        return [each for each in phrases if _may_go_on(each, second)]


def apart(spans: Iterable[Span]) -> list[Span]:
    """In order, and without any that overlaps an earlier or a longer one."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda each: (each.start, -each.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


def find_phrases(phrases: Iterable[str], words: Sequence[str]) -> list[Span]:
    """Where any of the phrases stands among the words, by word, whatever marks come between.

    In a phrase, `*` ends a stem and `...` skips a few words. A word may be inflected.
    """
    parsed = _parsed(tuple(phrases))
    if not parsed.may_be_in(words):
        return []
    kept = [at for at, word in enumerate(words) if word not in MARKS]
    found = apart(parsed.longest([words[at] for at in kept]))
    return [Span(kept[start], kept[end - 1] + 1) for start, end in found]


@cache
def _parsed(phrases: tuple[str, ...]) -> Phrases:
    return Phrases(filter(None, map(_phrase, phrases)))


def _phrase(text: str) -> Phrase:
    parts: list[str] = []
    for piece in text.replace("...", " ... ").split():
        if piece != "...":
            parts += [word for word in words_of(piece) if word not in MARKS]
        elif parts:
            parts.append(piece)
        if piece.endswith("*") and parts:
            parts[-1] += "*"
    return tuple(map(_place, parts))


@cache
def _place(part: str) -> Place:
    if part.startswith("..."):
        return GAP
    if part.endswith("*"):
        return Place(stems=(part.rstrip("*"),))
    endings = _INFLECTIONS if len(part) > 2 and part not in NEGATORS else ("",)
    return Place(frozenset(part + ending for ending in endings))


def _may_go_on(phrase: Phrase, word: str) -> bool:
    if len(phrase) < 2 or word in phrase[1].words:
        return True
    return not phrase[1].words or bool(phrase[1].stems or phrase[1].endings)


def _with_a_first_word(phrase: Phrase) -> list[Phrase]:
    """Its versions that each begin with one word, under which they can be indexed."""
    versions = (_with_a_first_word(way + phrase[1:]) for way in phrase[0].ways)
    return list(chain(*versions)) or [phrase]


def _match(phrase: Phrase, words: Sequence[str], at: int) -> int:
    """The index after the last word matched, or 0."""
    for done, place in enumerate(phrase):
        if place.ways:
            rest = phrase[done + 1 :]
            return max([_match(way + rest, words, at) for way in place.ways])
        if place is GAP:
            for skip in range(at, at + _SKIPPED + 1):
                if end := _match(phrase[done + 1 :], words, skip):
                    return end
                if skip >= len(words) or words[skip] in NEGATORS or words[skip] in PAUSES:
                    break
            return 0
        word = words[at] if at < len(words) else "$"
        if word not in place.words and (
            word in PAUSES or not (word.startswith(place.stems) or word[2:].endswith(place.endings))
        ):
            return 0
        at += 1
    return at
