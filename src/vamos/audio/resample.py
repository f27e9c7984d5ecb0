"""Changing the sample rate of whole clips and of live streams."""

from functools import lru_cache
from math import ceil, gcd

import numpy as np
import soxr
from numpy.typing import NDArray

from vamos.audio.filters import low_pass, windows
from vamos.audio.frames import Samples

_REACH = 15
"""The live filter's delay in samples of the lower rate: 1.9 ms at 8 kHz."""

_PIECE = 2048
"""Samples filtered at once, which bounds memory when a whole utterance comes in one chunk."""


def resample(clip: Samples, from_rate: float, to_rate: float) -> Samples:
    """A whole clip, with no delay."""
    clip = np.ascontiguousarray(clip, np.float32)
    if from_rate == to_rate or not len(clip):
        return clip
    resampled: Samples = soxr.resample(clip, from_rate, to_rate)
    return resampled


class Resampler:
    """One live stream. Every chunk gives its whole share of output at once, `delay_s` late.

    soxr's own streaming mode holds back up to 115 ms, which would be charged to the agent.
    """

    def __init__(self, from_rate: int, to_rate: int) -> None:
        common = gcd(from_rate, to_rate)
        self._up, self._down = to_rate // common, from_rate // common
        self._history = np.zeros(_phases(self._up, self._down).shape[1] - 1, np.float32)
        self._offset = 0  # of the next output from the next input, in steps of the common rate
        self.delay_s = 0.0 if from_rate == to_rate else _REACH / min(from_rate, to_rate)

    def process(self, samples: Samples) -> Samples:
        if self._up == self._down or not len(samples):
            return samples
        if len(samples) <= _PIECE:
            return self._filter(samples)
        starts = range(0, len(samples), _PIECE)
        return np.concatenate([self._filter(samples[at : at + _PIECE]) for at in starts])

    def _filter(self, samples: Samples) -> Samples:
        rows, taps = _plan(self._up, self._down, self._offset, len(samples))
        stream = np.concatenate([self._history, samples], dtype=np.float32)
        self._history = stream[len(samples) :]
        self._offset += len(rows) * self._down - len(samples) * self._up
        filtered: Samples = np.einsum("ij,ij->i", windows(stream, taps.shape[1], 1)[rows], taps)
        return filtered


@lru_cache(maxsize=32)
def _phases(up: int, down: int) -> Samples:
    """One row of taps for each place between two inputs that an output can fall."""
    slower = max(up, down)
    taps = up * low_pass(0.485, _REACH * slower, rate=slower)
    padded = np.zeros(ceil(len(taps) / up) * up, np.float32)
    padded[: len(taps)] = taps
    return padded.reshape(-1, up).T[:, ::-1]


@lru_cache(maxsize=32)
def _plan(up: int, down: int, offset: int, length: int) -> tuple[NDArray[np.intp], Samples]:
    """For each output of a chunk, its newest input and its taps. Steady streams reuse one plan."""
    rows, phases = np.divmod(np.arange(offset, length * up, down), up)
    return rows, np.ascontiguousarray(_phases(up, down)[phases])
