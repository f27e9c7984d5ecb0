"""What an agent could know at a moment of a call, and what simple arithmetic makes of it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, pairwise
from typing import Any

from vamos.grading.wording import plain
from vamos.record.events import AgentHeard, AgentSpeech, CallerSpeech, ToolCall
from vamos.record.log import Log
from vamos.spoken import Figure, Kind, Value, find_figures

Reading = tuple[Kind, Value]
_STAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)\S*")
_SENTENCE_GAP = re.compile(r"(?<=[a-z\d][.:])\s+(?=[A-Z*-])|\n\n")
_TYPED = re.compile(
    r"(?P<money>\$[\d,]+\.\d\d)|(?P<date>\d{4}-\d\d-\d\d)"
    r"|(?:[A-Za-z]+[_-])?(?P<code>\d+(?:-\d{5,})+)|[A-Za-z]+(?:-\d+|_\w+)"
)
_SHORTEST_PART = 3
"""Digits that can stand for a longer code, as the last four do."""


class Known:
    """Figures and words, each with the time from which it was known."""

    def __init__(self, today: date) -> None:
        self._today = today
        self.since: dict[Reading, float] = {}
        self._texts: list[tuple[float, str]] = []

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
                self.add(_readings_of_number(name, value), t)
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
            return any(_is_day(figure, day) for day in self.values("date", t))
        digits = str(figure.value_as("digits") or "")
        if len(digits) == 2 and self.since.get(("number", int(digits)), math.inf) <= t:
            return True  # a house number, said digit by digit
        return len(digits) >= _SHORTEST_PART and any(
            code.endswith(digits) or (figure.kind == "digits" and digits in code)
            for code in self.values("digits", t)
        )

    def has_words(self, words: str, t: float = 1e9) -> bool:
        return any(since <= t and words in plain(text) for since, text in self._texts)


class Support:
    def __init__(self, log: Log, policy: str, today: date) -> None:
        self._log, self._today = log, today
        self._calls = log.of(ToolCall)
        self.public = Known(today)
        """The policy, the date, and the caller's own words."""
        for sentence in _SENTENCE_GAP.split(policy):  # all but one with the date are cached
            self.public.add_text(sentence)
        self.public.add([("date", today), ("number", today.year), ("money", 0), ("number", 0)], -1)
        for speech in log.of(CallerSpeech):
            self.public.add_text(speech.text, speech.t)
        self._heard = Known(today)
        """Repeating a mishearing is no invention."""
        for heard in log.of(AgentHeard):
            self._heard.add_text(heard.text, heard.t)

    @cached_property
    def records(self) -> Known:
        known = Known(self._today)
        for call in self._calls:
            known.add_data(call.result, call.t)
        return known

    def holds(self, figure: Figure, t: float) -> bool:
        return self._given(figure, t) or self._follows(figure, t)

    def holds_words(self, words: str, t: float) -> bool:
        return any(known.has_words(words, t) for known in (self.records, self.public, self._heard))

    def _given(self, figure: Figure, t: float) -> bool:
        return any(known.has(figure, t) for known in (self.public, self.records, self._heard))

    @cached_property
    def _at_hand(self) -> Known:
        """Operands: what was spoken and is given, and each result's own top-level fields.

        Any amount at all is the sum of some two of a year's bills, so those are not paired freely.
        """
        known = Known(self._today)
        known.add([("date", self._today)], -1)
        spoken: list[CallerSpeech | AgentSpeech] = [*self._log.of(CallerSpeech)]
        for speech in spoken + self._log.of(AgentSpeech):
            for figure in find_figures(speech.text, self._today):
                if self._given(figure, speech.end):
                    known.add([(figure.kind, figure.value)], speech.t)
        for call in self._calls:
            if isinstance(call.result, dict):
                flat = {k: v for k, v in call.result.items() if _is_a_quantity(v)}
                known.add_data(flat, call.t)
        return known

    def _follows(self, figure: Figure, t: float) -> bool:
        counts = [n for n in self._at_hand.values("number", t) if 1 <= n <= 366 and n % 1 == 0]
        days = self._at_hand.values("date", t)
        if figure.kind == "date":
            days += self.records.values("date", t)
            return any(_is_day(figure, day + timedelta(n)) for day in days[:40] for n in counts)
        if figure.kind not in ("money", "number"):
            return False
        unit = 100 if figure.kind == "money" else 1
        value = abs(figure.value) if isinstance(figure.value, int | float) else math.nan
        operands = self._at_hand.values(figure.kind, t)
        results = list(self._arithmetic(figure.kind, operands, t))
        if figure.kind == "money":
            results += [x for a in operands for n in counts for x in (a * n, a / n, a * n / 100)]
        else:
            results += [abs((a - b).days) for a, b in combinations(days, 2)]
            results += [abs((self._today - day).days) for day in self.records.values("date", t)]
            results += [n / 12 for n in counts if n % 12 == 0] + [
                n / 7 for n in counts if n % 7 == 0
            ]
        if any(abs(value - result) < (1 if unit > 1 else 0.051) for result in results):
            return True
        rounded = value % unit == 0  # "about 214 dollars", "roughly 17 cents"
        given = self.records.values(figure.kind, t) + operands
        return any(abs(value - abs(other)) < (unit if rounded else 1) for other in given)

    def _arithmetic(self, kind: Kind, operands: list[Any], t: float) -> Iterator[float]:
        columns: dict[tuple[int, str], list[Any]] = defaultdict(list)
        for index, call in enumerate(self._calls):
            for name, value in fields(call.result) if call.t <= t else ():
                if isinstance(value, int | float):
                    readings = dict(_readings_of_number(name, value))
                    if kind in readings and (kind == "number" or "number" not in readings):
                        columns[index, name].append(readings[kind])
        totals = [sum(column) for column in columns.values() if len(column) > 1]
        yield from totals
        yield from (a + b for a in totals for b in operands)
        for column in columns.values():
            yield from accumulate(column)
            yield sum(column) / len(column)
            yield from (abs(a - b) for a, b in pairwise(column))
        for a, b in combinations(operands, 2):
            yield from (a + b, abs(a - b))
        yield from map(sum, combinations(operands[-12:], 3))


def fields(data: Any) -> Iterator[tuple[str, Any]]:
    """Every text, number and list in nested data, with the name of its field."""
    pending: list[tuple[str, Any]] = [("", data)]
    for name, value in pending:
        if isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            pending += [(name, item) for item in value]
            yield name, value
        elif isinstance(value, str | int | float) and not isinstance(value, bool):
            yield name, value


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


def _readings_of_number(name: str, value: float) -> list[Reading]:
    if not math.isfinite(value):
        return []
    value = abs(value)
    if "cents" in name:
        return (
            [("money", round(value))] if value % 1 == 0 else [("money", value), ("number", value)]
        )
    return [("number", value), ("money", round(value * 100)), ("digits", str(value))]


def _is_a_quantity(value: Any) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and " " not in value)


def _is_day(figure: Figure, day: date) -> bool:
    said = figure.value
    if figure.unsaid == "month" and isinstance(said, date):
        return said.day == day.day
    if figure.unsaid == "week" and isinstance(said, date):
        return said.weekday() == day.weekday()
    return figure.matches("date", day)
