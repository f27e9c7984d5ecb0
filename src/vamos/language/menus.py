"""IVR menus: which keys a turn offers, what each is for, and which one suits a request."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from vamos.language.meaning import Meaning, load_meanings
from vamos.language.phrases import find_phrases
from vamos.language.rules import RuleReader
from vamos.language.text import normalise, sentences
from vamos.language.words import Words, stems, words_of
from vamos.spoken.tokens import wordset

_NAMES = "zero one two three four five six seven eight nine"
_KEYS = {word: str(key) for key, name in enumerate(_NAMES.split()) for word in (name, str(key))}
_KEYS |= {"star": "*", "asterisk": "*", "pound": "#", "hash": "#"}
_MISHEARD_KEYS = {"oh": "0", "o": "0", "won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
_PRESSING = wordset("press pressing presses dial dialing dialling punch")
_CHOOSING = wordset("hit push tap touch key enter type select choose keypad")
"""Verbs that have other uses, so that it takes two options to make a menu."""
_BEFORE_KEY = wordset("the a number digit key option button in on or say")
_KEY_IN = ("key", "in")
_AFTER_KEY = wordset("key button sign symbol")
_OPENERS = wordset("for to if")
_OPENINGS = {(word,) for word in _OPENERS}
_PREPOSITIONS = wordset("for to at of by until from after before than")
_PUNCTUATION = wordset(", ; :")
_FILLERS = _PUNCTUATION | wordset("or and then please just simply now you can may by is are say")
_OF_THE_PHONE = ("on your ... keypad", "on the keypad", "on your ... phone", "at any time")
_OF_ANY_KEY = ("keypad", "press a key", "press a number", "press the number")
"""With these, a menu may list its keys without verbs."""
_LONGEST_TURN = 4000

# A score is a likeness from 0 to 1, plus these for shared words and for the right department.
_PER_WORD, _OF_DEPARTMENT = 0.1, 0.5
_FITS, _CLEAR_LEAD = 0.35, 0.15
_SAME_DEPARTMENT, _AS_LIKELY = 0.4, 0.04
_OF_A_KIND = 0.8


class Option(NamedTuple):
    key: str
    label: str
    """What it is for. It is empty in "then press pound"."""


@dataclass(frozen=True)
class Menu:
    options: tuple[Option, ...] = ()
    before: str = ""
    """What was said before its first option."""
    after: str = ""
    """The sentences after its last."""


class _Mention(NamedTuple):
    """A key among a sentence's words, from its verb on."""

    start: int
    end: int
    key: str
    verb: str


@lru_cache(maxsize=1024)
def menu_in(text: str) -> Menu | None:
    """The options of a turn. Of a menu that plays twice, each is listed once."""
    text = normalise(text[-_LONGEST_TURN:].replace("#", " pound ").replace(" * ", " star "))
    if (_PRESSING | _CHOOSING).isdisjoint(words_of(text)):
        return None
    any_key = bool(find_phrases(_OF_ANY_KEY, words_of(text)))
    spans = sentences(text)
    said = [words_of(text[slice(*span)]) for span in spans]
    verbs = [{mention.verb for mention in _mentions(words)} for words in said]
    listing = [at for at, own in enumerate(verbs) if own]
    while listing and not any_key and verbs[listing[0]] == {""}:
        del listing[0]
    if not listing:
        return None
    first, last = listing[0], listing[-1]
    options = [option for at in listing for option in _options(said[at])]
    if not all(option.label for option in options):
        options = _across_sentences(said, first, last)
    options = list({option.key: option for option in options}.values())
    if len(options) < 2 and _PRESSING.isdisjoint(set().union(*verbs)):
        return None
    lead = said[first][: next(_mentions(said[first])).start]
    if _label(lead[_label_start(lead) :]) == options[0].label:
        lead = lead[: _label_start(lead)]
    before = f"{text[: spans[first].start]}{' '.join(lead)}".strip()
    return Menu(tuple(options), before, text[spans[last].end :].strip())


def _across_sentences(said: Sequence[Words], first: int, last: int) -> list[Option]:
    """For "Need a refill? Press 1.", and for the full stops that STT puts in the wrong places."""
    previous, following = said[first - 1] if first else (), (*said, ())[last + 1]
    words = tuple(word for each in said[first : last + 1] for word in (*each, ";"))
    if _label(words[: next(_mentions(words)).start]):
        return _options(words)
    trails = following[:1] in _OPENINGS or _label(words[[*_mentions(words)][-1].end :])
    if trails and previous[:1] not in _OPENINGS:
        return _options(words + (following if following[:1] in _OPENINGS else ()))
    return _options((*previous, ";", *words))


def _options(words: Words) -> list[Option]:
    mentions = list(_mentions(words))
    labels = _labels(words, mentions)
    return [Option(each.key, label) for each, label in zip(mentions, labels, strict=True)]


def _mentions(words: Words) -> Iterator[_Mention]:
    padded = (*words, "", "")
    for at, word in enumerate(words):
        start = at
        while start and words[start - 1] in _BEFORE_KEY and words[start - 1 : start + 1] != _KEY_IN:
            start -= 1
        lead, following = words[start - 1] if start else "", padded[at + 1]
        end = at + 1 + (following in _AFTER_KEY)
        closes = padded[end] in ("", "or", "and", "now", *_PUNCTUATION, *_OPENERS)
        if lead in _PRESSING | _CHOOSING:
            misheard = _MISHEARD_KEYS.get(word) if closes and lead in _PRESSING else None
            key = _KEYS.get(word, misheard)
            is_number = following == "of" or (following in _KEYS and padded[at + 2] in _KEYS)
            if key and not is_number and (closes or lead in _PRESSING):
                yield _Mention(start - 1, end, key, lead)
        elif word in _KEYS and closes:  # "press 1 for refills, 2 for billing"
            opens = lead in ("", "and", *_PUNCTUATION) or {"or", "option"} & {*words[start:at]}
            if opens or (lead not in _PREPOSITIONS and not _OPENERS.isdisjoint(words[:at])):
                yield _Mention(start, end, _KEYS[word], "")


def _labels(words: Words, mentions: Sequence[_Mention]) -> Iterator[str]:
    """A sentence puts its labels before its keys or after them. One may go the other way."""
    cuts = [0, *(at for mention in mentions for at in mention[:2]), len(words)]
    gaps = [words[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    labels = [_label(gap) for gap in gaps]
    before = _opening(gaps[0]) is not None or not labels[-1]
    labels[0] = _label(gaps[0][_label_start(gaps[0]) :]) if before else ""
    for at in range(len(mentions)):
        side = at if labels[at] and (before or not labels[at + 1]) else at + 1
        yield labels[side]
        labels[side] = ""


def _opening(lead: Words) -> int | None:
    """Where a clause among the words before a first key begins with "for", "to" or "if"."""
    pairs = enumerate(zip((",", *lead), lead, strict=False))
    return next((at for at, (last, word) in pairs if word in _OPENERS and last in _FILLERS), None)


def _label_start(lead: Words) -> int:
    """STT may run earlier words into a menu: "It is ready for pickup for refills, press 1"."""
    opening = _opening(lead)
    unmarked = max((at for at, word in enumerate(lead) if word in ("for", "if")), default=0)
    return unmarked if opening is None else opening


def _label(words: Words) -> str:
    idle = {at for span in find_phrases(_OF_THE_PHONE, words) for at in range(*span)}
    kept = [word for at, word in enumerate(words) if at not in idle and word not in _PUNCTUATION]
    while kept and kept[0] in _FILLERS:
        del kept[0]
    while kept and kept[-1] in _FILLERS:
        del kept[-1]
    return " ".join(kept)


def _kinds() -> Mapping[str, Meaning]:
    return load_meanings(Path(__file__).with_name("menu"))


def of_kind(reader: RuleReader, kind: str, options: Sequence[Option]) -> list[Option]:
    """The options of a kind that any menu may have. Each kind is a file in `menu/`."""
    meaning = _kinds()[kind]

    def fits(label: str) -> bool:
        words = words_of(label)
        if find_phrases(meaning.opposite, words):
            return False
        return bool(find_phrases(meaning.phrases, words)) or (
            reader.name != "rules" and reader.likeness(meaning, label) >= _OF_A_KIND
        )

    return [option for option in options if option.label and fits(option.label)]


class Choice(NamedTuple):
    option: Option
    sure: bool


def best_for(reader: RuleReader, wanted: Meaning, options: Sequence[Option]) -> Choice | None:
    """The option that is most like what is wanted. The catch-all, if none is much like it."""
    lines = (wanted.definition, *wanted.examples)
    said, departments = stems(" ".join(lines)), _departments_for(reader, lines)

    def score(option: Option) -> float:
        # Words that options share, such as "prescription", cannot tell them apart.
        own = stems(option.label).difference(*(stems(o.label) for o in options if o != option))
        words = words_of(option.label)
        named = [like for each, like in departments.items() if find_phrases(each.phrases, words)]
        shared = _PER_WORD * min(2, len(own & said))
        bonus = shared + _OF_DEPARTMENT * max(named, default=0)
        return reader.likeness(wanted, option.label) + bonus

    ranked = sorted(((score(each), each) for each in options if each.label), reverse=True)
    if not ranked:
        return None
    (best, option), second = ranked[0], ranked[1][0] if ranked[1:] else 0
    if best < _FITS and (rest := of_kind(reader, "anything_else", options)):
        return Choice(rest[0], sure=False)
    return Choice(option, best >= _FITS and best - second >= _CLEAR_LEAD)


def _departments_for(reader: RuleReader, lines: Sequence[str]) -> dict[Meaning, float]:
    """The departments that such a request may belong to, each with how like theirs it is."""
    likeness = {each: max(reader.likeness(each, line) for line in lines) for each in _departments()}
    least = max(_SAME_DEPARTMENT, max(likeness.values()) - _AS_LIKELY)
    return {each: like for each, like in likeness.items() if like >= least}


@cache
def _departments() -> list[Meaning]:
    entries = yaml.safe_load(Path(__file__).with_name("departments.yaml").read_bytes())
    return [
        Meaning.of_mapping(name, keys | {"definition": keys["examples"][0]})
        for name, keys in entries.items()
    ]
