"""A transport: Telnyx's bidirectional media stream, in RTP mode with PCMU."""

import itertools
import uuid
from typing import Any, Literal

from vamos.agent_types import (
    AgentFault,
    Format,
    Handshake,
    TransportLine,
    WebSocketSettings,
    WebSocketTransport,
    from_base64,
    json_object,
    to_base64,
)


class TelnyxSettings(WebSocketSettings):
    """Telnyx media streaming, with the harness as Telnyx."""

    type: Literal["telnyx"]
    from_number: str = "+12025550123"
    to_number: str = "+18005550199"
    parameters: dict[str, str] = {}
    """Your own `custom_parameters`. `{tools_url}` and the like are filled in."""

    def transport(self, line: TransportLine) -> "Telnyx":
        return Telnyx(self, line)


class Telnyx(WebSocketTransport):
    format = Format("mulaw", 8000)

    def __init__(self, settings: TelnyxSettings, line: TransportLine) -> None:
        super().__init__(settings, line)
        self._settings, self._stream_id = settings, str(uuid.uuid4())
        self._ids = {"user_id": str(uuid.uuid4()), "call_control_id": f"v3:{uuid.uuid4().hex}"}
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)

    async def connect(self, handshake: Handshake) -> None:
        await super().connect(handshake)
        own = {name: handshake.fill(value) for name, value in self._settings.parameters.items()}
        start = {
            "call_session_id": str(uuid.uuid4()),
            "from": self._settings.from_number,
            "to": self._settings.to_number,
            "custom_parameters": {**handshake.addresses, **own},
            "media_format": {"encoding": "PCMU", "sample_rate": 8000, "channels": 1},
        }
        self.send({"event": "connected", "version": "1.0.0"})
        self._event("start", self._ids | start)

    def send_audio(self, data: bytes) -> None:
        chunk = next(self._chunks)
        position = {"track": "inbound", "chunk": str(chunk), "timestamp": str(20 * (chunk - 1))}
        self._event("media", position | {"payload": to_base64(data)})

    def send_dtmf(self, digit: str) -> None:
        self._event("dtmf", {"digit": digit})

    def send_hang_up(self) -> None:
        self._event("stop", self._ids)

    async def on_message(self, message: str | bytes) -> bool:
        match json_object(message):
            case {"event": "media", "media": {"payload": payload}}:
                await self.line.play(from_base64(payload), self.format)
            case {"event": "mark", "mark": {"name": str(name)}}:
                self.line.mark(name, lambda name: self._event("mark", {"name": name}))
            case {"event": "clear"}:
                self.line.clear()
            case {"event": "media" | "mark" as kind}:
                raise AgentFault(f"sent an incomplete `{kind}` message")
        return True

    def _event(self, kind: str, body: dict[str, Any]) -> None:
        header = {"sequence_number": str(next(self._sequence)), "stream_id": self._stream_id}
        self.send({"event": kind, **header, kind: body})
