"""Reads amounts, dates and counts from a caller's turn, and words them for the agent."""

import re
from collections.abc import Mapping
from datetime import date

from vamos.dialogue.turn import CallerTurn
from vamos.spoken import Figure, Kind, Value, find_figures, to_text

_SOUNDS_LIKE = {"to": "two", "too": "two", "for": "four", "won": "one", "ate": "eight"}
_ARTICLES = {
    "a couple of": "two",
    "a couple": "two",
    "half a": "0.5",
    "a single": "one",
    "a": "one",
}
_SPAN_OF_TIME = r"(?:day|week|fortnight|month|year)s?\b"
_CORRECTION = re.compile(r"\b(no|sorry|i mean|make (it|that)|actually|rather|scratch that)\b", re.I)


def figures_in(turn: CallerTurn, kind: Kind, today: date) -> list[Figure]:
    return [
        figure for figure in find_figures(turn.text, today) if figure.value_as(kind) is not None
    ]


def cents_in(turn: CallerTurn, today: date, *, asked: bool = False) -> int | None:
    """Unless an amount was `asked` for, a bare number is not taken for one."""
    found = figures_in(turn, "money", today)
    value = _meant(turn, [f for f in found if f.kind == "money"] or found * asked, "money")
    if value is None and asked:
        dollars = _meant(turn, figures_in(turn, "number", today), "number")
        return round(dollars * 100) if isinstance(dollars, int | float) else None
    return value if isinstance(value, int) else None


def date_in(turn: CallerTurn, today: date, *, past: bool = False) -> date | None:
    """With `past`, "the 3rd" is the last such day rather than the next."""
    found = figures_in(turn, "date", today)
    value = _meant(turn, found, "date")
    if past and isinstance(value, date) and value > today:
        figure = next(figure for figure in found if figure.value_as("date") == value)
        earlier = (day for _, day in figure.readings if isinstance(day, date) and day <= today)
        return next(earlier, value)
    return value if isinstance(value, date) else None


def count_in(turn: CallerTurn, units: Mapping[str, int], *, asked: bool = False) -> int | None:
    """A count in `units`, which map a word to its size: "two weeks" with `{"week": 7}` is 14."""
    unit = (
        rf"(?:(?:more|extra|additional|whole|full|equal|monthly) )*({'|'.join(units)})(?:s|ly)?\b"
    )
    text = " ".join(re.findall(r"\d+\.\d+|[\w']+", turn.text.lower()))
    text = re.sub(rf"(\d|dollars?|bucks|cents|little|much) a {_SPAN_OF_TIME}", r"\1 each", text)
    for words, count in _ARTICLES.items():
        text = re.sub(rf"\b{words} (?={_SPAN_OF_TIME})", f"{count} ", text)
    text = re.sub(rf"\b(to|too|for|won|ate) (?=(?:{'|'.join(units)})s\b)", _as_number, text)
    counted: list[int] = []
    bare: list[int] = []
    for figure in find_figures(text, date(2000, 1, 1)):
        if isinstance(number := figure.value_as("number"), int | float):
            match = re.match(rf" {unit}", text[figure.end :])
            if match:
                counted.append(round(number * units[match[1]]))
            elif figure.kind != "money":
                bare.append(round(number))
    counts = counted or bare * asked
    return counts[-1 if _CORRECTION.search(text) else 0] if counts else None


def dollars(cents: int) -> str:
    return to_text("money", abs(cents))


def day(when: str | date, today: date) -> str:
    """Words a date, with its year only if that could be ambiguous."""
    when = date.fromisoformat(when) if isinstance(when, str) else when
    return to_text("date", when, with_year=abs((when - today).days) > 180)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _as_number(match: re.Match[str]) -> str:
    return f"{_SOUNDS_LIKE[match[1]]} "


def _meant(turn: CallerTurn, found: list[Figure], kind: Kind) -> Value | None:
    """Returns the first value, unless the caller corrects it."""
    if not found:
        return None
    corrected = _CORRECTION.search(turn.text, found[0].end, found[-1].start)
    return found[-1 if corrected else 0].value_as(kind)
