"""The band limit and the codec, with no delay."""

from functools import lru_cache

import numpy as np

from vamos.audio import codecs
from vamos.audio.filters import low_pass, windows
from vamos.audio.frames import FRAME, RATE, Samples
from vamos.spec.channel import Band, Codec

MARGIN = FRAME
"""The samples at each end of a block that only give the filters context."""

PIECE = 14 * FRAME
"""The samples filtered by one FFT. With its margins it is a fast size."""

_BAND_REACH, _SMOOTHING_REACH = 256, 64  # together within MARGIN
_EDGE_HZ = 55  # half of the band filter's slope, so that the stated band passes whole
_CODEC_TOP_HZ = 3800
_PROBE, _MAX_PROBES = 512, 128
_PROBE_WINDOW = np.hanning(_PROBE).astype(np.float32)
_ROOT_2 = 2**0.5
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
        """A block of whole pieces and two margins, as the far end gets it, less the margins."""
        if self._transparent:
            return block[MARGIN:-MARGIN].clip(-1, 1)
        if self._codec != "alaw" and not block.any():  # A-law has no code for zero
            return block[MARGIN:-MARGIN]
        # NumPy transforms several short rows at once, and stays in float32 only when it scales
        # them. Together that is over twice as fast as one plain transform of the block.
        size = PIECE + 2 * MARGIN
        spectra = np.fft.rfft(windows(block, size, PIECE), norm="ortho")
        spectra *= _response(*self._edges_hz, _BAND_REACH, size)
        if self._codec:
            encode, decode = _G711[self._codec]
            narrow = np.fft.irfft(spectra[:, : size // 4 + 1], norm="ortho") / _ROOT_2
            coded = decode(encode(narrow.astype(np.float32, copy=False))).reshape(narrow.shape)
            half = np.fft.rfft(coded * _ROOT_2, norm="ortho")
            # Back at 16 kHz the spectrum has a mirror image, which is smoothed away.
            spectra = np.concatenate([half, half[:, -2::-1].conj()], axis=1)
            spectra *= _response(0, RATE / 4, _SMOOTHING_REACH, size)
        pieces = np.fft.irfft(spectra, norm="ortho").astype(np.float32, copy=False)
        return pieces[:, MARGIN:-MARGIN].clip(-1, 1).ravel()

    def loss_db(self, clip: Samples) -> float:
        """How much quieter the band limit makes a clip, judged from pieces spread over it."""
        if self._transparent or len(clip) < _PROBE:
            return 0.0
        pieces = windows(clip, _PROBE, hop=max(_PROBE // 2, len(clip) // _MAX_PROBES))
        spectra = np.fft.rfft(pieces * _PROBE_WINDOW, norm="ortho")
        power = np.square(np.abs(spectra)).sum(axis=0) + 1e-12
        passed = power * _response(*self._edges_hz, _BAND_REACH, 2 * _PROBE)[::2] ** 2
        return float(10 * np.log10(power.sum() / passed.sum()))


@lru_cache(maxsize=32)
def _response(low_hz: float, high_hz: float, reach: int, size: int) -> Samples:
    """The gain of a band-pass filter, centred on time zero, at each bin of an FFT of `size`."""
    taps = low_pass(high_hz, reach) - low_pass(low_hz, reach)
    centred = np.roll(np.pad(taps, (0, size - len(taps))), -reach)
    return np.fft.rfft(centred).real.astype(np.float32)
