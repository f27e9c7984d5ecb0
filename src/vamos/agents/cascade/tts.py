"""Says sentences in order, and knows how much of each was played."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.stages import SpeechStages
from vamos.audio.frames import Samples, silence
from vamos.call.agent_line import AgentLine
from vamos.call.playback import Playback
from vamos.spoken.pace import words_within

_BREATH = silence(0.15)
_QUEUED_AHEAD = 2
"""Enough that speech never stalls, but few enough that a barge-in wastes little synthesis."""


@dataclass(eq=False)
class Sentence:
    text: str
    audio: Samples | None = None
    playback: Playback | None = None

    @property
    def played(self) -> str:
        return self.playback.played_text if self.playback else ""


class TtsProcessor:
    def __init__(self, line: AgentLine, stages: SpeechStages | None, changes: Changes) -> None:
        self._line, self._stages, self._changes = line, stages, changes
        self._waiting: deque[Sentence] = deque()
        self._on_line: deque[Sentence] = deque()
        self._since_stop: list[Sentence] = []
        self.finished_at = 0.0
        """When it last played a sentence to its end."""
        self.last: Sentence | None = None
        """That sentence."""

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._on_line)

    @property
    def current(self) -> Sentence | None:
        """The sentence that is playing, or is next to."""
        return next(iter(self._on_line or self._waiting), None)

    @property
    def progress(self) -> tuple[str, str]:
        """Its words since it was last stopped: those played so far, and those still to come."""
        played: list[str] = []
        to_come: list[str] = []
        for sentence in self._since_stop:
            words, count = sentence.text.split(), len(self._played_of(sentence).split())
            played += words[:count]
            to_come += words[count:]
        return " ".join(played), " ".join(to_come)

    def say(self, text: str) -> Sentence:
        sentence = Sentence(text)
        self._since_stop.append(sentence)
        self._waiting.append(sentence)
        self._changes.notify()
        return sentence

    def pause(self) -> None:
        """Stops speaking. When the caller is silent again, it restarts the interrupted sentence."""
        if self._on_line:
            self._line.clear()
            cut = [s for s in self._on_line if s.playback and s.playback.cut]
            self._waiting.extendleft(reversed(cut))
            self._on_line.clear()
            self._changes.notify()

    def stop(self) -> None:
        self.pause()
        self._waiting.clear()
        self._since_stop.clear()
        self._changes.notify()

    async def run(self, floor_is_free: Callable[[], bool]) -> None:
        while True:
            await self._changes.until(lambda: self._waiting and len(self._on_line) < _QUEUED_AHEAD)
            sentence = self._waiting[0]
            if self._stages and sentence.audio is None:
                sentence.audio = await self._stages.synthesize(sentence.text)
            elif self._on_line or floor_is_free():
                self._play(self._waiting.popleft())
            else:
                await self._changes.wait()

    def _played_of(self, sentence: Sentence) -> str:
        """The text channel has no frames to count, so its progress is measured by the clock."""
        playback = sentence.playback
        if not (playback and playback.timed) or playback.started_at is None or playback.done.done():
            return sentence.played
        playing_s = self._line.clock.now() - playback.started_at
        return words_within(sentence.text, playing_s / playback.duration_s)

    def _play(self, sentence: Sentence) -> None:
        audio = sentence.audio
        if audio is not None and self._on_line:
            audio = np.concatenate([_BREATH, audio])
        playback = sentence.playback = self._line.say(sentence.text, audio)
        self._on_line.append(sentence)
        playback.done.add_done_callback(lambda _: self._ended(sentence, playback))

    def _ended(self, sentence: Sentence, playback: Playback) -> None:
        if sentence.playback is playback and sentence in self._on_line:
            self._on_line.remove(sentence)
            self.finished_at, self.last = self._line.clock.now(), sentence
            self._changes.notify()
