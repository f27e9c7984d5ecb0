"""What the network does to 20 ms packets: it makes some late and loses others."""

from collections import deque
from math import floor, log
from random import Random

from vamos.audio.effect import Effect
from vamos.audio.frames import TICK_S, Samples, silence
from vamos.spec.channel import Jitter, PacketLoss

_GAP = silence(TICK_S)
_GAP.flags.writeable = False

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
        self._plan()

    def carry(self, frame: Samples, tick: int) -> Samples:
        if tick < self._start:
            return frame
        if tick + 1 == self._end:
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
        self._plan(0)

    def carry(self, frame: Samples, tick: int) -> Samples:
        if tick < self._start:
            return frame
        self._waiting.append(frame)
        if tick < self._resume:
            return _GAP
        frame = self._waiting.popleft()
        if (tick + 1 - self._resume) % _CATCH_UP_TICKS == 0:
            self._waiting.popleft()
            if not self._waiting:
                self._plan(tick + 1)
        return frame

    def _plan(self, earliest: int) -> None:
        self._due += self._rng.expovariate(self._jitter.per_minute / 60) / TICK_S
        late = self._rng.randint(1, floor(self._jitter.max_s / TICK_S + 1e-9))
        self._start = max(round(self._due), earliest)
        self._resume = self._start + late
        end = self._resume + late * _CATCH_UP_TICKS
        detail = f"{late * TICK_S * 1000:.0f} ms late"
        self.effects.append(Effect("jitter", self._start * TICK_S, end * TICK_S, detail))
