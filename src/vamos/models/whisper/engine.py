"""Whisper made cheap and dependable: short windows, numbers in words, and a second try."""

import math
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from vamos.audio.frames import RATE, Samples
from vamos.models.files import compute, content_hash
from vamos.models.vad import has_speech, speech_seconds
from vamos.models.whisper.convert import converted_folder, weights_file
from vamos.models.whisper.decoder import FULL_WINDOW_S, Decoder, Hypothesis
from vamos.models.whisper.features import split_at_pauses
from vamos.spec.models import Latency, ModelName, SttSettings

_REVISION = 7  # raise it when a change in this package alters transcripts
PROMPT = (
    "Keypad, account, zip code, email. Okay, by four twenty on June ninth, locker eight six one,"
    " you owe just ninety-four dollars and sixty-two cents."
)
"""Shows numbers in words, since Whisper's own numerals lose digits.

It also has words of phone calls that Whisper does not expect. In a window of any length, it would
write "you owe" as "U-O" and then go on spelling.
"""

_SHORTEST_WINDOW_S = 2
_MARGIN_S = 0.3
_WIDER_BY_S = 8
_UNSURE_BELOW = -0.65  # mean log-probability of a token
_SHORT_WINDOW_S, _UNSURE_IN_A_SHORT_ONE = 3, -0.2  # few words give it little context
_LONGEST_PIECE_S = 20
_FEWEST_CHARACTERS_PER_S = 7
_LEAK_WORDS = 5
_REPEAT = re.compile(r"\b(\w.*?)(?:\W+\1\b)+", re.IGNORECASE)


class WhisperSettings(SttSettings):
    """Whisper, run locally on CTranslate2."""

    is_local = True

    provider: Literal["whisper"] = Field(default="whisper", exclude=True)
    model: ModelName = "openai/whisper-base"
    """A hub name or a folder."""
    latency_s: Latency = 0.3
    """What one request takes on the virtual clock, or `measured` for its real time."""
    numerals: bool = Field(default=False, exclude=True)
    """Write numbers as numerals, as `second_ears` always does."""

    def engine(self, terms: str | None) -> "Whisper":
        whisper = Whisper(self.model, terms or "", numerals=self.numerals)
        if self.latency_s is None:
            whisper.load()  # loading is no part of a measured latency
        return whisper

    def prepare(self) -> dict[str, str]:
        weights = weights_file(self.model)
        converted_folder(weights)
        return {self.model: content_hash(weights)}


class Whisper:
    def __init__(self, model: str, terms: str = "", *, numerals: bool = False) -> None:
        """`terms` are words to expect, such as a business's product names."""
        self.name = model
        self._prompt, self._numerals = terms if numerals else f"{terms} {PROMPT}".strip(), numerals

    @cached_property
    def weights(self) -> Path:
        return weights_file(self.name)

    def identity(self) -> object:
        return [_REVISION, content_hash(self.weights), self._prompt]

    def load(self) -> Decoder:
        with compute:
            return _load(self.weights)

    def transcribe(self, audio: Samples) -> str:
        with compute:
            pieces = split_at_pauses(audio, _LONGEST_PIECE_S)
            # Given silence or noise, Whisper makes words up.
            texts = [self._transcribe_piece(piece) for piece in pieces if has_speech(piece)]
        return " ".join(text for text in texts if any(map(str.isalnum, text)))

    def _transcribe_piece(self, audio: Samples) -> str:
        decoder = self.load()
        window_s = max(_SHORTEST_WINDOW_S, math.ceil(len(audio) / RATE + _MARGIN_S))
        prompt, numerals = self._prompt, self._numerals
        hearing = decoder.hear(audio, window_s, prompt, numerals=numerals)
        least = _UNSURE_IN_A_SHORT_ONE if window_s <= _SHORT_WINDOW_S else _UNSURE_BELOW
        if is_suspect(hearing, prompt) or hearing.log_probability < least:
            hearing = decoder.hear(audio, window_s + _WIDER_BY_S, prompt, numerals=numerals)
        elif len(hearing.text) < _FEWEST_CHARACTERS_PER_S * (len(audio) / RATE - 1):
            # It sometimes takes a pause, or the "dot" of an address, for the end.
            again = decoder.hear(audio, window_s, "", numerals=True)
            if _says_more(again, hearing, ""):
                hearing = again
            elif _is_short_for_its_voice(hearing, audio):
                again = decoder.hear(
                    audio, window_s, prompt, numerals=numerals, prefix=hearing.text
                )
                if _says_more(again, hearing, prompt) and again.log_probability > _UNSURE_BELOW:
                    hearing = again
        if is_suspect(hearing, prompt):
            # The setting that Whisper was trained in costs most and rarely goes astray.
            hearing = decoder.hear(audio, FULL_WINDOW_S, "", numerals=True)
        return hearing.text if hearing.finished else without_loops(hearing.text)


def is_suspect(hearing: Hypothesis, prompt: str = PROMPT) -> bool:
    """Whether the text ran on, says everything over again, or echoes the prompt."""
    words = _words(hearing.text)
    repeated = re.fullmatch(r"(.+ )\1+", " ".join([*words, ""])) is not None
    prompt = " ".join(_words(prompt))
    runs = (" ".join(words[i : i + _LEAK_WORDS]) for i in range(len(words) - _LEAK_WORDS + 1))
    return not hearing.finished or repeated or any(run in prompt for run in runs)


def _says_more(again: Hypothesis, first: Hypothesis, prompt: str) -> bool:
    return len(again.text) > 1.5 * len(first.text) and not is_suspect(again, prompt)


def _is_short_for_its_voice(hearing: Hypothesis, audio: Samples) -> bool:
    """Pauses and noise are left out, since a decoder that is made to go on would invent words."""
    return len(hearing.text) < _FEWEST_CHARACTERS_PER_S * speech_seconds(audio)


def without_loops(text: str) -> str:
    return _REPEAT.sub(r"\1", text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


@cache
def _load(weights: Path) -> Decoder:
    return Decoder(converted_folder(weights))
