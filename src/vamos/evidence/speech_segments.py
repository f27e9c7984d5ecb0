"""Who spoke when in a two-channel recording, found by voice detection."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.audio.levels import normalize
from vamos.models.load import new_voice_detector

_EARLIER, _LATER = 10, 5
"""Frames around a detection in which to look for the true edges: a detector is late."""
_ABOVE_NOISE_DB, _BELOW_SPEECH_DB = 10, 32
_GAP_S = 0.2
_SHORTEST_S = 0.06
_ECHO_BELOW_DB, _ECHO_FRAMES, _ECHO_SHARE = 15, 20, 0.9


class Stretch(NamedTuple):
    t: float
    end: float

    def of(self, audio: Samples, before_s: float = 0, after_s: float = 0) -> Samples:
        return audio[max(0, round((self.t - before_s) * RATE)) : round((self.end + after_s) * RATE)]


def voice_stretches(own: Samples, other: Samples) -> list[Stretch]:
    """Where one side spoke, leaving out what is only an echo of the `other`."""
    levels_db = _levels_db(own)
    if not len(levels_db):
        return []
    detector = new_voice_detector()
    detected = np.array([detector.is_speech(frame) for frame in _frames(normalize(own))])
    if not detected.any():
        return []
    noise_db, speech_db = np.percentile(levels_db, 5), np.percentile(levels_db[detected], 75)
    threshold_db = min(max(noise_db + _ABOVE_NOISE_DB, speech_db - _BELOW_SPEECH_DB), speech_db - 6)
    audible = _most_near(detected, _LATER, _EARLIER) & (levels_db > threshold_db)
    drowned = _most_near(_levels_db(other), _ECHO_FRAMES, 1) > levels_db + _ECHO_BELOW_DB
    frames = (Stretch(int(i) * TICK_S, int(i + 1) * TICK_S) for i in np.flatnonzero(audible))
    found = []
    for stretch in joined(frames, _GAP_S):
        span = slice(round(stretch.t / TICK_S), round(stretch.end / TICK_S))
        is_echo = drowned[span][audible[span]].mean() >= _ECHO_SHARE
        if stretch.end - stretch.t >= _SHORTEST_S and not is_echo:
            found.append(stretch)
    return found


def joined(stretches: Iterable[Stretch], gap_s: float) -> list[Stretch]:
    """With every silence shorter than `gap_s` bridged."""
    found: list[Stretch] = []
    for stretch in stretches:
        if found and stretch.t - found[-1].end < gap_s:
            found[-1] = Stretch(found[-1].t, stretch.end)
        else:
            found.append(stretch)
    return found


def _frames(audio: Samples) -> Samples:
    return audio[: len(audio) - len(audio) % FRAME].reshape(-1, FRAME)


def _levels_db(audio: Samples) -> Samples:
    levels: Samples = 10 * np.log10(np.square(_frames(audio)).mean(axis=1) + 1e-10)
    return levels


def _most_near(values: NDArray[Any], before: int, after: int) -> NDArray[Any]:
    """For each frame, the greatest value from `before` frames earlier to `after` later."""
    padded = np.pad(values, (before, after), mode="edge")
    most: NDArray[Any] = sliding_window_view(padded, before + after + 1).max(axis=1)
    return most
