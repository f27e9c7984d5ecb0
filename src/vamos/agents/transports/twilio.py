"""Twilio Media Streams, with the harness in Twilio's place."""

import itertools
import secrets
from typing import Any, Literal

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import Format, Handshake, from_base64, json_object, to_base64
from vamos.agents.transports.websocket import WebSocketSettings, WebSocketTransport
from vamos.errors import AgentFault
from vamos.spec.models import VariableName
from vamos.spec.transports import HttpUrl

_FRAME_MS = 20
_NO_QUERY = "The query in the stream's URL was dropped: Twilio takes only <Parameter> (its 31920)."


class TwilioSettings(WebSocketSettings):
    """Twilio Media Streams, with the harness as Twilio."""

    type: Literal["twilio"]
    parameters: dict[str, str] = {}
    """Your own `customParameters`. `{tools_url}` and the like are filled in."""
    webhook_url: HttpUrl | None = None
    """Asked first for TwiML that names the stream and its parameters."""
    auth_token_env: VariableName | None = None
    """The variable that holds the auth token with which requests are signed."""
    shared_key_id: str | None = None
    """Signs with SHA-256, as for a Twilio shared key. `auth_token_env` then holds its secret."""
    public_url: HttpUrl | None = None
    """The scheme and host at which Twilio reaches the agent, if it checks signatures with those."""
    account_sid: str = "AC" + "0" * 32
    from_number: str = "+12025550123"
    to_number: str = "+18005550199"

    @property
    def tcp_url(self) -> str:
        return self.webhook_url or self.socket_url

    @property
    def variables(self) -> list[str]:
        return [*super().variables, *filter(None, [self.auth_token_env])]

    def transport(self, line: TransportLine) -> "Twilio":
        return Twilio(self, line)


class Twilio(WebSocketTransport):
    """Like Twilio, it drops queued audio at a hang-up. Marks let an agent wait for its goodbye."""

    format = Format("mulaw", 8000)

    def __init__(self, settings: TwilioSettings, line: TransportLine) -> None:
        super().__init__(settings, line)
        self._settings = settings
        self._stream_sid, self._call_sid = (kind + secrets.token_hex(16) for kind in ("MZ", "CA"))
        self._ids = {"accountSid": settings.account_sid, "callSid": self._call_sid}
        self._sequence, self._frames = itertools.count(1), 0
        self._warned = False

    async def connect(self, handshake: Handshake) -> None:
        from vamos.agents.transports.webhook import ask_webhook, public, signed

        settings, url = self._settings, handshake.fill(self._settings.socket_url)
        parameters, named_url = dict(handshake.addresses), public(settings, url)
        if settings.webhook_url:
            stream = await ask_webhook(settings, handshake, self._call_sid)
            url, named_url = stream.url, stream.named_url
            parameters |= stream.parameters
            if stream.had_query:
                self.line.note("twilio", _NO_QUERY)
        parameters |= {k: handshake.fill(v) for k, v in settings.parameters.items()}
        await self.dial(url, {**handshake.headers, **signed(settings, named_url, {})})
        start = {
            "streamSid": self._stream_sid,
            "tracks": ["inbound"],
            "customParameters": parameters,
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1},
        }
        self.send({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        self._event("start", self._ids | start)

    def send_audio(self, data: bytes) -> None:
        media = {
            "track": "inbound",
            "chunk": str(self._frames + 1),
            "timestamp": str(self._frames * _FRAME_MS),
            "payload": to_base64(data),
        }
        self._frames += 1
        self._event("media", media)

    def send_dtmf(self, digit: str) -> None:
        self._event("dtmf", {"track": "inbound_track", "digit": digit})

    async def on_message(self, message: str | bytes) -> bool:
        event = json_object(message)
        kind = event.get("event")
        if kind not in ("media", "mark", "clear"):
            if not self._warned:
                self._warned = True
                self.line.note(
                    "twilio", f"Twilio has no event {kind!r:.40}, and warns (its 31951)."
                )
            return True
        if event.get("streamSid") != self._stream_sid:
            raise AgentFault(f"sent `{kind}` without the stream's streamSid, which Twilio needs")
        match event:
            case {"event": "clear"}:
                self.line.clear()
            case {"event": "media", "media": {"payload": payload}}:
                await self.line.play(from_base64(payload), self.format)
            case {"event": "mark", "mark": {"name": str(name)}}:
                self.line.mark(name, lambda name: self._event("mark", {"name": name}))
            case _:
                field = "payload" if kind == "media" else "name"
                raise AgentFault(f"sent `{kind}` without `{kind}.{field}`")
        return True

    def send_hang_up(self) -> None:
        self._event("stop", self._ids)

    def _event(self, kind: str, body: dict[str, Any]) -> None:
        number = str(next(self._sequence))
        event = {"event": kind, "sequenceNumber": number, kind: body, "streamSid": self._stream_sid}
        self.send(event)
