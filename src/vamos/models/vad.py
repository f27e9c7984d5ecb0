"""Voice detection with Silero, on the harness's 20 ms frames."""

from collections.abc import Iterator

import numpy as np

from vamos.audio.frames import RATE, Samples
from vamos.models.silero import SileroStream

WINDOW = 512
"""Samples that Silero judges at a time: 32 ms."""

_STARTS_ABOVE = 0.4
_ENDS_BELOW = 0.25
_SILENT_PEAK = 0.001  # -60 dBFS: digital silence, or a codec's rendering of it
_SETTLING_WINDOWS = 8  # of silence that the model hears before the rest is skipped


class SileroDetector:
    """A frame gets the verdict on the latest whole window, so at most 32 ms late."""

    def __init__(self) -> None:
        self._pending = np.zeros(0, np.float32)
        self._speaking = False
        self._silent_windows = 0
        self._model = SileroStream()

    def is_speech(self, frame: Samples) -> bool:
        self._pending = np.concatenate((self._pending, frame), dtype=np.float32)
        while len(self._pending) >= WINDOW:
            window, self._pending = self._pending[:WINDOW], self._pending[WINDOW:]
            threshold = _ENDS_BELOW if self._speaking else _STARTS_ABOVE
            self._speaking = self.probability(window) > threshold
        return self._speaking

    def probability(self, window: Samples) -> float:
        """How likely the stream's next `WINDOW` samples are to be speech."""
        # The energy is cheaper than the peak, and settles all but the faintest windows.
        energy = float(window.dot(window)) / _SILENT_PEAK**2
        silent = energy < 1 or (energy < WINDOW and np.abs(window).max() < _SILENT_PEAK)
        self._silent_windows = self._silent_windows + 1 if silent else 0
        if self._silent_windows > _SETTLING_WINDOWS:
            return 0.0
        # At half the rate Silero is cheaper, and no worse on the telephone band.
        found = self._model.probability((window[::2] + window[1::2]) / 2)
        return 0.0 if silent else found


def has_speech(audio: Samples) -> bool:
    """Whether any of a clip may be speech. It leans towards yes: a lost word costs more."""
    return any(probability > _ENDS_BELOW for probability in _probabilities(audio))


def speech_seconds(audio: Samples) -> float:
    return sum(probability > _STARTS_ABOVE for probability in _probabilities(audio)) * WINDOW / RATE


def _probabilities(audio: Samples) -> Iterator[float]:
    windows = np.pad(audio, (0, -len(audio) % WINDOW)).reshape(-1, WINDOW)
    return map(SileroDetector().probability, windows)
