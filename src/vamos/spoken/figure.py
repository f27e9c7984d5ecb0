"""A figure found in a text, with every way in which it can be read."""

from dataclasses import dataclass
from datetime import date, time
from typing import Literal, NamedTuple, get_args

from vamos.spoken.phonetic_email import sound_of

Kind = Literal["money", "date", "time", "number", "digits", "email"]
KINDS: tuple[Kind, ...] = get_args(Kind)

Value = int | float | date | time | str
"""Cents, a date, a time, a number, a string of digits or a lower-case address."""

Reading = tuple[Kind, Value]
Unsaid = Literal["year", "month", "week", "meridiem", "unit"]


@dataclass(frozen=True, slots=True)
class Figure:
    """`kind` and `value` are the likeliest reading of `text`, which lies at `start:end`."""

    kind: Kind
    value: Value
    start: int
    end: int
    text: str
    unsaid: Unsaid | None = None
    """What was left out: "March 3rd" (year), "the 3rd" (month), "Friday" (week),
    "7:30" (meridiem), "214.07" or "3" (unit)."""
    others: tuple[Reading, ...] = ()
    """Further readings: "twelve fifty" is $12.50, $1,250, 12:50 or the digits 1250."""
    by_ear: bool = False
    """It comes from recognition, so an address matches any that sounds the same."""

    @property
    def readings(self) -> tuple[Reading, ...]:
        return ((self.kind, self.value), *self.others)

    def value_as(self, kind: Kind) -> Value | None:
        """The likeliest reading of that kind, if there is one."""
        return next((value for own, value in self.readings if own == kind), None)

    def matches(self, kind: Kind, value: Value) -> bool:
        """Whether any reading is `value`. A date with no year matches that day of any year."""
        if self.unsaid == "year" and isinstance(value, date) and isinstance(self.value, date):
            return kind == "date" and (value.month, value.day) == (self.value.month, self.value.day)
        if self.by_ear and kind == self.kind == "email":
            return any(sound_of(str(own)) == sound_of(str(value)) for _, own in self.readings)
        return (kind, value) in self.readings


class Match(NamedTuple):
    """What a reader found: the index of the token after it, and readings, likeliest first.

    No readings means words that only look like a figure, such as "March 2026".
    """

    stop: int
    readings: list[Reading]
    unsaid: Unsaid | None = None
