"""The ways to say an expected value, and the near misses (foils) that it has to beat."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import cache, lru_cache
from pathlib import Path

from rapidfuzz import fuzz, process

from vamos.grading.audio_evidence import Expected
from vamos.models.pronunciation import respelled
from vamos.spoken import numbers, to_words, verbalize
from vamos.spoken.dates import MONTH_NAMES
from vamos.spoken.writing import cardinal_words, clock_words

Words = tuple[str, ...]

_DIGITS = numbers.SMALL_WORDS[:10]
_MARKS = ("dot", "underscore", "dash")
_PROVIDERS = ("gmail", "yahoo", "outlook", "hotmail", "icloud", "example", "comcast")
_MERIDIEMS = {"ay-em": "a.m", "pee-em": "p.m"}
_CLASSES = (
    (*numbers.SMALL_WORDS, *numbers.TENS_WORDS, "hundred", "thousand", "million"),
    tuple(numbers.ordinal_word(word) for word in (*numbers.SMALL_WORDS[1:], "twenty", "thirty")),
    tuple(MONTH_NAMES),
    tuple(_MERIDIEMS),
    ("dollars", "cents"),
    _MARKS,
    _PROVIDERS,
    ("com", "org", "net", "edu", "gov"),
)
_CLASS_OF = {word: each for each in _CLASSES for word in each} | {"oh": _CLASSES[0]}
_NAMES_A_WORD = 10


def words_of(text: str) -> Words:
    """As they are said, in lower case."""
    said = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", verbalize(text))
    said = re.sub(r"(?<=\w\w)\.(?=\w\w)", " dot ", said).replace("@", " at ").lower()
    said = re.sub(r"\b([ap])\.? ?m\b", r"\1m", said)
    words = re.findall(r"[^\W\d_]+(?:'[a-z]+)?", said)
    return tuple({"am": "ay-em", "pm": "pee-em"}.get(word, word) for word in words)


@lru_cache(maxsize=8192)
def sound_of(words: Words) -> str:
    """The same for words that sound the same, wherever the gaps between them fall."""
    return re.sub(r"(.)\1+", r"\1", "".join(map(respelled, words)))


def written(words: Words, *, names: bool) -> str:
    """As Whisper writes words. With `names`, any that is no part of a figure gets a capital."""

    def write(word: str) -> str:
        is_name = names and word not in _CLASS_OF and word not in ("at", "and", "the", "of")
        return _MERIDIEMS.get(word) or (word.title() if is_name or word in MONTH_NAMES else word)

    return " ".join(map(write, words))


@lru_cache(maxsize=256)
def ways_to_say(expected: Expected) -> list[Words]:
    kind, value = expected.kind, expected.value
    if kind == "phrase":
        return [words_of(expected.text)]
    usual = to_words(kind, value)
    ways = [usual]
    if isinstance(value, date):
        month, day = usual.split(" ", 1)
        ways += [f"{month} the {day}", f"{day} of {month}", f"{month} {cardinal_words(value.day)}"]
    elif isinstance(value, time):
        ways += [] if value.minute else [usual.replace(" ", " o'clock ")]
    elif kind == "money":
        ways += [usual.replace(" and ", " ")]
        dollars, cents = divmod(int(value), 100)
        ways += [clock_words(dollars, cents)] if 0 < dollars < 100 and cents else []
    elif kind == "email":
        for pair in re.findall(r"(?<!\d)[1-9]\d(?!\d)", str(value)):
            ways.append(usual.replace(to_words("digits", pair), cardinal_words(int(pair))))
    ways += [way.replace("zero", "oh") for way in ways if kind in ("digits", "email")]
    ways += [re.sub(r"hundred (?!dollars|and)", "hundred and ", way) for way in ways]
    ways += [re.sub(r"^one (?=hundred|thousand)", "a ", way) for way in ways]
    return list(dict.fromkeys(map(words_of, ways)))


def other_figures(words: Words) -> Iterator[Words]:
    """Each number, month, mark or provider in turn changed, lost, added or swapped."""
    for at, word in enumerate(words):
        head, tail = words[:at], words[at + 1 :]
        if not (alike := _CLASS_OF.get(word)):
            if "at" in tail:  # "annlee" may have been "ann dot lee"
                cuts = range(2, len(word) - 1)
                yield from ((*head, word[:cut], "dot", word[cut:], *tail) for cut in cuts)
            continue
        same = "zero" if word == "oh" else word
        yield from ((*head, other, *tail) for other in alike if other != same)
        if word not in ("dollars", "cents", *_MERIDIEMS, *MONTH_NAMES) and "at" not in head:
            yield (*head, *tail)
        if tail and _CLASS_OF.get(tail[0]) is alike:
            yield (*head, tail[0], word, *tail[1:])
        if alike is _CLASSES[0]:
            yield from ((*head, word, digit, *tail) for digit in _DIGITS)
            yield from ((*head, digit, word, *tail) for digit in _DIGITS)
        elif alike is _CLASSES[1]:
            yield from ((*head, tens, word, *tail) for tens in ("twenty", "thirty"))


def other_names(words: Words, heard: Words, vocabulary: Sequence[str]) -> Iterator[Words]:
    """Each name in turn replaced by one like it or like a `heard` word, or with an S changed."""
    sounds = _names() | {word: respelled(word) for word in words_of(", ".join(vocabulary))}

    def like(word: str, most: int) -> list[str]:
        found = process.extract(respelled(word), sounds, scorer=fuzz.ratio, limit=most)
        return [name for _, _, name in found]

    like_heard = [name for word in heard if word not in words for name in like(word, 2)]
    for at, word in enumerate(words):
        if word in _CLASS_OF or len(word) < 3:
            continue
        others = like(word, _NAMES_A_WORD) + like_heard
        others.append(word[:-1] if word.endswith("s") else f"{word}s")
        for other in others:
            if respelled(other) != respelled(word):
                yield (*words[:at], other, *words[at + 1 :])


def is_part_of_an_address(word: str) -> bool:
    return word in _MARKS or word in _names()


@cache
def _names() -> dict[str, str]:
    """Common first names and surnames in the United States, with their sounds."""
    names = Path(__file__).with_name("names.txt").read_text("utf-8").split()
    return {name: respelled(name) for name in names}
