"""What all wires share: an audio format, and the way in which an agent's audio is played."""

import asyncio
import base64
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast

from vamos.audio.codecs import decode_mulaw, decode_pcm16, encode_mulaw, encode_pcm16
from vamos.audio.frames import RATE, TICK_S, Samples
from vamos.audio.resample import Resampler
from vamos.call.agent_line import AgentLine
from vamos.call.playback import Playback
from vamos.errors import AgentFault

_MOST_UNREAD = 8 << 20


@dataclass(frozen=True)
class Format:
    rate: int
    sample_bytes: int
    encode: Callable[[Samples], bytes]
    decode: Callable[[bytes], Samples]

    @classmethod
    def of(cls, encoding: str, rate: int) -> "Format":
        if encoding == "mulaw":
            return cls(rate, 1, encode_mulaw, decode_mulaw)
        return cls(rate, 2, encode_pcm16, decode_pcm16)


@dataclass(frozen=True)
class Handshake:
    """What a call tells the agent as it connects."""

    headers: Mapping[str, str]
    addresses: Mapping[str, str]
    """The gateway's, as `tools_url` and so on."""
    port: int | None = None

    def fill(self, template: str) -> str:
        """Other braces are left alone."""
        for name, value in {**self.addresses, "port": self.port}.items():
            template = template.replace(f"{{{name}}}", str(value)) if value else template
        return template


class Transport(Protocol):
    """The caller's side of one protocol, for one call."""

    async def connect(self, handshake: Handshake) -> ClientConnection: ...

    async def send(self) -> None:
        """Carries the caller's side for as long as the line is open."""

    async def receive(self, message: str | bytes) -> bool:
        """Takes one message from the agent, and says whether the line is still open."""

    async def closed_by_agent(self) -> None:
        """Returns when the caller notices that the agent has hung up in good order."""

    def hang_up(self) -> None: ...


def post(socket: ClientConnection, message: str | bytes) -> None:
    """Sends without waiting, as a phone line does. On a closed socket it does nothing."""
    broadcast([socket], message)
    if socket.transport.get_write_buffer_size() > _MOST_UNREAD:
        raise AgentFault("stopped reading from the line")


class Microphone:
    """Turns the caller's frames into a wire's bytes."""

    def __init__(self, audio: Format) -> None:
        self._encode, self._resampler = audio.encode, Resampler(RATE, audio.rate)
        whole_frames = (audio.rate * TICK_S).is_integer()
        self._silence = audio.encode(np.zeros(round(audio.rate * TICK_S), "f4")) * whole_frames
        self._was_silent = True

    def encode(self, frame: Samples) -> bytes:
        """Most of a call is silence, which needs no work once the resampler has emptied."""
        was_silent, self._was_silent = self._was_silent, not np.count_nonzero(frame)
        if self._silence and was_silent and self._was_silent:
            return self._silence
        return self._encode(self._resampler.process(frame))


class Loudspeaker:
    """Queues an agent's audio, in pieces of any size, as one stream."""

    def __init__(self, line: AgentLine, audio: Format) -> None:
        self._line, self._format = line, audio
        self._open: Playback | None = None
        self._last: Playback | None = None

    async def play(self, data: bytes) -> None:
        line, audio = self._line, self._format
        if len(data) % audio.sample_bytes:
            raise AgentFault(
                f"sent a frame of {len(data)} bytes, an odd length that cannot be 16-bit samples"
            )
        step = audio.rate // 5 * audio.sample_bytes
        for at in range(0, len(data), step):
            if at:
                await asyncio.sleep(0)  # resampling a whole utterance at once would delay frames
            self._open = self._last = self._open or line.stream()
            line.extend(self._open, audio.decode(data[at : at + step]), audio.rate)

    def mark(self) -> Playback | None:
        """What is done once all audio so far has played; None if there has been none."""
        if self._open:
            self._open.close()
            self._open = None
        return self._last

    def clear(self) -> None:
        if self._last and not self._last.starved:
            self._line.clear()
            self._open = None


def json_object(message: str | bytes) -> dict[str, Any]:
    if isinstance(message, bytes):
        raise AgentFault("sent a binary frame, where this wire takes only JSON text")
    try:
        parsed = from_json(message)
    except ValueError:
        parsed = None
    if not isinstance(parsed, dict):
        raise AgentFault(f"sent text that is not a JSON object: {message[:60]!r}")
    return parsed


def from_base64(payload: Any) -> bytes:
    try:
        return base64.b64decode(payload, validate=True)
    except (ValueError, TypeError):
        raise AgentFault(f"sent audio that is not base64: {str(payload)[:60]!r}") from None


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


async def first_of(*parts: Coroutine[Any, Any, None]) -> None:
    """Ends as the first of `parts` does, and stops the others."""
    tasks = [asyncio.create_task(part) for part in parts]
    try:
        done, _ = await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
