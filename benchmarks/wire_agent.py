"""A stand-in agent in a process of its own, for the other wire benchmarks.

It answers each caller turn after a fixed delay. On a WebSocket it streams the reply 40 ms at a
time; the other transports are in `wire_media`.
It also stands in for a recogniser and a synthesiser, as an OpenAI-compatible endpoint.
"""

import argparse
import asyncio
import io
import itertools
import json
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial

import numpy as np
import soundfile
import wire_media
from pydantic_core import from_json, to_json
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from websockets import Opcode, Request, ServerProtocol, State

from vamos.agents.transports.protocol import Format, from_base64, to_base64
from vamos.audio.frames import RATE, Samples
from vamos.audio.resample import resample
from vamos.models.load import load_synthesizer
from vamos.serve.site import serve_routes
from vamos.spec.models import TtsSettings, Voice

QUESTIONS = [
    "Hello, thanks for calling. How can I help you today?",
    "I can help with that. What is your account number?",
    "Thank you. What is the full name on the account?",
    "One more thing, please. What is your mailing zip code?",
    "Thank you. Which email address do you use?",
]
FRAME_S, AHEAD_S = 0.04, 0.12
TRANSPORTS = ["voice_ws", "twilio", "sip", "webrtc", "livekit"]
FORMATS = {"voice_ws": Format("pcm16", 24_000), "twilio": Format("mulaw", 8000)}


def tone(seconds: float) -> Samples:
    return (0.1 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * RATE)) / RATE)).astype("f4")


TONES = [tone(2 + number / 2) for number in range(len(QUESTIONS))]


class Call(asyncio.Protocol):
    """Callbacks and no tasks, so that fifty calls leave the cores to the harness."""

    in_flight = most_in_flight = 0

    def __init__(self, delay_s: float, replies: dict[str, list[list[bytes]]]) -> None:
        self._delay_s, self._replies = delay_s, replies
        self._socket, self._loop = ServerProtocol(), asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._stream_sid, self._last_audio, self._was_loud = "", b"", False

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        Call.in_flight += 1
        Call.most_in_flight = max(Call.most_in_flight, Call.in_flight)

    def connection_lost(self, error: Exception | None) -> None:
        Call.in_flight -= 1

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                self._wire = event.path.strip("/")
                self._turns = itertools.cycle(self._replies[self._wire])
                self._socket.send_response(self._socket.accept(event))
                self._reply_soon()
            elif event.opcode is Opcode.BINARY:
                self._hear(event.data)
            elif event.opcode is Opcode.TEXT:
                message = from_json(event.data)
                self._stream_sid = message.get("streamSid", "")
                if "media" in message:
                    self._hear(from_base64(message["media"]["payload"]))
        self._flush()

    def _hear(self, audio: bytes) -> None:
        if audio != self._last_audio:  # silence repeats
            frame = FORMATS[self._wire].decode(audio[len(audio) // 2 :])
            self._last_audio, self._was_loud = audio, frame.max() > wire_media.LOUD
        if self._was_loud:
            self._reply_soon()

    def _reply_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(self._delay_s, self._reply)

    def _reply(self) -> None:
        self._play(iter(next(self._turns)), self._loop.time() - AHEAD_S)

    def _play(self, frames: Iterator[bytes], due: float) -> None:
        if self._socket.state is not State.OPEN or (frame := next(frames, None)) is None:
            return
        if self._wire == "twilio":
            media = {"event": "media", "media": {"payload": to_base64(frame)}}
            self._socket.send_text(to_json(media | {"streamSid": self._stream_sid}))
        else:
            self._socket.send_binary(frame)
        self._flush()
        self._timer = self._loop.call_at(due + FRAME_S, self._play, frames, due + FRAME_S)

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if not data:
                self._transport.close()
            elif not self._transport.is_closing():
                self._transport.write(data)


def framed(clip: Samples, audio: Format) -> list[bytes]:
    data = audio.encode(resample(clip, RATE, audio.rate))
    size = round(audio.rate * FRAME_S) * audio.sample_bytes
    return [data[at : at + size] for at in range(0, len(data), size)]


async def transcribe(request: HttpRequest) -> Response:
    """A tone's length says which question it stands for."""
    seconds = len(await request.body()) / 2 / RATE
    return JSONResponse({"text": QUESTIONS[round(seconds * 2 - 5.4) % len(QUESTIONS)]})


async def synthesize(request: HttpRequest) -> Response:
    return Response(wav(len(json.loads(await request.body())["input"].split())))


@cache
def wav(words: int) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, tone(0.307 * words), RATE, "PCM_16", format="WAV")
    return file.getvalue()


@contextmanager
def running(*arguments: str, port: int = 0) -> Iterator[list[str]]:
    """Runs Python on `arguments` and `--port`, by default a free one; gives what it serves."""
    with socket.create_server(("127.0.0.1", port)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = [word for word in server.stdout.readline().split() if "://" in word]
            assert addresses, "the server did not start"
            yield addresses
        finally:
            server.terminate()


@contextmanager
def agents(
    transports: list[str], delay_s: float = 0.8, speech: bool = False
) -> Iterator[tuple[dict[str, dict[str, str]], str]]:
    """Starts the stand-in. Gives a config's `agents` for these transports, and its HTTP address."""
    with ExitStack() as stack:
        server = running(__file__, "--delay", str(delay_s), *["--speech"] * speech)
        socket_url, http_url, rtp_url = stack.enter_context(server)
        settings = {wire: {"url": f"{socket_url}/{wire}"} for wire in FORMATS} | {
            "webrtc": {"url": f"{http_url}/api/offer", "local_address": "127.0.0.1"},
            "livekit": {"command": f"{sys.executable} {wire_media.__file__} {{port}} {delay_s}"},
        }
        if "sip" in transports:
            rtp_port = int(rtp_url.rpartition(":")[2])
            settings["sip"] = {"uri": stack.enter_context(wire_media.sipp(rtp_port))}
        yield {name: {"type": name, **settings[name]} for name in transports}, http_url


def stand_in_speech(http_url: str) -> dict[str, object]:
    """Config keys that have the harness speak and hear through the stand-in."""
    endpoint = {"base_url": f"{http_url}/v1", "model": "stand-in"}
    return {
        "ears": endpoint,
        "audio_checks": False,
        "caller": {"tts": endpoint | {"voice": "tone"}},
    }


async def serve(port: int, delay_s: float, clips: list[Samples]) -> None:
    replies = {wire: [framed(clip, audio) for clip in clips] for wire, audio in FORMATS.items()}
    server = await asyncio.get_running_loop().create_server(
        lambda: Call(delay_s, replies), "127.0.0.1", 0
    )
    rtp, _ = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: wire_media.Rtp(delay_s, clips), ("127.0.0.1", 0)
    )
    counted = (Call, wire_media.Responder)
    answer_offer = partial(wire_media.answer_offer, delay_s=delay_s, clips=clips)
    routes = [
        Route("/most_calls", lambda _: JSONResponse(sum(c.most_in_flight for c in counted))),
        Route("/api/offer", answer_offer, methods=["POST"]),
        Route("/v1/audio/transcriptions", transcribe, methods=["POST"]),
        Route("/v1/audio/speech", synthesize, methods=["POST"]),
    ]
    addresses = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]} http://127.0.0.1:{port}"
    addresses += f" rtp://127.0.0.1:{rtp.get_extra_info('sockname')[1]}"
    await serve_routes(routes, "127.0.0.1", port, lambda: print(addresses, flush=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--delay", type=float, default=0.8, help="seconds before each reply")
    parser.add_argument("--speech", action="store_true", help="reply in words, not tones")
    arguments = parser.parse_args()
    if arguments.speech:
        voice = load_synthesizer(TtsSettings.model_validate({}))
        replies = [voice.speak(text, Voice(name="en_US-ljspeech-medium")) for text in QUESTIONS]
    else:
        replies = TONES
    asyncio.run(serve(arguments.port, arguments.delay, replies))


if __name__ == "__main__":
    main()
