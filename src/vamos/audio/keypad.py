"""Touch tones (ITU-T Q.23): making them, and telling which key they stand for."""

import numpy as np

from vamos.audio.frames import FRAME, RATE, Samples, silence
from vamos.audio.synthesis import envelope, tones

KEYPAD = "[keypad]"
"""Stands before keyed digits in a transcript."""

KEY_S = 0.1
"""How long a key sounds, and how long the gap to the next one is."""

_ROWS_HZ, _COLUMNS_HZ = (697, 770, 852, 941), (1209, 1336, 1477, 1633)
_KEYS = "123A456B789C*0#D"
_PROBES = np.exp(2j * np.pi * np.outer(_ROWS_HZ + _COLUMNS_HZ, np.arange(FRAME)) / RATE)
_LEAST_SHARE = 0.3  # of a frame's energy, in each of a key's two tones
_LEAST_FRAMES = 2


def dtmf(digits: str) -> Samples:
    """Characters that are on no key, such as dashes, are skipped."""
    fade = envelope(KEY_S, 0.002, np.inf)
    parts = [silence(0)]
    for row, column in (divmod(_KEYS.index(key), 4) for key in digits if key in _KEYS):
        parts += [silence(KEY_S), 0.15 * tones(KEY_S, (_ROWS_HZ[row], _COLUMNS_HZ[column])) * fade]
    return np.concatenate(parts)[round(KEY_S * RATE) :]


class KeyDetector:
    def __init__(self) -> None:
        self._key, self._frames = "", 0

    def push(self, frame: Samples) -> str:
        """The key that this frame shows to have been pressed, once for each press; else ""."""
        key = _key_in(frame)
        self._key, self._frames = key, self._frames + 1 if key == self._key else 1
        return key if self._frames == _LEAST_FRAMES else ""


def _key_in(frame: Samples) -> str:
    energies = np.abs(np.einsum("kt,t->k", _PROBES, frame)) ** 2 * 2 / FRAME
    rows, columns = energies[:4], energies[4:]
    if min(rows.max(), columns.max()) <= _LEAST_SHARE * frame.dot(frame):
        return ""
    return _KEYS[4 * rows.argmax() + columns.argmax()]
