"""The parts of aiortc that a call needs: a peer on chosen addresses, and a track of our audio."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from fractions import Fraction

import numpy as np
from aioice import ice
from aiortc import MediaStreamTrack, RTCPeerConnection, RTCSessionDescription
from av import AudioFrame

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


class OutgoingTrack(MediaStreamTrack):
    """Sends 16-bit PCM at the pace at which it is put, and reports how long each piece waited."""

    kind = "audio"

    def __init__(self, on_sent: Callable[[float], None]) -> None:
        super().__init__()
        self._on_sent, self._position = on_sent, 0
        self._queue: asyncio.Queue[tuple[bytes, float]] = asyncio.Queue()

    def put(self, data: bytes) -> None:
        self._queue.put_nowait((data, time.monotonic()))

    async def recv(self) -> AudioFrame:
        data, put_at = await self._queue.get()
        self._on_sent(time.monotonic() - put_at + _OPUS_LOOKAHEAD_S)
        frame = AudioFrame(format="s16", layout="mono", samples=len(data) // 2)
        frame.planes[0].update(data)
        frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), self._position
        self._position += frame.samples
        return frame
