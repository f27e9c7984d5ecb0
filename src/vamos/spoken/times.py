"""Times of day that say what they are: "7:30", "half past seven", "7 in the evening"."""

from datetime import time

from vamos.spoken import numbers
from vamos.spoken.figure import Match, Reading
from vamos.spoken.tokens import Tokens, wordset

NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
PERIODS = wordset("morning afternoon evening night tonight")
_DIRECTIONS = {"past": 1, "after": 1, "to": -1, "till": -1, "til": -1, "before": -1, "of": -1}
_BEFORE_A_TIME = wordset("at for by until till from about around is")
_MINUTES = wordset("minute minutes min mins")


def either_half(hour: int, minute: int) -> list[Reading]:
    """Readings of a time with no am or pm, the one nearer business hours first."""
    if hour > 23 or minute > 59:
        return []
    if not 1 <= hour <= 12:
        return [("time", time(hour, minute))]
    hours = (hour % 12, hour % 12 + 12)
    return [("time", time(each, minute)) for each in (hours if 8 <= hour < 12 else hours[::-1])]


def read_time(tokens: Tokens, at: int) -> Match | None:
    offset_minutes, start = _offset(tokens, at) or (0, at)
    if tokens[start] in NAMED_HOURS:
        return Match(start + 1, [_shift(NAMED_HOURS[tokens[start]], 0, offset_minutes)])
    clock = _clock(tokens, start)
    if not clock:
        return None
    hour, minute, stop, explicit = clock
    if tokens[stop] == "o'clock":
        stop, explicit = stop + 1, True
    period, stop = _period_after(tokens, stop)
    explicit = explicit or bool(offset_minutes)
    if not period and (explicit or not tokens.is_noun(stop)):
        period = _period_before(tokens, at)
    if (hour, minute) > (24, 0) or minute > 59 or not (period or explicit):
        return None
    leading_zero = tokens[start] in numbers.OH or tokens[start].startswith("0")
    if not 1 <= hour <= 12 or (leading_zero and not period):
        return Match(stop, [_shift(hour, minute, offset_minutes)])
    if period:
        return Match(stop, [_shift(_hour_in(period, hour), minute, offset_minutes)])
    hours = (each.hour for _, each in either_half(hour, minute) if isinstance(each, time))
    return Match(stop, [_shift(each, minute, offset_minutes) for each in hours], "meridiem")


def _shift(hour: int, minute: int, offset_minutes: int) -> Reading:
    return "time", time(*divmod((hour * 60 + minute + offset_minutes) % 1440, 60))


def _hour_in(period: str, hour: int) -> int:
    if period in ("night", "tonight"):
        return hour % 12 + (12 if 5 <= hour < 12 else 0)
    return hour % 12 + (0 if period in ("am", "morning", "midnight") else 12)


def _offset(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """Minutes from the hour in "quarter to" or "half seven", and where the hour starts."""
    if tokens[at] in ("half", "quarter"):
        minutes, stop, plain = (30 if tokens[at] == "half" else 15), at + 1, False
    elif found := numbers.below_hundred(tokens, at):
        minutes, stop = found
        plain = tokens[stop] not in _MINUTES
        stop += not plain
    else:
        return None
    word = tokens[stop]
    if tokens[at] == "half" and tokens[at - 1] in _BEFORE_A_TIME and numbers.SMALL.get(word):
        return None if tokens.is_noun(stop + 1) and tokens[stop + 1] != "pm" else (30, stop)
    if word not in _DIRECTIONS or not 0 < minutes < 60:
        return None
    if (word == "of" and tokens[at] != "quarter") or (tokens[at] == "half" and word != "past"):
        return None
    hour = numbers.below_hundred(tokens, stop + 1)
    marked = bool(hour and (tokens[hour[1]] == "o'clock" or _period_after(tokens, hour[1])[0]))
    if not hour:
        return (minutes * _DIRECTIONS[word], stop + 1) if not plain or word == "past" else None
    if hour[0] > 12 or tokens[hour[1]] == ":" or (tokens.is_noun(hour[1]) and not marked):
        return None
    if plain and word != "past":  # "from ten to eleven" and "9 to 5" are ranges
        in_words = tokens[at] in ("five", "ten", "twenty") and minutes % 5 == 0
        cued = marked or tokens[at - 1] == "at" or minutes > 12
        if not ((in_words and cued) or (minutes > 12 and marked)) or tokens[at - 1] == "from":
            return None
    return minutes * _DIRECTIONS[word], stop + 1


def _clock(tokens: Tokens, at: int) -> tuple[int, int, int, bool] | None:
    """Hour, minute, the index after them, and whether the form can only be a time."""
    word = tokens[at]
    if numbers.is_numeral(word) and 3 <= len(word) <= 5:  # "730 pm", "7.30 pm"
        packed = word[:-3] + word[-2:] if word[-3] == "." else word
        if not numbers.is_digits(packed) or len(packed) < 3:
            return None
        if tokens[at + 1] == "hours" and len(packed) == 4 and tokens[at - 1] == "at":
            return int(packed[:2]), int(packed[2:]), at + 2, True
        return int(packed[:-2]), int(packed[-2:]), at + 1, False
    leading_oh = word in numbers.OH and numbers.two_digits(tokens, at)
    found = leading_oh or numbers.below_hundred(tokens, at)
    if not found:
        return None
    hour, stop = found
    if tokens[stop] in (":", "-") and tokens.glued(stop) and tokens.glued(stop + 1):
        minute = numbers.two_digits(tokens, stop + 1)
        if minute and tokens[stop] == ":":
            seconds = tokens[stop + 2] == ":" and tokens.glued(stop + 3)
            seconds = seconds and numbers.is_digits(tokens[stop + 3])
            return hour, minute[0], stop + 2 + 2 * seconds, True
        if minute and minute[0] > 12:  # "7-30 pm", where "7-11 pm" is a range
            return hour, minute[0], minute[1], False
    if tokens[stop] == "." and tokens.glued(stop + 1) and tokens[stop + 1].isalpha():
        stop += numbers.two_digits(tokens, stop + 1) is not None  # "seven.thirty"
    if tokens.says(stop, "hundred hours") and (leading_oh or hour > 9):
        return hour, 0, stop + 2, True
    if minute := numbers.two_digits(tokens, stop):
        hours = tokens[minute[1]] == "hours" and bool(leading_oh or hour > 12)
        return hour, minute[0], minute[1] + hours, hours
    return hour, 0, stop, False


def _period_after(tokens: Tokens, at: int) -> tuple[str, int]:
    word = tokens[at]
    if word in ("am", "pm") or (word in NAMED_HOURS and tokens[at - 1] in ("12", "twelve")):
        return word, at + 1
    if word in ("a", "p") and tokens[at + 1] == "m":
        return word + "m", at + 2
    if word in ("in", "at") and tokens[stop := tokens.skip(at + 1, "the")] in PERIODS:
        return tokens[stop], stop + 1
    if tokens[at - 1] == "o'clock" or ":" in tokens.before(at, 2) or "at" in tokens.before(at, 4):
        # These also name the day, so they are left for the reader of dates.
        if word in PERIODS:
            return word, at
        if (word in ("this", "tomorrow") or word.endswith("day")) and tokens[at + 1] in PERIODS:
            return tokens[at + 1], at
    return "", at


def _period_before(tokens: Tokens, at: int) -> str:
    """The period in "evening 6:30" or "tomorrow morning at nine"."""
    cued = tokens[at - 1] in ("at", "around", "by")
    at -= 1 + cued + (cued and tokens[at - 2] == ",")
    greeting_or_rate = tokens[at - 1] in ("good", "per", "a", "each")
    hour = numbers.below_hundred(tokens, at + 1)
    if greeting_or_rate or (hour and hour[0] > 12) or tokens[at] not in PERIODS:
        return ""
    return tokens[at]
