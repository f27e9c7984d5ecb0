"""Twilio Media Streams, with the harness in Twilio's place."""

import asyncio
import itertools
import json
import secrets
from collections import deque
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from vamos.agents.wires.network import dial
from vamos.agents.wires.webhook import ask_webhook, signed
from vamos.agents.wires.wire import (
    Format,
    Handshake,
    Loudspeaker,
    from_base64,
    json_object,
    to_base64,
)
from vamos.call.agent_line import AgentLine, Audio, Key
from vamos.call.playback import Playback
from vamos.errors import AgentFault
from vamos.spec.wires import TwilioSettings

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
        self._marks: deque[tuple[str, Playback | None]] = deque()
        self._marked = asyncio.Event()

    async def connect(self, handshake: Handshake) -> ClientConnection:
        settings, url = self._settings, handshake.fill(self._settings.socket_url)
        self._parameters = dict(handshake.addresses)
        if settings.webhook_url:
            url, named = await ask_webhook(settings, handshake, self._call_sid)
            self._parameters |= named
        self._parameters |= {k: handshake.fill(v) for k, v in settings.parameters.items()}
        headers = {**handshake.headers, **signed(settings, url, {})}
        return await dial(url, headers, settings.connect_within_s)

    async def send(self, socket: ClientConnection) -> None:
        start = {
            "streamSid": self._stream_sid,
            "tracks": ["inbound"],
            "customParameters": self._parameters,
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": FORMAT.rate, "channels": 1},
        }
        await socket.send(
            json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        )
        await socket.send(self._event("start", self._ids | start))
        echoing = asyncio.create_task(self._echo_marks(socket))
        try:
            await self._send_caller(socket)
        finally:
            echoing.cancel()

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
                if len(self._marks) > _MOST_MARKS or len(name) > _LONGEST_MARK:
                    raise AgentFault("flooded the line with marks")
                self._marks.append((name, self._speaker.mark()))
                self._marked.set()
            case _:
                field = "payload" if kind == "media" else "name"
                raise AgentFault(f"sent `{kind}` without `{kind}.{field}`")
        return True

    async def closed_by_agent(self) -> None:
        """At once: Twilio drops what is queued, and marks let an agent wait for its goodbye."""

    async def hang_up(self, socket: ClientConnection) -> None:
        await socket.send(self._event("stop", self._ids))

    async def _send_caller(self, socket: ClientConnection) -> None:
        frames = 0
        async for item in self._line.listen(FORMAT.rate):
            if isinstance(item, Audio):
                media = {
                    "track": "inbound",
                    "chunk": str(frames + 1),
                    "timestamp": str(frames * _FRAME_MS),
                    "payload": to_base64(FORMAT.encode(item.samples)),
                }
                frames += 1
                await socket.send(self._event("media", media))
            elif isinstance(item, Key):
                dtmf = {"track": "inbound_track", "digit": item.digit}
                await socket.send(self._event("dtmf", dtmf))

    async def _echo_marks(self, socket: ClientConnection) -> None:
        """In order, each once the audio before it has played or been cleared."""
        while await self._marked.wait():
            self._marked.clear()
            while self._marks:
                name, playback = self._marks.popleft()
                if playback:
                    await playback.wait()
                try:
                    await socket.send(self._event("mark", {"name": name}))
                except ConnectionClosed:
                    return

    def _event(self, kind: str, body: dict[str, Any]) -> str:
        number = str(next(self._sequence))
        return json.dumps(
            {"event": kind, "sequenceNumber": number, kind: body, "streamSid": self._stream_sid}
        )
