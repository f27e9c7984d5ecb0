"""Stand-ins for OpenAI's Realtime API and for xAI's dialect of it."""

import asyncio
import json
from urllib.parse import parse_qs, urlsplit

from openai.types.realtime import RealtimeClientEvent, RealtimeServerEvent

from tests.support.stand_ins.service import (
    CHUNK_S,
    MODEL,
    Rejected,
    Service,
    check_function,
    conform,
    sound,
)

RATE = 24_000
USAGE = {
    "input_tokens": 1000,
    "output_tokens": 300,
    "total_tokens": 1300,
    "input_token_details": {
        "text_tokens": 600,
        "audio_tokens": 400,
        "cached_tokens": 500,
        "cached_tokens_details": {"text_tokens": 200, "audio_tokens": 300},
    },
    "output_token_details": {"text_tokens": 100, "audio_tokens": 200},
}


class Realtime(Service):
    path = "/v1/realtime"
    settings = {"type": "openai_realtime", "transcription": {"model": "stand-in-ears"}}
    usage = USAGE

    async def converse(self, socket):
        self.session = self.response = self.generating = None
        self.audio_ms, self.open_calls = {}, set()
        if parse_qs(urlsplit(self.request[0]).query).get("model") != [MODEL]:
            await self.fail("model_not_found", "The model does not exist or you have no access")
            await socket.close(4004, "invalid_request_error.model_not_found")
            return
        await self.welcome()
        while True:
            event = json.loads(await socket.recv())
            try:
                await self.take(event)
            except Rejected as error:
                self.rejected.append(str(error))
                await self.fail(error.code, error.message)

    async def welcome(self):
        await self.send("session.created", session={"type": "realtime"})

    async def send(self, kind, **body):
        event = {"type": kind, "event_id": self.new_id("event"), **body}
        conform(RealtimeServerEvent, event)
        await self.socket.send(json.dumps(event))

    async def fail(self, code, message):
        error = {"type": "invalid_request_error", "code": code, "message": message}
        await self.send("error", error=error)

    async def take(self, event):
        if event.get("type") != "input_audio_buffer.append":
            self.received.append(event)
        if event.get("type") == "session.update":
            event = event | {"session": self.in_openai_terms(event["session"])}
        conform(RealtimeClientEvent, event)
        match event["type"]:
            case "session.update":
                self.session = event["session"]
                for tool in self.session.get("tools", ()):
                    check_function(tool)
                await self.send("session.updated", session=self.session)
            case _ if not self.session:
                raise Rejected("stand_in", "the session would run on its defaults")
            case "input_audio_buffer.append":
                await self.hear(event["audio"], RATE)
            case "conversation.item.create":
                await self.add(event["item"])
            case "conversation.item.truncate":
                await self.truncate(event["item_id"], event["audio_end_ms"])
            case "response.create" if self.response:
                raise Rejected("conversation_already_has_active_response", "one is in progress")
            case "response.create":
                await self.respond()
            case "response.cancel" if self.response:
                await self.cancel("client_cancelled")
            case "response.cancel":
                await self.fail("response_cancel_not_active", "documented as harmless")

    def in_openai_terms(self, session):
        return session

    async def add(self, item):
        if item["type"] == "function_call_output":
            if item["call_id"] not in self.open_calls:
                raise Rejected("invalid_tool_call_id", f"{item['call_id']} awaits no output")
            self.open_calls.remove(item["call_id"])
        await self.send("conversation.item.added", item=item | {"id": self.new_id("item")})

    async def truncate(self, item, end_ms):
        if item not in self.audio_ms:
            raise Rejected("unsupported_content_type", "only assistant audio can be truncated")
        if end_ms > self.audio_ms[item]:
            raise Rejected("invalid_value", f"{self.audio_ms[item]} ms is shorter than {end_ms}")
        self.audio_ms[item] = end_ms
        where = {"item_id": item, "content_index": 0, "audio_end_ms": end_ms}
        await self.send("conversation.item.truncated", **where)

    @property
    def interruptible(self):
        return self.session["audio"]["input"]["turn_detection"].get("interrupt_response", True)

    async def caller_began(self):
        self.caller_item = self.new_id("item")
        at = {"item_id": self.caller_item, "audio_start_ms": int(self.heard_s * 1000)}
        await self.send("input_audio_buffer.speech_started", **at)
        if self.response and self.interruptible:
            await self.cancel("turn_detected")

    async def caller_stopped(self):
        at = {"item_id": self.caller_item, "audio_end_ms": int(self.heard_s * 1000)}
        await self.send("input_audio_buffer.speech_stopped", **at)
        if self.script and self.script[0].heard:
            await self.transcribe(self.script[0].heard)
        if not self.response:
            await self.respond()

    async def transcribe(self, words):
        if self.session["audio"]["input"].get("transcription"):
            await self.send_transcript(words)

    async def send_transcript(self, words):
        await self.send(
            "conversation.item.input_audio_transcription.completed",
            item_id=self.caller_item,
            content_index=0,
            transcript=words,
            usage={"type": "duration", "seconds": 2.0},
        )

    async def respond(self):
        self.response = {"id": self.new_id("resp"), "status": "in_progress", "output": []}
        await self.send("response.created", response=self.response)
        self.generating = self.spawn(self.generate(self.next_reply()))

    async def generate(self, reply):
        item = self.new_id("item")
        where = {"response_id": self.response["id"], "item_id": item, "output_index": 0}
        for words in reply.chunks():
            await asyncio.sleep(CHUNK_S / 4)  # faster than it can be played
            part = where | {"content_index": 0}
            if words:
                await self.send("response.output_audio_transcript.delta", delta=words, **part)
            self.audio_ms[item] = self.audio_ms.get(item, 0) + round(CHUNK_S * 1000)
            await self.send("response.output_audio.delta", delta=sound(RATE), **part)
        for name, arguments in reply.calls:
            call = {
                "call_id": self.new_id("call"),
                "name": name,
                "arguments": json.dumps(arguments),
            }
            self.response["output"].append({"type": "function_call", **call})
            await self.send("response.function_call_arguments.done", **call, **where)
        await asyncio.sleep(reply.linger_s)
        if reply.error:
            await self.finish("failed", error=reply.error)
        else:
            self.open_calls |= {call["call_id"] for call in self.response["output"]}
            await self.finish("completed")

    async def cancel(self, reason):
        self.generating.cancel()
        await self.finish("cancelled", reason=reason)

    async def finish(self, status, **details):
        ending = {"status": status, "status_details": {"type": status, **details}}
        response, self.response = self.response | ending | {"usage": self.usage}, None
        await self.send("response.done", response=response)


class Xai(Realtime):
    """xAI publishes no types, so its differences are checked here and the rest against OpenAI's."""

    settings = {"type": "openai_realtime", "dialect": "xai"}
    usage = {}
    interruptible = False  # it waits for the client's `response.cancel`

    async def welcome(self):
        await self.socket.send(json.dumps({"type": "ping", "timestamp": 0}))
        await self.send("conversation.created", conversation={"id": "conversation_1"})

    def in_openai_terms(self, session):
        session, audio = dict(session), session["audio"]
        misplaced = {"turn_detection", "voice"} & {
            *audio["input"],
            *audio["output"],
        }
        if misplaced or "turn_detection" not in session:
            raise Rejected("invalid_value", f"not xAI's session: {misplaced}")
        heard = audio["input"] | {"turn_detection": session.pop("turn_detection")}
        spoken = audio["output"] | {"voice": session.pop("voice", "eve")}
        return session | {"type": "realtime", "audio": {"input": heard, "output": spoken}}

    async def transcribe(self, words):
        if self.session["audio"]["input"].get("transcription") == {"model": "grok-transcribe"}:
            await self.send_transcript(words.split()[0])
            await self.send_transcript(words)
