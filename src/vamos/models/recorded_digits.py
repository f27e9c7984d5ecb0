"""A synthesiser that plays a person's recordings for strings of digits."""

import re
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from vamos.audio.files import audio_files, read
from vamos.audio.frames import Samples, silence
from vamos.audio.levels import gain, normalize, trim_silence
from vamos.errors import InputError
from vamos.models.protocols import Synthesizer
from vamos.spec.models import Voice
from vamos.spoken import verbalize
from vamos.spoken.numbers import SMALL_WORDS

_WORDS = SMALL_WORDS[:10]
_DIGIT = "|".join((*_WORDS, "oh"))
# Three in a row, or nothing else: "twenty-one", "two payments" and "four oh five" are no codes.
_DIGITS = re.compile(
    rf"(?<![\w-])((?:(?:{_DIGIT})[ ,.]+){{2,}}(?:{_DIGIT})|^(?:{'|'.join(_WORDS)})(?=\W*$))"
    r"(?![\w-]| [ap]\.?m\b)",
    re.IGNORECASE,
)
_FILE_NAME = re.compile(rf"([0-9]|{'|'.join(_WORDS)})(?![a-z0-9])", re.IGNORECASE)
_LONGEST_S = 3
_DIGIT_GAP_S, _GROUP_GAP_S = 0.08, 0.25


class RecordedDigits:
    """Everything else is spoken by `synthesizer`."""

    def __init__(self, folder: Path, synthesizer: Synthesizer, rng: Random) -> None:
        self.name = synthesizer.name
        self._takes, self._synthesizer, self._rng = digit_files(folder), synthesizer, rng

    def speak(self, text: str, voice: Voice) -> Samples:
        pieces = _DIGITS.split(verbalize(text))
        if len(pieces) == 1:
            return self._synthesizer.speak(text, voice)
        clips = [
            self._digits(piece) * np.float32(gain(voice.gain_db))
            if at % 2
            else self._synthesizer.speak(piece.lstrip(" ,.?"), voice)
            for at, piece in enumerate(pieces)
        ]
        gap = silence(_GROUP_GAP_S)
        return np.concatenate([part for clip in clips if clip.size for part in (gap, clip)][1:])

    def _digits(self, words: str) -> Samples:
        parts = []
        for word, after in re.findall(r"(\w+)(\W*)", words.lower()):
            take = self._rng.choice(self._takes["zero" if word == "oh" else word])
            parts += [_clip(take), silence(_GROUP_GAP_S if after.strip() else _DIGIT_GAP_S)]
        return np.concatenate(parts[:-1])


@cache
def digit_files(folder: Path) -> dict[str, list[Path]]:
    """The recordings of each digit, by its word."""
    takes: dict[str, list[Path]] = {word: [] for word in _WORDS}
    for file in audio_files(folder):
        if named := _FILE_NAME.match(file.stem):
            takes[_WORDS[int(named[1])] if named[1].isdigit() else named[1].lower()].append(file)
    if missing := [word for word, files in takes.items() if not files]:
        raise InputError(
            f"{folder} has no recording of {', '.join(missing)}; a file's name must start with"
            " its digit, as in 7.wav, 7_take2.wav or seven.flac"
        )
    return takes


@cache
def _clip(file: Path) -> Samples:
    return trim_silence(normalize(read(file, _LONGEST_S)))
