"""The few ingredients of every generated sound. Each has a level of about 1."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from vamos.audio.filters import fast_size
from vamos.audio.frames import RATE, Samples

Curve = NDArray[np.floating]


def generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def times(seconds: float) -> Samples:
    return (np.arange(round(seconds * RATE)) / RATE).astype(np.float32)


def envelope(seconds: float, attack_s: float, decay_s: float) -> Samples:
    """A straight rise, an exponential fall, and a last 2 ms that end in silence."""
    t = times(seconds)
    shape = np.minimum(t / attack_s, np.exp(np.minimum(attack_s - t, 0) / decay_s))
    return np.asarray(shape * np.minimum(t[::-1] / 0.002, 1), np.float32)


def tones(seconds: float, frequencies_hz: Sequence[float]) -> Samples:
    phases = 2 * np.pi * np.array(frequencies_hz, np.float32)[:, None] * times(seconds)
    return np.asarray(np.sin(phases).sum(axis=0), np.float32)


def shaped_noise(
    noise: np.random.Generator, length: int, shape: Callable[[Curve], Curve]
) -> Samples:
    """Noise whose amplitude at each frequency is `shape(hz)`. At a fast size it loops smoothly."""
    size = fast_size(length)
    hz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    spectrum = noise.standard_normal(2 * len(hz), np.float32).view(np.complex64) * shape(hz)
    samples = np.fft.irfft(spectrum, size)[:length]
    return np.asarray(samples / samples.std(), np.float32)


def resonant_noise(
    noise: np.random.Generator, seconds: float, peaks_hz: Sequence[float], width_hz: float
) -> Samples:
    return shaped_noise(noise, round(seconds * RATE), lambda hz: _peaks(hz, peaks_hz, width_hz))


def voice(seconds: float, from_hz: float, to_hz: float, formants_hz: Sequence[float]) -> Samples:
    """A vowel whose pitch glides."""
    t = times(seconds)
    phase = 2 * np.pi * t * (from_hz + (to_hz - from_hz) * t / (2 * seconds))
    harmonics = np.arange(1, 11, dtype=np.float32)[:, None]
    weights = _peaks(harmonics * (from_hz + to_hz) / 2, formants_hz, 150)
    samples = (weights * np.sin(harmonics * phase)).sum(axis=0)
    return np.asarray(samples / samples.std(), np.float32)


def _peaks(hz: Curve, peaks_hz: Sequence[float], width_hz: float) -> Curve:
    """Resonances, each weaker than the one before."""
    shape = np.zeros_like(hz)
    for rank, peak_hz in enumerate(peaks_hz):
        shape += 0.7**rank / (1 + ((hz - peak_hz) / width_hz) ** 2)
    return shape
