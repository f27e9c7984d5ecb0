"""Raw audio both ways on one WebSocket: the protocol of the public VAmoS agents."""

import asyncio
import json

from websockets.asyncio.client import ClientConnection

from vamos.agents.wires.network import dial
from vamos.agents.wires.wire import (
    Format,
    Handshake,
    Loudspeaker,
    from_base64,
    json_object,
    to_base64,
)
from vamos.call.agent_line import AgentLine, Audio
from vamos.errors import AgentFault
from vamos.spec.wires import VoiceWsSettings

_LONGEST_LAST_WORD_S = 30


class VoiceWs:
    def __init__(self, settings: VoiceWsSettings, line: AgentLine) -> None:
        self._settings, self._line = settings, line
        self._binary = settings.framing == "binary"
        self._format = Format.of(settings.encoding, settings.sample_rate)
        self._speaker = Loudspeaker(line, self._format)

    async def connect(self, handshake: Handshake) -> ClientConnection:
        url = handshake.fill(self._settings.socket_url)
        return await dial(url, handshake.headers, self._settings.connect_within_s)

    async def send(self, socket: ClientConnection) -> None:
        async for item in self._line.listen(self._format.rate):
            if isinstance(item, Audio):  # keys travel as their tones
                data = self._format.encode(item.samples)
                await socket.send(
                    data
                    if self._binary
                    else json.dumps({"type": "audio", "audio": to_base64(data)})
                )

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

    async def hang_up(self, socket: ClientConnection) -> None:
        if not self._binary:
            await socket.send(json.dumps({"type": "end"}))
