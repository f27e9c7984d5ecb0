"""Looks for the small words in `cues.yaml`, which shade what a dialogue act means."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import yaml

from vamos.language import Span, find_phrases, words_of


def has(cue: str, text: str) -> bool:
    return bool(_found_in(cue, text))


def find(cue: str, words: Sequence[str]) -> list[Span]:
    """Where the cue stands among the words, by word."""
    phrases, exceptions = _cues()[cue]
    found = find_phrases(phrases + exceptions, words)
    excepted = find_phrases(exceptions, words) if found and exceptions else []
    return [span for span in found if span not in excepted]


@lru_cache(maxsize=16384)
def _found_in(cue: str, text: str) -> list[Span]:
    return find(cue, _words(text))


_words = lru_cache(maxsize=1024)(words_of)


@cache
def _cues() -> dict[str, tuple[tuple[str, ...], tuple[str, ...]]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    entries = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader)
    return {
        name: (tuple(entry), ())
        if isinstance(entry, list)
        else (tuple(entry["phrases"]), tuple(entry["except"]))
        for name, entry in entries.items()
    }
