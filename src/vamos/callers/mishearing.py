"""What our own recogniser may have made of the agent's words, so that the caller allows for it."""

import re
from difflib import SequenceMatcher

from vamos.spoken import normalize

_ALIKE = str.maketrans("bdgvzcqmj", "ptkfskknk", "aeiouyhw'")
"""Keeps the consonants, and merges those that a telephone line confuses."""
_NEAR = 0.85
_SHORTEST = 3  # consonants, below which most words sound alike


def sounds_within(phrase: str, text: str) -> bool:
    """Whether some words of `text` sound like the phrase: "tailor rubbinson", "key pat"."""
    own = _sound(normalize(phrase))
    if len(own) < _SHORTEST:
        return False
    words, most = normalize(text), len(normalize(phrase)) + 2
    stretches = (words[at : at + n] for at in range(len(words)) for n in range(1, most + 1))
    return any(_is_near(_sound(each), own) for each in stretches)


def same_but_for_teens(heard: str, meant: str) -> bool:
    """Whether two figures differ only as "fifteen" and "fifty" do."""
    first, second = (re.sub(r"teen|t[iy]e?", "t", " ".join(normalize(s))) for s in (heard, meant))
    return first.replace("fourt", "fort") == second.replace("fourt", "fort")


def _sound(words: list[str]) -> str:
    letters = re.sub(r"c(?=[eiy])", "s", "".join(words).replace("ph", "f").replace("x", "ks"))
    return re.sub(r"(.)\1+", r"\1", letters.translate(_ALIKE))


def _is_near(heard: str, own: str) -> bool:
    if len(own) < 2 * _SHORTEST:
        return heard == own
    return abs(len(heard) - len(own)) < 3 and SequenceMatcher(None, heard, own).ratio() >= _NEAR
