"""The agent's own voice, returned from the caller's loudspeaker through the microphone."""

from dataclasses import replace

import numpy as np

from vamos.audio.effect import Effect
from vamos.audio.filters import low_pass
from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.audio.levels import gain, is_audible
from vamos.spec.channel import AgentEcho, Band

_REACH = 64
_PAUSE_S = 0.6
"""A shorter silence lies within one logged echo."""


class EchoPath:
    """Works frame by frame, since what the agent will play is not known ahead."""

    def __init__(self, echo: AgentEcho, band: Band | None) -> None:
        self.effects: list[Effect] = []
        low_hz, high_hz = (band.low_hz, band.high_hz) if band else (0, RATE / 2)
        taps = low_pass(high_hz, _REACH) - low_pass(low_hz, _REACH)
        self._taps = (taps * gain(-echo.loss_db)).astype(np.float32)
        self._delay_s = echo.delay_s
        self._played = np.zeros(round(echo.delay_s * RATE) + _REACH, np.float32)

    def play(self, frame: Samples, tick: int) -> None:
        """Takes what the agent played in this tick, after `add_to`."""
        self._played = np.concatenate([self._played[FRAME:], frame])
        if is_audible(frame):
            start_s = tick * TICK_S + self._delay_s
            if not self.effects or start_s - self.effects[-1].end_s > _PAUSE_S:
                self.effects.append(Effect("echo", start_s, start_s))
            self.effects[-1] = replace(self.effects[-1], end_s=start_s + TICK_S)

    def add_to(self, frame: Samples) -> Samples:
        source = self._played[: FRAME + 2 * _REACH]
        if not source.any():
            return frame
        mixed: Samples = (frame + np.convolve(source, self._taps, "valid")).clip(-1, 1)
        return mixed
