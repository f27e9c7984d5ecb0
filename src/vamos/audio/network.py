"""What the network does to 20 ms packets: it makes some late and loses others."""

from collections import deque
from math import floor, log
from random import Random

import numpy as np

from vamos.audio.effect import Effect
from vamos.audio.frames import FRAME, TICK_S, Samples, silence
from vamos.spec.channel import Jitter, PacketLoss

_GAP = silence(TICK_S)
_GAP.flags.writeable = False

# Sound fades for 2 ms beside a cut, whose click would reach far above a telephone's band.
_FADE_IN = np.square(np.sin(np.minimum(np.arange(FRAME) / 32, 1) * np.pi / 2), dtype=np.float32)
_FADE_OUT = _FADE_IN[::-1]

_CATCH_UP_TICKS = 10
"""A late stream skips one packet in so many."""


class LossyLink:
    """Loses runs of packets, of geometric length as in the Gilbert-Elliott model.

    Each run falls at a random place in a stretch of `length / rate` packets. A free-running chain
    would need an hour to settle on its rate; this way a single call meets it.
    """

    def __init__(self, loss: PacketLoss, rng: Random) -> None:
        self.effects: list[Effect] = []
        self._loss = loss
        self._rng = rng
        self._stretch_end = 0.0
        self._resume = -1
        self._plan()

    def carry(self, frame: Samples, tick: int) -> Samples:
        if tick < self._start:
            return _faded(frame, after_cut=tick == self._resume, before_cut=tick + 1 == self._start)
        if tick + 1 == self._end:
            self._resume = self._end
            self._plan()
        return _GAP

    def _plan(self) -> None:
        stay = 1 - TICK_S / self._loss.burst_s
        length = 1 + (floor(log(1 - self._rng.random(), stay)) if stay > 0 else 0)
        first = floor(self._stretch_end)
        self._stretch_end += length / self._loss.rate
        self._start = self._rng.randint(first, floor(self._stretch_end) - length)
        self._end = self._start + length
        self.effects.append(Effect("loss", self._start * TICK_S, self._end * TICK_S))


class JitteryLink:
    """Stalls for a late packet, as a jitter buffer does, then skips packets until it is on time."""

    def __init__(self, jitter: Jitter, rng: Random) -> None:
        self.effects: list[Effect] = []
        self._jitter = jitter
        self._rng = rng
        self._waiting: deque[Samples] = deque()
        self._due = 0.0
        self._on_time = -1
        self._plan(0)

    def carry(self, frame: Samples, tick: int) -> Samples:
        if tick < self._start:
            return _faded(frame, tick == self._on_time, tick + 1 == self._start)
        self._waiting.append(frame)
        if tick < self._resume:
            return _GAP
        frame = self._waiting.popleft()
        since_cut = (tick - self._resume) % _CATCH_UP_TICKS
        if skips := since_cut + 1 == _CATCH_UP_TICKS:
            self._waiting.popleft()
            if not self._waiting:
                self._on_time = tick + 1
                self._plan(self._on_time)
        return _faded(frame, after_cut=since_cut == 0, before_cut=skips)

    def _plan(self, earliest: int) -> None:
        self._due += self._rng.expovariate(self._jitter.per_minute / 60) / TICK_S
        late = self._rng.randint(1, floor(self._jitter.max_s / TICK_S + 1e-9))
        self._start = max(round(self._due), earliest)
        self._resume = self._start + late
        end = self._resume + late * _CATCH_UP_TICKS
        detail = f"{late * TICK_S * 1000:.0f} ms late"
        self.effects.append(Effect("jitter", self._start * TICK_S, end * TICK_S, detail))


def _faded(frame: Samples, after_cut: bool, before_cut: bool) -> Samples:
    if after_cut or before_cut:
        frame = frame * (_FADE_IN if after_cut else 1) * (_FADE_OUT if before_cut else 1)
        frame.flags.writeable = False
    return frame
