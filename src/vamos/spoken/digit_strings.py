"""Runs of numbers with no unit: where a string of digits starts and stops."""

from collections.abc import Callable
from typing import NamedTuple

from vamos.spoken import numbers
from vamos.spoken.tokens import Tokens, wordset

REPEATS = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4}
_PAUSES = wordset(", . uh um er erm …")
_ENDING = wordset("end ends ending")
_AFTER_A_LONE_ONE = wordset("moment second sec minute more of way")
_DASHES = wordset("dash hyphen dot")


class Chunk(NamedTuple):
    """One number of a run, such as "forty-eight", "double oh" or "4821"."""

    digits: str
    start: int
    stop: int


Group = list[Chunk]


def chunk_at(tokens: Tokens, at: int) -> Chunk | None:
    word = tokens[at]
    if word in REPEATS:
        digit = numbers.DIGITS.get(tokens[at + 1], tokens[at + 1])
        valid = len(digit) == 1 and numbers.is_digits(digit)
        return Chunk(digit * REPEATS[word], at, at + 2) if valid else None
    if word in numbers.OH:
        return Chunk("0", at, at + 1)
    if numbers.is_digits(word) and tokens[at + 1] not in ("hundred", *numbers.SCALES):
        return Chunk(word, at, at + 1)
    if (
        word in numbers.DIGITS
        and tokens[at + 1] == "hundred"
        and all(tokens[at + step] in numbers.DIGITS for step in (2, 3, 4))
    ):
        return Chunk(f"{numbers.DIGITS[word]}00", at, at + 2)  # 800 555, not 805 55
    found = numbers.cardinal(tokens, at)
    return Chunk(str(found[0]), at, found[1]) if found else None


def read_groups(tokens: Tokens, at: int, starts_figure: Callable[[int], bool]) -> list[Group]:
    """The numbers from `at` on, split at pauses, up to anything that is a figure of its own."""
    chunk = chunk_at(tokens, at)
    groups: list[Group] = []
    paused = True
    while chunk:
        if paused:
            groups.append([])
        groups[-1].append(chunk)
        start, paused = _after_separator(tokens, chunk.stop)
        chunk = chunk_at(tokens, start)
        if chunk and (
            starts_figure(start)
            or numbers.ordinal(tokens, start)
            or tokens[chunk.stop] == "point"
            or _breaks(tokens, groups[-1], chunk)
        ):
            break
    return groups


def _after_separator(tokens: Tokens, at: int) -> tuple[int, bool]:
    """Where the next number would start, and whether a pause comes before it."""
    word = tokens[at]
    if word in ("-", ")") or (word == "." and tokens.glued(at + 1)):
        return tokens.skip(at + 1, "-", "("), False
    if word == "(" and tokens[at + 2] == ")" and numbers.is_digits(tokens[at + 3]):
        return at + 1, False
    stop = at
    while stop < at + 5 and (tokens[stop] in _PAUSES or tokens[stop].startswith("..")):
        stop += 1
    if tokens[stop] in _DASHES:
        return tokens.skip(stop + 1, ","), False
    return stop, stop > at


def _breaks(tokens: Tokens, group: Group, chunk: Chunk) -> bool:
    last = group[-1]
    between = tokens.words[last.stop : chunk.start]
    word, following = tokens[chunk.start], tokens[chunk.stop]
    if word in ("oh", "o") and between and following[:1].isalpha():
        return not chunk_at(tokens, chunk.stop) and following not in _DASHES  # ", oh and"
    if word == "one" and following in _AFTER_A_LONE_ONE:
        return True
    if "." in between and not tokens.glued(chunk.start):  # a full stop, or "Four. Eight. Two."
        continues = chunk_at(tokens, tokens.skip(chunk.stop, ".", ","))
        lone = len(group) == 1 and following in ("", ".")
        return len(last.digits) > 1 or len(chunk.digits) > 1 or not (continues or lone)
    typed = numbers.is_numeral(tokens[last.start]), numbers.is_numeral(word)
    counts = len(chunk.digits) <= 2 and (following.endswith("s") or following == "/")
    whole = len(group) > 2 and tokens[last.start - 1] == "-"
    if not between and all(typed) and len(last.digits) >= 4 and (counts or whole):
        return True  # "800-555-0199 24 hours a day"
    if not between and typed[0] != typed[1] and word not in numbers.OH:  # "two 50-minute slots"
        return len(group) == 1 and word not in REPEATS and tokens[last.start] not in numbers.OH
    return False


def join_groups(tokens: Tokens, groups: list[Group], named_as_digits: bool) -> list[Group]:
    """Join groups that make one string of digits, and leave apart those of a list."""
    tail: list[Group] = []
    last = groups[-1]
    noun = tokens[last[-1].stop]
    counts = tokens.is_noun(last[-1].stop) and (noun.endswith("s") or noun in ("%", "kwh"))
    if len(groups) > 1 and len(last) == 1 and counts:  # "19103, two bills are due"
        groups, tail = groups[:-1], [last]
    chunks = [chunk for group in groups for chunk in group]
    stop = chunks[-1].stop
    conjunction = tokens.skip(stop, ",")
    listed = tokens[conjunction] in ("and", "or") and (
        numbers.is_number(tokens[conjunction + 1]) or tokens[conjunction + 1] == "$"
    )
    one_by_one = all(len(each.digits) == 1 or tokens[each.start] in REPEATS for each in chunks)
    sizes = [sum(len(chunk.digits) for chunk in group) for group in groups]
    endings = set(sizes) == {4} and _ENDING.intersection(tokens.before(chunks[0].start, 3))
    if endings or (sum(size >= 5 for size in sizes) > 1 and max(sizes) >= 7):
        joined = False  # each is whole: two cards' last four digits, or two long numbers
    elif one_by_one:
        joined = not (listed and len(chunks) == len(groups) <= 3)
    elif listed or max(sizes) >= 7:
        joined = False
    else:
        joined = (
            named_as_digits
            or any(len(group) > 1 or group[0].digits[0] == "0" for group in groups)
            or (len(groups) > 2 and max(sizes) <= 2)
            or (max(sizes) >= 4 and all(each.stop == each.start + 1 for each in chunks))
        )
    return ([chunks] if joined else groups) + tail
