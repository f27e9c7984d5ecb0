"""Accents approximated by swapping phonemes: a few well-known traits each, and no prosody."""

import re

from vamos.spec.models import Accent

# Keys and values are eSpeak's IPA for English. A sound mapped to itself is shielded from a
# shorter rule, so that a change to the vowel of "bit" leaves the end of "day" alone.
_DIPHTHONGS = {sound: sound for sound in ("aɪ", "eɪ", "ɔɪ", "aʊ", "oʊ", "dʒ", "tʃ")}
_SWAPS: dict[Accent, dict[str, str]] = {
    "french": {"ð": "z", "θ": "s", "h": "", "ɪ": "i", "dʒ": "ʒ", "ɾ": "t"},
    "german": {"ð": "z", "θ": "s", "w": "v", "æ": "ɛ", "dʒ": "tʃ", "ɾ": "t"},
    "indian": {"ð": "d", "θ": "t", "w": "v", "eɪ": "eː", "oʊ": "oː", "ɾ": "t"},
    "southern_us": {"aɪ": "aː", "ɛn": "ɪn", "ɛm": "ɪm", "ɪŋ": "ɪn"},
    "spanish": {"ð": "d", "θ": "t", "v": "b", "z": "s", "ɪ": "i", "ʊ": "u"},
}


def with_accent(phonemes: list[str], accent: Accent) -> list[str]:
    swaps = _DIPHTHONGS | _SWAPS[accent]
    longest_first = "|".join(sorted(swaps, key=len, reverse=True))
    return list(re.sub(longest_first, lambda match: swaps[match[0]], "".join(phonemes)))
