"""PCM16 and G.711 (mu-law and A-law) bytes, to and from samples at any rate."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vamos.audio.frames import Samples

_Integers = NDArray[Any]
_FULL_SCALE = 32768
_MULAW_BIAS = 132


def to_int16(samples: Samples) -> NDArray[np.int16]:
    """Rounds, and clips what is past full scale."""
    return np.rint(samples * _FULL_SCALE).clip(-_FULL_SCALE, _FULL_SCALE - 1).astype("<i2")


def encode_pcm16(samples: Samples) -> bytes:
    return to_int16(samples).tobytes()


def decode_pcm16(data: bytes) -> Samples:
    """Little-endian. An odd number of bytes is a ValueError."""
    return np.asarray(np.frombuffer(data, "<i2") / np.float32(_FULL_SCALE))


def encode_mulaw(samples: Samples) -> bytes:
    return _codes(_compress_mulaw).take(to_int16(samples).view("<u2")).tobytes()


def decode_mulaw(data: bytes) -> Samples:
    return _levels(_expand_mulaw).take(np.frombuffer(data, np.uint8))


def encode_alaw(samples: Samples) -> bytes:
    return _codes(_compress_alaw).take(to_int16(samples).view("<u2")).tobytes()


def decode_alaw(data: bytes) -> Samples:
    return _levels(_expand_alaw).take(np.frombuffer(data, np.uint8))


@cache
def _codes(compress: Callable[[_Integers], _Integers]) -> NDArray[np.uint8]:
    every_sample = np.arange(1 << 16, dtype=np.uint16).view(np.int16).astype(np.int32)
    return compress(every_sample).astype(np.uint8)


@cache
def _levels(expand: Callable[[_Integers], _Integers]) -> Samples:
    return (expand(np.arange(256, dtype=np.int32)) / _FULL_SCALE).astype(np.float32)


# A G.711 code is a tiny float: a sign, three bits of segment and four of step, some inverted.


def _segment(magnitude: _Integers) -> _Integers:
    _, bit_length = np.frexp(magnitude)
    return np.asarray(np.maximum(bit_length - 8, 0))


def _compress_mulaw(linear: _Integers) -> _Integers:
    magnitude = np.minimum(np.abs(linear) + _MULAW_BIAS, _FULL_SCALE - 1)
    segment = _segment(magnitude)
    step = (magnitude >> (segment + 3)) & 15
    return np.asarray(np.where(linear < 0, 0x7F, 0xFF) ^ (segment << 4 | step))


def _expand_mulaw(code: _Integers) -> _Integers:
    segment, step = (~code >> 4) & 7, ~code & 15
    magnitude = (((step << 3) + _MULAW_BIAS) << segment) - _MULAW_BIAS
    return np.asarray(np.where(code & 0x80, magnitude, -magnitude))


def _compress_alaw(linear: _Integers) -> _Integers:
    magnitude = np.where(linear < 0, ~linear, linear)
    segment = _segment(magnitude)
    step = (magnitude >> (np.maximum(segment, 1) + 3)) & 15
    return np.asarray(np.where(linear < 0, 0x55, 0xD5) ^ (segment << 4 | step))


def _expand_alaw(code: _Integers) -> _Integers:
    segment, step = ((code ^ 0x55) >> 4) & 7, (code ^ 0x55) & 15
    magnitude = ((step << 4) + np.where(segment, 264, 8)) << np.maximum(segment - 1, 0)
    return np.asarray(np.where(code & 0x80, magnitude, -magnitude))
