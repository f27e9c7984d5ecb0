"""Recognition errors to inject into text: the kinds that real recognisers make."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from vamos.spoken import numbers
from vamos.spoken.reader import ANY_DAY, find_figures

MishearingKind = Literal["sound_alike", "teen_ty", "dropped_digit", "doubled_digit"]


@dataclass(frozen=True, slots=True)
class Mishearing:
    """`original` is the word or the whole figure as said, and `replacement` as heard."""

    original: str
    replacement: str
    kind: MishearingKind


def _both_ways(pairs: list[tuple[str, str]]) -> dict[str, str]:
    return dict(pairs) | {second: first for first, second in pairs}


_TEEN_TY = _both_ways(
    [*zip(numbers.SMALL_WORDS[13:], numbers.TENS_WORDS[1:], strict=True)]
    + [(str(10 + n), str(10 * n)) for n in range(3, 10)]
    + [("thirteenth", "thirtieth"), ("13th", "30th")]
)
_PAIRS = """
    bill/build bills/builds pay/play plan/plant card/cart due/do balance/ballots account/amount
    payment/pavement meter/metre week/weak month/mouth cents/sense right/write hear/here
    check/czech whole/hole new/knew late/light date/day fee/free lost/last stolen/swollen
    block/black freeze/frees table/cable book/look seat/seed night/knight cancel/council
    can/can't want/won't need/knead change/chains charge/large extension/extinction
    paperless/paperclips supplier/supply power/hour winter/winner medical/medal name/main
    address/dress number/lumber please/police think/thing would/wood our/are their/there
    june/july tuesday/thursday monday/sunday september/december four/for two/to eight/ate
    five/nine one/won
"""
_SOUND_ALIKE = dict(pair.split("/") for pair in _PAIRS.split())
_WORD = re.compile(r"\d+th\b|\d+|[^\W\d_]+(?:'[a-z]+)?")

_Edit = tuple[int, int, str]  # start, end and what to put there


def mishear(text: str, rate: float, rng: Random) -> tuple[str, list[Mishearing]]:
    """With chance `rate`, put one error in the text, if anything in it can be misheard."""
    if rng.random() >= rate:
        return text, []
    figures = find_figures(text, ANY_DAY)
    edits: dict[MishearingKind, list[_Edit]] = {}
    for kind, edit in _word_edits(text):
        edits.setdefault(kind, []).append(edit)
    for figure in figures:
        if figure.kind == "digits" and len(str(figure.value)) > 2:
            for kind, edit in _digit_edits(text, figure.start, figure.end):
                edits.setdefault(kind, []).append(edit)
    if not edits:
        return text, []
    kind = rng.choice(sorted(edits))
    start, end, new = rng.choice(edits[kind])
    left, right = next(
        ((each.start, max(each.end, end)) for each in figures if each.start <= start < each.end),
        (start, end),
    )
    heard = text[left:start] + new + text[end:right]
    return text[:left] + heard + text[right:], [Mishearing(text[left:right], heard, kind)]


def _word_edits(text: str) -> Iterator[tuple[MishearingKind, _Edit]]:
    words = list(_WORD.finditer(text))
    for at, found in enumerate(words):
        word = found[0].lower()
        following = words[at + 1][0].lower() if at + 1 < len(words) else ""
        compound = word in numbers.TENS and (
            numbers.SMALL.get(following, 10) < 10 or following in numbers.ORDINALS
        )
        kind: MishearingKind = "teen_ty"
        if word in _TEEN_TY and not compound:
            new = _TEEN_TY[word]
        elif word.isdigit() and len(word) == 3 and word[1:] in _TEEN_TY:  # 215 for 250
            new = word[0] + _TEEN_TY[word[1:]]
        elif word in _SOUND_ALIKE:
            kind, new = "sound_alike", _SOUND_ALIKE[word]
        else:
            continue
        yield kind, (*found.span(), new.capitalize() if found[0][0].isupper() else new)


def _digit_edits(text: str, start: int, end: int) -> Iterator[tuple[MishearingKind, _Edit]]:
    digit = re.compile(rf"\d|\b(?:{'|'.join(sorted(numbers.DIGITS))})\b", re.IGNORECASE)
    for found in digit.finditer(text, start, end):
        left, right = found.span()
        in_words = found[0].isalpha()
        yield "doubled_digit", (left, right, found[0] + " " * in_words + found[0].lower())
        if text[left - 1 : left] in (" ", "-") and in_words and left > start:
            left -= 1
        elif in_words and right < end:
            right += 1
        yield "dropped_digit", (left, right, "")
