"""Figures with the words around them, which say what each is about."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from string import ascii_lowercase, ascii_uppercase

from vamos.language import cues
from vamos.language.text import Span, sentences, spoken_spans
from vamos.language.words import MARKS, located, words_of
from vamos.spoken.figure import Figure
from vamos.spoken.reader import ANY_DAY, find_figures
from vamos.spoken.tokens import plain, wordset

REACH = 300  # characters of context on either side, which keeps the work linear
_NEAR = 120
_EMPTY_WORDS = MARKS | wordset(
    """a about actually ah alternatively am an and apologies apologize apologise approximately are
    around at be but by can comes correct correction could definitely either else er even exactly
    excuse fact guess hang hmm hold i if in indeed is it its just let like likely look looks make
    may maybe me mean meant might mistake my no nope not oh okay on oops or otherwise pardon perhaps
    possibly probably rather really right roughly say see seems should show shows so sorry sure that
    the think this to try uh um us wait was well will would yes you your for of ending ends"""
)
_LOWER = str.maketrans(ascii_uppercase + "*", ascii_lowercase + " ")
"""Only ASCII is lowered, and emphasis is blanked, so that offsets hold."""
_SYNONYMS = {"owe": "balance", "owed": "balance", "owing": "balance"}


@dataclass(frozen=True)
class FigureInContext:
    """Texts here are in lower case, and no longer than `REACH` on a side."""

    figure: Figure
    before: str
    """Since the previous figure."""
    after: str
    """Up to the next figure."""
    lead: str
    """From the start of the sentence, other figures included."""
    rest: str
    """To the end of the sentence, other figures included."""
    clause: Span
    sentence: int
    text: str
    """The whole text."""

    @property
    def just_before(self) -> str:
        return self.before[-_NEAR:]

    @property
    def just_after(self) -> str:
        """Later figures included."""
        return self.text[self.figure.end : self.figure.end + _NEAR]

    @cached_property
    def topic(self) -> frozenset[str]:
        """The telling words of the figure's clause."""
        return self.topic_since(self.clause.start)

    def topic_since(self, start: int) -> frozenset[str]:
        """The telling words from `start` to the end of the figure's clause."""
        figure = self.figure
        before = self.text[max(start, figure.start - REACH) : figure.start]
        after = self.text[figure.end : min(self.clause.end, figure.end + REACH)]
        return telling_words(f"{before} {after}")

    def is_like(self, other: "FigureInContext") -> bool:
        """Whether the two could be values of the same thing."""
        mine, theirs = self.figure, other.figure
        if mine.kind == theirs.kind == "date":  # "March 20th. That's Friday."
            return (mine.unsaid == "week") == (theirs.unsaid == "week")
        return mine.value_as(theirs.kind) is not None or theirs.value_as(mine.kind) is not None

    def agrees_with(self, other: "FigureInContext") -> bool:
        mine, theirs = self.figure, other.figure
        return mine.matches(theirs.kind, theirs.value) or theirs.matches(mine.kind, mine.value)


def telling_words(text: str) -> frozenset[str]:
    words = (word.lstrip("$") for word in words_of(text))
    return frozenset(_SYNONYMS.get(word, word) for word in words if word not in _EMPTY_WORDS)


@lru_cache(maxsize=2048)
def segments(text: str) -> tuple[Sequence[Span], Sequence[Span]]:
    """Its sentences, and their parts between commas and conjunctions. No figure is cut."""
    whole = sentences(text)
    cuts = {
        span.end for word, span in located(text) if word in MARKS and text[span.start] not in ":()"
    }
    cuts.update(span.start for span in cues.find("conjunction", text))
    for figure in find_figures(text, ANY_DAY):
        cuts.difference_update(range(figure.start + 1, figure.end))
    return whole, spoken_spans(text, sorted(cuts.union(span.end for span in whole)))


def mentions_in(text: str, today: date) -> list[FigureInContext]:
    figures = find_figures(text, today)
    if not figures:
        return []
    lower = plain(text).translate(_LOWER)
    sentence_spans, clause_spans = segments(text)
    mentions = []
    for at, figure in enumerate(figures):
        start, end = figure.start, figure.end
        left, right = max(0, start - REACH), end + REACH
        number = _index(sentence_spans, start)
        sentence = sentence_spans[number]
        previous_end = figures[at - 1].end if at else 0
        next_start = figures[at + 1].start if at + 1 < len(figures) else len(text)
        mention = FigureInContext(
            figure,
            before=lower[max(left, previous_end) : start],
            after=lower[end : min(right, next_start)],
            lead=lower[max(left, sentence.start) : start],
            rest=lower[end : min(right, sentence.end)],
            clause=clause_spans[_index(clause_spans, start)],
            sentence=number,
            text=lower,
        )
        mentions.append(mention)
    return mentions


def _index(spans: Sequence[Span], offset: int) -> int:
    return max(0, bisect_right(spans, offset, key=lambda span: span.start) - 1)
