"""Named lists of small words, which shade a dialogue act or a figure. They are in the YAML here.

Commas and line ends part the phrases. A text is matched word by word, in lower case and with its
contractions spelt out, and a phrase never runs across a pause that it does not name.

    a/b     either word; `_` joins the words of one choice, as in `want/would_like`
    (a/b)   the same, or neither; `(a/b)+` is up to five of them
    ab* *ab any ending, and any beginning; `*` alone is any one word, and `#` is any numeral
    ...     up to four words, none of them a negation
    ^ $     the start and the end of the text
    . ?     the end of a sentence, and of a question
    ;       any of those pauses, or a comma, colon or dash
    {name}  the choices that the file lists under `words`
    - a b   an exception: a match that lies within these words does not count
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from vamos.language.phrases import GAP, PAUSES, Phrase, Phrases, Place, apart
from vamos.language.text import Span
from vamos.language.words import Words, located

_NUMERALS = tuple(sign + digit for sign in ("", "$") for digit in "0123456789")
_MOST_REPEATS = 5
_STANDS_FOR = {";": PAUSES, ".": frozenset(".?$")}


class Cue:
    def __init__(self, phrases: str, words: Mapping[str, str] | None = None) -> None:
        choices = {name: "/".join(listed.split()) for name, listed in (words or {}).items()}
        self.phrases = phrases.format(**choices)
        listed = [each.strip() for each in self.phrases.replace("\n", ",").split(",")]
        self._wanted = Phrases(_phrase(each) for each in listed if each and each[0] != "-")
        self._excepted = Phrases(_phrase(each[1:]) for each in listed if each.startswith("-"))

    def find(self, text: str) -> list[Span]:
        """Where it stands in the text, without any pause at either end."""
        words, places = _tokens(text)
        found = [_trimmed(span, words) for span in self._wanted.longest(words)]
        if not found:
            return []
        reach = {at: span.end for span in self._excepted.longest(words) for at in range(*span)}
        kept = (span for span in found if reach.get(span.start, 0) < span.end)
        return [Span(places[start].start, places[end - 1].end) for start, end in apart(kept)]


def has(name: str, text: str) -> bool:
    return bool(find(name, text))


@lru_cache(maxsize=65536)
def find(name: str, text: str) -> tuple[Span, ...]:
    return tuple(_cue(name).find(text))


def split(name: str, text: str) -> list[str]:
    """The pieces of the text before, between and after the cue's words."""
    edges = [0, *chain(*find(name, text)), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def without(name: str, text: str) -> str:
    return "".join(split(name, text))


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _cue(name: str) -> Cue:
    return Cue(*_entries()[name])


@cache
def _entries() -> dict[str, tuple[str, Mapping[str, str]]]:
    files = [load_yaml(path) for path in Path(__file__).parent.glob("*.yaml")]
    return {name: (each, f.get("words", {})) for f in files for name, each in f["cues"].items()}


@lru_cache(maxsize=4096)
def _tokens(text: str) -> tuple[Words, tuple[Span, ...]]:
    words, places = ["^"], [Span(0, 0)]
    for word, (start, end) in located(text, stops=True):
        words.append(word)
        places.append(Span(max(start, places[-1].end), end))  # "is" begins after "that's"
    return (*words, "$"), (*places, Span(len(text), len(text)))


def _trimmed(span: Span, words: Words) -> Span:
    spoken = [at for at in range(span.start, min(span.end, len(words))) if words[at] not in PAUSES]
    return Span(spoken[0], spoken[-1] + 1)


def _phrase(text: str) -> Phrase:
    return tuple(map(_piece, text.split()))


@cache
def _piece(piece: str) -> Place:
    if piece == "...":
        return GAP
    choices = [each.split("_") for each in piece.strip("()+").split("/")]
    single = [each[0] for each in choices if len(each) == 1]
    ways: list[Phrase] = [(_place(single),)] if single else []
    ways += [tuple(_place([word]) for word in each) for each in choices if len(each) > 1]
    if not piece.startswith("("):
        return _place(single) if len(single) == len(choices) else Place(ways=tuple(ways))
    optional = Place(ways=(*ways, ()))
    for _ in range(_MOST_REPEATS - 1 if piece.endswith("+") else 0):
        optional = Place(ways=(*((*way, optional) for way in ways), ()))
    return optional


def _place(choices: list[str]) -> Place:
    words = (word for each in choices if "*" not in each for word in _STANDS_FOR.get(each, [each]))
    stems = tuple(each[:-1] for each in choices if each.endswith("*"))
    endings = tuple(each[1:] for each in choices if each.startswith("*") and each != "*")
    return Place(frozenset(words), stems + _NUMERALS * ("#" in choices), endings)
