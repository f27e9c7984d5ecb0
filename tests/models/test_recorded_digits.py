from random import Random

import numpy as np
import pytest
import soundfile

from tests.support.calls import tone
from vamos.audio.frames import RATE
from vamos.callers.tts import CallerTts
from vamos.errors import InputError
from vamos.models.recorded_digits import RecordedDigits
from vamos.spec.models import TtsSettings, Voice
from vamos.spec.persona import Persona


class Hum:
    name = "hum"

    def speak(self, text, voice):
        return tone(0.3 * bool(text.strip(" .")), hz=200)


def played(clip):
    """Each sound in turn: a digit's recording by its digit, and synthesised speech as a dash."""
    sounding = np.convolve(clip != 0, np.ones(9), "same") > 0
    edges = np.flatnonzero(np.diff(sounding, prepend=False, append=False)).reshape(-1, 2)
    hertz = [np.abs(np.fft.rfft(clip[start:end], RATE)).argmax() for start, end in edges]
    return "".join(str(round(hz / 100) - 10) if hz > 500 else "-" for hz in hertz)


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("It is four eight two, oh nine, I think.", "-48209-"),
        ("Seven.", "7"),
        ("Two payments of $21.05 at 4:05 pm.", "-"),
    ],
)
def test_only_strings_of_digits_come_from_the_recordings(tmp_path, text, sounds):
    for digit in range(10):
        name = "Seven take 1.flac" if digit == 7 else f"{digit}_ann_0.wav"
        soundfile.write(tmp_path / name, tone(0.2, 8000, 1000 + 100 * digit), 8000)
    assert played(RecordedDigits(tmp_path, Hum(), Random(0)).speak(text, Voice())) == sounds


def test_a_persona_whose_folder_lacks_a_digit_is_refused(tmp_path):
    for digit in range(9):
        soundfile.write(tmp_path / f"{digit}.wav", tone(0.2), RATE)
    with pytest.raises(InputError, match="nine"):
        CallerTts(TtsSettings(), Persona(digit_recordings=tmp_path), Random(0))
