"""Tells hold music from speech in the agent's audio, so that STT makes up no words for it."""

from collections import deque

from vamos.audio.frames import TICK_S, Samples
from vamos.models.protocols import VoiceDetector

_WINDOW_FRAMES, _SPEECH_FRAMES = 25, 10
"""Speech fills this much of half a second. A VAD also fires on single notes."""
_PROBABLY_S, _SURELY_S = 1.2, 3.0


class MusicDetector:
    """Music is sound that goes on without speech, so it includes a ringing tone."""

    def __init__(self, vad: VoiceDetector) -> None:
        self._vad = vad
        self._recent: deque[bool] = deque(maxlen=_WINDOW_FRAMES)
        self.speechless_frames = 0
        """Of the sound so far, since the last speech in it."""

    def push(self, frame: Samples) -> None:
        self._recent.append(self._vad.is_speech(frame))
        speaks = sum(self._recent) >= _SPEECH_FRAMES
        self.speechless_frames = 0 if speaks else self.speechless_frames + 1

    def restart(self) -> None:
        """For a sound that begins after a silence."""
        self.speechless_frames = 0

    @property
    def probably(self) -> bool:
        return self.speechless_frames * TICK_S >= _PROBABLY_S

    @property
    def surely(self) -> bool:
        return self.speechless_frames * TICK_S >= _SURELY_S
