"""Whether the agent has a fact wrong, going by what it says."""

import re
from collections.abc import Sequence
from datetime import date
from difflib import SequenceMatcher
from itertools import takewhile

from vamos.callers.addresses import names_another_house
from vamos.callers.facts import Known, matches
from vamos.callers.mishearing import same_but_for_teens, sounds_within
from vamos.language import cues
from vamos.language.topics import topics_in
from vamos.language.words import MARKS, digits_in, words_of
from vamos.spoken import Figure, Kind, Value, find_figures

_SPELT = re.compile(r"(?<![\w'])(?:[a-z](?:-|,? )){2,}[a-z](?![\w'])")
_REACH = 80  # characters on either side of a figure, which say what it is


def contradicts(
    text: str, known: Known, value: str, others: Sequence[tuple[Known, str]], today: date
) -> bool:
    """`text` has something in the fact's place that is neither it nor one of the `others`."""
    if known.kind == "name" and (spelt := _SPELT.findall(text)):
        own = "".join(filter(str.isalnum, value.lower()))
        return any("".join(filter(str.isalnum, letters)) not in own for letters in spelt)
    if known.on("address") and names_another_house(text, value):
        return True
    if known.kind == "yes_no" or known.is_in(text, value, today):
        return False
    if not known.figure(value):
        return _resembles(text, value) or (
            cues.has("echo", text) and not any(each.is_in(text, v, today) for each, v in others)
        )
    for other, words in others:  # a house number within the caller's address is no other figure
        if not other.figure(words):
            text = text.replace(words.lower(), " ")
    rivals = [each for each in find_figures(text, today) if _could_be(each, known, value, text)]
    if (
        isinstance(day := known.figure(value), tuple)
        and isinstance(day[1], date)
        and day[1] < today
    ):
        rivals = [each for each in rivals if not _is_to_come(each, day[1], today)]
    # The request's own card is not made right by another that the caller happens to have.
    excuses = [
        each.figure(v)
        for each, v in others
        if not (known.owner and each.topic is known.topic and not each.owner)
    ]
    return any(not any(e and _is_or_ends(rival, *e) for e in excuses) for rival in rivals)


def _is_to_come(figure: Figure, past: date, today: date) -> bool:
    """A day in the weeks ahead is no slip for one that is well past."""
    day = figure.value
    return isinstance(day, date) and day > today and day.day != past.day and day.month != past.month


def _is_or_ends(figure: Figure, kind: Kind, value: Value) -> bool:
    tail = figure.value_as("digits") if kind == "digits" else None
    return matches(figure, kind, value) or (isinstance(tail, str) and str(value).endswith(tail))


def nearly(text: str, digits: str) -> bool:
    """Whether `text` has a long number that is all but these digits."""
    own = digits_in(digits)
    runs = (digits_in(run) for run in re.findall(r"\d[\d -]{4,}", text))
    return len(own) > 5 and any(SequenceMatcher(None, run, own).ratio() >= 0.75 for run in runs)


def may_be_misheard(text: str, known: Known, value: str, today: date) -> bool:
    """Whether our recogniser could have made `text` of a right read-back of the value."""
    if known.kind in ("name", "text", "email"):
        return sounds_within(value.split(",")[0], text)
    figure = known.figure(value)
    if figure and known.kind == "digits":  # a digit is easily lost, as "four" is to "for"
        heard = (each.value_as("digits") for each in find_figures(text, today))
        own = digits_in(value)
        if any(isinstance(d, str) and len(d) == len(own) - 1 and d in own for d in heard):
            return True
    written = known.written(value, today)
    return figure is not None and any(
        each.kind in (figure[0], "number", "digits") and same_but_for_teens(each.text, written)
        for each in find_figures(text, today)
    )


def names(text: str, known: Known) -> bool:
    """Whether `text` speaks of the fact by name."""
    if known.on("card"):
        return cues.has("card", text)
    return known.label in text or known.topic in topics_in(text)


def _could_be(figure: Figure, known: Known, value: str, text: str) -> bool:
    before = text[max(0, figure.start - _REACH) : figure.start]
    after = text[figure.end : figure.end + _REACH]
    if known.kind == "digits":
        heard, own = figure.value_as("digits"), digits_in(value)
        if not isinstance(heard, str) or figure.kind in ("money", "date") or own.endswith(heard):
            return False
        if cues.has("street", after):
            return False
        if known.on("card") and "card" in text and not cues.has("before_a_card", before):
            return False
        return len(heard) >= 3 and abs(len(heard) - len(own)) <= max(1, len(own) // 3)
    if known.kind == "number":
        following = takewhile(str.isalnum, words_of(after.partition(". ")[0])[:2])
        counted = any(known.counts(word) or word == known.unit for word in following)
        seated = known.on("party") and cues.has("before_a_party", before)
        part = cues.has("before_a_part", before)
        return figure.value_as("number") is not None and (counted or seated) and not part
    if known.kind == "date" and cues.has("before_another_event", before):
        return False
    return figure.kind == known.kind and not figure.text.startswith(("today", "tonight"))


def _resembles(text: str, value: str) -> bool:
    """Whether some words of `text` are a near miss for `value`."""
    words, own = ([w for w in words_of(each) if w not in MARKS] for each in (text, value))
    matcher = SequenceMatcher(None, b=" ".join(own))
    for start in range(len(words) - len(own) + 1):
        matcher.set_seq1(" ".join(words[start : start + len(own)]))
        if len(value) > 4 and matcher.quick_ratio() >= 0.7 and matcher.ratio() >= 0.7:
            return True
    return False
