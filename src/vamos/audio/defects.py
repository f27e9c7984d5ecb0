"""Defects that show in a clip's samples, with no model."""

import numpy as np

from vamos.audio.frames import RATE, Samples
from vamos.audio.levels import active_level_db, gain

_STEP = RATE // 200
_DROPOUT_BELOW_DB, _SOUNDING_WITHIN_DB = 50, 15
_SHORTEST_DROPOUT_S, _LONGEST_DROPOUT_S = 0.015, 0.4


def clipped_share(clip: Samples) -> float:
    """The share of samples that lie at the clip's peak, as where a waveform's top was cut off."""
    size = np.abs(clip)
    return float((size >= 0.98 * size.max()).mean()) if size.any() else 0


def dropouts(clip: Samples) -> int:
    """Counts short silences that cut into a sound. A pause in speech fades out and in."""
    levels = clip[: len(clip) - len(clip) % _STEP].reshape(-1, _STEP).std(axis=1)
    active = gain(active_level_db(clip))
    silent = levels < active * gain(-_DROPOUT_BELOW_DB)
    sounding = levels > active * gain(-_SOUNDING_WITHIN_DB)
    runs = np.flatnonzero(np.diff(silent, prepend=False, append=False)).reshape(-1, 2)
    return sum(
        _SHORTEST_DROPOUT_S <= (end - start) * _STEP / RATE <= _LONGEST_DROPOUT_S
        and bool(sounding[max(0, start - 2) : start].any() and sounding[end : end + 2].any())
        for start, end in runs
    )
