"""A stand-in for Gemini Live, with its limits on a connection and on a session."""

import asyncio
import json
from functools import lru_cache

from google.genai.types import LiveClientMessage, LiveServerMessage
from pydantic import ValidationError

from tests.support.stand_ins.service import CHUNK_S, KEY, MODEL, Rejected, Service, sound

USAGE = {
    "promptTokenCount": 1000,
    "responseTokenCount": 200,
    "thoughtsTokenCount": 30,
    "promptTokensDetails": [
        {"modality": "TEXT", "tokenCount": 600},
        {"modality": "AUDIO", "tokenCount": 400},
    ],
    "responseTokensDetails": [{"modality": "AUDIO", "tokenCount": 200}],
}
UNCOMPRESSED_SESSION_S = 900


class Gemini(Service):
    path = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
    settings = {"type": "gemini_live"}

    def __init__(
        self, *script, lifetime_s=600, warning_s=50, closes=(), late=0, thinks_s=0, **options
    ):
        """`closes` are the (code, reason) with which the first set-ups are answered.

        The last `late` words of a reply trail its end, and it reasons on for `thinks_s` after it.
        """
        super().__init__(*script, **options)
        self.lifetime_s, self.warning_s, self.closes = lifetime_s, warning_s, list(closes)
        self.late, self.thinks_s = late, thinks_s
        self.handles, self.aborted = [], 0

    def unauthorised(self, headers):
        return None  # this service accepts the socket, and then closes it

    async def converse(self, socket):
        self.stop_work()
        self.setup = self.turn = None
        self.open_calls, self.caller_speaking = {}, False
        try:
            while True:
                await self.take(await socket.recv())
        except Rejected as error:
            self.rejected.append(str(error))
            await socket.close(1007, "Request contains an invalid argument.")

    async def send(self, **message):
        data = json.dumps(message).encode()  # in binary frames, as the service does
        LiveServerMessage.model_validate_json(data)
        await self.socket.send(data)

    async def take(self, text):
        message = parse(text)
        if len(message) != 1 or ("setup" in message) == bool(self.setup):
            raise Rejected(1007, "a message has one field, and only the first is `setup`")
        if audio := message.get("realtimeInput", {}).get("audio"):
            if audio["mimeType"] != "audio/pcm;rate=16000":
                raise Rejected(1007, f"unsupported audio: {audio['mimeType']}")
            await self.hear(audio["data"], 16_000)
            if (
                self.heard_s > UNCOMPRESSED_SESSION_S
                and "contextWindowCompression" not in self.setup
            ):
                raise Rejected(1007, "the context window is full")
            return
        self.received.append(message)
        if "setup" in message:
            await self.start(message["setup"])
        elif "toolResponse" in message:
            self.answered(message["toolResponse"]["functionResponses"])
        else:
            self.respond()

    async def start(self, setup):
        if self.request[1].get("x-goog-api-key") != KEY:
            self.closes.append((1007, "API key not valid. Please pass a valid API key."))
        elif setup["model"].removesuffix("-extended-thinking") != f"models/{MODEL}":
            self.closes.append((1008, f"{setup['model']} is not found for API version v1beta"))
        if self.closes:
            await self.socket.close(*self.closes.pop(0))
            return
        thinks = setup["model"].endswith("-extended-thinking")
        if thinks != ("thinkingConfig" in setup["generationConfig"]):
            raise Rejected(1007, "only the extended-thinking model takes, and needs, a level")
        for tool in setup.get("tools", ()):
            for function in tool["functionDeclarations"]:
                if thinks and function.get("behavior") == "BLOCKING":
                    raise Rejected(1007, "this model's tools cannot block")
                if "parameters" in function:
                    check_schema(function["parameters"], top=True)
        handle = setup.get("sessionResumption", {}).get("handle")
        if handle != (self.handles[-1] if self.handles else None):
            raise Rejected(1008, f"{handle} is not the newest handle, so the context is lost")
        self.setup = setup
        await self.send(setupComplete={})
        await self.save()
        self.spawn(self.expire(self.socket))

    async def expire(self, socket):
        await asyncio.sleep(self.lifetime_s - self.warning_s)
        await self.send(goAway={"timeLeft": f"{self.warning_s}s"})
        await asyncio.sleep(self.warning_s)
        self.aborted += 1
        await socket.close(1008, "Connection aborted because the client failed to close it")

    async def save(self):
        if "sessionResumption" in self.setup:
            self.handles.append(self.new_id("handle"))
            await self.send(
                sessionResumptionUpdate={"newHandle": self.handles[-1], "resumable": True}
            )

    def answered(self, answers):
        for answer in answers:
            if self.open_calls.pop(answer.get("id"), None) != answer["name"]:
                raise Rejected(1008, f"{answer.get('id')} awaits no response")
        if not self.open_calls:
            self.respond()

    async def caller_began(self):
        if self.open_calls:
            await self.send(toolCallCancellation={"ids": list(self.open_calls)})
        if self.open_calls or self.turn:
            self.open_calls.clear()
            if self.turn:
                self.turn.cancel()
            await self.send(serverContent={"interrupted": True})
            await self.complete()

    async def caller_stopped(self):
        for word in self.script[0].heard.split() if self.script else ():
            await self.send(serverContent={"inputTranscription": {"text": f" {word}"}})
        self.respond()

    def respond(self):
        self.turn = self.spawn(self.generate(self.next_reply()))

    async def generate(self, reply):
        if reply.error:
            await self.socket.close(reply.error["code"], reply.error["message"])
            return
        await self.send(sessionResumptionUpdate={})  # not resumable
        audio = {"inlineData": {"mimeType": "audio/pcm;rate=24000", "data": sound(24_000)}}
        chunks = list(reply.chunks())
        trailing = [words for words in chunks if words][-self.late :] if self.late else []
        for words in chunks:
            await asyncio.sleep(CHUNK_S / 4)
            await self.send(serverContent={"modelTurn": {"parts": [audio]}})
            if words and words not in trailing:
                await self.send(serverContent={"outputTranscription": {"text": words}})
        if reply.calls:
            calls = [{"id": self.new_id("call"), "name": n, "args": a} for n, a in reply.calls]
            self.open_calls |= {call["id"]: call["name"] for call in calls}
            await self.send(toolCall={"functionCalls": calls})
        else:
            await self.send(serverContent={"generationComplete": True})
            await asyncio.sleep(reply.seconds * 3 / 4 if reply.text else 0)  # for play-out
            await self.complete()
        for words in trailing:
            await self.send(serverContent={"outputTranscription": {"text": words}})

    async def complete(self):
        self.turn = None
        done = {"turnComplete": True, "interactionStatus": "IDLE"}
        if self.thinks_s:
            await self.send(serverContent=done | {"interactionStatus": "IN_PROGRESS"})
            await self.save()
            await asyncio.sleep(self.thinks_s)
        await self.send(serverContent=done, usageMetadata=USAGE)
        await self.save()


@lru_cache(maxsize=8)  # most frames are the same silence
def parse(text):
    try:
        LiveClientMessage.model_validate_json(text)
    except ValidationError as error:
        raise Rejected(1007, str(error)) from None
    return json.loads(text)


def check_schema(schema, top=False):
    """What the SDK's `Schema` lets through and the service refuses."""
    kind = schema.get("type")
    for fault, present in {
        "an unknown key": {"additionalProperties", "$ref", "$defs", "ref", "defs"} & {*schema},
        "no type": not kind and "anyOf" not in schema,
        "no properties": top and not schema.get("properties"),
        "an enum that is not of strings": "enum" in schema and kind != "STRING",
        "a format": kind == "STRING" and schema.get("format") not in (None, "enum", "date-time"),
        "an array without items": kind == "ARRAY" and "items" not in schema,
        "an undefined requirement": {*schema.get("required", ())} - {*schema.get("properties", ())},
    }.items():
        if present:
            raise Rejected(1007, f"{fault} in {schema}")
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")]
    for each in filter(None, inner):
        check_schema(each)
