"""A stand-in for OpenAI's Live API, which streams without pause and at the pace of speech."""

import asyncio
import json
import math
from collections import deque

from openai.types.live import ClientEvent, ServerEvent
from openai.types.responses import ResponseStreamEvent

from tests.support.stand_ins.service import (
    CHUNK_S,
    MODEL,
    Rejected,
    Service,
    check_function,
    conform,
    sound,
)

USAGE = {
    "input_tokens": 1000,
    "input_tokens_details": {"cached_tokens": 400, "cache_write_tokens": 0},
    "output_tokens": 50,
    "output_tokens_details": {"reasoning_tokens": 10},
    "total_tokens": 1050,
}


class Live(Service):
    path = "/v1/live/sessions"
    settings = {"type": "openai_live", "delegate": {"model": "stand-in-delegate"}}
    words_lag_s = 0.0
    """How long after its audio a piece of the transcript is sent; before it, if negative."""

    async def converse(self, socket):
        self.session = self.delegation = None
        self.to_say, self.open_calls, self.position_ms = deque(), set(), 0
        while True:
            event = json.loads(await socket.recv())
            try:
                await self.take(event)
            except Rejected as error:
                self.rejected.append(str(error))
                await self.fail(error.code, error.message)

    async def send(self, kind, **body):
        event = {"type": kind, **body}
        if kind != "session.output_audio.delta":
            event["event_id"] = self.new_id("event")
        conform(ServerEvent, event)
        await self.socket.send(json.dumps(event))

    async def fail(self, code, message):
        error = {"type": "invalid_request_error", "code": code, "message": message}
        await self.send("error", error=error)

    async def take(self, event):
        if event.get("type") != "session.input_audio.append":
            self.received.append(event)
        conform(ClientEvent, event)
        match event["type"]:
            case "session.start" if not self.session:
                await self.start(event["session"])
            case kind if kind == "session.start" or not self.session:
                raise Rejected("invalid_state", "session.start comes first, and once")
            case "session.input_audio.append":
                await self.hear(event["audio"], self.rate)
            case "session.commentary.append" | "session.instructions.append":
                if event.get("delegation_id", "missing") is not None:
                    raise Rejected("invalid_value", "delegation_id is required, and must be null")
                if event["type"] == "session.instructions.append":
                    await self.send("session.instructions.appended", start_ms=0, end_ms=0)
                else:
                    await self.respond()
            case "response.item.create":
                if event["item"]["call_id"] not in self.open_calls:
                    raise Rejected("invalid_value", "that call awaits no output")
                self.open_calls.remove(event["item"]["call_id"])
            case "response.create":
                if self.open_calls or not self.delegation:
                    raise Rejected("invalid_state", "a function call has no output")
                await self.respond(continuing=True)
            case "session.close":
                self.stop_work()
                self.billed_s = math.ceil(self.position_ms / 1000) + 1.0
                usage = {"seconds": self.billed_s}
                await self.send(
                    "session.closed", reason="close_requested", session=self.session, usage=usage
                )

    async def start(self, session):
        if "model=" in self.request[0]:
            raise Rejected("unknown_parameter", "the model does not go in the address")
        if session["model"] != MODEL:
            await self.fail("model_not_found", "The model does not exist or you have no access")
            return
        for tool in session["delegation"]["responses"]["tools"]:
            check_function(tool)
            parameters = tool["parameters"]
            optional = parameters["properties"].keys() - parameters.get("required", ())
            if tool.get("strict") and optional:
                raise Rejected("invalid_function_parameters", "strict mode allows no option")
        self.rate = session["audio"]["format"]["rate"]
        self.session = session | {"id": "live_1", "expires_at": 2**31, "status": "active"}
        await self.send("session.started", session=self.session)
        self.spawn(self.stream())

    async def stream(self):
        loop = asyncio.get_running_loop()
        began = loop.time()
        while True:
            words = self.to_say.popleft() if self.to_say else None
            span = {"start_ms": self.position_ms, "end_ms": self.position_ms + 100}
            if words:
                self.spawn(self.write(words, span, max(0, self.words_lag_s)))
            self.spawn(self.play(words is not None, max(0, -self.words_lag_s)))
            self.position_ms += 100
            if self.position_ms % 5000 == 0:
                await self.send("session.usage.updated", usage={"seconds": self.position_ms / 1000})
            await asyncio.sleep(began + self.position_ms / 1000 - loop.time())

    async def write(self, words, span, after_s):
        await asyncio.sleep(after_s)
        await self.send("session.output_transcript.delta", delta=words, **span)

    async def play(self, audible, after_s):
        await asyncio.sleep(after_s)
        await self.send("session.output_audio.delta", delta=sound(self.rate, CHUNK_S, int(audible)))

    async def caller_began(self):
        self.to_say.clear()  # it just falls silent: there is nothing to flush

    async def caller_stopped(self):
        span = {"start_ms": self.position_ms, "end_ms": self.position_ms}
        for word in self.script[0].heard.split() if self.script else ():
            await self.send("session.input_transcript.delta", delta=f" {word}", **span)
        await self.respond()

    async def respond(self, continuing=False):
        reply = self.next_reply()
        if not continuing and (reply.calls or reply.error):
            self.delegation = self.new_id("delegation")
            delegation = {"id": self.delegation, "type": "delegation", "target": "responses"}
            await self.send(
                "session.delegation.created", delegation=delegation, offset_ms=self.position_ms
            )
        if continuing or reply.calls or reply.error:
            await self.delegate(reply)
        self.to_say.extend(reply.chunks())

    async def delegate(self, reply):
        response = {
            "id": self.new_id("resp"),
            "object": "response",
            "created_at": 0.0,
            "model": "stand-in-delegate",
            "output": [],  # as the service leaves it
            "tools": [],
            "tool_choice": "auto",
            "parallel_tool_calls": True,
        }
        await self.nested("response.created", response=response)
        for name, arguments in reply.calls:
            call = {
                "call_id": self.new_id("call"),
                "name": name,
                "arguments": json.dumps(arguments),
            }
            item = {"type": "function_call", "status": "completed", **call}
            await self.nested("response.output_item.done", item=item, output_index=0)
            if not reply.error:
                self.open_calls.add(call["call_id"])
        if reply.error:
            await self.nested("response.failed", response=response | {"error": reply.error})
        else:
            await self.nested("response.completed", response=response | {"usage": USAGE})

    async def nested(self, kind, **body):
        event = {"type": kind, "sequence_number": 0, **body}
        conform(ResponseStreamEvent, event)
        await self.send("response.event", event=event, delegation_id=self.delegation)
