"""One piece of speech on its way through the line, and how much of it has been played."""

import asyncio
from collections import deque

from vamos.audio.frames import RATE, Samples
from vamos.spoken.pace import speaking_time_s, words_within


class Playback:
    """Audio and text can be added until `close`, for models that stream both."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.duration_s = 0.0
        self.played_s = 0.0
        self.started_at: float | None = None
        self.closed = False
        self.cut = False
        self.timed = False
        """It has no audio, and plays by the clock alone."""
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Resolved once it has all played, or was cut."""
        self._chunks: deque[Samples] = deque()

    def add(self, audio: Samples) -> None:
        if len(audio) and not self.done.done():
            self._chunks.append(audio)
            self.duration_s += len(audio) / RATE

    def close(self) -> None:
        self.closed = True

    async def wait(self) -> None:
        await asyncio.shield(self.done)

    @property
    def played_text(self) -> str:
        if self.done.done() and not self.cut:
            return self.text
        # A stream's text runs ahead of its audio, so the audio so far is only a lower bound.
        length_s = self.duration_s
        if not self.closed:
            length_s = max(length_s, speaking_time_s(self.text))
        return words_within(self.text, self.played_s / length_s) if length_s else ""

    @property
    def left_s(self) -> float:
        return self.duration_s - self.played_s

    @property
    def starved(self) -> bool:
        return not self._chunks

    def take(self, most: int) -> Samples:
        """Up to `most` samples; it must not be starved."""
        chunk = self._chunks.popleft()
        if len(chunk) > most:
            self._chunks.appendleft(chunk[most:])
            chunk = chunk[:most]
        self.played_s += len(chunk) / RATE
        return chunk

    def finish(self, *, cut: bool) -> None:
        self.cut = cut
        self._chunks.clear()
        if not self.done.done():
            self.done.set_result(None)
