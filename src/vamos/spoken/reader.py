"""One pass over a text that finds every figure in it."""

from datetime import date
from functools import lru_cache

from vamos.spoken import numbers
from vamos.spoken.dates import DAYS_AWAY, MONTHS, WEEKDAYS, read_date, read_other_day
from vamos.spoken.digit_strings import REPEATS
from vamos.spoken.emails import find_emails
from vamos.spoken.figure import Figure, Match
from vamos.spoken.money import read_money
from vamos.spoken.times import NAMED_HOURS, read_time
from vamos.spoken.tokens import Tokens, wordset
from vamos.spoken.unitless import read_bare

ANY_DAY = date(2024, 7, 1)
"""Stands for today where only the places of figures matter."""

_OPENERS = (
    wordset("$ usd a no nothing anything point half quarter the this next last coming day")
    .union(numbers.NUMBER_WORDS, numbers.OH, numbers.ORDINALS, REPEATS)
    .union(MONTHS, WEEKDAYS, DAYS_AWAY, NAMED_HOURS)
)


def find_figures(text: str, today: date) -> list[Figure]:
    """Every figure in the text, in order and without overlap, whether or not it is asserted."""
    figures = _read(text, ANY_DAY)  # shared by all calls, unless a date makes the day matter
    dated = any(figure.value_as("date") for figure in figures)
    return list(_read(text, today) if dated else figures)


@lru_cache(maxsize=8192)
def _read(text: str, today: date) -> tuple[Figure, ...]:
    tokens = Tokens(text)
    found = dict(find_emails(tokens))
    for start, match in found.items():  # hide addresses from the other readers
        tokens.words[start : match.stop] = ["@"] * (match.stop - start)

    def with_unit(at: int) -> Match | None:
        return read_date(tokens, at, today) or read_money(tokens, at) or read_time(tokens, at)

    at, last = 0, None
    while at < tokens.count:
        word = tokens.words[at]
        if word not in _OPENERS and not numbers.is_digits(word.lstrip(".")[:1]):
            at += 1
        elif explicit := read_other_day(tokens, at, last) or with_unit(at):
            found[at], at, last = explicit, explicit.stop, explicit
        elif nth := numbers.ordinal(tokens, at):
            at = nth[1]
        else:
            bare = dict(read_bare(tokens, at, lambda start: with_unit(start) is not None))
            found |= bare
            at = max((match.stop for match in bare.values()), default=at + 1)
    return tuple(
        _figure(text, tokens, start, match)
        for start, match in sorted(found.items())
        if match.readings
    )


def _figure(text: str, tokens: Tokens, first: int, match: Match) -> Figure:
    (kind, value), *others = dict.fromkeys(match.readings)
    bracketed = kind == "digits" and tokens[first - 1] == "(" and tokens[first + 1] == ")"
    start = tokens.starts[first - (bracketed and match.stop > first + 1)]
    end = tokens.ends[match.stop - 1]
    return Figure(kind, value, start, end, text[start:end], match.unsaid, tuple(others))
