"""A stand-in agent in a process of its own, for the other wire benchmarks.

It answers each caller turn after a fixed delay, on both wires, streaming its reply in 20 ms frames.
It also stands in for a recogniser and a synthesiser, as an OpenAI-compatible endpoint.
"""

import argparse
import asyncio
import io
import json
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

import numpy as np
import soundfile
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from vamos.agents.wires.wire import Format, first_of
from vamos.audio.frames import RATE, TICK_S, Samples
from vamos.audio.resample import resample
from vamos.models.load import load_synthesizer
from vamos.runner.serve.carriers import CARRIERS, Carrier
from vamos.runner.serve.site import serve_routes
from vamos.spec.models import TtsSettings, Voice

QUESTIONS = [
    "Hello, thanks for calling. How can I help you today?",
    "I can help with that. What is your account number?",
    "Thank you. What is the full name on the account?",
    "One more thing, please. What is your mailing zip code?",
    "Thank you. Which email address do you use?",
]
LOUD = 0.02
AHEAD_S = 0.1


def tone(seconds: float) -> Samples:
    return (0.1 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * RATE)) / RATE)).astype("f4")


class StandIn:
    def __init__(self, delay_s: float, replies: list[Samples]) -> None:
        self._delay_s, self._replies = delay_s, replies
        self._calls = self._most_calls = 0
        self._frames = {carrier: self._encoded(carrier.format) for carrier in CARRIERS.values()}

    def answer(self, kind: type[Carrier]) -> Callable[[WebSocket], Awaitable[None]]:
        async def endpoint(socket: WebSocket) -> None:
            await socket.accept()
            self._calls += 1
            self._most_calls = max(self._most_calls, self._calls)
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._talk(kind(socket))
            self._calls -= 1

        return endpoint

    async def most_calls(self, request: Request) -> Response:
        return JSONResponse(self._most_calls)

    async def _talk(self, carrier: Carrier) -> None:
        await carrier.start()
        now, spoke = asyncio.get_running_loop().time, asyncio.Event()
        reply_at = now()
        spoke.set()

        async def listen(incoming: AsyncIterator[object]) -> None:
            nonlocal reply_at
            async for item in incoming:
                if isinstance(item, bytes):
                    frame = carrier.format.decode(item)
                    if frame[len(frame) // 2 :].max() > LOUD:
                        reply_at = now() + self._delay_s
                        spoke.set()

        async def speak() -> None:
            while True:
                for frames in self._frames[type(carrier)]:
                    await spoke.wait()
                    while (left_s := reply_at - now()) > 0:
                        await asyncio.sleep(left_s)
                    spoke.clear()
                    began = now()
                    for number, frame in enumerate(frames):
                        await asyncio.sleep(began + number * TICK_S - AHEAD_S - now())
                        await carrier.play(frame)

        await first_of(listen(carrier.incoming()), speak())

    def _encoded(self, audio: Format) -> list[list[bytes]]:
        size = round(audio.rate * TICK_S) * audio.sample_bytes
        clips = [audio.encode(resample(reply, RATE, audio.rate)) for reply in self._replies]
        return [[clip[at : at + size] for at in range(0, len(clip), size)] for clip in clips]


async def transcribe(request: Request) -> Response:
    """A tone's length says which question it stands for."""
    seconds = len(await request.body()) / 2 / RATE
    return JSONResponse({"text": QUESTIONS[round(seconds * 2 - 5.4) % len(QUESTIONS)]})


async def synthesize(request: Request) -> Response:
    return Response(wav(len(json.loads(await request.body())["input"].split())))


@cache
def wav(words: int) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, tone(0.307 * words), RATE, "PCM_16", format="WAV")
    return file.getvalue()


@contextmanager
def running(*arguments: str) -> Iterator[str]:
    """Runs Python on `arguments` and a free `--port`; gives HOST:PORT once it has printed."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout and server.stdout.readline(), "the server did not start"
            yield f"127.0.0.1:{port}"
        finally:
            server.terminate()


def agents_at(origin: str) -> dict[str, dict[str, str]]:
    return {wire: {"type": wire, "url": f"ws://{origin}{c.path}"} for wire, c in CARRIERS.items()}


def stand_in_speech(origin: str) -> dict[str, object]:
    """Config keys that have the harness speak and hear through the stand-in."""
    endpoint = {"base_url": f"http://{origin}/v1", "model": "stand-in"}
    return {"ears": endpoint, "second_ears": False, "caller": {"tts": endpoint | {"voice": "tone"}}}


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
        replies = [tone(2 + number / 2) for number in range(len(QUESTIONS))]
    agent = StandIn(arguments.delay, replies)
    routes = [
        *(WebSocketRoute(carrier.path, agent.answer(carrier)) for carrier in CARRIERS.values()),
        Route("/most_calls", agent.most_calls),
        Route("/v1/audio/transcriptions", transcribe, methods=["POST"]),
        Route("/v1/audio/speech", synthesize, methods=["POST"]),
    ]
    asyncio.run(serve_routes(routes, "127.0.0.1", arguments.port, lambda: print(flush=True)))


if __name__ == "__main__":
    main()
