"""The agent's play-out queue: only what comes out of it counts as said."""

from collections import deque
from collections.abc import Callable

import numpy as np

from vamos.audio.frames import FRAME, RATE, Samples
from vamos.call.clock import Clock
from vamos.call.playback import Playback
from vamos.call.timing import Signal
from vamos.errors import AgentFault

MAX_QUEUED_S = 300
MAX_QUEUED_PIECES = 50_000
SILENT_FRAME: Samples = np.zeros(FRAME, np.float32)
SILENT_FRAME.flags.writeable = False


class Playout:
    def __init__(self, clock: Clock, changed: Signal, played: Callable[[Playback], None]) -> None:
        self._clock, self._changed, self._played = clock, changed, played
        self._queue: deque[Playback] = deque()
        self._queued_s = 0.0

    @property
    def current(self) -> Playback | None:
        """The piece that is playing, or is next to."""
        return self._queue[0] if self._queue else None

    def add(self, playback: Playback) -> Playback:
        self._queue.append(playback)
        if len(self._queue) == 1:
            self._changed.notify()
        self.reserve(0)
        return playback

    def reserve(self, seconds: float) -> None:
        """Accounts for audio about to be queued, so that a flood cannot exhaust memory."""
        self._queued_s += seconds
        if self._queued_s > MAX_QUEUED_S or len(self._queue) > MAX_QUEUED_PIECES:
            raise AgentFault(f"flooded the line: over {MAX_QUEUED_S} s of audio ahead of play-out")

    def clear(self) -> None:
        while self._queue:
            self._finish(cut=True)
        self._queued_s = 0

    def next_frame(self, now: float) -> Samples:
        """The audio of the tick that begins `now`."""
        pieces: list[Samples] = []
        missing = FRAME
        while playback := self.current:
            if playback.starved:
                if not playback.closed or missing == 0:
                    break
                self._finish(cut=False)
            elif missing:
                if playback.started_at is None:
                    playback.started_at = now + (FRAME - missing) / RATE
                pieces.append(playback.take(missing))
                missing -= len(pieces[-1])
            else:
                break
        if not pieces:
            return SILENT_FRAME
        self._queued_s -= (FRAME - missing) / RATE
        if len(pieces) == 1 and not missing:
            return pieces[0]
        return np.concatenate([*pieces, SILENT_FRAME[:missing]])

    async def play_text(self) -> None:
        """Stands in for frames on a line without audio: each piece just takes its time."""
        while True:
            playback = self.current
            if playback is None:
                await self._changed.wait()
            elif playback.started_at is None:
                playback.started_at = self._clock.now()
                self._changed.notify()
            elif (left_s := playback.started_at + playback.duration_s - self._clock.now()) > 1e-6:
                await self._changed.wait(left_s)
            else:
                self._finish(cut=False)

    def catch_up(self) -> None:
        """Brings `played_s` up to date for text, which no frame ever advances."""
        playback = self.current
        if playback and playback.started_at is not None and playback.timed:
            playback.played_s = min(playback.duration_s, self._clock.now() - playback.started_at)

    def _finish(self, *, cut: bool) -> None:
        self.catch_up()
        playback = self._queue.popleft()
        playback.finish(cut=cut and (not playback.closed or playback.left_s > 1e-6))
        self._played(playback)
        if playback.text or not self._queue:
            self._changed.notify()
