"""Values as people say them and as they type them."""

import re
from datetime import date, time
from decimal import Decimal

from vamos.spoken import numbers
from vamos.spoken.dates import MONTH_NAMES
from vamos.spoken.emails import ENDINGS, MARKS, NOT_IN_A_NAME
from vamos.spoken.figure import Kind, Value

_MARK_WORDS = {".": "dot", "_": "underscore", "-": "dash", "+": "plus", "@": "at"}
_NEEDS_SPELLING = NOT_IN_A_NAME.union(MARKS, numbers.NUMBER_WORDS, numbers.OH, ("double", "triple"))


def to_words(kind: Kind, value: Value, *, with_year: bool = False) -> str:
    """The value with no numeral or symbol, for a synthesiser."""
    if isinstance(value, date):
        day = f"{MONTH_NAMES[value.month - 1].title()} {ordinal_words(value.day)}"
        return f"{day}, {year_words(value.year)}" if with_year else day
    if isinstance(value, time):
        return f"{clock_words(value.hour % 12 or 12, value.minute)} {_meridiem(value).upper()}"
    if kind == "money":
        return _money_words(int(value))
    if kind == "number":
        return decimal_words(format(Decimal(str(value)), "f"))
    return digit_words(str(value)) if kind == "digits" else _email_words(str(value))


def to_text(kind: Kind, value: Value, *, with_year: bool = False) -> str:
    """The value as it is typed in a chat: "$214.07", "March 3rd", "7:30 pm"."""
    if isinstance(value, date):
        suffix = ordinal_words(value.day)[-2:]
        day = f"{MONTH_NAMES[value.month - 1].title()} {value.day}{suffix}"
        return f"{day}, {value.year}" if with_year else day
    if isinstance(value, time):
        minutes = f":{value.minute:02}" if value.minute else ""
        return f"{value.hour % 12 or 12}{minutes} {_meridiem(value)}"
    if kind == "money":
        dollars, cents = divmod(abs(int(value)), 100)
        return f"{'-' if int(value) < 0 else ''}${dollars:,}.{cents:02}"
    return format(Decimal(str(value)), ",f") if kind == "number" else str(value)


def cardinal_words(number: int) -> str:
    if number < 20:
        return numbers.SMALL_WORDS[number]
    if number < 100:
        tens, unit = divmod(number, 10)
        return numbers.TENS_WORDS[tens - 2] + (f"-{numbers.SMALL_WORDS[unit]}" if unit else "")
    if number >= 10**15:
        return digit_words(str(number))
    name, size = max(
        (scale for scale in (("hundred", 100), *numbers.SCALES.items()) if scale[1] <= number),
        key=lambda scale: scale[1],
    )
    count, rest = divmod(number, size)
    return f"{cardinal_words(count)} {name}" + (f" {cardinal_words(rest)}" if rest else "")


def ordinal_words(number: int) -> str:
    return re.sub(r"[a-z]+$", lambda last: numbers.ordinal_word(last[0]), cardinal_words(number))


def decimal_words(numeral: str) -> str:
    """A numeral such as "-1,214.07" in words."""
    whole, _, fraction = numeral.lstrip("-").replace(",", "").partition(".")
    words = digit_words(whole) if len(whole) > 15 else cardinal_words(int(whole or 0))
    if fraction:
        words += " point " + _one_by_one(fraction)
    return "minus " + words if numeral.startswith("-") else words


def year_words(year: int) -> str:
    century, rest = divmod(year, 100)
    if century % 10 == 0 and rest < 10:
        return cardinal_words(year)
    return clock_words(century, rest) + ("" if rest else " hundred")


def clock_words(hour: int, minute: int) -> str:
    minutes = f" {'oh ' if minute < 10 else ''}{cardinal_words(minute)}" if minute else ""
    return cardinal_words(hour) + minutes


def digit_words(typed: str) -> str:
    """Digit by digit, with a comma after each typed group and within long ones."""
    groups = []
    for run in re.findall(r"[0-9]+", typed):
        at = 0
        while (left := len(run) - at) > 5:
            size = 4 if left % 4 == 0 or left > 10 else 3
            groups.append(run[at : at + size])
            at += size
        groups.append(run[at:])
    return ", ".join(map(_one_by_one, groups))


def _one_by_one(digits: str) -> str:
    return " ".join(numbers.SMALL_WORDS[int(digit)] for digit in digits)


def _meridiem(value: time) -> str:
    return "am" if value.hour < 12 else "pm"


def _money_words(total_cents: int) -> str:
    dollars, cents = divmod(abs(total_cents), 100)
    parts = [
        f"{cardinal_words(count)} {unit}{'' if count == 1 else 's'}"
        for count, unit in ((dollars, "dollar"), (cents, "cent"))
        if count
    ]
    return ("minus " if total_cents < 0 else "") + (" and ".join(parts) or "zero dollars")


def _email_words(address: str) -> str:
    """With pauses at the marks of the name, without which recognisers run its parts together."""
    words = []
    pieces = re.findall(r"[a-z]+|[0-9]+|[._+@-]", address.lower())
    for at, piece in enumerate(pieces):
        if piece.isdigit():
            words.append(_one_by_one(piece))
        elif piece in _MARK_WORDS:
            words.append(_MARK_WORDS[piece])
        elif at == len(pieces) - 1:
            sayable = piece in ENDINGS and len(piece) > 2 and piece != "edu"
            words.append(piece if sayable else " ".join(piece.upper()))
        elif piece in _NEEDS_SPELLING or len(piece) == 1 or not re.search("[aeiouy]", piece):
            words.append(" ".join(piece.upper()))
        else:
            words.append(piece)
    for at in range(pieces.index("@") if "@" in pieces else 0):
        words[at] += "," * any(piece in _MARK_WORDS for piece in pieces[at : at + 2])
    return " ".join(words)
