"""Raw audio both ways on one WebSocket: the protocol of the public VAmoS agents."""

from typing import ClassVar, Literal

from pydantic import Field

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import Format, from_base64, json_object, to_base64
from vamos.agents.transports.websocket import WebSocketSettings, WebSocketTransport
from vamos.errors import AgentFault


class VoiceWsSettings(WebSocketSettings):
    """Raw audio both ways on one WebSocket."""

    type: Literal["voice_ws"]
    sample_rate: int = Field(default=24_000, ge=8000, le=96_000)
    encoding: Literal["pcm16", "mulaw"] = "pcm16"
    framing: Literal["binary", "json"] = "binary"
    """`json` wraps audio as `{"type": "audio", "audio": BASE64}`."""

    usual_path: ClassVar[str] = "/voice"

    def transport(self, line: TransportLine) -> "VoiceWs":
        return VoiceWs(self, line)


class VoiceWs(WebSocketTransport):
    def __init__(self, settings: VoiceWsSettings, line: TransportLine) -> None:
        super().__init__(settings, line)
        self.format = Format(settings.encoding, settings.sample_rate)
        self._binary = settings.framing == "binary"

    def send_audio(self, data: bytes) -> None:
        self.send(data if self._binary else {"type": "audio", "audio": to_base64(data)})

    async def on_message(self, message: str | bytes) -> bool:
        if self._binary and isinstance(message, bytes):
            await self.line.play(message, self.format)
            return True
        event = json_object(message)
        if event.get("type") == "audio":
            if self._binary:
                raise AgentFault("sent audio as JSON text; it needs `framing: json`")
            await self.line.play(from_base64(event.get("audio")), self.format)
        return event.get("type") != "end"

    async def on_agent_hang_up(self) -> None:
        """The agent is never told what has played, so what it sent first is still played."""
        await self.line.drain()

    def send_hang_up(self) -> None:
        if not self._binary:
            self.send({"type": "end"})
