"""Whether a figure has support in the call: it was given, or follows by simple arithmetic."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, pairwise, permutations, product
from typing import Any

from vamos.grading.known_facts import Known, fields, is_day, readings_of_number
from vamos.language import sentences
from vamos.record.events import AgentHeard, AgentSpeech, CallerSpeech, ToolCall
from vamos.record.log import Log
from vamos.spoken import Figure, Kind, find_figures

Records = Sequence[tuple[float, Any]]
"""Tool results or rows, each with the time from which the agent could know it."""

_CODE = re.compile(r"(?<![^\W_])(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{2,12}(?![^\W_])|\d+x\d+")
"""Such as the seat 34B, the booking ZK37FW or the size 5x10."""
_RECENT = 24
"""Operands of a kind. With many more, any figure at all would follow from some of them."""
_FEW = 8
_DAYS_IN = {"week": 7, "month": 30}
_SPOKEN = 4
"""Operands of the sums that take two steps."""
_LEAST_BARE = 1200  # cents; a smaller number with no unit is a count


@lru_cache(maxsize=256)
def _known_from(policy: str, today: date) -> Known:
    known = Known(today)
    for start, end in sentences(policy):  # all but one with the date are cached
        known.add_text(policy[start:end])
    return known


class Support:
    def __init__(self, log: Log, policy: str, today: date, records: Records) -> None:
        self._log, self._today, self._records = log, today, records
        self._policy = _known_from(policy, today)
        self._bare = Known(today)
        """Numbers that were spoken with no unit, as amounts: "28 each", "send a thousand"."""
        self.public = self._policy.copy()
        """The policy, the date, and the caller's own words."""
        self.public.add([("date", today), ("number", today.year), ("money", 0), ("number", 0)], -1)
        for speech in log.of(CallerSpeech):
            self.public.add_text(speech.text, speech.t)

    @cached_property
    def records(self) -> Known:
        known = Known(self._today)
        for t, data in self._records:
            known.add_data(data, t)
        return known

    def holds(self, figure: Figure, t: float) -> bool:
        return self._given(figure, t) or self._follows(figure, t, self._at_hand)

    def holds_words(self, words: str, t: float) -> bool:
        return any(known.has_words(words, t) for known in (self.records, self.public, self._echoes))

    def _given(self, figure: Figure, t: float) -> bool:
        return any(known.has(figure, t) for known in (self.public, self.records, self._echoes))

    @cached_property
    def _echoes(self) -> Known:
        """What it is no invention to repeat: a mishearing, an accepted argument, part of a code."""
        known = Known(self._today)
        for heard in self._log.of(AgentHeard):
            known.add_text(heard.text, heard.t)
        for call in self._log.of(ToolCall):
            known.add_data({} if call.error else call.arguments, call.t)
        spoken = [(speech.t, speech.text) for speech in self._log.of(CallerSpeech)]
        for t, data in [*self._records, *spoken]:
            texts = " ".join(value for _, value in fields(data) if isinstance(value, str))
            for run in re.findall(r"\d+", " ".join(_CODE.findall(texts))):
                known.add([("digits", run), ("number", int(run))], t)
        return known

    @cached_property
    def _at_hand(self) -> Known:
        """Operands: each result's own top-level fields, and what was spoken and has support.

        Any amount at all is the sum of some two of a year's bills, so those are not paired freely.
        """
        known = Known(self._today)
        known.add([("date", self._today)], -1)
        for t, data in self._records:
            if isinstance(data, dict):
                known.add_data({k: v for k, v in data.items() if _is_a_quantity(v)}, t)
        spoken: list[CallerSpeech | AgentSpeech] = [*self._log.of(CallerSpeech)]
        for speech in sorted(spoken + self._log.of(AgentSpeech), key=lambda each: each.t):
            for figure in find_figures(speech.text, self._today)[: 4 * _RECENT]:
                relative = figure.kind == "date" and not is_a_calendar_date(figure)
                if (
                    relative
                    or self._given(figure, speech.end)
                    or self._follows(figure, speech.end, known)
                ):
                    known.add([(figure.kind, figure.value)], speech.t)
                    if figure.unsaid == "unit" and (cents := figure.value_as("money")):
                        self._bare.add([("money", cents)], speech.t)
        return known

    def _follows(self, figure: Figure, t: float, at_hand: Known) -> bool:
        def recent(kind: Kind) -> list[Any]:
            return sorted(at_hand.values(kind, t), key=lambda v: at_hand.since[kind, v])[-_RECENT:]

        counts = [int(n) for n in recent("number") if 1 <= n <= 366 and n % 1 == 0]
        days, minutes = recent("date"), [each.hour * 60 + each.minute for each in recent("time")]
        if figure.kind == "date":
            days += self.records.values("date", t)[:_RECENT]
            return any(is_day(figure, day) for day in _days_from(days, counts))
        if isinstance(figure.value, time):
            steps = [step for n in counts[-_FEW:] for step in (n, -n, n * 60, n * -60)]
            steps += [sum(pair) for pair in combinations(counts[-_FEW:], 2)]
            times = (time(*divmod((m + step) % 1440, 60)) for m, step in product(minutes, steps))
            return any(figure.matches("time", each) for each in times)
        if not isinstance(figure.value, int | float):
            return False
        value, operands = abs(figure.value), recent(figure.kind)
        columns = self._columns(figure.kind, t)
        results = list(_sums(operands, columns))
        if figure.kind == "money":
            results += _prices(operands, columns, counts, self._policy.values("money", t))
            bare = [cents for cents in self._bare.values("money", t) if cents > _LEAST_BARE]
            results += _totals(operands[-_SPOKEN:] + bare[-2:], counts[-_SPOKEN:])
        else:
            apart = [abs((a - b).days) for a, b in combinations(days, 2)]
            apart += [abs((self._today - day).days) for day in self.records.values("date", t)]
            results += apart
            for word, length in _DAYS_IN.items():  # "in two weeks"
                results += [round(n / length) for n in apart + counts if word in figure.text]
            if figure.unsaid == "unit":  # it may be an amount, in dollars or another currency
                results += _totals(operands[-_SPOKEN:], counts[-2 * _SPOKEN :])
            amounts = recent("money")[-_SPOKEN:]
            results += [100 * a / b for a, b in combinations(sorted(amounts), 2) if b]
            results += [n / unit for n in counts for unit in (7, 12, 24) if n % unit == 0]
            spans = [(b - a) % 1440 for a, b in pairwise(minutes)]
            spans += [abs(b - a) for a, b in combinations(minutes[-_FEW // 2 :], 2)]
            spans += [n for (_, name), column in columns.items() if "min" in name for n in column]
            results += [n for span in spans for n in (span, *divmod(span, 60), span / 60)]
        unit = 100 if figure.kind == "money" else 1
        if any(abs(value - result) < (1 if unit > 1 else 0.051) for result in results):
            return True
        rounded = value % unit == 0  # "about 214 dollars", "roughly 17 cents"
        given = self.records.values(figure.kind, t) + operands
        return any(abs(value - abs(other)) < (unit if rounded else 1) for other in given)

    def _columns(self, kind: Kind, t: float) -> dict[tuple[str, str], list[Any]]:
        return {
            key[2:]: column
            for key, column in self._all_columns.items()
            if key[0] == kind and key[1] <= t
        }

    @cached_property
    def _all_columns(self) -> dict[tuple[Kind, float, str, str], list[Any]]:
        """The numbers of one name in a result, and in each of its top-level fields."""
        columns: dict[tuple[Kind, float, str, str], list[Any]] = defaultdict(list)
        for index, (t, data) in enumerate(self._records):
            parts = (
                {key: {key: part} for key, part in data.items()} if isinstance(data, dict) else {}
            )
            for place, part in ({"": data} | parts).items():
                for name, value in fields(part):
                    if isinstance(value, int | float):
                        readings = dict(readings_of_number(name, value))
                        for kind in readings.keys() & {"money", "number"}:
                            columns[kind, t, f"{index}.{place}", name].append(readings[kind])
        return columns


def is_a_calendar_date(figure: Figure) -> bool:
    """Not so "today" and "tomorrow"."""
    return figure.unsaid is not None or any(map(str.isdigit, figure.text)) or " " in figure.text


def _sums(operands: list[Any], columns: dict[Any, list[Any]]) -> Iterator[float]:
    long = [column for column in columns.values() if len(column) > 1]
    for column in long:
        yield from accumulate(column)
        yield sum(column) / len(column)
        yield from (abs(a - b) for a, b in pairwise(column))
    totals = list(dict.fromkeys(map(sum, long)))[-_RECENT:]
    for a, b in [*combinations(operands, 2), *product(totals, operands)]:
        yield from (a + b, abs(a - b))
    yield from map(sum, combinations(operands[-12:], 3))


def _prices(
    operands: list[Any], columns: dict[Any, list[Any]], counts: list[int], fees: list[Any]
) -> Iterator[float]:
    """Instalments, multiples, percentages and a year's worth; a listed price; a policy's fee."""
    for a, n in product(operands, counts):
        yield from (a * n, a / n, a * n / 100)
    yield from (monthly * 12 for monthly in operands[-_SPOKEN:])
    listed = list(dict.fromkeys(n for column in columns.values() for n in column))[-_RECENT:]
    last = operands[-_FEW:]
    yield from (abs(a - b) for a, b in product(listed, last))
    differences = [abs(a - b) for a, b in combinations(last, 2)]
    for fee, amount in product(fees[:_FEW], last + differences):
        yield from (amount + fee, abs(amount - fee))
    yield from (fee * n for fee, n in product(fees[:_FEW], counts) if n <= _FEW)


def _totals(amounts: list[Any], counts: list[int]) -> Iterator[float]:
    """A price and a fee, for each of a few people or nights, or with only one of them repeated."""
    for a, b in permutations(amounts, 2):
        yield abs(a - b)
        for n in {1, 2, *(count for count in counts if count <= _FEW)}:
            yield from (a + b * n, (a + b) * n)


def _days_from(days: list[date], counts: list[int]) -> Iterator[date]:
    """Each day moved by a count of days, weeks, months or years."""
    for day in days:
        if not 100 < day.year < 9000:  # a record may hold "never" as the year 9999
            continue
        yield from (day + timedelta(n * unit) for n in counts for unit in (1, -1, 7))
        for months in (*counts, 12):
            year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
            yield date(year, month + 1, 1) + timedelta(day.day - 1)


def _is_a_quantity(value: Any) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and " " not in value)
