"""Google's Gemini Live API. A connection lasts only minutes, so a session spans several."""

import asyncio
import json
import re
from collections import deque
from typing import Any

from vamos.agents.realtime.connection import Connection, Event
from vamos.agents.realtime.errors import ServiceError
from vamos.agents.realtime.schemas import gemini_tools
from vamos.agents.realtime.session import LONGEST_STALL_S, Session, count, merged
from vamos.agents.realtime.transcript_alignment import decode
from vamos.audio.frames import RATE, TICK_S
from vamos.call.agent_line import AgentLine
from vamos.spec.realtime import GeminiLiveSettings

_URL = (
    "wss://generativelanguage.googleapis.com"
    "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
)
_OUTPUT_RATE = 24_000
_RESENT_S = 30
"""The most of the caller's audio that a resumed session is sent again."""
_AUDIO_FOLLOWS_WITHIN_S = 1
_RECAP = (
    "The connection was lost for a moment. This is what happened just before; do none of it again,"
    " and carry on from there:\n"
)


class GeminiLive(Session[GeminiLiveSettings]):
    input_rate = RATE

    def __init__(self, settings: GeminiLiveSettings, line: AgentLine) -> None:
        super().__init__(
            settings, line, Connection(settings, _URL, key_header=("x-goog-api-key", ""))
        )
        self._utterance = 0
        self._last_spoken: int | None = None
        """The last utterance that had audio, for as long as more of its words may come."""
        self._loose_words = ""
        """They open the next utterance if its audio follows, and otherwise end the last."""
        self._reasoning = False
        self._withdrawn: set[str] = set()
        self._tool_runs: set[asyncio.Task[None]] = set()
        self._handle: str | None = None
        self._resumable = self._leaving = False
        self._connected = True
        self._unsaved: list[str] = []
        """What happened after the last resumption handle, which a resumed session does not know."""
        self._unanswered = deque[str](maxlen=round(_RESENT_S / TICK_S))
        """The caller's audio since the model last responded, which a handle may not include."""

    async def set_up(self) -> None:
        settings = self.settings
        generation: dict[str, Any] = {"responseModalities": ["AUDIO"]}
        if settings.voice:
            voice = {"prebuiltVoiceConfig": {"voiceName": settings.voice}}
            generation["speechConfig"] = {"voiceConfig": voice}
        behavior = settings.tool_behavior
        if "extended-thinking" in settings.model:  # it needs a level, and refuses to block
            generation["thinkingConfig"] = {"thinkingLevel": "LOW"}
            behavior = behavior or "non_blocking"
        setup = {
            "model": settings.model if "/" in settings.model else f"models/{settings.model}",
            "generationConfig": generation,
            "systemInstruction": {"parts": [{"text": self.prompt}]},
            "tools": gemini_tools(self.line.tools, behavior),
            "inputAudioTranscription": {},
            "outputAudioTranscription": {},
            "sessionResumption": {"handle": self._handle} if self._handle else {},
            "contextWindowCompression": {"slidingWindow": {}},  # or a session ends at 15 minutes
        }
        await self.connection.send({"setup": merged(setup, settings.extra)})
        while "setupComplete" not in await self.connection.receive():
            pass

    async def prompt_to_speak(self, cue: str) -> None:
        await self.connection.send({"realtimeInput": {"text": cue}})

    async def send_audio(self, audio: str) -> None:
        self._unanswered.append(audio)
        if self._connected:
            await self._send_frame(audio)

    async def receive(self) -> None:
        while True:
            try:
                while not (self._leaving and self._is_idle):
                    await self.take(await self.connection.receive())
                    await asyncio.sleep(0)
            except ServiceError as error:
                if not self._handle:
                    raise
                if not self._leaving:  # after `goAway`, being cut off is no fault
                    await self.back_off(error)
            await self._resume()

    @property
    def _is_idle(self) -> bool:
        return self._resumable and not (self._tool_runs or self._reasoning)

    async def take(self, event: Event) -> None:
        if content := event.get("serverContent"):
            self._take_content(content)
        if calls := event.get("toolCall", {}).get("functionCalls"):
            self._responded()
            self._next_utterance()
            run = self.spawn(self._run_tools(calls))
            self._tool_runs.add(run)
            run.add_done_callback(self._tool_runs.discard)
        self._withdrawn.update(event.get("toolCallCancellation", {}).get("ids", ()))
        if usage := event.get("usageMetadata"):
            self._count(usage)
        if (update := event.get("sessionResumptionUpdate")) is not None:
            self._resumable = bool(update.get("resumable") and update.get("newHandle"))
            if self._resumable:
                self._handle = update["newHandle"]
                self._unsaved.clear()
        self._leaving |= "goAway" in event

    def _take_content(self, content: Event) -> None:
        if heard := content.get("inputTranscription", {}).get("text"):
            self.caller_words += heard
            if self._last_spoken != self._utterance:
                self._give_loose_words_to(self._last_spoken)
                self._last_spoken = None
        if status := content.get("interactionStatus"):
            self._resumable &= not self._reasoning  # a handle from before would lose the reasoning
            self._reasoning = status == "IN_PROGRESS"
        if content.get("interrupted"):
            self.aligner.cut()
            self._last_spoken, self._loose_words = None, ""
            self._next_utterance()
        for part in content.get("modelTurn", {}).get("parts", ()):
            if blob := part.get("inlineData"):
                self._responded()
                rate = re.search(r"rate=(\d+)", blob.get("mimeType", ""))
                audio = decode(blob["data"])
                self._give_loose_words_to(self._utterance)
                self._last_spoken = self._utterance
                self.aligner.play(self._utterance, audio, int(rate[1]) if rate else _OUTPUT_RATE)
        if words := content.get("outputTranscription", {}).get("text"):
            self._write(words)
            self._unsaved.append(f"You said: {words}")
        if content.get("generationComplete"):
            self.aligner.end()
        if content.get("turnComplete"):
            self.recovered()
            self._record_turn()
            self._next_utterance()

    def _write(self, words: str) -> None:
        """Transcripts arrive in no fixed order relative to audio, `toolCall` or `turnComplete`."""
        last = self._last_spoken
        if last is None or last == self._utterance:
            self.aligner.write(self._utterance, words)
        elif not (self._loose_words or re.search(r"[.?!]\W*$", self.aligner.words(last))):
            self.aligner.write(last, words)
        else:
            if not self._loose_words:
                self.spawn(self._unless_audio_follows(last))
            self._loose_words += words

    async def _unless_audio_follows(self, last: int) -> None:
        await asyncio.sleep(_AUDIO_FOLLOWS_WITHIN_S)
        if self._last_spoken == last:
            self._give_loose_words_to(last)

    def _give_loose_words_to(self, utterance: int | None) -> None:
        words, self._loose_words = self._loose_words, ""
        if words and utterance is not None:
            self.aligner.write(utterance, words)

    def _responded(self) -> None:
        self._resumable = False
        self._unanswered.clear()
        self._record_turn()

    def _record_turn(self) -> None:
        if words := self.record_caller_words():
            self._unsaved.append(f"The caller said: {words}")

    def _next_utterance(self) -> None:
        self.aligner.end()
        self._utterance += 1

    async def _run_tools(self, calls: list[Event]) -> None:
        """A tool call that is cancelled in time is skipped. One that has run gets no response."""
        answers = []
        for call in calls:
            name, arguments = call["name"], call.get("args") or {}
            if call.get("id") in self._withdrawn:
                self.note("tool_not_run", f"{name}: the model withdrew the call")
                continue
            result = json.dumps(await self.line.call_tool(name, arguments), default=str)
            self._unsaved.append(f"You called {name}({json.dumps(arguments)}) and got {result}")
            self._resumable = False
            answer = {"name": name, "response": _as_object(json.loads(result))}
            answers.append(answer | ({"id": call["id"]} if call.get("id") else {}))
        answers = [answer for answer in answers if answer.get("id") not in self._withdrawn]
        if answers and self._connected:
            await self.connection.send({"toolResponse": {"functionResponses": answers}})

    async def _resume(self) -> None:
        self._connected = self._leaving = self._reasoning = False
        self._next_utterance()
        await self.connection.close()
        if self._tool_runs:
            await asyncio.wait(self._tool_runs)
        await self.connection.open(self.set_up, LONGEST_STALL_S)
        recap = "" if self._resumable else "\n".join(self._unsaved)
        self.note("resumed", "on a new connection" + (", with a recap" if recap else ""))
        if recap:
            await self.prompt_to_speak(_RECAP + recap)
        self.caller_words = ""  # they will be transcribed again
        resent: list[str] = []
        while self._unanswered:  # the caller goes on speaking meanwhile
            resent.append(self._unanswered.popleft())
            await self._send_frame(resent[-1])
        self._unanswered.extend(resent)
        self._connected = True

    async def _send_frame(self, audio: str) -> None:
        blob = {"mimeType": f"audio/pcm;rate={RATE}", "data": audio}
        await self.connection.send({"realtimeInput": {"audio": blob}})

    def _count(self, usage: Event) -> None:
        """Each turn is billed for its whole context. Totals include audio and cached tokens."""

        def audio(details: str) -> int:
            parts = usage.get(details, ())
            return sum(p.get("tokenCount", 0) for p in parts if p.get("modality") == "AUDIO")

        def total(*counts: str) -> int:
            return sum(usage.get(f"{name}TokenCount", 0) for name in counts)

        count(
            self.usage,
            input_tokens=total("prompt", "toolUsePrompt") - audio("promptTokensDetails"),
            cached_tokens=total("cachedContent") - audio("cacheTokensDetails"),
            audio_input_tokens=audio("promptTokensDetails"),
            cached_audio_tokens=audio("cacheTokensDetails"),
            output_tokens=total("response", "thoughts") - audio("responseTokensDetails"),
            audio_output_tokens=audio("responseTokensDetails"),
        )


def _as_object(result: Any) -> Event:
    """The service reads `error` as a failure, and wants any other result under `output`."""
    return result if isinstance(result, dict) and "error" in result else {"output": result}
