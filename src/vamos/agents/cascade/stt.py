"""Runs VAD and STT on the caller's audio."""

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Protocol

from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.endpointer import Endpointer, Segment
from vamos.agents.cascade.stages import SpeechStages
from vamos.audio.beep import BEEP, BeepDetector
from vamos.audio.frames import Samples
from vamos.audio.keypad import KEYPAD
from vamos.call.agent_line import AgentLine, Audio, Key, Text
from vamos.spec.cascade import SpeechSettings
from vamos.spoken.pace import speaking_time_s

_TONE_S = 0.3


@dataclass(frozen=True)
class Heard:
    text: str
    start: float
    end: float
    brief: bool = False
    """It is too short to stop the agent by itself, or for its transcript to be trusted."""


class TurnDetector(Protocol):
    """Decides how the caller's speech affects the agent's."""

    @property
    def awaiting_caller(self) -> bool: ...

    def caller_keeps_talking(self) -> None: ...

    async def weigh(self, heard: Heard) -> None: ...

    def caller_said(self, heard: Heard) -> None: ...


class SttProcessor:
    """Never stops listening, whatever the rest of the agent is doing."""

    def __init__(
        self,
        line: AgentLine,
        settings: SpeechSettings,
        stages: SpeechStages | None,
        changes: Changes,
    ) -> None:
        self._line, self._settings, self._stages, self._changes = line, settings, stages, changes
        self._endpointer = Endpointer(settings.endpointing, stages.detector) if stages else None
        self._untranscribed: deque[tuple[Segment, float]] = deque()
        self._keys = ""
        self._last_key_at = -1.0
        self._beeps = BeepDetector()

    @property
    def busy(self) -> bool:
        """Whether the caller is making a sound whose words are not yet known."""
        return bool(
            self._untranscribed or self._keys or (self._endpointer and self._endpointer.open)
        )

    async def run(self, floor: TurnDetector) -> None:
        async with asyncio.TaskGroup() as tasks:
            if self._stages:
                tasks.create_task(self._transcribe(self._stages, floor))
            async for item in self._line.listen():
                match item:
                    case Audio(frame):
                        self._hear(frame, floor)
                    case Key(digit):
                        self._keys += digit
                        self._last_key_at = self._line.clock.now()
                        floor.caller_keeps_talking()
                    case Text(text) if text == BEEP:
                        now = self._line.clock.now()
                        floor.caller_said(Heard(BEEP, now, now))
                    case Text(text):
                        now = self._line.clock.now()
                        await floor.weigh(Heard(text, now - speaking_time_s(text), now))

    def _hear(self, frame: Samples, floor: TurnDetector) -> None:
        endpointer, now = self._endpointer, self._line.clock.now()
        assert endpointer
        was_busy = self.busy
        if self._beeps.push(frame):
            floor.caller_said(Heard(BEEP, now, now))
        segment = endpointer.push(frame, awaiting_caller=floor.awaiting_caller)
        if segment and now - segment.silence_s > self._last_key_at + _TONE_S:
            self._untranscribed.append((segment, now - segment.silence_s))
        elif endpointer.open and endpointer.speech_s >= self._settings.barge_in.min_speech_s:
            floor.caller_keeps_talking()
        wait_s = self._settings.endpointing.keypad_timeout_s
        if self._keys and (self._keys.endswith("#") or now > self._last_key_at + wait_s):
            keys, self._keys = self._keys, ""
            floor.caller_said(Heard(f"{KEYPAD} {keys}", self._last_key_at, now))
        if segment or self.busy != was_busy:
            self._changes.notify()

    async def _transcribe(self, stages: SpeechStages, floor: TurnDetector) -> None:
        while True:
            await self._changes.until(lambda: self._untranscribed)
            segment, end = self._untranscribed[0]
            text = await stages.transcribe(segment.audio)
            if text.strip():
                brief = segment.speech_s < self._settings.barge_in.min_speech_s
                await floor.weigh(Heard(self._line.heard(text), end - segment.speech_s, end, brief))
            self._untranscribed.popleft()
            self._changes.notify()
