"""Places or answers a SIP call through a softphone process, and says whose fault a failure is."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from vamos.agents.transports.line import TransportLine, is_quiet
from vamos.agents.transports.protocol import (
    ConnectionLost,
    Format,
    Handshake,
    Misconfigured,
    NotListening,
    Transport,
    from_base64,
    to_base64,
)
from vamos.agents.transports.sip import probe
from vamos.agents.transports.sip.settings import SipSettings
from vamos.agents.transports.sip.stacks import open_call
from vamos.agents.transports.sip.uri import SipUri
from vamos.errors import AgentFault, CannotRun, HarnessFault, VamosError
from vamos.models.keys import key_in
from vamos.record.events import AGENT_BUSY

_BUSY, _UNANSWERED = (486, 600), (408, 480, 487)
_HINTS = {
    401: "check `username` and `password_env`",
    407: "check `username` and `password_env`",
    403: "check the credentials, and that calls from this address are allowed",
    488: "it must take PCMU or PCMA over plain RTP; check `codecs`",
}


class Sip(Transport):
    format = Format("pcm16", 8000)

    def __init__(self, settings: SipSettings, line: TransportLine) -> None:
        self._settings, self._line = settings, line
        self._held = AsyncExitStack()

    @asynccontextmanager
    async def listening(self, handshake: Handshake) -> AsyncIterator[None]:
        try:
            if self._settings.answer_at:
                await self._start(handshake)
            yield
        finally:
            await self.close()

    async def connect(self, handshake: Handshake) -> None:
        settings = self._settings
        first = SipUri.parse(handshake.fill(settings.first_address))
        if settings.answer_at:
            try:
                await asyncio.wait_for(self._answered(str(first)), 0.5)
            except TimeoutError:
                raise NotListening(f"no call had come to {first}") from None
            return
        if cause := await probe.why_unreachable(first, settings.ca_file):
            raise NotListening(cause)
        await self._start(handshake)
        uri, self._rang = handshake.fill(settings.uri or ""), False
        try:
            await asyncio.wait_for(self._answered(uri), settings.connect_within_s)
        except TimeoutError:
            within = f"within {settings.connect_within_s:g} s"
            if self._rang:
                raise AgentFault(f"{uri} rang, but did not answer {within}") from None
            raise Misconfigured(f"{uri} neither rang nor answered {within}") from None

    def send_audio(self, data: bytes) -> None:
        self._phone.send(["audio", to_base64(data), is_quiet(self.format.decode(data))])

    def send_dtmf(self, digit: str) -> None:
        self._phone.send(["dtmf", digit])

    async def receive(self) -> None:
        while True:
            match await self._phone.receive():
                case ["audio", data, arrived, send_s]:
                    self._line.sending_takes(send_s)
                    samples = self.format.decode(from_base64(data))
                    self._line.play_live(samples, self.format.rate, time.monotonic() - arrived)
                case ["dtmf", digit]:
                    self._line.dtmf(digit)
                case ["transfer", target]:
                    self._line.transfer(target)
                case ["closed", "rtp stream error"]:
                    raise ConnectionLost(f"no RTP came for {self._settings.rtp_timeout_s} s")
                case ["closed", _]:
                    return await self._line.drain()

    async def close(self) -> None:
        await self._held.aclose()

    async def _answered(self, uri: str) -> None:
        while True:
            match await self._phone.receive():
                case ["ringing", _]:
                    self._rang = True
                case ["answered", _]:
                    return
                case ["closed", reason]:
                    raise _refusal(uri, reason)

    async def _start(self, handshake: Handshake) -> None:
        self._phone = await self._held.enter_async_context(open_call(await self._setup(handshake)))
        match await self._phone.receive():
            case ["failed", cause]:
                where = handshake.fill(self._settings.first_address)
                raise CannotRun(f"cannot start a SIP call at {where}: {cause}")

    async def _setup(self, handshake: Handshake) -> dict[str, Any]:
        settings = self._settings
        first = SipUri.parse(handshake.fill(settings.first_address))
        uri = SipUri.parse(handshake.fill(settings.uri)) if settings.uri else None
        return {
            "uri": uri and str(uri),
            "headers": dict(handshake.headers),
            "account": {
                "user": settings.from_user if uri else first.user,
                "domain": (uri or first).authority,
                "transport": first.transport,
                "registrar": str(first) if settings.proxy else None,
                "auth_user": settings.username,
                "password": key_in(settings.password_env) if settings.password_env else "",
                "audio_codecs": settings.codecs,
            },
            "config": {
                "net_interface": await probe.local_address(first) if uri else first.hostname,
                "sip_listen": None if uri else f"{first.host}:{first.port}",
                "sip_transports": first.transport,
                "sip_cafile": f'"{probe.trusted_file(settings.ca_file)}"',
                "rtp_timeout": settings.rtp_timeout_s,
            },
        }


def _refusal(uri: str, reason: str) -> VamosError:
    """The fault of a call that ended before it was answered."""
    if not reason[:3].isdigit():
        return Misconfigured(f"the call to {uri} failed: {reason}")
    status, cause = int(reason[:3]), f"{uri} answered {reason}"
    if status in _BUSY:
        return HarnessFault(f"{cause}; {AGENT_BUSY}")
    if status in _UNANSWERED or 500 <= status < 600:
        return AgentFault(cause)
    return Misconfigured(f"{cause}; {_HINTS.get(status, 'check the URI and any headers')}")
