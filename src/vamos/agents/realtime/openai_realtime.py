"""OpenAI's Realtime API and xAI's dialect of it, in which the service detects turns."""

import json
from collections import defaultdict
from typing import Any

from vamos.agents.realtime.connection import Connection, Event
from vamos.agents.realtime.errors import ServiceError, of_error
from vamos.agents.realtime.schemas import openai_tools
from vamos.agents.realtime.session import Session, count, merged
from vamos.agents.realtime.transcript_alignment import decode
from vamos.call.agent_line import AgentLine
from vamos.spec.realtime import OpenaiRealtimeSettings

_URLS = {"openai": "wss://api.openai.com/v1/realtime", "xai": "wss://api.x.ai/v1/realtime"}
_RATE = 24_000


class OpenaiRealtime(Session[OpenaiRealtimeSettings]):
    input_rate = _RATE
    side_stage = "transcription"

    def __init__(self, settings: OpenaiRealtimeSettings, line: AgentLine) -> None:
        connection = Connection(settings, _URLS[settings.dialect], query={"model": settings.model})
        super().__init__(settings, line, connection)
        self._xai = settings.dialect == "xai"
        self._session = merged(self._configuration(), settings.extra)
        detection = (self._session if self._xai else self._session["audio"]["input"]).get(
            "turn_detection"
        )
        self._yields = (detection or {}).get("interrupt_response", True)
        self._active: str | None = None
        self._asked = self._owed = self._caller_speaking = False
        self._chores = 0
        """Tools that are running and back-offs that are being waited out."""
        self._unacknowledged: set[str] = set()
        """Tool results that would be missing from a response that the service started now."""
        self._active_missed_results = False
        self._interrupted: set[str] = set()
        self._calls: dict[str, Event] = {}
        self._truncated: set[str] = set()
        self._caller_item: str | None = None

    async def set_up(self) -> None:
        await self.expect("session.created", "conversation.created")
        await self.connection.send({"type": "session.update", "session": self._session})
        await self.expect("session.updated")

    async def prompt_to_speak(self, cue: str) -> None:
        content = [{"type": "input_text", "text": cue}]
        await self._add({"type": "message", "role": "user", "content": content})
        self._owed = True
        await self._respond_if_due()

    async def send_audio(self, audio: str) -> None:
        await self.connection.send({"type": "input_audio_buffer.append", "audio": audio})

    async def take(self, event: Event) -> None:
        match event.get("type"):
            case "response.output_audio.delta" if event.get("response_id") in self._interrupted:
                await self._truncate(event["item_id"], 0)
            case "response.output_audio.delta":
                self.aligner.play(event["item_id"], decode(event["delta"]), _RATE)
            case "response.output_audio_transcript.delta":
                self.aligner.write(event["item_id"], event["delta"])
            case "response.output_audio_transcript.done":
                if not self.aligner.has_words(event["item_id"]):
                    self.aligner.write(event["item_id"], event.get("transcript") or "")
            case "input_audio_buffer.speech_started":
                await self._caller_began()
            case "input_audio_buffer.speech_stopped":
                self._caller_speaking = False
            case "conversation.item.input_audio_transcription.completed":
                self._transcribed(event)
            case "conversation.item.added" | "conversation.item.created":
                self._unacknowledged.discard(event["item"].get("call_id"))
            case "response.created":
                self._active, self._asked = event["response"]["id"], False
                self._active_missed_results = bool(self._unacknowledged)
                self._owed &= self._active_missed_results
            case "response.function_call_arguments.done":
                self._calls[event["call_id"]] = event  # it comes for cancelled responses too
            case "response.done":
                await self._response_done(event["response"], event.get("usage"))
            case "error":
                await self._refused(event.get("error"))

    def _configuration(self) -> dict[str, Any]:
        settings, pcm = self.settings, {"type": "audio/pcm", "rate": _RATE}
        heard: dict[str, Any] = {"format": pcm}
        spoken: dict[str, Any] = {"format": pcm}
        session: dict[str, Any] = {
            "instructions": self.prompt,
            "tools": openai_tools(self.line.tools),
            "audio": {"input": heard, "output": spoken},
        }
        (session if self._xai else heard)["turn_detection"] = {"type": "server_vad"}
        if settings.voice:
            (session if self._xai else spoken)["voice"] = settings.voice
        if settings.transcription:
            heard["transcription"] = {"model": settings.transcription.model}
        elif self._xai:
            heard["transcription"] = {"model": "grok-transcribe"}
        if not self._xai:
            session |= {"type": "realtime", "output_modalities": ["audio"]}
        return session

    async def _caller_began(self) -> None:
        self._caller_speaking = True
        if not self._yields:
            return
        cut = self.aligner.cut()
        if self._active:
            self._interrupted.add(self._active)
            if self._xai:
                await self.connection.send({"type": "response.cancel"})
        for item, played_s in cut.items():
            await self._truncate(str(item), played_s)

    async def _truncate(self, item: str, played_s: float) -> None:
        """Truncates the model's items, so that it remembers only the speech that was played."""
        if item not in self._truncated:
            self._truncated.add(item)
            where = {"item_id": item, "content_index": 0, "audio_end_ms": int(played_s * 1000)}
            await self.connection.send({"type": "conversation.item.truncate", **where})

    def _transcribed(self, event: Event) -> None:
        if event.get("item_id") != self._caller_item:
            self.record_caller_words()
        self._caller_item, self.caller_words = event.get("item_id"), event["transcript"]
        if not self._xai:  # xAI sends the event again as the transcript grows
            self.record_caller_words()
        usage = event.get("usage") or {}
        _count_tokens(self.side_usage, usage)
        count(self.side_usage, audio_s=usage.get("seconds"))

    async def _response_done(self, response: Event, usage_beside: Event | None) -> None:
        self._active = None
        self.aligner.end()
        _count_tokens(self.usage, response.get("usage") or usage_beside or {})
        items = response.get("output") or ()
        self._calls |= {i["call_id"]: i for i in items if i.get("type") == "function_call"}
        calls, self._calls = list(self._calls.values()), {}
        status = response.get("status")
        if status == "completed":
            self.recovered()
            self.record_caller_words()
            if calls:
                self._chores += 1
                self.spawn(self._run_tools(calls))
        else:
            for call in calls:
                self.note("tool_not_run", f"{call.get('name')}: its response was {status}")
        if status == "failed":
            self._retry(of_error((response.get("status_details") or {}).get("error")))
        await self._respond_if_due()

    async def _refused(self, error: Any) -> None:
        error = of_error(error)
        if "active_response" in error.reason:  # the service began one just as we asked
            self._asked, self._owed = False, self._active_missed_results
            await self._respond_if_due()
        elif self._asked and error.may_pass:
            self._asked = False
            self._retry(error)
        else:
            self.put_up_with(error)

    def _retry(self, error: ServiceError) -> None:
        async def after_a_wait() -> None:
            await self.back_off(error)
            await self._chore_done()

        self._chores, self._owed = self._chores + 1, True
        self.spawn(after_a_wait())

    async def _run_tools(self, calls: list[Event]) -> None:
        for call in calls:
            result = await self.line.call_tool(call["name"], call["arguments"])
            self._unacknowledged.add(call["call_id"])
            output = {"call_id": call["call_id"], "output": json.dumps(result, default=str)}
            await self._add({"type": "function_call_output", **output})
        self._owed = True
        await self._chore_done()

    async def _chore_done(self) -> None:
        self._chores -= 1
        await self._respond_if_due()

    async def _respond_if_due(self) -> None:
        """Only one response may be active, and the service starts one after each caller turn."""
        if self._owed and not (
            self._active or self._asked or self._chores or self._caller_speaking
        ):
            self._owed, self._asked = False, True
            await self.connection.send({"type": "response.create"})

    async def _add(self, item: Event) -> None:
        await self.connection.send({"type": "conversation.item.create", "item": item})


def _count_tokens(total: defaultdict[str, float], usage: Event) -> None:
    """The service's totals include audio, and its cached tokens are a part of the input."""
    heard, said = usage.get("input_token_details") or {}, usage.get("output_token_details") or {}
    audio_in, audio_out = heard.get("audio_tokens") or 0, said.get("audio_tokens") or 0
    cached_audio = (heard.get("cached_tokens_details") or {}).get("audio_tokens") or 0
    count(
        total,
        input_tokens=(usage.get("input_tokens") or 0) - audio_in,
        cached_tokens=(heard.get("cached_tokens") or 0) - cached_audio,
        audio_input_tokens=audio_in,
        cached_audio_tokens=cached_audio,
        output_tokens=(usage.get("output_tokens") or 0) - audio_out,
        audio_output_tokens=audio_out,
    )
