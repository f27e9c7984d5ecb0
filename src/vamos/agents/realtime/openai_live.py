"""OpenAI's Live API: a voice model without turns, which hands tool work to a second model."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

import numpy as np

from vamos.agents.realtime.connection import Connection, Event
from vamos.agents.realtime.errors import ServiceError, of_error
from vamos.agents.realtime.schemas import openai_tools
from vamos.agents.realtime.session import Session, count, merged
from vamos.agents.realtime.transcript_alignment import decode
from vamos.audio.frames import RATE, Samples
from vamos.call.agent_line import AgentLine
from vamos.errors import AgentFault, HarnessFault
from vamos.spec.realtime import OpenaiLiveSettings

_URL = "wss://api.openai.com/v1/live/sessions"
_DELEGATING = (
    "You have no tools of your own. Delegate every look-up and every action to your back end,"
    " which has them, and say only what it reports."
)
_PAUSE_S = 0.6
"""The stream has no utterances, so a silence this long ends one."""
_SILENT_PEAK = 0.005
_FINAL_USAGE_WITHIN_S = 2


class OpenaiLive(Session[OpenaiLiveSettings]):
    input_rate = RATE
    side_stage = "delegate"

    def __init__(self, settings: OpenaiLiveSettings, line: AgentLine) -> None:
        super().__init__(settings, line, Connection(settings, _URL))
        self._utterance = 0
        self._speaking = False
        self._silent_s = self._audio_at = self._caller_words_at = 0.0
        self._words_end_ms = 0
        self._calls = defaultdict[str | None, list[Event]](list)
        """By delegation, until its response is known to be complete."""

    async def set_up(self) -> None:
        settings = self.settings
        delegate = {
            "model": settings.delegate.model,
            "instructions": self.prompt,
            # Strict mode would refuse any tool that has an optional argument.
            "tools": [tool | {"strict": False} for tool in openai_tools(self.line.tools)],
        }
        audio: dict[str, Any] = {"format": {"type": "audio/pcm", "rate": RATE}}
        if settings.voice:
            audio["output"] = {"voice": settings.voice}
        session = {
            "model": settings.model,
            "instructions": f"{self.prompt}\n\n{_DELEGATING}",
            "audio": audio,
            "delegation": {"type": "responses", "responses": delegate},
        }
        await self.connection.send(
            {"type": "session.start", "session": merged(session, settings.extra)}
        )
        await self.expect("session.started")

    async def prompt_to_speak(self, cue: str) -> None:
        """Commentary may be read aloud, so it follows the instruction and contains only speech."""
        await self._append("instructions", cue)

    async def _append(self, kind: str, content: str) -> None:
        await self.connection.send(
            {"type": f"session.{kind}.append", "delegation_id": None, "content": content}
        )

    async def send_audio(self, audio: str) -> None:
        await self.connection.send({"type": "session.input_audio.append", "audio": audio})
        now = self.line.clock.now()
        if self._speaking and now - self._audio_at > _PAUSE_S:
            self._end_utterance()
        if now - self._caller_words_at > 2 * _PAUSE_S:
            self.record_caller_words()

    async def take(self, event: Event) -> None:
        match event.get("type"):
            case "session.output_audio.delta":
                self._play(decode(event["delta"]))
            case "session.output_transcript.delta":
                self._write(event)
            case "session.input_transcript.delta":
                self.caller_words += event["delta"]
                self._caller_words_at = self.line.clock.now()
            case "session.instructions.appended":
                await self._append("commentary", self.settings.greeting)
            case "response.event":
                self._delegated(event["event"], event.get("delegation_id"))
            case "session.usage.updated":
                self.usage["audio_s"] = event["usage"]["seconds"]  # a running total
            case "session.closed":
                self.usage["audio_s"] = event["usage"]["seconds"]
                raise ServiceError(AgentFault, f"ended the session ({event.get('reason')})")
            case "error":
                error = of_error(event.get("error"))
                if error.fault is HarnessFault:  # there is no telling what the limit dropped
                    raise error
                self.put_up_with(error)

    async def hang_up(self) -> None:
        """The service's last event says how many seconds it bills."""
        with suppress(ServiceError, AgentFault, TimeoutError):
            async with asyncio.timeout(_FINAL_USAGE_WITHIN_S):
                await self.connection.send({"type": "session.close"})
                while (event := await self.connection.receive()).get("type") != "session.closed":
                    if event.get("type") == "response.event":
                        self._count(event["event"])
                self.usage["audio_s"] = event["usage"]["seconds"]

    def _play(self, audio: Samples) -> None:
        """Silence between utterances is dropped, or it would pile up while a paced line waits."""
        if np.abs(audio).max(initial=0) > _SILENT_PEAK:
            if not self._speaking:
                self._speaking, self._utterance = True, self._utterance + 1
            self._silent_s = 0
        elif self._speaking:
            self._silent_s += len(audio) / RATE
        else:
            return
        self.aligner.play(self._utterance, audio, RATE)
        self._audio_at = self.line.clock.now() + len(audio) / RATE
        if self._silent_s >= _PAUSE_S:
            self._end_utterance()

    def _end_utterance(self) -> None:
        self._speaking = False
        self.aligner.end()

    def _write(self, fragment: Event) -> None:
        """In a silence, words belong to the next utterance unless they continue the last."""
        last = self._utterance
        follows_on = fragment["start_ms"] - self._words_end_ms < _PAUSE_S * 1000
        ahead = not self._speaking and (
            last == 0
            or self.aligner.has_words(last + 1)
            or (self.aligner.has_words(last) and not follows_on)
        )
        self._words_end_ms = fragment["end_ms"]
        self.aligner.write(last + ahead, fragment["delta"])

    def _delegated(self, event: Event, delegation: str | None) -> None:
        kind = event.get("type", "")
        self._count(event)
        if kind == "response.output_item.done" and event["item"].get("type") == "function_call":
            self._calls[delegation].append(event["item"])
        elif kind == "response.completed":
            self.recovered()
            if calls := self._calls.pop(delegation, None):
                self.spawn(self._run_tools(calls))
        elif kind in ("response.incomplete", "response.cancelled", "response.failed"):
            status = kind.removeprefix("response.")
            for call in self._calls.pop(delegation, ()):
                self.note("tool_not_run", f"{call.get('name')}: its response was {status}")
            if status == "failed":
                self.spawn(self._retry(of_error(event["response"].get("error"))))

    def _count(self, event: Event) -> None:
        usage = (event.get("response") or {}).get("usage") or {}
        details = usage.get("input_tokens_details") or {}
        count(
            self.side_usage,
            input_tokens=usage.get("input_tokens"),
            cached_tokens=details.get("cached_tokens"),
            cache_write_tokens=details.get("cache_write_tokens"),
            output_tokens=usage.get("output_tokens"),
        )

    async def _run_tools(self, calls: list[Event]) -> None:
        for call in calls:
            result = await self.line.call_tool(call["name"], call["arguments"])
            output = {"call_id": call["call_id"], "output": json.dumps(result, default=str)}
            item = {"type": "function_call_output", **output}
            await self.connection.send({"type": "response.item.create", "item": item})
        await self.connection.send({"type": "response.create"})

    async def _retry(self, error: ServiceError) -> None:
        await self.back_off(error)
        await self.connection.send({"type": "response.create"})
