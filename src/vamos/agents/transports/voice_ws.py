"""Raw audio both ways on one WebSocket: the protocol of the public VAmoS agents."""

import asyncio
import json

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
from vamos.call.agent_line import AgentLine, Audio
from vamos.errors import AgentFault
from vamos.spec.transports import VoiceWsSettings

_LONGEST_LAST_WORD_S = 30


class VoiceWs:
    def __init__(self, settings: VoiceWsSettings, line: AgentLine) -> None:
        self._settings, self._line = settings, line
        self._binary = settings.framing == "binary"
        self._format = Format.of(settings.encoding, settings.sample_rate)
        self._speaker = Loudspeaker(line, self._format)

    async def connect(self, handshake: Handshake) -> ClientConnection:
        url = handshake.fill(self._settings.socket_url)
        self._socket = await dial(url, handshake.headers, self._settings.connect_within_s)
        return self._socket

    async def send(self) -> None:
        microphone = Microphone(self._format)
        async for item in self._line.listen():
            if not isinstance(item, Audio):
                continue  # keys travel as their tones
            data = microphone.encode(item.samples)
            if self._binary:
                post(self._socket, data)
            else:
                post(self._socket, json.dumps({"type": "audio", "audio": to_base64(data)}))

    async def receive(self, message: str | bytes) -> bool:
        if self._binary and isinstance(message, bytes):
            await self._speaker.play(message)
            return True
        event = json_object(message)
        if event.get("type") == "audio":
            if self._binary:
                raise AgentFault("sent audio as JSON text; it needs `framing: json`")
            await self._speaker.play(from_base64(event.get("audio")))
        return event.get("type") != "end"

    async def closed_by_agent(self) -> None:
        """This wire tells an agent nothing of play-out, so what it sent first is still played."""
        if playback := self._speaker.mark():
            await asyncio.wait([playback.done], timeout=_LONGEST_LAST_WORD_S)

    def hang_up(self) -> None:
        if not self._binary:
            post(self._socket, json.dumps({"type": "end"}))
