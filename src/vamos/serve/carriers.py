"""The agent's side of each transport."""

import json
from collections.abc import AsyncIterator
from typing import Protocol

from starlette.websockets import WebSocket

from vamos.agents.transports.protocol import Format, from_base64, json_object, to_base64
from vamos.agents.transports.twilio import Twilio, TwilioSettings
from vamos.agents.transports.voice_ws import VoiceWsSettings
from vamos.call.agent_line import Key


class Carrier(Protocol):
    path: str
    format: Format
    sends_keys: bool
    """Whether DTMF keys arrive as messages. Otherwise their tones must be detected."""

    def __init__(self, socket: WebSocket) -> None: ...

    async def start(self) -> dict[str, str]:
        """Reads the opening messages, and gives the call's parameters."""

    def incoming(self) -> AsyncIterator[bytes | Key]: ...

    async def play(self, audio: bytes) -> None: ...

    async def clear(self) -> None: ...


class VoiceWsCarrier:
    path = VoiceWsSettings.usual_path
    format = Format("pcm16", 24_000)
    sends_keys = False

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def start(self) -> dict[str, str]:
        return {}

    def incoming(self) -> AsyncIterator[bytes | Key]:
        return self._socket.iter_bytes()

    async def play(self, audio: bytes) -> None:
        await self._socket.send_bytes(audio)

    async def clear(self) -> None:
        """This protocol has no flush, which is why audio is sent only just ahead of its time."""


class TwilioCarrier:
    path = TwilioSettings.usual_path
    format = Twilio.format
    sends_keys = True

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._stream_sid = ""

    async def start(self) -> dict[str, str]:
        while (event := json_object(await self._socket.receive_text()))["event"] != "start":
            pass
        self._stream_sid = event["start"]["streamSid"]
        return dict(event["start"].get("customParameters", {}))

    async def incoming(self) -> AsyncIterator[bytes | Key]:
        async for text in self._socket.iter_text():
            match json_object(text):
                case {"event": "media", "media": {"payload": payload}}:
                    yield from_base64(payload)
                case {"event": "dtmf", "dtmf": {"digit": str(digit)}}:
                    yield Key(digit)
                case {"event": "stop"}:
                    return

    async def play(self, audio: bytes) -> None:
        await self._send(event="media", media={"payload": to_base64(audio)})

    async def clear(self) -> None:
        await self._send(event="clear")

    async def _send(self, **event: object) -> None:
        await self._socket.send_text(json.dumps(event | {"streamSid": self._stream_sid}))


CARRIERS: dict[str, type[Carrier]] = {"voice_ws": VoiceWsCarrier, "twilio": TwilioCarrier}
