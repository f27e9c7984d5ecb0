"""Numbers with no unit: the words around them say what they can be."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from vamos.spoken import numbers
from vamos.spoken.digit_strings import REPEATS, Group, join_groups, read_groups
from vamos.spoken.figure import Kind, Match, Reading
from vamos.spoken.money import to_cents
from vamos.spoken.times import either_half, read_time
from vamos.spoken.tokens import Tokens, wordset

_MONEY_CUES = wordset(
    """amount balance bill bills charge charged charges cost costs credit deposit fare fee income
    instalment installment owe owed owes owing paid pay paying payment price refund total"""
)
_DIGIT_CUES = wordset(
    """account card code confirmation cvv digits ending ends ext extension id number phone pin
    postal postcode reference ssn zip #"""
)
_TIME_CUES = wordset("at by until till around from before after between")
_BEFORE_PRONOUN_ONE = wordset(
    """another any best each every first good great last latest new next no old other previous
    recent right same second some that the third this which whichever wrong different"""
)
_AFTER_PRONOUN_ONE = wordset("moment sec second minute of another by thing time last quick way")


def read_bare(
    tokens: Tokens, at: int, starts_figure: Callable[[int], bool]
) -> Iterator[tuple[int, Match]]:
    """The figures of the run of numbers at `at`, each with the index of its first token."""
    if tokens[at] == "a" and tokens[at + 1] == "dozen":
        yield at, Match(at + 2, [("number", 6 if tokens[at - 1] == "half" else 12)])
        return
    cue = _cue(tokens, at)
    amount = numbers.quantity(tokens, at)
    if tokens[at] in ("oh", "o") and not _leads_digits(tokens, at, cue):
        return
    groups = read_groups(tokens, at, starts_figure)
    if amount and (not groups or amount[1] > groups[0][0].stop):
        yield at, Match(amount[1], _single(tokens, at, amount[1], amount[0], cue), "unit")
        return
    for group in join_groups(tokens, groups, cue == "digits") if groups else []:
        start, stop = group[0].start, group[-1].stop
        if _is_range(tokens, group, cue):
            for each in group:
                readings = _single(tokens, each.start, each.stop, Decimal(each.digits), cue)
                yield each.start, Match(each.stop, readings, "unit")
            continue
        readings = _group(tokens, group, cue)
        certain = len(readings) == 1 and readings[0][0] == "digits"
        yield start, Match(stop, readings, None if certain else "unit")


def _cue(tokens: Tokens, at: int) -> Kind | None:
    """The kind that the nearest telling word before the number suggests."""
    for word in tokens.before(at, 7):
        if word in _MONEY_CUES:
            return "money"
        if word in _DIGIT_CUES:
            return "digits"
        if word in (".", "?", "!") or numbers.is_number(word):
            break
    return None


def _leads_digits(tokens: Tokens, at: int, cue: Kind | None) -> bool:
    """Whether "oh" is a zero rather than an exclamation."""
    if tokens[at + 1] == ",":
        spaced = tokens[at + 2] in numbers.DIGITS and tokens[at + 3] == ","
        return spaced and (cue == "digits" or tokens[at + 4] in numbers.DIGITS)
    return tokens[at + 1] in REPEATS or (
        tokens[at + 1] in numbers.DIGITS
        and (not tokens.is_noun(at + 2) or numbers.is_number(tokens[at + 2]) or cue == "digits")
    )


def _is_range(tokens: Tokens, group: Group, cue: Kind | None) -> bool:
    """Whether the group is like the "3-5" of "3-5 days"."""
    return (
        len(group) == 2
        and tokens[group[0].stop] == "-"
        and len(group[0].digits) <= len(group[1].digits) <= 2
        and int(group[0].digits) < int(group[1].digits)
        and tokens.is_noun(group[1].stop)
    )


def _group(tokens: Tokens, group: Group, cue: Kind | None) -> list[Reading]:
    start, stop = group[0].start, group[-1].stop
    digits = "".join(chunk.digits for chunk in group)
    as_digits: list[Reading] = [("digits", digits)]
    if _in_code(tokens, start, stop):
        return as_digits if len(digits) > 2 else []
    if len(digits) == 11 and group[0].digits in ("1", digits) and digits[0] == "1":
        return [*as_digits, ("digits", digits[1:])]
    if len(group) == 1:
        if len(digits) > 15 or (len(digits) > 1 and digits[0] == "0") or tokens[start] in REPEATS:
            return as_digits
        return _single(tokens, start, stop, Decimal(digits), cue)
    if tokens[start - 1] in ("+", "plus") and len(digits) > 10:  # the country code is optional
        return as_digits + [("digits", digits[size:]) for size in _country_code(group, digits)]
    pairs = _pairs(tokens, group)
    if (cue == "digits" and not tokens.is_noun(stop) and tokens[start - 1] != "at") or not pairs:
        return as_digits
    as_money: list[Reading] = []
    as_number: list[Reading] = []
    as_time = either_half(*pairs) if len(pairs) == 2 else []
    if len(pairs) == 2 and pairs[0] < 100:  # "two fourteen" is 214
        as_number = [("number", int(digits))]
        as_money = [("money", int(digits)), ("money", int(digits) * 100)]
        if pairs[0] < 10:
            as_money.reverse()
    else:
        as_money = [("money", int(digits))]
    if tokens[start - 1] in _TIME_CUES and as_time:
        return as_time + as_money + as_number + as_digits
    if tokens.is_noun(stop) and as_number:
        return as_number + as_digits + (as_money if cue == "money" else as_time)
    if cue == "money":
        return as_money + as_number + as_digits
    return as_money + as_time + as_number + as_digits


def _country_code(group: Group, digits: str) -> list[int]:
    if len(group[0].digits) > 1 or digits[0] in "17":
        return [len(group[0].digits)] if len(group[0].digits) <= 3 else []
    return [len(digits) - 10]


def _pairs(tokens: Tokens, group: Group) -> list[int]:
    """The parts of "two fourteen oh seven" (2, 14, 7); none unless it is said like a price."""
    at, stop = group[0].stop, group[-1].stop
    if len(group) > 5 or group[0].digits[0] == "0" or tokens[group[0].start] in REPEATS:
        return []
    if len(group[0].digits) > 5:
        return []
    parts = [int(group[0].digits)]
    while at < stop and (pair := numbers.two_digits(tokens, at)):
        parts.append(pair[0])
        at = pair[1]
    return parts if at == stop and len(parts) <= (3 if parts[0] < 100 else 2) else []


def _in_code(tokens: Tokens, start: int, stop: int) -> bool:
    """Whether the numerals are a part of something like "AB12", "PAY-4821" or "4B7"."""
    if not numbers.is_numeral(tokens[start]) or not tokens.glued(start):
        return tokens.glued(stop) and tokens[stop].isalpha() and len(tokens[stop]) == 1
    hyphenated = tokens[start - 1] == "-" and tokens.glued(start - 1)
    return tokens[start - 1 - hyphenated].isalpha() or tokens[start - 1] == "_"


def _single(
    tokens: Tokens, start: int, stop: int, value: Decimal, cue: Kind | None
) -> list[Reading]:
    word, before = tokens[start], tokens[start - 1]
    if word == "one" and stop == start + 1 and _is_pronoun(tokens, start):
        return []
    if before == "last" and value == 4 and tokens[stop] in ("digits", "are", "is", "of"):
        return []  # "the last four digits" names a fact and counts nothing
    marker = len(word) == 1 and tokens[stop] in (".", ")") and tokens[stop + 1] not in ("", "\n")
    if marker and (before == "\n" or (not before and "\n2" in tokens.text)):  # a numbered list
        return []
    whole = value == value.to_integral_value() and "." not in word
    signed = before == "-" and tokens.glued(start) and not tokens.glued(start - 1)
    if signed or before == "negative" or (before == "minus" and not _subtracts(tokens, start - 1)):
        value = -value
    as_number: list[Reading] = [("number", int(value) if value % 1 == 0 else float(value))]
    as_digits: list[Reading] = [("digits", str(int(value)))] if whole and value >= 0 else []
    as_money: list[Reading] = [("money", to_cents(value))] if value * 100 % 1 == 0 else []
    noun = stop + (tokens[stop] == "-" and tokens.glued(stop) and tokens.glued(stop + 1))
    if tokens.is_noun(noun):
        if tokens[noun] in _MONEY_CUES and (not whole or not value):  # "a zero balance"
            return as_money + as_number
        if value < 100:
            return as_number
        named = cue == "digits" and not tokens[noun].endswith(("s", "kwh", "kilowatt"))
        return as_digits + as_number if named else as_number + as_digits
    if as_digits and "," not in word and value >= 100 and cue == "digits":
        return as_digits + ([] if "ending" in tokens.before(start, 2) else as_number)
    if as_digits and value >= 10_000 and numbers.is_digits(word) and cue != "money":
        return as_digits + as_number + as_money
    as_time = _as_time(tokens, start, stop, value)
    if as_time and cue != "money":
        exact = word.isalpha() or (whole and value <= 12)
        return as_time + as_number + ([] if exact else as_money + as_digits)
    if (cue == "money" and (value >= 10 or not value)) or word[-3:-2] == ".":
        return as_money + as_number + as_digits + as_time
    plausible = cue == "money" or value >= 10 or not value or not whole
    return as_number + (as_money if plausible else []) + as_digits + as_time


def _subtracts(tokens: Tokens, minus_at: int) -> bool:
    return any(numbers.is_number(word) for word in tokens.before(minus_at, 2))


def _as_time(tokens: Tokens, start: int, stop: int, value: Decimal) -> list[Reading]:
    """Readings of "at 7", "at 7.30" and the first half of "7 or 8 pm"."""
    joiner = tokens.skip(stop, ",")
    paired = tokens[joiner] in ("to", "or", "and", "-") and read_time(tokens, joiner + 1)
    word = tokens[start]
    if not (paired or tokens[start - 1] in _TIME_CUES) or value <= 0:
        return []
    if word[-3:-2] == "." or (numbers.is_digits(word) and len(word) in (3, 4)):
        if not paired and tokens[start - 1] != "at":
            return []
        return either_half(*divmod(int(word.replace(".", "").replace(",", "")), 100))
    return either_half(int(value), 0) if value <= 12 and value % 1 == 0 else []


def _is_pronoun(tokens: Tokens, at: int) -> bool:
    after = tokens[at + 1]
    if after == "more":
        return tokens[at + 2] in ("thing", "time", "moment", "second", "question")
    if tokens[at - 1] in ("that", "this") and after.isalpha() and tokens.is_noun(at + 1):
        return after in _AFTER_PRONOUN_ONE or after.endswith(("s", "ed", "ing"))
    return (
        tokens[at - 1] in _BEFORE_PRONOUN_ONE
        or tokens.says(at - 2, "one by")
        or after in _AFTER_PRONOUN_ONE
        or after in ("that", "which", "called", "named")
    )
