"""Audio as Whisper takes it: log-mel spectrograms of pieces that fit its window."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vamos.audio.frames import FRAME, RATE, Samples

_FFT = 400
_HOP = 160
_PAUSE_FRAMES = 10


def log_mel(audio: Samples, window_s: int, bands: int) -> NDArray[np.float32]:
    """`audio` followed by silence up to `window_s`, shaped (1, bands, 100 frames a second)."""
    padded = np.pad(np.pad(audio, (0, _FFT)), (_FFT // 2, 0), mode="reflect")
    frames = sliding_window_view(padded, _FFT)[::_HOP][: window_s * RATE // _HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1])) ** 2
    mel = np.full((bands, window_s * RATE // _HOP), 1e-10)
    # Not a matrix product, which would wake a BLAS thread on every core.
    mel[:, : len(frames)] = np.einsum("bf,tf->bt", _filters(bands), power).clip(1e-10)
    level = np.log10(mel)
    scaled: NDArray[np.float32] = ((level.clip(level.max() - 8) + 4) / 4).astype(np.float32)
    return scaled[None]


@cache
def _filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    bins_hz = np.fft.rfftfreq(_FFT, 1 / RATE)
    corners = sliding_window_view(edges_hz, 3)
    return np.array([np.interp(bins_hz, hz, [0, 2 / (hz[2] - hz[0]), 0]) for hz in corners])


def split_at_pauses(audio: Samples, longest_s: float) -> list[Samples]:
    """Pieces of at most `longest_s`, each cut at the quietest moment of its second half."""
    longest = round(longest_s * RATE) // FRAME * FRAME
    pieces = []
    while len(audio) > longest:
        energy = np.square(audio[:longest]).reshape(-1, FRAME).sum(axis=1)
        half = len(energy) // 2
        pauses = sliding_window_view(energy[half:], _PAUSE_FRAMES).sum(axis=1)
        last_quietest = len(pauses) - 1 - int(pauses[::-1].argmin())
        cut = (half + last_quietest + _PAUSE_FRAMES // 2) * FRAME
        pieces.append(audio[:cut])
        audio = audio[cut:]
    return [*pieces, audio]
