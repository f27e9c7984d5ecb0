"""Dates, absolute and relative to today."""

import re
from collections.abc import Iterable
from datetime import date

from vamos.spoken import numbers
from vamos.spoken.figure import Match, Unsaid
from vamos.spoken.money import CENTS, DOLLARS
from vamos.spoken.times import PERIODS, read_time
from vamos.spoken.tokens import Tokens, wordset

MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = {name[:size]: n + 1 for n, name in enumerate(MONTH_NAMES) for size in (3, 9)} | {"sept": 9}
WEEKDAYS = {name: n for n, name in enumerate(WEEKDAY_NAMES)}
DAYS_AWAY = {
    "today": 0,
    "today's": 0,
    "tonight": 0,
    "tomorrow": 1,
    "tomorrow's": 1,
    "yesterday": -1,
}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_STEPS = {"this": 0, "next": 1, "last": -1}
_UNITS = DOLLARS | CENTS | wordset("% percent kwh kilowatt hundred thousand point days")
_PRONOUNS = wordset("i you we they he she it that this which")
_BEFORE_A_DAY = wordset("on by until till due for from to before after through since and or -")
_AFTER_A_DAY = wordset(
    """leaves leaving departs departing arrives arriving returns returning starts starting begins
    costs looks sounds suits comes went goes"""
)
_PLEASANTRY = wordset("help helping assist calling call doing feeling")
_TO_ANOTHER_DAY = wordset(", . - or and to through the sorry oops no wait i mean meant rather")
_NUMERIC = re.compile(r"(\d{1,4})([/.-])(\d{1,2})(?:\2(\d{4}|\d{1,2}))?(?![/.-]?\d)")


def read_date(tokens: Tokens, at: int, today: date) -> Match | None:
    start = at + (tokens[at] in (*_STEPS, "coming") or tokens.says(at, "the following"))
    start = tokens.skip(start, "coming", "upcoming", "past", "following") if start > at else at
    if tokens[start] in WEEKDAYS:  # in "Friday, March 6th" the weekday adds nothing
        full = _calendar(tokens, tokens.skip(start + 1, ","), today, after_weekday=True)
        return full or _weekday(tokens, at, start, today)
    return _calendar(tokens, at, today) or _relative(tokens, at, today)


def read_other_day(tokens: Tokens, at: int, last: Match | None) -> Match | None:
    """A day in the month just named: "March 3rd or the 4th", "March 3rd, sorry, 4th"."""
    if not last or not last.readings or last.unsaid in ("month", "week"):
        return None
    named, link = last.readings[0][1], tokens.words[last.stop : at]
    if not (isinstance(named, date) and link and _TO_ANOTHER_DAY.issuperset(link)):
        return None
    if "." in link and {"sorry", "no", "mean", "meant"}.isdisjoint(link):
        return None
    start = tokens.skip(at, "the")
    nth = numbers.ordinal(tokens, start)
    found = nth or (numbers.is_digits(tokens[at]) and numbers.below_hundred(tokens, at))
    if not found or tokens[last.stop - 1] in DAYS_AWAY:
        return None
    day, stop = found
    if tokens.is_noun(stop) and tokens[stop] not in ("available", "open", "free"):
        return None
    typed = numbers.is_digits(tokens[last.stop - 1]) and tokens[stop] in ("", ",", ".", "?", "or")
    wordy = tokens[start] in numbers.ORDINALS and tokens[stop] in ("is", "was", "will")
    if not (nth or typed) or wordy or tokens[stop] == "of" or read_time(tokens, at):
        return None
    runs_over = day < named.day and {"to", "through", "-"}.intersection(link)
    days = _in_month(named, bool(runs_over), day)
    if not days:
        return None
    if nth:
        return _match(stop, days, last.unsaid)
    return Match(stop, [("date", days[0]), ("number", day)], last.unsaid)


def days_from(today: date, days: int) -> date:
    return date.fromordinal(min(max(today.toordinal() + days, 1), date.max.toordinal()))


def _match(stop: int, days: Iterable[date], unsaid: Unsaid | None = None) -> Match:
    return Match(stop, [("date", day) for day in days], unsaid)


def _valid(year: int, month: int, day: int) -> list[date]:
    try:
        return [date(year, month, day)]
    except ValueError:
        return []


def _in_month(today: date, months_away: int, day: int) -> list[date]:
    year, month = divmod(today.year * 12 + today.month - 1 + months_away, 12)
    return _valid(year, month + 1, day)


def _yearless(stop: int, month: int, day: int, today: date) -> Match:
    days = [each for n in range(-2, 3) for each in _valid(today.year + n, month, day)]
    return _match(stop, sorted(days, key=lambda each: abs(each - today))[:1], "year")


def _full_year(two_digits: int, today: date) -> int:
    year = today.year // 100 * 100 + two_digits
    return year - 100 if year > today.year + 15 else year


def _calendar(tokens: Tokens, at: int, today: date, after_weekday: bool = False) -> Match | None:
    if tokens[at] in MONTHS:
        return _month_first(tokens, at, today)
    return _numeric(tokens, at, today) or _day_first(tokens, at, today, after_weekday)


def _numeric(tokens: Tokens, at: int, today: date) -> Match | None:
    if not numbers.is_digits(tokens[at]) or (tokens.glued(at) and tokens[at - 1] in "/.-"):
        return None
    found = _NUMERIC.match(tokens.text, tokens.starts[at])
    if not found:
        return None
    first, mark, second, third = found.groups()
    if not third:
        if {"expires", "expiry", "expiration", "exp"}.intersection(tokens.before(at, 4)):
            return None  # a month and a year
        valid = mark == "/" and tokens[at + 3] != "of" and _valid(2000, int(first), int(second))
        return _yearless(at + 3, int(first), int(second), today) if valid else None
    if len(first) == 4:
        days = _valid(int(first), int(second), int(third)) if first[:2] in ("19", "20") else []
    elif (third[:2] in ("19", "20") and len(third) == 4) or (len(third) == 2 and mark == "/"):
        year = int(third) if len(third) == 4 else _full_year(int(third), today)
        days = _valid(year, int(first), int(second)) or _valid(year, int(second), int(first))
    else:
        return None
    if days and mark == "-":  # could also be a reference number
        return Match(at + 5, [("date", days[0]), ("digits", first + second + third)])
    return _match(at + 5, days) if days or mark == "/" else None


def _year_after(tokens: Tokens, at: int, today: date) -> tuple[int, int] | None:
    start = tokens.skip(at, ",", "of")
    if tokens[start] in _STEPS and tokens[start + 1] == "year":
        return today.year + _STEPS[tokens[start]], start + 2
    if tokens[start] == "'" and (short := numbers.two_digits(tokens, start + 1)):
        return _full_year(short[0], today), short[1]
    found = numbers.year(tokens, start)
    if not found and numbers.TENS.get(tokens[start], 0) >= 40 and tokens[at] != ",":
        short = numbers.below_hundred(tokens, start)  # "March third eighty-five"
        if short and tokens[short[1]] in ("", "."):
            return _full_year(short[0], today), short[1]
    return found if found and tokens[found[1]] not in _UNITS else None


def _with_year(tokens: Tokens, stop: int, month: int, day: int, today: date) -> Match:
    if year := _year_after(tokens, stop, today):
        return _match(year[1], _valid(year[0], month, day))
    return _yearless(stop, month, day, today)


def _month_first(tokens: Tokens, at: int, today: date) -> Match | None:
    name, month = tokens[at], MONTHS[tokens[at]]
    start = tokens.skip(at + 1 + (name not in MONTH_NAMES and tokens[at + 1] == "."), "the")
    # Recognisers write "July, seventeenth". A numeral there more often opens the next clause.
    if tokens[at - 1] in ("on", "by", "is") and tokens[start + 1].isalpha():
        start = tokens.skip(start, ",")
    lower_case = tokens.text[tokens.starts[at]].islower()
    if name == "may" and lower_case and tokens[at - 1] in _PRONOUNS and tokens[start].isalpha():
        return None
    if day := numbers.ordinal(tokens, start):
        if tokens[start - 1] == "the" and tokens[day[1]] in ("payment", "bill", "time", "one"):
            return None
        return _with_year(tokens, day[1], month, day[0], today)
    day = numbers.below_hundred(tokens, start)
    if day and tokens[day[1]] == "thousand" and day[1] == start + 2:  # "June thirty two thousand"
        day = numbers.TENS[tokens[start]], start + 1
    if not (day and _year_after(tokens, day[1], today)):
        if year := _year_after(tokens, at + 1, today):
            return Match(year[1], [])
        if not day or not 1 <= day[0] <= 31 or tokens[day[1]] in _UNITS:
            return None
        counted = tokens[at - 1] == "in" and tokens.is_noun(day[1])
        priced = numbers.two_digits(tokens, day[1]) and not read_time(tokens, day[1])
        clock = read_time(tokens, start)
        if (
            counted
            or priced
            or (clock and not read_time(tokens, day[1]) and tokens[day[1]] != "in")
        ):
            return None
    return _with_year(tokens, day[1], month, day[0], today)


def _day_first(tokens: Tokens, at: int, today: date, after_weekday: bool) -> Match | None:
    start = tokens.skip(at, "the")
    nth = numbers.ordinal(tokens, start)
    found = nth or numbers.below_hundred(tokens, start)
    if not found or not 1 <= found[0] <= 31:
        return None
    day, stop = found
    named = tokens.skip(stop, "day", "of") if nth else tokens.skip(stop, "-", "of")
    if tokens[named] in MONTHS:
        dated = _year_after(tokens, tokens.skip(named + 1, "-"), today)
        if dated and not numbers.ordinal(tokens, named + 1):
            return _match(dated[1], _valid(dated[0], MONTHS[tokens[named]], day))
        own_day = _month_first(tokens, named, today)  # "for 2 March 3rd"
        verb = tokens[named] == "may" and named == stop and tokens[named + 1] in ("be", "have")
        written = nth or numbers.is_digits(tokens[start]) or named > stop
        if written and not verb and not (own_day and named == stop):
            return _yearless(named + 1, MONTHS[tokens[named]], day, today)
    if not nth:
        return None
    if tokens[named] in _STEPS and tokens[named + 1] == "month":
        return _match(named + 2, _in_month(today, _STEPS[tokens[named]], day))
    lead = tokens.before(at - (tokens[at - 1] == "on"), 3)
    lead = lead[1:] if lead[:1] == [","] else lead
    if len(lead) > 1 and lead[0] == "month" and lead[1] in _STEPS and tokens[stop] != "of":
        return _match(stop, _in_month(today, _STEPS[lead[1]], day))
    if tokens[stop] == "of":
        if tokens[stop + 2] != "month":
            return None
    elif not after_weekday:
        introduced = tokens[at - 1] in _BEFORE_A_DAY
        doubtful = start == at or (day <= 4 and tokens[start] in numbers.ORDINALS)
        acts = tokens[at - 1] == "on" and tokens[stop] in _AFTER_A_DAY
        if (tokens.is_noun(stop) and not acts) or (doubtful and not introduced):
            return None
        if tokens[start] in numbers.ORDINALS and day <= 4:
            listed = tokens[at - 1] in ("and", "or", "for") and tokens[stop] not in ("", ".", "at")
            if start == at or listed:  # "and the second is $135"
                return None
    elif start == at and tokens.is_noun(stop):
        return None
    days = [each for n in range(-1, 3) for each in _in_month(today, n, day)]
    coming = [each for each in days if each >= today][:1]
    past = [] if today in days else [each for each in days if each < today][-1:]
    return _match(stop, coming + past, "month")


def _weekday(tokens: Tokens, at: int, name_at: int, today: date) -> Match | None:
    if tokens[at - 1] in ("a", "every", "each"):
        return None
    in_week = WEEKDAYS[tokens[name_at]] - today.weekday()
    stop = name_at + 1
    week_at = tokens.skip(stop, ",", "of")
    if tokens[week_at] in _STEPS and tokens[week_at + 1] == "week":
        return _match(week_at + 2, [days_from(today, in_week + 7 * _STEPS[tokens[week_at]])])
    if tokens.says(stop, "after next"):
        return _match(stop + 2, [days_from(today, (in_week % 7 or 7) + 7)])
    lead = at - (tokens[at - 1] in ("on", ","))
    if tokens[lead - 1] in ("week", "week's") and tokens[lead - 2] in _STEPS:
        return _match(stop, [days_from(today, in_week + 7 * _STEPS[tokens[lead - 2]])])
    if tokens[at] == "last" or tokens[name_at - 1] == "past":
        return _match(stop, [days_from(today, -(-in_week % 7 or 7))])
    if tokens[at] in ("next", "the"):  # people differ on whether it can fall in this week
        offsets = [in_week + 7, in_week % 7 or 7]
    else:
        offsets = [in_week % 7] if in_week else [0, 7]
    return _match(stop, [days_from(today, days) for days in offsets], "week")


def _relative(tokens: Tokens, at: int, today: date) -> Match | None:
    start = tokens.skip(at, "the")
    for phrase, days in (("day after tomorrow", 2), ("day before yesterday", -2)):
        if tokens.says(start, phrase):
            return _match(start + 3, [days_from(today, days)])
    if tokens.says(start, "end of") and tokens.says(start + 3, "month"):
        months_away = {"the": 0, **_STEPS}.get(tokens[start + 2])
        if months_away is not None:
            days_left = [_in_month(today, months_away, day) for day in (31, 30, 29, 28)]
            return _match(start + 4, next(filter(None, days_left), []))
    if tokens[at] == "this" and tokens[at + 1] in PERIODS:
        return _match(at + 2, [today])
    if tokens[at] in DAYS_AWAY:
        nearby = tokens.before(at, 4)
        if tokens[at] == "today" and (
            (_PLEASANTRY.intersection(nearby) and nearby[0] in (*_PLEASANTRY, "you", "with", "us"))
            or (nearby[:2] in (["you", "are"], ["you", "for"]) and tokens[at + 1] in ("?", ""))
        ):
            return None
        return _match(at + 1, [days_from(today, DAYS_AWAY[tokens[at]])])
    count = (1, at + 1) if tokens[at] == "a" else numbers.below_hundred(tokens, at)
    length = count and _DAYS_IN.get(tokens[count[1]].removesuffix("s"))
    if not count or not length:
        return None
    stop, origin = count[1] + 1, today
    if tokens[stop] == "from" and tokens[stop + 1] in ("now", "today", "tomorrow", *WEEKDAYS):
        word, stop = tokens[stop + 1], stop + 2
        ahead = (WEEKDAYS[word] - today.weekday()) % 7 if word in WEEKDAYS else word == "tomorrow"
        origin = days_from(today, ahead)
    elif tokens[stop] == "ago":
        stop, length = stop + 1, -length
    elif tokens[at - 1] != "in":
        return None
    day = days_from(origin, count[0] * length)
    if tokens[at] == "a":
        return _match(stop, [day])
    return Match(stop, [("number", count[0]), ("date", day)])
