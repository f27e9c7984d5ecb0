"""The one audio format inside the harness: mono float32 in [-1, 1] at 16 kHz."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
TICK_S = 0.02
FRAME = 320
"""Samples in one tick."""


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)
