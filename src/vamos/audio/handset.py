"""The band limit and the codec, with no delay."""

from functools import lru_cache

import numpy as np

from vamos.audio import codecs
from vamos.audio.filters import low_pass
from vamos.audio.frames import FRAME, RATE, Samples
from vamos.spec.channel import Band, Codec

MARGIN = FRAME
"""The samples at each end of a block that only give the filters context."""

_BAND_REACH, _SMOOTHING_REACH = 256, 64  # together within MARGIN
_EDGE_HZ = 55  # half of the band filter's slope, so that the stated band passes whole
_CODEC_TOP_HZ = 3800
_PROBE, _MAX_PROBES = 512, 128
_G711 = {
    "mulaw": (codecs.encode_mulaw, codecs.decode_mulaw),
    "alaw": (codecs.encode_alaw, codecs.decode_alaw),
}


class Handset:
    """Stateless, and its filters are symmetric, so any block can be rendered again."""

    def __init__(self, band: Band | None, codec: Codec | None) -> None:
        low_hz, high_hz = (band.low_hz, band.high_hz) if band else (0, RATE / 2)
        if codec:
            high_hz = min(high_hz, _CODEC_TOP_HZ)
        self._edges_hz = low_hz - _EDGE_HZ, high_hz + _EDGE_HZ
        self._codec = codec
        self._transparent = not (band or codec)

    def transmit(self, block: Samples) -> Samples:
        """The block as the far end gets it, less its margins."""
        if not self._transparent:
            size = len(block)
            spectrum = np.fft.rfft(block) * _response(*self._edges_hz, _BAND_REACH, size)
            if self._codec:
                encode, decode = _G711[self._codec]
                narrow = np.fft.irfft(spectrum[: size // 4 + 1]) / 2
                coded = np.fft.rfft(2 * decode(encode(narrow.astype(np.float32, copy=False))))
                # Back at 16 kHz the spectrum has a mirror image, which is smoothed away.
                spectrum = np.concatenate([coded, coded[-2::-1].conj()])
                spectrum *= _response(0, RATE / 4, _SMOOTHING_REACH, size)
            block = np.fft.irfft(spectrum).astype(np.float32, copy=False)
        return block[MARGIN:-MARGIN].clip(-1, 1)

    def loss_db(self, clip: Samples) -> float:
        """How much quieter the band limit makes a clip, judged from pieces spread over it."""
        if self._transparent or len(clip) < _PROBE:
            return 0.0
        last = len(clip) - _PROBE
        hop = max(_PROBE // 2, last // _MAX_PROBES)
        pieces = np.lib.stride_tricks.sliding_window_view(clip, _PROBE)[::hop]
        spectra = np.fft.rfft(pieces * np.hanning(_PROBE).astype(np.float32))
        power = np.square(np.abs(spectra)).sum(axis=0) + 1e-12
        passed = power * _response(*self._edges_hz, _BAND_REACH, 2 * _PROBE)[::2] ** 2
        return float(10 * np.log10(power.sum() / passed.sum()))


@lru_cache(maxsize=32)
def _response(low_hz: float, high_hz: float, reach: int, size: int) -> Samples:
    """The gain of a band-pass filter, centred on time zero, at each bin of an FFT of `size`."""
    taps = low_pass(high_hz, reach) - low_pass(low_hz, reach)
    centred = np.roll(np.pad(taps, (0, size - len(taps))), -reach)
    return np.fft.rfft(centred).real.astype(np.float32)
