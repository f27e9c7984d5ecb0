"""Twilio Media Streams, with the harness in Twilio's place."""

import itertools
import json
import secrets
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection

from vamos.agents.transports.network import dial
from vamos.agents.transports.protocol import (
    Format,
    Handshake,
    Loudspeaker,
    Microphone,
    from_base64,
    json_object,
    post,
    to_base64,
)
from vamos.agents.transports.webhook import ask_webhook, signed
from vamos.call.agent_line import AgentLine, Audio, Key
from vamos.errors import AgentFault
from vamos.spec.transports import TwilioSettings

FORMAT = Format.of("mulaw", 8000)
_FRAME_MS = 20
_MOST_MARKS, _LONGEST_MARK = 20_000, 1000


class Twilio:
    def __init__(self, settings: TwilioSettings, line: AgentLine) -> None:
        self._settings, self._line = settings, line
        self._speaker = Loudspeaker(line, FORMAT)
        self._stream_sid, self._call_sid = (kind + secrets.token_hex(16) for kind in ("MZ", "CA"))
        self._ids = {"accountSid": settings.account_sid, "callSid": self._call_sid}
        self._sequence = itertools.count(1)
        self._parameters: dict[str, str] = {}
        self._pending_marks = 0

    async def connect(self, handshake: Handshake) -> ClientConnection:
        settings, url = self._settings, handshake.fill(self._settings.socket_url)
        self._parameters = dict(handshake.addresses)
        if settings.webhook_url:
            url, named = await ask_webhook(settings, handshake, self._call_sid)
            self._parameters |= named
        self._parameters |= {k: handshake.fill(v) for k, v in settings.parameters.items()}
        headers = {**handshake.headers, **signed(settings, url, {})}
        self._socket = await dial(url, headers, settings.connect_within_s)
        return self._socket

    async def send(self) -> None:
        start = {
            "streamSid": self._stream_sid,
            "tracks": ["inbound"],
            "customParameters": self._parameters,
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": FORMAT.rate, "channels": 1},
        }
        post(
            self._socket, json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        )
        self._post("start", self._ids | start)
        microphone, frames = Microphone(FORMAT), 0
        async for item in self._line.listen():
            if isinstance(item, Audio):
                media = {
                    "track": "inbound",
                    "chunk": str(frames + 1),
                    "timestamp": str(frames * _FRAME_MS),
                    "payload": to_base64(microphone.encode(item.samples)),
                }
                frames += 1
                self._post("media", media)
            elif isinstance(item, Key):
                self._post("dtmf", {"track": "inbound_track", "digit": item.digit})

    async def receive(self, message: str | bytes) -> bool:
        event = json_object(message)
        kind = event.get("event")
        if kind not in ("media", "mark", "clear"):
            return True
        if event.get("streamSid") != self._stream_sid:
            raise AgentFault(f"sent `{kind}` without the stream's streamSid, which Twilio needs")
        match event:
            case {"event": "clear"}:
                self._speaker.clear()
            case {"event": "media", "media": {"payload": payload}}:
                await self._speaker.play(from_base64(payload))
            case {"event": "mark", "mark": {"name": str(name)}}:
                self._mark(name)
            case _:
                field = "payload" if kind == "media" else "name"
                raise AgentFault(f"sent `{kind}` without `{kind}.{field}`")
        return True

    async def closed_by_agent(self) -> None:
        """At once: Twilio drops what is queued, and marks let an agent wait for its goodbye."""

    def hang_up(self) -> None:
        self._post("stop", self._ids)

    def _mark(self, name: str) -> None:
        """Echoes it once the audio before it has played or been cleared."""
        self._pending_marks += 1
        if self._pending_marks > _MOST_MARKS or len(name) > _LONGEST_MARK:
            raise AgentFault("flooded the line with marks")

        def echo(_: object = None) -> None:
            self._pending_marks -= 1
            with suppress(AgentFault):  # the next frame meets it too
                self._post("mark", {"name": name})

        if playback := self._speaker.mark():
            playback.done.add_done_callback(echo)
        else:
            echo()

    def _post(self, kind: str, body: dict[str, Any]) -> None:
        number = str(next(self._sequence))
        event = {"event": kind, "sequenceNumber": number, kind: body, "streamSid": self._stream_sid}
        post(self._socket, json.dumps(event))
