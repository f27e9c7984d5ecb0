"""The canonical value of a figure that an author typed."""

import re
from datetime import date
from decimal import Decimal

from vamos.spoken.emails import ADDRESS
from vamos.spoken.figure import Figure, Kind, Value
from vamos.spoken.reader import ANY_DAY, find_figures

_DECIMAL = re.compile(r"-?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15}|(?=\.))(?:\.\d{1,12})?", re.ASCII)
_EXAMPLES: dict[Kind, str] = {
    "money": "an amount of money, such as 214.07",
    "date": "a date, such as 2026-03-14",
    "time": "a time, such as 19:30 or 7:30 pm",
    "number": "a number, such as 3",
    "digits": "a string of digits, such as 4821-39070",
    "email": "an e-mail address, such as ann@example.com",
}


def parse_value(kind: Kind, text: str) -> Value:
    """Raises ValueError, naming the cause, unless the text is exactly one unambiguous value."""
    text = text.strip()
    if kind == "money":
        value: Value | None = _money(text)
    elif kind == "date":
        value = _date(text)
    elif kind == "time":
        value = _time(text)
    elif kind == "number":
        number = _decimal(text)
        value = (
            _said(kind, text) if number is None else float(number) if number % 1 else int(number)
        )
    elif kind == "digits":
        typed = re.fullmatch(r"[\d\s().+#-]+", text, re.ASCII)
        value = re.sub(r"\D", "", text) or None if typed else _said(kind, text)
    else:
        value = text.lower() if ADDRESS.fullmatch(text.lower()) else None
    if value is None:
        raise ValueError(f"{text!r} is not {_EXAMPLES[kind]}")
    return value


def _decimal(text: str) -> Decimal | None:
    return Decimal(text.replace(",", "")) if _DECIMAL.fullmatch(text) else None


def _whole_text(text: str, today: date = ANY_DAY) -> Figure | None:
    figures = find_figures(text, today)
    return figures[0] if figures and figures[0].text == text.rstrip(".") else None


def _said(kind: Kind, text: str) -> Value | None:
    figure = _whole_text(text)
    values = [value for own, value in figure.readings if own == kind] if figure else []
    if len(values) > 1:
        raise ValueError(f"{text!r} can be read in two ways: write {_EXAMPLES[kind]}")
    return values[0] if values else None


def _money(text: str) -> Value | None:
    dollars = _decimal(re.sub(r"^(-?)\$ ?", r"\1", text))
    if dollars is None:
        return _said("money", text)
    if dollars * 100 % 1:
        raise ValueError(f"{text!r} has a fraction of a cent")
    return int(dollars * 100)


def _date(text: str) -> Value | None:
    if iso := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text):
        try:
            return date(*map(int, iso.groups()))
        except ValueError:
            raise ValueError(f"{text!r} is not a day of the calendar") from None
    if numeric := re.fullmatch(r"(\d\d?)[/.-](\d\d?)[/.-](\d{2}|\d{4})", text):
        first, second = int(numeric[1]), int(numeric[2])
        if first != second and 1 <= first <= 12 and 1 <= second <= 12:
            raise ValueError(f"{text!r} is ambiguous (month or day first?): write it as YYYY-MM-DD")
    figure, other = _whole_text(text), _whole_text(text, date(1924, 1, 1))
    if not figure or not other or figure.kind != "date":
        return None
    if figure.value != other.value:
        raise ValueError(f"{text!r} has no full year: write it as YYYY-MM-DD")
    return figure.value


def _time(text: str) -> Value | None:
    """A typed "7:30" is on the 24-hour clock."""
    return _said("time", "0" + text if re.fullmatch(r"\d:\d\d(:\d\d)?", text) else _noon(text))


def _noon(text: str) -> str:
    if re.fullmatch(r"1[012]:\d\d(:\d\d)?", text):
        return text + (" pm" if text.startswith("12") else " am")
    return text
