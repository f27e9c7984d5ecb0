"""What all protocols share: connecting, streaming audio, running tools and counting usage."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Coroutine, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from vamos.agents.prompt import system_prompt
from vamos.agents.realtime.connection import Connection, Event
from vamos.agents.realtime.errors import ServiceError, of_error
from vamos.agents.realtime.transcript_alignment import TranscriptAligner
from vamos.agents.transports.protocol import to_base64
from vamos.audio.codecs import encode_pcm16
from vamos.call.agent_line import AgentLine, Audio
from vamos.errors import CannotRun
from vamos.models.cost import cost
from vamos.models.endpoint import backoff_s
from vamos.record.events import ModelCall, Note
from vamos.spec.realtime import HostedSettings, SideModel

S = TypeVar("S", bound=HostedSettings)

LONGEST_STALL_S = 5
"""A rate limit that keeps the caller waiting for longer spoils the call."""


class Session(ABC, Generic[S]):
    """One call's session with a service. Each subclass implements a protocol."""

    input_rate: ClassVar[int]
    side_stage: ClassVar[str] = ""

    def __init__(self, settings: S, line: AgentLine, connection: Connection) -> None:
        self.settings, self.line, self.connection = settings, line, connection
        self.aligner = TranscriptAligner(line)
        self.prompt = system_prompt(settings, line.policy, line.today)
        self.usage = defaultdict[str, float](float)
        self.side_usage = defaultdict[str, float](float)
        self.caller_words = ""
        """The part of the model's transcript of the caller that has not been logged yet."""
        self._tasks = asyncio.TaskGroup()
        self._failures, self._stalled_s = 0, 0.0

    @abstractmethod
    async def set_up(self) -> None:
        """Configures a new connection, and waits until the service accepts."""

    @abstractmethod
    async def prompt_to_speak(self, cue: str) -> None: ...

    @abstractmethod
    async def send_audio(self, audio: str) -> None:
        """Takes one frame, as base64 of 16-bit samples."""

    @abstractmethod
    async def take(self, event: Event) -> None:
        """Acts on one event from the service, and leaves anything slow to `spawn`."""

    async def hang_up(self) -> None:
        """Sends the protocol's closing messages, if it has any."""

    async def hold(self) -> None:
        try:
            await self.connection.open(self.set_up)
            await self._converse()
        finally:
            await self.connection.close()

    async def receive(self) -> None:
        while True:
            await self.take(await self.connection.receive())
            await asyncio.sleep(0)  # a burst of audio must not hold up our own frames

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._tasks.create_task(work)

    async def expect(self, *kinds: str) -> None:
        """For protocols of OpenAI's kind: waits for an event of one of these types."""
        while (event := await self.connection.receive()).get("type") not in kinds:
            if event.get("type") == "error":
                raise of_error(event.get("error"))

    async def back_off(self, error: ServiceError) -> None:
        """Waits before retrying a failed response, or raises if a retry cannot help."""
        wait_s = backoff_s(self._failures) if error.wait_s is None else error.wait_s
        self._failures, self._stalled_s = self._failures + 1, self._stalled_s + wait_s
        spent = self._failures > self.settings.retries or self._stalled_s > LONGEST_STALL_S
        if spent or not error.may_pass:
            raise error
        self.note("backed_off", f"waited {wait_s:.1f} s: {self.connection.describe(error)}")
        await asyncio.sleep(wait_s)

    def recovered(self) -> None:
        self._failures, self._stalled_s = 0, 0.0

    def put_up_with(self, error: ServiceError) -> None:
        """Continues after an error event, unless the error would make every call fail."""
        if error.fault is CannotRun:
            raise error
        self.note("service_error", self.connection.describe(error))

    def record_caller_words(self) -> str:
        words, self.caller_words = self.caller_words.strip(), ""
        return self.line.heard(words) if words else ""

    def note(self, kind: str, text: str) -> None:
        self.line.log.add(Note(t=self.line.clock.now(), kind=kind, text=text))

    async def _converse(self) -> None:
        loop = asyncio.get_running_loop()
        opened_at = loop.time()  # a service bills for minutes even while a paced clock is paused
        try:
            async with self._tasks:
                if greeting := self.settings.greeting:
                    await self.prompt_to_speak(f'A caller is on the line. Begin with: "{greeting}"')
                self.spawn(self.receive())
                async for item in self.line.listen(self.input_rate):
                    if isinstance(item, Audio):  # keys travel as their tones
                        await self.send_audio(to_base64(encode_pcm16(item.samples)))
        except* ServiceError as troubles:
            error = troubles.exceptions[0]
            assert isinstance(error, ServiceError)
            raise self.connection.error(error) from None
        finally:
            ended_at = self.line.clock.now()
            self.usage["audio_s"] = max(self.usage["audio_s"], round(loop.time() - opened_at, 2))
            await self.hang_up()
            self.record_caller_words()
            self._log_usage(ended_at)

    def _log_usage(self, end: float) -> None:
        main = SideModel(model=self.settings.model, price=self.settings.price)
        for stage, used, usage in (
            ("speech_to_speech", main, self.usage),
            (self.side_stage, self.settings.side_model, self.side_usage),
        ):
            if used and usage:
                self.line.log.add(
                    ModelCall(
                        t=0,
                        end=end,
                        owner="agent",
                        stage=stage,
                        model=used.model,
                        request=self.prompt if used is main else None,
                        usage=dict(usage),
                        cost_usd=cost(used.price, usage),
                    )
                )


def count(usage: defaultdict[str, float], **amounts: float | None) -> None:
    for measure, amount in amounts.items():
        if amount:
            usage[measure] += amount


def merged(base: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    """Merges recursively, with `extra` taking precedence."""
    both = dict(base)
    for key, value in extra.items():
        nested = isinstance(value, dict) and isinstance(both.get(key), dict)
        both[key] = merged(both[key], value) if nested else value
    return both
