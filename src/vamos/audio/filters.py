"""The windowed-sinc low-pass that every filter here is made of, and tools to apply it."""

import numpy as np
from numpy.typing import NDArray

from vamos.audio.frames import RATE, Samples

_KAISER_BETA = 5.65  # a stop band 60 dB down


def low_pass(cutoff_hz: float, reach: int, rate: int = RATE) -> NDArray[np.float64]:
    """Symmetric taps, `reach` on each side of the centre, 6 dB down at `cutoff_hz`."""
    width = 2 * min(max(cutoff_hz / rate, 0), 0.5)
    offsets = np.arange(-reach, reach + 1)
    return np.asarray(width * np.sinc(width * offsets) * np.kaiser(len(offsets), _KAISER_BETA))


def convolve(clip: Samples, taps: NDArray[np.floating]) -> Samples:
    """The full convolution, by FFT."""
    length = len(clip) + len(taps) - 1
    size = fast_size(length)
    spectrum = np.fft.rfft(clip, size) * np.fft.rfft(taps.astype(np.float32), size)
    return np.fft.irfft(spectrum, size)[:length].astype(np.float32, copy=False)


def windows(clip: Samples, size: int, hop: int) -> Samples:
    """Overlapping pieces as rows of a view. NumPy's own helper costs more than most uses of it."""
    clip = np.ascontiguousarray(clip)
    shape = (len(clip) - size) // hop + 1, size
    return np.ndarray(shape, clip.dtype, clip, strides=(hop * clip.itemsize, clip.itemsize))


def fast_size(length: int) -> int:
    """A length, no shorter, that an FFT handles quickly."""
    return min(factor << (max(length - 1, 1) // factor).bit_length() for factor in (2, 3, 5))
