"""English words respelt as they sound, by the eSpeak NG that comes with Piper."""

import os
import re
from functools import cache, lru_cache
from typing import Any

from vamos.models.files import compute

_SOUNDS = {  # IPA, by the letters that a listener would write
    "a": "æ ɑ", "ay": "eɪ", "ai": "aɪ", "e": "ɛ", "i": "i ɪ ᵻ", "o": "oʊ ɔ ɒ", "u": "u ʊ",
    "ə": "ə ɐ ʌ", "ər": "ɚ ɜ", "r": "ɹ", "g": "ɡ", "y": "j", "j": "dʒ ʒ", "ch": "tʃ", "sh": "ʃ",
    "th": "θ ð", "n": "ŋ", "t": "ɾ ʔ", "k": "x",
}  # fmt: skip
_LETTERS = {sound: letters for letters, sounds in _SOUNDS.items() for sound in sounds.split()}
_SOUND = re.compile("|".join([*sorted(_LETTERS, key=len, reverse=True), "[a-z]"]))


@lru_cache(maxsize=8192)
def respelled(word: str) -> str:
    """In A to Z and the schwa. It is the same for "Taylor" as for "tailor"."""
    with compute:
        ipa = "".join("".join(sentence) for sentence in _phonemizer().phonemize("en-us", word))
    return "".join(_LETTERS.get(sound, sound) for sound in _SOUND.findall(ipa))


@cache
def _phonemizer() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Piper imports onnxruntime, which reads it
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
