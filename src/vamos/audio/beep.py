"""A voicemail's beep: making it, and hearing it."""

import numpy as np

from vamos.audio.frames import FRAME, RATE, Samples
from vamos.audio.synthesis import envelope, tones

BEEP = "[beep]"
"""Stands for the beep in a transcript."""

_HZ, _SECONDS = 1000, 0.4
_PROBE = np.exp(2j * np.pi * _HZ * np.arange(FRAME) / RATE).astype(np.complex64)
_LEAST_SHARE = 0.6  # of a frame's energy
_LEAST_FRAMES = 8


def beep() -> Samples:
    return 0.2 * tones(_SECONDS, [_HZ]) * envelope(_SECONDS, 0.005, np.inf)


class BeepDetector:
    def __init__(self) -> None:
        self._frames = 0

    def push(self, frame: Samples) -> bool:
        """Whether a beep has ended with this frame."""
        sounding = abs(_PROBE.dot(frame)) ** 2 * 2 / FRAME > _LEAST_SHARE * frame.dot(frame)
        ended = not sounding and self._frames >= _LEAST_FRAMES
        self._frames = self._frames + 1 if sounding else 0
        return ended
