"""Amounts that name their currency: "$214.07", "fifty bucks", "a buck fifty"."""

from decimal import ROUND_HALF_UP, Decimal

from vamos.spoken import numbers
from vamos.spoken.figure import Match, Reading
from vamos.spoken.tokens import Tokens, wordset

DOLLARS = wordset("dollar dollars buck bucks usd")
CENTS = wordset("cent cents ¢ penny pennies")
_VALUE_OF = wordset("is was it's that's owe of at :")
_CHANGE = wordset("difference change changed adjustment credit discount refund")
_QUALIFIERS = ("united states", "us", "u s", "u . s .", "american")


def to_cents(dollars: Decimal) -> int:
    return int((dollars * 100).to_integral_value(ROUND_HALF_UP))


def read_money(tokens: Tokens, at: int) -> Match | None:
    if tokens.says(at - 1, "owe nothing") or (
        tokens.says(at - 1, "owe anything") and tokens[at - 2] in ("don't", "not")
    ):
        return None if tokens[at + 1] in ("else", "more") else Match(at + 1, [("money", 0)])
    found = _with_symbol(tokens, at) or _with_unit(tokens, at)
    if not found:
        return None
    dollars, stop = found
    readings: list[Reading] = [
        ("money", sign * to_cents(dollars)) for sign in _signs(tokens, at, stop)
    ]
    if tokens[stop - 1] in CENTS and to_cents(dollars) != dollars * 100:
        readings.append(("number", float(dollars * 100)))  # a rate: "17.5 cents a kWh"
    return Match(stop, readings)


def _signs(tokens: Tokens, at: int, stop: int) -> tuple[int, ...]:
    """A change or a credit can be written with or without its sign; a balance cannot."""
    before = tokens.before(at, 8)
    if tokens[at - 1] in ("minus", "negative") or (tokens[at - 1] == "-" and tokens.glued(at)):
        return (-1,) if tokens[at - 2] in _VALUE_OF and _CHANGE.isdisjoint(before) else (1, -1)
    owed_back = before[:2] in (["of", "credit"], ["you", "owe"]) and tokens[at - 2] != "you"
    return (1, -1) if owed_back or tokens[tokens.skip(stop, "in")] == "credit" else (1,)


def _with_symbol(tokens: Tokens, at: int) -> tuple[Decimal, int] | None:
    found = numbers.quantity(tokens, at + 1) if tokens[at] in ("$", "usd") else None
    if not found:
        return None
    dollars, stop = found
    if tokens[stop] == "m" and tokens.glued(stop):
        return dollars * 10**6, stop + 1
    if tokens[stop] in CENTS and dollars % 1:  # recognisers write "$214.07 cents"
        return dollars, stop + 1
    return _plus_cents(tokens, dollars, _after_unit(tokens, stop) or stop)


def _with_unit(tokens: Tokens, at: int) -> tuple[Decimal, int] | None:
    found = numbers.quantity(tokens, at)
    if not found and tokens[at] in ("a", "no"):
        if tokens[at + 2] in ("amount", "figure", "value", "sign", "limit"):
            return None
        found = Decimal(tokens[at] == "a"), at + 1
    if not found:
        return None
    amount, stop = found
    if tokens[stop] in CENTS:
        return amount / 100, stop + 1
    if tokens[stop] == "grand" and not tokens.is_noun(stop + 1) and tokens[stop + 1] != "total":
        return amount * 1000, stop + 1
    if tokens[stop] == "$" and tokens.glued(stop) and not tokens.glued(stop + 1):
        return amount, stop + 1
    if tokens[at] in numbers.NUMBER_WORDS and 0 < amount < 20:  # "one fifty five dollars"
        rest = numbers.two_digits(tokens, stop)
        if rest and tokens[stop] in numbers.NUMBER_WORDS | numbers.OH:
            amount, stop = amount * 100 + rest[0], rest[1]
    after = _after_unit(tokens, stop)
    if after:
        return _plus_cents(tokens, amount, after)
    total, after = _plus_cents(tokens, amount, stop)  # "two hundred fourteen and seven cents"
    return (total, after) if tokens[stop] == "and" and tokens[after - 1] in CENTS else None


def _after_unit(tokens: Tokens, at: int) -> int | None:
    if tokens[at] == "-" and tokens.glued(at):  # "a 25-dollar fee"
        at += 1
    if tokens[at].startswith(("u", "am")):
        at += next((len(words.split()) for words in _QUALIFIERS if tokens.says(at, words)), 0)
    return at + 1 if tokens[at] in DOLLARS else None


def _plus_cents(tokens: Tokens, dollars: Decimal, stop: int) -> tuple[Decimal, int]:
    """Add the cents that follow whole dollars, whether or not the word "cents" does."""
    if dollars % 1:
        return dollars, stop
    start = tokens.skip(stop, ",", ".", "and")
    if tokens[start] == "no" and tokens[start + 1] in CENTS:
        return dollars, start + 2
    cents = numbers.two_digits(tokens, start) or numbers.below_hundred(tokens, start)
    if not cents:
        return dollars, stop
    total, after = dollars + Decimal(cents[0]) / 100, cents[1]
    if tokens[after] in CENTS and (tokens[stop] != "." or tokens[start - 1] == "and"):
        return total, after + 1
    bare = (
        tokens[stop - 1] in DOLLARS
        and tokens[stop] not in (",", ".")
        and numbers.two_digits(tokens, start)
        and not tokens.is_noun(after)
        and not (tokens.glued(after) and tokens.glued(after + 1) and tokens[after] in ":/-")
    )
    return (total, after) if bare else (dollars, stop)
