"""Sentences and clauses as spans, never cut inside a figure."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from vamos.spoken.reader import ANY_DAY, find_figures


class Span(NamedTuple):
    """Character offsets: the words are `text[start:end]`."""

    start: int
    end: int


_SENTENCE_END = re.compile(r"""[.!?]+["'”’)]*(?=\s|$)|(?<=[a-z\0])[.!?](?=[A-Z])|\n""")
_ABBREVIATION = re.compile(
    r"(?:\b(?i:mr|mrs|ms|dr|st|ave|blvd|rd|apt|ext|vs|approx|jr|sr|e\.g|i\.e)|(?<![\w'’])[A-Z])$"
)
_NEW_SENTENCE = re.compile(r"\s*$|\s*(?![A-Z]{2})[A-Z]")
_CLAUSE_END = re.compile(
    r"[,;—]|\s[-–]+\s|(?=\b(?:and|but|while|whereas|so|because|although|though|which)\b)",
    re.IGNORECASE,
)


def sentences(text: str) -> list[Span]:
    return list(segment(text, ANY_DAY)[0])


def clauses(text: str) -> list[Span]:
    """Sentences, cut further at commas, dashes and conjunctions."""
    return list(segment(text, ANY_DAY)[1])


@lru_cache(maxsize=2048)
def segment(text: str, today: date) -> tuple[Sequence[Span], Sequence[Span]]:
    """Sentences and clauses. Passing the day on which figures were read saves a second reading."""
    masked = _masked(text, today)
    stops = _sentence_cuts(text, masked)
    pauses = [found.end() for found in _CLAUSE_END.finditer(masked)]
    return _split(text, stops), _split(text, sorted(stops + pauses))


def _masked(text: str, today: date) -> str:
    parts, done = [], 0
    for figure in find_figures(text, today):
        parts += [text[done : figure.start], "\0" * len(figure.text)]
        done = figure.end
    return "".join(parts) + text[done:]


def _sentence_cuts(text: str, masked: str) -> list[int]:
    cuts = []
    # Runs of marks are blanked up to their last, so that the search stays linear.
    masked = re.sub(r"[.!?](?=[.!?])", "\0", masked)
    for found in _SENTENCE_END.finditer(masked):
        start, end = found.span()
        if found.group() == ".":
            if _ABBREVIATION.search(masked, max(0, start - 8), start):
                continue
            meridiem = text[max(0, start - 3) : start].lower() in ("a.m", "p.m", ". m")
            if meridiem and not _NEW_SENTENCE.match(masked[end : end + 8]):
                continue
        cuts.append(end)
    return cuts


def _split(text: str, cuts: list[int]) -> list[Span]:
    spans = []
    for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True):
        piece = text[start:end]
        if any(char.isalnum() for char in piece):
            spans.append(Span(end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans
