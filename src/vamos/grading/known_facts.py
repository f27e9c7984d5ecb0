"""The figures and words that occur in texts and records, and since when."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from vamos.grading.phrases import plain
from vamos.spoken import Figure, Kind, Value, find_figures

Reading = tuple[Kind, Value]
_STAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)\S*")
_TYPED = re.compile(
    r"(?P<money>\$[\d,]+\.\d\d)|(?P<date>\d{4}-\d\d-\d\d)"
    r"|(?:[A-Za-z]+[_-])?(?P<code>\d+(?:-\d{5,})+)|[A-Za-z]+(?:-\d+|_\w+)"
)
_PLAIN = (str, int, float)
_SHORTEST_PART = 3
"""Digits that can stand for a longer code, as the last four do."""


class Known:
    """Figures and words, each with the time from which it was known."""

    def __init__(self, today: date) -> None:
        self._today = today
        self.since: dict[Reading, float] = {}
        self._texts: list[tuple[float, str]] = []

    def copy(self) -> "Known":
        other = Known(self._today)
        other.since, other._texts = dict(self.since), list(self._texts)
        return other

    def add_text(self, text: str, t: float = -math.inf) -> None:
        self._texts.append((t, text))
        self.add(_readings_of_text(text, self._today), t)

    def add_data(self, data: Any, t: float = -math.inf) -> None:
        """A tool's result, or a world's rows."""
        texts: dict[str, None] = {}  # a year of bills repeats most of them
        for name, value in fields(data):
            if isinstance(value, str):
                texts[value] = None
            elif isinstance(value, list):
                self.add([("number", len(value))], t)
            else:
                self.add(readings_of_number(name, value), t)
        for text in texts:
            self.add_text(text, t)

    def add(self, readings: Iterable[Reading], t: float) -> None:
        for reading in readings:
            if t < self.since.get(reading, math.inf):
                self.since[reading] = t

    def values(self, kind: Kind, t: float) -> list[Any]:
        return [value for (own, value), since in self.since.items() if own == kind and since <= t]

    def has(self, figure: Figure, t: float = 1e9) -> bool:
        if any(self.since.get(reading, math.inf) <= t for reading in figure.readings):
            return True
        if figure.kind == "email":
            return any(figure.matches("email", each) for each in self.values("email", t))
        if figure.kind == "date":
            return any(is_day(figure, day) for day in self.values("date", t))
        digits = str(figure.value_as("digits") or "")
        if len(digits) == 2 and self.since.get(("number", int(digits)), math.inf) <= t:
            return True  # a house number, said digit by digit
        return len(digits) >= _SHORTEST_PART and any(
            digits in code if figure.kind == "digits" else digits in _ends(code, len(digits))
            for code in self.values("digits", t)
        )

    def has_words(self, words: str, t: float = 1e9) -> bool:
        return any(since <= t and words in plain(text) for since, text in self._texts)


def _ends(code: str, size: int) -> tuple[str, str]:
    return code[:size], code[-size:]


def fields(data: Any) -> Iterator[tuple[str, Any]]:
    """Every text, number and list in nested data, with the name of its field."""
    pending: list[tuple[str, Any]] = [("", data)]
    for name, value in pending:
        if isinstance(value, _PLAIN):
            if not isinstance(value, bool):
                yield name, value
        elif isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            pending += [(name, item) for item in value]
            yield name, value


def records_in(data: Any) -> Iterator[dict[str, Any]]:
    """Every mapping in nested data."""
    pending = [data]
    for value in pending:
        if isinstance(value, dict):
            pending += value.values()
            yield value
        elif isinstance(value, list):
            pending += value


@lru_cache(maxsize=8192)
def _readings_of_text(text: str, today: date) -> tuple[Reading, ...]:
    if "@" not in text and " " not in text and not any(map(str.isdigit, text)):
        return ()
    if typed := _TYPED.fullmatch(text):  # most of a tool's result, and quick to read
        with suppress(ValueError):
            if typed["money"]:
                return (("money", int(re.sub(r"\D", "", text))),)
            if typed["date"]:
                return ("date", date.fromisoformat(text)), ("number", int(text[:4]))
            whole = [typed["code"].replace("-", "")] if typed["code"] else []
            return tuple(("digits", run) for run in whole + re.findall(r"\d{3,}", text))
    figures = find_figures(_STAMP.sub(r"\1 at \2", text), today)
    codes: list[Reading] = [("digits", run) for run in re.findall(r"\d{3,}", text)]
    if re.fullmatch(r"[\d\s().+-]+", text) and not any(f.kind == "date" for f in figures):
        codes.append(("digits", re.sub(r"\D", "", text)))
    years: list[Reading] = [("number", f.value.year) for f in figures if isinstance(f.value, date)]
    return (*(reading for figure in figures for reading in figure.readings), *codes, *years)


def readings_of_number(name: str, value: float) -> list[Reading]:
    if not math.isfinite(value):
        return []
    value = abs(value)
    if "cents" in name:
        return (
            [("money", round(value))] if value % 1 == 0 else [("money", value), ("number", value)]
        )
    return [("number", value), ("money", round(value * 100)), ("digits", str(value))]


def is_day(figure: Figure, day: date) -> bool:
    said = figure.value
    if figure.unsaid == "month" and isinstance(said, date):
        return said.day == day.day
    if figure.unsaid == "week" and isinstance(said, date):
        return said.weekday() == day.weekday()
    return figure.matches("date", day)
