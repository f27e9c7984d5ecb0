"""Encodes the caller's audio for a transport."""

import numpy as np

from vamos.agents.transports.protocol import Format
from vamos.audio.frames import RATE, TICK_S, Samples
from vamos.audio.resample import Resampler


class FrameEncoder:
    """Turns the caller's frames into a transport's bytes."""

    def __init__(self, audio: Format) -> None:
        self._encode, self._resampler = audio.encode, Resampler(RATE, audio.rate)
        whole_frames = (audio.rate * TICK_S).is_integer()
        self._silence = audio.encode(np.zeros(round(audio.rate * TICK_S), "f4")) * whole_frames
        self._was_silent = True

    def encode(self, frame: Samples) -> bytes:
        """Most of a call is silence, which needs no work once the resampler has emptied."""
        was_silent, self._was_silent = self._was_silent, not np.count_nonzero(frame)
        if self._silence and was_silent and self._was_silent:
            return self._silence
        return self._encode(self._resampler.process(frame))
