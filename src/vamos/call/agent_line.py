"""The agent's end of the line: what it hears, how it speaks, and its tools."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from vamos.audio.beep import BEEP
from vamos.audio.frames import RATE, Samples
from vamos.audio.keypad import KEYPAD
from vamos.audio.resample import Resampler
from vamos.call.clock import Clock
from vamos.call.playback import Playback
from vamos.call.playout import Playout
from vamos.call.toolbox import Toolbox
from vamos.record.events import AgentHeard, LineEvent
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.json_text import data_in
from vamos.spec.tool_results import ToolOutcome
from vamos.spoken import mishear
from vamos.spoken.pace import speaking_time_s


@dataclass(frozen=True, slots=True)
class Audio:
    """One 20 ms frame from the caller's side. They never stop coming, silence included."""

    samples: Samples


@dataclass(frozen=True, slots=True)
class Text:
    """A whole caller utterance, as it ends, on a line without audio."""

    text: str


@dataclass(frozen=True, slots=True)
class Key:
    """A key that the caller pressed; its tone is in the audio too."""

    digit: str


Incoming = Audio | Text | Key


class AgentLine:
    def __init__(
        self,
        clock: Clock,
        log: Log,
        playout: Playout,
        toolbox: Toolbox,
        seeds: Seeds,
        *,
        audio: bool,
        today: date | None,
        asr_error_rate: float,
    ) -> None:
        self.clock, self.log, self.toolbox = clock, log, toolbox
        self.audio = audio
        """False on the `text` channel."""
        self.today = today
        self.policy = toolbox.world.policy
        self.tools = toolbox.declarations()
        """In OpenAI's chat format."""
        self.answered = asyncio.Event()
        self._playout = playout
        self._incoming: asyncio.Queue[Incoming] = asyncio.Queue()
        self._resamplers: dict[int, Resampler] = {}
        self._asr_error_rate, self._asr_errors = asr_error_rate, seeds.random("asr_errors")

    async def listen(self, rate: int = RATE) -> AsyncIterator[Incoming]:
        """All that comes down the line, with audio at `rate` Hz. For one listener only."""
        self.answered.set()
        resampler = None if rate == RATE else Resampler(RATE, rate)
        while True:
            item = await self._incoming.get()
            if resampler and isinstance(item, Audio):
                item = Audio(resampler.process(item.samples))
            yield item

    def say(self, text: str, audio: Samples | None = None, rate: int = RATE) -> Playback:
        """Queues an utterance with its words; `audio` is needed unless the line has none."""
        if self.audio and audio is None:
            raise TypeError("say() needs audio on this channel")
        playback = self.stream(text)
        if self.audio and audio is not None:
            self.extend(playback, audio, rate)
        else:
            playback.timed = True
            playback.duration_s = (
                speaking_time_s(text) if text or audio is None else len(audio) / rate
            )
        playback.close()
        return playback

    def play(self, audio: Samples, rate: int = RATE) -> Playback:
        """Queues audio without words, such as hold music. On `text` it only takes its time."""
        return self.say("", audio, rate)

    def stream(self, text: str = "") -> Playback:
        """Queues an open utterance: `extend` it, add to its `text`, and `close` it."""
        self.answered.set()
        return self._playout.add(Playback(text))

    def extend(self, playback: Playback, audio: Samples, rate: int = RATE) -> None:
        if playback.done.done():
            return
        self._playout.reserve(len(audio) / rate)
        if rate != RATE:
            if rate not in self._resamplers:
                self._resamplers[rate] = Resampler(rate, RATE)
            audio = self._resamplers[rate].process(audio)
        playback.add(audio)

    @property
    def speaking(self) -> bool:
        """Whether anything is playing or queued."""
        return self._playout.current is not None

    def clear(self) -> None:
        """Stops speaking, and drops all that is queued."""
        if self.speaking:
            self.log.add(LineEvent(t=self.clock.now(), end=self.clock.now(), kind="clear"))
            self._playout.clear()

    async def drained(self) -> None:
        while playback := self._playout.current:
            await playback.wait()

    async def call_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        return await self.toolbox.call(name, arguments)

    def report_tool(
        self, name: str, arguments: str | dict[str, Any], result: Any, *, ok: bool | None = None
    ) -> None:
        """Logs a tool that the agent ran itself. Without `ok`, its result shows how it went."""
        given, result = data_in(arguments or {}), data_in(result)
        if not isinstance(given, dict):
            raise TypeError("report_tool() needs the arguments as a mapping or a JSON object")
        outcome: ToolOutcome | None = None if ok is None else "ok" if ok else "error"
        self.toolbox.report(name, given, result, outcome)

    def heard(self, transcript: str) -> str:
        """Records what the agent recognised, and returns it with any injected errors."""
        transcript, errors = mishear(transcript, self._asr_error_rate, self._asr_errors)
        injected = [(error.original, error.replacement) for error in errors]
        self.log.add(AgentHeard(t=self.clock.now(), text=transcript, injected=injected))
        return transcript

    def deliver(self, item: Incoming) -> None:
        """For the loop. Text counts as recognised here, so every agent meets the same errors."""
        if isinstance(item, Text) and not item.text.startswith((KEYPAD, BEEP)):
            item = Text(self.heard(item.text))
        self._incoming.put_nowait(item)
