"""Text as it would be spoken, and its sentences. Time is linear in the length of the text."""

import html
import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from vamos.spoken.tokens import Span as Span

_CHARACTERS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201b\u02bc\u02b9\u2032\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f", "")
)
_MARKUP = [
    (re.compile(pattern, re.MULTILINE), spoken)
    for pattern, spoken in (
        (r"""<sub\s+alias=["']([^"'<>]*)["']\s*>[^<>]*</sub>""", r"\1"),
        (r"</?(?:p|s|br|li)\s*/?>", "\n"),
        (r"<break\b[^<>]*>", " "),
        (r"</?[A-Za-z][\w:-]*(?:\s+[\w:-]+=[^<>]*)?\s*/?>|<\?xml[^<>]*>", ""),
        (r"\[([^\[\]]+)\]\([^()\s]+\)", r"\1"),
        (r"~~[^~]+~~", ""),  # struck out
        (r"(?<=\w)`(?=(?:t|s|m|d|re|ve|ll)\b)", "'"),
        (r"[^\S\n]+", " "),
        (r"^ ?(?:#{1,6}|[-*+\u2022>]) ", ""),
        (r"[*`]|(?<!\w)_{1,2}(?=\w)|(?<=[^\W_])_{1,2}(?!\w)", ""),
        (r"[\u2600-\u27bf\U0001f300-\U0001faff]", ""),
        (r" {2,}", " "),
        (r" ?\n\s*", "\n"),
    )
]
_SENTENCE_END = re.compile(
    r"""[.!?]["')]*(?=\s|$)|\n|(?<=[a-z]{2})[.!?](?=[A-Z][a-z]|\d+ )(?![\w.]{0,40}@)"""
)
_ABBREVIATION = re.compile(r"(?:\b(?i:mr|mrs|ms|dr|vs|approx|e\.g|i\.e)|(?<![\w'.])[A-Z]|\n\d\d?)$")
_MAY_GO_ON = re.compile(
    r"\b(?:[ap]\. ?m|st|ave|blvd|rd|apt|ext|jr|sr|inc|jan|feb|aug|sept?|oct|nov|dec)$|\d[ap]\.m$",
    re.IGNORECASE,
)
"""Abbreviations that end a sentence only if a new one plainly begins."""
_NEW_SENTENCE = re.compile(r"\s*(?![A-Z]{2}|Eastern|Central|Mountain|Pacific|[A-Z]\w+day)[A-Z]")


@lru_cache(maxsize=4096)
def normalise(text: str) -> str:
    """The text without SSML, HTML entities, Markdown, emoji or unusual punctuation."""
    text = unicodedata.normalize("NFKC", html.unescape(text).translate(_CHARACTERS))
    for pattern, spoken in _MARKUP:
        text = pattern.sub(spoken, text)
    return text.strip()


@lru_cache(maxsize=4096)
def sentences(text: str) -> tuple[Span, ...]:
    cuts = []
    for found in _SENTENCE_END.finditer(text):
        start, end = found.span()
        before = max(0, start - 8)
        if found[0] == "." and (
            _ABBREVIATION.search(text, before, start)
            or (_MAY_GO_ON.search(text, before, start) and not _NEW_SENTENCE.match(text, end))
        ):
            continue
        cuts.append(end)
    return spoken_spans(text, cuts)


def spoken_spans(text: str, cuts: list[int]) -> tuple[Span, ...]:
    """The pieces between the cuts that have something to say, without their outer spaces."""
    spans = []
    for start, end in pairwise([0, *cuts, len(text)]):
        piece = text[start:end]
        if any(map(str.isalnum, piece)):
            spans.append(Span(end - len(piece.lstrip()), start + len(piece.rstrip())))
    return tuple(spans)
