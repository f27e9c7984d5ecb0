"""Finds the caller's utterances in a stream of frames, and leaves quieter voices out."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from vamos.audio.frames import TICK_S, Samples
from vamos.audio.levels import FLOOR_DBFS, SPEECH_DBFS
from vamos.models.protocols import VoiceDetector
from vamos.spec.cascade import Endpointing

_SMOOTHING_FRAMES = 10  # about a syllable
_LEAD_FRAMES = 30  # the VAD fires late, and a first word can be soft
_TAIL_FRAMES = 15
_SOFT_S, _SOFT_AMID_VOICES_S = 1.4, 0.5
"""How much longer than silence a soft voice keeps the turn open, as it may be the caller's."""
_OTHER_VOICE_FRAMES = 50
"""This much soft speech between the caller's utterances means that someone else is talking."""
_LOUDEST_PEAK_DB = SPEECH_DBFS + 4
"""A shout or a slammed door must not make ordinary speech count as background."""
_FORGETTING_DB_PER_S = 0.5


@dataclass(frozen=True)
class Segment:
    audio: Samples
    speech_s: float
    silence_s: float
    """How long ago the speech ended."""


class Endpointer:
    """The caller is taken to be the loudest voice on the line."""

    def __init__(self, settings: Endpointing, detector: VoiceDetector) -> None:
        self._settings, self._detector = settings, detector
        self._frames: list[Samples] = []
        self._levels_db: list[float] = []
        """The level of each of `_frames`, or the minimum level for one with no speech."""
        self._lead: deque[Samples] = deque(maxlen=_LEAD_FRAMES)
        self._powers: deque[float] = deque(maxlen=_SMOOTHING_FRAMES)
        self._peak_db = FLOOR_DBFS
        self._since_speech = self._since_caller = self._caller_frames = self._soft_frames = 0
        self._soft_s = _SOFT_S

    @property
    def open(self) -> bool:
        """Whether an utterance is in progress."""
        return bool(self._frames)

    @property
    def speech_s(self) -> float:
        """How much speech the utterance in progress holds."""
        return self._caller_frames * TICK_S

    def push(self, frame: Samples, *, awaiting_caller: bool) -> Segment | None:
        """Takes the next frame, and returns the utterance that it ends, if any."""
        self._powers.append(float(frame @ frame) / len(frame))
        level_db = FLOOR_DBFS
        if speech := self._detector.is_speech(frame):
            level_db = 10 * math.log10(sum(self._powers) / _SMOOTHING_FRAMES + 1e-11)
            self._peak_db = max(self._peak_db, min(level_db, _LOUDEST_PEAK_DB))
        caller = speech and level_db > self._gate_db
        if not self._frames and not caller:
            self._lead.append(frame)
            self._soft_frames += speech
            if self._soft_frames > _OTHER_VOICE_FRAMES:
                self._soft_s = _SOFT_AMID_VOICES_S
            if awaiting_caller:  # who may have moved away from the phone
                self._peak_db -= _FORGETTING_DB_PER_S * TICK_S
            return None
        self._frames.append(frame)
        self._levels_db.append(level_db)
        self._caller_frames += caller
        self._since_speech = 0 if speech else self._since_speech + 1
        self._since_caller = 0 if caller else self._since_caller + 1
        over = (
            self._since_speech * TICK_S >= self._settings.silence_s
            or self._since_caller * TICK_S >= self._settings.silence_s + self._soft_s
            or len(self._frames) * TICK_S >= self._settings.max_turn_s
        )
        return self._close() if over else None

    @property
    def _gate_db(self) -> float:
        margin_db = self._settings.background_db
        return FLOOR_DBFS if margin_db is None else max(FLOOR_DBFS, self._peak_db - margin_db)

    def _close(self) -> Segment | None:
        frames, lead = [*self._lead, *self._frames], len(self._lead)
        levels_db = np.array(self._levels_db)
        self._frames, self._levels_db, self._caller_frames = [], [], 0
        self._soft_frames = 0
        self._lead.clear()
        # Now that the caller's level is known, the start of the utterance may prove to be
        # background.
        caller = np.flatnonzero(levels_db > self._gate_db)
        if not len(caller):
            return None
        first, last = int(caller[0]), int(caller[-1])
        speech_s = np.count_nonzero(levels_db[first:] > FLOOR_DBFS) * TICK_S
        if speech_s < self._settings.min_speech_s:
            return None
        if self._since_speech * TICK_S >= self._settings.silence_s:
            last = len(levels_db) - 1 - self._since_speech
        audio = frames[max(0, lead + first - _LEAD_FRAMES) : lead + last + _TAIL_FRAMES]
        silence_s = (len(levels_db) - 1 - last) * TICK_S
        return Segment(np.concatenate(audio), (last - first + 1) * TICK_S, silence_s)
