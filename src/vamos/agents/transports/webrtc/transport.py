"""Offers a WebRTC call over HTTP, as a browser does to Pipecat's runner."""

import asyncio
from contextlib import suppress
from typing import Any

import httpx
from aiortc import RTCConfiguration, RTCIceServer, RTCPeerConnection, RTCSessionDescription
from aiortc.exceptions import OperationError
from aiortc.mediastreams import MediaStreamError
from av import AudioFrame

from vamos.agents.transports import network
from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import (
    ConnectionLost,
    Format,
    Handshake,
    Misconfigured,
    NotListening,
    Transport,
    first_of,
)
from vamos.agents.transports.webrtc import media, rtvi
from vamos.agents.transports.webrtc.settings import WebRtcSettings
from vamos.errors import AgentFault, CannotRun
from vamos.models.keys import key_in


class WebRtc(Transport):
    format = Format("pcm16", media.RATE)

    def __init__(self, settings: WebRtcSettings, line: TransportLine) -> None:
        self._settings, self._line = settings, line
        self._reader = rtvi.RtviReader(line, needs_tools=settings.tools == "reported")
        self._messages: asyncio.Queue[str | bytes] = asyncio.Queue()

    async def connect(self, handshake: Handshake) -> None:
        settings, url = self._settings, handshake.fill(self._settings.tcp_url)
        if settings.command and (cause := await network.why_unreachable(url)):
            raise NotListening(cause)
        servers = [
            RTCIceServer(s.url, s.username, s.credential_env and key_in(s.credential_env))
            for s in settings.ice_servers
        ]
        # With no list at all, aiortc would ask Google's STUN server.
        self._peer = RTCPeerConnection(RTCConfiguration(iceServers=servers))
        try:
            await self._set_up(url, handshake)
        except BaseException:
            await self._peer.close()
            raise

    def send_audio(self, data: bytes) -> None:
        self._track.put(data)
        self._line.sending_takes(self._track.delay_s)

    def send_dtmf(self, digit: str) -> None:
        if self._channel.readyState == "open":
            self._channel.send(rtvi.key_press(digit))

    async def receive(self) -> None:
        try:
            await first_of(self._receive_audio(), self._receive_messages())
        finally:
            self._reader.end_utterance()
        if self._ice_failed:
            raise ConnectionLost("the agent stopped answering ICE consent checks")
        await self._line.drain()

    async def close(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._peer.close(), 5)

    async def _set_up(self, url: str, handshake: Handshake) -> None:
        peer, settings, opened = self._peer, self._settings, asyncio.Event()
        self._track, self._ice_failed = media.OutgoingTrack(), False
        self._receiver = media.add_audio(peer, self._track)
        self._channel = peer.createDataChannel("chat")
        self._channel.on("open", opened.set)
        self._channel.on("message", self._messages.put_nowait)
        peer.on("iceconnectionstatechange", self._on_ice_state)

        own = settings.local_address
        addresses = [str(own)] if own else media.all_addresses(loopback=network.is_loopback(url))
        offer = await media.describe(peer, await peer.createOffer(), addresses)
        if "a=candidate" not in offer["sdp"]:
            raise CannotRun(f"cannot receive audio at {own or 'any address of this machine'}")
        data = {**settings.request_data, **handshake.addresses}
        reply = await self._post(url, offer | {"request_data": data}, handshake)
        try:
            answer = reply.json()
            await peer.setRemoteDescription(RTCSessionDescription(answer["sdp"], answer["type"]))
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError, OperationError):
            cause = f"{network.shown(url)} gave no usable WebRTC answer: {reply.text[:60]!r}"
            raise Misconfigured(f"{cause}; Pipecat takes offers at /api/offer") from None
        try:
            await asyncio.wait_for(opened.wait(), settings.connect_within_s)
        except TimeoutError:
            raise Misconfigured(
                f"{network.shown(url)} took the offer, but no media connection followed within"
                f" {settings.connect_within_s:g} s; an agent behind NAT needs `ice_servers`"
            ) from None
        self._channel.send(rtvi.client_ready())

    async def _post(self, url: str, body: dict[str, Any], handshake: Handshake) -> httpx.Response:
        within_s = self._settings.connect_within_s
        try:
            async with network.http_client(url, within_s) as client:
                reply = await client.post(url, json=body, headers=dict(handshake.headers))
        except httpx.TimeoutException:
            raise AgentFault(f"{network.shown(url)} did not answer within {within_s:g} s") from None
        except httpx.HTTPError as error:
            raise Misconfigured(f"no answer from {network.shown(url)}: {error}") from None
        if not reply.is_success:
            raise network.refused(url, reply.status_code)
        return reply

    def _on_ice_state(self) -> None:
        self._ice_failed |= self._peer.iceConnectionState == "failed"

    async def _receive_audio(self) -> None:
        if (track := self._receiver.track) is None:
            raise AgentFault("answered the offer without audio")
        with suppress(MediaStreamError):
            while isinstance(frame := await track.recv(), AudioFrame):
                held_s = media.HELD_PACKETS * frame.samples / frame.sample_rate
                self._line.play_live(media.mono(frame), frame.sample_rate, held_s)

    async def _receive_messages(self) -> None:
        while self._reader.read(await self._messages.get()):
            pass
