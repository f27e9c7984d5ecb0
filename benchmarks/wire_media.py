"""The stand-in agent's side of SIP, WebRTC and LiveKit's console.

It has no buffers of its own: a reply leaves a fixed time after the last loud packet arrived.
Run as a script, it is the LiveKit agent: wire_media.py PORT DELAY
"""

import asyncio
import itertools
import shutil
import struct
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

import numpy as np
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from vamos.agents.transports.process import reserved_port
from vamos.agents.transports.protocol import Format
from vamos.audio.frames import RATE, TICK_S, Samples
from vamos.audio.resample import resample

LOUD = 0.02
MULAW, PCM = Format("mulaw", 8000), Format("pcm16", 48_000)


class Responder:
    """Makes a continuous stream, in which each reply begins on the very sample that it is due."""

    in_flight = most_in_flight = 0

    def __init__(self, delay_s: float, clips: list[Samples], audio: Format) -> None:
        self._delay_s, self._audio = delay_s, audio
        self._clips = itertools.cycle([resample(clip, RATE, audio.rate) for clip in clips])
        self._clip: Samples | None = None
        self._heard_at = time.monotonic()
        self._due = self._heard_at + delay_s

    def hear(self, samples: Samples, at: float) -> None:
        self._heard_at = at
        if samples[len(samples) // 2 :].max() > LOUD:
            self._clip, self._due = None, at + self._delay_s

    async def stream(self, send: Callable[[bytes], None]) -> None:
        """Until nothing has come for a second."""
        rate, began = self._audio.rate, time.monotonic()
        Responder.in_flight += 1
        Responder.most_in_flight = max(Responder.most_in_flight, Responder.in_flight)
        for tick in itertools.count():
            now = began + tick * TICK_S
            if now > self._heard_at + 1:
                break
            await asyncio.sleep(now - time.monotonic())
            frame, at = np.zeros(round(rate * TICK_S), "f4"), round((now - self._due) * rate)
            if at > -len(frame):
                self._clip = next(self._clips) if self._clip is None else self._clip
                piece = self._clip[max(at, 0) : at + len(frame)]
                frame[max(-at, 0) :][: len(piece)] = piece
            send(self._audio.encode(frame))
        Responder.in_flight -= 1


class Rtp(asyncio.DatagramProtocol):
    """One port for all calls, each of which is answered at the address that it sends from."""

    def __init__(self, delay_s: float, clips: list[Samples]) -> None:
        self._delay_s, self._clips = delay_s, clips
        self._calls: dict[object, tuple[Responder, asyncio.Task[None]]] = {}

    def connection_made(self, transport: asyncio.DatagramTransport) -> None:
        self._socket = transport

    def datagram_received(self, packet: bytes, address: tuple[str, int]) -> None:
        if packet[1] & 0x7F:  # not PCMU
            return
        if address not in self._calls or self._calls[address][1].done():
            responder, numbers = Responder(self._delay_s, self._clips, MULAW), itertools.count()

            def send(audio: bytes) -> None:
                n = next(numbers)
                header = struct.pack("!BBHII", 0x80, 0, n % 65536, n * 160, address[1])
                self._socket.sendto(header + audio, address)

            self._calls[address] = responder, asyncio.create_task(responder.stream(send))
        self._calls[address][0].hear(MULAW.decode(packet[12:]), time.monotonic())


@contextmanager
def sipp(rtp_port: int) -> Iterator[str]:
    """Has SIPp answer calls and send their audio to `rtp_port`. Gives its URI."""
    program = shutil.which("sipp") or sys.exit("SIP needs SIPp: apt install sip-tester")
    scenario = str(Path(__file__).with_name("wire_sipp.xml"))
    with reserved_port() as port:
        options = f"-i 127.0.0.1 -mi 127.0.0.1 -ci 127.0.0.1 -p {port} -key rtp {rtp_port} -nostdin"
        with Popen([program, "-sf", scenario, *options.split()], stdout=DEVNULL) as process:
            try:
                yield f"sip:agent@127.0.0.1:{port}"
            finally:
                process.kill()


async def answer_offer(request: Request, delay_s: float, clips: list[Samples]) -> Response:
    from aiortc import RTCConfiguration, RTCPeerConnection, RTCSessionDescription
    from aiortc.mediastreams import MediaStreamError
    from starlette.background import BackgroundTask

    from vamos.agents.transports.webrtc import media

    offer, peer = await request.json(), RTCPeerConnection(RTCConfiguration(iceServers=[]))
    track, arrivals = media.OutgoingTrack(), deque[float]()
    receiver = media.add_audio(peer, track)
    handle = receiver._handle_rtp_packet

    def timed(packet: object, arrival_time_ms: int) -> object:
        arrivals.append(time.monotonic())  # ahead of the jitter buffer
        return handle(packet, arrival_time_ms)

    receiver._handle_rtp_packet = timed

    async def talk() -> None:
        with suppress(MediaStreamError):
            frame, responder = await receiver.track.recv(), Responder(delay_s, clips, PCM)
            speaking = asyncio.create_task(responder.stream(track.put))
            while not speaking.done():
                responder.hear(media.mono(frame), arrivals.popleft())
                frame = await receiver.track.recv()
        await peer.close()

    await peer.setRemoteDescription(RTCSessionDescription(offer["sdp"], offer["type"]))
    answer = await media.describe(peer, await peer.createAnswer(), ["127.0.0.1"])
    return JSONResponse(answer, background=BackgroundTask(talk))


async def console(port: int, delay_s: float, clips: list[Samples]) -> None:
    """Sends each reply whole, as LiveKit does."""
    from livekit.protocol.agent_pb.agent_session import AgentSessionMessage

    replies = itertools.cycle([PCM.encode(resample(clip, RATE, PCM.rate)) for clip in clips])
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    def reply() -> None:
        data = AgentSessionMessage(audio_output={"data": next(replies)}).SerializeToString()
        writer.write(len(data).to_bytes(4) + data)

    loop = asyncio.get_running_loop()
    timer = loop.call_later(delay_s, reply)
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while data := await reader.readexactly(int.from_bytes(await reader.readexactly(4))):
            audio = AgentSessionMessage.FromString(data).audio_input.data
            if PCM.decode(audio[len(audio) // 2 :]).max() > LOUD:
                timer.cancel()
                timer = loop.call_later(delay_s, reply)


if __name__ == "__main__":
    from wire_agent import TONES

    asyncio.run(console(int(sys.argv[1]), float(sys.argv[2]), TONES))
