"""How loud and how high a clip is. Decibels are relative to full scale."""

from math import log10

import numpy as np
from numpy.typing import NDArray

from vamos.audio.frames import FRAME, RATE, Samples

SPEECH_DBFS = -23.0
"""The active level of ordinary speech, against which every noise is set."""

AUDIBLE_DBFS = -50.0
"""A quieter frame is silence."""

FLOOR_DBFS = -120.0
"""The level given for digital silence."""

_AUDIBLE_POWER = 10 ** (AUDIBLE_DBFS / 10)
_PEAK = 0.99


def gain(decibels: float) -> float:
    """The factor that changes an amplitude by `decibels`."""
    return float(10 ** (decibels / 20))


def rms_db(clip: Samples) -> float:
    return _decibels(float(np.square(clip).mean())) if len(clip) else FLOOR_DBFS


def is_audible(frame: Samples) -> bool:
    return float(frame.dot(frame)) > _AUDIBLE_POWER * len(frame)


def active_level_db(clip: Samples) -> float:
    """The level while someone speaks, so that pauses do not lower it.

    After ITU-T P.56: speech is active within 15.9 dB of that level, and for 200 ms afterwards.
    """
    powers = _powers(clip, FRAME)
    if not powers.any():
        return rms_db(clip)
    level = powers.mean()
    for _ in range(4):
        loud = powers > level * 10**-1.59
        active = np.convolve(loud, np.ones(11))[: len(powers)] > 0
        level = powers[active].mean()
    return _decibels(float(level))


def normalize(clip: Samples, level_db: float = SPEECH_DBFS) -> Samples:
    """Scales to an active level, or as near to it as is possible without clipping."""
    found_db = active_level_db(clip)
    if found_db <= FLOOR_DBFS:
        return clip
    factor = min(gain(level_db - found_db), _PEAK / float(np.abs(clip).max()))
    return (clip * factor).astype(np.float32, copy=False)


def trim_silence(clip: Samples) -> Samples:
    """Drops what is inaudible at both ends, to the nearest 5 ms."""
    step = FRAME // 4
    audible = np.flatnonzero(_powers(clip, step) > _AUDIBLE_POWER)
    return clip[audible[0] * step : (audible[-1] + 1) * step] if len(audible) else clip[:0]


def pitch_hz(clip: Samples) -> Samples:
    """One estimate, from 70 to 500 Hz, for each voiced 40 ms. By Boersma's autocorrelation."""
    rate, length, size = RATE // 2, FRAME, 512
    shortest, longest = rate // 500, rate // 70
    whole = clip[: len(clip) - len(clip) % (2 * length)]
    frames = ((whole[::2] + whole[1::2]) / 2).reshape(-1, length)
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames = frames[np.square(frames).mean(axis=1) > _AUDIBLE_POWER]

    window = np.hanning(length).astype(np.float32)
    power = np.abs(np.fft.rfft(frames * window, size)) ** 2
    power *= 1 / (1 + (np.fft.rfftfreq(size, 1 / rate) / 1500) ** 4)  # formants mislead
    likeness = np.fft.irfft(power)[:, : longest + 2]
    taper = np.correlate(window, window, "full")[length - 1 : length + longest + 1]
    likeness /= likeness[:, :1] * taper / taper[0]

    lags = np.arange(shortest, longest + 1)
    before, at, after = (likeness[:, lags + side] for side in (-1, 0, 1))
    peaks = (at > before) & (at >= after) & (at > 0.6)
    shift = (after - before) / np.where(peaks, 2 * (2 * at - before - after), np.inf)
    height = at + (after - before) * shift / 4
    # Twice the period fits as well as the period itself, so longer lags pay a toll.
    best = np.where(peaks, height - 0.06 * np.log2(lags), -np.inf).argmax(axis=1)
    voiced = np.flatnonzero(peaks.any(axis=1))
    return np.asarray(rate / (lags[best[voiced]] + shift[voiced, best[voiced]]), np.float32)


def _powers(clip: Samples, step: int) -> NDArray[np.float32]:
    """The mean power of each `step` samples; a short last piece is filled with silence."""
    if spare := -len(clip) % step:
        clip = np.concatenate([clip, np.zeros(spare, np.float32)])
    pieces = clip.reshape(-1, step)
    powers: NDArray[np.float32] = np.einsum("ij,ij->i", pieces, pieces) / step
    return powers


def _decibels(power: float) -> float:
    return max(10 * log10(power), FLOOR_DBFS) if power > 0 else FLOOR_DBFS
