"""Works out which request a turn makes, from weighted cues that tolerate recognition errors."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from vamos.dialogue.turn import CallerTurn

CLEAR = 3
"""A cue of this weight identifies its request in any context. A weight of 1 is only a hint."""

Cues = Mapping[str, float]
"""Weights by cue. A cue is terms joined by `&`, all of which must hold; a term is phrases joined
by `|`, one of which must be heard, or none if it starts with `!`. In a phrase `*` ends a stem and
`...` skips up to four words. Phrases are written as `Turn.plain` is."""


@dataclass(frozen=True)
class Intent:
    name: str
    weight: float


class Intents:
    """The strongest cue decides, further cues break ties, and then the order of listing."""

    def __init__(self, cues: Mapping[str, Cues]) -> None:
        self._cues = cues
        self._best = lru_cache(maxsize=4096)(self._weigh)

    def of(self, turn: CallerTurn) -> Intent | None:
        heard = self._best(turn.plain)
        if heard and heard.weight >= CLEAR:
            return heard
        mended = self._best(" ".join(map(self._mended, turn.plain.split())))
        return mended if mended and (not heard or mended.weight >= CLEAR) else heard

    def _weigh(self, text: str) -> Intent | None:
        best = None
        for name, cues in self._cues.items():
            if weights := [weight for cue, weight in cues.items() if _holds(cue, text)]:
                weight = max(weights) + sum(weights) / 100
                if best is None or weight > best.weight:
                    best = Intent(name, weight)
        return best

    def _mended(self, word: str) -> str:
        """Returns the cue word that STT may have misheard as `word`."""
        from jellyfish import levenshtein_distance, metaphone

        if len(word) < 4 or word in self._sounds:
            return word
        sound = metaphone(word)
        for known, known_sound in self._sounds.items():
            slips = len(known) // 4 - 1 + (sound == known_sound)
            if slips > 0 and levenshtein_distance(word, known) <= slips:
                return known
        return word

    @cached_property
    def _sounds(self) -> dict[str, str]:
        from jellyfish import metaphone

        cues = " ".join(cue for cues in self._cues.values() for cue in cues)
        return {word: metaphone(word) for word in re.findall(r"[a-z]{4,}", cues)}


def _holds(cue: str, text: str) -> bool:
    for pattern, wanted in _terms(cue):  # noqa: SIM110 (the inner loop of every text call)
        if (pattern.search(text) is not None) != wanted:
            return False
    return True


@cache
def _terms(cue: str) -> list[tuple[re.Pattern[str], bool]]:
    terms = [term.strip() for term in cue.split("&")]
    return [(_pattern(term.removeprefix("!")), not term.startswith("!")) for term in terms]


@cache
def _pattern(term: str) -> re.Pattern[str]:
    phrases = (
        re.escape(phrase.strip()).replace(r"\ \.\.\.", r"(?: \w+){0,4}").replace(r"\*", r"\w*")
        for phrase in term.split("|")
    )
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")
