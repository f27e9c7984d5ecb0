"""The parts of aiortc that a call needs: a peer on chosen addresses, and a track of our audio."""

import asyncio
import time
from collections.abc import Sequence
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

import numpy as np
from aioice import ice
from aiortc import MediaStreamTrack, RTCPeerConnection, RTCRtpReceiver, RTCSessionDescription
from av import AudioFrame, CodecContext, Packet

from vamos.audio.frames import Samples

RATE = 48_000
HELD_PACKETS = 4
"""aiortc's jitter buffer releases a packet when this many more have come."""
_OPUS_LOOKAHEAD_S = 0.0065

_addresses: ContextVar[Sequence[str] | None] = ContextVar("addresses", default=None)
_host_addresses = ice.get_host_addresses


def _chosen_addresses(use_ipv4: bool, use_ipv6: bool) -> list[str]:
    return list(_addresses.get() or _host_addresses(use_ipv4, use_ipv6))


# aiortc has no setting for this: it binds every address of the machine, except 127.0.0.1.
ice.get_host_addresses = _chosen_addresses


def all_addresses(*, loopback: bool) -> list[str]:
    return ["127.0.0.1"] * loopback + _host_addresses(True, True)


async def describe(
    peer: RTCPeerConnection, description: RTCSessionDescription, addresses: Sequence[str]
) -> dict[str, str]:
    """Gathers candidates on `addresses`, and gives the offer or answer with them in it."""
    token = _addresses.set(addresses)
    try:
        await peer.setLocalDescription(description)
    finally:
        _addresses.reset(token)
    return {"sdp": peer.localDescription.sdp, "type": peer.localDescription.type}


def mono(frame: AudioFrame) -> Samples:
    channels = np.frombuffer(frame.to_ndarray(), np.int16).reshape(frame.samples, -1)
    samples: Samples = channels.mean(axis=1, dtype=np.float32) / 32768
    return samples


def add_audio(peer: RTCPeerConnection, track: "OutgoingTrack") -> RTCRtpReceiver:
    transceiver, known = peer.addTransceiver(track), RTCRtpReceiver.getCapabilities("audio")
    assert known
    transceiver.setCodecPreferences([c for c in known.codecs if c.mimeType == "audio/opus"])
    return transceiver.receiver


class OutgoingTrack(MediaStreamTrack):
    """Sends 16-bit PCM as Opus, at the pace at which it is put.

    It encodes for itself. aiortc would hand each frame to a thread, and fall behind under load.
    """

    kind = "audio"

    def __init__(self) -> None:
        super().__init__()
        self.delay_s = _OPUS_LOOKAHEAD_S
        """How long the last packet was held."""
        self._position = 0
        self._queue: asyncio.Queue[tuple[Packet[Any], float]] = asyncio.Queue()
        self._opus = CodecContext.create("libopus", "w")
        self._opus.format, self._opus.layout, self._opus.sample_rate = "s16", "mono", RATE
        self._opus.bit_rate, self._opus.time_base = 48_000, Fraction(1, RATE)
        self._opus.options = {"application": "voip", "compression_level": "3"}

    def put(self, data: bytes) -> None:
        frame = AudioFrame(format="s16", layout="mono", samples=len(data) // 2)
        frame.planes[0].update(data)
        frame.sample_rate, frame.pts = RATE, self._position
        for packet in self._opus.encode(frame):
            packet.pts, packet.time_base = self._position, Fraction(1, RATE)
            self._queue.put_nowait((packet, time.monotonic()))
        self._position += frame.samples

    async def recv(self) -> "Packet[Any]":
        packet, put_at = await self._queue.get()
        self.delay_s = time.monotonic() - put_at + _OPUS_LOOKAHEAD_S
        return packet
