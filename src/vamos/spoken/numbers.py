"""Cardinals, decimals, ordinals and years, read from words or numerals."""

from decimal import Decimal

from vamos.spoken.tokens import Tokens, wordset

SMALL_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
TENS_WORDS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SMALL = {word: value for value, word in enumerate(SMALL_WORDS)}
TENS = {word: 20 + 10 * n for n, word in enumerate(TENS_WORDS)} | {"fourty": 40}
SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
OH = wordset("oh o zero nought")
DIGITS = {word: str(SMALL[word]) for word in SMALL_WORDS[:10]} | dict.fromkeys(OH, "0")
NUMBER_WORDS = frozenset({*SMALL, *TENS, *SCALES, "hundred"})
LONGEST_NUMERAL = 24  # characters; anything longer is a string of digits, not a quantity

_IRREGULAR = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth",
}  # fmt: skip


def ordinal_word(cardinal_word: str) -> str:
    if cardinal_word.endswith("y"):
        return cardinal_word[:-1] + "ieth"
    return _IRREGULAR.get(cardinal_word, cardinal_word + "th")


ORDINALS = {ordinal_word(word): value for word, value in (SMALL | TENS).items() if value}
ORDINALS |= {"twentyth": 20, "thirtyth": 30}  # as recognisers spell them


def is_digits(word: str) -> bool:
    return word.isascii() and word.isdigit()


def is_numeral(word: str) -> bool:
    """Whether the token is like 7, 1,214 or 214.07."""
    return is_digits(word[-1:])


def is_number(word: str) -> bool:
    return word in NUMBER_WORDS or is_numeral(word)


def below_hundred(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """A value from 0 to 99 and the index after it, as every reader here returns them."""
    word = tokens[at]
    if word in TENS:
        unit = SMALL.get(tokens[at + 1], 0)
        return (TENS[word] + unit, at + 2) if 0 < unit < 10 else (TENS[word], at + 1)
    if word in SMALL:
        return SMALL[word], at + 1
    return (int(word), at + 1) if len(word) <= 2 and is_digits(word) else None


def two_digits(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """The second half of a time, price or year: "oh seven", "fifty" or "07", but not "seven"."""
    if tokens[at] in OH and tokens[at + 1] in DIGITS:
        return int(DIGITS[tokens[at + 1]]), at + 2
    found = below_hundred(tokens, at)
    return found if found and (found[0] >= 10 or tokens[at][0] == "0" != tokens[at]) else None


def _hundreds(tokens: Tokens, at: int) -> tuple[int, int] | None:
    if tokens[at] == "a" and (tokens[at + 1] == "hundred" or tokens[at + 1] in SCALES):
        value, stop = 1, at + 1
    elif tokens[at] == "hundred":
        value, stop = 1, at
    elif found := below_hundred(tokens, at):
        value, stop = found
    else:
        return None
    if tokens[stop] != "hundred" or not value:
        return value, stop
    rest = below_hundred(tokens, tokens.skip(stop + 1, ",", "and"))
    if rest and tokens[stop + 1] == "," and tokens[rest[1]] != "dollars":
        rest = None
    if rest and rest[0] and tokens[rest[1]] not in ("hundred", "cents"):
        return value * 100 + rest[0], rest[1]
    return value * 100, stop + 1


def cardinal(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """A whole number such as "a hundred and five" or "twelve thousand, two hundred"."""
    found = _hundreds(tokens, at)
    total, ceiling, stop = 0, 10**15, at
    while found:
        value, after = found
        scale = SCALES.get(tokens[after], 1)
        if total and (not 0 < value * scale < ceiling or tokens[after] == "cents"):
            break
        total, ceiling, stop = total + value * scale, scale, after + (scale > 1)
        if scale == 1:
            break
        found = _hundreds(tokens, tokens.skip(stop, ",", "and"))
    return (total, stop) if stop > at else None


def _fraction(tokens: Tokens, at: int) -> tuple[str, int]:
    """The digits after "point"."""
    digits = ""
    while len(digits) < 12:
        if tokens[at] in DIGITS:
            digits, at = digits + DIGITS[tokens[at]], at + 1
        elif not digits and is_digits(tokens[at]):
            return tokens[at][:12], at + 1
        elif not digits and (pair := below_hundred(tokens, at)):
            return str(pair[0]), pair[1]
        else:
            break
    return digits, at


def quantity(tokens: Tokens, at: int) -> tuple[Decimal, int] | None:
    """Any amount: "1,214.07", "two point five million", "1.2k", "two and a half"."""
    word = tokens[at]
    if is_numeral(word):
        if len(word) > LONGEST_NUMERAL:
            return None
        whole = cardinal(tokens, at) or (word.replace(",", ""), at + 1)
        value, stop = Decimal(whole[0]), whole[1]
    elif found := cardinal(tokens, at):
        value, stop = Decimal(found[0]), found[1]
    elif word == "point" and tokens[at - 1] not in ("this", "that", "the", "a", "which"):
        value, stop = Decimal(0), at
    else:
        return None
    if tokens[stop] == "point":
        digits, after = _fraction(tokens, stop + 1)
        if digits:
            value, stop = value + Decimal("0." + digits), after
    elif tokens.says(stop, "and a half"):
        value, stop = value + Decimal("0.5"), stop + 3
    if stop == at:
        return None
    if tokens[stop] in SCALES and tokens[stop - 1] not in SCALES:
        return value * SCALES[tokens[stop]], stop + 1
    if tokens[stop] == "k" and is_numeral(word) and tokens.glued(stop):
        return value * 1000, stop + 1
    return value, stop


def ordinal(tokens: Tokens, at: int) -> tuple[int, int] | None:
    word = tokens[at]
    if word in ORDINALS:
        return ORDINALS[word], at + 1
    if word in TENS and ORDINALS.get(tokens[at + 1], 10) < 10:
        return TENS[word] + ORDINALS[tokens[at + 1]], at + 2
    if len(word) <= 6 and is_digits(word[:-2]) and word[-2:] in ("st", "nd", "rd", "th"):
        return int(word[:-2]), at + 1
    return None


def year(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """A year as in "2026", "twenty twenty-six", "nineteen oh five" or "two thousand and three"."""
    if len(tokens[at]) == 4 and is_digits(tokens[at]):
        found: tuple[int, int] | None = int(tokens[at]), at + 1
    elif tokens[at] in (*SMALL_WORDS[15:], "twenty") and (rest := two_digits(tokens, at + 1)):
        found = (SMALL | TENS)[tokens[at]] * 100 + rest[0], rest[1]
    elif tokens.says(at, "two thousand ,"):
        found = 2000, at + 2
    else:
        found = cardinal(tokens, at)
    return found if found and 1500 <= found[0] <= 2199 else None
