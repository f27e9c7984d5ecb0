"""Runs a cascade's models on the call's clock, and records each request."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from vamos.audio.frames import RATE, Samples
from vamos.call.agent_line import AgentLine
from vamos.errors import AgentFault
from vamos.models.cost import cost
from vamos.models.protocols import (
    Chat,
    Message,
    ModelError,
    Recognizer,
    Reply,
    Synthesizer,
    ToolDeclaration,
    VoiceDetector,
)
from vamos.record.events import ModelCall
from vamos.spec.cascade import SpeechSettings
from vamos.spec.models import ModelSettings


class SpeechModels:
    """The speech models that one call on an audio channel needs."""

    def __init__(self, settings: SpeechSettings) -> None:
        from vamos.models import load

        self.detector: VoiceDetector = load.new_voice_detector()
        self.recognizer: Recognizer = load.load_recognizer(settings.stt)
        self.synthesizer: Synthesizer = load.load_synthesizer(settings.tts, settings.voice)


class SpeechStages:
    def __init__(self, line: AgentLine, settings: SpeechSettings, models: SpeechModels) -> None:
        self.detector = models.detector
        self._line, self._settings, self._models = line, settings, models

    async def transcribe(self, audio: Samples) -> str:
        line, settings, model = self._line, self._settings.stt, self._models.recognizer
        start = line.clock.now()
        with _owned("recogniser"):
            text = await line.clock.compute(partial(model.transcribe, audio), settings.latency_s)
        usage = {"audio_s": round(len(audio) / RATE, 3)}
        _record(line, "stt", model.name, settings, start, usage, reply=text)
        return text

    async def synthesize(self, text: str) -> Samples:
        line, settings, model = self._line, self._settings.tts, self._models.synthesizer
        start, work = line.clock.now(), partial(model.speak, text, self._settings.voice)
        with _owned("synthesiser"):
            audio = await line.clock.compute(work, settings.latency_s)
        usage = {"characters": len(text), "audio_s": round(len(audio) / RATE, 3)}
        _record(line, "tts", model.name, settings, start, usage, request=text)
        return audio


class ChatStage:
    def __init__(
        self,
        line: AgentLine,
        chat: Chat,
        settings: ModelSettings,
        *,
        streaming: bool,
        stage: str = "llm",
    ) -> None:
        self._line, self._chat, self._settings, self._stage = line, chat, settings, stage
        self._stream = getattr(chat, "stream", None) if streaming else None
        self._logged: Sequence[Message] = ()

    async def ask(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration],
        on_text: Callable[[str], None],
    ) -> Reply:
        """Hands each piece of the reply's text to `on_text` at the moment it arrives."""
        clock = self._line.clock
        start, new = clock.now(), self._new_in(messages)
        with _owned("chat model"):
            if self._stream and self._settings.latency_s is None:
                reply = await self._streamed(self._stream(messages, tools), on_text)
            else:
                reply = await self._whole(partial(self._chat.complete, messages, tools))
                on_text(reply.text)
        name, said = self._chat.name, reply.as_message()
        _record(self._line, self._stage, name, self._settings, start, reply.usage, new, said)
        return reply

    async def _whole(self, complete: Callable[[], Reply]) -> Reply:
        clock, latency_s = self._line.clock, self._settings.latency_s
        start, began = clock.now(), time.perf_counter()
        reply = await clock.compute(complete, latency_s or 0)
        if latency_s is None:
            await clock.sleep_until(start + time.perf_counter() - began - reply.throttled_s)
        return reply

    async def _streamed(
        self, stream: Iterator[str | Reply], on_text: Callable[[str], None]
    ) -> Reply:
        """The virtual clock stands still for the whole stream, then replays it at its own pace."""
        clock, loop = self._line.clock, asyncio.get_running_loop()
        start, began = clock.now(), time.perf_counter()
        pieces: list[tuple[float, str]] = []

        def read() -> Reply:
            for piece in stream:
                if isinstance(piece, Reply):
                    return piece
                if clock.kind == "virtual":
                    pieces.append((time.perf_counter() - began, piece))
                else:
                    loop.call_soon_threadsafe(on_text, piece)
            raise ModelError("its stream ended without a reply")

        reply = await clock.compute(read, 0)
        took_s = time.perf_counter() - began
        for offset_s, piece in pieces:
            await clock.sleep_until(start + offset_s - reply.throttled_s)
            on_text(piece)
        await clock.sleep_until(start + took_s - reply.throttled_s)
        return reply

    def _new_in(self, messages: Sequence[Message]) -> list[Message]:
        """Returns the messages from the first that differs, as a barge-in rewrites the latest."""
        known = 0
        for before, now in zip(self._logged, messages, strict=False):
            if before is not now and before != now:
                break
            known += 1
        self._logged = messages
        return list(messages[known:])


@contextmanager
def _owned(part: str) -> Iterator[None]:
    """Makes a `ModelError` the agent's fault. A rate limit is not one, and spoils the call."""
    try:
        yield
    except ModelError as error:
        raise AgentFault(f"the agent's {part} failed: {error}") from error


def _record(
    line: AgentLine,
    stage: str,
    model: str,
    settings: ModelSettings,
    start: float,
    usage: dict[str, float],
    request: Any = None,
    reply: Any = None,
) -> None:
    billed = settings.price or not settings.is_local
    line.log.add(
        ModelCall(
            t=start,
            end=line.clock.now(),
            owner="agent",
            stage=stage,
            model=model,
            request=request,
            reply=reply,
            usage=usage,
            cost_usd=cost(settings.price, usage) if billed else 0,
        )
    )
